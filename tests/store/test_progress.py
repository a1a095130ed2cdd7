"""The calendar, the goals, the time played and the bank, as the store keeps them."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from game import catalog
from game.deals import calendar
from game.deals.calendar import State
from game.play.commands import Redo, Restart, Rewind, TakeHelp, Undo
from game.play.deal import Help, Origin
from game.store.statistics import Totals
from tests.play.support import WINNING, deal_of, endgame, homes

FIXTURES = Path(__file__).parent / "fixtures"
DAY = date(2026, 11, 10)


@pytest.fixture(autouse=True)
def _on_the_day(monkeypatch):
    monkeypatch.setattr(calendar, "now", lambda: datetime(2026, 11, 10, 12))


def marked(deal, **marks):
    vars(deal).update(marks)
    return deal


def goals(store):
    return {goal.id: goal for group in store.goals().values() for goal in group}


def reached(store):
    return {name for name, goal in goals(store).items() if goal.reached}


def announced(table):
    return {goal.id for goal in table.store.earned(table.deal).goals}


def vegas(number=1):
    return deal_of("vegas-klondike", number, **homes("K", "K", "K", "T"), t1="KS QS JS")


def test_a_daily_deal_is_begun_by_a_move_and_its_first_win_stands(window):
    table = window(marked(endgame(), daily=DAY, seconds=75))
    assert table.store.calendars()["freecell"].state(DAY) is State.UNPLAYED
    assert table.play("t1-t2").store.calendars()["freecell"].state(DAY) is State.BEGUN
    assert table.play("t1-f4 t2-f4").store.earned(table.deal).won_the_day
    table.begin(table.deal.again()).post(TakeHelp(Help.HINTED)).play(WINNING)
    assert not table.store.earned(table.deal).won_the_day
    table.begin(table.deal.again()).play("t1-c1").store.reset_statistics("freecell")
    assert window().store.calendars()["freecell"].played[DAY][1:] == (DAY, False, 75)


def test_neither_a_watched_win_nor_its_replay_wins_the_day_or_a_goal(window):
    table = window(marked(endgame(), daily=DAY)).post(TakeHelp(Help.WATCHED)).play(WINNING)
    table.begin(table.deal.replay()).post(Rewind(2)).play("t2-f4")
    assert (table.store.calendars()["freecell"].state(DAY), reached(table.store)) == (State.BEGUN, set())


def test_there_are_two_dozen_goals_and_none_is_reached_by_doing_nothing(window):
    found = goals(window().store)
    assert (len(found), {goal.done for goal in found.values()}) == (24, {0})
    assert len({goal.title for goal in found.values() if not goal.reached}) == 24


def test_a_goal_is_announced_once_and_outlasts_a_reset(window):
    table = window(marked(endgame(1), level="hard")).play(WINNING)
    first = {"wins-1", "unaided", "no-undo", "quick", "hard-1", "hard-no-undo"}
    assert announced(table) == first
    assert announced(table.post(Undo(), Redo())) == set()
    table.store.reset_statistics("freecell")
    for number in range(2, 11):
        table.begin(endgame(number)).play(WINNING)
        assert announced(table) == {6: {"streak-5"}, 10: {"wins-10"}}.get(number, set())
    found = goals(window().store)
    assert (found["wins-100"].done, found["hard-1"].reached_on) == (10, DAY)
    assert [str(name) for name in found["levels"].missing] == ["Easy", "Medium"]


@pytest.mark.parametrize("back", [Undo(), Restart(), Rewind(0)])
def test_any_way_of_going_back_is_remembered_through_a_relaunch(window, back):
    window(endgame()).play("t1-c1").post(back).store.close()
    table = window()
    table.begin(table.store.in_play("freecell")).play(WINNING)
    assert reached(table.store) == {"wins-1", "unaided", "quick"}


def test_skill_is_not_shown_with_help_or_on_cards_that_were_won_before(window):
    table = window(marked(endgame(), level="hard")).post(TakeHelp(Help.HINTED)).play(WINNING)
    table.begin(table.deal.again()).play(WINNING)
    assert (reached(table.store), goals(table.store)["wins-10"].done) == ({"wins-1"}, 2)


def test_daily_goals_follow_the_calendar(window, monkeypatch):
    table, news = window(), {}
    for day in range(1, 31):
        monkeypatch.setattr(calendar, "now", lambda day=day: datetime(2026, 11, day, 12))
        table.begin(marked(endgame(day), daily=date(2026, 11, day))).play(WINNING)
        news |= {name: day for name in announced(table) if name.startswith("daily")}
    assert news == {"daily-1": 1, "daily-streak-7": 7, "daily-streak-30": 30, "daily-month": 30}
    table.begin(marked(vegas(), daily=DAY)).play("t1-f4 t1-f4 t1-f4")
    assert announced(table) == {"daily-double"}


def test_a_goal_stays_reached_when_the_catalogue_grows(window, monkeypatch):
    with monkeypatch.context() as patch:
        few = (*catalog.entries()[:1], catalog.entry("freecell"))
        patch.setattr(catalog, "entries", lambda: [game._replace(family="FreeCell") for game in few])
        assert "families" in announced(window(endgame()).play(WINNING))
    assert "families" in reached(window().store)


def test_the_time_played_counts_each_deal_once_won_or_not(window):
    table = window(marked(endgame(1), seconds=30)).play(WINNING).post(Undo(), Redo())
    table.begin(marked(endgame(2), seconds=500))  # only looked at
    table.begin(marked(endgame(3), seconds=10)).play("t1-c1").deal.seconds = 45
    table.store.close()
    store = window().store
    assert store.all_totals() == {"freecell": Totals(1, 1, 1, spent=75, best_seconds=30, in_play=1)}
    store.reset_statistics("freecell")
    assert (store.all_totals(), store.totals("freecell")) == ({}, Totals())


def test_the_bank_is_charged_once_a_deal_and_follows_the_score(window):
    table = window()

    def bank(_):
        return table.store.totals("vegas-klondike").bank

    assert bank(table.begin(vegas(1))) == 0
    assert bank(table.play("t1-f4")) == 50 * 5 - 52
    assert bank(table.post(Undo())) == 49 * 5 - 52
    assert bank(table.play("t1-f4 t1-f4").post(Restart()).play("t1-f4 t1-f4 t1-f4")) == 208
    assert bank(table.begin(vegas(2)).begin(vegas(3))) == 208
    assert bank(table.play("t1-f4")) == 208 + 198
    table = window()
    assert bank(table.begin(table.store.in_play("vegas-klondike")).play("t1-f4")) == 208 + 203
    assert bank(table.store.reset_statistics("vegas-klondike")) == 0
    assert bank(table.post(Undo())) == 0


def test_neither_a_record_nor_the_solver_earns_for_the_bank(window):
    table = window(marked(vegas(1), origin=Origin.RECORD)).play("t1-f4")
    assert table.store.totals("vegas-klondike").bank == 0
    table.begin(vegas(2)).post(TakeHelp(Help.WATCHED)).play("t1-f4 t1-f4 t1-f4")
    assert table.store.totals("vegas-klondike").bank == 49 * 5 - 52


def test_the_pages_ask_no_more_of_a_crowded_store_than_of_a_small_one(window):
    table = window()

    def steps_after(wins):
        for number in wins:
            table.begin(endgame(number)).play(WINNING)
        store, steps = table.store, []
        store._database._connection.set_progress_handler(lambda: steps.append(1), 1)
        store.all_totals(), store.totals("freecell"), store.statistics("freecell"), store.goals()
        store._database._connection.set_progress_handler(None, 1)
        return len(steps)

    assert steps_after(range(1, 101)) == pytest.approx(steps_after(range(101, 301)), rel=0.05)


def test_in_golf_the_lowest_score_is_the_best(window):
    table = window()
    cards = [rank + suit for suit in "CDH" for rank in "A23456789TJQK"] + [
        f"{rank}S" for rank in "3456789TJQK"
    ]
    for number, left in enumerate((2, 5, 3), 1):
        stock, waste = " ".join(f"#{card}" for card in cards[:left]), " ".join([*cards[left:], "AS"])
        table.begin(deal_of("golf", number, t1="2S", stock=stock, waste=waste)).play("t1-waste")
    assert table.store.statistics("golf").best_score == -5


@pytest.fixture
def first_release(path, window):
    """Commit 3fac97e wrote it, in what it took for November 2026, so it is never made again.

    Penguin's days: 1 won, 2 won with a hint, 3 left, won and won again quickly, 4 watched and its replay won,
    5 left after seven moves, 6 won on the 9th. Spider's: 2 won, and its statistics then reset. Also a hard
    Penguin won unaided, an easy one won quickly with a hint, and a record of FreeCell won quickly.
    """
    path.parent.mkdir()
    shutil.copy(FIXTURES / "version-1-daily.db", path)
    return window()


def test_the_daily_deals_of_the_first_release_are_on_the_calendar(first_release, notices):
    store = first_release.store
    penguin, spider = store.calendars()["penguin"], store.calendars()["spider-1"]
    assert [penguin.state(date(2026, 11, day)).name for day in range(1, 8)] == [
        *("WON", "WON", "WON", "BEGUN", "BEGUN", "WON_LATE", "UNPLAYED")
    ]
    assert (penguin.longest_streak, spider.won, notices) == (3, {date(2026, 11, 2)}, [])
    assert penguin.played[date(2026, 11, 2)][2:] == (True, 300)
    assert store.load(penguin.played[date(2026, 11, 5)].deal).move_count == 7
    assert {game: totals.spent for game, totals in store.all_totals().items()} == {
        "penguin": 200 + 300 + 50 + 250 + 100 + 20 + 60 + 500 + 900 + 90,
        "freecell": 30,
    }


def test_past_play_reaches_just_the_goals_that_it_proves_and_they_are_no_news(first_release):
    store = first_release.store
    assert reached(store) == {"wins-1", "unaided", "hard-1", "daily-1", "daily-double", "main-games"}
    assert (goals(store)["wins-10"].done, goals(store)["games-10"].done) == (8, 2)
    assert announced(first_release.begin(marked(endgame(2), seconds=200)).play(WINNING)) == {"no-undo"}
    assert goals(store)["wins-1"].reached_on is None


def test_a_deal_begun_in_the_first_release_may_have_had_an_undo(first_release):
    store = first_release.store
    assert store.load(store.calendars()["penguin"].played[date(2026, 11, 5)].deal).taken_back


def test_the_calendar_goals_and_bank_are_salvaged_from_a_damaged_store(window, path, notices):
    window(marked(vegas(), daily=DAY, seconds=40)).play("t1-f4 t1-f4 t1-f4").store.close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP TABLE moves")
    store = window().store
    assert "damaged" in notices[0]
    assert (store.calendars()["vegas-klondike"].streak, goals(store)["wins-10"].done) == (1, 1)
    assert (store.totals("vegas-klondike")[3:5], goals(store)["daily-1"].reached_on) == ((40, 208), DAY)


@pytest.mark.parametrize("junk", ["'x'", "x'00ff'", "9e999", "-1", "'9999-12-31'", "'2026-02-30'"])
def test_nonsense_in_the_rows_stops_neither_reading_nor_play(window, path, junk):
    window(marked(endgame(), daily=DAY)).play(WINNING).store.close()
    columns = {"days": "won_on seconds deal day", "feats": "amount", "goals": "reached_on"}
    for name, names in (columns | {"results": "spent banked", "statistics": "spent bank"}).items():
        for column in names.split():
            with closing(sqlite3.connect(path)) as connection, connection:
                connection.execute(f"UPDATE OR IGNORE {name} SET {column} = {junk}")
            table = window(marked(endgame(), daily=DAY)).play(WINNING)
            assert DAY in table.store.calendars()["freecell"].won
            assert "wins-1" in reached(table.store)
            assert abs(table.store.totals("freecell").spent) < 1e15
            table.store.close()
