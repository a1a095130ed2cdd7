import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import game
from build_scripts import list_keys
from game import catalog
from game.catalog import own
from game.formats.game_files.document import as_own, document_of, game_of
from game.formats.game_files.reading import read_game, read_stored
from game.formats.game_files.values import GameFileError
from game.formats.game_files.writing import write_game
from game.model.engine import MOST_STEPS, Engine
from game.model.layout.fitted import Beside, Fitted
from game.model.notation import read_card
from game.model.position import Position, Role
from tests import games
from tests.formats.game_files import fuzz

FIXTURES = Path(__file__).parent / "fixtures"
HARD_PENGUIN = (FIXTURES / "hard-penguin.toml").read_text()


def like(name, rest):
    return f'name = "Mine"\nlike = "{name}"\n{rest}'


def test_the_whole_catalogue_goes_there_and_back():
    for built_in in games.EVERY:
        read = read_stored(write_game(built_in))
        zones = tuple(sorted(built_in.zones, key=lambda zone: list(Role).index(zone.role)))
        unwritten = {
            name: getattr(built_in, name) for name in ("id", "family", "kin", "other_names", "featured")
        }
        assert replace(read, **unwritten) == replace(built_in, zones=zones)
        assert not own.is_own(built_in.id)


@pytest.mark.parametrize("name", ["penguin", "spider-1", "pyramid", "montana", "double-canfield"])
def test_a_defined_game_deals_and_moves_as_the_built_in_one(name):
    ours, theirs = game.define(write_game(catalog.find(name))), game.load(name)
    assert ours.piles(ours.deal(7)) == theirs.piles(theirs.deal(7))
    assert ours.moves(ours.deal(7)) == theirs.moves(theirs.deal(7))


@pytest.mark.parametrize(
    ("name", "game_id", "first_column"),
    [
        ("hard-penguin", "my-c4def5625c1c", "QD AS KH 2D TH TC 6S"),
        ("from-nothing", "my-ba5760c903c2", "#QD #7S #7C 2C"),
        ("written-by-format-1", "my-8c2bb546bf81", "QD"),
    ],
)
def test_a_released_file_keeps_its_id_and_its_deals(name, game_id, first_column):
    engine = Engine(read_game((FIXTURES / f"{name}.toml").read_text(encoding="utf-8")))
    assert (engine.game.id, engine.piles(engine.deal(1))["t1"]) == (game_id, first_column)


def test_no_released_word_or_default_changes():
    """A renamed part keeps its word in vocabulary.py. A new key needs a default, and a key may gain forms."""
    pinned, now = json.loads(list_keys.PINS.read_bytes()), list_keys.vocabulary()
    assert [name for name, forms in pinned.items() if name not in now or set(forms) - set(now[name])] == []
    added = (name for name in now.keys() - pinned.keys() if name.partition(":")[0] in pinned)
    assert [name for name in added if now[name][0] == "= "] == []


def test_the_keys_are_pinned_and_documented():
    advice = "Run python -m build_scripts.list_keys"
    assert list_keys.vocabulary().keys() <= json.loads(list_keys.PINS.read_bytes()).keys(), advice
    assert list_keys.PAGE.read_text(encoding="utf-8") == list_keys.page(), advice


def test_the_manuals_examples_are_games():
    manual = (list_keys.PAGE.parent / "game-files.md").read_text(encoding="utf-8")
    names = [read_game(text).name for text in re.findall(r"```toml(.*?)```", manual, re.DOTALL)]
    assert names == ["Hard Penguin", "Six Colours"]


def test_like_changes_only_what_it_is_told():
    penguin, hard = as_own(catalog.find("penguin")), read_game(HARD_PENGUIN)
    assert hard.zones == (penguin.zones[0], replace(penguin.zones[1], count=5), penguin.zones[2])
    assert (hard.summary, hard.tips, hard.layouts) == ("A variation of Penguin.", (), penguin.layouts)
    assert "like" not in document_of(hard)
    put = read_stored(like("penguin", 'tableau.put.link.suits = "any"')).zones[0].put
    assert (put.link.suits.name, put.link.wrap, put.space.offset) == ("ANY", True, -1)


def test_piles_that_a_layout_has_no_place_for_get_one_that_fits():
    pyramid = read_game(like("pyramid", '[cells]\ncount = 2\ntake = "top"\nput = "cell"'))
    assert pyramid.layouts == tuple(Beside(plan, (Role.CELLS,)) for plan in catalog.find("pyramid").layouts)
    assert read_game(like("pyramid", 'tableau = {count = 30, take = "top"}')).layouts == (Fitted(),)
    assert read_game(like("penguin", "cells = {count = 8}")).layouts == catalog.find("penguin").layouts
    assert Role.CELLS not in {zone.role for zone in read_game(like("penguin", "cells.count = 0")).zones}


def test_only_the_rules_decide_the_id():
    hard = read_stored(HARD_PENGUIN)
    other_words = {"name": "Other", "summary": "Other.", "layouts": ["fitted"], "tips": ["Think."]}
    assert game_of(document_of(hard) | other_words).id == hard.id
    assert read_stored(HARD_PENGUIN.replace("5", "6")).id != hard.id


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + HARD_PENGUIN.replace("\n", "\r\n"),
        HARD_PENGUIN.replace("\n", "\r"),
        HARD_PENGUIN.replace("5", '"5"'),
        f"```toml\n{HARD_PENGUIN}```",
        "".join(f"> {line}\n" for line in HARD_PENGUIN.splitlines()),
        "Name\xa0= “Hard Penguin”\nLIKE = “Penguin”\n[Cells]\nCount = 5",
    ],
)
def test_a_file_is_read_as_people_send_it(text):
    assert read_stored(text) == read_stored(HARD_PENGUIN)


