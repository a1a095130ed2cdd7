"""Small pictures of the looks from which a player chooses."""

from functools import lru_cache

from PIL import Image

from game.model.cards import Card, is_hidden
from game.ui.art.card_cache import kept_cards
from game.ui.art.pictures import back_image, face_image
from game.ui.art.style import CardStyle, card_height
from game.ui.art.tables import table_image

_LEAST_TILE = 320  # below this, a pattern is too fine to be known

_kept_cards = lru_cache(maxsize=1)(kept_cards)


def card_sample(card: Card, style: CardStyle, width: int) -> Image.Image:
    """A face, or the back for a card that is face down."""
    if not (deck := style.added):
        return back_image(style.back, width) if is_hidden(card) else face_image(card, width, style)
    size, cards = (width, card_height(width, deck.aspect)), _kept_cards(deck)
    if not cards:
        return Image.new("RGBA", size)
    return cards[-1 if is_hidden(card) else card].resize(size, Image.Resampling.LANCZOS)


def table_sample(table: str, size: tuple[int, int]) -> Image.Image:
    return table_image(table, size, max(round(1.2 * size[0]), _LEAST_TILE))
