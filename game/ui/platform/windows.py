"""Mends for Windows."""

from ctypes import Structure, byref, sizeof, wintypes
from typing import Any

import pyglet
from pyglet.libs.win32 import _user32, constants
from pyglet.window import key as keysym

from game.ui.keys import Key
from game.ui.platform.shared import SharedWindow

_COMMA_KEY = keysym.user_key(0xBC)  # VK_OEM_COMMA, when the layout has put a letter on it
_DOWN = 0x8000


class _Placement(Structure):
    """WINDOWPLACEMENT, which pyglet lacks."""

    _fields_ = (
        ("length", wintypes.UINT),
        ("flags", wintypes.UINT),
        ("show", wintypes.UINT),
        ("minimised_at", wintypes.POINT),
        ("maximised_at", wintypes.POINT),
        ("normal", wintypes.RECT),
    )


class WindowsWindow(SharedWindow):
    _hwnd: int
    _before_full_screen: _Placement | None = None

    def _native_handle(self) -> int:
        return self._hwnd

    # Size

    @classmethod
    def room(cls) -> tuple[int, int]:
        screen: Any = pyglet.display.get_display().get_default_screen()
        work, frame, scale = screen._get_monitor_info().rcWork, wintypes.RECT(), screen.get_scale()
        _user32.AdjustWindowRectExForDpi(
            byref(frame), constants.WS_OVERLAPPEDWINDOW, False, 0, screen.get_dpi()
        )
        width, height = (whole - edges for whole, edges in zip(_size(work), _size(frame), strict=True))
        return int(width / scale), int(height / scale)

    def set_visible(self, visible: bool = True) -> None:
        """pyglet lets Windows choose the place, a step lower each time, until it is under the task bar."""
        work, outline = self.screen._get_monitor_info().rcWork, wintypes.RECT()
        _user32.GetWindowRect(self._hwnd, byref(outline))
        x, y = (max(room - size, 0) // 2 for room, size in zip(_size(work), _size(outline), strict=True))
        flags = constants.SWP_NOSIZE | constants.SWP_NOZORDER
        _user32.SetWindowPos(self._hwnd, 0, work.left + x, work.top + y, 0, 0, flags)
        super().set_visible(visible)

    @property
    def fullscreen(self) -> bool:
        return self._before_full_screen is not None

    def toggle_full_screen(self) -> None:
        """Take off the frame and cover the screen that the window is on, or put both back."""
        handle, flags = wintypes.HWND(self._hwnd), constants.SWP_NOZORDER | constants.SWP_FRAMECHANGED
        style = _user32.GetWindowLongW(handle, constants.GWL_STYLE)
        if placement := self._before_full_screen:
            _user32.SetWindowLongW(handle, constants.GWL_STYLE, style | constants.WS_OVERLAPPEDWINDOW)
            _user32.SetWindowPlacement(handle, byref(placement))
            _user32.SetWindowPos(handle, 0, 0, 0, 0, 0, flags | constants.SWP_NOMOVE | constants.SWP_NOSIZE)
            self._before_full_screen = None
        else:
            self._before_full_screen = _Placement(sizeof(_Placement))
            _user32.GetWindowPlacement(handle, byref(self._before_full_screen))
            screen = self.get_window_screen()
            _user32.SetWindowLongW(handle, constants.GWL_STYLE, style & ~constants.WS_OVERLAPPEDWINDOW)
            _user32.SetWindowPos(handle, 0, screen.x, screen.y, screen.width, screen.height, flags)

    # Keys

    @classmethod
    def key_for(cls, symbol: int | None, modifiers: int) -> Key | None:
        """With a layout such as Russian, Windows names the letters by their places, but not the comma."""
        return super().key_for(keysym.COMMA if symbol == _COMMA_KEY else symbol, modifiers)

    def _get_modifiers(self, key_details: int = 0) -> int:
        """AltGr arrives as Ctrl and Alt, and pyglet reads Alt from a bit that is promised only without Ctrl.

        It also misses the right Windows key.
        """
        modifiers: int = super()._get_modifiers()
        return modifiers | (keysym.MOD_WINDOWS if _user32.GetKeyState(constants.VK_RWIN) & _DOWN else 0)


def _size(box: wintypes.RECT) -> tuple[int, int]:
    return box.right - box.left, box.bottom - box.top
