"""Deal numbers that need no search: today's, any at all, and those that a script has solved."""

import json
import random
from datetime import date
from functools import cache
from typing import NamedTuple

from game import catalog
from game.deals.survey import findings
from game.model.engine import Engine
from game.paths import RESOURCES

LEVELS = ("easy", "medium", "hard")
DAILY = "daily"  # with LEVELS, the names of a game's pinned lists

FOLDER = RESOURCES / "deals"
_RARE_WINS = 0.05
FIRST_DAY = date(2026, 1, 1)
LAST_OFFERED = 999_999_999  # nine digits are few enough to pass on to a friend


class Pinned(NamedTuple):
    lists: dict[str, list[int]]  # of solved deals, by name
    grades: list[int]  # the most disorder that an easy and a medium deal leave; none in a main game

    def text(self) -> str:
        named = self.lists | ({"grades": self.grades} if self.grades else {})
        lines = (f'"{name}": {json.dumps(each, separators=(",", ":"))}' for name, each in named.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


@cache
def pinned(game_id: str) -> Pinned:
    path = FOLDER / f"{game_id}.json"
    lists = json.loads(path.read_bytes()) if path.is_file() else {}
    return Pinned(lists, lists.pop("grades", []))


def has_levels(engine: Engine) -> bool:
    return all(level in pinned(engine.game.id).lists for level in LEVELS)


def has_daily(engine: Engine) -> bool:
    return DAILY in pinned(engine.game.id).lists


@cache
def daily_games() -> tuple[catalog.Entry, ...]:
    """The games that have a daily deal, found without loading any."""
    ids = {path.stem for path in FOLDER.glob("*.json")}
    return tuple(game for game in catalog.entries() if game.id in ids)


def todays_deal(engine: Engine, day: date) -> int | None:
    """The list repeats, so every date has a deal. Its length is therefore as fixed as its numbers."""
    numbers = pinned(engine.game.id).lists.get(DAILY)
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)] if numbers else None


def any_number() -> int:
    return random.randint(1, LAST_OFFERED)


def solved_deals(engine: Engine, level: str | None) -> list[int]:
    """The deals that are known to be winnable, but for the one that the tutorial gives away."""
    lists, survey = pinned(engine.game.id).lists, findings(engine.game.id)
    names = (level,) if level else LEVELS
    numbers = [number for name in names for number in lists.get(name, ())] or survey.winnable
    return [number for number in numbers if number != survey.tutorial_deal]


def is_rarely_won(engine: Engine) -> bool:
    """Whether the solver wins so few deals that nobody should be kept waiting for one."""
    survey = findings(engine.game.id)
    return survey.won < _RARE_WINS * survey.deals
