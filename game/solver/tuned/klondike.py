"""An exhaustive best-first search for Klondike with unlimited passes."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from game.solver.answer import Budget, Verdict
from game.solver.frontier import BATCH, Memo, Outcome, Trail, first_decided, steps_of
from game.solver.tuned.klondike_lazy import lazy_plays
from game.solver.tuned.klondike_table import (
    ALL_HOME,
    Masks,
    Play,
    Setting,
    Step,
    Table,
    is_doomed,
    plays,
    safe_cards,
)
from game.solver.tuned.packed import cards_in


class _Weights(NamedTuple):
    root: int  # for each root, and each card under one
    depth: int  # times the square of the number under a root
    talon: int
    showing: int
    move: int
    click: int
    crowd: float  # for each table met with the same roots, so that one dead end cannot take all the time


class _Try(NamedTuple):
    weights: _Weights
    most: int  # tables
    plays: Callable[[Table, Setting, int], Iterator[Step]] = plays


_SHORT_WIN = _Try(_Weights(40, 4, 20, 10, 4, 2, 0.3), 3_000)
_LAZY = _Weights(30, 4, 0, 4, 0, 0, 0.3)
_LATER = (
    _Try(_Weights(30, 4, 2, 4, 0, 0, 1), 8_000),
    _Try(_Weights(30, 0, 12, 2, 1, 0, 0.5), 12_000),
    _Try(_Weights(30, 4, 10, 6, 0, 0, 0.1), 400_000),
)


def search(table: Table, setting: Setting, budget: Budget, briefly: bool = False) -> Outcome[Play]:
    """Draw one is nearly always decided soon. `briefly` leaves out the long tries that other draws need."""
    attempt = partial(_best_first, table, setting, Memo(partial(is_doomed, setting)), budget)

    def outcomes() -> Iterator[Outcome[Play]]:
        yield attempt(_SHORT_WIN)
        easier = attempt(_Try(_LAZY, 400_000 if setting.draw == 1 else 8_000, lazy_plays))
        if setting.draw == 1 or easier.verdict is Verdict.UNWINNABLE:
            yield easier
        elif not briefly:
            yield from map(attempt, _LATER)

    return first_decided(outcomes(), budget)


def _best_first(
    table: Table, setting: Setting, doomed: Memo[Masks, bool], budget: Budget, way: _Try
) -> Outcome[Play]:
    weights, most, steps = way

    def burial(roots: int) -> int:
        depths = (setting.hidden[root].bit_count() for root in cards_in(roots))
        return sum(weights.root * (depth + 1) + weights.depth * depth * depth for depth in depths)

    buried, safe, crowds = Memo(burial), Memo(safe_cards), Counter[int]()
    seen: set[tuple[Masks, bytes, int]] = set()
    queue: list[tuple[float, int, int, Table, Trail]] = [(0, 0, 0, table, None)]
    expanded = 0
    while queue:
        _, _, spent, table, trail = heappop(queue)
        wanted = table[0][2]
        if wanted == ALL_HOME:
            return Outcome(Verdict.WINNABLE, steps_of(trail))
        expanded += 1
        if not expanded % BATCH and not (budget.spend(BATCH) and len(seen) < most):
            return Outcome(Verdict.UNKNOWN)
        if doomed[table[0]]:
            continue
        for made, clicks, child in steps(table, setting, safe[wanted]):
            masks, talon, turned = child
            # From a whole number of draws, or the end of the stock, clicking reaches the same cards.
            key = child if turned % setting.draw and turned < len(talon) else (masks, talon, 0)
            if key not in seen:
                seen.add(key)
                showing, roots, _ = masks
                crowds[roots] += 1
                price = spent + weights.move + weights.click * clicks
                cost = buried[roots] + weights.talon * len(talon) + weights.showing * showing.bit_count()
                priority = price + cost + weights.crowd * crowds[roots]
                heappush(queue, (priority, -len(seen), price, child, (trail, made)))
    return Outcome(Verdict.UNWINNABLE)
