"""The kernel's moves, their outcomes and its safe moves, against the engine's."""

from dataclasses import replace

import pytest

from game import catalog
from game.deals.survey import findings
from game.model import program
from game.model.engine import Engine
from game.model.parts.guards import Supermove
from game.model.parts.put import Cell
from game.model.parts.take import Top
from game.solver.kernel.comparison import agrees, is_trusted
from game.solver.kernel.lowering import lowerings
from tests import games
from tests.model.support import every_game, wander, winning_line

# Their parts do not lower themselves, or they have too many piles.
IN_PYTHON = {"travellers", "three-shuffles-and-a-draw", "kings-audience", "double-montana"}


@every_game
def test_the_kernel_plays_as_the_engine_does(game_id):
    engine = catalog.engine(game_id)
    assert bool(lowerings(engine, engine.deal(1))) == (game_id not in IN_PYTHON)
    if game_id not in IN_PYTHON:
        line = winning_line(engine)[:-1] if findings(game_id).tutorial_moves else []
        moves, step = (200, 2) if games.SAMPLE == games.EVERY else (60, 10)
        for position in [position for position, _ in wander(engine, 7, moves)][::step] + line[:: -3 * step]:
            assert agrees(engine, position), engine.piles(position)


def test_two_runs_finished_by_one_move_leave_in_the_engines_order():
    engine = catalog.engine("scorpion-tail")
    assert all(agrees(engine, position) for position in winning_line(engine)[:-1])


@pytest.mark.parametrize(
    ("kind", "lowering"),
    [
        (Supermove, lambda self, board: 0),
        (Top, lambda self, board, index: program.Lifting(allows=0)),
        (Cell, lambda self, board, index, base: program.Taking([program.while_empty(1)])),
    ],
)
def test_a_wrong_lowering_is_caught_and_its_game_goes_to_python(kind, lowering, monkeypatch):
    assert is_trusted(Engine(catalog.find("freecell")))
    monkeypatch.setattr(kind, "lower", lowering)
    assert not is_trusted(Engine(catalog.find("freecell")))


def test_a_subclass_does_not_inherit_a_lowering():
    class Fussy(Cell):
        pass

    game = catalog.find("freecell")
    zones = tuple(replace(zone, put=Fussy()) if zone.put == Cell() else zone for zone in game.zones)
    engine = Engine(replace(game, zones=zones))
    assert lowerings(engine, engine.deal(1)) == []
