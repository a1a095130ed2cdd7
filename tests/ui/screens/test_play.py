"""The game's own screen: the first launch, the bar, the clock, and how a deal ends."""

from unittest.mock import patch

import pytest
from PIL import Image

from game import catalog
from game.text.message import Written
from game.ui.widgets import theme
from tests.play.support import down
from tests.ui.tables import last_run, numbered, spider


def test_a_first_launch_deals_spider_and_offers_its_tutorial_and_rules_while_the_clock_waits(play):
    player = play(introduced=[])
    assert player.window.caption == "Spider One Suit - Rookery"
    player.wait(30, step=1)
    assert "Time 0:00 Score 20,000" in player.reads()
    player.press("notice:rules")
    assert player.screen == "Rules"
    player.key("Esc")
    assert "New to Spider One Suit?" in player.reads()
    player.press("notice:tutorial")
    assert player.screen == "TutorialScreen"
    player.key("Esc")
    assert ("New to" in player.reads(), player.screen) == (False, "PlayScreen")


def test_the_first_offer_leaves_the_bar_in_view(play):
    player = play(introduced=[], size=(800, 600))
    assert next(box for text, box in player.writing() if "New to" in text).y > 400


def test_the_bar_has_room_for_every_games_name_at_800_by_600(play):
    player = play(numbered("golf"), size=(800, 600), speed="off")
    for game in sorted(catalog.entries(), key=lambda game: -len(game.name))[:12]:
        player.session.start(deal=numbered(game.id))
        room = dict(player.writing())[game.name]
        assert player.table_screen.form.sheet.width_of(Written(game.name), theme.OVERLINE) <= room.width, (
            game.id
        )


def test_the_rules_are_one_click_away_in_the_smallest_window(play):
    player = play(numbered("spider-1"), size=(640, 480))
    player.press("rules")
    assert player.screen == "Rules"


def test_the_very_first_deal_is_dealt_card_by_card(play):
    player = play(introduced=[], settle=False)
    player.wait(0.5)
    assert not player.table.settled


def test_the_menu_opens_for_a_key_that_is_pressed_before_the_first_frame(play):
    player = play(numbered("penguin"), settle=False)
    player.key("F10")
    assert "Restart" in player.reads()


def test_the_bar_shows_moves_time_and_a_score_that_falls_by_the_second(play):
    player = play(numbered("spider-1"))
    player.key("Space", then=None)
    player.wait(65.5, step=1)
    assert "Moves 1 Time 1:05 Score 19,935" in player.reads()


def test_a_game_without_a_score_shows_none(play):
    assert "Score" not in play(numbered("penguin")).reads()


def test_the_clock_starts_when_the_deal_has_landed(play):
    player = play(numbered("spider-1"), settle=False)
    player.wait(1)
    assert (player.table.settled, player.deal.seconds) == (False, 0)
    player.settle()
    player.wait(2)
    assert player.deal.seconds == pytest.approx(2)


@pytest.mark.parametrize("key", ["P", "F10", "F1", "F2", "F3", "F4", "Ctrl+G", "Ctrl+D", "Ctrl+,"])
def test_the_clock_stops_in_a_pause_and_in_every_menu(play, key):
    player = play(numbered("spider-1"))
    player.wait(2)
    player.key(key, then=None)
    player.wait(5, step=1)
    player.key("Esc", then=0)
    player.wait(1)
    assert player.deal.seconds == pytest.approx(3)


def test_the_clock_stops_while_another_window_is_in_front(play):
    player = play(numbered("spider-1"))
    player.window.on_deactivate()
    player.wait(30, step=1)
    player.window.on_activate()
    player.wait(0)
    player.wait(1)
    assert player.deal.seconds == pytest.approx(1)


