"""Open games with cells to park cards in."""

from dataclasses import replace

from game.catalog.common import (
    ACES,
    ALTERNATING,
    ANY,
    ANY_SUIT,
    BALANCED,
    CELLS,
    EIGHT_ACES,
    EIGHT_HOMES,
    FOUNDATIONS,
    FOUR_HOMES,
    HOMES_FROM_BASE,
    IN_SUIT,
    IN_SUIT_WRAPPING,
    NOTHING,
    SKILL,
    TABLEAU,
    THREE_PACKS,
    TWELVE_HOMES,
    TWO_PACKS,
    TWOS,
    cells,
    runs,
    stairs,
)
from game.model.cards import ACE, KING
from game.model.definition import Game, Kin
from game.model.faces import Base
from game.model.layout.plans import Classic, RowAbove, Stacked
from game.model.layout.shapes import Grid, Row, down, table
from game.model.links import UP, Link
from game.model.parts.board import Zone, span
from game.model.parts.facing import TopUp
from game.model.parts.foundations import Path
from game.model.parts.goals import AllHome
from game.model.parts.guards import CellLimit, Supermove
from game.model.parts.put import Cell
from game.model.parts.reactions import TurnUp
from game.model.parts.setup import BaseCard, BuriedBase, Fill, FirstFit, Place
from game.model.parts.special_deals import KingsStartColumns
from game.model.parts.sweeps import FinishedRun, Sweep
from game.model.parts.take import Top
from game.model.shuffle import MicrosoftShuffle, Shuffle

_SEVENS_AND_SIXES = Fill(TABLEAU, (7,) * 4 + (6,) * 4)
_FLIPPER = Zone(CELLS, 7, Top(), Cell(), fed_by=(TABLEAU,), called="Flipper")

PENGUIN = Game(
    id="penguin",
    name="Penguin",
    family="FreeCell",
    summary="Dig out the Beak and build up the suits, with a Flipper of seven cells to help.",
    chance=SKILL,
    featured=True,
    kin=Kin("penguin", "Seven cells"),
    zones=(runs(7, IN_SUIT_WRAPPING, Base(-1)), _FLIPPER, HOMES_FROM_BASE),
    deal=(BuriedBase("Beak"), Fill(TABLEAU, 7)),
    goal=AllHome(),
    layouts=(RowAbove(), Stacked()),
    tips=(
        "Work on the first column early. A whole suit waits for the Beak, and freeing it makes a space.",
        "Find the four cards just below the base rank. Each can head a space and gather its whole suit.",
        "Before you put a card in the Flipper, know how it will get out again.",
        "The Beak need not go home at once: the last card of its suit can be built on it.",
    ),
)

FREECELL = Game(
    id="freecell",
    name="FreeCell",
    family="FreeCell",
    summary="Every card is on show and nearly every deal can be won, with four cells and some thought.",
    chance=SKILL,
    kin=Kin("freecell", "Four cells"),
    shuffle=MicrosoftShuffle(),
    zones=(runs(8, ALTERNATING, limit=Supermove()), cells(4), FOUR_HOMES),
    deal=(_SEVENS_AND_SIXES,),
    goal=AllHome(),
    layouts=(Classic(2.3),),
    tips=(
        "Before your first move, find the Aces and Twos and plan how to reach them.",
        "Keep the cells as empty as you can. Each full one shortens the runs that you may move.",
        "An empty column is worth more than a cell, since it doubles the length of a move.",
        "Raise the foundations evenly. A Five sent home too soon cannot hold a Four that needs a place.",
    ),
)

EIGHT_OFF = Game(
    id="eight-off",
    name="Eight Off",
    family="FreeCell",
    summary="Build in suit with eight cells, half of them full at the start.",
    chance=SKILL,
    zones=(runs(8, IN_SUIT, KING, CellLimit()), cells(8), FOUR_HOMES),
    deal=(Fill(TABLEAU, 6), Fill(span(CELLS, 1, 7, 2), 1)),
    goal=AllHome(),
    layouts=(RowAbove(), Stacked()),
    tips=(
        "Only a King fills a space, so empty a column when a King is ready to move in.",
        "Dig for the Aces and Twos, but keep some cells free: they set how long a run can move.",
        "Before you fill a cell, see whether its card can soon go home or be built.",
    ),
)

BAKERS_GAME = FREECELL.variant(
    "bakers-game",
    "Baker's Game",
    "FreeCell's sterner parent, in which columns are built in suit.",
    runs(8, IN_SUIT, limit=Supermove()),
    tips=(
        "Each card has only one that it can be built on, so find that card before you use a cell.",
        "An empty column is worth more than a cell: it can hold a whole run.",
        "Send cards home as soon as you can. In suit, nothing else will need them.",
    ),
)

