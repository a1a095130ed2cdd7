"""The mouse on the table: it tells clicks from drags, and carries the cards that are dragged."""

import math
from dataclasses import dataclass

from game.session.selection import Place, Selection
from game.ui.box import Point
from game.ui.table.marks import Glow, Highlight
from game.ui.table.table import Table


@dataclass(slots=True)
class _Grip:
    place: Place
    point: Point
    corner: Point
    repeated: bool
    dragging: bool = False


class Mouse:
    def __init__(self, table: Table, selection: Selection) -> None:
        self._table, self._selection = table, selection
        self._grip: _Grip | None = None

    @property
    def busy(self) -> bool:
        return self._grip is not None

    def cancel(self) -> bool:
        """Put back whatever is held or chosen, and say whether there was any."""
        had = bool(self._grip or self._selection.chosen)
        self._grip = None
        self._table.cards.let_go()
        self._table.highlight("drag", [])
        self._selection.clear()
        return had

    def press(self, point: Point, double_click: bool) -> None:
        """The second half of a double-click may begin a drag, but is no click where it could be a slip."""
        if self._grip:
            self.cancel()
        table = self._table
        place = self._place_at(point)
        if place is None:
            table.effects.clear_ghosts()
            self.cancel()
            return
        repeated = double_click and not (self._selection.deals(place) or self._selection.is_only_move(place))
        if not repeated:
            table.effects.clear_ghosts()
            table.animator.catch_up()
        points = table.geometry.points(table.position, place.pile, table.cards.lens_depth(place.pile))
        self._grip = _Grip(place, point, points[place.depth] if points else point, repeated)

    def move(self, point: Point) -> None:
        table, grip = self._table, self._grip
        if grip is None:
            table.cards.magnify(table.geometry.place_at(table.cards.position, point))
            return
        if not grip.dragging and (math.dist(point, grip.point) < self._slack or not self._lift(grip)):
            return
        corner = grip.corner[0] + point[0] - grip.point[0], grip.corner[1] + point[1] - grip.point[1]
        reached = table.cards.stacks[grip.place.pile][grip.place.depth :]
        table.cards.hold(reached[: self._selection.lifted(grip.place)], corner)

    def release(self, point: Point) -> None:
        if self._grip:
            self.move(point)
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if grip.dragging:
            self._drop(grip, point)
        elif not grip.repeated:
            self._selection.click(grip.place)

    def is_on_felt(self, point: Point) -> bool:
        """Whether the mouse, holding nothing, points at the table and at no pile."""
        return not self.busy and self._table.area.contains(point) and self._place_at(point) is None

    def peek(self, point: Point | None) -> None:
        table = self._table
        if point is None:
            table.peek(None)
        elif self._grip is None:
            table.animator.catch_up()
            table.peek(self._place_at(point))

    @property
    def _slack(self) -> float:
        """How far the mouse may stray in a click."""
        return max(self._table.geometry.width * 0.06, 4)

    def _place_at(self, point: Point) -> Place | None:
        return self._table.geometry.place_at(self._table.position, point, self._table.cards.lens)

    def _lift(self, grip: _Grip) -> bool:
        table, place = self._table, grip.place
        if place.depth < 0 or self._selection.deals(place):
            return False  # still a click, however the mouse wanders
        table.animator.catch_up()
        if not self._selection.lift(place):
            self._grip = None
            return False
        grip.dragging = True
        table.sound("pick")
        self._selection.clear()
        targets = self._selection.destinations(place)
        table.highlight("drag", [Highlight(Glow.TARGET, pile, 1) for pile in targets])
        return True

    def _drop(self, grip: _Grip, point: Point) -> None:
        table, place = self._table, grip.place
        held = table.geometry.card_box(table.cards.stacks[place.pile][place.depth].corner)
        self.cancel()
        if math.dist(point, grip.point) < 2.5 * self._slack and not grip.repeated:
            self._selection.click(place)  # a hasty click, not a drag
        elif touched := table.geometry.piles_under(table.position, held):
            self._selection.drop(place, touched)
