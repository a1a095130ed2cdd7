"""How hard a deal is, by how a simple player fares in a fixed set of seeded tries.

The players use no clock and none of the searches' weights, so a deal has the same level on every machine.
"""

from collections.abc import Sequence

from game.deals.known import LEVELS, pinned
from game.deals.main_game_players import simple_wins
from game.deals.simple_player import disorder_left
from game.model.engine import Engine
from game.model.position import Position
from game.solver.tuned import spider_games

# The fewest wins that make a deal easy, and medium.
_SPIDER_GRADES = (10, 5)
_CELL_GRADES = (7, 2)


def level_of(engine: Engine, position: Position) -> str:
    """A game with pinned grades goes by those. Each main game has a simple player of its own."""
    if grades := pinned(engine.game.id).grades:
        return level_by(grades, disorder_left(engine, position))
    wins = simple_wins(engine, position)
    return LEVELS[
        sum(wins < fewest for fewest in (_SPIDER_GRADES if spider_games.fits(engine) else _CELL_GRADES))
    ]


def level_by(grades: Sequence[int], disorder: int) -> str:
    return LEVELS[sum(disorder > most for most in grades)]
