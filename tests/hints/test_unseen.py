import pytest

from game import catalog
from game.hints.unseen import filled, is_uncertain
from game.model.cards import SHOW
from game.model.seen import seen
from tests.model.support import sampled_games, wander


@sampled_games
def test_a_guess_has_the_same_cards_and_looks_the_same(game_id):
    engine = catalog.engine(game_id)
    start, moves = engine.deal(1), [move for _, move in wander(engine, 1, 12)]
    guessed = filled(engine, seen(engine, start, moves), 7)
    assert sorted(b"".join(guessed.piles).translate(SHOW)) == sorted(b"".join(start.piles).translate(SHOW))
    real = start
    for move in moves:
        real = engine.apply(real, move)
    assert seen(engine, guessed) == seen(engine, real)


def test_a_guess_keeps_the_stock_that_has_been_gone_through():
    engine = catalog.engine("klondike-3")
    start, stock = engine.deal(1), engine.board.stock
    first, second = (filled(engine, seen(engine, start, [engine.deal_move] * 9), seed) for seed in (1, 2))
    assert first.piles[stock] == second.piles[stock] == start.piles[stock]
    assert first != second


@pytest.mark.parametrize(
    ("game_id", "unseen"), [("penguin", False), ("klondike-3", True), ("la-belle-lucie", True)]
)
def test_hidden_cards_and_shuffles_to_come_are_unseen(game_id, unseen):
    engine = catalog.engine(game_id)
    assert is_uncertain(engine, seen(engine, engine.deal(1))) is unseen


def test_nothing_is_unseen_after_the_last_shuffle():
    engine = catalog.engine("la-belle-lucie")
    assert not is_uncertain(engine, seen(engine, engine.deal(1), [engine.deal_move] * 2))
