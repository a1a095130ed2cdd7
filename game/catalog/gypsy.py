"""Games built as in Klondike, but with a stock that is dealt across the columns as in Spider."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ALTERNATING,
    ANY,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_HOMES,
    EIGHT_TWOS,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    IN_SUIT,
    NOTHING,
    STOCK,
    TABLEAU,
    THREE_PACKS,
    TWELVE_HOMES,
    TWO_PACKS,
    UP_BY_TWOS,
    cells,
    groups,
    runs,
    stairs,
    suit_runs,
)
from game.model.cards import ACE, HEARTS, KING
from game.model.definition import Game
from game.model.layout.plans import Classic, Flanked, RowAbove, UnderHomes
from game.model.layout.shapes import Grid, Row, down, table
from game.model.links import DOWN, UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.guards import OnceEmpty
from game.model.parts.put import Pocket
from game.model.parts.reactions import TurnUp
from game.model.parts.refills import Refill
from game.model.parts.row_deals import LastDeal
from game.model.parts.setup import BaseCard, Fill, Place
from game.model.parts.stock import RowDeal
from game.model.parts.take import Behind, Run
from game.model.shuffle import Pack

GYPSY = Game(
    id="gypsy",
    name="Gypsy",
    family="Gypsy",
    summary="Build two packs in alternating colours while new rows rain down on the columns.",
    chance=BALANCED,
    other_names=("Double Easthaven", "Normandy"),
    pack=TWO_PACKS,
    zones=(runs(8, ALTERNATING), EIGHT_HOMES, A_STOCK),
    deal=(Fill(TABLEAU, 3, TopUp()),),
    actions=(RowDeal(),),
    reactions=(TurnUp(),),
    goal=AllHome(),
    layouts=(UnderHomes(2.8),),
    tips=(
        "Turn up the hidden cards early, while the columns are still short.",
        "Make every useful move before you deal, since a new row buries every column.",
        "Keep the foundations level, so that cards of both colours stay to be built on.",
    ),
)

EASTHAVEN = GYPSY.variant(
    "easthaven",
    "Easthaven",
    "Klondike's building and Spider's dealing, with one pack.",
    runs(7, ALTERNATING),
    FOUR_HOMES,
    pack=Pack(),
    layouts=(Classic(2.3),),
    tips=(
        "Turn up as many hidden cards as you can before each deal.",
        "Any card may fill a space, so use one to move the card that blocks the most.",
        "Before a deal, send low cards home. Once buried, they hold up their whole suit.",
    ),
)

BLOCKADE = GYPSY.variant(
    "blockade",
    "Blockade",
    "Twelve columns built in suit, each blocked afresh whenever you deal.",
    runs(12, IN_SUIT),
    deal=(Fill(TABLEAU, 1),),
    reactions=(Refill(),),
    layouts=(Classic(2.5),),
)

GIANT = GYPSY.variant(
    "giant",
    "Giant",
    "Twelve deals pile up on eight cards; at the end, foundations may give cards back.",
    replace(EIGHT_HOMES, take=Behind(STOCK)),
    deal=(Fill(TABLEAU, 1),),
    reactions=(),
)
HARP = GYPSY.variant(
    "milligan-harp",
    "Milligan Harp",
    "Gypsy from a slope of eight columns.",
    deal=(Fill(TABLEAU, stairs(8), TopUp()),),
)
CARLTON = HARP.variant(
    "carlton",
    "Carlton",
    "Milligan Harp with every column face up.",
    deal=(Fill(TABLEAU, stairs(8)),),
    reactions=(),
)
ELBA = GYPSY.variant(
    "elba",
    "Elba",
    "Gypsy over ten deeper columns, with spaces kept for Kings.",
    runs(10, ALTERNATING, KING),
    deal=(Fill(TABLEAU, 5, TopUp()),),
    layouts=(Classic(2.8),),
)

TIPS = (
    "Deal last. A new row buries every column, so first make each useful move that you can find.",
    "Before a deal, leave your runs where one stray card on top will do the least harm.",
    "Do not rush cards home: a middling card is often worth more as something to build on.",
)

GAMES = (
    GYPSY,
    EASTHAVEN,
    EASTHAVEN.variant(
        "westhaven", "Westhaven", "Easthaven with ten columns and a short stock.", runs(10, ALTERNATING)
    ),
    EASTHAVEN.variant(
        "agnes-sorel",
        "Agnes Sorel",
        "Build by colour from a chance base rank, with no help from spaces.",
        runs(7, Link(DOWN, Suits.COLOUR, wrap=True), NOTHING),
        HOMES_FROM_BASE,
        deal=(BaseCard(), Fill(TABLEAU, stairs(7))),
        reactions=(),
    ),
    GYPSY.variant(
        "miss-milligan",
        "Miss Milligan",
        "Deal row after row, then untangle the result with one pocket to hold a run.",
        runs(8, ALTERNATING, KING),
        Zone(CELLS, 1, Run(ALTERNATING), Pocket(), (OnceEmpty(STOCK),), noun="pocket"),
        deal=(Fill(TABLEAU, 1),),
        reactions=(),
        tips=(
            "Build all that you can between deals, to keep the columns short and in order.",
            "Only a King fills a space, so move Kings off low cards whenever one opens.",
            "The pocket opens when the stock is gone. Fill it only if you can see how to empty it again.",
        ),
    ),
    BLOCKADE,
    BLOCKADE.variant(
        "mount-olympus",
        "Mount Olympus",
        "Everything goes by twos: the odd ranks climb one way up, the even ranks another.",
        runs(9, Link((-2,), Suits.SAME)),
        Zone(FOUNDATIONS, 8, put=Path(ACE, UP_BY_TWOS, 7), noun="odd foundation"),
        Zone(FOUNDATIONS, 8, put=Path(2, UP_BY_TWOS, 6), noun="even foundation"),
        deal=(
            Place(EIGHT_ACES, span(FOUNDATIONS, 1, 8)),
            Place(EIGHT_TWOS, span(FOUNDATIONS, 9, 16)),
            Fill(TABLEAU, 1),
        ),
        layouts=(
            table(
                Row(STOCK, 0, 0.5), Grid(FOUNDATIONS, 1.4, 0, across=8), Row(TABLEAU, 0, 2.1, down(1.7), 1.05)
            ),
        ),
    ),
    GYPSY.variant(
        "gypsy-3-decks",
        "Gypsy Three Packs",
        "Gypsy with three packs and twelve columns.",
        runs(12, ALTERNATING),
        TWELVE_HOMES,
        pack=THREE_PACKS,
        layouts=(Classic(3.6),),
        other_names=("Triple Easthaven", "Gypsy (3 Decks)"),
    ),
    GIANT,
    CARLTON.variant(
        "nomad", "Nomad", "Gypsy dealt face up, with one cell.", cells(1), deal=(Fill(TABLEAU, 4),)
    ),
    CARLTON.variant(
        "milligan-cell",
        "Milligan Cell",
        "Miss Milligan with four cells in place of her pocket.",
        runs(8, ALTERNATING, KING),
        cells(4),
        deal=(Fill(TABLEAU, 1),),
        layouts=(RowAbove(room=3.2),),
    ),
    HARP,
    CARLTON,
    CARLTON.variant(
        "steve",
        "Steve",
        "Carlton built as in Spider: any suit on any, but only one suit moves.",
        suit_runs(8),
    ),
    HARP.variant(
        "lexington-harp",
        "Lexington Harp",
        "Milligan Harp in which any face-up card moves with all that lie on it.",
        groups(8, ALTERNATING, ANY),
        layouts=(Flanked(8, down(3.8)),),
        other_names=("Milligan Yukon",),
    ),
    HARP.variant(
        "mississippi",
        "Mississippi",
        "Lexington Harp in only seven columns.",
        groups(7, ALTERNATING, ANY),
        deal=(Fill(TABLEAU, stairs(7), TopUp()),),
        layouts=(Flanked(7, down(3.8)),),
    ),
    ELBA.variant(
        "irmgard",
        "Irmgard",
        "Nine columns in a wedge, with spaces kept for Kings.",
        runs(9, ALTERNATING, KING),
        deal=(Fill(TABLEAU, (1, 2, 3, 4, 5, 4, 3, 2, 1), TopUp()),),
        actions=(LastDeal(last=span(TABLEAU, 2, 8)),),
    ),
    ELBA,
    ELBA.variant(
        "hypotenuse",
        "Hypotenuse",
        "A slope of ten columns, built as in Klondike and dealt as in Spider.",
        deal=(Fill(TABLEAU, stairs(10), TopUp()),),
        other_names=("Brazilian Patience",),
    ),
    EASTHAVEN.variant(
        "small-triangle",
        "Small Triangle",
        "Klondike with its stock dealt across the columns.",
        runs(7, ALTERNATING, KING),
        deal=(Fill(TABLEAU, stairs(7), TopUp()),),
    ),
    ELBA.variant(
        "phantom-blockade",
        "Phantom Blockade",
        "Thirteen open columns in alternating colours, blocked by five more rows.",
        runs(13, ALTERNATING, KING),
        deal=(Fill(TABLEAU, 3),),
        reactions=(),
    ),
    ELBA.variant(
        "eclipse",
        "Eclipse",
        "Thirteen open columns built in suit, darkened by four more rows.",
        runs(13, IN_SUIT),
        deal=(Fill(TABLEAU, 4),),
        reactions=(),
    ),
    EASTHAVEN.variant(
        "ace-of-hearts",
        "Ace of Hearts",
        "One foundation takes the whole pack, beginning with the Ace of hearts.",
        groups(7, IN_SUIT),
        Zone(FOUNDATIONS, put=Path(ACE, Link(UP, wrap=True), 52, suit=HEARTS)),
        deal=(Fill(TABLEAU, stairs(7)),),
        reactions=(),
        layouts=(Flanked(7, down(3.2)),),
    ),
)
