"""Parts and zones that many families use."""

from game.model.cards import ACE
from game.model.definition import Chance, Zone
from game.model.faces import Base, Opening, Start
from game.model.links import DOWN, UP, Link, Suits
from game.model.parts.foundations import Path
from game.model.parts.guards import Guard
from game.model.parts.put import Build, Cell
from game.model.parts.take import Run, Top
from game.model.position import Role
from game.model.shuffle import Pack

TABLEAU, CELLS, RESERVE, FOUNDATIONS, WASTE, STOCK = Role
LUCK, BALANCED, SKILL = Chance
ANY, NOTHING = Opening
TWO_PACKS = Pack(2)

ANY_SUIT = Link(DOWN)
IN_SUIT = Link(DOWN, Suits.SAME)
ALTERNATING = Link(DOWN, Suits.ALTERNATE)
IN_SUIT_WRAPPING = Link(DOWN, Suits.SAME, wrap=True)
UP_WRAPPING = Link(UP, Suits.SAME, wrap=True)

FOUR_HOMES = Zone(FOUNDATIONS, 4, put=Path(ACE))
HOMES_FROM_BASE = Zone(FOUNDATIONS, 4, put=Path(Base(), UP_WRAPPING))
A_STOCK = Zone(STOCK)


def runs(count: int, link: Link, space: Start = ANY, *only: Guard) -> Zone:
    """Columns built by `link`, whose runs move together."""
    return Zone(TABLEAU, count, Run(link), Build(link, space), only)


def cells(count: int) -> Zone:
    return Zone(CELLS, count, Top(), Cell())
