"""What the parts say with values that only a player's own game has."""

from dataclasses import replace

import pytest

from game import catalog
from game.model.parts.board import span
from game.model.parts.facing import BottomDown, Hidden
from game.model.parts.refills import Refill
from game.model.parts.routes import NotYetFrom
from game.model.parts.setup import Place
from game.model.position import Role
from game.text import language

TABLEAU, STOCK, WASTE = Role.TABLEAU, Role.STOCK, Role.WASTE
LASTING = "While cards last, an empty"
ACES = "AC AS AH AD"


def check(message, english):
    assert str(message) == english
    for code in language.available().keys() - {language.ENGLISH}:
        sentences = getattr(message, "sentences", [message])
        assert all(map(language.load(code).translate, sentences))


@pytest.mark.parametrize(
    ("facing", "piles", "english"),
    [
        (BottomDown(1), 7, "In each, the bottom card is face down."),
        (BottomDown(1), 1, "The bottom card is face down."),
        (BottomDown(2), 1, "The bottom two cards are face down."),
        (BottomDown(1, range(3)), 7, "In the first three, the bottom card is face down."),
        (BottomDown(1, range(5, 9)), 7, "In the last two, the bottom card is face down."),
        (BottomDown(2, range(9)), 7, "In each, the bottom two cards are face down."),
        (BottomDown(2, range(1, 3)), 4, "From the left, they have 0, 2, 2 and 0 cards face down."),
        (Hidden((1,)), 4, "In each, the bottom card is face down."),
        (Hidden((1, 2)), 3, "From the left, they have 1, 2 and 1 cards face down."),
    ],
)
def test_the_face_down_cards_are_told_as_they_are_dealt(facing, piles, english):
    check(facing.describe(piles), english)


@pytest.mark.parametrize("facing", [BottomDown(0), BottomDown(2, range(7, 9))])
def test_nothing_is_said_where_no_card_is_face_down(facing):
    assert facing.describe(7) is None


@pytest.mark.parametrize(
    ("game_id", "part", "english"),
    [
        ("freecell", Place("AS", ("f3",)), "The Ace of spades is dealt to foundation 3."),
        ("freecell", Place("KS", ("t4",)), "The King of spades is dealt to column 4."),
        ("klondike-1", Place("KS", WASTE), "The King of spades is dealt to the waste."),
        (
            "freecell",
            Place("AC AS", ("f1", "f2")),
            "The Ace of clubs is dealt to foundation 1. The Ace of spades is dealt to foundation 2.",
        ),
        (
            "freecell",
            Place("QH KH", ("t8", "t1")),
            "The King of hearts is dealt to column 1. The Queen of hearts is dealt to column 8.",
        ),
        (
            "freecell",
            Place(ACES, Role.CELLS),
            "The Ace of clubs is dealt to cell 1. The Ace of spades is dealt to cell 2. "
            "The Ace of hearts is dealt to cell 3. The Ace of diamonds is dealt to cell 4.",
        ),
        (
            "freecell",
            Place("AC 2D AH 2S"),
            "The four foundations start with an Ace, a Two, an Ace and a Two.",
        ),
        (
            "forty-thieves",
            Place("AC 3C 5C 7C 9C JC KC 2C"),
            "The eight foundations start with an Ace, a Three, a Five, a Seven, a Nine, a Jack, a King "
            "and a Two.",
        ),
        (
            "klondike-1",
            Refill(piles=("t1", "t3")),
            f"{LASTING} column is filled at once from the stock. That holds only for column 1 and column 3.",
        ),
        (
            "british-constitution",
            Refill(piles=span(TABLEAU, 25, 32)),
            f"{LASTING} pile of the bottom row is filled at once from the stock.",
        ),
        (
            "british-constitution",
            Refill(piles=("t1",)),
            f"{LASTING} pile is filled at once from the stock. That holds only for pile 1.",
        ),
        (
            "klondike-1",
            Refill(sources=(WASTE, STOCK), count=3),
            f"{LASTING} column at once takes three cards from the waste or, failing that, the stock.",
        ),
        (
            "freecell",
            Refill(Role.CELLS, (TABLEAU,)),
            f"{LASTING} cell is filled at once from the fullest column.",
        ),
        (
            "klondike-1",
            NotYetFrom(("t2", "waste")),
            "Until the first redeal, no card may come here from column 2 or the waste.",
        ),
        ("st-helena", NotYetFrom(("t7",)), "Until the first redeal, no card may come here from pile 7."),
    ],
)
def test_a_part_names_the_piles_and_cards_that_it_has(game_id, part, english):
    check(part.describe(catalog.engine(game_id).board), english)


def test_a_ring_is_spoken_of_only_while_two_rules_bar_its_opposite_sides():
    game = catalog.find("st-helena")
    guard = NotYetFrom(span(TABLEAU, 7, 10))
    assert str(guard.describe(game.board())).endswith("the four piles on the far side of the ring.")
    wider = replace(game, zones=tuple(replace(z, count=14) if z.role is TABLEAU else z for z in game.zones))
    assert str(guard.describe(wider.board())).endswith("from pile 7, pile 8, pile 9 or pile 10.")
