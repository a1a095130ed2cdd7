"""Text as images. Pillow draws it at the size shown, so it is the same, and sharp, on every system."""

import math
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from PIL import Image, ImageFont

from game.ui.widgets.theme import Type

MARGIN = 2  # some glyphs overhang their advance
_SPACES = " \u00a0"
_STAND_INS = {"\u2009": "\u202f", "\u2011": "-"}  # the font lacks these
_GAPS = re.compile(r"[^\S\u00a0\u202f]+")  # where a line may end
_SMALLEST = 11.0  # points
_CLOSE_LEADING = 1.1


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    style: Type

    @property
    def pitch(self) -> float:
        return self.style.size * _CLOSE_LEADING


class _Glyph(NamedTuple):
    ink: Image.Image
    left: int  # from the pen, on the baseline
    top: int


class _Font:
    """Each letter is measured and drawn once: FreeType would hint it again wherever it stood."""

    def __init__(self, pixels: int, weight: str) -> None:
        path = Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
        self._face = ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
        space = round(pixels * 0.27)  # the font's own is too narrow to see at small sizes
        self._advances = dict.fromkeys(_SPACES, space)
        self._glyphs: dict[str, _Glyph] = {}

    def advance(self, letter: str) -> int:
        if letter not in self._advances:
            self._advances[letter] = round(self._face.getlength(_STAND_INS.get(letter, letter)))
        return self._advances[letter]

    def glyph(self, letter: str) -> _Glyph:
        if letter not in self._glyphs:
            ink, (left, top) = self._face.getmask2(_STAND_INS.get(letter, letter), "L", anchor="ls")
            self._glyphs[letter] = _Glyph(Image.frombytes("L", ink.size, bytes(ink)), left, top)
        return self._glyphs[letter]


_font = lru_cache(maxsize=32)(_Font)


@lru_cache(maxsize=1024)
def _advance(text: str, pixels: int, weight: str) -> int:
    return sum(map(_font(pixels, weight).advance, text))


def pixels_of(style: Type, scale: float) -> int:
    return max(round(style.size * scale), 4)


def width_of(text: str, style: Type, scale: float) -> float:
    return _advance(text, pixels_of(style, scale), style.weight) / scale


def text_image(text: str, pixels: int, weight: str) -> Image.Image:
    """White text whose capitals are centred on the image's height."""
    font, half = _font(pixels, weight), math.ceil(pixels * 0.7)
    mask = Image.new("L", (_advance(text, pixels, weight) + 2 * MARGIN, 2 * half))
    x, baseline = MARGIN, half + round(pixels * 0.33)
    for letter in text:
        if letter not in _SPACES:
            ink, left, top = font.glyph(letter)
            mask.paste(255, (x + left, baseline + top), ink)
        x += font.advance(letter)
    return white(mask)


def white(mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


@lru_cache(maxsize=256)
def wrap(text: str, style: Type, scale: float, width: float) -> tuple[str, ...]:
    space = width_of(" ", style, scale)
    lines: list[str] = []
    used = math.inf
    for word in filter(None, _GAPS.split(text)):
        length = width_of(word, style, scale)
        if used + space + length <= width:
            lines[-1] += " " + word
            used += space + length
            continue
        while length > width and len(word) > 1:  # a path, say
            fits = max(int(len(word) * width / length) - 1, 1)
            lines.append(word[:fits])
            word = word[fits:]
            length = width_of(word, style, scale)
        lines.append(word)
        used = length
    return tuple(lines)


def fitted(text: str, style: Type, scale: float, width: float, height: float) -> Fitted:
    """Text that is too long is set a little smaller, or on two lines, or smaller still, or else cut short."""
    if width_of(text, style, scale) <= width:
        return Fitted((text,), style)
    least = min(max(style.size * 0.72, _SMALLEST), style.size)
    styles = [style._replace(size=style.size - less) for less in range(int(style.size - least) + 1)]
    on_one = [Fitted((text,), one) for one in styles if width_of(text, one, scale) <= width]
    if on_one and on_one[0].style.size >= style.size * 0.86:
        return on_one[0]
    for smaller in styles[1:] or styles:
        two = Fitted(halves(text, smaller, scale), smaller)
        if 2 * two.pitch <= height - 2 and all(width_of(line, smaller, scale) <= width for line in two.lines):
            return two
    return on_one[0] if on_one else Fitted((shortened(text, styles[-1], scale, width),), styles[-1])


def halves(text: str, style: Type, scale: float) -> tuple[str, ...]:
    """As even as a space or a hyphen can make them."""
    ways = [(text[: gap.end()].rstrip(), text[gap.end() :]) for gap in re.finditer(r"[ -](?=.)", text)]
    return min(ways, key=lambda way: max(width_of(half, style, scale) for half in way), default=(text,))


def shortened(text: str, style: Type, scale: float, width: float) -> str:
    length = width_of(text, style, scale)
    if length <= width:
        return text
    kept = int(len(text) * width / length)
    while kept > 0 and width_of(text[:kept].rstrip() + "…", style, scale) > width:
        kept -= 1
    return text[: max(kept, 0)].rstrip() + "…"


def ending(text: str, style: Type, scale: float, width: float) -> str:
    """As `shortened`, but it is the start that goes. No letter's width depends on its neighbours."""
    return shortened(text[::-1], style, scale, width)[::-1]
