"""Sorts the records of a damaged store into its tables.

A table's records hang from the root page that the file names for it. Where that name or a branch is gone,
the pages that now hang from nothing are told apart by their values.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from typing import NamedTuple, TypeAlias

from game.catalog import own
from game.store import schema
from game.store.bad_values import date_or_none
from game.store.feats import Feat
from game.store.salvage.pages import Page, Record, Value

Row: TypeAlias = dict[str, Value]

_TYPES = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}
# Where the types of the values would also fit an index, or another table.
_TELLTALES: dict[str, Callable[[tuple[Value, ...]], bool]] = {
    "feats": lambda values: values[0] in list(Feat),
    "options": lambda values: not date_or_none(str(values[1])),
    "had": lambda values: not own.is_own(str(values[0])),  # or it may be of the index of `games`
    "in_play": lambda _: False,
    "spares": lambda _: False,
}


class Remains(NamedTuple):
    version: int  # the oldest that has room for the rows
    rows: dict[str, list[Row]]  # by table. Of two with one key, the first is the more trustworthy.
    incomplete: set[str]  # the tables that may have had more


class _Column(NamedTuple):
    name: str
    types: tuple[type, ...]
    required: bool
    is_rowid: bool


class _Table(NamedTuple):
    root: int  # in a new store
    has_rowids: bool
    columns: list[_Column]  # in the order of a record's values

    def fits(self, record: Record) -> bool:
        typed = zip(self.columns, record.values, strict=False)
        return (
            self.has_rowids == (record.rowid is not None)
            and len(record.values) == len(self.columns)
            and all(
                not each.required if value is None else isinstance(value, each.types) for each, value in typed
            )
        )

    def row(self, record: Record) -> Row:
        typed = zip(self.columns, record.values, strict=False)
        return {column.name: record.rowid if column.is_rowid else value for column, value in typed}


def remains(pages: Mapping[int, Page]) -> Remains:
    versions = [_tables(version) for version in range(1, len(schema.MIGRATIONS) + 1)]
    tables, named = versions[-1], dict(_named_roots(pages))
    roots = named | _assumed_roots(pages, named, versions)
    loose = dict(pages)
    trees = {name: _take_tree(loose, root) for name, root in roots.items()}
    records = {name: trees[name].records if name in trees else [] for name in tables}
    incomplete = {name for name in tables if name not in trees or not trees[name].whole}
    # A page that was given up long ago hangs from nothing too, so a whole table takes none.
    for page in loose.values():
        for record in page.records:
            if (name := _guessed_table(record, versions)) in incomplete:
                records[name].append(record)
    rows = {name: [tables[name].row(record) for record in found] for name, found in records.items()}
    widths = {name: max(map(len, found), default=0) for name, found in rows.items() if found or name in named}
    version, held = next(
        (version, held)
        for version, held in enumerate(versions, 1)
        if all(name in held and width <= len(held[name].columns) for name, width in widths.items())
    )
    return Remains(version, rows, incomplete & held.keys())


def _tables(version: int) -> dict[str, _Table]:
    tables = {}
    with closing(schema.model(version)) as model:
        query = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table' AND name != ?"
        for name, root, sql in model.execute(query, ("sqlite_sequence",)):
            has_rowids = not sql.endswith("WITHOUT ROWID")
            columns = [
                _Column(column, _TYPES[kind], bool(required), has_rowids and bool(key) and kind == "INTEGER")
                for _, column, kind, required, _, key in model.execute(f"PRAGMA table_info({name})")
            ]
            tables[name] = _Table(root, has_rowids, columns)
    return tables


def _named_roots(pages: Mapping[int, Page]) -> Iterator[tuple[str, int]]:
    """From the records of SQLite's own list of tables, wherever they are."""
    for page in pages.values():
        for record in page.records:
            match record.values:
                case ("table" | "index", str(name), str(), int(root), _):
                    yield name, root


def _assumed_roots(
    pages: Mapping[int, Page], named: dict[str, int], versions: list[dict[str, _Table]]
) -> dict[str, int]:
    """Tables that have lost their names are where a new store has them, unless a record says otherwise."""
    for tables in reversed(versions):
        loose, roots = dict(pages), {name: table.root for name, table in tables.items() if name not in named}
        for root in named.values():
            _take_tree(loose, root)
        if all(
            any(name in each and each[name].fits(record) for each in versions)
            for name, root in roots.items()
            for record in _take_tree(loose, root).records
        ):
            return roots
    return {}


def _take_tree(pages: dict[int, Page], root: int) -> Page:
    """Remove a page and all below it, and give them as one."""
    records, wanted, whole = [], [root], True
    while wanted:
        page = pages.pop(wanted.pop(), Page([], [], whole=False))
        records += page.records
        wanted += page.children
        whole &= page.whole
    return Page(records, [], whole)


def _guessed_table(record: Record, versions: list[dict[str, _Table]]) -> str:
    """Its name, or "" for none. A record has the columns of the version that last wrote it."""
    for tables in reversed(versions):
        for name, table in tables.items():
            if table.fits(record) and (name not in _TELLTALES or _TELLTALES[name](record.values)):
                return name
    return ""
