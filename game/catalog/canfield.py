"""Games with a deep reserve that feeds a few columns."""

from dataclasses import replace

from game.catalog.common import (
    A_RESERVE,
    ACES,
    ALTERNATING,
    ALTERNATING_WRAPPING,
    ANY_SUIT,
    ANY_SUIT_WRAPPING,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_FROM_BASE,
    EIGHT_HOMES,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    LUCK,
    RESERVE,
    STOCK,
    STOCK_AND_WASTE,
    TABLEAU,
    TURN_ONE,
    TURN_THREE,
    TWO_PACKS,
    TWO_WAY_PAIRS,
    TWOS,
    UP_WRAPPING,
    WASTE,
    runs,
    singly,
)
from game.model.cards import KING, QUEEN
from game.model.definition import Game
from game.model.layout.plans import Classic, UnderHomes
from game.model.layout.shapes import Grid, Places, Plan, Row, down, right, table
from game.model.links import Link
from game.model.parts.board import Zone
from game.model.parts.facing import FACE_UP, ByTurns, Facing, TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.kept import ForRank
from game.model.parts.put import Build
from game.model.parts.reactions import TurnUp, TurnUpLast
from game.model.parts.refills import Refill
from game.model.parts.routes import BaseFirst, WholeColumns
from game.model.parts.setup import BaseCard, DealStep, Fill, Place
from game.model.parts.spaces import ReservesFirst
from game.model.parts.stock import Draw, ShrinkingDraw
from game.model.parts.take import Top, TopOrAll
from game.model.position import Role

_ONE_PASS_TIPS = (
    "Play from a reserve whenever you have the choice.",
    "The stock goes by only once, so do not let the waste bury a card that is due home soon.",
)


def _columns(count: int, link: Link) -> Zone:
    return Zone(TABLEAU, count, TopOrAll(link), Build(link))


def _deal(start: DealStep, reserve: int, facing: Facing, turned: int = 1) -> tuple[DealStep, ...]:
    return start, Fill(RESERVE, reserve, facing), Fill(TABLEAU, 1), Fill(WASTE, turned)


_REFILL = Refill(TABLEAU, (RESERVE,))

CANFIELD = Game(
    id="canfield",
    name="Canfield",
    family="Canfield",
    summary="Work off a reserve of thirteen through four columns, turning the stock in threes.",
    chance=BALANCED,
    other_names=("Demon",),
    zones=(_columns(4, ALTERNATING_WRAPPING), A_RESERVE, HOMES_FROM_BASE, *STOCK_AND_WASTE),
    deal=_deal(BaseCard(), 13, TopUp(), turned=3),
    actions=(Draw(3, passes=None),),
    reactions=(_REFILL, TurnUp(RESERVE)),
    goal=AllHome(),
    layouts=(UnderHomes(2.3),),
    tips=(
        "Play the reserve's card whenever you can. Until the reserve is gone, it takes every space.",
        "Playing one card from the waste changes which cards come up on the next pass. Playing all "
        "three does not.",
        "A column moves whole or not at all, but for its top card, so think before you lengthen one.",
    ),
)

RAINBOW = CANFIELD.variant(
    "rainbow",
    "Rainbow",
    "Canfield built in any suit, with one pass taken card by card.",
    _columns(4, ANY_SUIT_WRAPPING),
    deal=_deal(BaseCard(), 13, TopUp()),
    actions=(Draw(),),
    tips=_ONE_PASS_TIPS,
)


def _between(role: Role, columns: int) -> tuple[Plan, ...]:
    """Columns between two posts, under stock, waste and foundations."""
    posts = Row(role, 0, 1.2, down(2.2), columns + 1.8)
    return (
        table(
            Row(STOCK, 0, 0),
            Row(WASTE, 1, 0),
            Row(FOUNDATIONS, columns - 1.2, 0),
            posts,
            Row(TABLEAU, 1.4, 1.2, down(2.2)),
        ),
    )


def _half_hidden(reserve: int) -> tuple[DealStep, ...]:
    return Fill(TABLEAU, 4, ByTurns()), Fill(RESERVE, reserve, TopUp()), TURN_ONE


