import pytest

from game.cli import main
from game.store.store import Store
from tests.play.support import WINNING, Table, endgame


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    """Where the store is, in a folder that does not exist yet."""
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path / "a home #%é"))
    return tmp_path / "a home #%é" / "rookery.db"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def window(notices):
    """Opens a store and a dealer, as a window does, and begins a deal if given one."""
    stores = []

    def open_window(deal=None, **options):
        stores.append(Store.open(lambda message: notices.append(str(message))))
        return Table(deal, store=stores[-1], **options)

    yield open_window
    for store in stores:
        store.close()


@pytest.fixture
def used(window, path):
    """A closed store with one deal won, one in play and one option."""
    table = window(endgame(1)).play(WINNING).begin(endgame(2)).play("t1-c1")
    table.store.set_option("mute", True)
    table.store.close()
    return path


@pytest.fixture
def run(capsys):
    def run_command(*words):
        assert main(words) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    return run_command
