"""Empty places that fill themselves."""

from collections.abc import Collection, Hashable, Iterable, Iterator

from game.model import program
from game.model.cards import SHOW, Pile
from game.model.lesson import Lesson
from game.model.parts.board import Board, Counters
from game.model.parts.reactions import Reaction, Reacts
from game.model.parts.routes import RowByRow
from game.model.position import Position, Role, Step, StepKind
from game.model.program import CannotLower, Program, Term
from game.text.message import Clause, Message, Paragraph, Plural


class Refill(Reaction):
    """A pile that has just been emptied takes `count` cards from the first of `sources` that has any.

    Of several piles of one role, the fullest gives. A place that finds no card is not filled later.
    """

    sources: tuple[Role, ...] = (Role.STOCK,)
    piles: tuple[str, ...] = ()  # those that it fills, if not all of the role
    count: int = 1

    ignores_suits = True

    def watched(self, board: Board) -> tuple[int, ...]:
        return board.piles(self.piles or self.role)

    def bind(self, board: Board) -> Reacts:
        watched, count = frozenset(self.watched(board)), self.count
        sources = [board.piles(role) for role in self.sources]

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            step = None
            for index in changed:
                if not piles[index] and index in watched:
                    for givers in sources:
                        source = givers[0] if len(givers) == 1 else max(givers, key=lambda i: len(piles[i]))
                        if cards := piles[source]:
                            piles[index], piles[source] = (
                                cards[: -count - 1 : -1].translate(SHOW),
                                cards[:-count],
                            )
                            step = StepKind.REFILL
                            break
            return step

        return reacts

    def _givers(self, board: Board) -> list[int]:
        return [index for role in self.sources for index in board.piles(role)]

    def reads(self, board: Board) -> Collection[int]:
        return *self.watched(board), *self._givers(board)

    def fills(self, board: Board) -> Collection[int]:
        return self.watched(board)

    def likeness(self, board: Board, index: int) -> Hashable:
        return (index,) if index in self._givers(board) else index in self.watched(board)

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return any(position.piles[index] for index in self._supplies(board))

    def _supplies(self, board: Board) -> list[int]:
        givers = self._givers(board)
        if board.waste in (*givers, *self.watched(board)):  # each of the two can fill the other again
            givers += *board.piles(Role.STOCK), board.waste
        return givers

    def needs(self) -> tuple[Role, ...]:
        return self.role, *self.sources

    def faults(self, board: Board) -> Iterator[Message]:
        if self.role in self.sources or not self.sources or self.count < 1:
            yield Message("A gap must be filled from a pile of another kind.")
        if Role.FOUNDATIONS in self.sources:
            yield Message("A gap cannot be filled from a foundation, or its card would never stay there.")

    def heading(self, board: Board) -> int:
        return self.watched(board)[0]

    def describe(self, board: Board) -> Message:
        watched = self.watched(board)
        pile = board.noun(*watched)
        if set(watched) == set(board.namesakes(*watched)):
            return self._filling(board, pile)
        if watched == RowByRow.bottom_row(board):
            return self._filling(board, Clause("{pile} of the bottom row", pile=pile))
        # Translators: "That holds only for column 1 and column 3."
        only = Message("That holds only for {places}.", places=tuple(map(board.numbered, watched)))
        return Paragraph(self._filling(board, pile), only)

    def _filling(self, board: Board, pile: object) -> Message:
        first, *others = (_giver_in_words(board, board.piles(role)) for role in self.sources)
        if others:
            return Plural(
                "While cards last, an empty {pile} is filled at once from "
                "{first} or, failing that, {others:or}.",
                "While cards last, an empty {pile} at once takes {count} cards from "
                "{first} or, failing that, {others:or}.",
                pile=pile,
                first=first,
                others=tuple(others),
                count=self.count,
            )
        return Plural(
            "While cards last, an empty {pile} is filled at once from {first}.",
            "While cards last, an empty {pile} at once takes {count} cards from {first}.",
            pile=pile,
            first=first,
            count=self.count,
        )

    def lessons(self, board: Board, step: Step, changed: tuple[int, ...]) -> Iterator[Lesson]:
        filled = next(index for index in changed if index in self.watched(board))
        giver = next(index for index in reversed(changed) if index not in self.watched(board))
        card = step.position.piles[filled][-1]
        if filled == board.waste:
            yield Lesson("live waste", Message("An empty waste at once takes the next card."), piles=changed)
        else:
            text = Message(
                "A gap is filled at once: {card} came from the {pile}.", card=card, pile=board.name(giver)
            )
            yield Lesson("refill", text, piles=changed)

    def lower_fill(self, board: Board, index: int) -> Term:
        def fullest(givers: tuple[int, ...]) -> Program:
            best: Program = givers[0]
            for giver in givers[1:]:
                best = program.when(program.size(giver) > program.size(best), giver, best)
            return best

        gives = (program.deal(fullest(board.piles(role)), index, self.count) for role in self.sources)
        return ~program.size(index) & program.any_of(gives)

    def lower(self, board: Board, index: int) -> Program:
        # Each further giver doubles the program's work.
        if any(len(board.piles(role)) > 4 for role in self.sources):
            raise CannotLower
        return self.lower_fill(board, index) if index in self.watched(board) else 0

    def lower_minds(self, board: Board, source: int) -> Program:
        return program.any_of(map(program.size, self._supplies(board)))


