from game.play.commands import Begin
from game.play.deal import Help
from tests.play.support import deal_of, homes
from tests.ui.tables import numbered, solved


def watching(play):
    """The solver plays a deal of Spider from a dozen moves before its win."""
    deal, moves = solved("spider-1")
    for move in moves[:-12]:
        deal.make(move)
    player = play(deal)
    player.session.solver.watch()
    player.wait_to_read("The solver is playing. Click anywhere to take over.")
    return player


def test_a_watched_win_is_no_win_and_can_be_tried_from_where_it_began(play):
    player = watching(play)
    start = player.deal.move_count
    player.wait(60)
    assert (player.deal.won, player.deal.help, player.reads()) == (True, Help.WATCHED, "")
    assert player.session.store.statistics("spider-1").won == 0
    player.session.playback.try_it()
    assert (player.deal.move_count, player.deal.help) == (start, Help.HINTED)


def test_history_and_review_call_a_deal_won_only_once_the_player_has_won_it(play):
    player = watching(play)
    session = player.session

    def told():
        review = session.review(session.store.load(session.store.history()[0].key))
        review.start()
        review.go_to(review.length)
        review.close()
        return (
            session.store.history()[0].won,
            review.shows_own_win,
            str(review.summary.headline).startswith("Won"),
        )

    player.wait(60)
    win = player.deal.moves
    assert told() == (False, False, False)
    session.playback.try_it()
    assert told() == (False, False, False)
    while not player.deal.won:
        player.make(win[player.deal.move_count])
    assert told() == (True, True, True)
    assert session.store.statistics("spider-1").won == 1


def test_the_solver_waits_for_the_cards_to_land_and_for_a_menu_to_close(play):
    player = watching(play)
    start = player.deal.move_count
    for player.at_rest, player.covered in ((False, False), (True, True)):
        player.wait(5)
    assert player.deal.move_count == start


def test_taking_over_stops_it_and_brings_back_auto_play(play):
    player = watching(play)
    start = player.deal.move_count
    player.wait(2)
    made = player.deal.move_count
    assert player.session.playback.take_over()
    assert player.reads() == "Your turn."
    player.wait(5)
    assert (start < made == player.deal.move_count, player.deal.help) == (True, Help.HINTED)
    assert not player.session.playback.take_over()
    safe = deal_of("freecell", **homes("K", "K", "9", "9"), t1="TS KH", t2="TH JH QH KS", t3="JS QS")
    player.session.post(Begin(safe))
    player.make("t1-c1")
    assert player.moves == "t1-c1 t1-f4"


def test_a_deal_that_is_left_while_being_watched_can_still_be_won_by_hand(play):
    player = watching(play)
    player.wait(2)
    player.session.deals.replace_with(numbered("penguin"))
    player.wait(5)
    assert player.moves == ""
    player.session.deals.switch_to("spider-1")
    assert player.deal.help is Help.HINTED


def test_a_replay_makes_the_same_moves_and_counts_for_nothing(play):
    deal, moves = solved("penguin")
    for move in moves:
        deal.make(move)
    player = play(deal.replay())
    player.session.playback.replay()
    player.wait(2 * len(moves))
    assert (player.deal.moves, player.session.store.statistics("penguin").played) == (tuple(moves), 0)
