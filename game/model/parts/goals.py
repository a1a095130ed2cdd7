"""What wins a game."""

from abc import abstractmethod
from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from game.model.board import Board, Piles
from game.model.cards import FACE_DOWN
from game.model.english import number
from game.model.part import Part
from game.model.parts.foundations import FinishedRun
from game.model.parts.put import Discards
from game.model.position import Role

Reached: TypeAlias = Callable[[Piles], bool]


class Goal(Part):
    @abstractmethod
    def bind(self, board: Board) -> Reached: ...

    @abstractmethod
    def describe(self, board: Board) -> str: ...

    def done(self, board: Board, piles: Piles) -> int:
        """A count that rises on the way to the goal."""
        return sum(len(piles[index]) for index in board.piles(Role.FOUNDATIONS))


def _all_empty(indexes: list[int]) -> Reached:
    first, chosen = indexes[0], itemgetter(indexes[0], *indexes)

    def reached(piles: Piles) -> bool:
        return not piles[first] and not any(chosen(piles))

    return reached


class AllHome(Goal):
    """Every card is on the foundations."""

    def bind(self, board: Board) -> Reached:
        return _all_empty([i for i, spot in enumerate(board.spots) if spot.role is not Role.FOUNDATIONS])

    def describe(self, board: Board) -> str:
        home = board.zones[board.pile(Role.FOUNDATIONS)]
        if isinstance(home.put, FinishedRun):
            suit = ", each in a single suit" if len(board.game.pack.suits) > 1 else ""
            return f"Clear the table by making {number(home.count)} runs from King down to Ace{suit}."
        if isinstance(home.put, Discards):
            return f"Discard all {len(board.cards)} cards."
        return f"Get all {len(board.cards)} cards onto {board.the(Role.FOUNDATIONS)}."


class Cleared(Goal):
    """The piles of one role are empty, whatever is left elsewhere."""

    role: Role

    def bind(self, board: Board) -> Reached:
        return _all_empty(list(board.piles(self.role)))

    def describe(self, board: Board) -> str:
        return f"Clear every card from {board.the(self.role)}. Cards left in the stock do not matter."

    def done(self, board: Board, piles: Piles) -> int:
        return len(board.cards) - sum(len(piles[index]) for index in board.piles(self.role))


class OneEach(Goal):
    """Each column holds one card, and all the others are discarded."""

    def bind(self, board: Board) -> Reached:
        columns = board.piles(Role.TABLEAU)

        def reached(piles: Piles) -> bool:
            left = len(board.cards) - self.done(board, piles)
            return left == len(columns) and all(piles[column] for column in columns)

        return reached

    def describe(self, board: Board) -> str:
        columns = len(board.piles(Role.TABLEAU))
        others = len(board.cards) - columns
        return f"Discard {others} cards, and leave one of the last {number(columns)} in each column."


class AllFaceUp(Goal):
    """No card is face down."""

    def bind(self, board: Board) -> Reached:
        def reached(piles: Piles) -> bool:
            return max(b"".join(piles)) < FACE_DOWN

        return reached

    def describe(self, board: Board) -> str:
        return "Turn every card face up before play comes to a stop."
