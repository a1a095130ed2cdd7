"""Small pictures of the looks from which a player chooses."""

from functools import lru_cache

from PIL import Image

from game.model.cards import CLUBS, HEARTS, JACK, KING, QUEEN, SPADES, Card, card_of, is_hidden
from game.ui.art.card_cache import kept_cards
from game.ui.art.pictures import back_image, face_image
from game.ui.art.style import ASPECT, CardStyle, card_height
from game.ui.art.tables import table_image

_COURTS = (card_of(JACK, CLUBS), card_of(QUEEN, HEARTS), card_of(KING, SPADES))
_LEAST_TILE = 320  # below this, a pattern is too fine to be known
_CARD = 0.42  # of a deck's sample's width
DECK_SAMPLE_ASPECT = ASPECT * _CARD  # height / width

_kept_cards = lru_cache(maxsize=1)(kept_cards)


def deck_sample(deck: str, width: int, four_colour: bool = False, large_print: bool = False) -> Image.Image:
    """A Jack, Queen and King, overlapping, `width` across in all."""
    style = CardStyle(four_colour=four_colour, large_print=large_print, deck=deck)
    cards = [face_image(face, round(width * _CARD), style) for face in _COURTS]
    sample = Image.new("RGBA", (width, cards[0].height))
    for place, card in enumerate(cards):
        sample.alpha_composite(card, (place * (width - card.width) // (len(cards) - 1), 0))
    return sample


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
