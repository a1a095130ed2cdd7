"""Write pins.txt from pyproject.toml. Pins that still fit are kept, unless --upgrade is given."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import commands, environment, project


def main() -> None:
    python = environment.prepare("pin")
    compile_pins = [
        str(python),
        "-m",
        "uv",
        "pip",
        "compile",
        "pyproject.toml",
        "--universal",
        "--no-annotate",
    ]
    options = ["--python-version=3.11", "--custom-compile-command=python build_scripts/pin.py"]
    groups = [f"--group={group}" for group in project.GROUPS]
    commands.run([*compile_pins, *options, *groups, "-o", project.PINS, *sys.argv[1:]], cwd=project.ROOT)


if __name__ == "__main__":
    main()
