"""What is printed on the felt: outlines, what a space takes, the names of groups, a clock's dial."""

import math
from itertools import pairwise

from game.model.position import Mark, Position, Role
from game.text import language
from game.text.message import InContext
from game.ui.art.pictures import suit_image
from game.ui.art.style import CORNER
from game.ui.box import Box
from game.ui.table.cards import Cards
from game.ui.table.geometry import Geometry
from game.ui.table.pens import paint_frame, steady
from game.ui.table.pile_names import rank_letter
from game.ui.table.tilt import Pose
from game.ui.widgets import labels, theme
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.textures import Textures
from game.ui.widgets.theme import Colour, Type

_ORNAMENT = (255, 255, 255, 70)  # it tells nothing, and so may be faint
_OUTLINE = (255, 255, 255, 150)
_HOLLOW = (0, 0, 0, 38)
_SIGN = (255, 255, 255, 185)
_HOME_OUTLINE = (255, 220, 140, 190)
_HOME_SIGN = (255, 228, 165, 215)
_BUTTON = (255, 255, 255, 46)
_HOURS = tuple(str(hour) for hour in range(1, 13))


class FeltMarks:
    """Unless they are `labelled`, the names of groups and the numbers along a row are left out."""

    def __init__(self, textures: Textures, labelled: bool) -> None:
        self.sheet = Sheet(textures)
        self._labelled = labelled
        self._bare: set[int] = set()
        self._table: object = None
        self._painted: object = None

    def follow(self, cards: Cards) -> None:
        geometry, position, engine = cards.geometry, cards.position, cards.geometry.engine
        # A covered place stays under its card until all have landed, or a deal would paint the felt again for
        # each card. A tilted card would not hide it.
        if cards.still or geometry.tilted or self._table != (geometry, position):
            self._table, self._bare = (geometry, position), set()
        self._bare.update(pile for pile in cards.bare_piles() if geometry.slots[pile].outlined)
        places = {
            pile: None if position.piles[pile] else engine.mark(position, pile) for pile in sorted(self._bare)
        }
        won, button = engine.won(position), geometry.draw_button(position)
        row = _winding_row(geometry, position)
        if (subject := (geometry, places, won, button, row, language.current())) == self._painted:
            return
        self._painted = subject
        self.sheet.begin()
        for pile, mark in places.items():
            _paint_place(self.sheet, geometry, pile, mark, won)
        if button:
            _paint_draw_button(self.sheet, button)
        if hours := dial_hours(geometry):
            _paint_dial(self.sheet, hours)
        if self._labelled:
            _paint_labels(self.sheet, geometry, row)
        self.sheet.end()


def _winding_row(geometry: Geometry, position: Position) -> list[Box]:
    joined = [pile for pile, slot in enumerate(geometry.slots) if slot.joined]
    piles = [joined[0] - 1, *joined] if joined else []
    return [geometry.homes[pile] for pile in piles if position.piles[pile]]


def _paint_draw_button(sheet: Sheet, button: Box) -> None:
    label = InContext("the next card from the stock", "Draw")
    style = Type(steady(button.width * 0.2), "Semibold")
    sheet.fill(button, theme.TEXT, button.width * CORNER)
    sheet.text(button.inset(3, 0), label, style, theme.BAR, Align.CENTRE)


