"""What counts as a game, a win, a streak and a best.

A deal gets a result with its first move. The streak hangs on a game's one open result: a win adds
to it, and leaving that deal for another ends it.
"""

import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from game.play.deal import Deal, Help, Origin
from game.store import deal_rows
from game.store.bad_values import number_or_null, number_or_zero
from game.text.message import Message

RECENT = 50
COUNTS = ("played", "won", "unaided", "streak", "best_streak")
BESTS = ("best_seconds", "best_score", "fewest_moves")
_NEW_BESTS = {
    "best_seconds": Message("New record: best time"),
    "best_score": Message("New record: best score"),
    "fewest_moves": Message("New record: fewest moves"),
    "best_streak": Message("New record: longest streak"),
}


class Outcome(StrEnum):
    OPEN = "open"
    LEFT = "left"
    UNAIDED = "unaided"
    HELPED = "helped"


class Result(NamedTuple):
    """How a deal went. Only a win has figures."""

    outcome: Outcome
    seconds: float | None = None
    moves: int | None = None
    score: int | None = None

    @property
    def won(self) -> bool:
        return self.outcome in (Outcome.UNAIDED, Outcome.HELPED)

    @classmethod
    def of_win(cls, deal: Deal) -> Self | None:
        """The deal's result, if it stands at a win that the player made."""
        if not deal.touched or deal.help is Help.WATCHED or not deal.won:
            return None
        outcome = Outcome.UNAIDED if deal.help is Help.NONE else Outcome.HELPED
        return cls(outcome, deal.seconds, deal.move_count, deal.score)


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    unaided: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    best_score: int | None = None
    fewest_moves: int | None = None
    recent: tuple[Result, ...] = ()  # oldest first

    @property
    def in_play(self) -> int:
        """How many of the deals played are not yet won or left: one, or none."""
        return sum(result.outcome is Outcome.OPEN for result in self.recent)


class Totals(NamedTuple):
    """A game's line in the table of all games. `finished` leaves out the deal in play."""

    finished: int = 0
    won: int = 0
    best_streak: int = 0
    spent: float = 0.0  # seconds on the clocks of all the deals that count
    bank: int = 0
    best_seconds: float | None = None
    in_play: int = 0


def read_totals(connection: sqlite3.Connection, game_id: str | None = None) -> dict[str, Totals]:
    """Of one game, or of every game that has been played since its last reset."""
    counts = ", ".join(map(number_or_zero, ("won", "best_streak", "spent", "bank")))
    query = f"""SELECT game, played - (open_result IS NOT NULL), {counts}, {number_or_null("best_seconds")},
        open_result IS NOT NULL
        FROM statistics WHERE {number_or_null("played")} > 0 {"AND game = :game" if game_id else ""}"""
    return {game: Totals(*figures) for game, *figures in connection.execute(query, {"game": game_id})}


def read(connection: sqlite3.Connection, game_id: str) -> Statistics:
    columns = [*map(number_or_zero, COUNTS), *map(number_or_null, BESTS)]
    query = f"SELECT {', '.join(columns)}, reset_after FROM statistics WHERE game = ?"
    if not (row := connection.execute(query, (game_id,)).fetchone()):
        return Statistics()
    *totals, reset_after = row
    query = f"""SELECT outcome, {", ".join(map(number_or_null, ("seconds", "moves", "score")))}
        FROM results WHERE game = ? AND id > ? ORDER BY id DESC LIMIT {RECENT}"""
    rows = connection.execute(query, (game_id, reset_after)).fetchall()[::-1]
    recent = tuple(Result(Outcome(kind), *figures) for kind, *figures in rows if kind in list(Outcome))
    return Statistics(**dict(zip(COUNTS + BESTS, totals, strict=True)), recent=recent)


def reset(connection: sqlite3.Connection, game_id: str) -> None:
    query = "REPLACE INTO statistics (game, reset_after) SELECT ?, coalesce(max(id), 0) FROM results"
    connection.execute(query, (game_id,))


def leave(connection: sqlite3.Connection, game_id: str) -> None:
    """End the streak if a deal that counts is still open."""
    query = "UPDATE results SET outcome = ? WHERE id = (SELECT open_result FROM statistics WHERE game = ?)"
    if connection.execute(query, (Outcome.LEFT.value, game_id)).rowcount:
        connection.execute("UPDATE statistics SET streak = 0, open_result = NULL WHERE game = ?", (game_id,))


