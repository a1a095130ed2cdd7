"""Tells a mistake from bad luck. It is given only what the player had seen, so it cannot use hindsight.

The unseen cards are guessed many times over. A few guesses suggest *plans*: moves up to the first that shows
something unseen, which is as far as a player can plan. The best plan that begins with the player's move and
the best that does not are then tried, unchanged, on fresh guesses. So neither gains by putting a choice off,
or by being judged on the guess that suggested it.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import comb
from typing import NamedTuple, TypeAlias

from game.hints.review.findings import Blame, Judgement
from game.hints.unseen import filled, is_uncertain
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import at_a_glance
from game.solver.answer import Answer, Budget, Verdict
from game.solver.solve import solve

_GUESSES, _FEWEST_GUESSES = 30, 10
_PLANS = 3  # the most that the scouts try for each side
_CHANCE = 0.02  # that a lead is owed only to the guesses, at most, for it to prove a mistake
_FEW = 0.1  # of the guesses: too few to matter

_Plan: TypeAlias = tuple[Move, ...]


class _Effort(NamedTuple):
    scouts: int  # guesses that suggest plans
    positions: int  # for each search


# The last that there is time for counts.
_EFFORTS = (_Effort(6, 600), _Effort(12, 5_000), _Effort(24, 40_000))


def judge(engine: Engine, view: Position, played: Move, budget: Budget) -> Judgement:
    """Of a move that lost a winnable game. `view` is what `seen` gave before it."""
    if not is_uncertain(engine, view):
        return Judgement(Blame.MISTAKE, open_table=True)
    trials = _Trials(engine, view, budget)
    judgement = trials.judgement(played, _EFFORTS[0])
    for effort in _EFFORTS[1:]:
        closer = trials.judgement(played, effort)
        if closer.guesses == _GUESSES:
            judgement = closer
    return judgement


def _wins(verdicts: Iterable[Verdict]) -> int:
    return sum(verdict is Verdict.WINNABLE for verdict in verdicts)


def _is_surely_better(rival: Sequence[Verdict], own: Sequence[Verdict]) -> bool:
    """A sign test on the guesses that the solver wins after only one of the two."""
    differing = [theirs for theirs, ours in zip(rival, own, strict=True) if _wins((theirs, ours)) == 1]
    count, worse = len(differing), len(differing) - _wins(differing)
    return sum(comb(count, fewer) for fewer in range(worse + 1)) <= _CHANCE * (1 << count)


def _is_as_good(own: Sequence[Verdict], rival: Sequence[Verdict]) -> bool:
    """Two plans that the solver can neither win nor rule out are not thereby equal."""
    few = _FEW * len(own)
    solver_can_tell = _wins(own) > few or (*own, *rival).count(Verdict.UNKNOWN) <= few
    return solver_can_tell and _wins(rival) - _wins(own) <= few


class _Trials:
    def __init__(self, engine: Engine, view: Position, budget: Budget) -> None:
        self._engine, self._budget = engine, budget
        self._guesses = [filled(engine, view, seed) for seed in range(_GUESSES + _EFFORTS[-1].scouts)]
        self._answers: dict[Position, tuple[Answer, int]] = {}  # each with the positions that it was allowed

    def judgement(self, played: Move, effort: _Effort) -> Judgement:
        """On as many guesses as there is time for."""
        own, rival = self._best_plans(played, effort)
        rows = []
        for guess in self._guesses[:_GUESSES]:
            # With no rival, the solver's free choice stands in. It sees all, so it can only clear the player.
            row = [self._solve(guess, plan, effort).verdict for plan in ((played,), own, rival)]
            if not self._budget.spend(0):
                break
            rows.append(row)
        if len(rows) < _FEWEST_GUESSES:
            return Judgement(Blame.UNCLEAR)
        after_move, after_own, after_rival = zip(*rows, strict=True)
        if rival and _is_surely_better(after_rival, after_move):
            blame, kept = Blame.MISTAKE, _wins(after_move)
        elif _is_as_good(after_own, after_rival):
            blame, kept = Blame.BAD_LUCK, _wins(after_own)
        elif rival:
            blame, kept = Blame.UNCLEAR, _wins(after_own)
        else:
            return Judgement(Blame.UNCLEAR)
        return Judgement(blame, False, len(rows), kept, rival, _wins(after_rival) if rival else 0)

    def _scouts(self, effort: _Effort) -> list[Position]:
        return self._guesses[_GUESSES:][: effort.scouts]

    def _best_plans(self, played: Move, effort: _Effort) -> tuple[_Plan, _Plan]:
        scouts = self._scouts(effort)
        kept = {guess: self._solve(guess, (played,), effort) for guess in scouts}
        wins = [(played, *after.moves) for after in kept.values() if after.verdict is Verdict.WINNABLE]
        # A rival is likeliest to be found where the player's move fails.
        for guess in sorted(scouts, key=lambda guess: kept[guess].verdict is Verdict.WINNABLE):
            wanted = sum(win[0] != played for win in wins) < _PLANS
            if wanted and (win := self._solve(guess, (), effort).moves):
                wins.append(win)
        plans = list(filter(None, dict.fromkeys(map(self._plan, wins))))
        own = self._best([plan for plan in plans if plan[0] == played], effort)
        return own or (played,), self._best([plan for plan in plans if plan[0] != played], effort)

    def _best(self, plans: list[_Plan], effort: _Effort) -> _Plan:
        def wins(plan: _Plan) -> int:
            return _wins(self._solve(guess, plan, effort).verdict for guess in self._scouts(effort))

        return max(plans[:_PLANS], key=wins) if len(plans) > 1 else next(iter(plans), ())

    def _solve(self, guess: Position, plan: _Plan, effort: _Effort) -> Answer:
        position = reduce(self._engine.apply, plan, guess)
        answer, spent = self._answers.get(position, (Answer(Verdict.UNKNOWN), 0))
        if answer.verdict is Verdict.UNKNOWN and spent < effort.positions and self._budget.spend(0):
            budget = Budget(nodes=effort.positions, cancelled=lambda: not self._budget.spend(0))
            answer = solve(self._engine, position, budget)
            self._answers[position] = answer, effort.positions
        return answer

    def _plan(self, win: Sequence[Move]) -> _Plan:
        """The moves of a win, up to the first after which the guesses no longer look alike."""
        tables = self._guesses
        for made, move in enumerate(win):
            if any(self._engine.refusal(table, move) for table in tables):
                return tuple(win[:made])
            tables = [self._engine.apply(table, move) for table in tables]
            if len({at_a_glance(table).piles for table in tables}) > 1:
                return tuple(win[: made + 1])
        return tuple(win)
