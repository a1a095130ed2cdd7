"""What the player can set. A stored value that is missing or makes no sense gives way to the default."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from game.model.engine import Engine
from game.model.position import Role
from game.text import language
from game.text.message import InContext, Message

# Names and values are stored: never rename one. The first deck, back and table are the defaults.
DECKS = {"penguins": Message("Penguins"), "classic": Message("Classic")}
ADDED_DECK = re.compile(r"[a-z0-9-]{1,60}-[0-9a-f]{8}")  # the id of one of the player's own
BACKS = {
    "rookery": Message("Rookery"),
    "shoal": Message("Shoal"),
    "aurora": Message("Aurora"),
    "frost": Message("Frost"),
    "sunrise": Message("Sunrise"),
}
TABLES = {
    "green": Message("Green"),
    "ocean": Message("Ocean"),
    "slate": Message("Slate"),
    "plum": Message("Plum"),
    "claret": Message("Claret"),
    "wood": Message("Wood"),
    "ice": Message("Ice"),
    "night": Message("Night sky"),
}
SPEEDS = {
    "slow": Message("Slow"),
    "normal": Message("Normal"),
    "fast": Message("Fast"),
    "off": InContext("animation", "Off"),
}
VOLUMES = {volume: Message("{number}%", number=volume) for volume in (25, 50, 75, 100)}
LEVELS = {
    "any": Message("Any level"),
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
}
SCALES = {
    0: Message("Follow the window"),
    **{scale: Message("{number}%", number=scale) for scale in (100, 125, 150, 175, 200)},
}
_PACES = {"off": 0.0, "slow": 0.6, "normal": 1.0, "fast": 1.7}
_CHOICES: dict[str, Collection[object]] = {
    "table": TABLES,
    "back": BACKS,
    "deck": DECKS,
    "speed": SPEEDS,
    "volume": VOLUMES,
    "level": LEVELS,
    "scale": SCALES,
}


@dataclass(frozen=True, slots=True)
class Options:
    table: str = next(iter(TABLES))
    back: str = next(iter(BACKS))
    deck: str = next(iter(DECKS))
    four_colour: bool = False
    large_print: bool = False
    scale: int = 0
    show_clock: bool = True
    show_score: bool = True
    left_handed: bool = False
    dim: bool = False
    show_wanted: bool = True
    speed: str = "normal"
    volume: int = 75
    muted: bool = False
    one_click: bool = True
    auto_play: bool = True
    fair_hints: bool = False
    live_verdict: bool = False
    winnable_deals: bool = True
    level: str = "any"
    language: str = ""  # the system's

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        values: dict[str, Any] = {}
        for field in fields(cls):
            value = stored.get(field.name)
            if type(value) is type(field.default) and value in _CHOICES.get(field.name, (value,)):
                values[field.name] = value
        if isinstance(deck := stored.get("deck"), str) and ADDED_DECK.fullmatch(deck):
            values["deck"] = deck
        if values.get("language") not in language.available():
            values.pop("language", None)
        return cls(**values)

    def stars_cards_in(self, engine: Engine) -> bool:
        return self.show_wanted and bool(engine.board.piles(Role.CELLS))

    @property
    def pace(self) -> float:
        """How fast animations run; 0 when they are off."""
        return _PACES[self.speed]

    @property
    def loudness(self) -> float:
        return 0.0 if self.muted else (self.volume / 100) ** 2
