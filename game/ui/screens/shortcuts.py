"""The one page that lists what the mouse and the keys do."""

from collections.abc import Mapping

from game.text.message import InContext, Message
from game.ui.box import Box
from game.ui.keys import READING_KEYS, SHORTCUTS, Key, Shortcut
from game.ui.screens.dialog import Dialog
from game.ui.widgets import labels, theme
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack

_AT_THE_TABLE = (
    (Message("Make a card\u2019s best move"), Message("Click")),
    (Message("Choose where it goes"), Message("Drag")),
    (Message("Discard a pair or set"), Message("Click each card")),
    (Message("See a covered card"), Message("Hold right button")),
    (Message("Send home all that can go"), Message("Right-click the felt")),
    (Message("Pick a column, then its target"), Message("1 to 9, 0")),
    (Message("Make a column\u2019s best move"), Message("Its digit twice")),
    (Message("Pick a cell, reserve or waste"), Message("Shift+digit")),
    (Message("Go from card to card"), Message("Arrows")),
    (Message("Click the card in focus"), InContext("key", "Enter")),
    (Message("Pick it up, to place with Enter"), Message("Shift+Enter")),
    (Message("Put it back"), InContext("key", "Esc")),
    (Message("Go from button to button"), InContext("key", "Tab")),
)
_ABOUT_HINTS = Message(
    "The solver\u2019s answers see the face-down cards. So do hints, unless you change that in Options. "
    "If you use them, your statistics mark the win as helped. Undo does not count as help."
)
_READING = (
    (Message("Read a column"), Key("1", command=True).label),
    (Message("Read a cell, reserve or waste"), Key("1", command=True, shift=True).label),
)
_ABOUT_READING = Message(
    "These keys work while a screen reader is running. In place of 1, press the digit of the pile."
)
_PAGES = {"playing": InContext("keys", "Playing"), "reader": Message("Screen reader")}
_TEXT, _NOTE = theme.Type(15), theme.Type(14)
_LINE = 17
_Row = tuple[Message, Message]


class Shortcuts(Dialog):
    arrows_scroll = True

    def __init__(self, screens: Stack) -> None:
        super().__init__(screens)
        self._page = "playing"
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        """It scrolls only in a language whose words need more lines than the page has."""
        view = self.frame(page, Message("Mouse and keys"), 760, 560)
        form, reading = self.form, [*_READING, *_rows(READING_KEYS)]
        width = sum(form.sheet.width_of(name, theme.LABEL) + 30 for name in _PAGES.values())
        form.choice(
            Box(view.right - 44 - width, view.y - 50, width, 36), "page", _PAGES, self._page, self._turn_to
        )
        top = view._replace(y=view.y - self.scroll.offset)
        with form.canvas.clipped(view._replace(width=view.width + 4)):
            if self._page == "reader":
                top = top.inset(110, 0)
                bottom, note = self._paint_rows(top, reading, 32), _ABOUT_READING
            else:
                for row in reading:  # whoever listens wants these first, without turning the page
                    form.read_as_one(Box(top.x, top.y, 0, 0), labels.captioned(*row))
                bottom, note = self._paint_columns(top, [*_AT_THE_TABLE, *_rows(SHORTCUTS)]), _ABOUT_HINTS
            end = form.sheet.paragraph(top._replace(y=bottom + 12), note, _NOTE, theme.MUTED)
        scrolled = self.scroll.offset
        self.scroll.frame(self.form.sheet, view, round(end.y - top.y))
        self.stale |= scrolled != self.scroll.offset  # the page has grown shorter

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _paint_columns(self, room: Box, rows: list[_Row]) -> float:
        half = -(-len(rows) // 2)
        pitch = max((room.height - 52) / half, _LINE + 3)
        columns = zip(room.columns(2, 28), (rows[:half], rows[half:]), strict=True)
        return max(self._paint_rows(column, part, pitch) for column, part in columns)

    def _paint_rows(self, rest: Box, rows: list[_Row], pitch: float) -> float:
        """Gives where they end."""
        sheet = self.form.sheet
        for meaning, keys in rows:
            cap_width = min(sheet.width_of(keys, theme.OVERLINE) + 16, rest.width * 0.55)
            lines = sheet.lines(meaning, _TEXT, rest.width - cap_width - 4)
            squeezed = sheet.width_of(keys, theme.OVERLINE) + 16 > cap_width
            row, rest = rest.split_top(pitch + _LINE * (max(len(lines), 1 + squeezed) - 1))
            self.form.read_as_one(row, labels.captioned(meaning, keys))
            for index, line in enumerate(lines):
                sheet.text(row._replace(y=row.y + index * _LINE, height=pitch), line, _TEXT)
            cap = Box(row.right - cap_width, row.y, cap_width, pitch + _LINE * squeezed).inset(0, 3)
            sheet.fill(cap, theme.RAISED, 5)
            sheet.text(cap.inset(4, 0), keys, theme.OVERLINE, align=Align.CENTRE)
        return rest.y


def _rows(shortcuts: Mapping[str, Shortcut]) -> list[_Row]:
    return [
        (meaning, Message("{keys:or}", keys=tuple(key.label for key in keys)))
        for meaning, keys in shortcuts.values()
    ]
