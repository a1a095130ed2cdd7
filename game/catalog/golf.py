"""Games of one long chain, each card a rank above or below the last."""

from dataclasses import replace

from game.catalog.common import (
    A_PYRAMID,
    A_STOCK,
    ANY,
    ANY_SUIT,
    BALANCED,
    FOUNDATIONS,
    LUCK,
    NEIGHBOURS,
    NOTHING,
    SEVEN_ROWS,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TURN_THREE,
    TWO_PACKS,
    UP_WRAPPING,
    WASTE,
    cells,
    overlapping,
    runs,
    singly,
)
from game.model.cards import ACE, DIAMONDS, KING
from game.model.definition import Game, Kin
from game.model.layout.plans import Classic, Flanked
from game.model.layout.shapes import Column, Overlapping, Places, Row, down, right, table
from game.model.links import UP, UP_OR_DOWN, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.goals import AllHome, Cleared
from game.model.parts.overlapping import Peaks, peaks
from game.model.parts.put import Build
from game.model.parts.reactions import Reveal, TurnUp
from game.model.parts.refills import Refill
from game.model.parts.routes import BarredSuit, NotOn
from game.model.parts.scoring import Chains, Strokes
from game.model.parts.setup import Fill, FirstFit, Place
from game.model.parts.stock import Draw
from game.model.parts.sweeps import RunsOnTheTable
from game.model.parts.take import Top

_CLIMBING_TIPS = (
    "The foundation only climbs, so find each of the next few ranks before you move.",
    "Given two cards of one rank, take the one that uncovers a card that is due soon.",
)
_STOCK_CHAIN_TIPS = (
    "When you could go either up or down, remember which ranks are still to come.",
    "Watch for a rank that is running short. When all of it has gone, no chain can cross there.",
)
_THREE_PEAKS = peaks(3, 4)
_HOLE = Zone(FOUNDATIONS, put=Path(ANY, NEIGHBOURS, length=52))
_ROUND_THE_HOLE = tuple(
    (1.8 * column, row)
    for row, columns in enumerate(((0, 1, 2, 3, 4), (0, 1, 3, 4), (0, 1, 3, 4), (0.5, 1.5, 2.5, 3.5)))
    for column in columns
)

GOLF = Game(
    id="golf",
    name="Golf",
    family="Golf",
    summary="Clear seven columns in long chains, going a rank up or down each time.",
    chance=BALANCED,
    zones=(Zone(TABLEAU, 7, Top()), A_STOCK, Zone(WASTE, put=Build(Link(UP_OR_DOWN)))),
    deal=(Fill(TABLEAU, 5), TURN_ONE),
    actions=(Draw(),),
    goal=Cleared(TABLEAU),
    scoring=Strokes(),
    kin=Kin("golf", "Strict"),
    layouts=(table(Row(TABLEAU, 0, 0, down(1.0)), Row(STOCK, 2.4, 2.2), Row(WASTE, 3.6, 2.2)),),
    tips=(
        "Trace the whole chain before you touch a card. The longest often changes direction more than once.",
        "A King leaves only next to a Queen, and an Ace next to a Two, so save Queens and Twos for them.",
        "Take from the tallest columns first: the more columns are left, the more choices you have.",
    ),
)

TRI_PEAKS = GOLF.variant(
    "tri-peaks",
    "Tri Peaks",
    "Level three peaks of hidden cards with chains that run round from King to Ace.",
    overlapping(_THREE_PEAKS, "peaks"),
    Zone(WASTE, put=Build(NEIGHBOURS)),
    deal=(Fill(TABLEAU, 1, TopUp(0)), TURN_ONE),
    reactions=(Reveal(),),
    scoring=Chains(draw=5, cleared=30, peak=15),
    other_names=("Three Peaks",),
    layouts=(
        table(
            Overlapping(TABLEAU, 0, 0, step=0.55, shape=_THREE_PEAKS),
            Row(STOCK, 3.9, 2.95),
            Row(WASTE, 5.1, 2.95),
        ),
    ),
    tips=(
        "Choose the card that uncovers the most hidden ones.",
        "Trace both directions before you start: a chain may turn back, and may run from King to Ace.",
        "Keep all three peaks open for as long as you can, to have more cards to choose from.",
    ),
)

