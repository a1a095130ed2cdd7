"""Every picture that the window shows, as an RGBA image of the size asked for."""

import io
import random

from PIL import Image, ImageColor

from game.paths import RESOURCES
from game.ui.art.drawing import back_svg, face_svg, suit_svg
from game.ui.art.palette import FELTS
from game.ui.art.style import CardStyle

ICONS = RESOURCES / "icons"
FELT_SIZE = (1024, 640)
_GRAIN = 0.11  # of the way from the felt's lightest to its darkest: enough to hide the steps between


def face_image(face: int, width: int, style: CardStyle) -> Image.Image:
    return rasterise(face_svg(face, width, style))


def back_image(back: str, width: int) -> Image.Image:
    return rasterise(back_svg(back, width))


def suit_image(suit: int, size: int) -> Image.Image:
    return _white(rasterise(suit_svg(suit, size)))


def icon_image(name: str, size: int) -> Image.Image:
    return _white(rasterise((ICONS / "interface" / f"{name}.svg").read_text(encoding="utf-8"), size))


def app_icon(size: int) -> Image.Image:
    return rasterise((ICONS / "rookery.svg").read_text(encoding="utf-8"), size)


def felt_image(table: str, size: tuple[int, int] = FELT_SIZE) -> Image.Image:
    """The table's cloth, to be stretched over the window."""
    vignette = Image.radial_gradient("L").point(lambda distance: round(255 * (distance / 255) ** 1.7))
    # Leaving off the top puts the light above the middle, where most cards lie.
    shade = vignette.resize(size, Image.Resampling.BILINEAR, box=(0, 24, 256, 256))
    grain = Image.frombytes("L", size, random.Random(0).randbytes(size[0] * size[1]))
    felt = Image.blend(shade, grain, _GRAIN)
    channels = tuple(zip(*map(ImageColor.getrgb, FELTS[table]), strict=True))
    felt.putpalette(
        [round(light + (dark - light) * step / 255) for step in range(256) for light, dark in channels]
    )
    return felt.convert("RGBA")


def rasterise(svg: str, width: int | None = None) -> Image.Image:
    import resvg_py  # not needed to show a cached deck

    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _white(shape: Image.Image) -> Image.Image:
    """White even where it is transparent, so that smooth scaling leaves no dark fringe."""
    image = Image.new("RGBA", shape.size, "white")
    image.putalpha(shape.getchannel("A"))
    return image
