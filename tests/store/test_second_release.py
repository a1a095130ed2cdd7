"""A store of version 2, with a deal in play of all 471 games, and what its own release read from it.

That release wrote both files, so they are never made again. Besides, it holds a win in each family, daily
deals, a record, a replay, a reset, spares, every option, and three of the player's games, one since edited.
"""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from game.catalog import own
from game.deals.survey import findings
from game.play.commands import Redo
from game.session.options import Options
from tests.store.support import in_brief

FIXTURE = Path(__file__).parent / "fixtures" / "version-2-every-game.db"
READ = json.loads(FIXTURE.with_suffix(".json").read_bytes())


@pytest.fixture
def table(path, window, notices):
    path.parent.mkdir()
    shutil.copy(FIXTURE, path)
    yield window()
    assert notices == []


def words(*values):
    return " ".join(map(str, values))


def of_game(store, game_id):
    totals = store.totals(game_id)
    return {
        "history": [
            words(in_brief(deal := store.load(row.key)), deal.taken_back, row.in_play)
            for row in store.history(game_id)
        ],
        "results": [words(*result) for result in store.statistics(game_id).recent],
        "time and bank": words(totals.spent, totals.bank),
    }


def everything(store):
    """All that is not a game's deals and results."""
    return {
        "options": store.options(),
        "days": {
            words(game_id, day): words(*played)
            for game_id, calendar in store.calendars().items()
            for day, played in calendar.played.items()
        },
        "goals": {
            goal.id: words(goal.reached_on or goal.done) for group in store.goals().values() for goal in group
        },
        "own games": {
            game.id: words(game.name, own.get(game.id).listed, *findings(game.id)[:7])
            for game in own.entries()
        },
    }


def test_the_text_commands_print_what_they_did(table, run):
    assert {command: run(*command.split()) for command in READ["commands"]} == READ["commands"]


def test_every_deal_and_result_is_there_and_every_number_deals_the_same_cards(table):
    store = table.store
    assert store.recent_games() == list(READ["games"])
    assert len(READ["games"]) == 471 + 3
    for game_id, read in READ["games"].items():
        assert of_game(store, game_id) == read, game_id
        deal = store.in_play(game_id)
        assert (deal.engine.deal(deal.number), store.has_had(game_id, deal.number)) == (deal.start, True)


@pytest.mark.parametrize("what", ["options", "days", "goals", "own games"])
def test_all_else_is_there(table, what):
    found = everything(table.store)[what]
    assert {name: found.get(name) for name in READ[what]} == READ[what]


def test_every_option_keeps_its_value_and_a_spare_is_dealt(table):
    stored, read_elsewhere = table.store.options(), {"window", "favourites", "introduced", "celebrations"}
    options = asdict(Options.read(stored))
    assert {name for name, value in stored.items() if options.get(name) != value} == read_elsewhere
    assert table.store.take_spare("penguin", "hard") == 4242


def test_play_goes_on_and_each_deal_still_counts_once(table, window, run):
    for game_id in ("spider-1", "penguin", *READ["own games"]):
        deal = table.store.in_play(game_id)
        made = deal.move_count
        table.begin(deal).post(Redo())
        assert window().store.in_play(game_id).move_count == deal.move_count > made
    assert run("stats", "--csv") == READ["commands"]["stats --csv"]
