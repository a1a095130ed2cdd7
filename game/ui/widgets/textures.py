"""The small textures from which the interface is drawn, made on demand and kept in one atlas."""

import itertools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple
from weakref import WeakValueDictionary

import arcade
from PIL import Image, ImageDraw
from pyglet.image.atlas import AllocatorException

from game.ui.widgets.lettering import white

Arguments = TypeVarTuple("Arguments")
_KEPT = 160  # the latest used, beside all that are on a sheet
_serial = itertools.count()


def texture_of(image: Image.Image) -> arcade.Texture:
    """A texture, without the cost of hashing its pixels or tracing its outline."""
    return arcade.Texture(image, hash=str(next(_serial)), hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def solid_image() -> Image.Image:
    return Image.new("RGBA", (4, 4), "white")


def corner_image(radius: int, thickness: int) -> Image.Image:
    """The top left quarter of a ring; a disc when it is as thick as its radius."""
    size, rim = radius * 4, thickness * 4
    mask = Image.new("L", (size, size))
    pen = ImageDraw.Draw(mask)
    pen.ellipse((0, 0, 2 * size - 1, 2 * size - 1), 255)
    if rim < size:
        pen.ellipse((rim, rim, 2 * size - 1 - rim, 2 * size - 1 - rim), 0)
    return white(mask.reduce(4))


def polygon_image(corners: tuple[tuple[float, float], ...], size: int) -> Image.Image:
    """The corners run from 0 to 1."""
    mask = Image.new("L", (size * 4, size * 4))
    ImageDraw.Draw(mask).polygon([(x * size * 4, y * size * 4) for x, y in corners], 255)
    return white(mask.reduce(4))


class Textures:
    def __init__(self) -> None:
        self.atlas = arcade.DefaultTextureAtlas((1024, 1024), border=1, auto_resize=False)
        self._alive: WeakValueDictionary[Hashable, arcade.Texture] = WeakValueDictionary()
        self._kept: OrderedDict[arcade.Texture, None] = OrderedDict()

    def get(self, draw: Callable[[*Arguments], Image.Image], *arguments: *Arguments) -> arcade.Texture:
        texture = self.drawn(draw, *arguments)
        if texture is None:
            texture = self._alive[draw, arguments] = texture_of(draw(*arguments))
            self._upload(texture)
            self._keep(texture)
        return texture

    def drawn(
        self, draw: Callable[[*Arguments], Image.Image], *arguments: *Arguments
    ) -> arcade.Texture | None:
        """What `get` would give, if that needs no drawing."""
        if texture := self._alive.get((draw, arguments)):
            self._keep(texture)
        return texture

    def _keep(self, texture: arcade.Texture) -> None:
        self._kept[texture] = None
        self._kept.move_to_end(texture)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)

    def _upload(self, texture: arcade.Texture) -> None:
        """A full atlas is packed afresh, or enlarged, with only what is on a sheet: the fewer the quicker."""
        try:
            self.atlas.add(texture)
        except AllocatorException:
            self._kept.clear()
            self.atlas.auto_resize = True
            self.atlas.add(texture)
            self.atlas.auto_resize = False
