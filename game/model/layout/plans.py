"""Tables that many games share. Each fits itself to the number of piles that a game has."""

from collections.abc import Iterator
from math import ceil

from game.model.layout.shapes import SQUARED, Column, Grid, Look, Plan, Row, Shape, down, left, right
from game.model.layout.slots import Fan
from game.model.parts.board import Board, span
from game.model.position import Role

GAP = 0.2  # between one group of piles and the next
_APART = 0.7  # between cells and foundations, which would otherwise read as one row
_BELOW = 1.1  # from the top of one row to the top of the next
_SUNK = Look(sink=1.0)


def _count(board: Board, role: Role) -> int:
    return len(board.piles(role))


def waste_look(board: Board) -> Look:
    """A waste shows as many cards as are turned at once."""
    return right(0.3 * (board.packet - 1), board.packet) if board.packet > 1 else SQUARED


class Classic(Plan):
    """Stock, waste, cells and reserves at the top left, foundations at the top right, columns below."""

    room: float = 2.1

    def shapes(self, board: Board) -> Iterator[Shape]:
        x = 0.0
        for role in (Role.STOCK, Role.WASTE, Role.CELLS, Role.RESERVE):
            if count := _count(board, role):
                look = waste_look(board) if role is Role.WASTE else SQUARED
                yield Row(role, x, 0, look)
                x += count + look.room
        homes, columns = _count(board, Role.FOUNDATIONS), _count(board, Role.TABLEAU)
        gap = _APART if _count(board, Role.CELLS) + _count(board, Role.RESERVE) else GAP
        width = max(columns, x + homes + (gap if x and homes else 0))
        yield Row(Role.FOUNDATIONS, width - homes if x else (width - homes) / 2, 0)
        spread = columns > 1 and width - columns < 1.5
        step = (width - 1) / (columns - 1) if spread else 1
        yield Row(Role.TABLEAU, 0 if spread else (width - columns) / 2, _BELOW, down(self.room), step)


def _finished_runs(
    count: int, x: float, y: float, step: tuple[float, float], sink: float = 0
) -> Iterator[Shape]:
    """Overlapping foundations. They fill in order, so only the first needs an outline."""
    for place, name in enumerate(span(Role.FOUNDATIONS, 1, count)):
        yield Row((name,), x + place * step[0], y + place * step[1], Look(sink=sink, outlined=place == 0))


class SideStrip(Plan):
    """Columns from the very top. At the right, finished runs overlap downwards, above the stock."""

    height: float = 4.2

    def shapes(self, board: Board) -> Iterator[Shape]:
        x, homes = _count(board, Role.TABLEAU) + GAP, _count(board, Role.FOUNDATIONS)
        corner = [role for role in (Role.STOCK, Role.RESERVE, Role.CELLS) if _count(board, role)]
        below = sum(_count(board, role) for role in corner)
        yield Row(Role.TABLEAU, 0, 0, down(self.height - 1))
        yield from _finished_runs(homes, x, 0, (0, min(0.21, (self.height - below - _BELOW) / (homes - 1))))
        for role in corner:
            yield Column(role, x, self.height - below, _SUNK)
            below -= _count(board, role)


class FootStrip(Plan):
    """Columns from the very top. Under them lie finished runs at the left and the stock at the right."""

    room: float = 4.0

    def shapes(self, board: Board) -> Iterator[Shape]:
        x, y = _count(board, Role.TABLEAU), self.room + _BELOW
        yield Row(Role.TABLEAU, 0, 0, down(self.room))
        yield from _finished_runs(_count(board, Role.FOUNDATIONS), 0, y, (0.4, 0), sink=1.0)
        for role in (Role.STOCK, Role.RESERVE, Role.CELLS):
            x -= _count(board, role)
            yield Row(role, x, y, _SUNK)


def _files_of_homes(board: Board, x: float, height: float) -> Grid:
    """The foundations in upright files of up to four, centred in `height`."""
    homes = _count(board, Role.FOUNDATIONS)
    across = max(1, ceil(homes / 4))
    return Grid(Role.FOUNDATIONS, x, max(0, height - homes / across) / 2, across=across)


class Flanked(Plan):
    """Rows of `across` piles, with the foundations at their right and all other piles at their left."""

    across: int
    look: Look = SQUARED
    role: Role = Role.TABLEAU

    def shapes(self, board: Board) -> Iterator[Shape]:
        wide, tall = self.look.extent()
        rows = ceil(_count(board, self.role) / self.across)
        others = (
            role for role in (Role.STOCK, Role.WASTE, Role.CELLS, Role.RESERVE) if role is not self.role
        )
        beside = [index for role in others for index in board.piles(role)]
        hanging = self.look.fan is Fan.DOWN  # then everything starts at the top
        height = 0 if hanging else max(rows * tall, min(_count(board, Role.FOUNDATIONS), 4))
        waste = waste_look(board)
        for row, index in enumerate(beside):
            look = waste if index == board.waste else SQUARED
            yield Row((board.spots[index].name,), 0, max(0, height - len(beside)) / 2 + row, look)
        x = 1 + waste.room + 2 * GAP if beside else 0
        yield Grid(self.role, x, max(0, height - rows * tall) / 2, self.look, self.across)
        yield _files_of_homes(board, x + self.across * wide + 2 * GAP, height)