ENDLESS = """reactions = [
    {kind = "refill", role = "cells", sources = ["reserve"]},
    {kind = "refill", role = "reserve", sources = ["cells"]},
]
reserve = {take = "top"}"""


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "name: It is missing."),
        ('like = "penguin"', "name: It is missing."),
        ('name = "A\\u202eB"\nlike = "golf"', "name: Write plain text of up to 60 characters"),
        (like("pengiun", ""), "like: There is no game called 'pengiun'. Did you mean penguin"),
        (like("penguin", "format = 2\nnovelty = 1"), "format: This game needs a newer Rookery."),
        (like("penguin", "cells.cuont = 5"), 'cells.cuont: There is no such key. Did you mean "count"'),
        (like("penguin", "cells.count = true"), "cells.count: Write a whole number from 0 to 416, not true."),
        (like("penguin", "cells.count = 300"), "cells.count: A game needs from 2 to 200 piles."),
        (like("penguin", "pack.copies = 9"), "pack.copies: A game needs from 1 to 416 cards."),
        (like("penguin", 'pack.without = ["knave"]'), "pack.without[1]: Write a rank, not 'knave'."),
        (like("penguin", 'tableau.take = "os.system"'), "tableau.take: There is no kind 'os.system' here."),
        (like("penguin", 'cells.put = "build"'), "cells.put.link: It is missing. Write a link table."),
        (like("penguin", "tableau.count = 8"), "deal[2]: The deal needs more cards than the pack has."),
        (like("penguin", 'actions = ["draw"]'), "actions[1]: The rules need a stock, and the game has none."),
        (like("penguin", 'layouts = [{kind = "flanked", across = 0}]'), "layouts[1]: This does not work"),
        (
            like("penguin", 'layouts = [{kind = "classic", room = 300}]'),
            "layouts[1]: A table is from 1 to 40",
        ),
        (like("penguin", 'layouts = [{kind = "classic", room = nan}]'), "layouts[1].room: Write a number"),
        (
            like("klondike", 'pack = {copies = 4, suits = "spades"}'),
            "tableau.put: No card of this pack could",
        ),
        (
            like("freecell", ENDLESS),
            "reactions: What happens by itself in this game might never come to an end.",
        ),
        (
            like("usk", 'actions = {kind = "relay", limit = 1, order = "from-left", rows = []}'),
            "actions[1]: A redeal needs piles",
        ),
        (like("penguin", "[cells\ncount = 5"), "Line 3: '[cells' is not TOML: expected ']'"),
        pytest.param("#" * 70_000, "This is larger than 64 KB", id="large"),
        pytest.param("a = " + "[" * 30_000, "A game file nests at most 12 deep.", id="brackets"),
        pytest.param("a = " + "[" * 20 + "]" * 20, "A game file nests at most 12 deep.", id="deep"),
        pytest.param("a." * 30_000 + "a = 1", "A game file nests at most 12 deep.", id="dots"),
        pytest.param("a = " + "9" * 9_000, "A number in this game file is far too long.", id="digits"),
        (None, "A game is defined by text, not by None."),
    ],
)
def test_a_fault_is_given_its_key_and_cause(text, fault):
    with pytest.raises(ValueError, match=r"^[^\n]+$") as raised:
        game.define(text)
    assert str(raised.value).startswith(fault)


def test_the_engine_stops_reactions_that_would_never_end():
    with pytest.raises(GameFileError):
        read_game(like("freecell", ENDLESS))
    engine = Engine(read_stored(like("freecell", ENDLESS)))
    piles, at = list(engine.deal(1).piles), engine.board.index
    piles[at["t1"]], piles[at["c1"]], piles[at["r1"]] = piles[0][2:], piles[0][:1], piles[0][1:2]
    assert len(engine.steps(Position(tuple(piles)), engine.move("r1-c2"))) == 1 + MOST_STEPS


def test_a_card_that_may_cross_between_foundations_is_not_sent_across_by_itself():
    engine = Engine(read_stored(like("freecell", 'foundations.take = "across"')))
    position = engine.deal(1)
    for move in ("t6-c1", "t6-c2", "t6-f1"):
        position = engine.play(position, engine.move(move))
    assert "f1-f2" in map(str, engine.moves(position))
    assert str(engine.safe_move(position)) == "c2-f1"


def test_a_pair_between_two_cards_is_not_offered_from_an_empty_pile():
    engine = Engine(read_stored(like("peek", 'actions = ["pair-between"]')))
    piles = list(engine.deal(1).piles)
    piles[0], piles[1], piles[3] = bytes([read_card("2C")]), b"", bytes([read_card("3C")])
    assert [move for move in engine.moves(Position(tuple(piles), 1)) if len(move.sources) > 1] == []


def test_what_the_reader_accepts_can_be_played():
    assert 1 < sum(map(fuzz.is_played, range(12))) < 12
