"""Solves any position, by the search that suits the game's parts. The engine judges every win."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

from game.model.engine import Engine
from game.model.position import Position
from game.solver.answer import Answer, Budget, Verdict
from game.solver.kernel import search as kernel
from game.solver.shorten import shorten
from game.solver.tuned import cell_games, klondike_games, spider_games

_Search: TypeAlias = Callable[[Engine, Position, Budget], Answer]


def solve(engine: Engine, position: Position, budget: Budget) -> Answer:
    if engine.won(position):
        return Answer(Verdict.WINNABLE)
    with _collector_paused():
        answer = _search(engine, position, budget)
        if answer.verdict is not Verdict.WINNABLE:
            return answer
        moves = shorten(engine, position, answer.moves)  # which checks each move
    for move in moves:
        position = engine.apply(position, move)
    if not engine.won(position):
        raise RuntimeError(f"A search's moves do not win {engine.game.name}.")
    return Answer(Verdict.WINNABLE, moves)


def _search(engine: Engine, position: Position, budget: Budget) -> Answer:
    """By each search that suits the game, until one is sure or the budget is spent."""
    for search in _searches(engine, position):
        answer = search(engine, position, budget)
        if answer.verdict is not Verdict.UNKNOWN or not budget.spend(0):
            return answer
    return Answer(Verdict.UNKNOWN)


def _searches(engine: Engine, position: Position) -> list[_Search]:
    if spider_games.fits(engine) and not kernel.is_tuned_for(engine, position):
        return [spider_games.search]
    has_kernel = kernel.runs(engine, position)
    if cell_games.fits(engine, position):
        if not has_kernel:
            return [cell_games.search]
        if cell_games.suit_runs_wrap(engine, position.base) is not None:
            return [kernel.glance, cell_games.search]  # the kernel wins sooner, and this proves sooner
    if klondike_games.fits(engine, position):
        return (
            [partial(klondike_games.search, briefly=True), kernel.search]
            if has_kernel
            else [klondike_games.search]
        )
    if has_kernel:
        return [kernel.search]
    from game.solver.general import search as general

    return [general.search]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search makes no cycles, and scanning its millions of tuples would only slow it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
