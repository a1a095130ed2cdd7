"""The keyboard's place on the table."""

from game.model.position import Role
from game.session.selection import Place, Selection
from game.ui.box import Point, nearest_towards
from game.ui.table.marks import Glow, Highlight
from game.ui.table.table import Table


class Cursor:
    """Arrows go from pile to pile; Up and Down first go through the cards of a pile that can be lifted."""

    def __init__(self, table: Table, selection: Selection) -> None:
        self.pile: int | None = None
        self.visible = False
        self._table, self._selection = table, selection
        self._count = 1

    @property
    def place(self) -> Place | None:
        return self._place(self.pile) if self.visible and self.pile is not None else None

    def go_to(self, place: Place) -> None:
        """To that card if it can be lifted, or else to the top of its pile."""
        self.pile, self._count = place.pile, self._selection.reach(place)
        self._show()

    def hide(self) -> None:
        self.visible = False
        self._table.highlight("cursor", [])

    def reset(self) -> None:
        self.pile = None
        self.refresh()

    def refresh(self) -> None:
        """Stay on the pile, whose cards may have changed."""
        self._count = 1
        if self.visible:
            self._show()

    def steer(self, direction: Point) -> None:
        if self.visible and self.pile is not None and (round_trip := self._round_trip()):
            step = int(sum(direction))
            index = round_trip.index(self.pile) + step if self.pile in round_trip else 0
            self._go(round_trip[index % len(round_trip)])
        elif self.visible and self.pile is not None:
            counts = self._counts(self.pile)
            index = counts.index(self._count) - int(direction[1])
            if direction[1] and 0 <= index < len(counts):
                self._count = counts[index]
            else:
                self._go(self._neighbour(self.pile, direction))
        self._show()

    def enter(self, choosing: bool) -> None:
        if self.visible and self.pile is not None:
            self._table.animator.catch_up()
            self._selection.click(self._place(self.pile), choosing)
        self._show()

    def _round_trip(self) -> list[int]:
        """While cards are picked up: their own pile and those that they can go to, from left to right."""
        chosen, homes = self._selection.chosen, self._table.geometry.homes
        targets = (
            self._selection.destinations(chosen[0]) if chosen and not self._table.engine.set_size else {}
        )
        return sorted([chosen[0].pile, *targets], key=homes.__getitem__) if targets else []

    def _go(self, pile: int) -> None:
        if pile != self.pile:
            self.pile, self._count = pile, self._counts(pile)[-1]

    def _counts(self, pile: int) -> list[int]:
        placing = self._selection.chosen and self._selection.chosen[0].pile != pile
        return [1] if placing else sorted({1, *self._table.engine.lifts(self._table.position, pile)})

    def _place(self, pile: int) -> Place:
        return Place(pile, len(self._table.position.piles[pile]) - self._count)

    def _stops(self) -> list[int]:
        """The piles worth stopping at: not the covered places of a pyramid, nor those that have gone."""
        table = self._table
        slots = table.geometry.slots
        stops = [
            pile
            for pile, slot in enumerate(slots)
            if slot.outlined or table.engine.lifts(table.position, pile)
        ]
        return stops or [0]

    def _neighbour(self, pile: int, direction: Point) -> int:
        homes, stops = self._table.geometry.homes, self._stops()
        index = nearest_towards(homes[pile], direction, [homes[stop] for stop in stops])
        return pile if index is None else stops[index]

    def _show(self) -> None:
        table = self._table
        if self.pile is None:
            columns = [stop for stop in self._stops() if table.engine.spots[stop].role is Role.TABLEAU]
            self._go((columns or self._stops())[0])
        assert self.pile is not None
        self.visible = True
        if self._count not in self._counts(self.pile):
            self._count = 1
        table.highlight("cursor", [Highlight(Glow.FOCUS, self.pile, self._count)])
        table.cards.magnify(self._place(self.pile))
