"""Shelves of games as rows of pictures, with one of them chosen. Only the rows in view are painted."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.catalog import Entry
from game.finding.shelves import Shelf
from game.text.message import Written
from game.ui.box import Box
from game.ui.screens.thumbnails import SHAPE, Thumbnails
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Form
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.sheet import Align, Words
from game.ui.widgets.transcript import Kind

_HEADING, _NAME, _MARGIN = 30, 24, 6
_NAME_TYPE = theme.Type(13, "Semibold")
_SCREENFULS_KEPT = 2


class Grid(NamedTuple):
    """How tiles fill a view."""

    view: Box

    @property
    def across(self) -> int:
        return min(max(int(self.view.width / 172), 3), 6)

    @property
    def tile_width(self) -> int:
        return int(self.view.width / self.across)

    @property
    def picture_height(self) -> int:
        return round((self.tile_width - 2 * _MARGIN) * SHAPE)

    @property
    def row_height(self) -> int:
        return _MARGIN + self.picture_height + _NAME + 2

    @property
    def down(self) -> int:
        """The whole rows in view, under two headings."""
        return max(int((self.view.height - 2 * _HEADING) / self.row_height), 1)


class _Row(NamedTuple):
    top: float
    shelf: Shelf
    headed: bool  # the shelf's heading stands above it
    tiles: range


class Gallery:
    """A game may stand on several shelves, so what is chosen is a tile: a place in `games`."""

    def __init__(self, scroll: Scroll, thumbnails: Thumbnails) -> None:
        self.games: list[Entry] = []
        self.tile = 0
        self.grid = Grid(Box(0, 0, 0, 0))
        self._scroll, self._thumbnails = scroll, thumbnails
        self._rows: list[_Row] = []
        self._reveal = False

    @property
    def chosen(self) -> Entry | None:
        return self.games[self.tile] if self.games else None

    def fill(self, grid: Grid, shelves: Sequence[Shelf], keep: Entry | None) -> None:
        """The game to `keep` stays chosen, on the same shelf if it can. Otherwise the first is."""
        heading = self._rows[self._row_number()].shelf.heading if self.games else None
        self.grid, self.games, self._rows, top = grid, [], [], 0.0
        kept = {}
        for shelf in shelves:
            tiles = range(len(self.games), len(self.games) + len(shelf.games))
            if keep in shelf.games:
                kept[shelf.heading] = tiles[shelf.games.index(keep)]
            self.games += shelf.games
            top += _HEADING
            for first in range(0, len(tiles), grid.across):
                self._rows.append(_Row(top, shelf, first == 0, tiles[first : first + grid.across]))
                top += grid.row_height
        self.choose(kept[heading] if heading in kept else min(kept.values(), default=0))

    def choose(self, tile: int) -> None:
        self.tile, self._reveal = max(min(tile, len(self.games) - 1), 0), True

    def step_rows(self, count: int) -> None:
        if self.games:
            number = self._row_number()
            column = self._rows[number].tiles.index(self.tile)
            tiles = self._rows[min(max(number + count, 0), len(self._rows) - 1)].tiles
            self.choose(tiles[min(column, len(tiles) - 1)])

    def paint(self, form: Form, signs: Callable[[Entry], list[str]], click: Callable[[int], None]) -> None:
        grid, scroll, view = self.grid, self._scroll, self.grid.view
        scroll.frame(form.sheet, view, self._rows[-1].top + grid.row_height if self._rows else 0)
        if self._reveal and self.games:
            scroll.reveal(self._rows[self._row_number()].top - _HEADING, grid.row_height + _HEADING)
        self._reveal = False
        pictures: dict[int, Box] = {}
        with form.canvas.clipped(view):
            for row in self._rows:
                y = view.y + row.top - scroll.offset
                if not view.y - grid.row_height < y < view.bottom + _HEADING:
                    continue
                if row.headed:
                    self._paint_heading(
                        form, Box(view.x, y - 22, view.width, 22).inset(_MARGIN, 0), row.shelf
                    )
                for column, tile in enumerate(row.tiles if y < view.bottom else ()):
                    x, width = view.x + column * grid.tile_width + _MARGIN, grid.tile_width - 2 * _MARGIN
                    pictures[tile] = Box(x, y + _MARGIN, width, grid.picture_height)
            kept = _SCREENFULS_KEPT * grid.across * (math.ceil(view.height / grid.row_height) + 1)
            places = {box: self.games[tile].id for tile, box in pictures.items()}
            self._thumbnails.paint(form.canvas, view, places, kept)
            for tile, box in pictures.items():
                self._paint_tile(form, tile, box, signs(self.games[tile]), partial(click, tile))

    def _paint_heading(self, form: Form, line: Box, shelf: Shelf) -> None:
        form.read_as_one(line)
        count = Words(labels.games(len(shelf.games)), theme.SMALL, theme.MUTED)
        form.sheet.pair(line, Words(shelf.heading, theme.CAPITALS, theme.ACCENT), count)

    def _paint_tile(
        self, form: Form, tile: int, picture: Box, signs: list[str], click: Callable[[], None]
    ) -> None:
        sheet, chosen = form.sheet, tile == self.tile
        whole = picture._replace(height=picture.height + _NAME).inset(-3, 0)
        about = labels.captioned(Written(self.games[tile].name), Written(self.games[tile].summary))
        form.describe(f"tile:{tile}", whole, Kind.ROW, about, chosen)
        if form.area(f"tile:{tile}", whole, click, focusable=False) or chosen:
            sheet.outline(picture.inset(-3), theme.ACCENT if chosen else theme.MUTED, 9, 3 if chosen else 2)
        name = Written(self.games[tile].name)
        line = whole.split_top(picture.height + 2)[1].inset(0, -2)  # room for two small lines
        if sheet.width_of(name, _NAME_TYPE) > line.width:
            line = line._replace(y=line.y + 2, height=line.height + 1)
        sheet.text(line, name, _NAME_TYPE, theme.ACCENT if chosen else theme.TEXT, Align.CENTRE)
        for place, sign in enumerate(signs):
            badge = Box(picture.x + 5 + 23 * place, picture.bottom - 25, 20, 20)
            sheet.fill(badge, theme.faded(theme.BAR, 215), 10)
            sheet.icon(sign, badge.centre, 12, theme.ACCENT)

    def _row_number(self) -> int:
        return next(number for number, row in enumerate(self._rows) if self.tile in row.tiles)
