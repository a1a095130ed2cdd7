"""Copies the game as a record, and opens what is pasted or dropped: a record, a game file or a deck."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game import catalog
from game.formats.incoming import Incoming, Kind
from game.formats.record import write_record
from game.model.errors import RookeryError
from game.play.deal import Deal
from game.session.notices import Notice
from game.session.session import Session
from game.text.message import Message
from game.ui.screens.decks import Decks
from game.ui.screens.dialog import MessageBox
from game.ui.widgets.stack import Stack
from game.ui.window import Window


class Records:
    def __init__(self, window: Window, screens: Stack, session: Session, decks: Decks) -> None:
        self._window, self._screens, self._session, self._decks = window, screens, session, decks

    def copy(self) -> None:
        self._window.set_clipboard_text(write_record(self._session.deal))
        text = Message("This game is on the clipboard, as a record that anyone can paste.")
        self._session.notices.show(Notice(text, "copy"))

    def paste(self) -> None:
        self._open(self._from_clipboard)

    def open_file(self, path: Path) -> None:
        self._open(partial(Incoming.from_file, path))

    def ask_which(self, deals: Sequence[Deal]) -> None:
        from game.ui.screens.which_game import WhichGameDialog

        self._screens.open(WhichGameDialog(self._screens, deals, self._session.deals.replace_with))

    def _from_clipboard(self) -> Incoming:
        text = self._window.clipboard()
        if not text.strip():
            raise RookeryError(Message("There is no text on the clipboard. Copy a game first."))
        return Incoming.from_text(text)

    def _open(self, read: Callable[[], Incoming]) -> None:
        try:
            self._take(read())
        except RookeryError as error:
            title = Message("That record cannot be opened")
            self._screens.open(MessageBox(self._screens, title, error.message))

    def _take(self, incoming: Incoming) -> None:
        if incoming.kind is Kind.DECK:
            self._decks.add(incoming)
        elif incoming.kind is Kind.GAME_FILE:
            self._add_game(incoming.text)
        else:
            self._begin(incoming)

    def _add_game(self, text: str) -> None:
        from game.formats.game_files.reading import read_game

        try:
            game = read_game(text)
        except RookeryError as error:
            title = Message("That game cannot be added")
            self._screens.open(MessageBox(self._screens, title, error.message))
            return
        self._session.my_games.add(game)
        self._screens.close_above(1)
        self._session.deals.switch_to(game.id)
        added = Message("{game} is under My games.", game=catalog.entry(game.id).name)
        self._session.notices.show(Notice(added, "games"))

    def _begin(self, incoming: Incoming) -> None:
        from game.formats.foreign.foreign_deal import WhichGame

        try:
            self._session.deals.replace_with(incoming.deal(at_table=self._session.deal.engine))
        except WhichGame as question:
            self.ask_which(question.deals)
