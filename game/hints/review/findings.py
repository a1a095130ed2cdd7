"""What a review finds. Position N is the table after N moves, and move N leads to it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.model.position import Move
from game.solver.answer import Verdict

SECONDS = 2.1  # for a review, which leaves time to start a process within three


class Blame(Enum):
    MISTAKE = auto()
    BAD_LUCK = auto()
    UNCLEAR = auto()


class Judgement(NamedTuple):
    """Of the move that lost. The counts are of guesses at what the player could not see."""

    blame: Blame
    open_table: bool = False  # nothing was hidden, so there was nothing to guess
    guesses: int = 0
    kept: int = 0  # that the solver won after the player's move
    rival: tuple[Move, ...] = ()  # the best other way to play until something unseen shows
    rival_kept: int = 0


class Detour(NamedTuple):
    """From position `start` the player took until `end`, where the `shortcut` reaches the same table."""

    start: int
    end: int
    shortcut: tuple[Move, ...] = ()

    @property
    def wasted(self) -> int:
        return self.end - self.start - len(self.shortcut)


class Stretch(NamedTuple):
    verdict: Verdict
    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Review:
    """It holds only what has been shown to be so, and more as the work goes on."""

    length: int  # in moves
    winnable_to: int  # the latest position known to be winnable, or -1
    lost_from: int  # the earliest position proved lost, or length + 1
    won: bool = False
    solution: tuple[Move, ...] = ()  # the solver's win from position `fork`
    judgement: Judgement | None = None
    detour: Detour | None = None
    done: bool = False

    @classmethod
    def begun(cls, length: int, won: bool) -> "Review":
        """What is known without a search."""
        return cls(length, length if won else -1, length + 1, won)

    @property
    def fork(self) -> int:
        return 0 if self.won else self.winnable_to

    @property
    def losing_move(self) -> int | None:
        """Only where the position before it is won by the solver, and the one after it is proved lost."""
        return self.lost_from if 0 < self.winnable_to + 1 == self.lost_from <= self.length else None

    @property
    def has_doubt(self) -> bool:
        return self.winnable_to + 1 < self.lost_from

    @property
    def stretches(self) -> list[Stretch]:
        every = (
            Stretch(Verdict.WINNABLE, 0, self.winnable_to),
            Stretch(Verdict.UNKNOWN, self.winnable_to + 1, self.lost_from - 1),
            Stretch(Verdict.UNWINNABLE, self.lost_from, self.length),
        )
        return [stretch for stretch in every if stretch.first <= stretch.last]

    @property
    def moments(self) -> tuple[int, ...]:
        """The positions that are worth going to, the chief one first."""
        if self.won:
            return (self.detour.start, self.detour.end) if self.detour else ()
        if self.has_doubt and not self.done:
            return ()
        last_win = [self.winnable_to] if 0 <= self.winnable_to < self.length else []
        first_loss = [self.lost_from] if self.has_doubt and self.lost_from <= self.length else []
        return (*last_win, *first_loss)

    @property
    def better_move(self) -> Move | None:
        """The solver's choice at the chief moment."""
        way = self.detour.shortcut if self.detour else self.solution
        return way[0] if way and self.moments else None

    def verdict_at(self, position: int) -> Verdict:
        return next(stretch.verdict for stretch in self.stretches if position <= stretch.last)
