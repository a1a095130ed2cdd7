"""Guesses at what a player cannot know: whole positions that look the same as the real one."""

from collections import Counter

from game.model.cards import FACE_DOWN, SHOW
from game.model.engine import Engine
from game.model.position import Position
from game.model.seen import UNSEEN
from game.model.shuffle import shuffled, split_mix


def filled(engine: Engine, view: Position, seed: int) -> Position:
    """A view that `seen` gave, with its unseen cards and its shuffles to come drawn afresh."""
    draws = split_mix(seed)
    cards = iter(shuffled(_unseen_cards(engine, view), draws))
    piles = tuple(
        bytes(next(cards) | FACE_DOWN if card == UNSEEN else card for card in pile)
        if UNSEEN in pile
        else pile
        for pile in view.piles
    )
    shuffles = any(action.shuffles for action in engine.game.actions)
    return view._replace(piles=piles, seed=next(draws) | 1 if shuffles else 0)


def is_uncertain(engine: Engine, view: Position) -> bool:
    """Whether the player lacks something that the solver knows. The last card to be seen is no secret."""
    return len(set(_unseen_cards(engine, view))) > 1 or _shuffle_to_come(engine, view)


def _shuffle_to_come(engine: Engine, position: Position) -> bool:
    shuffling = (action for action in engine.game.actions if action.shuffles)
    return any(
        engine.redeals_left(position) != 0 if action.redeals() else not action.is_over(engine.board, position)
        for action in shuffling
    )


def _unseen_cards(engine: Engine, view: Position) -> list[int]:
    """The faces of the pack that the view does not show, in order."""
    left = Counter(engine.game.pack.cards())
    left.subtract(b"".join(view.piles).translate(SHOW))
    return sorted(left.elements())