def _giver_in_words(board: Board, piles: tuple[int, ...]) -> Message:
    if len(piles) == 1:
        return Clause("the {pile}", pile=board.name(*piles))
    if len(piles) == 2:
        return Clause("the fuller {pile}", pile=board.noun(*piles))
    return Clause("the fullest {pile}", pile=board.noun(*piles))


class RefillOnceBased(Refill):
    """As `Refill`, but nothing is filled until a foundation has been started, and then every gap is."""

    def bind(self, board: Board) -> Reacts:
        fill, watched, homes = super().bind(board), self.watched(board), board.homes
        return lambda piles, _, counters: (
            fill(piles, watched, counters) if any(piles[i] for i in homes) else None
        )

    def reads(self, board: Board) -> Collection[int]:
        return *super().reads(board), *board.homes

    def lower(self, board: Board, index: int) -> Program:
        if index not in (*board.homes, *self.watched(board)):
            return 0
        return program.cards_in(board.homes) & program.total(
            self.lower_fill(board, gap) for gap in self.watched(board)
        )


class RefillTurning(Refill):
    """As `Refill`, from the waste. If that is empty, the stock is turned first."""

    sources: tuple[Role, ...] = (Role.WASTE,)

    def bind(self, board: Board) -> Reacts:
        fill, watched = super().bind(board), self.watched(board)
        stock, waste, packet = board.stock, board.waste, max(1, board.packet)

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            if piles[waste] or not piles[stock] or all(piles[index] for index in watched):
                return fill(piles, changed, counters)
            piles[waste], piles[stock] = (
                piles[stock][: -packet - 1 : -1].translate(SHOW),
                piles[stock][:-packet],
            )
            return fill(piles, watched, counters)

        return reacts

    def reads(self, board: Board) -> Collection[int]:
        return *super().reads(board), board.stock

    def fills(self, board: Board) -> Collection[int]:
        return *self.watched(board), board.waste

    def needs(self) -> tuple[Role, ...]:
        return *super().needs(), Role.STOCK

    def describe(self, board: Board) -> Message:
        return Paragraph(
            super().describe(board), Message("If the waste is empty, the stock is turned first.")
        )

    def lower(self, board: Board, index: int) -> Program:
        turns = program.size(board.waste) | program.deal(board.stock, board.waste, max(1, board.packet))
        return (
            ~program.size(index) & turns & self.lower_fill(board, index)
            if index in self.watched(board)
            else 0
        )
