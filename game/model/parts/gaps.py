"""Rows of single cards, sorted into suits by moving cards into the gaps."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.model import program
from game.model.cards import KING, rank_of
from game.model.faces import BIT, EVERY_FACE, Faces, of_rank
from game.model.lesson import Lesson, Wording
from game.model.links import UP, Link, Suits
from game.model.parts.actions import REDEALS, Draft
from game.model.parts.board import Board, Piles, Put, Wants
from game.model.parts.goals import Distance, Goal, Reached
from game.model.parts.redeals import Redeal, reshuffled
from game.model.parts.setup import DealStep, Spread
from game.model.position import Move, Position, Role, StepKind
from game.model.program import Doing, Program, Taking, Term
from game.model.shuffle import shuffled
from game.text.message import Clause, Message, Paragraph

_NEXT_IN_SUIT = Link(UP, Suits.SAME)
_OUT_OF_PLACE, _DEAD_GAP, _BREAK = 10, 40, 20  # what a search counts against a table; found by trial


@cache
def _rows(board: Board) -> list[range]:
    """There is a row for each suit in the pack."""
    across = len(board.tableau) // (board.pack.copies * len(board.pack.suits))
    return [range(first, first + across) for first in range(0, len(board.tableau), across)]


@cache
def _lowest_rank(board: Board) -> int:
    return min(map(rank_of, board.cards))


def _starts_row(board: Board, index: int) -> bool:
    return any(index == row[0] for row in _rows(board))


def _in_order(board: Board, piles: Piles, row: Sequence[int]) -> int:
    """How many cards of the row run up in suit from the lowest rank in its first place."""
    if not piles[row[0]] or rank_of(first := piles[row[0]][0]) != _lowest_rank(board):
        return 0
    count, most = 1, 14 - rank_of(first)
    while count < most and (pile := piles[row[count]]) and pile[0] == first + count:
        count += 1
    return count


def _lower_follows(board: Board, row: range, index: int) -> Term:
    """Whether the card at a place is in order, if those before it are."""
    if index == row[0]:
        return program.rank(program.card_at(index)).equals(_lowest_rank(board))
    return program.fits(_NEXT_IN_SUIT.followers(), program.card_at(index - 1), program.card_at(index))


def _row_faults(board: Board) -> Iterator[Message]:
    rows = board.pack.copies * len(board.pack.suits)
    if len(board.tableau) != len(board.cards) + rows or len(board.cards) != rows * (14 - _lowest_rank(board)):
        yield Message(
            "Each row needs a place for every card of a suit up to the King, and one more for a gap."
        )


class Gap(Put):
    """An empty place takes the next card in suit after its left neighbour, or else starts a row."""

    holds_one = True
    link = _NEXT_IN_SUIT

    def bind(self, board: Board, index: int) -> Wants:
        starts, followers = _starts_row(board, index), self.link.followers()
        lowest = of_rank(_lowest_rank(board))

        def wants(position: Position) -> Faces:
            piles = position.piles
            if piles[index]:
                return 0
            return lowest if starts else followers[piles[index - 1][0]] if piles[index - 1] else 0

        return wants

    def faults(self, board: Board) -> Iterator[Message]:
        return _row_faults(board)

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        if position.piles[move.target]:
            return Message("A card can move only into a gap.")
        if wanted := board.wants[move.target](position):
            return Message("Only {faces} can fill this gap.", faces=wanted)
        return Message("Nothing can follow a King or another gap.")

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "A gap takes the next higher card in the suit of the card on its left, so nothing can follow "
            "a King or another gap. A gap at the start of a row takes any {rank}.",
            rank=_lowest_rank(board),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if _starts_row(board, move.target):
            text = Message("A gap at the start of a row takes any {rank}.", rank=_lowest_rank(board))
            yield Lesson("row start", text, True)
        else:
            yield Lesson("gap", Message("A gap takes the next card in suit after the one on its left."), True)

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        card, left = move.card(position), position.piles[move.target - 1]
        if position.piles[move.target] or not (left or _starts_row(board, move.target)):
            return super().wording(board, position, move)
        if _starts_row(board, move.target):
            row = move.target // len(_rows(board)[0]) + 1
            return Wording(
                Message("Your turn: move {card} to the start of row {row}.", card=card, row=row),
                Clause("{card} to the start of row {row}", card=card, row=row),
            )
        return Wording(
            Message("Your turn: move {card} to the gap after {left_card}.", card=card, left_card=left[0]),
            Clause("{card} to the gap after {left_card}", card=card, left_card=left[0]),
        )

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        card, row = move.card(position), next(row for row in _rows(board) if move.target in row)
        if move.target == row[0]:
            return Message("Starts a row with {card}.", card=card)
        if move.target == row[0] + _in_order(board, position.piles, row):
            return Message("Puts {card} in its final place.", card=card)
        return Message("Moves {card} on, and opens a gap where it lay.", card=card)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        if _starts_row(board, index):
            return Taking([program.while_empty(of_rank(_lowest_rank(board))), program.on_any_card(0)])
        follows = program.fits(self.link.followers(), program.card_at(index - 1), program.CARD)
        return Taking([program.while_empty(EVERY_FACE), program.on_any_card(0)], follows)


class WideGap(Gap):
    """An empty place takes any higher card in the suit of its left neighbour, or else starts a row."""

    link = Link(tuple(range(1, 13)), Suits.SAME)

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        if board.wants[move.target](position) and not _starts_row(board, move.target):
            return self._rule()
        return super().refusal(board, position, move)

    def _rule(self) -> Message:
        return Message("A gap takes any higher card in the suit of the card on its left.")

    def describe(self, board: Board, index: int) -> Message:
        start = Message("A gap at the start of a row takes any {rank}.", rank=_lowest_rank(board))
        return Paragraph(self._rule(), Message("Nothing can follow a King or another gap."), start)

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if _starts_row(board, move.target):
            yield from super().lessons(board, position, move)
        else:
            yield Lesson("gap", self._rule(), True)

    lower = Gap.lower


class Scatter(DealStep):
    """One card to a place, in rows of `across`, with the places left over as gaps among them."""

    across: int

    def lay(self, spread: Spread) -> None:
        empty = [index for index in spread.piles_for(Role.TABLEAU) if not spread.piles[index]]
        for index in shuffled(empty, spread.draws)[: len(spread.cards)]:
            spread.lay(index, spread.next_card())

    def describe(self, board: Board) -> Message:
        return Message(
            "The cards lie in {count} rows of {place_count} places, with {gap_count} gaps among them.",
            count=len(board.tableau) // self.across,
            place_count=self.across,
            gap_count=len(board.tableau) - len(board.cards),
        )


class ReshuffleRows(Redeal):
    """The cards that are in order stay. The others are shuffled, and laid after a gap in each row."""

    shuffles = True

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        piles = draft.piles
        rests = [row[_in_order(board, piles, row) :] for row in _rows(board)]
        cards = iter(reshuffled(board, draft, b"".join(piles[index] for rest in rests for index in rest)))
        for gap, *places in rests:
            piles[gap] = b""
            for index in places:
                piles[index] = bytes((next(cards),))
        return self.count_redeal(board, draft)

    def faults(self, board: Board) -> Iterator[Message]:
        yield from super().faults(board)
        yield from _row_faults(board)

    def describe(self, board: Board) -> Message:
        rule = Message(
            "The stock holds no cards. Click its place to redeal: each row keeps the cards that are in order "
            "from its start, then has a gap, and all the other cards are shuffled into the places left."
        )
        return Paragraph(rule, self.describe_limit())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message("A redeal shuffles all the cards that are not yet in order.")
        yield Lesson("redeal", Paragraph(text, self.describe_limit()), True)

    def lower(self, board: Board) -> Iterable[Doing]:
        places = [(row, index) for row in _rows(board) for index in row]
        gathers = (
            _lower_follows(board, row, index) | program.shift(index, board.spare) for row, index in places
        )
        lays = (
            program.empties(range(row[0], index)) & program.deal(board.spare, index) for row, index in places
        )
        return self.lowered(
            board, program.total((*gathers, program.shuffle(board.spare, board.counter(REDEALS)), *lays))
        )


class RowsInOrder(Goal):
    """Every row runs up in one suit from its first place."""

    def bind(self, board: Board) -> Reached:
        rows = _rows(board)
        return lambda piles: all(_in_order(board, piles, row) == len(row) - 1 for row in rows)

    def done(self, board: Board, piles: Piles) -> int:
        return sum(_in_order(board, piles, row) for row in _rows(board))

    def distance(self, board: Board) -> Distance:
        rows, followers = _rows(board), _NEXT_IN_SUIT.followers()

        def distance(piles: Piles) -> int:
            total = 0
            for row in rows:
                rest = row[_in_order(board, piles, row) :]
                total += _OUT_OF_PLACE * len(rest)
                for index in rest[1:]:
                    wanted = followers[piles[index - 1][0]] if piles[index - 1] else 0
                    if not piles[index]:
                        total += 0 if wanted else _DEAD_GAP
                    elif not wanted & BIT[piles[index][0]]:
                        total += _BREAK
            return total

        return distance

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def faults(self, board: Board) -> Iterator[Message]:
        return _row_faults(board)

    def describe(self, board: Board) -> Message:
        return Message(
            "Sort each row into one suit, from {rank} at the left up to King.", rank=_lowest_rank(board)
        )

    def standing(self, board: Board, piles: Piles) -> Message:
        done, total = self.done(board, piles), len(board.cards)
        return Message("Cards in their final places: {done} of {total}.", done=done, total=total)

    def lower(self, board: Board) -> Program:
        return program.all_of(_lower_follows(board, row, index) for row in _rows(board) for index in row[:-1])

    def lower_done(self, board: Board) -> Term:
        def in_order(row: range) -> Program:
            count: Program = 0
            for index in reversed(row[:-1]):
                count = program.when(_lower_follows(board, row, index), program.total((count, 1)))
            return count

        return program.total(map(in_order, _rows(board)))

    def lower_distance(self, board: Board, index: int) -> Program:
        row = next((row for row in _rows(board) if index in row[1:-1]), None)
        if not row:
            return 0
        is_dead = ~program.size(index - 1) | program.rank(program.card_at(index - 1)).equals(KING)
        is_break = ~_lower_follows(board, row, index)
        return program.when(program.size(index), is_break * _BREAK, is_dead * _DEAD_GAP)
