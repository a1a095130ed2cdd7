"""Each test has a process of its own, since this one may have imported the whole of Arcade."""

import ast
import subprocess
import sys

from build_scripts.machine.project import ROOT


def printed_after_the_import(code):
    start = "import sys\nfrom game.ui.lean_arcade import import_arcade\nimport_arcade()\nimport arcade\n"
    done = subprocess.run([sys.executable, "-c", start + code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_every_name_of_arcades_that_the_game_uses_is_still_there():
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "game").rglob("*.py")]
    nodes = (node for tree in trees for node in ast.walk(tree))
    names = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    used = sorted(name for name in names if name.startswith("arcade.") and "(" not in name)
    assert "arcade.SpriteList" in used
    assert printed_after_the_import(f"print(len([{', '.join(used)}]))") == [str(len(used))]


def test_the_window_loads_no_physics_maps_gamepads_fonts_or_video():
    loaded = printed_after_the_import("import game.ui.app; print(*sys.modules)")
    assert "arcade.sound" in loaded
    unwanted = ("_chipmunk", "pytiled", "pyglet.input", "pyglet.font", "ffmpeg", "gdkpixbuf")
    assert not [name for name in loaded if any(word in name for word in unwanted)]


def test_a_part_that_was_left_out_is_plainly_missing_and_can_be_imported_by_name():
    code = "print(hasattr(arcade, 'Text')); from arcade.text import Text; print(Text.__module__)"
    assert printed_after_the_import(code) == ["False", "arcade.text"]


def test_every_sound_can_still_be_read():
    code = "from game.paths import RESOURCES\nfor path in (RESOURCES / 'sounds').glob('*.wav'):\n"
    lengths = printed_after_the_import(code + "    print(arcade.Sound(path).get_length())")
    assert len(lengths) > 5
    assert min(map(float, lengths)) >= 0.5


def test_sprites_are_drawn_from_an_atlas_that_has_grown_though_the_other_programs_are_not_compiled():
    code = """if True:
        window = arcade.Window(64, 64, antialiasing=False)
        sprites = arcade.SpriteList(atlas=arcade.DefaultTextureAtlas((64, 64)))
        sprites.append(arcade.Sprite(arcade.make_circle_texture(40, (255, 0, 0)), center_x=32, center_y=32))
        sprites.atlas.resize((128, 128))
        sprites.draw()
        print(*arcade.get_pixel(32, 32), window.ctx.stats.program[0])"""
    assert printed_after_the_import(code) == ["255", "0", "0", "2"]
