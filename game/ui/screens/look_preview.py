"""Samples of the looks that the options offer: a deck, a table, and a few cards on a patch of it."""

from dataclasses import replace

from PIL import Image

from game.model.cards import CLUBS, DIAMONDS, FACE_DOWN, HEARTS, JACK, KING, QUEEN, SPADES, card_of
from game.session.options import Options
from game.ui.art.samples import card_sample, table_sample
from game.ui.art.style import ASPECT, CardStyle
from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.sheet import Sheet

_FANNED = (card_of(10, HEARTS), card_of(9, CLUBS), card_of(8, DIAMONDS))
_COURTS = (card_of(JACK, CLUBS), card_of(QUEEN, HEARTS), card_of(KING, SPADES))
_COURT_WIDTH = 0.42  # of a deck's sample


def paint_preview(sheet: Sheet, box: Box, options: Options) -> None:
    style = CardStyle.of(options)
    paint_table(sheet, box, options.table)
    stock, column, court = box.inset(22, 20).columns(3, 16)
    height = min(stock.width * style.aspect, stock.height / (1 + (len(_FANNED) - 1) * style.top_strip))
    width, y = height / style.aspect, stock.y + height / 2
    sheet.picture(card_sample, (FACE_DOWN, style), (stock.centre[0], y), width)
    style = replace(style, back=CardStyle().back)  # so that a change of back draws no face again
    sheet.picture(card_sample, (card_of(KING, SPADES), style), (court.centre[0], y), width)
    for depth, face in enumerate(_FANNED):
        sheet.picture(
            card_sample, (face, style), (column.centre[0], y + depth * style.top_strip * height), width
        )


def paint_deck(sheet: Sheet, room: Box, deck: str) -> Box:
    """A Jack, Queen and King, overlapping, as wide as the room. Gives what they cover."""
    width = room.width * _COURT_WIDTH
    for place, face in enumerate(_COURTS):
        x = room.x + width / 2 + (room.width - width) * place / (len(_COURTS) - 1)
        sheet.picture(card_sample, (face, CardStyle(deck=deck)), (x, room.centre[1]), width)
    return room.centred(room.width, width * ASPECT)


def paint_table(sheet: Sheet, box: Box, table: str) -> None:
    sheet.picture(_table_patch, (table, box.height / box.width), box.centre, box.width)
    sheet.outline(box.inset(-3), theme.PANEL, 9, 3)  # rounds the corners


def _table_patch(table: str, shape: float, width: int) -> Image.Image:
    return table_sample(table, (width, round(width * shape)))
