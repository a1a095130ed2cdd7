"""A line for the player, clear of the cards. It never stops play."""

from itertools import product
from typing import NamedTuple

from game.session.notices import Notice, Tone
from game.text.message import Message
from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.controls import Action
from game.ui.widgets.form import Button, Form, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.theme import Type
from game.ui.widgets.transcript import Kind

_IN_THE_BAR = (theme.BODY, Type(14))  # the largest that fits
_SMALLEST = Type(12)
_ICON_ROOM, _BUTTONS = 42, 30
_NARROWEST, _MOST_LINES_BESIDE = 120, 4  # of the words
_SHARES = (1, 0.86, 0.76)  # of the page's width: all, or all but one corner or both, where piles may be
COLOURS = {Tone.PLAIN: theme.ACCENT, Tone.QUIET: theme.MUTED, Tone.GOOD: theme.GOOD, Tone.BAD: theme.BAD}


class _Place(NamedTuple):
    box: Box
    text_width: float
    style: Type
    buttons: list[Button]
    below: float = 0  # the height that they take, if they are under the words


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
    offers = [button._replace(id=f"notice:{button.id}") for button in offers]
    if offers:
        offers.append(Button("notice:close", None, dismiss, "close", Look.QUIET))
    box, text_width, style, buttons, below = _at_foot(form, page, notice.text, offers, cards) or _in_bar(
        form, notice.text, offers, in_bar
    )
    form.panel(box)
    form.describe("notice", box, Kind.TEXTS, notice.text)
    words = box._replace(height=box.height - below)
    sheet.icon(notice.icon, (box.x + 23, words.centre[1]), 20, COLOURS[notice.tone])
    lines = sheet.lines(notice.text, style, text_width)
    pitch = min(style.leading, (box.height - 2) / max(len(lines), 1))
    row = Box(box.x + _ICON_ROOM, words.centre[1] - pitch * len(lines) / 2, text_width + 8, pitch)
    for index, line in enumerate(lines):
        sheet.text(row._replace(y=row.y + index * pitch), line, style)
    if buttons or box.y < theme.BAR_HEIGHT:
        # A click on a passing line gives back the buttons that it hides.
        form.area("notice", box, (lambda: None) if buttons else dismiss, focusable=False)
    top = words.bottom - 2 if below else box.centre[1] - _BUTTONS / 2
    form.buttons(Box(box.x + 6, top, box.width - 12, _BUTTONS), buttons, Align.RIGHT, 4)
    for offer, shown in zip(offers, buttons, strict=True):
        if offer.label and not shown.label and offer.id in form.controls:
            form.describe(offer.id, form.controls[offer.id].box, Kind.BUTTON, offer.label)


def _at_foot(form: Form, page: Box, text: Message, buttons: list[Button], cards: list[Box]) -> _Place | None:
    """The buttons go under the words where beside them they would leave only a narrow column."""
    sheet, style = form.sheet, theme.BODY
    for below in (0, _BUTTONS + 8) if buttons else (0,):
        trimmings = _trimmings(form, [] if below else buttons)
        wanted = max(sheet.width_of(text, style) + 14 + trimmings, form.row_width(buttons, 4) + 12)
        widest = min(wanted, page.width - 32, 980)
        for width in sorted({min(widest, page.width * share) for share in _SHARES}, reverse=True):
            height = sheet.height_of(text, style, max(width - trimmings, 1))
            squeezed = height > _MOST_LINES_BESIDE * style.leading or width < min(
                wanted, trimmings + _NARROWEST
            )
            if buttons and not below and squeezed:
                continue
            height += 22 + below
            for left in (page.centre[0] - width / 2, 14, page.right - 14 - width):
                foot = Box(left, page.bottom - height - 14, width, height)
                if not any(map(foot.inset(-3).overlap, cards)):
                    return _Place(foot, width - trimmings, style, buttons, below)
    return None


def _in_bar(form: Form, text: Message, offers: list[Button], boxes: list[Box]) -> _Place:
    """To make room, the buttons lose their icons or their labels. At last it grows over the cards."""
    sheet, widest = form.sheet, boxes[-1]
    for buttons in (
        offers,
        [offer._replace(icon=None) if offer.label else offer for offer in offers],
        [offer._replace(label=None) if offer.icon else offer for offer in offers],
    ):
        trimmings = _trimmings(form, buttons)
        for box, style in product(boxes, _IN_THE_BAR):
            width = box.width - trimmings
            if width >= _NARROWEST and sheet.height_of(text, style, width) <= box.height + 2:
                return _Place(box, width, style, buttons)
        width = max(widest.width - trimmings, 1)
        height = len(sheet.lines(text, _SMALLEST, width)) * _SMALLEST.size + 2
        if width >= _NARROWEST and height <= widest.height:
            break
    return _Place(widest._replace(height=max(height, widest.height)), width, _SMALLEST, buttons)


def _trimmings(form: Form, buttons: list[Button]) -> float:
    """The width of all but the words."""
    return _ICON_ROOM + (form.row_width(buttons, 4) + 14 if buttons else 12)
