"""Virtual environments that hold the pinned dependencies, and are brought up to date when those change."""

import hashlib
import importlib.util
import os
import sys
import sysconfig
import venv
from pathlib import Path

from build_scripts.machine import debian
from build_scripts.machine.commands import Failure, run, say
from build_scripts.machine.project import PINS, ROOT, requirements


def fingerprint(*groups: str) -> str:
    """Changes whenever an installation of these groups would."""
    return hashlib.sha256(repr((requirements(*groups), PINS.read_bytes())).encode()).hexdigest()


def holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == text


def prepare(*groups: str, folder: Path = ROOT / ".venv") -> Path:
    """Return a Python that imports the checkout, its dependencies and those of the groups."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    origin = f"{sys.version} {sys.base_prefix} {ROOT}"
    if not (python.exists() and holds(folder / "origin", origin)):
        _create(folder)
        (folder / "origin").write_text(origin, encoding="utf-8")
    stamp = folder / "-".join(("installed", *groups))
    if not holds(stamp, fingerprint(*groups)):
        say(f"Installing Python packages into {folder}")
        pip_install(python, *requirements(*groups))
        stamp.write_text(fingerprint(*groups), encoding="utf-8")
    return python


def pip_install(python: Path, *arguments: str | Path) -> None:
    run([python, "-m", "pip", "install", "--disable-pip-version-check", "--constraint", PINS, *arguments])


def _create(folder: Path) -> None:
    if not importlib.util.find_spec("ensurepip"):
        if not debian.is_debian():
            raise Failure("This Python cannot install pip. Add your system's package for Python's venv.")
        debian.install(f"python{sysconfig.get_python_version()}-venv")
    try:
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    except OSError as error:
        raise Failure(f"Cannot make {folder}: {error.strerror}.") from None
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    # Escaped, since Python reads this file in the locale's encoding.
    (packages / "rookery.pth").write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")
