"""A deck as textures, in an atlas of its own that goes when the deck does."""

import math
from itertools import product

import arcade
from PIL import Image, ImageDraw, ImageFilter

from game.model.cards import FACE, FACE_DOWN, Card, is_hidden
from game.ui.art.deck_worker import Deck
from game.ui.art.style import CORNER, card_height
from game.ui.widgets.lettering import white
from game.ui.widgets.textures import solid_image, texture_of

LIFTED_SHADOW_WIDTH = 64  # of the card that it is drawn for; it is scaled to others
_BACK = -1
_DROP, _DARKNESS = 0.25, 95  # of the shadow of a card at rest


class Artwork:
    """Cards are `width` across, and are uploaded as they are first seen."""

    def __init__(self, deck: Deck, width: int) -> None:
        self.deck, self.width, self.height = deck, width, card_height(width, deck.style.aspect)
        self._border = max(round(width * 0.03), 2)
        self._resting_shadow = self._shadow(self._border, _DROP, _DARKNESS)
        cell = width + 2 * self._border + 2, self.height + 2 * self._border + 2
        self.atlas = arcade.DefaultTextureAtlas((9 * cell[0] + 64, 7 * cell[1] + 64), border=1, capacity=1)
        self._cards: dict[int, arcade.Texture] = {}
        self.lifted_shadow = texture_of(self._shadow(12, drop=0, darkness=120, width=LIFTED_SHADOW_WIDTH))
        self.solid = texture_of(solid_image())
        self.spark = texture_of(_spark())

    @property
    def cards_seen(self) -> list[Card]:
        return [FACE_DOWN if key == _BACK else key for key in self._cards]

    def upload(self, card: Card) -> None:
        """Ahead of need."""
        self.atlas.add(self.texture(card))

    def texture(self, card: Card) -> arcade.Texture:
        key = _BACK if is_hidden(card) else card & FACE
        if key not in self._cards:
            image = self.deck.back if key == _BACK else self.deck.faces[key]
            if image.size != (self.width, self.height):
                image = image.resize((self.width, self.height), Image.Resampling.HAMMING)
            shadowed = self._on_own_shadow if self.deck.style.added else self._on_resting_shadow
            self._cards[key] = texture_of(shadowed(image))
        return self._cards[key]

    def _shadow(self, border: int, drop: float, darkness: int, width: int | None = None) -> Image.Image:
        width = width or self.width
        height, top = card_height(width, self.deck.style.aspect), border * (1 + drop)
        mask = Image.new("L", (width + 2 * border, height + 2 * border))
        outline = (border, top, border + width - 1, top + height - 1)
        ImageDraw.Draw(mask).rounded_rectangle(outline, width * CORNER, darkness)
        return _blurred(mask, border)

    def _on_resting_shadow(self, card: Image.Image) -> Image.Image:
        """Blending is slow, and only the corners of our own cards need it."""
        shadowed, side = self._resting_shadow.copy(), math.ceil(self.width * CORNER) + 2
        shadowed.paste(card, (self._border, self._border))
        for x, y in product((0, self.width - side), (0, self.height - side)):
            left, top = x + self._border, y + self._border
            beneath = self._resting_shadow.crop((left, top, left + side, top + side))
            shadowed.paste(Image.alpha_composite(beneath, card.crop((x, y, x + side, y + side))), (left, top))
        return shadowed

    def _on_own_shadow(self, card: Image.Image) -> Image.Image:
        """Another program's card may be of any shape."""
        mask = Image.new("L", self._resting_shadow.size)
        mask.paste(_DARKNESS, (self._border, round(self._border * (1 + _DROP))), card)
        shadowed = _blurred(mask, self._border)
        shadowed.alpha_composite(card, (self._border, self._border))
        return shadowed


def _blurred(mask: Image.Image, border: int) -> Image.Image:
    shadow = Image.new("RGBA", mask.size, "black")
    shadow.putalpha(mask.filter(ImageFilter.GaussianBlur(border * 0.38)))
    return shadow


def _spark() -> Image.Image:
    mask = Image.new("L", (128, 128))
    reaches = [(64 if point % 2 == 0 else 17, point * math.pi / 4) for point in range(8)]
    ImageDraw.Draw(mask).polygon([(64 + r * math.cos(a), 64 + r * math.sin(a)) for r, a in reaches], 255)
    return white(mask.reduce(4))
