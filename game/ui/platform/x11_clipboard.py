"""Reads what another program has copied. On X11 that program must be asked, and may never answer."""

import time
from collections.abc import Callable
from ctypes import byref
from typing import Any, TypeVar

from pyglet.libs.x11 import xlib

from game.ui import frame_time
from game.ui.platform.x11_properties import atom, read_property

T = TypeVar("T")

_CLIPBOARD_SECONDS = 2.0
_MOST_PASTED = 8 * 1024 * 1024  # far more than anything that can be pasted, so whoever asked will refuse it
_SLOT = "ROOKERY_PASTE"  # the property of our window in which the owner leaves its answer


def text_from_owner(display: Any, window: int) -> str:
    """Raises TimeoutError if it does not answer."""
    deadline = frame_time.now() + _CLIPBOARD_SECONDS
    data = _ask(display, window, "UTF8_STRING", deadline) or _ask(display, window, "STRING", deadline)
    try:
        return data.decode("utf-8", "ignore" if len(data) > _MOST_PASTED else "strict")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _ask(display: Any, window: int, target: str, deadline: float) -> bytes:
    reply = xlib.XEvent()

    def answered() -> int:
        return int(xlib.XCheckTypedWindowEvent(display, window, xlib.SelectionNotify, byref(reply)))

    def take() -> tuple[int, bytes] | None:
        return read_property(display, window, _SLOT, delete=True)

    request = (atom(display, name) for name in ("CLIPBOARD", target, _SLOT))
    xlib.XConvertSelection(display, *request, window, xlib.CurrentTime)
    _wait_for(answered, deadline)
    kind, data = (reply.xselection.property and take()) or (0, b"")
    if kind == atom(display, "INCR"):  # it comes in pieces, and the owner is stuck until the last is taken
        data, piece = b"", b"first"
        while piece:
            kind, piece = _wait_for(take, deadline)
            data += piece[: _MOST_PASTED + 1 - len(data)]
    return data if kind in (atom(display, "UTF8_STRING"), atom(display, "STRING")) else b""


def _wait_for(look: Callable[[], T | None], deadline: float) -> T:
    while frame_time.now() < deadline:
        if found := look():
            return found
        time.sleep(0.001)
    raise TimeoutError
