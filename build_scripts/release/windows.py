"""The Windows downloads: a portable zip, and an installer for one user."""

import os
import shutil
import sys
from pathlib import Path

from build_scripts.machine.commands import run, say
from build_scripts.machine.project import version
from build_scripts.release import licences
from build_scripts.release.target import AUTHORS, DIST, FILES, ICONS, SUPPORT_FOLDER, Target, filled

PACKAGES = ("nsis",)
# A terminal does not wait for a windowed program, so a console twin stands beside it. Shells try
# .com before .exe: typing `rookery list` runs the twin, and a double click runs the window.
CONSOLE_TWIN = "Rookery-console"


def program_marks(work: Path) -> dict[str, str]:
    """The icon, the version data, and the manifest that keeps the window sharp on scaled screens."""
    numbers = (*map(int, version().split(".")), 0)
    (work / "version.txt").write_text(filled("version.txt", numbers=numbers), encoding="utf-8")
    return {
        "icon": str(ICONS / "rookery.ico"),
        "version": str(work / "version.txt"),
        "manifest": str(FILES / "rookery.manifest"),
    }


def pack(target: Target) -> list[Path]:
    say("Packing")
    (target.frozen / f"{CONSOLE_TWIN}.exe").rename(target.frozen / "Rookery.com")
    (target.frozen / f"{CONSOLE_TWIN}.pkg").unlink()
    portable = shutil.make_archive(str(target.download("")), "zip", DIST / target.system, target.frozen.name)
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path=Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    )
    if not makensis:
        say("NSIS is not installed, so there is a zip and no installer.")
        return [Path(portable)]
    installer = target.download("-setup.exe")
    values = {
        "VERSION": version(),
        "AUTHORS": AUTHORS,
        "SOURCE": target.frozen,
        "SUPPORT": SUPPORT_FOLDER,
        "LICENCES": licences.NAME,
        "ICON": ICONS / "rookery.ico",
        "OUTPUT": installer,
        # NSIS for Windows has only 32-bit stubs, which a 64-bit Wine cannot run.
        "STUB": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    run([makensis, "-WX", *(f"-D{name}={value}" for name, value in values.items()), FILES / "installer.nsi"])
    return [Path(portable), installer]
