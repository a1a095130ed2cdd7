"""What follows the language, and what must not."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game import catalog
from game.cli import main
from game.finding.shelves import Finder, Query
from game.formats.foreign.export import export_board, export_moves
from game.formats.game_files.document import game_of, variation_of
from game.formats.game_files.writing import write_game
from game.formats.record import write_record
from game.play.deal import Deal
from game.store.store import FILE_NAME, Store
from game.text import language
from game.text.message import Written
from tests.play.support import WINNING, Table, endgame
from tests.text.support import language_of


class Unreadable(language.Language):
    def sentence(self, message, capital=True):
        return "?"

    def text(self, message):
        return "?"


def all_that_is_kept(home, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(home))
    with closing(Store.open()) as store:
        won = Table(endgame(None), store=store).play(WINNING).deal
    assert won.won
    with closing(sqlite3.connect(home / FILE_NAME)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = [row for table in tables for row in database.execute(f"SELECT * FROM {table}")]
    freecell = Deal.numbered(catalog.engine("freecell"), 1)
    return (
        [cell for row in rows for cell in row if isinstance(cell, str)],
        *(write_record(won), export_board(freecell), export_moves(freecell)),
        write_game(variation_of(catalog.engine("penguin").game)),
        write_game(game_of({"like": "golf", "name": "Mine", "summary": ""})),
    )


def test_records_files_exports_and_the_store_are_the_same_in_every_language(tmp_path, monkeypatch):
    in_english = all_that_is_kept(tmp_path / "english", monkeypatch)
    language.use(Unreadable(language.SOURCE.catalogue))
    assert all_that_is_kept(tmp_path / "other", monkeypatch) == in_english


@pytest.mark.parametrize(
    "command", ["list --lang ru", "rules --lang RU penguin", "rules penguin --lang=ru_RU"]
)
def test_a_command_speaks_the_language_that_it_is_given(command, capsys):
    assert main(command.split()) == 0
    name = Written("Penguin").say(language.load("ru"))
    assert name != "Penguin"
    assert name in capsys.readouterr().out


def test_an_unknown_language_is_refused_with_those_that_there_are(capsys):
    assert main(["list", "--lang", "xx"]) == 2
    assert "There is no language 'xx'. Choose en, de, " in capsys.readouterr().err


@pytest.mark.parametrize(("options", "loaded"), [([], []), (["--lang", "fr"], ["fr.mo"])])
def test_a_command_ignores_the_locale_and_loads_only_the_catalogue_chosen(options, loaded, monkeypatch):
    for variable in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(variable, "ru_RU.UTF-8")
    script = (
        "import os, sys; from game.cli import main\n"
        "def note(event, about):\n"
        "    if event == 'open' and str(about[0]).endswith('.mo'):\n"
        "        print(os.path.basename(about[0]), file=sys.stderr)\n"
        "sys.addaudithook(note); main()"
    )
    command = [sys.executable, "-X", "utf8", "-c", script, "rules", "penguin", *options]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert done.stderr.split() == loaded
    assert done.stdout.startswith("Penguin\n") == (not options)


def test_the_browser_finds_and_sorts_by_local_names():
    finder = Finder(catalog.entries())

    def found(text="", order="family"):
        return [game.id for shelf in finder.shelves(Query(text, order=order)) for game in shelf.games]

    quick = found("quick")
    names = {"game|Fan": "Éventail", "game|Penguin": "Пингвин", "search words|quick": "rapide éclair"}
    language.use(language_of("fr", names))
    assert [found(text)[0] for text in ("EVENTAIL", "fan", "пингв", "penguin")] == ["fan"] * 2 + [
        "penguin"
    ] * 2
    assert found("eclair") == quick
    by_name = found(order="name")
    assert by_name.index("eight-off") < by_name.index("fan") < by_name.index("falling-star")
    assert by_name[-1] == "penguin"
