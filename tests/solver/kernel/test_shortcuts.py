"""What the searches leave out never changes a verdict. The kernel without its shortcuts is the judge."""

from collections import Counter
from random import Random

import pytest

from game import catalog
from game.deals.survey import findings
from game.solver.answer import Budget, Verdict
from game.solver.frontier import Memo
from game.solver.kernel import binding, lowering, plans
from game.solver.kernel.attempt import Attempt
from game.solver.shortcuts import clicks_can_wait, splits_are_needless
from game.solver.tuned import klondike, klondike_games
from game.solver.tuned.klondike_lazy import lazy_plays
from tests import games
from tests.model.support import cut_down, winning_line
from tests.solver.tables import klondike_endgame, wins

VERDICTS = {binding.WON: Verdict.WINNABLE, binding.EXHAUSTED: Verdict.UNWINNABLE}


def without_shortcuts(engine, base):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lowering, "clicks_can_wait", lambda engine: False)
        patch.setattr(lowering, "splits_are_needless", lambda engine: False)
        return lowering.Lowered(engine, base)


def verdict(lowered, position, positions=10_000):
    plan = plans.plan_for(lowered.engine, plans.thorough(plans.weights_for(lowered.engine)[0]))
    attempt = Attempt(lowered, position, plan, 1 << 26)
    attempt.run(positions)
    return VERDICTS.get(attempt.state)


def strays(engine, count):
    """Positions a few random moves off a win, many of which are lost."""
    chance, line = Random(0), winning_line(engine)[:-1]
    for _ in range(count):
        position = chance.choice(line[len(line) // 4 :])
        for _ in range(chance.randint(1, 15)):
            if moves := engine.moves(position):
                position = engine.apply(position, chance.choice(moves))
        if not engine.won(position):
            yield position


def compared(engine, positions):
    plain, tally = Memo(lambda base: without_shortcuts(engine, base)), Counter()
    for position in positions:
        lowered = lowering.lowerings(engine, position)[0]
        truth = verdict(plain[lowered.base], position)
        assert not truth or verdict(lowered, position) in (truth, None), engine.piles(position)
        tally[truth] += 1
    return tally


def has_shortcuts(game):
    engine = catalog.engine(game.id)
    is_lowered = lowering.lowerings(engine, engine.deal(1))
    return (
        (clicks_can_wait(engine) or splits_are_needless(engine)) and is_lowered and findings(game.id).winnable
    )


@games.over([game for game in games.SAMPLE if has_shortcuts(game)])
def test_positions_near_a_win_get_the_same_verdict(game_id):
    engine = catalog.engine(game_id)
    assert set(compared(engine, strays(engine, 30 if games.SAMPLE == games.EVERY else 8))) - {None}


@pytest.mark.parametrize("game_id", ["klondike-3", "vegas-klondike", "gold-rush"])
def test_crowded_endgames_with_a_stock_get_the_same_verdict(game_id):
    engine, chance = cut_down(game_id, columns=4), Random(1)
    assert clicks_can_wait(engine)
    assert splits_are_needless(engine)
    tally = compared(engine, (klondike_endgame(engine, chance, 20) for _ in range(100)))
    assert min(tally[Verdict.WINNABLE], tally[Verdict.UNWINNABLE]) >= 10


def test_klondike_is_won_just_as_often_if_cards_wait_in_the_stock_until_they_are_needed(monkeypatch):
    monkeypatch.setattr(klondike, "_SHORT_WIN", klondike._SHORT_WIN._replace(plays=lazy_plays, most=10**6))
    engine, chance, tally = cut_down("klondike-1", columns=4), Random(1), Counter()
    plain = without_shortcuts(engine, 0)
    for position in (klondike_endgame(engine, chance, 20) for _ in range(150)):
        if truth := verdict(plain, position):
            answer = klondike_games.search(engine, position, Budget())
            assert answer.verdict is truth, engine.piles(position)
            assert truth is Verdict.UNWINNABLE or wins(engine, position, answer.moves)
            tally[truth] += 1
    assert min(tally.values()) >= 20
    assert len(tally) == 2
