"""A connection to the store that outlasts every fault, and tells the player of each one once."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.store import files, schema

T = TypeVar("T")

COMMITS_PER_CHECKPOINT = 100
FAULTS = (sqlite3.Error, OSError, schema.DamagedStore, schema.NewerStore)


class Database:
    """`generation` grows whenever the file is replaced, which makes the row ids known so far worthless."""

    _connection: sqlite3.Connection
    _identity: int | None

    def __init__(self, path: Path, on_notice: Callable[[str], None], read_only: bool) -> None:
        self.generation = 0
        self._path = path
        self._on_notice = on_notice
        self._read_only = read_only
        self._told: set[str] = set()
        self._writable = False
        self._patience = files.PATIENCE
        self._commits = 0
        self._checkpoint: threading.Thread | None = None
        self._connect()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """What the work returns, or None after a fault."""
        try:
            with schema.transaction(self._connection, "DEFERRED"):
                return work(self._connection)
        except FAULTS as error:
            if self._writable and files.is_damage(error):
                self._reconnect(damaged=True)
            else:
                self._report(error)
            return None

    def write(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        """Do the work in one transaction, and say whether it was committed."""
        for _ in range(2):
            if not self._ready_to_write():
                break
            try:
                with schema.transaction(self._connection):
                    schema.version_of(self._connection)  # a later release may have migrated it meanwhile
                    work(self._connection)
            except FAULTS as error:
                if not files.is_damage(error):
                    self._report(error)
                    break
                self._reconnect(damaged=True)
            else:
                self._committed()
                return True
        self._be_patient(0)  # a lock that is never released must not stall every move
        return False

    def tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._on_notice(message)

    def close(self) -> None:
        self._disconnect()
        self._read_only = True
        self._connection = files.open_empty()

    def _ready_to_write(self) -> bool:
        if not self._read_only and (not self._writable or files.identity(self._path) != self._identity):
            self._reconnect(damaged=False)
        return self._writable and not self._read_only

    def _committed(self) -> None:
        self._be_patient(files.PATIENCE)
        self._commits += 1
        if self._commits >= COMMITS_PER_CHECKPOINT and not (self._checkpoint and self._checkpoint.is_alive()):
            self._commits = 0
            self._checkpoint = threading.Thread(target=files.checkpoint, args=(self._path,), daemon=True)
            self._checkpoint.start()

    def _be_patient(self, seconds: float) -> None:
        if seconds != self._patience:
            self._patience = seconds
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _disconnect(self) -> None:
        if self._checkpoint:
            self._checkpoint.join()
        self._connection.close()
        self._writable = False

    def _reconnect(self, damaged: bool) -> None:
        replaced = files.identity(self._path) != self._identity
        self._disconnect()
        self.generation += replaced
        self._connect(damaged and not replaced)

    def _connect(self, damaged: bool = False) -> None:
        writer = None
        if not self._read_only:
            try:
                writer = self._start_afresh() if damaged else self._open_to_write()
            except FAULTS as error:
                self._report(error)
        self._writable = writer is not None
        self._connection = writer or self._open_to_read()
        self._identity = files.identity(self._path)

    def _open_to_write(self) -> sqlite3.Connection:
        inspected = files.identity(self._path)
        try:
            return files.open_to_write(self._path, self._patience)
        except FAULTS as error:
            if not files.is_damage(error):
                raise
        if files.identity(self._path) != inspected:  # another window has just set it aside
            return files.open_to_write(self._path, self._patience)
        return self._start_afresh()

    def _open_to_read(self) -> sqlite3.Connection:
        try:
            return files.open_to_read(self._path, self._patience)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except FAULTS as error:
            self._report(error)
        return files.open_empty()

    def _start_afresh(self) -> sqlite3.Connection:
        kept = files.set_aside(self._path)
        self.generation += 1
        self.tell(f"Your saved games were damaged, so Rookery has started afresh. The old file is {kept}.")
        connection = files.open_to_write(self._path, self._patience)
        with suppress(sqlite3.Error), schema.transaction(connection):
            files.salvage(kept, connection)
        return connection

    def _report(self, error: Exception) -> None:
        if isinstance(error, schema.NewerStore):
            self._read_only = True
            self.tell(
                f"A newer Rookery saved {self._path}. This one leaves it untouched, and will save nothing."
            )
        elif files.is_damage(error):
            self.tell(f"The saved games in {self._path} are damaged.")
        elif self._read_only:
            self.tell(f"The saved games in {self._path} cannot be read.")
        else:
            self.tell(
                f"Rookery cannot save to {self._path.parent}, which may be full, read-only or locked. "
                "You can play on, and it will keep trying."
            )
