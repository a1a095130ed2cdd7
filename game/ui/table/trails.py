"""Moves drawn over cards that stay where they are: a dotted arrow for each, with its name."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from game.model.position import Move
from game.text.message import Message
from game.ui.box import Box, Point
from game.ui.table.cards import Cards
from game.ui.table.geometry import Geometry
from game.ui.table.marks import Glow, Highlight
from game.ui.table.pens import paint_tag, tag_width
from game.ui.widgets import theme
from game.ui.widgets.sheet import Sheet
from game.ui.widgets.textures import polygon_image
from game.ui.widgets.theme import Colour

_BEND = 0.2  # of an arrow's length, downwards, clear of the indexes. Each later arrow bends more.
_DOT = tuple(cmath.rect(1, step * math.pi / 12) for step in range(24))
_ARROWHEAD = (1, cmath.rect(1, 2.35), -0.3, cmath.rect(1, -2.35))


class Trail(NamedTuple):
    move: Move
    name: Message
    glow: Glow

    @property
    def highlights(self) -> list[Highlight]:
        move = self.move
        return [
            Highlight(self.glow, pile, move.count or 1, deals=not move.count, under=move.under)
            for pile in move.sources
        ]


def paint_trails(sheet: Sheet, cards: Cards, trails: Sequence[Trail]) -> None:
    geometry = cards.geometry
    tags: list[Box] = []
    for number, (move, name, glow) in enumerate(trails, 1):
        # A pair is joined up, a card or run is led to its pile, and a deal has only its name.
        ends = [_box_of(cards, pile, move.count or 1, move.under) for pile in move.sources]
        if move.count and len(ends) == 1:
            ends.append(_box_of(cards, move.target))
        for start, end in pairwise(ends):
            _paint_arrow(sheet, geometry, start, end, _BEND * number, glow.value[0])
        places = _tag_places(geometry, ends, tag_width(sheet, name, geometry.width))
        others = (
            pile for pile in geometry.engine.board.every_pile if pile not in (*move.sources, move.target)
        )
        taken = [*tags, *(pose.bounds for pile in others for pose in cards.poses(pile)[:1])]
        tags.append(min(places, key=lambda place: sum(map(place.overlap, taken))))
    for box, trail in zip(tags, trails, strict=True):
        paint_tag(sheet, trail.name, box, geometry.width, fill=trail.glow.value[0], ink=theme.BAR)


def _box_of(cards: Cards, pile: int, count: int = 1, under: int = 0) -> Box:
    poses = cards.poses(pile)[: -under or None][-count:] or [cards.geometry.home_pose(pile)]
    return reduce(Box.union, (pose.bounds for pose in poses))


def _tag_places(geometry: Geometry, ends: list[Box], width: float) -> list[Box]:
    """Best first. The second is on the cards, for when the place beneath would cover the head of a pile."""
    beneath, *others = (_tag_beneath(geometry, end, width, row) for row in (0, 1) for end in ends)
    return [beneath, beneath._replace(y=ends[0].bottom - 3 * beneath.height), *others]


def _tag_beneath(geometry: Geometry, cards: Box, width: float, row: int) -> Box:
    line, felt = geometry.caption_line(cards), geometry.area
    x = min(max(line.centre[0] - width / 2, felt.x + 2), felt.right - width - 2)
    y = line.y + line.height * (0.6 + 1.1 * row)  # the first row is clear of a highlight's icon
    if y + line.height > felt.bottom:
        y = cards.y - line.height * (1.2 + 1.1 * row)
    return Box(x, y, width, line.height)


def _paint_arrow(sheet: Sheet, geometry: Geometry, start: Box, end: Box, bend: float, colour: Colour) -> None:
    felt, dot = geometry.area, round(max(geometry.width * 0.1, 6))
    first, last = (complex(box.centre[0], box.bottom - geometry.width / 2) for box in (start, end))
    middle = (first + last) / 2 + (last - first) * (1j if last.real >= first.real else -1j) * bend
    middle = complex(min(max(middle.real, felt.x), felt.right), min(middle.imag, felt.bottom))
    count = max(round((abs(middle - first) + abs(last - middle)) / (dot * 2)), 2)
    for share in (step / count for step in range(count)):
        point = (1 - share) ** 2 * first + 2 * share * (1 - share) * middle + share**2 * last
        _paint_rimmed(sheet, _DOT, point, dot, colour)
    heading = cmath.rect(1, cmath.phase(last - middle))
    _paint_rimmed(sheet, [corner * heading for corner in _ARROWHEAD], last, dot * 4, colour)


def _paint_rimmed(
    sheet: Sheet, corners: Iterable[complex], centre: complex, size: int, colour: Colour
) -> None:
    """A shape within the unit circle. Its dark rim sets it off from the cards."""
    shape: tuple[Point, ...] = tuple((0.5 + one.real / 2, 0.5 + one.imag / 2) for one in corners)
    for shift in (1, -1, 1j, -1j, 0):
        point, ink = centre + shift, theme.BAR if shift else colour
        sheet.picture(polygon_image, (shape,), (point.real, point.imag), size, ink)
