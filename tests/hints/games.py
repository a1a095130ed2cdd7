"""Games to review."""

import random
from itertools import count

from game import catalog
from game.hints.review.reviewer import Reviewer
from game.play.deal import Deal
from game.solver.answer import Budget
from game.solver.solve import solve
from tests.model.support import BEAK_TRAP


def careless_game(engine, number, most_moves=150):
    """Such as a person plays: it follows a win for up to half of the way, and then plays by looks."""
    chance, deal = random.Random(number), Deal.numbered(engine, number)
    win = solve(engine, deal.start, Budget(nodes=20_000)).moves
    for move in win[: chance.randrange(len(win) + 1) // 2]:
        deal.make(move)
    visited = set(deal.line)

    def looks(move):
        before, after = deal.position, engine.apply(deal.position, move)
        joins = engine.ordered(after, move.target, len(before.piles[move.target]))
        splits = engine.ordered(before, move.sources[0], len(after.piles[move.sources[0]]))
        gains = engine.progress(after)[:2] > engine.progress(before)[:2]
        return joins - splits + gains + 0.6 * (move == engine.deal_move) + 1.2 * chance.random()

    while deal.move_count < most_moves:
        moves = [
            one for one in engine.moves(deal.position) if engine.apply(deal.position, one) not in visited
        ]
        if not moves:
            break
        deal.make(max(moves, key=looks))
        visited.add(deal.position)
    return deal


def findings(deal, seconds=2.0, **options):
    """By a clock that ticks as it is read, so that any machine gives the same."""
    ticks = count()
    reviewer = Reviewer(deal.engine, deal.start, deal.moves, now=lambda: next(ticks) / 500, **options)
    return list(reviewer.findings(seconds))


def played(deal, spellings):
    for spelling in spellings.split():
        deal.make(deal.engine.move(spelling))
    deal.touched = True
    return deal


def beak_sent_home_too_soon():
    """Move 3 of 5 loses."""
    penguin = catalog.engine("penguin")
    return played(Deal(penguin, penguin.position(BEAK_TRAP)), "c5-t1 t1-c5 t1-f4 c5-t1 t1-c5")


def klondike_mistake():
    """The last move loses, however the unseen cards lie."""
    moves = """
    t6-f1 t7-t4 t1-t6 t6-t1:2 deal deal deal deal deal waste-f2 deal deal waste-f3 deal deal deal
    waste-t7 deal deal waste-t2 t5-t2 t5-f2 waste-t3 t5-t3 t7-t5:2 t7-t2 waste-t6 waste-f2 waste-t1
    t5-t1:3 t6-t5:2 t6-t5 t6-t3 t4-t6:2 t5-t2:4 f3-t3 t6-t1:3 waste-t6 t1-t5:9 deal deal deal deal
    waste-t2
    """
    return played(Deal.numbered(catalog.engine("klondike-3"), 4), moves)


def unlucky_spider():
    """The last move loses, though another would have as often."""
    moves = """
    t3-t6 t7-t5 t5-t9:2 t1-t9 t4-t1 t3-t2 t5-t1 t6-t9:2 t5-t7 t5-t3 t5-t4 t2-t5:2 t8-t2 t4-t8:2 t1-t4:3
    t1-t10 t4-t9:4 deal t2-t6:3 t10-t6:3 t9-t1 t4-t8 t4-t8 t4-t10 t6-t8:2 deal t7-t2 t7-t1 t10-t1
    t7-t2:2 t7-t8 t5-t7 t1-t5:3 t5-t7:3 deal t2-t6 t2-t8:4 deal t1-t3 t8-t3 t10-t9 t6-t4 t2-t1 t9-t1:2
    t4-t2:2 t9-t1 t9-t6 t6-t9:3 t10-t6 t10-t7:2 t10-t9 t6-t4:2 t8-t6:5 deal t6-t7 t1-t7 t10-t9 t10-t7
    t10-t2 t3-t1 t4-t2 t6-t10:11 t6-t4 t9-t4:2 t9-t6:2 t7-t9:4 t8-t7 t8-t4:2 t2-t4:3 t8-t9:5 t9-t5:5
    t10-t5:3 t4-t8:10 t9-t2:2 t2-t4:2 t1-t8:4 t10-t2:7 t4-t6:2 t6-t9:2 t9-t3:2 t5-t3:8 t3-t8 t1-t3:2
    t3-t5:3 t8-t5:5 t2-t9:7 t5-t9:3
    """
    return played(Deal.numbered(catalog.engine("spider-1"), 25), moves)


def win_with_a_detour():
    """Moves 2 to 5 go round the cells, where one would have done."""
    engine = catalog.engine("freecell")
    deal = played(Deal.numbered(engine, 1), "t1-c1 t2-c3 c3-c4 c4-c3 c3-c2")
    return played(deal, " ".join(map(str, solve(engine, deal.position, Budget(nodes=200_000)).moves)))
