"""Which cards are shown darker: discards, and on request those that cannot be lifted."""

from game.model.cards import is_hidden
from game.model.position import Role
from game.ui.table.cards import Cards

_DIMMED = (206, 210, 214)
_DISCARDED = (150, 164, 172)
_LIT = (255, 255, 255)
_NEVER_STUCK = (Role.FOUNDATIONS, Role.WASTE, Role.STOCK)


def dim_cards(cards: Cards, dim_stuck: bool) -> None:
    engine, position = cards.geometry.engine, cards.position
    dim_stuck = dim_stuck and not engine.won(position)
    discards = cards.geometry.discard_piles(position)
    for pile, stack in enumerate(cards.stacks):
        dims = pile in discards or (dim_stuck and engine.spots[pile].role not in _NEVER_STUCK)
        stuck = len(stack) - max(engine.lifts(position, pile), default=0) if dims else 0
        dimmed = _DISCARDED if pile in discards else _DIMMED
        for depth, sprite in enumerate(stack):
            sprite.rgb = dimmed if depth < stuck and not (is_hidden(sprite.card) or sprite.arriving) else _LIT
