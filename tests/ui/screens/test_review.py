"""The review, by mouse and keys."""

import pytest

from game.play.deal import Help
from game.ui.table.marks import Glow
from tests.hints.games import beak_sent_home_too_soon
from tests.ui.tables import last_run


def at_the_review(player, text):
    assert player.screen == "ReviewScreen"
    player.table_screen = player.app.screens.top
    player.wait_to_read(text)
    player.assert_tidy()
    return player


@pytest.fixture
def lost(play):
    player = play(beak_sent_home_too_soon(), size=(800, 600), winnable_deals=False)
    player.key("F7")
    return at_the_review(player, "Move 3 lost the game: a mistake")


def along(player, share):
    box = player.table_screen.form.controls["timeline"].box.inset(8, 0).scaled(player.app.screens.scale)
    return box.x + box.width * share, box.centre[1]


def test_it_shows_both_moves_and_the_cards_follow_a_drag_and_the_keys(lost):
    assert lost.deal.move_count == 2
    assert lost.lit(Glow.FAULT) == {"t1"}
    assert lost.lit(Glow.TARGET)
    assert [str(trail.name) for trail in lost.table._trails] == ["Your move", "Keeps the win"]
    lost.window.render()
    lost.wait(1)
    assert not lost.wait(1)  # it asks for no more frames
    lost.sounds.clear()
    lost.carry(along(lost, 0), along(lost, 0.8))
    assert (lost.deal.move_count, "shuffle" in lost.sounds) == (4, False)
    lost.up(along(lost, 0.8))
    lost.move(along(lost, 0))
    lost.assert_tidy()
    assert "Lost Move 4 of 5" in lost.reads()
    assert not lost.table._trails
    for key, at in (("Left", 3), ("Home", 0), ("PageDown", 2), ("Shift+Right", 5), ("Ctrl+Z", 4), ("End", 5)):
        lost.key(key)
        assert lost.deal.move_count == at, key
    lost.assert_tidy()
    lost.key("Esc")
    assert (lost.screen, lost.session.deal.move_count) == ("PlayScreen", 5)


def test_the_cards_move_only_after_play_on_from_here(lost):
    lost.make("c5-t1")
    assert lost.deal.move_count == 2
    assert "To move the cards yourself" in lost.reads()
    lost.key("Tab", "Shift+Tab")
    lost.press("play_on")
    deal = lost.session.deal
    assert (lost.screen, deal.move_count, deal.help) == ("PlayScreen", 2, Help.HINTED)


def test_it_opens_from_the_win_panel_the_menu_and_history_and_returns_to_each(play):
    player = play(last_run(), winnable_deals=False, speed="off")
    player.key("F7")
    assert player.screen == "PlayScreen"  # there is no move to review
    player.make("t2-t1")
    player.settle()
    game = player.table_screen
    for presses, beneath in (
        ((), "Victory"),
        (("close", "more"), "PlayScreen"),
        (("more", "history"), "History"),
    ):
        player.press(*presses, "review")
        at_the_review(player, "Won in 1 move The solver found no shorter way.")
        assert "play_on" not in player.table_screen.form.controls
        player.table_screen = game
        player.press("leave")
        assert player.screen == beneath
    assert player.deal.help is Help.NONE


def test_a_touchpads_small_steps_add_up_to_moves(lost):
    for _ in range(10):
        lost.window.on_mouse_scroll(0, 0, 0, -0.2 * lost.window.wheel_direction)
    assert lost.deal.move_count == 4
