"""A review as it runs. With a dealer of its own, it changes nothing in the game that it shows."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.explain.moves import move_in_words
from game.hints.hint_client import HintClient
from game.hints.review.findings import SECONDS, Blame, Review
from game.hints.review.variations import Variation, variations
from game.hints.review.words import Summary, summary
from game.model.position import Move
from game.play.commands import Begin, Redo, Rewind, Undo
from game.play.deal import Deal
from game.play.dealer import Dealer
from game.session.time_source import TimeSource
from game.session.win_news import NO_WIN
from game.solver.answer import Verdict
from game.text.message import Message

_DEEPER_SECONDS = 30.0
_REST = 0.35  # while it plays itself, between one move's landing and the next


class RunningReview:
    """Of all a deal's moves, with those that could be redone.

    A deal that was never won can be resumed, so the first verdict on it is help, and calls `on_help`.
    If it ends in a win that was `watched`, that is not told as the player's.
    """

    def __init__(
        self, deal: Deal, hints: HintClient, time: TimeSource, on_help: Callable[[], None], watched: bool
    ) -> None:
        self.dealer = Dealer(auto_play=False, auto_finish=False)
        self.game = deal.replay(len(deal.history.turns))
        self.found = Review.begun(self.game.move_count, self.game.won)
        self._watched = watched and self.game.won
        self.revision = 0  # counts the changes to all but the cards
        self.variation: Variation | None = None  # that is shown in place of the player's moves
        self.playing = self.failed = self.is_help = self.looking_deeper = False
        self._hints, self._time = hints, time
        self._on_help = None if deal.ever_won or self.game.won else on_help
        self._line, self._moves = self.game.line, self.game.moves
        self._source = self.game  # the line that is shown, with its automatic moves marked
        self._opens_at = deal.move_count or self.game.move_count
        self.steered = False  # once the player has moved about, the findings no longer move the table
        self._looked_deeper = False
        self._next_at = math.inf

    def start(self) -> None:
        self._lay(self.game, self._opens_at)
        self._ask(SECONDS)

    def close(self) -> None:
        self._hints.stop_reviewing()

    # What there is to show

    @property
    def at(self) -> int:
        """How many moves are made on the table."""
        return self.dealer.deal.move_count

    @property
    def length(self) -> int:
        return len(self.dealer.deal.history.turns)

    @property
    def timeline(self) -> Review:
        """The findings for the line that is shown."""
        return replace(Review.begun(self.length, won=True), done=True) if self.variation else self.found

    @property
    def summary(self) -> Summary:
        if self.failed:
            return Summary(Message("The solver failed"), Message("You can still step through the game."))
        if self.variation:
            return self.variation.summary
        if self._watched:
            return Summary(Message("The solver finished this game"), NO_WIN)
        return summary(self.game.engine, self._line, self._moves, self.found)

    @property
    def shows_own_win(self) -> bool:
        return self.dealer.deal.won and not (self._watched or self.variation)

    @property
    def last_move(self) -> Message:
        deal, at = self.dealer.deal, self.at
        if not at:
            return Message("The cards as they were dealt")
        move = move_in_words(deal.engine, deal.history.position_at(at - 1), deal.history.turns[at - 1].move)
        return Message("Move {number} of {total}: {move}", number=at, total=self.length, move=move)

    @property
    def moments(self) -> tuple[int, ...]:
        return (self.variation or self.found).moments

    @property
    def better_move(self) -> Move | None:
        """When the table is where it could be made."""
        if (self.at,) != self.moments[:1]:
            return None
        return self.variation.moves[0] if self.variation else self.found.better_move

    @property
    def losing_move(self) -> Move | None:
        """When it is the next to be made."""
        return self._moves[self.at] if self.timeline.losing_move == self.at + 1 else None

    @property
    def variations(self) -> list[Variation]:
        return list(variations(self._moves, self.found))

    @property
    def can_look_deeper(self) -> bool:
        found = self.found
        unclear = found.judgement is not None and found.judgement.blame is Blame.UNCLEAR
        return found.done and (found.has_doubt or unclear) and not self._looked_deeper

    # What the player can do

    def go_to(self, position: int) -> None:
        self.steered = True
        self._set_playing(False)
        self._move_to(min(max(position, 0), self.length))

    def step(self, moves: int) -> None:
        self.go_to(self.at + moves)

    def skip(self, direction: int) -> None:
        """To the next of the moments in that direction, or else to the end."""
        ahead = (stop for stop in (0, *self.moments, self.length) if (stop - self.at) * direction > 0)
        self.go_to(min(ahead, key=lambda stop: abs(stop - self.at), default=self.at))

    def toggle_playing(self) -> None:
        playing = not self.playing
        self.go_to(0 if playing and self.at == self.length else self.at)
        self._set_playing(playing and self.at < self.length)

    def show(self, variation: Variation) -> None:
        line = self.game.branch(variation.moments[0])
        for move in variation.moves:
            line.make(move)
        self.variation, self.steered = variation, True
        self._lay(line, variation.moments[0])

    def show_own_moves(self) -> None:
        if variation := self.variation:
            self.variation = None
            self._lay(self.game, variation.moments[0])

    def look_deeper(self) -> None:
        self.looking_deeper = self._looked_deeper = True
        self.steered = self.variation is not None
        self.revision += 1
        self._ask(_DEEPER_SECONDS)

    def own_deal(self) -> Deal:
        """The game as far as the table shows it, for the player to go on with."""
        return self._source.branch(self.at)

    def update(self) -> None:
        """For when the cards are at rest: make the next move once it is due."""
        if self.playing and self._next_at == math.inf:
            self._next_at = self._time.now() + _REST
        if self._time.has_come(self._next_at):
            self._move_to(self.at + 1)
            self._set_playing(self.at < self.length and self.at not in self.moments)
            self._time.wake(0)

    def _ask(self, seconds: float) -> None:
        self._hints.review(self.game.engine, self.game.start, self._moves, seconds, self._take)

    def _take(self, found: Review | None) -> None:
        self.failed = found is None
        self.looking_deeper &= found is not None and not found.done
        # What was known stays on show during a deeper look, and after a failure.
        self.found = found if found and not self._looked_deeper else replace(found or self.found, done=True)
        self.revision += 1
        tells = any(stretch.verdict is not Verdict.UNKNOWN for stretch in self.found.stretches)
        if tells and self._on_help and not self.is_help:
            self.is_help = True
            self._on_help()
        if self.moments and not self.steered:
            self._move_to(self.moments[0])

    def _lay(self, line: Deal, position: int) -> None:
        self._source = line
        self._set_playing(False)
        self.dealer.post(Begin(line.move_by_move(position)))

    def _move_to(self, position: int) -> None:
        """A single move is shown as it was made, and any more as one jump."""
        distance = position - self.at
        self.dealer.post(Redo() if distance == 1 else Undo() if distance == -1 else Rewind(position))

    def _set_playing(self, playing: bool) -> None:
        self.playing, self._next_at = playing, math.inf
        self.revision += 1
