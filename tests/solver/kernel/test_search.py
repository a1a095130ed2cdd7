import pytest

from game import catalog
from game.deals.survey import findings
from game.model.parts.gallery import GalleryFull
from game.model.parts.gaps import ReshuffleRows
from game.model.shuffle import Pack
from game.solver.answer import Budget, Verdict
from game.solver.kernel import binding, plans
from game.solver.kernel import search as kernel
from game.solver.kernel.attempt import Attempt
from game.solver.kernel.lowering import Lowered, lowerings
from game.solver.solve import solve
from tests import games
from tests.model.support import endgames, finished, small, winning_line
from tests.solver.general.test_search import plain_verdict


def in_the_kernel(game):
    engine = catalog.engine(game.id)
    return bool(lowerings(engine, engine.deal(1))) and bool(findings(game.id).winnable or finished(engine))


def test_the_kernel_is_built():
    assert binding.library(), "python build_scripts/prepare.py builds it."


def has_small_endgames(game):
    """Where the cards stay on the table to the end, a plain search cannot finish."""
    return game.family != "Gaps" and not isinstance(game.goal, GalleryFull)


@games.over([game for game in games.SAMPLE if in_the_kernel(game) and has_small_endgames(game)])
def test_verdicts_agree_with_a_plain_exhaustive_search(game_id):
    compared = 0
    for most_cards in (10, 6, 2):
        for engine, position in endgames(catalog.engine(game_id), 3, most_cards):
            if compared < 3 and (truth := plain_verdict(engine, position, 400)) is not Verdict.UNKNOWN:
                answer = kernel.search(engine, position, Budget(nodes=50_000))
                assert answer.verdict is truth or engine.won(position), engine.piles(position)
                for move in answer.moves:
                    position = engine.play(position, move)
                assert engine.won(position) == (truth is Verdict.WINNABLE)
                compared += 1
    assert compared


@games.over([game for game in games.SAMPLE if in_the_kernel(game) and findings(game.id).winnable])
def test_a_position_on_the_way_to_a_win_is_never_called_lost(game_id):
    engine = catalog.engine(game_id)
    line = winning_line(engine)[:-1]
    for position in line[:: len(line) // 3 or 1]:
        assert kernel.search(engine, position, Budget(nodes=1500)).verdict is not Verdict.UNWINNABLE


def test_verdicts_on_a_small_table_of_gaps_agree_with_it_too():
    pack = Pack(suits=(0, 1), without=(1, 2, 3, 4, 5, 6))
    engine = small("montana", 7, 16, actions=(ReshuffleRows(1),), pack=pack)
    truths = {number: plain_verdict(engine, engine.deal(number)) for number in range(1, 21)}
    assert truths == {
        number: kernel.search(engine, engine.deal(number), Budget()).verdict for number in truths
    }
    assert set(truths.values()) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_freecell_11982_is_proved_lost():
    engine = catalog.engine("freecell")
    assert solve(engine, engine.deal(11982), Budget(nodes=500_000)).verdict is Verdict.UNWINNABLE


def test_each_base_rank_that_may_be_chosen_is_tried():
    engine = catalog.engine("selective-castle")
    assert [each.base for each in lowerings(engine, engine.deal(1))] == list(range(1, 14))
    assert solve(engine, engine.deal(1), Budget(nodes=200_000)).verdict is Verdict.WINNABLE


def test_a_search_stops_within_a_slice_of_being_cancelled():
    engine, looks = catalog.engine("forty-thieves"), []
    budget = Budget(cancelled=lambda: looks.append(0) or len(looks) > 2)
    assert (kernel.search(engine, engine.deal(1), budget).verdict, len(looks)) == (Verdict.UNKNOWN, 3)


def test_an_attempt_that_runs_out_of_memory_proves_nothing():
    engine = catalog.engine("freecell")
    plan = plans.plan_for(engine, plans.thorough(plans.Weights()))
    attempt = Attempt(lowerings(engine, engine.deal(1))[0], engine.deal(11982), plan, 200_000)
    attempt.run(1_000_000)
    assert (attempt.state, 100 < attempt.positions < 2000) == (binding.FULL, True)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("pile_count", 64),
        ("table_count", 1),
        ("term_count", 0),
        ("card_count", 51),
        ("won", -9999),
        ("discards", 99),
    ],
)
def test_unsound_tables_are_refused(field, value):
    engine = catalog.engine("freecell")
    lowered = Lowered(engine, 0)
    setattr(lowered.rules, field, value)
    with pytest.raises(RuntimeError, match="refuses the tables of FreeCell"):
        Attempt(lowered, engine.deal(1), binding.Plan(), 1 << 20)


@pytest.mark.parametrize("game_id", ["spider-1", "penguin", "freecell", "klondike-3", "yukon", "tri-peaks"])
def test_without_the_kernel_python_solves_it(game_id, monkeypatch):
    monkeypatch.setattr(binding, "library", lambda: None)
    engine = catalog.engine(game_id)
    position = winning_line(engine)[-20]
    assert not kernel.runs(engine, position)
    assert solve(engine, position, Budget(nodes=50_000)).verdict is Verdict.WINNABLE


def test_a_file_that_is_no_kernel_is_passed_over(tmp_path):
    (tmp_path / "kernel.so").write_text("not a library")
    assert (
        binding.open_library(tmp_path / "kernel.so") is binding.open_library(tmp_path / "absent.so") is None
    )
