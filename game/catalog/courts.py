"""Two-pack figures in which reserves feed the foundations, with little or no building."""

from dataclasses import replace

from game.catalog.common import (
    A_RESERVE,
    A_STOCK,
    ACE_AND_KING_PAIRS,
    ACES_AND_KINGS,
    ALTERNATING,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_HOMES,
    EIGHT_IN_ANY_SUIT,
    EITHER_WAY_IN_SUIT,
    EITHER_WAY_WRAPPING,
    FOUNDATIONS,
    IN_SUIT,
    LIVE_WASTE,
    LUCK,
    NOTHING,
    REFILL_FROM_WASTE,
    RESERVE,
    SKILL,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TWO_PACKS,
    TWO_WAY_HOMES,
    TWO_WAY_PAIRS,
    WASTE,
    cells,
    packets,
    single_reserves,
    singly,
    twice,
)
from game.model.cards import ACE, KING, QUEEN
from game.model.definition import Game
from game.model.layout.shapes import Arch, Column, Grid, Look, Places, Row, down, right, table
from game.model.layout.slots import Fan
from game.model.links import UP, Link, Suits
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.goals import AllBut, AllHome
from game.model.parts.odd_foundations import EitherWay
from game.model.parts.put import Build, Cell, OnLoneCard, Space
from game.model.parts.reactions import TurnUp
from game.model.parts.redeals import Order
from game.model.parts.refills import Refill
from game.model.parts.routes import Opened, RowByRow
from game.model.parts.row_deals import KingsLead, LastDeal, RowsAgain
from game.model.parts.setup import BaseCard, Fill, FirstFit, Place
from game.model.parts.special_deals import FillWithAStart, SortByRank
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.take import AboveTheFirst, Top
from game.model.shuffle import Pack

_BY_TWOS = Link((2,), Suits.SAME, wrap=True)
_FROM_ACE = Zone(FOUNDATIONS, put=OnePerSuit(Path(ACE, _BY_TWOS)), noun="Ace foundation")
_FROM_TWO = Zone(FOUNDATIONS, put=OnePerSuit(Path(2, _BY_TWOS)), noun="Two foundation")
_PLAIT = (
    Zone(CELLS, 4, Top(), Cell(), fed_by=(CELLS, WASTE), noun="corner"),
    Zone(CELLS, 8, Top(), Cell(), fed_by=(WASTE,), noun="side cell"),
    replace(A_RESERVE, noun="braid"),
)
_SIX_PILES = span(CELLS, 1, 6)

