"""Games in which cards are thrown away in pairs or sets."""

from game.catalog.common import (
    A_RESERVE,
    A_STOCK,
    BALANCED,
    FOUNDATIONS,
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
    WASTE,
    discards,
    single_reserves,
)
from game.catalog.pyramids import GIZA
from game.model.cards import ACE, JACK, KING, QUEEN
from game.model.definition import Game
from game.model.layout.plans import Flanked
from game.model.layout.shapes import Grid, Look, Places, Row, down, table
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.goals import AllBut, AllHome, StockPlayed
from game.model.parts.grids import ClosesUp, CloseUp, InLine, Touching
from game.model.parts.phases import Frame, OnceFull, OnlyCourtsLeft
from game.model.parts.put import AddsUp, Space
from game.model.parts.reactions import TurnUp
from game.model.parts.refills import Refill
from game.model.parts.row_deals import LastDeal
from game.model.parts.sets import AnyPair, CourtAndThree, OneSuit, SameRank, Total, TotalOrSet
from game.model.parts.setup import Fill
from game.model.parts.special_deals import FillUnpaired, PartJacks
from game.model.parts.stock import Draw
from game.model.parts.take import Top
from game.model.shuffle import Pack

_GRID_TIPS = (
    "Cards shift as the grid closes up, so see which new pairs each choice would bring into line.",
    "When a card has two possible partners, leave the one that has another within reach.",
)
_LUCKY_TIPS = (
    "Take whatever you can, and see what comes. The shuffle decides this game far more than you do.",
)
_COURT_PLACES = (KING, QUEEN, QUEEN, KING, *(JACK, 0, 0, JACK) * 2, KING, QUEEN, QUEEN, KING)


def _places(count: int) -> Zone:
    return Zone(TABLEAU, count, Top(), holds=1, noun="place", called="grid")


THIRTEENS = Game(
    id="thirteens",
    name="Thirteens",
    family="Pairs",
    summary="Spot pairs that make thirteen among ten cards, until the pack runs out.",
    chance=LUCK,
    other_names=("Good Thirteen", "Helsinki"),
    zones=(_places(10), discards(KING), A_STOCK),
    deal=(Fill(TABLEAU, 1),),
    actions=(Total(13),),
    reactions=(Refill(),),
    goal=AllHome(),
    layouts=(Flanked(5),),
    tips=_LUCKY_TIPS,
)

FOURTEEN = Game(
    id="fourteen",
    name="Fourteen",
    family="Pairs",
    summary="Clear twelve open columns in pairs that add up to fourteen.",
    chance=SKILL,
    other_names=("Fourteen Out", "Take Fourteen"),
    zones=(Zone(TABLEAU, 12, Top()), discards()),
    deal=(Fill(TABLEAU, (5,) * 4 + (4,) * 8),),
    actions=(Total(14),),
    goal=AllHome(),
    layouts=(Flanked(6, down(0.9)),),
)


SIMPLE_PAIRS = THIRTEENS.variant(
    "simple-pairs",
    "Simple Pairs",
    "Match equal ranks among nine cards: a first patience for anyone.",
    _places(9),
    discards(),
    actions=(SameRank(),),
    layouts=(Flanked(3),),
    other_names=("Jamestown", "Pirate Gold", "Hunter", "Treasure Hunt"),
    tips=_LUCKY_TIPS,
)


SIMPLE_CARLO = THIRTEENS.variant(
    "simple-carlo",
    "Simple Carlo",
    "Any two of a rank make a pair, and every deal comes out.",
    _places(25),
    discards(),
    actions=(SameRank(),),
    reactions=(ClosesUp(),),
    tips=("Every deal comes out, so play for speed.",),
)
PATIENT_PAIRS = FOURTEEN.variant(
    "patient-pairs",
    "Patient Pairs",
    "Match the top cards of thirteen hidden columns.",
    Zone(TABLEAU, 13, Top()),
    deal=(Fill(TABLEAU, 4, TopUp()),),
    actions=(SameRank(),),
    reactions=(TurnUp(),),
    layouts=(Flanked(7, down(0.5)),),
    chance=LUCK,
    other_names=("Isabel",),
)
_TOWER = tuple(
    (2 - (size - 1) / 2 + place, row) for row, size in enumerate((1, 2, 3, 4, 5, 5)) for place in range(size)
)

