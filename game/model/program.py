"""Small programs, to which parts lower themselves so that the solver's kernel can run their rules.

A program is a whole number, or a tree of terms that works one out. 0 is false, and -1 is no card.
Python's operators build terms: `&`, `|` and `~` are "and", "or" and "not", and `+` also means "and then".
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from game.model.cards import FACE_DOWN
from game.model.faces import Faces


class CannotLower(Exception):
    """The kernel cannot run this rule, so its game is searched in Python."""


class Op(IntEnum):
    """In the kernel's order."""

    IF = 0
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    REMAINDER = auto()
    DOUBLE = auto()
    EQUAL = auto()
    LESS = auto()
    SOURCE = auto()
    TARGET = auto()
    COUNT = auto()
    COUNTER = auto()
    SIZE = auto()
    CARDS_IN = auto()
    EMPTIES = auto()
    CARD_AT = auto()
    RANK = auto()
    SUIT = auto()
    FITS = auto()
    RUN = auto()
    HOLDS = auto()
    SHIFT = auto()
    DEAL = auto()
    TURN = auto()
    SHUFFLE = auto()
    SPREAD = auto()
    RAISE = auto()
    SETTLE = auto()


class Table(NamedTuple):
    """Some faces for each face, then for a face-down card and for no card."""

    by_face: tuple[Faces, ...]
    hidden: Faces = 0
    empty: Faces = 0


def table(by_card: Sequence[Faces]) -> Table:
    return Table(tuple(by_card[:52]) or (0,) * 52)


def while_empty(wanted: Faces) -> Table:
    return Table((0,) * 52, empty=wanted)


def on_any_card(wanted: Faces) -> Table:
    return Table((wanted,) * 52, wanted)


class Term:
    __slots__ = ("op", "operands")

    def __init__(self, op: Op, *operands: Program | Table) -> None:
        self.op, self.operands = op, operands

    def __add__(self, other: Program) -> Term:
        return Term(Op.ADD, self, other)

    def __sub__(self, other: Program) -> Term:
        return Term(Op.SUBTRACT, self, other)

    def __rsub__(self, other: int) -> Term:
        return Term(Op.SUBTRACT, other, self)

    def __mul__(self, other: Program) -> Term:
        return Term(Op.MULTIPLY, self, other)

    def __mod__(self, other: Program) -> Term:
        return Term(Op.REMAINDER, self, other)

    def __lshift__(self, other: Program) -> Term:
        return Term(Op.DOUBLE, self, other)

    def __lt__(self, other: Program) -> Term:
        return Term(Op.LESS, self, other)

    def __gt__(self, other: Program) -> Term:
        return Term(Op.LESS, other, self)

    def __and__(self, other: Program) -> Term:
        return when(self, other)

    def __or__(self, other: Program) -> Term:
        return when(self, 1, other)

    def __invert__(self) -> Term:
        return when(self, 0, 1)

    def __bool__(self) -> bool:
        raise TypeError("A term has no value until the kernel runs it: use &, | and ~.")

    def equals(self, other: Program) -> Term:
        return Term(Op.EQUAL, self, other)


Program: TypeAlias = Term | int


def when(condition: Program, then: Program, otherwise: Program = 0) -> Term:
    return Term(Op.IF, condition, then, otherwise)


def _joined(programs: Iterable[Program], nothing: int, join: Callable[[Program, Program], Term]) -> Term:
    """As a balanced tree, so that it is never deep."""
    row = [each for each in programs if isinstance(each, Term) or each != nothing] or [nothing]
    while len(row) > 1:
        pairs = list(map(join, row[::2], row[1::2]))
        row = [*pairs, *row[2 * len(pairs) :]]
    return row[0] if isinstance(row[0], Term) else when(1, row[0])


def all_of(programs: Iterable[Program]) -> Term:
    return _joined(programs, 1, when)


def any_of(programs: Iterable[Program]) -> Term:
    """It stops at the first that is true."""
    return _joined(programs, 0, lambda first, second: when(first, 1, second))


def total(programs: Iterable[Program]) -> Term:
    """Each is run, in turn."""
    return _joined(programs, 0, partial(Term, Op.ADD))


