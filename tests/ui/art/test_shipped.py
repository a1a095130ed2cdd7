"""Generated files agree with their sources. If not, run build_scripts.make_art or make_sounds."""

import pytest
from PIL import Image, ImageChops

from build_scripts.make_art import ICO_SIZES, PNG_SIZES, edition, mac_icon
from game.ui.art import penguin_drawings
from game.ui.art.card_cache import EDITION_FILE, SHIPPED, CardCache
from game.ui.art.pictures import ICONS, app_icon, face_image


def alike(one, other):
    """Processors round a little differently."""
    difference = ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))
    return one.size == other.size and max(most for _, most in difference.getextrema()) <= 24


def test_the_edition_is_that_of_the_art():
    assert EDITION_FILE.read_text().strip() == edition()


def test_the_shipped_faces_are_current():
    faces = CardCache().load(SHIPPED)
    assert [n for n in range(52) if not alike(faces[n], face_image(n, SHIPPED.width, SHIPPED.style()))] == []


@pytest.mark.parametrize("name", penguin_drawings.FRAMES)
def test_the_dancing_penguins_are_current(name):
    assert alike(penguin_drawings.shipped(name), penguin_drawings.drawn(name))


@pytest.mark.parametrize("size", PNG_SIZES)
def test_the_png_icons_are_current(size):
    with Image.open(ICONS / f"rookery-{size}.png") as icon:
        assert alike(icon, app_icon(size))


def test_the_windows_icon_is_current():
    with Image.open(ICONS / "rookery.ico") as icon:
        assert all(alike(icon.ico.getimage((size, size)), app_icon(size)) for size in ICO_SIZES)


def test_the_mac_icon_is_current():
    with Image.open(ICONS / "rookery.icns") as icon:
        assert alike(icon.icns.getimage(), mac_icon(1024))
