import sys

from game.ui.widgets.transcript import Kind
from tests.ui.tables import last_run, numbered


def test_the_table_is_named_piles_and_the_focus_says_the_card_and_its_place(listen):
    reader = listen(numbered("spider-1"))
    assert reader.heard == ["Spider One Suit, deal 1. F2 lists the keys that read the table."]
    assert reader.names(Kind.PILE)[9:12] == ["Column 10", "Stock", "Foundation 1"]
    assert [card.name for card in reader.find("Column 2").children] == ["5 face down", "Seven"]
    assert reader.keys("Right", "Right", "Enter", "Left") == [
        "Four, column 1",
        "Seven, column 2",
        "Seven to column 3. Column 2 turns up Five.",
        "Four, column 1",
    ]


def test_keys_read_a_column_the_top_cards_and_the_moves_and_change_nothing(listen):
    reader = listen(numbered("spider-1"))
    column, _, focused, tops, moves, none = reader.keys("Ctrl+_0", "Right", "C", "T", "L", "Ctrl+Shift+_1")
    assert (column, focused) == ("Column 10: 4 face down and Eight.", "Column 1: 5 face down and Four.")
    assert tops.endswith("Column 10: Eight. Stock: 5 deals left. Finished: 0 of 8.")
    assert moves.startswith("Column 2: Seven to column 3 or column 10.")
    assert (none, reader.player.moves) == ("No pile has that number.", "")


def test_the_same_words_are_said_again_when_they_are_asked_for_again(listen):
    reader = listen(numbered("spider-1"))
    reader.keys("T", "T")
    assert reader.heard[1] == reader.heard[2]


def test_a_reader_can_go_to_a_card_and_click_it(listen):
    reader = listen(numbered("spider-1"))
    reader.go_to(seven := reader.find("Column 2").children[-1])
    assert (reader.focus.kind, reader.player.table_screen.cursor.pile) == (Kind.CARD, 1)
    reader.click(seven)
    assert reader.player.moves == "t2-t3"


def test_a_pause_hides_the_cards_and_the_win_is_told(listen):
    reader = listen(last_run(), speed="fast")
    reader.keys("P")
    assert reader.names(Kind.PILE) == []
    reader.keys("P", "_2", "_1")
    assert "Ace to column 1. Finished: 8 of 8. You won!" in reader.heard
    reader.keys("Esc")
    assert reader.names(Kind.DIALOG) == ["You won!"]


def test_the_tutorial_is_read_out_with_the_piles_of_the_learners_move(listen):
    reader = listen(numbered("spider-1"))
    reader.player.press("more", "tutorial")
    lesson = reader.player.app.screens.top.lesson
    while not lesson.beat.learner:
        reader.keys("N")
    assert str(lesson.caption) in reader.focus.name
    assert f"to column {lesson.beat.move.target + 1}." in reader.focus.name


def test_nothing_is_kept_once_the_reader_has_left_and_all_is_sent_when_it_comes_back(listen):
    reader = listen(numbered("spider-1"))
    reader.leave()
    reader.player.key("T", "_2", "_3")
    assert reader.player.app._reader is reader.player.table_screen.form.canvas.transcript is None
    reader.come()
    assert reader.focus.name.startswith("Spider One Suit, deal 1. At move 1.")


def test_the_game_runs_without_the_library(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    player = play(numbered("spider-1"))
    player.key("T", "_2", "_3")
    assert (player.window.reader_connection._adapter, player.moves) == (None, "t2-t3")
