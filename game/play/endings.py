"""The two ways in which a deal runs out of choices: it wins by itself, or it leads nowhere."""

from operator import gt

from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.position import Move, Position
from game.play.gestures import transfers_home
from game.solver.answer import Budget

_MOVES_AT_A_GLANCE = 200
_MOST_POSITIONS = 100_000


def finishing_moves(engine: Engine, position: Position) -> list[Move]:
    """The moves that win by only sending cards home, or none while the player has something to decide."""
    homes = engine.board.homes
    if any(cards and is_hidden(max(cards)) for pile, cards in enumerate(position.piles) if pile not in homes):
        return []
    line = []
    while not engine.won(position):
        moves = transfers_home(engine, position)
        if not moves or _compete(position, moves):
            return []
        line.append(min(moves, key=lambda move: len(position.piles[move.target])))
        position = engine.apply(position, line[-1])
    return line


def _compete(position: Position, moves: list[Move]) -> bool:
    """Whether different cards could continue one foundation, which makes the order a real choice."""
    offers = {
        (move.target, position.piles[move.sources[0]][-1]) for move in moves if position.piles[move.target]
    }
    return len(offers) > len({target for target, _ in offers})


def is_stuck(engine: Engine, position: Position, budget: Budget | None = None) -> bool | None:
    """Whether no position within reach wins or makes progress. None if there were too many to see.

    Without a budget it takes only a glance, which is short enough to follow every move.
    """
    if engine.won(position):
        return False
    budget = budget or Budget(nodes=_MOVES_AT_A_GLANCE)
    progress, key_of = engine.progress(position), engine.symmetry.key
    seen, reached = {key_of(position)}, [position]
    for here in reached:
        moves = engine.moves(here)
        for move in moves:
            there = engine.apply(here, move)
            if (key := key_of(there)) not in seen:
                if any(map(gt, engine.progress(there), progress)) or engine.won(there):
                    return False
                seen.add(key)
                reached.append(there)
        if moves and (not budget.spend(len(moves)) or len(seen) > _MOST_POSITIONS):
            return None
    return True
