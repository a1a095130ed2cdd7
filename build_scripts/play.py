"""Play Rookery from the checkout, after setting up whatever is missing. Arguments go to `rookery`."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import catalogues, commands, debian, environment, kernel


def main() -> int:
    python = environment.prepare()
    try:
        debian.install(*debian.PLAY_PACKAGES)
    except commands.Failure as failure:  # the text commands need none of them, and the window may do without
        commands.say(str(failure))
    try:
        if not os.environ.get("ROOKERY_KERNEL"):
            kernel.prepare(try_again=False)  # or every launch with no network would wait for pip
    except commands.Failure as failure:
        commands.say(f"{failure}\nRookery will use its Python search. build_scripts/prepare.py tries again.")
    try:
        catalogues.prepare()
    except commands.Failure as failure:
        commands.say(f"{failure}\nThe translations could not be brought up to date.")
    # -P keeps a folder called "game" in the current directory from standing in for ours.
    command = [str(python), "-P", "-m", "game", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
