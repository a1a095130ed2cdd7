"""A game from its deal to its last move, as a band that says where it could be won."""

from collections.abc import Sequence

from game.hints.review.findings import Review, Stretch
from game.hints.review.words import VERDICT_NAMES
from game.solver.answer import Verdict
from game.text.message import Message
from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.form import Form
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.textures import polygon_image

SIGNS = {
    Verdict.WINNABLE: ("check", theme.GOOD),
    Verdict.UNWINNABLE: ("blocked", theme.BAD),
    Verdict.UNKNOWN: ("question", theme.MUTED),
}
_BAND, _PITCH = 20, 8  # its height; from one stripe or dash to the next
_SNAP = 5  # how near to a pin a click goes to the pin
_STRIPE = (0.2, 1.0), (0.7, 0.0), (0.82, 0.0), (0.32, 1.0)
_PIN = (0.0, 0.15), (1.0, 0.15), (0.5, 0.85)
_LOOKING = Message("Looking…")


class Timeline:
    """Solid where the game can be won, striped where it is lost, and dashed where that is not known."""

    def __init__(self, box: Box, review: Review, pins: Sequence[int]) -> None:
        self._band = Box(box.x + 8, box.centre[1] - _BAND / 2 + 2, box.width - 16, _BAND)
        self._review, self._pins = review, pins

    def position_at(self, x: float, snaps: bool) -> int:
        near = [pin for pin in self._pins if snaps and abs(self._x(pin) - x) <= _SNAP]
        exact = round((x - self._band.x) / self._band.width * self._review.length)
        return min(near, key=lambda pin: abs(self._x(pin) - x), default=exact)

    def paint(self, form: Form, at: int) -> None:
        for stretch in self._review.stretches:
            self._paint_stretch(form, stretch, self._x(at))
        sheet, band = form.sheet, self._band
        if detour := self._review.detour:
            left, right = self._x(detour.start), self._x(detour.end)
            sheet.fill(Box(left, band.y - 9, right - left, 3), theme.ACCENT)
        for pin in self._pins:
            sheet.picture(polygon_image, (_PIN,), (self._x(pin), band.y - 5), 11, theme.ACCENT)
        handle = Box(self._x(at) - 3, band.y - 1, 6, band.height + 6)
        sheet.fill(handle.inset(-2), theme.PANEL, 5)
        sheet.fill(handle, theme.TEXT, 3)

    def _x(self, position: float) -> float:
        share = position / max(self._review.length, 1)
        return self._band.x + self._band.width * min(max(share, 0), 1)

    def _paint_stretch(self, form: Form, stretch: Stretch, handle_x: float) -> None:
        verdict, left, right = stretch.verdict, self._x(stretch.first - 0.5), self._x(stretch.last + 0.5)
        box, colour = self._band._replace(x=left + 1, width=max(right - left - 2, 2)), SIGNS[verdict][1]
        name = VERDICT_NAMES[verdict] if self._review.done or verdict is not Verdict.UNKNOWN else _LOOKING
        label = _place_for_name(box, form.sheet.width_of(name, theme.OVERLINE) + 18, handle_x)
        solid = verdict is Verdict.WINNABLE
        form.sheet.fill(box, colour if solid else theme.WELL, 4)
        if label:
            form.sheet.text(label, name, theme.OVERLINE, theme.WELL if solid else colour, Align.CENTRE)
        if verdict is Verdict.UNWINNABLE:
            form.sheet.outline(box, colour, 4)
        sides = (
            [box.split_left(label.x - box.x)[0], box.split_left(label.right - box.x)[1]] if label else [box]
        )
        for side in () if solid else sides:
            with form.canvas.clipped(side.inset(1)):
                _paint_pattern(form.sheet, side, verdict)


def _place_for_name(stretch: Box, width: float, handle_x: float) -> Box | None:
    """Clear of the handle, if there is room. The line beneath says the same of the move on the table."""
    label = stretch.centred(width, stretch.height)
    if label.x - 4 <= handle_x <= label.right + 4:
        label = label._replace(x=handle_x + 4 if handle_x < label.centre[0] else handle_x - 4 - width)
    return label if stretch.x + 6 <= label.x <= stretch.right - 6 - width else None


def _paint_pattern(sheet: Sheet, box: Box, verdict: Verdict) -> None:
    colour, middle = SIGNS[verdict][1], box.centre[1]
    for x in range(int(box.x // _PITCH - 1) * _PITCH, int(box.right) + 2 * _PITCH, _PITCH):
        if verdict is Verdict.UNWINNABLE:
            sheet.picture(polygon_image, (_STRIPE,), (x, middle), _BAND, colour)
        else:
            sheet.fill(Box(x, middle - 1, _PITCH / 2, 2), colour)
