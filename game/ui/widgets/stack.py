"""The open screens, one upon another. The top one has the mouse and the keys."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.session.options import Options
from game.ui import frame_time
from game.ui.box import Box, Point
from game.ui.widgets import theme
from game.ui.widgets.allowance import Allowance
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Screen
from game.ui.widgets.textures import Textures

_DOUBLE_CLICK_SECONDS = 0.3
_SAME_SPOT = 8  # points


class _Click(NamedTuple):
    time: float
    point: Point
    target: object


class Stack:
    def __init__(self, textures: Textures, allowance: Allowance) -> None:
        self.size, self.scale, self.density = (1, 1), 1.0, 1.0
        self.allowance, self._textures = allowance, textures
        self._steps: deque[Callable[[], object]] = deque()
        self._screens: list[Screen] = []
        self._spare_canvases: list[Canvas] = []
        self._pressed: _Click | None = None
        self._clicked = _Click(-math.inf, (0, 0), None)

    def __iter__(self) -> Iterator[Screen]:
        return iter(self._screens)

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def page(self) -> Box:
        return Box(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def canvas(self) -> Canvas:
        return self._spare_canvases.pop() if self._spare_canvases else Canvas(self._textures, self.allowance)

    def open(self, screen: Screen) -> None:
        if self._screens:
            screen.form.focus_visible = self.top.form.focus_visible
            self.top.interrupt()
            self.top.stale = True
        self._screens.append(screen)
        with self.allowance.counting():
            screen.repaint(self.page, self.scale)

    def open_in_steps(self, *steps: Callable[[], object]) -> None:
        """For a screen that is slow to make, and that the last step opens. Input waits for them all."""
        self._steps = deque(steps)
        with self.allowance.counting():
            self._take_steps()

    def close(self, screen: Screen) -> None:
        if screen in self._screens:
            self._screens.remove(screen)
            screen.leave()
            screen.form.canvas.forget()
            self._spare_canvases.append(screen.form.canvas)
            self.refresh()

    def close_above(self, count: int) -> None:
        """Close all but the lowest few."""
        self._steps.clear()
        while len(self._screens) > count:
            self.close(self.top)

    def refresh(self) -> None:
        for screen in self._screens:
            screen.stale = True

    def resize(self, size: tuple[int, int], density: float, options: Options) -> bool:
        scale = theme.scale_for(*size, density, options.scale, options.large_print)
        self.density = density
        if (size, scale) == (self.size, self.scale):
            return False
        self.size, self.scale = size, scale
        self.refresh()
        return True

    def update(self, seconds: float) -> bool:
        try:
            with self.allowance.counting():
                self._take_steps()
                self._repaint()
                restless = [screen.update(seconds) for screen in _in_view(self._screens) if screen.ready]
                self._repaint()
            return (
                any(restless) or self.allowance.ran_out or any(one.stale for one in _in_view(self._screens))
            )
        finally:
            self.allowance.renew()

    def draw(self) -> None:
        for screen in _in_view([screen for screen in self._screens if screen.ready]):
            screen.form.canvas.draw(*self.size)

    def current(self) -> Screen:
        """The top screen with its controls up to date, for input that comes between two frames."""
        self._take_steps()
        if self.top.stale:
            self.top.repaint(self.page, self.scale)
        return self.top

    def press(self, point: Point) -> None:
        """The second half of a double-click is dropped when the first took its button or screen away."""
        top, now, before = self.current(), frame_time.now(), self._clicked
        target = top, top.form.control_at(top.in_points(point))
        top.double_click = now - before.time < _DOUBLE_CLICK_SECONDS and self._near(point, before.point)
        if top.double_click and target != before.target:
            self._pressed = before
            return
        # A second half starts no double-click of its own, or steady clicking would never count again.
        self._pressed = None if top.double_click else _Click(now, point, target)
        top.press(point)

    def release(self, point: Point) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and self._near(point, pressed.point):
            self._clicked = pressed._replace(time=frame_time.now())
        self.current().release(point)
        self.top.move(point)

    def _near(self, one: Point, other: Point) -> bool:
        return math.dist(one, other) <= _SAME_SPOT * self.scale

    def _take_steps(self) -> None:
        while self._steps and self.allowance.has_time():
            self._steps.popleft()()

    def _repaint(self) -> None:
        for screen in _in_view(self._screens):
            if screen.stale and (screen.ready or not self.allowance.ran_out):
                screen.repaint(self.page, self.scale)


def _in_view(screens: list[Screen]) -> list[Screen]:
    lowest = max((depth for depth, screen in enumerate(screens) if screen.opaque), default=0)
    return screens[lowest:]
