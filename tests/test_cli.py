import csv
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

import game
from game import catalog
from game.cli import main
from game.cli.commands import COMMAND_HELP, COMMANDS
from game.formats.record import read_record, write_record
from game.model.errors import RookeryError
from game.play.deal import Deal
from game.store.store import Store
from tests.formats.foreign import board
from tests.hints.games import beak_sent_home_too_soon
from tests.play.support import WINNING, Table, endgame

ROOT = Path(game.__file__).parent.parent


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    Path("record.txt").write_text(write_record(Table(endgame(None)).play("t1-c1").deal))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def launches(monkeypatch):
    """What the window would have been opened with."""
    calls = []
    monkeypatch.setitem(
        sys.modules, "game.ui.launch", SimpleNamespace(launch=lambda *args: calls.append(args))
    )
    return calls


@pytest.fixture
def table():
    with closing(Store.open()) as store:
        yield Table(store=store)


@pytest.fixture
def rookery(capsys):
    def run(*words):
        status = main(words)
        output = capsys.readouterr()
        assert (status, output.err) == (0, "")
        return output.out

    return run


def in_a_process(*arguments, stdout=subprocess.PIPE, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, stdout=stdout, stderr=subprocess.PIPE, check=False)


def test_list_has_a_line_for_each_game(rookery):
    assert [line.split()[0] for line in rookery("list").splitlines()] == list(game.ids())


def test_rules_take_a_name_in_several_words(rookery):
    page = rookery("rules", "SPIDER", "one", "suit")
    assert page.startswith("Spider One Suit\n\nGoal\n")
    assert page == rookery("rules", "spider-1")


def test_show_prints_the_last_position(rookery):
    assert {"t1: QS", "c1: KS", "c2:"} <= set(rookery("show", "record.txt").splitlines())


def test_export_reads_the_game_of_an_open_window(rookery, table):
    freecell = table.begin(endgame(None)).play("t1-c1").deal
    table.begin(Deal.numbered(catalog.engine("penguin"), 9)).play("t2-c1")
    assert rookery("export") == write_record(table.deal)
    assert rookery("export", "FreeCell") == write_record(freecell)


def test_solve_prints_moves_that_finish_the_record(rookery):
    verdict, moves = rookery("solve", "record.txt").splitlines()
    assert verdict == "winnable"
    assert read_record(Path("record.txt").read_text() + moves).won
    verdict, moves = rookery("solve", "penguin", "1").splitlines()
    assert read_record(f"game: penguin\ndeal: 1\n{moves}").won


def test_hint_prints_the_move_and_then_the_reason(rookery):
    Path("klondike.txt").write_text("game: klondike-3\ndeal: 1\nmoves: deal\n")
    rules = game.load("klondike-3")
    hint = game.hint(rules, rules.deal(1), ["deal"])
    assert rookery("hint", "klondike.txt") == f"{hint.move}\n{hint.reason}\n"
    Path("won.txt").write_text(
        Path("record.txt").read_text() + rookery("solve", "record.txt").splitlines()[1]
    )
    assert rookery("hint", "won.txt") == "none\nThe game is already won.\n"


def test_stats(rookery, table):
    deal = endgame()
    deal.seconds = 75.9
    table.begin(deal).play(WINNING)
    assert rookery("stats").splitlines()[1].split() == ["FreeCell", "1", "1", "1", "1", "1", "1:15", "-", "3"]
    assert list(csv.reader(rookery("stats", "--csv").splitlines())) == [
        "game,played,won,unaided,streak,best_streak,best_seconds,best_score,fewest_moves".split(","),  # noqa: SIM905
        ["freecell", "1", "1", "1", "1", "1", "75", "", "3"],
    ]


def test_help_and_version(rookery):
    assert rookery("--version") == f"Rookery {game.__version__}\nThe solver uses its compiled kernel.\n"
    assert "solve GAME N" in rookery("--help")


def test_the_window_gets_its_game_deal_and_picture(rookery, launches):
    rookery()
    rookery("PENGUIN", "--screenshot", "table.png")
    rookery("--deal", "1,234", "spider", "one", "suit")
    rookery("--open", "record.txt")
    assert launches[:2] == [(None, None, None, [], None), ("penguin", None, Path("table.png"), [], None)]
    assert (launches[2][0], launches[2][1].number) == ("spider-1", 1234)
    assert (launches[3][0], launches[3][1].move_count) == ("freecell", 1)


def test_the_window_gets_its_language(launches):
    main(["penguin", "--lang", "pt-br"])
    assert launches == [("penguin", None, None, [], "pt_BR")]


