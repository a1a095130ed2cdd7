"""Which card may lie on which."""

from enum import Enum
from functools import cache

from game.model.cards import FACE_DOWN, KING, SPADES, Card, card_of, is_red, rank_of, suit_of
from game.model.english import number, plural
from game.model.faces import BIT, RANKS, SUITS, Faces, members, of_rank, of_suit, spoken, wrapped
from game.model.part import Part
from game.model.shuffle import Pack

DOWN, UP, UP_OR_DOWN = (-1,), (1,), (-1, 1)
_EXAMPLE_RANK = 9


class Suits(Enum):
    ANY = "in any suit"
    SAME = "in suit"
    ALTERNATE = "in alternating colours"
    COLOUR = "in the same colour"
    OTHER = "with a change of suit"

    def after(self, card: Card) -> Faces:
        """The faces, of all ranks, whose suit may follow this card."""
        own = of_suit(suit_of(card))
        colour = sum(of_suit(suit) for suit in SUITS if is_red(card_of(1, suit)) == is_red(card))
        every = sum(map(of_suit, SUITS))
        return {
            Suits.ANY: every,
            Suits.SAME: own,
            Suits.ALTERNATE: every - colour,
            Suits.COLOUR: colour,
            Suits.OTHER: every - own,
        }[self]


class Link(Part):
    """A card follows another when its rank differs by one of `steps` and its suit agrees."""

    steps: tuple[int, ...]
    suits: Suits = Suits.ANY
    wrap: bool = False

    def followers(self) -> tuple[Faces, ...]:
        """For each card, the faces that may lie on it."""
        return _followers(self)

    def describe(self, pack: Pack) -> str:
        direction = "up or down" if len(self.steps) > 1 else "up" if self.steps[0] > 0 else "down"
        stride = abs(self.steps[0])
        pace = f" by {plural(number(stride))}" if stride > 1 else ""
        return f"{direction}{pace} {self.suits.value if len(pack.suits) > 1 else 'in rank'}"

    def example(self, pack: Pack) -> str:
        """Such as: a red Eight goes on a black Nine."""
        card = card_of(_EXAMPLE_RANK, SPADES)
        upper, lower = self.followers()[card], BIT[card]
        if self.suits is Suits.ANY or len(pack.suits) == 1:
            upper, lower = sum({of_rank(rank_of(face)) for face in members(upper)}), of_rank(_EXAMPLE_RANK)
        elif self.suits in (Suits.ALTERNATE, Suits.COLOUR):
            lower = of_rank(_EXAMPLE_RANK) & Suits.COLOUR.after(card)
        return f"{spoken(upper)} goes on {spoken(lower)}"

    def describe_ends(self) -> str:
        """What happens between King and Ace, where a player might wonder."""
        if len(self.steps) > 1:
            return f"King and Ace are {'' if self.wrap else 'not '}neighbours."
        if not self.wrap:
            return ""
        return "An Ace follows a King." if self.steps[0] > 0 else "A King may go on an Ace."


@cache
def _followers(link: Link) -> tuple[Faces, ...]:
    ranks = [
        sum(of_rank(wrapped(rank + step)) for step in link.steps if link.wrap or rank + step in RANKS)
        for rank in RANKS
    ]
    suits = [link.suits.after(card_of(KING, suit)) for suit in SUITS]
    table = [ranks[rank_of(card) - 1] & suits[suit_of(card)] for card in range(52)]
    return (*table, *[0] * (2 * FACE_DOWN - len(table)))
