"""Whole games with the real mouse and keyboard, and the sound that they make."""

import array

import pytest

from build_scripts.machine.display import virtual_display
from tests.end_to_end.desktop import eventually, stored
from tests.ui.aim import Typist
from tests.ui.tables import MAIN_GAMES, solved, until_the_finish

DITHER, LOUD = 1, 200  # of 32,767; a dealt card peaks at over 1,000


def assert_won(rookery, game_id):
    rookery.until(screen="Victory")
    rookery.quit()
    with stored() as store:
        assert store.statistics(game_id).unaided == 1


@pytest.fixture
def bare_display():
    with virtual_display("800x700") as display:
        yield display


@pytest.mark.parametrize("game_id", MAIN_GAMES)
def test_a_deal_is_won_by_mouse(start, bare_display, game_id):
    deal, moves = solved(game_id)
    rookery = start(game_id, "--deal", deal.number, display=bare_display, auto_play=False, speed="normal")
    rookery.rush(until_the_finish(deal, moves))
    assert_won(rookery, game_id)


def test_a_deal_is_won_by_keyboard_alone(start):
    deal, moves = solved("penguin")
    rookery = start("penguin", "--deal", deal.number, auto_play=False)
    typist = Typist(rookery.geometry)
    for position, move in until_the_finish(deal, moves):
        rookery.key(*typist.keys(position, move))
    assert_won(rookery, "penguin")


def test_a_held_undo_repeats_until_it_is_let_go(start):
    rookery = start("spider-1", "--deal", 1)
    rookery.key(*["Space"] * 4)
    rookery.until(moves="deal deal deal deal")
    rookery.xdotool("keydown", "ctrl+z")
    try:
        rookery.until(moves="")
    finally:
        rookery.xdotool("keyup", "ctrl+z")
    rookery.key("Space")
    dealt = rookery.until(moves="deal")
    eventually(lambda: rookery.state["seconds"] > dealt["seconds"] + 0.5)
    assert rookery.state["moves"] == "deal"


def test_shift_tab_goes_back_through_the_buttons(start):
    rookery = start("spider-1", "--deal", 1)
    rookery.key("Tab", "Tab", "shift+Tab", "Enter")
    rookery.until(screen="Browser")


def test_the_browser_finds_a_misspelt_game_and_a_double_click_plays_it(start, bare_display):
    rookery = start("spider-1", "--deal", 1, display=bare_display)  # openbox can lose so quick a second click
    rookery.key("ctrl+g")
    rookery.until(screen="Browser")
    rookery.xdotool("type", "40 theives")
    left, top = rookery.corner
    rookery.xdotool("mousemove", left + 80, top + 170, "click", "--repeat", 2, "--delay", 0, 1)
    rookery.until(screen="PlayScreen", game="forty-thieves")


def openal(tmp_path, settings):
    (tmp_path / "alsoft.conf").write_text(settings)
    return {"ALSOFT_CONF": str(tmp_path / "alsoft.conf")}


def loudest(recording):
    sound = recording.read_bytes().partition(b"data")[2][4:]
    return max(map(abs, array.array("h", sound[: len(sound) // 2 * 2])), default=0)


def test_a_move_is_heard_unless_the_sound_is_off(start, tmp_path):
    recording = tmp_path / "heard.wav"
    settings = f"[general]\ndrivers=wave\nsample-type=int16\nfrequency=22050\n[wave]\nfile={recording}\n"
    rookery = start("spider-1", "--deal", 1, variables=openal(tmp_path, settings), muted=True)
    rookery.key("Space")
    rookery.until(moves="deal", settled=True)
    half_a_second_on = recording.stat().st_size + 44_100
    eventually(lambda: recording.stat().st_size > half_a_second_on)
    assert loudest(recording) <= DITHER
    rookery.key("m", "Space")
    eventually(lambda: loudest(recording) > LOUD, lambda: f"The loudest sample is {loudest(recording)}.")
    rookery.quit()


def test_with_no_sound_device_the_game_plays_and_prints_nothing(start, tmp_path):
    no_device = openal(tmp_path, "[general]\ndrivers=alsa\n[alsa]\ndevice=absent\n")
    rookery = start(
        "spider-1", "--deal", 1, variables=no_device | {"PULSE_SERVER": f"unix:{tmp_path}/absent"}
    )
    rookery.key("Space")
    rookery.until(moves="deal", screen="PlayScreen")
    rookery.quit()
