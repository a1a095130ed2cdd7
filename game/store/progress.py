"""What a move or a win adds to the statistics, the calendar and the goals."""

import sqlite3
from datetime import date
from typing import NamedTuple

from game.deals import calendar
from game.play.deal import Deal, Origin
from game.store import achievements, day_rows, feats, statistics
from game.store.achievements import Achievement
from game.store.bad_values import date_or_none
from game.store.statistics import Result
from game.text.message import Message


class Earned(NamedTuple):
    """What a win has just brought."""

    bests: tuple[Message, ...] = ()  # a line for each earlier best that it beat
    streak: int = 0  # of wins in this game
    goals: tuple[Achievement, ...] = ()
    won_the_day: bool = False  # it is the first win of a daily deal


def count_move(connection: sqlite3.Connection, deal: Deal, key: int) -> None:
    statistics.count_game(connection, deal.engine.game.id, key)
    if deal.daily and deal.origin is Origin.DEALT:
        day_rows.write(connection, deal, key, None)


def count_win(connection: sqlite3.Connection, deal: Deal, key: int, win: Result) -> Earned:
    """Only a deal's first win counts. One in a record or a replay counts only in the statistics."""
    bests = statistics.count_win(connection, deal, key, win)
    if bests is None:
        return Earned()
    streak = statistics.read(connection, deal.engine.game.id).streak
    if deal.origin is not Origin.DEALT:
        return Earned(bests, streak)
    _keep_reached(connection, None)  # those that earlier play proves are no news
    feats.add(connection, deal, win, new_cards=not statistics.won_before(connection, deal, key))
    won_the_day = deal.daily is not None and day_rows.write(connection, deal, key, win)
    return Earned(bests, streak, _keep_reached(connection, calendar.today()), won_the_day)


def goals(connection: sqlite3.Connection) -> dict[Message, list[Achievement]]:
    """A goal that was once reached stays so, even if the catalogue has grown since."""
    stored = dict(connection.execute("SELECT goal, reached_on FROM goals"))
    return {
        title: [_reached(goal, stored[goal.id]) if goal.id in stored else goal for goal in group]
        for title, group in _by_group(connection).items()
    }


def _by_group(connection: sqlite3.Connection) -> dict[Message, list[Achievement]]:
    return achievements.by_group(feats.read(connection), day_rows.read(connection).values())


def _reached(goal: Achievement, day: str) -> Achievement:
    return goal._replace(done=goal.needed, missing=(), reached_on=date_or_none(day))


def _keep_reached(connection: sqlite3.Connection, day: date | None) -> tuple[Achievement, ...]:
    """Store the goals that are reached, and give those that were not stored before."""
    query = "INSERT OR IGNORE INTO goals VALUES (?, ?)"
    reached = [goal for group in _by_group(connection).values() for goal in group if goal.reached]
    return tuple(
        goal for goal in reached if connection.execute(query, (goal.id, day and day.isoformat())).rowcount
    )
