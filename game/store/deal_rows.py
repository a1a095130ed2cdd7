"""Deals as rows: writing what changed, reading one back, and listing them."""

import json
import math
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from game import catalog
from game.play.deal import Deal, Help, Origin
from game.store import had_deals
from game.store.bad_values import BAD_VALUE

PAGE = 64  # moves in a row of the moves table, so that one more move rewrites only so many
AUTO = "*"
# A deal that has been at a win and still has no winning result got there by the solver's moves.
_WATCHED = """ever_won AND coalesce(
    (SELECT outcome IN ('open', 'left') FROM results WHERE results.id = deals.result), help = 'watched')"""
_COLUMNS = f"deals.*, {_WATCHED} AS watched"


class Row(NamedTuple):
    """A stored deal as one window last saw it."""

    key: int
    revision: int


@dataclass(frozen=True, slots=True)
class DealSummary:
    key: int
    game_id: str
    number: int | None
    moves: int
    length: int  # with the moves that can be redone
    seconds: float
    won: bool  # at any time, wherever the deal now stands. A win that was watched is none.
    help: Help
    from_record: bool
    level: str | None
    daily: date | None
    last_played: datetime
    in_play: bool


def write(connection: sqlite3.Connection, deal: Deal, known: Row | None, unchanged: int) -> Row:
    """Store a deal, whose first `unchanged` moves are already there under `known`.

    If another window has played in that row, neither line of play gives way: this one goes on in a new
    row, and the two share their result so that the deal still counts once.
    """
    state = _state(deal)
    query = "SELECT revision FROM deals WHERE id = ? AND (revision = ? OR NOT touched)"
    if known and (row := connection.execute(query, known).fetchone()):
        changes = ", ".join(f"{column} = ?" for column in state)
        revision = (row[0] if isinstance(row[0], int) else known.revision) + 1
        query = f"UPDATE deals SET {changes}, revision = ? WHERE id = ?"
        connection.execute(query, (*state.values(), revision, known.key))
        _write_moves(connection, known.key, deal, unchanged)
        return Row(known.key, revision)
    values = state | _cards(deal) | {"revision": 0, "result": known and result_of(connection, known.key)}
    query = f"INSERT INTO deals ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
    key = connection.execute(query, tuple(values.values())).lastrowid
    assert key is not None
    _write_moves(connection, key, deal, 0)
    had_deals.add(connection, deal.engine.game.id, deal.number)
    return Row(key, 0)


def write_clock(connection: sqlite3.Connection, known: Row, seconds: float) -> None:
    query = "UPDATE deals SET seconds = max(seconds, ?) WHERE id = ? AND revision = ?"
    connection.execute(query, (seconds, *known))


def write_helped(connection: sqlite3.Connection, known: Row) -> None:
    query = "UPDATE deals SET help = ? WHERE id = ? AND help = ?"
    connection.execute(query, (Help.HINTED.value, known.key, Help.NONE.value))


def put_in_play(connection: sqlite3.Connection, game_id: str, key: int) -> None:
    """Make a deal its game's current one. The one before it goes if it has no place in the history."""
    before = key_in_play(connection, game_id)
    query = "DELETE FROM deals WHERE id = ? AND NOT listed AND result IS NULL"  # a result may be shared
    if before != key and connection.execute(query, (before,)).rowcount:
        connection.execute("DELETE FROM moves WHERE deal = ?", (before,))
    query = "REPLACE INTO in_play SELECT ?, ?, coalesce(max(recency), 0) + 1 FROM in_play"
    connection.execute(query, (game_id, key))


def key_in_play(connection: sqlite3.Connection, game_id: str) -> int | None:
    row = connection.execute("SELECT deal FROM in_play WHERE game = ?", (game_id,)).fetchone()
    return row[0] if row else None


def exists(connection: sqlite3.Connection, key: int) -> bool:
    return bool(connection.execute("SELECT 1 FROM deals WHERE id = ?", (key,)).fetchone())


def has_cards_of(connection: sqlite3.Connection, key: int, deal: Deal) -> bool:
    cards = _cards(deal)
    query = f"SELECT 1 FROM deals WHERE id = ? AND {' AND '.join(f'{column} IS ?' for column in cards)}"
    return bool(connection.execute(query, (key, *cards.values())).fetchone())


def result_of(connection: sqlite3.Connection, key: int) -> int | None:
    row = connection.execute("SELECT result FROM deals WHERE id = ?", (key,)).fetchone()
    return row[0] if row else None


def win_was_watched(connection: sqlite3.Connection, key: int) -> bool:
    return bool(connection.execute(f"SELECT 1 FROM deals WHERE id = ? AND {_WATCHED}", (key,)).fetchone())


def read(connection: sqlite3.Connection, key: int) -> tuple[Deal, Row] | None:
    """Replay a stored deal through the engine. None if it is missing or makes no sense."""
    row = connection.execute(f"SELECT {_COLUMNS} FROM deals WHERE id = ?", (key,)).fetchone()
    pages = connection.execute("SELECT text FROM moves WHERE deal = ? ORDER BY page", (key,)).fetchall()
    try:
        return _deal(row, [page[0] for page in pages]), Row(key, int(row["revision"]))
    except BAD_VALUE:
        return None