RELAXED = FREECELL.variant(
    "relaxed-freecell",
    "Relaxed FreeCell",
    "FreeCell in which a run of any length may move.",
    runs(8, ALTERNATING),
)
CHALLENGE = FREECELL.variant(
    "challenge-freecell",
    "Challenge FreeCell",
    "FreeCell with every Ace and Two buried at the bottom.",
    shuffle=Shuffle(),
    deal=(Place(f"{TWOS} {ACES}", TABLEAU), _SEVENS_AND_SIXES),
)
DOUBLE_EIGHT_OFF = EIGHT_OFF.variant(
    "double-eight-off",
    "Double Eight Off",
    "Eight Off with two packs, and every cell full at the start.",
    runs(12, IN_SUIT, KING, CellLimit()),
    EIGHT_HOMES,
    pack=TWO_PACKS,
    deal=(Fill(TABLEAU, 8), Fill(CELLS, 1)),
    layouts=(RowAbove(room=3),),
)
TRIPLE = DOUBLE_EIGHT_OFF.variant(
    "triple-freecell",
    "Triple FreeCell",
    "FreeCell with three packs and ten cells.",
    runs(13, ALTERNATING, limit=Supermove()),
    cells(10),
    TWELVE_HOMES,
    pack=THREE_PACKS,
    deal=(Fill(TABLEAU, 12),),
    layouts=(RowAbove(room=4),),
)
CATS_TAIL = DOUBLE_EIGHT_OFF.variant(
    "cats-tail",
    "Cat's Tail",
    "Each King starts a column, so some are stubs and some trail on and on.",
    runs(9, ALTERNATING, NOTHING),
    deal=(KingsStartColumns(),),
    layouts=(table(Grid(CELLS, 0, 0), Row(TABLEAU, 2.3, 0, down(4.8)), Grid(FOUNDATIONS, 11.6, 0)),),
    other_names=("Der Katzenschwanz",),
)

TIPS = (
    "Find the cards that the foundations need first, and plan how to reach them before you move.",
    "Put a card in a cell only when you can see how it will get out again.",
    "Raise the foundations evenly: a card sent home too soon cannot hold one that needs a place.",
)

