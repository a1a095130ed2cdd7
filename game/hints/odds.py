"""Surveys a game that Rookery did not ship, in a process of its own so that no hint waits for it."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.deals.survey import Findings
from game.errorlog import log_error
from game.hints.own_time import own_time
from game.model.definition import Game
from game.model.engine import Engine
from game.solver.answer import Budget, Verdict
from game.workers import Died, Mailbox, Worker

DEALS = 30
_GLANCE, _SEARCH = 0.1, 0.8  # seconds for a deal: first for all, then for those still undecided
_SIFTING_SECONDS = 8.0


class Progress(NamedTuple):
    game_id: str
    findings: Findings
    done: bool = False


class Surveyor:
    """One game at a time. `wake` is called from another thread when `poll` has news."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.game: Game | None = None
        self._worker: Worker[Game, Progress] = Worker(_serve, wake)

    def survey(self, game: Game) -> None:
        """In place of any that is being surveyed."""
        if not self.game or self.game.id != game.id:
            self.game = game
            self._worker.send(game)

    def poll(self) -> Iterator[Progress]:
        """If the process dies, the survey ends with nothing found."""
        for reply in self._worker.replies():
            if self.game and (isinstance(reply, Died) or reply.game_id == self.game.id):
                progress = Progress(self.game.id, Findings(), True) if isinstance(reply, Died) else reply
                self.game = None if progress.done else self.game
                yield progress

    def close(self) -> None:
        self.game = None
        self._worker.close()


def surveying(engine: Engine, cancelled: Callable[[], bool]) -> Iterator[Findings]:
    """What is known so far, after each deal. The shortest win is the tutorial's."""
    from game.solver.solve import solve  # only the worker pays for importing the searches

    verdicts: dict[int, Verdict] = {}
    wins: dict[int, str] = {}

    def budget(seconds: float) -> Budget:
        return own_time(seconds, cancelled)

    def attempt(number: int, seconds: float) -> Verdict:
        answer = solve(engine, engine.deal(number), budget(seconds))
        if answer.verdict is Verdict.WINNABLE:
            wins[number] = " ".join(map(str, answer.moves))
        return answer.verdict

    def so_far() -> Findings:
        counts = Counter(verdicts.values())
        won, lost, undecided = counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE], counts[Verdict.UNKNOWN]
        best = min(wins, key=lambda number: wins[number].count(" "), default=1)
        return Findings(len(verdicts), won, lost, undecided, tuple(wins), best, wins.get(best, ""))

    for seconds in (_GLANCE, _SEARCH):
        for number in range(1, DEALS + 1):
            if verdicts.get(number, Verdict.UNKNOWN) is Verdict.UNKNOWN and not cancelled():
                verdicts[number] = attempt(number, seconds)
                yield so_far()
    sifting, number = budget(_SIFTING_SECONDS), DEALS
    while not wins and sifting.spend(0):
        attempt(number := number + 1, _GLANCE)
    yield so_far()


def _serve(mailbox: Mailbox[Game, Progress]) -> None:
    try:
        while True:
            game, found = mailbox.get(), Findings()
            for found in surveying(Engine(game), mailbox.waiting):
                mailbox.reply(Progress(game.id, found))
            if not mailbox.waiting():
                mailbox.reply(Progress(game.id, found, True))
    except Exception as error:
        log_error(error)  # the window sees only that the process has ended
