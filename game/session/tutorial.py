"""A tutorial as it runs. With a dealer of its own, it touches neither the deal in play nor the statistics."""

import math

from game.explain.moves import move_in_words
from game.model.engine import Engine
from game.model.position import Move, Refusal
from game.play.commands import Begin, Play, Redo, Refuse, Rewind
from game.play.deal import Deal, Origin
from game.play.dealer import Dealer
from game.play.events import Event, Refused
from game.session.selection import Selection
from game.session.settings import Settings
from game.session.time_source import TimeSource
from game.text.message import Message
from game.tutorial.script import Beat, does_as_asked, tutorial

_SPEEDS: tuple[float, ...] = (1, 2, 4, 0.5)
_HURRY = 2
_READING = 17  # characters a second


class RunningTutorial:
    """A beat is shown, then its move is made: by the learner, by `step`, or, unless it teaches, by itself."""

    def __init__(self, engine: Engine, settings: Settings, time: TimeSource) -> None:
        self.engine, self.script = engine, tutorial(engine, settings.options.stars_cards_in(engine))
        self.dealer = Dealer(auto_play=False, auto_finish=False)
        self.selection = Selection(self.dealer, settings, self.play, lambda: self.suggested)
        self.index = 0
        self.paused = False
        self.speed = _SPEEDS[0]
        self.fault: Message | None = None  # in the learner's last try
        self.shown_at: float | None = None  # None while the beat waits for the cards to land
        self._told = 0
        self._time = time
        self.dealer.subscribe(self._on_event)

    @property
    def beat(self) -> Beat:
        return self.script.beats[self.index]

    @property
    def told(self) -> Beat:
        """The last beat whose cards have landed."""
        return self.script.beats[self._told]

    @property
    def finished(self) -> bool:
        return self.index == len(self.script.beats) - 1 and self.beat.move is None

    @property
    def waits_for_next(self) -> bool:
        """A rule stays for as long as its reader needs."""
        return self.beat.teaches and not (self.beat.learner or self.finished)

    @property
    def card_speed(self) -> float:
        """Cards fly faster through a stretch that teaches nothing."""
        hurried = self.index > 0 and self.shown_at is None and self.script.beats[self.index - 1].then
        return max(self.speed, _HURRY if hurried else 1)

    @property
    def caption(self) -> Message:
        if self.told.caption:
            return self.told.caption
        if self.paused and self.beat.move and self._told == self.index:
            return Message("Next: {move}.", move=self._in_words(self.beat.move))
        return Message("Playing on…")

    @property
    def suggested(self) -> Move | None:
        beat = self.beat
        return beat.move if not beat.refused and (beat.caption or beat.learner or self.paused) else None

    def start(self) -> None:
        """The whole deal is made and taken back, so that a beat is one redo, however many moves it has."""
        deal = Deal.numbered(self.engine, self.script.number, proved=self.script.wins)
        for beat in self.script.beats:
            for at, move in enumerate(beat.made):
                deal.make(move, auto=at > 0)
        self.dealer.post(Begin(deal.replay()))

    def play(self, move: Move) -> None:
        """The learner's try. Only the lesson's own move goes ahead, as the rest of it depends on that."""
        position, wanted = self.dealer.deal.position, self.beat.move
        if wanted and not self.beat.refused and does_as_asked(self.engine, position, wanted, move):
            self.step()
        elif self.engine.refusal(position, move):
            self.dealer.post(Play(move))  # for its reason
        elif self.beat.learner and wanted:
            move_wanted = self._in_words(wanted)
            reason = Message("That is allowed, but this lesson needs another move: {move}.", move=move_wanted)
            self.dealer.post(Refuse(Refusal(reason)))
        else:
            self.dealer.post(Refuse(Refusal(Message("To play your own moves, choose Take over."))))

    def step(self) -> None:
        if self.finished:
            return
        if self.beat.made:
            self.dealer.post(Redo())
        self._go_to(self.index + 1)

    def back(self) -> None:
        self.paused = True
        self._go_to(self.index - 1)
        made = sum(len(beat.made) for beat in self.script.beats[: self.index])
        self.dealer.post(Rewind(made))

    def toggle_pause(self) -> None:
        self.paused, self.shown_at = not self.paused, None

    def change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def update(self, focused: bool) -> bool:
        """For when the cards are at rest: show the beat, or go on once it is read. Says whether it did."""
        if self.shown_at is None:
            self.shown_at, self._told = self._time.now(), self.index
        elif focused and self._time.has_come(self.shown_at + self._reading_time()):
            self.step()
        else:
            return False
        return True

    def own_deal(self) -> Deal:
        """The lesson's deal so far, for the learner to take over. It sets no bests."""
        lesson = self.dealer.deal
        deal = Deal(lesson.engine, lesson.start, lesson.number, lesson.proved, origin=Origin.RECORD)
        for move in lesson.moves:
            deal.make(move)
        return deal

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Refused):
            self.fault, self.shown_at = event.refusal.reason, None

    def _in_words(self, move: Move) -> Message:
        return move_in_words(self.engine, self.dealer.deal.position, move)

    def _reading_time(self) -> float:
        if self.paused or self.beat.learner or self.beat.teaches:
            return math.inf
        text = self.fault or self.beat.caption
        return (1 + len(str(text)) / _READING if text else 0.2) / self.speed

    def _go_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.script.beats) - 1)
        self.fault = self.shown_at = None
