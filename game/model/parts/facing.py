"""Which of a pile's cards are dealt face down."""

from game.model.part import Part
from game.text.message import Message, Plural


class Facing(Part):
    """Which of a pile's cards are dealt face down: here, none."""

    def hides(self, place: int, height: int, size: int) -> bool:
        return False

    def describe(self, several: bool) -> Message | None:
        return None


class TopUp(Facing):
    """Only the top `count` cards are face up."""

    count: int = 1

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < size - self.count

    def describe(self, several: bool) -> Message:
        if self.count == 0:
            return Message("They are dealt face down.")
        if several:
            return Plural(
                "Only the top card of each is face up.",
                "Only the top {count} cards of each are face up.",
                count=self.count,
            )
        return Plural(
            "Only the top card is face up.", "Only the top {count} cards are face up.", count=self.count
        )


class BottomDown(Facing):
    """The bottom `count` cards, in the first or last few `places` or else in all."""

    count: int
    places: range | None = None

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < self.count and (self.places is None or place in self.places)

    def describe(self, several: bool) -> Message:
        if not self.places:
            return Message("In each, the bottom {count} cards are face down.", count=self.count)
        piles = len(self.places)
        if self.places[0]:
            return Message(
                "In the last {pile_count}, the bottom {count} cards are face down.",
                pile_count=piles,
                count=self.count,
            )
        # Translators: in the first so many piles.
        return Message(
            "In the first {pile_count}, the bottom {count} cards are face down.",
            pile_count=piles,
            count=self.count,
        )


class Hidden(Facing):
    """So many cards at the bottom of each pile."""

    counts: tuple[int, ...]

    def hides(self, place: int, height: int, size: int) -> bool:
        return height < self.counts[place % len(self.counts)]

    def describe(self, several: bool) -> Message:
        return Message("From the left, they have {sizes} cards face down.", sizes=self.counts)


class ByTurns(Facing):
    """Face down and face up by turns."""

    def hides(self, place: int, height: int, size: int) -> bool:
        return (size - height) % 2 == 0

    def describe(self, several: bool) -> Message:
        return Message("The cards lie face down and face up by turns.")


FACE_UP = Facing()
