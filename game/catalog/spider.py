"""Spider and its kin: whole suits are put in order on the table, and then leave it."""

from dataclasses import replace

from game.catalog.common import (
    A_STOCK,
    ALTERNATING,
    ANY,
    ANY_SUIT,
    ANY_SUIT_WRAPPING,
    BALANCED,
    CELLS,
    EIGHT_HOMES,
    FOUNDATIONS,
    FOUR_HOMES,
    FOUR_PACKS,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    RESERVE,
    SKILL,
    STOCK_AND_WASTE,
    TABLEAU,
    THREE_PACKS,
    TURN_ONE,
    TWO_PACKS,
    UP_ALTERNATING,
    cells,
    groups,
    runs,
    single_reserves,
    stairs,
    suit_runs,
)
from game.model.cards import ACE, CLUBS, HEARTS, KING, SPADES
from game.model.definition import Game, Kin
from game.model.layout.plans import CellsBeside, Classic, Flanked, FootStrip, SideStrip
from game.model.layout.shapes import Row, down, table
from game.model.links import DOWN, Link, Suits
from game.model.parts.board import Zone
from game.model.parts.facing import BottomDown, ByTurns, TopUp
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.goals import AllHome
from game.model.parts.guards import NoSpaces
from game.model.parts.put import Build, BuildOrMatch, Heap, Pocket
from game.model.parts.reactions import TurnUp
from game.model.parts.routes import Exactly
from game.model.parts.row_deals import PastSpaces
from game.model.parts.scoring import Countdown
from game.model.parts.setup import Fill
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.sweeps import FinishedRun, RunsOnTheTable, SentRun, Sweep
from game.model.parts.take import Run, RunOrSet, Top
from game.model.shuffle import Pack

_SORTING_TIPS = (
    "Work for an empty column early, and use it to sort mixed cards into suits.",
    "Prefer a build that can be lifted again in one piece. Any other pins down the cards beneath it.",
)
_SCORPION_TIPS = (
    "Any face-up card can move, so look for a fit deep in the columns as well as on top.",
    "Uncover the hidden cards early.",
    "Beware of laying a heap where it buries the card that could take it away again.",
)
_DEAL_LAST = "Deal last. A new row buries every column, so first make each useful move that you can find."
_SPACES = (
    "Make a space early, even at some cost. An empty column lets you take runs apart and put them "
    "together again in a better order."
)
_DEAL_UNLESS_SPACES = RowDeal(only=(NoSpaces(),))


def _finished(count: int, link: Link = IN_SUIT) -> Zone:
    return Zone(FOUNDATIONS, count, put=FinishedRun(link))


SPIDER_ONE_SUIT = Game(
    id="spider-1",
    name="Spider One Suit",
    family="Spider",
    summary="Sort ten columns of spades into eight runs from King to Ace.",
    chance=SKILL,
    featured=True,
    kin=Kin("spider", "One suit"),
    pack=Pack(8, (SPADES,)),
    zones=(suit_runs(10), _finished(8), A_STOCK),
    deal=(Fill(TABLEAU, (6,) * 4 + (5,) * 6, TopUp()),),
    actions=(_DEAL_UNLESS_SPACES,),
    reactions=(Sweep(), TurnUp()),
    goal=AllHome(),
    scoring=Countdown(20_000),
    layouts=(SideStrip(), FootStrip()),
    tips=(
        _SPACES,
        "Given a choice, turn up a card in the column with the fewest left face down: it is your next space.",
        "Do not hurry a King into a space: it stays there until its whole run is complete.",
        _DEAL_LAST,
    ),
)

SPIDER_TWO_SUITS = SPIDER_ONE_SUIT.variant(
    "spider-2",
    "Spider Two Suits",
    "Spider in spades and hearts: suits may mix, but only one suit moves as a run.",
    pack=Pack(4, (SPADES, HEARTS)),
    kin=Kin("spider", "Two suits"),
    tips=(
        "Prefer builds in suit. A card of the other suit pins down everything beneath it.",
        _SPACES,
        "Keep the mess in one or two columns, best of all those headed by Kings, and the rest clean.",
        _DEAL_LAST,
    ),
)

