import pytest

from game.store.store import Store
from tests.play.support import Table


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
        stores.append(Store.open(notices.append))
        return Table(deal, store=stores[-1], **options)

    yield open_window
    for store in stores:
        store.close()
