"""Mends for X11, which Wayland offers too, and for the C library."""

import ctypes
import locale
import re
import sys
from ctypes import byref
from typing import Any

import pyglet
from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import key as keysym

from game.model.errors import RookeryError
from game.text.message import Message
from game.ui.platform.shared import US_KEYS, SharedWindow
from game.ui.platform.x11_clipboard import text_from_owner
from game.ui.platform.x11_properties import atom, numbers_in

_TITLE_BAR = 40  # in points; a window manager tells its height only once the window is open
_PLACES = dict(zip((*range(24, 34), *range(38, 47), *range(52, 60)), map(ord, US_KEYS), strict=True))
_LAYOUT_BITS = 0x6000  # of a key event's state: which of the player's layouts is in use
_FULL_SCREEN = "_NET_WM_STATE_FULLSCREEN"
_TOGGLE, _FROM_AN_APPLICATION = 2, 1
_M_MMAP_THRESHOLD = -3


class X11Window(SharedWindow):
    icon_bands = "BGRA".ljust(ctypes.sizeof(ctypes.c_long), "A") if sys.byteorder == "little" else "ARGB"
    foreign_modifiers = SharedWindow.foreign_modifiers | keysym.MOD_SCROLLLOCK  # pyglet's name for AltGr

    _x_display: Any
    _x_ic: Any
    _window: Any
    _xdnd_atoms: dict[str, int]
    _clipboard_str: str | None

    def _create(self) -> None:
        _return_large_blocks()
        super()._create()

    # Size

    @classmethod
    def room(cls) -> tuple[int, int]:
        screen: Any = pyglet.display.get_display().get_default_screen()
        display, scale = screen.display._display, screen.get_scale()
        area = numbers_in(display, xlib.XDefaultRootWindow(display), "_NET_WORKAREA")  # spans all screens
        x, y, width, height = (
            area[:4] if len(area) >= 4 else (screen.x, screen.y, screen.width, screen.height)
        )
        width = min(x + width, screen.x + screen.width) - max(x, screen.x)
        height = min(y + height, screen.y + screen.height) - max(y, screen.y)
        return int(width / scale), int(height / scale) - _TITLE_BAR

    @property
    def fullscreen(self) -> bool:
        states = numbers_in(self._x_display, self._window, "_NET_WM_STATE")
        return atom(self._x_display, _FULL_SCREEN) in states

    def toggle_full_screen(self) -> None:
        """Ask the window manager. pyglet makes a new window, with another size, icon and WM_CLASS."""
        event: Any = xlib.XEvent()
        request = event.xclient
        request.type, request.window, request.format = xlib.ClientMessage, self._window, 32
        request.message_type = atom(self._x_display, "_NET_WM_STATE")
        request.data.l[:4] = _TOGGLE, atom(self._x_display, _FULL_SCREEN), 0, _FROM_AN_APPLICATION
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._x_display, xlib.XDefaultRootWindow(self._x_display), False, mask, byref(event))

    # Keys

    def dispatch_platform_event(self, event: Any) -> None:
        if event.type == xlib.FocusOut:  # pyglet would take a key released elsewhere to be down still
            getattr(self, "pressed_keys", set()).clear()
        super().dispatch_platform_event(event)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        """pyglet crashes on a key that types two letters, and on any accent if the locale is not UTF-8.

        While the pointer is over the window it also ignores dead keys, by filtering for the wrong X window.
        """
        symbol = self._symbol(event.xkey) if event.xkey.keycode else None  # a composed letter has no key
        if xlib.XFilterEvent(event, self._window) or event.type != xlib.KeyPress:
            return None, symbol
        typed, unused = ctypes.create_string_buffer(256), (xlib.KeySym(), ctypes.c_int())
        if self._x_ic:
            xlib.Xutf8LookupString(self._x_ic, event.xkey, typed, len(typed) - 1, *unused)
        else:
            xlib.XLookupString(event.xkey, typed, len(typed) - 1, None, None)
        return typed.value.decode("utf-8" if self._x_ic else locale.getencoding(), "ignore"), symbol

    def _symbol(self, key: Any) -> int:
        """The key's own name, whatever is held with it. pyglet has none for a letter that is not Latin."""
        plain, found = type(key).from_buffer_copy(key), xlib.KeySym()
        plain.state &= _LAYOUT_BITS

        def on_key(keycode: int) -> int:
            plain.keycode = keycode
            xlib.XLookupString(plain, None, 0, byref(found), None)
            return int(found.value)

        # The whole layout decides: Greek has a sign in the place of Q, but so has Dvorak, with Q elsewhere.
        if key.keycode in _PLACES and not any(keysym.A <= on_key(place) <= keysym.Z for place in _PLACES):
            return _PLACES[key.keycode]
        return on_key(key.keycode)

    # The clipboard and dropped files

    def clipboard(self) -> str:
        """pyglet waits for ever for its owner, and reads neither a long text nor one that is not UTF-8."""
        if self._clipboard_str is not None:
            return self._clipboard_str
        try:
            return text_from_owner(self._x_display, self._window)
        except TimeoutError:
            silent = Message("The program that you copied from is not answering. Copy the text again.")
            raise RookeryError(silent) from None

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet crashes when a drag offers fewer than four types."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:  # the types are in a list of their own
            types = numbers_in(self._x_display, source, "XdndTypeList")
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet crashes when what is dropped is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(event)


def _return_large_blocks() -> None:
    """glibc learns to keep large freed blocks, so that resizing would leave old decks in memory."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)  # its own default, which no longer grows once it has been set


def _dpi(screen: Any) -> int:
    """pyglet reads Xft.dpi with int(), which fails on a setting such as 120.5."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft\.dpi:\s*(\d+(?:\.\d+)?)", resources, re.MULTILINE)
    return max(round(float(found[1])), 48) if found else 96


XlibScreen.get_dpi = _dpi  # type: ignore[method-assign, assignment]
