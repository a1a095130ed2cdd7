"""Budgets in this process's own time, for findings that must not suffer from a busy machine."""

import time
from collections.abc import Callable

from game.solver.answer import Budget


def own_time(
    seconds: float, cancelled: Callable[[], bool] = bool, clock: Callable[[], float] = time.process_time
) -> Budget:
    deadline = clock() + seconds
    return Budget(cancelled=lambda: cancelled() or clock() > deadline)
