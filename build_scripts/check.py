"""Try Rookery as a player would get it. Pictures of the table are left in build/pictures."""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.checks import linux, macos, sanitizers, source, windows
from build_scripts.machine import debian, display
from build_scripts.machine.commands import say
from build_scripts.release.target import this_machine

# Each is given the name of a display, and whether to make the whole pass.
ON_LINUX: dict[str, Callable[[str, bool], None]] = {
    "download": linux.check_download,
    "debian": lambda display, _: linux.check_debian(display),
    "wine": windows.check_under_wine,
    "wheel": source.check_wheel,
    "git": source.check_git,
    "clone": source.check_clone,
    "clone-tests": lambda *_: source.check_tests_in_clone(),
    "kernel": lambda *_: sanitizers.check_kernel(),
    "macos-layout": lambda *_: macos.check_layout(),
}
ELSEWHERE = {"windows": windows.check_download, "macos": macos.check_download}


def main() -> None:
    system = this_machine().system
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", choices=ON_LINUX if system == "linux" else ["download"])
    parser.add_argument(
        "--whole",
        action="store_true",
        help="play, win and tour the game, on an empty home and on a store of release 1.0",
    )
    arguments = parser.parse_args()
    if system != "linux":
        if arguments.whole:
            parser.error("--whole works only on Linux")
        ELSEWHERE[system]()
        return
    debian.install(*debian.DISPLAY_PACKAGES)
    with display.virtual_display("1280x800", window_manager=True, fast_mouse=True) as name:
        for check in arguments.checks:
            started = time.monotonic()
            ON_LINUX[check](name, arguments.whole)
            say(f"`{check}` passed in {time.monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
