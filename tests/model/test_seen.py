from random import Random

from game import catalog
from game.model.cards import is_hidden
from game.model.seen import UNSEEN, seen
from tests.model.support import sampled_games, wander


@sampled_games
def test_the_view_is_the_same_however_the_unseen_cards_lie(game_id):
    engine, chance = catalog.engine(game_id), Random(1)
    start, moves = engine.deal(1), [move for _, move in wander(engine, 1, 12)]
    view = seen(engine, start, moves)
    positions = [start]
    for move in moves:
        positions.append(engine.apply(positions[-1], move))
    assert view.seed == 0
    for masked, pile in zip(view.piles, positions[-1].piles, strict=True):
        assert all(
            shown == card or (shown == UNSEEN and is_hidden(card))
            for shown, card in zip(masked, pile, strict=True)
        )
    # Shuffle the cards that lie face down in one place throughout, under no card that ever showed.
    still = [
        (index, height)
        for index, pile in enumerate(start.piles)
        for height, card in enumerate(pile)
        if is_hidden(card)
        and all(position.piles[index][: height + 1] == pile[: height + 1] for position in positions)
    ]
    piles = list(map(bytearray, start.piles))
    for (index, height), (other, at) in zip(still, chance.sample(still, len(still)), strict=True):
        piles[index][height] = start.piles[other][at]
    assert seen(engine, start._replace(piles=tuple(map(bytes, piles))), moves) == view


def test_the_stock_is_known_once_it_has_been_gone_through():
    engine = catalog.engine("klondike-3")
    start, stock = engine.deal(1), engine.board.stock
    assert set(seen(engine, start).piles[stock]) == {UNSEEN}
    one_pass = [engine.deal_move] * (len(start.piles[stock]) // 3 + 1)
    view = seen(engine, start, [*one_pass, engine.deal_move])
    assert (view.piles[stock], view.piles[6][:6]) == (start.piles[stock][:-3], bytes([UNSEEN] * 6))


def test_cards_that_go_under_the_stock_in_order_are_known_and_the_rest_of_it_is_not():
    engine = catalog.engine("valentine")
    start, stock = engine.deal(1), engine.board.stock
    clicks = [engine.deal_move] * 2
    view, cards = seen(engine, start, clicks), engine.apply(engine.apply(start, clicks[0]), clicks[1])
    known = [card for card in view.piles[stock] if card != UNSEEN]
    assert 0 < len(known) < 10
    assert bytes(known) == cards.piles[stock][: len(known)]
