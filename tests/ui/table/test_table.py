"""What the table shows, and how it moves."""

from unittest.mock import patch

import arcade
import pytest

from game.model.cards import is_hidden
from game.ui.art.pictures import icon_image, suit_image
from game.ui.art.style import CardStyle
from game.ui.table.effects import Effects
from game.ui.table.table import Table
from game.ui.widgets.sheet import Sheet
from tests.play.support import deal_of, down, up
from tests.ui.tables import long_column, numbered, one_slip, penguin_on_aces, spider


def signs(player):
    """What the table writes and draws as it is laid, by the pile that it is on."""
    found, table = {}, player.table

    def note(sign, point):
        homes = zip(player.engine.spots, table.geometry.homes, strict=True)
        found.setdefault(next((spot.name for spot, home in homes if home.contains(point)), ""), []).append(
            sign
        )

    with (
        patch.object(Sheet, "text", lambda _, box, text, *style: note(str(text), box.centre)),
        patch.object(
            Sheet, "picture", lambda _, draw, subject, centre, *style: note((draw, *subject), centre)
        ),
    ):
        table.lay(player.engine, player.deal.position)
        table.update(0)
    return found


def test_with_aces_as_the_base_spaces_show_a_king_and_the_empty_foundation_its_card(play):
    shown = signs(play(penguin_on_aces(), show_wanted=False))
    assert [shown[space] for space in ("t4", "t5", "t6", "t7")] == [["K"]] * 4
    assert shown["f4"] == ["A", (suit_image, 3)]
    assert {"Beak", "Flipper"} <= {sign for place in shown.values() for sign in place}


def test_the_stock_says_how_many_deals_are_left(play):
    player = play(numbered("spider-1"))
    player.key("Space")
    assert ["4 deals"] in signs(player).values()


def test_spider_counts_its_finished_runs(play):
    assert any("4 of 8" in shown for shown in signs(play(long_column())).values())


def test_a_long_column_stays_in_the_window_through_an_undo_and_a_resize(play):
    player = play(long_column(), size=(1024, 600))
    player.make("t1-t5:12")
    player.key("Ctrl+Z")
    for size in ((1400, 900), (1024, 600)):
        player.resize(*size)
        player.assert_tidy()
        assert min(sprite.center_y - sprite.height / 2 for sprite in player.table.cards.resting) >= -size[1]
    for count in range(1, 13):
        player.make(f"t1-t5:{count}")
        assert len(player.cards("t5").split()) == count
        player.key("Ctrl+Z")


def test_a_squeezed_column_spreads_under_a_pointer_that_glides_onto_it(play):
    player = play(long_column(), size=(1024, 600))
    x, y = player.point("t1", 6)
    for step in range(4):
        player.move((x + step, y))
        player.wait(1 / 60)
    player.assert_tidy()
    card, next_card = player.table.cards.stacks[0][-6:-4]
    assert card.center_y - next_card.center_y >= int(CardStyle().top_strip * player.table.geometry.height)


def test_the_opening_deal_goes_card_by_card_and_is_heard(play):
    player = play(numbered("penguin"), settle=False)
    sprites = [sprite for stack in player.table.cards.stacks for sprite in stack]
    landed = set()
    while player.wait(0.1):
        landed.add(sum(not sprite.legs for sprite in sprites))
    assert len(landed) > 8
    assert player.sounds[:2] == ["shuffle", "deal"]
    player.assert_tidy()


@pytest.mark.parametrize(("speed", "sparks"), [("normal", True), ("off", False)])
def test_a_run_lands_then_leaves_with_sparks_then_uncovers_a_card(play, speed, sparks):
    deal = spider(6, t1="#5S " + down("S", "K", "2"), t2="AS", t3=down("S", "K", "6") + " 4S 3S 2S AS")
    player = play(deal, speed=speed)
    player.sounds.clear()
    player.make("t2-t1")
    assert player.table.settled is not sparks
    player.wait(0.6, step=0.02)
    assert bool(player.table.effects.sprites) is sparks
    player.assert_tidy()
    assert player.sounds == ["pick", "place", "run", "flip"]


@pytest.mark.parametrize("table", ["green", "ice"])
def test_the_pack_that_is_dealt_from_a_previews_edge_stays_within_it(play, table):
    player = play(numbered("penguin"), table=table)
    with patch.object(Table, "lay", autospec=True, side_effect=Table.lay) as lay:
        player.key("Ctrl+G")
        player.wait(0.2, step=0.05)
    picture, area = player.window.picture(), lay.call_args.args[0].area
    below = (area.x, area.bottom, area.right, area.bottom + 40)
    with patch.object(arcade.Scene, "draw"):
        assert picture.crop(below).tobytes() == player.window.picture().crop(below).tobytes()


def test_no_place_is_left_under_the_cards_that_were_dealt_on_it(play):
    player = play(numbered("penguin"))
    dealt = player.window.picture()
    player.table.lay(player.engine, player.deal.position)
    player.table.update(0)
    assert player.window.picture().tobytes() == dealt.tobytes()


def test_cards_that_cannot_move_are_dimmed_on_request(play):
    player = play(numbered("penguin"), dim=True)
    column = player.table.cards.stacks[0]
    free = max(player.engine.lifts(player.deal.position, 0))
    assert [sprite.rgb == (255, 255, 255) for sprite in column] == [False] * (7 - free) + [True] * free


def test_a_counting_foundation_names_the_rank_that_it_needs_below_its_card(play):
    shown = signs(play(numbered("calculation")))
    assert shown[""] == ["+1, next 2", "+2, next 4", "+3, next 6", "+4, next 8"]


def test_finished_runs_and_a_pyramid_are_not_dimmed(play):
    for deal in (long_column(), numbered("pyramid")):
        assert {sprite.rgb for sprite in play(deal).table.cards.resting} == {(255, 255, 255)}


def test_a_won_table_has_no_sign_that_forbids(play):
    player, blocked = play(one_slip(), speed="off"), (icon_image, "blocked")
    assert signs(player)["t2"] == [blocked]
    player.make("t1-waste")
    assert not any(blocked in shown for shown in signs(player).values())


@pytest.mark.parametrize("game_id", ["montana", "la-belle-lucie"])
def test_a_shuffled_redeal_gathers_the_cards_face_down_and_deals_them_again(play, game_id):
    player = play(numbered(game_id))
    player.key("Space")
    player.wait(0.9, step=0.02)
    stock, sprites = player.table.geometry.homes[player.pile("stock")], player.table.cards.resting
    assert sum(sprite.corner == stock[:2] and is_hidden(sprite.shown) for sprite in sprites) > 35
    player.assert_tidy()
    assert player.sounds.count("shuffle") == 2  # with that of the opening deal


@pytest.mark.parametrize(("show_score", "floated"), [(True, 2), (False, 0)])
def test_points_float_up_from_the_pile_where_a_move_earns_them(play, show_score, floated):
    rest = {
        "t3": "#2H " + " ".join([up("S", "K", "2"), up("H", "K", "3"), up("D", "K"), up("C", "K")]) + " AH"
    }
    player = play(deal_of("klondike-1", t1="AS", t2="", **rest), auto_play=False, show_score=show_score)
    with patch.object(Effects, "points") as points:
        player.make("t1-f1")
        player.key("Ctrl+Z", "Ctrl+Y")
    homes = player.table.geometry.homes
    assert [call.args for call in points.call_args_list] == [(10, True, homes[player.pile("f1")])] * floated
