"""Synthesises resources/sounds. The same seeds give the same sounds each time.

python -m build_scripts.make_sounds
"""

import struct
import wave
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from build_scripts.synthesis import RATE, Signal, bar, master, mix, rustle, tap, tone
from game.paths import RESOURCES

FOLDER = RESOURCES / "sounds"
SHORTEST = RATE // 2  # pyglet's PulseAudio driver never plays a shorter clip

_C5, _E5, _G5, _C6, _E6 = 523.25, 659.26, 783.99, 1046.5, 1318.51


def _about(random: Random, value: float) -> float:
    return value * (0.88 + 0.24 * random.random())


def pick(random: Random) -> Signal:
    return mix(
        (0, 0.6, tap(random, _about(random, 1500), 0.004)),
        (0.003, 1, rustle(random, _about(random, 0.07), 1500, _about(random, 3200), swell=0.3)),
    )


def place(random: Random) -> Signal:
    """The edge touches, then the card settles on the cloth."""
    settles = _about(random, 0.012)
    return mix(
        (0, 0.4, tap(random, _about(random, 2300), 0.005)),
        (settles, 1, tap(random, _about(random, 950), 0.010)),
        (settles, 0.6, tap(random, _about(random, 330), 0.018)),
        (settles, 0.35, tone(_about(random, 170), 0.016)),
        (settles, 0.12, rustle(random, 0.07, 2400, 1400, swell=0.2)),
    )


def deal(random: Random) -> Signal:
    leaves = _about(random, 0.026)
    return mix(
        (0, 0.45, rustle(random, 0.045, 1700, _about(random, 3300), swell=0.55)),
        (leaves, 1, tap(random, _about(random, 1800), 0.005)),
        (leaves, 0.5, tap(random, _about(random, 520), 0.009)),
    )


def flip(random: Random) -> Signal:
    lands = _about(random, 0.075)
    return mix(
        (0, 0.6, tap(random, _about(random, 2700), 0.003)),
        (0.004, 0.4, rustle(random, lands + 0.02, 800, _about(random, 2200), swell=0.6)),
        (lands, 1, tap(random, _about(random, 1500), 0.007)),
        (lands, 0.5, tap(random, _about(random, 420), 0.012)),
    )


def slide(random: Random) -> Signal:
    seconds = _about(random, 0.19)
    return mix(
        (0, 1, rustle(random, seconds, _about(random, 2300), _about(random, 1200), swell=0.3)),
        (0, 0.4, rustle(random, seconds, 700, 450, swell=0.4)),
    )


def shuffle(random: Random) -> Signal:
    """A riffle that quickens, then the pack pushed together and squared."""
    cards = 30
    riffle = (
        (
            0.44 * (card / cards) ** 0.8 + 0.004 * random.random(),
            _about(random, 0.45 + 0.5 * card / cards),
            tap(random, _about(random, 1500 + 30 * card), 0.0035),
        )
        for card in range(cards)
    )
    return mix(
        *riffle,
        (0, 0.15, rustle(random, 0.48, 700, 1200, swell=0.6)),
        (0.43, 0.35, rustle(random, 0.17, 2400, 1300, swell=0.4)),
        (0.58, 0.9, place(random)),
    )


def refuse(random: Random) -> Signal:
    """Two muffled knocks, falling a minor third."""
    return mix(
        (0, 0.2, tap(random, 600, 0.006)),
        (0, 1, bar(311.13, 0.032)),
        (0.1, 0.15, tap(random, 500, 0.006)),
        (0.1, 0.85, bar(261.63, 0.042)),
    )


def run(_: Random) -> Signal:
    return mix((0, 0.7, bar(_E5, 0.11)), (0.08, 0.8, bar(_G5, 0.12)), (0.16, 1, bar(_C6, 0.16)))


def win(_: Random) -> Signal:
    climb = ((0.1 * step, 0.7, bar(pitch, 0.15)) for step, pitch in enumerate((_C5, _E5, _G5, _C6)))
    chord = ((0.62 + 0.018 * step, 0.5, bar(pitch, 0.28)) for step, pitch in enumerate((_C5, _G5, _C6, _E6)))
    return mix(*climb, (0.47, 0.55, bar(_G5, 0.1)), *chord, (0.62, 0.35, tone(_C5 / 2, 0.28, attack=0.02)))


class Recipe(NamedTuple):
    make: Callable[[Random], Signal]
    variants: int
    decibels: float  # of the loudest 50 ms; the more often a sound is heard, the quieter it is


RECIPES = {
    "pick": Recipe(pick, 4, -30),
    "place": Recipe(place, 4, -24),
    "deal": Recipe(deal, 4, -29),
    "flip": Recipe(flip, 4, -27),
    "slide": Recipe(slide, 3, -30),
    "shuffle": Recipe(shuffle, 2, -24),
    "refuse": Recipe(refuse, 1, -23),
    "run": Recipe(run, 1, -19),
    "win": Recipe(win, 1, -17),
}


def samples(name: str, variant: int) -> list[int]:
    recipe = RECIPES[name]
    signal = master(recipe.make(Random(f"{name}-{variant}")), recipe.decibels)
    return [round(32_767 * sample) for sample in signal] + [0] * (SHORTEST - len(signal))


def main() -> None:
    for name, recipe in RECIPES.items():
        for variant in range(1, recipe.variants + 1):
            sound = samples(name, variant)
            with wave.open(str(FOLDER / f"{name}-{variant}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, len(sound), "NONE", ""))
                file.writeframes(struct.pack(f"={len(sound)}h", *sound))


if __name__ == "__main__":
    main()
