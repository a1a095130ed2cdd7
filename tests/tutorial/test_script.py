import pytest

from game import catalog
from game.deals.survey import Findings, findings
from game.explain.rules_page import notes
from game.model.position import StepKind
from game.play.commands import Play
from game.play.deal import Deal
from game.play.events import Refused, Stepped
from game.text.message import Clause
from game.tutorial import script as tutorials
from game.tutorial.script import LONGEST_CAPTION, does_as_asked, tutorial
from tests import games
from tests.play.support import Table


def played(engine, lesson):
    """The table after the tutorial, and each topic with the position in which it was taught."""
    table, topics = Table(Deal.numbered(engine, lesson.number)), {}
    for beat in lesson.beats:
        topics[beat.topic] = (table.deal.position, beat)
        if beat.move:
            refusals = len(table.heard(Refused))
            table.post(*map(Play, (beat.move, *beat.then)))
            assert len(table.heard(Refused)) - refusals == beat.refused, beat
    return table, topics


@pytest.mark.parametrize("game", games.EVERY, ids=lambda game: game.id)
def test_every_tutorial_tours_the_table_and_plays_to_any_win_that_is_known(game):
    engine = catalog.engine(game.id)
    lesson = tutorial(engine)
    table, _ = played(engine, lesson)
    assert lesson.wins == table.deal.won == bool(findings(game.id).tutorial_moves)
    shown = {pile for beat in lesson.beats if beat.caption for pile in beat.piles}
    assert all(shown.intersection(note.piles) for note in notes(engine) if note.piles)
    assert any(beat.move for beat in lesson.beats[: 2 if game.featured else 3]) or not table.deal.moves
    assert sum(beat.learner for beat in lesson.beats) >= (3 if lesson.wins else 1)
    for beat in lesson.beats:
        assert len(str(beat.caption)) <= LONGEST_CAPTION, beat.caption
        assert beat.caption or (beat.move and not beat.learner and not beat.refused)
        assert ("Your turn" in str(beat.caption)) == beat.learner


def test_spider_shows_the_refused_deal_and_the_run_that_leaves():
    engine = catalog.engine("spider-1")
    table, topics = played(engine, tutorial(engine))
    assert topics.keys() >= {"build", "run", "space", "deal", "turn up", "sweep", "refused deal"}
    position, beat = topics["refused deal"]
    assert beat.move == engine.deal_move
    assert b"" in position.piles[:10]
    assert any(event.step.kind is StepKind.SWEEP for event in table.heard(Stepped))


def test_penguin_shows_the_beak_the_flipper_wrapping_and_what_fills_a_space():
    engine = catalog.engine("penguin")
    _, topics = played(engine, tutorial(engine))
    assert topics.keys() >= {"badge", "from cell", "run", "home wrap", "refused space"}
    assert "Beak" in str(topics["badge home"][1].caption)
    assert "Flipper" in str(topics["cell"][1].caption)
    assert "a King can follow an Ace" in str(topics["wrap"][1].caption)
    position, beat = topics["space"]
    assert not position.piles[beat.move.target]
    assert str(Clause("in this deal, {rank:a}.", rank=position.base - 1 or 13)) in str(beat.caption)


def test_the_main_games_say_why_a_move_is_good_and_it_is_so():
    engine = catalog.engine("spider-1")
    _, topics = played(engine, tutorial(engine))
    position, beat = topics["why turn up"]
    assert engine.progress(engine.apply(position, beat.move))[1] > engine.progress(position)[1]
    position, beat = topics["why space"]
    assert not engine.apply(position, beat.move).piles[beat.move.sources[0]]
    assert "That lets you turn up the card under" in str(topics["why prepare"][1].caption)

    engine = catalog.engine("penguin")
    _, topics = played(engine, tutorial(engine))
    position, beat = topics["why dig"]
    assert "This move frees the Seven of hearts." in str(beat.caption)
    assert engine.piles(engine.apply(position, beat.move))["t5"].endswith("7H")
    assert topics.keys() >= {"why space", "why prepare"}


@pytest.mark.parametrize("game_id", ["forty-thieves", "spider-4", "pyramid", "travellers"])
def test_a_game_with_no_stored_win_teaches_the_opening_and_says_so(game_id, monkeypatch):
    monkeypatch.setattr(tutorials, "findings", lambda game_id: Findings())
    engine = catalog.engine(game_id)
    lesson = tutorial(engine)
    table, _ = played(engine, lesson)
    assert not lesson.wins
    assert table.deal.move_count >= 5
    assert "no win to show" in str(lesson.beats[-1].caption)


@pytest.mark.parametrize(
    ("tried", "right"), [("t1-c1", True), ("t1-c3", True), ("t2-c1", False), ("t1-t2", False)]
)
def test_a_learner_may_pick_any_empty_cell(tried, right):
    engine = catalog.engine("freecell")
    assert does_as_asked(engine, engine.deal(1), engine.move("t1-c1"), engine.move(tried)) is right