def _paint_labels(sheet: Sheet, geometry: Geometry, row: list[Box]) -> None:
    """The names of groups, and the numbers along a winding row."""
    unit = geometry.width
    style = Type(max(steady(unit * 0.13), 11), "Semibold")
    for piles, name in geometry.group_names.items():
        line = geometry.name_line(piles)
        if line and (spare := line.width - sheet.width_of(name, style)) > -unit * 0.3:
            place = line.inset(min(spare / 2, 0), 0)  # wider than its piles, it must still keep to the table
            left = max(min(place.x, geometry.area.right - place.width), geometry.area.x)
            sheet.text(place._replace(x=left), name, style, theme.ON_FELT, Align.CENTRE)
            rule = spare / 2 - unit * 0.12
            for x in (line.x, line.right - rule) if rule > unit * 0.1 else ():
                sheet.fill(Box(x, line.centre[1], rule, max(unit // 110, 1)), _ORNAMENT)
    if row:
        _paint_numbers(sheet, row, style)


def _paint_numbers(sheet: Sheet, row: list[Box], style: Type) -> None:
    """A thread runs above the cards from number to number, and round each bend."""
    half, height = row[0].width // 2, 2 * round(row[0].width * 0.115)  # so that each centre is a whole pixel
    lines = [Box(home.x, home.y - height, 2 * half, height) for home in row]
    for number, line in enumerate(lines, 1):
        sheet.text(line, labels.figure(number), style, theme.ON_FELT, Align.CENTRE)
    middle = (min(home.x for home in row) + max(home.right for home in row)) / 2
    clear, thick = style.size, max(style.size // 9, 1)
    for one, other in pairwise(lines):
        (x, high), (low_x, low) = sorted((one.centre, other.centre), key=lambda point: point[1])
        left, right = sorted((x, low_x))
        if high == low:
            sheet.fill(Box(left + clear, high, right - left - 2 * clear, thick), _SIGN)
            continue
        # A bend's card lies beside the ends of both lines: the thread passes behind it.
        into_bend = abs(low_x - middle) > abs(x - middle)
        y, upright = (high, low_x) if into_bend else (low, x)
        start = left + (clear if upright == right else 0)
        sheet.fill(Box(start, y, right - left - clear, thick), _SIGN)
        sheet.fill(Box(upright, high + (0 if into_bend else clear), thick, low - high - clear * 0.8), _SIGN)


def _paint_place(sheet: Sheet, geometry: Geometry, pile: int, mark: Mark | None, won: bool) -> None:
    """A foundation is rimmed with gold, a cell is sunk like a tray, and a stock that redeals is a button.

    Only an empty pile has a `mark`.
    """
    engine, (home, tilt) = geometry.engine, geometry.home_pose(pile)
    role, rim = engine.spots[pile].role, max(round(home.width * 0.014), 1)
    redeals = role is Role.STOCK and mark is not None and not mark.closed
    colour = _SIGN if redeals else _HOME_OUTLINE if role is Role.FOUNDATIONS else _OUTLINE
    radius = home.width * CORNER - rim
    paint_frame(sheet, [Pose(home.inset(rim), tilt)], radius, rim, colour, _BUTTON if redeals else _HOLLOW)
    if won or mark is None:
        return
    size, (x, y) = steady(home.width * 0.4), home.centre
    if redeals:
        sheet.icon("recycle", (x, y), size * 1.25, theme.TEXT)
    elif mark.closed and (role is Role.STOCK or (role is Role.TABLEAU and not engine.set_size)):
        sheet.icon("blocked", (x, y), size, _OUTLINE)
    elif mark.rank or mark.suit is not None:
        _paint_wanted(sheet, home, mark, _HOME_SIGN if role is Role.FOUNDATIONS else _SIGN)
    elif rank := geometry.slots[pile].kept_for:
        _paint_wanted(sheet, home, Mark(rank), _OUTLINE)
    elif role is Role.CELLS and not mark.closed:
        sheet.fill(home.inset(home.width * 0.1), _HOLLOW, radius)


def _paint_wanted(sheet: Sheet, home: Box, mark: Mark, ink: Colour) -> None:
    size, (x, y) = steady(home.width * 0.4), home.centre
    apart = size * 0.5 if mark.rank and mark.suit is not None else 0
    if mark.rank:
        style = Type(size * 1.1, "Semibold")
        sheet.text(home._replace(y=home.y - apart), rank_letter(mark.rank), style, ink, Align.CENTRE)
    if mark.suit is not None:
        sheet.picture(suit_image, (mark.suit,), (x, y + apart), size * 0.8, ink)


def dial_hours(geometry: Geometry) -> list[Box]:
    """The piles from one o'clock to twelve, if their captions make a clock face."""
    homes = {slot.caption: home for slot, home in zip(geometry.slots, geometry.homes, strict=True)}
    return [homes[hour] for hour in _HOURS] if homes.keys() >= set(_HOURS) else []


def _paint_dial(sheet: Sheet, hours: list[Box]) -> None:
    three, six, nine, twelve = hours[2::3]
    unit, x, y = twelve.width, twelve.centre[0], three.centre[1]
    across, down = (three.x - nine.right) / 2 - unit * 0.42, (six.y - twelve.bottom) / 2 - unit * 0.42
    style = Type(max(steady(unit * 0.3), 12), "Semibold")
    for minute in range(1, 61):
        angle = minute * math.tau / 60
        spot = Box(x + across * math.sin(angle) - unit, y - down * math.cos(angle) - unit, 2 * unit, 2 * unit)
        if minute % 5 == 0:
            sheet.text(spot, labels.figure(minute // 5), style, theme.ON_FELT, Align.CENTRE)
        elif minute % 5 in (2, 3):
            dot = 2 * max(round(unit * 0.025), 1)
            sheet.fill(spot.centred(dot, dot), _ORNAMENT, dot)