ELEVATOR = TRI_PEAKS.variant(
    "elevator",
    "Elevator",
    "Climb a pyramid of hidden cards, one rank up or down at a time.",
    A_PYRAMID,
    chance=LUCK,
    scoring=Chains(draw=5, cleared=30),
    kin=Kin("elevator", "Face down"),
    other_names=("Pyramid Golf", "Egyptian Solitaire"),
    layouts=(table(Overlapping(TABLEAU, 0.5, 0, shape=SEVEN_ROWS), Row(STOCK, 0, 0), Row(WASTE, 1.1, 0)),),
)

BLACK_HOLE = Game(
    id="black-hole",
    name="Black Hole",
    family="Golf",
    summary="Feed the whole pack into the centre in one unbroken chain.",
    chance=SKILL,
    zones=(Zone(TABLEAU, 17, Top(), noun="fan"), _HOLE),
    deal=(Place("AS"), Fill(TABLEAU, 3)),
    goal=AllHome(),
    layouts=(table(Places(TABLEAU, 0, 0, right(0.7), _ROUND_THE_HOLE), Row(FOUNDATIONS, 3.9, 1.5)),),
    tips=(
        "Plan the end first. The cards at the bottom of the fans must form a chain of their own.",
        "Do not use up a rank while cards on both sides of it remain, unless you can go round the other way.",
        "Work the fans down evenly: each one that is emptied is one choice fewer.",
    ),
)

_FIR_TREE = Peaks(((1,), (0, 2)) * 5 + ((1,),))
_CLIMBING = Link(UP, wrap=True)
FLAKE = BLACK_HOLE.variant(
    "flake",
    "Flake",
    "Feed one chain from six columns, on which you may also build.",
    singly(6, NEIGHBOURS),
    deal=(Fill(TABLEAU, (9,) * 4 + (8,) * 2),),
    layouts=(Flanked(6, down(3)),),
)
ROBERT = BLACK_HOLE.variant(
    "robert",
    "Robert",
    "No columns at all: just one chain, and three passes to feed it.",
    zones=(_HOLE, *STOCK_AND_WASTE),
    deal=(FirstFit(), TURN_ONE),
    actions=(Draw(passes=3),),
    layouts=(table(Row(FOUNDATIONS, 0.5, 0), Row(STOCK, 0, 1.3), Row(WASTE, 1, 1.3)),),
    chance=LUCK,
    tips=_STOCK_CHAIN_TIPS,
)

TIPS = (
    "Trace a chain as far as it goes before you touch a card.",
    "Given two cards of one rank, take the one that uncovers something useful.",
    "Watch for a rank that is running short. When all of it has gone, no chain can cross there.",
)

