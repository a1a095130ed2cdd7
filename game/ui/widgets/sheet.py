"""Shapes, text and icons painted into one sprite list, whose sprites are used again at each painting."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

import arcade
from PIL import Image

from game.text.message import Message, Verbatim
from game.ui.art.pictures import icon_image
from game.ui.box import Box, Point, shares
from game.ui.widgets import lettering, theme
from game.ui.widgets.textures import Arguments, Textures, corner_image, solid_image
from game.ui.widgets.theme import Colour, Type
from game.ui.widgets.transcript import Transcript, WrappedLine

_FIGURES = frozenset("0123456789:,")
_WHITE = (255, 255, 255, 255)


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Words(NamedTuple):
    message: Message
    style: Type
    colour: Colour = theme.TEXT


class _Stamp(arcade.BasicSprite):
    """A sprite that changes all at once. Arcade's setters would each tell its list, and move its hit box."""

    _look: object = None

    def show(self, texture: arcade.Texture, box: Box, colour: Colour, angle: float) -> None:
        if self._look != (texture, box, colour, angle):
            self._look = texture, box, colour, angle
            self._texture, self._color, self._angle = texture, colour, angle  # type: ignore[assignment]
            x, y, self._width, self._height = box
            self._position = x + self._width / 2, -y - self._height / 2
            for sprites in self.sprite_lists:
                sprites._update_all(self)


