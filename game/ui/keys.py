"""Key presses by name, and the shortcuts that they stand for."""

import sys
from typing import NamedTuple

from game.text.message import InContext, Message, Verbatim

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
DIGITS = tuple("1234567890")
_COMMAND = InContext("key", "Cmd") if sys.platform == "darwin" else InContext("key", "Ctrl")
_KEY_CAPS = {
    "Space": InContext("key", "Space"),
    "Esc": InContext("key", "Esc"),
    "Up": InContext("key", "Up"),
    "Down": InContext("key", "Down"),
}


class Key(NamedTuple):
    name: str
    command: bool = False
    shift: bool = False

    @property
    def label(self) -> Message:
        label: Message = _KEY_CAPS.get(self.name) or Verbatim(self.name)
        if self.shift:
            label = Message("Shift+{key}", key=label)
        return Message("{held}+{key}", held=_COMMAND, key=label) if self.command else label


class Shortcut(NamedTuple):
    meaning: Message
    keys: tuple[Key, ...]


def _command(name: str, shift: bool = False) -> Key:
    return Key(name, command=True, shift=shift)


SHORTCUTS = {
    "new": Shortcut(Message("New deal"), (_command("N"),)),
    "choose": Shortcut(Message("Choose a deal"), (_command("D"),)),
    "restart": Shortcut(Message("Restart this deal"), (_command("R"),)),
    "undo": Shortcut(Message("Undo (hold to repeat)"), (_command("Z"),)),
    "redo": Shortcut(Message("Redo"), (_command("Y"), _command("Z", shift=True))),
    "deal": Shortcut(Message("Deal from the stock"), (Key("Space"),)),
    "hint": Shortcut(Message("Hint; again for another; Enter plays it"), (Key("H"),)),
    "ask": Shortcut(Message("Can I still win?"), (Key("W"),)),
    "back": Shortcut(Message("Back to the last winnable position"), (Key("B"),)),
    "pause": Shortcut(Message("Pause"), (Key("P"),)),
    "games": Shortcut(Message("Games"), (_command("G"),)),
    "more": Shortcut(Message("Menu"), (Key("F10"), Key("Esc"))),
    "rules": Shortcut(Message("Rules"), (Key("F1"),)),
    "shortcuts": Shortcut(Message("This page"), (Key("F2"),)),
    "statistics": Shortcut(Message("Statistics"), (Key("F3"),)),
    "history": Shortcut(Message("History"), (Key("F4"),)),
    "calendar": Shortcut(Message("Calendar of daily deals"), (Key("F5"),)),
    "goals": Shortcut(Message("Goals"), (Key("F6"),)),
    "review": Shortcut(Message("Review this game"), (Key("F7"),)),
    "options": Shortcut(Message("Options"), (_command(","),)),
    "copy": Shortcut(Message("Copy the game as a record"), (_command("C"),)),
    "paste": Shortcut(Message("Paste a game"), (_command("V"),)),
    "mute": Shortcut(Message("Mute"), (Key("M"),)),
    "fullscreen": Shortcut(Message("Full screen"), (Key("F11"),)),
    "quit": Shortcut(Message("Quit"), (_command("Q"),)),
}
# These speak, so they do nothing unless a screen reader is listening.
READING_KEYS = {
    "pile": Shortcut(Message("Read the pile in focus"), (Key("C"),)),
    "tops": Shortcut(Message("Read all the top cards"), (Key("T"),)),
    "moves": Shortcut(Message("Read the legal moves"), (Key("L"),)),
    "next": Shortcut(Message("Read the next line of any page"), (_command("Down"),)),
    "previous": Shortcut(Message("Read the line before"), (_command("Up"),)),
}
_READING_NAMES = {key: name for name, shortcut in READING_KEYS.items() for key in shortcut.keys}
_NAMES = {key: name for name, shortcut in SHORTCUTS.items() for key in shortcut.keys}


def shortcut_for(key: Key) -> str | None:
    return _NAMES.get(key)


def reading_key_for(key: Key) -> str | None:
    return _READING_NAMES.get(key)


def repeats(key: Key) -> bool:
    """Whether holding the key down does it again and again."""
    return key.name in (*ARROWS, "Backspace", "PageUp", "PageDown") or shortcut_for(key) in ("undo", "redo")
