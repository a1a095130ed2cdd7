"""Rookery's rules and solver as a library. These names are the whole public surface: see docs/api.md."""

from game.api import define, hint, ids, load, solve

__all__ = ["define", "hint", "ids", "load", "solve"]
__version__ = "1.1.0"
