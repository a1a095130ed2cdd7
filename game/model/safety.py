"""Moves to a foundation that cannot turn a game that can be won into one that cannot.

The argument is that any winning line can be copied after the move. That holds when

1. the card must end on this foundation, or on one just like it, whatever happens;
2. its going early changes no later deal or refill; and
3. nothing needs it to lie on: each card that could be built on it is home, or would itself be
   safe to send home whenever that line builds with it.

Where the parts do not show all three, there is no safe move.
"""

from game.model.board import Board
from game.model.cards import SHOW, Card
from game.model.faces import BIT, Faces, members
from game.model.parts.foundations import Course, Path
from game.model.parts.goals import AllHome
from game.model.parts.put import Build, Cell, Heap
from game.model.position import Move, MoveKind, Position, Role
from game.model.referee import Referee


def _paths(board: Board) -> dict[int, Path]:
    """Each foundation's path, if winning means filling every one to its end. Otherwise nothing."""
    paths = {}
    for index, zone in enumerate(board.zones):
        if zone.role is not Role.FOUNDATIONS:
            if zone.put and not isinstance(zone.put, Build | Cell | Heap):
                return {}
        elif isinstance(zone.put, Course) and not zone.only and not zone.fed_by:
            paths[index] = zone.put.path(board.places[index])
        else:
            return {}
    exact = sum(path.length * path.laps for path in paths.values()) == len(board.cards)
    one_way = all(len(path.link.steps) == 1 for path in paths.values())
    return paths if exact and one_way and isinstance(board.game.goal, AllHome) else {}


class Safety:
    def __init__(self, board: Board, referee: Referee) -> None:
        self._board, self._referee = board, referee
        self._paths = _paths(board)
        zones = board.game.zones
        links = {zone.put.link for zone in zones if isinstance(zone.put, Build)}
        self._children = [
            {child for link in links for child in members(link.followers()[face])} for face in range(52)
        ]
        self._come_back = any(zone.take for zone in zones if zone.role is Role.FOUNDATIONS)
        self._carried = any(zone.take.carries_any_card for zone in zones if zone.take)

    def move(self, position: Position) -> Move | None:
        board, game, piles = self._board, self._board.game, position.piles
        if not self._paths or any(reaction.unsettled(board, piles) for reaction in game.reactions):
            return None
        in_play = b"".join(pile for index, pile in enumerate(piles) if index not in self._paths).translate(
            SHOW
        )
        for move in self._referee.moves(position):
            source = move.sources[0]
            if (
                move.kind is MoveKind.TRANSFER
                and move.target in self._paths
                and not (game.stock and game.stock.unsettled_by(board, position, source))
                and self._uncontested(position, in_play, move.target)
                and self._unneeded(position, in_play, piles[source][-1])
            ):
                return move
        return None

    def _uncontested(self, position: Position, in_play: bytes, home: int) -> bool:
        """Whether every card that this foundation could take has a foundation just like it waiting."""

        def state(index: int) -> tuple[Path, int, Faces]:
            return self._paths[index], len(position.piles[index]), self._referee.wants(position, index)

        own = state(home)
        return sum(bool(BIT[card] & own[-1]) for card in in_play) <= sum(state(i) == own for i in self._paths)

    def _unneeded(self, position: Position, in_play: bytes, card: Card) -> bool:
        if self._carried and any(child in in_play for child in self._children[card]):
            return False  # a buried card could move onto this one, but could not go home instead
        seen, waiting = set(), [card]
        while waiting:
            face = waiting.pop()
            if face in seen or not (face in in_play or self._come_back):
                continue
            seen.add(face)
            waiting += self._children[face]
            homes = [home for home in self._paths if self._referee.wants(position, home) & BIT[face]]
            if face in in_play and not (
                homes and all(self._uncontested(position, in_play, h) for h in homes)
            ):
                return False
            if self._come_back:  # the cards that it keeps from coming down must not be needed either
                for home in self._paths:
                    pile = position.piles[home]
                    waiting += pile if home in homes else pile[: max(0, pile.rfind(face))]
        return True
