"""A store and records of all 120 games of release 1.0, and what that release printed for them.

Commit 3fac97e wrote both files, so they are never made again. Each game has a win and a deal in play
with moves undone; those that count their redeals also have a record that starts after one.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.play.commands import Play, Rewind
from game.session.options import Options
from game.store.store import Store
from tests.store.support import in_brief

FIXTURE = Path(__file__).parent / "fixtures" / "version-1-every-game.db"
PRINTED = json.loads(FIXTURE.with_suffix(".json").read_bytes())
GAMES = PRINTED["games"]
SCORED_SINCE = ("golf", "tri-peaks", "elevator", "escalator", "pyramid")


@pytest.fixture(autouse=True)
def old_store(path):
    path.parent.mkdir()
    shutil.copy(FIXTURE, path)


@pytest.mark.parametrize("migrated", [False, True])
def test_the_text_commands_print_what_they_did(run, path, migrated):
    if migrated:
        Store.open().close()
    for command in ("export", "stats", "stats --csv"):
        assert run(*command.split()) == PRINTED[command]
    assert len(GAMES) == 120
    for game_id, printed in GAMES.items():
        assert run("export", game_id) == printed["export"]
    assert (path.read_bytes() != FIXTURE.read_bytes()) == migrated


def test_every_record_ends_on_the_same_piles(run, tmp_path):
    records = [(printed["export"], printed["show"]) for printed in GAMES.values()] + [
        (printed["record after a redeal"], printed["show after a redeal"])
        for printed in GAMES.values()
        if "record after a redeal" in printed
    ]
    for record, piles in records:
        (tmp_path / "record.txt").write_text(record, encoding="utf-8")
        assert run("show", str(tmp_path / "record.txt")) == piles


def test_every_deal_and_result_is_there_and_every_number_deals_the_same_cards(window, notices):
    store = window().store
    for game_id, printed in GAMES.items():
        deals = [store.load(row.key) for row in store.history(game_id)]
        assert [in_brief(deal, scored=game_id not in SCORED_SINCE) for deal in deals] == printed["history"], (
            game_id
        )
        assert [result.outcome for result in store.statistics(game_id).recent] == printed["results"].split()
        for deal in deals:
            if deal.number:
                assert deal.engine.deal(deal.number) == deal.start
                assert store.has_had(game_id, deal.number)
    assert notices == []


def test_every_deal_in_play_goes_on_and_still_counts_once(window, run, notices):
    table = window()
    for game_id in GAMES:
        deal = table.begin(table.store.in_play(game_id)).deal
        made, undone = deal.move_count, deal.history.turns[deal.move_count]
        table.post(Rewind(len(deal.history.turns)), Rewind(made), Play(undone.move))
        assert (deal.move_count, deal.position) == (made + 1, undone.position)
    assert (run("stats", "--csv"), notices) == (PRINTED["stats --csv"], [])


@pytest.mark.parametrize("game_id", SCORED_SINCE)
def test_a_win_from_before_a_game_kept_score_stays_unscored_even_if_made_again(window, game_id):
    table = window()
    deal = table.store.load(next(row.key for row in table.store.history(game_id) if row.won))
    last = deal.moves[-1]
    table.begin(deal).post(Rewind(deal.move_count - 1), Play(last))
    totals = table.store.statistics(game_id)
    assert (deal.won, totals.won, totals.best_score) == (True, 1, None)
    assert {result.score for result in totals.recent} == {None}


def test_every_option_keeps_its_value():
    with closing(Store.open()) as store:
        stored = store.options()
    assert stored == PRINTED["options"]
    options = Options.read(stored)
    for name in stored.keys() - {"window", "favourites", "tutorial_offered"}:  # which are read elsewhere
        assert getattr(options, name) == stored[name]
