import os
import signal

import pytest

from game import catalog
from game.hints.review.findings import Review
from game.play.commands import Begin, Restart
from game.play.deal import Deal, Help
from game.store.statistics import Outcome
from tests.hints.games import beak_sent_home_too_soon, win_with_a_detour


def made_by_hand(play, deal):
    player = play(Deal(deal.engine, deal.start, deal.number), auto_play=False, winnable_deals=False)
    for move in deal.moves:
        if not player.deal.won:  # it finishes by itself
            player.make(move)
    return player


def reviewing(player, deal=None):
    review = player.session.review(deal or player.deal)
    review.start()
    player.wait_for(lambda: review.found.done)
    return review


def from_history(player, index=0):
    store = player.session.store
    return store.load(store.history()[index].key)


@pytest.fixture
def lost(play):
    return made_by_hand(play, beak_sent_home_too_soon())


def test_it_opens_at_once_then_goes_to_the_move_that_lost_and_leaves_the_game_as_it_is(lost):
    review = lost.session.review(lost.deal)
    review.start()
    assert (review.at, review.found, lost.deal.help) == (5, Review.begun(5, won=False), Help.NONE)
    lost.wait_for(lambda: review.found.done)
    assert (review.at, str(review.losing_move)) == (2, "t1-f4")
    assert review.better_move == review.found.solution[0]
    review.step(1)
    assert (review.at, review.losing_move, review.better_move) == (3, None, None)
    assert (lost.deal.move_count, lost.deal.taken_back) == (5, False)


def test_a_player_who_has_begun_to_look_is_not_moved(lost):
    review = lost.session.review(lost.deal)
    review.start()
    review.go_to(-7)
    lost.wait_for(lambda: review.found.done)
    stops = [review.at]
    for direction in (1, 1, 1, -1, -1):
        review.skip(direction)
        stops.append(review.at)
    assert stops == [0, 2, 5, 5, 2, 0]


def test_playing_the_moves_stops_at_the_one_that_lost(lost):
    review = reviewing(lost)
    review.go_to(5)
    review.toggle_playing()
    for _ in range(10):
        review.update()
        lost.wait(1)
    assert (review.at, review.playing) == (2, False)


def test_the_solvers_line_parts_from_the_players_and_wins(lost):
    review = reviewing(lost)
    review.show(*review.variations)
    assert (review.at, review.losing_move) == (2, None)
    review.go_to(review.length)
    assert review.dealer.deal.won
    review.show_own_moves()
    assert (review.at, review.length) == (2, 5)


def test_a_shortcut_rejoins_the_players_game(play):
    review = reviewing(made_by_hand(play, win_with_a_detour()))
    detour, length = review.found.detour, review.length
    assert review.better_move == detour.shortcut[0]
    review.show(review.variations[0])
    review.skip(1)
    assert review.dealer.deal.position == review.game.line[detour.end]
    assert review.length == length - detour.wasted


def test_a_deeper_look_settles_a_doubt_and_meanwhile_what_is_known_stays(lost, monkeypatch):
    monkeypatch.setattr("game.session.review.SECONDS", 0)
    review = reviewing(lost)
    assert (review.can_look_deeper, review.is_help) == (True, False)
    review.look_deeper()
    assert (review.can_look_deeper, review.found.done) == (False, True)
    lost.wait_for(lambda: not review.looking_deeper)
    assert (review.found.losing_move, review.at, review.is_help) == (3, 2, True)


def test_moves_that_were_taken_back_are_reviewed_too(lost):
    lost.session.post(Restart())
    assert reviewing(lost).found.losing_move == 3


@pytest.mark.parametrize("read_again", [False, True])
def test_a_review_of_the_game_in_play_is_help(lost, read_again):
    assert reviewing(lost, from_history(lost) if read_again else None).is_help
    assert lost.deal.help is from_history(lost).help is Help.HINTED
    assert len(lost.session.store.history()) == 1


def test_a_review_from_history_is_help_for_that_deal_alone_which_stays_in_history(lost):
    lost.session.post(Begin(Deal.numbered(catalog.engine("penguin"), 1)))
    lost.make("t1-c1")
    reviewing(lost, from_history(lost, 1))
    assert [(one.help, one.in_play) for one in lost.session.store.history()] == [
        (Help.NONE, True),
        (Help.HINTED, False),
    ]


def test_a_win_stays_unaided_and_playing_on_from_it_is_a_helped_game_that_sets_no_best(play):
    player = made_by_hand(play, win_with_a_detour())
    session, length = player.session, player.deal.move_count
    review = reviewing(player)
    assert (review.is_help, review.at) == (False, review.found.detour.start)
    review.show(review.variations[-1])
    review.go_to(review.length - 1)
    last = review.dealer.deal.history.turns[-1].move
    session.deals.replace_with(review.own_deal())
    player.make(last)
    assert [(one.help, one.won) for one in session.store.history()] == [
        (Help.HINTED, True),
        (Help.NONE, True),
    ]
    statistics = session.store.statistics("freecell")
    assert [result.outcome for result in statistics.recent] == [Outcome.UNAIDED, Outcome.HELPED]
    assert statistics.fewest_moves == length > player.deal.move_count


def test_playing_on_keeps_both_the_original_and_the_game_that_was_in_play(lost):
    lost.session.post(Begin(Deal.numbered(catalog.engine("spider-1"), 1)))
    lost.make("deal")
    review = reviewing(lost, from_history(lost, 1))
    lost.session.deals.replace_with(review.own_deal())
    assert (lost.moves, lost.deal.can_redo) == ("c5-t1 t1-c5", False)
    assert sorted(one.moves for one in lost.session.store.history()) == [1, 5]
    lost.accept("Go back")
    assert lost.moves == "deal"


def test_if_the_solver_keeps_dying_the_review_says_so_and_is_no_help(lost):
    review, hints, killed = lost.session.review(lost.deal), lost.session.hints, {None}
    review.start()

    def kill_each_worker():
        if (pid := hints.pid) not in killed:
            killed.add(pid)
            os.kill(pid, signal.SIGTERM)
        return review.found.done

    lost.wait_for(kill_each_worker)
    assert str(review.summary.headline) == "The solver failed"
    assert lost.deal.help is Help.NONE
