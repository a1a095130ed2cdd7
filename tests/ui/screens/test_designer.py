from game import catalog
from game.catalog import own
from game.play.deal import Deal

# Its deals are soon solved.
EASY = 'name = "Roomy {0}"\nlike = "freecell"\ncells.count = 10'


def designing(play, name):
    player = play(Deal.numbered(catalog.engine(name), 1), size=(800, 600), winnable_deals=False)
    player.press("more", "design")
    return player


def test_a_variation_is_made_played_edited_and_removed(play):
    player = designing(play, "freecell")
    player.press("cells:plus", "cells:plus")
    assert "six cells" in player.reads()
    player.wait_to_read("can be won")
    player.type("Six Cells")
    player.press("play")
    assert (player.screen, player.engine.game.name, len(player.engine.board.cells)) == (
        "PlayScreen",
        "Six Cells",
        6,
    )
    player.settle()
    player.make("t1-c6")

    player = play()
    assert (player.engine.game.name, player.moves.split()[0]) == ("Six Cells", "t1-c6")
    player.press("games")
    assert "My games" in player.reads()
    player.press("edit", "cells:plus", "save")
    assert (player.screen, len(catalog.engine("Six Cells").board.cells)) == ("Browser", 7)
    assert own.entries(listed_only=True) == [player.app.screens.top.chosen]
    player.press("remove", "remove", "close", "more", "history")
    assert (own.entries(listed_only=True), "Six Cells (1)" in player.reads()) == ([], True)


def test_nonsense_is_explained_and_changes_are_not_lost_by_a_slip(play):
    player = designing(play, "klondike")
    player.press("suits", "suits:1")
    assert "No card of this pack could go on another" in player.reads()
    assert "play" not in player.app.screens.top.form.controls
    player.key("Esc")
    player.press("cancel", "reset")
    assert "No card" not in player.reads()
    player.key("Esc")
    assert player.screen == "PlayScreen"


def test_a_dropped_game_has_hints_and_a_tutorial_that_wins(play, tmp_path):
    player, file = play(winnable_deals=False), tmp_path / "anything"
    file.write_text(EASY.replace("10", "ten"))
    player.app.drop(file)
    assert "Line 3" in player.reads()
    file.write_text(EASY)
    player.app.drop(file)
    player.settle()
    assert "Roomy {0} is under My games." in player.reads()
    player.press("hint")
    player.wait_for(lambda: player.session.suggested)
    player.press("more", "tutorial")
    player.wait_for(lambda: player.screen == "TutorialScreen")
    assert player.app.screens.top.lesson.script.wins


def test_the_end_of_a_long_name_stays_in_view_as_it_is_typed(play):
    player = designing(play, "freecell")
    player.type("A name that is a good deal too long for its field")
    assert any(text.startswith("…") and text.endswith("its field") for text, _ in player.writing())
