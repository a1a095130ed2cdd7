"""Reads a player's store, for what no text command prints."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

STORE = "rookery.db"


def rows(store: Path, query: str) -> list[tuple[Any, ...]]:
    """From a copy, since the game may have the store open as another user, or under Wine's locks."""
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(store, Path(folder, STORE))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{store}-wal", f"{copy}-wal")
        with closing(sqlite3.connect(copy)) as connection:
            return connection.execute(query).fetchall()


def of_deal_in_play(store: Path, column: str) -> Any:
    query = f"SELECT deals.{column} FROM in_play JOIN deals ON deal = id ORDER BY recency DESC"
    return rows(store, query)[0][0]