GAMES = (
    GOLF,
    TRI_PEAKS,
    ELEVATOR,
    ELEVATOR.variant(
        "escalator",
        "Escalator",
        "Elevator with the pyramid face up, so that you can plan your climb.",
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        reactions=(),
        chance=BALANCED,
        kin=Kin("elevator", "Face up"),
    ),
    BLACK_HOLE,
    BLACK_HOLE.variant(
        "all-in-a-row",
        "All in a Row",
        "Choose your first card, then chain all the other 51 after it.",
        Zone(TABLEAU, 13, Top()),
        deal=(Fill(TABLEAU, 4),),
        layouts=(Classic(0.9),),
        other_names=("Quasar",),
    ),
    GOLF.variant(
        "relaxed-golf",
        "Relaxed Golf",
        "Golf in which King and Ace are neighbours.",
        Zone(WASTE, put=Build(NEIGHBOURS)),
        kin=Kin("golf", "Relaxed"),
        other_names=("Putt Putt",),
    ),
    GOLF.variant(
        "dead-king-golf",
        "Dead King Golf",
        "Golf in which a King ends every chain.",
        Zone(WASTE, put=Build(Link(UP_OR_DOWN)), only=(NotOn(KING),)),
        kin=Kin("golf", "Dead King"),
        chance=LUCK,
    ),
    GOLF.variant(
        "double-golf",
        "Double Golf",
        "A longer course, with two packs and nine columns of seven.",
        Zone(TABLEAU, 9, Top()),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 7), TURN_ONE),
        layouts=(table(Row(TABLEAU, 0, 0, down(1.5)), Row(STOCK, 3.4, 2.7), Row(WASTE, 4.6, 2.7)),),
    ),
    GOLF.variant(
        "three-fir-trees",
        "Three Fir-trees",
        "Fell three tall trees from the foot up, in chains of neighbouring ranks.",
        overlapping(_FIR_TREE, "trees", copies=3),
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        layouts=(
            table(
                *(
                    Overlapping(
                        span(TABLEAU, 16 * tree + 1, 16 * tree + 16),
                        1.5 + 2.4 * tree,
                        0,
                        step=0.3,
                        shape=_FIR_TREE,
                    )
                    for tree in range(3)
                ),
                Row(STOCK, 0, 1),
                Row(WASTE, 0, 2.1),
            ),
        ),
    ),
    BLACK_HOLE.variant(
        "binary-star",
        "Binary Star",
        "Two black holes, and two packs to feed into them.",
        Zone(FOUNDATIONS, 2, put=Path(ANY, NEIGHBOURS, 104)),
        pack=TWO_PACKS,
        deal=(Place("AS KH"), Fill(TABLEAU, 6)),
        layouts=(
            table(
                Places(TABLEAU, 0, 0, right(1.5), tuple((x * 1.45, y) for x, y in _ROUND_THE_HOLE)),
                Column(FOUNDATIONS, 5.95, 1),
            ),
        ),
        other_names=("Black Holes",),
    ),
    BLACK_HOLE.variant(
        "take-away",
        "Take Away",
        "Take four long columns apart into as few chains as you can, six at most.",
        Zone(TABLEAU, 4, Top()),
        replace(_HOLE, count=6),
        deal=(Fill(TABLEAU, 13),),
        layouts=(Flanked(4, down(2.8)),),
        other_names=("Eliminator", "Strip", "Wolfpack"),
    ),
    FLAKE,
    FLAKE.variant(
        "four-leaf-clovers",
        "Four Leaf Clovers",
        "One foundation climbs from Ace to King four times over.",
        singly(13, NEIGHBOURS, NOTHING),
        Zone(FOUNDATIONS, put=Path(ACE, Link(UP), laps=4)),
        deal=(Fill(TABLEAU, 4),),
        layouts=(Flanked(7, down(1.3)),),
        tips=_CLIMBING_TIPS,
    ),
    FLAKE.variant(
        "dolphin",
        "Dolphin",
        "One chain that only climbs, with four cells to keep it going.",
        Zone(TABLEAU, 8, Top()),
        cells(4),
        Zone(FOUNDATIONS, put=Path(ANY, _CLIMBING, 52)),
        deal=(Fill(TABLEAU, (7,) * 4 + (6,) * 4),),
        layouts=(Classic(1.5),),
        tips=_CLIMBING_TIPS,
    ),
    ROBERT,
    ROBERT.variant(
        "uintah",
        "Uintah",
        "Four chains, each of one colour, fed from a stock turned in threes.",
        Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(ANY, Link(UP_OR_DOWN, Suits.COLOUR, wrap=True), 26))),
        deal=(FirstFit(), TURN_THREE),
        actions=(Draw(3, passes=None),),
        layouts=(table(Row(FOUNDATIONS, 0, 0), Row(STOCK, 0.7, 1.3), Row(WASTE, 1.7, 1.3, right(0.6, 3))),),
        chance=BALANCED,
        tips=_STOCK_CHAIN_TIPS,
    ),
    BLACK_HOLE.variant(
        "vague",
        "Vague",
        "Start each suit wherever you like, and climb from there.",
        Zone(TABLEAU, 18, Top(), holds=1, noun="place"),
        Zone(FOUNDATIONS, 4, put=OnePerSuit(Path(ANY, UP_WRAPPING))),
        A_STOCK,
        deal=(Fill(TABLEAU, 1),),
        reactions=(Refill(),),
        layouts=(Flanked(6),),
        chance=LUCK,
        tips=("Start each suit with the card that has the longest run of followers on the table.",),
    ),
    BLACK_HOLE.variant(
        "diamond-mine",
        "Diamond Mine",
        "Dig out the diamonds in order, and sort the spoil into its three suits.",
        replace(runs(13, ANY_SUIT), only=(BarredSuit(DIAMONDS),)),
        Zone(FOUNDATIONS, put=Path(ANY, UP_WRAPPING, suit=DIAMONDS)),
        deal=(Fill(TABLEAU, 4, TopUp()),),
        reactions=(TurnUp(),),
        goal=RunsOnTheTable(),
        layouts=(Classic(3),),
        chance=BALANCED,
        tips=(
            "A diamond blocks its column until it goes home, so start with one whose followers you can see.",
            "Use your spaces to swap cards between runs until each is of one suit.",
        ),
    ),
)
