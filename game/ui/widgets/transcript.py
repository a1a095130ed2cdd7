"""What a screen has painted, in words, for a screen reader. It is kept only while one is listening.

The widgets describe themselves. Text that is painted on a control with no name becomes its name, and any
other text is a line of the page, so a screen has little to add: see `Form.describe`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.text.message import InContext, Message, Verbatim
from game.ui.box import Box

# For a button that shows only its icon.
ICON_NAMES = {
    "close": Message("Close"),
    "undo": Message("Undo"),
    "redo": Message("Redo"),
    "hint": Message("Hint"),
    "more": Message("More"),
    "rules": Message("Rules"),
    "pause": Message("Pause"),
    "play": Message("Play"),
    "games": Message("Games"),
    "new": Message("New"),
    "back": InContext("button", "Previous"),
    "forward": Message("Next"),
}
_CAPTION_GAP = 12  # the most points between a caption and the choice beneath it


class Kind(Enum):
    """What a reader calls a role."""

    WINDOW = auto()
    PAGE = auto()
    DIALOG = auto()
    MENU = auto()
    GROUP = auto()
    TEXT = auto()
    TEXTS = auto()  # several that are read as one line
    SPEECH = auto()  # a line that is there only to be heard
    BUTTON = auto()
    TOGGLE = auto()
    DROP_DOWN = auto()
    MENU_ITEM = auto()
    MENU_CHOICE = auto()
    SWITCH = auto()
    CHOICES = auto()
    CHOICE = auto()
    LIST = auto()
    ROW = auto()
    FIELD = auto()
    SLIDER = auto()
    PILE = auto()
    CARD = auto()


class WrappedLine(Verbatim):
    """One line of a paragraph. A reader is given the `whole`, with the first."""

    __slots__ = ("is_first", "whole")

    def __init__(self, text: str, whole: Message, is_first: bool) -> None:
        super().__init__(text)
        self.whole, self.is_first = whole, is_first


class Scale(NamedTuple):
    """Where a slider stands, from 0 to `most`, and how to move it."""

    at: int
    most: int
    go_to: Callable[[int], None]


@dataclass
class Item:
    """`on` is whether it is ticked or chosen, where it can be. `value` is what a field or slider holds."""

    kind: Kind
    box: Box
    name: Message | None = None
    on: bool | None = None
    value: str | None = None
    texts: list[Message] = field(default_factory=list)
    caption: Message | None = None  # of the choices that it is among
    scale: Scale | None = None

    @property
    def label(self) -> str:
        return str(self.name) if self.name else ", ".join(filter(None, map(str, self.texts)))


class Transcript:
    """`items` are in the order of painting: controls under their ids, and lines of text under numbers."""

    def __init__(self) -> None:
        self.title: Message | None = None
        self.items: dict[str | int, Item] = {}
        self.news: Message | None = None
        self._lines = 0
        self._latest: Item | None = None

    def describe(self, control_id: str | None, item: Item) -> None:
        """A later description of a control takes the place of an earlier one."""
        if control_id is None:
            self._lines += 1
        elif control_id in self.items:
            item.texts = self.items[control_id].texts
        if item.kind is Kind.CHOICE:
            item.caption = self._take_caption(control_id, item.box)
        self.items[control_id or self._lines] = item

    def write(self, box: Box, text: Message) -> None:
        if isinstance(text, WrappedLine) and not text.is_first and self._latest:
            self._latest.box = self._latest.box.union(box)
            return
        beneath = (one for one in reversed(self.items.values()) if one.box.contains(box.centre))
        item = next((one for one in beneath if one.kind is not Kind.TEXT), None)
        text = text.whole if isinstance(text, WrappedLine) else text
        self._latest = None
        if item is None:
            self._latest = Item(Kind.TEXT, box, text)
            self.describe(None, self._latest)
        else:
            item.texts.append(text)

    def _take_caption(self, control_id: str | None, box: Box) -> Message | None:
        """A line just above some choices is their name, and no longer a line."""
        if control_id in self.items:
            return self.items[control_id].caption
        key, last = next(reversed(self.items.items()), (0, None))
        if last and last.kind is Kind.TEXT and abs(box.y - last.box.bottom) <= _CAPTION_GAP:
            return self.items.pop(key).name
        return None
