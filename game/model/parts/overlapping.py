"""Single cards in overlapping rows, as in a pyramid: their shape, and when each is free."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.model import program
from game.model.lesson import Lesson
from game.model.part import Part
from game.model.parts.board import Board, Lifts, Piles, Take
from game.model.parts.take import ONLY_THE_TOP
from game.model.position import Move, Position, Refusal
from game.model.program import Lifting
from game.text.message import Message


class Peaks(Part):
    """Single cards in overlapping rows. `rows` gives each card's distance from the left, in half cards."""

    rows: tuple[tuple[int, ...], ...]

    @property
    def size(self) -> int:
        return sum(map(len, self.rows))

    def covering(self, place: int) -> tuple[int, ...]:
        """The places of the cards that lie on this one."""
        places = [(row, x) for row, xs in enumerate(self.rows) for x in xs]
        row, x = places[place]
        return tuple(other for other, at in enumerate(places) if at in ((row + 1, x - 1), (row + 1, x + 1)))


def peaks(count: int, height: int) -> Peaks:
    """Pyramids of `height` rows, side by side, each sharing its last corner with the next."""
    summits = list(accumulate([2 * (height - 1)] * (count - 1), initial=height - 1))
    return Peaks(
        tuple(
            tuple(sorted({x for summit in summits for x in range(summit - row, summit + row + 1, 2)}))
            for row in range(height)
        )
    )


class Uncovered(Take):
    """A single card, once the cards that overlap it have gone. A larger zone repeats the shape."""

    shape: Peaks

    never_carries = local = ignores_suits = True

    def covers(self, board: Board, index: int) -> tuple[int, ...]:
        place = board.places[index] % self.shape.size
        return tuple(index - place + other for other in self.shape.covering(place))

    def bind(self, board: Board, index: int) -> Lifts:
        covers = self.covers(board, index)

        def lifts(piles: Piles) -> Sequence[int]:
            for cover in covers:
                if piles[cover]:
                    return ()
            return (1,)

        return lifts

    def faults(self, board: Board) -> Iterator[Message]:
        places, piles = self.shape.size, len(board.piles_of(self))
        if not places or piles % places:
            yield Message(
                "The overlapping rows have {places} places, for {piles} piles.", places=places, piles=piles
            )

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        covers = tuple(cover for cover in self.covers(board, index) if piles[cover])
        return Refusal(Message("That card is still covered."), covers) if covers else ONLY_THE_TOP

    def describe(self, board: Board, index: int) -> Message:
        if self.shape != peaks(len(self.shape.rows[0]), len(self.shape.rows)):
            return Message("The cards overlap. Each may be played once no other card covers any part of it.")
        return Message(
            "The cards overlap in {count} rows. Those in the bottom row may be played at once, "
            "and any other when both the cards that cover it have gone.",
            count=len(self.shape.rows),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if self.covers(board, move.sources[0]):
            yield Lesson("uncovered", Message("A card is free once the cards that overlapped it have gone."))

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting(allows=program.all_of(~program.size(cover) for cover in self.covers(board, index)))
