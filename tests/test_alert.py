import html
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game import alert

AWKWARD = '--help <b>"été"</b> & $(x) \\n'


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    """Sets the system and the one dialog program that it has. Gives the commands that then run."""

    def having(platform, program):
        shown = []

        def run(command, **_):
            if command[0] != program:
                raise FileNotFoundError(command[0])
            shown.append(command)
            return subprocess.CompletedProcess(command, 0)

        monkeypatch.setattr(alert, "sys", type("sys", (), {"platform": platform}))
        monkeypatch.setattr(subprocess, "run", run)
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
        monkeypatch.setenv("DISPLAY", ":0")
        return shown

    return having


@pytest.mark.parametrize(
    ("platform", "program", "ending"),
    [
        ("linux", "zenity", [f"--text={AWKWARD}"]),
        ("linux", "xmessage", [f"Rookery\n\n{AWKWARD}"]),
        ("darwin", "osascript", ["--", AWKWARD]),
    ],
)
def test_the_message_reaches_the_dialog_as_plain_text(desktop, platform, program, ending):
    shown = desktop(platform, program)
    alert.alert(AWKWARD)
    assert [command[-len(ending) :] for command in shown] == [ending]


def test_kdialog_is_given_no_markup_of_the_players(desktop):
    shown = desktop("linux", "kdialog")
    alert.alert(AWKWARD)
    text = shown[0][-1].removeprefix("<qt>").removesuffix("</qt>")
    assert not set(text) & set("<>\\")
    assert html.unescape(text) == AWKWARD


def test_with_no_dialog_program_the_message_opens_as_a_note(desktop):
    shown = desktop("linux", "xdg-open")
    alert.alert(AWKWARD)
    assert Path(shown[0][1]).read_text(encoding="utf-8") == f"{AWKWARD}\n"


@pytest.mark.parametrize(
    ("frozen", "output", "dialog"),
    [(True, subprocess.DEVNULL, True), (True, subprocess.PIPE, False), (False, subprocess.DEVNULL, False)],
)
def test_only_a_frozen_game_that_nobody_watches_shows_a_dialog(frozen, output, dialog):
    script = (
        f"import sys; from game import alert; sys.frozen = {frozen};"
        "alert.alert = lambda _: sys.exit(7); alert.report('No OpenGL')"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], stdin=subprocess.DEVNULL, stdout=output, stderr=output
    )
    assert done.returncode == (7 if dialog else 0)
