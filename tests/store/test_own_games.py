import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game import catalog
from game.catalog import own
from game.cli import main
from game.formats.game_files.reading import MOST_BYTES, read_game, read_stored
from game.formats.record import read_record, write_record
from game.play.deal import Deal
from game.store.store import Store
from tests.play.support import WINNING, deal_of, homes


def penguin(cells, name="Hard Penguin"):
    return read_stored(f'name = "{name}"\nlike = "penguin"\ncells.count = {cells}')


def shelf():
    return [(entry.name, entry.id) for entry in own.entries(listed_only=True)]


def played(window, mine):
    table = window()
    table.store.own_games.add(mine)
    return table.begin(Deal.numbered(catalog.engine(mine.id), 1)).play("t1-c1")


def test_editing_and_removing_keep_the_old_deals_and_statistics(window):
    five, four = penguin(5), penguin(4)
    played(window, five).store.own_games.add(four, replacing=five.id)
    assert (shelf(), catalog.find("hard penguin").id) == ([("Hard Penguin", four.id)], four.id)
    window().store.own_games.remove(four.id)
    store = window().store
    deal = store.load(store.history()[0].key)
    assert (shelf(), deal.engine.game.name, len(deal.engine.board.cells)) == ([], "Hard Penguin (1)", 5)
    assert (deal.move_count, store.statistics(five.id).played, store.statistics(four.id).played) == (1, 1, 0)


def test_a_game_with_the_same_name_stays_and_one_with_the_same_rules_is_renamed(window):
    games = window().store.own_games
    for mine in (penguin(5), penguin(4), penguin(4, "Harder")):
        games.add(mine)
    assert shelf() == [("Hard Penguin (1)", penguin(5).id), ("Harder", penguin(4).id)]


def test_removing_a_game_keeps_the_name_that_another_window_gave_it(window):
    games = window().store.own_games
    games.add(penguin(5))
    window().store.own_games.add(penguin(4))
    games.remove(penguin(5).id)
    assert [entry.name for entry in own.entries()] == ["Hard Penguin (1)", "Hard Penguin"]


def test_a_game_whose_file_was_just_small_enough_can_be_read_again(window):
    tips = ",".join([f'"{"Think. " * 41}"'] * (MOST_BYTES // 290))
    mine = read_game(f'name = "Wordy"\nlike = "golf"\ntips = [{tips}]')
    window().store.own_games.add(mine)
    assert catalog.find("Wordy") == mine


def test_variations_count_as_wins_but_not_as_different_games(window):
    table = window()
    for cells in (5, 6):
        mine = read_stored(f'name = "Roomy"\nlike = "freecell"\ncells.count = {cells}')
        table.store.own_games.add(mine)
        table.begin(deal_of(mine.id, 1, **homes("K", "K", "K", "J"), t1="QS KS")).play(WINNING)
    done = {goal.id: goal.done for group in table.store.goals().values() for goal in group}
    assert (done["wins-10"], done["games-10"]) == (2, 0)


def test_it_never_shadows_a_built_in_game_and_the_library_does_not_know_it(window):
    window().store.own_games.add(mine := penguin(5, "PENGUIN"))
    assert (catalog.find("PENGUIN").id, shelf()) == ("penguin", [("PENGUIN (1)", mine.id)])
    assert mine.id not in game.ids()
    with pytest.raises(ValueError, match="no game called"):
        game.load(mine.id)


def test_a_record_carries_its_rules_to_a_friend(window, path):
    mine = replace(penguin(3), name='Ann’s "#1": ♠, ß')
    table = played(window, mine)
    record = write_record(table.deal)
    table.store.close()
    shutil.rmtree(path.parent)
    friend = window()
    assert shelf() == []
    friend.begin(read_record("Rules: mine!\n" + "".join(f"> {line}\r\n" for line in record.splitlines())))
    assert window().store.in_play(mine.id).position == table.deal.position
    assert shelf() == [(mine.name, mine.id)]
    number = record.splitlines().index("rules: count = 3") + 1
    with pytest.raises(
        ValueError, match=f"Line {number}: 'count = ' is not TOML|Line {number}: 'count =' is"
    ):
        read_record(record.replace("count = 3", "count = "))


def test_a_game_that_this_release_cannot_read_does_not_stop_it(window, path):
    played(window, penguin(5)).store.close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE games SET file = replace(file, 'format = 1', 'format = 2')")
    assert window().store.last_game() is None


def test_the_games_are_saved_from_a_damaged_store(window, path):
    played(window, penguin(5)).store.close()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP TABLE moves")
    assert window().store.last_game() == penguin(5).id
    assert shelf() == [("Hard Penguin", penguin(5).id)]


def test_the_second_store_knows_its_own_game(window, path):
    path.parent.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures" / "version-2.db", path)
    window()
    assert catalog.find("Hard Penguin") == penguin(5)


def test_the_commands_add_list_define_and_count_it(window, tmp_path, capsys):
    def run(*words, status=0):
        assert main(list(map(str, words))) == status
        return "".join(capsys.readouterr())

    file, name = tmp_path / "game.txt", "=1+1, ../{x}"
    file.write_text(f'name = "{name}"\nlike = "penguin"\ncells.count = 5', encoding="utf-16")
    game_id = run("add", file).strip()
    assert game_id == penguin(5).id
    assert run("list").splitlines()[-1].split() == [game_id, *name.split(), "My", "games"]
    assert read_stored(run("define", game_id)) == penguin(5, name)
    assert "five cells" in " ".join(run("rules", name).split())
    window(Deal.numbered(catalog.engine(game_id), 1)).play("t1-c1").store.close()
    assert run("stats", "--csv").splitlines()[1] == f"{game_id},1,0,0,0,0,,,"
    assert "rookery add" in run("show", file, status=2)
    file.write_text(run("export"), encoding="utf-8")
    assert "c5:" in run("show", file)


def test_adding_fails_plainly_where_nothing_can_be_saved(path, tmp_path, capsys):
    path.parent.write_text("A file stands where the folder should be.")
    (file := tmp_path / "game.toml").write_text('name = "Mine"\nlike = "golf"')
    assert main(["add", str(file)]) == 2
    assert capsys.readouterr().err.startswith("The game was not added")
    with closing(Store.open()):
        assert shelf() == []
