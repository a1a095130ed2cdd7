"""Games in which any face-up card may move, taking with it whatever lies on top."""

from game.catalog.common import (
    A_RESERVE,
    A_STOCK,
    ALTERNATING,
    ANY,
    ANY_SUIT,
    BALANCED,
    CELLS,
    EIGHT_HOMES,
    EITHER_WAY_IN_SUIT,
    FOUNDATIONS,
    FOUR_HOMES,
    IN_SUIT,
    OTHER_SUIT,
    RESERVE,
    SKILL,
    STOCK_AND_WASTE,
    TABLEAU,
    THREE_PACKS,
    TURN_ONE,
    TURN_THREE,
    TWELVE_HOMES,
    TWO_PACKS,
    cells,
    groups,
    stairs,
)
from game.model.definition import Game
from game.model.layout.plans import CellsBeside, Classic, Flanked, FootStrip, SideStrip, SpreadAbove
from game.model.layout.shapes import down
from game.model.links import UP_OR_DOWN, Link, Suits
from game.model.parts.board import Which, Zone, span
from game.model.parts.facing import BottomDown, Hidden, TopUp
from game.model.parts.goals import AllHome
from game.model.parts.reactions import TurnUp
from game.model.parts.redeals import ShuffledRelay
from game.model.parts.setup import Fill
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.sweeps import FinishedRun, Sweep

YUKON = Game(
    id="yukon",
    name="Yukon",
    family="Yukon",
    summary="Klondike with no stock, where any face-up card moves with everything on it.",
    chance=SKILL,
    zones=(groups(7, ALTERNATING), FOUR_HOMES),
    deal=(Fill(TABLEAU, (1, 6, 7, 8, 9, 10, 11), TopUp(5)),),
    reactions=(TurnUp(),),
    goal=AllHome(),
    layouts=(Flanked(7, down(3.2)), Classic(3.5)),
    tips=(
        "Go for the hidden cards first, above all those in the long columns.",
        "Any face-up card can move, so look for a fit deep in the columns as well as on top.",
        "Nothing can be built on an Ace. Send it home, or it closes its column.",
    ),
)

RUSSIAN = YUKON.variant(
    "russian-solitaire",
    "Russian Solitaire",
    "Yukon built in suit, and far harder for it.",
    groups(7, IN_SUIT),
    chance=BALANCED,
    tips=(
        "Each card has just one that it can move onto. Trace that chain backwards from a hidden card.",
        "Avoid leaving a column that ends in a card whose follower is hidden, or lies in that same column.",
        "Give a space to the King that uncovers the most.",
    ),
)

AUSTRALIAN = RUSSIAN.variant(
    "australian-patience",
    "Australian Patience",
    "Yukon's free lifting, building in suit, and one pass through a stock.",
    *STOCK_AND_WASTE,
    deal=(Fill(TABLEAU, 4), TURN_ONE),
    actions=(Draw(),),
    reactions=(),
    layouts=(Flanked(7, down(3.2)), Classic(3)),
    tips=(
        "Make every useful move before you turn a card, since the stock goes by only once.",
        "Look for a King that lies on low cards, and clear a space for it early.",
        "A low card buried under a higher one of its suit in the waste can lose the game, so play from "
        "there when you can.",
    ),
)

DOUBLE = YUKON.variant(
    "double-yukon",
    "Double Yukon",
    "Yukon with two packs and ten columns.",
    groups(10, ALTERNATING),
    EIGHT_HOMES,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, (*range(6, 15), 14), TopUp(6)),),
    layouts=(Flanked(10, down(4.2)), Classic(4.2)),
)
QUEENSLAND = YUKON.variant(
    "queensland",
    "Queensland",
    "Yukon built in suit, with spaces open to anything.",
    groups(7, IN_SUIT, ANY),
    deal=(Fill(TABLEAU, (5, 6, 7, 7, 8, 9, 10), Hidden((0, 1, 2, 3, 4, 5, 6))),),
)
DISCIPLINE = YUKON.variant(
    "chinese-discipline",
    "Chinese Discipline",
    "Yukon from a square deal, with three cards kept back until you call for them.",
    A_STOCK,
    deal=(Fill(TABLEAU, 7, Hidden((0, 0, 0, 3, 4, 5, 6))),),
    actions=(RowDeal(),),
    chance=BALANCED,
)
QUEENIE = DISCIPLINE.variant(
    "queenie",
    "Queenie",
    "Yukon's free lifting on an open slope, with more rows to come.",
    deal=(Fill(TABLEAU, stairs(7)),),
    reactions=(),
)
RUSSIAN_SPIDER = RUSSIAN.variant(
    "russian-spider",
    "Russian Spider",
    "Russian Solitaire in which a suit leaves only as one whole run.",
    Zone(FOUNDATIONS, 4, put=FinishedRun()),
    reactions=(Sweep(), TurnUp()),
    layouts=(SideStrip(4.6), FootStrip(4.4)),
    other_names=("Ukrainian Solitaire",),
)
_DIAMOND: tuple[Which, ...] = (
    *(span(TABLEAU, *ends) for ends in ((2, 7), (2, 6), (3, 6), (3, 5), (4, 5), (4, 4))),
    TABLEAU,
    *[span(TABLEAU, 2, 7)] * 4,
)

TIPS = (
    "A card may move however deep it lies, so look for every card that fits, not just the top ones.",
    "Turn up any hidden cards early, beginning with the column that has the most.",
    "Beware of laying a heap where it buries the one card that could take it away again.",
)

