"""The window's side of the solver: questions go to a worker process, and answers come back as callbacks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from game.catalog import own
from game.errorlog import log_error
from game.hints.questions import (
    ABOUT_THE_TABLE,
    FOR_A_NEW_DEAL,
    FOR_THE_PLAYER,
    Agenda,
    Hint,
    Question,
    Reply,
    Topic,
    TurningPoint,
)
from game.hints.review.findings import Review
from game.model.engine import Engine
from game.model.position import Move, Position
from game.solver.answer import Answer
from game.text.message import Message
from game.workers import Died, Mailbox, Worker


@dataclass(slots=True)
class _Open:
    question: Question
    then: Callable[[Any], None]
    retried: bool = False


class HintClient:
    """Every method is for the main thread, and none waits for a search.

    `wake` is called from another thread when `poll` has work. A question about a position drops the open
    question of its kind, and all those about other positions.
    If the solver fails, the player's question is not answered: `on_failure` gets a message instead.
    """

    def __init__(self, wake: Callable[[], None], on_failure: Callable[[Message], None]) -> None:
        self._on_failure = on_failure
        self._worker = Worker(_serve, wake)
        self._serials = count()
        self._open: dict[int, _Open] = {}

    @property
    def pid(self) -> int | None:
        """The worker's process id, once it has started."""
        return self._worker.pid

    def verdict(self, engine: Engine, position: Position, then: Callable[[Answer], None]) -> None:
        self._ask(Topic.VERDICT, engine, (position,), then)

    def long_verdict(self, engine: Engine, position: Position, then: Callable[[Answer], None]) -> None:
        """Search on for minutes, or until `stop_waiting`."""
        self._ask(Topic.LONG_VERDICT, engine, (position,), then)

    def stop_waiting(self) -> None:
        if self._drop(lambda question: question.topic is Topic.LONG_VERDICT):
            self._send_agenda()

    def hint(self, engine: Engine, line: Sequence[Position], then: Callable[[Hint | None], None]) -> None:
        self._ask(Topic.HINT, engine, line, then)

    def fair_hint(
        self,
        engine: Engine,
        line: Sequence[Position],
        moves: Sequence[Move],
        then: Callable[[Hint | None], None],
    ) -> None:
        """From what the player has seen. If that is everything, it is the same as `hint`."""
        self._ask(Topic.FAIR_HINT, engine, line, then, moves)

    def last_winnable(
        self, engine: Engine, line: Sequence[Position], then: Callable[[TurningPoint | None], None]
    ) -> None:
        self._ask(Topic.LAST_WINNABLE, engine, line, then)

    def is_stuck(self, engine: Engine, position: Position, then: Callable[[bool | None], None]) -> None:
        self._ask(Topic.DEAD_END, engine, (position,), then)

    def review(
        self,
        engine: Engine,
        start: Position,
        moves: Sequence[Move],
        seconds: float,
        then: Callable[[Review | None], None],
    ) -> None:
        """`then` gets ever fuller findings until they are `done`, or None if the solver fails."""
        self._drop(lambda question: question.topic is Topic.REVIEW)
        asked = Question(next(self._serials), Topic.REVIEW, engine.game.id, (start,))
        self._add(replace(asked, moves=tuple(moves), seconds=seconds), then)

    def stop_reviewing(self) -> None:
        if self._drop(lambda question: question.topic is Topic.REVIEW):
            self._send_agenda()

    def study(self, engine: Engine, start: Position) -> None:
        """Look for a win at leisure, so that later hints have it."""
        self._drop(lambda question: question.topic is Topic.STUDY)
        self._add(Question(next(self._serials), Topic.STUDY, engine.game.id, (start,)), lambda _: None)

    def remember_win(self, engine: Engine, start: Position, moves: Sequence[Move]) -> None:
        """Give later hints a win that was found elsewhere."""
        told = Question(next(self._serials), Topic.KNOWN_WIN, engine.game.id, (start,), moves=tuple(moves))
        self._add(told, lambda _: None)

    def find_deal(
        self, engine: Engine, level: str | None, awaited: bool, then: Callable[[int | None], None]
    ) -> None:
        """Seek the number of a winnable deal for some seconds, in place of any that is being sought."""
        self._drop(lambda question: question.topic in FOR_A_NEW_DEAL)
        topic = Topic.AWAITED_DEAL if awaited else Topic.SPARE_DEAL
        self._add(Question(next(self._serials), topic, engine.game.id, level=level), then)

    def cancel(self) -> None:
        """Drop the open questions about the table."""
        if self._drop(lambda question: question.topic in ABOUT_THE_TABLE):
            self._send_agenda()

    def poll(self) -> None:
        for reply in self._worker.replies():
            if isinstance(reply, Died):
                self._ask_again()
                continue
            serial, finding = reply
            is_last = not isinstance(finding, Review) or finding.done
            if waiting := self._open.pop(serial, None) if is_last else self._open.get(serial):
                waiting.then(finding)

    def close(self) -> None:
        self._open.clear()
        self._worker.close()

    def _ask(
        self,
        topic: Topic,
        engine: Engine,
        line: Sequence[Position],
        then: Callable[[Any], None],
        moves: Sequence[Move] = (),
    ) -> None:
        asked = Question(next(self._serials), topic, engine.game.id, tuple(line), moves=tuple(moves))
        for each in self._open.values():
            if replace(each.question, serial=asked.serial) == asked:
                each.then = then  # an impatient second click must not start the search again
                return
        self._drop(
            lambda other: (
                other.topic is topic or (other.topic in ABOUT_THE_TABLE and other.line[-1] != line[-1])
            )
        )
        self._add(asked, then)

    def _add(self, question: Question, then: Callable[[Any], None]) -> None:
        if mine := own.get(question.game_id):
            question = replace(question, own_game=mine.load())
        self._open[question.serial] = _Open(question, then)
        self._send_agenda()

    def _drop(self, stale: Callable[[Question], bool]) -> bool:
        serials = [serial for serial, each in self._open.items() if stale(each.question)]
        for serial in serials:
            del self._open[serial]
        return bool(serials)

    def _send_agenda(self) -> None:
        questions = (each.question for each in self._open.values())
        self._worker.send(tuple(sorted(questions, key=lambda question: question.topic.value)))

    def _ask_again(self) -> None:
        """A question has one more try, so that one which kills the worker cannot do so for ever."""
        failed = [self._open.pop(serial) for serial, each in list(self._open.items()) if each.retried]
        for each in self._open.values():
            each.retried = True
        if self._open:
            self._send_agenda()
        for each in failed:
            topic, game_id = each.question.topic, each.question.game_id
            log_error(ChildProcessError(f"The solver's process ended twice over {topic.name} in {game_id}."))
            if topic in (*FOR_A_NEW_DEAL, Topic.REVIEW):
                each.then(None)
        if any(each.question.topic in FOR_THE_PLAYER for each in failed):
            self._on_failure(Message("The solver failed, so there is no answer. You can ask again."))


def _serve(mailbox: Mailbox[Agenda, Reply]) -> None:
    try:
        from game.hints.hint_worker import HintWorker  # only the worker pays for importing the searches

        HintWorker(mailbox).run()
    except Exception as error:
        log_error(error)  # the window sees only that the process has ended
