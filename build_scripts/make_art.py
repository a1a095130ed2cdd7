"""Remakes the shipped faces, the dancing penguins and the application's icons from their SVG sources.

python -m build_scripts.make_art
"""

import hashlib
from itertools import product

from PIL import Image

from game.session.options import BACKS, DECKS
from game.ui.art import penguin_drawings
from game.ui.art.card_cache import EDITION_FILE, FACES, SHIPPED, SHIPPED_FILE
from game.ui.art.drawing import back_svg, face_svg
from game.ui.art.packed_cards import pack
from game.ui.art.pictures import ICONS, app_icon, face_image
from game.ui.art.style import CardStyle

PNG_SIZES = (16, 32, 48, 64, 128, 256, 512)
ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = (32, 64, 128, 256, 512, 1024)
_MAC_TILE = 824 / 1024  # macOS icons leave a margin round their tile


def edition() -> str:
    """A digest of every back, and every face in every style."""
    digest = hashlib.sha256()
    for face, four_colour, large_print, deck in product(range(FACES), (False, True), (False, True), DECKS):
        style = CardStyle(four_colour=four_colour, large_print=large_print, deck=deck)
        digest.update(face_svg(face, SHIPPED.width, style).encode())
    for back in BACKS:
        digest.update(back_svg(back, SHIPPED.width).encode())
    return digest.hexdigest()[:12]


def mac_icon(size: int) -> Image.Image:
    margin = round(size * (1 - _MAC_TILE) / 2)
    icon = Image.new("RGBA", (size, size))
    icon.paste(app_icon(size - 2 * margin), (margin, margin))
    return icon


def main() -> None:
    SHIPPED_FILE.write_bytes(pack(face_image(face, SHIPPED.width, SHIPPED.style()) for face in range(FACES)))
    EDITION_FILE.write_text(f"{edition()}\n", encoding="ascii")
    for name in penguin_drawings.FRAMES:
        penguin_drawings.drawn(name).save(penguin_drawings.FOLDER / f"{name}.png", optimize=True)
    for size in PNG_SIZES:
        app_icon(size).save(ICONS / f"rookery-{size}.png", optimize=True)
    *smaller, largest = map(app_icon, ICO_SIZES)
    largest.save(ICONS / "rookery.ico", sizes=[(size, size) for size in ICO_SIZES], append_images=smaller)
    *smaller, largest = map(mac_icon, ICNS_SIZES)
    largest.save(ICONS / "rookery.icns", append_images=smaller)


if __name__ == "__main__":
    main()
