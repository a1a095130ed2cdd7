"""The solver's process: answers the open questions, the most urgent first."""

from functools import lru_cache, partial

from game import catalog
from game.catalog import own
from game.deals.known import any_number
from game.deals.levels import level_of
from game.hints.analysis import Analysis
from game.hints.fair.coach import coach_for
from game.hints.questions import Agenda, Finding, Hint, Question, Reply, Topic
from game.hints.review.findings import Review
from game.hints.review.reviewer import Reviewer
from game.hints.unseen import is_uncertain
from game.model.engine import Engine
from game.play.endings import is_stuck
from game.solver.answer import Answer, Budget, Verdict
from game.solver.solve import solve
from game.workers import Mailbox

_GAMES_REMEMBERED = 8
_SECONDS_PER_DEAL = 0.6  # well within a hint's time, so that hints can win a proved deal after a restart too
_LONG_SECONDS = 6.0
_WAITING_SECONDS = 300.0  # by when the player has most likely left the room


class HintWorker:
    def __init__(self, mailbox: Mailbox[Agenda, Reply]) -> None:
        self._mailbox = mailbox
        self._analysis = lru_cache(_GAMES_REMEMBERED)(partial(Analysis, budget=self._budget))
        self._answered: set[int] = set()

    def run(self) -> None:
        while True:
            agenda = self._mailbox.get()
            self._answered &= {question.serial for question in agenda}
            for question in agenda:
                if question.serial not in self._answered and not self._mailbox.waiting():
                    self._answer(question)

    def _budget(self, seconds: float) -> Budget:
        return Budget(seconds, cancelled=self._mailbox.waiting)

    def _answer(self, question: Question) -> None:
        finding = self._finding(question)
        # A search cut short is no answer. The new agenda repeats its question if that still stands.
        if isinstance(finding, int) or not self._mailbox.waiting():
            self._answered.add(question.serial)
            self._mailbox.reply((question.serial, finding))

    def _finding(self, question: Question) -> Finding:
        engine = own.engine_of(question.own_game) if question.own_game else catalog.engine(question.game_id)
        match question.topic:
            case Topic.KNOWN_WIN:
                self._analysis(engine).remember(question.line[0], Answer(Verdict.WINNABLE, question.moves))
                return self._analysis(engine).verdict(question.line)
            case Topic.VERDICT:
                return self._analysis(engine).verdict(question.line)
            case Topic.LONG_VERDICT:
                return self._analysis(engine).verdict(question.line, _WAITING_SECONDS)
            case Topic.HINT:
                return self._analysis(engine).hint(question.line)
            case Topic.FAIR_HINT:
                return self._fair_hint(engine, question)
            case Topic.LAST_WINNABLE:
                return self._analysis(engine).last_winnable(question.line)
            case Topic.DEAD_END:
                return is_stuck(engine, question.line[-1], self._budget(_LONG_SECONDS / 2))
            case Topic.REVIEW:
                return self._review(engine, question)
            case Topic.STUDY:
                return self._analysis(engine).verdict(question.line, _LONG_SECONDS)
            case Topic.AWAITED_DEAL | Topic.SPARE_DEAL:
                return self._winnable_deal(engine, question.level)

    def _fair_hint(self, engine: Engine, question: Question) -> Hint | None:
        coach = coach_for(engine, question.line[0])
        if not is_uncertain(engine, coach.view(question.moves)):
            return self._analysis(engine).hint(question.line)
        move, reason = coach.hint(question.moves)
        return Hint(move, reason, None) if move else None

    def _review(self, engine: Engine, question: Question) -> Review | None:
        """Each finding but the last is sent as it is made."""
        reviewer = Reviewer(
            engine, question.line[0], question.moves, self._analysis(engine), self._mailbox.waiting
        )
        for found in reviewer.findings(question.seconds):
            if self._mailbox.waiting():
                break
            if found.done:
                return found
            self._mailbox.reply((question.serial, found))
        return None

    def _winnable_deal(self, engine: Engine, level: str | None) -> int | None:
        budget = self._budget(_LONG_SECONDS)
        while budget.spend(0):
            number = any_number()
            position = engine.deal(number)
            if level and level_of(engine, position) != level:
                continue
            answer = solve(engine, position, Budget(_SECONDS_PER_DEAL, cancelled=lambda: not budget.spend(0)))
            if answer.verdict is Verdict.WINNABLE:
                self._analysis(engine).remember(position, answer)
                return number
        return None
