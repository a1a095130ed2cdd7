"""Games with no stock, whose spare cards all lie open to be played at any time."""

from dataclasses import replace

from game.catalog.common import (
    A_RESERVE,
    ACES,
    ALTERNATING,
    ANY_SUIT,
    BALANCED,
    CELLS,
    FOUNDATIONS,
    FOUR_HOMES,
    IN_SUIT,
    KINGS_APART,
    RESERVE,
    SKILL,
    TABLEAU,
    TWO_PACKS,
    runs,
    single_reserves,
    singly,
    stairs,
    suit_runs,
)
from game.model.cards import KING
from game.model.definition import Game
from game.model.layout.plans import Classic, ReservesBeside, SpreadAbove, Stacked
from game.model.layout.shapes import Grid, Look, Row, down, table
from game.model.parts.board import Zone, span
from game.model.parts.facing import ByTurns, TopUp
from game.model.parts.goals import AllHome
from game.model.parts.put import Heap
from game.model.parts.reactions import TurnUp
from game.model.parts.setup import Fill, Place
from game.model.parts.sweeps import RunsOnTheTable
from game.model.parts.take import Top

_NEEDLE_TIPS = (
    "The last card onto the needle is the first off, so thread high cards before low ones.",
    "Clear a column as soon as you can: with a space, almost any card can be reached.",
)
FLOWER_GARDEN = Game(
    id="flower-garden",
    name="Flower Garden",
    family="Open Reserves",
    summary="Tend six beds one card at a time, with a Bouquet of sixteen to pick from.",
    chance=SKILL,
    zones=(singly(6, ANY_SUIT, noun="bed"), replace(single_reserves(16), called="Bouquet"), FOUR_HOMES),
    deal=(Fill(TABLEAU, 6), Fill(RESERVE, 1)),
    goal=AllHome(),
    layouts=(ReservesBeside(), Stacked(RESERVE)),
    tips=(
        "A card in the Bouquet blocks nothing. Leave it there until it can go home or opens up a bed.",
        "Clear one bed as soon as you can: with a space, you can move short runs card by card.",
        "Look for buried Aces and Twos first, and do not build on the beds that hold them.",
    ),
)

KING_ALBERT = FLOWER_GARDEN.variant(
    "king-albert",
    "King Albert",
    "Nine open columns, seven spare cards and very little room for error.",
    singly(9, ALTERNATING),
    single_reserves(7),
    deal=(Fill(TABLEAU, stairs(9)), Fill(RESERVE, 1)),
    layouts=(Classic(2.4), Stacked(RESERVE)),
    other_names=("Idiot's Delight",),
    tips=(
        "Empty one of the short columns first: without a space, few cards can be moved twice.",
        "A spare card blocks nothing. Play it only to send it home, or to free a card in a column.",
        "Raise the foundations evenly, so that there are cards left to build on.",
    ),
)

STONEWALL = FLOWER_GARDEN.variant(
    "stonewall",
    "Stonewall",
    "Break through six half-hidden columns with the help of sixteen spare cards.",
    runs(6, ALTERNATING),
    single_reserves(16),
    deal=(Fill(TABLEAU, 6, ByTurns()), Fill(RESERVE, 1)),
    reactions=(TurnUp(),),
    chance=BALANCED,
)

NORTHWEST = STONEWALL.variant(
    "northwest-territory",
    "Northwest Territory",
    "Klondike over eight columns, with the whole stock laid out to choose from.",
    runs(8, ALTERNATING, KING),
    deal=(Fill(TABLEAU, stairs(8), TopUp()), Fill(RESERVE, 1)),
)

PHOENIX = FLOWER_GARDEN.variant(
    "phoenix",
    "Phoenix",
    "Six columns between two wings of spare cards.",
    runs(6, ALTERNATING),
    single_reserves(16),
    layouts=(
        table(
            Grid(span(RESERVE, 1, 8), 0, 0),
            Row(FOUNDATIONS, 3.4, 0),
            Row(TABLEAU, 2.4, 1.1, down(2)),
            Grid(span(RESERVE, 9, 16), 8.8, 0),
        ),
    ),
)
NEEDLE = KING_ALBERT.variant(
    "needle",
    "Needle",
    "Thread cards onto one long pile, to clear a way through the columns.",
    zones=(singly(9, ALTERNATING), Zone(CELLS, 1, Top(), Heap(), holds=18, noun="needle"), FOUR_HOMES),
    deal=(Fill(CELLS, 8), Fill(TABLEAU, (8, 8, 4, 2, 0, 2, 4, 8, 8))),
    layouts=(SpreadAbove(2.4, 6),),
    tips=_NEEDLE_TIPS,
)

