from dataclasses import replace
from random import Random

import pytest

from game import catalog
from game.deals.survey import findings
from game.model.notation import write_pile
from game.model.parts.board import Zone
from game.model.parts.buried_draw import BuriedDraw
from game.model.parts.foundations import Path
from game.model.parts.gaps import ReshuffleRows
from game.model.parts.redeals import Reshuffle
from game.model.parts.setup import Fill
from game.model.position import Role
from game.model.shuffle import Pack
from game.solver.answer import Budget, Verdict
from game.solver.general import search as general
from game.solver.shortcuts import splits_are_needless
from tests import games
from tests.model.support import endgames, small, winning_line
from tests.play.support import homes

# Between them, these have every kind of part that the search treats in a way of its own.
GAMES = (
    *("klondike-1", "klondike-3", "trigon", "whitehead", "gargantua", "canfield", "storehouse", "easthaven"),
    *(
        "spiderette",
        "scorpion",
        "russian-solitaire",
        "opus",
        "stalactites",
        "perseverance",
        "bisley",
        "shamrocks",
    ),
    *(
        "pyramid",
        "eighteens",
        "nestor",
        "monte-carlo",
        "aces-up",
        "golf",
        "black-hole",
        "calculation",
        "osmosis",
        "congress",
    ),
)
MOST_POSITIONS = 1500


def plain_verdict(engine, start, most=MOST_POSITIONS):
    """Every legal move from every position, with nothing merged and nothing left out."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < most:
        position = waiting.pop()
        if engine.won(position):
            return Verdict.WINNABLE
        fresh = [p for move in engine.moves(position) if (p := engine.apply(position, move)) not in seen]
        seen.update(fresh)
        waiting += sorted(fresh, key=lambda p: engine.game.goal.done(engine.board, p.piles))
    return Verdict.UNKNOWN if waiting else Verdict.UNWINNABLE


def compare(tables):
    """The verdicts on which the two searches were compared."""
    verdicts = []
    for engine, position in tables:
        if (truth := plain_verdict(engine, position)) is not Verdict.UNKNOWN:
            answer = general.search(engine, position, Budget(nodes=20_000))
            assert answer.verdict is truth, engine.piles(position)
            for move in answer.moves:
                position = engine.play(position, move)
            assert engine.won(position) == (truth is Verdict.WINNABLE)
            verdicts.append(truth)
    return verdicts


@pytest.mark.parametrize("game_id", GAMES)
def test_verdicts_agree_with_a_plain_exhaustive_search(game_id):
    assert len(compare(endgames(catalog.engine(game_id), 40))) >= 10


def test_so_do_the_last_cards_of_a_closing_row():
    engine, chance = catalog.engine("accordion"), Random(1)

    def table():
        cards = write_pile(bytes(chance.sample(range(52), 52))).split()
        row = {f"t{place}": card for place, card in enumerate(cards[:9], 1)}
        return engine, engine.position(row | {"f1": " ".join(cards[9:])})

    assert set(compare(table() for _ in range(60))) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(
    ("game_id", "ranks", "places", "changes"),
    [
        (
            "montana",
            7,
            16,
            {"actions": (ReshuffleRows(1),), "pack": Pack(suits=(0, 1), without=(1, 2, 3, 4, 5, 6))},
        ),
        ("la-belle-lucie", 4, 4, {"actions": (Reshuffle(1, 4),)}),
        ("three-shuffles-and-a-draw", 4, 4, {"actions": (Reshuffle(1, 4), BuriedDraw(1))}),
    ],
)
def test_whole_games_on_small_tables_agree_with_it_too(game_id, ranks, places, changes):
    if catalog.find(game_id).family == "Fans":
        homes = Zone(Role.FOUNDATIONS, 4, put=Path(14 - ranks, length=ranks))
        fans = replace(catalog.find(game_id).zones[1], count=places)
        changes = changes | {"zones": (fans, homes, Zone(Role.STOCK)), "deal": (Fill(Role.TABLEAU, 4),)}
    engine = small(game_id, ranks, places, **changes)
    verdicts = compare((engine, engine.deal(number)) for number in range(1, 41))
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(
    "game", [game for game in games.SAMPLE if findings(game.id).winnable], ids=lambda game: game.id
)
def test_a_position_on_the_way_to_a_win_is_never_called_lost(game):
    engine = catalog.engine(game.id)
    line = winning_line(engine)
    position = line[len(line) * 2 // 3]
    assert general.search(engine, position, Budget(nodes=200)).verdict is not Verdict.UNWINNABLE


def test_a_budget_in_positions_gives_the_same_win_each_time():
    engine = catalog.engine("westcliff")
    first, second = (general.search(engine, engine.deal(1), Budget(nodes=5000)) for _ in range(2))
    assert first.verdict is Verdict.WINNABLE
    assert first == second


def test_an_attempt_gets_through_every_pass_of_a_long_stock():
    engine = catalog.engine("american-toad")
    answers = [general.search(engine, engine.deal(number), Budget(nodes=2500)) for number in range(1, 5)]
    assert sum(answer.verdict is Verdict.WINNABLE for answer in answers) >= 2


def test_a_spent_or_cancelled_budget_proves_nothing():
    engine = catalog.engine("forty-thieves")
    for budget in (Budget(nodes=100), Budget(seconds=0), Budget(cancelled=lambda: True)):
        assert general.search(engine, engine.deal(1), budget).verdict is Verdict.UNKNOWN


def test_running_out_of_room_proves_nothing(monkeypatch):
    engine = catalog.engine("forty-thieves")
    monkeypatch.setattr(general, "MOST_POSITIONS", 120)
    assert general.search(engine, engine.deal(1), Budget(nodes=1000)).verdict is Verdict.UNKNOWN


def test_a_card_whose_partners_all_lie_on_it_is_a_loss_without_a_search():
    engine = catalog.engine("pyramid")
    assert general.search(engine, engine.deal(1), Budget(nodes=1)).verdict is Verdict.UNWINNABLE


def test_a_run_is_split_to_send_home_the_card_beneath():
    engine = catalog.engine("athena")
    buried = [rank + suit for rank in "KQJT9876543" for suit in "SHD"]
    buried = [f"#{card}" for card in buried if card not in ("6H", "5H", "5D", "4S", "4H", "3H", "3D")]
    table = {"t1": "5H 4S", "t2": "5D", "t3": " ".join([*buried, "6H"])}
    position = engine.position({**table, **homes(clubs="K", diamonds="3", hearts="4", spades="2")})
    answer = general.search(engine, position, Budget(nodes=2000))
    assert answer.verdict is Verdict.WINNABLE
    assert engine.move("t1-t2") in answer.moves


@pytest.mark.parametrize(
    "game_id", ["thumb-and-pouch", "whitehead", "spiderette", "gypsy", "freecell", "yukon"]
)
def test_splits_are_kept_where_two_cards_of_a_rank_may_differ_as_a_place_to_build(game_id):
    assert not splits_are_needless(catalog.engine(game_id))
