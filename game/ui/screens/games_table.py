"""Every game that has been played, in a table that sorts by any column."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game import catalog
from game.store.statistics import Totals
from game.text.message import Message, Written
from game.ui.box import Box
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Form
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.transcript import Kind

_ROW, _ARROW = 32, 8
_CELL = theme.Type(15)


class _Column(NamedTuple):
    heading: Message
    width: float
    value: Callable[[Totals], float | None]
    label: Callable[[float], Message] = lambda value: labels.figure(int(value))
    highest_first: bool = True


def _share(totals: Totals) -> float | None:
    return totals.won / totals.finished if totals.finished else None


_NAME = "game"
_COLUMNS = {
    "played": _Column(Message("Played"), 76, lambda totals: totals.finished),
    "won": _Column(Message("Won"), 68, lambda totals: totals.won),
    "share": _Column(Message("Win rate"), 82, _share, labels.percent),
    "streak": _Column(Message("Longest streak"), 116, lambda totals: totals.best_streak),
    "best": _Column(Message("Best time"), 88, lambda totals: totals.best_seconds, labels.clock, False),
    "spent": _Column(Message("Time played"), 104, lambda totals: totals.spent, labels.duration),
}


class GamesTable:
    def __init__(self, totals: Mapping[str, Totals], show: Callable[[str], None]) -> None:
        self._names = {
            game.id: Written(game.name) for game in catalog.entries_with_own() if game.id in totals
        }
        self._totals, self._show = totals, show
        self._sorted_by, self._descending = "played", True
        self._chosen: int | None = None
        self.game_ids = self._in_order()

    @property
    def chosen(self) -> str | None:
        """The game that the arrows have come to."""
        return None if self._chosen is None else self.game_ids[self._chosen]

    def step(self, rows: int, scroll: Scroll) -> None:
        if self.game_ids:
            wanted = 0 if self._chosen is None else self._chosen + rows
            self._chosen = min(max(wanted, 0), len(self.game_ids) - 1)
            scroll.reveal(self._chosen * _ROW, _ROW)

    def paint(self, form: Form, scroll: Scroll, box: Box) -> None:
        head, rest = box.split_top(30, 4)
        for name, place in _places(form.sheet, head).items():
            self._paint_heading(form, place, name, partial(self._sort, name, scroll))
        form.sheet.fill(Box(head.x, head.bottom + 1, head.width, 1), theme.EDGE)
        scroll.frame(form.sheet, rest, len(self.game_ids) * _ROW)
        if not self.game_ids:
            text = Message("Each game shows here from your first move in it.")
            form.sheet.text(rest, text, theme.BODY, theme.MUTED, Align.CENTRE)
        with form.canvas.clipped(rest):
            for index, row in scroll.rows(len(self.game_ids), _ROW):
                game_id = self.game_ids[index]
                form.row(row, f"row:{game_id}", index == self._chosen, partial(self._show, game_id))
                self._paint_row(form, row, game_id)
                form.describe(f"row:{game_id}", row, Kind.ROW, self._in_words(game_id), index == self._chosen)

    def figures(self) -> dict[Message, Message]:
        """The totals over all games."""
        rows = [self._totals[game_id] for game_id in self.game_ids]
        finished, won = sum(row.finished for row in rows), sum(row.won for row in rows)
        in_play = sum(row.in_play for row in rows)
        return {
            Message("Played"): labels.figure(finished),
            labels.won(won, finished): labels.figure(won),
            **({Message("In play"): labels.figure(in_play)} if in_play else {}),
            Message("Different games"): labels.figure(len(rows)),
            Message("Time played"): labels.duration(sum(row.spent for row in rows)),
        }

    def _paint_heading(self, form: Form, box: Box, name: str, sort: Callable[[], None]) -> None:
        sheet, chosen = form.sheet, name == self._sorted_by
        form.describe(f"sort:{name}", box, Kind.CHOICE, on=chosen)
        if form.area(f"sort:{name}", box, sort):
            sheet.fill(box, theme.RAISED, theme.RADIUS)
        label, align = (
            (Message("Game"), Align.LEFT) if name == _NAME else (_COLUMNS[name].heading, Align.RIGHT)
        )
        text, ink = box.inset(8, 0), theme.ACCENT if chosen else theme.MUTED
        sheet.text(text, label, theme.OVERLINE, ink, align)
        if chosen:
            beside = sheet.fitted_width(label, theme.OVERLINE, text) + 9
            x = text.x + beside if align is Align.LEFT else text.right - beside
            sheet.icon("down" if self._descending else "up", (x, box.centre[1]), 14, ink)

    def _paint_row(self, form: Form, row: Box, game_id: str) -> None:
        places = _places(form.sheet, row)
        form.sheet.text(places[_NAME].inset(8, 0), self._names[game_id], theme.LABEL)
        for name, column in _COLUMNS.items():
            value = column.value(self._totals[game_id])
            label = labels.NONE if value is None else column.label(value)
            form.sheet.text(places[name].inset(8, 0), label, _CELL, align=Align.RIGHT)

    def _in_words(self, game_id: str) -> Message:
        values = ((column, column.value(self._totals[game_id])) for column in _COLUMNS.values())
        cells = (
            labels.captioned(one.heading, one.label(value)) for one, value in values if value is not None
        )
        return labels.side_by_side(self._names[game_id], *cells)

    def _sort(self, name: str, scroll: Scroll) -> None:
        if name == self._sorted_by:
            self._descending = not self._descending
        else:
            self._sorted_by, self._descending = name, name != _NAME and _COLUMNS[name].highest_first
        self.game_ids, self._chosen = self._in_order(), None
        scroll.rewind()

    def _in_order(self) -> list[str]:
        """Ties go by name, and a game that has no such figure comes last either way."""
        by_name = sorted(self._names, key=lambda game_id: str(self._names[game_id]).casefold())
        if self._sorted_by == _NAME:
            return by_name[::-1] if self._descending else by_name
        values = {game_id: _COLUMNS[self._sorted_by].value(self._totals[game_id]) for game_id in by_name}
        sign = -1 if self._descending else 1
        return sorted(by_name, key=lambda game_id: (values[game_id] is None, sign * (values[game_id] or 0)))


def _places(sheet: Sheet, row: Box) -> dict[str, Box]:
    """A heading may take two lines, so a column is widened only for a word that is too long for it."""
    widths = {
        name: max(column.width, sheet.least_width(column.heading, theme.OVERLINE) + 16 + _ARROW)
        for name, column in _COLUMNS.items()
    }
    places = {}
    places[_NAME], rest = row.split_left(row.width - sum(widths.values()))
    for name, width in widths.items():
        places[name], rest = rest.split_left(width)
    return places
