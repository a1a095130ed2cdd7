"""Open games with cells to park cards in."""

from game.catalog.common import CELLS, FOUNDATIONS, HOMES_FROM_BASE, IN_SUIT_WRAPPING, SKILL, TABLEAU, runs
from game.model.definition import Game, Zone
from game.model.faces import Base
from game.model.layout import Column, Row, down, table
from game.model.parts.deal import BuriedBase, Fill
from game.model.parts.goals import AllHome
from game.model.parts.put import Cell
from game.model.parts.take import Top

PENGUIN = Game(
    id="penguin",
    name="Penguin",
    family="FreeCell",
    summary="Dig out the Beak and build up the suits, with a Flipper of seven cells to help.",
    chance=SKILL,
    featured=True,
    zones=(
        runs(7, IN_SUIT_WRAPPING, Base(-1)),
        Zone(CELLS, 7, Top(), Cell(), fed_by=(TABLEAU,), called="Flipper"),
        HOMES_FROM_BASE,
    ),
    deal=(BuriedBase("Beak"), Fill(TABLEAU, 7)),
    goal=AllHome(),
    layouts=(
        table(Row(CELLS, 0, 0), Row(TABLEAU, 0, 1.15, down(2)), Column(FOUNDATIONS, 7.4, 0, step=1.05)),
    ),
)

GAMES = (PENGUIN,)
