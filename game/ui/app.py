"""Joins a session to a window: it opens the game's screen, and hands each frame and each input on."""

import math
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.errorlog import log_error
from game.play.events import Began, Event
from game.session.notices import Notice
from game.session.session import Session
from game.session.time_source import TimeSource
from game.session.timekeeping import Pause
from game.store.store import Store
from game.text.message import Message, Written
from game.ui import frame_time
from game.ui.art.style import CardStyle
from game.ui.audio import Audio
from game.ui.box import Point
from game.ui.keys import Key, shortcut_for
from game.ui.screens.actions import Actions
from game.ui.screens.decks import Decks
from game.ui.screens.dialog import Fault, MessageBox
from game.ui.screens.play import PlayScreen
from game.ui.screens.records import Records
from game.ui.system_language import use_language
from game.ui.table.table_art import TableArt
from game.ui.widgets.stack import Stack
from game.ui.window import Window

if TYPE_CHECKING:
    from game.ui.reader.reader import Reader


class App:
    def __init__(
        self, window: Window, store: Store, store_notices: list[Message], for_picture: bool, language: str
    ) -> None:
        self.window, self._for_picture = window, for_picture
        self.session = Session(store, TimeSource(frame_time.now, window.wake), window.wake_from_any_thread)
        settings = self.session.settings
        settings.options = replace(settings.options, language=language)
        self._language = language
        if for_picture:
            settings.options = replace(settings.options, speed="off", muted=True)
        self.audio = Audio(settings.options.loudness)
        self.art = TableArt(CardStyle.of(settings.options), window.wake_from_any_thread)
        self.screens = Stack(self.art.textures, self.art.allowance)
        self._fit_screens()
        self.decks = Decks(self.screens, self.session, window.wake_from_any_thread)
        self.records = Records(window, self.screens, self.session, self.decks)
        actions = Actions(
            window, self.screens, self.session, self.art, self.audio.play, self.records, self.decks
        )
        self.screens.open(
            PlayScreen(self.screens, self.session, self.art, self.audio.play, actions, for_picture)
        )
        self._store_notices = store_notices
        self._reader: Reader | None = None
        self._store_size_at = math.inf
        self.session.dealer.subscribe(self._on_event)
        settings.subscribe(self._on_options)

    def close(self) -> None:
        self.screens.close_above(0)
        if self._store_size_at < math.inf:
            self._store_size()
        self.decks.close()
        self.session.close()
        self.art.close()

    def update(self, seconds: float) -> bool:
        if self._fit_screens():
            self._store_size_at = frame_time.now() + 0.5
        if self.session.time.has_come(self._store_size_at):
            self._store_size()
        if not self._for_picture:
            self.session.poll()
            self.decks.poll()
            if fault := self.art.take_fault():
                self.session.notices.show(Notice(fault, "warning"))
            while self._store_notices:
                text = self._store_notices.pop(0)
                self.screens.open(MessageBox(self.screens, Message("Your saved games"), text))
        if reader := self._listening_reader():
            reader.obey()
        restless = self.screens.update(seconds)
        if reader:
            reader.show(self.session.focused)
        self._keep_hidden_clock()
        return restless

    def draw(self) -> None:
        self.screens.draw()

    def after_frame(self) -> None:
        self.art.order()

    def move(self, point: Point) -> bool:
        self.screens.top.move(point)
        return self.screens.top.restless

    def press(self, point: Point) -> None:
        self.screens.press(point)

    def release(self, point: Point) -> None:
        self.screens.release(point)

    def peek(self, point: Point | None) -> None:
        self.screens.top.peek(point)

    def wheel(self, notches: float) -> None:
        self.screens.top.wheel(notches)

    def key(self, key: Key) -> None:
        if shortcut_for(key) == "quit":
            self.window.quit()
        elif not (self._reader and self._reader.key(key)):
            self.screens.current().key(key)

    def type(self, text: str) -> None:
        self.screens.top.type(text)

    def drop(self, path: Path) -> None:
        self.records.open_file(path)

    def set_focused(self, focused: bool) -> None:
        self.session.clock.pause(Pause.UNFOCUSED, not focused)
        if not focused:
            self.screens.top.interrupt()

    def report(self, error: Exception) -> None:
        if not isinstance(self.screens.top, Fault):
            self.screens.open(Fault(self.screens, error, log_error(error)))
            self.window.wake()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began):
            self.screens.close_above(1)
            self._name_window()

    def _name_window(self) -> None:
        name = Written(self.session.deal.engine.game.name)
        self.window.set_caption(str(Message("{game} - Rookery", game=name)))

    def _on_options(self) -> None:
        options = self.session.settings.options
        self.audio.loudness, self.art.style = options.loudness, CardStyle.of(options)
        if options.language != self._language:
            self._language = options.language
            use_language(options.language)
            self._name_window()
            self.window.make_menus()
        self.screens.refresh()

    def _listening_reader(self) -> "Reader | None":
        connection = self.window.reader_connection
        if self._reader and not (connection.listening and self._reader.visit == connection.visits):
            self._reader.close()
            self._reader = None
        if connection.listening and not (self._reader or self._for_picture):
            from game.ui.reader.reader import Reader  # most players never need it

            self._reader = Reader(self.window, self.screens)
        return self._reader

    def _fit_screens(self) -> bool:
        window, options = self.window, self.session.settings.options
        return self.screens.resize(window.get_framebuffer_size(), window.get_pixel_ratio(), options)

    def _keep_hidden_clock(self) -> None:
        """A running clock must be read every second, and a hidden one asks for no frame to do it."""
        if self.session.dealer.clock_running and not self.session.settings.options.show_clock:
            self.session.clock.tick()
            self.window.call_between_frames(self._keep_hidden_clock, 1)

    def _store_size(self) -> None:
        self._store_size_at = math.inf
        if not self.window.fullscreen:
            self.session.store.set_option("window", list(self.window.get_size()))
