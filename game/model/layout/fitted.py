"""A table for a game whose piles no built-in plan was made for."""

from collections.abc import Iterator
from itertools import combinations
from math import ceil

from game.model.errors import RookeryError
from game.model.layout.plans import waste_look
from game.model.layout.shapes import SQUARED, Grid, Look, Plan, Shape, down
from game.model.layout.slots import Fan, Layout
from game.model.parts.board import Board
from game.model.position import Role

_APART, _BELOW = 0.5, 0.12
_LONGEST_ROW, _LONGEST_FILE = 16, 4
_TOUCHING = 0.97  # piles that are nearer than this, both across and down, lie on one another


class Fitted(Plan):
    """Any piles at all: the columns below, and all the others in rows above them."""

    room: float = 2.4

    def shapes(self, board: Board) -> Iterator[Shape]:
        counts = {role: len(board.piles(role)) for role in Role}
        columns = _across(counts[Role.TABLEAU], _LONGEST_ROW)
        above = (Role.STOCK, Role.WASTE, Role.CELLS, Role.RESERVE, Role.FOUNDATIONS)
        widest = max(columns, min(sum(counts[role] for role in above) + 2, _LONGEST_ROW))
        x = y = bottom = width = 0.0
        for role in (role for role in above if counts[role]):
            look, across = self._look(board, role), _across(counts[role], widest)
            wide = across * look.extent()[0]
            if x + wide > widest + 1:
                x, y = 0, bottom
            if role is Role.FOUNDATIONS:
                x = max(x, columns - wide)
            yield Grid(role, x, y, look, across)
            width, bottom = max(width, x + wide), max(bottom, y + ceil(counts[role] / across) + _BELOW)
            x += wide + _APART * (role is not Role.STOCK or not counts[Role.WASTE])
        yield Grid(
            Role.TABLEAU, max(width - columns, 0) / 2, bottom, self._look(board, Role.TABLEAU), columns
        )

    def _look(self, board: Board, role: Role) -> Look:
        if role is Role.WASTE:
            return waste_look(board)
        zones = [board.zones[pile] for pile in board.piles(role)]
        singles = all(zone.holds == 1 or (zone.put and zone.put.holds_one) for zone in zones)
        return down(self.room) if role is Role.TABLEAU and not singles else SQUARED


class Beside(Plan):
    """Another `plan`, with the piles of some `roles` that it has no place for at its left."""

    plan: Plan
    roles: tuple[Role, ...]

    def shapes(self, board: Board) -> Iterator[Shape]:
        yield from self.plan.shapes(board)
        names = tuple(board.spots[pile].name for role in self.roles for pile in board.piles(role))
        files = ceil(len(names) / _LONGEST_FILE) or 1
        yield Grid(names, -files - _APART, 0, across=files)


def _across(count: int, most: int) -> int:
    """How many of so many piles go in each of the fewest rows."""
    return ceil(count / ceil(count / most)) if count else 1


def suited(plans: tuple[Plan, ...], made_for: Board, board: Board) -> tuple[Plan, ...]:
    """Those of another game's plans that are no more crowded on this board, or else one that always fits."""
    if (made_for.spots, made_for.packet) == (board.spots, board.packet):
        return plans
    added = tuple(role for role in Role if board.piles(role) and not made_for.piles(role))
    kept = tuple(plan for plan in plans if _suits(plan, board, plan, made_for))
    if not kept and Role.TABLEAU not in added and board.packet == made_for.packet:
        kept = tuple(wider for plan in plans if _suits(wider := Beside(plan, added), board, plan, made_for))
    return kept or (Fitted(),)


def _suits(plan: Plan, board: Board, first_plan: Plan, made_for: Board) -> bool:
    try:
        return _collisions(plan.layout(board), board) <= _collisions(first_plan.layout(made_for), made_for)
    except (RookeryError, ArithmeticError, LookupError, ValueError):
        return False


def _collisions(layout: Layout, board: Board) -> set[tuple[Role, Role]]:
    """The kinds of pile that lie on one another, or in the way of a fan."""
    boxes = []
    for slot, spot in zip(layout.slots, board.spots, strict=True):
        left, right = slot.x - slot.room * slot.fan.leftward, slot.x + slot.room * slot.fan.rightward
        bottom = slot.y + slot.room * (slot.fan is Fan.DOWN)
        boxes.append((left, right + _TOUCHING, slot.y, bottom + _TOUCHING, spot.role))
    return {
        (a[4], b[4])
        for a, b in combinations(boxes, 2)
        if a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]
    }
