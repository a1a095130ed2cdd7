"""Which of a pile's cards are dealt face down."""

from game.model.part import Part
from game.text.message import Message, Plural


class Facing(Part):
    """Which of a pile's cards are dealt face down: here, none."""

    def hides(self, place: int, height: int, size: int) -> bool:
        return False

    def describe(self, piles: int) -> Message | None:
        """Of a deal to so many piles."""
        return None


class TopUp(Facing):
    """Only the top `count` cards are face up."""

    count: int = 1

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < size - self.count

    def describe(self, piles: int) -> Message:
        if self.count == 0:
            return Message("They are dealt face down.")
        if piles > 1:
            return Plural(
                "Only the top card of each is face up.",
                "Only the top {count} cards of each are face up.",
                count=self.count,
            )
        return Plural(
            "Only the top card is face up.", "Only the top {count} cards are face up.", count=self.count
        )


class BottomDown(Facing):
    """The bottom `count` cards, in some neighbouring `places` or else in all."""

    count: int
    places: range | None = None

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < self.count and (self.places is None or place in self.places)

    def describe(self, piles: int) -> Message | None:
        return _of_the_bottoms([self.count * self.hides(place, 0, 1) for place in range(piles)])


class Hidden(Facing):
    """So many cards at the bottom of each pile."""

    counts: tuple[int, ...]

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < self.counts[place % len(self.counts)]

    def describe(self, piles: int) -> Message | None:
        return _of_the_bottoms([self.counts[place % len(self.counts)] for place in range(piles)])


class ByTurns(Facing):
    """Face down and face up by turns."""

    def hides(self, place: int, height: int, size: int) -> bool:
        return (size - height) % 2 == 0

    def describe(self, piles: int) -> Message:
        return Message("The cards lie face down and face up by turns.")


FACE_UP = Facing()


def _of_the_bottoms(counts: list[int]) -> Message | None:
    """`counts` has, for each pile, how many cards at its bottom are face down."""
    count, hiding = max(counts), sum(map(bool, counts))
    if not count:
        return None
    if len(counts) == 1:
        return Plural("The bottom card is face down.", "The bottom {count} cards are face down.", count=count)
    if counts == [count] * hiding:
        return Plural(
            "In each, the bottom card is face down.",
            "In each, the bottom {count} cards are face down.",
            count=count,
        )
    if counts[:hiding] == [count] * hiding:
        # Translators: in the first so many piles.
        return Plural(
            "In the first {pile_count}, the bottom card is face down.",
            "In the first {pile_count}, the bottom {count} cards are face down.",
            pile_count=hiding,
            count=count,
        )
    if counts[-hiding:] == [count] * hiding:
        return Plural(
            "In the last {pile_count}, the bottom card is face down.",
            "In the last {pile_count}, the bottom {count} cards are face down.",
            pile_count=hiding,
            count=count,
        )
    return Message("From the left, they have {sizes} cards face down.", sizes=tuple(counts))
