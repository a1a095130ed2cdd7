import itertools
import math
import pickle
import re
from pathlib import Path

import pytest

import game

RULES = game.load("penguin")
START = RULES.deal(1)


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert names["rules"].won(names["position"])


def test_the_surface_is_only_what_is_promised():
    assert game.__all__ == ["define", "hint", "ids", "load", "solve"]
    assert {name for name in dir(RULES) if name[0] != "_"} == {
        "deal",
        "piles",
        "position",
        "moves",
        "play",
        "won",
    }


def test_a_move_is_played_as_itself_or_as_its_spelling():
    for move in RULES.moves(START):
        assert RULES.play(START, move) == RULES.play(START, f" {str(move).upper()} ") != START


@pytest.mark.parametrize("number", [0, -1, 2**33, 1.0, "1", None, True, pytest.param(10**5000, id="huge")])
def test_a_bad_deal_number_names_the_range(number):
    with pytest.raises(ValueError, match="from 1 to 8589934591"):
        RULES.deal(number)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1-t9", "Penguin has no pile 't9'"),
        ("t1-t1", "The cards are there already."),
        ("t1-t2:99", "That column has only seven cards."),
        ("c1-t1", "That cell is empty."),
        ("f1-c1", "Cards cannot be taken from the foundations."),
        ("deal", "'deal' is not a move in Penguin. Its moves look like t3-t5 or t3-t5:2."),
        ("t1+t2", "is not a move in Penguin."),
        *[
            (text, "is not a move")
            for text in ("", "t1", "t1-t2:0", "t1-t2:-1", "t1-t2-t3", None, 3, b"deal")
        ],
        pytest.param("t1+" * 100_000, "is not a move", id="huge"),
    ],
)
def test_a_bad_move_gives_the_reason(move, reason):
    with pytest.raises(ValueError, match=reason) as error:
        RULES.play(START, move)
    assert len(str(error.value)) < 200
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


@pytest.mark.parametrize("position", [None, {}, "t1", game.load("spider-1").deal(1)])
def test_a_position_must_be_the_games_own(position):
    for call in (RULES.piles, RULES.moves, RULES.won, lambda bad: game.solve(RULES, bad)):
        with pytest.raises(ValueError, match="position"):
            call(position)


def test_a_position_of_a_game_with_the_same_piles_is_not_taken_for_ones_own():
    with pytest.raises(ValueError, match="some other game"):
        game.load("spider-2").moves(game.load("spider-1").deal(1))


@pytest.mark.parametrize("seconds", [-1, math.nan, "5", None, True])
def test_the_time_to_solve_must_be_a_time(seconds):
    with pytest.raises(ValueError, match="seconds"):
        game.solve(RULES, START, seconds=seconds)


@pytest.mark.parametrize("bad", [None, 3, "", ["penguin"]])
def test_other_arguments_are_checked_too(bad):
    with pytest.raises(ValueError, match="game"):
        game.load(bad)
    with pytest.raises(ValueError, match="piles"):
        RULES.position(bad)
    with pytest.raises(ValueError, match="rules"):
        game.solve(bad, START)


def test_a_hint_takes_moves_or_their_spellings_and_gives_plain_words():
    rules = game.load("spider-1")
    start = rules.deal(1)
    first = game.hint(rules, start)
    assert first.move in rules.moves(start)
    assert type(first.reason) is str
    assert game.hint(rules, start, [first.move]) == game.hint(rules, start, iter([str(first.move).upper()]))
    assert game.hint(rules, start) == first


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("t1-c1", "Give the moves as a list"),
        (None, "Give the moves as a list"),
        ([3], "is not a move"),
        (["t1-c1", "t2-c1"], "Move 2, t2-c1, cannot be made."),
        (itertools.cycle(["t1-c1"]), "more than 100,000 moves"),
    ],
)
def test_a_hint_refuses_bad_moves(moves, reason):
    with pytest.raises(ValueError, match=reason):
        game.hint(RULES, START, moves)


def test_a_hint_needs_rules_and_a_start_of_theirs():
    with pytest.raises(ValueError, match="rules"):
        game.hint("penguin", START)
    with pytest.raises(ValueError, match="some other game"):
        game.hint(game.load("spider-1"), START)
