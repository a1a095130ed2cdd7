"""A set of faces is an int with one bit for each, so that "does it fit?" is a single `&`."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TypeAlias

from game.model.cards import FACE_DOWN, SUIT_NAMES, Card, card_of, is_red, rank_of, suit_of
from game.model.english import listed, number, one, rank_name
from game.model.part import Part

Faces: TypeAlias = int

RANKS = range(1, 14)
SUITS = range(4)
EVERY_FACE: Faces = (1 << 52) - 1
BIT = tuple((1 << card) & EVERY_FACE for card in range(2 * FACE_DOWN))  # a hidden card fits nowhere


def faces(cards: Iterable[Card]) -> Faces:
    return sum({BIT[card] for card in cards})


def members(among: Faces) -> list[Card]:
    return [face for face in range(52) if among & BIT[face]]


def of_rank(rank: int) -> Faces:
    return faces(card_of(rank, suit) for suit in SUITS)


def of_suit(suit: int) -> Faces:
    return ((1 << 13) - 1) << card_of(1, suit)


def wrapped(rank: int) -> int:
    return (rank - 1) % 13 + 1


def spoken(among: Faces) -> str:
    """Some ranks in some suits: "a red Five", "the Six or Eight of clubs"."""
    cards = members(among)
    ranks = [rank_name(rank) for rank in sorted(set(map(rank_of, cards)))]
    suits = set(map(suit_of, cards))
    names = "card" if len(ranks) == len(RANKS) else listed(ranks, "or")
    if len(suits) == 1:
        return f"the {names} of {SUIT_NAMES[suits.pop()]}"
    if len(suits) == 2:
        return f"a {'red' if is_red(cards[0]) else 'black'} {names}"
    if len(suits) == 3:
        return f"{one(names)} of any suit but {SUIT_NAMES[set(SUITS).difference(suits).pop()]}"
    return one(names)


class Base(Part):
    """A rank counted from the base rank, which the deal or the player sets."""

    offset: int = 0


class Opening(Enum):
    ANY = auto()
    NOTHING = auto()


Start: TypeAlias = int | Base | Opening  # what an empty pile takes


def starters(start: Start) -> tuple[Faces, ...]:
    """The faces that `start` means under each base rank. Base 0, not yet chosen, leaves the choice open."""
    if isinstance(start, Base):
        return (EVERY_FACE, *(of_rank(wrapped(base + start.offset)) for base in RANKS))
    fixed = of_rank(start) if isinstance(start, int) else EVERY_FACE if start is Opening.ANY else 0
    return (fixed,) * (1 + len(RANKS))


def start_in_words(start: Start) -> str:
    if isinstance(start, int):
        return one(rank_name(start))
    if isinstance(start, Opening):
        return "any card" if start is Opening.ANY else "nothing"
    if not start.offset:
        return "a card of the base rank"
    return f"a card {number(abs(start.offset))} rank {'below' if start.offset < 0 else 'above'} the base"
