"""Games dealt in many short fans."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ACES,
    ACES_AND_KINGS,
    ALTERNATING,
    ANY_SUIT,
    BALANCED,
    EIGHT_HOMES,
    EITHER_WAY_IN_SUIT,
    EITHER_WAY_WRAPPING,
    EQUAL_RANK,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    HOMES_IN_ANY_SUIT,
    IN_SUIT,
    NOTHING,
    RESERVE,
    SKILL,
    STOCK,
    TABLEAU,
    TWO_PACKS,
    TWO_WAY_HOMES,
    UP_ALTERNATING,
    cells,
    runs,
    singly,
)
from game.model.cards import ACE, KING
from game.model.definition import Game
from game.model.layout.plans import Flanked
from game.model.layout.shapes import Arch, Column, Grid, Row, arc, down, table
from game.model.links import UP_OR_DOWN, Link
from game.model.parts.board import Zone
from game.model.parts.buried_draw import BuriedDraw
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.guards import CellLimit
from game.model.parts.put import Build
from game.model.parts.reactions import TurnUp
from game.model.parts.redeals import Reshuffle, Rotate
from game.model.parts.setup import BaseCard, Bury, Divert, Fill, FirstFit, Place
from game.model.parts.spaces import SpacesFor, SpacesFrom
from game.model.parts.stock import RowDeal
from game.model.parts.take import Across, Top

_CLOSED_FANS = Zone(TABLEAU, 5, Top(), Build(EITHER_WAY_WRAPPING, NOTHING), holds=3, noun="fan")
_END_FAN = Zone(TABLEAU, 1, Top(), Build(EITHER_WAY_WRAPPING), holds=3, noun="end fan")

FAN = Game(
    id="fan",
    name="Fan",
    family="Fans",
    summary="Unpick eighteen little fans, building in suit one card at a time.",
    chance=SKILL,
    zones=(singly(18, IN_SUIT, KING, noun="fan"), FOUR_HOMES),
    deal=(Fill(TABLEAU, (3,) * 17 + (1,)),),
    goal=AllHome(),
    layouts=(Flanked(5, arc(1.0)), Flanked(3, arc(1.0))),
)

LA_BELLE_LUCIE = FAN.variant(
    "la-belle-lucie",
    "La Belle Lucie",
    "Send home what you can from eighteen fans, then shuffle the rest and try twice more.",
    singly(18, IN_SUIT, NOTHING, noun="fan"),
    A_STOCK,
    actions=(Reshuffle(limit=2, size=3),),
    chance=BALANCED,
    other_names=("Beautiful Lutecia", "Fair Lucy", "Lovely Lucy", "Midnight Oil"),
    layouts=(
        table(
            Grid(TABLEAU, 0, 0, arc(1.0), 5),
            Row(STOCK, 0.5, 3.35),
            Column(FOUNDATIONS, 10.2, 0, step=1.1),
        ),
        FAN.layouts[1],
    ),
    tips=(
        "A card built on another can leave only for a foundation, so look beneath before you build.",
        "A King never moves until it goes home. Lower cards of its suit beneath it must wait for a redeal.",
    ),
)

BRISTOL = FAN.variant(
    "bristol",
    "Bristol",
    "Eight fans and three reserves, where suits never matter.",
    singly(8, ANY_SUIT, NOTHING, noun="fan"),
    Zone(RESERVE, 3, Top()),
    HOMES_IN_ANY_SUIT,
    A_STOCK,
    deal=(Fill(TABLEAU, 3), Bury(KING), Fill(RESERVE, 1)),
    actions=(RowDeal(RESERVE),),
    chance=BALANCED,
    layouts=(
        table(
            Row(STOCK, 0, 0),
            Row(RESERVE, 1.2, 0),
            Row(FOUNDATIONS, 5.2, 0),
            Grid(TABLEAU, 0, 1.3, arc(1.3), 4),
        ),
    ),
    tips=(
        "An empty fan is never filled, so keep its last card while it is useful to build on.",
        "Move cards out of the reserves before each deal, above all low ones.",
        "Keep the foundations at different ranks, so that more cards will fit.",
    ),
)

_SIXTEEN = (Flanked(4, arc(1.0)),)
TREFOIL = LA_BELLE_LUCIE.variant(
    "trefoil",
    "Trefoil",
    "La Belle Lucie with the Aces already home.",
    singly(16, IN_SUIT, NOTHING, noun="fan"),
    deal=(Place(ACES), Fill(TABLEAU, 3)),
    layouts=_SIXTEEN,
    other_names=("Les Fleurons",),
    tips=LA_BELLE_LUCIE.tips,
)
HOUSE = FAN.variant(
    "house-in-the-wood",
    "House in the Wood",
    "Two packs in 35 fans, built up or down in suit.",
    singly(35, EITHER_WAY_IN_SUIT, NOTHING, noun="fan"),
    EIGHT_HOMES,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, (3,) * 34 + (2,)),),
    layouts=(Flanked(6, arc(1.0)),),
    other_names=("Double Fan",),
)

TIPS = (
    "Look beneath before you build: a card that you cover may be out of reach for a long time.",
    "Find each card that lies on one of its own suit which must go home first, and plan where it will go.",
    "Where an empty fan stays empty, its last card is the last place that you have there to build on.",
)

GAMES = (
    FAN,
    LA_BELLE_LUCIE,
    LA_BELLE_LUCIE.variant(
        "three-shuffles-and-a-draw",
        "Three Shuffles and a Draw",
        "La Belle Lucie with a last mercy: one buried card may be drawn out.",
        actions=(*LA_BELLE_LUCIE.actions, BuriedDraw(after=2)),
        tips=(
            *LA_BELLE_LUCIE.tips,
            "Save the draw for a card that lies beneath a higher one of its own suit.",
        ),
    ),
    FAN.variant(
        "scotch-patience",
        "Scotch Patience",
        "Fans built in any suit, and foundations built in alternating colours.",
        singly(18, ANY_SUIT, NOTHING, noun="fan"),
        Zone(FOUNDATIONS, 4, put=Path(ACE, UP_ALTERNATING)),
    ),
    FAN.variant(
        "shamrocks",
        "Shamrocks",
        "Build up or down in any suit, but no fan may grow a fourth leaf.",
        Zone(TABLEAU, 18, Top(), Build(Link(UP_OR_DOWN), NOTHING), holds=3, noun="fan"),
        layouts=(Flanked(5, arc(0.9)), Flanked(3, arc(0.9))),
        other_names=("Three Card Fan",),
    ),
    FAN.variant(
        "bear-river",
        "Bear River",
        "Fans of three at most, of which only those at the ends can be filled again.",
        *(_CLOSED_FANS, _END_FAN) * 3,
        HOMES_FROM_BASE,
        deal=(BaseCard(), Fill(TABLEAU, (3, 3, 3, 3, 3, 2) * 3)),
        layouts=(table(Row(FOUNDATIONS, 3.7, 0), Grid(TABLEAU, 0, 1.2, arc(0.9), 6)),),
    ),
    BRISTOL,
    TREFOIL,
    LA_BELLE_LUCIE.variant(
        "super-flower-garden",
        "Super Flower Garden",
        "La Belle Lucie built in any suit, and much easier.",
        singly(18, ANY_SUIT, NOTHING, noun="fan"),
    ),
    LA_BELLE_LUCIE.variant(
        "fascination-fan",
        "Fascination Fan",
        "Hidden fans in alternating colours, with six shuffles to come.",
        singly(18, ALTERNATING, NOTHING, noun="fan"),
        deal=(Fill(TABLEAU, (3,) * 17 + (1,), TopUp()),),
        actions=(Reshuffle(6, 3, TopUp()),),
        reactions=(TurnUp(),),
        other_names=("Demon Fan",),
        tips=(
            "Turn up as many hidden cards as you can before each shuffle.",
            "Before a shuffle, send home everything that will go: builds are lost, but foundations stay.",
        ),
    ),
    TREFOIL.variant(
        "school",
        "School",
        "A card may move only to a classmate of its own rank.",
        singly(16, EQUAL_RANK, NOTHING, noun="fan"),
    ),
    FAN.variant(
        "troika",
        "Troika",
        "Build on equal ranks, but never more than three abreast.",
        Zone(TABLEAU, 18, Top(), Build(EQUAL_RANK, NOTHING), holds=3, noun="fan"),
        deal=(Divert(TABLEAU, (3,) * 17 + (1,), rank=ACE),),
    ),
    FAN.variant(
        "box-fan",
        "Box Fan",
        "Sixteen fans in alternating colours, with the Aces already home.",
        singly(16, ALTERNATING, KING, noun="fan"),
        deal=TREFOIL.deal,
        layouts=_SIXTEEN,
    ),
    FAN.variant(
        "free-fan",
        "Free Fan",
        "Fan with two cells, through which short runs can move.",
        replace(runs(18, IN_SUIT, KING, CellLimit()), noun="fan"),
        cells(2),
    ),
    FAN.variant(
        "clover-leaf",
        "Clover Leaf",
        "Black suits climb from the Aces while red ones fall from the Kings.",
        Zone(TABLEAU, 16, Top(), Build(EITHER_WAY_IN_SUIT), (SpacesFor((ACE, KING)),), noun="fan"),
        Zone(FOUNDATIONS, 2, put=Path(ACE), noun="black foundation"),
        Zone(FOUNDATIONS, 2, put=Path(KING, IN_SUIT), noun="red foundation"),
        deal=(Place("AC AS", ("f1", "f2")), Place("KH KD", ("f3", "f4")), Fill(TABLEAU, 3)),
        layouts=_SIXTEEN,
    ),
    HOUSE,
    HOUSE.variant(
        "house-on-the-hill",
        "House on the Hill",
        "House in the Wood with half the foundations built down from the Kings.",
        *TWO_WAY_HOMES,
    ),
    HOUSE.variant(
        "crescent",
        "Crescent",
        "Sixteen piles arch over foundations that go both ways, and turn over three times.",
        singly(16, EITHER_WAY_WRAPPING, NOTHING, noun="pile"),
        *(replace(zone, take=Across()) for zone in TWO_WAY_HOMES),
        A_STOCK,
        deal=(*ACES_AND_KINGS, Fill(TABLEAU, 6)),
        actions=(Rotate(3),),
        layouts=(
            table(
                Arch(TABLEAU, 0, 0, count=16), Grid(FOUNDATIONS, -1.5, -2.75, across=4), Row(STOCK, 0, -0.55)
            ),
        ),
        chance=BALANCED,
        other_names=("La Demi-Lune",),
        tips=(
            "Build on the piles to dig out cards, in whichever direction a foundation will take them back.",
            "When the two foundations of a suit meet, pass cards from one to the other to suit the piles.",
            "A redeal buries every top card, so make each useful move first.",
        ),
    ),
    BRISTOL.variant(
        "belvedere",
        "Belvedere",
        "Bristol with one Ace already home.",
        deal=(FirstFit(("f1",)), *BRISTOL.deal),
    ),
    BRISTOL.variant(
        "dover",
        "Dover",
        "Bristol with two packs, foundations in suit, and spaces for the reserves.",
        replace(singly(8, ANY_SUIT), only=(SpacesFrom(RESERVE),)),
        EIGHT_HOMES,
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 3), Fill(RESERVE, 1)),
        layouts=(Flanked(8, down(3)),),
    ),
)
