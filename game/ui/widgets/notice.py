"""A line for the player, clear of the cards. It never stops play."""

from game.session.notices import Notice, Tone
from game.text.message import Message
from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.form import Action, Button, Form, Look
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.theme import Type
from game.ui.widgets.transcript import Kind

_IN_THE_BAR = (theme.BODY, Type(14))  # the largest that fits
_SMALLEST = Type(12)
_ICON_ROOM = 42
COLOURS = {Tone.PLAIN: theme.ACCENT, Tone.QUIET: theme.MUTED, Tone.GOOD: theme.GOOD, Tone.BAD: theme.BAD}


def paint_notice(
    form: Form,
    page: Box,
    notice: Notice,
    offers: list[Button],
    dismiss: Action,
    cards: list[Box],
    in_bar: list[Box],
) -> None:
    """At the foot of the page if no card lies there, or else in the first of `in_bar` that holds it."""
    sheet = form.sheet
    buttons = [button._replace(id=f"notice:{button.id}") for button in offers]
    if buttons:
        buttons.append(Button("notice:close", None, dismiss, "close", Look.QUIET))
    trimmings = _ICON_ROOM + (form.row_width(buttons, 4) + 14 if buttons else 12)
    box, style = _place(sheet, page, notice.text, trimmings, cards, in_bar)
    form.panel(box)
    form.describe("notice", box, Kind.TEXTS, notice.text)
    sheet.icon(notice.icon, (box.x + 23, box.centre[1]), 20, COLOURS[notice.tone])
    lines = sheet.lines(notice.text, style, box.width - trimmings)
    pitch = min(style.leading, (box.height - 2) / max(len(lines), 1))
    row = Box(box.x + _ICON_ROOM, box.centre[1] - pitch * len(lines) / 2, box.width - trimmings + 8, pitch)
    for index, line in enumerate(lines):
        sheet.text(row._replace(y=row.y + index * pitch), line, style)
    if buttons or box.y < theme.BAR_HEIGHT:
        # A click on a passing line gives back the buttons that it hides.
        form.area("notice", box, (lambda: None) if buttons else dismiss, focusable=False)
    form.buttons(box.inset(6, (box.height - 30) / 2), buttons, Align.RIGHT, 4)


def _place(
    sheet: Sheet, page: Box, text: Message, trimmings: float, cards: list[Box], in_bar: list[Box]
) -> tuple[Box, Type]:
    def lines(style: Type, width: float) -> int:
        return len(sheet.lines(text, style, width - trimmings))

    widest = min(sheet.width_of(text, theme.BODY) + 14 + trimmings, page.width - 32, 980)
    for width in (widest, min(widest, page.width * 0.76)):  # the second leaves room for a pile in each corner
        height = lines(theme.BODY, width) * theme.BODY.leading + 22
        for left in (page.centre[0] - width / 2, 14, page.right - 14 - width):
            foot = Box(left, page.bottom - height - 14, width, height)
            if width > trimmings + 40 and not any(map(foot.inset(-3).overlap, cards)):
                return foot, theme.BODY
    for box in (box for box in in_bar if box.width > trimmings + 80):
        for style in _IN_THE_BAR:
            if lines(style, box.width) * style.leading <= box.height + 2:
                return box, style
    return in_bar[-1], _SMALLEST
