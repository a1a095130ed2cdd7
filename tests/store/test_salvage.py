"""Files that are really damaged: all that can still be read comes through, and the player hears the rest."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.play.support import WINNING, endgame, state
from tests.store.test_faults import look_at_everything, run_sql

PAGE = 4096
FIXTURES = Path(__file__).parent / "fixtures"
TO_AND_FRO = "t1-c1" + " c1-t2 t2-c1" * 100
ALL_RECOVERED = "Everything was recovered."


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def rows(path):
    names = query(path, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return {name: set(query(path, f"SELECT * FROM {name}")) for (name,) in names}


def root(path, name):
    return query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def overwrite(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


def page_with(path, text):
    return path.read_bytes().rindex(text.encode()) // PAGE + 1


@pytest.fixture
def salvage(window, path, notices):
    """Opens the store, and gives what the player is told. A stray byte has the damage found at once."""

    def open_damaged():
        path.write_bytes(damaged := path.read_bytes() + b"?")
        window().store.close()
        (kept,) = path.parent.glob("*damaged*.db")
        assert kept.read_bytes() == damaged
        assert query(path, "PRAGMA integrity_check") == [("ok",)]
        kept.unlink()
        (notice,) = notices
        notices.clear()
        assert notice.startswith("Your saved games were damaged.")
        assert notice.endswith(f"The damaged file is kept as {kept}.")
        return notice

    return open_damaged


@pytest.fixture
def stored(window, path):
    """Puts a fixture in place, and gives the rows that it has once it is opened."""

    def copy(name, migrated=True):
        path.parent.mkdir(exist_ok=True)
        shutil.copy(FIXTURES / name, path)
        window().store.close()
        sound = rows(path)
        if not migrated:
            shutil.copy(FIXTURES / name, path)
        return sound

    return copy


@pytest.mark.parametrize("migrated", [False, True])
@pytest.mark.parametrize("name", sorted(file.name for file in FIXTURES.glob("*.db")))
@pytest.mark.parametrize("first_page_lost", [False, True])
def test_every_row_of_every_release_comes_through(path, stored, salvage, name, migrated, first_page_lost):
    sound = stored(name, migrated)
    if first_page_lost:
        overwrite(path, 1)
    assert ALL_RECOVERED in salvage()
    assert rows(path) == sound


def test_any_page_of_a_small_store_costs_only_its_own_table(path, stored, salvage):
    sound = stored("version-2.db")
    tables, data = {root(path, name): name for name in sound}, path.read_bytes()
    # The fixture has been compacted, so that without their names its tables are known only by their values.
    pointing_at = {
        "deals": {"moves", "in_play", "days"},
        "moves": {"deals"},
        "results": {"deals", "statistics"},
    }
    for page in range(1, len(data) // PAGE + 1):
        path.write_bytes(data)
        overwrite(path, page)
        notice, table = salvage(), tables.get(page)
        changed = {name for name, found in rows(path).items() if found != sound[name]}
        assert changed <= ({table, *pointing_at.get(table, ())} if table else {"spares", "in_play", "had"})
        assert rows(path)["had"] <= sound["had"]
        assert ALL_RECOVERED not in notice or changed <= {"in_play", "had", "spares"}


@pytest.mark.parametrize("table", ["deals", "moves", "results"])
def test_the_pages_under_a_lost_branch_are_found(path, stored, salvage, table):
    sound = stored("version-2-every-game.db")
    overwrite(path, root(path, table))
    salvage()
    found = rows(path)[table]
    assert found <= sound[table]
    assert len(found) > 0.9 * len(sound[table])  # a branch of `moves` holds a few rows itself


@pytest.mark.parametrize("share", [0.3, 0.61, 0.95])
def test_a_file_that_is_cut_short_keeps_each_deal_that_it_still_holds(path, window, salvage, share):
    table = window()
    for number in range(1, 301):
        table.begin(endgame(number)).play("t1-c1")
    table.store.close()
    data = path.read_bytes()
    path.write_bytes(left := data[: int(len(data) * share) // 100 * 100])
    notice, store = salvage(), window().store
    deals = [store.load(row.key) for row in store.history(limit=300)]
    # A row ends with a few numbers after its "dealt", so the cut may go through one.
    assert 0 <= left.count(b"}dealtnone") - len(deals) <= 1
    assert ALL_RECOVERED not in notice
    assert (f"{len(deals)} deals were recovered." in notice) == bool(deals)


def test_a_deal_keeps_its_moves_up_to_the_first_that_is_lost(path, window, salvage):
    table = window(endgame(1)).play(TO_AND_FRO)
    table.store.close()
    run_sql(path, "DELETE FROM moves WHERE page = 2")
    assert "1 deal was recovered. 1 deal lost some or all of its moves. Everything else was" in salvage()
    table = window()
    table.begin(table.store.in_play("freecell"))
    assert table.deal.move_count == 128
    assert state(table.play("t2-c1").deal) == state(window().store.in_play("freecell"))


def test_a_lost_deal_in_play_is_told_of_and_leaves_its_number_free(used, window, salvage):
    overwrite(used, root(used, "deals"))
    assert "1 deal in play was lost. What may be missing, in part or in whole: your history." in salvage()
    table = window(endgame(3)).play(WINNING)
    assert [table.store.load(row.key).won for row in table.store.history()] == [True]
    assert table.store.statistics("freecell").won == 2


@pytest.mark.parametrize("table", ["results", "in_play", "deals_by_time"])
def test_the_deal_in_play_goes_on_and_counts_once(used, window, salvage, table):
    overwrite(used, root(used, table))
    salvage()
    table = window()
    table.begin(table.store.in_play("freecell")).play("t1-f4 c1-f4")
    totals = table.store.statistics("freecell")
    assert (table.deal.won, totals.played, totals.won, totals.streak) == (True, 2, 2, 2)


def test_lost_totals_start_again_as_after_a_reset(used, window, salvage):
    overwrite(used, root(used, "statistics"))
    assert "in part or in whole: your statistics." in salvage()
    totals = window(endgame(3)).play(WINNING).store.statistics("freecell")
    assert (totals.played, totals.won, len(totals.recent)) == (1, 1, 1)


def test_damage_that_is_met_while_resuming_does_not_cost_the_deal(used, window, notices):
    overwrite(used, root(used, "in_play"))
    store = window().store
    assert (store.last_game(), store.in_play("freecell").number) == ("freecell", 2)
    assert ALL_RECOVERED in notices[0]


@pytest.mark.parametrize("also_lost", ["deals_won", "moves"])
def test_damage_that_is_met_in_play_leaves_one_whole_deal_that_counts_once(used, window, notices, also_lost):
    lost = root(used, "deals_by_game"), root(used, also_lost)
    table = window()
    deal = table.store.in_play("freecell")
    for page in lost:
        overwrite(used, page)
    table.store._database._connection.execute("PRAGMA shrink_memory")  # or it would go on from its cache
    table.begin(deal).play("t1-f4 c1-f4")
    store = window().store
    assert (len(notices), [row.number for row in store.history()]) == (1, [2, 1])
    assert state(store.in_play("freecell")) == state(table.deal)
    assert (store.statistics("freecell").played, store.statistics("freecell").streak) == (2, 2)


@pytest.mark.parametrize(("torn_bytes", "moves"), [(0, 3), (1000, 2)])
def test_the_moves_in_the_log_come_through_as_far_as_it_is_sound(used, window, notices, torn_bytes, moves):
    table = window()
    table.begin(table.store.in_play("freecell")).play("c1-t2 t2-c1")
    log = used.with_name("rookery.db-wal")
    database, logged = used.read_bytes(), log.read_bytes()
    table.store.close()
    used.write_bytes(bytes(PAGE) + database[PAGE:])
    log.write_bytes(logged[: len(logged) - torn_bytes] + b"\xa5" * torn_bytes)
    assert window().store.in_play("freecell").move_count == moves
    assert ALL_RECOVERED in notices[0]


def test_a_value_that_spans_pages_comes_through_whole_or_not_at_all(used, window, salvage):
    long = [f"game-{number}" for number in range(2000)]
    with closing(window().store) as store:
        store.set_option("introduced", long)
    assert ALL_RECOVERED in salvage()
    with closing(window().store) as store:
        assert store.options() == {"mute": True, "introduced": long}
    overwrite(used, page_with(used, '"game-1000"'))
    assert "in part or in whole: your options." in salvage()
    assert window().store.options() == {"mute": True}


def test_a_file_with_nothing_left_says_so(used, salvage):
    used.write_bytes(random.Random(1).randbytes(20 * PAGE))
    assert "Nothing could be recovered, so Rookery has started afresh." in salvage()


@pytest.mark.parametrize("name", ["version-1-daily.db", "version-2.db"])
def test_after_any_scribbling_the_salvaged_store_is_sound_and_saves(path, window, salvage, notices, name):
    sound, rng = (FIXTURES / name).read_bytes(), random.Random(2)
    filled = [index for index, byte in enumerate(sound) if byte]
    path.parent.mkdir()
    for _ in range(25):
        data = bytearray(sound)
        for index in rng.sample(filled, rng.choice([3, 30, 300])):
            data[index] = rng.randrange(256)
        path.write_bytes(data)
        salvage()
        table = window()
        look_at_everything(table.store)
        table.begin(endgame(9)).play("t1-c1").store.close()
        with closing(window().store) as store:
            assert state(store.in_play("freecell")) == state(table.deal)
        notices.clear()