DUKE = CANFIELD.variant(
    "duke",
    "Duke",
    "Four small open reserves, and spaces that are yours to use.",
    runs(4, ALTERNATING),
    Zone(RESERVE, 4, Top()),
    FOUR_HOMES,
    deal=(Fill(RESERVE, 3), Fill(TABLEAU, 1), TURN_ONE),
    actions=(Draw(passes=3),),
    reactions=(),
    layouts=(
        table(
            Row(STOCK, 0, 0),
            Row(WASTE, 1, 0),
            Grid(RESERVE, 0, 1.2, right(0.7)),
            Row(FOUNDATIONS, 3.7, 0),
            Row(TABLEAU, 3.7, 1.2, down(2.1)),
        ),
    ),
)
GATE = DUKE.variant(
    "gate",
    "Gate",
    "Two posts of five cards mend every gap in the rails between them.",
    runs(8, ALTERNATING),
    Zone(RESERVE, 2, Top(), noun="post"),
    deal=(Fill(RESERVE, 5), Fill(TABLEAU, 1), TURN_ONE),
    actions=(Draw(),),
    reactions=(Refill(TABLEAU, (RESERVE, WASTE)),),
    layouts=_between(RESERVE, 8),
    tips=_ONE_PASS_TIPS,
)
MINERVA = DUKE.variant(
    "minerva",
    "Minerva",
    "Klondike's columns, half on show, with a reserve of eleven to work off.",
    runs(7, ALTERNATING, KING),
    A_RESERVE,
    deal=_half_hidden(11),
    actions=(Draw(passes=2),),
    reactions=(TurnUp(), TurnUp(RESERVE)),
    layouts=(Classic(2.3),),
)
_EAGLE = ((0, 0), (1.05, 0.3), (2.1, 0.5), (3.15, 0.6), (5.55, 0.6), (6.6, 0.5), (7.65, 0.3), (8.7, 0))

TIPS = (
    "Play from a reserve whenever you have the choice: the stock "
    "comes round by itself, but a reserve does not.",
    "Do not build with a card from the waste unless it leads to something.",
    "Note which card the foundations will need last. It is a safe one to build a long run on.",
)

