"""The captions and counts on the piles."""

from itertools import takewhile

from game.model.cards import is_hidden, rank_of
from game.model.layout.slots import Fan
from game.model.position import Position, Role
from game.text import language
from game.text.message import Message, Plural, Written
from game.ui.box import Box
from game.ui.table.cards import Cards
from game.ui.table.felt_marks import dial_hours
from game.ui.table.geometry import Geometry
from game.ui.table.pens import paint_tag, tag_type
from game.ui.table.pile_names import LONGEST_NEED, next_needed
from game.ui.widgets.sheet import Sheet
from game.ui.widgets.textures import Textures


class SmallPrint:
    def __init__(self, textures: Textures) -> None:
        self.sheet = Sheet(textures)
        self._painted: object = None

    def follow(self, cards: Cards) -> None:
        geometry, position, sheet = cards.geometry, cards.position, self.sheet
        stock = geometry.pile_of(Role.STOCK)
        if stock is not None and (geometry.engine.won(position) or _holds_a_redeal(cards, stock)):
            stock = None
        if (subject := (geometry, position, stock, language.current())) == self._painted:
            return
        self._painted = subject
        sheet.begin()
        for pile, caption in _captions(sheet, geometry, position).items():
            line = geometry.caption_line(geometry.homes[pile])
            paint_tag(sheet, caption, line, geometry.width, within=geometry.area)
        if stock is not None:
            _paint_stock_count(sheet, geometry, position, stock)
        sheet.end()


def _holds_a_redeal(cards: Cards, stock: int) -> bool:
    """Whether cards on their way to other piles lie gathered in the place of an empty stock."""
    corner = cards.geometry.homes[stock][:2]
    return not cards.stacks[stock] and any(one.corner == corner for stack in cards.stacks for one in stack)


def _captions(sheet: Sheet, geometry: Geometry, position: Position) -> dict[int, Message]:
    """The layout's own, the rank needed next, or a count of runs or hidden cards."""
    captions: dict[int, Message] = {}
    on_dial = bool(dial_hours(geometry))
    brief = bool(geometry.counting_steps) and (
        sheet.width_of(LONGEST_NEED, tag_type(geometry.width)) > geometry.width * 1.05
    )
    for pile, (slot, cards) in enumerate(zip(geometry.slots, position.piles, strict=True)):
        if step := geometry.counting_steps.get(pile):
            if needed := next_needed(geometry.engine, position, pile, step, brief):
                captions[pile] = needed
        elif slot.caption and not on_dial:
            captions[pile] = Written(slot.caption)
        elif slot.fan is Fan.NONE and cards and not is_hidden(cards[0]) and any(map(is_hidden, cards)):
            beneath = len(list(takewhile(lambda card: not is_hidden(card), cards)))
            captions[pile] = Plural(
                "{number} {rank}", "{number} {rank:plural}", number=beneath, rank=rank_of(cards[0])
            )
    captions |= dict.fromkeys(geometry.discard_piles(position), Message("Discards"))
    if runs := geometry.finished_runs():
        done = [pile for pile in runs if position.piles[pile]]
        captions[done[-1] if done else runs[0]] = Message(
            "{done} of {total}", done=len(done), total=len(runs)
        )
    return captions


def _paint_stock_count(sheet: Sheet, geometry: Geometry, position: Position, stock: int) -> None:
    engine, unit, cards = geometry.engine, geometry.width, position.piles[stock]
    deals, redeals = engine.deals_left(position), engine.redeals_left(position)
    lines = []
    if cards and deals:
        lines.append(Plural("{number} deal", "{number} deals", number=deals))
    elif cards:
        lines.append(Plural("{number} card", "{number} cards", number=len(cards)))
    if redeals:
        lines.append(Plural("{number} redeal", "{number} redeals", number=redeals))
    box = geometry.poses(position, stock)[-1].box if cards else geometry.homes[stock]
    pitch = max(unit * 0.25, 18)
    top = box.bottom - unit * 0.05 - pitch * len(lines)
    if button := geometry.draw_button(position):
        top = button.bottom + unit * 0.04
    elif cards and not is_hidden(cards[-1]):
        top = geometry.caption_line(box).y
    for index, line in enumerate(lines):
        paint_tag(sheet, line, Box(box.x, top + pitch * index, unit, pitch), unit, within=geometry.area)
