"""Slow work is spread over frames. Here the machine is so slow that a frame has time for one piece of it."""

from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

import pytest
from PIL import Image

from game.hints.odds import Surveyor
from game.model.cards import is_hidden
from game.text.message import Verbatim
from game.ui.art.card_cache import CardCache, DeckSpec
from game.ui.art.packed_cards import pack
from game.ui.box import Box
from game.ui.widgets import allowance, theme
from game.ui.widgets.sheet import Sheet
from tests.ui.tables import numbered

OPENERS = {
    "Rules": "rules",
    "OptionsDialog": "options",
    "Designer": "design",
    "Browser": "games",
    "DailyDeals": "calendar",
    "TutorialScreen": "tutorial",
}


@contextmanager
def slow_machine():
    with patch.object(allowance, "frame_time") as clock:
        clock.now = count(1, allowance._SECONDS * 0.4).__next__
        yield


def ask_for(player, screen):
    player.table_screen._actions.buttons()[OPENERS[screen]].action()


def until_still(player):
    for _ in range(300):
        if not player.wait(0):
            return
    raise AssertionError("The frames never end.")


@pytest.mark.parametrize("screen", OPENERS)
def test_a_screen_is_not_seen_until_it_is_whole_and_then_looks_as_it_would_have(play, screen, monkeypatch):
    monkeypatch.setattr(Surveyor, "survey", lambda *_: None)  # the designer's odds come at no set time
    player = play(numbered("penguin"), speed="off", show_clock=False)
    table, screens = player.window.picture(), player.app.screens
    with slow_machine():
        ask_for(player, screen)
        assert player.wait(0)
        assert player.window.picture() == table
        until_still(player)
    assert player.screen == screen
    spread = player.window.picture()
    screens.close_above(1)
    ask_for(player, screen)
    until_still(player)
    assert table != spread == player.window.picture()


def test_what_is_typed_before_a_screen_is_seen_goes_to_it(play):
    player = play()
    with slow_machine():
        player.key("Ctrl+G", then=None)
        assert player.screen == "PlayScreen"
        player.key("P", then=None)
        player.type("p")
    assert player.app.screens.top.query.text == "p"


def test_a_new_deal_calls_off_a_screen_that_is_still_to_come(play):
    player = play()
    with slow_machine():
        ask_for(player, "Designer")
        player.session.start(deal=numbered("penguin"))
    player.settle()
    assert player.screen == "PlayScreen"


def test_a_screen_that_is_seen_is_always_painted_whole(play):
    player = play()
    player.key("Ctrl+,")
    with slow_machine():
        player.session.settings.change("language", "ru")
        player.wait(0)
        assert {"large_print", "scale:100"} <= set(player.app.screens.top.form.controls)


def cache_a_sharp_deck(player):
    spec = DeckSpec(player.table.geometry.width)
    CardCache().save(spec, pack([Image.new("RGBA", spec.size, "white")] * 52))
    return spec.width


def test_a_better_deck_is_used_only_once_the_cards_in_view_are_uploaded(play):
    player = play(numbered("penguin"), speed="off")
    width = cache_a_sharp_deck(player)
    player.session.start(deal=numbered("pyramid"))
    with slow_machine():
        player.session.start(deal=numbered("penguin"))
        for _ in range(8):
            player.wait(0)
        assert player.table.artwork.width != width
        until_still(player)
    assert player.table.artwork.width == width
    player.assert_tidy()


def test_a_new_deal_is_dealt_from_the_sharp_deck_if_that_is_on_disk(play):
    player = play(numbered("penguin"))
    width = cache_a_sharp_deck(player)
    player.session.start(deal=numbered("pyramid"))
    player.session.start(deal=numbered("penguin"))
    assert player.table.artwork.width == width
    assert all(map(is_hidden, player.table.artwork.cards_seen))


def test_a_full_atlas_forgets_lettering_that_is_on_no_sheet_and_does_not_grow(play):
    textures = play().app.art.textures
    sheet, size = Sheet(textures), textures.atlas.size
    for number in range(80):
        sheet.begin()
        for line in range(number + 1):  # each new sprite begins with a long line, and then has a short one
            text = f"{'W' * 28}{number}" if line == number else "w"
            sheet.text(Box(0, 0, 2000, 50), Verbatim(text), theme.BANNER)
        sheet.end()
    assert textures.atlas.size == size
