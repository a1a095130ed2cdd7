"""Facts about the checkout, each read from the one place that holds it."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "build_scripts" / "pins.txt"
_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
SUMMARY: str = _SETTINGS["project"]["description"]
GROUPS: dict[str, list[str]] = _SETTINGS["dependency-groups"]


def version() -> str:
    source = (ROOT / "game" / "__init__.py").read_text(encoding="utf-8")
    found: str = re.findall(r'^__version__ = "(.+)"$', source, re.MULTILINE)[0]
    return found


def requirements(*groups: str) -> list[str]:
    """What the game needs, and what these dependency groups add."""
    return [*_SETTINGS["project"]["dependencies"], *(entry for group in groups for entry in GROUPS[group])]
