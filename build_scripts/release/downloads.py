"""From the checkout to finished downloads, each with its checksum."""

import hashlib
from pathlib import Path

from build_scripts.machine import debian
from build_scripts.machine.commands import Failure
from build_scripts.release import linux, macos, windows, wine
from build_scripts.release.freeze import freeze
from build_scripts.release.target import DIST, Target

LARGEST_MB = 25
_PACKERS = {"linux": linux.pack, "windows": windows.pack, "macos": macos.pack}


def build(target: Target) -> list[Path]:
    debian.install(*(linux.PACKAGES if target.system == "linux" else (*wine.PACKAGES, *windows.PACKAGES)))
    for stale in DIST.glob(f"{target.download('').name}*"):
        stale.unlink()
    freeze(target)
    downloads = _PACKERS[target.system](target)
    for download in downloads:
        seal(download)
    return downloads


def megabytes(download: Path) -> float:
    return download.stat().st_size / 1e6


def seal(download: Path) -> None:
    """Refuse a download that is too large, and write the checksum of any other beside it."""
    if megabytes(download) > LARGEST_MB:
        raise Failure(f"{download.name} is {megabytes(download):.1f} MB, and the limit is {LARGEST_MB} MB.")
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    download.with_name(f"{download.name}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())
