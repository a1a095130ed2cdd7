"""Ways round the faults of pyglet's platform backends, and of the C library."""

import ctypes
import re
import sys
from functools import cache
from typing import Any

from pyglet.display.base import Screen

_M_MMAP_THRESHOLD = -3


def mend_platform() -> None:
    if sys.platform == "linux":
        _accept_fractional_dpi()
        _accept_any_drag()
        _return_large_blocks()


def _return_large_blocks() -> None:
    """glibc learns to keep large freed blocks, so that resizing would leave old decks in memory."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)  # its own default, which no longer grows once it has been set


def _accept_fractional_dpi() -> None:
    """pyglet reads Xft.dpi with int(), which fails on a setting such as 120.5."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11 import xlib

    def get_dpi(screen: XlibScreen) -> int:
        resources = xlib.XResourceManagerString(screen.display._display) or b""  # type: ignore[attr-defined]
        found = re.search(rb"^Xft\.dpi:\s*(\d+(?:\.\d+)?)", resources, re.MULTILINE)
        return max(round(float(found[1])), 48) if found else 96

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign, assignment]


@cache  # once only, since it wraps what is there
def _accept_any_drag() -> None:
    """pyglet crashes when a drag offers fewer than four types, or when what is dropped is not a file."""
    from pyglet.window.xlib import XlibWindow

    their_enter, their_drop = XlibWindow._event_drag_enter, XlibWindow._event_drag_drop

    def enter(window: Any, event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are in a list of their own
            their_enter(window, event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in types else None

    def drop(window: Any, event: Any) -> None:
        if window._xdnd_format:
            their_drop(window, event)

    XlibWindow._event_drag_enter = enter  # type: ignore[method-assign, assignment]
    XlibWindow._event_drag_drop = drop  # type: ignore[method-assign, assignment]


def size_in_points(screen: Screen) -> tuple[int, int]:
    """Windows and X11 measure a screen in pixels, but a window in points."""
    scale = 1.0 if sys.platform == "darwin" else screen.get_scale()
    return int(screen.width / scale), int(screen.height / scale)
