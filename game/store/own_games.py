"""The player's own games. None is ever deleted or changed in its rules, since old deals depend on them."""

import re
import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from game import catalog
from game.catalog import own
from game.model.definition import Chance, Game
from game.store.bad_values import BAD_VALUE
from game.store.database import Database

_ID = re.compile(f"{own.PREFIX}[0-9a-f]+")
_NAME_KEPT = 54  # so that a name with a number after it is still short enough for a file


class _Row(NamedTuple):
    id: str
    name: str
    summary: str
    chance: str
    packs: int
    file: str
    listed: bool
    survey: str
    added_at: float


_COLUMNS = ", ".join(_Row._fields)
_VALUES = f"games ({_COLUMNS}) VALUES ({', '.join('?' * len(_Row._fields))})"


class OwnGames:
    """Whatever cannot be written is kept in memory, and tried again by `save`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows: dict[str, _Row] = {}
        self._unsaved: dict[str, _Row] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take in what `rookery add` or another window has stored since."""
        query = f"SELECT {_COLUMNS} FROM games"
        for values in self._database.read(lambda connection: connection.execute(query).fetchall()) or ():
            with suppress(*BAD_VALUE):
                row = _Row._make(
                    kind(one) for kind, one in zip(_Row.__annotations__.values(), values, strict=True)
                )
                if _ID.fullmatch(row.id) and row.chance in Chance.__members__:
                    self._rows[row.id] = row
        self._rows |= self._unsaved
        own.know(map(_own, sorted(self._rows.values(), key=lambda row: row.added_at)))

    def add(self, game: Game, replacing: str | None = None) -> None:
        """A game with the same rules takes this one's name. Another with the same name gets a number."""
        from game.formats.game_files.writing import write_game

        self.refresh()
        name = self._numbered(game.name) if catalog.is_built_in(game.name) else game.name
        changes = {
            row.id: row._replace(name=self._numbered(row.name))
            for row in self._rows.values()
            if row.name.casefold() == name.casefold()
        }
        if replaced := changes.get(replacing or "") or self._rows.get(replacing or ""):
            changes[replaced.id] = replaced._replace(listed=False)
        survey = self._rows[game.id].survey if game.id in self._rows else ""
        changes[game.id] = _Row(
            game.id,
            name,
            game.summary,
            game.chance.name,
            game.packs,
            write_game(game),
            True,
            survey,
            time.time(),
        )
        self._change(*changes.values())

    def adopt(self, game: Game) -> None:
        """See that a game which has come to the table, perhaps with a record, is stored."""
        if own.is_own(game.id) and game.id not in self._rows:
            self.refresh()
            if game.id not in self._rows:
                self.add(game)

    def remove(self, game_id: str) -> None:
        self.refresh()
        self._change(self._rows[game_id]._replace(listed=False))

    def keep_survey(self, game_id: str, survey: str) -> None:
        self.refresh()
        if game_id in self._rows:
            self._change(self._rows[game_id]._replace(survey=survey))

    def save(self) -> bool:
        """Says whether all is stored."""
        if self._unsaved and self._database.write(
            lambda connection: connection.executemany(f"REPLACE INTO {_VALUES}", self._unsaved.values())
        ):
            self._unsaved.clear()
        return not self._unsaved

    def write_with_deal(self, connection: sqlite3.Connection, game_id: str) -> None:
        """No deal is stored without its rules, even if the file has been replaced."""
        if row := self._rows.get(game_id):
            connection.execute(f"INSERT OR IGNORE INTO {_VALUES}", row)

    def _change(self, *rows: _Row) -> None:
        self._unsaved |= {row.id: row for row in rows}
        self._rows |= self._unsaved
        self.save()
        self.refresh()

    def _numbered(self, name: str) -> str:
        taken = {row.name.casefold() for row in self._rows.values()}
        names = (f"{name[:_NAME_KEPT]} ({number})" for number in count(1))
        return next(one for one in names if one.casefold() not in taken and not catalog.is_built_in(one))


def _own(row: _Row) -> own.Own:
    entry = own.entry(row.id, row.name, row.summary, Chance[row.chance], row.packs)
    return own.Own(entry, partial(_game, row.id, row.name, row.file), row.listed, row.survey)


@cache
def _game(game_id: str, name: str, file: str) -> Game:
    from game.formats.game_files.reading import read_stored

    return replace(read_stored(file), id=game_id, name=name)
