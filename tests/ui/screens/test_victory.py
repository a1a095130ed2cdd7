"""A win: its celebration, and then its panel."""

import pytest

from game.ui.art.penguin_drawings import FRAMES
from tests.ui.player import RIGHT
from tests.ui.tables import last_run


def celebrating(play):
    player = play(last_run(), winnable_deals=False)
    player.make("t2-t1")
    for _ in range(100):
        player.wait(0.05)
        if player.table.celebration:
            return player
    raise AssertionError("There was no celebration.")


def test_three_celebrations_come_in_turn_across_launches_and_each_before_the_panel(play):
    kinds = []
    for _ in range(4):
        player = celebrating(play)
        celebration = player.table.celebration
        kinds.append(type(celebration).__name__)
        player.wait(3.5)
        player.window.render()
        assert player.screen == "PlayScreen"
        homes = {(home.x, -home.y) for home in celebration.homes}
        assert homes.isdisjoint(sprite.position for sprite in celebration.cards)
        player.assert_tidy()
        assert [(home.x, -home.y) for home in celebration.homes] == [
            one.position for one in celebration.cards
        ]
        assert "You won!" in player.reads()
        assert not player.wait(3)
    assert kinds == ["Penguins", "Cascade", "Wheel", "Penguins"]


def test_every_penguin_comes_into_sight(play):
    player = celebrating(play)
    cast = player.table.celebration._cast
    player.wait_for(lambda: all(sprite.visible for sprite in cast))
    assert len({sprite.texture for sprite in cast}) == len(FRAMES)


@pytest.mark.parametrize(
    "skip",
    [
        lambda player: player.click((20, 400)),
        lambda player: player.click((20, 400), RIGHT),
        lambda player: player.key("Esc"),
        lambda player: player.key("Enter"),
        lambda player: player.key("Space"),
        lambda player: player.resize(900, 700),
    ],
    ids=["click", "right click", "Esc", "Enter", "Space", "resize"],
)
def test_a_celebration_can_be_skipped_for_the_panel(play, skip):
    player = celebrating(play)
    skip(player)
    assert (player.table.celebration, player.screen, player.deal.won) == (None, "Victory", True)


def test_stray_clicks_leave_the_panel_open_until_it_has_been_seen(play):
    player = celebrating(play)
    for _ in range(3):
        player.click((20, 400))
    assert player.screen == "Victory"
    player.wait(1.5)
    player.click((20, 400))
    assert player.screen == "PlayScreen"


@pytest.mark.parametrize("undo", [lambda player: player.key("Ctrl+Z"), lambda player: player.press("undo")])
def test_undo_works_during_a_celebration(play, undo):
    player = celebrating(play)
    undo(player)
    assert (player.table.celebration, player.screen, player.moves) == (None, "PlayScreen", "")
    player.assert_tidy()
