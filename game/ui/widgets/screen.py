"""What every screen does: paint its widgets, and pass the mouse and keys to them."""

from game.ui.box import Box, Point
from game.ui.keys import ARROWS, Key
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Form
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.transcript import Kind

ROW_STEPS = {"Up": -1, "Down": 1}
_NOTCH = 72  # points


class Screen:
    """Points come in device pixels; `paint` works in points."""

    opaque = False
    arrows_scroll = False  # Up and Down do, and do not move the focus
    kind = Kind.PAGE  # for a screen reader

    def __init__(self, canvas: Canvas) -> None:
        self.form = Form(canvas)
        self.scroll = Scroll()
        self.stale = True
        self.double_click = False  # whether the latest press was the second half of one
        self._pressed: str | None = None
        self._scrolling = False
        self._pointer: Point = (-1, -1)

    @property
    def ready(self) -> bool:
        """Whether it has a picture to show. The first may take several frames."""
        return self.form.canvas.ready

    @property
    def restless(self) -> bool:
        """Whether the picture has changed since the last frame."""
        return self.stale

    def paint(self, page: Box) -> None:
        raise NotImplementedError

    def repaint(self, page: Box, scale: float) -> None:
        self.stale = False
        self.form.controls.clear()
        with self.form.canvas.painting(scale):
            self.paint(page)
        self.stale |= not self.ready
        self._hover(self._pointer)

    def update(self, seconds: float) -> bool:
        """Move on in time, and say whether another frame is needed."""
        moved = self.scroll.update(seconds)
        self.stale |= moved
        return moved

    def interrupt(self) -> None:
        """The screen has lost the mouse: another covers it, or the window is no longer in front."""
        self._pressed, self._scrolling = None, False
        self._hover((-1, -1))

    def leave(self) -> None:
        """The screen is closing."""

    def move(self, point: Point) -> None:
        self._hover(point)
        if self._scrolling:
            self.scroll.drag_to(self.in_points(point))
            self.stale = True

    def press(self, point: Point) -> bool:
        """The left button went down. Says whether a widget took it."""
        self._scrolling = self.scroll.track.contains(self.in_points(point))
        self.move(point)
        self._pressed = self.form.hovered
        self.stale |= self.form.focus_visible
        self.form.focus_visible = False
        return self._scrolling or self._pressed is not None

    def release(self, point: Point) -> None:
        pressed, self._pressed, self._scrolling = self._pressed, None, False
        if pressed is not None and pressed == self.form.control_at(self.in_points(point)):
            self.stale = True
            self.form.controls[pressed].action()

    def peek(self, point: Point | None) -> None:
        """The right button went down at a point, or came up."""

    def wheel(self, notches: float) -> None:
        self.scroll.by(-notches * _NOTCH)

    def type(self, text: str) -> None:
        """A character was typed."""

    def key(self, key: Key) -> bool:
        """Says whether the key meant anything here."""
        form = self.form
        if key.name == "Tab":
            form.tab(-1 if key.shift else 1)
        elif self.arrows_scroll and key.name in ROW_STEPS:
            self.wheel(-ROW_STEPS[key.name])
        elif key.name in ARROWS:
            form.steer(ARROWS[key.name])
        elif key.name in ("Enter", "Space") and form.focused in form.controls:
            form.controls[form.focused].action()
        elif key.name in ("PageUp", "PageDown"):
            self.scroll.by(self.scroll.view.height * (0.9 if key.name == "PageDown" else -0.9))
        else:
            return False
        self.stale = True
        return True

    def focus(self, control_id: str) -> None:
        """A screen reader has come to a control."""
        if (control := self.form.controls.get(control_id)) and control.focusable:
            self.form.focused, self.form.focus_visible, self.stale = control_id, True, True

    def activate(self, control_id: str) -> None:
        """A screen reader has clicked a control."""
        if control := self.form.controls.get(control_id):
            self.double_click, self.stale = False, True
            control.action()

    def in_points(self, point: Point) -> Point:
        scale = self.form.canvas.scale
        return point[0] / scale, point[1] / scale

    def _hover(self, point: Point) -> None:
        self._pointer = point
        hovered = self.form.control_at(self.in_points(point))
        self.stale |= hovered != self.form.hovered
        self.form.hovered = hovered
