"""The drawings of the penguins' celebration.

They ship as pictures, since resvg holds up every thread, and would stop the celebration as it began.
"""

from PIL import Image

from game.paths import RESOURCES
from game.ui.art.pictures import rasterise

FOLDER = RESOURCES / "celebration"
SHIPPED_SCALE = 1.5  # pixels to a unit
# Left, top, width and height, in units of which a grown penguin is 280 high, with its feet at the origin.
_STANDING = (-110, -300, 220, 310)
FRAMES = {  # in the order in which they come into sight
    "floe": (-760, -70, 1520, 200),
    "king": _STANDING,
    "flipper": (-30, -120, 60, 240),
    **dict.fromkeys(("skater", "waiter", "jack", "queen"), _STANDING),
    "slider": (-130, -130, 260, 140),
}


def drawn(name: str) -> Image.Image:
    """From its source, as it is to be shipped."""
    left, top, width, height = FRAMES[name]
    svg = (FOLDER / "penguins.svg").read_text(encoding="utf-8")
    svg = svg.replace('viewBox="0 0 1 1"', f'viewBox="{left} {top} {width} {height}"')
    return rasterise(svg.replace("</svg>", f'<use href="#{name}"/></svg>'), round(width * SHIPPED_SCALE))


def shipped(name: str, scale: float = SHIPPED_SCALE) -> Image.Image:
    _, _, width, height = FRAMES[name]
    with Image.open(FOLDER / f"{name}.png", formats=["PNG"]) as file:
        picture: Image.Image = file.convert("RGBA")
    return picture.resize((round(width * scale), round(height * scale)), Image.Resampling.BICUBIC)
