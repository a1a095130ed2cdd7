"""The named values that X11 keeps on a window."""

import ctypes
from ctypes import byref
from typing import Any

from pyglet.libs.x11 import xlib


def atom(display: Any, name: str) -> int:
    return int(xlib.XInternAtom(display, name.encode(), False))


def read_property(display: Any, window: int, name: str, delete: bool = False) -> tuple[int, bytes] | None:
    """Its type and its content, if the window has it."""
    kind, bits, count, rest = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    data, key = ctypes.POINTER(ctypes.c_ubyte)(), atom(display, name)
    answers = map(byref, (kind, bits, count, rest, data))
    xlib.XGetWindowProperty(display, window, key, 0, 2**28, delete, xlib.AnyPropertyType, *answers)
    if not kind.value:
        return None
    size = ctypes.sizeof(ctypes.c_long) if bits.value == 32 else bits.value // 8
    content = ctypes.string_at(data, count.value * size)
    xlib.XFree(data)
    return kind.value, content


def numbers_in(display: Any, window: int, name: str) -> list[int]:
    found = read_property(display, window, name)
    return list(memoryview(found[1]).cast("l")) if found else []
