"""The player's goals. Here they are achievements, since a `Goal` is what wins a game."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from game import catalog
from game.deals.calendar import Calendar, days_of
from game.model.definition import Chance
from game.store.feats import Feat
from game.text.message import Message, Written

_CLASSICS = 10


class Achievement(NamedTuple):
    """The `id` is stored, so it never changes."""

    id: str
    title: Message
    task: Message
    done: int
    needed: int = 1
    missing: tuple[Message, ...] = ()  # what is still to be won, where that has names
    reached_on: date | None = None  # not known for play from before there were goals

    @property
    def reached(self) -> bool:
        return self.done >= self.needed


def by_group(
    feats: Mapping[str, Mapping[str, int]], calendars: Collection[Calendar]
) -> dict[Message, list[Achievement]]:
    """Every goal, with how far the player has come."""
    amounts = {feat: feats.get(feat, {}) for feat in Feat}
    return {
        Message("Winning"): list(_winning(amounts)),
        Message("Skill"): list(_skill(amounts)),
        Message("Daily deals"): list(_daily(calendars)),
        Message("Variety"): list(_variety(amounts)),
    }


def _winning(amounts: Mapping[Feat, Mapping[str, int]]) -> Iterator[Achievement]:
    wins, streak = sum(amounts[Feat.WON].values()), max(amounts[Feat.STREAK].values(), default=0)
    yield Achievement("wins-1", Message("First win"), Message("Win a deal of any game."), wins)
    for needed, title in ((10, Message("Regular")), (100, Message("Century")), (1000, Message("Old hand"))):
        task = Message("Win {number} deals.", number=needed)
        yield Achievement(f"wins-{needed}", title, task, wins, needed)
    for needed, title in ((5, Message("On a roll")), (20, Message("Unbroken"))):
        task = Message("Win {number} deals of one game in a row.", number=needed)
        yield Achievement(f"streak-{needed}", title, task, streak, needed)


def _skill(amounts: Mapping[Feat, Mapping[str, int]]) -> Iterator[Achievement]:
    of_skill = {game.id for game in catalog.entries() if game.chance is Chance.SKILL}
    total = {feat: sum(games.values()) for feat, games in amounts.items()}
    yield Achievement(
        "unaided",
        Message("All your own work"),
        Message("Win a deal with no help from the solver."),
        total[Feat.UNAIDED],
    )
    yield Achievement(
        "no-undo",
        Message("No looking back"),
        Message("Win a game of skill unaided, with no undo."),
        len(of_skill & amounts[Feat.NO_UNDO].keys()),
    )
    yield Achievement(
        "quick",
        Message("Quick thinking"),
        Message("Win a game of skill unaided in under 3:00."),
        len(of_skill & amounts[Feat.QUICK].keys()),
    )
    hard = total[Feat.HARD]
    yield Achievement("hard-1", Message("The hard way"), Message("Win a hard deal unaided."), hard)
    yield Achievement("hard-10", Message("Expert"), Message("Win 10 hard deals unaided."), hard, 10)
    yield Achievement(
        "hard-no-undo",
        Message("Flawless"),
        Message("Win a hard deal unaided, with no undo."),
        total[Feat.HARD_NO_UNDO],
    )


def _daily(calendars: Collection[Calendar]) -> Iterator[Achievement]:
    wins = Counter(day for calendar in calendars for day in calendar.won)
    streak = max((calendar.longest_streak for calendar in calendars), default=0)
    yield Achievement("daily-1", Message("Deal of the day"), Message("Win a daily deal."), len(wins))
    yield Achievement(
        "daily-double",
        Message("Daily double"),
        Message("Win one day\u2019s deals of two games."),
        max(wins.values(), default=0),
        2,
    )
    for needed, title in ((7, Message("Seven days")), (30, Message("Thirty days"))):
        task = Message("Reach a streak of {number} days in one game.", number=needed)
        yield Achievement(f"daily-streak-{needed}", title, task, streak, needed)
    task = Message("Win every day of a month in one game.")
    yield Achievement("daily-month", Message("Full month"), task, *_fullest_month(calendars))
    yield Achievement("daily-100", Message("Almanac"), Message("Win 100 daily deals."), wins.total(), 100)


def _fullest_month(calendars: Collection[Calendar]) -> tuple[int, int]:
    """The days won in the month that lacks the fewest, and its length."""
    months = [
        (won, len(days_of(month)))
        for calendar in calendars
        for month, won in Counter(day.replace(day=1) for day in calendar.won).items()
    ]
    return min(months, key=lambda month: month[1] - month[0], default=(0, 30))


def _variety(amounts: Mapping[Feat, Mapping[str, int]]) -> Iterator[Achievement]:
    games, won = catalog.entries(), amounts[Feat.WON]
    main: dict[Message, bool] = {Written(game.name): game.id in won for game in games if game.featured}
    yield _each("main-games", Message("Home ground"), Message("Win each of the main games."), main)
    levels = {Message("Easy"): Feat.EASY, Message("Medium"): Feat.MEDIUM, Message("Hard"): Feat.HARD}
    yield _each(
        "levels",
        Message("Every level"),
        Message("Win a deal of each level unaided."),
        {name: bool(amounts[feat]) for name, feat in levels.items()},
    )
    different = sum(game.id in won for game in games)  # not the player's own, where each edit is a new id
    for needed, title in ((10, Message("Explorer")), (50, Message("Collector"))):
        task = Message("Win {number} different games.", number=needed)
        yield Achievement(f"games-{needed}", title, task, different, needed)
    classics = sorted((game for game in games if game.fame), key=lambda game: game.fame)[:_CLASSICS]
    yield _each(
        "classics",
        Message("The classics"),
        Message("Win each of the {number} best-known games.", number=_CLASSICS),
        {Written(game.name): game.id in won for game in classics},
    )
    families = {game.family for game in games if game.id in won}
    yield _each(
        "families",
        Message("Grand tour"),
        Message("Win a game of each family."),
        {Written(family): family in families for family in dict.fromkeys(game.family for game in games)},
    )


def _each(name: str, title: Message, task: Message, won: Mapping[Message, bool]) -> Achievement:
    missing = tuple(what for what, is_won in won.items() if not is_won)
    return Achievement(name, title, task, len(won) - len(missing), len(won), missing)
