"""The moves that a won game did not need."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.hints.review.findings import Detour
from game.model.engine import Engine
from game.model.position import Move, Position
from game.solver.shorten import shorten


def straightened(engine: Engine, line: Sequence[Position], moves: Sequence[Move]) -> tuple[Move, ...]:
    """The player's own way through `line`, with one move wherever one does the work of several."""
    last_visit = {position: index for index, position in enumerate(line)}
    kept: list[Move] = []
    index = last_visit[line[0]]
    while index < len(moves):
        here, ways = line[index], (moves[index], *engine.moves(line[index]))
        reached = {move: last_visit.get(engine.apply(here, move), -1) for move in ways}
        kept.append(max(reached, key=reached.__getitem__))
        index = reached[kept[-1]]
    return shorten(engine, line[0], kept)


def longest_detour(engine: Engine, line: Sequence[Position], straight: Sequence[Move]) -> Detour | None:
    """The stretch of `line` on which the `straight` way saves most."""
    detours = (each for each in _between_meetings(engine, line, straight) if each.wasted > 0)
    return max(detours, key=lambda detour: detour.wasted, default=None)


def _between_meetings(engine: Engine, line: Sequence[Position], straight: Sequence[Move]) -> Iterator[Detour]:
    visits: dict[Position, list[int]] = {}
    for index, position in enumerate(line):
        visits.setdefault(position, []).append(index)
    left, made_then = 0, 0
    for made, position in enumerate(accumulate(straight, engine.apply, initial=line[0])):
        if later := [index for index in visits.get(position, ()) if index >= left]:
            yield Detour(left, later[0], tuple(straight[made_then:made]))
            yield Detour(later[0], later[-1])
            left, made_then = later[-1], made