TIPS = (
    "When a card has two possible partners, take the one that uncovers or frees the most.",
    "Look for two cards that need each other and lie in one column. Each must find another partner.",
    "Count what has gone: the last cards of a rank have no choice of partner.",
)

GAMES = (
    THIRTEENS.variant(
        "eighteens",
        "Eighteens",
        "Find three cards that make eighteen, and a court card to see them off.",
        _places(12),
        discards(ACE),
        pack=TWO_PACKS,
        actions=(CourtAndThree(18),),
        layouts=(Flanked(4),),
        tips=(
            "Discard Aces at once. Each one brings in a new card for nothing.",
            "Twos, Fours, Eights and Tens fit the fewest sets, so use them whenever you can.",
            "Two cards of one rank never share a set. Given a choice, use the ranks that you hold twice.",
        ),
    ),
    GIZA,  # here, since commands list the first release's games in their first order
    THIRTEENS,
    FOURTEEN,
    FOURTEEN.variant(
        "nestor",
        "Nestor",
        "Pair off equal ranks from eight open columns, with four spare cards.",
        Zone(TABLEAU, 8, Top()),
        Zone(TABLEAU, 4, Top(), holds=1, noun="place", called="spare row"),
        deal=(FillUnpaired(span(TABLEAU, 1, 8), 6), Fill(span(TABLEAU, 9, 12), 1)),
        actions=(SameRank(),),
        layouts=(
            table(
                Row(span(TABLEAU, 1, 8), 0, 0, down(1.2)),
                Row(span(TABLEAU, 9, 12), 2, 2.35),
                Row(FOUNDATIONS, 7, 2.35),
            ),
        ),
    ),
    THIRTEENS.variant(
        "monte-carlo",
        "Monte Carlo",
        "Remove pairs that touch, then close the gaps to bring new neighbours together.",
        _places(25),
        discards(),
        actions=(SameRank((Touching(5),)), CloseUp()),
        reactions=(),
        chance=BALANCED,
        other_names=("Quilt",),
        tips=(
            "Before you close up, count where each card will land: a pair left for now may bring two others"
            " together.",
            "When three of a rank touch, leave the one that is closest to meeting the fourth.",
        ),
    ),
    SIMPLE_PAIRS,
    SIMPLE_CARLO,
    SIMPLE_CARLO.variant(
        "neighbour",
        "Neighbour",
        "Pair touching cards that make thirteen, and watch the grid close up.",
        discards(KING),
        actions=(Total(13, (Touching(5),)),),
        chance=BALANCED,
        tips=_GRID_TIPS,
    ),
    SIMPLE_CARLO.variant(
        "quatorze",
        "Quatorze",
        "Pair cards that make fourteen along any row or column of the grid.",
        actions=(Total(14, (InLine(5),)),),
        reactions=(Refill(), ClosesUp()),
        chance=BALANCED,
        tips=_GRID_TIPS,
    ),
    SIMPLE_PAIRS.variant(
        "block-ten",
        "Block Ten",
        "Pairs make ten, and each Ten blocks its place for good.",
        actions=(TotalOrSet(10, also=((JACK,) * 2, (QUEEN,) * 2, (KING,) * 2)),),
        goal=AllBut(4),
        tips=_LUCKY_TIPS,
    ),
    SIMPLE_PAIRS.variant(
        "elevens",
        "Elevens",
        "Pairs make eleven, and court cards leave as a Jack, a Queen and a King.",
        actions=(TotalOrSet(11, also=((JACK, QUEEN, KING),)),),
        other_names=("Eleven Away",),
        tips=_LUCKY_TIPS,
    ),
    SIMPLE_PAIRS.variant(
        "tens",
        "Tens",
        "Pairs make ten, and the high cards leave only in fours.",
        _places(13),
        actions=(TotalOrSet(10, also=tuple((rank,) * 4 for rank in (10, JACK, QUEEN, KING))),),
        layouts=(Flanked(7),),
        other_names=("Take Ten",),
        tips=_LUCKY_TIPS,
    ),
    THIRTEENS.variant(
        "camelot",
        "Camelot",
        "Seat the court round the edge of the grid, clearing the rest in tens.",
        Zone(TABLEAU, 16, Top(), Frame(), fed_by=(STOCK,), noun="place", called="grid"),
        discards(10, OnceFull()),
        OPEN_STOCK,
        deal=(),
        actions=(Total(10, (OnceFull(),)),),
        reactions=(TurnUp(STOCK),),
        goal=OnlyCourtsLeft(),
        layouts=(
            table(
                Row(STOCK, 0, 1.5),
                Grid(TABLEAU, 1.4, 0, Look(kept_for=_COURT_PLACES), 4),
                Row(FOUNDATIONS, 5.8, 1.5),
            ),
        ),
        chance=BALANCED,
        other_names=("Kings in the Corners",),
        tips=(
            "Fill the four middle places first: every place on the edge may be needed for a court card.",
            "When you must use the edge, leave one place open for each of "
            "Jack, Queen and King for as long as you can.",
            "Put cards that already have a partner on the edge, since they will soon leave again.",
        ),
    ),
    THIRTEENS.variant(
        "eiffel-tower",
        "Eiffel Tower",
        "Lay each card on one with which it makes fourteen, until the stock is gone.",
        zones=(Zone(TABLEAU, 20, put=AddsUp(14), noun="pile", called="tower"), *STOCK_AND_WASTE),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        actions=(Draw(),),
        reactions=(),
        goal=StockPlayed(),
        layouts=(table(Places(TABLEAU, 0, 0, at=_TOWER), Row(STOCK, 5.6, 2), Row(WASTE, 5.6, 3.1)),),
        tips=(
            "A card always shows its partner's rank next, so a pile "
            "only ever goes to and fro between two ranks.",
        ),
    ),
    FOURTEEN.variant(
        "double-fourteen",
        "Double Fourteen",
        "Fourteen with two packs and eighteen columns.",
        Zone(TABLEAU, 18, Top()),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, (6,) * 14 + (5,) * 4),),
        layouts=(Flanked(9, down(1.2)),),
    ),
    FOURTEEN.variant(
        "vertical",
        "Vertical",
        "Pair off equal ranks from seven open columns, with nine spare cards.",
        Zone(TABLEAU, 7, Top()),
        Zone(TABLEAU, 9, Top(), holds=1, noun="place", called="spare row"),
        deal=(Fill(span(TABLEAU, 1, 7), (6, 6, 6, 7, 6, 6, 6)), Fill(span(TABLEAU, 8, 16), 1)),
        actions=(SameRank(),),
        layouts=(
            table(
                Row(span(TABLEAU, 1, 7), 1, 0, down(1.4)),
                Row(span(TABLEAU, 8, 16), 0, 2.55),
                Row(FOUNDATIONS, 8.4, 0),
            ),
        ),
    ),
    PATIENT_PAIRS,
    PATIENT_PAIRS.variant(
        "the-wish",
        "The Wish",
        "Match a short pack in eight hidden columns, and your wish is granted.",
        Zone(TABLEAU, 8, Top()),
        pack=Pack(without=TWO_TO_SIX),
        layouts=(Flanked(4, down(0.5)),),
    ),
    FOURTEEN.variant(
        "relaxed-exit",
        "Relaxed Exit",
        "Pairs make eleven, Kings take Queens, and Jacks keep to themselves.",
        Zone(TABLEAU, 10, Top()),
        A_RESERVE,
        deal=(Fill(TABLEAU, 5), Fill(RESERVE, 2), PartJacks()),
        actions=(TotalOrSet(11, also=((JACK, JACK), (QUEEN, KING))),),
        layouts=(
            table(
                Row(RESERVE, 0, 0, down(0.3)), Grid(TABLEAU, 1.4, 0, down(1.0), 5), Row(FOUNDATIONS, 6.8, 0)
            ),
        ),
        other_names=("Gay Gordons",),
    ),
    THIRTEENS.variant(
        "baroness",
        "Baroness",
        "Pairs make thirteen, on five columns that every deal covers.",
        Zone(TABLEAU, 5, Top(), Space(), fed_by=(TABLEAU,)),
        single_reserves(2),
        actions=(Total(13), LastDeal(last=(*span(TABLEAU, 1, 5), "r1", "r2"))),
        reactions=(),
        layouts=(Flanked(5, down(2.2)),),
        chance=BALANCED,
        other_names=("Five Piles", "Foxfire 13"),
    ),
    SIMPLE_PAIRS.variant(
        "cover",
        "Cover",
        "Four cards, and any two of a suit make a pair: over in a minute.",
        _places(4),
        actions=(AnyPair((OneSuit(),)),),
        goal=AllBut(4),
        layouts=(Flanked(4),),
        tips=_LUCKY_TIPS,
    ),
)
