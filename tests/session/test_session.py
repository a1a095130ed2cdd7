"""Whole games, and what the session says along the way."""

import ast
from pathlib import Path

import pytest

import game
from game.play import events
from game.play.commands import Redo, Undo
from game.play.deal import Deal, Help
from game.play.dealer import Dealer
from game.play.endings import is_stuck
from game.play.history import History
from tests.play.support import deal_of, down, state
from tests.ui.tables import MAIN_GAMES, last_run, numbered, solved, spider


def take_a_hint(player):
    player.session.solver.hint()
    player.wait_for(lambda: player.session.suggested)
    player.accept("Play it")
    player.wait(1)


@pytest.mark.parametrize("game_id", MAIN_GAMES)
def test_a_whole_game_with_hints_undo_the_clock_and_a_relaunch(play, game_id):
    player = play(solved(game_id)[0])
    player.wait(0)
    for _ in range(10):
        take_a_hint(player)
    player.session.post(Undo())
    player.time.now += 0.5
    left = state(player.deal)

    player = play()
    assert (state(player.deal), player.deal.seconds) == (left, 10.5)
    player.session.post(Redo())
    player.wait(0)
    seen = set()
    while not player.deal.won:
        assert player.deal.position not in seen
        seen.add(player.deal.position)
        take_a_hint(player)
    assert player.deal.seconds == 10.5 + len(seen) - 1

    player = play()
    statistics = player.session.store.statistics(game_id)
    assert (statistics.played, statistics.won, statistics.unaided) == (1, 1, 0)
    assert (player.deal.engine.game.id, player.moves) == (game_id, "")


@pytest.mark.parametrize("game_id", MAIN_GAMES)
def test_a_whole_game_won_unaided_sets_the_best_time(play, game_id):
    deal, moves = solved(game_id)
    player = play(deal, auto_play=False)
    made = 0
    while not deal.won:
        player.wait(2)
        player.make(moves[made])
        made += 1
    statistics = player.session.store.statistics(game_id)
    assert (statistics.unaided, statistics.best_seconds) == (1, 2 * made)


def test_every_change_to_the_game_goes_through_the_queue(play, monkeypatch):
    deal, moves = solved("spider-1")
    player = play(deal, first_time=True)
    session, changed, bypassed = player.session, set(), []

    def watched(thing, name, value):
        if thing in (session.dealer, session.deal, session.deal.history) and name not in ("_busy", "_errors"):
            changed.add(name)
            if not session.dealer._busy:
                bypassed.append(name)
        object.__setattr__(thing, name, value)

    for kind in (Dealer, Deal, History):
        monkeypatch.setattr(kind, "__setattr__", watched)
    player.make(*moves[:3])
    player.wait(6)
    session.settings.change("auto_play", False)
    take_a_hint(player)
    session.restart()
    player.accept("Go back")
    session.solver.watch()
    player.wait_to_read("The solver is playing.")
    player.wait(3)
    session.playback.take_over()
    session.deals.numbered(5)
    assert changed >= {"seconds", "_auto_play", "cursor", "help", "touched", "_deal"}
    assert bypassed == []


@pytest.mark.parametrize("package", ["ui", "session"])
def test_only_the_dealer_makes_events_and_sets_anything_on_a_deal(package):
    kinds = {kind.__name__ for kind in events.Event.__args__}
    found = []
    for path in (Path(game.__file__).parent / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            makes = isinstance(node, ast.Call) and ast.unparse(node.func) in kinds
            sets = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            if makes or (sets and ast.unparse(node.value).endswith(("deal", "dealer", "history"))):
                found.append(f"{path.name}: {ast.unparse(node)}")
    assert found == []


def test_a_restart_offers_the_way_back_until_a_move_is_made(play):
    deal, moves = solved("spider-1")
    player = play(deal, auto_play=False)
    player.make(*moves[:27])
    player.session.restart()
    player.wait(60)
    assert (player.moves, player.reads()) == ("", "This deal has started again.")
    player.accept("Go back")
    assert (deal.moves, player.reads()) == (tuple(moves[:27]), "")
    player.session.restart()
    player.make("deal")
    assert player.reads() == ""


def test_a_won_deal_restarts_in_silence(play):
    player = play(last_run())
    player.make("t2-t1")
    player.session.restart()
    assert (player.moves, player.reads(), player.deal.help) == ("", "", Help.NONE)


def test_a_dead_end_is_told_once_the_cards_rest_and_comes_back_after_another_line(play):
    player = play(numbered("golf"))
    player.at_rest = False
    while legal := player.deal.engine.moves(player.deal.position):
        player.make(legal[-1])
    assert player.reads() == ""
    player.at_rest = True
    player.wait(0)
    assert list(player.offers()) == ["Undo", "Last winnable", "Restart", "Review", "New deal"]
    notices, new_deal = player.session.notices, player.offers()["New deal"]
    player.session.solver.hint()
    assert (player.reads(), notices.can_accept(new_deal)) == ("No moves are left.", True)
    player.make("deal")
    assert player.reads() not in ("", "No moves are left.")
    player.wait(60, step=60)
    assert (player.reads(), notices.can_accept(new_deal)) == ("No moves are left.", False)
    player.wait(1)
    assert notices.can_accept(new_deal)
    notices.dismiss()
    assert player.reads() == ""
    player.session.solver.hint()
    assert player.reads() == "No moves are left."


def test_a_reason_goes_away_once_it_has_been_read(play):
    player = play(spider(7, t1=down("S", "K", "3"), t2="AS", t3="2S"))
    engine = player.deal.engine
    player.make("t2-t1")
    assert player.reads() == str(engine.refusal(player.deal.position, engine.move("t2-t1")).reason)
    player.wait(15)
    assert player.reads() == ""


def test_a_dead_end_too_wide_for_a_glance_is_found_by_the_solvers_process(play):
    deal = deal_of(
        "canister",
        t1="6H 5D AH 3H JC TH",
        t2="8H 4S",
        t3="9D 9S 7S 7D JS QC KD QS JH",
        t4="6S 2S 3C 8D 5C 6D 5H 4C 3S",
        t5="2H 7C 4D QH AC 8S 8C 7H 6C 5S 4H 3D 2C",
        t6="9H 9C KH TC KS",
        t7="JD TS",
        t8="2D TD QD KC",
        f1="AS",
        f2="AD",
    )
    assert is_stuck(deal.engine, deal.position) is None
    play(deal, auto_play=False).wait_to_read("No useful moves are left.")
