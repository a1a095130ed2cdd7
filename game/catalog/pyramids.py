"""Games in which overlapping rows are taken apart in pairs."""

from game.catalog.common import (
    A_PYRAMID,
    A_STOCK,
    BALANCED,
    FOUNDATIONS,
    LUCK,
    RESERVE,
    SEVEN_ROWS,
    SKILL,
    STOCK,
    TABLEAU,
    TURN_ONE,
    TURN_THREE,
    TWO_PACKS,
    WASTE,
    discards,
    overlapping,
)
from game.model.cards import KING
from game.model.definition import Game, Kin
from game.model.layout.shapes import Column, Overlapping, Row, right, table
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.goals import AllHome, Cleared
from game.model.parts.overlapping import Peaks, peaks
from game.model.parts.reactions import Reveal, TurnUp
from game.model.parts.row_deals import RowsAgain
from game.model.parts.scoring import DiscardPoints
from game.model.parts.sets import NearRank, Total
from game.model.parts.setup import Fill
from game.model.parts.stock import Draw
from game.model.parts.take import Top

PYRAMID = Game(
    id="pyramid",
    name="Pyramid",
    family="Pairs",
    summary="Take a pyramid apart in pairs that add up to thirteen.",
    chance=BALANCED,
    zones=(A_PYRAMID, discards(KING), Zone(STOCK, take=Top()), Zone(WASTE, take=Top())),
    deal=(Fill(TABLEAU, 1), TURN_ONE),
    actions=(Total(13), Draw(passes=3)),
    reactions=(TurnUp(STOCK),),
    goal=AllHome(),
    kin=Kin("pyramid", "Strict"),
    scoring=DiscardPoints(5, bonuses=(50, 35, 20)),
    layouts=(
        table(
            Overlapping(TABLEAU, 0.5, 0, shape=SEVEN_ROWS),
            Row(STOCK, 0, 0),
            Row(WASTE, 1.1, 0),
            Row(FOUNDATIONS, 7, 0),
        ),
    ),
    tips=(
        "Learn the pairs by sight, above all the Queen with the Ace and the Jack with the Two.",
        "Pair two pyramid cards when you can, and save the stock for those that have no other partner.",
        "A card can never pair with one that it covers. Spot such traps before you spend their partners.",
    ),
)
GIZA = PYRAMID.variant(
    "giza",
    "Giza",
    "Pyramid with the whole stock laid open in eight small piles.",
    zones=(A_PYRAMID, Zone(RESERVE, 8, Top()), discards(KING)),
    deal=(Fill(TABLEAU, 1), Fill(RESERVE, 3)),
    actions=(Total(13),),
    reactions=(),
    scoring=None,
    chance=SKILL,
    layouts=(
        table(
            Column(span(RESERVE, 1, 4), 0, 0, right(0.6)),
            Overlapping(TABLEAU, 1.75, 0, step=0.5, shape=SEVEN_ROWS),
            Column(span(RESERVE, 5, 8), 8.9, 0, right(0.6)),
            Row(FOUNDATIONS, 7.2, 0),
        ),
    ),
)
_NINE_ROWS = peaks(1, 9)
_ON_ITS_POINT = Peaks(SEVEN_ROWS.rows[::-1])
# Far enough apart that none covers another.
_THREE = Peaks(tuple(tuple(x + 100 * rows for x in row) for rows in (2, 7, 6) for row in peaks(1, rows).rows))


TIPS = (
    "Pair two cards of the figure when you can, and save the others for those that have no partner there.",
    "A card can never pair with one that it covers. Spot such traps before you spend their partners.",
    "Work evenly across the rows, so that as many cards as possible stay free.",
)

