"""One best-first search for any game, steered by the game's parts.

It starts again and again with other weights and more patience, since a search that goes wrong early
seldom recovers. Only an attempt that sees every position, and left out no move that a win might
need, proves a loss.
"""

import gc
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from game.model.engine import Engine
from game.model.position import Move, Position, Role
from game.solver.answer import Answer, Budget, Verdict
from game.solver.frontier import BATCH, Trail, steps_of
from game.solver.general_cost import COST_BITS, Judge, Weights
from game.solver.general_moves import Ways
from game.solver.general_shape import free_draw

_MOST_POSITIONS = 300_000  # that one attempt may remember, which bounds the memory
_FIRST_PATIENCE = 1500  # positions that the first attempts may expand

# Cost, a tie-break, moves made, then the position as its parent, the moves from there and the way there.
_Entry: TypeAlias = tuple[int, int, int, Position, tuple[Move, ...], Trail]


class Plan(NamedTuple):
    weights: Weights
    move: int  # the cost of each move made
    turn: int  # positions expanded at one stage of the stock before the next has its turn
    narrow: bool


PLANS = (
    Plan(Weights(10, 8, 4, 12, 10, 6, 10, 4, 4, 10, 3), 1, 8, True),
    Plan(Weights(10, 10, 10, 20, 20, 10, 4, 8, 8, 20, 0), 1, 24, True),
    Plan(Weights(10, 4, 0, 6, 4, 3, 20, 8, 0, 4, 5), 1, 4, False),
)


def search(engine: Engine, position: Position, budget: Budget) -> Answer:
    if engine.won(position):
        return Answer(Verdict.WINNABLE)
    patience, narrow_is_lost = _FIRST_PATIENCE, False
    while True:
        for plan in PLANS:
            ways = Ways(engine, plan.narrow and not narrow_is_lost)
            answer = _attempt(engine, position, budget, plan, ways, patience)
            gc.collect(0)  # the judge's tables refer to it, and the caller may have paused the collector
            if answer.verdict is Verdict.UNWINNABLE and not ways.complete:
                narrow_is_lost = True
            elif answer.verdict is not Verdict.UNKNOWN:
                return answer
            if not budget.spend(0):
                return Answer(Verdict.UNKNOWN)
        patience *= 4


def _attempt(
    engine: Engine, start: Position, budget: Budget, plan: Plan, ways: Ways, patience: int
) -> Answer:
    """Keep a queue for each stage of the stock, and serve them in turn, so that no stage starves the rest."""
    judge = Judge(engine, start.base, plan.weights)
    won, apply, cost, move_cost = engine.won, engine.apply, judge.cost, plan.move
    staged = bool(engine.board.piles(Role.STOCK)) and not free_draw(engine.board)
    seen = {judge.after(start)(start) >> COST_BITS}
    queues: dict[int, list[_Entry]] = {0: [(0, 0, 0, start, (), None)]}
    stage = -1000
    expanded = count(1)
    while queues:
        stage = min((later for later in queues if later > stage), default=min(queues))
        queue = queues[stage]
        for _ in range(plan.turn):
            if not queue:
                break
            _, _, depth, position, moves, trail = heappop(queue)
            for move in moves:
                position = apply(position, move)
            trail, depth, worth_of = (trail, moves), depth + 1, judge.after(position)
            for moves, after in ways(position):
                worth = worth_of(after)
                if (fingerprint := worth >> COST_BITS) in seen:
                    continue
                if won(after):
                    return Answer(Verdict.WINNABLE, steps_of((trail, moves)))
                seen.add(fingerprint)
                entry = (cost(after, worth) + move_cost * depth, -len(seen), depth, position, moves, trail)
                to = 256 * after.redeals_used - len(after.piles[-1]) if staged else 0
                heappush(queues.setdefault(to, []), entry)
            if (spent := next(expanded)) % BATCH == 0:
                if not budget.spend(BATCH) or spent >= patience or len(seen) > _MOST_POSITIONS:
                    return Answer(Verdict.UNKNOWN)
        if not queue:
            del queues[stage]
    return Answer(Verdict.UNWINNABLE)
