"""What the solver found in each game's first deals, as `build_scripts/survey.py` stored it."""

import json
from functools import cache, partial
from typing import NamedTuple

from game.catalog import own
from game.paths import RESOURCES

FOLDER = RESOURCES / "survey"


class Findings(NamedTuple):
    """The counts are of deals 1 to `deals`. `winnable` may also have later ones, sifted for their wins."""

    deals: int = 0
    won: int = 0
    lost: int = 0
    undecided: int = 0
    winnable: tuple[int, ...] = ()
    tutorial_deal: int = 1
    tutorial_moves: str = ""  # a win of that deal, or nothing if no win was found
    nodes: int = 0  # the budget that the survey had for each deal

    def text(self) -> str:
        compact = partial(json.dumps, separators=(",", ":"))
        lines = (f"{compact(name)}: {compact(value)}" for name, value in self._asdict().items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def findings(game_id: str) -> Findings:
    """A game that has not been surveyed has findings of no deals."""
    mine = own.get(game_id)
    return _parsed(mine.survey) if mine else _shipped(game_id)


@cache
def _shipped(game_id: str) -> Findings:
    try:
        return _parsed((FOLDER / f"{game_id}.json").read_text(encoding="utf-8"))
    except FileNotFoundError:
        return Findings()


def _parsed(text: str) -> Findings:
    try:
        stored = Findings(**json.loads(text))
        return stored._replace(winnable=tuple(stored.winnable))
    except (ValueError, TypeError):
        return Findings()
