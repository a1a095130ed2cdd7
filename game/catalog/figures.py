"""Games whose table makes a picture."""

from dataclasses import replace

from game.catalog.common import (
    ACES,
    ALTERNATING_WRAPPING,
    ANY,
    ANY_SUIT,
    ANY_SUIT_WRAPPING,
    BALANCED,
    CELLS,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    LIVE_WASTE,
    LUCK,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TURN_THREE,
    TWO_PACKS,
    TWO_WAY_PAIRS,
    TWOS,
    UP_BY_TWOS,
    UP_WRAPPING,
    WASTE,
    cells,
    single_reserves,
    singly,
    twice,
)
from game.model.cards import ACE, JACK, KING, QUEEN
from game.model.definition import Game
from game.model.layout.plans import Flanked
from game.model.layout.shapes import Column, Dial, Grid, Look, Places, Row, down, right, table
from game.model.links import EQUAL, UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.couples import CoupleHome, Partner, Wed
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Hours, OnePerSuit, Path, Staggered
from game.model.parts.goals import AllFaceUp, AllHome
from game.model.parts.kept import ForSuits
from game.model.parts.odd_foundations import Echo
from game.model.parts.reactions import TurnUp
from game.model.parts.refills import Refill
from game.model.parts.setup import BaseCard, Fill, FirstFit, Place
from game.model.parts.spaces import SpacesFrom
from game.model.parts.stock import Draw
from game.model.parts.take import Across, Top
from game.model.parts.travel import Home, Travel
from game.model.shuffle import Pack

_BY_THREES_TIPS = ("Each card that you play changes which ones come up on the next pass.",)
_LUCKY_TIPS = (
    "There is little to choose. Play every card that fits, and look again before you turn the next.",
)
_OSMOSIS_TIPS = (
    "Clear the four piles whenever you can, since the stock comes round again and they do not.",
    "Each card played from the waste changes what comes up on the next pass. When you are stuck for"
    " new cards, play just one.",
)
_CORNERS = ((0, 0), (2, 0), (0, 2), (2, 2))
_SIDES = ((1, 0), (0, 1), (2, 1), (1, 2))
_CROSS = (*_SIDES[:2], (1, 1), *_SIDES[2:])
_BESIDE_A_SQUARE = (Row(STOCK, 0, 1), Row(WASTE, 1, 1))


def _by_suit(path: Path, noun: str) -> Zone:
    return Zone(FOUNDATIONS, 4, put=OnePerSuit(path), noun=noun)


GRANDFATHERS_CLOCK = Game(
    id="grandfathers-clock",
    name="Grandfather's Clock",
    family="Figures",
    summary="Build twelve foundations round a clock face until each shows its own hour.",
    chance=SKILL,
    zones=(singly(8, ANY_SUIT), Zone(FOUNDATIONS, 12, put=Hours(first_rank=2, first_hour=5))),
    deal=(Place("2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD"), Fill(TABLEAU, 5)),
    goal=AllHome(),
    layouts=(
        table(Dial(FOUNDATIONS, 0, 0, first_hour=5), Grid(TABLEAU, 6.9, 0, down(1.5), 4)),
        table(Dial(FOUNDATIONS, 0.76, 0, first_hour=5), Row(TABLEAU, 0, 5.2, down(1.8))),
    ),
    tips=(
        "Every card has just one place on the clock, so play it unless another needs to rest on it.",
        "Empty a column early. With a space, almost any card can be reached.",
        "Watch for a card that lies on one that must reach the same foundation before it.",
    ),
)

ROYAL_RENDEZVOUS = Game(
    id="royal-rendezvous",
    name="Royal Rendezvous",
    family="Figures",
    summary="Build by ones and by twos until all the royal families meet.",
    chance=BALANCED,
    pack=TWO_PACKS,
    zones=(
        single_reserves(16),
        _by_suit(Path(KING, length=1), "King foundation"),
        _by_suit(Path(ACE), "plain foundation"),
        _by_suit(Path(2, UP_BY_TWOS, 6), "even foundation"),
        _by_suit(Path(ACE, UP_BY_TWOS, 6), "odd foundation"),
        *STOCK_AND_WASTE,
    ),
    deal=(
        Place(ACES, span(FOUNDATIONS, 5, 8)),
        Place(TWOS, span(FOUNDATIONS, 9, 12)),
        Place(ACES, span(FOUNDATIONS, 13, 16)),
        Fill(RESERVE, 1),
        TURN_ONE,
    ),
    actions=(Draw(),),
    reactions=(Refill(RESERVE, (WASTE, STOCK)),),
    goal=AllHome(),
    layouts=(
        table(
            Grid(RESERVE, 0, 0, across=4),
            Row(STOCK, 4.25, 1),
            Row(WASTE, 4.25, 2),
            Grid(FOUNDATIONS, 5.5, 0, Look(captions=("",) * 4 + ("+1",) * 4 + ("+2",) * 8), 4),
        ),
    ),
    tips=(
        "When a card fits two foundations, choose the one whose next card you can already see.",
        "A gap in the reserves pulls in the top of the waste. Time it to rescue a card you will need.",
        "The plain foundations are the longest, so favour them when nothing else decides.",
    ),
)