TIPS = (
    "A spare card blocks nothing. Leave it where it is until it can go home or opens up a column.",
    "Clear one column as soon as you can: with a space, almost any card can be reached.",
    "Find the buried low cards first, and do not build on the columns that hold them.",
)

GAMES = (
    FLOWER_GARDEN,
    KING_ALBERT,
    KING_ALBERT.variant(
        "raglan",
        "Raglan",
        "King Albert with the Aces already home.",
        single_reserves(6),
        deal=(Place(ACES), Fill(TABLEAU, (*stairs(7), 7, 7)), Fill(RESERVE, 1)),
    ),
    FLOWER_GARDEN.variant(
        "brigade",
        "Brigade",
        "An easier Flower Garden, with seven columns and the Aces already home.",
        singly(7, ANY_SUIT),
        single_reserves(13),
        deal=(Place(ACES), Fill(TABLEAU, 5), Fill(RESERVE, 1)),
    ),
    STONEWALL,
    NORTHWEST,
    KING_ALBERT.variant(
        "queen-victoria",
        "Queen Victoria",
        "King Albert made gentle, with runs that move in one piece.",
        runs(9, ALTERNATING),
    ),
    NORTHWEST.variant(
        "klondike-territory",
        "Klondike Territory",
        "Klondike with all 24 cards of the stock laid out to choose from.",
        runs(7, ALTERNATING, KING),
        single_reserves(24),
        deal=(Fill(TABLEAU, stairs(7), TopUp()), Fill(RESERVE, 1)),
    ),
    PHOENIX,
    PHOENIX.variant("arizona", "Arizona", "Phoenix built in any suit, and hard to lose.", runs(6, ANY_SUIT)),
    FLOWER_GARDEN.variant(
        "wildflower",
        "Wildflower",
        "Flower Garden in which a run of one suit moves together.",
        replace(suit_runs(6), noun="bed"),
    ),
    KING_ALBERT.variant(
        "can-can",
        "Can Can",
        "A chorus line of thirteen columns, with three cards in the wings.",
        runs(13, ALTERNATING, KING),
        single_reserves(3),
        deal=(Fill(TABLEAU, (4,) * 10 + (3,) * 3), Fill(RESERVE, 1)),
        layouts=(Classic(2.6),),
    ),
    KING_ALBERT.variant(
        "big-bertha",
        "Big Bertha",
        "Two open packs and fourteen spare cards, with one pile for all the Kings.",
        runs(15, ALTERNATING),
        single_reserves(14),
        *KINGS_APART,
        pack=TWO_PACKS,
        deal=(Fill(TABLEAU, 6), Fill(RESERVE, 1)),
        layouts=(
            table(
                Row(span(FOUNDATIONS, 1, 8), 2.9, 0),
                Row(("f9",), 11.3, 0),
                Row(TABLEAU, 0, 1.1, down(3.2)),
                Row(RESERVE, 0.5, 5.4, Look(sink=1.0)),
            ),
        ),
    ),
    NEEDLE,
    NEEDLE.variant(
        "haystack",
        "Haystack",
        "Needle with room for only the eight cards that it starts with.",
        replace(NEEDLE.zones[1], holds=8, noun="stack"),
        tips=_NEEDLE_TIPS,
    ),
    NEEDLE.variant(
        "pitchfork",
        "Pitchfork",
        "Needle with no way back: its eight cards can only leave.",
        zones=(singly(9, ALTERNATING), A_RESERVE, FOUR_HOMES),
        deal=(Fill(RESERVE, 8), NEEDLE.deal[1]),
        tips=(
            "Read the reserve from its top, and prepare a place for each card in turn.",
            "Clear a column as soon as you can: with a space, almost any card can be reached.",
        ),
    ),
    KING_ALBERT.variant(
        "wave-motion",
        "Wave Motion",
        "Carry the whole pack across to eight empty columns, and sort it on the way.",
        zones=(runs(8, IN_SUIT), Zone(RESERVE, 8, Top())),
        deal=(Fill(RESERVE, (7,) * 4 + (6,) * 4),),
        goal=RunsOnTheTable(),
        layouts=(
            table(Row(TABLEAU, 0, 0, down(2.4)), Row(RESERVE, 0, 3.5, down(1.3))),
            table(Grid(RESERVE, 0, 0, down(1.3), 4), Row(TABLEAU, 4.5, 0, down(3.6))),
        ),
        tips=(
            "Start the columns with high cards where you can, and keep one empty for moving runs about.",
            "Join two runs of a suit as soon as they meet, to win back a column.",
        ),
    ),
)
