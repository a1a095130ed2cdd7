"""Holds the kernel against the engine. A win is replayed but a loss cannot be, so its moves must be right."""

from functools import lru_cache
from random import Random

from game.model.engine import Engine
from game.model.position import Position
from game.solver.kernel import binding
from game.solver.kernel.attempt import Attempt
from game.solver.kernel.lowering import lowerings, packed

_MOVES_TRIED, _STRIDE = 60, 4


def agrees(engine: Engine, position: Position) -> bool:
    """On the legal moves, where each leads, whether that wins, and whether any is safe."""
    found = [
        Attempt(each, position, binding.Plan(), 1 << 22).first_moves() for each in lowerings(engine, position)
    ]
    outcomes = {move: outcome for moves, _ in found for move, outcome in moves.items()}
    afters = {move: engine.apply(position, move) for move in engine.moves(position)}
    if outcomes != {
        move: (bytes(packed(engine, after)), engine.won(after)) for move, after in afters.items()
    }:
        return False
    return len(found) > 1 or (found[0][1] is None) == (engine.safe_move(position) is None)


@lru_cache(maxsize=16)
def is_trusted(engine: Engine) -> bool:
    """A player's game may join parts in a way that no test has, so each game has a short trial first."""
    chance, position = Random(0), engine.deal(1)
    for made in range(_MOVES_TRIED):
        if not (moves := engine.moves(position)):
            break
        if made % _STRIDE == 0 and not (lowerings(engine, position) and agrees(engine, position)):
            return False
        position = engine.apply(position, chance.choice(moves))
    return True
