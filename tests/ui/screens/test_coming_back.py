"""The calendar, the goals, the table of all games and the bank, as a player meets them."""

from datetime import date, datetime

import pytest

from game.deals import calendar
from game.deals.known import todays_deal
from tests.play.support import WINNING, endgame
from tests.ui.tables import last_run, numbered


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def to(*moment):
        monkeypatch.setattr(calendar, "now", lambda: datetime(*moment))

    to(2026, 3, 10, 23, 59)
    return to


def win_the_day(play, day):
    deal = last_run()
    deal.daily, deal.number = date(2026, 3, day), day
    player = play(deal, speed="off")
    player.make("t2-t1")
    player.wait_for(lambda: player.screen == "Victory")
    return player


def listed(player):
    controls = player.app.screens.top.form.controls
    return [name.removeprefix("row:") for name in controls if name.startswith("row:")]


def test_a_missed_day_of_another_game_is_played_from_the_calendar(play):
    player = play(numbered("golf"))
    player.press("more", "calendar", "row:penguin", "back", "day:2026-02-14", "play")
    assert (player.screen, player.engine.game.id) == ("PlayScreen", "penguin")
    assert player.deal.number == todays_deal(player.engine, date(2026, 2, 14))
    assert "Deal of 14 February" in player.reads()


def test_the_keys_reach_every_day_that_has_come_and_no_other(play):
    player = play(numbered("spider-1"))
    player.key("F5", "Right", "Down", "PageDown")
    assert "10 March" in player.reads()
    assert "day:2026-03-11" not in player.app.screens.top.form.controls
    player.key("PageUp", "PageUp", "PageUp", "Up", "Up", "Right", "Enter")
    assert player.deal.daily == date(2026, 1, 2)


def test_a_double_click_plays_a_day_and_tab_reaches_the_games(play):
    player = play(numbered("spider-1"))
    player.key("F5", "Tab", "Tab", "Tab", "Enter")
    x, y = player.app.screens.top.form.controls["day:2026-03-03"].box.centre
    for _ in range(2):
        player.click((x * player.app.screens.scale, y * player.app.screens.scale), then=0.05)
    assert (player.screen, player.engine.game.id, player.moves) == ("PlayScreen", "penguin", "")
    assert player.deal.daily == date(2026, 3, 3)


def test_an_open_calendar_follows_midnight_and_a_clock_set_back(play, set_clock):
    player = play(numbered("spider-1"))
    player.key("F5")
    set_clock(2026, 3, 11, 0, 0)
    assert "11 March" in player.reads()
    set_clock(2001, 1, 1)
    assert "January 2001" in player.reads()
    player.key("Enter")
    assert player.deal.daily == date(2001, 1, 1)


def test_a_win_tells_of_its_goals_and_streak_which_the_pages_then_show(play):
    assert "Goal reached: First win" in win_the_day(play, 9).reads()
    player = win_the_day(play, 10)
    assert "Daily streak: 2 days" in player.reads()
    assert "Goal" not in player.reads()
    player.key("F5")
    assert "Streak 2 days Longest: 2" in player.reads()
    assert "2 of 31 won" in player.reads()
    player.key("Esc", "F6")
    assert "5 of 24 reached" in player.reads()
    assert "Regular 2 of 10 Win 10 deals." in player.reads()


def test_the_table_of_all_games_has_totals_sorts_either_way_and_leads_to_each_game(play):
    player = play(numbered("spider-1"))
    for deal, moves in ((endgame(), WINNING), (numbered("golf"), "deal"), (numbered("golf", 2), "deal")):
        deal.seconds = 1500
        player = play(deal, auto_play=False)
        for move in moves.split():
            player.session.play(deal.engine.move(move))
    player = play(numbered("spider-1", 2))
    player.key("Space", "F3")
    player.press("show:all")
    assert "2 Played 1 Won (50%) 2 In play 3 Different games 1 h 15 min Time played" in player.reads()
    assert "FreeCell 1 1 100% 1 25:00 25 min" in player.reads()
    orders = []
    for column in ("spent", "spent", "share", "share", "game"):
        player.press(f"sort:{column}")
        orders.append(" ".join(listed(player)))
    assert orders == [
        *("golf freecell spider-1", "spider-1 freecell golf"),
        *("freecell golf spider-1", "golf freecell spider-1", "freecell golf spider-1"),
    ]
    player.press("row:golf")
    assert "Golf All games Reset… 1 Played 0 Won (0%)" in player.reads()
    player.key("Enter", "Down", "Enter")
    assert "FreeCell All games Reset… 1 Played 1 Won (100%)" in player.reads()


def test_the_bar_shows_the_bank_from_deal_to_deal(play):
    player = play(numbered("vegas-klondike"), auto_play=False)
    assert "Score 0 Bank 0" in player.reads()
    player.key("Space", "Ctrl+Z")
    assert "Score -52 Bank -52" in player.reads()
    player.session.deals.numbered(2)
    assert "Score 0 Bank -52" in player.reads()
