"""Every rule part that exists, against brute force. A new part is found by itself, once a game uses it."""

import importlib
import inspect
import pkgutil
from functools import cache
from itertools import chain
from random import Random

import pytest

from game import catalog
from game.model import parts
from game.model.parts.actions import Action
from game.model.parts.board import Guard, Put, Rule, Take
from game.model.parts.gaps import Gap
from game.model.parts.goals import Goal
from game.model.parts.guards import guards_of
from game.model.parts.reactions import Reaction
from game.model.parts.stock import RowDeal
from game.model.parts.take import Group
from tests.model.parts.contract import CHECKS
from tests.model.support import endgames, finished, wander, winnable_from, winning_line

for module in pkgutil.iter_modules(parts.__path__, f"{parts.__name__}."):
    importlib.import_module(module.name)


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


KINDS = [
    kind for kind in descendants(Rule) if not inspect.isabstract(kind) and kind.__module__.startswith("game.")
]
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)


def uses(kind):
    """Each different rule of a kind, with the first game that has it."""
    found = {}
    for game in catalog.games():
        for rule in (*game.rules, *(guard for zone in game.zones for guard in guards_of(zone))):
            if type(rule) is kind:
                found.setdefault(rule, game)
    assert found, f"No game in the catalogue uses {kind.__name__}, so nothing can check it."
    return list(found.items())[:4]


@cache
def tables(game_id):
    """Positions from seeded play and from a win, and those in the middle of a move, before any reaction."""
    engine, chance = catalog.engine(game_id), Random(0)
    line = [position for position, _ in wander(engine, 1, 90)] + winning_line(engine)
    settled = [*line[:: len(line) // 14 or 1], *line[-3:]]
    unsettled = [
        engine.steps(position, move)[0].position
        for position in settled
        for move in chance.sample(engine.moves(position), min(1, len(engine.moves(position))))
    ]
    return settled, unsettled


def check_all(rule, engine):
    settled, unsettled = tables(engine.game.id)
    chance = Random(0)
    if isinstance(rule, Action) and rule.guards() and not getattr(type(rule), "only", ()):
        rule = type(rule)(**{**vars(rule), "only": ()})  # each guard answers for itself
    for position in settled + unsettled * isinstance(rule, Reaction):
        for check, (base, _) in CHECKS.items():
            if isinstance(rule, base):
                check(rule, engine.board, position, chance)
        if isinstance(rule, Put) and rule.holds_one:
            assert all(len(position.piles[index]) <= 1 for index in engine.board.piles_of(rule))


@every_kind
def test_each_fact_that_a_part_declares_is_true(kind):
    for rule, game in uses(kind):
        check_all(rule, catalog.engine(game.id))


def allows_homing(kind):
    return kind.homing_is_safe or kind.minds_homing is not Rule.minds_homing


@pytest.mark.parametrize("kind", [*filter(allows_homing, KINDS)], ids=lambda kind: kind.__name__)
def test_a_card_that_a_part_lets_go_home_never_loses_the_game(kind):
    """A part needs this trial only if some game that uses it ever plays a card by itself."""
    users = [game for game in catalog.games() if any(type(rule) is kind for rule in game.rules)]
    engines = [catalog.engine(game.id) for game in users[:6]]
    safe = 0
    for engine in filter(finished, engines):
        for cramped, start in chain(endgames(engine, 8, most_cards=7), endgames(engine, 4, most_cards=2)):
            for position in (winning := winnable_from(cramped, start, most=1000)):
                if move := cramped.safe_move(position):
                    assert cramped.apply(position, move) in winning, (engine.game.id, cramped.piles(position))
                    safe += 1
        if safe:
            return
    assert not any(engine.safe_move(position) for engine in engines for position, _ in wander(engine, 1, 60))


# What a part does or says, and what only steers a search or a click, promises nothing about the rules.
NOT_PROMISES = {
    *("bind", "allows", "apply", "read", "refusal", "needs", "faults", "misfit"),
    *("guards", "kind", "example", "role"),
    *("frees", "dropped", "picks", "picked", "takes_runs", "uses_base", "redeals", "done"),
    *("crosses", "counts", "wants_more", "most_turned", "rules_spaces"),
    # tests/solver/kernel compares these with the engine.
    *("lower", "lower_minds", "lower_is_over", "lower_done", "lower_distance", "by_top"),
    *("describe", "heading", "lessons", "wording", "reason", "aim", "standing", "tally", "rows_left"),
    *("is_foundation", "click_may_choose", "decides", "is_pointless", "uses_up_stock", "distance"),
    "whole_run",
}


@pytest.mark.parametrize("base", [Rule, Take, Put, Guard, Action, Reaction, Goal])
def test_no_fact_goes_unchecked(base):
    checked = {fact for _, facts in CHECKS.values() for fact in facts}
    facts = {name for name in vars(base) if not name.startswith("_")}
    assert facts - checked - NOT_PROMISES <= {"homing_is_safe", "minds_homing", "holds_one"}


@pytest.mark.parametrize(
    ("game_id", "kind", "lie"),
    [
        ("montana", Gap, {"interchangeable": True}),
        ("montana", Gap, {"ignores_suits": True}),
        ("yukon", Group, {"never_carries": True}),
        ("yukon", Group, {"top_only": True}),
        ("gypsy", RowDeal, {"interchangeable": True}),
        ("gypsy", RowDeal, {"reads": lambda self, board: board.tableau}),
        ("gypsy", RowDeal, {"fills": lambda self, board: ()}),
        ("gypsy", RowDeal, {"is_over": lambda self, board, position: True}),
    ],
)
def test_a_false_fact_is_caught(game_id, kind, lie, monkeypatch):
    engine = catalog.engine(game_id)
    tables(game_id)
    for name, value in lie.items():
        monkeypatch.setattr(kind, name, value)
    with pytest.raises(AssertionError):
        check_all(next(rule for rule in engine.game.rules if type(rule) is kind), engine)
