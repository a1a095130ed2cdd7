"""Finds where a game turned. All before a winnable position is winnable, and all after a lost one is lost."""

from collections.abc import Callable, Iterator

from game.solver.answer import Verdict


class Bisection:
    """`verdict` judges the position at an index in so many seconds. Each search yields after each probe."""

    def __init__(self, verdict: Callable[[int, float], Verdict], won: int, lost: int) -> None:
        self.won = won  # the latest position known to be winnable, or one before the first
        self.lost = lost  # the earliest proved lost, or one after the last
        self._verdict = verdict
        self._doubted: dict[int, float] = {}  # the longest search that left each position unknown

    @property
    def closed(self) -> bool:
        return self.won + 1 == self.lost

    def probe(self, index: int, seconds: float) -> Verdict:
        doubted = seconds <= self._doubted.get(index, 0)
        verdict = Verdict.UNKNOWN if doubted else self._verdict(index, seconds)
        if verdict is Verdict.WINNABLE:
            self.won = index
        elif verdict is Verdict.UNWINNABLE:
            self.lost = index
        elif not doubted:
            self._doubted[index] = seconds
        return verdict

    def seek_last_win(self, seconds: float) -> Iterator[None]:
        """The latest position is tried first, since a win there settles all."""
        doubted, index = self.lost, self.lost - 1
        while self.won + 1 < doubted:
            if self.probe(index, seconds) is not Verdict.WINNABLE:
                doubted = index
            index = (self.won + doubted) // 2
            yield

    def seek_first_loss(self, seconds: float) -> Iterator[None]:
        """The latest position is tried first, since a loss is most easily proved there."""
        doubted, index = self.won, self.lost - 1
        while doubted + 1 < self.lost:
            if self.probe(index, seconds) is not Verdict.UNWINNABLE:
                doubted = index
            index = (doubted + self.lost) // 2
            yield
