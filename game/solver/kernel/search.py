"""Searches in the kernel: one thorough attempt that goes on and on, in turn with ever longer quick ones.

A search that goes wrong early seldom recovers, so each quick attempt starts afresh by another plan. Only an
attempt that has seen every position, and left out no move that a win might need, proves a loss.
"""

from collections import deque
from collections.abc import Generator
from itertools import count

from game.model.engine import Engine
from game.model.position import Position
from game.solver.answer import Answer, Budget, Verdict
from game.solver.kernel import binding
from game.solver.kernel.attempt import Attempt
from game.solver.kernel.comparison import is_trusted
from game.solver.kernel.lowering import Lowered, lowerings
from game.solver.kernel.plans import Weights, plan_for, stored, thorough, weights_for
from game.solver.pairs import matchmaker

_THOROUGH_BYTES, _QUICK_BYTES = 170 << 20, 70 << 20
_SLICE = 500  # positions between looks at the budget: a few milliseconds
_PATIENCE, _GROWTH, _MOST_PATIENCE = 4000.0, 1.4, 2e6  # of a quick attempt


def runs(engine: Engine, position: Position) -> bool:
    return binding.library() is not None and bool(lowerings(engine, position)) and is_trusted(engine)


def is_tuned_for(engine: Engine, position: Position) -> bool:
    """A game gets weights of its own only where they do better than any search written for it."""
    return stored(engine.game.id) is not None and runs(engine, position)


def glance(engine: Engine, position: Position, budget: Budget) -> Answer:
    """One quick attempt, ahead of another search."""
    attempt = Attempt(
        lowerings(engine, position)[0], position, plan_for(engine, weights_for(engine)[0]), _QUICK_BYTES
    )
    while attempt.state == binding.GOING_ON and attempt.positions < _PATIENCE and budget.spend(0):
        budget.spend(attempt.run(_SLICE))
    return (
        Answer(Verdict.WINNABLE, attempt.win()) if attempt.state == binding.WON else Answer(Verdict.UNKNOWN)
    )


def search(engine: Engine, position: Position, budget: Budget) -> Answer:
    if (pairs := matchmaker(engine, position)) and pairs.hopeless(position):
        return Answer(Verdict.UNWINNABLE)
    problems = lowerings(engine, position)
    searches = deque(_attempts(lowered, position, len(problems)) for lowered in problems)
    spent = 0
    try:
        while searches and budget.spend(spent):
            searches.rotate()
            try:
                spent = next(searches[0])
            except StopIteration as end:
                if end.value.verdict is Verdict.WINNABLE:
                    return end.value  # type: ignore[no-any-return]
                searches.popleft()
        return Answer(Verdict.UNKNOWN if searches else Verdict.UNWINNABLE)
    finally:
        for each in searches:
            each.close()


def _attempts(lowered: Lowered, position: Position, sharers: int) -> Generator[int, None, Answer]:
    """Yields the positions expanded in each slice."""
    engine, plans = lowered.engine, weights_for(lowered.engine)
    proof = Attempt(lowered, position, plan_for(engine, thorough(plans[0])), _THOROUGH_BYTES // sharers)
    looks_lost, patience = False, _PATIENCE
    for number in count():
        if not looks_lost or proof.state != binding.GOING_ON:
            plan = plan_for(engine, _weights_of_attempt(plans, number), seed=number // 2)
            quick = Attempt(lowered, position, plan, _QUICK_BYTES // sharers)
            if answer := (yield from _run(quick, patience)):
                return answer
            looks_lost |= quick.state == binding.EXHAUSTED_NARROWLY
            quick.close()
        if answer := (yield from _run(proof, patience * plans[0].proving / 100)):
            return answer
        patience = min(patience * _GROWTH, _MOST_PATIENCE)
    raise AssertionError


def _weights_of_attempt(plans: list[Weights], number: int) -> Weights:
    """Mostly the first plan. Now and then a more general one, or one that leaves out no move."""
    weights = plans[1 + number // 4 % (len(plans) - 1) if number % 4 == 2 and len(plans) > 1 else 0]
    return weights._replace(narrow=0) if number % 5 == 4 else weights


def _run(attempt: Attempt, positions: float) -> Generator[int, None, Answer | None]:
    while attempt.state == binding.GOING_ON and positions > 0:
        positions -= (spent := attempt.run(_SLICE))
        if attempt.state == binding.WON:
            return Answer(Verdict.WINNABLE, attempt.win())
        if attempt.state == binding.EXHAUSTED:
            return Answer(Verdict.UNWINNABLE)
        yield spent
    return None
