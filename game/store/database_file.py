"""The store as files on a disk: creating it, opening it with care, and setting a damaged one aside."""

import itertools
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.store import schema
from game.text.message import Message

LOCK_WAIT_SECONDS = 2.0  # for another window's lock
SETTLING_SECONDS = 0.05
SMALLEST_PAGE = 512


def is_damage(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, schema.DamagedStore) or _code(error) in codes


def located(path: Path) -> Path:
    """Where the store really is. SQLite keeps its side files there, and not beside a link to it."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 - it never raises


def log_of(path: Path) -> Path:
    return _side_file(path, "-wal")


def identity(path: Path) -> int | None:
    """A value that changes when the file is replaced by another."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def open_empty() -> sqlite3.Connection:
    connection = _connect(":memory:")
    schema.migrate(connection)
    return connection


def open_to_read(path: Path, lock_wait: float) -> sqlite3.Connection:
    """Open a store and leave its folder as it was. One of an older format is migrated in a copy."""
    with closing(_open_checked(path, lock_wait)) as source:
        if not schema.is_current(source):
            copy = _connect(":memory:")
            source.backup(copy)
            schema.migrate(copy)
            return copy
    return _connect_to_read(path, lock_wait)


def open_to_write(path: Path, lock_wait: float) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    _open_checked(path, lock_wait).close()
    if not os.access(path, os.W_OK):
        # SQLite would leave read-only side files, which block saving even after the store is made writable.
        raise PermissionError(path)
    connection = _connect(_address(path, "mode=rw"), lock_wait)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit then survives a kill without waiting for the disk. `DiskSync` does the waiting.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def checkpoint(path: Path) -> None:
    """Move the write-ahead log into the store. Whatever fails is left for the next time."""
    with suppress(sqlite3.Error), closing(_connect(_address(path, "mode=rw"))) as connection:
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The first write after a checkpoint also waits for the disk, so it should not be a move.
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")


def replace_damaged(path: Path, damaged_identity: int | None) -> Message | None:
    """Start a new store with what can be salvaged, keep the old one, and say what came of it.

    The old one stays in place until the new one is whole, so a full disk only puts the salvage off.
    None means that another window has replaced it meanwhile.
    """
    from game.store.salvage.rebuilding import rebuild  # not needed to launch

    with _draft(path) as draft:
        try:
            with _filling(draft) as connection:
                report = rebuild(connection, path, log_of(path))
        except FileNotFoundError:
            return None
        if identity(path) != damaged_identity:
            return None
        kept = _set_aside(path)
        _put_in_place(draft, path)
    return report.message(kept)


def _set_aside(path: Path) -> Path:
    """Rename a store and its side files, and return the new name."""
    stem = f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(f"{stem}-{copy}") for copy in itertools.count(1))
    kept = next(name for name in names if not name.exists() and not log_of(name).exists())
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            _side_file(path, suffix).rename(_side_file(kept, suffix))
    return kept


def _create(path: Path) -> None:
    if log_of(path).exists() and not path.exists():
        _set_aside(path)  # the log of a deleted store would be applied to the new one
    with _draft(path) as draft:
        with _filling(draft) as connection:
            schema.migrate(connection)
        _put_in_place(draft, path)


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """Another name for a new store, so that neither a kill nor a second window meets half of one."""
    draft = _side_file(path, f"-new-{os.urandom(4).hex()}")
    try:
        yield draft
    finally:
        for suffix in ("", "-wal", "-shm"):
            _side_file(draft, suffix).unlink(missing_ok=True)


@contextmanager
def _filling(draft: Path) -> Iterator[sqlite3.Connection]:
    with closing(_connect(_address(draft, "mode=rwc"))) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        yield connection
        connection.execute("PRAGMA journal_mode = WAL")


def _put_in_place(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except OSError:  # another window was first, or the file system has no links
        if not path.exists():
            draft.rename(path)


def _open_checked(path: Path, lock_wait: float) -> sqlite3.Connection:
    try:
        return _check_once(path, lock_wait)
    except (sqlite3.Error, schema.DamagedStore) as error:
        if _code(error) == sqlite3.SQLITE_BUSY or not (lock_wait or is_damage(error)):
            raise
        # Another window that opens or closes at this moment can make a sound store look broken.
        time.sleep(SETTLING_SECONDS)
        return _check_once(path, lock_wait)


def _check_once(path: Path, lock_wait: float) -> sqlite3.Connection:
    size = path.stat().st_size
    if not size or (size % SMALLEST_PAGE and not _has_log(path)):
        raise schema.DamagedStore
    connection = _connect_to_read(path, lock_wait)
    try:
        schema.verify(connection)
    except BaseException as error:
        connection.close()
        if isinstance(error, UnicodeError) or _code(error) == sqlite3.SQLITE_ERROR:
            raise schema.DamagedStore from error
        raise
    return connection


def _connect_to_read(path: Path, lock_wait: float) -> sqlite3.Connection:
    # With nothing in the log the file is the whole store, and can be read without making side files.
    return _connect(_address(path, "mode=ro" if _has_log(path) else "immutable=1"), lock_wait)


def _has_log(path: Path) -> bool:
    try:
        return log_of(path).stat().st_size > 0
    except FileNotFoundError:
        return False


def _connect(address: str, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=lock_wait, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _address(path: Path, query: str) -> str:
    # SQLite takes no host in an address, so a Windows share goes into the path.
    address = path.absolute().as_uri().removeprefix("file://")
    return f"file://{address if address.startswith('/') else '//' + address}?{query}"


def _side_file(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
