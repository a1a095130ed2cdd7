from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import ImageChops, ImageColor, ImageDraw, ImageFilter, ImageOps

from game.model.cards import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES, card_of
from game.session.options import BACKS, DECKS
from game.ui.art.palette import FOUR_INKS, PAPER, TWO_INKS
from game.ui.art.pictures import ICONS, back_image, face_image, icon_image, suit_image
from game.ui.art.style import CardStyle, card_height
from tests.ui.contrast import contrast

PRINTS = pytest.mark.parametrize(
    "style", [CardStyle(), CardStyle(large_print=True)], ids=["standard", "large"]
)
EACH_DECK = pytest.mark.parametrize("deck", DECKS)


def shape(image):
    """Where the ink is, whatever its colour."""
    return image.convert("L").point(lambda grey: 255 * (grey < 170))


def least_difference(shapes):
    return min(ImageChops.difference(*pair).histogram()[255] for pair in combinations(shapes, 2))


@PRINTS
@pytest.mark.parametrize("showing", ["top", "squeezed", "left", "right"])
def test_a_small_covered_card_is_told_from_every_other_without_colour(style, showing):
    width, height = 60, card_height(60)
    box = {
        "top": (0, 0, width, round(style.top_strip * height)),
        "squeezed": (0, 0, width, round(0.75 * style.top_strip * height)),
        "left": (0, 0, round(style.side_strip * width), height),
        "right": (width - round(style.side_strip * width), 0, width, height),
    }[showing]
    assert least_difference([shape(face_image(face, width, style).crop(box)) for face in range(52)]) >= 5


def marks(image):
    """How many separate patches of ink there are."""
    ink, count = shape(image), 0
    while (place := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, (place % ink.width, place // ink.width), 0)
        count += 1
    return count


@PRINTS
@EACH_DECK
def test_nothing_lies_between_the_top_strip_and_the_widest_fan(style, deck):
    """One more row is checked, since a fan is rounded to pixels."""
    box = (3, round(style.top_strip * 280) - 1, 197, round(style.clear_strip * 280) + 1)
    for face in range(52):
        strip = face_image(face, 200, replace(style, deck=deck)).crop(box)
        assert [colour for _, colour in strip.getcolors()] == [ImageColor.getcolor(PAPER, "RGBA")], face


@PRINTS
def test_a_sideways_fan_cuts_no_pip_rank_or_suit(style):
    side = round(style.side_strip * 200)
    for rank, suit in product(range(2, 11), range(4)):
        image = face_image(card_of(rank, suit), 200, style)
        for column in (side - 1, 200 - side):
            assert shape(image.crop((column, 3, column + 1, 277))).getbbox() is None, (rank, suit)


@PRINTS
@pytest.mark.parametrize("rank", range(2, 11))
def test_each_strip_shows_the_rank_once_and_the_suit_once_clear_of_the_edge(style, rank):
    image, side = face_image(card_of(rank, CLUBS), 200, style), round(style.side_strip * 200)
    strips = ((6, 6, 194, round(style.clear_strip * 280)), (6, 6, side, 274), (200 - side, 6, 194, 274))
    assert [marks(image.crop(strip)) for strip in strips] == [len(str(rank)) + 1] * 3
    left, top, right, bottom = shape(image.crop((6, 6, 194, 274))).getbbox()
    assert min(left, top, 188 - right, 268 - bottom) >= 1


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_pips_with_air_between_them(rank):
    for suit in range(4):
        field = face_image(card_of(rank, suit), 200, CardStyle()).crop((44, 56, 156, 274))
        assert marks(field.filter(ImageFilter.MinFilter(7))) == rank


@EACH_DECK
def test_the_courts_differ_without_their_letters(deck):
    courts = [face_image(card_of(rank, SPADES), 70, CardStyle(deck=deck)) for rank in (JACK, QUEEN, KING)]
    assert least_difference([shape(court.crop((14, 22, 56, 94))) for court in courts]) > 400


@pytest.mark.parametrize("rank", [JACK, QUEEN, KING])
def test_a_classic_court_is_double_headed_and_has_a_figure_for_each_suit(rank):
    cards = [face_image(card_of(rank, suit), 200, CardStyle(deck="classic")) for suit in range(4)]
    heads = [card.crop((40, 69, 160, 127)) for card in cards]
    for card, head in zip(cards, heads, strict=True):
        assert shape(head).histogram()[255] > 800
        assert least_difference([shape(head), shape(card.crop((40, 207, 160, 265)).rotate(180))]) < 100
    facing_alike = [ImageOps.mirror(head) if suit % 2 else head for suit, head in enumerate(heads)]
    assert least_difference(map(shape, facing_alike)) > 400


@pytest.mark.parametrize("width", [59, 70, 111, 333])
def test_a_card_fills_its_image_but_for_the_corners(width):
    for image in (face_image(0, width, CardStyle()), back_image(CardStyle().back, width)):
        height = round(width * 1.4)
        assert (image.mode, image.size) == ("RGBA", (width, height))
        assert image.getpixel((0, 0))[3] == image.getpixel((width - 1, height - 1))[3] == 0
        for edge in ((width // 2, 0), (width // 2, height - 1), (0, height // 2), (width - 1, height // 2)):
            assert image.getpixel(edge)[3] == 255
            assert contrast(image.getpixel(edge), ImageColor.getrgb(PAPER)) >= 3


@pytest.mark.parametrize("ink", sorted({*TWO_INKS, *FOUR_INKS}))
def test_ink_stands_out_from_the_paper(ink):
    assert contrast(ImageColor.getrgb(ink), ImageColor.getrgb(PAPER)) >= 4.5


def test_the_suits_are_printed_in_two_colours_or_four():
    def inks(style):
        return [face_image(card_of(3, suit), 100, style).getpixel((50, 80)) for suit in range(4)]

    two = inks(CardStyle())
    assert two[CLUBS] == two[SPADES] != two[HEARTS] == two[DIAMONDS]
    assert len(set(inks(CardStyle(four_colour=True)))) == 4


def test_every_back_is_its_own():
    assert len({back_image(back, 70).tobytes() for back in BACKS}) == len(BACKS) >= 4


def test_icons_and_suits_are_white_whole_and_all_different():
    icons = [icon_image(path.stem, 48) for path in (ICONS / "interface").iterdir()]
    for icon in icons:
        left, top, right, bottom = icon.getchannel("A").getbbox()
        assert 0 < left < right < 48
        assert 0 < top < bottom < 48
    images = [*icons, *(suit_image(suit, 48) for suit in range(4))]
    assert {(image.size, image.getextrema()) for image in images} == {
        ((48, 48), (*[(255, 255)] * 3, (0, 255)))
    }
    assert len({image.tobytes() for image in images}) == len(images) > 4
