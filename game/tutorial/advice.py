"""Why a move is good, for a tutorial that has room to teach more than the rules."""

from collections.abc import Iterator, Sequence

from game.hints.purposes import gain, makes_space, purpose, turns_up
from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.lesson import Lesson
from game.model.position import TRANSFER, Move, Position
from game.text.message import Message, Paragraph

_SOON = 3  # moves, within which a learner should see what a move was for


def advice(engine: Engine, position: Position, line: Sequence[Move]) -> Iterator[Lesson]:
    """What the first move of a line shows about good play."""
    move = line[0]
    if move.kind != TRANSFER:
        return
    after, left = engine.apply(position, move), position.piles[move.sources[0]][: -move.count]
    if turns_up(position, move):
        text = Message(
            "Look first for a move that turns up a card: each new card gives you more to play with."
        )
        yield Lesson("why turn up", text, True)
    if makes_space(engine, position, after):
        text = Message("A move that empties a column is worth a lot: a space gives you room to rearrange.")
        yield Lesson("why space", text, True)
    if (
        left
        and not is_hidden(left[-1])
        and left[-1] in engine.wanted(after)
        and not gain(engine, position, move)
    ):
        text = Message(
            "Dig for what the foundations need. This move frees {card}.", card=engine.board.named(left[-1])
        )
        yield Lesson("why dig", text, True)
    elif not gain(engine, position, move) and (later := purpose(engine, position, line[:_SOON])):
        yield Lesson(
            "why prepare", Paragraph(Message("Look ahead: this move prepares another."), later), True
        )
