"""How much slow work one frame may do, of the kind that can wait for the next."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui import frame_time

_SECONDS = 0.016


class Allowance:
    """The time runs from the first `has_time`, so every frame gets at least one piece of work done."""

    def __init__(self) -> None:
        self.ran_out = False  # work has been put off, so another frame is needed
        self._counting = False
        self._ends: float | None = None

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Outside this there is no limit."""
        before, self._counting = self._counting, True
        try:
            yield
        finally:
            self._counting = before
            if not before:
                self._ends = None

    def has_time(self) -> bool:
        if not self._counting:
            return True
        self._ends = self._ends or frame_time.now() + _SECONDS
        self.ran_out |= frame_time.now() > self._ends
        return not self.ran_out

    def renew(self) -> None:
        """A frame is over."""
        self.ran_out = False
