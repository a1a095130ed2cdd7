from datetime import date

import pytest

from tests.ui.tables import numbered


def test_a_new_deal_is_winnable_and_the_one_left_can_be_gone_back_to(play):
    player = play(numbered("spider-1"))
    left = player.deal
    player.key("Space")
    player.press("new")
    player.wait_for(lambda: player.deal is not left)
    assert (player.moves, player.deal.proved) == ("", True)
    assert "Winnable" in player.reads()
    player.press("notice:go_back")
    assert (player.deal.number, player.moves) == (1, "deal")
    player.assert_tidy()


def test_a_level_can_be_asked_for(play):
    player = play(numbered("penguin"))
    player.key("Ctrl+D")
    player.press("level:hard", "new")
    player.wait_for(lambda: player.deal.level)
    assert "Hard" in player.reads()


def test_a_deal_is_played_by_its_number_and_a_bad_number_names_the_range(play):
    player = play(numbered("penguin"))
    player.key("Ctrl+D")
    player.type("0")
    player.key("Enter")
    assert "1 to 8589934591" in player.reads()
    player.key("Backspace")
    player.type("1,234")
    player.key("Enter")
    assert player.deal.position == player.engine.deal(1234)
    assert "Deal 1234" in player.reads()


def test_a_number_that_is_pasted_among_blanks_keeps_all_its_figures(play, monkeypatch):
    player = play(numbered("penguin"))
    monkeypatch.setattr(player.window, "clipboard", lambda: f"\n{' ' * 12}1234567\n")
    player.key("Ctrl+D", "Ctrl+V", "Enter")
    assert player.deal.number == 1234567


def test_todays_deal_is_resumed_and_not_dealt_again(play):
    player = play(numbered("spider-1"))
    before = date.today()
    player.press("more", "today")
    assert before <= player.deal.daily <= date.today()
    player.key("Space", "Ctrl+D")
    player.press("today")
    assert player.screen == "PlayScreen"
    assert player.moves == "deal" or date.today() != before


def test_a_game_with_no_daily_deal_says_so_and_offers_the_calendar(play):
    player = play(numbered("yukon"))
    player.press("more", "today")
    assert "This game has no daily deal." in player.reads()
    player.wait(1.5)
    player.press("notice:calendar")
    assert (player.screen, player.deal.number) == ("DailyDeals", 1)


@pytest.mark.parametrize(("game", "entry"), [("penguin", "Deal and difficulty"), ("yukon", "Choose a deal")])
def test_the_menu_speaks_of_difficulty_where_there_are_levels(play, game, entry):
    player = play(numbered(game))
    player.press("more")
    assert entry in player.reads()


def test_near_kin_are_one_click_apart_and_each_keeps_its_deal(play):
    player = play(numbered("spider-1"))
    player.key("Space", "Ctrl+D")
    player.press("kin:spider-4")
    player.press("new")
    assert player.engine.game.id == "spider-4"
    player.key("Ctrl+D")
    player.press("kin:spider-1", "resume")
    assert (player.engine.game.id, player.deal.number, player.moves) == ("spider-1", 1, "deal")
    player.key("Ctrl+D")
    player.press("kin:spider-2")
    player.type("77")
    player.key("Enter")
    assert (player.engine.game.id, player.deal.number) == ("spider-2", 77)