def test_a_number_alone_is_a_deal_of_the_last_game(rookery, launches, table):
    rookery("--deal", "5")
    table.begin(endgame())
    rookery("--deal", "5")
    assert [game_id for game_id, *_ in launches] == ["spider-1", "freecell"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pengiun", "enguin"),
        ("rules pengiun", "enguin"),
        ("lsit", "mean list?"),
        ("rules", "GAME"),
        ("list all", "all"),
        ("--colour", "--colour"),
        *((f"penguin --deal {number}", "8589934591") for number in (0, -1, 2**33, "x", "1.5")),
        ("--open absent.txt", "absent.txt"),
        ("--open record.txt --deal 1", "--open"),
        ("--screenshot table.jpg", ".png"),
        ("--screenshot absent/table.png", "no such folder"),
        ("show .", "folder"),
        ("show a\nb", "a b"),
        ("export", "No game is in play"),
        ("export penguin", "No game of Penguin"),
        ("solve penguin", "deal number"),
        ("solve penguin x", "8589934591"),
        ("solve absent.txt", "absent.txt"),
        ("hint absent.txt", "absent.txt"),
        ("hint", "FILE"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, cause, capsys, launches, home):
    assert main(words.split(" ")) == 2
    output = capsys.readouterr()
    (line,) = output.err.splitlines()
    assert cause in line
    assert (output.out, launches, home.exists()) == ("", [], False)


@pytest.mark.parametrize("command", ["stats", "export"])
def test_a_damaged_store_is_reported_and_left_where_it_is(command, home, capsys):
    home.mkdir()
    (home / "rookery.db").write_text("junk")
    assert main([command]) == 2
    assert "damaged" in capsys.readouterr().err
    assert [file.read_text() for file in home.iterdir()] == ["junk"]


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [(RookeryError("No display."), 2, "No display."), (KeyError(), 1, "errors.log")],
)
def test_a_window_that_fails_leaves_one_line(error, status, words, capsys, monkeypatch, home):
    def launch(*_):
        raise error

    monkeypatch.setitem(sys.modules, "game.ui.launch", SimpleNamespace(launch=launch))
    assert main([]) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert (home / "errors.log").exists() == (status == 1)


def test_text_commands_import_no_arcade_and_make_no_store(home):
    script = """if True:
        import sys
        from game.cli import main
        for words in ("list", "rules penguin", "show record.txt", "solve penguin 1", "stats"):
            assert main(words.split()) == 0
        assert main(["export"]) == 2
        assert not {"arcade", "pyglet"} & set(sys.modules)"""
    result = in_a_process("-c", script)
    assert result.returncode == 0, result.stderr
    assert not home.exists()


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    result = in_a_process("-m", "game", "list", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("words", ["list", "--help", "--version", "rules --help"])
def test_output_that_cannot_be_written_gets_one_line_and_status_2(words):
    with Path("record.txt").open("rb") as read_only:
        result = in_a_process("-m", "game", *words.split(), stdout=read_only, PYTHONUNBUFFERED="")
    (line,) = result.stderr.splitlines()
    assert (result.returncode, b"cannot be written" in line) == (2, True)


def test_the_help_lists_every_command_and_none_hides_a_game():
    assert {usage.split()[0] for usage in COMMAND_HELP} == set(COMMANDS)
    names = [name for each in catalog.entries() for name in (each.id, each.name, *each.other_names)]
    assert {name.split()[0].lower() for name in names}.isdisjoint(COMMANDS)


def test_a_console_without_unicode_gets_no_traceback():
    result = in_a_process("-m", "game", "show", "♠.txt", PYTHONIOENCODING="ascii")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_a_build_without_a_console_runs(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(words) for words in (["list"], ["--help"], ["rules"], ["nonsense"])] == [0, 0, 2, 2]


def test_a_file_that_does_not_name_its_game_wants_it_named(rookery, launches, capsys):
    Path("board.txt").write_text(board())
    for words in ("show board.txt", "solve board.txt", "--open board.txt --screenshot a.png"):
        assert main(words.split()) == 2
        assert "Name it with --game: freecell or bakers-game." in capsys.readouterr().err
    assert rookery("show", "--game", "Baker's Game", "board.txt").startswith("t1: JD KD")
    assert rookery("hint", "board.txt", "--game", "freecell").startswith("t")
    assert rookery("solve", "board.txt", "--game", "freecell").startswith("winnable")
    rookery("--open", "board.txt", "--game", "bakers-game")
    rookery("--open", "board.txt")
    assert [(call[0], len(call[3])) for call in launches] == [("bakers-game", 0), (None, 2)]
    assert [main(words.split()) for words in ("--game golf", "solve golf 1 --game golf")] == [2, 2]


def test_export_as_writes_for_other_programs(rookery, table):
    table.begin(Deal.numbered(catalog.engine("freecell"), 1)).play("t1-c2")
    assert "Freecells: - 6S - -\n" in rookery("export", "--as", "board")
    assert rookery("export", "--as", "moves", "freecell").endswith("-=-\n1b\n")
    assert rookery("export", "--as", "record") == rookery("export")


def test_review_names_the_move_that_lost_only_where_that_is_proved(capsys):
    Path("lost.txt").write_text(write_record(beak_sent_home_too_soon()))
    assert main(["review", "lost.txt"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == ["lost at move 3", "Move 3 lost the game: a mistake"]
    Path("board.txt").write_text(board("freecell", 1))
    for words in (["record.txt"], ["board.txt", "--game", "freecell"]):
        assert main(["review", *words]) == 0
        assert capsys.readouterr().out.startswith("This game can still be won\n")
    assert main(["review", "missing.txt"]) == 2
