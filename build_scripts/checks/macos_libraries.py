"""Reads the links and libraries of a Rookery.app, on any system. Needs the freeze group's packages.

python -m build_scripts.checks.macos_libraries APP PROCESSOR
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

from build_scripts.checks.expecting import expect
from build_scripts.release.macos import OLDEST_MACOS


def check(app: Path, processor: str) -> None:
    paths = sorted(app.rglob("*"))
    links = [path for path in paths if path.is_symlink()]
    dangling = [
        str(link.relative_to(app))
        for link in links
        if not (link.exists() and link.resolve().is_relative_to(app.resolve()))
    ]
    expect(f"all {len(links)} links lead to something in the app", not dangling, "\n".join(dangling))
    binaries = [path for path in paths if path.is_file() and is_platform_file(str(path))]
    faults = [f"{path.name} {fault}" for path in binaries for fault in _faults(path, app, processor)]
    claim = f"all {len(binaries)} binaries suit macOS {OLDEST_MACOS} on {processor}, and find their libraries"
    expect(claim, binaries and not faults, "\n".join(faults))


def is_ours_to_bring(library: str) -> bool:
    return not library.startswith(("/usr/lib/", "/System/"))


def _faults(binary: Path, app: Path, processor: str) -> Iterator[str]:
    parts = {mach_o.CPU_TYPE_NAMES[part.header.cputype].lower(): part for part in MachO(str(binary)).headers}
    if processor not in parts:
        yield f"has no code for {processor}"
        return
    for _, _, library in parts[processor].walkRelocatables():
        # PyInstaller has every binary seek its libraries by name in this one folder.
        if is_ours_to_bring(library) and not (app / "Contents/Frameworks" / Path(library).name).is_file():
            yield f"loads {library}, which is not there"
    for kind, command, _ in parts[processor].commands:
        if kind.cmd == mach_o.LC_BUILD_VERSION:
            needed = command.minos >> 16, command.minos >> 8 & 0xFF
            if needed > tuple(map(int, OLDEST_MACOS.split("."))):
                yield f"needs macOS {needed[0]}.{needed[1]}"


if __name__ == "__main__":
    check(Path(sys.argv[1]), sys.argv[2])
