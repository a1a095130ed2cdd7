"""Which card may lie on which."""

from enum import Enum, auto
from functools import cache

from game.model.cards import FACE_DOWN, KING, SPADES, Card, card_of, is_red, rank_of, suit_of
from game.model.faces import BIT, EVERY_FACE, RANKS, SUITS, Faces, Start, members, of_rank, of_suit
from game.model.part import Part
from game.model.shuffle import Pack
from game.text.message import Clause, Message

DOWN, UP, UP_OR_DOWN, EQUAL = (-1,), (1,), (-1, 1), (0,)
_EXAMPLE_RANK = 9


class Suits(Enum):
    ANY = auto()
    SAME = auto()
    ALTERNATE = auto()
    COLOUR = auto()
    OTHER = auto()

    def after(self, card: Card) -> Faces:
        """The faces, of all ranks, whose suit may follow this card."""
        own = of_suit(suit_of(card))
        colour = sum(of_suit(suit) for suit in SUITS if is_red(card_of(1, suit)) == is_red(card))
        return {
            Suits.ANY: EVERY_FACE,
            Suits.SAME: own,
            Suits.ALTERNATE: EVERY_FACE - colour,
            Suits.COLOUR: colour,
            Suits.OTHER: EVERY_FACE - own,
        }[self]


_SUITS_IN_WORDS = {
    Suits.ANY: Clause("in any suit"),
    Suits.SAME: Clause("in suit"),
    Suits.ALTERNATE: Clause("in alternating colours"),
    Suits.COLOUR: Clause("in the same colour"),
    Suits.OTHER: Clause("with a change of suit"),
}


class Link(Part):
    """A card follows another when its rank differs by one of `steps` and its suit agrees."""

    steps: tuple[int, ...]
    suits: Suits = Suits.ANY
    wrap: bool = False
    over: tuple[int, ...] = ()  # ranks that a short pack lacks, and that a step passes over

    def rank_after(self, rank: int, steps: int = 1) -> int:
        """Where so many of its first step lead, counting round from King to Ace."""
        ranks = [each for each in RANKS if each not in self.over]
        return ranks[(ranks.index(rank) + steps * self.steps[0]) % len(ranks)]

    def followers(self) -> tuple[Faces, ...]:
        """For each card, the faces that may lie on it."""
        return _followers(self)

    def wraps_between(self, under: Card, over: Card) -> bool:
        return self.wrap and rank_of(over) - rank_of(under) not in self.steps

    def order(self, pack: Pack) -> Message:
        """Such as: down in alternating colours."""
        # Translators: stands for {way} in a game of one suit: "down in rank".
        suits = _SUITS_IN_WORDS[self.suits] if len(pack.suits) > 1 else Clause("in rank")
        step = self.steps[0]
        if len(self.steps) > 1:
            return Clause("up or down {way}", way=suits)
        if step == 0:
            return (
                Clause("by equal rank")
                if self.suits is Suits.ANY
                else Clause("by equal rank {way}", way=suits)
            )
        if abs(step) == 1:
            # Translators: an order of building, as in "Build down in suit" and "They run down in suit".
            return Clause("up {way}", way=suits) if step > 0 else Clause("down {way}", way=suits)
        if step > 0:
            # Translators: in steps of so many ranks: "up by twos".
            return Clause("up by {count:plural} {way}", count=step, way=suits)
        return Clause("down by {count:plural} {way}", count=-step, way=suits)

    def example(self, pack: Pack) -> tuple[Faces, Faces]:
        """Some faces, and some on which they go: a red Eight and a black Nine."""
        card = card_of(_EXAMPLE_RANK, SPADES)
        upper, lower = self.followers()[card], BIT[card]
        if self.suits is Suits.ANY or len(pack.suits) == 1:
            upper, lower = sum({of_rank(rank_of(face)) for face in members(upper)}), of_rank(_EXAMPLE_RANK)
        elif self.suits in (Suits.ALTERNATE, Suits.COLOUR):
            lower = of_rank(_EXAMPLE_RANK) & Suits.COLOUR.after(card)
        return upper, lower

    def describe_ends(self) -> Message | None:
        """What happens between King and Ace, where a player might wonder."""
        if len(self.steps) > 1:
            if self.wrap:
                return Message("King and Ace are neighbours.")
            return Message("King and Ace are not neighbours.")
        if self.over:
            lower = self.over[0] - 1
            return Message("{rank:a} follows {lower_rank:a}.", rank=self.rank_after(lower), lower_rank=lower)
        if not self.wrap:
            return None
        if abs(self.steps[0]) > 1:
            return Message("The count carries on round between King and Ace.")
        return Message("An Ace follows a King.") if self.steps[0] > 0 else Message("A King may go on an Ace.")


class Course(Part):
    """All that a foundation takes: from `start` by `link` for `length` cards, `laps` times over."""

    start: Start
    link: Link
    length: int = 13
    laps: int = 1
    suit: int | None = None


@cache
def _followers(link: Link) -> tuple[Faces, ...]:
    kept, ranks = [rank for rank in RANKS if rank not in link.over], [0] * len(RANKS)
    for place, rank in enumerate(kept):
        onward = (place + step for step in link.steps if link.wrap or 0 <= place + step < len(kept))
        ranks[rank - 1] = sum(of_rank(kept[each % len(kept)]) for each in onward)
    suits = [link.suits.after(card_of(KING, suit)) for suit in SUITS]
    table = [ranks[rank_of(card) - 1] & suits[suit_of(card)] for card in range(52)]
    return (*table, *[0] * (2 * FACE_DOWN - len(table)))
