import pytest

from build_scripts import survey
from game import catalog
from game.deals.survey import FOLDER, Findings, findings
from tests.solver.tables import wins


def test_each_file_is_the_whole_survey_of_a_game():
    for path in FOLDER.iterdir():
        found = findings(catalog.find(path.stem).id)
        assert found.won + found.lost + found.undecided == found.deals == survey.DEALS
        assert found.nodes == survey.NODES
        assert sum(number <= found.deals for number in found.winnable) == found.won
        assert found.tutorial_deal in found.winnable if found.winnable else not found.tutorial_moves


def test_a_game_that_was_never_surveyed_has_no_findings():
    assert findings("a-new-game") == Findings()


def test_a_game_of_pure_luck_is_surveyed_again_to_the_same_counts_and_its_wins_are_kept():
    stored = findings("travellers")
    assert survey.survey(catalog.engine("travellers"), stored._replace(nodes=0), sifting=0) == stored


def test_a_new_game_gets_a_tutorial_and_is_sifted_if_wins_are_scarce():
    engine = catalog.engine("elevator")
    found = survey.survey(engine, Findings(), sifting=200_000)
    assert found.won < len(found.winnable)
    assert wins(engine, engine.deal(found.tutorial_deal), map(engine.move, found.tutorial_moves.split()))


def test_a_run_resumes_by_leaving_stored_games_alone():
    stored = FOLDER / "travellers.json"
    written = stored.stat().st_mtime_ns
    survey.main(["Travellers", "--jobs", "1"])
    assert stored.stat().st_mtime_ns == written


@pytest.mark.parametrize(("arguments", "cause"), [(["pengiun"], "penguin"), (["--jobs", "0"], "at least 1")])
def test_bad_arguments_are_refused_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        survey.main(arguments)
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err
