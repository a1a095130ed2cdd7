import random

import pytest

from game import catalog
from game.model.errors import IllegalMove
from game.solver.shorten import shorten

FREECELL = catalog.engine("freecell")


def shortened(spellings):
    """In FreeCell deal 1 the columns end 6S, 9C, 2H, 6H, 6C, 3D, 8C and TC."""
    return " ".join(map(str, shorten(FREECELL, FREECELL.deal(1), map(FREECELL.move, spellings.split()))))


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ("", ""),
        ("t1-c1 t2-c2", "t1-c1 t2-c2"),
        ("t1-c1 c1-c2 c2-c1", "t1-c1"),
        ("t1-c1 t2-c2 c1-c3", "t1-c3 t2-c2"),
        ("t1-c1 t1-c2 c1-c3", "t1-c3 t1-c2"),
        ("t1-c1 t2-c2 c2-c3 c1-c2", "t2-c3 t1-c2"),
    ],
)
def test_loops_go_and_hops_merge(long, short):
    assert sorted(shortened(long).split()) == sorted(short.split())


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove):
        shortened("t1-c1 t2-c1")


@pytest.mark.parametrize(
    "game_id", ["spider-2", "penguin", "freecell", "klondike-3", "yukon", "canfield", "congress"]
)
def test_a_shortened_walk_is_legal_and_ends_where_it_did(game_id):
    engine, rng, saved = catalog.engine(game_id), random.Random(game_id), 0
    for number in range(1, 16):
        position = start = engine.deal(number)
        walk = []
        while len(walk) < 80 and (moves := engine.moves(position)):
            walk.append(rng.choice(moves))
            position = engine.apply(position, walk[-1])
        line = [start]
        for move in shorten(engine, start, walk):
            line.append(engine.play(line[-1], move))
        assert line[-1] == position
        assert len(set(line)) == len(line)
        saved += len(walk) + 1 - len(line)
    assert saved > 0
