"""For any game, the line to the next new card that leaves the tidiest table."""

from functools import reduce
from heapq import heappop, heappush
from statistics import fmean
from typing import NamedTuple

from game.hints.fair.sightings import Line
from game.hints.fair.ways import Way, Ways
from game.hints.unseen import filled, is_uncertain
from game.model.engine import Engine
from game.model.position import Position
from game.model.seen import at_a_glance
from game.solver.general.cost import COST_BITS, Judge
from game.solver.general.plans import Weights

_POSITIONS, _POSITIONS_WHEN_STUCK = 150, 1500
_LINES_COMPARED, _GUESSES = 8, 4
_MOVE, _DEAL = 2, 10
_WEIGHTS = Weights(
    table=10,
    aside=8,
    waiting=10,
    hidden=12,
    gap=10,
    loose=6,
    blocks=10,
    strands=5,
    delays=4,
    covers=1,
    smothers=4,
    filled=10,
    height=3,
)


class _Option(NamedTuple):
    last_resort: bool
    price: float
    plays: int
    line: Line


def plan(engine: Engine, view: Position, visited: set[Position], effort: float) -> Line:
    """Where no new card is in reach, a line to a tidier table than this one, if there is any."""
    search = _Search(engine, view, visited)
    endings, tidiest = search.options(effort)
    options = endings[:_LINES_COMPARED] or [tidiest]
    if len(options) > 1 and is_uncertain(engine, view):
        guesses = [filled(engine, view, seed) for seed in range(1, 1 + _GUESSES)]
        options = [
            option._replace(price=fmean(search.price_in(guess, option) for guess in guesses))
            for option in options
        ]
    return min(options, key=_rank).line


def by_going_back(engine: Engine, view: Position, visited: set[Position], effort: float) -> Line:
    """A line to a new card through tables that have been before, for a player who has gone astray."""
    endings, _ = _Search(engine, view, set()).options(effort)
    start = filled(engine, view, 0)
    lines = (option.line for option in endings)
    return next((line for line in lines if at_a_glance(reduce(engine.apply, line, start)) not in visited), ())


def _rank(option: _Option) -> tuple[bool, float]:
    return option.last_resort, option.price


class _Search:
    """Plays on one guess at the unseen cards, and stops wherever it would show one."""

    def __init__(self, engine: Engine, view: Position, visited: set[Position]) -> None:
        self._engine, self._start, self._ways = engine, filled(engine, view, 0), Ways(engine, view, visited)
        self._judge = Judge(engine, view.base, _WEIGHTS, seed=0)
        self._worth = self._judge.after(self._start)

    def options(self, effort: float) -> tuple[list[_Option], _Option]:
        """The best line that ends with each move, the best first; and the line to the tidiest table."""
        tidiest = _Option(False, self._cost(self._start), 0, ())
        endings: dict[object, _Option] = {}
        met, queue = {self._worth(self._start) >> COST_BITS}, [(_rank(tidiest), 0, self._start, tidiest)]
        expanded = 0
        while queue and expanded < (_POSITIONS if endings else _POSITIONS_WHEN_STUCK) * effort:
            _, _, position, so_far = heappop(queue)
            expanded += 1
            for way in self._ways(position):
                if way.ends_line:
                    option, move = self._extended(so_far, way), way.moves[-1]
                    kind = move, None if move == self._engine.deal_move else move.card(way.before)
                    endings[kind] = min(endings.get(kind, option), option, key=_rank)
                elif (fingerprint := self._worth(way.after) >> COST_BITS) not in met:
                    met.add(fingerprint)
                    option = self._extended(so_far, way)
                    if self._engine.won(way.after):
                        return [option], option
                    heappush(queue, (_rank(option), len(met), way.after, option))
                    tidiest = min(tidiest, option, key=lambda each: each.price)
        return sorted(endings.values(), key=_rank), tidiest

    def price_in(self, position: Position, option: _Option) -> float:
        """The option's price, with another guess at the unseen cards."""
        position = reduce(self._engine.apply, option.line[:-1], position)
        after = self._engine.apply(position, option.line[-1])
        return self._price(Way(option.line, position, after, True, False), option.plays)

    def _extended(self, so_far: _Option, way: Way) -> _Option:
        plays = so_far.plays + 1
        return _Option(
            so_far.last_resort or way.last_resort, self._price(way, plays), plays, so_far.line + way.moves
        )

    def _price(self, way: Way, plays: int) -> float:
        """What a deal brings is left out of account."""
        deals = way.ends_line and way.moves[-1] == self._engine.deal_move
        return _MOVE * plays + (self._cost(way.before) + _DEAL if deals else self._cost(way.after))

    def _cost(self, position: Position) -> int:
        return self._judge.cost(position, self._worth(position))
