"""What a Spider table costs to someone who cannot see the face-down cards."""

from typing import NamedTuple

from game.model.cards import FACE_DOWN
from game.solver.tuned.packed import LAST_RANK, RANK

BLANK = FACE_DOWN  # stands for any face-down card. On top of a column, it is the card that has turned up.
_BREAK = 100  # a card that does not follow the one beneath; other weights are relative to it
_TOP_BITS = 4
_NOT_ACES = sum(1 << _TOP_BITS * rank for rank in range(1, LAST_RANK + 1))


class Shape(NamedTuple):
    """What a column costs as a whole. Its pieces are its runs and its face-down cards."""

    column: float
    by_pieces: tuple[float, float, float]  # more with one, two or three pieces
    mess: float  # for the square of the sum over its cards, in thousands
    runs: float  # for the square of each run's length


class Weights(NamedTuple):
    """Found by an evolution strategy, so they mean little one by one. What is good has a price below zero."""

    off_suit: float
    rise: float  # more for a break where the upper card is not the lower in rank
    gap: float  # more for each rank by which a break misses
    king: float  # more for a break under a King
    hidden: float
    hidden_squared: float
    on_hidden: float
    founding: float  # the bottom card of a column
    founding_king: float
    in_play: Shape
    before_a_deal: Shape
    turned_up: float
    finished_run: float
    top_rank: float  # for each rank on which a card could be laid
    first_space: float
    second_space: float
    distance: float  # for each move, in choosing which table to look at next


ONE_SUIT = Weights(
    off_suit=0,
    rise=-14,
    gap=-7,
    king=12,
    hidden=69,
    hidden_squared=-16,
    on_hidden=60,
    founding=97,
    founding_king=1,
    in_play=Shape(column=273, by_pieces=(174, 95, 53), mess=-1.9, runs=-1.9),
    before_a_deal=Shape(column=-146, by_pieces=(-126, -58, 67), mess=6.6, runs=-3.3),
    turned_up=-273,
    finished_run=-336,
    top_rank=-83,
    first_space=-130,
    second_space=-214,
    distance=55,
)
MIXED_SUITS = Weights(
    off_suit=129,
    rise=-32,
    gap=-2,
    king=-22,
    hidden=60,
    hidden_squared=-12,
    on_hidden=38,
    founding=104,
    founding_king=23,
    in_play=Shape(column=222, by_pieces=(50, 33, 42), mess=2.3, runs=-3.1),
    before_a_deal=Shape(column=-179, by_pieces=(-114, -56, 23), mess=6.8, runs=-0.6),
    turned_up=-161,
    finished_run=-243,
    top_rank=-52,
    first_space=-151,
    second_space=-210,
    distance=5,
)


class Column(NamedTuple):
    price: float
    deal_price: float
    run: int  # how many cards the run on top has
    top: int
    tally: int  # a one in the place of its top card's rank, so that a sum counts the tops of each rank


def priced(weights: Weights, cards: bytes) -> Column:
    if not cards:
        return Column(0, 0, 0, 0, 0)
    hidden = cards.count(BLANK)
    mess = hidden * (weights.hidden + weights.hidden_squared * hidden)
    runs: list[int] = []
    under = BLANK if hidden else None
    for card in cards[hidden:]:
        if runs and under == card + 1:
            runs[-1] += 1
        else:
            runs.append(1)
            mess += _contact(weights, under, card)
        under = card
    pieces, squares = hidden + len(runs), sum([run * run for run in runs])
    price, deal_price = (
        mess
        + shape.column
        + (shape.by_pieces[pieces - 1] if pieces <= len(shape.by_pieces) else 0)
        + shape.mess * mess * mess / 1000
        + shape.runs * squares
        for shape in (weights.in_play, weights.before_a_deal)
    )
    if not runs:
        return Column(price + weights.turned_up, deal_price + weights.turned_up, 0, BLANK, 0)
    return Column(price, deal_price, runs[-1], cards[-1], 1 << _TOP_BITS * (cards[-1] & RANK))


def ranks_on_top(tally: int) -> int:
    return ((tally | tally >> 1 | tally >> 2 | tally >> 3) & _NOT_ACES).bit_count()


def _contact(weights: Weights, under: int | None, over: int) -> float:
    is_king = over & RANK == LAST_RANK
    if under is None:
        return weights.founding_king if is_king else weights.founding
    if under == BLANK:
        return weights.on_hidden + weights.king * is_king
    miss = (over & RANK) + 1 - (under & RANK)
    if not miss:
        return weights.off_suit
    return _BREAK + weights.gap * abs(miss) + weights.rise * (miss > 0) + weights.king * is_king
