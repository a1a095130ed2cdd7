"""What a search is given to spend, and what it gives back."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.model.position import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    moves: tuple[Move, ...] = ()


class Budget:
    """A limit in seconds, in positions expanded, or both. Nodes alone give the same answer on any machine."""

    def __init__(
        self, seconds: float = math.inf, nodes: float = math.inf, cancelled: Callable[[], bool] = bool
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self._nodes = nodes
        self._cancelled = cancelled

    def spend(self, nodes: int) -> bool:
        """Count a batch of work, and say whether the search may go on."""
        self._nodes -= nodes
        return self._nodes > 0 and time.monotonic() < self._deadline and not self._cancelled()
