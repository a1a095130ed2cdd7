"""The slim bar above the table: buttons, which deal this is, and the score, time and moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import accumulate

from game.deals import calendar
from game.play.deal import Deal, Origin
from game.session.options import LEVELS, Options
from game.session.solver_help import VERDICT_SIGNS
from game.solver.answer import Verdict
from game.text.message import Message, Written
from game.ui.box import Box
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Form
from game.ui.widgets.notice import COLOURS
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.textures import Textures

_FIGURE = theme.Type(16, "Semibold")
_CAPTION = theme.Type(12)
_PLAIN_AS_ICONS = ("redo", "undo", "more", "hint", "new", "games")
_VERDICTS = {
    Verdict.WINNABLE: Message("Winnable"),
    Verdict.UNWINNABLE: Message("Lost"),
    Verdict.UNKNOWN: Message("Not sure"),
}


class TickingFigures:
    """The time and the score have a sheet of their own, so that a tick need not paint the whole screen."""

    def __init__(self, textures: Textures) -> None:
        self._sheet = Sheet(textures)
        self._places: dict[Message, tuple[Box, float]] = {}  # by caption, with the width of the figure there
        self._second = 0
        self._read_out = False

    @contextmanager
    def placing(self, form: Form, bar: Box, deal: Deal) -> Iterator[None]:
        self._places, self._second, self._read_out = {}, int(deal.seconds), form.is_read_out
        self._sheet.begin(form.canvas.scale)
        yield
        self._sheet.end()
        form.canvas.embed(partial(self._sheet.sprites.draw, pixelated=True), bar)

    def place(self, caption: Message, box: Box, figure: Message) -> None:
        self._places[caption] = box, self._sheet.width_of(figure, _FIGURE)
        _paint_figure(self._sheet, box, figure)

    def tick(self, deal: Deal, options: Options) -> bool:
        """Says whether the whole bar must be painted after all: to make room, or for a screen reader."""
        if int(deal.seconds) == self._second or not self._places:
            return False
        self._second, before = int(deal.seconds), dict(self._places)
        self._sheet.begin(self._sheet.scale)
        for caption, figure in _ticking(deal, options).items():
            self.place(caption, before[caption][0], figure)
        self._sheet.end()
        return self._read_out or self._places != before


def _ticking(deal: Deal, options: Options) -> dict[Message, Message]:
    figures = {}
    if options.show_clock:
        figures[Message("Time")] = labels.clock(deal.seconds)
    if options.show_score and (score := deal.score) is not None:
        figures[Message("Score")] = labels.figure(score)
    return figures


def _paint_figure(sheet: Sheet, box: Box, figure: Message) -> None:
    sheet.text(box, figure, _FIGURE, theme.TEXT, Align.CENTRE)


def _deal_in_words(deal: Deal) -> list[Message]:
    """Ways to say which deal this is, from the fullest to the shortest."""
    name = brief = labels.deal(deal.number)
    if deal.daily and deal.daily != calendar.today():
        name = brief = labels.daily_deal(deal.daily)
    elif deal.number and deal.daily:
        name = Message("Today\u2019s deal {number:plain}", number=deal.number)
        brief = Message("Today\u2019s deal")
    elif deal.number and deal.proved:
        name, brief = Message("Winnable deal {number:plain}", number=deal.number), Message("Winnable deal")
    replay = Message("Replay") if deal.origin is Origin.REPLAY else None
    return [labels.side_by_side(name, LEVELS.get(deal.level or ""), replay), name, brief]


def _fitted(form: Form, buttons: list[Button], room: float) -> list[Button]:
    """In a narrow bar some lose their labels, so that the game's name keeps its place."""
    for plain in _PLAIN_AS_ICONS:
        if form.row_width(buttons, 0) <= room:
            break
        buttons = [button._replace(label=None) if button.id == plain else button for button in buttons]
    return buttons


def paint_bar(
    form: Form,
    bar: Box,
    deal: Deal,
    options: Options,
    buttons: list[Button],
    last: list[Button],
    live: Verdict | None,
    bank: int | None,
    ticker: TickingFigures,
) -> list[Box]:
    """Gives the places for a notice: where there are no buttons, and then over more and more of them."""
    sheet = form.sheet
    sheet.fill(bar, theme.BAR)
    row = bar.inset(6, 5)
    ticking = _ticking(deal, options)
    figures = {Message("Moves"): labels.figure(deal.move_count)} | ticking
    if options.show_score and bank is not None:
        figures[Message("Bank")] = labels.figure(bank)
    widths = [
        max(sheet.width_of(figure, _FIGURE) + 8, sheet.width_of(caption, _CAPTION) + 7, 42)
        for caption, figure in figures.items()
    ]
    verdict = max(66, *(sheet.width_of(one, _CAPTION) + 12 for one in _VERDICTS.values())) if live else 0
    gap, name = 10 if bar.width > 960 else 0, Written(deal.engine.game.name)
    ways = _deal_in_words(deal)
    title = max(sheet.width_of(name, theme.OVERLINE), min(sheet.width_of(way, _CAPTION) for way in ways), 70)
    told = sum(widths) + gap * len(widths) + verdict + title
    buttons = _fitted(form, buttons, row.width - form.row_width(last, 0) - told - 16)
    left = form.buttons(row, buttons, gap=0).right + 10
    right = form.buttons(row, last, Align.RIGHT, gap=0).x
    spare = Box(left, 3, right - left - 4, bar.height - 6)
    with ticker.placing(form, bar, deal):
        for (caption, figure), width in zip(figures.items(), widths, strict=True):
            right -= width + gap
            form.read_as_one(Box(right, 0, width, bar.height), labels.captioned(caption, figure))
            sheet.text(Box(right, 4, width, 16), caption, _CAPTION, theme.MUTED, Align.CENTRE)
            if caption in ticking:
                ticker.place(caption, Box(right, 20, width, 20), figure)
            else:
                _paint_figure(sheet, Box(right, 20, width, 20), figure)
    if live:
        icon, tone = VERDICT_SIGNS[live]
        label, colour = _VERDICTS[live], COLOURS[tone]
        right -= verdict
        sheet.text(Box(right, 4, verdict - 4, 16), label, _CAPTION, colour, Align.CENTRE)
        sheet.icon(icon, (right + verdict / 2 - 2, 30), 18, colour)
    # In the middle of the window if there is room, and else of what is left.
    half = min(bar.centre[0] - left, right - bar.centre[0])
    middle = (
        bar.centred(2 * half, bar.height)
        if half > max(125, title / 2)
        else Box(left, 0, right - left - 4, bar.height)
    )
    if middle.width > 70:
        style = theme.LABEL if sheet.width_of(name, theme.LABEL) <= middle.width else theme.OVERLINE
        details = next((way for way in ways if sheet.width_of(way, _CAPTION) <= middle.width), ways[-1])
        sheet.text(middle._replace(y=3, height=20), name, style, theme.TEXT, Align.CENTRE)
        sheet.text(middle._replace(y=23, height=16), details, _CAPTION, theme.MUTED, Align.CENTRE)
    edges = list(accumulate(map(form.width_of, buttons), initial=row.x))[::-1]
    return [spare, *(spare._replace(x=edge, width=row.right - edge) for edge in edges)]
