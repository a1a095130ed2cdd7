"""Tables that many games share. Each fits itself to the number of piles that a game has."""

from collections.abc import Iterator

from game.model.board import Board
from game.model.layout import SQUARED, Column, Look, Plan, Row, Shape, down, right
from game.model.parts.stock import Draw
from game.model.position import Role

GAP = 0.2  # between one group of piles and the next
_BELOW = 1.1  # from the top of one row to the top of the next
_SUNK = Look(sink=1.0)


def _count(board: Board, role: Role) -> int:
    return len(board.piles(role))


def waste_look(board: Board) -> Look:
    """A waste shows as many cards as are turned at once."""
    stock = board.game.stock
    turned = stock.count if isinstance(stock, Draw) else 1
    return right(0.3 * (turned - 1), turned) if turned > 1 else SQUARED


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
        width = max(columns, x + homes + (GAP if x and homes else 0))
        yield Row(Role.FOUNDATIONS, width - homes if x else (width - homes) / 2, 0)
        spread = columns > 1 and width - columns < 1.5
        step = (width - 1) / (columns - 1) if spread else 1
        yield Row(Role.TABLEAU, 0 if spread else (width - columns) / 2, _BELOW, down(self.room), step)


class SideStrip(Plan):
    """Columns from the very top. At the right, finished runs overlap downwards, above the stock."""

    height: float = 4.2

    def shapes(self, board: Board) -> Iterator[Shape]:
        x, homes = _count(board, Role.TABLEAU) + GAP, _count(board, Role.FOUNDATIONS)
        corner = [role for role in (Role.STOCK, Role.RESERVE) if _count(board, role)]
        below = sum(_count(board, role) for role in corner)
        yield Row(Role.TABLEAU, 0, 0, down(self.height - 1))
        yield Column(Role.FOUNDATIONS, x, 0, step=min(0.28, (self.height - below - 1.1) / (homes - 1)))
        for role in corner:
            yield Column(role, x, self.height - below, _SUNK)
            below -= _count(board, role)


class FootStrip(Plan):
    """Columns from the very top. Under them, finished runs overlap at the left, and the stock is at the right."""

    room: float = 4.0

    def shapes(self, board: Board) -> Iterator[Shape]:
        x, y = _count(board, Role.TABLEAU), self.room + _BELOW
        yield Row(Role.TABLEAU, 0, 0, down(self.room))
        yield Row(Role.FOUNDATIONS, 0, y, _SUNK, step=0.4)
        for role in (Role.STOCK, Role.RESERVE):
            x -= _count(board, role)
            yield Row(role, x, y, _SUNK)
