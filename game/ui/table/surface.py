"""What the cards lie on. Resizing the window stretches the ground and lays more tiles."""

import math
from collections.abc import Callable
from itertools import product
from threading import Thread
from typing import NamedTuple

import arcade
from PIL import Image
from pyglet import gl

from game.ui.art.tables import ground_image, tile_image, tile_side
from game.ui.box import Box
from game.ui.table.effects import empty
from game.ui.widgets.textures import texture_of


class _Layer:
    """One picture, in an atlas of its own."""

    def __init__(self, image: Image.Image, blend: bool) -> None:
        atlas = arcade.DefaultTextureAtlas((image.width + 4, image.height + 4), border=1, capacity=1)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas, capacity=1)
        self._sprites.blend = blend
        self._texture = texture_of(image)
        self._boxes: list[Box] = []

    def draw(self, boxes: list[Box]) -> None:
        if boxes != self._boxes:
            self._boxes = boxes
            empty(self._sprites)
            for box in boxes:
                sprite = arcade.Sprite(self._texture, 1, box.centre[0], -box.centre[1])
                sprite.size = box.width, box.height
                self._sprites.append(sprite)
        self._sprites.draw(pixelated=True)


class _Look(NamedTuple):
    table: str
    side: int  # of a tile


class _Pictures:
    """A table's ground and tile, which take up to half a second to draw."""

    def __init__(self, look: _Look) -> None:
        self.look = look
        self.drawn: tuple[Image.Image, Image.Image | None] | None = None

    def draw(self, then: Callable[[], None] = lambda: None) -> None:
        self.drawn = ground_image(self.look.table), tile_image(*self.look)
        then()


class Surface:
    """After the first, a table is drawn in a thread, and the old one shows until it is ready."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._shown = _Look("", 0)
        self._next: _Pictures | None = None
        self._ground: _Layer | None = None
        self._tile: _Layer | None = None

    @property
    def changing(self) -> bool:
        return self._next is not None

    def draw(self, table: str, area: Box) -> None:
        _, height = arcade.get_window().get_framebuffer_size()
        # Not the area's height, since a preview is drawn in the same frame.
        self._change_to(_Look(table, tile_side(height)))
        assert self._ground is not None
        # Making a layer loses the canvas's clip, which the tiles and then the cards must keep to.
        gl.glScissor(round(area.x), round(height - area.bottom), round(area.width), round(area.height))
        self._ground.draw([area])
        if self._tile:
            side = self._shown.side
            places = product(range(math.ceil(area.width / side)), range(math.ceil(area.height / side)))
            self._tile.draw([Box(area.x + x * side, area.y + y * side, side, side) for x, y in places])

    def _change_to(self, look: _Look) -> None:
        if look == self._shown:
            self._next = None
            return
        if self._next is None or self._next.look != look:
            self._next = _Pictures(look)
            if self._ground is None:
                self._next.draw()
            else:
                Thread(target=self._next.draw, args=(self._wake,), daemon=True).start()
        if self._next.drawn:
            ground, tile = self._next.drawn
            self._ground, self._tile = _Layer(ground, blend=False), _Layer(tile, blend=True) if tile else None
            self._shown, self._next = look, None
