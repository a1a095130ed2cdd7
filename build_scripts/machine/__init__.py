"""Sets up a machine that has only Python, with nothing but the standard library.

Importing it under an unsupported Python hands the running script to a supported one, or stops
with a message. So this file, and the scripts that start with it, keep to the syntax of Python 3.6.
"""

import os
import subprocess
import sys

SUPPORTED = ("3.13", "3.12", "3.11")


def _runs(command: "list[str]") -> bool:
    try:
        return not subprocess.call([*command, "-V"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        return False


def _hand_over_if_unsupported() -> None:
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    if running in SUPPORTED:
        return
    for version in SUPPORTED:
        python = ["py", f"-{version}"] if os.name == "nt" else [f"python{version}"]
        if _runs(python):
            sys.exit(subprocess.call([*python, *sys.argv]))
    sys.exit(
        f"Rookery needs Python {SUPPORTED[-1]} to {SUPPORTED[0]}, and this is {running}. "
        "Install one of those beside it, and run the same command again."
    )


_hand_over_if_unsupported()
