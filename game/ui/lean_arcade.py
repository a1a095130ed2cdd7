"""Imports Arcade without the parts that the game never uses, which are slow to load and large."""

import sys
from collections.abc import Callable
from functools import partialmethod
from types import ModuleType
from typing import Any

# pyglet tries each of these, and does without one that is missing. Our pictures go through Pillow, and our
# sounds are plain WAV. Some of them would load dozens of the system's libraries.
_DECODERS = (
    *(f"pyglet.image.codecs.{name}" for name in ("dds", "gdiplus", "gdkpixbuf2", "quartz", "wic")),
    *(f"pyglet.media.codecs.{name}" for name in ("coreaudio", "ffmpeg_lib", "gstreamer", "pyogg", "wmf")),
)
# Arcade insists on importing these, but only to pass their names on.
_UNUSED = (
    *("arcade.tilemap", "pytiled_parser"),
    *("arcade.pymunk_physics_engine", "pymunk", "pymunk.autogeometry"),
    *("arcade.controller", "arcade.joysticks", "pyglet.input", "pyglet.input.controller"),
    *("arcade.draw", "arcade.experimental", "arcade.perf_graph", "arcade.shape_list", "arcade.text"),
)
# Each window compiles sixteen programs. The game needs two: for a list of sprites, and for growing an atlas.
_UNUSED_SHADERS = ("shaders/shape", "shaders/collision/", "shaders/util/", "_no_cull_", "list_simple_fs")


class _Absent:
    """Stands for each name in a module that is left out. Arcade calls one, to list the kinds of gamepad."""

    def __init__(self, *_: object) -> None:
        pass


class _LeftOut(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return sys.modules.get(f"{self.__name__}.{name}", _Absent)


def import_arcade() -> None:
    """Call it before any other import of Arcade. Afterwards there is no `arcade.Text`, for example."""
    if "arcade" in sys.modules:
        return
    import pyglet

    pyglet.options.debug_gl = False  # as in a frozen game: it asks the driver for errors after every call
    pyglet.options.search_local_libs = False  # or a library in ./lib would be preferred to the system's
    stand_ins = dict.fromkeys(_DECODERS) | {name: _LeftOut(name) for name in _UNUSED}
    sys.modules.update(stand_ins)  # type: ignore[arg-type]  # None makes an import fail
    try:
        import arcade
    finally:
        for name in stand_ins:
            del sys.modules[name]
    for name, value in list(vars(arcade).items()):
        if value is _Absent or isinstance(value, _LeftOut):
            delattr(arcade, name)
    context: Any = arcade.ArcadeContext
    context.load_program = partialmethod(_load_if_used, context.load_program)


def _load_if_used(context: object, load: Callable[..., object], **files: object) -> object:
    """A dictionary stands for an unused program, since Arcade goes on to set its uniforms as items."""
    is_unused = any(name in str(file) for file in files.values() for name in _UNUSED_SHADERS)
    return {} if is_unused else load(context, **files)