def test_a_pause_covers_the_cards(play, tmp_path):
    player = play(numbered("penguin"))
    spot = tuple(map(int, player.point("t1")))

    def colour():
        player.wait(0)
        player.window.picture().save(tmp_path / "window.png")
        with Image.open(tmp_path / "window.png") as picture:
            return picture.getpixel(spot), picture.getpixel((2, 700))

    card, felt = colour()
    assert card != felt
    player.press("pause")
    assert len(set(colour())) == 1
    player.click(spot)
    assert (colour(), player.moves) == ((card, felt), "")


def test_a_game_with_no_move_left_says_so_and_offers_ways_out(play):
    player = play(numbered("golf"))
    while not player.deal.won and (legal := player.engine.moves(player.deal.position)):
        player.make(legal[-1])
    player.settle()
    player.click(player.point("stock"))
    assert "No moves are left." not in player.reads()
    player.wait(60, step=1)
    assert "No moves are left. Undo Last winnable Restart Review New deal" in player.reads()
    player.press("notice:review")
    assert player.screen == "ReviewScreen"
    player.press("leave", "notice:restart")
    assert (player.moves, "No moves" in player.reads()) == ("", False)


def test_a_reason_goes_away_once_it_has_been_read(play):
    player = play(spider(7, t1=down("S", "K", "3"), t2="AS", t3="2S"))
    before = player.reads()
    player.make("t2-t1")
    reason = str(player.engine.refusal(player.deal.position, player.engine.move("t2-t1")).reason)
    assert reason not in before
    assert reason in player.reads()
    player.wait(15, step=1)
    assert reason not in player.reads()


def test_an_enter_meant_for_one_more_move_does_not_leave_the_win(play):
    player = play(last_run(), speed="off", winnable_deals=False)
    player.key("Right", "Right", "Enter", "Enter")
    assert "You won!" in player.reads()
    player.wait(1)
    player.key("Enter")
    assert (player.screen, player.deal.won) == ("PlayScreen", False)


@pytest.mark.parametrize("key", ["P", "F10", "F1", "F2", "Ctrl+D", "Ctrl+,", "M"])
def test_a_screen_at_rest_asks_for_no_more_frames(play, key):
    player = play(numbered("penguin"))
    player.key(key)
    assert not player.wait(1, 0.1)


def test_a_double_click_that_ends_a_pause_moves_no_card(play):
    player = play(numbered("penguin"))
    player.key("P")
    for _ in range(2):
        player.click(player.point("t3"), then=0.1)
    assert (player.screen, player.moves) == ("PlayScreen", "")


def test_a_shortcut_works_while_the_menu_that_lists_it_is_open(play):
    player = play(numbered("penguin"))
    player.key("F10", "F3")
    assert player.screen == "Statistics"
    player.key("Esc", "F10", "F10")
    assert player.screen == "PlayScreen"


@pytest.mark.parametrize(
    ("key", "screen"),
    [
        *(("F1", "Rules"), ("F2", "Shortcuts"), ("F3", "Statistics"), ("F4", "History")),
        *(("Ctrl+,", "OptionsDialog"), ("Ctrl+D", "ChooseDeal"), ("H", "Victory"), ("P", "Victory")),
    ],
)
def test_the_win_passes_on_every_shortcut_that_a_won_deal_allows(play, key, screen):
    player = play(last_run(), speed="off")
    player.make("t2-t1")
    assert player.screen == "Victory"
    player.key(key)
    assert player.screen == screen


@pytest.mark.parametrize(("seconds", "paintings"), [(7, 0), (3598, 1)])
def test_the_time_and_the_score_tick_alone_until_they_need_more_room(play, seconds, paintings):
    player = play(numbered("spider-1"))
    player.deal.seconds = seconds
    player.app.screens.refresh()
    player.wait(0)
    before = player.window.picture().tobytes()
    with patch.object(player.table_screen, "paint", wraps=player.table_screen.paint) as paint:
        player.wait(3)
    ticked = player.window.picture().tobytes()
    assert paint.call_count == paintings
    player.app.screens.refresh()
    player.wait(0)
    assert before != ticked == player.window.picture().tobytes()
