from itertools import accumulate
from random import Random

import pytest

from game import catalog
from game.hints.fair.coach import Coach
from game.hints.unseen import is_uncertain
from game.model.cards import is_hidden
from game.model.seen import at_a_glance
from game.solver.answer import Budget
from game.solver.solve import solve
from tests.model.support import Table, every_game, sampled_games, wander

SLIGHT = 0.02  # of the usual effort, which bears on how good a hint is and not on what it may know


def glimpses(engine, position, moves):
    """Every table that the player is shown, or None if a move is refused."""
    shown = [at_a_glance(position)]
    for move in moves:
        if engine.refusal(position, move):
            return None
        steps = engine.steps(position, move)
        shown += [at_a_glance(step.position) for step in steps]
        position = steps[-1].position
    return shown


def look_alike(engine, start, moves, chance):
    """Another start that shows the same throughout these moves: other face-down cards, and other shuffles."""
    line = list(accumulate(moves, engine.apply, initial=start))
    unmoved = [
        (index, height)
        for index, pile in enumerate(start.piles)
        for height, card in enumerate(pile)
        if is_hidden(card) and all(each.piles[index][: height + 1] == pile[: height + 1] for each in line)
    ]
    piles = list(map(bytearray, start.piles))
    for (index, height), (other, at) in zip(unmoved, chance.sample(unmoved, len(unmoved)), strict=True):
        piles[index][height] = start.piles[other][at]
    other = start._replace(piles=tuple(map(bytes, piles)), seed=start.seed and start.seed + 1)
    return other if glimpses(engine, other, moves) == glimpses(engine, start, moves) else None


@every_game
def test_the_hint_is_the_same_however_the_unseen_cards_and_shuffles_lie(game_id):
    engine, chance = catalog.engine(game_id), Random(game_id)
    number = chance.randrange(1, 1000)
    start, moves = engine.deal(number), [move for _, move in wander(engine, number, chance.randrange(16))]
    other = start
    # The moves may have shown every card, or a shuffle. Then an earlier moment of the game is taken.
    hides = is_uncertain(engine, at_a_glance(start))
    while hides and (other := look_alike(engine, start, moves, chance)) in (
        None,
        start,
    ):
        moves.pop()
    hint = Coach(engine, start, SLIGHT).hint(moves)
    assert Coach(engine, other, SLIGHT).hint(moves) == hint
    assert hint.move is None or glimpses(engine, start, [*moves, hint.move])
    assert str(hint.reason).endswith(".")


def followed(engine, start, moves=(), effort=SLIGHT, most=1000):
    """Follows hints after some moves, holding that they repeat no position. Gives the moves and the end."""
    coach, moves, position = Coach(engine, start, effort), list(moves), start
    for move in moves:
        position = engine.play(position, move)
    met = {position}
    while len(met) <= most and (move := coach.hint(moves).move):
        moves.append(move)
        position = engine.play(position, move)
        assert position not in met
        met.add(position)
    return moves, position


@sampled_games
def test_hints_never_circle(game_id):
    engine = catalog.engine(game_id)
    followed(engine, engine.deal(2), most=14)


@pytest.mark.parametrize("game_id", ["spider-1", "klondike-3", "penguin", "canfield", "la-belle-lucie"])
def test_hints_come_to_an_end_after_a_players_own_moves_and_a_new_coach_agrees(game_id):
    engine = catalog.engine(game_id)
    start, own = engine.deal(3), [move for _, move in wander(engine, 3, 7)]
    moves, _ = followed(engine, start, own)
    assert len(own) < len(moves) < 1000
    for made in range(len(own), len(moves), 9):
        assert Coach(engine, start, SLIGHT).hint(moves[:made]).move == moves[made]


def test_a_coach_forgets_moves_that_were_taken_back():
    engine = catalog.engine("spider-1")
    start, coach = engine.deal(1), Coach(engine, engine.deal(1), SLIGHT)
    for line in (followed(engine, start, most=9)[0], [engine.deal_move] * 2, []):
        assert coach.hint(line) == Coach(engine, start, SLIGHT).hint(line)


def test_with_nothing_hidden_the_hints_are_the_solvers_win():
    engine = catalog.engine("penguin")
    start = engine.deal(1)
    assert tuple(followed(engine, start, effort=1)[0]) == solve(engine, start, Budget()).moves


@pytest.mark.parametrize(
    ("game_id", "deals", "least"), [("spider-1", 2, 2), ("klondike-1", 4, 2), ("thumb-and-pouch", 2, 1)]
)
def test_hints_win_games(game_id, deals, least):
    engine = catalog.engine(game_id)
    ends = (followed(engine, engine.deal(number), effort=0.2)[1] for number in range(1, deals + 1))
    assert sum(map(engine.won, ends)) >= least


def test_a_card_passed_over_in_the_stock_is_remembered_and_gone_back_for():
    table = Table("klondike-3", "t1", t1="7H", t2="9H", stock="8S 2C 3C 2D 3D 3H")
    engine, start = table.engine, table.position
    assert str(Coach(engine, start).hint([]).reason) == "Turns up more from the stock."
    hint = Coach(engine, start).hint([engine.deal_move] * 3)
    assert hint.move == engine.deal_move
    assert str(hint.reason) == "Goes through the stock to the Eight of spades, which you can play."


def test_a_players_move_is_taken_back_if_that_is_the_only_way_on():
    table = Table("yukon", "t1", t1="QS", t2="#KD 8D 7S", t3="#QD 8H", f1="AH 2H 3H 4H 5H 6H 7H")
    moves, _ = followed(table.engine, table.position, [table.engine.move("t2-t3")], most=2)
    assert list(map(str, moves)) == ["t2-t3", "t3-t2", "t3-f1"]