TRAVELLERS = Game(
    id="travellers",
    name="Travellers",
    family="Figures",
    summary="Send each card to its hour on the clock, and hope that the fourth King comes last.",
    chance=LUCK,
    other_names=("Clock",),
    zones=(
        Zone(TABLEAU, 12, put=Home(), noun="hour pile"),
        Zone(TABLEAU, take=Top(), noun="pile", called="centre"),
    ),
    deal=(Fill(TABLEAU, 4, TopUp(0)),),
    reactions=(Travel(),),
    goal=AllFaceUp(),
    layouts=(table(Dial(span(TABLEAU, 1, 12), 0, 0), Row(("t13",), Dial.radius_x, Dial.radius_y)),),
    tips=(
        "There are no choices to make, and one deal in thirteen comes out.",
        "The game ends with the fourth King, so the later the Kings come, the better.",
    ),
)

FOUR_SEASONS = Game(
    id="four-seasons",
    name="Four Seasons",
    family="Figures",
    summary="Build on a cross of five piles to fill the foundations in its corners.",
    chance=BALANCED,
    other_names=("Corner Card", "Vanishing Cross", "Cross Currents", "Royal East"),
    zones=(singly(5, ANY_SUIT_WRAPPING, noun="pile"), HOMES_FROM_BASE, *STOCK_AND_WASTE),
    deal=(BaseCard(), Fill(TABLEAU, 1), TURN_ONE),
    actions=(Draw(),),
    goal=AllHome(),
    layouts=(
        table(
            *_BESIDE_A_SQUARE,
            Places(TABLEAU, 2.6, 0, at=_CROSS),
            Places(FOUNDATIONS, 2.6, 0, at=_CORNERS),
        ),
    ),
)

OSMOSIS = Game(
    id="osmosis",
    name="Osmosis",
    family="Figures",
    summary="Order does not matter: each rank seeps down from one foundation to the next.",
    chance=LUCK,
    other_names=("Treasure Trove",),
    zones=(Zone(TABLEAU, 4, Top(), noun="pile"), Zone(FOUNDATIONS, 4, put=Echo()), *STOCK_AND_WASTE),
    deal=(Fill(TABLEAU, 4, TopUp()), BaseCard(), TURN_THREE),
    actions=(Draw(3, passes=None),),
    reactions=(TurnUp(),),
    goal=AllHome(),
    layouts=(
        table(
            Column(TABLEAU, 0, 0, right(0.9)),
            Column(FOUNDATIONS, 2.2, 0, right(3.4)),
            Row(STOCK, 6.9, 0.95),
            Row(WASTE, 6.9, 2.05, right(0.6, 3)),
        ),
    ),
    tips=_OSMOSIS_TIPS,
)

