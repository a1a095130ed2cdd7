"""A grid of single cards: which places are near enough to pair, and how its gaps close."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator

from game.model import program
from game.model.cards import HIDE, SHOW, Pile
from game.model.lesson import Lesson
from game.model.parts.actions import Draft
from game.model.parts.board import DEAL, Board, Counters, Guard, Piles
from game.model.parts.reactions import Reaction, Reacts
from game.model.parts.stock import StockClick
from game.model.position import Move, Position, Refusal, Role, StepKind
from game.model.program import CannotLower, Doing, Program, Term
from game.text.message import Message

_NO_GAPS = Message("There are no gaps to close.")


class Near(Guard):
    """A condition on the places of a pair, in a grid `across` places wide."""

    across: int

    ignores_suits = True

    @abstractmethod
    def is_near(self, rows_apart: int, columns_apart: int) -> bool: ...

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        first, last, across = move.sources[0], move.sources[-1], self.across
        return self.is_near(last // across - first // across, abs(last % across - first % across))

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        return Refusal(self.describe(board), move.sources)

    def faults(self, board: Board) -> Iterator[Message]:
        if self.across < 1:
            yield Message("A grid must be at least one place wide.")

    def lower(self, board: Board) -> Program:
        first, last = program.SOURCE % self.across, program.TARGET % self.across
        rows_apart = (program.TARGET - last) - (program.SOURCE - first)  # in places
        return self.lower_near(rows_apart, program.when(first < last, last - first, first - last))

    @abstractmethod
    def lower_near(self, rows_apart: Term, columns_apart: Term) -> Term: ...


class Touching(Near):
    """The two cards touch in a grid, `across` places wide."""

    def is_near(self, rows_apart: int, columns_apart: int) -> bool:
        return rows_apart <= 1 and columns_apart <= 1

    def describe(self, board: Board) -> Message:
        return Message("The two cards must touch, at a side or a corner.")

    def lower_near(self, rows_apart: Term, columns_apart: Term) -> Term:
        return (rows_apart < self.across + 1) & (columns_apart < 2)

    lower = Near.lower


class InLine(Near):
    """The two cards lie in one row or column of a grid, `across` places wide."""

    def is_near(self, rows_apart: int, columns_apart: int) -> bool:
        return not (rows_apart and columns_apart)

    def describe(self, board: Board) -> Message:
        return Message("The two cards must lie in the same row or the same column, however far apart.")

    def lower_near(self, rows_apart: Term, columns_apart: Term) -> Term:
        return ~(rows_apart & columns_apart)

    lower = Near.lower


def _has_gaps(board: Board, piles: Piles) -> bool:
    places = piles[: len(board.tableau)]
    cards = sum(map(len, places))
    return not all(places[:cards]) or (cards < len(places) and bool(piles[board.stock]))


def _lower_closing(board: Board) -> tuple[Term, Term]:
    """`_has_gaps` and `_close_up`, for the kernel."""
    places, cards = board.tableau, program.cards_in(board.tableau)
    among_cards = program.any_of((cards > index) & ~program.size(index) for index in places)
    gaps = (cards < len(places)) & (program.size(board.stock) | among_cards)
    return gaps, program.deal(board.stock, places[-1], len(places) - cards) + program.spread(places)


def _close_up(board: Board, piles: list[Pile]) -> None:
    count = len(board.tableau)
    cards = b"".join(piles[:count]) + piles[board.stock][::-1].translate(SHOW)
    piles[:count] = [cards[place : place + 1] for place in range(count)]
    piles[board.stock] = cards[count:][::-1].translate(HIDE)


class CloseUp(StockClick):
    """Slide the single cards of the tableau together, then fill the places left from the stock."""

    uses_up_stock = ignores_suits = True

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        _close_up(board, draft.piles)
        return StepKind.DEAL

    def spent(self, board: Board, position: Position) -> Message | None:
        return None if _has_gaps(board, position.piles) else _NO_GAPS

    def reads(self, board: Board) -> Collection[int]:
        return board.stock, *board.tableau

    def needs(self) -> tuple[Role, ...]:
        return Role.STOCK, Role.TABLEAU

    def describe(self, board: Board) -> Message:
        return Message(
            "Click the stock to close the gaps. The cards slide left and up, keeping their order, "
            "and new cards from the stock fill the places left at the end."
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message("Closing the gaps slides the cards together, which gives them new neighbours.")
        yield Lesson("deal", text, True)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Closes the gaps.")

    def lower(self, board: Board) -> Iterable[Doing]:
        yield Doing(DEAL, *_lower_closing(board))


class ClosesUp(Reaction):
    """As `CloseUp`, but by itself."""

    ignores_suits = True

    def bind(self, board: Board) -> Reacts:
        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            if not _has_gaps(board, piles):
                return None
            _close_up(board, piles)
            return StepKind.REFILL

        return reacts

    def fills(self, board: Board) -> Collection[int]:
        return board.tableau

    def needs(self) -> tuple[Role, ...]:
        return Role.STOCK, Role.TABLEAU

    def describe(self, board: Board) -> Message:
        return Message(
            "Gaps close by themselves: the cards slide left and up, and any stock fills the last places."
        )

    def lower(self, board: Board, index: int) -> Program:
        if any(board.zones[place].put for place in board.tableau):
            raise CannotLower
        # Cards can then leave only for a foundation, which the kernel comes to after any refill.
        return program.when(*_lower_closing(board)) if index in board.homes else 0
