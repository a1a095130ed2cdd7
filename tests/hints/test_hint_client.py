import subprocess
import sys
import threading
import time

import psutil
import pytest

from game import catalog
from game.deals.levels import level_of
from game.hints.hint_client import HintClient
from game.hints.questions import TurningPoint
from game.solver.answer import Budget
from game.solver.solve import solve
from tests.solver.tables import follow_hints, wins

PENGUIN, FREECELL = catalog.engine("penguin"), catalog.engine("freecell")
SLOW = FREECELL.deal(11982)
PATIENCE = 60


class Window:
    """Sleeps until it is woken, as the real one does."""

    def __init__(self):
        self.failures = []
        self.woken = threading.Semaphore(0)
        self.hints = HintClient(self.woken.release, self.failures.append)

    def wait_for(self, answers, count=1):
        while len(answers) < count:
            assert self.woken.acquire(timeout=PATIENCE)
            self.hints.poll()

    def ask(self, method, *question):
        answers = []
        getattr(self.hints, method)(*question, answers.append)
        self.wait_for(answers)
        return answers[0]


@pytest.fixture(scope="module")
def window():
    window = Window()
    yield window
    window.hints.close()


def test_hints_from_the_worker_win_a_deal(window):
    deal, _ = follow_hints(PENGUIN, 1, lambda line: window.ask("hint", PENGUIN, line), auto_play=True)
    assert deal.won


def test_questions_of_different_kinds_about_one_position_are_all_answered(window):
    position, answers = PENGUIN.deal(2), {}
    window.hints.verdict(PENGUIN, position, lambda answer: answers.update(verdict=answer))
    window.hints.hint(PENGUIN, [position], lambda answer: answers.update(hint=answer))
    window.hints.last_winnable(PENGUIN, [position], lambda answer: answers.update(point=answer))
    window.wait_for(answers, 3)
    assert wins(PENGUIN, position, answers["verdict"].moves)
    assert answers["hint"].move == answers["verdict"].moves[0]
    assert answers["point"] == TurningPoint(0, proved=False)


def test_a_question_about_another_position_drops_the_old_one(window):
    stale = []
    window.hints.hint(FREECELL, [SLOW], stale.append)
    assert window.ask("verdict", FREECELL, FREECELL.deal(1)).verdict == "winnable"
    assert not stale


def test_cancel_drops_an_answer_that_has_arrived_but_not_a_deal(window):
    stale, deals = [], []
    while window.woken.acquire(blocking=False):
        window.hints.poll()
    window.hints.verdict(PENGUIN, PENGUIN.deal(3), stale.append)
    assert window.woken.acquire(timeout=PATIENCE)
    window.hints.find_deal(PENGUIN, None, False, deals.append)
    window.hints.cancel()
    window.wait_for(deals)
    assert not stale


@pytest.mark.parametrize("game_id", ["spider-1", "penguin"])
@pytest.mark.parametrize("level", [None, "easy", "medium", "hard"])
def test_a_winnable_deal_replays_to_a_win(window, game_id, level):
    engine = catalog.engine(game_id)
    position = engine.deal(window.ask("find_deal", engine, level, True))
    assert wins(engine, position, solve(engine, position, Budget()).moves)
    assert level in (None, level_of(engine, position))


def test_a_question_survives_the_death_of_the_worker(window):
    window.ask("verdict", PENGUIN, PENGUIN.deal(4))
    first = window.hints.pid
    psutil.Process(first).kill()
    assert window.ask("verdict", PENGUIN, PENGUIN.deal(5)).verdict == "winnable"
    assert window.hints.pid != first


def test_a_solver_that_dies_twice_is_a_failure_and_not_a_lack_of_moves(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    window, hints, killed = Window(), [], {None}
    window.hints.hint(FREECELL, [SLOW], hints.append)
    deadline = time.monotonic() + PATIENCE
    while not window.failures and not hints and time.monotonic() < deadline:
        if (pid := window.hints.pid) not in killed:
            psutil.Process(pid).kill()
            killed.add(pid)
        time.sleep(0.005)
        window.hints.poll()
    assert ([str(failure)[:17] for failure in window.failures], hints) == (["The solver failed"], [])
    assert "HINT in freecell" in (tmp_path / "errors.log").read_text()
    assert window.ask("hint", PENGUIN, [PENGUIN.deal(1)]).move
    window.hints.close()


def test_an_error_in_the_solver_is_logged_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    window = Window()
    window.hints.hint(PENGUIN, ["not a position"], print)
    window.wait_for(window.failures)
    window.hints.close()
    assert "hint_worker.py" in (tmp_path / "errors.log").read_text()


def test_a_hint_goes_before_the_search_for_a_spare(window):
    order = []
    window.hints.study(FREECELL, SLOW)
    window.hints.find_deal(PENGUIN, None, False, lambda _: order.append("spare"))
    window.hints.hint(PENGUIN, [PENGUIN.deal(6)], lambda _: order.append("hint"))
    window.wait_for(order)
    window.hints.study(FREECELL, FREECELL.deal(1))
    window.wait_for(order, 2)
    assert order == ["hint", "spare"]


def test_the_worker_rests_when_it_has_no_question(window):
    window.ask("find_deal", PENGUIN, None, False)
    worker = psutil.Process(window.hints.pid)
    for _ in range(PATIENCE):
        before = worker.cpu_times()
        time.sleep(0.3)
        if worker.cpu_times() == before:
            return
    pytest.fail("The worker is still busy.")


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("hint_client", "game.solver.solve multiprocessing"), ("hint_worker", "arcade pyglet PIL")],
)
def test_each_side_imports_only_what_it_needs(module, unwanted):
    script = f"import sys, game.hints.{module}; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert set(imported.stdout.split()).isdisjoint(unwanted.split())