class Sheet:
    """Takes points, and lands everything on whole device pixels. Only here does a message become text."""

    def __init__(self, textures: Textures, before_drawing: Callable[[], None] = lambda: None) -> None:
        """`before_drawing` is called whenever a new texture is needed."""
        self.sprites: arcade.SpriteList[_Stamp] = arcade.SpriteList(atlas=textures.atlas)
        self.scale = 1.0
        self.transcript: Transcript | None = None
        self._textures, self._before_drawing = textures, before_drawing
        self._used = 0

    def begin(self, scale: float = 1.0) -> None:
        self.scale = scale
        self._used = 0

    def end(self) -> None:
        while len(self.sprites) > self._used:
            self.sprites.pop()

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        box = box.scaled(self.scale)
        bend = self._bend(box, radius)
        if bend:
            self._corners(box, colour, bend, bend)
            self._solid(Box(box.x + bend, box.y, box.width - 2 * bend, bend), colour)
            self._solid(Box(box.x + bend, box.bottom - bend, box.width - 2 * bend, bend), colour)
        self._solid(box.inset(0, bend), colour)

    def outline(self, box: Box, colour: Colour, radius: float, thickness: float = 1) -> None:
        box = box.scaled(self.scale)
        rim = max(round(thickness * self.scale), 1)
        bend = max(self._bend(box, radius), rim)
        self._corners(box, colour, bend, rim)
        for y in (box.y, box.bottom - rim):
            self._solid(Box(box.x + bend, y, box.width - 2 * bend, rim), colour)
        for x in (box.x, box.right - rim):
            self._solid(Box(x, box.y + bend, rim, box.height - 2 * bend), colour)

    def width_of(self, message: Message, style: Type) -> float:
        return lettering.width_of(_spelt(message, style), style, self.scale)

    def text(
        self, box: Box, message: Message, style: Type, colour: Colour = theme.TEXT, align: Align = Align.LEFT
    ) -> None:
        """A label, centred on the box's height, and made to fit it: see `lettering.fitted`."""
        if self.transcript:
            self.transcript.write(box, message)
        fit = lettering.fitted(_spelt(message, style), style, self.scale, box.width + 1, box.height)
        for index, line in enumerate(fit.lines):
            lower = (index - (len(fit.lines) - 1) / 2) * fit.pitch
            self._write(box._replace(y=box.y + lower), line, fit.style, colour, align)

    def fitted_width(self, message: Message, style: Type, box: Box) -> float:
        """How much of a box `text` would take."""
        fit = lettering.fitted(_spelt(message, style), style, self.scale, box.width + 1, box.height)
        return max(lettering.width_of(line, fit.style, self.scale) for line in fit.lines)

    def least_width(self, message: Message, style: Type) -> float:
        """On two lines."""
        halves = lettering.halves(_spelt(message, style), style, self.scale)
        return max(lettering.width_of(half, style, self.scale) for half in halves)

    def excerpt(self, message: Message, style: Type, width: float) -> Message:
        """As much as fits on a line, of text that need not be read to its end."""
        return Verbatim(lettering.shortened(_spelt(message, style), style, self.scale, width + 1))

    def pair(self, box: Box, left: Words, right: Words, gap: float = 12) -> None:
        """A label at each end of a line. Where they would meet, both give way."""
        widths = [self.width_of(one.message, one.style) for one in (left, right)]
        start, end = box.split_left(box.width - shares(widths, box.width - gap)[1] - gap, gap)
        self.text(start, *left)
        self.text(end, *right, Align.RIGHT)

    def _write(self, box: Box, text: str, style: Type, colour: Colour, align: Align) -> None:
        x = (box.x + (box.width - lettering.width_of(text, style, self.scale)) * align.value) * self.scale
        middle, pixels = round(box.centre[1] * self.scale), lettering.pixels_of(style, self.scale)
        # Figures go one by one, or a ticking clock would fill the atlas.
        for piece in text if _FIGURES.issuperset(text) else [text]:
            texture = self._texture(lettering.text_image, piece, pixels, style.weight)
            left, top = round(x) - lettering.MARGIN, middle - texture.height // 2
            self._put(texture, Box(left, top, *texture.size), colour)
            x += lettering.width_of(piece, style, self.scale) * self.scale

    def lines(self, message: Message, style: Type, width: float) -> list[Message]:
        lines = lettering.wrap(_spelt(message, style), style, self.scale, width)
        return [WrappedLine(line, message, index == 0) for index, line in enumerate(lines)]

    def height_of(self, message: Message, style: Type, width: float) -> float:
        """As a paragraph."""
        return len(self.lines(message, style, width)) * style.leading

    def paragraph(
        self, box: Box, message: Message, style: Type, colour: Colour = theme.TEXT, align: Align = Align.LEFT
    ) -> Box:
        """Wrapped text from the top of the box. Gives the room that is left below it."""
        for line in self.lines(message, style, box.width):
            row, box = box.split_top(style.leading)
            self.text(row.inset(-4, 0) if align is Align.CENTRE else row._replace(width=row.width + 8),
                      line, style, colour, align)  # fmt: skip
        return box

    def icon(self, name: str, centre: Point, size: float, colour: Colour = theme.TEXT) -> None:
        self.picture(icon_image, (name,), centre, size, colour)

    def picture(
        self,
        draw: Callable[[*Arguments, int], Image.Image],
        subject: tuple[*Arguments],
        centre: Point,
        size: float,
        colour: Colour = _WHITE,
    ) -> None:
        """Whatever `draw(*subject, pixels)` gives, unscaled."""
        texture = self._texture(draw, *subject, max(round(size * self.scale), 4))
        x, y = centre[0] * self.scale - texture.width / 2, centre[1] * self.scale - texture.height / 2
        self._put(texture, Box(round(x), round(y), *texture.size), colour)

    def _texture(self, draw: Callable[[*Arguments], Image.Image], *arguments: *Arguments) -> arcade.Texture:
        if texture := self._textures.drawn(draw, *arguments):
            return texture
        self._before_drawing()
        return self._textures.get(draw, *arguments)

    def _bend(self, box: Box, radius: float) -> int:
        return max(int(min(round(radius * self.scale), box.width // 2, box.height // 2)), 0)

    def _corners(self, box: Box, colour: Colour, bend: int, rim: int) -> None:
        texture = self._texture(corner_image, bend, rim)
        right, bottom = box.right - bend, box.bottom - bend
        for turn, (x, y) in enumerate(((box.x, box.y), (right, box.y), (right, bottom), (box.x, bottom))):
            self._put(texture, Box(x, y, bend, bend), colour, 90 * turn)

    def _solid(self, box: Box, colour: Colour) -> None:
        if box.width > 0 and box.height > 0:
            self._put(self._texture(solid_image), box, colour)

    def _put(self, texture: arcade.Texture, box: Box, colour: Colour, angle: float = 0) -> None:
        if self._used < len(self.sprites):
            self.sprites[self._used].show(texture, box, colour, angle)
        else:
            stamp = _Stamp(texture)
            stamp.show(texture, box, colour, angle)
            self.sprites.append(stamp)
        self._used += 1


def _spelt(message: Message, style: Type) -> str:
    return str(message).upper() if style.capitals else str(message)
