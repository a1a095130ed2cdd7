"""One ring of single cards, sorted into suits by moving cards into the gaps."""

from collections.abc import Iterator
from itertools import pairwise

from game.model import program
from game.model.cards import ACE, rank_of
from game.model.faces import BIT, EVERY_FACE, Faces, of_rank
from game.model.lesson import Lesson
from game.model.links import DOWN, UP, Link, Suits
from game.model.parts.board import Board, Piles, Put, Wants
from game.model.parts.goals import Distance, Goal, Reached
from game.model.position import Move, Position, Role
from game.model.program import Program, Taking, Term
from game.text.message import Message, Paragraph

_NEXT, _PREVIOUS = Link(UP, Suits.SAME).followers(), Link(DOWN, Suits.SAME).followers()
_RULE = Message(
    "A gap takes the next card in suit after the one before it, or the one just below the card after it."
)


def _highest(board: Board) -> int:
    return max(map(rank_of, board.cards))


def _onward(board: Board) -> list[Faces]:
    return [of_rank(ACE) if rank_of(card) == _highest(board) else _NEXT[card] for card in range(52)]


class RingGap(Put):
    """A gap in a ring of places takes a card that continues a neighbour in suit."""

    holds_one = True

    def bind(self, board: Board, index: int) -> Wants:
        before, after = ((index + step) % len(board.tableau) for step in (-1, 1))
        onward = _onward(board)

        def wants(position: Position) -> Faces:
            piles = position.piles
            if piles[index]:
                return 0
            left, right = piles[before], piles[after]
            return (onward[left[0]] if left else 0) | (_PREVIOUS[right[0]] if right else 0)

        return wants

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return Message("A card can move only into a gap.") if position.piles[move.target] else _RULE

    def describe(self, board: Board, index: int) -> Message:
        return Paragraph(
            Message("Each row runs on into the next, and the last into the first."),
            _RULE,
            Message("A gap after {rank:a} takes any Ace.", rank=_highest(board)),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson("gap", _RULE, True)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        before, after = (program.card_at((index + step) % len(board.tableau)) for step in (-1, 1))
        follows = program.fits(_onward(board), before, program.CARD) | program.fits(
            _PREVIOUS, after, program.CARD
        )
        return Taking([program.while_empty(EVERY_FACE), program.on_any_card(0)], follows)


class RingInOrder(Goal):
    """Every suit runs up in consecutive places, anywhere on the ring."""

    def done(self, board: Board, piles: Piles) -> int:
        ring = piles[: len(board.tableau)]
        return sum(
            bool(a and b and _NEXT[a[0]] & BIT[b[0]]) for a, b in zip(ring, (*ring[1:], ring[0]), strict=True)
        )

    def bind(self, board: Board) -> Reached:
        links = len(board.cards) - len(board.pack.suits) * board.pack.copies
        return lambda piles: self.done(board, piles) == links

    def distance(self, board: Board) -> Distance:
        return lambda piles: 30 * (len(board.cards) - self.done(board, piles))

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def describe(self, board: Board) -> Message:
        return Message(
            "Sort each suit from Ace to {rank} into places that follow one another, anywhere.",
            rank=_highest(board),
        )

    def lower(self, board: Board) -> Program:
        return self.lower_done(board).equals(len(board.cards) - len(board.pack.suits) * board.pack.copies)

    def lower_done(self, board: Board) -> Term:
        tops = [program.card_at(index) for index in (*board.tableau, 0)]
        return program.total(program.fits(_NEXT, before, after) for before, after in pairwise(tops))
