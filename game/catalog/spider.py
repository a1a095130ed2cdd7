"""Spider and its kin: whole suits are put in order on the table, and then leave it."""

from game.catalog.common import A_STOCK, ANY_SUIT, FOUNDATIONS, IN_SUIT, SKILL, TABLEAU
from game.model.cards import SPADES
from game.model.definition import Game, Zone
from game.model.parts.deal import Fill, TopUp
from game.model.parts.foundations import FinishedRun
from game.model.parts.goals import AllHome
from game.model.parts.guards import NoSpaces
from game.model.parts.put import Build
from game.model.parts.reactions import Sweep, TurnUp
from game.model.parts.stock import RowDeal
from game.model.parts.take import Run
from game.model.plans import FootStrip, SideStrip
from game.model.scoring import Countdown
from game.model.shuffle import Pack

SPIDER_ONE_SUIT = Game(
    id="spider-1",
    name="Spider One Suit",
    family="Spider",
    summary="Sort ten columns of spades into eight runs from King to Ace.",
    chance=SKILL,
    featured=True,
    pack=Pack(8, (SPADES,)),
    zones=(
        Zone(TABLEAU, 10, Run(IN_SUIT), Build(ANY_SUIT)),
        Zone(FOUNDATIONS, 8, put=FinishedRun()),
        A_STOCK,
    ),
    deal=(Fill(TABLEAU, (6,) * 4 + (5,) * 6, TopUp()),),
    stock=RowDeal(only=(NoSpaces(),)),
    reactions=(Sweep(), TurnUp()),
    goal=AllHome(),
    scoring=Countdown(20_000),
    layouts=(SideStrip(), FootStrip()),
)

GAMES = (SPIDER_ONE_SUIT,)
