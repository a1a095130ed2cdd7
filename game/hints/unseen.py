"""Guesses at what a player cannot know: whole positions that look the same as the real one."""

from collections import Counter
from collections.abc import Iterable

from game.model.cards import FACE_DOWN, SHOW
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import UNSEEN, seen
from game.model.shuffle import shuffled, split_mix


def guess(engine: Engine, start: Position, moves: Iterable[Move], seed: int) -> Position:
    """The position after these moves, with its unseen cards and its shuffles to come drawn afresh."""
    return filled(engine, seen(engine, start, moves), seed)


def anything_unseen(engine: Engine, start: Position, moves: Iterable[Move] = ()) -> bool:
    """Whether, after these moves, the player lacks something that the solver knows."""
    return is_uncertain(engine, seen(engine, start, moves))


def filled(engine: Engine, view: Position, seed: int) -> Position:
    """`guess` for a view that `seen` gave, which saves replaying the moves for each seed."""
    draws = split_mix(seed)
    cards = iter(shuffled(unseen_cards(engine, view), draws))
    piles = tuple(
        bytes(next(cards) | FACE_DOWN if card == UNSEEN else card for card in pile)
        if UNSEEN in pile
        else pile
        for pile in view.piles
    )
    shuffles = any(action.shuffles for action in engine.game.actions)
    return view._replace(piles=piles, seed=next(draws) | 1 if shuffles else 0)


def is_uncertain(engine: Engine, view: Position) -> bool:
    """`anything_unseen` for a view. The last card to be seen is no secret."""
    return len(set(unseen_cards(engine, view))) > 1 or shuffle_to_come(engine, view)


def shuffle_to_come(engine: Engine, position: Position) -> bool:
    shuffling = (action for action in engine.game.actions if action.shuffles)
    return any(
        engine.redeals_left(position) != 0 if action.redeals() else not action.is_over(engine.board, position)
        for action in shuffling
    )


def unseen_cards(engine: Engine, view: Position) -> list[int]:
    """The faces of the pack that the view does not show, in order."""
    left = Counter(engine.game.pack.cards())
    left.subtract(b"".join(view.piles).translate(SHOW))
    return sorted(left.elements())