KINGDOM = Game(
    id="kingdom",
    name="Kingdom",
    family="Figures",
    summary="Eight foundations climb in any suit, fed by eight reserves and one pass.",
    chance=LUCK,
    pack=TWO_PACKS,
    zones=(single_reserves(8), EIGHT_IN_ANY_SUIT, *STOCK_AND_WASTE),
    deal=(FirstFit(("f1",)), Fill(RESERVE, 1), TURN_ONE),
    actions=(Draw(),),
    reactions=(Refill(RESERVE, (WASTE,)), LIVE_WASTE),
    goal=AllHome(),
    layouts=(table(Row(FOUNDATIONS, 0, 0), Row(RESERVE, 0, 1.15), Row(STOCK, 3, 2.4), Row(WASTE, 4, 2.4)),),
    tips=(
        "Play from the reserves before the waste: each card that leaves makes room for another.",
        "Keep the foundations at different ranks, so that more cards will fit.",
    ),
)
BRAID = KINGDOM.variant(
    "braid",
    "Braid",
    "Unplait twenty cards by way of the four corners, going up or down as you choose.",
    zones=(*_PLAIT, Zone(FOUNDATIONS, 8, put=EitherWay()), *STOCK_AND_WASTE),
    deal=(BaseCard(), Fill(RESERVE, 20), Fill(CELLS, 1), TURN_ONE),
    actions=(Draw(passes=3),),
    reactions=(Refill(CELLS, (RESERVE,), span(CELLS, 1, 4)),),
    layouts=(
        table(
            Places(
                CELLS,
                0,
                0,
                at=(
                    *((x, y) for y in (0, 4) for x in (1, 4.2)),
                    *((x, y) for x in (0, 1, 4.2, 5.2) for y in (1.5, 2.5)),
                ),
            ),
            Row(RESERVE, 2.6, 0.1, Look(Fan.DOWN, 3.7, plaited=True)),
            Row(STOCK, 6.7, 1.5),
            Row(WASTE, 6.7, 2.5),
            Grid(FOUNDATIONS, 8.2, 0.5),
        ),
    ),
    chance=BALANCED,
    other_names=("Der Zopf", "Pigtail", "Plait"),
    tips=(
        "Read the braid from its loose end before you choose a "
        "direction: it should come off in roughly that order.",
        "Play from the corners whenever you can, since each one draws a card from the braid.",
        "Keep side cells for cards that will soon let a corner go.",
    ),
)
CARTHAGE = KINGDOM.variant(
    "carthage",
    "Carthage",
    "Build in suit on eight columns, while six side piles grow by twos.",
    zones=(singly(8, IN_SUIT), Zone(CELLS, 6, Top(), Space(), noun="side pile"), EIGHT_HOMES, A_STOCK),
    deal=(Fill(TABLEAU, 1), Fill(CELLS, 6)),
    actions=(RowDeal(_SIX_PILES * 2),),
    reactions=(),
    layouts=(
        table(
            Grid(CELLS, 0, 0, right(2.2), 2),
            Row(STOCK, 2.5, 3.2),
            Row(FOUNDATIONS, 6.7, 0),
            Row(TABLEAU, 6.7, 1.1, down(2.2)),
        ),
        table(
            Row(STOCK, 0, 0),
            Row(FOUNDATIONS, 1.4, 0),
            Row(TABLEAU, 1.4, 1.1, down(1.3)),
            Grid(CELLS, 0, 3.5, right(2.15), 3),
        ),
    ),
    chance=BALANCED,
)

TIPS = (
    "Play from the table before the stock: each card that leaves makes room for another.",
    "Where two foundations share a suit, keep them at different ranks, and more cards will fit.",
    "Before you deal, look once more at every top card.",
)

