"""The window: it draws only when something has changed, and hands input on in device pixels."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

import arcade
import pyglet
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4
from pyglet.window import key as keysym

from game.ui import frame_time
from game.ui.box import Point
from game.ui.keys import Key, repeats, shortcut_for
from game.ui.platform import SystemWindow

SMALLEST = (640, 480)
_NEVER = 3600.0
_QUICKEST_FRAME = 1 / 120  # with vertical sync, the screen sets the pace
_REPEAT_DELAY, _REPEAT_GAP = 0.4, 0.07


class Content(Protocol):
    """What the window shows, and hands its input to."""

    def update(self, seconds: float) -> bool: ...
    def draw(self) -> None: ...
    def after_frame(self) -> None: ...
    def move(self, point: Point) -> bool: ...
    def press(self, point: Point) -> None: ...
    def release(self, point: Point) -> None: ...
    def peek(self, point: Point | None) -> None: ...
    def wheel(self, notches: float) -> None: ...
    def key(self, key: Key) -> None: ...
    def type(self, text: str) -> None: ...
    def drop(self, path: Path) -> None: ...
    def set_focused(self, focused: bool) -> None: ...
    def report(self, error: Exception) -> None: ...


class Window(SystemWindow):
    def __init__(self, width: int, height: int) -> None:
        self.content: Content | None = None
        self._frame_due = self._repeat_at = math.inf
        self._drawn_at = math.inf  # so that no frame comes due while the window is being made
        self._animating = False  # the last frame asked for another
        self._held: Key | None = None
        self._in_view = True
        self._between_frames: Callable[[], None] = lambda: None
        super().__init__(
            width,
            height,
            "Rookery",
            resizable=True,
            antialiasing=False,
            vsync=True,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
            fixed_rate=_NEVER,
        )
        self._drawn_at = -math.inf
        self.set_minimum_size(*SMALLEST)
        self.set_icon(self.icon())

    def wake(self, delay: float = 0.0) -> None:
        """Ask for a frame. A request for a later time holds only until the next frame."""
        now = frame_time.now()
        due = max(now + delay, self._drawn_at + _QUICKEST_FRAME)
        if due < self._frame_due and not self.closed:
            self._frame_due = due
            self.call_later(self._on_due, due - now)

    def call_between_frames(self, action: Callable[[], None], delay: float) -> None:
        """Do something later, and draw nothing for it. Only the latest request holds."""
        self._between_frames = action
        self.call_later(self._on_between_frames, delay)

    def frame(self, seconds: float) -> None:
        """Move on in time and draw."""
        assert self.content is not None
        self.switch_to()
        if self._held and frame_time.now() >= self._repeat_at:
            self._repeat_at = frame_time.now() + _REPEAT_GAP
            self.content.key(self._held)
        self._animating = self.content.update(seconds)
        if self._animating:
            self.wake(0 if self._in_view else 0.25)
        if self._held:
            self.wake(self._repeat_at - frame_time.now())
        if self._in_view:
            self.render()
            self.flip()
            self.content.after_frame()

    def render(self) -> None:
        """Draw in device pixels, x to the right and y negative downwards from the top left."""
        assert self.content is not None
        width, height = self.get_framebuffer_size()
        gl.glViewport(0, 0, width, height)
        self.ctx.projection_matrix = Mat4.orthogonal_projection(0, width, -height, 0, -1, 1)
        self.content.draw()

    def picture(self) -> Image.Image:
        self.render()
        size = self.get_framebuffer_size()
        pixels = self.ctx.screen.read(viewport=(0, 0, *size), components=4)
        return Image.frombytes("RGBA", size, pixels, "raw", "RGBA", 0, -1).convert("RGB")

    def quit(self) -> None:
        pyglet.app.exit()

    def close(self) -> None:
        pyglet.clock.unschedule(self._on_due)
        pyglet.clock.unschedule(self._on_between_frames)
        pyglet.clock.unschedule(self._dispatch_frame)
        self.content = None
        super().close()

    def draw(self, dt: float) -> None:
        """pyglet asks for this while Windows or macOS is resizing the window."""
        self._on_due(dt)

    def on_wake(self) -> None:
        self.wake()

    def on_close(self) -> None:
        self.quit()

    def on_expose(self) -> None:
        self.wake()

    def on_resize(self, width: int, height: int) -> None:
        self.wake()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.wake()

    def on_show(self) -> None:
        self._in_view = True
        self.wake()

    def on_hide(self) -> None:
        self._in_view = False
        self.on_deactivate()

    def on_activate(self) -> None:
        self._tell(lambda content: content.set_focused(True))

    def on_deactivate(self) -> None:
        self._held = None
        self._tell(lambda content: content.set_focused(False))

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._guarded(lambda content: self.wake() if content.move(self._point(x, y)) else None)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._tell(lambda content: content.press(self._point(x, y)))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._tell(lambda content: content.peek(self._point(x, y)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._tell(lambda content: content.release(self._point(x, y)))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._tell(lambda content: content.peek(None))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self._tell(lambda content: content.wheel(scroll_y * self.wheel_direction))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        key = self.key_for(symbol, modifiers)
        if key is None:
            return
        # While Cmd is down macOS reports no release, so one tap would repeat until Cmd came up.
        self._held = key if repeats(key) and not modifiers & keysym.MOD_COMMAND else None
        self._repeat_at = frame_time.now() + _REPEAT_DELAY
        if shortcut_for(key) == "fullscreen":
            self._tell(lambda _: self.toggle_full_screen())
        else:
            self._tell(lambda content: content.key(key))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held = None

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._tell(lambda content: content.type(text))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._tell(lambda content: content.drop(Path(paths[0])))

    def _on_due(self, _: float) -> None:
        now = frame_time.now()
        seconds = min(now - self._drawn_at, 0.25) if self._animating else 1 / 60
        self._frame_due, self._drawn_at = math.inf, now
        self._guarded(lambda _: self.frame(seconds))

    def _on_between_frames(self, _: float) -> None:
        self._guarded(lambda _: self._between_frames())

    def _tell(self, news: Callable[[Content], Any]) -> None:
        self._guarded(news)
        self.wake()

    def _guarded(self, action: Callable[[Content], Any]) -> None:
        if self.content is not None:
            try:
                action(self.content)
            except Exception as error:
                self.content.report(error)

    def _point(self, x: float, y: float) -> Point:
        ratio = self.get_pixel_ratio()
        return x * ratio, (self.height - 1 - y) * ratio
