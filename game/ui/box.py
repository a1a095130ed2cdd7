"""A rectangle on the screen, measured from the top left."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def scaled(self, factor: float) -> "Box":
        """The box in other units, with its edges on whole numbers."""
        x, y = round(self.x * factor), round(self.y * factor)
        return Box(x, y, round(self.right * factor) - x, round(self.bottom * factor) - y)

    def centred(self, width: float, height: float) -> "Box":
        """A box of that size, or as much as fits, in the middle of this one."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def split_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def split_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + place * (width + gap), self.y, width, self.height) for place in range(count)]

    def columns_for(self, needs: Sequence[float], gap: float = 0) -> list["Box"]:
        """Equal, but for those that need more. If there is too little for all, each gives up its share."""
        room = self.width - gap * (len(needs) - 1)
        widest_first = sorted(needs, reverse=True)
        even = min((room - sum(widest_first[:count])) / (len(needs) - count) for count in range(len(needs)))
        places, rest = [], self
        for width in shares([max(need, even) for need in needs], room):
            place, rest = rest.split_left(width, gap)
            places.append(place)
        return places


def shares(widths: Sequence[float], room: float) -> list[float]:
    """The widths as they are if they fit, and otherwise all narrowed alike."""
    return [width * min(room / (sum(widths) or 1), 1) for width in widths]


def nearest_towards(start: Box, direction: Point, boxes: list[Box]) -> int | None:
    """Which box an arrow key leads to: the nearest one ahead, preferring those in line."""
    (start_x, start_y), (across, down) = start.centre, direction
    costs = {}
    for index, box in enumerate(boxes):
        x, y = box.centre
        ahead = (x - start_x) * across + (y - start_y) * down
        if across:
            aside, apart = abs(y - start_y), max(box.y - start.bottom, start.y - box.bottom)
        else:
            aside, apart = abs(x - start_x), max(box.x - start.right, start.x - box.right)
        if ahead > (start.width if across else start.height) / 4:
            costs[index] = ahead + aside / 4 + (0 if apart < 0 else 3 * aside)
    return min(costs, key=costs.__getitem__, default=None)
