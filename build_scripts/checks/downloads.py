"""What every download must have."""

import hashlib
from pathlib import Path

from build_scripts.checks.expecting import expect
from build_scripts.machine.commands import Failure
from build_scripts.release import licences
from build_scripts.release.target import Target

_BUNDLED = (
    "accesskit",
    "arcade",
    "font-source-sans-pro",
    "pillow",
    "pyglet",
    "pyinstaller",
    "python",
    "resvg_py",
    "tomlkit",
)


def sealed(target: Target, ending: str) -> Path:
    download = target.download(ending)
    if not download.exists():
        raise Failure(f"{download} is not there. Build it with build_scripts/build.py.")
    stated = download.with_name(f"{download.name}.sha256").read_text(encoding="utf-8").split()
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    expect(f"{download.name} matches its checksum", stated == [digest, download.name])
    return download


def expect_licences(folder: Path) -> None:
    text = (folder / licences.NAME).read_text(encoding="utf-8").lower()
    absent = [name for name in _BUNDLED if f"=\n{name} " not in text]
    expect("the licences of what is bundled are there", not absent, absent)