GAMES = (
    YUKON,
    RUSSIAN,
    YUKON.variant(
        "alaska",
        "Alaska",
        "Yukon built in suit, upwards or downwards as you please.",
        groups(7, EITHER_WAY_IN_SUIT),
    ),
    RUSSIAN.variant(
        "odessa",
        "Odessa",
        "Russian Solitaire from a level deal, with three cards hidden in each column.",
        deal=(Fill(TABLEAU, (6, 8, 8, 8, 8, 8, 6), BottomDown(3)),),
    ),
    AUSTRALIAN,
    YUKON.variant(
        "moosehide", "Moosehide", "Yukon in which a card goes on any suit but its own.", groups(7, OTHER_SUIT)
    ),
    YUKON.variant(
        "roslin",
        "Roslin",
        "Yukon built upwards or downwards, in alternating colours.",
        groups(7, Link(UP_OR_DOWN, Suits.ALTERNATE)),
        other_names=("Roslyn",),
    ),
    YUKON.variant(
        "yukon-cells", "Yukon Cells", "Yukon with two cells for cards that are in the way.", cells(2)
    ),
    YUKON.variant(
        "yukonic-plague",
        "Yukonic Plague",
        "Yukon with a quarter of the pack locked in a reserve.",
        A_RESERVE,
        deal=(Fill(RESERVE, 13), Fill(TABLEAU, (1, 4, 5, 6, 7, 8, 8), BottomDown(2, range(1, 7)))),
        layouts=(SpreadAbove(3, 4),),
    ),
    DOUBLE,
    DOUBLE.variant(
        "double-russian-solitaire",
        "Double Russian Solitaire",
        "Russian Solitaire with two packs and ten columns.",
        groups(10, IN_SUIT),
        chance=BALANCED,
    ),
    DOUBLE.variant(
        "triple-yukon",
        "Triple Yukon",
        "Yukon with three packs and thirteen columns.",
        groups(13, ALTERNATING),
        TWELVE_HOMES,
        pack=THREE_PACKS,
        deal=(Fill(TABLEAU, tuple(range(6, 19)), TopUp(6)),),
        layouts=(Classic(4.2),),
    ),
    QUEENSLAND,
    QUEENSLAND.variant(
        "brisbane", "Brisbane", "Queensland built in any suit, and easily won.", groups(7, ANY_SUIT, ANY)
    ),
    RUSSIAN.variant(
        "geoffrey",
        "Geoffrey",
        "Eight columns built in suit, half open and half hidden.",
        groups(8, IN_SUIT),
        deal=(Fill(TABLEAU, (7,) * 4 + (6,) * 4, BottomDown(4, range(4, 8))),),
        layouts=(Flanked(8, down(3.2)), Classic(3.5)),
        other_names=("Thornq",),
    ),
    DISCIPLINE,
    DISCIPLINE.variant(
        "chinese-solitaire",
        "Chinese Solitaire",
        "Chinese Discipline with spaces open to anything.",
        groups(7, ALTERNATING, ANY),
    ),
    QUEENIE,
    DISCIPLINE.variant(
        "rushdike",
        "Rushdike",
        "Klondike's deal and Russian Solitaire's building, with more rows to come.",
        groups(7, IN_SUIT),
        deal=(Fill(TABLEAU, stairs(7), TopUp()),),
    ),
    AUSTRALIAN.variant(
        "raw-prawn", "Raw Prawn", "Australian Patience with spaces open to anything.", groups(7, IN_SUIT, ANY)
    ),
    AUSTRALIAN.variant(
        "tasmanian-patience",
        "Tasmanian Patience",
        "Australian Patience with the stock turned in threes, as often as you like.",
        deal=(Fill(TABLEAU, 4), TURN_THREE),
        actions=(Draw(3, passes=None),),
    ),
    AUSTRALIAN.variant(
        "outback-patience",
        "Outback Patience",
        "Australian Patience with two packs and eight long columns.",
        groups(8, IN_SUIT),
        EIGHT_HOMES,
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 7), TURN_ONE),
        layouts=(Flanked(8, down(4)), Classic(4)),
    ),
    DOUBLE.variant(
        "sanibel",
        "Sanibel",
        "A hundred cards on the table, and only four left to turn.",
        groups(10, ALTERNATING, ANY),
        *STOCK_AND_WASTE,
        deal=(Fill(TABLEAU, 10, BottomDown(3)), TURN_ONE),
        actions=(Draw(),),
    ),
    RUSSIAN_SPIDER,
    RUSSIAN_SPIDER.variant(
        "kiev",
        "Kiev",
        "Lift whole heaps to finish four suits, while new rows rain down.",
        groups(7, IN_SUIT, ANY),
        A_STOCK,
        deal=(Fill(TABLEAU, 4, TopUp()),),
        actions=(RowDeal(),),
        other_names=("Kyiv",),
    ),
    RUSSIAN_SPIDER.variant(
        "ten-across",
        "Ten Across",
        "Ten short columns and two cells, with the hidden cards in the middle.",
        groups(10, IN_SUIT),
        cells(2),
        deal=(Fill(TABLEAU, 5, Hidden((0, 1, 2, 3, 4, 4, 3, 2, 1, 0))), Fill(CELLS, 1)),
        layouts=(CellsBeside(4.4),),
    ),
    RUSSIAN.variant(
        "tvetes-grandfather",
        "Tvete's Grandfather",
        "Russian Solitaire with two fresh shuffles of whatever is left.",
        A_STOCK,
        deal=(Fill(TABLEAU, (1, 7, 9, 11, 10, 8, 6), Hidden((0, 2, 4, 6, 5, 3, 1))),),
        actions=(ShuffledRelay(2, rows=_DIAMOND, hidden=6),),
        other_names=("Grandfather",),
    ),
)
