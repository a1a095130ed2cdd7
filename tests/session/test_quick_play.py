"""Playing by digits, sending everything home, and stepping through hints."""

from game.play.commands import SendHome, Undo
from tests.play.support import deal_of, down, up
from tests.ui.tables import last_run, numbered, spider


def digits(player, *numbers):
    selection = player.session.selection
    for number in numbers:
        selection.pick_column(selection.columns[number - 1])


def two_runs():
    return spider(6, t1="KS " + down("S", "9", "5"), t2="8S", t3="TS", t4="#KS", t10="4S", t5=_REST)


_REST = "QS QS JS JS TS 9S 7S 6S 5S 4S 3S 3S 2S 2S AS AS"


def test_two_digits_move_as_many_cards_as_fit(play):
    for target, move in ((2, "t1-t2:3"), (3, "t1-t3:5"), (7, "t1-t7:5")):
        player = play(two_runs())
        digits(player, 1, target)
        assert player.moves == move


def test_the_same_digit_twice_makes_the_best_move(play):
    player = play(two_runs())
    digits(player, 1, 1, 10, 10)
    assert player.moves == "t1-t3:5 t10-t3"


def test_a_digit_that_names_no_move_gives_the_reason_and_lets_go(play):
    player = play(two_runs())
    digits(player, 7, 2, 3)
    engine = player.deal.engine
    assert (player.moves, player.chosen) == ("", [])
    assert player.reads() == str(engine.refusal(player.deal.position, engine.move("t2-t3")).reason)


def test_a_figure_of_many_piles_has_no_digits(play):
    assert play(numbered("montana")).session.selection.columns == ()


def test_all_that_may_go_home_goes_as_one_move_to_undo(play):
    hearts = up("H", "K", "3") + " " + up("D", "K") + " " + up("C", "K")
    deal = deal_of("freecell", t1=down("S", "3", "A"), t2="AH 2H " + up("S", "K", "4"), t3=hearts)
    player = play(deal, auto_play=False)
    player.session.post(SendHome())
    assert player.moves == "t1-f1 t1-f1 t1-f1"
    player.session.post(SendHome())
    assert player.reads() == "No card has a clear way home just now."
    player.session.post(Undo())
    assert player.moves == ""


def test_a_card_that_fits_two_unlike_foundations_is_left_to_the_player(play):
    taken = ("AC", "2C", "3C", "2D", "3S", "4H", "4S")
    stock = " ".join(f"#{card}" for suit in "CDHS" for card in up(suit, "K").split() if card not in taken)
    player = play(deal_of("calculation", f1="AC 2C 3C", f2="2D", f3="3S", f4="4H", waste="4S", stock=stock))
    assert {"waste-f1", "waste-f2"} < set(map(str, player.deal.engine.moves(player.deal.position)))
    player.session.post(SendHome())
    assert player.moves == ""


def test_sending_home_means_nothing_in_spider(play):
    player = play(last_run())
    player.session.post(SendHome())
    assert (player.moves, player.reads()) == ("", "")


def test_asking_again_steps_through_the_other_useful_moves_and_comes_round(play):
    player = play(numbered("penguin"))
    player.session.solver.hint()
    player.wait_for(lambda: player.session.suggested)
    shown = [player.session.suggested]
    while player.session.solver.hint() or player.session.suggested != shown[0]:
        shown.append(player.session.suggested)
        assert f"Hint {len(shown)} of" in player.reads()
    legal = player.deal.engine.moves(player.deal.position)
    assert 2 < len(shown) == len(set(shown)) < len(legal)
    assert set(shown) < set(legal)
