"""A connection to the store that outlasts every fault, and tells the player of each one once."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.store import database_file, schema
from game.store.disk_sync import DiskSync
from game.text.message import Message

T = TypeVar("T")

FAULTS = (sqlite3.Error, OSError, schema.DamagedStore, schema.NewerStore)


class Database:
    """`generation` grows whenever the file is replaced, after which a row id may mean another row.

    `out_of_reach` is true while there is a store that cannot be read, and an empty one answers for it.
    """

    _path: Path
    _connection: sqlite3.Connection
    _sync: DiskSync
    _identity: int | None

    def __init__(self, path: Path, on_notice: Callable[[Message], None], read_only: bool) -> None:
        self.generation = 0
        self.out_of_reach = False
        self._given_path = path
        self._on_notice = on_notice
        self._read_only = read_only
        self._told: set[Message] = set()
        self._writable = False
        # Until its first commit, a window is waiting to open.
        self._lock_wait = database_file.LOCK_WAIT_SECONDS / (1 if read_only else 4)
        self._connect()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """What the work returns, or None after a fault. After damage it is asked of the salvaged store."""
        for _ in range(2):
            try:
                with schema.transaction(self._connection, "DEFERRED"):
                    return work(self._connection)
            except FAULTS as error:
                if not (self._writable and database_file.is_damage(error)):
                    self._report(error)
                    break
                self._reconnect(damaged=True)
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
                if not database_file.is_damage(error):
                    self._report(error)
                    break
                self._reconnect(damaged=True)
            else:
                self._set_lock_wait(database_file.LOCK_WAIT_SECONDS)
                self._sync.committed()
                return True
        self._set_lock_wait(0)  # a lock that is never released must not stall every move
        return False

    def reach_again(self) -> None:
        if self.out_of_reach:
            self._ready_to_write()

    def tell(self, message: Message) -> None:
        if message not in self._told:
            self._told.add(message)
            self._on_notice(message)

    def close(self) -> None:
        self._disconnect()
        self._read_only = True
        self._connection = database_file.open_empty()

    def _ready_to_write(self) -> bool:
        if not self._read_only and (
            not self._writable or database_file.identity(self._path) != self._identity
        ):
            self._reconnect(damaged=False)
        return self._writable and not self._read_only

    def _set_lock_wait(self, seconds: float) -> None:
        if seconds != self._lock_wait:
            self._lock_wait = seconds
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _disconnect(self) -> None:
        self._sync.finish()
        self._connection.close()
        self._writable = False

    def _reconnect(self, damaged: bool) -> None:
        replaced = database_file.identity(self._path) != self._identity
        self._disconnect()
        self.generation += replaced
        self._connect(damaged and not replaced)

    def _connect(self, damaged: bool = False) -> None:
        self._path = database_file.located(self._given_path)
        self.out_of_reach = False
        writer = None
        if not self._read_only:
            try:
                writer = self._open_to_write(damaged)
            except FAULTS as error:
                self._report(error)
                self._lock_wait = 0
        self._writable = writer is not None
        self._connection = writer or self._open_to_read()
        self._sync = DiskSync(self._path)
        self._identity = database_file.identity(self._path)

    def _open_to_write(self, damaged: bool) -> sqlite3.Connection:
        # Not the folder that a link points into: that may be a drive which is not there today.
        self._given_path.parent.mkdir(parents=True, exist_ok=True)
        inspected = database_file.identity(self._path)
        try:
            if not damaged:
                return database_file.open_to_write(self._path, self._lock_wait)
        except FAULTS as error:
            if not database_file.is_damage(error):
                raise
        self.generation += 1
        if report := database_file.replace_damaged(self._path, inspected):
            self.tell(report)
        return database_file.open_to_write(self._path, self._lock_wait)

    def _open_to_read(self) -> sqlite3.Connection:
        try:
            return database_file.open_to_read(self._path, self._lock_wait)
        except FAULTS as error:
            missing = isinstance(error, FileNotFoundError | NotADirectoryError)
            if not missing or os.path.lexists(self._given_path):
                self.out_of_reach = True
                self._report(error)
        return database_file.open_empty()

    def _report(self, error: Exception) -> None:
        path = str(self._path)
        if isinstance(error, schema.NewerStore):
            self._read_only = True
            message = Message(
                "A newer Rookery saved {path}. This one leaves it untouched, and will save nothing.",
                path=path,
            )
        elif database_file.is_damage(error):
            message = Message("The saved games in {path} are damaged.", path=path)
        elif self._read_only:
            message = Message("The saved games in {path} cannot be read.", path=path)
        else:
            message = Message(
                "Rookery cannot save to {folder}, which may be full, read-only or locked. "
                "You can play on, and it will keep trying.",
                folder=str(self._path.parent),
            )
        self.tell(message)
