"""Reviews a game within a time limit, and gives each finding as it is made."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import accumulate, product

from game.hints.analysis import Analysis
from game.hints.bisection import Bisection
from game.hints.own_time import own_time
from game.hints.review.detours import longest_detour, straightened
from game.hints.review.findings import Blame, Review
from game.hints.review.judgement import judge
from game.model.engine import Engine
from game.model.errors import IllegalMove
from game.model.position import Move, Position
from game.model.seen import seen
from game.solver.answer import Answer, Verdict
from game.solver.shorten import shorten
from game.solver.solve import solve

_FIRST_PROBE, _GROWTH, _PASSES = 0.05, 3, 6  # seconds for a position, in ever more patient passes
_TIMELINE_SHARE = 0.85  # of the time. Judging the move has the rest, and all that the timeline leaves.
_RIVAL_SECONDS = 0.15


class Reviewer:
    """Its seconds are the process's own, so a busy machine gives the same review, only later."""

    def __init__(
        self,
        engine: Engine,
        start: Position,
        moves: Sequence[Move],
        analysis: Analysis | None = None,
        cancelled: Callable[[], bool] = bool,
        now: Callable[[], float] = time.process_time,
    ) -> None:
        self._engine, self._moves = engine, moves
        self._line = tuple(accumulate(moves, engine.apply, initial=start))
        self._analysis = analysis or Analysis(engine)
        self._budget, self._now = partial(own_time, cancelled=cancelled, clock=now), now

    def findings(self, seconds: float) -> Iterator[Review]:
        """Each is fuller than the one before, and the last is `done`."""
        review = latest = Review.begun(len(self._moves), self._engine.won(self._line[-1]))
        for found in (self._of_a_win if review.won else self._of_the_rest)(review, seconds):
            if found != latest:
                yield (latest := found)
        yield replace(latest, done=True)

    def _of_a_win(self, review: Review, seconds: float) -> Iterator[Review]:
        engine, line, ends = self._engine, self._line, self._now() + seconds
        straight = straightened(engine, line, self._moves)
        review = replace(review, detour=longest_detour(engine, line, straight), solution=straight)
        yield review
        answer = solve(engine, line[0], self._budget(ends - self._now()))
        if answer.verdict is Verdict.WINNABLE and len(answer.moves) < len(straight):
            yield replace(review, solution=answer.moves)

    def _of_the_rest(self, review: Review, seconds: float) -> Iterator[Review]:
        began = self._now()
        for search in self._narrowing(began + seconds * _TIMELINE_SHARE):
            win = self._analysis.known_win(self._line[search.won]) if search.won >= 0 else None
            review = replace(review, winnable_to=search.won, lost_from=search.lost, solution=win or ())
            yield review
        if review.losing_move:
            yield self._judged(review, began + seconds)

    def _narrowing(self, ends: float) -> Iterator[Bisection]:
        search = self._analysis.bisection(self._line, self._budget)
        yield search
        for number, seek in product(range(_PASSES), (search.seek_last_win, search.seek_first_loss)):
            patience = min(_FIRST_PROBE * _GROWTH**number, ends - self._now())
            if search.closed or patience <= 0:
                return
            for _ in seek(patience):
                yield search
                if self._now() + patience > ends:
                    break
            self._follow_ways_back(search)
            yield search

    def _follow_ways_back(self, search: Bisection) -> None:
        """A move that the next could take back neither loses a game nor saves one."""
        line, analysis, won, lost = self._line, self._analysis, search.won, search.lost
        while search.lost < len(line) and not search.closed and self._way_back(search.lost):
            search.lost -= 1
        if search.lost < lost:
            analysis.remember(line[search.lost], Answer(Verdict.UNWINNABLE))
        back: list[Move] = []
        while won >= 0 and not search.closed and (move := self._way_back(search.won + 1)):
            back.append(move)
            search.won += 1
        if back:
            win = (*reversed(back), *(analysis.known_win(line[won]) or ()))
            analysis.remember(
                line[search.won], Answer(Verdict.WINNABLE, shorten(self._engine, line[search.won], win))
            )

    def _way_back(self, index: int) -> Move | None:
        here, before = self._line[index], self._line[index - 1]
        ways = (move for move in self._engine.moves(here) if self._engine.apply(here, move) == before)
        return next(ways, None) if index else None

    def _judged(self, review: Review, ends: float) -> Review:
        engine, made = self._engine, review.winnable_to
        view = seen(engine, self._line[0], self._moves[:made])
        judgement = judge(engine, view, self._moves[made], self._budget(ends - self._now()))
        review = replace(review, judgement=judgement)
        if judgement.blame is Blame.MISTAKE and judgement.rival:
            # The play that was better on what could be seen is the one to show, if it also wins this game.
            try:
                after = reduce(engine.play, judgement.rival, self._line[made])
            except IllegalMove:  # the real cards differ sooner than any of the guesses did
                return review
            answer = solve(engine, after, self._budget(_RIVAL_SECONDS))
            if answer.verdict is Verdict.WINNABLE:
                return replace(review, solution=(*judgement.rival, *answer.moves))
        return review
