"""The tables of the store. A released migration never changes: a new format is a new entry at the end."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

APPLICATION_ID = int.from_bytes(b"Rook")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE deals (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            number INTEGER,
            piles TEXT NOT NULL,
            redeals INTEGER NOT NULL,
            origin TEXT NOT NULL,
            proved INTEGER NOT NULL,
            level TEXT,
            daily TEXT,
            help TEXT NOT NULL,
            touched INTEGER NOT NULL,
            listed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            ever_won INTEGER NOT NULL,
            made INTEGER NOT NULL,
            length INTEGER NOT NULL,
            seconds REAL NOT NULL,
            played_at REAL NOT NULL,
            revision INTEGER NOT NULL,
            result INTEGER
        )""",
        "CREATE INDEX deals_by_time ON deals (played_at) WHERE listed",
        "CREATE INDEX deals_by_game ON deals (game, played_at) WHERE listed",
        "CREATE INDEX deals_won ON deals (game, number) WHERE ever_won",
        """CREATE TABLE moves (
            deal INTEGER NOT NULL,
            page INTEGER NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (deal, page)
        ) WITHOUT ROWID""",
        """CREATE TABLE in_play (
            game TEXT PRIMARY KEY,
            deal INTEGER NOT NULL,
            recency INTEGER NOT NULL
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            outcome TEXT NOT NULL,
            seconds REAL,
            moves INTEGER,
            score INTEGER
        )""",
        "CREATE INDEX results_by_game ON results (game, id)",
        """CREATE TABLE statistics (
            game TEXT PRIMARY KEY,
            played INTEGER NOT NULL DEFAULT 0,
            won INTEGER NOT NULL DEFAULT 0,
            unaided INTEGER NOT NULL DEFAULT 0,
            streak INTEGER NOT NULL DEFAULT 0,
            best_streak INTEGER NOT NULL DEFAULT 0,
            best_seconds REAL,
            best_score INTEGER,
            fewest_moves INTEGER,
            open_result INTEGER,
            reset_after INTEGER NOT NULL DEFAULT 0
        ) WITHOUT ROWID""",
        "CREATE TABLE options (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
    (
        """CREATE TABLE had (
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "INSERT OR IGNORE INTO had SELECT game, number FROM deals WHERE number IS NOT NULL",
        """CREATE TABLE spares (
            game TEXT NOT NULL,
            level TEXT NOT NULL,
            number INTEGER NOT NULL,
            PRIMARY KEY (game, level)
        ) WITHOUT ROWID""",
        # Version 1 kept no trace of an undo, so only a deal with no moves is known to have had none.
        "ALTER TABLE deals ADD COLUMN taken_back INTEGER NOT NULL DEFAULT 1",
        "UPDATE deals SET taken_back = 0 WHERE length = 0",
        "ALTER TABLE results ADD COLUMN spent REAL NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN banked INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE statistics ADD COLUMN spent REAL NOT NULL DEFAULT 0",
        "ALTER TABLE statistics ADD COLUMN bank INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX deals_by_result ON deals (result, seconds)",
        """UPDATE results SET spent = coalesce(
            (SELECT max(seconds) FROM deals WHERE result = results.id AND seconds BETWEEN 0 AND 1e15), 0
        )""",
        "DROP INDEX deals_by_result",
        """UPDATE statistics SET spent = (
            SELECT total(spent) FROM results WHERE game = statistics.game AND id > reset_after
        )""",
        """CREATE TABLE days (
            game TEXT NOT NULL,
            day TEXT NOT NULL,
            deal INTEGER,
            won_on TEXT,
            outcome TEXT,
            seconds REAL,
            PRIMARY KEY (game, day)
        ) WITHOUT ROWID""",
        """INSERT OR IGNORE INTO days
            SELECT deals.game, daily, deals.id,
                coalesce(date(played_at, 'unixepoch', 'localtime'), daily), outcome, results.seconds
            FROM deals JOIN results ON results.id = result
            WHERE daily IS NOT NULL AND origin = 'dealt' AND outcome IN ('unaided', 'helped')
            ORDER BY played_at""",
        """INSERT OR IGNORE INTO days (game, day, deal) SELECT game, daily, id FROM deals
            WHERE daily IS NOT NULL AND origin = 'dealt' AND touched ORDER BY played_at DESC""",
        """CREATE TABLE feats (
            feat TEXT NOT NULL,
            game TEXT NOT NULL,
            amount INTEGER NOT NULL,
            PRIMARY KEY (feat, game)
        ) WITHOUT ROWID""",
        """WITH wins AS (
                SELECT deals.game, result, level, results.seconds, outcome = 'unaided' AND NOT EXISTS (
                    SELECT 1 FROM deals AS other
                    WHERE other.ever_won AND other.game = deals.game AND other.number = deals.number
                        AND coalesce(other.result, 0) < deals.result
                ) AS fair
                FROM deals JOIN results ON results.id = result
                WHERE origin = 'dealt' AND outcome IN ('unaided', 'helped')
            )
            INSERT OR IGNORE INTO feats SELECT feat, game, count(DISTINCT result) FROM (
                SELECT 'won' AS feat, game, result FROM wins
                UNION ALL SELECT 'unaided', game, result FROM wins WHERE fair
                UNION ALL SELECT 'quick', game, result FROM wins WHERE fair AND seconds < 180
                UNION ALL SELECT level, game, result FROM wins
                    WHERE fair AND level IN ('easy', 'medium', 'hard')
            ) GROUP BY feat, game""",
        "INSERT OR IGNORE INTO feats SELECT 'streak', game, best_streak FROM statistics WHERE best_streak",
        "CREATE TABLE goals (goal TEXT PRIMARY KEY, reached_on TEXT) WITHOUT ROWID",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            summary TEXT NOT NULL,
            chance TEXT NOT NULL,
            packs INTEGER NOT NULL,
            file TEXT NOT NULL,
            listed INTEGER NOT NULL,
            survey TEXT NOT NULL,
            added_at REAL NOT NULL
        )""",
    ),
)


class NewerStore(Exception):
    """A later release wrote this store."""


class DamagedStore(Exception):
    """SQLite can open the file, but it is not a whole store."""


@contextmanager
def transaction(connection: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    connection.execute(f"BEGIN {mode}")
    try:
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerStore
    return version


def is_current(connection: sqlite3.Connection) -> bool:
    return version_of(connection) == len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, version: int | None = None) -> None:
    """Bring a store up to date, or up to some version, wholly or not at all."""
    version = version or len(MIGRATIONS)
    if version_of(connection) < version:
        with transaction(connection):
            # Asked again under the lock, since another window may have got there first.
            _run(connection, MIGRATIONS[version_of(connection) : version])
            connection.execute(f"PRAGMA user_version = {version}")


def model(version: int) -> sqlite3.Connection:
    """The empty tables of a version, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _run(connection, MIGRATIONS[:version])
    return connection


def verify(connection: sqlite3.Connection) -> None:
    """Check that the store has every table and column of its version."""
    version = version_of(connection)
    with closing(model(version)) as empty:
        wanted = _columns(empty)
    if version < 1 or not wanted <= _columns(connection):
        raise DamagedStore


def _run(connection: sqlite3.Connection, migrations: tuple[tuple[str, ...], ...]) -> None:
    for migration in migrations:
        for statement in migration:
            connection.execute(statement)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"""
    return {(table, column) for table, column in connection.execute(query)}
