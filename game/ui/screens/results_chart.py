"""A game's latest deals as bars: how each ended, and the time of each win."""

import math
from collections.abc import Sequence

from game.store.statistics import Outcome, Result
from game.text.message import InContext, Message
from game.ui.box import Box
from game.ui.widgets import labels, theme
from game.ui.widgets.sheet import Align, Sheet

_KEY = {
    Outcome.UNAIDED: InContext("one deal", "Won"),
    Outcome.HELPED: Message("Won with help"),
    Outcome.LEFT: Message("Not won"),
}


def chart_in_words(results: Sequence[Result]) -> Message | None:
    outcomes = tuple(_KEY.get(result.outcome, _KEY[Outcome.LEFT]) for result in results)
    return Message("Your latest deals: {outcomes}.", outcomes=outcomes) if results else None


def paint_chart(sheet: Sheet, box: Box, results: Sequence[Result]) -> None:
    sheet.fill(box, theme.WELL, theme.RADIUS)
    if not results:
        sheet.text(
            box,
            Message("Each deal shows here once it is won or left."),
            theme.BODY,
            theme.MUTED,
            Align.CENTRE,
        )
        return
    head, plot = box.inset(14, 12).split_top(20, 14)
    right = head.right
    for outcome, label in reversed(_KEY.items()):
        right -= sheet.width_of(label, theme.SMALL)
        sheet.text(head._replace(x=right), label, theme.SMALL, theme.MUTED)
        _paint_bar(sheet, Box(right - 18, head.y + 3, 12, 14), outcome)
        right -= 34
    title = head._replace(width=right - head.x).inset(0, -6)
    sheet.text(title, Message("Your latest deals, and the time of each win"), theme.SMALL, theme.MUTED)
    axis, plot = plot.split_left(52)
    longest = math.ceil(max(1, *(result.seconds or 0 for result in results)) / 120) * 120  # whole minutes
    for y, seconds in ((plot.y, longest), (plot.centre[1], longest / 2), (plot.bottom, 0)):
        sheet.text(Box(axis.x, y - 8, axis.width, 14), labels.clock(seconds), theme.SMALL, theme.MUTED)
        sheet.fill(plot._replace(y=y, height=1), theme.EDGE)
    for place, result in zip(plot.columns(max(len(results), 20), 4), results, strict=False):
        height = max(place.height * (result.seconds or 0) / longest, 10)
        _paint_bar(sheet, Box(place.x, place.bottom - height, place.width, height), result.outcome)


def _paint_bar(sheet: Sheet, box: Box, outcome: Outcome) -> None:
    """Solid, dotted or hollow, so that colour is not the only sign."""
    if outcome not in (Outcome.UNAIDED, Outcome.HELPED):
        sheet.outline(box, theme.MUTED, 0, 1.5)
        return
    sheet.fill(box, theme.ACCENT if outcome is Outcome.UNAIDED else theme.FOCUS)
    if outcome is Outcome.HELPED:
        sheet.fill(box._replace(height=min(box.height, box.width)).centred(6, 6), theme.WELL, 3)
