"""A newcomer's look round: the calendar, the review, the designer and another language."""

import re
import time
from datetime import date
from pathlib import Path

from build_scripts.checks import stored
from build_scripts.checks.expecting import expect
from build_scripts.checks.player import Player
from build_scripts.checks.window import Window
from build_scripts.machine.display import wait_for

_VARIATION = "roomy"


def take(player: Player, store: Path) -> None:
    with player.at_window("spider-1", "--deal", "3") as window:
        _play_daily_deal(player, window, store)
        _review(player, window, store)
    with player.at_window("penguin", "--deal", "3") as window:
        _design(player, window)
    with player.at_window("penguin") as window:
        _change_language(player, window, store)


def show(player: Player, window: Window, subject: str, seconds: float = 2) -> None:
    """Give a page the time to be drawn, and keep its picture."""
    time.sleep(seconds)
    window.photograph(player.picture(subject))


def _play_daily_deal(player: Player, window: Window, store: Path) -> None:
    window.press("F5")
    show(player, window, "calendar")
    window.press("Return")
    wait_for("a daily deal", lambda: stored.of_deal_in_play(store, "daily"), seconds=45)
    window.press("space", "space")
    player.await_moves(2)
    days = stored.rows(store, "SELECT game, day FROM days")
    expect(
        "the calendar deals today's game, and marks the day", ("spider-1", str(date.today())) in days, days
    )


def _review(player: Player, window: Window, store: Path) -> None:
    expect("the deal has had no help", stored.of_deal_in_play(store, "help") == "none")
    window.press("F7")
    judged = wait_for("the review's verdict", lambda: stored.of_deal_in_play(store, "help") == "hinted")
    expect("the review reaches a verdict, which counts as help", judged)
    show(player, window, "review", seconds=4)
    window.press("Home", "Right")
    play_on = (window.size()[0] - 170, 22)
    window.stroke(play_on)
    player.await_moves(1)
    expect("play goes on from the review's first move", player.moves_saved() == ["deal"])


def _design(player: Player, window: Window) -> None:
    open_designer, one_more_cell = ("F1", "Tab", "Tab", "Return"), ("shift+Tab", "Return")
    window.press(*open_designer)
    time.sleep(2)  # Tab reaches only what has been drawn
    window.press(*one_more_cell, *_VARIATION)
    show(player, window, "designer", seconds=4)
    window.press("Return")
    wait_for("the variation", lambda: _VARIATION in window.title().lower(), seconds=45)
    listed = player.type("list").stdout.splitlines()[-1]
    expect("the designer saves a variation", listed.startswith("my-") and _VARIATION in listed, listed)
    record = player.type("export").stdout
    expect(
        "it is dealt, with Penguin's cells and one more", len(re.findall(r"(?m)^c\d+:", record)) == 8, record
    )
    player.take_hint(window, _VARIATION)


def _change_language(player: Player, window: Window, store: Path) -> None:
    open_list = ("ctrl+comma", "Tab", "Tab", "Tab", "Return")
    window.press(*open_list, "shift+Tab", "Return")  # from the first entry to the last
    in_russian = wait_for("a title in Russian", lambda: "Пингвин" in window.title(), seconds=45)
    show(player, window, "russian-options")
    kept = ("language", '"ru"') in stored.rows(store, "SELECT name, value FROM options")
    expect("Options changes the language at once, and keeps the choice", in_russian and kept)
    window.press("Escape", "F1")
    show(player, window, "russian-rules")
    window.press("Escape", *open_list, "Tab", "Return")
    expect("and changes it back", wait_for("English", lambda: "Penguin" in window.title(), seconds=45))
