"""The games that are most like one, each with its picture and all that differs."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.catalog import Entry
from game.finding.differences import differences
from game.finding.traits import traits
from game.text.message import Message, Written
from game.ui.box import Box
from game.ui.keys import Key
from game.ui.screens.dialog import HEAD, PADDING, Dialog
from game.ui.screens.thumbnails import SHAPE, Thumbnails
from game.ui.widgets import theme
from game.ui.widgets.screen import ROW_STEPS
from game.ui.widgets.sheet import Words
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_WIDTH, _PICTURE, _MARGIN, _NAME = 760, 150, 10, 26
_TEXT = theme.Type(14)
_TEXT_WIDTH = _WIDTH - 2 * PADDING - _PICTURE - 4 * _MARGIN


class Similar(Dialog):
    def __init__(
        self, screens: Stack, game: Entry, thumbnails: Thumbnails, show: Callable[[Entry], None]
    ) -> None:
        super().__init__(screens)
        self._game, self._thumbnails, self._show = game, thumbnails, show
        self._others = [catalog.entry(other) for other in traits(game.id).similar]
        self._index, self._opening = 0, True
        self._heights: list[float] = []

    def paint(self, page: Box) -> None:
        form = self.form
        texts = [
            form.sheet.lines(differences(self._game.id, other.id), _TEXT, _TEXT_WIDTH)
            for other in self._others
        ]
        self._heights = [
            max(_PICTURE * SHAPE, _NAME + len(lines) * _TEXT.leading) + 2 * _MARGIN for lines in texts
        ]
        title = Message("Games like {game}, and how they differ", game=Written(self._game.name))
        view = self.frame(page, title, _WIDTH, HEAD + sum(self._heights) + PADDING)
        self.scroll.frame(form.sheet, view, sum(self._heights))
        rest, places = view._replace(y=view.y - self.scroll.offset), {}
        with form.canvas.clipped(view):
            for index, (other, lines) in enumerate(zip(self._others, texts, strict=True)):
                row, rest = rest.split_top(self._heights[index])
                picture, words = row.inset(_MARGIN).split_left(_PICTURE, 2 * _MARGIN)
                places[picture._replace(height=_PICTURE * SHAPE)] = other.id
                hovered = form.area(f"similar:{other.id}", row, partial(self._choose, other), focusable=False)
                form.describe(f"similar:{other.id}", row, Kind.ROW, on=index == self._index)
                if hovered or index == self._index:
                    form.sheet.outline(
                        row.inset(1), theme.ACCENT if index == self._index else theme.MUTED, 12, 2
                    )
                self._paint_words(words, other, lines)
            self._thumbnails.paint(form.canvas, view, places, len(places))

    def update(self, seconds: float) -> bool:
        most, self._opening = 0 if self._opening else 2, False  # its first frame has work enough
        self._thumbnails.update(most, self.screens.allowance.has_time)
        return super().update(seconds) or self._thumbnails.waiting

    def leave(self) -> None:
        self._thumbnails.discard()

    def key(self, key: Key) -> bool:
        if key.name in ROW_STEPS:
            self._index = min(max(self._index + ROW_STEPS[key.name], 0), len(self._others) - 1)
            self.scroll.reveal(sum(self._heights[: self._index]), self._heights[self._index])
            self.form.focused, self.stale = None, True
        elif key.name == "Enter" and self.form.focused is None:
            self._choose(self._others[self._index])
        else:
            return super().key(key)
        return True

    def _paint_words(self, box: Box, other: Entry, lines: list[Message]) -> None:
        sheet = self.form.sheet
        head, rest = box.split_top(_NAME - 4, 4)
        outlook = Words(traits(other.id).outlook, theme.SMALL, theme.MUTED)
        sheet.pair(head.inset(0, -3), Words(Written(other.name), theme.HEADING), outlook)
        for line in lines:
            row, rest = rest.split_top(_TEXT.leading)
            sheet.text(row._replace(width=row.width + 8), line, _TEXT, theme.MUTED)

    def _choose(self, other: Entry) -> None:
        self.close()
        self._show(other)