# The move in question. For a set, SOURCE and TARGET are its first and last piles.

SOURCE, TARGET, COUNT = Term(Op.SOURCE), Term(Op.TARGET), Term(Op.COUNT)
ALL = 255  # cards


# Questions


def counter(place: int) -> Term:
    return Term(Op.COUNTER, place)


def size(pile: Program) -> Term:
    return Term(Op.SIZE, pile)


def cards_in(piles: Sequence[int]) -> Term:
    """The piles stand side by side, as those of one role do."""
    return Term(Op.CARDS_IN, piles[0], piles[-1]) if piles else when(0, 0)


def empties(piles: Sequence[int]) -> Term:
    return Term(Op.EMPTIES, piles[0], piles[-1]) if piles else when(0, 0)


def card_at(pile: Program, depth: Program = 1) -> Term:
    return Term(Op.CARD_AT, pile, depth)


def rank(card: Program) -> Term:
    return Term(Op.RANK, card)


def suit(card: Program) -> Term:
    return Term(Op.SUIT, card)


def is_face_down(card: Term) -> Term:
    return card > FACE_DOWN - 1


def is_among(pile: Term, piles: Sequence[int]) -> Term:
    """The piles stand side by side."""
    return (pile > piles[0] - 1) & (pile < piles[-1] + 1) if piles and piles[0] else pile < len(piles)


def is_one_of(number: Term, numbers: Iterable[Program]) -> Term:
    return any_of(map(number.equals, numbers))


def fits(followers: Sequence[Faces], under: Program, over: Program) -> Term:
    return Term(Op.FITS, under, over, table(followers))


def is_wanted(wants: Sequence[Table], pile: int, card: Program) -> Term:
    """By the tables of a `Taking`."""
    answer = Term(Op.FITS, card_at(pile), card, wants[-1])
    for height, row in enumerate(wants[:-1]):
        answer = when(size(pile).equals(height), Term(Op.FITS, card_at(pile), card, row), answer)
    return answer


def run(followers: Sequence[Faces], pile: Program) -> Term:
    """How many top cards follow one another."""
    return Term(Op.RUN, pile, 0, table(followers))


def holds(partners: Sequence[Faces], pile: Program, card: Program) -> Term:
    """Whether the pile has any of a card's partners."""
    return Term(Op.HOLDS, pile, card, table(partners))


CARD = card_at(SOURCE, COUNT)  # the lowest that moves


# Changes. Those that move or turn cards give their number, and do as much as there are cards for.


def shift(source: Program, target: Program, count: Program = 1) -> Term:
    return Term(Op.SHIFT, source, target, count)


def deal(source: Program, target: Program, count: Program = 1) -> Term:
    """One by one, face up."""
    return Term(Op.DEAL, source, target, count)


def turn(pile: Program, count: Program = 1, down: bool = False) -> Term:
    return Term(Op.TURN, pile, count, int(down))


def shuffle(pile: int, number: Program) -> Term:
    """The game's shuffle of that number. The first card drawn ends on top."""
    return Term(Op.SHUFFLE, pile, number)


def spread(piles: Sequence[int]) -> Term:
    """Share out their cards in order, one to a pile, with any more on the last."""
    return Term(Op.SPREAD, piles[0], piles[-1])


def raise_counter(place: int) -> Term:
    return Term(Op.RAISE, place)


def settle(pile: int) -> Term:
    """Reactions do not count the pile as changed."""
    return Term(Op.SETTLE, pile)


# What parts lower themselves to


class Lifting(NamedTuple):
    carries: Sequence[Faces] = (0,) * 52  # for each face, those that are lifted along with it
    allows: Program = 1  # whether COUNT cards may leave SOURCE


class Taking(NamedTuple):
    wants: Sequence[Table]  # by top card, for each height from 0; the last serves for all greater heights
    allows: Program = 1  # whether a card that is wanted may land after all
    lands: Program = 0  # what is done then, before any reaction


class Doing(NamedTuple):
    spelling: str
    allowed: Program
    effect: Program
