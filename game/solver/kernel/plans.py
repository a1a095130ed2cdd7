"""How the kernel goes about a game. build_scripts/tune.py finds the figures, and stores them as data."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from game.model.engine import Engine
from game.model.faces import starters
from game.model.position import Role
from game.paths import RESOURCES
from game.solver.kernel import binding
from game.solver.shortcuts import stock_runs_out

FILE, COLUMNS = RESOURCES / "plans.json", "(columns)"
NEVER_NEGATIVE = {
    *("horizon", "tangles", "tangles_in_waste", "stale", "distance", "whim"),
    *("by_dealt", "by_done", "by_moves", "turn"),
}


class Weights(NamedTuple):
    """They bear on speed and on the length of a win, never on whether a verdict is true."""

    # Each card that is not home, by where it lies.
    table: int = 40
    cell: int = 70
    reserve: int = 60
    waste: int = 50
    stock: int = 40
    hidden: int = 30  # more if it is face down
    filled: int = 40  # a column that is not empty, where a space is of use
    deep: int = 0  # the square of a column's height
    # For each turn by which it is due home sooner than the last cards.
    soon: int = 0
    soon_in_waste: int = 16
    # A card above others:
    buries: int = 10  # one that could go home now
    buries_in_waste: int = 0
    buries_in_reserve: int = 10
    buries_next: int = 0  # one that could within the horizon, when it could not itself
    buries_next_in_waste: int = 0
    horizon: int = 16  # in eighths of a turn
    blocks: int = 36  # one that must go before it to the same foundation
    blocks_in_waste: int = 0
    strands: int = 50  # the same, though it has had its move
    covers: int = 6  # for each that is due sooner, if it must be moved by itself
    gap: int = 28  # one that it could not have been built on
    loose: int = 16  # one that it is built on, but cannot move with
    apart: int = 0  # any but the one that it is to follow, in a whole run or on the way home
    delays: int = 10  # any that is due sooner, when it is out of order
    smothers: int = 16  # one that it could be built on, when it is out of order
    # A card that must wait aside, if all are sent home in turn. At 0 that is not worked out.
    tangles: int = 0
    tangles_in_waste: int = 0
    # The search itself.
    move: int = 16  # each move made
    stale: int = 40  # each time that a move has had the same outcome elsewhere
    undone: int = 0  # each step that is left, as the goal counts them
    freedom: int = 0  # less for each of the first few moves that its parent had
    distance: int = 64  # the goal's own measure, where it has one
    whim: int = 8  # the most that is added for no reason but to differ from other attempts
    by_dealt: int = 64  # what sorts positions into queues: cards dealt, cards done and moves made
    by_done: int = 8
    by_moves: int = 0
    turn: int = 10  # positions that a queue expands in its turn
    narrow: int = 1  # whether quick attempts mostly leave out moves that few wins need
    folds: int = 0  # whether they click on the stock only on the way to a play
    proving: int = 100  # the thorough attempt's effort, for each 100 of theirs


def family(engine: Engine) -> str:
    return f"{engine.game.family}, {shape(engine)}"


def shape(engine: Engine) -> str:
    return "stock" if stock_runs_out(engine) else "open"


@cache
def _rows() -> dict[str, list[int]]:
    """By a game's id, a `family` or a `shape`. The first row names the columns."""
    rows: dict[str, list[int]] = json.loads(FILE.read_bytes())
    return rows


@cache
def stored(name: str) -> Weights | None:
    rows = _rows()
    return Weights(**dict(zip(map(str, rows[COLUMNS]), rows[name], strict=True))) if name in rows else None


def weights_for(engine: Engine) -> list[Weights]:
    """Those of the game, if it has its own, and then the more general."""
    names = engine.game.id, family(engine), shape(engine)
    return list(filter(None, map(stored, names)))


@lru_cache(maxsize=64)
def _plan(engine: Engine, weights: Weights) -> binding.Plan:
    named = weights._asdict()
    plan = binding.Plan(**{name: named[name] for name in binding.PLAN_NUMBERS if name in named})
    for piles in engine.board.kinds.values():
        prices = _prices(engine, piles[0], weights)
        row = [prices.get(fault, 0) for fault in binding.FAULTS]
        for index in piles:
            plan.prices[index][:] = row
    return plan


def plan_for(engine: Engine, weights: Weights, seed: int = 0) -> binding.Plan:
    """Each seed but 0 gives it more whim."""
    plan = binding.Plan.from_buffer_copy(_plan(engine, weights))
    plan.whim_seed = seed
    plan.whim += seed % 4 * 20
    return plan


def thorough(weights: Weights) -> Weights:
    """For an attempt that can prove a loss."""
    return weights._replace(narrow=0, folds=1)


def _prices(engine: Engine, index: int, weights: Weights) -> dict[str, int]:
    zone = engine.board.zones[index]
    if zone.role is Role.FOUNDATIONS or (zone.role is Role.WASTE and not zone.take):
        return {}
    if zone.role is Role.STOCK or (zone.role is Role.WASTE and not stock_runs_out(engine)):
        return {"card": weights.stock}
    if zone.role is Role.WASTE:
        in_waste = {
            "soon": weights.soon_in_waste,
            "buries": weights.buries_in_waste,
            "buries_next": weights.buries_next_in_waste,
            "tangles": weights.tangles_in_waste,
            "blocks": weights.blocks_in_waste,
        }
        return {"card": weights.waste, **in_waste}
    card = {Role.TABLEAU: weights.table, Role.CELLS: weights.cell, Role.RESERVE: weights.reserve}[zone.role]
    has_space = zone.role is Role.TABLEAU and zone.put and (zone.opens is None or any(starters(zone.opens)))
    return weights._asdict() | {
        "card": card,
        "buries": weights.buries_in_reserve if zone.role is Role.RESERVE else weights.buries,
        "filled": weights.filled if has_space else 0,
        "gap": weights.gap if zone.builds else 0,
    }
