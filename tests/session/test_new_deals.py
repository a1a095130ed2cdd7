import math
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game import catalog
from game.deals import known
from game.play.deal import Deal
from game.session.new_deals import LAUNCH_SECONDS, NewDeals, Wish
from game.store import database_file
from game.store.store import Store
from tests.play.support import Table

GOLF = Wish.of(catalog.engine("golf"), True, None)
SHIPPED = known.solved_deals(GOLF.engine, None)


class Launch:
    """One run of the game, with a solver that answers only when the test does."""

    def __init__(self):
        self.time, self.searches, self.studied, self.dealt = 0.0, [], [], []
        self.store = Store.open()
        self.table = Table(store=self.store)
        self.new_deals = NewDeals(self.store, self, lambda: self.time)

    def find_deal(self, engine, level, awaited, then):
        self.awaited = awaited
        self.searches.append(then)

    def study(self, engine, start):
        self.studied.append(start)

    def wait(self, seconds):
        self.time += seconds
        self.new_deals.update()

    def request(self, wish=GOLF):
        def begin(new):
            self.dealt.append(new)
            self.table.begin(new.deal)
            self.new_deals.prepare(wish)

        self.new_deals.request(wish, begin)
        return self

    def use_up_the_shipped_deals(self):
        for number in SHIPPED:
            self.table.begin(Deal.numbered(GOLF.engine, number))
        return self

    def find_spare(self, number, wish=GOLF):
        self.new_deals.prepare(wish)
        self.wait(LAUNCH_SECONDS)
        self.searches.pop()(number)
        return self


@pytest.fixture
def launch(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    runs = []

    def start():
        runs.append(Launch())
        return runs[-1]

    yield start
    for run in runs:
        run.store.close()


def test_no_launch_repeats_a_deal_and_the_player_is_told_when_the_proved_ones_run_out(launch):
    dealt = []
    for _ in range(len(SHIPPED) + 3):
        run = launch()
        dealt.append(run.new_deals.at_once(GOLF))
        run.table.begin(dealt[-1].deal).store.close()
    assert len({new.deal.number for new in dealt}) == len(dealt)
    assert {new.deal.number for new in dealt if new.deal.proved} == set(SHIPPED)
    assert all(new.deal.proved == (new.remark is None) for new in dealt)


def test_typed_and_daily_deals_count_as_had_in_their_own_game(launch, monkeypatch):
    run = launch()
    run.table.begin(Deal.numbered(GOLF.engine, 501))
    run.table.begin(Deal.numbered(GOLF.engine, 502, daily=date(2026, 1, 1)))
    run.table.begin(Deal.numbered(catalog.engine("penguin"), 503)).store.reset_statistics("golf")
    monkeypatch.setattr(known, "any_number", iter([501, 502, 503]).__next__)
    (new,) = launch().request(GOLF._replace(winnable=False)).dealt
    assert (new.deal.number, new.deal.proved, new.remark) == (503, False, None)


def test_a_slow_solver_costs_under_a_second_and_its_late_deal_is_the_next_one(launch):
    run = launch().use_up_the_shipped_deals().request()
    run.wait(0.5)
    assert run.request().dealt == []
    assert (run.awaited, run.new_deals.due < 1) == (True, True)
    run.wait(0.45)
    (new,) = run.dealt
    assert (new.deal.proved, new.deal.number in SHIPPED) == (False, False)
    assert "may not be" in str(new.remark)
    assert not run.awaited, "Hints must not wait for a deal that is no longer awaited."
    run.searches.pop()(777)
    assert run.request().table.deal.number == 777


@pytest.mark.parametrize(("found", "proved"), [(777, True), (SHIPPED[0], False), (None, False)])
def test_what_the_solver_finds_in_time_is_dealt_if_it_is_new(launch, found, proved):
    run = launch().use_up_the_shipped_deals().request()
    run.searches.pop()(found)
    assert (run.table.deal.proved, run.table.deal.number == found) == (proved, proved)


def test_a_cancelled_request_deals_nothing(launch):
    run = launch().use_up_the_shipped_deals().request()
    run.new_deals.cancel()
    run.searches.pop()(777)
    run.wait(5)
    assert (run.dealt, run.new_deals.due) == ([], math.inf)


def test_a_spare_is_kept_between_launches_for_its_game_and_level(launch):
    easy, hard = (Wish.of(catalog.engine("penguin"), True, level) for level in ("easy", "hard"))
    launch().find_spare(777, easy).store.close()
    run = launch()
    run.new_deals.prepare(easy)
    run.wait(LAUNCH_SECONDS)
    assert run.searches == []
    assert run.request(hard).table.deal.number in known.solved_deals(hard.engine, "hard")
    deal = run.request(easy).table.deal
    assert (deal.number, deal.proved, deal.level) == (777, True, "easy")


def test_two_windows_do_not_both_get_the_spare(launch):
    first, second = launch().find_spare(777), launch()
    assert second.new_deals.at_once(GOLF).deal.number == 777
    assert first.new_deals.at_once(GOLF).deal.number in SHIPPED


def test_the_solver_is_left_alone_until_the_window_is_open(launch):
    run = launch().request()
    run.wait(LAUNCH_SECONDS / 2)
    assert (run.searches, run.studied) == ([], [])
    run.wait(LAUNCH_SECONDS / 2)
    assert (len(run.searches), run.studied) == (1, [run.table.deal.start])


def test_nobody_waits_for_a_game_that_is_rarely_won(launch):
    (new,) = launch().request(Wish.of(catalog.engine("robert"), True, "hard")).dealt
    assert (new.deal.proved, new.deal.level, bool(new.remark)) == (False, None, True)


def test_a_store_that_cannot_save_gives_only_deals_that_will_not_come_again(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(database_file, "LOCK_WAIT_SECONDS", 0.01)
    run = launch().find_spare(777)
    with closing(sqlite3.connect(tmp_path / "rookery.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        deal = run.new_deals.at_once(GOLF).deal
        assert deal.number not in (777, *SHIPPED)
        run.table.begin(deal)
        assert run.find_spare(888).request().table.deal.number == 888


def test_what_was_had_is_salvaged_from_a_damaged_store(launch, tmp_path):
    launch().use_up_the_shipped_deals().store.close()
    with closing(sqlite3.connect(tmp_path / "rookery.db")) as connection:
        connection.execute("DROP TABLE moves")
    assert launch().new_deals.at_once(GOLF).deal.number not in SHIPPED
