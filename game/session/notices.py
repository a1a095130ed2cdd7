"""Lines for the player, one at a time. None of them stops play."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.model.position import Move
from game.play.commands import Command
from game.session.time_source import TimeSource
from game.text.message import Message

_TIME_TO_SEE = 1.0  # that one line has taken the place of another


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    BAD = auto()


class Offer(NamedTuple):
    """A notice's button. Without a command, it does what the menu's action of that name does."""

    name: str
    label: Message
    icon: str | None = None
    command: Command | None = None
    main: bool = False  # the one that stands out


class Notice(NamedTuple):
    """With offers it stays until it is closed or the cards move; without, until it has been read."""

    text: Message
    icon: str
    tone: Tone = Tone.PLAIN
    offers: tuple[Offer, ...] = ()
    seconds: float | None = None
    delay: float = 0.0  # so that a short wait passes in silence
    move: Move | None = None  # that it suggests
    piles: tuple[int, ...] = ()  # that it finds fault with
    stops_clock: bool = False  # for as long as it is kept

    @property
    def lifetime(self) -> float:
        return self.seconds or (math.inf if self.offers else 2.2 + len(str(self.text)) / 25)


class Notices:
    def __init__(self, time: TimeSource) -> None:
        self.current: Notice | None = None
        self._time = time
        self._standing: Notice | None = None
        self._shown_from = 0.0
        self._replaced_at = -math.inf

    @property
    def shown(self) -> Notice | None:
        """The current notice, once its delay is over."""
        return self.current if self._time.has_come(self._shown_from) else None

    @property
    def stop_clock(self) -> bool:
        return self._standing is not None and self._standing.stops_clock

    def can_accept(self, offer: Offer) -> bool:
        """Only the main one, just after its line has replaced another: the click was meant for that."""
        return offer.main or self._time.now() >= self._replaced_at + _TIME_TO_SEE

    def show(self, notice: Notice | None) -> None:
        old, now = self.current, self._time.now()
        if old and notice and now >= self._shown_from and not notice.delay and notice.offers != old.offers:
            self._replaced_at = now
        self.current = notice
        self._shown_from = now + (notice.delay if notice else 0)

    def keep(self, notice: Notice) -> None:
        """Show a notice that comes back after any other, until it is closed itself."""
        self._standing = notice
        self.show(notice)

    def dismiss(self) -> None:
        if self.current is self._standing:
            self._standing = None
        self.show(self._standing)

    def clear(self) -> None:
        self.current = self._standing = None
        self._replaced_at = -math.inf

    def update(self) -> None:
        if self.current and self._time.has_come(self._shown_from + self.current.lifetime):
            self.dismiss()
