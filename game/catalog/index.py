"""What is known of each game without importing it. `build_scripts/list_games.py` writes the file."""

import json
from functools import cache
from typing import NamedTuple

from game.model.definition import Chance
from game.paths import RESOURCES

FILE = RESOURCES / "games.jsonl"


class Entry(NamedTuple):
    id: str
    name: str
    module: str
    family: str
    summary: str
    chance: Chance
    packs: int
    other_names: tuple[str, ...]
    featured: bool
    fame: int  # 1 for the best known, and so on. Most games are unranked, which is 0.

    def line(self) -> str:
        return json.dumps(self._replace(chance=self.chance.name), ensure_ascii=False)  # type: ignore[arg-type]


@cache
def entries() -> tuple[Entry, ...]:
    """The featured games come first."""
    rows = json.loads(f"[{','.join(FILE.read_text(encoding='utf-8').splitlines())}]")
    return tuple(
        Entry(game_id, name, module, family, summary, Chance[chance], packs, tuple(others), featured, fame)
        for game_id, name, module, family, summary, chance, packs, others, featured, fame in rows
    )
