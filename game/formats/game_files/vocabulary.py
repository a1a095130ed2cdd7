"""The words of a game file, which are the names of the parts and their fields.

They are released: tests/formats/game_files/vocabulary.json pins them, with each field's type and default.
"""

import dataclasses
import inspect
import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_args, get_type_hints

from game.model import layout, parts
from game.model.faces import Opening
from game.model.part import Part
from game.model.parts.facing import Facing
from game.model.parts.scoring import Scoring
from game.model.shuffle import MicrosoftShuffle, Shuffle
from game.model.validation import MOST_CARDS

REQUIRED: Any = dataclasses.MISSING
RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
STEP_WORDS = {"down": (-1,), "up": (1,), "up-or-down": (-1, 1), "equal": (0,)}

# Where a class's own name is not its word. A part that is renamed keeps its old word here.
_WORDS: dict[type, str] = {Facing: "face-up", Shuffle: "rookery", MicrosoftShuffle: "microsoft"}
_RANK_FIELDS = re.compile(r"(.*_)?ranks?|without|over|firsts|also|free")
_LONGEST_TEXT = {"name": 60, "summary": 300, "tips": 300, "cards": 4 * MOST_CARDS}
_NUMBERS = {"steps": range(-12, 13), "step": range(-12, 13), "rows": range(10_000)}
_MOST_POINTS = 1_000_000


class Field(NamedTuple):
    """A key of a table. What its whole numbers stand for follows from its name and type."""

    owner: type
    name: str
    type: Any
    default: Any

    @property
    def key(self) -> str:
        return self.name.replace("_", "-")

    @property
    def is_rank(self) -> bool:
        return bool(_RANK_FIELDS.fullmatch(self.name)) or Opening in get_args(self.type)

    @property
    def is_suit(self) -> bool:
        return self.name in ("suit", "suits")

    @property
    def nothing(self) -> str:
        """Its word for None."""
        return "unlimited" if self.name in ("passes", "limit") else "none"

    @property
    def numbers(self) -> range:
        if self.owner in kinds(Scoring).values():
            return range(-_MOST_POINTS, _MOST_POINTS + 1)
        return _NUMBERS.get(self.name, range(MOST_CARDS + 1))

    @property
    def longest_text(self) -> int:
        return _LONGEST_TEXT.get(self.name, 30)


def word_of(kind: type) -> str:
    return _WORDS.get(kind) or re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


@cache
def kinds(base: type) -> dict[str, type]:
    """Every part that may stand where `base` is wanted, by its word."""
    _import_every_part()
    found = (kind for kind in _family(base) if kind.__module__.startswith("game."))
    return dict(sorted((word_of(kind), kind) for kind in set(found) if not inspect.isabstract(kind)))


@cache
def fields(kind: Any) -> dict[str, Field]:
    """Of a part or a dataclass, by key."""
    hints = get_type_hints(kind)
    if issubclass(kind, Part):
        defaults = {name: getattr(kind, name, REQUIRED) for name in kind._fields}
    else:
        defaults = {each.name: each.default for each in dataclasses.fields(kind)}
    found = (Field(kind, name, hints[name], default) for name, default in defaults.items())
    return {field.key: field for field in found}


def _family(kind: Any) -> Iterator[type]:
    yield kind
    for child in kind.__subclasses__():
        yield from _family(child)


@cache
def _import_every_part() -> None:
    for package in (parts, layout):
        for module in pkgutil.iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
