"""What may be lifted from a pile."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeAlias

from game.model.board import Board, Piles
from game.model.cards import FACE_DOWN
from game.model.english import number
from game.model.faces import BIT
from game.model.links import Link
from game.model.part import Part
from game.model.parts.put import Build
from game.model.position import Refusal, Role

# The numbers of top cards that may be lifted. Asked only of a pile whose top card is face up.
Lifts: TypeAlias = Callable[[Piles], Sequence[int]]


class Take(Part):
    lifts_several = False
    carries_any_card = False  # whether a card may travel on one that it could not be built on

    @abstractmethod
    def bind(self, board: Board, index: int) -> Lifts: ...

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        """Why `count` face-up cards cannot be lifted."""
        return Refusal("Only the top card can be played.")

    @abstractmethod
    def describe(self, board: Board, index: int) -> str: ...


class Top(Take):
    """The top card alone."""

    def bind(self, board: Board, index: int) -> Lifts:
        def lifts(piles: Piles) -> Sequence[int]:
            return (1,)

        return lifts

    def describe(self, board: Board, index: int) -> str:
        zone = board.zones[index]
        if zone.role is Role.FOUNDATIONS:
            return f"The top card may come back down to {board.the(Role.TABLEAU)}."
        if zone.role is Role.CELLS:
            return ""
        if zone.holds == 1:
            return "Any of these cards may be played."
        if zone.role is Role.TABLEAU and zone.put and not zone.fed_by:
            return "Cards move one at a time, from the top."
        return f"The top card{' of each' if board.has_fellows(index) else ''} may be played."


class Run(Take):
    """The top card, or any number of top cards that follow one another by `link`."""

    link: Link

    lifts_several = True

    def bind(self, board: Board, index: int) -> Lifts:
        followers = self.link.followers()

        def lifts(piles: Piles) -> Sequence[int]:
            pile = piles[index]
            count, size = 1, len(pile)
            while count < size and followers[pile[-count - 1]] & BIT[pile[-count]]:
                count += 1
            return range(1, count + 1)

        return lifts

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return Refusal(f"Cards move together only when they run {self._order(board)}.")

    def describe(self, board: Board, index: int) -> str:
        put = board.zones[index].put
        if not isinstance(put, Build):
            return "A run may leave whole, or a few cards at a time."
        if put.link == self.link or len(board.game.pack.suits) == 1:
            return "A run of cards built this way moves as one: lift all of it, or just the last few."
        return (
            f"Cards move together only when they run {self._order(board)}: "
            "lift all of such a run, or just the last few."
        )

    def _order(self, board: Board) -> str:
        return self.link.describe(board.game.pack)


class TopOrAll(Run):
    """The top card, or the whole pile if it is a run."""

    def bind(self, board: Board, index: int) -> Lifts:
        run = super().bind(board, index)

        def lifts(piles: Piles) -> Sequence[int]:
            size = len(piles[index])
            return (1, size) if 1 < size == len(run(piles)) else (1,)

        return lifts

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        if count == len(piles[index]):
            return super().refusal(board, piles, index, count)
        return Refusal(f"Move the top card or the whole {board.noun(index)}, not a part of it.")

    def describe(self, board: Board, index: int) -> str:
        return f"Move either the top card or a whole {board.noun(index)}, never just a part."


class Group(Take):
    """Any face-up card, with all that lie on it."""

    lifts_several = True
    carries_any_card = True

    def bind(self, board: Board, index: int) -> Lifts:
        def lifts(piles: Piles) -> Sequence[int]:
            pile = piles[index]
            count, size = 1, len(pile)
            while count < size and pile[-count - 1] < FACE_DOWN:
                count += 1
            return range(1, count + 1)

        return lifts

    def describe(self, board: Board, index: int) -> str:
        return "Any face-up card may move, however deep it lies: the cards on it go too, in order or not."


class Peaks(Part):
    """Single cards in overlapping rows. `rows` gives each card's distance from the left, in half cards."""

    rows: tuple[tuple[int, ...], ...]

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
    """A single card, once the cards that overlap it have gone."""

    shape: Peaks

    def covers(self, board: Board, index: int) -> tuple[int, ...]:
        place = board.places[index]
        return tuple(index - place + other for other in self.shape.covering(place))

    def bind(self, board: Board, index: int) -> Lifts:
        covers = self.covers(board, index)

        def lifts(piles: Piles) -> Sequence[int]:
            for cover in covers:
                if piles[cover]:
                    return ()
            return (1,)

        return lifts

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        covers = tuple(cover for cover in self.covers(board, index) if piles[cover])
        return Refusal("That card is still covered.", covers)

    def describe(self, board: Board, index: int) -> str:
        return (
            f"The cards overlap in {number(len(self.shape.rows))} rows. Those in the bottom row may be "
            "played at once, and any other when both the cards that cover it have gone."
        )
