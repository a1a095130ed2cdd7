"""What a click on the stock does."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence

from game.model import program
from game.model.cards import FACE, HIDE, SHOW
from game.model.lesson import Lesson, Wording
from game.model.parts.actions import REDEALS, Action, Draft, Lists
from game.model.parts.board import DEAL, Board, Counters, Guard, Piles, Which
from game.model.parts.guards import first_refusal
from game.model.parts.transfers import Offer
from game.model.position import Move, Position, Refusal, Role, StepKind
from game.model.program import Doing, Program
from game.text.message import Clause, Message, Paragraph, Plural

_BOTH_EMPTY = Message("The stock and the waste are both empty.")
_EMPTY = Message("The stock is empty.")


class StockClick(Action):
    kind = example = DEAL

    @abstractmethod
    def spent(self, board: Board, position: Position) -> Message | None:
        """Why there is nothing to deal, if so."""

    def bind(self, board: Board) -> Lists:
        move, guards, spent = board.deal_move, self.guards(), self.spent

        def moves(position: Position, offers: list[Offer]) -> Iterable[Move]:
            if spent(board, position) is not None:
                return ()
            for guard in guards:
                if not guard.allows(board, position, move):
                    return ()
            return (move,)

        return moves

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal | None:
        if reason := self.spent(board, position):
            return Refusal(reason, (board.stock,))
        return first_refusal(self.guards(), board, position, move)

    def read(self, board: Board, spelling: str) -> Move | None:
        return board.deal_move if spelling == DEAL else None

    def counters(self) -> tuple[str, ...]:
        return (REDEALS,) if self.redeals() else ()

    def may_redeal(self, board: Board, position: Position) -> bool:
        limit = self.redeals()
        return limit is None or (limit > 0 and position.counters[board.counters[REDEALS]] < limit)

    def count_redeal(self, board: Board, draft: Draft) -> StepKind:
        if self.redeals():
            draft.count(board, REDEALS)
        return StepKind.REDEAL

    def needs(self) -> tuple[Role, ...]:
        return (Role.STOCK,)

    def heading(self) -> Role:
        return Role.STOCK

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        return Wording(Message("Your turn: click the stock."), Clause("dealing from the stock"))

    def lower_may_redeal(self, board: Board) -> Program:
        limit = self.redeals()
        return board.counter(REDEALS) < limit if limit else int(limit is None)

    def lower_count_redeal(self, board: Board) -> Program:
        return program.raise_counter(board.counters[REDEALS]) if self.redeals() else 0


class Draw(StockClick):
    """Turn `count` cards onto the waste. An empty stock takes the waste back, for `passes` passes in all."""

    count: int = 1
    passes: int | None = 1
    only: tuple[Guard, ...] = ()

    keeps_order = uses_up_stock = ignores_suits = True

    def turns(self, board: Board, counters: Counters) -> int:
        return self.count

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        piles, stock, waste = draft.piles, board.stock, board.waste
        if cards := piles[stock]:
            count = self.turns(board, draft.counters)
            piles[waste] += cards[: -count - 1 : -1].translate(SHOW)
            piles[stock], draft.changed = cards[:-count], (waste, stock)
            return StepKind.DEAL
        draft.changed = (stock,)  # the waste stays empty until the next click
        piles[stock], piles[waste] = piles[waste][::-1].translate(HIDE), b""
        return self.count_redeal(board, draft)

    def spent(self, board: Board, position: Position) -> Message | None:
        if position.piles[board.stock]:
            return None
        if not position.piles[board.waste]:
            return _BOTH_EMPTY
        if self.may_redeal(board, position):
            return None
        return Message("The stock is used up: you may go through it only {count:times}.", count=self.passes)

    def dropped(self, board: Board, position: Position, source: int, reach: int, target: int) -> Move | None:
        return board.deal_move if (source, target) == (board.stock, board.waste) else None

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def redeals(self) -> int | None:
        return None if self.passes is None else self.passes - 1

    def packet(self) -> int:
        return self.count

    def reads(self, board: Board) -> Collection[int]:
        return (board.stock,) if self.passes == 1 else (board.stock, board.waste)

    def fills(self, board: Board) -> Collection[int]:
        return board.stock, board.waste

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        # One card fewer shifts every later packet in the next pass.
        return self.count > 1 and source == board.waste and self.may_redeal(board, position)

    def needs(self) -> tuple[Role, ...]:
        return Role.STOCK, Role.WASTE

    def faults(self, board: Board) -> Iterator[Message]:
        if self.count < 1 or (self.passes is not None and self.passes < 1):
            yield Message("A stock must turn at least one card, and allow at least one pass.")

    def describe(self, board: Board) -> Message:
        turn = Plural(
            "Click the stock to turn one card onto the waste.",
            "Click the stock to turn {count} cards onto the waste.",
            count=self.count,
        )
        if self.passes is None:
            again = Message(
                "When it runs out, click again to turn the waste back over, as often as you like."
            )
        else:
            again = Plural(
                "You go through the stock only once.",
                "When it runs out, click again to turn the waste back over: "
                "you may go through the cards {count:times} in all.",
                count=self.passes,
            )
        return Paragraph(turn, again)

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if left := len(position.piles[board.stock]):
            text: Message = Plural(
                "For something new to play, turn one card from the stock onto the waste.",
                "For something new to play, turn {count} cards from the stock onto the waste.",
                count=min(self.turns(board, position.counters), left),
            )
            yield Lesson("draw", text, True)
        elif self.passes is None:
            text = Message("The stock has run out. A click turns the waste back over, as often as you like.")
            yield Lesson("redeal", text)
        else:
            text = Message(
                "The stock has run out. A click turns the waste back over: "
                "you may do this only {count:times}.",
                count=self.passes - 1,
            )
            yield Lesson("redeal", text)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        if position.piles[board.stock]:
            return Message("Turns up more from the stock.")
        return Message("Starts another pass.")

    def lower_turns(self, board: Board) -> Program:
        return self.count

    def lower(self, board: Board) -> Iterable[Doing]:
        stock, waste = board.stock, board.waste
        back = program.deal(waste, stock, program.ALL) + program.turn(stock, program.ALL, down=True)
        again = back + program.settle(waste) + self.lower_count_redeal(board)
        allowed = program.size(stock) | (program.size(waste) & self.lower_may_redeal(board))
        yield Doing(DEAL, allowed, program.deal(stock, waste, self.lower_turns(board)) | again)

    def lower_minds(self, board: Board, source: int) -> Program:
        return self.lower_may_redeal(board) if self.count > 1 and source == board.waste else 0


class ShrinkingDraw(Draw):
    """One card fewer is turned in each pass."""

    count: int = 3
    passes: int | None = 3

    def turns(self, board: Board, counters: Counters) -> int:
        return self.count - counters[board.counters[REDEALS]]

    def packet(self) -> int:
        return 0

    def most_turned(self) -> int:
        return self.count

    def faults(self, board: Board) -> Iterator[Message]:
        if self.passes is None or not 1 < self.passes <= self.count:
            yield Message(
                "A stock that turns fewer cards in each pass needs a second pass, and a card for its last."
            )

    def describe(self, board: Board) -> Message:
        return Paragraph(super().describe(board), Message("Each new pass turns one card fewer at a time."))

    def lower_turns(self, board: Board) -> Program:
        return self.count - board.counter(REDEALS)

    lower = Draw.lower


class RowDeal(StockClick):
    """One card onto each of some piles, while the stock lasts. A pile that is named again gets another."""

    to: Which = Role.TABLEAU
    only: tuple[Guard, ...] = ()

    uses_up_stock = ignores_suits = True

    def targets(self, board: Board, piles: Piles) -> Sequence[int]:
        return board.piles(self.to)

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        piles = draft.piles
        targets, cards = self.targets(board, piles), piles[board.stock]
        piles[board.stock] = cards[: -len(targets)]
        for target, card in zip(targets, reversed(cards), strict=False):
            piles[target] += bytes((card & FACE,))
        return StepKind.DEAL

    def spent(self, board: Board, position: Position) -> Message | None:
        return None if position.piles[board.stock] else _EMPTY

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def rows_left(self, board: Board, position: Position) -> int | None:
        return -(-len(position.piles[board.stock]) // len(board.piles(self.to)))

    def reads(self, board: Board) -> Collection[int]:
        return board.stock, *self.fills(board)

    def fills(self, board: Board) -> Collection[int]:
        return board.piles(self.to)

    def is_over(self, board: Board, position: Position) -> bool:
        return not position.piles[board.stock]

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return board.carries and not self.is_over(board, position)

    def needs(self) -> tuple[Role, ...]:
        return (Role.STOCK, self.to) if isinstance(self.to, Role) else (Role.STOCK,)

    def describe(self, board: Board) -> Message:
        targets = board.piles(self.to)
        if len(targets) == 1:
            text = Message(
                "Click the stock to deal one card face up onto the first {pile}.", pile=board.noun(*targets)
            )
            alone = Message("Click the stock to turn one card onto the {pile}.", pile=board.noun(*targets))
            return text if board.has_fellows(targets[0]) else alone
        return Plural(
            "Click the stock to deal one card face up onto each {pile}, for as long as the cards last.",
            "Click the stock to deal {count} cards face up onto each {pile}, for as long as the cards last.",
            pile=board.noun(*targets),
            count=targets.count(targets[0]),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        left, pile = len(position.piles[board.stock]), board.noun(*board.piles(self.to))
        targets = tuple(self.targets(board, position.piles))
        if not left or len(set(targets)) == 1 or targets != tuple(dict.fromkeys(board.piles(self.to))):
            yield Lesson("deal", Message("When you are stuck, deal some more cards."), True)
        elif left < len(targets):
            text: Message = Plural(
                "The stock is nearly out, so this deal reaches only the first {pile}.",
                "The stock is nearly out, so this deal reaches only the first {count} {pile:plural}.",
                count=left,
                pile=pile,
            )
            yield Lesson("last deal", text, True)
        else:
            yield Lesson("deal", Message("A deal puts a new card on every {pile}.", pile=pile), True)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Deals a new row.") if len(board.piles(self.to)) > 1 else Message("Deals a card.")

    def lower_row(self, board: Board) -> Program:
        return program.total(program.deal(board.stock, target) for target in board.piles(self.to))

    def lower(self, board: Board) -> Iterable[Doing]:
        yield Doing(DEAL, program.size(board.stock), self.lower_row(board))

    def lower_is_over(self, board: Board) -> Program:
        return ~program.size(board.stock)

    def lower_minds(self, board: Board, source: int) -> Program:
        return program.when(self.lower_is_over(board), 0, int(board.carries))
