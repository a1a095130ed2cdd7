"""Hints and verdicts, from the solver's real process."""

import pytest

import game
from game.hints.questions import Hint
from game.play.commands import Undo
from game.play.deal import Help
from game.solver.answer import Answer, Verdict
from game.text.message import Verbatim
from tests.ui.tables import last_run, numbered, one_slip, solved


def test_a_hint_counts_as_help_and_lasts_as_long_as_its_notice(play):
    player = play(last_run())
    player.session.solver.hint()
    player.wait_for(lambda: player.session.suggested)
    assert (str(player.session.suggested), player.moves, player.deal.help) == ("t2-t1", "", Help.HINTED)
    player.session.notices.dismiss()
    assert player.session.suggested is None


def test_thinking_is_shown_only_when_it_takes_a_while(play):
    player = play(last_run())
    player.session.solver.hint()
    assert player.reads() == ""
    player.time.now += 0.3
    assert player.reads() == "Thinking…"


def test_a_move_drops_the_hint_that_was_on_its_way(play):
    player = play(solved("spider-1")[0], live_verdict=True)
    player.session.solver.hint()
    player.make("deal")
    player.wait_for(lambda: player.session.solver.live_verdict)
    assert player.session.notices.current is None


def test_a_lost_game_is_called_lost_and_the_way_back_names_the_move_and_can_be_redone(play):
    player = play(one_slip())
    solver = player.session.solver
    solver.ask()
    player.wait_to_read("Yes, you can still win.")
    player.make("deal")
    solver.ask()
    player.wait_to_read("No. There is no way to win from here.")
    assert list(player.offers()) == ["Back to last winnable"]
    solver.go_back()
    player.wait_to_read("Back at the start, where you can still win. Move 1 lost it: dealing from the stock.")
    assert player.moves == ""
    player.accept("Redo all")
    assert player.moves == "deal"


def test_the_live_verdict_follows_the_game_and_is_off_by_default(play):
    player = play(one_slip(), winnable_deals=False)
    player.wait(10)
    assert player.session.hints.pid is None
    player.session.settings.change("live_verdict", True)
    player.wait_for(lambda: player.session.solver.live_verdict is Verdict.WINNABLE)
    assert player.deal.help is Help.NONE
    player.make("deal")
    player.wait_for(lambda: player.session.solver.live_verdict is Verdict.UNWINNABLE)
    assert player.deal.help is Help.HINTED


@pytest.mark.parametrize("at_rest", [False, True], ids=["while the cards move", "once they rest"])
def test_a_question_and_the_live_verdict_are_both_answered(play, at_rest):
    player = play(numbered("spider-1"), live_verdict=True)
    player.make("deal")
    player.session.post(Undo())
    player.session.update(at_rest, covered=False)
    player.session.solver.ask()
    player.wait_to_read("Yes, you can still win.")
    assert player.session.solver.live_verdict is Verdict.WINNABLE


def not_sure_at_first(player, monkeypatch):
    def unsure(engine, position, then):
        then(Answer(Verdict.UNKNOWN))

    monkeypatch.setattr(player.session.hints, "verdict", unsure)
    player.session.solver.ask()
    assert player.reads().startswith("Not sure yet.")


def test_the_search_goes_on_while_the_player_waits(play, monkeypatch):
    player = play(one_slip())
    not_sure_at_first(player, monkeypatch)
    player.wait_to_read("Yes, you can still win.")


def test_it_stops_when_the_player_puts_the_line_away_and_is_then_no_help(play, monkeypatch):
    player = play(one_slip())
    not_sure_at_first(player, monkeypatch)
    player.session.notices.dismiss()
    player.wait(0)
    answers = []
    player.session.hints.is_stuck(player.deal.engine, player.deal.position, answers.append)
    player.wait_for(lambda: answers)
    assert (player.reads(), player.deal.help) == ("", Help.NONE)


@pytest.mark.parametrize(
    ("verdict", "told"),
    [
        (Verdict.WINNABLE, "Why."),
        (Verdict.UNWINNABLE, "The game cannot be won from here, but this looks best. Why."),
        (Verdict.UNKNOWN, "No win is known from here, but this looks best. Why."),
    ],
)
def test_a_hint_says_that_it_is_still_looking_for_just_as_long_as_it_is(play, monkeypatch, verdict, told):
    player, searches = play(one_slip()), []
    hints = (Hint(player.deal.engine.deal_move, Verbatim("Why."), one) for one in (Verdict.UNKNOWN, verdict))
    monkeypatch.setattr(player.session.hints, "hint", lambda engine, line, then: then(next(hints)))
    monkeypatch.setattr(player.session.hints, "long_verdict", lambda *asked: searches.append(asked[-1]))
    player.session.solver.hint()
    assert player.reads() == "Still looking for a win. So far, this looks best. Why."
    searches.pop()(Answer(verdict))
    assert (player.reads(), searches) == (told, [])


def test_an_answer_that_replaces_a_line_takes_no_click_that_was_meant_for_it(play, monkeypatch):
    player = play(one_slip())
    not_sure_at_first(player, monkeypatch)
    player.wait(0)
    player.wait_to_read("Yes, you can still win.")
    watch = player.offers()["Watch it win"]
    assert not player.session.notices.can_accept(watch)
    player.wait(1)
    assert player.session.notices.can_accept(watch)


def test_a_verdict_says_that_it_knows_the_shuffles(play):
    player = play(solved("la-belle-lucie")[0], auto_play=False)
    player.session.solver.ask()
    player.wait_to_read("Yes, you can still win. The solver knows how the shuffles will fall.")


def test_a_fair_hint_is_the_one_that_the_api_gives_and_has_other_ideas_after_it(play):
    player = play(numbered("spider-1"), fair_hints=True)
    player.make("deal")
    player.session.solver.hint()
    player.wait_for(lambda: player.session.suggested)
    hint = game.hint(game.load("spider-1"), player.deal.start, ["deal"])
    assert (player.session.suggested, player.reads(), player.deal.help) == (
        hint.move,
        hint.reason,
        Help.HINTED,
    )
    player.session.solver.hint()
    assert player.session.suggested != hint.move
    assert "Hint 2 of" in player.reads()


def test_with_nothing_hidden_a_fair_hint_is_the_usual_one(play):
    shown = []
    for fair in (False, True):
        player = play(solved("penguin")[0], fair_hints=fair, auto_play=False)
        player.session.solver.hint()
        player.wait_for(lambda player=player: player.session.suggested)
        shown.append((player.session.suggested, player.reads()))
    assert shown[0] == shown[1]
