"""All that a newcomer does, and the same for a player who comes from release 1.0."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

from build_scripts.checks import stored, tour
from build_scripts.checks.expecting import expect
from build_scripts.checks.player import Player
from build_scripts.machine.commands import say
from build_scripts.machine.display import wait_for
from build_scripts.machine.project import ROOT

# Release 1.0 wrote it. Of its stores, this one has the default options, for which the wins are planned.
_OLD_STORE = ROOT / "tests/store/fixtures/version-1-daily.db"
_LEFT_DEAL, _ITS_LINE_IN_HISTORY = 9, 4
_KEPT = {
    "deals": "SELECT id, game, number, piles, made, won, daily FROM deals WHERE listed",
    "moves": "SELECT deal, page, text FROM moves",
    "results": "SELECT id, game, outcome, seconds, moves, score FROM results",
}


def finish(player: Player, home: Path) -> None:
    """For a player who has played and won, and whose data is in `home`."""
    tour.take(player, home / stored.STORE)
    say(f"Trying {player.name} on a store of release 1.0")
    _start_again_from_old_store(home)
    _upgrade(replace(player, name=f"{player.name}-1.0"), home / stored.STORE)


def _start_again_from_old_store(home: Path) -> None:
    owner = home.stat()
    home.rename(home.with_name("first-home"))  # where a log of errors will still be found
    home.mkdir()
    for path in (home, shutil.copyfile(_OLD_STORE, home / stored.STORE)):
        os.chown(path, owner.st_uid, owner.st_gid)


def _upgrade(player: Player, store: Path) -> None:
    totals = stored.rows(_OLD_STORE, "SELECT game, played, won FROM statistics WHERE played")
    old = {game: (played, won) for game, played, won in totals}
    expect("the old statistics are read", player.played_and_won() == old, old)
    _resume_old_deal(player)
    player.play()
    player.win_both_main_games()
    tour.take(player, store)
    for name, query in _KEPT.items():
        before = set(stored.rows(_OLD_STORE, query))
        lost = before - set(stored.rows(store, query))
        expect(f"all {len(before)} rows of the old {name} are still there", not lost, lost)
    new = player.played_and_won()
    added_to = new["freecell"] == old["freecell"] and new["penguin"][1] == old["penguin"][1] + 1
    expect("the old statistics are kept, and added to", added_to, new)


def _resume_old_deal(player: Player) -> None:
    ((moves,),) = stored.rows(_OLD_STORE, f"SELECT text FROM moves WHERE deal = {_LEFT_DEAL}")
    with player.at_window() as window:
        expect("the last game of release 1.0 is on the table", "FreeCell" in window.title())
        window.press("Escape", "F4", *["Down"] * _ITS_LINE_IN_HISTORY)
        tour.show(player, window, "history")
        window.press("Return")
        resumed = wait_for("the old deal", lambda: player.moves_saved("penguin") == moves.split(), seconds=45)
        expect("History resumes a deal that was left in release 1.0", resumed)
        window.press("F3")
        tour.show(player, window, "statistics")
        window.press("Escape", "F5", "Prior")
        tour.show(player, window, "old-calendar")
