import pytest

from game.hints.purposes import explained
from tests.model.support import Table

HIDING = {"t1": "#2S #2S 9S", "t2": "#3S #3S #3S 9S", "t3": "#4S #4S #4S #4S 9S", "t4": "TS"}


def reason(table, line, *others):
    moves = [table.engine.move(spelling) for spelling in line.split()]
    return str(explained(table.engine, [each.position for each in (table, *others)], moves))


@pytest.mark.parametrize(
    ("move", "text"),
    [
        ("t1-t4", "Turns up a card in the column that hides the fewest."),
        ("t2-t4", "Adds to a run, and turns up a card."),
        ("t3-t4", "Turns up a card in the column that hides the most."),
    ],
)
def test_a_card_that_turns_up_is_placed_among_the_columns(move, text):
    assert reason(Table("spider-1", "stock", **HIDING), move) == text


def test_a_move_is_said_to_prepare_only_what_could_not_be_done_without_it():
    table = Table("spider-1", "stock", t1="#2S 9S 4S", t2="5S", t3="TS", t4="KS 7S", t5="8S")
    assert reason(table, "t1-t2 t1-t3").endswith("That lets you turn up the card under the Nine.")
    assert reason(table, "t4-t5 t1-t2 t1-t3") == "Adds to a run."


def test_a_click_names_the_card_that_it_is_for():
    table = Table("klondike-1", "t1", t1="7H", stock="6S KD")
    assert (
        reason(table, "deal deal waste-t1")
        == "Goes through the stock to the Six of spades, which you can play."
    )
    table.play("deal")
    assert reason(table, "deal waste-t1") == "Brings up the Six of spades, which you can play."


def test_in_a_game_of_one_suit_no_reason_names_the_suit():
    table = Table("spider-1", "stock", t1="KS 7S", t2="", t3="9S")
    assert reason(table, "t1-t2") == "Frees the King."
