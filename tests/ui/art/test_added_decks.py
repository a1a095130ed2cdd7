import gzip
import shutil
import threading
import zlib
from contextlib import closing

import pytest
from PIL import Image

from game.cli import main
from game.formats.svg_deck import SvgDeck
from game.model.cards import rank_of, suit_of
from game.model.errors import RookeryError
from game.session.options import Options
from game.ui.art import deck_adder
from game.ui.art.added_decks import KEPT_WIDTH, added_decks
from game.ui.art.card_cache import kept_cards
from game.ui.art.deck_adder import add_deck
from game.ui.art.deck_measures import find_card, index_strips
from game.ui.art.deck_worker import DeckWorker
from game.ui.art.foreign_cards import Patience
from game.ui.art.installed_decks import installed_decks
from game.ui.art.style import CardStyle
from tests.formats.decks import BACK_COLOUR, colour, deck
from tests.ui.art.test_deck_worker import delivered


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="module")
def home_with_a_deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    (folder / "my_spots.svgz").write_bytes(gzip.compress(deck()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROOKERY_HOME", str(folder / "home"))
        assert main(["add", str(folder / "my_spots.svgz")]) == 0
    return folder / "home"


@pytest.fixture
def spots(home_with_a_deck, home):
    shutil.copytree(home_with_a_deck, home)
    (added,) = added_decks()
    return added


def drawn(style, width):
    woken = threading.Semaphore(0)
    with closing(DeckWorker(woken.release)) as worker:
        worker.request(width, style)
        return delivered(worker, woken), worker.fault


def middle(card):
    return card.getpixel((card.width // 2, card.height // 2))[:3]


def test_an_added_deck_keeps_its_shape_and_fans_for_its_index(spots):
    style = CardStyle.of(Options.read({"deck": spots.id, "large_print": True}))
    assert (spots.name, spots.id.startswith("my-spots-"), style.deck) == ("My Spots", True, spots.id)
    assert style.aspect == pytest.approx(1.6, abs=0.01)
    assert 36 / 160 < style.top_strip < 42 / 160


def test_one_added_by_an_earlier_release_keeps_its_cards(spots):
    pixels = [card.tobytes() for card in kept_cards(spots)]
    spots.cards.write_bytes(zlib.compress(b"".join(pixels)))
    assert [card.tobytes() for card in kept_cards(spots)] == pixels


def test_it_is_there_at_once_then_drawn_sharp_then_cached(spots):
    style, worker = CardStyle(deck=spots.id), DeckWorker(lambda: None)
    first, (sharp, fault) = worker.at_once(50, style), drawn(style, 50)
    assert (first.width, sharp.back.size, fault) == (KEPT_WIDTH, (50, 80), None)
    for one in (first, sharp):
        assert [*map(middle, one.faces), middle(one.back)] == [*map(colour, range(52)), BACK_COLOUR]
    assert worker.at_once(50, style).width == 50
    assert worker.at_once(50, CardStyle()).style == CardStyle()


def test_a_deck_that_can_no_longer_be_drawn_is_scaled(spots):
    spots.source.write_bytes(b"damaged")
    scaled, fault = drawn(CardStyle(deck=spots.id), 50)
    assert (scaled.back.size, middle(scaled.back)) == ((50, 80), BACK_COLOUR)
    assert "less sharp" in str(fault)


@pytest.mark.parametrize("about", ["", "[]", '{"aspect": "tall"}', None])
def test_a_deck_that_is_damaged_or_gone_gives_way_to_ours(spots, about):
    path = spots.source.with_name("deck.json")
    path.unlink() if about is None else path.write_text(about)
    assert added_decks() == []
    assert CardStyle.of(Options.read({"deck": spots.id})) == CardStyle()


@pytest.mark.parametrize("shift", [2700, 9000], ids=["at the edge of the first look", "far away"])
def test_a_card_is_found_off_the_page(shift):
    source = SvgDeck(deck(shift=shift))
    view, _ = find_card(source.drawing(1), source.page)
    assert view == pytest.approx((shift + 110, 0, 100, 160), abs=1)


def test_a_blank_card_is_refused():
    with pytest.raises(RookeryError, match="the Ace of clubs is blank"):
        add_deck(deck(without=["1_club"], on_the_back='<g id="1_club"/>'), None)
    assert added_decks() == []


def test_a_slow_deck_is_stopped(monkeypatch):
    monkeypatch.setattr(deck_adder, "PATIENCE", Patience(for_a_card=0.5))
    noise = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="99999999"/></filter>'
    slow = f'<g id="1_club">{noise}<rect width="100" height="160" filter="url(#f)"/></g>'
    with pytest.raises(RookeryError, match="takes too long"):
        add_deck(deck(without=["1_club"], on_the_back=slow), None)
    assert added_decks() == []


def test_the_decks_of_kpat_and_aisleriot_are_found(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "own"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "shared"))
    for name in ("own/carddecks/svg-a/a.svgz", "shared/aisleriot/cards/old_french.svg"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    (tmp_path / "own/carddecks/svg-a/index.desktop").write_text("Name=Auks\nName[de]=Alke\nSVG=a.svgz\n")
    found = [one[:2] for one in installed_decks() if one.path.is_relative_to(tmp_path)]
    assert found == [("Auks", "KPat"), ("Old French", "Aisleriot")]


def test_a_fan_shows_some_of_a_pip_where_the_index_has_no_suit():
    faces = [Image.new("RGB", (100, 100), "white") for _ in range(52)]
    for face, card in enumerate(faces):
        card.paste("black", (rank_of(face), 2, rank_of(face) + 1, 10))
        card.paste("black", (40 + 5 * suit_of(face), 18, 45 + 5 * suit_of(face), 35))
    assert index_strips(faces) == (0.28, 0.25)
