"""Key presses by name, and the shortcuts that they stand for."""

import sys
from typing import NamedTuple

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"


class Key(NamedTuple):
    name: str
    command: bool = False
    shift: bool = False

    def __str__(self) -> str:
        return "+".join([COMMAND] * self.command + ["Shift"] * self.shift + [self.name])


class Shortcut(NamedTuple):
    meaning: str
    keys: tuple[Key, ...]


def _command(name: str, shift: bool = False) -> Key:
    return Key(name, command=True, shift=shift)


SHORTCUTS = {
    "new": Shortcut("New deal", (_command("N"),)),
    "choose": Shortcut("Choose a deal", (_command("D"),)),
    "restart": Shortcut("Restart this deal", (_command("R"),)),
    "undo": Shortcut("Undo (hold to repeat)", (_command("Z"),)),
    "redo": Shortcut("Redo", (_command("Y"), _command("Z", shift=True))),
    "deal": Shortcut("Deal from the stock", (Key("Space"),)),
    "hint": Shortcut("Hint (Enter then plays it)", (Key("H"),)),
    "ask": Shortcut("Can I still win?", (Key("W"),)),
    "back": Shortcut("Back to the last winnable position", (Key("B"),)),
    "pause": Shortcut("Pause", (Key("P"),)),
    "games": Shortcut("Games", (_command("G"),)),
    "more": Shortcut("Menu", (Key("F10"), Key("Esc"))),
    "rules": Shortcut("Rules", (Key("F1"),)),
    "shortcuts": Shortcut("This page", (Key("F2"),)),
    "statistics": Shortcut("Statistics", (Key("F3"),)),
    "history": Shortcut("History", (Key("F4"),)),
    "options": Shortcut("Options", (_command(","),)),
    "copy": Shortcut("Copy the game as a record", (_command("C"),)),
    "paste": Shortcut("Paste a record", (_command("V"),)),
    "mute": Shortcut("Mute", (Key("M"),)),
    "fullscreen": Shortcut("Full screen", (Key("F11"),)),
    "quit": Shortcut("Quit", (_command("Q"),)),
}
_NAMES = {key: name for name, shortcut in SHORTCUTS.items() for key in shortcut.keys}


def shortcut_for(key: Key) -> str | None:
    return _NAMES.get(key)


def repeats(key: Key) -> bool:
    """Whether holding the key down does it again and again."""
    return key.name in (*ARROWS, "Backspace", "PageUp", "PageDown") or shortcut_for(key) in ("undo", "redo")
