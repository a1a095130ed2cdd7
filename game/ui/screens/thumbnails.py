"""The small pictures of tables in the browser, each drawn when it first comes into view."""

import gc
import math
from collections import OrderedDict
from collections.abc import Callable, Mapping
from functools import partial

import arcade
from PIL import Image

from game import catalog
from game.model.engine import Engine
from game.session.options import Options
from game.ui.art.deck_worker import Deck
from game.ui.art.samples import table_sample
from game.ui.box import Box
from game.ui.table.sketch import Sketcher
from game.ui.widgets import theme
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.textures import texture_of

SHAPE = 0.64  # height / width


class _Album:
    """Pictures of one size. When it is full a new one overwrites the stalest, so no atlas is rebuilt."""

    def __init__(self, deck: Deck, options: Options, size: tuple[int, int], room: int) -> None:
        self.size, self.room = size, room
        self.bare = texture_of(table_sample(options.table, size))
        self.drawn: OrderedDict[str, arcade.Texture] = OrderedDict()
        across = math.ceil(math.sqrt(room + 1))
        atlas_size = across * (size[0] + 2) + 1, across * (size[1] + 2) + 1
        self._atlas = arcade.DefaultTextureAtlas(atlas_size, border=1, capacity=1)
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=self._atlas)
        self._sketcher = Sketcher(deck, size, options.left_handed)
        self._to_shrink = list(range(len(deck.faces)))

    def prepare(self, has_time: Callable[[], bool]) -> None:
        """The first picture would otherwise shrink a whole deck in one frame."""
        while self._to_shrink and has_time():
            self._sketcher.stamp(self._to_shrink.pop())

    def add(self, game_id: str) -> arcade.Texture:
        image = Image.alpha_composite(self.bare.image, self._sketch(game_id))
        if len(self.drawn) < self.room:
            texture = texture_of(image)
            self._atlas.add(texture)
        else:
            _, texture = self.drawn.popitem(last=False)
            texture.image.paste(image)
            self._atlas.update_texture_image(texture)
        self.drawn[game_id] = texture
        return texture

    def _sketch(self, game_id: str) -> Image.Image:
        """With an engine of its own, since the catalogue's would be kept for good.

        Only the collector can free an engine. One that outlived a collection would wait for a full one,
        and dozens together make that slow.
        """
        game, collecting = catalog.find(game_id), gc.isenabled()
        gc.disable()
        try:
            return self._sketcher.sketch(Engine(game))
        finally:
            if collecting:
                gc.enable()


class Thumbnails:
    """Until a game's picture has been drawn, the bare table stands for it."""

    def __init__(self, deck: Deck, options: Options) -> None:
        self._deck, self._options = deck, options
        self._album: _Album | None = None
        self._waiting: dict[str, list[arcade.Sprite]] = {}

    @property
    def waiting(self) -> bool:
        return bool(self._waiting)

    def paint(self, canvas: Canvas, view: Box, places: Mapping[Box, str], kept: int) -> None:
        """Each game at its place, all of one size. At least as many must be `kept` as are in view."""
        self._waiting = {}
        if not places:
            return
        first, album = next(iter(places)), self._album
        size = round(first.width * canvas.scale), round(first.height * canvas.scale)
        if album is None or (album.size, album.room) != (size, kept):
            canvas.keep_to_time()
            self.discard()
            album = self._album = _Album(self._deck, self._options, size, kept)
        while len(album.sprites) > len(places):
            album.sprites.pop()
        while len(album.sprites) < len(places):
            album.sprites.append(arcade.Sprite(album.bare))
        for sprite, (place, game_id) in zip(album.sprites, places.items(), strict=True):
            x, y, _, _ = place.scaled(canvas.scale)
            sprite.position = x + size[0] / 2, -y - size[1] / 2
            sprite.texture = album.drawn.get(game_id, album.bare)
            if game_id in album.drawn:
                album.drawn.move_to_end(game_id)
            else:
                self._waiting.setdefault(game_id, []).append(sprite)
        canvas.embed(partial(album.sprites.draw, pixelated=True), view)
        for place in places:
            canvas.sheet.outline(place.inset(-3), theme.PANEL, 9, 4)  # rounds the corners

    def update(self, most: int, has_time: Callable[[], bool]) -> None:
        """Draw some of those that are waiting."""
        for game_id in list(self._waiting)[:most]:
            assert self._album is not None
            self._album.prepare(has_time)
            if has_time():
                catalog.find(game_id)  # importing its family may be work enough
            if not has_time():
                break
            texture = self._album.add(game_id)
            for sprite in self._waiting.pop(game_id):
                sprite.texture = texture

    def discard(self) -> None:
        if self._album:
            self._album.sprites.clear()  # a sprite and its list hold each other, and the list holds the atlas
        self._album, self._waiting = None, {}
