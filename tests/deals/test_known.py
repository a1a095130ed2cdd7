import hashlib
from datetime import date, timedelta

import pytest

from build_scripts.pin_deals import belongs
from game import catalog
from game.deals import known
from game.deals.known import DAILY, LEVELS, has_levels, pinned, todays_deal
from game.deals.main_game_players import simple_wins
from game.deals.survey import Findings

SPIDER, PENGUIN = catalog.engine("spider-1"), catalog.engine("penguin")
DAILY_DIGESTS = {
    "freecell": "5d50f7943c9592d5",
    "golf": "3882e6dac3f1e415",
    "klondike-1": "36c2c7ffc7367d2b",
    "klondike-3": "d51f19e517438de2",
    "spider-2": "d2792361653f0065",
    "spider-4": "242e0a6b31f54497",
    "pyramid": "f1c4453a1f559313",
    "tri-peaks": "0809775d482d4b5f",
}


@pytest.mark.parametrize(
    ("day", "spider", "penguin"),
    [
        (date(1999, 12, 31), 200622679, 118884753),
        (date(2026, 12, 25), 166432848, 246111435),
        (date(2028, 2, 29), 329380769, 874766765),
        (date(2100, 1, 1), 541179664, 29724808),
    ],
)
def test_a_date_keeps_its_deal_for_ever(day, spider, penguin):
    assert (todays_deal(SPIDER, day), todays_deal(PENGUIN, day)) == (spider, penguin)


@pytest.mark.parametrize(("engine", "digest"), [(SPIDER, "2e6afa445833004f"), (PENGUIN, "2c785b9b96e9f22e")])
def test_no_daily_deal_changes_or_comes_twice_in_ten_years(engine, digest):
    numbers = [todays_deal(engine, date(2026, 1, 1) + timedelta(days)) for days in range(3652)]
    assert len(set(numbers)) == len(numbers)
    assert hashlib.sha256(repr(numbers).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize(("game_id", "digest"), DAILY_DIGESTS.items())
def test_no_daily_deal_of_another_game_changes_or_comes_twice_in_three_years(game_id, digest):
    numbers = pinned(game_id).lists[DAILY]
    assert len(set(numbers)) == len(numbers) == 1096
    assert hashlib.sha256(repr(numbers).encode()).hexdigest().startswith(digest)


def test_the_games_with_a_daily_deal_are_those_with_levels_and_the_main_games_lead_them():
    ids = [game.id for game in known.daily_games()]
    assert ids[:2] == ["spider-1", "penguin"]
    assert set(ids[2:]) == set(DAILY_DIGESTS)
    assert all(has_levels(catalog.engine(game_id)) for game_id in ids)


@pytest.mark.parametrize("game_id", ["spider-1", "penguin", *DAILY_DIGESTS])
def test_a_sample_of_each_pinned_list_is_solved_and_of_its_level(game_id):
    engine = catalog.engine(game_id)
    for name in (DAILY, *LEVELS):
        numbers = pinned(game_id).lists[name]
        assert all(belongs(engine, name, number) for number in (numbers[0], numbers[-1]))


def test_the_simple_players_win_the_same_tries_on_every_machine():
    assert [simple_wins(SPIDER, SPIDER.deal(number)) for number in range(1, 7)] == [13, 18, 2, 8, 8, 2]
    assert [simple_wins(PENGUIN, PENGUIN.deal(number)) for number in range(1, 7)] == [6, 3, 4, 12, 5, 9]


def test_the_deal_that_the_tutorial_gives_away_is_not_offered(monkeypatch):
    monkeypatch.setattr(known, "findings", lambda game_id: Findings(winnable=(2, 3, 5), tutorial_deal=3))
    assert known.solved_deals(catalog.engine("eighteens"), None) == [2, 5]
