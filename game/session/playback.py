"""The cards playing themselves: the solver's win, or a replay."""

import math
from collections import deque
from collections.abc import Iterable

from game.model.position import Move
from game.play.commands import Command, Play, Redo, Rewind, SetAutoPlay, TakeHelp
from game.play.deal import Help
from game.play.dealer import Dealer
from game.play.events import Began, Event, Won
from game.session.notices import Notice, Notices
from game.session.settings import Settings
from game.session.time_source import TimeSource
from game.text.message import Message, Paragraph

_REST = 0.15  # between one move's landing and the next


class Playback:
    def __init__(self, dealer: Dealer, settings: Settings, notices: Notices, time: TimeSource) -> None:
        self._dealer, self._settings, self._notices, self._time = dealer, settings, notices, time
        self._script: deque[Command] = deque()
        self._next_at = math.inf
        self._watched_from = 0
        dealer.subscribe(self._on_event)

    @property
    def running(self) -> bool:
        return bool(self._script)

    def watch(self, win: Iterable[Move]) -> None:
        self._watched_from = self._dealer.deal.move_count
        self._dealer.post(TakeHelp(Help.WATCHED))
        self._start(map(Play, win), Message("The solver is playing."))

    def replay(self) -> None:
        """Show the moves that can be redone, one after another."""
        deal = self._dealer.deal
        turns = deal.history.turns[deal.move_count :]
        self._start((Redo() for turn in turns if not turn.auto), Message("Replaying this deal."))

    def take_over(self) -> bool:
        """Give the game back to the player, and say whether it was playing itself."""
        if not self.running:
            return False
        self._stop()
        self._notices.show(Notice(Message("Your turn."), "play"))
        return True

    def try_it(self) -> None:
        """Go back to where the solver began to play, or to the start if that is no longer known."""
        self._dealer.post(Rewind(self._watched_from))
        self._stop()

    def update(self) -> None:
        """For when the cards are at rest: make the next move once it is due."""
        if self.running and self._next_at == math.inf:
            self._next_at = self._time.now() + _REST / (self._settings.options.pace or 0.5)
        if self._time.has_come(self._next_at):
            self._next_at = math.inf
            self._dealer.post(self._script.popleft())
            self._time.wake(0)
            if not self.running:
                self._stop()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began | Won):
            self._stop()
        if isinstance(event, Began):
            self._watched_from = 0

    def _start(self, commands: Iterable[Command], news: Message) -> None:
        self._script = deque(commands)
        if self.running:
            self._dealer.post(SetAutoPlay(False))  # the script has all its own moves
            text = Paragraph(news, Message("Click anywhere to take over."))
            self._notices.show(Notice(text, "watch", seconds=math.inf))

    def _stop(self) -> None:
        self._script.clear()
        self._next_at = math.inf
        self._dealer.post(SetAutoPlay(self._settings.options.auto_play))
        if self._dealer.deal.help is Help.WATCHED:  # the dealer leaves a won deal as it is
            self._dealer.post(TakeHelp(Help.HINTED))
