"""Fills a new store with the rows that remain, and makes them agree with one another again."""

import sqlite3
from collections import defaultdict
from pathlib import Path

from game.store import schema, statistics
from game.store.bad_values import number_or_zero
from game.store.deal_rows import PAGE
from game.store.salvage.pages import read_pages
from game.store.salvage.report import Report
from game.store.salvage.tables import Remains, remains

_LOST_DEAL = "deal NOT IN (SELECT id FROM deals)"
# The id of a lost row may be given out again, so nothing is left pointing at one.
_MENDS = (
    f"DELETE FROM in_play WHERE {_LOST_DEAL}",
    f"DELETE FROM moves WHERE {_LOST_DEAL}",
    f"UPDATE days SET deal = NULL WHERE {_LOST_DEAL}",
    # The streak hangs on this result, and without it the deal in play would count twice.
    f"""INSERT OR IGNORE INTO results (id, game, outcome, spent)
        SELECT result, deals.game, 'open', {number_or_zero("seconds")}
        FROM statistics JOIN deals ON result = open_result
        WHERE typeof(result) = 'integer' AND result < 1e12""",
    "UPDATE deals SET result = NULL WHERE result NOT IN (SELECT id FROM results)",
    "UPDATE statistics SET open_result = NULL WHERE open_result NOT IN (SELECT id FROM results)",
    "UPDATE statistics SET reset_after = min(reset_after, (SELECT coalesce(max(id), 0) FROM results))",
    "INSERT OR IGNORE INTO had SELECT game, number FROM deals",
)


def rebuild(connection: sqlite3.Connection, damaged: Path, log: Path) -> Report:
    """`connection` is to an empty database."""
    found = remains(read_pages(damaged, log))
    schema.migrate(connection, found.version)
    with schema.transaction(connection):
        incomplete = found.incomplete | _insert(connection, found)
    schema.migrate(connection)
    with schema.transaction(connection):
        shortened = _cut_deals_to_their_moves(connection)
        _put_latest_deals_in_play(connection)
        lost_in_play = _count(connection, f"in_play WHERE {_LOST_DEAL}")
        for statement in _MENDS:
            connection.execute(statement)
        query = "SELECT DISTINCT game FROM results WHERE game NOT IN (SELECT game FROM statistics)"
        for (game_id,) in connection.execute(query).fetchall():
            statistics.reset(connection, game_id)
    deals = _count(connection, "deals WHERE listed")
    return Report(any(found.rows.values()), deals, shortened, lost_in_play, frozenset(incomplete))


def _insert(connection: sqlite3.Connection, found: Remains) -> set[str]:
    """Gives the tables that refused a row."""
    refusing = set()
    for table, rows in found.rows.items():
        for row in rows:
            query = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            if not connection.execute(query, tuple(row.values())).rowcount:
                refusing.add(table)
    return refusing


def _cut_deals_to_their_moves(connection: sqlite3.Connection) -> int:
    """A deal keeps its moves up to the first that is lost. Gives how many deals lost some."""
    readable: dict[int, int] = defaultdict(int)
    for key, page, text in connection.execute("SELECT deal, page, text FROM moves ORDER BY deal, page"):
        if page == readable[key] / PAGE:
            readable[key] += len(text.split())
    lengths = connection.execute(f"SELECT id, {number_or_zero('length')} FROM deals").fetchall()
    cuts = [{"key": key, "moves": readable[key]} for key, length in lengths if readable[key] < length]
    connection.executemany(f"DELETE FROM moves WHERE deal = :key AND page * {PAGE} >= :moves", cuts)
    query = """UPDATE deals SET length = :moves, made = min(made, :moves), won = won AND made <= :moves
        WHERE id = :key"""
    connection.executemany(query, cuts)
    return len(cuts)


def _put_latest_deals_in_play(connection: sqlite3.Connection) -> None:
    """For the games that no longer say which deal that is. They come after the others in recency."""
    deals = connection.execute("SELECT game, id FROM deals ORDER BY played_at DESC, id DESC").fetchall()
    rows = ((game_id, key, -age) for age, (game_id, key) in enumerate(deals))
    connection.executemany("INSERT OR IGNORE INTO in_play VALUES (?, ?, ?)", rows)


def _count(connection: sqlite3.Connection, rows: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])
