"""The one page that lists what the mouse and the keys do."""

from typing import TYPE_CHECKING

from game.ui.box import Box
from game.ui.keys import SHORTCUTS
from game.ui.screens.dialog import Dialog
from game.ui.widgets import theme
from game.ui.widgets.sheet import Align

if TYPE_CHECKING:
    from game.ui.app import App

_AT_THE_TABLE = (
    ("Make a card\u2019s best move", "Click"),
    ("Choose where it goes", "Drag"),
    ("Discard a pair or set", "Click each card"),
    ("See a covered card", "Hold right button"),
    ("Go from card to card", "Arrows"),
    ("Click the card in focus", "Enter"),
    ("Pick it up, to place with Enter", "Shift+Enter"),
    ("Put it back", "Esc"),
    ("Go from button to button", "Tab"),
)
_ABOUT_HINTS = (
    "Hints and the solver\u2019s answers see the face-down cards, so a hint may know more than you could. "
    "If you use them, your statistics mark the win as helped. Undo does not count as help."
)
_TEXT = theme.Type(15)


class Shortcuts(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        sheet = self.form.sheet
        body = self.frame(page, "Mouse and keys", 760, 560)
        table, foot = body.split_top(body.height - 52, 12)
        rows = [
            *_AT_THE_TABLE,
            *((one.meaning, " or ".join(map(str, one.keys))) for one in SHORTCUTS.values()),
        ]
        half = -(-len(rows) // 2)
        for rest, part in zip(table.columns(2, 28), (rows[:half], rows[half:]), strict=True):
            for meaning, keys in part:
                row, rest = rest.split_top(table.height / half)
                sheet.text(row, meaning, _TEXT)
                cap = row.split_left(row.width - sheet.width_of(keys, theme.OVERLINE) - 16)[1].inset(0, 3)
                sheet.fill(cap, theme.RAISED, 5)
                sheet.text(cap, keys, theme.OVERLINE, align=Align.CENTRE)
        sheet.paragraph(foot, _ABOUT_HINTS, theme.Type(14), theme.MUTED)
