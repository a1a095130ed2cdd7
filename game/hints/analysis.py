"""Verdicts and hints for one game, with a memory of the wins and losses that it has found."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.hints.best_looking import best_looking
from game.hints.bisection import Bisection
from game.hints.mend_win import mend
from game.hints.questions import Hint, TurningPoint
from game.hints.reasons import reason_for
from game.model.engine import Engine
from game.model.position import Move, Position
from game.solver.answer import Answer, Budget, Verdict
from game.solver.shorten import shorten
from game.solver.solve import solve

_WINS_KEPT = 24
_LOSSES_KEPT = 256
_ANSWER_SECONDS = 1.7
_GUESS_SECONDS = 0.2
_PROBE_SECONDS = 0.4  # for each position tried on the way to the last winnable one


class _Win(NamedTuple):
    moves: tuple[Move, ...]
    places: dict[Position, int]  # how many of the moves lead to each position on the way


class Analysis:
    """`budget` makes a budget of so many seconds, which also ends when the question is withdrawn."""

    def __init__(self, engine: Engine, budget: Callable[[float], Budget] = Budget) -> None:
        self._engine = engine
        self._budget = budget
        self._wins: deque[_Win] = deque(maxlen=_WINS_KEPT)
        self._losses: deque[Position] = deque(maxlen=_LOSSES_KEPT)
        self._last_won: tuple[Position, ...] = ()

    def verdict(self, line: Sequence[Position], seconds: float = _ANSWER_SECONDS) -> Answer:
        """The verdict on the last position of `line`. Earlier ones, if given, may save a search."""
        return self._verdict(line, self._budget(seconds))

    def _verdict(self, line: Sequence[Position], budget: Budget) -> Answer:
        position = line[-1]
        moves = self.known_win(position)
        if moves is None and not set(self._losses).isdisjoint(line):
            return Answer(Verdict.UNWINNABLE)
        if moves is None:
            answer = self._mended(line) or solve(self._engine, position, budget)
            self.remember(position, answer)
        else:
            answer = Answer(Verdict.WINNABLE, moves)
        if answer.verdict is Verdict.WINNABLE:
            self._last_won = (position,)
        return answer

    def hint(self, line: Sequence[Position]) -> Hint | None:
        answer = self.verdict(line)
        if answer.verdict is Verdict.WINNABLE:
            move = answer.moves[0] if answer.moves else None
        else:
            hopeless = answer.verdict is Verdict.UNWINNABLE
            move = best_looking(self._engine, line, hopeless, self._budget(_GUESS_SECONDS))
        return Hint(move, reason_for(self._engine, line[-1], move), answer.verdict) if move else None

    def last_winnable(self, line: Sequence[Position]) -> TurningPoint | None:
        search = self.bisection(line, self._budget)
        for _ in search.seek_last_win(_PROBE_SECONDS):
            pass
        # The probes were brief, so the position on which the answer turns has a proper look.
        while not search.closed and search.probe(search.won + 1, _ANSWER_SECONDS) is Verdict.WINNABLE:
            pass
        proved = search.closed and search.lost < len(line)
        return TurningPoint(search.won, proved) if search.won >= 0 else None

    def bisection(self, line: Sequence[Position], budget: Callable[[float], Budget]) -> Bisection:
        """Of the line, beginning from the wins and losses that are remembered."""
        losses, places = set(self._losses), range(len(line))
        return Bisection(
            lambda index, seconds: self._verdict(line[: index + 1], budget(seconds)).verdict,
            next((index for index in reversed(places) if self.known_win(line[index]) is not None), -1),
            next((index for index in places if line[index] in losses), len(line)),
        )

    def remember(self, position: Position, answer: Answer) -> None:
        if answer.verdict is Verdict.UNWINNABLE:
            self._losses.append(position)
        elif answer.verdict is Verdict.WINNABLE:
            way = accumulate(answer.moves, self._engine.apply, initial=position)
            self._wins.appendleft(_Win(answer.moves, {place: index for index, place in enumerate(way)}))

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        # Always the newest win through a position: hints can then change wins only one way, and never circle.
        for moves, places in self._wins:
            if position in places:
                return moves[places[position] :]
        return None

    def _mended(self, line: Sequence[Position]) -> Answer | None:
        for earlier in (*reversed(line), *self._last_won):
            if moves := self.known_win(earlier):
                mended = mend(self._engine, earlier, moves, line[-1])
                if mended is None:
                    return None
                return Answer(Verdict.WINNABLE, shorten(self._engine, line[-1], mended))
        return None
