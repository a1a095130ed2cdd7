"""System packages on Debian and Ubuntu. Elsewhere these are left to the user."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable

from build_scripts.machine.commands import Failure, run, say

# As in a package's Depends field, "a | b" is met by either, and installs the first.
PLAY_PACKAGES = (
    "libgl1",
    "libgl1-mesa-dri",
    "libx11-6",
    "libxrender1",
    "libopenal1 | libpulse0",
)
COMPILER_PACKAGES = ("gcc", "libc6-dev")
DISPLAY_PACKAGES = (*PLAY_PACKAGES, "libopenal1", "xvfb", "openbox", "xdotool", "x11-utils")
TEST_PACKAGES = (
    *DISPLAY_PACKAGES,
    "libegl1",
    "xclip",
    "x11-xkb-utils",
    "x11-xserver-utils",
    "freecell-solver-bin",
    "at-spi2-core",
    "dbus-daemon | dbus",
)


def is_debian() -> bool:
    return sys.platform == "linux" and all(map(shutil.which, ("apt-get", "dpkg-query")))


def missing(wanted: Iterable[str], installed: set[str]) -> list[str]:
    choices = (entry.split(" | ") for entry in wanted)
    return sorted({names[0] for names in choices if installed.isdisjoint(names)})


def install(*wanted: str) -> None:
    if not is_debian():
        return
    listing = run(["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"]).splitlines()
    packages = missing(wanted, {line.split()[1] for line in listing if line.startswith("installed ")})
    if not packages:
        return
    names = " ".join(packages)
    by_hand = f"As root, run: apt-get install {names}"
    if not is_root() and not shutil.which("sudo"):
        raise Failure(f"System packages are missing, and there is no sudo. {by_hand}")
    say(f"Installing system packages: {names}")
    apt = [*as_root(), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300"]
    # One broken source fails the update, though the install may well succeed.
    subprocess.run([*apt, "-qq", "update"], stdout=sys.stderr, check=False)
    try:
        run([*apt, "install", "--yes", "--no-install-recommends", *packages])
    except Failure as failure:
        raise Failure(f"{failure}\nSystem packages could not be installed. {by_hand}") from None


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def as_root() -> list[str]:
    return [] if is_root() else ["sudo"]