GAMES = (
    PENGUIN,
    FREECELL,
    BAKERS_GAME,
    EIGHT_OFF,
    EIGHT_OFF.variant(
        "seahaven-towers",
        "Seahaven Towers",
        "Ten short columns, four cells, and spaces kept for Kings.",
        runs(10, IN_SUIT, KING, CellLimit()),
        cells(4),
        deal=(Fill(TABLEAU, 5), Fill(span(CELLS, 2, 3), 1)),
        layouts=(Classic(),),
        other_names=("Sea Towers", "Towers"),
        tips=(
            "Only two cells are free at the start. Plan a line of moves that frees as many as it fills.",
            "Look for a card that lies on a lower one of its suit, since it must move before that one can "
            "go home.",
            "A space is of use only to a King, and does not help you to move a run.",
        ),
    ),
    EIGHT_OFF.variant(
        "forecell",
        "ForeCell",
        "A tighter FreeCell: the cells start full and only Kings fill spaces.",
        runs(8, ALTERNATING, KING, CellLimit()),
        cells(4),
        deal=(Fill(TABLEAU, 6), Fill(CELLS, 1)),
        layouts=FREECELL.layouts,
    ),
    EIGHT_OFF.variant(
        "double-freecell",
        "Double FreeCell",
        "FreeCell with two packs, where each foundation climbs to the King twice.",
        runs(10, ALTERNATING, limit=Supermove()),
        cells(6),
        Zone(FOUNDATIONS, 4, put=Path(ACE, laps=2)),
        pack=TWO_PACKS,
        deal=(Place(ACES), Fill(TABLEAU, 10)),
        layouts=(Classic(3),),
    ),
    PENGUIN.variant(
        "tuxedo",
        "Tuxedo",
        "Penguin at its ease: start from the Aces, and fill spaces as you please.",
        runs(7, IN_SUIT_WRAPPING),
        cells(7),
        FOUR_HOMES,
        deal=(Fill(TABLEAU, (8, 7, 7, 8, 7, 7, 8)),),
    ),
    PENGUIN.variant(
        "opus",
        "Opus",
        "Penguin with a Flipper of only five cells.",
        replace(_FLIPPER, count=5),
        kin=Kin("penguin", "Five cells"),
    ),
    EIGHT_OFF.variant(
        "stalactites",
        "Stalactites",
        "No building at all: pick the cards off in order, with two cells to help.",
        Zone(TABLEAU, 8, Top()),
        cells(2),
        Zone(FOUNDATIONS, 4, put=Path(ANY, Link(UP, wrap=True))),
        deal=(Fill(FOUNDATIONS, 1), Fill(TABLEAU, 6)),
        layouts=(Classic(1.2),),
        other_names=("Grampus", "Old Mole"),
        tips=(
            "Put a card in a cell only when you can see the foundation that will take it.",
            "Keep the foundations at different ranks, so that more cards will fit.",
        ),
    ),
    RELAXED,
    FREECELL.variant(
        "freecell-2-reserves",
        "FreeCell Two Cells",
        "FreeCell with half the cells, so that every one counts.",
        cells(2),
        kin=Kin("freecell", "Two cells"),
        other_names=("FreeCell (2 Reserves)",),
    ),
    FREECELL.variant(
        "seven-by-four",
        "Seven by Four",
        "FreeCell squeezed into seven columns.",
        runs(7, ALTERNATING, limit=Supermove()),
        shuffle=Shuffle(),
        deal=(Fill(TABLEAU, (8,) * 3 + (7,) * 4),),
    ),
    CHALLENGE,
    CHALLENGE.variant(
        "super-challenge-freecell",
        "Super Challenge FreeCell",
        "Aces and Twos at the bottom, and spaces kept for Kings.",
        runs(8, ALTERNATING, KING, CellLimit()),
    ),
    CHALLENGE.variant(
        "opera",
        "Opera",
        "FreeCell dealt face down, so that you must feel your way.",
        deal=(Fill(TABLEAU, (7,) * 4 + (6,) * 4, TopUp()),),
        reactions=(TurnUp(),),
        chance=BALANCED,
    ),
    CHALLENGE.variant(
        "petal",
        "Petal",
        "FreeCell from a chance base rank, with the cells full at the start.",
        HOMES_FROM_BASE,
        deal=(BaseCard(), FirstFit(), Fill(TABLEAU, (6,) * 4 + (5,) * 4), Fill(CELLS, 1)),
    ),
    FREECELL.variant(
        "spidercells",
        "Spidercells",
        "FreeCell in which cards leave only as whole runs from King to Ace.",
        Zone(FOUNDATIONS, 4, put=FinishedRun(ALTERNATING)),
        reactions=(Sweep(),),
        layouts=(Classic(2.4),),
        tips=(
            "No card leaves until its run is whole, so start runs on the Kings early.",
            "Put a card in a cell only when you can see how it will get out again.",
        ),
    ),
    CHALLENGE.variant(
        "bath",
        "Bath",
        "A slope of ten columns, two cells, and spaces kept for Kings.",
        runs(10, ALTERNATING, KING, CellLimit()),
        cells(2),
        deal=(Fill(TABLEAU, (*stairs(8), 8, 8)),),
    ),
    FREECELL.variant(
        "kingcell",
        "KingCell",
        "FreeCell built in any suit, with spaces kept for Kings.",
        runs(8, ANY_SUIT, KING, CellLimit()),
    ),
    BAKERS_GAME.variant(
        "king-only-bakers-game",
        "King Only Baker's Game",
        "Baker's Game with spaces kept for Kings.",
        runs(8, IN_SUIT, KING, CellLimit()),
    ),
    DOUBLE_EIGHT_OFF,
    DOUBLE_EIGHT_OFF.variant(
        "double-seahaven-towers",
        "Double Seahaven Towers",
        "Seahaven Towers with two packs, fourteen columns and eight cells.",
        runs(14, IN_SUIT, KING, CellLimit()),
        deal=(Fill(TABLEAU, 7), Fill(span(CELLS, 2, 7), 1)),
        other_names=("Ocean Towers",),
    ),
    DOUBLE_EIGHT_OFF.variant(
        "double-freecell-traditional",
        "Traditional Double FreeCell",
        "FreeCell with two packs, eight cells and eight foundations.",
        runs(10, ALTERNATING, limit=Supermove()),
        deal=(Fill(TABLEAU, (11,) * 4 + (10,) * 6),),
        layouts=(RowAbove(room=3.5),),
    ),
    DOUBLE_EIGHT_OFF.variant(
        "repair",
        "Repair",
        "Two packs and four full cells, but runs of any length move.",
        runs(10, ALTERNATING),
        cells(4),
        deal=(Fill(TABLEAU, 10), Fill(CELLS, 1)),
        layouts=(RowAbove(room=3.5),),
    ),
    TRIPLE,
    TRIPLE.variant(
        "cell-11",
        "Cell 11",
        "Triple FreeCell with a column fewer and an eleventh cell.",
        runs(12, ALTERNATING, limit=Supermove()),
        cells(11),
        deal=(Fill(TABLEAU, (12, *(13,) * 10, 12)), Fill(("c1", "c11"), 1)),
    ),
    CATS_TAIL,
    CATS_TAIL.variant(
        "snake",
        "Snake",
        "Cat's Tail with the Aces at home, but less room to carry runs.",
        runs(9, ALTERNATING, NOTHING, CellLimit()),
        cells(7),
        deal=(Place(EIGHT_ACES), KingsStartColumns()),
        other_names=("Die Schlange",),
    ),
    CATS_TAIL.variant(
        "kings",
        "Kings",
        "Eight Kings, each with a retinue of whatever length the shuffle gave.",
        runs(8, ALTERNATING, NOTHING),
        deal=(Place("KS", ("t1",)), KingsStartColumns()),
        other_names=("King's Plume", "Retinue of Kings"),
        layouts=(table(Grid(CELLS, 0, 0), Row(TABLEAU, 2.3, 0, down(4.8)), Grid(FOUNDATIONS, 10.6, 0)),),
    ),
)
