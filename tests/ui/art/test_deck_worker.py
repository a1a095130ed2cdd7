import multiprocessing
import os
import threading
import zlib

import pytest
from PIL import Image

from game.ui.art.card_cache import KEPT, SHIPPED, CardCache, DeckSpec
from game.ui.art.deck_worker import DeckWorker
from game.ui.art.packed_cards import pack
from game.ui.art.pictures import back_image, face_image
from game.ui.art.style import CardStyle, card_height

PLAIN = CardStyle()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOKERY_HOME", str(tmp_path))
    return tmp_path / "cache" / "cards"


@pytest.fixture
def woken():
    return threading.Semaphore(0)


@pytest.fixture
def worker(folder, woken):
    worker = DeckWorker(woken.release)
    yield worker
    worker.close()


def delivered(worker, woken):
    while True:
        assert woken.acquire(timeout=120)
        if deck := worker.poll():
            return deck


def keep(spec):
    CardCache().save(spec, pack([Image.new("RGBA", (spec.width, card_height(spec.width)))] * 52))


def test_a_first_launch_has_the_shipped_faces_and_the_chosen_back(worker):
    deck = worker.at_once(90, CardStyle(back="frost", large_print=True))
    assert (deck.width, deck.style, len(deck.faces)) == (SHIPPED.width, CardStyle(back="frost"), 52)
    assert deck.back.tobytes() == back_image("frost", SHIPPED.width).tobytes()


def test_a_requested_deck_is_exact_and_is_there_at_the_next_launch(worker, woken):
    style = CardStyle("shoal", four_colour=True, deck="classic")
    worker.request(50, style)
    for deck in (delivered(worker, woken), DeckWorker(woken.release).at_once(50, style)):
        assert (deck.width, deck.style) == (50, style)
        assert [face.tobytes() for face in deck.faces] == [
            face_image(n, 50, style).tobytes() for n in range(52)
        ]


def test_only_the_newest_request_is_answered_and_then_no_process_is_left(worker, woken):
    others = multiprocessing.active_children()
    for width in (40, 41, 42, 42):
        worker.request(width, PLAIN)
    worker.request(42, CardStyle(back="aurora"))
    deck = delivered(worker, woken)
    assert (deck.width, deck.style.back) == (42, "aurora")
    assert worker.poll() is None
    assert set(multiprocessing.active_children()) <= set(others)


def test_a_cached_deck_overtakes_one_being_drawn(worker):
    keep(DeckSpec(30))
    worker.request(400, PLAIN)
    worker.request(30, PLAIN)
    assert worker.poll().width == 30
    assert worker.poll() is None


def test_a_deck_comes_even_if_no_process_can_start(worker, woken, monkeypatch):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    worker.request(40, PLAIN)
    assert delivered(worker, woken).width == 40


def test_a_deck_comes_even_if_the_cache_cannot_be_written(worker, woken, folder):
    folder.parent.write_text("a file where the folder should be")
    assert worker.at_once(40, PLAIN).width == SHIPPED.width
    worker.request(40, PLAIN)
    assert delivered(worker, woken).width == 40


def test_the_nearest_deck_has_the_right_look_first_and_then_the_closest_size(worker):
    for spec in (DeckSpec(30), DeckSpec(60), DeckSpec(20, large_print=True), DeckSpec(36, deck="classic")):
        keep(spec)
    assert [worker.at_once(width, PLAIN).width for width in (35, 55, 140)] == [30, 60, SHIPPED.width]
    assert worker.at_once(60, CardStyle(large_print=True)).width == 20
    assert worker.at_once(60, CardStyle(deck="classic")).width == 36


def test_a_deck_in_use_is_given_up_for_the_exact_one_or_if_it_is_far_out(worker):
    for width in (30, 33, 60):
        keep(DeckSpec(width))
    in_use = worker.at_once(30, PLAIN)
    better = [worker.better(width, PLAIN, in_use) for width in (20, 33, 34, 58)]
    assert [deck and deck.width for deck in better] == [None, 33, None, 60]
    assert worker.better(30, CardStyle(back="frost"), in_use).style.back == "frost"


def test_the_worker_draws_the_back_too(worker, woken, monkeypatch):
    monkeypatch.delattr("game.ui.art.card_cache.back_image")
    worker.request(40, PLAIN)
    assert delivered(worker, woken).back.tobytes() == back_image(PLAIN.back, 40).tobytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data: zlib.compress(b"too few pixels"),
        lambda data: data[:6],
        lambda data: pack([Image.new("RGBA", (30, 41))] * 52),
        lambda data: pack([Image.new("RGBA", (30, 42))] * 51),
    ],
    ids=["empty", "cut short", "one bit", "too few pixels", "only a start", "another size", "a card short"],
)
def test_a_damaged_deck_is_passed_over_and_then_replaced(worker, folder, damage):
    keep(DeckSpec(30))
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert worker.at_once(30, PLAIN).width == SHIPPED.width
    keep(DeckSpec(30))
    assert worker.at_once(30, PLAIN).width == 30


def test_a_deck_of_older_art_is_not_used(worker, folder):
    keep(DeckSpec(30))
    (path,) = folder.iterdir()
    path.rename(folder / f"old{path.name}")
    assert worker.at_once(30, PLAIN).width == SHIPPED.width


def test_the_deck_unused_for_longest_makes_room(folder):
    for width in range(20, 20 + KEPT):
        keep(DeckSpec(width))
    for age, path in enumerate(sorted(folder.iterdir())):
        os.utime(path, (1e9 + 10 * age,) * 2)
    assert CardCache().load(DeckSpec(20))
    keep(DeckSpec(50))
    assert len(list(folder.iterdir())) == KEPT
    assert [bool(CardCache().load(DeckSpec(width))) for width in (20, 21, 22, 50)] == [
        True,
        False,
        True,
        True,
    ]


def test_a_back_is_the_same_whether_drawn_cached_or_drawn_again_after_damage(folder):
    backs = [CardCache().back("frost", 40), CardCache().back("frost", 40)]
    (path,) = folder.iterdir()
    path.write_bytes(b"damaged")
    backs.append(CardCache().back("frost", 40))
    assert {back.tobytes() for back in backs} == {back_image("frost", 40).tobytes()}
