"""Klondike and its kin: build on the columns while turning a stock."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ACES,
    ALTERNATING,
    ALTERNATING_WRAPPING,
    ANY_SUIT,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_FROM_BASE,
    EIGHT_HOMES,
    FOUNDATIONS,
    FOUR_HOMES,
    FOUR_PACKS,
    HOMES_FROM_BASE,
    IN_SUIT,
    LUCK,
    OPEN_STOCK,
    OTHER_SUIT,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    THREE_PACKS,
    TURN_ONE,
    TURN_THREE,
    TWELVE_HOMES,
    TWO_PACKS,
    UP_ALTERNATING,
    WASTE,
    runs,
    single_reserves,
    singly,
    stairs,
    suit_runs,
)
from game.model.cards import ACE, HEARTS, KING, SPADES
from game.model.definition import Game, Kin
from game.model.faces import Base
from game.model.layout.plans import Classic, Flanked, RowAbove, SpreadAbove
from game.model.layout.shapes import Grid, Row, down, table
from game.model.links import DOWN, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import FACE_UP, ByTurns, Facing, Hidden, TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.kept import ForRank
from game.model.parts.put import Build
from game.model.parts.reactions import TurnUp, TurnUpLast
from game.model.parts.refills import RefillTurning
from game.model.parts.row_deals import LastDeal
from game.model.parts.scoring import MovePoints, Wager
from game.model.parts.setup import BaseCard, DealStep, Divert, Fill, Place
from game.model.parts.stock import Draw, RowDeal, ShrinkingDraw
from game.model.parts.take import Run, Top
from game.model.shuffle import Pack

_DEALING_TIPS = (
    "Make every useful move before you deal.",
    "Keep the cards that are due home soon out of the way of the next deal.",
)
_RESERVE_TIPS = (
    "Play from the reserves before you deal, since each deal buries them.",
    "Given a choice, take the card from the reserve that hides the most useful ones.",
)
_OPEN_TIPS = (
    "Find the buried low cards, and do not build on the columns that hold them.",
    "Before you empty a column, know what will go there.",
    "Build with a card from the waste when it frees another, or will soon go home.",
)
_HIDDEN_FIRST = (
    "Given a choice, make the move that turns up a card, and pick the column with the most face down."
)
_TOP_UP = TopUp()
_KING_READY = "Empty a column only when you have a King to put there."

KLONDIKE = Game(
    id="klondike-1",
    name="Klondike Draw One",
    family="Klondike",
    summary="The patience that everyone knows, with the stock turned one card at a time.",
    chance=BALANCED,
    kin=Kin("klondike", "Draw one"),
    other_names=("Klondike", "Solitaire"),
    zones=(runs(7, ALTERNATING, KING), replace(FOUR_HOMES, take=Top()), *STOCK_AND_WASTE),
    deal=(Fill(TABLEAU, stairs(7), TopUp()),),
    actions=(Draw(passes=None),),
    reactions=(TurnUp(),),
    goal=AllHome(),
    scoring=MovePoints(home=10, from_waste=5, turn_up=5, come_back=15, redeal=100),
    layouts=(Classic(2.2),),
    tips=(
        _HIDDEN_FIRST,
        _KING_READY,
        "Send Aces and Twos home at once, but keep a higher card down while a lower one may need it.",
    ),
)

WESTCLIFF = KLONDIKE.variant(
    "westcliff",
    "Westcliff",
    "Ten shallow columns and open spaces make this an easy relative of Klondike.",
    runs(10, ALTERNATING),
    FOUR_HOMES,
    deal=(Fill(TABLEAU, 3, TopUp()), TURN_ONE),
    actions=(Draw(),),
    scoring=None,
)

GARGANTUA = WESTCLIFF.variant(
    "gargantua",
    "Gargantua",
    "Klondike with two packs, nine columns and two trips through the stock.",
    runs(9, ALTERNATING, KING),
    EIGHT_HOMES,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, stairs(9), TopUp()), TURN_ONE),
    actions=(Draw(passes=2),),
    layouts=(Classic(2.5),),
    other_names=("Jumbo",),
)

DRAW_THREE = KLONDIKE.variant(
    "klondike-3",
    "Klondike Draw Three",
    "Klondike with the stock turned in threes, so that timing matters.",
    actions=(Draw(3, passes=None),),
    kin=Kin("klondike", "Draw three"),
    scoring=MovePoints(home=10, from_waste=5, turn_up=5, come_back=15),
    tips=(
        "Go through the stock once before you play from it, to learn what it holds.",
        "Each card you take from the waste changes which ones come up next time. Use that to reach more.",
        _HIDDEN_FIRST,
        _KING_READY,
    ),
)

AGNES = WESTCLIFF.variant(
    "agnes-bernauer",
    "Agnes Bernauer",
    "Klondike from a chance base rank, with seven reserves in place of a waste.",
    zones=(runs(7, ALTERNATING_WRAPPING, Base(-1)), Zone(RESERVE, 7, Top()), HOMES_FROM_BASE, A_STOCK),
    deal=(BaseCard(), Fill(TABLEAU, stairs(7)), Fill(RESERVE, 1)),
    actions=(RowDeal(RESERVE),),
    reactions=(),
    layouts=(RowAbove(RESERVE, 2.3),),
    tips=_RESERVE_TIPS,
)


def _slope(columns: int, facing: Facing = _TOP_UP, turned: int = 1) -> tuple[DealStep, ...]:
    return Fill(TABLEAU, stairs(columns), facing), Fill(WASTE, turned)


CHINAMAN = WESTCLIFF.variant(
    "chinaman",
    "Chinaman",
    "Build on any suit but a card's own, with two passes taken in threes.",
    runs(7, OTHER_SUIT, KING),
    deal=_slope(7, turned=3),
    actions=(Draw(3, passes=2),),
)
BIG_FORTY = WESTCLIFF.variant(
    "big-forty",
    "Big Forty",
    "Forty open cards built in suit, and a short stock to go round at will.",
    runs(10, IN_SUIT),
    deal=(Fill(TABLEAU, 4), TURN_ONE),
    actions=(Draw(passes=None),),
    reactions=(),
    tips=_OPEN_TIPS,
)
DOUBLE = GARGANTUA.variant(
    "double-klondike",
    "Double Klondike",
    "Klondike with two packs, nine columns and as many passes as you like.",
    actions=(Draw(passes=None),),
    kin=Kin("double", "Draw one"),
    tips=(
        _HIDDEN_FIRST,
        _KING_READY,
        "Every card has a twin. If one is buried, look for the other before you dig.",
    ),
)
INQUISITOR = GARGANTUA.variant(
    "inquisitor",
    "Inquisitor",
    "Ten open columns built in suit, and three passes taken in threes.",
    runs(10, IN_SUIT),
    deal=_slope(10, FACE_UP, 3),
    actions=(Draw(3, passes=3),),
    reactions=(),
    layouts=(Classic(3),),
    tips=_OPEN_TIPS,
)

TIPS = (
    "Given a choice, make the move that uncovers a new card on the table before one from the stock.",
    "Before you empty a column, know what you will put there.",
    "Keep a card out of the foundations while another may still need to be built on it.",
)

GAMES = (
    KLONDIKE,
    DRAW_THREE,
    KLONDIKE.variant(
        "vegas-klondike",
        "Vegas Klondike",
        "Buy the pack for 52, go through it once, and earn 5 for each card that you get home.",
        actions=(Draw(),),
        scoring=Wager(stake=52, home=5),
        kin=Kin("klondike", "Vegas"),
        other_names=("Las Vegas",),
        tips=(
            "Few deals come out, so play for a profit: the eleventh card home pays for the deal.",
            "Make every useful move before you turn the next card, since the stock never comes round again.",
            _HIDDEN_FIRST,
        ),
    ),
    WESTCLIFF.variant(
        "thumb-and-pouch",
        "Thumb and Pouch",
        "A generous Klondike in which a card goes on any suit but its own.",
        runs(7, OTHER_SUIT),
        deal=(*KLONDIKE.deal, TURN_ONE),
    ),
    WESTCLIFF.variant(
        "whitehead",
        "Whitehead",
        "Klondike dealt face up, built red on red and black on black.",
        Zone(TABLEAU, 7, Run(IN_SUIT), Build(Link(DOWN, Suits.COLOUR))),
        deal=(Fill(TABLEAU, stairs(7)), TURN_ONE),
        reactions=(),
        tips=_OPEN_TIPS,
    ),
    WESTCLIFF,
    WESTCLIFF.variant(
        "blind-alleys",
        "Blind Alleys",
        "Six short columns, the Aces already home, and two passes to finish the job.",
        runs(6, ALTERNATING),
        deal=(Place(ACES), *WESTCLIFF.deal),
        actions=(Draw(passes=2),),
    ),
    KLONDIKE.variant(
        "athena",
        "Athena",
        "Klondike from a square deal in which every other card shows.",
        deal=(Fill(TABLEAU, 4, ByTurns()),),
    ),
    KLONDIKE.variant("trigon", "Trigon", "Klondike with the columns built in suit.", runs(7, IN_SUIT, KING)),
    WESTCLIFF.variant(
        "gold-mine",
        "Gold Mine",
        "Start with a bare table and dig everything out of one pass, three cards at a time.",
        runs(7, ALTERNATING),
        deal=(TURN_THREE,),
        actions=(Draw(3),),
        reactions=(),
        chance=LUCK,
        tips=_OPEN_TIPS,
    ),
    WESTCLIFF.variant(
        "thirty-six",
        "Thirty-Six",
        "Six open columns of six, built down with no thought for suit.",
        runs(6, ANY_SUIT),
        deal=(Divert(TABLEAU, 6, rank=ACE), TURN_ONE),
        reactions=(),
        tips=_OPEN_TIPS,
    ),
    GARGANTUA,
    GARGANTUA.variant(
        "thieves-of-egypt",
        "Thieves of Egypt",
        "Two-pack Klondike dealt face up in the shape of a hanging pyramid.",
        runs(10, ALTERNATING, KING),
        deal=(Fill(TABLEAU, (1, 3, 5, 7, 9, 10, 8, 6, 4, 2)), TURN_ONE),
        reactions=(),
        other_names=("Upside-Down Pyramid",),
        tips=_OPEN_TIPS,
    ),
    AGNES,
    DRAW_THREE.variant(
        "saratoga",
        "Saratoga",
        "Klondike Draw Three with every column face up.",
        deal=(Fill(TABLEAU, stairs(7)),),
        reactions=(),
        scoring=None,
        chance=SKILL,
        other_names=("Thoughtful",),
        tips=_OPEN_TIPS,
    ),
    KLONDIKE.variant(
        "gold-rush",
        "Gold Rush",
        "Klondike in three passes: by threes, by twos, and then by ones.",
        deal=_slope(7, turned=3),
        actions=(ShrinkingDraw(),),
        scoring=None,
    ),
    WESTCLIFF.variant(
        "half-klondike",
        "Half Klondike",
        "Klondike in miniature, with two suits and four columns.",
        runs(4, ALTERNATING, KING),
        replace(FOUR_HOMES, count=2),
        pack=Pack(1, (SPADES, HEARTS)),
        deal=_slope(4),
        actions=(Draw(passes=None),),
    ),
    CHINAMAN,
    CHINAMAN.variant(
        "smokey",
        "Smokey",
        "Build by colour and move by suit, with three passes.",
        suit_runs(7, Link(DOWN, Suits.COLOUR), KING),
        deal=_slope(7),
        actions=(Draw(passes=3),),
    ),
    WESTCLIFF.variant(
        "kingsley",
        "Kingsley",
        "Klondike upside down: the Kings go home first, and Aces fill the spaces.",
        runs(7, UP_ALTERNATING, ACE),
        Zone(FOUNDATIONS, 4, put=Path(KING, IN_SUIT)),
        deal=_slope(7),
        chance=LUCK,
    ),
    WESTCLIFF.variant(
        "spike",
        "Spike",
        "Klondike with three small reserves in place of one waste.",
        zones=(runs(7, ALTERNATING, KING), Zone(RESERVE, 3, Top()), FOUR_HOMES, A_STOCK),
        deal=(*KLONDIKE.deal, Fill(RESERVE, 1)),
        actions=(RowDeal(RESERVE),),
        tips=_RESERVE_TIPS,
    ),
    WESTCLIFF.variant(
        "aunt-mary",
        "Aunt Mary",
        "Six columns of six and a single pass: a Klondike that almost never comes out.",
        runs(6, ALTERNATING, KING),
        deal=(Fill(TABLEAU, 6, Hidden((0, 1, 2, 3, 4, 5))), TURN_ONE),
        chance=LUCK,
    ),
    WESTCLIFF.variant(
        "legion",
        "Legion",
        "Eight columns in a wedge, with every other card on show.",
        runs(8, ALTERNATING, KING),
        deal=(Fill(TABLEAU, (1, 3, 5, 7, 7, 5, 3, 1), ByTurns()), TURN_ONE),
    ),
    BIG_FORTY.variant(
        "whitehorse",
        "Whitehorse",
        "Klondike from seven single cards, whose spaces fill themselves.",
        runs(7, ALTERNATING, KING),
        deal=(Fill(TABLEAU, 1), TURN_THREE),
        actions=(Draw(3, passes=None),),
        reactions=(RefillTurning(),),
        tips=_OPEN_TIPS,
    ),
    WESTCLIFF.variant(
        "eastcliff",
        "Eastcliff",
        "Westcliff with seven columns, and much harder for it.",
        runs(7, ALTERNATING),
    ),
    WESTCLIFF.variant(
        "pas-seul",
        "Pas Seul",
        "Six single cards and one pass: everything depends on the spaces.",
        runs(6, ALTERNATING),
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        reactions=(),
        tips=_OPEN_TIPS,
    ),
    BIG_FORTY.variant(
        "lanes",
        "Lanes",
        "Six open columns moved card by card, with the Aces already home.",
        singly(6, ALTERNATING),
        deal=(Place(ACES), Fill(TABLEAU, 3), TURN_ONE),
        actions=(Draw(passes=2),),
        tips=_OPEN_TIPS,
    ),
    BIG_FORTY,
    BIG_FORTY.variant(
        "ali-baba",
        "Ali Baba",
        "Big Forty with the Aces at home and only eight cards to turn.",
        deal=(Place(ACES), *BIG_FORTY.deal),
        tips=_OPEN_TIPS,
    ),
    BIG_FORTY.variant(
        "six-by-six",
        "Six by Six",
        "Six open columns, the first of which gets every card of the stock.",
        zones=(suit_runs(6), FOUR_HOMES, A_STOCK),
        deal=(Divert(TABLEAU, 6, rank=ACE),),
        actions=(RowDeal(("t1",)),),
        layouts=(Flanked(6, down(3.2)),),
        tips=_DEALING_TIPS,
    ),
    BIG_FORTY.variant(
        "double-dot",
        "Double Dot",
        "Everything goes by twos, round and round the ranks.",
        zones=(
            runs(8, Link((-2,), wrap=True)),
            Zone(FOUNDATIONS, 2, put=Path(ACE, Link((2,), Suits.SAME, wrap=True)), noun="black foundation"),
            Zone(FOUNDATIONS, 2, put=Path(2, Link((2,), Suits.SAME, wrap=True)), noun="red foundation"),
            A_STOCK,
        ),
        deal=(Place("AC AS", ("f1", "f2")), Place("2H 2D", ("f3", "f4")), Fill(TABLEAU, 1)),
        actions=(RowDeal(),),
        tips=_DEALING_TIPS,
    ),
    AGNES.variant(
        "jane",
        "Jane",
        "Agnes Bernauer dealt face down, with the last two cards free to play.",
        OPEN_STOCK,
        Zone(WASTE, take=Top()),
        deal=(BaseCard(), *KLONDIKE.deal, Fill(RESERVE, 1)),
        actions=(LastDeal(RESERVE, last=(*span(RESERVE, 1, 7), "waste", "stock")),),
        reactions=(TurnUp(), TurnUpLast(STOCK)),
        layouts=(SpreadAbove(2.3, 0),),
        tips=_RESERVE_TIPS,
    ),
    AGNES.variant(
        "agnes-two",
        "Agnes Two",
        "Agnes Bernauer with two packs, ten columns and ten reserves.",
        runs(10, ALTERNATING_WRAPPING, Base(-1)),
        Zone(RESERVE, 10, Top()),
        EIGHT_FROM_BASE,
        pack=TWO_PACKS,
        deal=(BaseCard(), Fill(TABLEAU, stairs(10)), Fill(RESERVE, 1)),
        layouts=(RowAbove(RESERVE, 3),),
        tips=_RESERVE_TIPS,
    ),
    AGNES.variant(
        "senate",
        "Senate",
        "Five columns built in suit, fed from eight reserves that every deal buries.",
        runs(5, IN_SUIT),
        Zone(RESERVE, 8, Top()),
        EIGHT_HOMES,
        pack=TWO_PACKS,
        deal=(Place(EIGHT_ACES), Fill(TABLEAU, 1), Fill(RESERVE, 1)),
        layouts=(
            table(
                Row(TABLEAU, 0, 0, down(2.2)),
                Row(STOCK, 2, 3.4),
                Grid(RESERVE, 5.4, 0, down(1.2), 4),
                Grid(FOUNDATIONS, 9.8, 0.2),
            ),
        ),
        tips=_RESERVE_TIPS,
    ),
    GARGANTUA.variant(
        "seven-devils",
        "Seven Devils",
        "Two packs moved card by card, while seven devils wait to go home.",
        replace(singly(7, ALTERNATING), fed_by=(TABLEAU, WASTE)),
        single_reserves(7),
        deal=(Fill(TABLEAU, stairs(7), TopUp()), Fill(RESERVE, 1), TURN_ONE),
        actions=(Draw(),),
        layouts=(SpreadAbove(2.6, 0),),
        chance=LUCK,
    ),
    GARGANTUA.variant(
        "eight-sages",
        "Eight Sages",
        "Only the waste's card may be built, and it can leave only for a foundation.",
        replace(singly(8, ALTERNATING), fed_by=(WASTE,)),
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        reactions=(),
        tips=(
            "A card in a column leaves only for a foundation, so never cover one that is due home first.",
            "Keep a space for a high card, on which a long run can be built.",
        ),
    ),
    DOUBLE.variant(
        "8-x-8",
        "8 x 8",
        "Eight open columns of eight, and a stock to go round at will.",
        runs(8, ALTERNATING),
        deal=(Fill(TABLEAU, 8), TURN_ONE),
        reactions=(),
        layouts=(Classic(3),),
        other_names=("Eight Times Eight",),
        tips=_OPEN_TIPS,
    ),
    GARGANTUA.variant(
        "batsford",
        "Batsford",
        "Two-pack Klondike in one pass, with a waiting room for three Kings.",
        runs(10, ALTERNATING, KING),
        Zone(CELLS, 1, Top(), ForRank(KING), holds=3),
        deal=_slope(10),
        actions=(Draw(),),
    ),
    DOUBLE,
    DOUBLE.variant(
        "double-klondike-draw-3",
        "Double Klondike Draw Three",
        "Double Klondike with the stock turned in threes.",
        deal=_slope(9, turned=3),
        actions=(Draw(3, passes=None),),
        kin=Kin("double", "Draw three"),
    ),
    DOUBLE.variant(
        "triple-klondike",
        "Triple Klondike",
        "Klondike with three packs and thirteen columns.",
        runs(13, ALTERNATING, KING),
        TWELVE_HOMES,
        pack=THREE_PACKS,
        deal=_slope(13),
        layouts=(Classic(3.5),),
    ),
    DOUBLE.variant(
        "quadruple-klondike",
        "Quadruple Klondike",
        "Klondike with four packs and sixteen columns: an evening's work.",
        runs(16, ALTERNATING, KING),
        replace(FOUR_HOMES, count=16),
        pack=FOUR_PACKS,
        deal=_slope(16),
        layouts=(
            table(
                Row(STOCK, 0, 0),
                Row(WASTE, 1, 0),
                Row(FOUNDATIONS, 2.2, 0),
                Row(TABLEAU, 0, 1.1, down(4.5), 1.147),
            ),
        ),
    ),
    GARGANTUA.variant(
        "big-harp",
        "Big Harp",
        "Ten strings from long to short, open spaces, and one pass.",
        runs(10, ALTERNATING),
        deal=(Fill(TABLEAU, stairs(10)[::-1], TopUp()), TURN_ONE),
        actions=(Draw(),),
        other_names=("Harp", "Die grosse Harfe", "Die Pyramide"),
    ),
    GARGANTUA.variant(
        "steps",
        "Steps",
        "Two packs in only seven columns, with open spaces and two passes.",
        runs(7, ALTERNATING),
        deal=_slope(7),
    ),
    INQUISITOR,
    INQUISITOR.variant(
        "lady-jane",
        "Lady Jane",
        "Spider's building on ten open columns, with a stock turned in threes.",
        suit_runs(10),
        actions=(Draw(3, passes=2),),
        tips=_OPEN_TIPS,
    ),
    INQUISITOR.variant(
        "arabella",
        "Arabella",
        "Spider's building with three packs, and one pass through the stock.",
        suit_runs(13, space=KING),
        TWELVE_HOMES,
        pack=THREE_PACKS,
        deal=_slope(13, FACE_UP),
        actions=(Draw(),),
        layouts=(Classic(4),),
        tips=_OPEN_TIPS,
    ),
)
