"""What the game asks of every system's window, and the mends that all three need."""

from collections.abc import Callable
from functools import cached_property

import arcade
import pyglet
from PIL import Image
from pyglet.window import key as keysym

from game.paths import RESOURCES
from game.ui.box import Box
from game.ui.keys import Key
from game.ui.platform.reader_connection import ReaderConnection

# A US keyboard, row by row. With a layout such as Russian, a key is named by its place here.
US_KEYS = "qwertyuiopasdfghjklzxcvbnm,"
# X11 names the keypad's digits as they are without Num Lock.
_KEYPAD = ("INSERT", "END", "DOWN", "PAGE_DOWN", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PAGE_UP")
_KEY_NAMES = {
    keysym.ENTER: "Enter",
    keysym.NUM_ENTER: "Enter",
    keysym.ESCAPE: "Esc",
    keysym.PAGEUP: "PageUp",
    keysym.PAGEDOWN: "PageDown",
    keysym.COMMA: ",",
    **{getattr(keysym, f"{pad}_{digit}"): str(digit) for pad in ("", "NUM") for digit in range(10)},
    **{getattr(keysym, f"NUM_{name}"): str(digit) for digit, name in enumerate(_KEYPAD)},
}
_MODIFIER_KEYS = frozenset(
    getattr(keysym, side + name)
    for side in "LR"
    for name in ("SHIFT", "CTRL", "ALT", "OPTION", "COMMAND", "META", "WINDOWS")
)
_COMMANDS = keysym.MOD_CTRL | keysym.MOD_COMMAND


class SharedWindow(arcade.Window):
    """Two more events: `on_wake`, from another thread, and `on_terminate`, as the system ends us."""

    icon_size, icon_bands = 48, "BGRA"
    wheel_direction = 1
    foreign_modifiers = keysym.MOD_ALT | keysym.MOD_WINDOWS  # no shortcut of ours has these

    @classmethod
    def room(cls) -> tuple[int, int]:
        """The largest size, in points, at which a window and its frame stay clear of the desktop's bars."""
        raise NotImplementedError

    def toggle_full_screen(self) -> None:
        """pyglet's own way forgets the window's size, and always takes the main screen."""
        raise NotImplementedError

    @classmethod
    def icon(cls) -> pyglet.image.ImageData:
        """With its bytes in the order that the system wants, since pyglet reorders them very slowly."""
        side, step = cls.icon_size, len(cls.icon_bands)
        pixels = bytearray(side * side * step)
        with Image.open(RESOURCES / "icons" / f"rookery-{side}.png", formats=["PNG"]) as picture:
            for place, band in enumerate(cls.icon_bands):
                pixels[place::step] = picture.getchannel(band).tobytes()
        return pyglet.image.ImageData(side, side, cls.icon_bands, bytes(pixels), pitch=-side * step)

    def make_menus(self) -> None:
        """The system's own menu bar, where there is one, in the current language."""

    def clipboard(self) -> str:
        """Its text, which may be none. Raises RookeryError if it cannot be read."""
        return str(self.get_clipboard_text())

    @classmethod
    def key_for(cls, symbol: int | None, modifiers: int) -> Key | None:
        """None for a chord that belongs to the system or types a character, as with AltGr."""
        commands = modifiers & _COMMANDS
        if (
            not symbol
            or symbol in _MODIFIER_KEYS
            or modifiers & cls.foreign_modifiers
            or commands == _COMMANDS
        ):
            return None
        name = _KEY_NAMES.get(symbol) or keysym.symbol_string(symbol).capitalize()
        return Key(name, bool(commands), bool(modifiers & keysym.MOD_SHIFT))

    @cached_property
    def reader_connection(self) -> ReaderConnection:
        return ReaderConnection(self.wake_from_any_thread)

    def place(self) -> Box:
        """On the screen, in device pixels."""
        return Box(*self.get_location(), *self.get_framebuffer_size())

    def close(self) -> None:
        self.reader_connection.close()
        super().close()

    def call_later(self, action: Callable[[float], None], delay: float) -> None:
        """In place of any earlier request for the same action."""
        pyglet.clock.unschedule(action)
        pyglet.clock.schedule_once(action, delay)

    def wake_from_any_thread(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "_on_posted_wake")

    def _on_posted_wake(self) -> None:
        self.dispatch_event("on_wake")
        # On Windows and macOS the loop has already decided how long to sleep, and must decide again.
        pyglet.app.platform_event_loop.notify()

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this argument on to pyglet
        super()._create()
        self.reader_connection.open(self._native_handle())

    def _native_handle(self) -> int:
        """What AccessKit attaches itself to. On X11 it needs nothing."""
        return 0


for _event in ("on_wake", "_on_posted_wake", "on_terminate"):
    SharedWindow.register_event_type(_event)