SPIDER = SPIDER_ONE_SUIT.variant(
    "spider-4",
    "Spider",
    "The full game, in all four suits: long, hard and rewarding.",
    pack=TWO_PACKS,
    kin=Kin("spider", "Four suits"),
    other_names=("Spider Four Suits",),
    tips=(
        "Prefer builds in suit. When you must mix suits, do it on high cards, which leave room to build on.",
        _SPACES,
        "Before you fill a space for good, use it to swap cards between columns until they lie in suit.",
        _DEAL_LAST,
    ),
)

SPIDERETTE = SPIDER.variant(
    "spiderette",
    "Spiderette",
    "Spider with one pack, dealt like Klondike.",
    suit_runs(7),
    _finished(4),
    pack=Pack(),
    deal=(Fill(TABLEAU, stairs(7), TopUp()),),
    chance=BALANCED,
    tips=(
        "Turn up hidden cards first, starting with the short columns, which soon become spaces.",
        "Build in suit where you can. A mixed build is for uncovering a card, and must be undone later.",
        "Make every useful move before you deal, since each deal buries every run.",
    ),
)

SIMPLE_SIMON = SPIDERETTE.variant(
    "simple-simon",
    "Simple Simon",
    "One-pack Spider with every card on show and no stock to upset your plans.",
    zones=(suit_runs(10), _finished(4)),
    deal=(Fill(TABLEAU, (8, 8, 8, 7, 6, 5, 4, 3, 2, 1)),),
    actions=(),
    reactions=(Sweep(),),
    chance=SKILL,
    tips=(
        "The short columns at the right are the quickest to empty. Aim for two spaces early.",
        "Mix suits only where you can see how to part them again.",
        "A King moves only to a space, so plan early for the cards beneath each one.",
    ),
)

SCORPION = SPIDERETTE.variant(
    "scorpion",
    "Scorpion",
    "Build in suit by lifting whole heaps of cards, with three kept back for the sting.",
    groups(7, IN_SUIT),
    deal=(Fill(TABLEAU, 7, BottomDown(3, range(4))),),
    actions=(RowDeal(),),
    tips=(
        "Uncover the hidden cards early, and keep the three in the stock until you are stuck.",
        "Nothing goes on an Ace, so think before you leave one at the end of a column.",
        "Each card has just one that it can move onto. Do not bring the two into one column in the "
        "wrong order.",
    ),
)

BIG_SPIDER = SPIDER.variant(
    "big-spider",
    "Big Spider",
    "Spider with three packs, thirteen columns and twelve runs to make.",
    suit_runs(13),
    _finished(12),
    pack=THREE_PACKS,
    deal=(Fill(TABLEAU, 6, TopUp()),),
    other_names=("Spiderwort",),
)

THREE_BLIND_MICE = SCORPION.variant(
    "three-blind-mice",
    "Three Blind Mice",
    "Scorpion over ten columns, three of which hide their tails.",
    zones=(groups(10, IN_SUIT), single_reserves(2), _finished(4)),
    deal=(Fill(TABLEAU, 5, BottomDown(3, range(7, 10))), Fill(RESERVE, 1)),
    actions=(),
    tips=_SCORPION_TIPS,
)

_SPACED = (6, 5, 5) * 3 + (6,)

