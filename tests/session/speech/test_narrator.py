import pytest

from game.play.commands import Undo
from game.session.notices import Notice
from game.session.selection import Place
from game.session.speech import moves, piles
from game.session.speech.narrator import Narrator
from game.text.message import Message
from tests.play.support import deal_of as table_of
from tests.play.support import down, homes
from tests.ui.tables import last_run, long_column, numbered, penguin_on_aces, spider


@pytest.fixture
def listen(play):
    """Gives a session, and a way to hear what has happened in it."""

    def start(deal, **options):
        session = play(deal, **options).session
        narrator = Narrator(session.dealer, session.selection)

        def hear(*spellings):
            for spelling in spellings:
                session.play(session.deal.engine.move(spelling))
            return str(narrator.news(session.notices.shown))

        hear.opening = hear()
        return session, hear

    return start


def test_a_deal_is_named_once_with_its_base_rank(listen):
    _, hear = listen(numbered("penguin", 3))
    assert (hear.opening, hear()) == ("Penguin, deal 3. The base rank is Three.", "")


def test_a_move_is_told_with_the_card_that_it_turns_up_and_undo_hides_that_again(listen):
    session, hear = listen(numbered("spider-1"))
    assert hear("t2-t3") == "Seven to column 3. Column 2 turns up Five."
    session.post(Undo())
    assert hear() == "Undone. Column 2: Seven. Column 3: Eight."


def test_a_row_from_the_stock_is_read_from_left_to_right(listen):
    session, hear = listen(numbered("spider-1"))
    assert hear("deal") == "Dealt: Three, Two, Five, Five, Ten, Jack, King, Three, King and Six."
    hear("deal")
    session.restart()
    assert hear() == "At the start. This deal has started again. Tab leads to Go back."


def test_a_finished_run_and_the_win_are_told(listen):
    _, hear = listen(spider(6, t1=down("S", "K", "2"), t2="AS", t3=down("S", "K", "2"), t4="AS"))
    assert hear("t2-t1").startswith("Ace to column 1. Finished: 7 of 8. Column 1: empty. Column 2: empty.")
    _, hear = listen(last_run())
    assert hear("t2-t1") == "Ace to column 1. Finished: 8 of 8. You won!"


def test_cards_that_go_home_by_themselves_are_named_if_few_and_else_counted(listen):
    _, hear = listen(table_of("freecell", **homes("K", "K", "K", "J"), t1="QS KS"))
    assert hear("t1-c1") == "King of spades to cell 1. Home: Queen of spades and King of spades. You won!"
    _, hear = listen(table_of("freecell", **homes("K", "K", "K", "7"), t1=down("S", "Q", "8") + " KS"))
    assert hear("t1-c1") == "King of spades to cell 1. 6 cards go home. You won!"


def test_a_refusal_is_told_each_time(listen):
    session, hear = listen(numbered("spider-1"))
    assert hear("t1-t2") == hear("t1-t2") == str(session.notices.shown.text)


def test_a_hint_names_its_piles_and_only_the_first_says_how_to_play_it(listen):
    session, hear = listen(numbered("spider-1"))
    for ending in (" Enter plays it.", ""):
        session.notices.show(
            Notice(Message("Uncovers a card."), "hint", move=session.deal.engine.move("t2-t3"))
        )
        assert hear() == f"Column 2: Seven to column 3. Uncovers a card.{ending}"


def test_cards_that_are_picked_up_say_where_they_can_go(listen):
    session, hear = listen(numbered("spider-1"))
    session.selection.pick_column(1)
    assert hear() == "Holding Seven, for column 3 or column 10."
    session.selection.clear()
    assert hear() == "Put back."
    session.selection.pick_column(0)
    assert hear() == "Holding Four, with nowhere to go."


def test_in_a_pyramid_the_cards_that_come_free_are_told(listen):
    session, hear = listen(numbered("pyramid", 3))
    for pile in (22, 27):
        session.selection.click(Place(pile, 0))
        said = hear()
    assert said == "Gone: Jack of diamonds and Two of spades."
    session.selection.click(Place(21, 0))
    assert hear().startswith("Holding Six of diamonds.")
    session.selection.click(Place(session.deal.engine.board.waste, 0))
    assert hear().endswith("Now free: King of diamonds.")


def test_a_column_is_read_with_its_runs_shortened():
    deal = long_column()
    assert str(piles.whole_pile(deal.engine, deal.position, 0)) == (
        "Column 1: 5 face down, King down to Eight, King down to Two and King down to Two."
    )
    assert str(piles.in_focus(deal.engine, deal.position, 0, 32)) == "Four down to Two, column 1"


def test_the_top_cards_leave_out_empty_cells_and_say_what_a_space_takes():
    deal = penguin_on_aces()
    said = str(piles.all_tops(deal.engine, deal.position))
    assert said.startswith("Column 1: Queen of hearts. Column 2: King of diamonds. Column 3: King of spades.")
    assert "Column 4: empty, for a King." in said
    assert "Empty: seven cells of the Flipper. Foundation 1: King of clubs." in said
    assert str(piles.whole_pile(deal.engine, deal.position, 0)).startswith("Column 1: Ace of spades (Beak)")


def test_a_grid_is_read_by_rows():
    deal = numbered("monte-carlo", 3)
    assert str(piles.all_tops(deal.engine, deal.position)).startswith(
        "Row 1: Three of diamonds, Ten of clubs,"
    )


def test_the_legal_moves_begin_with_those_home_and_count_those_to_a_cell():
    deal = numbered("penguin", 3)
    assert str(moves.legal_moves(deal.engine, deal.position)) == (
        "Column 6: Four of spades to foundation 3. Column 1: Jack of spades to column 3. "
        "7 cards can go to cell 1."
    )
