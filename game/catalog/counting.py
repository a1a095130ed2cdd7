"""Games in which suits never matter, and the foundations are a matter of counting."""

from dataclasses import replace

from game.catalog.common import (
    A_RESERVE,
    A_STOCK,
    ACE_AND_KING_PAIRS,
    ACES,
    ACES_AND_KINGS,
    ANY_SUIT_WRAPPING,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_IN_ANY_SUIT,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_IN_ANY_SUIT,
    LUCK,
    OPEN_STOCK,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TWO_PACKS,
    TWO_TO_SIX,
    TWO_WAY_HOMES,
    TWO_WAY_PAIRS,
    WASTE,
    cells,
    single_reserves,
)
from game.model.cards import ACE, KING, QUEEN
from game.model.definition import Game
from game.model.layout.plans import Classic, Flanked, UnderHomes
from game.model.layout.shapes import Column, Grid, Look, Places, Row, down, left, right, table
from game.model.links import UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Multiples, Path, Staggered
from game.model.parts.goals import AllBut, AllHome
from game.model.parts.guards import OnceEmpty
from game.model.parts.odd_foundations import AboveMarker, Doubling, MarkerLast
from game.model.parts.phases import BetweenRounds, CountedHeap, RefillAtFirst
from game.model.parts.put import Heap
from game.model.parts.reactions import GoHome, TurnUp
from game.model.parts.redeals import Restock
from game.model.parts.refills import Refill
from game.model.parts.routes import Opened, OwnColumn
from game.model.parts.row_deals import PastFinished, RowsAgain, ShuffledRowsAgain
from game.model.parts.setup import Fill, FirstFit, Place, Sift
from game.model.parts.special_deals import FillWithout
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.take import Top
from game.model.shuffle import Pack

_WASTE_TIPS = (
    "Know which rank each foundation needs next, so that none slips by.",
    "When a card fits two foundations, choose the one that can then take the card beneath it.",
)
_LUCKY_TIPS = ("Play every card that you can before you deal. The shuffle decides nearly everything else.",)
_DEALT_TIPS = (
    "Play every card that you can before you deal.",
    "When two cards fit one foundation, take the one that uncovers a card you can also play.",
)


def _heaps(count: int) -> Zone:
    return Zone(TABLEAU, count, Top(), Heap(), fed_by=(WASTE,))


SIR_TOMMY = Game(
    id="sir-tommy",
    name="Sir Tommy",
    family="Counting",
    summary="Perhaps the oldest patience: choose a column for each card, and live with the choice.",
    chance=BALANCED,
    other_names=("Numerica", "Old Patience", "Try Again"),
    zones=(_heaps(4), HOMES_IN_ANY_SUIT, *STOCK_AND_WASTE),
    deal=(TURN_ONE,),
    actions=(Draw(only=(OnceEmpty(WASTE),)),),
    goal=AllHome(),
    layouts=(UnderHomes(2.3),),
)

CALCULATION = SIR_TOMMY.variant(
    "calculation",
    "Calculation",
    "Count in ones, twos, threes and fours, stacking the rest so that it comes off in order.",
    Zone(FOUNDATIONS, 4, put=Multiples()),
    deal=(Place("AC 2D 3S 4H"), TURN_ONE),
    chance=SKILL,
    other_names=("Broken Intervals", "Progression", "Hopscotch"),
    layouts=(UnderHomes(2.3, Look(captions=("+1", "+2", "+3", "+4"))),),
    tips=(
        "Kings go home last on every foundation. Keep one column for them for as long as you can.",
        "Lay a card on one that the same foundation needs after it, so that they come off in order.",
        "A card that fits need not go home at once. Check whether another foundation needs it more.",
    ),
)

FROG = SIR_TOMMY.variant(
    "frog",
    "Frog",
    "Sir Tommy with two packs, five columns and a reserve to work off.",
    _heaps(5),
    A_RESERVE,
    EIGHT_IN_ANY_SUIT,
    pack=TWO_PACKS,
    deal=(Sift(RESERVE, 13, rank=ACE), TURN_ONE),
    layouts=(UnderHomes(2.6),),
)

AULD_LANG_SYNE = SIR_TOMMY.variant(
    "auld-lang-syne",
    "Auld Lang Syne",
    "Deal four at a time and play what you can: quick, simple and rarely won.",
    zones=(Zone(TABLEAU, 4, Top()), HOMES_IN_ANY_SUIT, A_STOCK),
    deal=(Place(ACES), Fill(TABLEAU, 1)),
    actions=(RowDeal(),),
    chance=LUCK,
    tips=_DEALT_TIPS,
)