RELAXED = SPIDER.variant(
    "relaxed-spider",
    "Relaxed Spider",
    "Spider in which you may deal even while a column is empty.",
    deal=(Fill(TABLEAU, _SPACED, TopUp()),),
    actions=(RowDeal(),),
)
GRANDMOTHER = RELAXED.variant(
    "grandmothers-game",
    "Grandmother's Game",
    "Spider from sixty open cards, with no need to fill spaces before a deal.",
    deal=(Fill(TABLEAU, 6),),
    reactions=(Sweep(),),
)
DIVORCE = GRANDMOTHER.variant(
    "grounds-for-a-divorce",
    "Grounds for a Divorce",
    "Runs go round the corner and may start anywhere, and a deal spares your spaces.",
    suit_runs(10, ANY_SUIT_WRAPPING),
    _finished(8, IN_SUIT_WRAPPING),
    deal=(Fill(TABLEAU, 5),),
    actions=(PastSpaces(),),
    other_names=("Scheidungsgrund",),
    tips=_SORTING_TIPS,
)
SPIDIKE = SPIDERETTE.variant(
    "spidike",
    "Spidike",
    "Spider's building with Klondike's foundations, and every column on show.",
    suit_runs(7, space=KING),
    FOUR_HOMES,
    deal=(Fill(TABLEAU, stairs(7)),),
    actions=(RowDeal(),),
    scoring=None,
    reactions=(),
    layouts=(Flanked(7, down(3.2)), Classic(3)),
)
FRED = SPIDIKE.variant(
    "freds-spider",
    "Fred's Spider",
    "Open Spider in which cards go home one by one, from the Aces up.",
    suit_runs(10),
    EIGHT_HOMES,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, 5),),
    layouts=(Classic(3),),
)
WEB = SPIDERETTE.variant(
    "spider-web",
    "Spider Web",
    "One-pack Spider dealt face up, with a single cell to lend a hand.",
    cells(1),
    deal=(Fill(TABLEAU, (4,) * 3 + (3,) * 4),),
    actions=(RowDeal(),),
    reactions=(Sweep(),),
    layouts=(CellsBeside(),),
    other_names=("Sea Spider",),
)
TIPS = (
    "An empty column is your best tool: use it to take runs apart and put them together in a better order.",
    "Prefer a build that can be lifted again as one run. Any other pins down the cards beneath it.",
    "Build from the high cards down. Nothing can go on an Ace, so a column that ends in one is closed.",
)
TABBY_CAT = WEB.variant(
    "tabby-cat",
    "Tabby Cat",
    "Four columns, no thought for suit, and a tail that can hold a whole run.",
    runs(4, ANY_SUIT_WRAPPING),
    Zone(CELLS, 1, Run(ANY_SUIT_WRAPPING), Pocket(), noun="tail"),
    _finished(4, ANY_SUIT),
    deal=(Fill(TABLEAU, 1),),
    reactions=(Sweep(), Sweep(CELLS)),
    tips=TIPS[:1],
)
CURDS = SIMPLE_SIMON.variant(
    "curds-and-whey",
    "Curds and Whey",
    "Build down in suit or on equal ranks, until each suit has a column to itself.",
    zones=(Zone(TABLEAU, 13, RunOrSet(IN_SUIT), BuildOrMatch(IN_SUIT, KING)),),
    deal=(Fill(TABLEAU, 4),),
    scoring=None,
    reactions=(),
    goal=RunsOnTheTable(),
    layouts=(table(Row(TABLEAU, 0, 0, down(3.2))),),
    tips=_SORTING_TIPS,
)
TRILLIUM = RELAXED.variant(
    "trillium",
    "Trillium",
    "Make eight runs in alternating colours, with nowhere to put the finished ones.",
    zones=(runs(13, ALTERNATING), A_STOCK),
    deal=(Fill(TABLEAU, 4, ByTurns()),),
    scoring=None,
    reactions=(TurnUp(),),
    goal=RunsOnTheTable(ALTERNATING),
    layouts=(Flanked(13, down(3.4)),),
    chance=BALANCED,
)

