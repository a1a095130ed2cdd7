"""The one page that lists what the mouse and the keys do."""

from game.text.message import InContext, Message
from game.ui.box import Box
from game.ui.keys import SHORTCUTS, Key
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
    "Hints and the solver\u2019s answers see the face-down cards, so a hint may know more than you could. "
    "If you use them, your statistics mark the win as helped. Undo does not count as help."
)
_TEXT, _NOTE = theme.Type(15), theme.Type(14)
_LINE = 17


class Shortcuts(Dialog):
    def __init__(self, screens: Stack) -> None:
        super().__init__(screens)
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        """It scrolls only in a language whose words need more lines than the page has."""
        view = self.frame(page, Message("Mouse and keys"), 760, 560)
        rows = [
            *_AT_THE_TABLE,
            *(
                (meaning, Message("{keys:or}", keys=tuple(key.label for key in keys)))
                for meaning, keys in SHORTCUTS.values()
            ),
        ]
        half = -(-len(rows) // 2)
        pitch = max((view.height - 52) / half, _LINE + 3)
        top = view._replace(y=view.y - self.scroll.offset)
        with self.form.canvas.clipped(view._replace(width=view.width + 4)):
            bottom = max(
                self._paint_rows(column, part, pitch)
                for column, part in zip(top.columns(2, 28), (rows[:half], rows[half:]), strict=True)
            )
            end = self.form.sheet.paragraph(top._replace(y=bottom + 12), _ABOUT_HINTS, _NOTE, theme.MUTED)
        scrolled = self.scroll.offset
        self.scroll.frame(self.form.sheet, view, round(end.y - top.y))
        self.stale |= scrolled != self.scroll.offset  # the page has grown shorter

    def key(self, key: Key) -> bool:
        if key.name in ("Up", "Down"):
            self.wheel(1 if key.name == "Up" else -1)
            return True
        return super().key(key)

    def _paint_rows(self, rest: Box, rows: list[tuple[Message, Message]], pitch: float) -> float:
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