_ROW_UNDER_ROW = (Classic(2.2),)
_FROM_THE_STOCK = Zone(TABLEAU, 4, Top(), Heap(), fed_by=(STOCK,), noun="pile")
LADY_BETTY = SIR_TOMMY.variant(
    "lady-betty",
    "Lady Betty",
    "Sir Tommy with six columns, and foundations built in suit.",
    _heaps(6),
    FOUR_HOMES,
    layouts=_ROW_UNDER_ROW,
)
COLORADO = SIR_TOMMY.variant(
    "colorado",
    "Colorado",
    "Put each card on any of twenty piles, and try not to bury what you need.",
    replace(_heaps(20), noun="pile"),
    *TWO_WAY_HOMES,
    pack=TWO_PACKS,
    deal=(*ACES_AND_KINGS, Fill(TABLEAU, 1), TURN_ONE),
    reactions=(Refill(TABLEAU, (WASTE,)),),
    layouts=(Flanked(5, right(0.75)),),
)

TIPS = (
    "Work out which cards each foundation needs next, and keep those within reach.",
    "Where you choose a card's pile, lay it on one that is due home after it.",
    "When a card fits two foundations, choose the one whose following card you can already see.",
)

GAMES = (
    SIR_TOMMY,
    CALCULATION,
    FROG,
    SIR_TOMMY.variant(
        "betsy-ross",
        "Betsy Ross",
        "Calculation's counting with no columns, only three passes and a sharp eye.",
        zones=(
            Zone(FOUNDATIONS, 4, put=Multiples(length=1), noun="marker"),
            Zone(FOUNDATIONS, 4, put=Multiples(first=2, length=12)),
            *STOCK_AND_WASTE,
        ),
        deal=(
            Place("AC 2D 3S 4H", span(FOUNDATIONS, 1, 4)),
            Place("2C 4D 6S 8H", span(FOUNDATIONS, 5, 8)),
            TURN_ONE,
        ),
        actions=(Draw(passes=3),),
        chance=LUCK,
        other_names=("Four Kings", "Plus Belle", "Musical Patience"),
        layouts=(table(Row(STOCK, 0, 1), Row(WASTE, 1, 1), Grid(FOUNDATIONS, 2.5, 0, across=4)),),
        tips=_WASTE_TIPS,
    ),
    AULD_LANG_SYNE,
    AULD_LANG_SYNE.variant(
        "tam-oshanter",
        "Tam O'Shanter",
        "Auld Lang Syne with the Aces shuffled in: all but hopeless.",
        deal=(Fill(TABLEAU, 1),),
        tips=_DEALT_TIPS,
    ),
    AULD_LANG_SYNE.variant(
        "acquaintance",
        "Acquaintance",
        "Auld Lang Syne with three passes through the cards.",
        actions=(RowsAgain(),),
        tips=_DEALT_TIPS,
    ),
    AULD_LANG_SYNE.variant(
        "scuffle",
        "Scuffle",
        "Auld Lang Syne with two shuffles of whatever is left.",
        actions=(ShuffledRowsAgain(),),
        tips=_DEALT_TIPS,
    ),
    AULD_LANG_SYNE.variant(
        "amazons",
        "Amazons",
        "A short pack with no Kings, in which a card goes home only from straight below.",
        Zone(FOUNDATIONS, 4, put=Path(ACE, Link(UP, over=TWO_TO_SIX), 7), only=(OwnColumn((ACE, QUEEN)),)),
        pack=Pack(without=(*TWO_TO_SIX, KING)),
        deal=(Fill(TABLEAU, 1),),
        actions=(PastFinished(passes=None),),
        tips=_LUCKY_TIPS,
    ),
    AULD_LANG_SYNE.variant(
        "interregnum",
        "Interregnum",
        "Each foundation starts above its own marker, and must come round to it again.",
        Zone(TABLEAU, 8, Top()),
        replace(single_reserves(8), noun="marker"),
        Zone(FOUNDATIONS, 8, put=AboveMarker(), only=(MarkerLast(),)),
        pack=TWO_PACKS,
        deal=(Fill(RESERVE, 1), Fill(TABLEAU, 1)),
        layouts=(
            table(
                Row(STOCK, 0, 1),
                Row(RESERVE, 1.4, 0),
                Row(FOUNDATIONS, 1.4, 1),
                Row(TABLEAU, 1.4, 2.1, down(1.6)),
            ),
        ),
        tips=_DEALT_TIPS,
    ),
    LADY_BETTY,
    LADY_BETTY.variant(
        "gnat",
        "Gnat",
        "Four columns to stack on, and six spare cards that wait to go home.",
        _heaps(4),
        single_reserves(6),
        deal=(Place(ACES), Fill(RESERVE, 1), TURN_ONE),
        layouts=(
            table(
                Row(STOCK, 0, 0),
                Row(WASTE, 1, 0),
                Row(FOUNDATIONS, 2.4, 0),
                Row(TABLEAU, 2.4, 1.2, down(2.2)),
                Grid(RESERVE, 6.8, 0),
            ),
        ),
    ),
    FROG.variant(
        "fly",
        "Fly",
        "Frog with all eight Aces already home.",
        deal=(Place(EIGHT_ACES), Fill(RESERVE, 13), TURN_ONE),
    ),
    FROG.variant(
        "fanny",
        "Fanny",
        "Frog with a hidden reserve, which may be sitting on your Aces.",
        deal=(Fill(RESERVE, 12, TopUp()), TURN_ONE),
        reactions=(TurnUp(RESERVE),),
    ),
    CALCULATION.variant(
        "imaginary-thirteen",
        "Imaginary Thirteen",
        "Calculation with two packs, counting in every step from one to eight.",
        Zone(FOUNDATIONS, 8, put=Multiples()),
        pack=TWO_PACKS,
        deal=(Place("AC 2D 3S 4H 5C 6D 7S 8H"), TURN_ONE),
        layouts=(UnderHomes(3, Look(captions=tuple(f"+{step}" for step in range(1, 9)))),),
        other_names=("Pythagor",),
    ),
    SIR_TOMMY.variant(
        "puss-in-the-corner",
        "Puss in the Corner",
        "Stack the stock in four corners, build by colour, and go round twice.",
        zones=(_FROM_THE_STOCK, Zone(FOUNDATIONS, 4, put=Path(ACE, Link(UP, Suits.COLOUR))), OPEN_STOCK),
        deal=(Place(ACES),),
        actions=(Restock(1),),
        reactions=(TurnUp(STOCK),),
        layouts=(
            table(
                Row(STOCK, 3.7, 0),
                Column(("t1", "t3"), 0, 0.9, left(2), 2.1),
                Grid(FOUNDATIONS, 3.2, 1.45),
                Column(("t2", "t4"), 5.4, 0.9, right(2), 2.1),
            ),
        ),
    ),
    SIR_TOMMY.variant(
        "strategy",
        "Strategy",
        "Stack the whole pack first. Only then do you learn whether it will come off in order.",
        zones=(
            replace(_FROM_THE_STOCK, count=6, noun=""),
            replace(FOUR_HOMES, only=(OnceEmpty(STOCK),)),
            OPEN_STOCK,
        ),
        deal=(),
        actions=(),
        reactions=(TurnUp(STOCK), GoHome(STOCK)),
        layouts=(Classic(2.6),),
        chance=SKILL,
        tips=(
            "Never lay a card on a lower one of its own suit.",
            "Lay cards on higher ones where you can, and keep a column for the court cards.",
        ),
    ),
    COLORADO,
    COLORADO.variant(
        "double-line",
        "Double Line",
        "Colorado with room for only two cards on each pile.",
        replace(_heaps(20), noun="pile", holds=2),
        deal=COLORADO.deal[2:],
        actions=(Draw(),),
    ),
    COLORADO.variant(
        "sly-fox",
        "Sly Fox",
        "Lay out twenty cards at a time, and only then take what you can.",
        zones=(
            replace(_FROM_THE_STOCK, count=20, put=CountedHeap()),
            *(replace(zone, only=(BetweenRounds(20),)) for zone in TWO_WAY_PAIRS),
            OPEN_STOCK,
        ),
        deal=(*ACE_AND_KING_PAIRS, Fill(TABLEAU, 1)),
        actions=(),
        reactions=(RefillAtFirst(), TurnUp(STOCK)),
    ),
    SIR_TOMMY.variant(
        "doublets",
        "Doublets",
        "Each card doubles the last, and Kings only get in the way.",
        zones=(replace(cells(7), fed_by=(CELLS,)), Zone(FOUNDATIONS, put=Doubling()), *STOCK_AND_WASTE),
        deal=(FillWithout(CELLS, 1), FirstFit(), TURN_ONE),
        actions=(Draw(passes=3),),
        reactions=(Refill(CELLS, (WASTE, STOCK)),),
        goal=AllBut(4),
        layouts=(
            table(
                Row(STOCK, 0, 1),
                Row(WASTE, 1, 1),
                Places(CELLS, 2.6, 0, at=((0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2))),
                Row(FOUNDATIONS, 3.6, 2),
            ),
        ),
        chance=LUCK,
        other_names=("Double or Quits",),
        tips=_LUCKY_TIPS,
    ),
    SIR_TOMMY.variant(
        "precedence",
        "Precedence",
        "Eight foundations count down, each opened only after its senior.",
        zones=(
            Zone(
                FOUNDATIONS,
                8,
                put=Staggered(Path(KING, ANY_SUIT_WRAPPING), -1),
                only=(Opened(span(FOUNDATIONS, 1, 7)),),
            ),
            *STOCK_AND_WASTE,
        ),
        pack=TWO_PACKS,
        deal=(FirstFit(("f1",)), TURN_ONE),
        actions=(Draw(passes=3),),
        layouts=(table(Row(FOUNDATIONS, 0, 0), Row(STOCK, 3, 1.4), Row(WASTE, 4, 1.4)),),
        chance=LUCK,
        other_names=("Order of Precedence", "Succession"),
        tips=_WASTE_TIPS,
    ),
)
