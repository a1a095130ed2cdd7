"""Where a screen's controls are, which has the pointer or the focus, and what a screen reader is told."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game.text.message import Message
from game.ui.box import Box, Point, nearest_towards
from game.ui.widgets import theme
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.sheet import Sheet
from game.ui.widgets.transcript import Item, Kind

Action: TypeAlias = Callable[[], object]


class Control(NamedTuple):
    box: Box
    action: Action
    clip: Box | None
    focusable: bool


class Controls:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.controls: dict[str, Control] = {}
        self.hovered: str | None = None
        self.focused: str | None = None
        self.focus_visible = False

    @property
    def sheet(self) -> Sheet:
        return self.canvas.sheet

    @property
    def is_read_out(self) -> bool:
        """Whether a screen reader is listening, who needs also the text that is scrolled out of view."""
        return self.canvas.transcript is not None

    def describe(
        self, control_id: str, box: Box, kind: Kind, name: Message | None = None, on: bool | None = None
    ) -> None:
        """Tell a screen reader what a control is. With no `name`, it is called by the text painted on it."""
        if transcript := self.canvas.transcript:
            transcript.describe(control_id, Item(kind, box, name, on))

    def read_as_one(self, box: Box, words: Message | None = None) -> None:
        """Have a screen reader take the text now painted in a box as one line, or say `words` for it."""
        if transcript := self.canvas.transcript:
            transcript.describe(None, Item(Kind.TEXTS, box, words))

    def entitle(self, title: Message) -> None:
        """Name the screen, for a screen reader."""
        if transcript := self.canvas.transcript:
            transcript.title = title

    def announce(self, news: Message | None) -> None:
        """Have a screen reader say this, unless the last painting said the same."""
        if transcript := self.canvas.transcript:
            transcript.news = news

    def control_at(self, point: Point) -> str | None:
        for control_id, control in reversed(self.controls.items()):
            if control.box.contains(point) and (control.clip is None or control.clip.contains(point)):
                return control_id
        return None

    def tab(self, step: int) -> None:
        ids = self._focusable()
        if self.focused in ids:
            self.focused = ids[(ids.index(self.focused) + step) % len(ids)]
        elif ids:
            self.focused = ids[0 if step > 0 else -1]
        self.focus_visible = True

    def steer(self, direction: Point) -> None:
        ids = self._focusable()
        if self.focused not in ids:
            self.tab(1)
            return
        boxes = [self.controls[control_id].box for control_id in ids]
        index = nearest_towards(self.controls[self.focused].box, direction, boxes)
        self.focused = self.focused if index is None else ids[index]
        self.focus_visible = True

    def area(self, control_id: str, box: Box, action: Action, focusable: bool = True) -> bool:
        """Make a box clickable, and say whether the pointer is over it."""
        assert control_id not in self.controls, control_id
        self.controls[control_id] = Control(box, action, self.canvas.clip, focusable)
        if (transcript := self.canvas.transcript) and control_id not in transcript.items:
            self.describe(control_id, box, Kind.BUTTON)
        if self.focus_visible and control_id == self.focused:
            self.sheet.outline(box.inset(-3), theme.FOCUS, theme.RADIUS + 3, 2)
        return control_id == self.hovered

    def _focusable(self) -> list[str]:
        return [control_id for control_id, control in self.controls.items() if control.focusable]
