"""The time spent on a deal."""

import time
from collections.abc import Callable

# A running clock is ticked every second, so a longer silence means that the computer slept.
LONGEST_GAP = 3.0


class Clock:
    """A stopwatch that counts neither sleep nor changes to the time of day."""

    def __init__(self, seconds: float = 0.0, now: Callable[[], float] = time.monotonic) -> None:
        self._counted = seconds
        self._now = now
        self._ticked: float | None = None

    @property
    def running(self) -> bool:
        return self._ticked is not None

    @property
    def seconds(self) -> float:
        return self._seconds_at(self._now())

    def start(self) -> None:
        self.tick()
        self._ticked = self._now()

    def stop(self) -> None:
        self.tick()
        self._ticked = None

    def tick(self) -> None:
        if self.running:
            now = self._now()
            self._counted, self._ticked = self._seconds_at(now), now

    def _seconds_at(self, now: float) -> float:
        gap = 0.0 if self._ticked is None else now - self._ticked
        return self._counted + (gap if 0 < gap <= LONGEST_GAP else 0.0)


def clock_text(seconds: float) -> str:
    """A time as a clock shows it: 4:07, or 1:04:07."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
