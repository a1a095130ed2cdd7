"""Reads the pages of a database without SQLite, which stops at the first fault and needs a sound first page.

The format is that of https://sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

Value: TypeAlias = int | float | str | None

_SIGNATURE, _FILE_HEADER = b"SQLite format 3\0", 100
_PAGE_SIZES, _USUAL_PAGE_SIZE = [1 << bits for bits in range(9, 17)], 4096
_KEY_BRANCH, _ROWID_BRANCH, _KEY_LEAF, _ROWID_LEAF = 2, 5, 10, 13
_LOG_HEADER, _FRAME_HEADER = 32, 24
_CONSTANTS = {0: None, 8: 0, 9: 1}  # by serial type, as are the next two
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FLOAT, _EMPTY_TEXT = 7, 13
_UNREADABLE = (ValueError, LookupError, struct.error)


class Record(NamedTuple):
    rowid: int | None  # none in an index, or in a table without rowids
    values: tuple[Value, ...]


class Page(NamedTuple):
    records: list[Record]
    children: list[int]
    whole: bool


def read_pages(database: Path, log: Path) -> dict[int, Page]:
    """By number, each page that is still part of some tree, as of the log's last sound commit."""
    file, pages = _File(database, log), {}
    for number in sorted(file.pages):
        with suppress(*_UNREADABLE):
            pages[number] = file.tree_page(number)
    return pages


class _File:
    def __init__(self, database: Path, log: Path) -> None:
        self.pages: dict[int, bytes] = {}
        header = b""
        with database.open("rb", buffering=0) as file:
            with suppress(OSError):  # here and below: a bad sector costs only its own page
                header = file.read(_FILE_HEADER)
            size, reserved = _page_size(header)
            for number, start in enumerate(range(0, database.stat().st_size, size), 1):
                with suppress(OSError):
                    file.seek(start)
                    self.pages[number] = file.read(size)
        self._usable = size - reserved
        with suppress(OSError, *_UNREADABLE):
            for commit in _commits(log.read_bytes(), size):
                self.pages |= commit

    def tree_page(self, number: int) -> Page:
        data, start = self.pages[number], _FILE_HEADER if number == 1 else 0
        kind, _, count = struct.unpack_from(">BHH", data, start)
        if kind not in (_KEY_BRANCH, _ROWID_BRANCH, _KEY_LEAF, _ROWID_LEAF):
            raise ValueError("It is not a page of a tree.")
        is_branch = kind in (_KEY_BRANCH, _ROWID_BRANCH)
        records, children, whole = [], [_page_number(data, start + 8)] if is_branch else [], True
        for at in struct.unpack_from(f">{count}H", data, start + (12 if is_branch else 8)):
            try:
                if is_branch:
                    children.append(_page_number(data, at))
                if kind != _ROWID_BRANCH:
                    records.append(self._record(data, at + 4 * is_branch, kind == _ROWID_LEAF))
            except _UNREADABLE:
                whole = False
        return Page(records, children, whole)

    def _record(self, data: bytes, at: int, has_rowid: bool) -> Record:
        size, at = _varint(data, at)
        rowid, at = _varint(data, at) if has_rowid else (None, at)
        here = self._part_on_page(size, has_rowid)
        payload, onward, followed = data[at : at + here], at + here, set()
        while len(payload) < size:
            if (number := _page_number(data, onward)) in followed:
                raise ValueError("The overflow pages run in a ring.")
            followed.add(number)
            data, onward = self.pages[number], 0
            payload += data[4 : self._usable][: size - len(payload)]
        return Record(rowid, _values(payload))

    def _part_on_page(self, size: int, has_rowid: bool) -> int:
        usable = self._usable
        most = usable - 35 if has_rowid else (usable - 12) * 64 // 255 - 23
        least = (usable - 12) * 32 // 255 - 23
        return next(part for part in (size, least + (size - least) % (usable - 4), least) if part <= most)


def _page_size(header: bytes) -> tuple[int, int]:
    """With how many of a page's bytes are reserved."""
    if header.startswith(_SIGNATURE) and len(header) == _FILE_HEADER:
        size = int.from_bytes(header[16:18], "big")
        if (size := 1 << 16 if size == 1 else size) in _PAGE_SIZES:
            return size, header[20]
    return _USUAL_PAGE_SIZE, 0


def _commits(log: bytes, page_size: int) -> Iterator[dict[int, bytes]]:
    """The pages that each transaction wrote. A frame whose checksum fails ends the log."""
    words = ">II" if log[3] & 1 else "<II"

    def summed(data: bytes, first: int, second: int) -> tuple[int, int]:
        for one, other in struct.iter_unpack(words, data):
            first = (first + one + second) & 0xFFFFFFFF
            second = (second + other + first) & 0xFFFFFFFF
        return first, second

    checksum, written = summed(log[:24], 0, 0), {}
    for at in range(_LOG_HEADER, len(log), _FRAME_HEADER + page_size):
        number, ends_commit, salt, *stated = struct.unpack_from(">II8sII", log, at)
        page = log[at + _FRAME_HEADER : at + _FRAME_HEADER + page_size]
        checksum = summed(log[at : at + 8] + page, *checksum)
        if salt != log[16:24] or tuple(stated) != checksum:
            return
        written[number] = page
        if ends_commit:
            yield written
            written = {}


def _values(payload: bytes) -> tuple[Value, ...]:
    body, at = _varint(payload, 0)
    values: list[Value] = []
    end = body
    while at < body:
        serial_type, at = _varint(payload, at)
        value, size = _value(serial_type, payload, end)
        values.append(value)
        end += size
    if not values or end != len(payload):
        raise ValueError("The values do not fill the record.")
    return tuple(values)


def _value(serial_type: int, payload: bytes, at: int) -> tuple[Value, int]:
    """With its size. The store holds no blob, and no text with a zero in it, so those are damage."""
    if serial_type in _CONSTANTS:
        return _CONSTANTS[serial_type], 0
    if size := _INTEGER_BYTES.get(serial_type):
        return int.from_bytes(payload[at : at + size], "big", signed=True), size
    if serial_type == _FLOAT:
        return struct.unpack_from(">d", payload, at)[0], 8
    size, is_blob = divmod(serial_type - _EMPTY_TEXT, 2)
    if size < 0 or is_blob or 0 in (text := payload[at : at + size]):
        raise ValueError("The store has no such value.")
    return text.decode(), size


def _page_number(data: bytes, at: int) -> int:
    return int(struct.unpack_from(">I", data, at)[0])


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """With where it ends. No size or rowid of a store needs more than six bytes."""
    number = 0
    for at in range(start, start + 6):
        number = number << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return number, at + 1
    raise ValueError("The number is too long.")
