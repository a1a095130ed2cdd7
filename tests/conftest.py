import os
import sys
from pathlib import Path

import pytest

from build_scripts.machine import catalogues
from game.text import language
from tests import games

collect_ignore = [] if sys.platform == "linux" else ["end_to_end", "ui/platform"]
_NOT_QUICK = {
    *("ui", "end_to_end", "build_scripts", "store", "solver", "hints"),
    *("test_workers.py", "test_safety.py", "test_contract.py", "test_open_rules.py"),
}


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="no window, store or search, and one game of each family"
    )
    parser.addoption("--games", help="all, or ids with commas between: the games on which to run every test")
    parser.addoption("--pictures", type=Path, help="a folder for the screenshots of tests/ui/languages")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path.name in _NOT_QUICK) or None


def pytest_configure(config):
    catalogues.prepare(Path(sys.executable))
    games.choose(config.getoption("games") or ("few" if config.getoption("quick") else None))
    # Windows on one display would take the focus from each other. build_scripts/test.py starts these.
    if hasattr(config, "workerinput") and (displays := os.environ.get("WORKER_DISPLAYS", "").split()):
        worker = int(config.workerinput["workerid"].removeprefix("gw"))
        os.environ["DISPLAY"] = displays[worker % len(displays)]


def pytest_terminal_summary(terminalreporter):
    for folder in collect_ignore:
        terminalreporter.write_line(f"Not run: tests/{folder} drives an X server, so it needs Linux.")


@pytest.fixture(autouse=True)
def _leave_the_language_as_it_was():
    before = language.current()
    yield
    language.use(before)


@pytest.fixture(autouse=True, scope="session")
def _keep_away_from_the_players_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROOKERY_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")  # and from their screen reader
        patch.setenv("LANGUAGE", "en")  # whatever the developer's own is
        yield
