"""What helps a player to choose a game: its odds, its length and the games most like it.

`build_scripts/list_games.py` writes the file. It stands apart from the index, which every launch reads.
"""

import json
from enum import Enum
from functools import cache
from typing import NamedTuple

from game import catalog
from game.catalog.own import is_own
from game.deals.survey import Findings, findings
from game.finding.duration import minutes
from game.paths import RESOURCES
from game.text.message import Message, Plural

FILE = RESOURCES / "traits.jsonl"


class Odds(Enum):
    NEARLY_ALWAYS = Message("Nearly always winnable")
    USUALLY = Message("Usually winnable")
    OFTEN = Message("Often winnable")
    HARD = Message("Hard to win")  # the solver won few deals, but could not prove the others lost
    SELDOM = Message("Seldom winnable")
    UNKNOWN = Message("Odds unknown")


class Length(Enum):
    QUICK = Message("Up to 3 minutes")
    MEDIUM = Message("About 5 minutes")
    LONG = Message("10 minutes or more")


class Traits(NamedTuple):
    minutes: int  # roughly, for a win
    turned: int = 0  # how many cards go to the waste at once
    deals: int = 0  # surveyed
    won: int = 0
    lost: int = 0
    similar: tuple[str, ...] = ()  # ids, the most alike first

    @property
    def odds(self) -> Odds:
        if not self.deals or 5 * (self.won + self.lost) < self.deals:
            return Odds.UNKNOWN
        for percent, odds in ((90, Odds.NEARLY_ALWAYS), (65, Odds.USUALLY), (33, Odds.OFTEN)):
            if 100 * self.won >= percent * self.deals:
                return odds
        return Odds.SELDOM if 3 * self.lost >= 2 * self.deals else Odds.HARD

    @property
    def length(self) -> Length:
        return Length.QUICK if self.minutes <= 3 else Length.MEDIUM if self.minutes < 10 else Length.LONG

    @property
    def outlook(self) -> Message:
        return Plural(
            "{odds}, about a minute",
            "{odds}, about {number} minutes",
            odds=self.odds.value,
            number=self.minutes,
        )

    def line(self, game_id: str) -> str:
        return json.dumps((game_id, *self))


def odds_in_words(found: Findings) -> Message:
    """Where many deals are undecided, only the least is known."""
    tenths = round(10 * found.won / found.deals) if found.deals else 0
    if not found.won:
        if found.deals and 5 * found.undecided < found.deals:
            return Message("Hardly any deal can be won")
        return Message("The solver has found no win")
    if tenths == 10:
        return Message("Nearly every deal can be won")
    if not tenths:
        return Message("A few deals can be won")
    if 10 * found.undecided > found.deals:
        return Plural(
            "At least {number} deal in 10 can be won",
            "At least {number} deals in 10 can be won",
            number=tenths,
        )
    return Plural(
        "About {number} deal in 10 can be won", "About {number} deals in 10 can be won", number=tenths
    )


@cache
def _stored() -> dict[str, Traits]:
    rows = json.loads(f"[{','.join(FILE.read_text(encoding='utf-8').splitlines())}]")
    return {game_id: Traits._make((*figures, tuple(similar))) for game_id, *figures, similar in rows}


def traits(game_id: str) -> Traits:
    return worked_out(game_id) if is_own(game_id) else _stored()[game_id]


def worked_out(game_id: str, similar: tuple[str, ...] = ()) -> Traits:
    engine, survey = catalog.engine(game_id), findings(game_id)
    length = minutes(engine, survey.tutorial_moves.split())
    return Traits(length, engine.board.packet, survey.deals, survey.won, survey.lost, similar)
