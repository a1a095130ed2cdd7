"""The cards make a rainbow over an ice floe, on which the penguins dance. The chick comes late."""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import arcade

from game.ui.art.penguin_drawings import FRAMES, SHIPPED_SCALE, shipped
from game.ui.table.artwork import Artwork
from game.ui.table.cards import Cards
from game.ui.table.celebrations.celebration import Celebration, Stance, progress
from game.ui.table.effects import Effects, empty
from game.ui.table.tilt import turned
from game.ui.widgets.textures import texture_of

_SHOULDER = (62, -132)
_ARRIVED, _HOP, _HOP_GAP = 1.7, 0.5, 1.15  # seconds
_CHICK_FROM, _CHICK_FOR = 2.0, 2.4


class _Dancer(NamedTuple):
    name: str
    place: float  # from the middle of the floe
    size: float


_DANCERS = (
    _Dancer("skater", -385, 0.72),
    _Dancer("waiter", 385, 0.72),
    _Dancer("jack", -210, 0.9),
    _Dancer("queen", 210, 0.92),
    _Dancer("king", 0, 1.1),
)


class Penguins(Celebration):
    seconds = 5.8

    def __init__(self, cards: Cards, artwork: Artwork, effects: Effects) -> None:
        super().__init__(cards, artwork, effects)
        self._unit = min(self.area.width / 1500, self.area.height / 900)
        scale = min(self._unit * 1.1, SHIPPED_SCALE)
        size = round(1600 * scale) + 64, round(640 * scale) + 32  # the floe, and all the rest in a row
        atlas = arcade.DefaultTextureAtlas(size, border=2, capacity=1)
        self._cast: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        reader = ThreadPoolExecutor(1)  # Pillow lets the frames go on meanwhile
        self._pictures = {name: reader.submit(shipped, name, scale) for name in FRAMES}
        reader.shutdown(wait=False)
        self._actors: dict[str, list[arcade.Sprite]] = {name: [] for name in FRAMES}
        self._floe = self._actor("floe")
        self._dancers = [tuple(map(self._actor, ("flipper", "flipper", dancer.name))) for dancer in _DANCERS]
        self._chick = self._actor("slider")

    def stance(self, card: int) -> Stance:
        """Two bows, along which a ripple runs."""
        outer = card < (outer_count := round(self.count * 0.56))
        place, count = (card, outer_count) if outer else (card - outer_count, self.count - outer_count)
        angle = 80 - 160 * place / max(count - 1, 1)
        radius = (650 if outer else 500) + 12 * math.sin(angle / 14 - self.time * 5)
        x, y = self._on_stage(radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle)))
        return Stance(x, y, angle, 135 * self._unit)

    def accompany(self) -> None:
        self._show_next_picture()
        for _ in range(self.beats(0.05)):
            self.effects.confetti(self.area, snow=True)
        afloat = progress(self.time, 0, 0.5) - progress(self.time, self.seconds - 0.55, 0.9)
        sunk = (1 - afloat) * (self.area.height / self._unit / 2 + 150) + 4 * math.sin(self.time * 2.5)
        self._pose(self._floe, "floe", (0, sunk), 0, 1)
        for dancer, sprites in zip(_DANCERS, self._dancers, strict=True):
            self._dance(dancer, sprites, sunk)
        share = (self.time - _CHICK_FROM) / _CHICK_FOR
        reach = self.area.width / self._unit / 2 + 200
        x = reach * (2 * min(max(share, 0), 1) - 1)
        leap = max(abs(x) - 620, 0)  # out of the water, along the ice, and in again
        tip = math.copysign(min(leap / 4, 50), x) + 3 * math.sin(self.time * 14)
        self._pose(self._chick, "slider", (x, sunk + 62 + leap**2 / 260), tip, 0.85)

    def draw(self) -> None:
        super().draw()
        self._cast.draw()

    def discard(self) -> None:
        super().discard()
        empty(self._cast)

    def _dance(self, dancer: _Dancer, sprites: tuple[arcade.Sprite, ...], sunk: float) -> None:
        """They waddle out from behind the King, and then a leap runs along the line."""
        name, place, size = dancer
        walked = min(max((self.time - 0.35) / (_ARRIVED - 0.35), 0), 1)
        since = self.time - _ARRIVED - (place - _DANCERS[0].place) / 1500
        hop = math.sin(math.pi * min(since % _HOP_GAP / _HOP, 1)) if since > 0 else 0
        rock = math.sin(self.time * (15 if walked < 1 else 7) + place) * (9 if walked < 1 else 5) * (1 - hop)
        feet = place * walked, sunk - 85 * hop - abs(rock) * 0.8
        left, right, body = sprites
        self._pose(body, name, feet, rock, size)
        raised = 32 + 105 * hop + 12 * math.sin(self.time * 13 + place)
        for flipper, side in ((left, -1), (right, 1)):
            across, down = turned(side * _SHOULDER[0] * size, _SHOULDER[1] * size, rock)
            self._pose(flipper, "flipper", (feet[0] + across, feet[1] + down), rock - side * raised, size)

    def _pose(
        self, sprite: arcade.Sprite, name: str, at: tuple[float, float], angle: float, size: float
    ) -> None:
        """Put a drawing's origin at a point of the stage, and turn it about that."""
        left, top, width, height = FRAMES[name]
        across, down = turned((left + width / 2) * size, (top + height / 2) * size, angle)
        x, y = self._on_stage(at[0] + across, at[1] + down)
        sprite.position, sprite.angle = (x, -y), angle
        sprite.scale = size * self._unit * width / sprite.texture.width

    def _on_stage(self, x: float, y: float) -> tuple[float, float]:
        return self.area.centre[0] + x * self._unit, self.area.centre[1] + (y + 305) * self._unit

    def _show_next_picture(self) -> None:
        """At most one is uploaded in a frame."""
        name = next(iter(self._pictures), None)
        if name and self._pictures[name].done():
            texture = texture_of(self._pictures.pop(name).result())
            for sprite in self._actors[name]:
                sprite.texture, sprite.visible = texture, True

    def _actor(self, name: str) -> arcade.Sprite:
        """Unseen until its picture is ready."""
        sprite = arcade.Sprite(self._artwork.solid)
        sprite.visible = False
        self._cast.append(sprite)
        self._actors[name].append(sprite)
        return sprite