_HAREM = Zone(FOUNDATIONS, put=Path(KING, UP_WRAPPING), noun="King foundation")
_FROM_THE_WASTE = (Refill(CELLS, (WASTE,)), LIVE_WASTE)
_BESIDE_A_HALL = (Row(STOCK, -1.6, 1.15), Row(WASTE, -1.6, 2.15))
_NORTH, _SOUTH = (tuple((x + 1.4, y) for x in range(4)) for y in (0, 3.3))
_WEST, _EAST = (tuple((x, y + 0.15) for y in range(4)) for x in (0, 5.8))
SULTAN = FOUR_SEASONS.variant(
    "sultan",
    "Sultan",
    "Surround the King of hearts with his eight Queens.",
    zones=(
        cells(8),
        *(_HAREM,) * 4,
        Zone(FOUNDATIONS, put=Path(KING, length=1), noun="throne"),
        *(_HAREM,) * 3,
        Zone(FOUNDATIONS, put=Path(ACE, length=12), noun="Ace foundation"),
        *STOCK_AND_WASTE,
    ),
    pack=TWO_PACKS,
    deal=(
        Place("KH", ("f5",)),
        Place("KC KC KS KS KH KD KD", ("f1", "f2", "f3", "f4", "f6", "f7", "f8")),
        Place("AH", ("f9",)),
        Fill(CELLS, 1),
        TURN_ONE,
    ),
    actions=(Draw(passes=3),),
    layouts=(
        table(
            Row(STOCK, 0, 1),
            Row(WASTE, 0, 2),
            Column(span(CELLS, 1, 4), 1.6, 0),
            Places(
                FOUNDATIONS,
                3,
                0.5,
                at=((0, 0), (2, 0), (0, 1), (2, 1), (1, 1), (1, 2), (0, 2), (2, 2), (1, 0)),
            ),
            Column(span(CELLS, 5, 8), 6.4, 0),
        ),
    ),
    other_names=("Sultan of Turkey", "Emperor of Germany"),
    tips=(
        "Keep the cells for cards that will go home soon. A Queen put there early blocks it to the end.",
        "Leave a cell empty until a card comes that is worth it.",
        "Two foundations share each suit: raise them at different speeds, and more cards will fit.",
    ),
)
CONTRADANCE = SULTAN.variant(
    "contradance",
    "Contradance",
    "Fives count down to the Kings, facing Sixes that climb to the Queens.",
    zones=(
        Zone(FOUNDATIONS, 8, put=Path(5, IN_SUIT_WRAPPING, 6), noun="Five foundation"),
        Zone(FOUNDATIONS, 8, put=Path(6, length=7), noun="Six foundation"),
        *STOCK_AND_WASTE,
    ),
    deal=(Place(twice("5"), span(FOUNDATIONS, 1, 8)), Place(twice("6"), span(FOUNDATIONS, 9, 16)), TURN_ONE),
    actions=(Draw(passes=2),),
    layouts=(table(Grid(FOUNDATIONS, 0, 0, across=8), Row(STOCK, 3, 2.3), Row(WASTE, 4, 2.3)),),
    chance=LUCK,
    other_names=("Cotillion",),
    tips=_LUCKY_TIPS,
)

TIPS = (
    "Before you turn a card, look round the whole figure for one that can go home.",
    "Where you choose what waits on the table, choose cards that are due home soon.",
    "When a card fits two foundations, choose the one whose following card you can already see.",
)

