"""What every action must say. An action is a kind of move other than a transfer."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from game.model.lesson import Lesson, Wording
from game.model.parts.board import Board, Guard, Rule
from game.model.parts.transfers import Offer
from game.model.position import Move, Position, Refusal, Role, StepKind
from game.model.program import CannotLower, Doing, Program
from game.text.message import Message

PILE_NAME = "[a-z]+[0-9]*"  # for the pattern of a move's spelling
REDEALS = "redeals"  # the one counter that records and `rules.position` can set

# The action's legal moves, given all that the piles' own rules allow to be lifted.
Lists: TypeAlias = Callable[[Position, list[Offer]], Iterable[Move]]


class Draft:
    """The position that an action is making."""

    __slots__ = ("changed", "counters", "piles", "seed")

    def __init__(self, position: Position) -> None:
        self.piles, self.counters, self.seed = list(position.piles), position.counters, position.seed
        self.changed: Sequence[int] | None = None  # the piles at which reactions need look, if not all

    def count(self, board: Board, counter: str) -> None:
        self.counters = board.raised(self.counters, counter)


class Action(Rule):
    kind = ""  # of its moves. A game has at most one action of each kind.
    example = ""  # of their spelling
    shuffles = False  # it needs the position's seed
    keeps_order = False  # where it puts a card hangs on no face, so the player can follow those it turns down
    uses_up_stock = False  # a search may measure its progress by what is left in the stock
    picks = 0  # how many cards the player clicks, one by one, to make its smallest move

    # Behaviour

    @abstractmethod
    def bind(self, board: Board) -> Lists: ...

    @abstractmethod
    def refusal(self, board: Board, position: Position, move: Move) -> Refusal | None: ...

    @abstractmethod
    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind: ...

    @abstractmethod
    def read(self, board: Board, spelling: str) -> Move | None:
        """Its move with this spelling, in lower case. None if the spelling is not of its form."""

    def guards(self) -> tuple[Guard, ...]:
        """The guards that it obeys."""
        return ()

    # Gestures

    def frees(self, board: Board, position: Position, index: int) -> Iterable[int]:
        """The depths, from 1 at the top, at which it lets a single card be picked up."""
        return ()

    def dropped(self, board: Board, position: Position, source: int, reach: int, target: int) -> Move | None:
        """Its move, legal or not, that is meant by dropping the card at depth `reach` on a pile."""
        return None

    def picked(self, board: Board, piles: Iterable[int]) -> Move:
        """Its move, legal or not, for the top cards of these piles. Only an action with `picks` is asked."""
        raise NotImplementedError

    def wants_more(self, ranks: Sequence[int]) -> bool:
        """Whether to wait for another pick after these."""
        return len(ranks) < self.picks

    def tally(self, ranks: Sequence[int]) -> Message | None:
        """How far the ranks picked so far go towards a move, where that takes working out."""
        return None

    # Words

    @abstractmethod
    def describe(self, board: Board) -> Message: ...

    @abstractmethod
    def heading(self) -> Role | Message:
        """The piles under which the rules page lists it, or a heading of its own."""

    @abstractmethod
    def wording(self, board: Board, position: Position, move: Move) -> Wording: ...

    @abstractmethod
    def reason(self, board: Board, position: Position, move: Move) -> Message:
        """What its move achieves, for a hint."""

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson(self.kind, self.describe(board), True)

    # Facts

    def is_over(self, board: Board, position: Position) -> bool:
        """Whether it can never be made again."""
        return False

    def redeals(self) -> int | None:
        """How many redeals it allows. None is no limit, and then they are not counted."""
        return 0

    def rows_left(self, board: Board, position: Position) -> int | None:
        return None

    def packet(self) -> int:
        """How many cards it turns onto the waste, if that and turning the waste back are all that it does."""
        return 0

    def most_turned(self) -> int:
        """How many cards of the waste the table should show."""
        return self.packet()

    def rank_sets(self) -> list[tuple[int, ...]]:
        """The ranks, lowest first, that may go together, if it only discards top cards in such sets."""
        return []

    def lower(self, board: Board) -> Iterable[Doing]:
        """Each of its moves, for the kernel. One with `rank_sets` may give none, and its sets are tried."""
        raise CannotLower

    def lower_is_over(self, board: Board) -> Program:
        return 0
