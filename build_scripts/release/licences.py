"""Gathers the licence of everything in a bundle. Runs in the Python that is being frozen."""

import json
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from build_scripts.machine.project import ROOT
from build_scripts.release.target import FILES

NAME = "LICENCES.txt"


@dataclass(frozen=True)
class Package:
    title: str
    files: frozenset[str]
    licence: str


def gather(sources: Iterable[str]) -> str:
    """The licences of the packages that these bundled files come from."""
    bundled = set(map(_key, sources))
    packages = [*_python(bundled), *_wheels()]
    sections = [
        ("Rookery", _read(ROOT / "LICENSE")),
        *sorted((package.title, package.licence) for package in packages if package.files & bundled),
        ("Further notices", _read(FILES / "notices.txt")),
    ]
    if bare := [title for title, licence in sections if not licence.strip()]:
        raise SystemExit(f"No licence was found for {', '.join(bare)}.")
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n{licence.strip()}\n" for title, licence in sections)


def _python(bundled: set[str]) -> Iterator[Package]:
    """Python itself, and the libraries that came with it."""
    prefix = Path(sys.base_prefix)
    records = sorted(prefix.glob("conda-meta/*.json"))
    for record in records:
        package = json.loads(record.read_bytes())
        texts = sorted((prefix / "licences" / package["name"]).rglob("*"))
        plain = [path for path in texts if path.is_file() and path.suffix.lower() not in (".rtf", ".docx")]
        files = [name for name in package["files"] if "site-packages" not in name]
        yield Package(
            f"{package['name']} {package['version']}",
            frozenset(_key(prefix / name) for name in files),
            "\n".join([f"Licence: {package['license']}\n", *map(_read, plain)]),
        )
    if not records:
        places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), prefix / "LICENSE.txt")
        licence = "".join(_read(path) for path in places if path.is_file())
        yield Package(f"Python {sys.version.split()[0]}", frozenset(bundled), licence)


def _wheels() -> Iterator[Package]:
    for wheel in metadata.distributions():
        files = [Path(str(file.locate())) for file in wheel.files or ()]
        about = [path for path in files if any(part.endswith(".dist-info") for part in path.parts)]
        texts = [_read(path) for path in about if path.name.upper().startswith(("LICEN", "COPYING"))]
        parts = [_parts(path) for path in about if path.name.endswith(".cyclonedx.json")]
        licence = "\n".join(texts + parts) or wheel.metadata["License"] or ""
        yield Package(f"{wheel.name} {wheel.version}", frozenset(map(_key, files)), licence)


def _parts(bill_of_materials: Path) -> str:
    """The libraries that are compiled into a wheel."""
    lines = ["It is built from:"]
    for part in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        terms = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        lines.append(f"  {part['name']} {part['version']} ({terms}) {part.get('author', '')}".rstrip())
    return "\n".join(lines)


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.normpath(path))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