GAMES = (
    GRANDFATHERS_CLOCK,
    ROYAL_RENDEZVOUS,
    TRAVELLERS,
    FOUR_SEASONS,
    FOUR_SEASONS.variant(
        "carpet",
        "Carpet",
        "Twenty cards lie in a carpet, and each one sent home makes room for another.",
        zones=(cells(20), FOUR_HOMES, *STOCK_AND_WASTE),
        deal=(Place(ACES), Fill(CELLS, 1), TURN_ONE),
        layouts=(Flanked(5, role=CELLS),),
        tips=(
            "Send home every card that you can from the carpet before you turn another.",
            "Fill a gap with a low card, which will soon leave. A high one holds its place to the end.",
        ),
    ),
    OSMOSIS,
    OSMOSIS.variant(
        "peek",
        "Peek",
        "Osmosis with the four piles face up.",
        deal=(Fill(TABLEAU, 4), *OSMOSIS.deal[1:]),
        reactions=(),
        chance=BALANCED,
        tips=_OSMOSIS_TIPS,
    ),
    FOUR_SEASONS.variant(
        "napoleons-tomb",
        "Napoleon's Tomb",
        "Sevens climb in the corners while Sixes count down in the centre.",
        zones=(
            replace(cells(4), fed_by=(WASTE,)),
            Zone(FOUNDATIONS, put=Path(6, ANY_SUIT, 6, laps=4), noun="centre foundation"),
            Zone(FOUNDATIONS, 4, put=Path(7, Link(UP), 7), noun="corner foundation"),
            *STOCK_AND_WASTE,
        ),
        deal=(TURN_ONE,),
        chance=LUCK,
        layouts=(
            table(
                *_BESIDE_A_SQUARE,
                Places(CELLS, 2.6, 0, at=_SIDES),
                Places(FOUNDATIONS, 2.6, 0, at=((1, 1), *_CORNERS)),
            ),
        ),
    ),
    FOUR_SEASONS.variant(
        "captive-queens",
        "Captive Queens",
        "Ring the four Queens with their Kings and Jacks in three passes.",
        zones=(
            Zone(FOUNDATIONS, 4, put=Path(5, IN_SUIT_WRAPPING, 6), noun="Five foundation"),
            Zone(FOUNDATIONS, 4, put=Path(QUEEN, length=1), noun="Queen foundation"),
            Zone(FOUNDATIONS, 4, put=Path(6, length=6), noun="Six foundation"),
            *STOCK_AND_WASTE,
        ),
        deal=(TURN_ONE,),
        actions=(Draw(passes=3),),
        chance=LUCK,
        other_names=("Quadrille", "La Francaise", "Partners"),
        layouts=(
            table(
                Row(STOCK, 0, 1.5),
                Row(WASTE, 1, 1.5),
                Places(span(FOUNDATIONS, 1, 4), 2.6, 0, at=((1.2, 0), (2.2, 0), (1.2, 3), (2.2, 3))),
                Grid(span(FOUNDATIONS, 5, 8), 3.8, 1),
                Places(span(FOUNDATIONS, 9, 12), 2.6, 0, at=((0, 1), (0, 2), (3.4, 1), (3.4, 2))),
            ),
        ),
        tips=_LUCKY_TIPS,
    ),
    SULTAN,
    SULTAN.variant(
        "windmill",
        "Windmill",
        "Turn four sails to feed a hub that climbs from Ace to King four times.",
        zones=(
            Zone(CELLS, 8, Top(), holds=1, noun="sail"),
            Zone(FOUNDATIONS, put=Path(ACE, Link(UP), laps=4), noun="hub"),
            Zone(
                FOUNDATIONS, 4, Across(), Path(KING, ANY_SUIT), fed_by=(CELLS, WASTE), noun="King foundation"
            ),
            *STOCK_AND_WASTE,
        ),
        deal=(Place("AC", ("f1",)), Fill(CELLS, 1), TURN_ONE),
        actions=(Draw(),),
        reactions=_FROM_THE_WASTE,
        layouts=(
            table(
                Row(STOCK, 0, 2),
                Row(WASTE, 1, 2),
                Places(
                    CELLS,
                    2.6,
                    0,
                    at=((2.7, 0), (2.7, 1), (0.1, 2), (1.5, 2), (3.9, 2), (5.3, 2), (2.7, 3), (2.7, 4)),
                    tilts=(0, 0, 90, 90, 90, 90, 0, 0),
                ),
                Places(
                    FOUNDATIONS,
                    2.6,
                    0,
                    at=((2.7, 2), (1.2, 0.8), (4.2, 0.8), (1.2, 3.2), (4.2, 3.2)),
                    tilts=(0, -45, 45, 45, -45),
                ),
            ),
        ),
        other_names=("Propeller",),
        tips=(
            "Feed the hub first: it needs half of all the cards.",
            "Keep a spread of ranks in the sails, so that the hub can run on when its card comes.",
            "A King foundation can hand its top card to the hub, so use them as stores.",
        ),
    ),
    CONTRADANCE,
    SULTAN.variant(
        "sixes-and-sevens",
        "Sixes and Sevens",
        "Sevens climb and Sixes fall, with nine cells to hold what comes too soon.",
        cells(9),
        Zone(FOUNDATIONS, 8, put=Path(7, length=7), noun="Seven foundation"),
        Zone(FOUNDATIONS, 8, put=Path(6, IN_SUIT, 6), noun="Six foundation"),
        deal=(
            Place(twice("7"), span(FOUNDATIONS, 1, 8)),
            Place(twice("6"), span(FOUNDATIONS, 9, 16)),
            Fill(CELLS, 1),
            TURN_ONE,
        ),
        actions=(Draw(),),
        layouts=(Flanked(3, role=CELLS),),
    ),
    CONTRADANCE.variant(
        "dial",
        "Dial",
        "Gather each rank at its hour, red and black by turns.",
        Zone(FOUNDATIONS, 13, put=Staggered(Path(ACE, Link(EQUAL, Suits.ALTERNATE), 4), 1)),
        pack=Pack(),
        deal=(TURN_ONE,),
        layouts=(
            table(
                Row(STOCK, 0, 2),
                Row(WASTE, 1, 2),
                Dial(span(FOUNDATIONS, 1, 12), 2.6, 0),
                Row(("f13",), 2.6 + Dial.radius_x, Dial.radius_y),
            ),
        ),
        tips=_LUCKY_TIPS,
    ),
    CONTRADANCE.variant(
        "hospital-patience",
        "Hospital Patience",
        "Turn the stock in threes, building each suit from both ends.",
        *TWO_WAY_PAIRS,
        pack=Pack(),
        deal=(TURN_THREE,),
        actions=(Draw(3, passes=None),),
        layouts=(
            table(
                Row(STOCK, 0, 0.5),
                Row(WASTE, 1, 0.5, right(0.6, 3)),
                Row(span(FOUNDATIONS, 1, 7, 2), 3, 0),
                Row(span(FOUNDATIONS, 2, 8, 2), 3, 1),
            ),
        ),
        tips=_BY_THREES_TIPS,
    ),
    OSMOSIS.variant(
        "bridesmaids",
        "Bridesmaids",
        "Osmosis with nothing but the stock to play from.",
        zones=OSMOSIS.zones[1:],
        deal=OSMOSIS.deal[1:],
        reactions=(),
        layouts=(
            table(
                Column(FOUNDATIONS, 0, 0, right(3.6)),
                Row(STOCK, 4.9, 0.95),
                Row(WASTE, 4.9, 2.05, right(0.6, 3)),
            ),
        ),
        tips=_BY_THREES_TIPS,
    ),
    FOUR_SEASONS.variant(
        "corners",
        "Corners",
        "Four corners climb from four different ranks, fed by a cross of cells.",
        zones=(cells(5), Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(ANY, UP_WRAPPING))), *STOCK_AND_WASTE),
        deal=(FirstFit(), Fill(CELLS, 1), TURN_ONE),
        actions=(Draw(passes=3),),
        reactions=_FROM_THE_WASTE,
        layouts=(
            table(
                *_BESIDE_A_SQUARE, Places(CELLS, 2.6, 0, at=_CROSS), Places(FOUNDATIONS, 2.6, 0, at=_CORNERS)
            ),
        ),
        chance=LUCK,
    ),
    FOUR_SEASONS.variant(
        "czarina",
        "Czarina",
        "Four Seasons with spaces that fill themselves.",
        reactions=(Refill(TABLEAU, (WASTE,)), LIVE_WASTE),
    ),
    FOUR_SEASONS.variant(
        "corner-suite",
        "Corner Suite",
        "Nine empty places, which only the waste may start.",
        replace(singly(9, ANY_SUIT, noun="pile"), only=(SpacesFrom(WASTE),)),
        FOUR_HOMES,
        deal=(TURN_ONE,),
        layouts=(
            table(
                *_BESIDE_A_SQUARE,
                Grid(TABLEAU, 3.6, 0, across=3),
                Places(FOUNDATIONS, 2.3, 0, at=((0, 0), (4.6, 0), (0, 2), (4.6, 2))),
            ),
        ),
    ),
    FOUR_SEASONS.variant(
        "simplicity",
        "Simplicity",
        "Twelve piles in alternating colours, between foundations in the corners.",
        singly(12, ALTERNATING_WRAPPING, noun="pile"),
        layouts=(
            table(
                Row(STOCK, 3.3, 0),
                Row(WASTE, 4.3, 0),
                Grid(TABLEAU, 1.3, 1.15, down(0.7), 6),
                Places(FOUNDATIONS, 0, 0, at=((0, 0), (7.6, 0), (0, 3.55), (7.6, 3.55))),
            ),
        ),
    ),
    FOUR_SEASONS.variant(
        "four-winds",
        "Four Winds",
        "Each side of the square shelters only its own suit.",
        zones=(
            Zone(CELLS, 16, Top(), ForSuits()),
            replace(FOUR_HOMES, put=OnePerSuit(Path(ACE))),
            *STOCK_AND_WASTE,
        ),
        deal=(Place(ACES), Fill(CELLS, 1), TURN_ONE),
        actions=(Draw(passes=2),),
        layouts=(
            table(
                *_BESIDE_A_HALL,
                Places(CELLS, 0, 0, at=_WEST + _EAST + _NORTH + _SOUTH),
                Places(FOUNDATIONS, 1.7, 1.15, at=((0, 0.5), (2.4, 0.5), (1.2, 0), (1.2, 1))),
            ),
        ),
    ),
    FOUR_SEASONS.variant(
        "kings-audience",
        "King's Audience",
        "Kings and Queens enter together, and Jacks follow their Aces in.",
        Zone(TABLEAU, 16, Top(), Partner(), noun="place", called="antechamber"),
        Zone(FOUNDATIONS, 4, put=CoupleHome((KING, QUEEN)), noun="throne"),
        Zone(FOUNDATIONS, 4, put=CoupleHome((ACE, JACK), 9)),
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        reactions=(Wed(), Refill(TABLEAU, (WASTE,)), LIVE_WASTE),
        layouts=(
            table(
                *_BESIDE_A_HALL,
                Places(TABLEAU, 0, 0, at=_NORTH + _EAST + _SOUTH[::-1] + _WEST),
                Grid(FOUNDATIONS, 1.4, 1.15, across=4),
            ),
        ),
        chance=LUCK,
        other_names=("Queen's Audience",),
        tips=_LUCKY_TIPS,
    ),
)
