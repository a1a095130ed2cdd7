from dataclasses import replace
from functools import reduce
from itertools import product

import pytest

from game import catalog
from game.hints.bisection import Bisection
from game.hints.review import judgement as judgement_module
from game.hints.review.findings import Blame, Detour, Judgement, Review
from game.hints.review.judgement import judge
from game.hints.review.words import report, summary
from game.model.seen import UNSEEN, seen
from game.play.deal import Deal
from game.solver.answer import Answer, Budget, Verdict
from game.solver.solve import solve
from tests import games
from tests.hints.games import (
    beak_sent_home_too_soon,
    careless_game,
    findings,
    klondike_mistake,
    played,
    unlucky_spider,
    win_with_a_detour,
)
from tests.solver.tables import wins

PENGUIN = catalog.engine("penguin")


def words(deal, review):
    return [str(part) for part in summary(deal.engine, deal.line, deal.moves, review)]


def judged(deal, budget=None):
    view = seen(deal.engine, deal.start, deal.moves[:-1])
    return judge(deal.engine, view, deal.moves[-1], budget or Budget())


def test_bisection_finds_both_ends_of_any_doubt_in_few_probes():
    for won, lost in product(range(-1, 40), range(41)):
        probes = []

        def verdict(index, seconds, won=won, lost=lost, probes=probes):
            probes.append(index)
            return (
                Verdict.WINNABLE if index <= won else Verdict.UNKNOWN if index < lost else Verdict.UNWINNABLE
            )

        if won < lost:
            search = Bisection(verdict, -1, 40)
            list(search.seek_last_win(1)), list(search.seek_first_loss(1))
            assert (search.won, search.lost) == (won, lost)
            assert len(set(probes)) == len(probes) <= 14


def test_the_move_that_lost_is_named_with_one_that_kept_the_win():
    deal = beak_sent_home_too_soon()
    review = findings(deal)[-1]
    assert review.losing_move == 3
    assert [review.verdict_at(at) for at in range(6)] == ["winnable"] * 3 + ["unwinnable"] * 3
    assert wins(PENGUIN, deal.line[2], review.solution)
    headline, details = words(deal, review)
    assert headline == "Move 3 lost the game: a mistake"
    assert details.startswith("Your move: the Eight of spades to")
    assert details.endswith("Nothing was hidden, so luck played no part.")


@pytest.mark.parametrize("number", range(1, 9))
def test_a_timeline_agrees_with_the_solver_at_every_third_move(number):
    deal = careless_game(PENGUIN, number, 45)
    review = findings(deal)[-1]
    assert not review.has_doubt
    for at in {*range(0, deal.move_count, 3), review.winnable_to, min(review.lost_from, deal.move_count)}:
        assert review.verdict_at(at) == solve(PENGUIN, deal.line[at], Budget()).verdict


@pytest.mark.parametrize("game", games.SAMPLE[::4], ids=lambda game: game.id)
def test_in_any_game_the_findings_only_grow_and_each_win_is_real(game):
    engine = catalog.engine(game.id)
    deal = Deal.numbered(engine, 1)
    while deal.move_count < 20 and (moves := engine.moves(deal.position)):
        deal.make(moves[deal.move_count % len(moves)])
    found = findings(deal, seconds=0.05)
    assert [review.done for review in found] == [False] * (len(found) - 1) + [True]
    assert [review.winnable_to for review in found] == sorted(review.winnable_to for review in found)
    assert [-review.lost_from for review in found] == sorted(-review.lost_from for review in found)
    for review in found:
        assert review.winnable_to < review.lost_from
        assert review.winnable_to < 0 or wins(engine, deal.line[review.fork], review.solution)
        assert all(words(deal, review)[:1])
    assert all(map(str, report(engine, deal.line, deal.moves, found[-1])))


def test_a_review_that_is_cancelled_claims_nothing():
    deal = unlucky_spider()
    review = findings(deal, cancelled=lambda: True)[-1]
    assert review.losing_move is None
    assert review.judgement is None


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake_and_the_better_play_is_shown():
    deal = klondike_mistake()
    review = findings(deal, seconds=20)[-1]
    blame, _, guesses, kept, rival, rival_kept = review.judgement
    assert (review.losing_move, blame, guesses, kept) == (44, Blame.MISTAKE, 30, 0)
    assert rival_kept > 5
    assert review.solution[: len(rival)] == rival
    assert wins(deal.engine, deal.line[43], review.solution)
    assert f"the solver won 0 after your move and {rival_kept} after another." in words(deal, review)[1]


def test_a_move_that_was_as_good_as_another_is_bad_luck():
    judgement = judged(unlucky_spider())
    assert judgement.blame is Blame.BAD_LUCK
    assert 10 < judgement.kept < judgement.guesses


def test_with_no_time_or_no_verdicts_there_is_no_judgement(monkeypatch):
    assert judged(klondike_mistake(), Budget(0)) == Judgement(Blame.UNCLEAR)
    monkeypatch.setattr(judgement_module, "solve", lambda *_: Answer(Verdict.UNKNOWN))
    assert judged(klondike_mistake()) == Judgement(Blame.UNCLEAR)


def test_a_rival_plan_ends_with_the_first_move_that_shows_a_new_card():
    deal = klondike_mistake()
    engine, before, rival = deal.engine, deal.moves[:-1], judged(deal).rival

    def unseen_after(plan):
        return b"".join(seen(engine, deal.start, (*before, *plan)).piles).count(UNSEEN)

    assert unseen_after(()) == unseen_after(rival[:-1]) > unseen_after(rival)


def test_a_win_is_compared_with_a_shorter_one_and_its_longest_detour_is_found():
    deal = win_with_a_detour()
    review = findings(deal)[-1]
    assert wins(deal.engine, deal.start, review.solution)
    assert len(review.solution) <= deal.move_count - 3
    assert review.detour.start <= 1 < 5 <= review.detour.end
    assert review.detour.wasted >= 3
    start, end, shortcut = review.detour
    assert reduce(deal.engine.play, shortcut, deal.line[start]) == deal.line[end]
    assert words(deal, replace(review, detour=Detour(1, 5, deal.moves[:1]))) == [
        f"Won in {deal.move_count} moves",
        f"The solver wins in {len(review.solution)} moves. "
        "Your longest detour was moves 2 to 5, where 1 move reaches the same table.",
    ]


def test_going_round_in_a_circle_is_a_detour_that_needed_no_move():
    start = beak_sent_home_too_soon().start
    win = " ".join(map(str, solve(PENGUIN, start, Budget()).moves))
    deal = played(Deal(PENGUIN, start), "c5-t1 t1-c5 " * 40 + win)
    review = findings(deal)[-1]
    assert review.detour == Detour(0, 80)
    assert "moves 1 to 80, which ended where they began" in words(deal, review)[1]


@pytest.mark.parametrize(
    ("winnable_to", "lost_from", "headline"),
    [
        (5, 6, "This game can still be won"),
        (-1, 0, "This deal could not be won"),
        (-1, 6, "The solver cannot decide this game"),
        (-1, 4, "No win was left after move 4"),
        (2, 6, "No win is known after move 3"),
        (2, 5, "One of moves 3 to 5 lost the game"),
        (2, 3, "Move 3 lost the game"),
    ],
)
def test_only_a_proof_on_both_sides_names_a_move(winnable_to, lost_from, headline):
    deal = beak_sent_home_too_soon()
    review = Review(5, winnable_to, lost_from, solution=deal.moves[:1], done=True)
    assert words(deal, review)[0] == headline
    assert review.losing_move == (3 if headline.startswith("Move") else None)
