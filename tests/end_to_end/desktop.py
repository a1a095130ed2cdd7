"""Rookery in a process of its own, played with the X server's mouse and keyboard."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing

from PIL import ImageGrab

from build_scripts.machine.project import ROOT
from game import catalog
from game.store.store import Store
from game.ui.art.style import CardStyle
from game.ui.box import Box
from game.ui.table.geometry import Geometry
from tests.ui.aim import strokes

_PATIENCE = 120
_KEYSYMS = {"Enter": "Return", "Shift+Enter": "shift+Return", "Space": "space"}


def eventually(look, evidence=lambda: ""):
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting. {evidence()}"
        time.sleep(0.02)
    return found


def stored():
    return closing(Store.open(read_only=True))


class Sitting:
    """One run of the game. `state` is what `watched.py` noted after the latest frame."""

    def __init__(self, display, folder, arguments, variables):
        self.display = display
        self._note, self._output = folder / "note.json", folder / "output.txt"
        self._note.unlink(missing_ok=True)
        self._variables = os.environ | {"DISPLAY": display, "NOTE": str(self._note)} | variables
        with self._output.open("w") as output:
            command = [sys.executable, "-m", "tests.end_to_end.watched", *map(str, arguments)]
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=self._variables, stdout=output, stderr=output
            )

    @property
    def state(self):
        assert self.process.poll() is None, f"Rookery has ended: {self.output}"
        return json.loads(self._note.read_text()) if self._note.exists() else {}

    @property
    def output(self):
        return self._output.read_text()

    @property
    def window(self):
        return self.run("xdotool", "search", "--name", " - Rookery$").split()[-1]

    @property
    def geometry(self):
        state = self.state
        return Geometry(catalog.engine(state["game"]), Box(*state["area"]), CardStyle())

    @property
    def size(self):
        area = Box(*self.state["area"])
        return area.right, area.bottom

    @property
    def corner(self):
        lines = self.run("xwininfo", "-id", self.window).splitlines()
        return tuple(int(line.split()[-1]) for line in lines if "Absolute" in line)

    def until(self, **wanted):
        """Wait for a frame that shows all this."""
        return eventually(
            lambda: (state := self.state).items() >= wanted.items() and state,
            lambda: f"Wanted {wanted}, and saw {self.state}.",
        )

    def run(self, *command, text=None):
        words = list(map(str, command))
        return subprocess.run(
            words,
            env=self._variables,
            input=text,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            check=True,
            timeout=_PATIENCE,
        ).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def key(self, *chords):
        self.xdotool("key", "--delay", 2, *(_KEYSYMS.get(chord, chord) for chord in chords))

    def mouse(self, *steps):
        """Each step is a point of the window to go to, or "down" or "up"."""
        corner = self.corner
        for step in steps:
            presses = self.state["presses"]
            self.xdotool(*_words(corner, step))
            if step == "down":  # openbox freezes the pointer, and X misplaces what is sent meanwhile
                self.until(presses=presses + 1)

    def make(self, position, move):
        self.mouse(*_steps(self.geometry, position, move))

    def rush(self, turns):
        """Make moves as fast as X can send them. Only for a display with no window manager."""
        corner, geometry = self.corner, self.geometry
        steps = (step for position, move in turns for step in _steps(geometry, position, move))
        self.xdotool(*(word for step in steps for word in _words(corner, step)))

    def picture(self):
        (left, top), (width, height) = self.corner, self.size
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display)

    def quit(self):
        self.key("ctrl+q")
        assert (self.process.wait(_PATIENCE), self.output) == (0, "")


def _steps(geometry, position, move):
    return [step for start, *end in strokes(geometry, position, move) for step in (start, "down", *end, "up")]


def _words(corner, step):
    if step in ("down", "up"):
        return f"mouse{step}", 1
    return "mousemove", corner[0] + int(step[0]), corner[1] + int(step[1])
