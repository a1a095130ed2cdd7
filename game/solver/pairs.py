"""In a game of pairs or sets, sees early that some card is left that can never be discarded."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.model.cards import rank_of
from game.model.engine import Engine
from game.model.faces import RANKS, of_rank
from game.model.parts.board import Board
from game.model.position import Position, Role
from game.solver.frontier import Memo
from game.solver.shortcuts import keeps_to_stock

_RANK = bytes(map(rank_of, range(256)))


class _Place(NamedTuple):
    pile: int
    height: int
    rank: int


def matchmaker(engine: Engine, start: Position) -> "_Pairs | _Sets | None":
    game, board = engine.game, engine.board
    sets = next((action for action in game.actions if action.rank_sets()), None)
    if not sets or not game.goal.is_all_home or len(board.homes) > 1:
        return None
    home, rank_sets = board.homes[0], tuple(sets.rank_sets())
    put, others = board.zones[home].put, (rule for rule in (*game.actions, *game.reactions) if rule != sets)
    in_sets = sum(map(of_rank, {rank for ranks in rank_sets for rank in ranks}))
    if (
        (put and put.ever_takes() & in_sets)
        or board.zones[home].take
        or any(home in rule.fills(board) for rule in others)
    ):
        return None  # cards can come and go in other ways than in sets
    if max(map(len, rank_sets)) > 2:
        return _sets_of(home, rank_sets)
    one_partner = len({rank for pair in rank_sets for rank in pair}) == sum(
        len(set(pair)) for pair in rank_sets
    )
    return _Pairs(board, rank_sets, start) if one_partner and _cards_stay_put(engine) else None


class _Sets:
    """The cards that are left must divide into sets, wherever they lie."""

    def __init__(self, home: int, rank_sets: Collection[tuple[int, ...]]) -> None:
        self._home = home
        matches = list(map(bytes, rank_sets))
        company = {
            rank: {_without(match, bytes((rank,))) for match in matches if rank in match} for rank in RANKS
        }
        # Ranks that keep the same company count as one, and a rank that is in no set goes alone.
        self._kind = bytes(next(r for r in RANKS if company[r] == company[rank]) for rank in _RANK)
        self._loners = bytes(card for card, rank in enumerate(_RANK) if not company[rank])
        self._matches = {bytes(sorted(self._kind[rank - 1] for rank in match)) for match in matches}
        self._divisible = Memo(self._divides)

    def hopeless(self, position: Position) -> bool:
        piles = position.piles
        cards = b"".join(piles[: self._home] + piles[self._home + 1 :]).translate(self._kind, self._loners)
        return not self._divisible[bytes(sorted(cards))]

    spoilt = hopeless

    def _divides(self, ranks: bytes) -> bool:
        rests = (_without(ranks, match) for match in self._matches if ranks[0] in match)
        return not ranks or any(rest is not None and self._divisible[rest] for rest in rests)


_sets_of = lru_cache(maxsize=1)(_Sets)  # what it learns holds for every deal of the game


def _without(ranks: bytes, some: bytes) -> bytes | None:
    """None unless all are there."""
    for rank in some:
        if rank not in ranks:
            return None
        ranks = ranks.replace(bytes((rank,)), b"", 1)
    return ranks


def _cards_stay_put(engine: Engine) -> bool:
    game = engine.game
    return (
        keeps_to_stock(engine)
        and all(reaction.only_turns_up for reaction in game.reactions)
        and not any(zone.put for zone in game.zones if zone.role is not Role.FOUNDATIONS)
    )


class _Pairs:
    """Two cards never meet if one must go before the other is free. A card in the stock might meet any."""

    def __init__(self, board: Board, pairs: Collection[tuple[int, ...]], start: Position) -> None:
        self._home = board.pile(Role.FOUNDATIONS)
        self._partner = {pair[end]: pair[1 - end] for pair in pairs for end in (0, 1)}
        table = start.piles[: self._home]
        places = [
            _Place(i, height, rank_of(card))
            for i, pile in enumerate(table)
            for height, card in enumerate(pile)
        ]
        self._places = {
            rank: [p for p in places if p.rank in (rank, other)] for rank, other in self._partner.items()
        }
        self._above = [_above(board, start, index) for index in range(self._home)]
        self._pairable = Memo(self._can_pair)

    def hopeless(self, position: Position) -> bool:
        return any(self._unmatched(position, rank) for rank in self._partner)

    def spoilt(self, position: Position) -> bool:
        """As `hopeless`, but looks only at the ranks of the last discard."""
        gone = position.piles[self._home]
        return bool(gone) and _RANK[gone[-1]] in self._partner and self._unmatched(position, _RANK[gone[-1]])

    def _unmatched(self, position: Position, rank: int) -> bool:
        piles = position.piles
        places = tuple(place for place in self._places[rank] if len(piles[place.pile]) > place.height)
        spare = b"".join(piles[self._home + 1 :]).translate(_RANK)
        ranks = b"".join(bytes((each,)) * spare.count(each) for each in sorted({rank, self._partner[rank]}))
        return not self._pairable[places, ranks]

    def _can_pair(self, cards: tuple[tuple[_Place, ...], bytes]) -> bool:
        places, spare = cards
        if not places:
            return True
        first, others = places[0], places[1:]
        partner = self._partner[first.rank]
        if (rest := _without(spare, bytes((partner,)))) is not None and self._pairable[others, rest]:
            return True
        return any(
            self._pairable[tuple(place for place in others if place != other), spare]
            for other in others
            if other.rank == partner
            and other.pile not in self._above[first.pile]
            and first.pile not in self._above[other.pile]
        )


def _above(board: Board, position: Position, index: int) -> set[int]:
    """This pile, and those that cover it, however remotely."""
    take = board.zones[index].take
    covers = take.covers(board, index) if take else ()
    return {index}.union(*(_above(board, position, cover) for cover in covers if position.piles[cover]))
