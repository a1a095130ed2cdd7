"""Small tools that the tuned searches share."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.solver.answer import Budget, Verdict

Key = TypeVar("Key")
Value = TypeVar("Value")
Step = TypeVar("Step")

BATCH = 64  # positions expanded between two looks at the budget

# The way to a position, as a linked list: the trail before it, and the steps taken since.
Trail: TypeAlias = tuple[Any, Any] | None


class Outcome(NamedTuple, Generic[Step]):
    """What a tuned search found, with moves in its own terms."""

    verdict: Verdict
    steps: tuple[Step, ...] = ()


class Memo(dict[Key, Value]):
    """A cache read by indexing, which costs less in an inner loop than a call to `functools.cache`."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._compute(key)
        return value


def steps_of(trail: Trail) -> tuple[Any, ...]:
    stretches = []
    while trail:
        trail, steps = trail
        stretches.append(steps)
    return tuple(chain.from_iterable(reversed(stretches)))


def first_decided(tries: Iterable[Outcome[Step]], budget: Budget) -> Outcome[Step]:
    """A search that has gone wrong seldom recovers, so several short tries come before the long one."""
    for outcome in tries:
        if outcome.verdict is not Verdict.UNKNOWN or not budget.spend(0):
            return outcome
    return Outcome(Verdict.UNKNOWN)
