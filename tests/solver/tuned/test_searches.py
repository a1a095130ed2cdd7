from collections import Counter
from random import Random

import pytest

from game import catalog
from game.solver.answer import Budget
from game.solver.kernel import binding
from game.solver.solve import solve
from game.solver.tuned import cell_games, klondike_games, spider_games
from tests import games
from tests.model.support import BEAK_TRAP, cut_down
from tests.solver.tables import cell_endgame, klondike_endgame, plain_verdict, spider_endgame, wins


def compare(engine, search, positions):
    tally = Counter()
    for position in positions:
        if expected := plain_verdict(engine, position, most=1500):
            answer = search(engine, position, Budget())
            assert answer.verdict == expected, engine.piles(position)
            assert expected == "unwinnable" or wins(engine, position, answer.moves)
            tally[expected] += 1
    assert min(tally["winnable"], tally["unwinnable"]) >= 5, tally


@pytest.mark.parametrize(
    ("game_id", "columns", "cells", "cards", "samples"),
    [
        ("penguin", 4, 3, 15, 400),
        ("freecell", 4, 1, 16, 60),
        ("bakers-game", 3, 2, 16, 60),
        ("eight-off", 3, 2, 16, 60),
        ("forecell", 4, 3, 16, 60),
        ("tuxedo", 3, 2, 15, 60),
        ("beleaguered-castle", 4, 0, 12, 60),
        ("fortress", 4, 0, 12, 60),
    ],
)
def test_cell_verdicts_agree_with_a_plain_search(game_id, columns, cells, cards, samples):
    full, engine, chance = catalog.engine(game_id), cut_down(game_id, columns, cells), Random(1)
    positions = [cell_endgame(engine, chance, cards, bool(full.deal(1).base)) for _ in range(samples)]
    assert cell_games.fits(engine, positions[0])
    compare(engine, cell_games.search, positions)


@pytest.mark.parametrize("game_id", ["spider-1", "spider-2", "spiderette"])
def test_spider_verdicts_agree_with_a_plain_search(game_id):
    engine, chance = cut_down(game_id, columns=3), Random(1)
    assert spider_games.fits(engine)
    compare(engine, spider_games.search, [spider_endgame(engine, chance) for _ in range(200)])


@pytest.mark.parametrize("game_id", ["klondike-1", "klondike-3"])
def test_klondike_verdicts_agree_with_a_plain_search(game_id):
    engine, chance = cut_down(game_id, columns=2), Random(1)
    positions = [klondike_endgame(engine, chance) for _ in range(60)]
    assert all(klondike_games.fits(engine, position) for position in positions)
    compare(engine, klondike_games.search, positions)


def test_the_beak_is_kept_when_the_win_needs_it():
    penguin = catalog.engine("penguin")
    position = penguin.position(BEAK_TRAP)
    assert wins(penguin, position, solve(penguin, position, Budget()).moves)
    beak_home = penguin.play(position, penguin.move("t1-f4"))
    assert solve(penguin, beak_home, Budget()).verdict == "unwinnable"


def tuned(game):
    engine = catalog.engine(game.id)
    start = engine.deal(1)
    return spider_games.fits(engine) or cell_games.fits(engine, start) or klondike_games.fits(engine, start)


def test_a_search_is_chosen_by_parts():
    chosen = {game.id for game in catalog.games() if tuned(game)}
    assert chosen >= {"spider-1", "spider-4", "spiderette", "mrs-mop", "penguin", "freecell", "klondike-3"}
    assert chosen.isdisjoint({"scorpion", "double-freecell", "stalactites", "trigon", "shamrocks"})


@pytest.mark.parametrize("game", list(filter(tuned, games.EVERY)), ids=lambda game: game.id)
def test_every_game_with_a_tuned_search_has_a_deal_won_by_it(game, monkeypatch):
    monkeypatch.setattr(binding, "library", lambda: None)
    engine = catalog.engine(game.id)
    nodes = 30_000 if spider_games.fits(engine) else 1500
    answers = ((n, solve(engine, engine.deal(n), Budget(nodes=nodes))) for n in range(1, 60))
    number, answer = next((n, answer) for n, answer in answers if answer.verdict == "winnable")
    assert wins(engine, engine.deal(number), answer.moves)


@pytest.mark.parametrize(("game_id", "number"), [("spider-4", 1), ("freecell", 11982)])
def test_a_search_that_is_stopped_proves_nothing(game_id, number):
    engine = catalog.engine(game_id)
    for budget in (Budget(nodes=100), Budget(seconds=0), Budget(cancelled=lambda: True)):
        assert solve(engine, engine.deal(number), budget).verdict == "unknown"
