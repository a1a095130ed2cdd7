"""Which games the browser lists, in what order, and under what headings."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.catalog import Entry, own
from game.finding.search import Search
from game.finding.traits import Length, Odds, traits
from game.model.definition import Chance
from game.text import language
from game.text.message import InContext, Message, Plural, Written
from game.text.spelling import alphabetical


class Group(NamedTuple):
    """The games that have one value of a facet."""

    id: str
    label: Message
    rank: int = 0  # groups of equal rank keep the catalogue's order


class Facet(NamedTuple):
    """Something to filter and sort by."""

    label: Message
    unfiltered: Message
    sorted_by: Message
    group_of: Callable[[Entry], Group]


def _member(value: Chance | Length | Odds) -> Group:
    return Group(value.name.lower(), value.value, list(type(value)).index(value))


def _packs(game: Entry) -> Group:
    return Group(str(game.packs), Plural("{number} pack", "{number} packs", number=game.packs), game.packs)


FACETS = {
    "family": Facet(
        Message("Family"),
        Message("All families"),
        Message("By family"),
        lambda game: Group(game.family, Written(game.family)),
    ),
    "packs": Facet(Message("Packs"), Message("Any packs"), Message("Fewest packs first"), _packs),
    "chance": Facet(
        InContext("filter by luck or skill", "Skill"),
        Message("Luck or skill"),
        Message("From luck to skill"),
        lambda game: _member(game.chance),
    ),
    "length": Facet(
        InContext("time", "Length"),
        Message("Any length"),
        Message("Quickest first"),
        lambda game: _member(traits(game.id).length),
    ),
    "odds": Facet(
        Message("Odds"),
        Message("Any odds"),
        Message("Best odds first"),
        lambda game: _member(traits(game.id).odds),
    ),
}
ORDERS = {
    **{name: facet.sorted_by for name, facet in FACETS.items()},
    "fame": Message("Best known first"),
    "name": Message("A to Z"),
}


@dataclass(frozen=True, slots=True)
class Query:
    text: str = ""
    filters: Mapping[str, Group] = field(default_factory=dict)  # by facet
    order: str = "family"


class Shelf(NamedTuple):
    heading: Message
    games: Sequence[Entry]


class Finder:
    def __init__(self, games: Sequence[Entry]) -> None:
        self.games = games
        self._searches: dict[language.Language, Search] = {}

    def prepare_search(self) -> Search:
        """It takes a while in each language, so the browser asks before anything is typed."""
        if language.current() not in self._searches:
            self._searches = {language.current(): Search(self.games)}
        return self._searches[language.current()]

    def groups(self, facet: str) -> list[Group]:
        groups = {group.id: group for group in map(FACETS[facet].group_of, self.games)}
        return sorted(groups.values(), key=lambda group: group.rank)

    def front(
        self, recent: Sequence[str], favourites: Collection[str], across: int, rows: int
    ) -> list[Shelf]:
        """What the browser opens on: the best known, the player's own, recent games, and favourites."""
        famous = [game for game in _by_fame(self.games) if game.fame][: across * rows]
        others = {game.id: game for game in self.games if not game.featured and not own.is_own(game.id)}
        shelves = (
            Shelf(Message("Best known"), famous),
            Shelf(Message("My games"), [game for game in self.games if own.is_own(game.id)]),
            Shelf(Message("Recent"), [others[game_id] for game_id in recent if game_id in others][:across]),
            Shelf(Message("Favourites"), [game for game in self.games if game.id in favourites]),
        )
        return [shelf for shelf in shelves if shelf.games]

    def shelves(self, query: Query) -> list[Shelf]:
        """Each game that answers the query, once. No shelf is empty."""
        searching = any(map(str.isalnum, query.text))
        found = self.prepare_search().find(query.text) if searching else _by_fame(self.games)
        for facet, group in query.filters.items():
            found = [game for game in found if FACETS[facet].group_of(game).id == group.id]
        if query.order == "name":
            found.sort(key=lambda game: alphabetical(Written(game.name)))
        elif query.order == "fame":
            found = _by_fame(found)
        elif query.order != "family" or not searching:  # which would bury the closest match
            return _grouped(found, FACETS[query.order], self.groups(query.order))
        return [Shelf(Message("Found") if searching else ORDERS[query.order], found)] if found else []


def surprise(games: Sequence[Entry], played: Collection[str], showing: Entry | None) -> Entry:
    """One not yet played, and not the one showing, as far as there is a choice."""
    unplayed = [game for game in games if game.id not in played] or games
    return random.choice([game for game in unplayed if game is not showing] or unplayed)


def _grouped(games: Sequence[Entry], facet: Facet, groups: Sequence[Group]) -> list[Shelf]:
    members: dict[str, list[Entry]] = {}
    for game in games:
        members.setdefault(facet.group_of(game).id, []).append(game)
    return [Shelf(group.label, members[group.id]) for group in groups if group.id in members]


def _by_fame(games: Sequence[Entry]) -> list[Entry]:
    return sorted(games, key=lambda game: (not game.featured, not game.fame, game.fame))
