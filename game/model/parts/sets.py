"""Which cards are discarded together."""

from abc import abstractmethod
from collections.abc import Sequence

from game.model.cards import ACE, JACK
from game.model.english import sentences
from game.model.part import Part

_VALUES = "An Ace counts 1, a Jack 11, a Queen 12 and a King 13."


class Sets(Part):
    size = 2

    @abstractmethod
    def matches(self, ranks: Sequence[int]) -> bool:
        """Whether `size` ranks, lowest first, make a set."""

    @abstractmethod
    def wording(self) -> str:
        """What a set is, to follow the word "Discard"."""

    def out_of_reach(self, piles: Sequence[int]) -> str | None:
        """Why cards from these piles cannot go together, whatever they are."""
        return None

    def tally(self, ranks: Sequence[int]) -> str:
        """How far the ranks picked so far go towards a set, where that takes working out."""
        return ""

    def describe(self) -> str:
        return f"Discard {self.wording()}. Suits do not matter."


class SameRank(Sets):
    def matches(self, ranks: Sequence[int]) -> bool:
        return ranks[0] == ranks[1]

    def wording(self) -> str:
        return "two cards of the same rank"


class Neighbours(SameRank):
    """Two cards of one rank that touch, in a grid `across` places wide."""

    across: int

    def out_of_reach(self, piles: Sequence[int]) -> str | None:
        (row, column), (other_row, other_column) = (divmod(pile, self.across) for pile in piles)
        if abs(row - other_row) > 1 or abs(column - other_column) > 1:
            return "The two cards must touch, at a side or a corner."
        return None

    def describe(self) -> str:
        return f"Discard {self.wording()} that touch at a side or a corner."


class Total(Sets):
    total: int

    def matches(self, ranks: Sequence[int]) -> bool:
        return sum(ranks) == self.total

    def wording(self) -> str:
        return f"two cards that add up to {self.total}"

    def describe(self) -> str:
        return sentences(super().describe(), _VALUES)


class CourtAndThree(Sets):
    """A court card, with three different ranks from Two to Ten that add up to `total`."""

    total: int

    size = 4

    def matches(self, ranks: Sequence[int]) -> bool:
        low, middle, high, court = ranks
        return ACE < low < middle < high < JACK <= court and low + middle + high == self.total

    def tally(self, ranks: Sequence[int]) -> str:
        return f"{sum(rank for rank in ranks if rank < JACK)} of {self.total}"

    def wording(self) -> str:
        return (
            "four cards together: a Jack, Queen or King, and three different ranks "
            f"from Two to Ten that add up to {self.total}"
        )
