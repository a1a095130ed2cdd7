"""Shapes that place piles on the table, in card units, and the plans made of them."""

import math
from abc import abstractmethod
from collections.abc import Iterable

from game.model.errors import RookeryError
from game.model.layout.slots import Fan, Layout, Slot
from game.model.part import Part
from game.model.parts.board import Board, Which
from game.model.parts.foundations import hour
from game.model.parts.overlapping import Peaks
from game.text.message import Message

_ARC_DROP = 0.1  # the ends of a curved fan hang below its middle
_UNIT_ASPECT = 1.37  # a unit's height over its width


class Look(Part):
    """How the piles of a shape lie. `room` is the length that a fan needs beyond its first card."""

    fan: Fan = Fan.NONE
    room: float = 0.0
    shown: int | None = None
    sink: float = 0.0
    outlined: bool = True
    captions: tuple[str, ...] = ()
    plaited: bool = False
    kept_for: tuple[int, ...] = ()

    def extent(self) -> tuple[float, float]:
        """The width and height that one pile needs."""
        if self.fan is Fan.DOWN:
            return 1, 1 + self.room
        return 1 + self.room, 1 + _ARC_DROP * (self.fan is Fan.ARC)


SQUARED = Look()


def down(room: float) -> Look:
    return Look(Fan.DOWN, room)


def right(room: float, shown: int | None = None) -> Look:
    return Look(Fan.RIGHT, room, shown)


def left(room: float) -> Look:
    return Look(Fan.LEFT, room)


def arc(room: float) -> Look:
    return Look(Fan.ARC, room)


class Shape(Part):
    """Some piles, with the top left corner of the whole shape at `x`, `y`."""

    which: Which
    x: float
    y: float
    look: Look = SQUARED

    @abstractmethod
    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]: ...

    def caption(self, place: int) -> str:
        return self.look.captions[place] if self.look.captions else ""

    def tilt(self, place: int) -> float:
        return 0.0

    def joined(self, place: int) -> bool:
        return False


class Row(Shape):
    """Piles from left to right, `step` apart."""

    step: float = 1.0

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        return ((place * self.step, 0) for place in range(len(piles)))


class Column(Shape):
    """Piles from top to bottom, `step` apart."""

    step: float = 1.0

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        return ((0, place * self.step) for place in range(len(piles)))


class Grid(Shape):
    """Rows of `across` piles, each with the room for its fan. A short last row is centred."""

    across: int = 2

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        wide, tall = self.look.extent()
        for place in range(len(piles)):
            row, column = divmod(place, self.across)
            missing = max(0, (row + 1) * self.across - len(piles))
            yield (column + missing / 2) * wide, row * tall


class Places(Shape):
    """A figure drawn point by point. `tilts` turns each pile about its centre, in degrees clockwise."""

    at: tuple[tuple[float, float], ...] = ()
    tilts: tuple[float, ...] = ()

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        return self.at

    def tilt(self, place: int) -> float:
        return self.tilts[place] if self.tilts else 0.0


class Arch(Shape):
    """Piles from left to right over part of a circle, each turned to face its centre at `x`, `y`."""

    count: int = 2
    degrees: float = 160.0  # between the two ends

    def tilt(self, place: int) -> float:
        return round(self.degrees * (place / (self.count - 1) - 0.5), 1)

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        # The cards are closest at their inner corners, where each is given a unit.
        radius = 0.5 / math.tan(math.radians(self.degrees / (self.count - 1) / 2)) + _UNIT_ASPECT / 2
        angles = (math.radians(self.tilt(place)) for place in range(self.count))
        return ((radius * math.sin(angle), -radius * math.cos(angle) / _UNIT_ASPECT) for angle in angles)


class Winding(Shape):
    """One long row that runs to and fro in lines of `across`, with a card at each bend."""

    across: int = 2

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        for place in range(len(piles)):
            line, along = divmod(place, self.across + 1)
            yield self.across - along if line % 2 else 1 + along, 1.1 * (line + (along == self.across) / 2)

    def joined(self, place: int) -> bool:
        return place > 0


class Overlapping(Shape):
    """A pyramid or peaks, drawn from the same shape that says which card covers which."""

    look: Look = Look(outlined=False)
    step: float = 0.45
    shape: Peaks = Peaks(())

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        return ((x / 2, row * self.step) for row, xs in enumerate(self.shape.rows) for x in xs)


class Dial(Shape):
    """Twelve piles round a clock face, clockwise from `first_hour`, as close as they can lie."""

    first_hour: int = 1

    radius_x, radius_y = 2.74, 2.0  # a true circle, since a unit is 1.37 times as tall as it is wide

    def offsets(self, board: Board, piles: tuple[int, ...]) -> Iterable[tuple[float, float]]:
        for place in range(len(piles)):
            angle = hour(self.first_hour, place) * math.tau / 12
            yield self.radius_x * (1 + math.sin(angle)), self.radius_y * (1 - math.cos(angle))

    def caption(self, place: int) -> str:
        return str(hour(self.first_hour, place))


class Plan(Part):
    """One arrangement of all of a game's piles."""

    @abstractmethod
    def shapes(self, board: Board) -> Iterable[Shape]: ...

    def layout(self, board: Board) -> Layout:
        slots: dict[int, Slot] = {}
        least_x = least_y = width = height = 0.0
        for shape in self.shapes(board):
            piles, look = board.piles(shape.which), shape.look
            wide, tall = look.extent()
            for place, (index, (dx, dy)) in enumerate(zip(piles, shape.offsets(board, piles), strict=False)):
                x, y, tilt = shape.x + dx, shape.y + dy, shape.tilt(place)
                slots[index] = Slot(
                    x + look.room * look.fan.leftward, y, look.fan, look.shown, look.sink, look.outlined,
                    shape.caption(place), tilt, look.room, shape.joined(place), look.plaited,
                    look.kept_for[place] if look.kept_for else 0,
                )  # fmt: skip
                beside, above = _overhang(tilt)
                least_x, least_y = min(least_x, x - beside), min(least_y, y - above)
                width, height = max(width, x + wide + beside), max(height, y + tall + above)
        if left_out := tuple(spot.name for index, spot in enumerate(board.spots) if index not in slots):
            raise RookeryError(Message("A layout has no place for {names}.", names=left_out))
        return Layout(
            tuple(
                slot._replace(x=round(slot.x - least_x, 3), y=round(slot.y - least_y, 3))
                for _, slot in sorted(slots.items())
            ),
            round(width - least_x, 3),
            round(height - least_y, 3),
        )


def _overhang(tilt: float) -> tuple[float, float]:
    """How far a tilted card reaches beyond its unit, at each side and at each end."""
    cos, sin = abs(math.cos(math.radians(tilt))), abs(math.sin(math.radians(tilt)))
    return max(cos + sin * _UNIT_ASPECT - 1, 0) / 2, max(cos + sin / _UNIT_ASPECT - 1, 0) / 2


class Drawn(Plan):
    """A plan given shape by shape."""

    parts: tuple[Shape, ...]

    def shapes(self, board: Board) -> Iterable[Shape]:
        return self.parts


def table(*shapes: Shape) -> Drawn:
    return Drawn(shapes)
