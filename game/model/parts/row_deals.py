"""Row deals that pass over some piles, end differently, or go through the cards again."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence

from game.model import program
from game.model.cards import HIDE, KING, SHOW, is_hidden, rank_of
from game.model.lesson import Lesson
from game.model.parts.actions import Draft
from game.model.parts.board import DEAL, Board, Piles
from game.model.parts.redeals import Order
from game.model.parts.stock import RowDeal, StockClick
from game.model.position import Move, Position, Role, StepKind
from game.model.program import CannotLower, Doing, Program
from game.text.message import Message, Paragraph, Plural


class UnevenDeal(RowDeal):
    """The table decides which piles get a card."""

    @abstractmethod
    def targets(self, board: Board, piles: Piles) -> Sequence[int]: ...

    def rows_left(self, board: Board, position: Position) -> None:
        return None

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return not self.is_over(board, position)

    def lower_minds(self, board: Board, source: int) -> Program:
        return program.size(board.stock)


class PastSpaces(UnevenDeal):
    """A row is dealt, but a space gets no card."""

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        every = board.piles(self.to)
        return [index for index in every if piles[index]] or every[:1]

    def describe(self, board: Board) -> Message:
        return Paragraph(super().describe(board), Message("A space gets no card, and stays open."))

    def lower_row(self, board: Board) -> Program:
        every = board.piles(self.to)
        row = program.total(program.size(index) & program.deal(board.stock, index) for index in every)
        return program.any_of((row, program.deal(board.stock, every[0])))

    lower = RowDeal.lower


class SpacesFirst(UnevenDeal):
    """A row is dealt, but if there are spaces it fills only those."""

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        every = board.piles(self.to)
        return [index for index in every if not piles[index]] or every

    def describe(self, board: Board) -> Message:
        return Paragraph(super().describe(board), Message("If there are spaces, a deal fills only those."))

    def lower_row(self, board: Board) -> Program:
        spaces = (~program.size(index) & program.deal(board.stock, index) for index in board.piles(self.to))
        return program.any_of((program.total(spaces), super().lower_row(board)))

    lower = RowDeal.lower


class KingsLead(UnevenDeal):
    """One card onto the column last started, but a King starts the next."""

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        every = board.piles(self.to)
        started = sum(bool(piles[index]) for index in every)
        leads = bool(piles[board.stock]) and rank_of(piles[board.stock][-1]) == KING
        return (every[max(0, min(started + leads, len(every)) - 1)],)

    def describe(self, board: Board) -> Message:
        return Message(
            "Click the stock to deal one card onto the newest column. A King starts the next column."
        )

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Deals a card.")

    def lower_row(self, board: Board) -> Program:
        every = board.piles(self.to)
        if every != board.tableau:
            raise CannotLower
        column = (
            (len(every) - program.empties(every))
            + program.rank(program.card_at(board.stock)).equals(KING)
            - 1
        )
        return program.deal(board.stock, program.when(column < len(every), column, every[-1]))

    lower = RowDeal.lower


class LastDeal(RowDeal):
    """The last cards go to the piles `last`. If the stock is one of those, its card stays there, face up."""

    last: tuple[str, ...] = ()

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        return board.piles(self.last if len(piles[board.stock]) <= len(self.last) else self.to)

    def spent(self, board: Board, position: Position) -> Message | None:
        return Message("There is nothing more to deal.") if self.is_over(board, position) else None

    def is_over(self, board: Board, position: Position) -> bool:
        return not any(map(is_hidden, position.piles[board.stock][:1]))

    def rows_left(self, board: Board, position: Position) -> int:
        early = max(0, len(position.piles[board.stock]) - len(self.last))
        return 0 if self.is_over(board, position) else 1 + -(-early // len(board.piles(self.to)))

    def fills(self, board: Board) -> Collection[int]:
        return *board.piles(self.to), *board.piles(self.last)

    def describe(self, board: Board) -> Message:
        last, usual = board.piles(self.last), board.piles(self.to)
        others = tuple(
            dict.fromkeys(board.name(*board.fellows(i)) for i in last if i not in (*usual, board.stock))
        )
        if not others:
            end = Message(
                "The last deal has only {count} cards, and leaves out the two ends.", count=len(last)
            )
        elif set(usual).isdisjoint(last):
            end = Message("The last {count} cards go to {piles:the} instead.", count=len(last), piles=others)
        else:
            end = Message("The last deal also reaches {piles:the}.", piles=others)
        return Paragraph(super().describe(board), end)

    def lower_row(self, board: Board) -> Program:
        last = program.total(program.deal(board.stock, target) for target in board.piles(self.last))
        return program.when(program.size(board.stock) > len(self.last), super().lower_row(board), last)

    def lower(self, board: Board) -> Iterable[Doing]:
        yield Doing(DEAL, program.when(self.lower_is_over(board), 0, 1), self.lower_row(board))

    def lower_is_over(self, board: Board) -> Program:
        return ~program.is_face_down(program.card_at(board.stock, program.size(board.stock)))


class RowsAgain(RowDeal):
    """When the stock is out, the piles are gathered in `order` and dealt again, for `passes` in all."""

    passes: int | None = 3
    order: Order = Order.FROM_RIGHT

    keeps_order = True

    def gathered(self, board: Board) -> tuple[int, ...]:
        return tuple(dict.fromkeys(board.piles(self.to)))

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        if draft.piles[board.stock]:
            return super().apply(board, draft, move)
        draft.piles[board.stock] = self.order.gather(board, draft, self.gathered(board))[::-1].translate(HIDE)
        super().apply(board, draft, move)
        return self.count_redeal(board, draft)

    def spent(self, board: Board, position: Position) -> Message | None:
        if position.piles[board.stock]:
            return None
        if not self.may_redeal(board, position):
            return Message(
                "The stock is used up: you may go through it only {count:times}.", count=self.passes
            )
        if any(position.piles[index] for index in self.gathered(board)):
            return None
        return Message("There are no cards to deal again.")

    def redeals(self) -> int | None:
        return None if self.passes is None else self.passes - 1

    def rows_left(self, board: Board, position: Position) -> None:
        return None

    def is_over(self, board: Board, position: Position) -> bool:
        return not position.piles[board.stock] and not self.may_redeal(board, position)

    def fills(self, board: Board) -> Collection[int]:
        return *self.gathered(board), board.stock

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return self.may_redeal(board, position) or super().minds_homing(board, position, source)

    def faults(self, board: Board) -> Iterator[Message]:
        if self.passes is not None and self.passes < 2:
            yield Message("Dealing the cards again needs at least a second pass.")
        if self.order is Order.SHUFFLED and not self.shuffles:
            yield Message("Only a redeal that is made for it can shuffle.")

    def describe(self, board: Board) -> Message:
        again = Message(
            "When it runs out, click again to pick up the {piles} {how} and deal afresh.",
            piles=board.name(*self.gathered(board)),
            how=self.order.words(len(self.gathered(board))),
        )
        limit = Message("You may go through the cards {count:times} in all.", count=self.passes)
        endless = Message("You may do this as often as you like.")
        return Paragraph(super().describe(board), again, limit if self.passes else endless)

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if position.piles[board.stock]:
            yield from super().lessons(board, position, move)
        else:
            yield Lesson(
                "redeal", Message("The stock has run out. A click picks the cards up and deals again.")
            )

    def lower(self, board: Board) -> Iterable[Doing]:
        stock, gathered = board.stock, self.gathered(board)
        again = program.all_of((self.lower_may_redeal(board), program.any_of(map(program.size, gathered))))
        restock = self.order.lower(board, gathered, stock) + program.turn(stock, program.ALL, down=True)
        effect = (program.size(stock) | restock + self.lower_count_redeal(board)) + self.lower_row(board)
        yield Doing(DEAL, program.size(stock) | again, effect)

    def lower_is_over(self, board: Board) -> Program:
        return ~(program.size(board.stock) | self.lower_may_redeal(board))

    def lower_minds(self, board: Board, source: int) -> Program:
        return program.any_of((self.lower_may_redeal(board), super().lower_minds(board, source)))


class ShuffledRowsAgain(RowsAgain):
    """As `RowsAgain`, but the cards are shuffled."""

    order: Order = Order.SHUFFLED

    shuffles, keeps_order, ignores_suits = True, False, False

    lower = RowsAgain.lower


class PastFinished(RowsAgain):
    """A column whose foundation is complete gets no card."""

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        full = len(board.cards) // len(board.homes)
        pairs = zip(board.piles(self.to), board.homes, strict=False)
        return [index for index, home in pairs if len(piles[home]) < full] or board.piles(self.to)

    def reads(self, board: Board) -> Collection[int]:
        return board.every_pile

    def needs(self) -> tuple[Role, ...]:
        return *super().needs(), Role.FOUNDATIONS

    def describe(self, board: Board) -> Message:
        return Paragraph(
            super().describe(board), Message("A column whose foundation is complete gets no card.")
        )

    def lower_row(self, board: Board) -> Program:
        full = len(board.cards) // len(board.homes)
        pairs = zip(board.piles(self.to), board.homes, strict=False)
        row = program.total(
            (program.size(home) < full) & program.deal(board.stock, index) for index, home in pairs
        )
        return program.any_of((row, super().lower_row(board)))

    lower = RowsAgain.lower


class Cycle(StockClick):
    """Turn a card onto an empty waste. Otherwise the columns go under the stock, and are dealt anew."""

    keeps_order = ignores_suits = True

    def spent(self, board: Board, position: Position) -> None:
        return None

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        piles, stock, waste = draft.piles, board.stock, board.waste
        turns = bool(piles[stock]) and not piles[waste]
        cards = piles[waste] + piles[stock][::-1].translate(SHOW)
        if not turns:
            cards += Order.FROM_LEFT.gather(board, draft, board.tableau)
        for index in (waste,) if turns else (*board.tableau, waste):
            piles[index], cards = cards[:1], cards[1:]
        piles[stock] = cards[::-1].translate(HIDE)
        return StepKind.DEAL

    def redeals(self) -> None:
        return None

    def needs(self) -> tuple[Role, ...]:
        return Role.STOCK, Role.WASTE, Role.TABLEAU

    def describe(self, board: Board) -> Message:
        return Paragraph(
            Message("While the waste is empty, a click on the stock turns one card onto it."),
            Plural(
                "Otherwise the column goes under the stock, in order, and one new card is dealt.",
                "Otherwise the columns go under the stock, in order, and {count} new ones are started.",
                count=len(board.tableau),
            ),
            Message("The waste's card starts the first, and another is turned."),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson("deal", Message("When you are stuck, a deal puts the columns under the stock."), True)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Brings up new cards.")

    def lower(self, board: Board) -> Iterable[Doing]:
        stock, waste, spare = board.stock, board.waste, board.spare
        under = Order.FROM_LEFT.lower(board, board.tableau, spare) + program.shift(stock, spare, program.ALL)
        row = program.total(program.deal(spare, index) for index in (*board.tableau, waste))
        back = program.shift(spare, stock, program.ALL) + program.turn(stock, program.ALL, down=True)
        again = under + program.deal(waste, spare, program.ALL) + row + back
        yield Doing(
            DEAL,
            1,
            program.when(program.size(stock) & ~program.size(waste), program.deal(stock, waste), again),
        )