GAMES = (
    CANFIELD,
    CANFIELD.variant(
        "superior-canfield",
        "Superior Canfield",
        "Canfield with the reserve on show and the spaces yours to use.",
        deal=_deal(BaseCard(), 13, FACE_UP, turned=3),
        reactions=(),
        layouts=(UnderHomes(2.5),),
    ),
    RAINBOW,
    RAINBOW.variant(
        "chameleon",
        "Chameleon",
        "Rainbow squeezed into three columns.",
        _columns(3, ANY_SUIT_WRAPPING),
        deal=_deal(BaseCard(), 12, TopUp()),
        other_names=("Kansas",),
        tips=_ONE_PASS_TIPS,
    ),
    CANFIELD.variant(
        "storehouse",
        "Storehouse",
        "Canfield built in suit, with all four Twos home at the start.",
        _columns(4, IN_SUIT_WRAPPING),
        Zone(FOUNDATIONS, 4, put=Path(2, UP_WRAPPING)),
        deal=_deal(Place(TWOS), 13, TopUp()),
        actions=(Draw(passes=3),),
        chance=LUCK,
        other_names=("Thirteen Up", "Straight Up", "Provisions", "The Reserve"),
    ),
    CANFIELD.variant(
        "american-toad",
        "American Toad",
        "Canfield with two packs, eight columns and an open reserve of twenty.",
        _columns(8, IN_SUIT_WRAPPING),
        replace(HOMES_FROM_BASE, count=8),
        pack=TWO_PACKS,
        deal=_deal(BaseCard(), 20, FACE_UP),
        actions=(Draw(passes=2),),
        reactions=(_REFILL,),
        layouts=(UnderHomes(2.8),),
    ),
    CANFIELD.variant(
        "canfield-rush",
        "Canfield Rush",
        "Canfield in three passes: by threes, by twos, and then by ones.",
        actions=(ShrinkingDraw(),),
    ),
    CANFIELD.variant(
        "double-canfield",
        "Double Canfield",
        "Canfield with two packs and a fifth column.",
        _columns(5, ALTERNATING_WRAPPING),
        EIGHT_FROM_BASE,
        pack=TWO_PACKS,
    ),
    CANFIELD.variant(
        "variegated-canfield",
        "Variegated Canfield",
        "Two-pack Canfield from the Aces, with an open reserve and three passes.",
        _columns(5, ALTERNATING),
        EIGHT_HOMES,
        pack=TWO_PACKS,
        deal=_deal(Place(EIGHT_ACES), 13, FACE_UP, turned=3),
        actions=(Draw(3, passes=3),),
        reactions=(_REFILL,),
        layouts=(UnderHomes(2.6),),
    ),
    CANFIELD.variant(
        "acme",
        "Acme",
        "Canfield built in suit, card by card, from the Aces.",
        singly(4, IN_SUIT),
        FOUR_HOMES,
        deal=_deal(Place(ACES), 13, TopUp()),
        actions=(Draw(passes=2),),
    ),
    CANFIELD.variant(
        "eagle-wing",
        "Eagle Wing",
        "Two wings of short piles draw on a body that you cannot see.",
        replace(singly(8, IN_SUIT_WRAPPING, noun="pile"), holds=3),
        replace(A_RESERVE, noun="body"),
        deal=_deal(BaseCard(), 13, TopUp(0)),
        actions=(Draw(passes=3),),
        reactions=(_REFILL, TurnUpLast(RESERVE)),
        layouts=(
            table(
                Row(FOUNDATIONS, 2.85, 0),
                Places(TABLEAU, 0, 0.7, down(0.5), _EAGLE),
                Row(RESERVE, 4.35, 1.6),
                Row(STOCK, 3.85, 2.9),
                Row(WASTE, 4.85, 2.9),
            ),
        ),
        chance=LUCK,
        other_names=("Thirteen Down",),
    ),
    DUKE,
    DUKE.variant(
        "duchess",
        "Duchess",
        "Choose the base rank from four reserves, and then move only whole columns.",
        Zone(
            TABLEAU,
            4,
            TopOrAll(ALTERNATING_WRAPPING),
            Build(ALTERNATING_WRAPPING),
            (BaseFirst(RESERVE), WholeColumns(), ReservesFirst()),
        ),
        replace(HOMES_FROM_BASE, only=(BaseFirst(RESERVE),)),
        deal=DUKE.deal[:2],
        actions=(Draw(passes=2, only=(BaseFirst(),)),),
        other_names=("Glenwood",),
    ),
    GATE,
    GATE.variant(
        "little-gate",
        "Little Gate",
        "Gate with only four columns between its posts.",
        runs(4, ALTERNATING),
        layouts=_between(RESERVE, 4),
        tips=_ONE_PASS_TIPS,
    ),
    DUKE.variant(
        "doorway",
        "Doorway",
        "Five columns, with a place beside them for one King and one Queen.",
        zones=(
            singly(5, ANY_SUIT),
            Zone(CELLS, 1, Top(), ForRank(KING), holds=1, noun="left post"),
            Zone(CELLS, 1, Top(), ForRank(QUEEN), holds=1, noun="right post"),
            FOUR_HOMES,
            *STOCK_AND_WASTE,
        ),
        deal=(Fill(TABLEAU, 1), TURN_ONE),
        actions=(Draw(),),
        layouts=_between(CELLS, 5),
        other_names=("Solstice",),
        tips=(
            "Kings and Queens block a column for longest, so give them their places beside the door.",
            "The stock goes by only once, so do not let the waste bury a card that is due home soon.",
        ),
    ),
    CANFIELD.variant(
        "lafayette",
        "Lafayette",
        "Canfield with each suit built from both ends, and spaces kept for Sevens.",
        runs(4, ALTERNATING, 7),
        *TWO_WAY_PAIRS,
        deal=(Fill(RESERVE, 13), Fill(TABLEAU, 1), TURN_THREE),
        reactions=(_REFILL,),
        layouts=(UnderHomes(2.6),),
    ),
    MINERVA,
    MINERVA.variant(
        "munger",
        "Munger",
        "Minerva with a shorter reserve, but only one pass.",
        deal=_half_hidden(7),
        actions=(Draw(),),
        tips=_ONE_PASS_TIPS,
    ),
    MINERVA.variant(
        "mystique",
        "Mystique",
        "Minerva in one pass, with spaces open to anything.",
        runs(7, ALTERNATING),
        deal=_half_hidden(9),
        actions=(Draw(),),
        tips=_ONE_PASS_TIPS,
    ),
)
