"""WCAG 2's measure of contrast, and a record of what is painted on what."""

from typing import NamedTuple

from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.sheet import Align, Sheet

FOR_TEXT, FOR_MARKS = 4.5, 3  # level AA. All our text is held to the ratio for small text.


def luminance(colour):
    shares = (channel / 255 for channel in colour[:3])
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def over(ink, ground):
    share = ink[3] / 255 if len(ink) > 3 else 1
    return tuple(top * share + under * (1 - share) for top, under in zip(ink[:3], ground, strict=False))


def contrast(ink, ground):
    darker, lighter = sorted((luminance(over(ink, ground)), luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


class Stroke(NamedTuple):
    """Some text, an icon or an outline, with the fills that lie beneath it."""

    kind: str
    ink: tuple
    fills: tuple

    def contrast_on(self, ground):
        for fill in self.fills:
            ground = over(fill, ground)
        return contrast(self.ink, ground)

    @property
    def needs(self):
        """WCAG asks nothing of what is disabled."""
        return FOR_TEXT if self.kind == "text" and self.ink != theme.DISABLED else FOR_MARKS


def strokes_of(paint, monkeypatch, canvas=None):
    """All that a function paints on sheets, and that the canvas does not clip, each with an example."""
    fills, found = [], {}

    def note(kind, example, ink, point):
        if canvas and canvas.clip and not canvas.clip.contains(point):
            return
        beneath = tuple(colour for box, colour in fills if box.contains(point))
        found.setdefault(Stroke(kind, ink, beneath), example)

    def text(sheet, box, message, style, colour=theme.TEXT, align=Align.LEFT):
        width = min(sheet.width_of(message, style), box.width)
        note(
            "text",
            str(message),
            colour,
            Box(box.x + (box.width - width) * align.value, box.y, width, box.height).centre,
        )

    def picture(sheet, draw, subject, centre, size, colour=None):
        if colour:
            note("icon", subject, colour, centre)

    with monkeypatch.context() as patch:
        patch.setattr(Sheet, "fill", lambda _, box, colour, radius=0: fills.append((box, colour)))
        patch.setattr(
            Sheet, "outline", lambda _, box, ink, *__: note("outline", box, ink, (box.x - 1, box.y - 1))
        )
        patch.setattr(Sheet, "text", text)
        patch.setattr(Sheet, "picture", picture)
        paint()
    return found
