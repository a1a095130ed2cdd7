"""The mends for Windows, with Windows' Python under Wine. pytest runs these only when this file is named."""

import subprocess
import time
from contextlib import contextmanager

from build_scripts.checks.windows import fresh_wine
from build_scripts.machine import debian
from build_scripts.machine.commands import run
from build_scripts.machine.display import virtual_display
from build_scripts.machine.project import ROOT
from build_scripts.release import toolchain, wine
from build_scripts.release.target import WINDOWS
from tests.end_to_end.desktop import eventually
from tests.end_to_end.surface import Surface
from tests.ui.platform.probe import ANSWERED, WAITING, probing

TASK_BAR = 72


@contextmanager
def windows_desktop(folder, layout="us", dpi=96):
    """1920x1080, with a task bar. Gives a way to open the window."""
    debian.install(*debian.TEST_PACKAGES, *wine.PACKAGES)
    python = "wine", toolchain.python_for(WINDOWS)
    with virtual_display("1920x1080", window_manager=True) as display:
        area = "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", f"0,0,1920,{1080 - TASK_BAR}"
        run(["xprop", "-display", display, "-root", *area])
        run(["setxkbmap", "-display", display, layout])
        with fresh_wine(folder / "prefix", display) as variables:
            setting = r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", str(dpi)
            run(["wine", "reg", "add", *setting, "/f"], env=variables)
            yield lambda *arguments: probing(display, folder, *arguments, python=python, variables=variables)


def test_at_150_percent_the_window_is_clear_of_the_task_bar_and_comes_back_from_full_screen(tmp_path):
    with windows_desktop(tmp_path, dpi=144) as opening, opening("large") as window:
        state = window.state
        _, top, width, height = state["place"]
        assert (state["scale"], state["full"]) == (1.5, False)
        assert 0 < top < top + height <= 1080 - TASK_BAR
        assert width > 1800
        assert height > 900
        window.run("xdotool", "getactivewindow", "windowsize", 1100, 800, "windowmove", 200, 100)
        resized = eventually(lambda: (state := window.state)["place"][2:] == [1100, 800] and state)
        for wanted in (resized | {"place": [0, 0, 1920, 1080], "full": True}, resized):
            window.run("xdotool", "keydown", "F11", "sleep", 0.9, "keyup", "F11")
            eventually(lambda wanted=wanted: window.state == wanted, lambda: window.state)


def test_shortcuts_work_with_a_russian_layout_and_modifiers_match_exactly(tmp_path):
    """Wine takes its key codes from the first layout, and in a UTF-8 locale that must be a Latin one."""
    with windows_desktop(tmp_path, "us,ru") as opening, opening() as window:
        chords = "Cyrillic_er", "ctrl+Cyrillic_shorti", "ctrl+shift+Cyrillic_te", "ctrl+Cyrillic_be"
        assert window.keys(*chords) == ["H", "Ctrl+Q", "Ctrl+Shift+N", "Ctrl+,"]
        assert window.keys("ctrl+alt+q", "alt+h") == []


def test_an_answer_from_another_thread_reaches_the_windows_pixels(tmp_path):
    """Wine's loop wakes even without our mend, so only `tests/ui/platform/test_windows.py` holds that."""
    with windows_desktop(tmp_path) as opening, opening() as window:
        time.sleep(2)  # until opening has caused its last frame
        surface = Surface(window.display, window.run("xdotool", "getactivewindow"))
        assert surface.picture().getpixel((50, 50)) == WAITING
        window.run("xdotool", "key", "F6")
        eventually(lambda: surface.picture().getpixel((50, 50)) == ANSWERED)


_ASKS_AS_A_READER_WOULD = """
import ctypes
from game.ui.launch import opened
from game.ui.keys import Key

with opened("spider-1") as app:
    window, connection = app.window, app.window.reader_connection
    window.frame(0)
    print("before", connection.listening)
    get_object, client = 0x3D, ctypes.c_ssize_t(-4)  # asked for the UIA root, Wine 8 crashes
    ctypes.windll.user32.SendMessageW(ctypes.c_void_p(window._hwnd), get_object, 0, client)
    for key in ("Right", "T", "F10", "Esc") * 5:
        app.key(Key(key))
        window.dispatch_events()
        window.frame(0.1)
    print("after", connection.listening, len(app._reader._updates._nodes) > 40)
"""


def test_accesskit_takes_the_windows_tree_once_it_is_asked_for(tmp_path):
    """No reader runs under Wine, so this shows only that the adapter attaches, wakes and takes updates."""
    debian.install(*debian.TEST_PACKAGES, *wine.PACKAGES)
    command = ["wine", toolchain.python_for(WINDOWS), "-c", _ASKS_AS_A_READER_WOULD]
    with (
        virtual_display(window_manager=True) as display,
        fresh_wine(tmp_path / "prefix", display) as variables,
    ):
        variables = {**variables, "DISPLAY": display, "ROOKERY_HOME": wine.windows_path(tmp_path)}
        ran = subprocess.run(
            command, cwd=ROOT, env=variables, input="", capture_output=True, text=True, timeout=200
        )
    assert ran.stdout.splitlines() == ["before False", "after True True"], ran.stderr
    assert (ran.returncode, list(tmp_path.glob("errors.log"))) == (0, [])
