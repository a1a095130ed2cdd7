from dataclasses import replace

import pytest

from game import catalog
from game.catalog.common import (
    A_STOCK,
    ALTERNATING,
    CELLS,
    FOUNDATIONS,
    FOUR_HOMES,
    RESERVE,
    TABLEAU,
    WASTE,
    runs,
)
from game.model.faces import Base
from game.model.layout.shapes import Row, table
from game.model.links import Link
from game.model.parts.board import Zone
from game.model.parts.buried_draw import BuriedDraw
from game.model.parts.facing import TopUp
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.goals import AllFaceUp
from game.model.parts.redeals import Reshuffle
from game.model.parts.refills import Refill
from game.model.parts.sets import Total
from game.model.parts.setup import Fill, Place
from game.model.parts.stock import Draw, RowDeal
from game.model.parts.sweeps import Sweep
from game.model.parts.take import Top
from game.model.shuffle import Pack
from game.model.validation import faults
from tests.model.support import every_game


@every_game
def test_every_game_in_the_catalogue_makes_sense(game_id):
    assert faults(catalog.find(game_id)) == []


@pytest.mark.parametrize(
    ("game_id", "zones", "changes", "fault"),
    [
        (
            "freecell",
            [],
            {"id": "Free Cell"},
            "An id is made of small letters, digits and hyphens, which 'Free Cell'",
        ),
        ("freecell", [], {"pack": Pack(9)}, "A game needs from 1 to 416 cards."),
        ("freecell", [], {"pack": Pack(1, (0, 0))}, "A pack needs from one to four different suits."),
        (
            "freecell",
            [],
            {"pack": Pack(2)},
            "The foundations have room for 52 cards, but all 104 must go there.",
        ),
        ("freecell", [], {"actions": (Draw(),)}, "The rules need a stock, and the game has none."),
        ("freecell", [], {"deal": (Fill(TABLEAU, 7),)}, "The deal needs more cards than the pack has."),
        ("freecell", [], {"deal": (Fill(TABLEAU, 6),)}, "The deal leaves cards over, and there is no stock"),
        ("freecell", [], {"deal": (Fill(TABLEAU, (26, 26)),)}, "The deal lists 2 things for 8 piles."),
        ("freecell", [], {"deal": (Fill(RESERVE, 1),)}, "a kind of pile that the game does not have."),
        ("freecell", [], {"deal": (Fill(("t9",), 1),)}, "has no pile 't9'."),
        ("freecell", [], {"deal": (Fill(CELLS, 13),)}, "In c1, a cell holds only one card."),
        (
            "freecell",
            [],
            {"deal": (Place("AS AS AH AD"),)},
            "The deal needs the Ace of spades, which is not left",
        ),
        (
            "freecell",
            [],
            {"deal": (Fill(TABLEAU, (7,) * 4 + (6,) * 4, TopUp()),)},
            "no card can be face down.",
        ),
        ("freecell", [], {"goal": AllFaceUp()}, "The game is won as it is dealt."),
        (
            "freecell",
            [],
            {"layouts": (table(Row(TABLEAU, 0, 0), Row(CELLS, 0, 2)),)},
            "no place for f1, f2, f3 and f4.",
        ),
        ("freecell", [], {"layouts": ()}, "A game needs a layout."),
        ("freecell", [], {"reactions": (Sweep(),)}, "each need a foundation that takes nothing else."),
        ("freecell", [runs(0, ALTERNATING)], {}, "A zone needs at least one pile"),
        (
            "freecell",
            [runs(8, Link(()))],
            {},
            "Cards must follow one another by a step of up to twelve ranks.",
        ),
        ("freecell", [runs(8, ALTERNATING, 14)], {}, "A rank is a number from 1 to 13, not 14."),
        (
            "freecell",
            [runs(8, ALTERNATING, Base(-1))],
            {},
            "A base rank needs foundations that start from it.",
        ),
        ("freecell", [Zone(CELLS, 4, Top(), fed_by=(TABLEAU,))], {}, "cannot set conditions on them."),
        ("freecell", [Zone(FOUNDATIONS, 5, put=OnePerSuit(Path()))], {}, "kept for a suit come in fours."),
        (
            "freecell",
            [replace(FOUR_HOMES, put=Path(length=0))],
            {},
            "A foundation must take at least one card.",
        ),
        ("klondike-1", [A_STOCK, A_STOCK], {}, "A game has at most one stock and one waste."),
        ("klondike-1", [], {"actions": (Draw(), RowDeal())}, "only one action of each kind"),
        ("klondike-1", [], {"actions": (Draw(0),)}, "A stock must turn at least one card"),
        (
            "klondike-1",
            [],
            {"reactions": (Refill(WASTE, (WASTE,)),)},
            "from a pile of another kind.",
        ),
        ("pyramid", [], {"actions": (Total(40),)}, "No cards could ever make such a set."),
        ("la-belle-lucie", [], {"actions": (Reshuffle(None, 3),)}, "Redeals that shuffle need a limit."),
        ("fan", [], {"actions": (BuriedDraw(2),)}, "needs a limited number of redeals."),
        ("montana", [], {"pack": Pack()}, "Each row needs a place for every card of a suit"),
        ("accordion", [], {"pack": Pack(2)}, "Matching along a row needs a single pack."),
    ],
)
def test_a_fault_is_named(game_id, zones, changes, fault):
    game = catalog.find(game_id)
    changed = replace(game.variant(game.id, game.name, game.summary, *zones), **changes)
    assert any(fault in str(each.cause) for each in faults(changed)), faults(changed)
