"""The other moves that a player may ask to see after a hint."""

from collections.abc import Sequence

from game.hints.best_looking import useful_moves
from game.hints.purposes import GUESSES, explained
from game.hints.reasons import reason_for
from game.hints.unseen import filled
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import at_a_glance
from game.text.message import Message


def ideas(engine: Engine, line: Sequence[Position], hinted: Move) -> dict[Move, Message]:
    """Each with its reason, the best-looking first."""
    position, key = line[-1], engine.symmetry.key
    outcome = key(engine.apply(position, hinted))
    others = (move for move in useful_moves(engine, line) if key(engine.apply(position, move)) != outcome)
    return {move: reason_for(engine, position, move) for move in others}


def fair_ideas(engine: Engine, line: Sequence[Position], hinted: Move) -> dict[Move, Message]:
    """The same from guesses at the face-down cards, so that neither order nor reason gives one away."""
    guesses = [filled(engine, at_a_glance(line[-1]), seed) for seed in range(GUESSES)]
    visited = set(map(at_a_glance, line))
    return {
        move: explained(engine, guesses, (move,))
        for move in ideas(engine, guesses[:1], hinted)
        if at_a_glance(engine.apply(guesses[0], move)) not in visited
    }
