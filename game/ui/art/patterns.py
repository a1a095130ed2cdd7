"""The markings of wood, ice and the night sky: squares, mostly clear, that tile without a seam."""

import math
import random
from collections.abc import Callable
from functools import cache
from itertools import pairwise, product

from PIL import Image, ImageChops, ImageDraw, ImageFilter

_SIDE = 1024  # in the units in which a pattern is drawn
_NEIGHBOURS = tuple(product((-_SIDE, 0, _SIDE), repeat=2))
_PLANKS = 5

_Point = tuple[float, float]


def noise(chance: random.Random, cells: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    """Random greys, blended smoothly from cell to cell."""
    greys = Image.frombytes("L", cells, chance.randbytes(cells[0] * cells[1]))
    return greys.resize(size, Image.Resampling.BICUBIC)


def aurora(size: tuple[int, int]) -> Image.Image:
    """Curtains of light on black, low in the sky where few cards lie."""
    chance, (width, height) = random.Random(4), (320, 200)
    sky = Image.new("RGB", (width, height))
    ray = Image.linear_gradient("L").point(lambda down: round(255 * (down / 255) ** 2.4)).resize((1, 90))
    for colour, hem, slope, phase in (((34, 12, 52), 150, -0.2, 3.4), ((4, 62, 40), 192, -0.17, 0.6)):
        curtain = Image.new("L", sky.size)
        for x in range(width):
            curtain.paste(ray, (x, round(hem + slope * x + 13 * math.sin(x / 33 + phase)) - ray.height))
        folds = Image.blend(noise(chance, (9, 1), sky.size), noise(chance, (110, 2), sky.size), 0.45)
        light = ImageChops.multiply(
            curtain.filter(ImageFilter.GaussianBlur(3)), folds.point(lambda v: 70 + v)
        )
        sky = ImageChops.add(
            sky, Image.merge("RGB", [light.point([v * c // 200 for v in range(256)]) for c in colour])
        )
    return sky.resize(size, Image.Resampling.BILINEAR)


def _wood(side: int) -> Image.Image:
    chance, seam = random.Random(11), max(side // 512, 1)
    darkness = Image.new("L", (side, side))
    for row in range(_PLANKS):
        top, bottom = row * side // _PLANKS, (row + 1) * side // _PLANKS
        plank = _plank(chance, (side, bottom - top))
        pen = ImageDraw.Draw(plank)
        pen.rectangle((0, seam, side, 2 * seam - 1), 0)
        pen.rectangle((0, 0, side, seam - 1), 190)
        pen.rectangle((0, 0, max(seam // 2, 1) - 1, side), 160)
        darkness.paste(ImageChops.offset(plank, round(side * (0.17 + 0.41 * row)), 0), (0, top))
    return _tinted(darkness, "#200d04")


def _plank(chance: random.Random, size: tuple[int, int]) -> Image.Image:
    """How dark the grain is. Its lines are contours of the distance from the heart of the tree."""
    cells = (9, 12)
    heart, depths = chance.uniform(2, 9), [chance.uniform(0.5, 2.6) + 0.3 * x for x in range(cells[0])]
    distance = Image.new("I", cells)
    distance.putdata(
        [
            round(480 * (math.hypot(y - heart, depth) + chance.uniform(0, 0.28)))
            for y in range(cells[1])
            for depth in depths
        ]
    )
    # The low byte of the distance is the place within a year's ring.
    smooth = distance.resize(size, Image.Resampling.BICUBIC).tobytes("raw", "I;32S")
    ring = [round(255 * min((step / 205) ** 2.5, (255 - step) / 50)) for step in range(256)]
    rings = Image.frombytes("RGBA", size, smooth).getchannel(0).point(ring)
    fibres = Image.blend(noise(chance, (5, 40), size), noise(chance, (40, size[1] * 3 // 4), size), 0.6)
    tone = chance.randrange(26)
    return Image.blend(rings, fibres, 0.66).point(lambda grain: tone + grain * 0.48)


def _ice(side: int) -> Image.Image:
    chance = random.Random(3)
    plates, splinters = _plates(chance, 4), _plates(chance, 7)
    frost = _Canvas(side)
    for plate in plates:
        frost.polygon(plate, chance.randrange(2, 17))
    cracks = [_jagged(chance, *edge) for plate in plates for edge in _edges(plate)]
    for crack in cracks:
        # The pale sheet that goes down into the ice.
        depth = chance.uniform(7, 22)
        for share, pallor in ((1, 20), (0.45, 27)):
            sinks = [depth * share * chance.uniform(0.7, 1.1) for _ in crack]
            below = [(x + 0.6 * sink, y + sink) for (x, y), sink in zip(crack, sinks, strict=True)]
            frost.polygon(crack + below[-2:0:-1], pallor)
    for splinter in splinters:
        for edge in _edges(splinter):
            if chance.random() < 0.45:
                frost.line(_jagged(chance, *edge), 0.5, 48)
    for _ in range(10):
        x, y = chance.uniform(0, _SIDE), chance.uniform(0, _SIDE)
        for _ in range(13):
            frost.disc((chance.gauss(x, 22), chance.gauss(y, 28)), 1 + 4.5 * chance.random() ** 3, 36)
    for crack in cracks:
        frost.line(crack, chance.choice((1, 1, 1.5)), chance.randrange(48, 80))
    return _tinted(frost.mask(), "#b4efff")


def _plates(chance: random.Random, across: int) -> list[list[_Point]]:
    """The Voronoi cells of scattered points that repeat from tile to tile."""
    pitch = _SIDE / across
    seeds = [
        ((x + chance.random()) * pitch, (y + chance.random()) * pitch)
        for x, y in product(range(across), repeat=2)
    ]
    return _cells(tuple(seeds), pitch)


@cache  # the same for a sample and for the table, and half the cost of either
def _cells(seeds: tuple[_Point, ...], pitch: float) -> list[list[_Point]]:
    repeated = [(x + dx, y + dy) for x, y in seeds for dx, dy in _NEIGHBOURS]
    plates = []
    for seed in seeds:
        plate = [(seed[0] + x * _SIDE, seed[1] + y * _SIDE) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for other in repeated:
            if 0 < math.dist(seed, other) < 2.5 * pitch:
                plate = _nearer(plate, seed, other)
        plates.append(plate)
    return plates


def _nearer(polygon: list[_Point], seed: _Point, other: _Point) -> list[_Point]:
    """The part of a polygon that is nearer to `seed` than to `other`."""
    kept = []
    leads = [(point, math.dist(point, other) ** 2 - math.dist(point, seed) ** 2) for point in polygon]
    for (start, first), (end, last) in pairwise([*leads, leads[0]]):
        if first > 0:
            kept.append(start)
        if (first > 0) != (last > 0):
            kept.append(_between(start, end, first / (first - last)))
    return kept


def _edges(polygon: list[_Point]) -> list[tuple[_Point, _Point]]:
    """Those that run rightwards. The rest belong to its neighbours."""
    return [(start, end) for start, end in pairwise([*polygon, polygon[0]]) if start < end]


def _jagged(chance: random.Random, start: _Point, end: _Point) -> list[_Point]:
    steps = 2 + int(math.dist(start, end) / 30)
    along = [_between(start, end, (step + chance.uniform(-0.4, 0.4)) / steps) for step in range(1, steps)]
    return [start, *((chance.gauss(x, 2.6), chance.gauss(y, 2.6)) for x, y in along), end]


def _between(start: _Point, end: _Point, share: float) -> _Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _stars(side: int) -> Image.Image:
    chance, sky = random.Random(5), _Canvas(side)
    for star in range(520):
        x, y, brightness = chance.uniform(0, _SIDE), chance.uniform(0, _SIDE), chance.random() ** 3
        if star % 50:
            sky.disc((x, y), 0.55 + 0.7 * brightness, round(70 + 130 * brightness))
            continue
        for radius in range(11, 1, -1):
            sky.disc((x, y), radius, round(34 * (1 - radius / 12) ** 2))
        reaches = [(0.9 if point % 2 else 6, point * math.pi / 4) for point in range(8)]
        sky.polygon(
            [(x + reach * math.cos(turn), y + reach * math.sin(turn)) for reach, turn in reaches], 170
        )
    return _tinted(sky.mask(), "#e6eeff")


class _Canvas:
    """A mask on which whatever leaves by one edge comes in at the other. It is drawn large, to smooth it."""

    def __init__(self, side: int) -> None:
        self._times = max(2, round(_SIDE / side))
        self._scale = side * self._times / _SIDE
        self._image = Image.new("L", (side * self._times,) * 2)
        self._pen = ImageDraw.Draw(self._image)

    def polygon(self, points: list[_Point], strength: int) -> None:
        for copy in self._copies(points):
            self._pen.polygon(copy, strength)

    def line(self, points: list[_Point], width: float, strength: int) -> None:
        for copy in self._copies(points):
            self._pen.line(copy, strength, max(round(width * self._scale), 1))

    def disc(self, centre: _Point, radius: float, strength: int) -> None:
        for copy in self._copies([(centre[0] + reach, centre[1] + reach) for reach in (-radius, radius)]):
            self._pen.ellipse(copy, strength)

    def mask(self) -> Image.Image:
        return self._image.reduce(self._times)

    def _copies(self, points: list[_Point]) -> list[list[_Point]]:
        across, down = (
            range(int(min(axis) // _SIDE), int(max(axis) // _SIDE) + 1) for axis in zip(*points, strict=True)
        )
        return [
            [((x - column * _SIDE) * self._scale, (y - row * _SIDE) * self._scale) for x, y in points]
            for column, row in product(across, down)
        ]


def _tinted(mask: Image.Image, colour: str) -> Image.Image:
    tile = Image.new("RGBA", mask.size, colour)
    tile.putalpha(mask)
    return tile


PATTERNS: dict[str, Callable[[int], Image.Image]] = {"wood": _wood, "ice": _ice, "night": _stars}
