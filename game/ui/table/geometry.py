"""Where each card lies, in device pixels. Imports no Arcade."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, cycle

from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.layout.slots import Fan, Layout
from game.model.position import Position, Role
from game.session.selection import Place
from game.ui.art.style import CardStyle
from game.ui.box import Box, Point
from game.ui.table.fans import Lie, Spacing, fan_steps, magnified
from game.ui.table.mirror import mirrored
from game.ui.table.pile_names import counting_steps, group_names
from game.ui.table.tilt import Pose

_ACROSS, _DOWN = 1.09, 1.07  # a unit of the layout, in card widths and card heights
_DOWN_WITH_CAPTIONS = 1.17  # where small print stands between the rows
_WIDEST = 1.3  # spare width parts the piles up to this far
_TALLEST = 0.31  # the share of the height that a card may take, however few there are
_MARGIN = 0.12  # round the table, in card widths
_LABEL = 0.2  # room above the table for a zone's name, in card widths
_NAME = 0.26  # the height of the line for that name
_PACKET = 0.07  # how far each deal in the stock stands above the next, in card heights
_ARC_RADIUS = 2.0  # of a short curved fan, in card widths
_ARC_DROP = 0.055  # the most by which the ends of a long one hang, in card widths
_ARC_OVERHANG = 0.17  # how far the corners of those ends stick out, in card widths
_PLAIT_SWAY, _PLAIT_TILT = 0.22, 7.0  # to each side, in card widths and in degrees
_OPEN_TO_VIEW = (Role.TABLEAU, Role.RESERVE, Role.CELLS)


class Geometry:
    def __init__(self, engine: Engine, area: Box, style: CardStyle, left_handed: bool = False) -> None:
        self.engine, self.area, self._aspect = engine, area, style.aspect
        self.star_across = 0.5 if style.added else 0.865  # another deck may have its index in either corner
        self.group_names, self.counting_steps = group_names(engine), counting_steps(engine)
        self._down = _DOWN_WITH_CAPTIONS if self.counting_steps else _DOWN
        layout = max(engine.layouts, key=self._card_width)
        if left_handed:
            layout = mirrored(layout, [spot.role for spot in engine.spots])
        self.slots, headroom = layout.slots, self._headroom(layout)
        largest = area.height * _TALLEST / self._aspect
        self.width = max(int(min(self._card_width(layout), largest)), 8)
        self.height = round(self.width * self._aspect)
        _, self._inner = area.inset(_MARGIN * self.width).split_top(headroom * self.width)
        self._inner = self._inner._replace(height=self._inner.height - self._footroom * self.width)
        self.homes = self._homes(layout)
        self._claims = [self._claim(pile) for pile in range(len(self.slots))]
        self._rooms = [self._room(pile) for pile in range(len(self.slots))]
        self._reaches = [self._reach(pile) for pile in range(len(self.slots))]
        down, across = style.top_strip * self.height, int(style.side_strip * self.width)
        sideways = Spacing(roomy=across, readable=across, hidden=self.width * 0.12)
        self._spacings = {
            Fan.DOWN: Spacing(roomy=style.clear_strip * self.height, readable=down, hidden=self.height * 0.1),
            Fan.RIGHT: sideways,
            Fan.LEFT: sideways,
            Fan.ARC: sideways._replace(roomy=max(across, self.width * 0.38)),
        }
        self.tilted = any(slot.tilt or slot.plaited or slot.fan is Fan.ARC for slot in self.slots)

    def poses(self, position: Position, pile: int, lens: int | None = None) -> list[Pose]:
        """How each card of a pile lies. The card at depth `lens` is given room to be read."""
        home, slot = self.homes[pile], self.slots[pile]
        if slot.fan is Fan.NONE or len(position.piles[pile]) < 2:
            return self._squared(position, pile)
        offsets = self._offsets(position, pile, lens)
        if slot.fan is Fan.ARC:
            return self._curved(home, offsets)
        if slot.plaited:
            return self._plaited(home, offsets)
        if slot.fan is Fan.DOWN:
            return [Pose(self.card_box((home.x, home.y + round(offset)))) for offset in offsets]
        way = -1 if slot.fan is Fan.LEFT else 1
        return [Pose(self.card_box((home.x + way * round(offset), home.y))) for offset in offsets]

    def opened(self, position: Position, pile: int) -> list[Pose]:
        """A squared pile spread sideways, if it hides face-up cards that are still to be played."""
        cards, home, inner = position.piles[pile], self.homes[pile], self._inner
        if self.slots[pile].fan is not Fan.NONE or self.engine.spots[pile].role not in _OPEN_TO_VIEW:
            return []
        if all(map(is_hidden, cards[:-1])):
            return []
        step = min(self._spacings[Fan.ARC].roomy, (inner.width - self.width) / (len(cards) - 1))
        length = step * (len(cards) - 1)
        left = min(max(home.x - length / 2, inner.x), inner.right - self.width - length)
        return [Pose(home._replace(x=round(left + depth * step))) for depth in range(len(cards))]

    def points(self, position: Position, pile: int, lens: int | None = None) -> list[Point]:
        """The top left corner that each card of a pile would have upright."""
        return [(box.x, box.y) for box, _ in self.poses(position, pile, lens)]

    def home_pose(self, pile: int) -> Pose:
        return Pose(self.homes[pile], self.slots[pile].tilt)

    def card_box(self, point: Point) -> Box:
        return Box(*point, self.width, self.height)

    def pile_of(self, role: Role) -> int | None:
        return next((pile for pile, spot in enumerate(self.engine.spots) if spot.role is role), None)

    def finished_runs(self) -> list[int]:
        """The foundations, in a game where they are only a heap of the runs that have left."""
        piles = [pile for pile, spot in enumerate(self.engine.spots) if spot.role is Role.FOUNDATIONS]
        return [] if all(self.slots[pile].outlined for pile in piles) else piles

    def discard_piles(self, position: Position) -> list[int]:
        """Those whose cards are out of play: none can be lifted, and none is built on."""
        engine, homes = self.engine, self.engine.board.homes
        if len(homes) != 1 or not position.piles[homes[0]] or engine.lifts(position, homes[0]):
            return []
        return [] if self.finished_runs() or engine.wanted(position) or engine.won(position) else [*homes]

    def name_line(self, piles: Sequence[int]) -> Box | None:
        """The strip above a group of piles, if they stand apart and no other pile can reach it."""
        whole = reduce(Box.union, (self.home_pose(pile).bounds for pile in piles))
        line = Box(whole.x, whole.y - _NAME * self.width, whole.width, _NAME * self.width)
        needed = whole.union(line.inset(0, 0.04 * self.width)).inset(1)
        others = (pile for pile in range(len(self.slots)) if pile not in piles)
        return None if any(needed.overlap(self._reaches[pile]) for pile in others) else line

    def caption_line(self, card: Box) -> Box:
        """Across the lower edge of a card, clear of its pips."""
        height = max(self.width * 0.22, 16)
        return Box(
            card.x, min(card.bottom - self.width * 0.04, self.area.bottom - height), card.width, height
        )

    def draw_button(self, position: Position) -> Box | None:
        """Below a stock whose card can be lifted, since a click on that card picks it."""
        stock = self.pile_of(Role.STOCK)
        if stock is None or not self.engine.deal_move or not self.engine.lifts(position, stock):
            return None
        if self.engine.refusal(position, self.engine.deal_move):
            return None
        home = self.homes[stock]
        return Box(home.x, home.bottom + round(self.width * 0.07), self.width, round(self.width * 0.4))

    def carried_spacing(self, pile: int, count: int) -> Point:
        """How far apart the cards of a run hang while it is held."""
        fan = self.slots[pile].fan
        if fan.leftward or fan.rightward:
            return self._spacings[fan].readable * (-1 if fan is Fan.LEFT else 1), 0
        return 0, min(self._spacings[Fan.DOWN].roomy, 2 * self.height / count)

    def extent(self, position: Position, pile: int) -> Box:
        """All that a pile covers; its home when it is empty."""
        poses = self.poses(position, pile)
        return reduce(
            Box.union, (pose.bounds for pose in poses[:2] + poses[-2:]), self.home_pose(pile).bounds
        )

    def piles_under(self, position: Position, card: Box) -> list[int]:
        """The piles that a held card touches, the most covered first."""
        overlaps = {
            pile: card.overlap(self.extent(position, pile))
            for pile, slot in enumerate(self.slots)
            if slot.outlined or position.piles[pile]
        }
        return sorted(
            (pile for pile in overlaps if overlaps[pile]), key=lambda pile: (-overlaps[pile], -pile)
        )

    def place_at(self, position: Position, point: Point, lens: Place | None = None) -> Place | None:
        for pile in reversed(range(len(self.slots))):
            if not self._reaches[pile].inset(-self.height if self.tilted else -1).contains(point):
                continue
            poses = self.poses(position, pile, lens.depth if lens and lens.pile == pile else None)
            for depth in reversed(range(len(poses))):
                if poses[depth].contains(point):
                    return Place(pile, depth)
        for pile, slot in enumerate(self.slots):
            if not position.piles[pile] and slot.outlined and self.home_pose(pile).contains(point):
                return Place(pile, -1)
        stock, button = self.pile_of(Role.STOCK), self.draw_button(position)
        if stock is not None and button and button.contains(point):
            return Place(stock, -1)
        return None

    def _offsets(self, position: Position, pile: int, lens: int | None) -> list[float]:
        """How far along its fan each card lies."""
        slot, count = self.slots[pile], len(position.piles[pile])
        squared = 0 if slot.shown is None else max(count - slot.shown, 0)
        spacing = self._spacings[slot.fan]
        lies = self._lies(position, pile)[squared:]
        steps: Sequence[float] = fan_steps(lies, spacing, self._rooms[pile])
        if lens is not None and squared <= lens < count - 1:
            steps = magnified(steps, lies, lens - squared, spacing.readable)
        return [0.0] * squared + list(accumulate(steps, initial=0.0))

    def _curved(self, home: Box, offsets: list[float]) -> list[Pose]:
        half = offsets[-1] / 2
        radius = max(_ARC_RADIUS * self.width, half**2 / (2 * _ARC_DROP * self.width))
        poses = []
        for offset in offsets:
            angle = (offset - half) / radius
            across, down = round(radius * math.sin(angle)), round(radius * (1 - math.cos(angle)))
            poses.append(Pose(self.card_box((home.x + across, home.y + down)), round(math.degrees(angle), 1)))
        return poses

    def _plaited(self, home: Box, offsets: list[float]) -> list[Pose]:
        sway = round(_PLAIT_SWAY * self.width)
        return [
            Pose(self.card_box((home.x + side * sway, home.y + round(offset))), side * _PLAIT_TILT)
            for offset, side in zip(offsets, cycle((-1, 1)))
        ]

    def _squared(self, position: Position, pile: int) -> list[Pose]:
        home, count = self.homes[pile], len(position.piles[pile])
        deals = self.engine.deals_left(position) if self._in_packets(pile) else None
        if not deals:
            return [self.home_pose(pile)] * count
        rise = (home.y - self._claims[pile].y) / max(deals, 5)
        packets = [Pose(self.card_box((home.x, home.y - round(deal * rise)))) for deal in range(deals)]
        return [packets[depth * deals // count] for depth in range(count)]

    def _lies(self, position: Position, pile: int) -> tuple[Lie, ...]:
        """For each card but the top one."""
        cards = position.piles[pile]
        follows = [self.engine.ordered(position, pile, depth) for depth in range(len(cards))]
        return tuple(
            Lie.HIDDEN if is_hidden(card) else Lie.INSIDE_RUN if own and next_one else Lie.OPEN
            for card, own, next_one in zip(cards, follows, follows[1:], strict=False)
        )

    def _homes(self, layout: Layout) -> list[Box]:
        inner = self._inner
        across = min((inner.width - self.width) / max(layout.width - 1, 0.01), self.width * _WIDEST)
        down = self.height * self._down
        left = inner.x + (inner.width - self.width - (layout.width - 1) * across) / 2
        spare = max(inner.height - self.height - (layout.height - 1) * down, 0)
        grows = any(slot.fan is Fan.DOWN or slot.sink for slot in self.slots)
        top = inner.y + (0 if grows else spare / 2)
        return [
            self.card_box((round(left + slot.x * across), round(top + slot.y * down + slot.sink * spare)))
            for slot in self.slots
        ]

    def _room(self, pile: int) -> float:
        """How far a pile's top card may lie from its home before it meets another pile, or the edge."""
        home, slot, gap = self.homes[pile], self.slots[pile], self.width * 0.08
        if slot.fan is Fan.NONE:
            return 0
        if slot.fan is Fan.DOWN:
            lane = Box(home.x, home.bottom, self.width, self.area.height).inset(2, 0)
            ends = [box.y - gap for box in self._claims if box.overlap(lane) and box.y > home.y]
            return max(min([*ends, self._inner.bottom]) - home.bottom, 0)
        if slot.fan is Fan.ARC:
            beside = min(self._room_beside(pile, way, gap) for way in (-1, 1))
            return max(2 * (beside - _ARC_OVERHANG * self.width), 0)
        return self._room_beside(pile, -1 if slot.fan is Fan.LEFT else 1, 3.5 * gap)

    def _room_beside(self, pile: int, way: int, gap: float) -> float:
        """To the left for a `way` of -1. Two fans that spread towards each other share what is between."""
        home = self.homes[pile]
        rooms = [self._inner.right - home.right if way > 0 else home.x - self._inner.x]
        lane = Box(self.area.x, home.y, self.area.width, self.height).inset(0, 2)
        for other, slot in enumerate(self.slots):
            box = self.home_pose(other).bounds
            if box.overlap(lane) and (self.homes[other].x - home.x) * way > 0:
                between = (box.x - home.right if way > 0 else home.x - box.right) - gap
                rooms.append(
                    between / 2 if (slot.fan.leftward if way > 0 else slot.fan.rightward) else between
                )
        return max(min(rooms), 0)

    def _reach(self, pile: int) -> Box:
        """All that a pile may come to cover."""
        box, fan, room = self._claims[pile], self.slots[pile].fan, self._rooms[pile]
        if fan is Fan.DOWN:
            return box._replace(height=box.height + room)
        return box._replace(x=box.x - room * fan.leftward, width=box.width + room)

    def _claim(self, pile: int) -> Box:
        """A pile's home, with the room above it for a stock's packets."""
        home = self.homes[pile]
        if not self._in_packets(pile):
            return home
        lane = home._replace(y=self.area.y, height=home.y - self.area.y)
        ceiling = max((box.bottom for box in self.homes if box.overlap(lane)), default=lane.y)
        rise = min(5 * _PACKET * self.height, (home.y - ceiling) * 0.9)
        return Box(home.x, home.y - rise, home.width, home.height + rise)

    def _in_packets(self, pile: int) -> bool:
        return self.slots[pile].sink == 1 and self.engine.spots[pile].role is Role.STOCK

    def _headroom(self, layout: Layout) -> float:
        named = (layout.slots[pile] for piles in self.group_names for pile in piles)
        numbered = (slot for slot in layout.slots if slot.joined)
        return _LABEL if any(slot.y < _LABEL for slot in (*named, *numbered)) else 0

    def _card_width(self, layout: Layout) -> float:
        across = 1 + (layout.width - 1) * _ACROSS + 2 * _MARGIN
        down = (1 + (layout.height - 1) * self._down) * self._aspect + 2 * _MARGIN + self._headroom(layout)
        return min(self.area.width / across, self.area.height / (down + self._footroom))

    @property
    def _footroom(self) -> float:
        return _MARGIN if self.counting_steps else 0
