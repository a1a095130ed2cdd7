"""The one page that lists what the mouse and the keys do."""

from game.text.message import InContext, Message
from game.ui.box import Box
from game.ui.keys import SHORTCUTS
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
_TEXT = theme.Type(15)


class Shortcuts(Dialog):
    def __init__(self, screens: Stack) -> None:
        super().__init__(screens)
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        sheet = self.form.sheet
        body = self.frame(page, Message("Mouse and keys"), 760, 560)
        table, foot = body.split_top(body.height - 52, 12)
        rows = [
            *_AT_THE_TABLE,
            *(
                (meaning, Message("{keys:or}", keys=tuple(key.label for key in keys)))
                for meaning, keys in SHORTCUTS.values()
            ),
        ]
        half = -(-len(rows) // 2)
        for rest, part in zip(table.columns(2, 28), (rows[:half], rows[half:]), strict=True):
            for meaning, keys in part:
                row, rest = rest.split_top(table.height / half)
                self.form.read_as_one(row, labels.captioned(meaning, keys))
                sheet.text(row, meaning, _TEXT)
                cap = row.split_left(row.width - sheet.width_of(keys, theme.OVERLINE) - 16)[1].inset(0, 3)
                sheet.fill(cap, theme.RAISED, 5)
                sheet.text(cap, keys, theme.OVERLINE, align=Align.CENTRE)
        sheet.paragraph(foot, _ABOUT_HINTS, theme.Type(14), theme.MUTED)
