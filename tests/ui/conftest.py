from contextlib import ExitStack, closing

import pytest

from game.store.store import Store
from game.text import language
from game.ui import frame_time
from game.ui.art.deck_worker import DeckWorker
from game.ui.launch import opened
from tests.ui.tables import EVERY_GAME

pytest.register_assert_rewrite("tests.ui.player")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Opens the game with some options, and gives its player. Opening it again quits it first."""
    from game.ui.app import App
    from game.ui.audio import Audio
    from tests.ui.player import Player, Time

    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    clock, sounds = Time(), []
    monkeypatch.setattr(frame_time, "perf_counter", clock.monotonic)
    monkeypatch.setattr(App, "report", _raise)
    monkeypatch.setattr(Audio, "play", lambda _, name: sounds.append(name))
    # A sharp deck takes a second to draw, so here the shipped one is scaled. End-to-end tests wait for it.
    monkeypatch.setattr(DeckWorker, "request", lambda *_: None)

    monkeypatch.setattr(language, "_current", language.current())  # put back afterwards

    with ExitStack() as stack:

        def open_game(deal=None, size=(1024, 720), settle=True, lang=None, **options):
            stack.close()
            with closing(Store.open()) as store:
                for name, value in ({"window": size, "introduced": EVERY_GAME} | options).items():
                    store.set_option(name, value)
            player = Player(stack.enter_context(opened(None, deal, language=lang)), clock, sounds)
            if settle:
                player.settle()
            return player

        yield open_game


def _raise(app, error):
    raise error
