"""Runs fc-solve and KPat. Each yields (verdict, CPU seconds, moves) for each deal, if it is installed."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from game.model.cards import RANK_LETTERS, SUIT_LETTERS, rank_of, suit_of
from game.model.position import Role

FREECELL = ("-l", "lg")
PENGUIN = (
    *("--freecells-num", "7", "--stacks-num", "7", "--sequences-are-built-by", "suit"),
    *("--sequence-move", "unlimited", "--empty-stacks-filled-by", "kings"),
)
_MOST_STATES = "1000000"  # or some lost deals would take fc-solve minutes
_KPAT_SPIDER = "17"
_KPAT_VERDICTS = {"won": "winnable", "lost": "unwinnable"}


def _timed(command, **options):
    import resource  # the peers are measured on Unix only

    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, text=True, timeout=600, **options).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _board(engine, position):
    """fc-solve has no base rank, so the ranks are turned until the base is an Ace."""

    def piles(role):
        return [position.piles[pile] for pile in engine.board.piles(role) if position.piles[pile]]

    def spelt(card):
        return RANK_LETTERS[(rank_of(card) - (position.base or 1)) % 13] + SUIT_LETTERS[suit_of(card)]

    homes = " ".join("-".join(spelt(pile[-1])[::-1]) for pile in piles(Role.FOUNDATIONS))
    columns = [" ".join(map(spelt, pile)) for pile in piles(Role.TABLEAU)]
    return "\n".join([f"Foundations: {homes}"] * bool(homes) + columns) + "\n"


def fc_solve(engine, positions, options):
    """The time includes the start of its process."""
    if not (program := shutil.which("fc-solve")):
        return
    for position in positions:
        output, seconds = _timed(
            [program, *options, "--max-iters", _MOST_STATES, "-m"], input=_board(engine, position)
        )
        lost = "unknown" if f"checked is {_MOST_STATES}." in output else "unwinnable"
        yield "winnable" if "is solveable" in output else lost, seconds, output.count("Move ")


def kpat(suits, count):
    """KPat deals for itself. The time includes the start of its process."""
    if not (program := shutil.which("kpat") or shutil.which("kpat", path="/usr/games")):
        return
    with tempfile.TemporaryDirectory() as home:
        Path(home, "kpatrc").write_text(f"[General Settings]\nSpiderSuits={suits}\n")
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), home)
        environment = {**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"}
        for number in map(str, range(1, count + 1)):
            command = [program, "--solve", _KPAT_SPIDER, "--start", number, "--end", number]
            output, seconds = _timed(command, env=environment)
            word = re.search(rf"^{number} (\w+)", output, re.MULTILINE)[1]
            yield _KPAT_VERDICTS.get(word, "unknown"), seconds, 0
