"""In a game of pairs, sees early that some card is left with no partner that it can ever meet."""

from typing import NamedTuple

from game.model.board import Board
from game.model.cards import rank_of
from game.model.faces import RANKS
from game.model.parts.goals import AllHome
from game.model.parts.reactions import TurnUp
from game.model.parts.stock import Draw
from game.model.parts.take import Uncovered
from game.model.position import Position, Role
from game.solver.frontier import Memo

_RANK = bytes(map(rank_of, range(256)))


class _Place(NamedTuple):
    pile: int
    height: int
    rank: int


def pairs_stay_put(board: Board) -> bool:
    """Whether every card must go in a pair, and those on the table never move until then."""
    game = board.game
    return (
        game.sets is not None
        and game.sets.size == 2
        and isinstance(game.goal, AllHome)
        and isinstance(game.stock, Draw | None)
        and all(isinstance(reaction, TurnUp) for reaction in game.reactions)
        and not any(zone.put for zone in game.zones if zone.role is not Role.FOUNDATIONS)
    )


class Matchmaker:
    """Two cards never meet if one must go before the other is free. A card in the stock might meet any."""

    def __init__(self, board: Board, start: Position) -> None:
        sets = board.game.sets
        assert sets
        self._home = board.pile(Role.FOUNDATIONS)
        self._partner = {
            rank: other for rank in RANKS for other in RANKS if sets.matches(sorted((rank, other)))
        }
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
        if partner in spare and self._pairable[others, spare.replace(bytes((partner,)), b"", 1)]:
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
    covers = take.covers(board, index) if isinstance(take, Uncovered) else ()
    return {index}.union(*(_above(board, position, cover) for cover in covers if position.piles[cover]))
