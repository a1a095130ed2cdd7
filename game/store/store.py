"""All that Rookery remembers. The store listens to the dealer and commits each change as it is made."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self
from weakref import WeakKeyDictionary

from game.catalog import own
from game.deals import calendar
from game.deals.calendar import Calendar
from game.model.errors import RookeryError
from game.paths import data_folder
from game.play.deal import Deal, Help, Origin
from game.play.events import Began, Changed, Event
from game.play.history import Turn
from game.store import day_rows, deal_rows, had_deals, progress, statistics
from game.store.achievements import Achievement
from game.store.bad_values import BAD_VALUE
from game.store.database import Database
from game.store.deal_rows import DealSummary
from game.store.own_games import OwnGames
from game.store.progress import Earned
from game.store.statistics import Result, Statistics, Totals
from game.text.message import Message

FILE_NAME = "rookery.db"


@dataclass(slots=True)
class _SaveState:
    """What the database holds of one deal, and what it has yet to hear."""

    row: deal_rows.Row | None = None
    generation: int = 0
    turns: list[Turn] = field(default_factory=list)
    is_new: bool = False
    stands_in: bool = False  # it came while the deal in play could not be read
    changed: bool = False
    win: Result | None = None
    earned: Earned = field(default_factory=Earned)

    def unchanged(self, turns: list[Turn]) -> int:
        """How many turns are stored already. Counted from the end, so a move costs the same in any game."""
        count = min(len(self.turns), len(turns))
        while count and self.turns[count - 1] is not turns[count - 1]:
            count -= 1
        return count


class Store:
    """Whatever cannot be written is kept in memory, and tried again with the next change."""

    def __init__(self, database: Database, read_only: bool) -> None:
        self._database = database
        self._read_only = read_only
        self.own_games = OwnGames(database)
        self._states: WeakKeyDictionary[Deal, _SaveState] = WeakKeyDictionary()
        self._on_table: Deal | None = None
        self._unread_games: set[str] = set()
        self._unsaved_deals: list[Deal] = []
        self._unsaved_options: dict[str, str] = {}
        self._unsaved_spares: dict[tuple[str, str | None], int] = {}

    @classmethod
    def open(cls, on_notice: Callable[[Message], None] = lambda _: None, read_only: bool = False) -> Self:
        """Never raises: `on_notice` gets each fault once, in words for the player."""
        return cls(Database(data_folder() / FILE_NAME, on_notice, read_only), read_only)

    def close(self) -> None:
        self._save_table_clock()
        self._save()
        self._database.close()

    def on_event(self, event: Event) -> None:
        match event:
            case Began(deal):
                self._save_table_clock()
                self._on_table = deal
                self.own_games.adopt(deal.engine.game)
                unread = deal.engine.game.id in self._unread_games
                self._states.setdefault(
                    deal, _SaveState(is_new=deal.origin is Origin.DEALT, stands_in=unread)
                )
            case Changed(deal):
                state = self._states.setdefault(deal, _SaveState())
                state.changed = True
                state.win = state.win or Result.of_win(deal)
            case _:
                return
        if not self._stands_in(deal):
            self._unread_games.discard(deal.engine.game.id)
        self._unsaved_deals = [other for other in self._unsaved_deals if other is not deal] + [deal]
        self._save()

    def save_clock(self, deal: Deal) -> None:
        if deal in self._states and deal not in self._unsaved_deals and not self._stands_in(deal):
            self._database.write(partial(self._write_clock, deal))
            if deal is self._on_table and not self._row(deal):  # the file has been replaced
                self._unsaved_deals.append(deal)
        self._save()

    def last_game(self) -> str | None:
        playable = (one for one in self.recent_games() if not own.is_own(one) or own.is_readable(one))
        return next(playable, None)

    def recent_games(self) -> list[str]:
        unsaved = [deal.engine.game.id for deal in reversed(self._unsaved_deals)]
        return list(dict.fromkeys(unsaved + (self._database.read(deal_rows.recent_games) or [])))

    def in_play(self, game_id: str) -> Deal | None:
        for deal in reversed(self._unsaved_deals):
            if deal.engine.game.id == game_id and not self._stands_in(deal):
                return deal
        self._database.reach_again()
        found = self._database.read(lambda connection: [deal_rows.key_in_play(connection, game_id)])
        if not found or self._database.out_of_reach:
            self._unread_games.add(game_id)
            return None
        self._unread_games.discard(game_id)
        (key,) = found
        try:
            return None if key is None else self.load(key)
        except RookeryError:
            self._database.tell(
                Message("The deal that you were playing cannot be read. It has been left as it is.")
            )
            return None

    def games_in_play(self) -> dict[str, DealSummary]:
        """The games whose current deal is begun and not won, the latest first."""
        return {summary.game_id: summary for summary in self._database.read(deal_rows.under_way) or ()}

    def history(self, game_id: str | None = None, limit: int = 50, offset: int = 0) -> list[DealSummary]:
        """Deals with moves in them, the latest first."""
        return (
            self._database.read(partial(deal_rows.history, game_id=game_id, limit=limit, offset=offset)) or []
        )

    def load(self, key: int) -> Deal:
        if not (found := self._database.read(partial(deal_rows.read, key=key))):
            raise RookeryError(Message("That saved deal cannot be read. It has been left as it is."))
        deal, row = found
        self._states[deal] = _SaveState(row, self._database.generation, list(deal.history.turns))
        return deal

    def is_on_table(self, deal: Deal) -> bool:
        """Whether it is the deal on the table, or that deal read again from the history."""
        if self._on_table is None or deal is self._on_table:
            return deal is self._on_table
        row, on_table = self._row(deal), self._row(self._on_table)
        return bool(row and on_table and row.key == on_table.key)

    def mark_helped(self, deal: Deal) -> None:
        """For a deal from the history, which stays there: it is not put in play."""
        if row := self._row(deal):
            self._database.write(partial(deal_rows.write_helped, known=row))

    def win_was_watched(self, deal: Deal) -> bool:
        """Whether only the solver has won it, even if the player has since gone back."""
        if deal in self._states and deal not in self._unsaved_deals and (row := self._row(deal)):
            return bool(self._database.read(partial(deal_rows.win_was_watched, key=row.key)))
        return deal.help is Help.WATCHED

    def has_had(self, game_id: str, number: int) -> bool:
        """Whether a deal has ever been on the table, as far as the store can tell."""
        unsaved = any((deal.engine.game.id, deal.number) == (game_id, number) for deal in self._unsaved_deals)
        return unsaved or bool(self._database.read(partial(had_deals.holds, game_id=game_id, number=number)))

    def claim(self, game_id: str, numbers: Sequence[int]) -> int | None:
        """The first of these deals that the player has not had, which now counts as had.

        None also if that cannot be saved, since another window or launch might then deal it again.
        """
        if self._read_only:
            return self._database.read(partial(had_deals.first_new, game_id=game_id, numbers=numbers))
        number = None

        def write(connection: sqlite3.Connection) -> None:
            nonlocal number
            if number := had_deals.first_new(connection, game_id, numbers):
                had_deals.add(connection, game_id, number)

        self._save()
        return number if not self._unsaved_deals and self._database.write(write) else None

    def keep_spare(self, game_id: str, level: str | None, number: int) -> None:
        self._unsaved_spares[game_id, level] = number
        self._save()

    def has_spare(self, game_id: str, level: str | None) -> bool:
        if (game_id, level) in self._unsaved_spares:
            return True
        # While nothing can be saved, a stored spare cannot be claimed.
        return not self._unsaved_deals and bool(self._stored_spare(game_id, level))

    def take_spare(self, game_id: str, level: str | None) -> int | None:
        if number := self._unsaved_spares.pop((game_id, level), None):
            return number
        number = self._stored_spare(game_id, level)
        return self.claim(game_id, [number]) if number else None

    def statistics(self, game_id: str) -> Statistics:
        return self._database.read(partial(statistics.read, game_id=game_id)) or Statistics()

    def totals(self, game_id: str) -> Totals:
        found = self._database.read(partial(statistics.read_totals, game_id=game_id)) or {}
        return found.get(game_id, Totals())

    def all_totals(self) -> dict[str, Totals]:
        return self._database.read(statistics.read_totals) or {}

    def calendars(self) -> dict[str, Calendar]:
        """By game. One whose daily deals have not been played has an empty calendar."""
        empty = Calendar({}, calendar.today())
        return defaultdict(lambda: empty, self._database.read(day_rows.read) or {})

    def goals(self) -> dict[Message, list[Achievement]]:
        return self._database.read(progress.goals) or {}

    def reset_statistics(self, game_id: str) -> None:
        self._save()
        self._database.write(partial(statistics.reset, game_id=game_id))

    def earned(self, deal: Deal) -> Earned:
        return self._states.get(deal, _SaveState()).earned

    def options(self) -> dict[str, Any]:
        stored = self._database.read(
            lambda connection: dict(connection.execute("SELECT name, value FROM options"))
        )
        options = {}
        for name, text in ((stored or {}) | self._unsaved_options).items():
            with suppress(*BAD_VALUE):
                options[name] = json.loads(text)
        return options

    def set_option(self, name: str, value: object) -> None:
        self._unsaved_options[name] = json.dumps(value)
        self._save()

    def _stored_spare(self, game_id: str, level: str | None) -> int | None:
        return self._database.read(partial(had_deals.spare, game_id=game_id, level=level))

    def _save_table_clock(self) -> None:
        if self._on_table:
            self.save_clock(self._on_table)

    def _save(self) -> None:
        self.own_games.save()
        while self._unsaved_deals:
            if not self._save_deal(self._unsaved_deals[0]):
                return
            del self._unsaved_deals[0]
        if (self._unsaved_options or self._unsaved_spares) and self._database.write(
            self._write_options_and_spares
        ):
            self._unsaved_options.clear()
            self._unsaved_spares.clear()

    def _write_options_and_spares(self, connection: sqlite3.Connection) -> None:
        connection.executemany("REPLACE INTO options VALUES (?, ?)", self._unsaved_options.items())
        for (game_id, level), number in self._unsaved_spares.items():
            had_deals.keep_spare(connection, game_id, level, number)

    def _stands_in(self, deal: Deal) -> bool:
        """Until its first move, such a deal must not displace the one that the player never got to see."""
        return self._states[deal].stands_in and not deal.history.turns

    def _save_deal(self, deal: Deal) -> bool:
        if self._stands_in(deal):
            return self._database.write(
                partial(had_deals.add, game_id=deal.engine.game.id, number=deal.number)
            )
        state, turns, game_id = self._states[deal], deal.history.turns, deal.engine.game.id
        unchanged = state.unchanged(turns)
        saved = _SaveState(turns=state.turns)

        def write(connection: sqlite3.Connection) -> None:
            row = current = self._row(deal)
            if state.row and not current and deal_rows.has_cards_of(connection, state.row.key, deal):
                row = state.row  # it has been salvaged, though perhaps without its moves
            self.own_games.write_with_deal(connection, game_id)
            if state.is_new:
                statistics.leave(connection, game_id)
            if state.changed or not (row and current and deal_rows.exists(connection, row.key)):
                row = deal_rows.write(connection, deal, row, unchanged if current else 0)
            deal_rows.put_in_play(connection, game_id, row.key)
            if state.win or (deal.touched and unchanged < len(turns)):
                progress.count_move(connection, deal, row.key)
            if state.changed:
                statistics.count_time_and_money(connection, deal, row.key)
            if state.win:
                saved.earned = progress.count_win(connection, deal, row.key, state.win)
            saved.row, saved.generation = row, self._database.generation

        if not self._database.write(write):
            return False
        saved.turns[unchanged:] = turns[unchanged:]
        self._states[deal] = saved
        return True

    def _write_clock(self, deal: Deal, connection: sqlite3.Connection) -> None:
        if row := self._row(deal):
            deal_rows.write_clock(connection, row, deal.seconds)
            statistics.count_time_and_money(connection, deal, row.key)

    def _row(self, deal: Deal) -> deal_rows.Row | None:
        state = self._states[deal]
        return state.row if state.generation == self._database.generation else None
