"""The ways in which a deal comes to the table, none of which harms the one that was there."""

from datetime import date, datetime

import pytest

from game import catalog
from game.deals import calendar
from game.deals.known import todays_deal
from game.play.commands import Undo
from tests.ui.tables import last_run, numbered


def test_a_new_deal_is_winnable_and_the_one_left_can_be_gone_back_to(play):
    player = play(numbered("spider-1"))
    player.make("deal")
    player.session.deals.new_deal()
    player.wait_to_read("The deal that you left is kept in History.")
    assert (player.moves, player.deal.proved) == ("", True)
    player.accept("Go back")
    assert (player.deal.number, player.moves) == (1, "deal")


def test_no_deal_comes_twice_and_an_unproved_one_is_announced(play):
    player = play(numbered("robert"))
    deals = player.session.deals
    deals.new_deal()
    assert (player.deal.number != 1, player.deal.proved, "may not be" in player.reads()) == (
        True,
        False,
        True,
    )
    deals.switch_to("golf")
    numbers = [player.deal.number]
    for _ in range(40):
        deals.new_deal()
        player.wait(1)
        numbers.append(player.deal.number)
    assert (player.deal.engine.game.id, len(set(numbers))) == ("golf", 41)


def test_a_deal_with_no_move_in_it_is_left_in_silence(play):
    player = play(numbered("spider-1"))
    player.session.deals.numbered(2)
    assert (player.deal.number, player.reads()) == (2, "")


@pytest.mark.parametrize("game_id", [game.id for game in catalog.games() if game.featured])
def test_todays_deal_is_proved_and_is_resumed_and_not_dealt_again(play, game_id):
    player, before = play(numbered(game_id)), date.today()
    player.session.deals.todays()
    todays = player.deal
    assert (before <= todays.daily <= date.today(), todays.proved) == (True, True)
    player.session.deals.todays()
    assert player.deal is todays or date.today() != before


def test_each_game_keeps_its_deal_through_a_switch_and_a_relaunch(play):
    player = play(numbered("spider-1", 7))
    player.make("deal", "deal")
    player.session.post(Undo())
    player.wait(12)
    player.session.deals.switch_to("penguin")
    penguin = player.deal.start
    player = play()
    assert player.deal.start == penguin
    player.session.deals.switch_to("spider-1")
    deal = player.deal
    assert (deal.number, player.moves, deal.can_redo, deal.seconds) == (7, "deal", True, 12)


def test_a_missed_day_is_playable_and_each_day_is_taken_up_where_it_was_left(play):
    player, first, second = play(numbered("golf")), date(2026, 3, 1), date(2026, 3, 2)
    player.session.deals.daily("spider-1", first)
    player.make("deal")
    player.session.deals.daily("spider-1", second)
    assert (player.deal.number, player.moves) == (todays_deal(player.deal.engine, second), "")
    player.make("deal", "deal")
    player.session.deals.switch_to("golf")
    player = play()
    for day, moves in ((second, "deal deal"), (first, "deal"), (second, "deal deal")):
        player.session.deals.daily("spider-1", day)
        assert (player.deal.daily, player.moves) == (day, moves)
    assert player.session.store.statistics("spider-1").played == 2


def test_a_deal_won_after_midnight_counts_for_its_own_day(play, monkeypatch):
    monkeypatch.setattr(calendar, "now", lambda: datetime(2026, 3, 3, 0, 5))
    news = []
    for day in (2, 3):
        deal = last_run()
        deal.daily, deal.number = date(2026, 3, day), day
        player = play(deal)
        player.make("t2-t1")
        news.append([str(line.text) for line in player.session.news_of_win()])
    assert news == [
        ["2 March is won on your calendar", "Goal reached: First win", "Four more goals reached"],
        ["New record: longest streak", "2 wins in a row", "Daily streak: 2 days"],
    ]


def test_a_new_deal_of_a_near_kin_offers_the_way_back_to_the_one_that_it_displaces(play):
    player = play(numbered("spider-4"))
    player.make("deal")
    player.session.deals.numbered(5, "spider-1")
    assert (player.deal.engine.game.id, player.deal.number, player.reads()) == ("spider-1", 5, "")
    player.session.deals.new_deal("spider-4")
    player.accept("Go back")
    assert (player.deal.engine.game.id, player.deal.number, player.moves) == ("spider-4", 1, "deal")
