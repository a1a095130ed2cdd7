"""Where the names of a picture's zones go: beside them, on no card. Imports no Arcade."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.ui.box import Box

HEIGHT = 20
_STEM = 6  # the shortest
_THICKNESS = 1.5


class Callout(NamedTuple):
    tag: Box
    stem: Box  # the line from the tag to its zone


@lru_cache(maxsize=1)  # the page is painted afresh at each step of its scrolling
def callouts(
    zones: tuple[tuple[Box, ...], ...], widths: tuple[float, ...], room: Box, piles: tuple[Box, ...]
) -> list[Callout]:
    """One for each zone, pointing at any one of its boxes. Those with the fewest places choose first."""
    order = sorted(range(len(zones)), key=lambda index: sum(box.width for box in zones[index]))
    for _ in range(2 * len(zones) + 1):
        placed = _in_turn(order, zones, widths, room, piles)
        crowded = [
            late for early, late in combinations(order, 2) if placed[early].tag.overlap(placed[late].tag)
        ]
        if not crowded:
            break
        order.sort(key=lambda index: index != crowded[-1])  # one that found no free place goes first
    return [placed[index] for index in range(len(zones))]


def _in_turn(
    order: list[int],
    zones: tuple[tuple[Box, ...], ...],
    widths: tuple[float, ...],
    room: Box,
    piles: tuple[Box, ...],
) -> dict[int, Callout]:
    placed: dict[int, Callout] = {}

    def cost(callout: Callout) -> tuple[bool, float, float, float]:
        tag, stem = callout
        taken = [box for other in placed.values() for box in other]
        hidden = sum(map(tag.inset(-2).overlap, [*piles, *taken])) + sum(map(stem.overlap, taken))
        return (
            any(tag.overlap(other.tag) for other in placed.values()),
            hidden,
            sum(map(stem.overlap, piles)),
            max(stem.width, stem.height),
        )

    for index in order:
        places = (place for box in zones[index] for place in _places(box, widths[index], room))
        placed[index] = min(places, key=cost)
    return placed


def _places(zone: Box, width: float, room: Box) -> Iterator[Callout]:
    x, y = zone.centre
    below, above = room.bottom - zone.bottom - HEIGHT, zone.y - room.y - HEIGHT
    for stem_x in (x, zone.x + 8, zone.right - 8):
        for shift in (width / 2, width - HEIGHT / 2, HEIGHT / 2):
            left = min(max(stem_x - shift, room.x), room.right - width)
            for length in _lengths(below):
                stem = Box(stem_x, zone.bottom, _THICKNESS, length)
                yield Callout(Box(left, stem.bottom, width, HEIGHT), stem)
            for length in _lengths(above):
                stem = Box(stem_x, zone.y - length, _THICKNESS, length)
                yield Callout(Box(left, stem.y - HEIGHT, width, HEIGHT), stem)
    if zone.x - _STEM - width >= room.x:
        stem = Box(zone.x - _STEM, y, _STEM, _THICKNESS)
        yield Callout(Box(stem.x - width, y - HEIGHT / 2, width, HEIGHT), stem)
    if zone.right + _STEM + width <= room.right:
        stem = Box(zone.right, y, _STEM, _THICKNESS)
        yield Callout(Box(stem.right, y - HEIGHT / 2, width, HEIGHT), stem)


def _lengths(longest: float) -> tuple[float, ...]:
    return (min(_STEM, longest), longest) if longest > 0 else ()