def count_game(connection: sqlite3.Connection, game_id: str, key: int) -> None:
    """Count a deal as played, unless it has been since the last reset, or was won before it."""
    query = """SELECT outcome, results.id > reset_after FROM deals
        JOIN results ON results.id = deals.result JOIN statistics ON statistics.game = deals.game
        WHERE deals.id = ?"""
    row = connection.execute(query, (key,)).fetchone()
    if row and (row[1] or Result(row[0]).won):
        return
    leave(connection, game_id)
    query = "INSERT INTO results (game, outcome) VALUES (?, ?)"
    result = connection.execute(query, (game_id, Outcome.OPEN.value)).lastrowid
    if row:  # another window's line of the same deal may share the old result
        query = "UPDATE deals SET result = ? WHERE result = ?"
        connection.execute(query, (result, deal_rows.result_of(connection, key)))
    connection.execute("UPDATE deals SET result = ? WHERE id = ?", (result, key))
    connection.execute("INSERT OR IGNORE INTO statistics (game) VALUES (?)", (game_id,))
    query = "UPDATE statistics SET played = played + 1, open_result = ? WHERE game = ?"
    connection.execute(query, (result, game_id))


def count_time_and_money(connection: sqlite3.Connection, deal: Deal, key: int) -> None:
    """Bring the time played and the bank up to date. A result remembers what it has added to each."""
    query = f"""SELECT id, {number_or_zero("spent")}, {number_or_zero("banked")} FROM results
        WHERE id = (SELECT result FROM deals WHERE id = ?)"""
    if not (row := connection.execute(query, (key,)).fetchone()):
        return
    result, spent_before, banked_before = row
    spent, banked = max(spent_before, deal.seconds), _winnings(deal, banked_before)
    connection.execute("UPDATE results SET spent = ?, banked = ? WHERE id = ?", (spent, banked, result))
    query = "UPDATE statistics SET spent = spent + ?, bank = bank + ? WHERE game = ? AND reset_after < ?"
    connection.execute(query, (spent - spent_before, banked - banked_before, deal.engine.game.id, result))


def _winnings(deal: Deal, so_far: int) -> int:
    scoring, score = deal.engine.game.scoring, deal.score
    if score is None or not (scoring and scoring.has_bank) or deal.origin is not Origin.DEALT:
        return 0
    if deal.help is Help.WATCHED:  # the stake is due, but the solver's moves earn nothing
        return min(score, so_far or score - deal.history.points)
    return score


def count_win(
    connection: sqlite3.Connection, deal: Deal, key: int, win: Result
) -> tuple[Message, ...] | None:
    """Count the win of a deal that `count_game` has seen, and announce the bests that it broke.

    None if the deal has been won already.
    """
    game_id, result = deal.engine.game.id, deal_rows.result_of(connection, key)
    query = """UPDATE results SET outcome = ?, seconds = ?, moves = ?, score = ?
        WHERE id = ? AND outcome IN ('open', 'left')"""
    if not connection.execute(query, (win.outcome.value, *win[1:], result)).rowcount:
        return None
    before = read(connection, game_id)
    query = "UPDATE statistics SET open_result = NULL WHERE game = ? AND open_result = ?"
    streak = before.streak + connection.execute(query, (game_id, result)).rowcount
    totals: dict[str, float] = {
        "won": before.won + 1,
        "unaided": before.unaided + (win.outcome is Outcome.UNAIDED),
        "streak": streak,
    }
    scoring = deal.engine.game.scoring
    # Each best: its column, the old figure, the new one, and which way is better.
    bests: list[tuple[str, float | None, float | None, int]] = [
        ("best_seconds", before.best_seconds, win.seconds, -1),
        ("best_score", before.best_score, win.score, -1 if scoring and scoring.lower_is_better else 1),
        ("fewest_moves", before.fewest_moves, win.moves, -1),
    ]
    fair = win.outcome is Outcome.UNAIDED and deal.origin is Origin.DEALT
    if not fair or won_before(connection, deal, key):
        bests.clear()
    bests.append(("best_streak", before.best_streak or None, streak, 1))
    broken = []
    for column, old, new, better in bests:
        if new is not None and (old is None or (new - old) * better > 0):
            totals[column] = new
            if old is not None:
                broken.append(_NEW_BESTS[column])
    changes = ", ".join(f"{column} = ?" for column in totals)
    connection.execute(f"UPDATE statistics SET {changes} WHERE game = ?", (*totals.values(), game_id))
    return tuple(broken)


def won_before(connection: sqlite3.Connection, deal: Deal, key: int) -> bool:
    """Whether another deal of the same cards has been won."""
    result = deal_rows.result_of(connection, key)
    query = "SELECT 1 FROM deals WHERE ever_won AND game = ? AND number = ? AND result IS NOT ?"
    return bool(connection.execute(query, (deal.engine.game.id, deal.number, result)).fetchone())
