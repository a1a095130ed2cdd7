import struct
import wave

import pytest

from build_scripts.make_sounds import FOLDER, RECIPES, samples

SOUNDS = [(name, variant) for name, recipe in RECIPES.items() for variant in range(1, recipe.variants + 1)]
EACH = pytest.mark.parametrize(("name", "variant"), SOUNDS)


def shipped(name, variant):
    with wave.open(str(FOLDER / f"{name}-{variant}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return struct.unpack(f"={file.getnframes()}h", file.readframes(file.getnframes()))


def test_every_file_has_a_recipe_and_no_two_are_the_same():
    assert {path.name for path in FOLDER.iterdir()} == {f"{name}-{variant}.wav" for name, variant in SOUNDS}
    assert len({shipped(*sound) for sound in SOUNDS}) == len(SOUNDS)


@EACH
def test_a_sound_is_current(name, variant):
    pairs = zip(shipped(name, variant), samples(name, variant), strict=True)
    assert max(abs(stored - made) for stored, made in pairs) <= 1


@EACH
def test_a_sound_is_prompt_clean_and_long_enough_for_pulseaudio(name, variant):
    sound = shipped(name, variant)
    peak = max(map(abs, sound))
    assert len(sound) >= 22_050
    assert 1_500 < peak < 20_000
    assert max(map(abs, sound[:1_764])) > peak / 8, "nothing is heard in the first 40 ms"
    assert max(map(abs, sound[:3] + sound[-40:])) <= 8, "it starts or ends with a click"
    assert abs(sum(sound) / len(sound)) < 1
