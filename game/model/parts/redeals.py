"""Redeals: the tableau is gathered and laid out again. The stock is only a place to click."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import cycle

from game.model import program
from game.model.cards import FACE_DOWN, HIDE, SHOW, Card, Pile
from game.model.lesson import Lesson, Wording
from game.model.parts.actions import REDEALS, Draft
from game.model.parts.board import DEAL, Board, Which
from game.model.parts.facing import FACE_UP, Facing, TopUp
from game.model.parts.stock import StockClick
from game.model.position import Move, Position, Role, StepKind
from game.model.program import CannotLower, Doing, Program, Term
from game.model.shuffle import shuffled, split_mix
from game.text.message import Clause, Message, Paragraph

_NONE_LEFT = Message("There are no redeals left.")


def reshuffled(board: Board, draft: Draft, cards: Iterable[Card]) -> Pile:
    """Sorted first, so that the outcome hangs on which cards are left and not on where they lay."""
    draws = split_mix(draft.seed + draft.counters[board.counters[REDEALS]])
    return bytes(shuffled(sorted(bytes(cards).translate(SHOW)), draws))


class Order(Enum):
    """How piles are picked up. Each gives out its bottom card first, unless its name says otherwise."""

    FROM_LEFT = auto()
    FROM_RIGHT = auto()
    TOPS_FROM_RIGHT = auto()
    SHUFFLED = auto()

    def gather(self, board: Board, draft: Draft, which: Sequence[int]) -> Pile:
        """Empty the piles, and give their cards face up, the first to be dealt first."""
        piles = [draft.piles[index].translate(SHOW) for index in which]
        for index in which:
            draft.piles[index] = b""
        if self is Order.SHUFFLED:
            return reshuffled(board, draft, b"".join(piles))
        cards = b"".join(reversed(piles) if self is Order.FROM_RIGHT else piles)
        return cards[::-1] if self is Order.TOPS_FROM_RIGHT else cards

    def words(self, piles: int) -> Message:
        if self is Order.SHUFFLED:
            # Translators: stands for {how} in "pick up the columns {how}".
            return Clause("for a shuffle")
        if piles == 1:
            return Clause("in order")
        return Clause("from first to last") if self is Order.FROM_LEFT else Clause("from last to first")

    def lower(self, board: Board, which: Sequence[int], onto: int) -> Term:
        """As `gather`, onto an empty pile, with the first to be dealt on top."""
        piles = reversed(which) if self is Order.FROM_LEFT else which
        lift = program.shift if self is Order.TOPS_FROM_RIGHT else program.deal
        gathers = program.total(lift(index, onto, program.ALL) for index in piles)
        return program.when(
            gathers, program.shuffle(onto, board.counter(REDEALS)) if self is Order.SHUFFLED else 1
        )


class Redeal(StockClick):
    """At most `limit` times, or as often as the player likes."""

    limit: int | None

    def spent(self, board: Board, position: Position) -> Message | None:
        return None if self.may_redeal(board, position) else _NONE_LEFT

    def redeals(self) -> int | None:
        return self.limit

    def is_over(self, board: Board, position: Position) -> bool:
        return not self.may_redeal(board, position)

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return self.may_redeal(board, position)

    def reads(self, board: Board) -> Collection[int]:
        return board.tableau

    def fills(self, board: Board) -> Collection[int]:
        return board.tableau

    def needs(self) -> tuple[Role, ...]:
        return Role.STOCK, Role.TABLEAU

    def faults(self, board: Board) -> Iterator[Message]:
        if self.limit is not None and self.limit < 1:
            yield Message("A limit on redeals must allow at least one.")
        if self.limit is None and self.shuffles:
            yield Message("Redeals that shuffle need a limit.")

    def misfit(self, board: Board, position: Position, index: int) -> Message | None:
        if index == board.stock and position.piles[index]:
            return Message("In stock, there can be no cards in this game.")
        return None

    def describe_limit(self) -> Message:
        if self.limit is None:
            return Message("You may do this as often as you like.")
        return Message("You may do this {count:times}.", count=self.limit)

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        return Wording(Message("Your turn: click the round arrow."), Clause("a redeal"))

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Lays the cards out afresh.")

    def lowered(self, board: Board, effect: Program, allowed: Program = 1) -> Iterable[Doing]:
        allowed = program.all_of((allowed, self.lower_may_redeal(board)))
        yield Doing(DEAL, allowed, program.total((effect, self.lower_count_redeal(board))))

    def lower_is_over(self, board: Board) -> Program:
        return program.when(self.lower_may_redeal(board), 0, 1)

    def lower_minds(self, board: Board, source: int) -> Program:
        return self.lower_may_redeal(board)


class Regather(Redeal):
    """Unshuffled, in piles of `size`."""

    size: int

    ignores_suits = True

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        cards = b"".join(draft.piles[index][::-1] for index in board.tableau)
        draft.piles[: len(board.tableau)] = [pile[::-1] for pile in self._cut(board, cards)]
        return self.count_redeal(board, draft)

    def _cut(self, board: Board, cards: Pile) -> list[Pile]:
        last, size = len(board.tableau) - 1, self.size
        return [*(cards[place * size : (place + 1) * size] for place in range(last)), cards[last * size :]]

    def faults(self, board: Board) -> Iterator[Message]:
        yield from super().faults(board)
        if self.size < 1:
            yield Message("A redeal must give each pile at least one card.")

    def describe(self, board: Board) -> Message:
        rule = Message(
            "The stock holds no cards. Click its place to gather up the {piles} in order and "
            "lay them out again in {count:plural}, without shuffling.",
            piles=board.name_of(Role.TABLEAU),
            count=self.size,
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        # Translators: {count:plural} is the size of each new pile: "in threes".
        text = Message(
            "A redeal gathers the cards and lays them out again in {count:plural}, "
            "so that others come to the top.",
            count=self.size,
        )
        yield Lesson("redeal", text, True)

    def _sizes(self, board: Board) -> Iterable[tuple[int, int]]:
        return ((index, program.ALL if index == board.tableau[-1] else self.size) for index in board.tableau)

    def lower(self, board: Board) -> Iterable[Doing]:
        gathers = (program.shift(index, board.spare, program.ALL) for index in reversed(board.tableau))
        lays = (program.shift(board.spare, index, size) for index, size in self._sizes(board))
        return self.lowered(board, program.total((*gathers, *lays)))


class Reshuffle(Regather):
    """Shuffled, in piles of `size`."""

    facing: Facing = FACE_UP

    shuffles = interchangeable = True
    ignores_suits = False

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        cut = self._cut(board, Order.SHUFFLED.gather(board, draft, board.tableau))
        for place, pile in enumerate(cut):
            hidden = (self.facing.hides(place, height, len(pile)) for height in range(len(pile)))
            draft.piles[place] = bytes(
                card + FACE_DOWN * hides for card, hides in zip(pile, hidden, strict=True)
            )
        return self.count_redeal(board, draft)

    def faults(self, board: Board) -> Iterator[Message]:
        yield from super().faults(board)
        if board.fellows(0) != board.tableau:
            yield Message("A shuffled redeal needs piles that all have the same rules.")

    def describe(self, board: Board) -> Message:
        rule = Message(
            "The stock holds no cards. Click its place to gather up the {piles}, shuffle them and "
            "lay them out again in {count:plural}.",
            piles=board.name_of(Role.TABLEAU),
            count=self.size,
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message("A redeal shuffles the cards that are left into new {count:plural}.", count=self.size)
        yield Lesson("redeal", Paragraph(text, self.describe_limit()), True)

    def lower(self, board: Board) -> Iterable[Doing]:
        if self.facing not in (FACE_UP, TopUp()):
            raise CannotLower
        steps = [Order.SHUFFLED.lower(board, board.tableau, board.spare)]
        for index, size in self._sizes(board):
            steps.append(program.deal(board.spare, index, size))
            if self.facing != FACE_UP:
                steps.append(program.turn(index, program.ALL, down=True) + program.turn(index))
        return self.lowered(board, program.total(steps))


class Relay(Redeal):
    """Picked up in `order`, and laid along `rows`, round and round. The first `hidden` rows lie face down."""

    order: Order
    rows: tuple[Which, ...] = (Role.TABLEAU,)
    hidden: int = 0

    keeps_order = ignores_suits = True

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        turns = self._turns(board)
        for card, (index, hidden) in zip(self.order.gather(board, draft, board.tableau), cycle(turns)):
            draft.piles[index] += bytes((card + hidden,))
        return self.count_redeal(board, draft)

    def faults(self, board: Board) -> Iterator[Message]:
        yield from super().faults(board)
        if self.order is Order.SHUFFLED and not self.shuffles:
            yield Message("Only a redeal that is made for it can shuffle.")
        if not self._turns(board):
            yield Message("A redeal needs piles to lay the cards on.")

    def describe(self, board: Board) -> Message:
        rule = Message(
            "The stock holds no cards. Click its place to pick up the "
            "{piles} {how} and deal them again, row by row.",
            piles=board.name_of(Role.TABLEAU),
            how=self.order.words(len(board.tableau)),
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message("A redeal lays the cards out again, so that others come to the top.")
        yield Lesson("redeal", Paragraph(text, self.describe_limit()), True)

    def _turns(self, board: Board) -> list[tuple[int, int]]:
        return [
            (i, FACE_DOWN * (n < self.hidden)) for n, row in enumerate(self.rows) for i in board.piles(row)
        ]

    def lower(self, board: Board) -> Iterable[Doing]:
        turns = self._turns(board) * -(-len(board.cards) // len(self._turns(board)))
        lays = (
            program.deal(board.spare, index) & program.turn(index, down=bool(hidden))
            for index, hidden in turns
        )
        return self.lowered(board, self.order.lower(board, board.tableau, board.spare) + program.all_of(lays))


class ShuffledRelay(Relay):
    """As `Relay`, but the cards are shuffled."""

    order: Order = Order.SHUFFLED

    shuffles, keeps_order, ignores_suits = True, False, False

    lower = Relay.lower


class Rotate(Redeal):
    """Each pile's bottom card goes to its top."""

    interchangeable = ignores_suits = True

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        for index in board.tableau:
            draft.piles[index] = draft.piles[index][1:] + draft.piles[index][:1]
        return self.count_redeal(board, draft)

    def describe(self, board: Board) -> Message:
        rule = Message(
            "The stock holds no cards. Click its place to bring the bottom card of every {pile} to the top.",
            pile=board.noun(*board.tableau),
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message("A redeal brings every bottom card to the top.")
        yield Lesson("redeal", Paragraph(text, self.describe_limit()), True)

    def lower(self, board: Board) -> Iterable[Doing]:
        def rotates(index: int) -> Term:
            rest = program.shift(index, board.spare, program.ALL) - 1
            return program.shift(board.spare, index, rest) + program.shift(board.spare, index)

        return self.lowered(board, program.total(map(rotates, board.tableau)))


class Restock(Redeal):
    """Once the stock is out, the tableau is picked up from the right to be a new one."""

    keeps_order = ignores_suits = True

    def spent(self, board: Board, position: Position) -> Message | None:
        if position.piles[board.stock]:
            return Message("Play the stock's card to a pile: there is no waste.")
        return super().spent(board, position)

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        draft.piles[board.stock] = Order.FROM_RIGHT.gather(board, draft, board.tableau)[::-1].translate(HIDE)
        return self.count_redeal(board, draft)

    def reads(self, board: Board) -> Collection[int]:
        return *board.tableau, board.stock

    def fills(self, board: Board) -> Collection[int]:
        return (board.stock,)

    def misfit(self, board: Board, position: Position, index: int) -> None:
        return None

    def describe(self, board: Board) -> Message:
        rule = Message(
            "When it runs out, click its place to pick up the {piles} from last to first, as a new stock.",
            piles=board.name_of(Role.TABLEAU),
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson(
            "redeal", Message("The stock has run out. The piles are picked up to make a new one."), True
        )

    def lower(self, board: Board) -> Iterable[Doing]:
        effect = Order.FROM_RIGHT.lower(board, board.tableau, board.stock) + program.turn(
            board.stock, program.ALL, down=True
        )
        return self.lowered(board, effect, ~program.size(board.stock))
