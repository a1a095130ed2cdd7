"""Moves in words, as their parts put them."""

from game.model.engine import Engine
from game.model.lesson import Wording
from game.model.parts import transfers
from game.model.position import TRANSFER, Move, Position
from game.text.message import Message


def wording(engine: Engine, position: Position, move: Move) -> Wording:
    if move.kind == TRANSFER:
        return transfers.wording(engine.board, position, move)
    return engine.actions[move.kind].wording(engine.board, position, move)


def move_in_words(engine: Engine, position: Position, move: Move) -> Message:
    """A move as it follows a colon: "the Four of hearts onto the Five of hearts"."""
    return wording(engine, position, move).label
