"""What a player can know of a game."""

from collections.abc import Iterable
from itertools import takewhile
from operator import eq

from game.model.cards import FACE, FACE_DOWN, is_hidden
from game.model.engine import Engine
from game.model.parts.actions import Draft
from game.model.position import Move, Position

UNSEEN = FACE_DOWN | FACE  # a face-down card with no face
_MASK = bytes(UNSEEN if is_hidden(card) else card for card in range(256))


def seen(engine: Engine, start: Position, moves: Iterable[Move] = ()) -> Position:
    """The view after these moves: a position with no seed, and UNSEEN for each card that is not known."""
    position, view = start, at_a_glance(start)
    for move in moves:
        position, view = watch(engine, position, view, move)
    return view


def at_a_glance(position: Position) -> Position:
    """The view of someone who has not watched the game."""
    return position._replace(piles=tuple([pile.translate(_MASK) for pile in position.piles]), seed=0)


def watch(engine: Engine, position: Position, view: Position, move: Move) -> tuple[Position, Position]:
    """The position and the view after a legal move.

    A face-down card is known only if it was seen, and only actions that keep order have moved it since.
    """
    action = engine.actions.get(move.kind)
    draft = Draft(at_a_glance(view) if action and action.shuffles else view)
    steps = [step.position for step in engine.steps(position, move)]
    if action and action.keeps_order:
        action.apply(engine.board, draft, move)
        position = steps.pop(0)
        for index, (followed, pile) in enumerate(zip(draft.piles, position.piles, strict=True)):
            if followed != view.piles[index]:
                pairs = zip(followed, pile, strict=True)
                draft.piles[index] = bytes(known if is_hidden(card) else card for known, card in pairs)
    for after in steps:
        for index, (old, new) in enumerate(zip(position.piles, after.piles, strict=True)):
            if old != new:
                kept = sum(1 for _ in takewhile(bool, map(eq, old, new)))
                draft.piles[index] = draft.piles[index][:kept] + new[kept:].translate(_MASK)
        position = after
    return position, position._replace(piles=tuple(draft.piles), seed=0)
