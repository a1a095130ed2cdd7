"""Ways round the faults of pyglet's platform backends."""

import re
import sys

from pyglet.display.base import Screen


def accept_fractional_dpi() -> None:
    """pyglet reads Xft.dpi with int(), which fails on a setting such as 120.5."""
    if sys.platform != "linux":
        return
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11 import xlib

    def get_dpi(screen: XlibScreen) -> int:
        resources = xlib.XResourceManagerString(screen.display._display) or b""  # type: ignore[attr-defined]
        found = re.search(rb"^Xft\.dpi:\s*(\d+(?:\.\d+)?)", resources, re.MULTILINE)
        return max(round(float(found[1])), 48) if found else 96

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign, assignment]


def size_in_points(screen: Screen) -> tuple[int, int]:
    """Windows and X11 measure a screen in pixels, but a window in points."""
    scale = 1.0 if sys.platform == "darwin" else screen.get_scale()
    return int(screen.width / scale), int(screen.height / scale)
