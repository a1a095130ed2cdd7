"""A game's piles, numbered and named: what its parts are bound to."""

from collections.abc import Sequence
from typing import TypeAlias

from game.model.cards import Pile
from game.model.definition import Game, Zone
from game.model.english import plural
from game.model.position import Role, Spot

Piles: TypeAlias = Sequence[Pile]
Which: TypeAlias = Role | tuple[str, ...]  # all the piles of a role, or some piles by name

_NOUNS = {
    Role.TABLEAU: "column",
    Role.CELLS: "cell",
    Role.RESERVE: "reserve",
    Role.FOUNDATIONS: "foundation",
    Role.WASTE: "waste",
    Role.STOCK: "stock",
}


def span(role: Role, first: int, last: int, step: int = 1) -> tuple[str, ...]:
    """The names of some piles: `span(TABLEAU, 1, 4)` is t1 to t4."""
    return tuple(f"{role.value}{number}" for number in range(first, last + 1, step))


class Board:
    """Piles stand in the order of `Role`, and within a role in the order of the game's zones."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = bytes(sorted(game.pack.cards()))
        self.zones: list[Zone] = []  # one entry for each pile, as are `places` and `spots`
        self.places: list[int] = []  # the pile's number among those of its kind, from 0
        self._by_role: dict[Role, tuple[int, ...]] = {}
        spots: list[Spot] = []
        for role in Role:
            first = len(spots)
            for zone in (zone for zone in game.zones if zone.role is role):
                for _ in range(zone.count):
                    suffix = "" if role in (Role.WASTE, Role.STOCK) else str(len(spots) - first + 1)
                    label = zone.called if zone.called.istitle() else ""
                    spots.append(Spot(role.value + suffix, role, label))
                    self.places.append(self.zones.count(zone))
                    self.zones.append(zone)
            self._by_role[role] = tuple(range(first, len(spots)))
        self.spots = tuple(spots)
        self.index = {spot.name: index for index, spot in enumerate(spots)}

    def piles(self, which: Which) -> tuple[int, ...]:
        if isinstance(which, Role):
            return self._by_role[which]
        return tuple(self.index[name] for name in which)

    def pile(self, role: Role) -> int:
        """The first pile of a role, for roles that have only one."""
        return self._by_role[role][0]

    def kinds(self) -> dict[Zone, tuple[int, ...]]:
        """The piles of each distinct zone."""
        return {
            kind: tuple(index for index, zone in enumerate(self.zones) if zone == kind)
            for kind in dict.fromkeys(self.zones)
        }

    def has_fellows(self, pile: int) -> bool:
        return self.zones.count(self.zones[pile]) > 1

    def noun(self, *piles: int) -> str:
        """The word for any one of these piles."""
        nouns = {self.zones[pile].noun for pile in piles}
        shortest = min(nouns, key=len)
        shared = shortest if all(noun.endswith(shortest) for noun in nouns) else ""
        return shared or _NOUNS[self.zones[piles[0]].role]

    def name(self, *piles: int) -> str:
        """The words for all these piles, without "the"."""
        names = {self.zones[pile].called for pile in piles}
        called = names.pop() if len(names) == 1 else ""
        return called or (self.noun(*piles) if len(piles) == 1 else plural(self.noun(*piles)))

    def that(self, pile: int) -> str:
        """One pile, as the subject of a refusal."""
        return f"{'That' if self.has_fellows(pile) else 'The'} {self.noun(pile)}"

    def the(self, role: Role) -> str:
        return f"the {self.name(*self.piles(role))}"