class RowAbove(Plan):
    """Cells or reserves over the columns, any stock at the left, and a file of foundations at the right."""

    role: Role = Role.CELLS
    room: float = 2.0

    def shapes(self, board: Board) -> Iterator[Shape]:
        x = (1 + GAP) * _count(board, Role.STOCK)
        above, columns = _count(board, self.role), _count(board, Role.TABLEAU)
        width = max(above, columns)
        yield Row(Role.STOCK, 0, 0)
        yield Row(self.role, x + (width - above) / 2, 0)
        yield Row(Role.TABLEAU, x + (width - columns) / 2, _BELOW + 0.05, down(self.room))
        if _count(board, Role.FOUNDATIONS) > 4:
            yield _files_of_homes(board, x + width + 2 * GAP, 0)
        else:
            yield Column(Role.FOUNDATIONS, x + width + 2 * GAP, 0, step=1.05)


class SpreadAbove(Plan):
    """Stock and waste, then cells or reserves spread sideways, over the columns. Foundations at the right."""

    room: float = 2.2
    spread: float = 3.0  # the room of each cell or reserve

    def shapes(self, board: Board) -> Iterator[Shape]:
        waste, columns = waste_look(board), _count(board, Role.TABLEAU)
        x = _count(board, Role.STOCK) + _count(board, Role.WASTE) + waste.room
        x += 2 * GAP * bool(x)
        yield Row(Role.STOCK, 0, 0)
        yield Row(Role.WASTE, 1, 0, waste)
        for role in (Role.CELLS, Role.RESERVE):
            yield Row(role, x, 0, right(self.spread) if self.spread else SQUARED, 1 + self.spread)
            x += _count(board, role) * (1 + self.spread)
        yield Row(Role.TABLEAU, max(0, x - columns) / 2, _BELOW + 0.05, down(self.room))
        yield _files_of_homes(board, max(x, columns) + 2 * GAP, 0)


class Stacked(Plan):
    """For a tall window: foundations, then cells or reserves, then columns, all as wide as the columns."""

    role: Role = Role.CELLS
    room: float = 2.5

    def shapes(self, board: Board) -> Iterator[Shape]:
        columns, count = _count(board, Role.TABLEAU), _count(board, self.role)
        rows = ceil(count / columns)
        across = ceil(count / rows)
        yield Row(Role.FOUNDATIONS, columns - _count(board, Role.FOUNDATIONS), 0)
        yield Grid(self.role, (columns - across) / 2, _BELOW + 0.05, across=across)
        yield Row(Role.TABLEAU, 0, _BELOW + rows + GAP, down(self.room))


class ReservesBeside(Plan):
    """Foundations above the columns, and a block of single reserves at the right."""

    room: float = 2.1

    def shapes(self, board: Board) -> Iterator[Shape]:
        columns = _count(board, Role.TABLEAU)
        yield Row(Role.FOUNDATIONS, (columns - _count(board, Role.FOUNDATIONS)) / 2, 0)
        yield Row(Role.TABLEAU, 0, _BELOW, down(self.room))
        yield Grid(Role.RESERVE, columns + 2 * GAP, 0, across=ceil(_count(board, Role.RESERVE) / 4))


class UnderHomes(Plan):
    """Columns under the foundations. At the left, stock and waste, with a reserve or cell under them."""

    room: float = 2.1
    homes: Look = SQUARED

    def shapes(self, board: Board) -> Iterator[Shape]:
        waste, homes = waste_look(board), _count(board, Role.FOUNDATIONS)
        x = 1 + _count(board, Role.WASTE) + waste.room + 2 * GAP
        yield Row(Role.STOCK, 0, 0)
        yield Row(Role.WASTE, 1, 0, waste)
        yield Row(Role.FOUNDATIONS, x, 0, self.homes)
        yield Row(Role.TABLEAU, x + (homes - _count(board, Role.TABLEAU)) / 2, _BELOW + 0.1, down(self.room))
        for role in (Role.RESERVE, Role.CELLS):
            yield Row(role, 0, _BELOW + 0.1, down(self.room))


class CellsBeside(Plan):
    """For runs that leave by themselves: a file of cells, the columns, and a `SideStrip`."""

    height: float = 4.2

    def shapes(self, board: Board) -> Iterator[Shape]:
        x, homes = 1 + 2 * GAP + _count(board, Role.TABLEAU) + GAP, _count(board, Role.FOUNDATIONS)
        yield Column(Role.CELLS, 0, 0, down(self.height - 1) if len(board.cells) == 1 else SQUARED)
        yield Row(Role.TABLEAU, 1 + 2 * GAP, 0, down(self.height - 1))
        yield from _finished_runs(homes, x, 0, (0, min(0.28, (self.height - 1 - _BELOW) / (homes - 1))))
        yield Row(Role.STOCK, x, self.height - 1, _SUNK)


class Wings(Plan):
    """Rows that spread outwards, half on each side of a file of foundations."""

    room: float = 3.0

    def shapes(self, board: Board) -> Iterator[Shape]:
        count, wing = _count(board, Role.TABLEAU), 1 + self.room + GAP
        yield Column(span(Role.TABLEAU, 1, count // 2), 0, 0, left(self.room))
        homes = _files_of_homes(board, wing, count // 2)
        yield homes
        yield Column(Role.CELLS, wing, count // 2 + GAP / 2)
        yield Column(
            span(Role.TABLEAU, count // 2 + 1, count), wing + homes.across + GAP, 0, right(self.room)
        )