GAMES = (
    SPIDER_ONE_SUIT,
    SPIDER_TWO_SUITS,
    SPIDER,
    SPIDERETTE,
    SPIDERETTE.variant(
        "will-o-the-wisp",
        "Will o' the Wisp",
        "A kinder Spiderette, with only two cards hidden in each column.",
        deal=(Fill(TABLEAU, 3, TopUp()),),
    ),
    SIMPLE_SIMON,
    SIMPLE_SIMON.variant(
        "mrs-mop",
        "Mrs. Mop",
        "Two packs lie face up in thirteen columns, waiting to be tidied.",
        suit_runs(13),
        _finished(8),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 8),),
    ),
    BIG_SPIDER,
    SCORPION,
    SCORPION.variant(
        "wasp",
        "Wasp",
        "Scorpion made gentler: any card may fill a space.",
        groups(7, IN_SUIT, ANY),
        chance=SKILL,
        tips=_SCORPION_TIPS,
    ),
    THREE_BLIND_MICE,
    RELAXED,
    RELAXED.variant(
        "open-spider",
        "Open Spider",
        "Spider with nothing hidden in the columns.",
        deal=(Fill(TABLEAU, _SPACED),),
        actions=(_DEAL_UNLESS_SPACES,),
        reactions=(Sweep(),),
        other_names=("Beetle",),
    ),
    RELAXED.variant(
        "black-widow",
        "Black Widow",
        "Spider in which a run moves whatever its suits.",
        runs(10, ANY_SUIT),
        actions=(_DEAL_UNLESS_SPACES,),
        other_names=("Scarab",),
    ),
    RELAXED.variant(
        "tarantula",
        "Tarantula",
        "Spider in which a run of one colour moves as if it were one suit.",
        Zone(TABLEAU, 10, Run(Link(DOWN, Suits.COLOUR)), Build(ANY_SUIT)),
        actions=(_DEAL_UNLESS_SPACES,),
    ),
    GRANDMOTHER,
    BIG_SPIDER.variant(
        "big-spider-2-suits",
        "Big Spider Two Suits",
        "Twelve runs to make, but only in clubs and hearts.",
        pack=Pack(6, (CLUBS, HEARTS)),
    ),
    BIG_SPIDER.variant(
        "chinese-spider",
        "Chinese Spider",
        "Spider in three suits, over twelve columns.",
        suit_runs(12),
        pack=Pack(4, (CLUBS, HEARTS, SPADES)),
    ),
    BIG_SPIDER.variant(
        "spider-4-decks",
        "Spider Four Packs",
        "The largest Spider: sixteen runs from 208 cards.",
        _finished(16),
        pack=FOUR_PACKS,
        other_names=("Spider (4 Decks)",),
        layouts=(SideStrip(5),),
    ),
    SIMPLE_SIMON.variant(
        "simon-jester",
        "Simon Jester",
        "Simple Simon with two packs, in a slope of fourteen columns.",
        suit_runs(14),
        _finished(8),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, (13, *reversed(stairs(13)))),),
        layouts=(SideStrip(5),),
    ),
    RELAXED.variant(
        "astrocyte",
        "Astrocyte",
        "Spider in eight deep columns, with four cells to dig with.",
        suit_runs(8),
        cells(4),
        deal=(Fill(TABLEAU, 8, TopUp()),),
        layouts=(CellsBeside(4.4),),
    ),
    WEB,
    WEB.variant(
        "long-tail",
        "Long Tail",
        "Five columns, and a tail on which any card may be left.",
        suit_runs(5),
        Zone(CELLS, 1, Top(), Heap(), noun="tail"),
        deal=(Fill(TABLEAU, 1), Fill(CELLS, 2)),
    ),
    SPIDERETTE.variant(
        "baby-spiderette",
        "Baby Spiderette",
        "Spiderette in which a run moves whatever its suits.",
        runs(7, ANY_SUIT),
    ),
    SPIDERETTE.variant(
        "fair-maids",
        "Fair Maids",
        "One-pack Spider in which the runs are of alternating colours.",
        Zone(TABLEAU, 7, Run(ALTERNATING), Build(ANY_SUIT)),
        _finished(4, ALTERNATING),
        deal=(Fill(TABLEAU, 4, TopUp()),),
    ),
    SPIDERETTE.variant(
        "rachel",
        "Rachel",
        "Make Spider's runs from a stock that is turned card by card.",
        runs(6, ANY_SUIT),
        *STOCK_AND_WASTE,
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        actions=(Draw(),),
        reactions=(Sweep(),),
        layouts=(Flanked(6, down(3.2)),),
    ),
    DIVORCE,
    DIVORCE.variant(
        "york",
        "York",
        "Two open packs in twelve columns, with runs that go round the corner.",
        zones=(suit_runs(12, ANY_SUIT_WRAPPING), _finished(8, IN_SUIT_WRAPPING)),
        deal=(Fill(TABLEAU, (8, 8, *(9,) * 8, 8, 8)),),
        actions=(),
        tips=_SORTING_TIPS,
    ),
    SPIDIKE,
    FRED,
    FRED.variant(
        "incompatibility",
        "Incompatibility",
        "Fred's Spider with deals that leave your spaces open.",
        actions=(PastSpaces(),),
    ),
    TABBY_CAT,
    TABBY_CAT.variant(
        "manx",
        "Manx",
        "Tabby Cat with a stump of a tail, which holds just one card.",
        cells(1),
        reactions=(Sweep(),),
        tips=TIPS[:1],
    ),
    SCORPION.variant(
        "double-scorpion",
        "Double Scorpion",
        "Scorpion with two packs and ten long columns.",
        groups(10, IN_SUIT),
        _finished(8),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 10, BottomDown(4, range(5))),),
        layouts=(SideStrip(5.4),),
        tips=_SCORPION_TIPS,
    ),
    SCORPION.variant(
        "triple-scorpion",
        "Triple Scorpion",
        "Scorpion with three packs, all of them on the table.",
        zones=(groups(13, IN_SUIT), _finished(12)),
        pack=THREE_PACKS,
        deal=(Fill(TABLEAU, 12, BottomDown(5, range(5))),),
        actions=(),
        layouts=(SideStrip(6),),
        tips=_SCORPION_TIPS,
    ),
    SCORPION.variant(
        "scorpion-head",
        "Scorpion Head",
        "Scorpion with four cells in place of its sting.",
        zones=(groups(7, IN_SUIT), cells(4), _finished(4)),
        deal=(Fill(TABLEAU, (8,) * 3 + (7,) * 4, BottomDown(4, range(3, 7))),),
        actions=(),
        layouts=(CellsBeside(4.4),),
        tips=_SCORPION_TIPS,
    ),
    SCORPION.variant(
        "scorpion-tail",
        "Scorpion Tail",
        "Scorpion built and finished in alternating colours.",
        groups(7, ALTERNATING),
        _finished(4, ALTERNATING),
        tips=_SCORPION_TIPS,
    ),
    THREE_BLIND_MICE.variant(
        "farmers-wife",
        "Farmer's Wife",
        "Three Blind Mice in alternating colours.",
        groups(10, ALTERNATING),
        _finished(4, ALTERNATING),
        tips=_SCORPION_TIPS,
    ),
    SCORPION.variant(
        "applegate",
        "Applegate",
        "Lift whole heaps to sort four suits, with three spare cards and a King on an Ace.",
        zones=(groups(7, IN_SUIT_WRAPPING), single_reserves(3)),
        deal=(Fill(TABLEAU, 7, BottomDown(2, range(1, 7))), Fill(RESERVE, 1)),
        actions=(),
        scoring=None,
        reactions=(TurnUp(),),
        goal=RunsOnTheTable(),
        layouts=(Flanked(7, down(3.4)),),
        tips=_SCORPION_TIPS,
    ),
    CURDS,
    CURDS.variant(
        "miss-muffet",
        "Miss Muffet",
        "Curds and Whey in only ten columns.",
        replace(CURDS.zones[0], count=10),
        deal=(Fill(TABLEAU, (6, *(5,) * 8, 6)),),
        tips=_SORTING_TIPS,
    ),
    TRILLIUM,
    TRILLIUM.variant("lily", "Lily", "Trillium with spaces kept for Kings.", runs(13, ALTERNATING, KING)),
    RELAXED.variant(
        "rouge-et-noir",
        "Rouge et Noir",
        "Half the cards go home one by one, and half as whole runs.",
        runs(10, ALTERNATING, KING),
        Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(ACE, UP_ALTERNATING)), noun="Ace foundation"),
        Zone(FOUNDATIONS, 4, put=SentRun(ALTERNATING), only=(Exactly(13),), noun="run foundation"),
        deal=(Fill(TABLEAU, (*reversed(stairs(8)), 1, 0), TopUp()),),
        scoring=None,
        reactions=(TurnUp(),),
        layouts=(Classic(3),),
        chance=BALANCED,
    ),
)
