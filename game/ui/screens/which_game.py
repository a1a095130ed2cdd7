"""Asks which game another program's deal is, where the file does not settle it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.deal import Deal
from game.text.message import Message, Written
from game.ui.box import Box
from game.ui.screens.dialog import HEAD, PADDING, Dialog
from game.ui.widgets import theme
from game.ui.widgets.form import Button
from game.ui.widgets.stack import Stack

_WIDTH, _GAP = 640, 6


class WhichGameDialog(Dialog):
    def __init__(self, screens: Stack, deals: Sequence[Deal], begin: Callable[[Deal], None]) -> None:
        super().__init__(screens)
        self._deals, self._begin = deals, begin
        self.form.focused = f"game:{deals[0].engine.game.id}"

    def paint(self, page: Box) -> None:
        sheet = self.form.sheet
        summaries = [Written(deal.engine.game.summary) for deal in self._deals]
        rows = [36 + sheet.height_of(text, theme.SMALL, _WIDTH - 2 * PADDING - 28) for text in summaries]
        height = HEAD + 34 + sum(row + _GAP for row in rows) + PADDING - _GAP
        line, rest = self.frame(page, Message("Which game is this?"), _WIDTH, height).split_top(24, 10)
        sheet.text(line, Message("The file gives the cards, but not the rules."), theme.BODY, theme.MUTED)
        for deal, text, height in zip(self._deals, summaries, rows, strict=True):
            game = deal.engine.game
            row, rest = rest.split_top(height, _GAP)
            self.form.button(row, Button(f"game:{game.id}", None, self.closing(partial(self._begin, deal))))
            name, summary = row.inset(14, 6).split_top(22, 1)
            sheet.text(name, Written(game.name), theme.LABEL)
            sheet.paragraph(summary, text, theme.SMALL, theme.MUTED)
