"""A player who cannot see: keys go in through X, and all that they know comes out through AT-SPI."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from build_scripts.machine.commands import stopping
from build_scripts.machine.project import ROOT
from game.store.store import Store
from tests.end_to_end.atspi import accessibility_bus, session_bus
from tests.end_to_end.blind_play import follow_spider, penguin_win, spider_move, unspoken
from tests.end_to_end.desktop import eventually
from tests.ui.tables import EVERY_GAME

_AFTER_A_WIN = "New deal"  # the button that has the focus in the dialog "You won!"


class BlindPlayer:
    def __init__(self, reader, variables):
        self.reader, self._variables = reader, variables

    def press(self, *keys):
        subprocess.run(["xdotool", "key", "--delay", "0", *keys], env=self._variables, check=True)

    def ask(self, key, wanted=""):
        """Press a key, and give what is said. An answer that is not `wanted` is a fault."""
        self.press(key)
        words = self.reader.hear()
        assert re.search(wanted, words), (key, self.reader.heard[-4:])
        return words

    def piles(self):
        """Each pile's name, with its cards as they are called."""
        piles = self.reader.window.find("Piles").children
        return {pile.name: [card.name for card in pile.children] for pile in piles}


@pytest.fixture
def sit_down(desktop, home, tmp_path):
    """Starts the game as its command does, and then the reader."""

    def start(*arguments):
        reader = stack.enter_context(accessibility_bus())
        variables = os.environ | reader.variables | {"DISPLAY": desktop}
        command = sys.executable, "-m", "game", *arguments
        game = subprocess.Popen(command, cwd=ROOT, env=variables, stdout=output, stderr=output)
        stack.enter_context(stopping(game))
        window = "xdotool", "search", "--sync", "--name", " - Rookery$", "windowfocus", "--sync"
        subprocess.run(window, env=variables, check=True, timeout=120)
        assert reader.programs == []
        reader.switch(on=True)
        reader.hear(lambda words: "F2" in words)
        return BlindPlayer(reader, variables)

    options = {"window": [640, 480], "introduced": EVERY_GAME, "speed": "off", "auto_play": False}
    with closing(Store.open()) as store:
        for name, value in options.items():
            store.set_option(name, value)
    with (tmp_path / "output.txt").open("w") as output, ExitStack() as stack:
        yield start
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
    assert (tmp_path / "output.txt").read_text() == ""


def test_spider_one_suit_is_won_by_ear(sit_down):
    player = sit_down("spider-1", "--deal", "58")
    assert player.reader.heard[-1].startswith("Spider One Suit, deal 58.")
    assert player.ask("l").startswith("Column 8: Jack to column 1 or column 6.")
    columns = {number: unspoken(player.ask(f"ctrl+{number % 10}")) for number in range(1, 11)}
    said = ""
    while said != _AFTER_A_WIN:
        if move := spider_move(columns):
            player.ask(str(move[0] % 10), "^Holding")
            said = player.ask(str(move[1] % 10), f" to column {move[1]}[.]|{_AFTER_A_WIN}")
        else:
            said = player.ask("space", "^Dealt: ")
        follow_spider(columns, said, move)
    assert player.reader.window.find("You won!").role == "dialog"
    assert "Finished: 3 of 8." in " ".join(player.reader.heard)


def test_penguin_is_won_by_ear(sit_down):
    player = sit_down("penguin", "--deal", "1")
    for source, target in penguin_win(player.piles()):
        player.ask(source, "^Holding")
        if player.ask(target, f" to (column|cell|foundation) |{_AFTER_A_WIN}") == _AFTER_A_WIN:
            break
    assert player.reader.window.find("You won!").role == "dialog"


def test_a_reader_hears_refusals_and_hints_works_the_options_and_may_come_and_go(sit_down):
    player = sit_down("spider-1", "--deal", "1")
    reader = player.reader
    player.ask("Right", "^Four, column 1$")
    player.ask("Return", "has nowhere to go")
    player.press("h")
    hint = reader.hear(lambda words: "Enter plays it." in words)
    player.ask("Return", "^" + re.search(r"Column \d+: (.*?\.)", hint)[1])

    player.ask("ctrl+comma", "^Close$")
    switch = reader.window.find("Large print")
    assert (switch.role, switch.states) == ("check box", {"enabled"})
    switch.focus()
    assert reader.hear() == "Large print"
    switch.click()
    eventually(lambda: switch.states == {"enabled", "focused", "checked"})
    assert reader.window.find("Ocean").role == "radio button"
    reader.window.find("Close").click()
    reader.hear()

    player.ask("ctrl+g", "^Spider One Suit: ")
    player.press(*"golf")
    reader.hear(lambda words: words.startswith("Golf: "))
    field = next(one for one in reader.window.children[0].children if one.name.startswith("Search"))
    eventually(lambda: field.text == "golf")

    reader.switch(on=False)
    eventually(lambda: not reader.programs)
    reader.switch(on=True)
    reader.hear(lambda words: "F2" in words)
    player.ask("Return", "^Golf, deal")


def test_the_game_runs_quietly_on_a_session_bus_with_no_accessibility_service(start):
    with session_bus() as variables:
        sitting = start("spider-1", "--deal", 1, variables=variables)
        sitting.key("2", "3")
        sitting.until(moves="t2-t3")
        sitting.quit()
