"""Sounds, a little different each time. With no device there is silence."""

import logging
import random
from functools import cache
from pathlib import Path

import arcade

from game.paths import RESOURCES
from game.ui import frame_time

_CHIMES = ("run", "win")  # these keep their pitch
_LEAST_GAP = 0.03  # the same sound twice at once is only louder
_RETRY_SECONDS = 30  # a sound server that went away may come back


@cache
def _variants(name: str) -> list[Path]:
    return list((RESOURCES / "sounds").glob(f"{name}-*.wav"))


@cache
def _loaded(path: Path) -> arcade.Sound:
    return arcade.Sound(path)


class Audio:
    def __init__(self, loudness: float) -> None:
        self.loudness = loudness
        self._played: dict[str, float] = {}
        self._silent_until = 0.0

    def play(self, name: str) -> None:
        now = frame_time.now()
        if not self.loudness or now < self._silent_until or now - self._played.get(name, -1) < _LEAST_GAP:
            return
        self._played[name] = now
        speed = 1.0 if name in _CHIMES else random.uniform(0.95, 1.05)
        try:
            sound = _loaded(random.choice(_variants(name)))
            sound.play(self.loudness * random.uniform(0.85, 1), speed=speed)
        except Exception:  # each driver has errors of its own, and none is worth a game
            logging.getLogger(__name__).debug("Sound has stopped", exc_info=True)
            self._silent_until = now + _RETRY_SECONDS