GAMES = (
    PYRAMID,
    PYRAMID.variant(
        "relaxed-pyramid",
        "Relaxed Pyramid",
        "Only the pyramid has to go: cards left in the stock do not matter.",
        goal=Cleared(TABLEAU),
        kin=Kin("pyramid", "Relaxed"),
        other_names=("Pyramid Clear", "Pyramid's Stones"),
    ),
    PYRAMID.variant(
        "pyramid-thirteen",
        "Pyramid Thirteen",
        "A pyramid of hidden cards, and only one pass.",
        deal=(Fill(TABLEAU, 1, TopUp(0)), TURN_ONE),
        actions=(Total(13), Draw()),
        reactions=(Reveal(), TurnUp(STOCK)),
        scoring=None,
        chance=LUCK,
    ),
    PYRAMID.variant(
        "double-pyramid",
        "Double Pyramid",
        "Pyramid with two packs and nine rows.",
        overlapping(_NINE_ROWS, "pyramid"),
        pack=TWO_PACKS,
        layouts=(
            table(
                Overlapping(TABLEAU, 0, 0, step=0.42, shape=_NINE_ROWS),
                Row(STOCK, 0, 0),
                Row(WASTE, 1.1, 0),
                Row(FOUNDATIONS, 8, 0),
            ),
        ),
    ),
    PYRAMID.variant(
        "triangle",
        "Triangle",
        "Pyramid standing on its point, with one card to begin from.",
        overlapping(_ON_ITS_POINT, "triangle"),
        layouts=(
            table(
                Overlapping(TABLEAU, 0.5, 0, shape=_ON_ITS_POINT),
                Row(STOCK, -0.2, 2),
                Row(WASTE, 0.8, 2),
                Row(FOUNDATIONS, 7.2, 2),
            ),
        ),
        chance=LUCK,
        other_names=("Funnel", "Yield"),
    ),
    PYRAMID.variant(
        "cheops",
        "Cheops",
        "A pyramid paired by equal or neighbouring ranks, in one pass.",
        discards(),
        actions=(NearRank(), Draw()),
        scoring=None,
    ),
    PYRAMID.variant(
        "king-tut",
        "King Tut",
        "Clear the pyramid with a stock turned in threes, as often as you like.",
        A_STOCK,
        deal=(Fill(TABLEAU, 1), TURN_THREE),
        actions=(Total(13), Draw(3, passes=None)),
        reactions=(),
        goal=Cleared(TABLEAU),
        scoring=None,
        layouts=(
            table(
                Overlapping(TABLEAU, 1, 0, shape=SEVEN_ROWS),
                Row(STOCK, 0, 0),
                Row(WASTE, 1.05, 0, right(0.6, 3)),
                Row(FOUNDATIONS, 7.5, 0),
            ),
        ),
        other_names=("Tut's Tomb",),
    ),
    GIZA.variant(
        "apophis",
        "Apophis",
        "Pyramid with three wastes, each fed at every deal.",
        Zone(RESERVE, 3, Top()),
        A_STOCK,
        deal=(Fill(TABLEAU, 1), Fill(RESERVE, 1)),
        actions=(Total(13), RowsAgain(RESERVE)),
        layouts=(
            table(
                Row(STOCK, 0, 0),
                Column(RESERVE, 0, 1.1),
                Overlapping(TABLEAU, 1.3, 0, step=0.5, shape=SEVEN_ROWS),
                Row(FOUNDATIONS, 7.3, 0),
            ),
        ),
        chance=BALANCED,
    ),
    GIZA.variant(
        "pharaohs",
        "Pharaohs",
        "The whole pack lies open in three pyramids.",
        zones=(overlapping(_THREE, "pyramids"), discards(KING)),
        deal=(Fill(TABLEAU, 1),),
        layouts=(
            table(
                Overlapping(span(TABLEAU, 1, 3), 6.15, 0, shape=peaks(1, 2)),
                Overlapping(span(TABLEAU, 4, 31), 0, 0.45, shape=SEVEN_ROWS),
                Overlapping(span(TABLEAU, 32, 52), 7.3, 0.9, shape=peaks(1, 6)),
                Row(FOUNDATIONS, 0, 0),
            ),
        ),
        other_names=("Three Pharaohs",),
        tips=(
            "Everything is on show. Find the cards whose partners lie beneath them, and save another "
            "partner for each.",
            "Given a choice of partner, take the one that frees the most.",
        ),
    ),
)
