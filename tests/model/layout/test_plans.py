from itertools import combinations

import pytest

from game import catalog
from game.model.layout.slots import Fan
from game.model.parts.overlapping import Uncovered
from game.model.parts.sweeps import FinishedRun
from game.model.position import Role
from tests.model.support import every_game

SLACK = 0.002


def overlap(a, b):
    return abs(a.x - b.x) < 1 - SLACK and abs(a.y - b.y) < 1 - SLACK


def meant_to_overlap(zone):
    return isinstance(zone.take, Uncovered) or isinstance(zone.put, FinishedRun)


@every_game
def test_piles_lie_on_the_table_and_not_on_each_other(game_id):
    engine = catalog.engine(game_id)
    zones = engine.board.zones
    for layout in engine.layouts:
        assert len(layout.slots) == len(engine.spots)
        for slot in layout.slots:
            assert 0 <= slot.x <= layout.width - 1 + SLACK
            assert 0 <= slot.y <= layout.height - 1 + SLACK
        for (i, a), (j, b) in combinations(enumerate(layout.slots), 2):
            if overlap(a, b) and not (a.tilt and b.tilt):  # test_geometry looks at their corners
                assert zones[i] == zones[j]
                assert meant_to_overlap(zones[i])


@every_game
def test_a_pile_whose_runs_move_is_spread(game_id):
    engine = catalog.engine(game_id)
    for layout in engine.layouts:
        for zone, slot in zip(engine.board.zones, layout.slots, strict=True):
            assert slot.fan is not Fan.NONE or not (zone.take and (zone.order or zone.take.lifts_any))


@pytest.mark.parametrize("game_id", ["pyramid", "tri-peaks"])
def test_a_card_is_covered_by_just_those_that_overlap_it_from_the_next_row(game_id):
    engine = catalog.engine(game_id)
    slots, places = engine.layouts[0].slots, engine.board.piles(Role.TABLEAU)
    for place in places:
        below = [other for other in places if overlap(slots[place], slots[other]) and other > place]
        next_row = tuple(other for other in below if slots[other].y == slots[below[0]].y)
        assert engine.board.zones[place].take.covers(engine.board, place) == next_row


def test_spiders_stock_is_in_the_lower_right_corner():
    for layout in catalog.engine("spider-1").layouts:
        stock = layout.slots[-1]
        assert (stock.x + 1, stock.y + 1, stock.sink) == pytest.approx((layout.width, layout.height, 1))


def test_the_clock_has_twelve_at_the_top_and_three_at_the_right():
    hours = [slot for slot in catalog.engine("grandfathers-clock").layouts[0].slots if slot.caption]
    assert min(hours, key=lambda slot: slot.y).caption == "12"
    assert max(hours, key=lambda slot: slot.x).caption == "3"