GAMES = (
    KINGDOM.variant(
        "royal-cotillion",
        "Royal Cotillion",
        "Every foundation dances up by twos, odd ranks and even by turns.",
        Zone(TABLEAU, 4, Top()),
        single_reserves(16),
        *(_FROM_ACE, _FROM_TWO) * 4,
        deal=(Fill(TABLEAU, 3), Fill(RESERVE, 1), TURN_ONE),
        layouts=(
            table(
                Row(TABLEAU, 0, 0, down(0.8)),
                Row(STOCK, 1, 2.6),
                Row(WASTE, 2, 2.6),
                Grid(FOUNDATIONS, 4.4, 0),
                Grid(RESERVE, 6.8, 0, across=4),
            ),
        ),
        chance=BALANCED,
        other_names=("Lords and Ladies",),
    ),
    KINGDOM.variant(
        "odd-and-even",
        "Odd and Even",
        "Build by twos from the Aces and from the Twos, with nine reserves.",
        single_reserves(9),
        *(_FROM_ACE,) * 4,
        *(_FROM_TWO,) * 4,
        deal=(Fill(RESERVE, 1), TURN_ONE),
        actions=(Draw(passes=2),),
        layouts=(
            table(
                Row(FOUNDATIONS, 0, 0),
                Row(STOCK, 0, 1.7),
                Row(WASTE, 1, 1.7),
                Row(span(RESERVE, 1, 4), 3.5, 1.2),
                Row(span(RESERVE, 5, 9), 3, 2.2),
            ),
        ),
    ),
    KINGDOM,
    KINGDOM.variant(
        "patriarchs",
        "Patriarchs",
        "A square of nine feeds Aces on one side and Kings on the other.",
        zones=(
            Zone(TABLEAU, 9, Top(), Cell(), noun="place", called="square"),
            *TWO_WAY_HOMES,
            *STOCK_AND_WASTE,
        ),
        deal=(*ACES_AND_KINGS, Fill(TABLEAU, 1), TURN_ONE),
        actions=(Draw(passes=2),),
        reactions=(REFILL_FROM_WASTE,),
        layouts=(
            table(
                Row(STOCK, 0, 1),
                Row(WASTE, 0, 2),
                Column(span(FOUNDATIONS, 1, 4), 1.6, 0),
                Grid(TABLEAU, 3, 0.5, across=3),
                Column(span(FOUNDATIONS, 5, 8), 6.4, 0),
            ),
        ),
    ),
    KINGDOM.variant(
        "lady-of-the-manor",
        "Lady of the Manor",
        "An arch sorted by rank helps you to work through four hidden piles.",
        zones=(
            Zone(TABLEAU, 4, Top(), noun="pile"),
            Zone(RESERVE, 12, Top(), called="arch"),
            EIGHT_IN_ANY_SUIT,
        ),
        deal=(Place(EIGHT_ACES), Fill(TABLEAU, 12, TopUp()), SortByRank(RESERVE)),
        actions=(),
        reactions=(TurnUp(),),
        layouts=(
            table(
                Arch(RESERVE, 0, 0, count=12, degrees=140),
                Row(TABLEAU, -1.5, -2.1),
                Row(FOUNDATIONS, -3.5, -0.3),
            ),
        ),
        chance=BALANCED,
        other_names=("La Chatelaine", "Vassal"),
        tips=(
            "Take a card from the four piles whenever you can, and "
            "from the arch only to reach one of theirs.",
            "Keep the foundations at different ranks, so that more of the piles' cards will fit.",
        ),
    ),
    KINGDOM.variant(
        "alhambra",
        "Alhambra",
        "Eight reserves can go home, or onto the one pile that the stock is turned to.",
        zones=(singly(1, EITHER_WAY_WRAPPING, noun="heap"), Zone(RESERVE, 8, Top()), *TWO_WAY_HOMES, A_STOCK),
        deal=(*ACES_AND_KINGS, Fill(RESERVE, 4), Fill(TABLEAU, 1)),
        actions=(RowsAgain(),),
        reactions=(),
        layouts=(
            table(
                Row(FOUNDATIONS, 0, 0),
                Row(RESERVE, 0, 1.1, down(0.7)),
                Row(STOCK, 3, 2.95),
                Row(TABLEAU, 4, 2.95),
            ),
        ),
    ),
    BRAID,
    BRAID.variant(
        "fort",
        "Fort",
        "Braid with each suit built up from its Ace and down from its King.",
        *TWO_WAY_PAIRS,
        deal=(*ACE_AND_KING_PAIRS, Fill(RESERVE, 21), Fill(CELLS, 1), TURN_ONE),
        tips=BRAID.tips[1:],
    ),
    KINGDOM.variant(
        "tournament",
        "Tournament",
        "Six columns take four cards at a time, between two flanks of cells.",
        zones=(Zone(TABLEAU, 6, Top()), cells(8), *TWO_WAY_HOMES, A_STOCK),
        deal=(FillWithAStart(CELLS, 1), Fill(TABLEAU, 4)),
        actions=(RowsAgain(packets(TABLEAU, 6, 4), order=Order.FROM_LEFT),),
        reactions=(Refill(count=4),),
        layouts=(
            table(
                Column(span(CELLS, 1, 4), 0, 0.3),
                Row(FOUNDATIONS, 1.4, 0),
                Row(STOCK, 1.4, 1.15),
                Row(TABLEAU, 2.9, 1.15, down(2.6)),
                Column(span(CELLS, 5, 8), 9.8, 0.3),
            ),
        ),
        chance=BALANCED,
        other_names=("Marechal Saxe", "La Nivernaise"),
    ),
    KINGDOM.variant(
        "salic-law",
        "Salic Law",
        "The Queens only look on, as each King gathers a column of his own.",
        zones=(
            Zone(TABLEAU, 8, AboveTheFirst(), OnLoneCard()),
            Zone(FOUNDATIONS, 8, put=Path(QUEEN, length=1), noun="Queen's place"),
            Zone(FOUNDATIONS, 8, put=Path(ACE, Link(UP), 11), only=(Opened(TABLEAU),)),
            A_STOCK,
        ),
        deal=(Place(twice("Q"), span(FOUNDATIONS, 1, 8)), Place("KS", ("t1",))),
        actions=(KingsLead(),),
        reactions=(),
        goal=AllBut(8),
        layouts=(
            table(Row(STOCK, 0, 1), Grid(FOUNDATIONS, 1.4, 0, across=8), Row(TABLEAU, 1.4, 2.1, down(2.4))),
        ),
        chance=BALANCED,
        tips=(
            "Keep the foundations at different ranks, so that more cards will fit.",
            "A bare King holds any one card. Save him for a card that blocks several others.",
        ),
    ),
    CARTHAGE,
    CARTHAGE.variant(
        "algerian-patience",
        "Algerian Patience",
        "Carthage built either way, towards foundations that go both ways.",
        singly(8, EITHER_WAY_WRAPPING),
        *TWO_WAY_HOMES,
        deal=(ACES_AND_KINGS[1], *CARTHAGE.deal),
        actions=(LastDeal(_SIX_PILES * 2, last=span(TABLEAU, 1, 8)),),
    ),
    CARTHAGE.variant(
        "kingsdown-eights",
        "Kingsdown Eights",
        "Eight columns must absorb eight reserves, before four more cards land on each.",
        zones=(singly(8, ALTERNATING), Zone(RESERVE, 8, Top()), EIGHT_HOMES, A_STOCK),
        deal=(Fill(TABLEAU, 1), Fill(RESERVE, 4)),
        actions=(RowDeal(packets(RESERVE, 8, 4)),),
        layouts=(
            table(
                Grid(FOUNDATIONS, 0, 0),
                Row(STOCK, 0.5, 4.15),
                Row(TABLEAU, 2.4, 0, down(1.2)),
                Row(RESERVE, 2.4, 2.3, down(1.9)),
            ),
        ),
    ),
    CARTHAGE.variant(
        "marshal",
        "Marshal",
        "Twenty-four piles on parade, built either way in suit.",
        zones=(singly(24, EITHER_WAY_IN_SUIT, NOTHING, noun="pile"), *TWO_WAY_HOMES, A_STOCK),
        deal=(Fill(TABLEAU, 1),),
        actions=(RowDeal(),),
        reactions=(Refill(),),
        layouts=(
            table(
                Row(STOCK, 0, 1.5),
                Column(span(FOUNDATIONS, 1, 4), 1.3, 0),
                Grid(TABLEAU, 2.6, 0, right(0.4), 6),
                Column(span(FOUNDATIONS, 5, 8), 11.2, 0),
            ),
        ),
    ),
    KINGDOM.variant(
        "british-constitution",
        "British Constitution",
        "A card must rise through every rank of society to reach the government.",
        zones=(
            Zone(TABLEAU, 32, Top(), Build(ALTERNATING), (RowByRow(8),), noun="pile"),
            Zone(FOUNDATIONS, 8, put=Path(ACE, length=11), only=(RowByRow(8),)),
            *STOCK_AND_WASTE,
        ),
        pack=Pack(2, without=(QUEEN, KING)),
        deal=(Place(EIGHT_ACES), Fill(TABLEAU, 1), TURN_ONE),
        reactions=(Refill(TABLEAU, (WASTE,), span(TABLEAU, 25, 32)), LIVE_WASTE),
        layouts=(
            table(
                Row(FOUNDATIONS, 1.4, 0, step=1.35),
                Grid(TABLEAU, 1.4, 1.1, right(0.35), 8),
                Row(STOCK, 0, 3.1),
                Row(WASTE, 0, 4.1),
            ),
        ),
        chance=SKILL,
        other_names=("Constitution",),
        tips=(
            "Keep high cards out of the top row for as long as you can: they leave it last.",
            "Each space lets a card rise from every row below it, so plan the whole chain.",
        ),
    ),
)
