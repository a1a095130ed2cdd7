"""Two-pack games with a row of reserve cards that can only go home."""

from dataclasses import replace

from game.catalog.common import (
    A_RESERVE,
    ALTERNATING,
    ALTERNATING_WRAPPING,
    ANY_SUIT,
    ANY_SUIT_WRAPPING,
    BALANCED,
    EIGHT_FROM_BASE,
    EIGHT_HOMES,
    FOUNDATIONS,
    LIVE_WASTE,
    NEIGHBOURS,
    NOTHING,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TWO_PACKS,
    WASTE,
    singly,
)
from game.model.cards import ACE, KING, QUEEN
from game.model.definition import Game
from game.model.faces import Base
from game.model.layout.plans import Classic, SpreadAbove
from game.model.layout.shapes import Column, Grid, Row, down, right, table
from game.model.links import UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.put import Build, Cell
from game.model.parts.reactions import TurnUp
from game.model.parts.refills import Refill, RefillOnceBased
from game.model.parts.routes import BaseFirst
from game.model.parts.setup import BaseCard, Fill
from game.model.parts.stock import Draw
from game.model.parts.take import Top

_COLUMNS = Zone(TABLEAU, 9, Top(), Build(ALTERNATING_WRAPPING), fed_by=(TABLEAU, WASTE))
_HOMES = Zone(FOUNDATIONS, 8, put=Path(Base(), Link(UP, Suits.ALTERNATE, wrap=True)))
_CHOSEN = (BaseFirst(TABLEAU),)

TERRACE = Game(
    id="terrace",
    name="Terrace",
    family="Canfield",
    summary="Choose a base rank, then steer the foundations to take a row of eleven cards.",
    chance=SKILL,
    other_names=("Queen of Italy",),
    pack=TWO_PACKS,
    zones=(
        replace(_COLUMNS, only=(BaseFirst(),)),
        replace(A_RESERVE, noun="terrace"),
        replace(_HOMES, only=_CHOSEN),
        *STOCK_AND_WASTE,
    ),
    deal=(Fill(RESERVE, 11), Fill(span(TABLEAU, 1, 4), 1)),
    actions=(Draw(only=(BaseFirst(),)),),
    reactions=(RefillOnceBased(TABLEAU, (WASTE, STOCK)), RefillOnceBased(WASTE)),
    goal=AllHome(),
    layouts=(SpreadAbove(2.4, 4.4),),
    tips=(
        "Choose a base a little below the top cards of the terrace, and "
        "one whose last ranks are not near its top.",
        "Send a card home only when it leads towards the terrace's top "
        "card, or leaves another foundation that does.",
        "A space takes the waste's top card at once. Time it to rescue a card that you will need.",
    ),
)
BLONDES = TERRACE.variant(
    "blondes-and-brunettes",
    "Blondes and Brunettes",
    "Terrace with the base rank left to chance.",
    _COLUMNS,
    _HOMES,
    deal=(BaseCard(), Fill(RESERVE, 10), Fill(TABLEAU, 1), TURN_ONE),
    actions=(Draw(),),
    reactions=(Refill(TABLEAU, (WASTE,)), LIVE_WASTE),
    chance=BALANCED,
)
BOTH_ENDS = BLONDES.variant(
    "aces-and-kings",
    "Aces and Kings",
    "Count up from the Aces and down from the Kings, in any suit, to clear two rows.",
    Zone(TABLEAU, 4, Top(), Cell(), noun="place"),
    Zone(RESERVE, 2, Top()),
    Zone(FOUNDATIONS, 4, put=Path(ACE, Link(UP)), noun="Ace foundation"),
    Zone(FOUNDATIONS, 4, put=Path(KING, ANY_SUIT), noun="King foundation"),
    deal=(Fill(RESERVE, 13), Fill(TABLEAU, 1), TURN_ONE),
    reactions=(Refill(),),
    layouts=(
        table(
            Row(RESERVE, 0, 0, right(3.6), 4.8),
            Row(span(FOUNDATIONS, 1, 4), 0.3, 1.2),
            Row(span(FOUNDATIONS, 5, 8), 5.1, 1.2),
            Row(STOCK, 1.3, 2.4),
            Row(WASTE, 2.3, 2.4),
            Row(TABLEAU, 5.1, 2.4),
        ),
    ),
)

TIPS = (
    "The reserve decides the game. Read it from the top, and steer the foundations to meet it.",
    "Do not play to a foundation just because you can: keep one waiting for the reserve's next card.",
    "The stock goes by only once, so keep the waste short.",
)

GAMES = (
    TERRACE,
    TERRACE.variant(
        "generals-patience",
        "General's Patience",
        "Terrace with a longer row, and foundations built in suit.",
        replace(EIGHT_FROM_BASE, only=_CHOSEN),
        deal=(Fill(RESERVE, 13), TERRACE.deal[1]),
    ),
    TERRACE.variant(
        "signora",
        "Signora",
        "Terrace with nine cards from which to choose the base.",
        deal=(Fill(RESERVE, 11), Fill(TABLEAU, 1)),
    ),
    BLONDES,
    BLONDES.variant(
        "falling-star",
        "Falling Star",
        "Blondes and Brunettes with an eleventh card on the terrace.",
        deal=(BaseCard(), Fill(RESERVE, 11), Fill(TABLEAU, 1), TURN_ONE),
    ),
    BLONDES.variant(
        "mamy-susan",
        "Mamy Susan",
        "Ten columns of four, and six hidden cards that can only go home.",
        Zone(TABLEAU, 10, Top(), Build(ALTERNATING), fed_by=(TABLEAU, WASTE)),
        A_RESERVE,
        EIGHT_HOMES,
        deal=(Fill(RESERVE, 6, TopUp()), Fill(TABLEAU, 4), TURN_ONE),
        reactions=(TurnUp(RESERVE),),
        layouts=(Classic(2.4),),
        tips=(
            "The reserve's cards can only go home, so send each one as soon as it fits.",
            "Empty a column early, and keep the waste short: the stock goes by only once.",
        ),
    ),
    BOTH_ENDS,
    BOTH_ENDS.variant(
        "deuces-and-queens",
        "Deuces and Queens",
        "Count up from the Twos and down from the Queens, to clear three rows.",
        singly(4, NEIGHBOURS, NOTHING),
        Zone(RESERVE, 3, Top()),
        Zone(FOUNDATIONS, 4, put=Path(2, Link(UP, wrap=True)), noun="Two foundation"),
        Zone(FOUNDATIONS, 4, put=Path(QUEEN, ANY_SUIT_WRAPPING), noun="Queen foundation"),
        layouts=(
            table(
                Column(RESERVE, 0, 0, right(3.8)),
                Row(STOCK, 1.4, 3.1),
                Row(WASTE, 2.4, 3.1),
                Grid(FOUNDATIONS, 5.2, 0, across=4),
                Row(TABLEAU, 5.2, 2.15, down(1.2)),
            ),
        ),
    ),
)
