"""What became of each daily deal."""

import sqlite3
from collections import defaultdict
from datetime import date

from game.deals import calendar
from game.deals.calendar import Calendar, Day
from game.play.deal import Deal
from game.store.bad_values import date_or_none, number_or_null
from game.store.statistics import Outcome, Result


def write(connection: sqlite3.Connection, deal: Deal, key: int, win: Result | None) -> bool:
    """Note a move or a win in a daily deal, and say whether that won the day. A day's first win stands."""
    assert deal.daily
    which = deal.engine.game.id, deal.daily.isoformat()
    row = connection.execute("SELECT won_on FROM days WHERE game = ? AND day = ?", which).fetchone()
    if row and date_or_none(row[0]):
        return False
    figures = (calendar.today().isoformat(), win.outcome.value, win.seconds) if win else (None, None, None)
    connection.execute("REPLACE INTO days VALUES (?, ?, ?, ?, ?, ?)", (*which, key, *figures))
    return win is not None


def read(connection: sqlite3.Connection) -> dict[str, Calendar]:
    """The calendar of each game whose daily deals have been played."""
    played: dict[str, dict[date, Day]] = defaultdict(dict)
    query = f"""SELECT game, day, {number_or_null("deal")}, won_on, outcome, {number_or_null("seconds")}
        FROM days WHERE day BETWEEN '1000' AND '9999'"""
    for game_id, day, key, won_on, outcome, seconds in connection.execute(query):
        if day := date_or_none(day):
            played[game_id][day] = Day(key, date_or_none(won_on), outcome == Outcome.HELPED, seconds)
    today = calendar.today()
    return {game_id: Calendar(days, today) for game_id, days in played.items()}
