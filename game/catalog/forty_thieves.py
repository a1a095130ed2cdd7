"""Two-pack games with a long stock, turned one card at a time."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ACES,
    ALTERNATING,
    ANY_SUIT,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_FROM_BASE,
    EIGHT_HOMES,
    EIGHT_TWOS,
    EITHER_WAY_IN_SUIT,
    EITHER_WAY_WRAPPING,
    FOUNDATIONS,
    FOUR_HOMES,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    KINGS_APART,
    LIVE_WASTE,
    LUCK,
    NOTHING,
    OTHER_SUIT,
    REFILL_FROM_WASTE,
    RESERVE,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    THREE_PACKS,
    TURN_ONE,
    TURN_THREE,
    TWELVE_HOMES,
    TWO_PACKS,
    TWO_TO_SIX,
    TWO_WAY_HOMES,
    UP_ALTERNATING,
    UP_WRAPPING,
    WASTE,
    cells,
    runs,
    singly,
    suit_runs,
    twice,
)
from game.model.cards import ACE, JACK, KING
from game.model.definition import Game
from game.model.layout.plans import Classic, Flanked, SpreadAbove, UnderHomes
from game.model.layout.shapes import Column, Grid, Places, Plan, Row, down, left, right, table
from game.model.links import UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import FACE_UP, ByTurns, Facing, TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.odd_foundations import UpAndBack
from game.model.parts.put import Build
from game.model.parts.reactions import TurnUp
from game.model.parts.refills import Refill, RefillTurning
from game.model.parts.routes import KeepsDirection
from game.model.parts.setup import BaseCard, DealStep, Fill, Place, Sift
from game.model.parts.spaces import SpacesFrom
from game.model.parts.special_deals import FillAndPlay
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.take import Behind, Top
from game.model.shuffle import Pack

_SELF_FILLING_TIPS = (
    "A space fills itself, so make one when the top of the waste is a card that you want on the table.",
    "Keep the waste short: a card buried there is hard to get back.",
    "Before you build on a pile, look at what it holds. A low card beneath a run may wait a long time.",
)


def _rows(count: int, facing: Facing = FACE_UP) -> tuple[DealStep, ...]:
    return Fill(TABLEAU, count, facing), TURN_ONE


FORTY_THIEVES = Game(
    id="forty-thieves",
    name="Forty Thieves",
    family="Forty Thieves",
    summary="Build two packs in suit, one card at a time, with a single pass through the stock.",
    chance=BALANCED,
    other_names=("Napoleon at St. Helena", "Le Cadran", "Roosevelt at San Juan"),
    pack=TWO_PACKS,
    zones=(singly(10, IN_SUIT), EIGHT_HOMES, *STOCK_AND_WASTE),
    deal=_rows(4),
    actions=(Draw(),),
    goal=AllHome(),
    layouts=(Classic(),),
    tips=(
        "Empty a column as early as you can. Cards move singly, so only spaces let you shift a run.",
        "Every card has a twin. Build on the one that covers nothing you will need soon.",
        "The stock goes by once. Use spaces to rescue low cards before the waste buries them.",
    ),
)
_variant = FORTY_THIEVES.variant

RANK_AND_FILE = _variant(
    "rank-and-file",
    "Rank and File",
    "Forty Thieves dealt face down, but with runs that move in alternating colours.",
    runs(10, ALTERNATING),
    deal=_rows(4, TopUp()),
    reactions=(TurnUp(),),
    other_names=("Dress Parade",),
)

RED_AND_BLACK = _variant(
    "red-and-black",
    "Red and Black",
    "Colours alternate everywhere, even on the foundations.",
    runs(8, ALTERNATING),
    Zone(FOUNDATIONS, 8, put=Path(ACE, UP_ALTERNATING)),
    deal=(Place(EIGHT_ACES), *_rows(1)),
    layouts=(UnderHomes(),),
)

STREETS = _variant(
    "streets", "Streets", "Forty Thieves built in alternating colours.", singly(10, ALTERNATING)
)

CONGRESS = _variant(
    "congress",
    "Congress",
    "Eight piles face each other across the foundations, and the waste fills every empty seat.",
    singly(8, ANY_SUIT, noun="pile"),
    deal=_rows(1),
    reactions=(REFILL_FROM_WASTE,),
    other_names=("President's Cabinet",),
    layouts=(
        table(
            Column(span(TABLEAU, 1, 7, 2), 0, 0, left(1.5)),
            Column(span(FOUNDATIONS, 1, 4), 2.8, 0),
            Row(STOCK, 4, 0.95),
            Row(WASTE, 4, 2.05),
            Column(span(FOUNDATIONS, 5, 8), 5.2, 0),
            Column(span(TABLEAU, 2, 8, 2), 6.5, 0, right(1.5)),
        ),
    ),
    tips=_SELF_FILLING_TIPS,
)

SIXTY_THIEVES = _variant(
    "sixty-thieves",
    "Sixty Thieves",
    "Forty Thieves with three packs and twelve columns of five.",
    singly(12, IN_SUIT),
    TWELVE_HOMES,
    pack=THREE_PACKS,
    deal=_rows(5),
    layouts=(Classic(3),),
)
CORONA = _variant(
    "corona",
    "Corona",
    "Twelve columns of three, whose spaces fill themselves.",
    singly(12, IN_SUIT),
    deal=_rows(3),
    reactions=(REFILL_FROM_WASTE,),
    other_names=("Round Dozen",),
    tips=_SELF_FILLING_TIPS,
)
DOUBLE_RAIL = _variant(
    "double-rail",
    "Double Rail",
    "Two packs along five columns, with runs that move whatever their suits.",
    runs(5, ANY_SUIT),
    deal=_rows(1),
    layouts=(Flanked(5, down(3)), Classic(2.8)),
)
INTERCHANGE = RANK_AND_FILE.variant(
    "interchange",
    "Interchange",
    "Seven columns of seven, every other card hidden, built in suit.",
    runs(7, IN_SUIT, KING),
    deal=_rows(7, ByTurns()),
    layouts=(Flanked(7, down(3.2)), Classic(3)),
)
LADY_PALK = _variant(
    "lady-palk",
    "Lady Palk",
    "Diplomat with runs that move in one piece.",
    runs(8, ANY_SUIT),
    layouts=(UnderHomes(2.6),),
)
UNION_SQUARE = _variant(
    "union-square",
    "Union Square",
    "Each pile picks a direction, and each suit climbs to its Kings and back.",
    Zone(TABLEAU, 16, Top(), Build(EITHER_WAY_IN_SUIT), (KeepsDirection(),), noun="pile"),
    Zone(FOUNDATIONS, 4, put=UpAndBack()),
    deal=_rows(1),
    layouts=(Flanked(4, right(0.7)),),
)


def _backbone(columns: int) -> tuple[Plan, ...]:
    half = columns // 2
    return (
        table(
            Row(span(FOUNDATIONS, 1, 7, 2), half - 4, 0),
            Row(span(TABLEAU, 1, half), 0, 1.1, down(2)),
            Row(("r1", "r2"), half + 0.3, 0, down(2.2)),
            Places(("r3",), half + 0.8, 3.2, at=((0, 0),), tilts=(90,)),
            Row(span(FOUNDATIONS, 2, 8, 2), half + 2.6, 0),
            Row(span(TABLEAU, half + 1, columns), half + 2.6, 1.1, down(2)),
            Row(STOCK, half + 0.3, 4.2),
            Row(WASTE, half + 1.3, 4.2),
        ),
    )


BACKBONE = _variant(
    "backbone",
    "Backbone",
    "Two ribs of cards are pinned by one, until you find a place for it.",
    Zone(RESERVE, 2, Behind(("r3",)), noun="rib"),
    Zone(RESERVE, 1, Top(), holds=1, noun="tailbone"),
    deal=(Fill(RESERVE, (11, 11, 1)), *_rows(1)),
    layouts=_backbone(10),
)
_SIDES_OF_A_SQUARE = (
    *((0, y) for y in (3.1, 2.1, 1.1, 0.1)),
    *((x, 0) for x in (2.05, 3.85, 5.65, 7.45)),
    *((9.5, y) for y in (0.1, 1.1, 2.1, 3.1)),
)

TIPS = (
    "Spaces win these games. Work to empty a column early, and do not fill it without a reason.",
    "Keep the waste short: a card buried there is hard to get back.",
    "Before you build on a column, look at what it holds. A low card beneath a run may wait a long time.",
)

GAMES = (
    FORTY_THIEVES,
    _variant(
        "diplomat",
        "Diplomat",
        "A friendly two-pack game: build down in any suit and make good use of spaces.",
        singly(8, ANY_SUIT),
        layouts=(UnderHomes(),),
        tips=(
            "Spaces win this game. Make one early, and do not fill it just because you can.",
            "The stock goes by only once, so keep the waste short: a card buried there is hard to get back.",
            "Put Kings and Queens in spaces, where they block nothing and can carry a long run.",
        ),
    ),
    _variant(
        "forty-and-eight",
        "Forty and Eight",
        "Forty Thieves with only eight columns, and a second pass to make up for it.",
        singly(8, IN_SUIT),
        actions=(Draw(passes=2),),
        layouts=(UnderHomes(),),
    ),
    _variant(
        "josephine",
        "Josephine",
        "Forty Thieves with runs that move in one piece.",
        runs(10, IN_SUIT),
        other_names=("Forty Bandits", "Pack of Thieves"),
    ),
    _variant(
        "limited",
        "Limited",
        "Forty Thieves spread over twelve columns of three.",
        singly(12, IN_SUIT),
        deal=_rows(3),
    ),
    _variant(
        "busy-aces",
        "Busy Aces",
        "Twelve columns of a single card, so that spaces come easily.",
        singly(12, IN_SUIT),
        deal=_rows(1),
    ),
    _variant(
        "courtyard",
        "Courtyard",
        "Twelve columns whose runs move freely, but whose spaces fill themselves.",
        runs(12, IN_SUIT),
        deal=_rows(1),
        reactions=(REFILL_FROM_WASTE,),
        tips=_SELF_FILLING_TIPS,
    ),
    _variant(
        "deuces",
        "Deuces",
        "The Twos start at home and the Aces come last.",
        singly(10, IN_SUIT_WRAPPING),
        Zone(FOUNDATIONS, 8, put=Path(2, UP_WRAPPING)),
        deal=(Place(EIGHT_TWOS), *_rows(1)),
        other_names=("Twos", "Les Deux"),
    ),
    STREETS,
    _variant(
        "maria",
        "Maria",
        "Streets with one column fewer.",
        singly(9, ALTERNATING),
        other_names=("Maria Luisa", "Thirty-Six Card Tableau"),
    ),
    RANK_AND_FILE,
    RANK_AND_FILE.variant(
        "number-ten", "Number Ten", "Rank and File with half of the deal on show.", deal=_rows(4, TopUp(2))
    ),
    RANK_AND_FILE.variant(
        "indian",
        "Indian",
        "Ten short columns in which a card goes on any suit but its own.",
        singly(10, OTHER_SUIT),
        deal=_rows(3, TopUp(2)),
    ),
    RED_AND_BLACK,
    RED_AND_BLACK.variant(
        "zebra",
        "Zebra",
        "Red and Black card by card, with spaces that fill themselves and a second pass.",
        singly(8, ALTERNATING),
        actions=(Draw(passes=2),),
        reactions=(REFILL_FROM_WASTE,),
        tips=_SELF_FILLING_TIPS,
    ),
    CONGRESS,
    _variant(
        "famous-fifty", "Famous Fifty", "Forty Thieves with a fifth row, and even less mercy.", deal=_rows(5)
    ),
    _variant(
        "san-juan-hill",
        "San Juan Hill",
        "Forty Thieves with the Aces already home.",
        deal=(Place(EIGHT_ACES), *_rows(4)),
        other_names=("Kettle Hill",),
    ),
    _variant(
        "waning-moon", "Waning Moon", "Forty Thieves spread over thirteen columns.", singly(13, IN_SUIT)
    ),
    _variant(
        "lucas",
        "Lucas",
        "Thirteen columns built in suit, with runs that move in one piece.",
        runs(13, IN_SUIT),
    ),
    _variant(
        "napoleons-square",
        "Napoleon's Square",
        "Twelve piles stand guard on three sides of the foundations.",
        replace(runs(12, IN_SUIT), noun="pile"),
        layouts=(
            table(
                Places(TABLEAU, 0, 0, right(0.8), _SIDES_OF_A_SQUARE),
                Grid(FOUNDATIONS, 3.65, 1.15, across=4),
                Row(STOCK, 4.65, 3.25),
                Row(WASTE, 5.65, 3.25),
            ),
        ),
    ),
    _variant(
        "carre-napoleon",
        "Carre Napoleon",
        "Cards go home even as the rows are dealt, but only Kings fill spaces.",
        singly(12, IN_SUIT, KING),
        deal=(Place(EIGHT_ACES), FillAndPlay(TABLEAU, 4), TURN_ONE),
    ),
    SIXTY_THIEVES,
    SIXTY_THIEVES.variant(
        "marie-rose", "Marie Rose", "Sixty Thieves with runs that move in one piece.", runs(12, IN_SUIT)
    ),
    CORONA,
    CORONA.variant(
        "quadrangle",
        "Quadrangle",
        "Corona from a chance base rank.",
        singly(12, IN_SUIT_WRAPPING),
        EIGHT_FROM_BASE,
        deal=(BaseCard(), *_rows(3)),
        tips=_SELF_FILLING_TIPS,
    ),
    _variant(
        "pluto",
        "Pluto",
        "Twelve single cards to build on, and foundations that start from the Twos.",
        singly(12, IN_SUIT_WRAPPING),
        Zone(FOUNDATIONS, 8, put=Path(2, UP_WRAPPING)),
        deal=_rows(1),
        other_names=("Square",),
    ),
    _variant(
        "jacks-in-the-box",
        "Jacks in the Box",
        "The Jacks start at home, and six columns have four cells to help them.",
        singly(6, IN_SUIT_WRAPPING),
        cells(4),
        Zone(FOUNDATIONS, 8, put=Path(JACK, UP_WRAPPING)),
        deal=(Place(twice("J")), *_rows(1)),
        layouts=(SpreadAbove(2.2, 0),),
    ),
    _variant(
        "squadron",
        "Squadron",
        "Forty Thieves with three cells, all full at the start.",
        cells(3),
        deal=(Fill(CELLS, 1), *_rows(4)),
        layouts=(SpreadAbove(2.2, 0),),
    ),
    _variant(
        "cascade",
        "Cascade",
        "One pack and two cells, with colours that alternate even on the foundations.",
        singly(7, ALTERNATING),
        cells(2),
        Zone(FOUNDATIONS, 4, put=Path(ACE, UP_ALTERNATING)),
        pack=Pack(),
        deal=_rows(5),
    ),
    _variant(
        "three-pirates",
        "Three Pirates",
        "Forty Thieves with three wastes, each fed at every deal.",
        zones=(singly(10, IN_SUIT), Zone(RESERVE, 3, Top()), EIGHT_HOMES, A_STOCK),
        deal=(Fill(TABLEAU, 4), Fill(RESERVE, 1)),
        actions=(RowDeal(RESERVE),),
        tips=(
            "Play from the reserves before you deal, since each deal buries all three.",
            "Work to empty a column early, and do not fill it without a reason.",
        ),
    ),
    _variant(
        "little-forty",
        "Little Forty",
        "Spider's building, four passes in threes, and spaces that fill themselves.",
        suit_runs(10),
        deal=(Fill(TABLEAU, 4), TURN_THREE),
        actions=(Draw(3, passes=4),),
        reactions=(RefillTurning(),),
        layouts=(Classic(2.8),),
        tips=_SELF_FILLING_TIPS,
    ),
    RANK_AND_FILE.variant(
        "emperor",
        "Emperor",
        "Rank and File moved one card at a time.",
        singly(10, ALTERNATING),
        other_names=("Deauville",),
    ),
    CORONA.variant(
        "triple-line",
        "Triple Line",
        "Twelve columns in alternating colours, self-filling spaces and two passes.",
        runs(12, ALTERNATING),
        actions=(Draw(passes=2),),
        tips=_SELF_FILLING_TIPS,
    ),
    RANK_AND_FILE.variant(
        "midshipman",
        "Midshipman",
        "Nine half-hidden columns in which a card goes on any suit but its own.",
        singly(9, OTHER_SUIT),
        deal=_rows(4, TopUp(2)),
    ),
    _variant(
        "napoleons-exile",
        "Napoleon's Exile",
        "Forty Thieves built in any suit, and far kinder.",
        singly(10, ANY_SUIT),
    ),
    _variant(
        "napoleons-shoulder",
        "Napoleon's Shoulder",
        "Twelve columns built in any suit, whose spaces only the waste may fill.",
        replace(singly(12, ANY_SUIT), only=(SpacesFrom(WASTE),)),
    ),
    DOUBLE_RAIL,
    DOUBLE_RAIL.variant(
        "single-rail",
        "Single Rail",
        "Double Rail with one pack and four columns.",
        runs(4, ANY_SUIT),
        FOUR_HOMES,
        pack=Pack(),
        layouts=(Flanked(4, down(3)), Classic(2.6)),
        other_names=("Auxiliary Sequences",),
    ),
    _variant(
        "floradora",
        "Floradora",
        "Six columns of six, and one pile that takes every King off your hands.",
        singly(6, ANY_SUIT),
        *KINGS_APART,
        deal=_rows(6),
        layouts=(Classic(2.6),),
    ),
    _variant(
        "junction",
        "Junction",
        "Four short packs pass through seven columns.",
        runs(7, ALTERNATING),
        Zone(FOUNDATIONS, 16, put=Path(ACE, Link(UP, Suits.SAME, over=TWO_TO_SIX), 8)),
        pack=Pack(4, without=TWO_TO_SIX),
        deal=_rows(1),
        layouts=(Flanked(7, down(3)),),
    ),
    INTERCHANGE,
    INTERCHANGE.variant(
        "alternation",
        "Alternation",
        "Interchange in alternating colours, with open spaces.",
        runs(7, ALTERNATING),
    ),
    INTERCHANGE.variant(
        "breakwater", "Breakwater", "Interchange in any suit, with open spaces.", runs(7, ANY_SUIT)
    ),
    LADY_PALK,
    LADY_PALK.variant(
        "dieppe",
        "Dieppe",
        "Lady Palk with a head start: cards go home even as they are dealt.",
        deal=(Sift(TABLEAU, 3), TURN_ONE),
    ),
    RANK_AND_FILE.variant(
        "little-napoleon",
        "Little Napoleon",
        "Eight hidden columns built as in Spider, and a long stock.",
        suit_runs(8),
        layouts=LADY_PALK.layouts,
    ),
    CONGRESS.variant(
        "parliament",
        "Parliament",
        "Congress with the Aces already in their seats.",
        deal=(Place(EIGHT_ACES), *_rows(1)),
        tips=_SELF_FILLING_TIPS,
    ),
    CONGRESS.variant(
        "twin-queens",
        "Twin Queens",
        "Congress built in suit, from the Kings round to the Queens, in two passes.",
        singly(8, IN_SUIT, noun="pile"),
        Zone(FOUNDATIONS, 8, put=Path(KING, UP_WRAPPING)),
        actions=(Draw(passes=2),),
        tips=_SELF_FILLING_TIPS,
    ),
    CONGRESS.variant(
        "wheatsheaf",
        "Wheatsheaf",
        "Congress built either way in suit, towards foundations that go both ways.",
        singly(8, EITHER_WAY_IN_SUIT, noun="pile"),
        *TWO_WAY_HOMES,
        tips=_SELF_FILLING_TIPS,
    ),
    _variant(
        "fortunes-favor",
        "Fortune's Favor",
        "One pack and twelve piles: a gentle game that usually comes out.",
        singly(12, IN_SUIT, noun="pile"),
        FOUR_HOMES,
        pack=Pack(),
        deal=(Place(ACES), *_rows(1)),
        reactions=(Refill(TABLEAU, (WASTE,)), LIVE_WASTE),
        layouts=(Flanked(4, right(0.7)),),
        tips=_SELF_FILLING_TIPS,
    ),
    CORONA.variant(
        "octagon",
        "Octagon",
        "Four rows in the corners, foundations between them, and four passes.",
        singly(4, IN_SUIT, noun="row"),
        deal=(Place(EIGHT_ACES), *_rows(5)),
        actions=(Draw(passes=4),),
        layouts=(
            table(
                Column(("t1", "t3"), 0, 0, left(2), 2.3),
                Column(("t2", "t4"), 5.6, 0, right(2), 2.3),
                Places(
                    FOUNDATIONS,
                    0,
                    0,
                    at=(
                        (3.3, 0),
                        (4.3, 0),
                        (1, 1.15),
                        (2, 1.15),
                        (5.6, 1.15),
                        (6.6, 1.15),
                        (3.3, 2.3),
                        (4.3, 2.3),
                    ),
                ),
                Row(STOCK, 3.3, 1.15),
                Row(WASTE, 4.3, 1.15),
            ),
        ),
        tips=_SELF_FILLING_TIPS,
    ),
    UNION_SQUARE,
    UNION_SQUARE.variant(
        "solid-square",
        "Solid Square",
        "Twenty piles built either way, while each suit climbs to its Kings and back.",
        singly(20, EITHER_WAY_WRAPPING, NOTHING, noun="pile"),
        deal=(Place(ACES), *_rows(1)),
        reactions=(REFILL_FROM_WASTE,),
        layouts=(Flanked(5, right(0.5)),),
        tips=_SELF_FILLING_TIPS,
    ),
    BACKBONE,
    BACKBONE.variant(
        "small-backbone",
        "Small Backbone",
        "Backbone with shorter ribs and only eight columns.",
        singly(8, IN_SUIT),
        deal=(Fill(RESERVE, (9, 9, 1)), *_rows(1)),
        layouts=_backbone(8),
    ),
    STREETS.variant(
        "roosevelt",
        "Roosevelt",
        "Streets cut down to seven columns.",
        singly(7, ALTERNATING),
        layouts=INTERCHANGE.layouts,
        chance=LUCK,
    ),
)
