"""Keeps the checkout's compiled catalogues as new as the .po files."""

import hashlib
from pathlib import Path

from build_scripts.machine import environment
from build_scripts.machine.commands import run, say
from build_scripts.machine.project import ROOT

SOURCES = ROOT / "po"
FOLDER = "game/text/compiled"  # also in a wheel or a download
COMPILED = ROOT / FOLDER


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.po"))


def prepare(python: Path | None = None) -> None:
    """Babel is installed when it is first needed, unless a `python` that has it is given."""
    stamp = COMPILED / "stamp"
    source = hashlib.sha256(
        b"".join(path.name.encode() + path.read_bytes() for path in sources())
    ).hexdigest()
    if not environment.holds(stamp, source):
        say("Compiling the translations")
        run(
            [python or environment.prepare("translate"), "-m", "build_scripts.translations.compiling"],
            cwd=ROOT,
        )
        stamp.write_text(source, encoding="utf-8")
