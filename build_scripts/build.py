"""Freeze the game for this system into dist/, after setting up whatever is missing."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import project
from build_scripts.release import downloads, target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows from Linux, under Wine")
    cross = parser.parse_args().windows
    if cross and target.this_machine() not in (target.WINDOWS, target.Target("linux", "x86_64")):
        parser.error("--windows works only on x86_64 Linux")
    for download in downloads.build(target.WINDOWS if cross else target.this_machine()):
        print(f"{download.relative_to(project.ROOT)}  {downloads.megabytes(download):.1f} MB")


if __name__ == "__main__":
    main()