def recent_games(connection: sqlite3.Connection) -> list[str]:
    query = f"SELECT game FROM in_play WHERE {_known_game()} ORDER BY recency DESC"
    return [game_id for (game_id,) in connection.execute(query)]


def under_way(connection: sqlite3.Connection) -> list[DealSummary]:
    query = f"""SELECT {_COLUMNS}, 1 AS current FROM in_play CROSS JOIN deals ON deals.id = in_play.deal
        WHERE listed AND NOT won ORDER BY recency DESC"""
    return list(_summaries(connection.execute(query)))


def history(
    connection: sqlite3.Connection, game_id: str | None, limit: int, offset: int
) -> list[DealSummary]:
    query = f"""SELECT {_COLUMNS}, id IN (SELECT deal FROM in_play) AS current FROM deals
        WHERE listed AND {"game = :game" if game_id else _known_game()}
        ORDER BY played_at DESC, id DESC"""
    # The page is cut here and not by SQL, which would count the rows that cannot be read.
    with closing(connection.execute(query, {"game": game_id})) as rows:
        return list(islice(_summaries(rows), offset, offset + limit))


def _known_game() -> str:
    # The plus keeps SQLite on the index that gives the order.
    return f"+game IN ({', '.join(repr(game.id) for game in catalog.entries_with_own())})"


def _cards(deal: Deal) -> dict[str, object]:
    piles = {name: cards for name, cards in deal.engine.piles(deal.start).items() if cards}
    return {
        "game": deal.engine.game.id,
        "number": deal.number,
        "piles": json.dumps(piles, separators=(",", ":")),
        "redeals": deal.engine.redeals_used(deal.start),
        "origin": deal.origin.value,
        "proved": deal.proved,
        "level": deal.level,
        "daily": deal.daily and deal.daily.isoformat(),
    }


def _state(deal: Deal) -> dict[str, object]:
    return {
        "help": deal.help.value,
        "touched": deal.touched,
        "listed": deal.touched or (deal.from_record and bool(deal.history.turns)),
        "won": deal.won,
        "ever_won": deal.ever_won,
        "taken_back": deal.taken_back,
        "made": deal.move_count,
        "length": len(deal.history.turns),
        "seconds": deal.seconds,
        "played_at": time.time(),
    }


def _write_moves(connection: sqlite3.Connection, key: int, deal: Deal, unchanged: int) -> None:
    turns = deal.history.turns
    connection.execute("DELETE FROM moves WHERE deal = ? AND page >= ?", (key, unchanged // PAGE))
    for first in range(unchanged - unchanged % PAGE, len(turns), PAGE):
        text = " ".join(AUTO * turn.auto + turn.move.spelling for turn in turns[first : first + PAGE])
        connection.execute("INSERT INTO moves VALUES (?, ?, ?)", (key, first // PAGE, text))


def _deal(row: sqlite3.Row, pages: list[str]) -> Deal:
    engine = catalog.engine(row["game"])
    summary = _summary(row, in_play=False)
    deal = Deal(
        engine,
        engine.position(json.loads(row["piles"]), int(row["redeals"])),
        summary.number,
        proved=bool(row["proved"]),
        level=summary.level,
        daily=summary.daily,
        origin=Origin(row["origin"]),
        help=summary.help,
        seconds=summary.seconds,
        touched=bool(row["touched"]),
        ever_won=bool(row["ever_won"]),
        taken_back=bool(row["taken_back"]),
    )
    for word in " ".join(pages).split():
        deal.make(engine.move(word.removeprefix(AUTO)), auto=word.startswith(AUTO))
    if not 0 <= summary.moves <= deal.move_count == row["length"]:
        raise ValueError("Some moves are missing.")
    deal.history.cursor = summary.moves
    return deal


def _summaries(rows: Iterable[sqlite3.Row]) -> Iterator[DealSummary]:
    known = {game.id for game in catalog.entries_with_own()}
    for row in rows:
        with suppress(*BAD_VALUE):
            if row["game"] in known:
                yield _summary(row, bool(row["current"]))


def _summary(row: sqlite3.Row, in_play: bool) -> DealSummary:
    seconds = float(row["seconds"])
    if not 0 <= seconds < math.inf:
        raise ValueError("The time is impossible.")
    return DealSummary(
        key=row["id"],
        game_id=row["game"],
        number=None if row["number"] is None else int(row["number"]),
        moves=int(row["made"]),
        length=int(row["length"]),
        seconds=seconds,
        won=bool(row["ever_won"] and not row["watched"]),
        help=Help(row["help"]),
        from_record=Origin(row["origin"]) is Origin.RECORD,
        level=row["level"] and str(row["level"]),
        daily=row["daily"] and date.fromisoformat(row["daily"]),
        last_played=datetime.fromtimestamp(row["played_at"]),
        in_play=in_play,
    )
