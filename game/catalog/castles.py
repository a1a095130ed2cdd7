"""Games with the whole pack on the table, and no cells or reserves to help."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ACES,
    ACES_AND_KINGS,
    ALTERNATING,
    ANY_SUIT,
    ANY_SUIT_WRAPPING,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_IN_ANY_SUIT,
    EITHER_WAY_IN_SUIT,
    EITHER_WAY_WRAPPING,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    IN_SUIT,
    KINGS,
    NEIGHBOURS,
    NOTHING,
    OTHER_SUIT,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    THREE_PACKS,
    TURN_ONE,
    TWELVE_HOMES,
    TWO_PACKS,
    TWO_TO_SIX,
    TWO_WAY_HOMES,
    TWO_WAY_PAIRS,
    UP_ALTERNATING,
    UP_WRAPPING,
    WASTE,
    cells,
    runs,
    singly,
    stairs,
    suit_runs,
)
from game.model.cards import ACE, KING, QUEEN
from game.model.definition import Game
from game.model.layout.plans import Classic, Flanked, Wings
from game.model.layout.shapes import Column, Grid, Places, Plan, Row, Shape, down, left, right, table
from game.model.links import UP, UP_OR_DOWN, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import ByTurns, TopUp
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.goals import AllHome
from game.model.parts.guards import Supermove
from game.model.parts.odd_foundations import EitherWay
from game.model.parts.put import Build, Cell, Heap
from game.model.parts.reactions import TurnUp
from game.model.parts.redeals import Order, Regather, Relay
from game.model.parts.refills import Refill
from game.model.parts.routes import NotYetFrom, RunsOn
from game.model.parts.setup import BaseCard, Bury, Divert, Fill, FirstFit, Place
from game.model.parts.spaces import SpacesSingly
from game.model.parts.stock import Draw
from game.model.parts.take import Behind, SteadyRun, Top
from game.model.shuffle import Pack

_NO_SPACE_TIPS = (
    "A space is never filled, so keep a pile's last card for as long as others can be built on it.",
    "Look for a card that lies on one which must go home before it. It will need another place.",
)
_ROWS = replace(runs(8, ANY_SUIT, limit=Supermove()), noun="row")

BELEAGUERED_CASTLE = Game(
    id="beleaguered-castle",
    name="Beleaguered Castle",
    family="Castles",
    summary="Two wings of cards lay siege to the Aces, and an empty row is your only weapon.",
    chance=SKILL,
    other_names=("Laying Siege", "Sham Battle"),
    zones=(_ROWS, FOUR_HOMES),
    deal=(Place(ACES), Fill(TABLEAU, 6)),
    goal=AllHome(),
    layouts=(Wings(),),
    tips=(
        "Empty a row before anything else. Most games turn on the first space.",
        "Find the Twos and Threes, and do not build on the rows that hold them.",
        "Keep the foundations level: a card sent home early can no longer hold a lower one.",
    ),
)
_variant = BELEAGUERED_CASTLE.variant

FORTRESS = _variant(
    "fortress",
    "Fortress",
    "Ten rows built up or down in suit, and seldom breached.",
    singly(10, EITHER_WAY_IN_SUIT, noun="row"),
    deal=(Fill(TABLEAU, (6, 6) + (5,) * 8),),
    layouts=(Wings(3.4),),
)

BAKERS_DOZEN = _variant(
    "bakers-dozen",
    "Baker's Dozen",
    "Thirteen columns with the Kings at the bottom, and spaces that stay empty.",
    singly(13, ANY_SUIT, NOTHING),
    deal=(Fill(TABLEAU, 4), Bury(KING)),
    layouts=(Flanked(7, down(1.3)),),
    tips=(
        "A space is never filled, so keep a column's last card for as long as others can be built on it.",
        "Find each card that lies on a lower one of its own suit, and move it early.",
        "Do not cover a low card with one that has nowhere else to go.",
    ),
)

CRUEL = _variant(
    "cruel",
    "Cruel",
    "Gather and redeal as often as you like, though the order never changes.",
    singly(12, IN_SUIT, NOTHING),
    A_STOCK,
    deal=(Place(ACES), Fill(TABLEAU, 4)),
    actions=(Regather(limit=None, size=4),),
    layouts=(Flanked(6, down(1.1)),),
    chance=BALANCED,
    tips=(
        "A redeal keeps the order. Piles of four at the start of the row come back just as they were.",
        "Make a move, redeal, and see what has changed: each card that leaves a pile shifts those after it.",
        "When you have a choice, build with the higher card first.",
    ),
)

ALLEYS = _variant(
    "streets-and-alleys",
    "Streets and Alleys",
    "Beleaguered Castle with the Aces lost among the rows.",
    deal=(Fill(TABLEAU, (7,) * 4 + (6,) * 4),),
)

CITADEL = _variant(
    "citadel",
    "Citadel",
    "Beleaguered Castle with a head start: cards go home even as they are dealt.",
    deal=(Place(ACES), Divert(TABLEAU, 6)),
    other_names=("Under Siege",),
)

CHESSBOARD = FORTRESS.variant(
    "chessboard",
    "Chessboard",
    "Fortress in which you choose the rank that starts the foundations.",
    singly(10, EITHER_WAY_WRAPPING, noun="row"),
    HOMES_FROM_BASE,
)

SOMERSET = _variant(
    "somerset",
    "Somerset",
    "FreeCell's building over ten columns, without a single cell.",
    runs(10, ALTERNATING, limit=Supermove()),
    deal=(Fill(TABLEAU, (*stairs(8), 8, 8)),),
    layouts=(Classic(2.3),),
)

CANISTER = _variant(
    "canister",
    "Canister",
    "Eight open columns, any suit on any other, and runs of any length.",
    runs(8, ANY_SUIT),
    deal=(Fill(TABLEAU, (6, 6, 7, 7, 7, 7, 6, 6)),),
    layouts=(Flanked(8, down(3)), Classic(3)),
)

BISLEY = BAKERS_DOZEN.variant(
    "bisley",
    "Bisley",
    "Build each suit from both ends until Ace and King meet in the middle.",
    singly(12, EITHER_WAY_IN_SUIT, NOTHING),
    *TWO_WAY_PAIRS,
    deal=(Place(ACES, span(FOUNDATIONS, 1, 7, 2)), Fill(TABLEAU, 4)),
    layouts=(Flanked(6, down(1.2)),),
    tips=_NO_SPACE_TIPS,
)

_LONG_ROWS = replace(runs(8, ANY_SUIT, KING), noun="row")
_SHORT_HOMES = Zone(FOUNDATIONS, 8, put=Path(ACE, Link(UP, Suits.SAME, over=TWO_TO_SIX), 8))
_WIDE_WINGS = (
    Column(span(TABLEAU, 1, 4), 0, 0, left(3)),
    Grid(FOUNDATIONS, 4.2, 0),
    Column(span(TABLEAU, 5, 8), 6.4, 0, right(3)),
)
_BLOCKERS = ("t9", "t10")
_RING = (
    Places(
        TABLEAU,
        0,
        0,
        right(1.7),
        (
            *((x, 0) for x in (0, 2.7, 5.4, 8.1)),
            (8.1, 1.15),
            (8.1, 2.15),
            *((x, 3.3) for x in (8.1, 5.4, 2.7, 0)),
            (0, 2.15),
            (0, 1.15),
        ),
    ),
    Grid(FOUNDATIONS, 3.4, 1.15, across=4),
)
_FROM_KINGS = Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(KING, IN_SUIT)), noun="King foundation")
_FROM_ACES = Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(ACE)), noun="Ace foundation")


def _facing_rows(*cells: Shape) -> tuple[Plan, ...]:
    """Odd rows on the left and even rows on the right. The cells lie under the foundations."""
    return (
        table(
            Column(span(TABLEAU, 1, 9, 2), 0, 0, left(3)),
            Column(FOUNDATIONS, 4.7, 0),
            *cells,
            Column(span(TABLEAU, 2, 10, 2), 6.4, 0, right(3)),
        ),
    )


INDOLENCE = _variant(
    "castle-of-indolence",
    "Castle of Indolence",
    "Two packs with no thought for suit, and half the cards in four reserves.",
    singly(8, ANY_SUIT, noun="row"),
    Zone(RESERVE, 4, Top()),
    EIGHT_IN_ANY_SUIT,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, (7,) * 4 + (6,) * 4), Fill(RESERVE, 13)),
    layouts=(table(*_WIDE_WINGS, Row(RESERVE, 0, 4.15, right(1.6), 2.6)),),
)
LITTLE_NAPOLEON = _variant(
    "der-kleine-napoleon",
    "Der kleine Napoleon",
    "Your first card home sets the direction, and one cell is a trap until you free it.",
    singly(8, EITHER_WAY_WRAPPING, noun="row"),
    Zone(TABLEAU, 2, Top(), noun="bottom row"),
    Zone(CELLS, 1, Behind(_BLOCKERS), Cell()),
    Zone(FOUNDATIONS, 4, put=EitherWay()),
    deal=(BaseCard(), FirstFit(), Fill(span(TABLEAU, 1, 8), 5), Fill(_BLOCKERS, 4)),
    layouts=_facing_rows(Row(CELLS, 4.7, 4)),
)
CAPRICIEUSE = _variant(
    "capricieuse",
    "Capricieuse",
    "Two packs built either way in suit, and twice laid out afresh.",
    singly(12, EITHER_WAY_IN_SUIT),
    *TWO_WAY_HOMES,
    A_STOCK,
    pack=TWO_PACKS,
    deal=(*ACES_AND_KINGS, Fill(TABLEAU, 8)),
    actions=(Relay(2, Order.FROM_RIGHT),),
    layouts=(Classic(3),),
    chance=BALANCED,
    other_names=("Capricious",),
)
STRATA = CAPRICIEUSE.variant(
    "strata",
    "Strata",
    "Two short packs in eight columns, twice laid out afresh.",
    singly(8, ALTERNATING),
    _SHORT_HOMES,
    pack=Pack(2, without=TWO_TO_SIX),
    deal=(Fill(TABLEAU, 8),),
    layouts=(Classic(2.6),),
    other_names=("Bezique", "Persian Patience"),
)
ST_HELENA = CAPRICIEUSE.variant(
    "st-helena",
    "St. Helena",
    "Twelve piles ring the foundations, and at first each may feed only its own side.",
    singly(12, Link(UP_OR_DOWN), NOTHING, noun="pile"),
    replace(_FROM_KINGS, only=(NotYetFrom(span(TABLEAU, 7, 10)),)),
    replace(_FROM_ACES, only=(NotYetFrom(span(TABLEAU, 1, 4)),)),
    deal=(Place(KINGS, span(FOUNDATIONS, 1, 4)), Place(ACES, span(FOUNDATIONS, 5, 8)), Fill(TABLEAU, 8)),
    actions=(Relay(2, Order.TOPS_FROM_RIGHT),),
    layouts=(table(*_RING, Row(STOCK, 11, 1.65)),),
    other_names=("Napoleon's Favorite", "Washington's Favorite"),
    tips=_NO_SPACE_TIPS,
)

TIPS = (
    "Nothing much is hidden, so read the whole table first, and find the cards that must go home next.",
    "Look for a card that lies on one of its own suit which must go "
    "home before it. It will need another place.",
    "Where a space can be filled again, making one is worth almost any price.",
)

GAMES = (
    BELEAGUERED_CASTLE,
    ALLEYS,
    CITADEL,
    FORTRESS,
    CHESSBOARD,
    SOMERSET,
    CANISTER,
    BAKERS_DOZEN,
    BAKERS_DOZEN.variant(
        "castles-in-spain",
        "Castles in Spain",
        "Thirteen short columns, mostly face down, built in alternating colours.",
        runs(13, ALTERNATING, limit=Supermove()),
        deal=(Fill(TABLEAU, 4, TopUp()),),
        reactions=(TurnUp(),),
        chance=BALANCED,
    ),
    BISLEY,
    CRUEL,
    CRUEL.variant(
        "perseverance",
        "Perseverance",
        "Cruel with runs that move together, but only two redeals.",
        runs(12, IN_SUIT, NOTHING),
        actions=(Regather(limit=2, size=4),),
        tips=_NO_SPACE_TIPS,
    ),
    ALLEYS.variant("stronghold", "Stronghold", "Streets and Alleys with one cell to shelter in.", cells(1)),
    ALLEYS.variant(
        "penelopes-web",
        "Penelope's Web",
        "Runs of any length move, but only a King may start an empty row.",
        _LONG_ROWS,
    ),
    CITADEL.variant(
        "exiled-kings",
        "Exiled Kings",
        "Citadel with runs that move freely, and empty rows kept for Kings.",
        _LONG_ROWS,
    ),
    ALLEYS.variant(
        "selective-castle",
        "Selective Castle",
        "Choose the base rank, and move runs of any length.",
        replace(runs(8, ANY_SUIT_WRAPPING), noun="row"),
        HOMES_FROM_BASE,
    ),
    _variant(
        "castle-mount",
        "Castle Mount",
        "Three open packs in twelve columns, built as in Spider.",
        suit_runs(12),
        TWELVE_HOMES,
        pack=THREE_PACKS,
        deal=(Place(f"{EIGHT_ACES} {ACES}"), Fill(TABLEAU, 12)),
        layouts=(Classic(4.2),),
    ),
    INDOLENCE,
    INDOLENCE.variant(
        "zerline",
        "Zerline",
        "The Queens rule: they fill the spaces, and they go home last.",
        zones=(
            singly(8, ANY_SUIT, QUEEN, noun="row"),
            Zone(CELLS, 1, Top(), Heap(), fed_by=(TABLEAU,), holds=4),
            Zone(FOUNDATIONS, 8, put=Path(KING, UP_WRAPPING)),
            *STOCK_AND_WASTE,
        ),
        deal=(Fill(TABLEAU, 5), TURN_ONE),
        actions=(Draw(),),
        layouts=(
            table(*_WIDE_WINGS, Row(STOCK, 2, 4.15), Row(WASTE, 3, 4.15), Row(CELLS, 6.4, 4.15, right(1))),
        ),
        chance=BALANCED,
    ),
    FORTRESS.variant(
        "bastion",
        "Bastion",
        "Fortress with two cells, both full at the start.",
        cells(2),
        deal=(Fill(TABLEAU, 5), Fill(CELLS, 1)),
        layouts=_facing_rows(Row(CELLS, 4.2, 4)),
    ),
    FORTRESS.variant(
        "ten-by-one",
        "Ten by One",
        "Fortress with one empty cell.",
        cells(1),
        layouts=_facing_rows(Row(CELLS, 4.7, 4)),
    ),
    CHESSBOARD.variant(
        "lasker",
        "Lasker",
        "Chessboard with runs that move, so long as they keep to one direction.",
        Zone(
            TABLEAU, 10, SteadyRun(EITHER_WAY_WRAPPING), Build(EITHER_WAY_WRAPPING), (RunsOn(),), noun="row"
        ),
        other_names=("Xantia",),
    ),
    CHESSBOARD.variant(
        "board-patience",
        "Board Patience",
        "Ten rows built up or down in alternating colours, from a chance base rank.",
        singly(10, Link(UP_OR_DOWN, Suits.ALTERNATE, wrap=True), noun="row"),
        deal=(BaseCard(), Fill(TABLEAU, (6,) + (5,) * 9)),
    ),
    CAPRICIEUSE.variant(
        "chequers",
        "Chequers",
        "Twenty-five short fans built either way in suit, with four cards to spare.",
        singly(25, EITHER_WAY_IN_SUIT, noun="fan"),
        deal=(Fill(TABLEAU, 4),),
        actions=(),
        reactions=(Refill(),),
        layouts=(Flanked(5, right(1.1)),),
        chance=SKILL,
    ),
    LITTLE_NAPOLEON,
    LITTLE_NAPOLEON.variant(
        "napoleon",
        "Napoleon",
        "Der kleine Napoleon with two cells, each locked by the row beside it.",
        Zone(CELLS, 2, Behind(_BLOCKERS), Cell()),
        layouts=_facing_rows(Row(CELLS, 4.2, 4)),
    ),
    CANISTER.variant(
        "american-canister",
        "American Canister",
        "Canister built in alternating colours.",
        runs(8, ALTERNATING),
    ),
    SOMERSET.variant(
        "morehead",
        "Morehead",
        "Somerset card by card, building on any suit but a card's own.",
        singly(10, OTHER_SUIT),
    ),
    SOMERSET.variant(
        "usk",
        "Usk",
        "Somerset with free runs, spaces for Kings, and one redeal.",
        runs(10, ALTERNATING, KING),
        A_STOCK,
        actions=(Relay(1, Order.FROM_RIGHT, tuple(span(TABLEAU, first, 10) for first in range(1, 11))),),
        chance=BALANCED,
    ),
    BAKERS_DOZEN.variant(
        "spanish-patience",
        "Spanish Patience",
        "Baker's Dozen with foundations built in alternating colours.",
        Zone(FOUNDATIONS, 4, put=Path(ACE, UP_ALTERNATING)),
        tips=_NO_SPACE_TIPS,
    ),
    BAKERS_DOZEN.variant(
        "portuguese-solitaire",
        "Portuguese Solitaire",
        "Baker's Dozen with the Kings where they fall, and spaces to take them.",
        singly(13, ANY_SUIT, KING),
        deal=(Fill(TABLEAU, 4),),
    ),
    BAKERS_DOZEN.variant(
        "good-measure",
        "Good Measure",
        "Baker's Dozen in ten columns of five, with two Aces already home.",
        singly(10, ANY_SUIT, NOTHING),
        deal=(FirstFit(("f1", "f2")), Fill(TABLEAU, 5), Bury(KING)),
        layouts=(Flanked(5, down(1.4)), Classic(2.2)),
        tips=_NO_SPACE_TIPS,
    ),
    BAKERS_DOZEN.variant(
        "lucky-piles",
        "Lucky Piles",
        "Thirteen fans built up or down in suit, with spaces kept for Kings.",
        singly(13, EITHER_WAY_IN_SUIT, KING, noun="fan"),
        deal=(Fill(TABLEAU, 4),),
        layouts=(
            table(
                Row(FOUNDATIONS, 3.5, 0),
                Row(span(TABLEAU, 1, 5), 0, 1.1, right(1.2), 2.2),
                Row(span(TABLEAU, 6, 8), 2.2, 2.1, right(1.2), 2.2),
                Row(span(TABLEAU, 9, 13), 0, 3.1, right(1.2), 2.2),
            ),
        ),
    ),
    BAKERS_DOZEN.variant(
        "vineyard",
        "Vineyard",
        "Ten open columns in alternating colours, moved one card at a time.",
        singly(10, ALTERNATING),
        deal=FORTRESS.deal,
        layouts=(Flanked(5, down(1.4)), Classic(2.2)),
    ),
    BAKERS_DOZEN.variant(
        "martha",
        "Martha",
        "Twelve half-hidden columns, whose spaces take only one card to begin with.",
        replace(runs(12, ALTERNATING), only=(SpacesSingly(),)),
        deal=(Place(ACES), Fill(TABLEAU, 4, ByTurns())),
        reactions=(TurnUp(),),
        layouts=(Classic(2.6),),
        chance=BALANCED,
    ),
    CRUEL.variant(
        "ripple-fan",
        "Ripple Fan",
        "Cruel with the Aces still to find, and runs that move together.",
        runs(13, IN_SUIT, NOTHING),
        deal=(Fill(TABLEAU, 4),),
        layouts=BAKERS_DOZEN.layouts,
        tips=_NO_SPACE_TIPS,
    ),
    CRUEL.variant(
        "indefatigable",
        "Indefatigable",
        "Cruel built either way, with open spaces but only two redeals.",
        singly(12, EITHER_WAY_IN_SUIT),
        actions=(Regather(limit=2, size=4),),
    ),
    CRUEL.variant(
        "royal-family",
        "Royal Family",
        "Build down from the Kings, going either way in alternating colours.",
        singly(12, Link(UP_OR_DOWN, Suits.ALTERNATE)),
        Zone(FOUNDATIONS, 4, put=Path(KING, IN_SUIT)),
        deal=(Place(KINGS), Fill(TABLEAU, 4)),
        actions=(Regather(limit=1, size=4),),
    ),
    BISLEY.variant(
        "double-bisley",
        "Double Bisley",
        "Bisley with two packs and twenty-four columns.",
        singly(24, EITHER_WAY_IN_SUIT, NOTHING),
        *(
            Zone(FOUNDATIONS, put=Path(ACE), noun="Ace foundation"),
            Zone(FOUNDATIONS, put=Path(KING, IN_SUIT), noun="King foundation"),
        )
        * 8,
        pack=TWO_PACKS,
        deal=(Place(EIGHT_ACES, span(FOUNDATIONS, 1, 15, 2)), Fill(TABLEAU, 4)),
        layouts=(Flanked(8, down(1.0)),),
        tips=_NO_SPACE_TIPS,
    ),
    _variant(
        "buffalo-bill",
        "Buffalo Bill",
        "No building at all: pick 26 fans apart with eight cells.",
        Zone(TABLEAU, 26, Top(), noun="fan"),
        cells(8),
        *TWO_WAY_HOMES,
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 4),),
        layouts=(
            table(Row(FOUNDATIONS, 2.9, 0), Grid(TABLEAU, 0, 1.1, right(1.0), 7), Row(CELLS, 2.9, 5.2)),
        ),
        tips=(
            "Put a card in a cell only if it will soon go home, since it has no other way out.",
            "Each suit is built from both ends, so dig for whichever end is nearer.",
        ),
    ),
    CAPRICIEUSE,
    _variant(
        "nationale",
        "Nationale",
        "Capricieuse with no redeal, but King and Ace are neighbours.",
        singly(12, EITHER_WAY_WRAPPING),
        *TWO_WAY_HOMES,
        pack=TWO_PACKS,
        deal=CAPRICIEUSE.deal,
        layouts=CAPRICIEUSE.layouts,
        other_names=("Zigzag Course",),
    ),
    _variant(
        "fifteen",
        "Fifteen",
        "Two packs in fifteen columns, built either way in suit.",
        singly(15, EITHER_WAY_IN_SUIT),
        *TWO_WAY_HOMES,
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, (7,) * 14 + (6,)),),
        layouts=CAPRICIEUSE.layouts,
    ),
    STRATA,
    _variant(
        "russian-patience",
        "Russian Patience",
        "Two short packs in seven deep columns, whose spaces take only single cards.",
        replace(runs(7, ALTERNATING), only=(SpacesSingly(),)),
        _SHORT_HOMES,
        pack=STRATA.pack,
        deal=(FirstFit(("f1",)), Fill(TABLEAU, 9)),
        layouts=(Flanked(7, down(3.2)), Classic(3)),
        other_names=("Die Russische",),
    ),
    ST_HELENA,
    _variant(
        "box-kite",
        "Box Kite",
        "St. Helena with no redeal, but every pile may feed every foundation.",
        singly(12, NEIGHBOURS, NOTHING, noun="pile"),
        _FROM_KINGS,
        _FROM_ACES,
        pack=TWO_PACKS,
        deal=ST_HELENA.deal,
        layouts=(table(*_RING),),
        chance=BALANCED,
        tips=_NO_SPACE_TIPS,
    ),
)
