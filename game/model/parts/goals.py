"""What wins a game."""

from abc import abstractmethod
from collections.abc import Callable, Collection
from operator import itemgetter
from typing import TypeAlias

from game.model import program
from game.model.cards import FACE_DOWN
from game.model.parts.board import Board, Piles, Rule
from game.model.position import Role
from game.model.program import CannotLower, Program
from game.text.message import Message, Plural

Reached: TypeAlias = Callable[[Piles], bool]
Distance: TypeAlias = Callable[[Piles], int]


class Goal(Rule):
    is_all_home = False  # it is reached just when every card is on the foundations

    @abstractmethod
    def bind(self, board: Board) -> Reached: ...

    @abstractmethod
    def describe(self, board: Board) -> Message: ...

    def done(self, board: Board, piles: Piles) -> int:
        """A count that rises on the way to the goal."""
        return sum(len(piles[index]) for index in board.homes)

    def standing(self, board: Board, piles: Piles) -> Message | None:
        """How the game stands, for a tutorial."""
        return None

    def distance(self, board: Board) -> Distance | None:
        """How far a table looks from the goal, where its piles one by one do not tell. A card is about 10."""
        return None

    def lower(self, board: Board) -> Program:
        raise CannotLower

    def lower_done(self, board: Board) -> Program:
        return program.cards_in(board.homes)

    def lower_distance(self, board: Board, index: int) -> Program:
        """One pile's share of `distance`, beyond what `done` tells. It may read the pile before it too."""
        return 0


def _all_empty(indexes: list[int]) -> Reached:
    first, chosen = indexes[0], itemgetter(indexes[0], *indexes)

    def reached(piles: Piles) -> bool:
        return not piles[first] and not any(chosen(piles))

    return reached


class AllHome(Goal):
    """Every card is on the foundations."""

    is_all_home = interchangeable = ignores_suits = homing_is_safe = True

    def bind(self, board: Board) -> Reached:
        return _all_empty([index for index in board.every_pile if index not in board.homes])

    def reads(self, board: Board) -> Collection[int]:
        return ()

    def needs(self) -> tuple[Role, ...]:
        return (Role.FOUNDATIONS,)

    def describe(self, board: Board) -> Message:
        put, homes = board.zones[board.homes[0]].put, board.name(*board.homes)
        aim = put.aim(board) if put else None
        return aim or Message("Get all {total} cards onto the {piles}.", total=len(board.cards), piles=homes)

    def standing(self, board: Board, piles: Piles) -> Message:
        return Plural(
            "So far one of the {total} cards has gone.",
            "So far {number} of the {total} cards have gone.",
            number=self.done(board, piles),
            total=len(board.cards),
        )

    def lower(self, board: Board) -> Program:
        return program.cards_in(board.homes).equals(len(board.cards))


class Cleared(Goal):
    """The piles of one role are empty, whatever is left elsewhere."""

    role: Role

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        return _all_empty(list(board.piles(self.role)))

    def reads(self, board: Board) -> Collection[int]:
        return board.piles(self.role)

    def needs(self) -> tuple[Role, ...]:
        return (self.role,)

    def describe(self, board: Board) -> Message:
        return Message(
            "Clear every card from the {piles}. Cards left in the stock do not matter.",
            piles=board.name_of(self.role),
        )

    def done(self, board: Board, piles: Piles) -> int:
        return len(board.cards) - sum(len(piles[index]) for index in board.piles(self.role))

    def standing(self, board: Board, piles: Piles) -> Message:
        left = len(board.cards) - self.done(board, piles)
        return Plural(
            "There is one card left to clear.", "There are {number} cards left to clear.", number=left
        )

    def lower(self, board: Board) -> Program:
        return ~program.cards_in(board.piles(self.role))

    def lower_done(self, board: Board) -> Program:
        return len(board.cards) - program.cards_in(board.piles(self.role))


class OneEach(Goal):
    """Each column holds one card, and all the others are discarded."""

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        def reached(piles: Piles) -> bool:
            left = len(board.cards) - self.done(board, piles)
            return left == len(board.tableau) and all(piles[column] for column in board.tableau)

        return reached

    def reads(self, board: Board) -> Collection[int]:
        return board.tableau

    def needs(self) -> tuple[Role, ...]:
        return Role.TABLEAU, Role.FOUNDATIONS

    def describe(self, board: Board) -> Message:
        return Message(
            "Discard {others} cards, and leave one of the last {count} in each column.",
            others=len(board.cards) - len(board.tableau),
            count=len(board.tableau),
        )

    def lower(self, board: Board) -> Program:
        return program.cards_in(board.homes).equals(len(board.cards) - len(board.tableau)) & ~program.empties(
            board.tableau
        )


class AllFaceUp(Goal):
    """No card is face down."""

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        return lambda piles: max(b"".join(piles)) < FACE_DOWN

    def describe(self, board: Board) -> Message:
        return Message("Turn every card face up before play comes to a stop.")


class AllFaceDown(Goal):
    """No card is face up."""

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        return lambda piles: self.done(board, piles) == len(board.cards)

    def done(self, board: Board, piles: Piles) -> int:
        return sum(card >= FACE_DOWN for card in b"".join(piles))

    def describe(self, board: Board) -> Message:
        return Message("Gather the cards into fours, each of one rank.")

    def lower(self, board: Board) -> Program:
        return program.all_of(
            ~program.size(index) | program.is_face_down(program.card_at(index)) for index in board.every_pile
        )

    def lower_done(self, board: Board) -> Program:
        return program.total(program.is_face_down(program.card_at(index)) * 4 for index in board.tableau)


class AllBut(Goal):
    """Every card is on the foundations, but for `left`."""

    left: int

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        homes, total = slice(board.homes[0], board.homes[-1] + 1), len(board.cards) - self.left
        return lambda piles: sum(map(len, piles[homes])) >= total

    def reads(self, board: Board) -> Collection[int]:
        return board.homes

    def needs(self) -> tuple[Role, ...]:
        return (Role.FOUNDATIONS,)

    def describe(self, board: Board) -> Message:
        return Message(
            "Get {total} cards onto the {piles}. The last {count} stay on the table.",
            total=len(board.cards) - self.left,
            piles=board.name(*board.homes),
            count=self.left,
        )

    def lower(self, board: Board) -> Program:
        return program.cards_in(board.homes) > len(board.cards) - self.left - 1


class StockPlayed(Goal):
    """The stock, and any waste, is empty."""

    interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reached:
        return _all_empty(list(self.reads(board)))

    def reads(self, board: Board) -> Collection[int]:
        return board.stock, *board.piles(Role.WASTE)

    def needs(self) -> tuple[Role, ...]:
        return (Role.STOCK,)

    def done(self, board: Board, piles: Piles) -> int:
        return len(board.cards) - sum(len(piles[index]) for index in self.reads(board))

    def describe(self, board: Board) -> Message:
        return Message(
            "Find a place on the {piles} for every card of the stock.", piles=board.name_of(Role.TABLEAU)
        )

    def lower(self, board: Board) -> Program:
        return program.all_of(~program.size(index) for index in self.reads(board))

    def lower_done(self, board: Board) -> Program:
        return program.cards_in(board.tableau)
