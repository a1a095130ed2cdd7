"""The compiled kernel, and the structures that it shares with Python. They repeat those of kernel.c."""

import ctypes
import os
from ctypes import POINTER, Structure, c_int, c_int32, c_size_t, c_uint8, c_uint16, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

from game.solver.kernel.location import library_file

PILES, CARDS, COUNTERS, SETS = 64, 255, 3, 128
FAULTS = (
    *("filled", "card", "soon", "deep", "hidden", "buries", "buries_next", "blocks"),
    *("strands", "covers", "loose", "apart", "gap", "delays", "smothers", "tangles"),
)
PLAN_NUMBERS = (
    *("move", "stale", "undone", "distance", "freedom", "horizon", "whim", "whim_seed"),
    *("narrow", "folds", "tangles", "by_dealt", "by_done", "by_moves", "turn"),
)
TRANSFER, ACTION, SET = range(3)
EVERY_CARD, TOP_AND_HEIGHT, ANY_ORDER, RUN_ANYWHERE = range(4)
GOING_ON, WON, EXHAUSTED, EXHAUSTED_NARROWLY, FULL = range(5)


def _numbers(names: str) -> list[tuple[str, Any]]:
    return [(name, c_int32) for name in names.split()]


class Pile(Structure):
    _fields_ = (
        ("feeders", c_uint64),
        *_numbers("lifts allows lands reacts minds distance carries wants heights takes_runs is_home course"),
        *_numbers("builds runs parents"),
        ("kinds", c_int32 * 2),
        ("essence", c_int32),
        ("likeness", c_uint8 * 128),
    )


class Rules(Structure):
    _fields_ = (
        ("seed", c_uint64),
        *((name, c_void_p) for name in ("terms", "tables", "actions")),
        *_numbers("term_count table_count action_count pile_count card_count set_count"),
        *_numbers("won is_late done dealt set_allows discards clicks_wait free_packet"),
        *_numbers("splits_needless carried come_back children sooner sooner_in_suit joins joins_count"),
        ("urgency", c_int32 * 64),
        ("sets", c_uint64 * SETS),
        ("piles", Pile * PILES),
    )


class Plan(Structure):
    _fields_ = (
        ("prices", c_int32 * len(FAULTS) * PILES),
        *((name, c_int32) for name in PLAN_NUMBERS),
    )


class Position(Structure):
    _fields_ = (
        ("counters", c_uint8 * COUNTERS),
        ("start", c_uint8 * (PILES + 1)),
        ("cards", c_uint8 * (CARDS + 8)),
    )


class Move(Structure):
    _fields_ = (("clicks", c_uint16), ("kind", c_uint8), ("notes", c_uint8), ("at", c_uint8 * 4))


def open_library(path: Path) -> ctypes.CDLL | None:
    try:
        found = ctypes.CDLL(str(path.absolute()))
        if found.kernel_size_of_rules() != ctypes.sizeof(Rules):
            return None
    except (OSError, AttributeError):
        return None
    found.kernel_start.restype = c_void_p
    found.kernel_start.argtypes = POINTER(Rules), POINTER(Plan), POINTER(Position), c_size_t
    found.kernel_run.argtypes = c_void_p, c_int, c_void_p
    found.kernel_win.argtypes = c_void_p, c_void_p, c_int
    found.kernel_moves.argtypes = c_void_p, c_void_p, c_void_p, c_void_p, c_int, c_void_p
    found.kernel_free.restype, found.kernel_free.argtypes = None, (c_void_p,)
    return found


@cache
def library() -> ctypes.CDLL | None:
    """None if it was not built, or cannot be loaded. ROOKERY_KERNEL names another file, or "none"."""
    named = os.environ.get("ROOKERY_KERNEL")
    return None if named == "none" else open_library(Path(named or library_file()))
