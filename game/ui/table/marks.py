"""What lies on the resting cards: captions, counts, badges and highlights."""

from collections.abc import Sequence
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from game.model.cards import FACE, is_hidden, rank_of
from game.model.layout.slots import Fan
from game.model.position import Position, Role
from game.text.message import Message, Plural, Written
from game.ui.art.style import CORNER
from game.ui.box import Box
from game.ui.table.cards import Cards
from game.ui.table.felt_marks import dial_hours
from game.ui.table.geometry import Geometry
from game.ui.table.pens import paint_frame, paint_tag, tag_type
from game.ui.table.pile_names import LONGEST_NEED, next_needed
from game.ui.table.tilt import Pose
from game.ui.widgets import labels, theme
from game.ui.widgets.sheet import Align, Sheet

_WASH = 46  # the opacity of a highlight over its cards


class Glow(Enum):
    """A highlight's colour, weight and icon, so that colour is never the only sign."""

    TARGET = (theme.GOOD, 0.028, "plus")
    CHOSEN = (theme.ACCENT, 0.045, None)
    FAULT = ((255, 170, 158, 255), 0.04, "close")
    FOCUS = (theme.FOCUS, 0.06, None)


class Highlight(NamedTuple):
    """Lights the `top` few cards of a pile, or all of it. With `deals`, the Draw button if there is one."""

    glow: Glow
    pile: int
    top: int | None = None
    caption: Message | None = None
    deals: bool = False
    under: int = 0  # cards that lie on those, and are not lit


def paint_small_print(sheet: Sheet, cards: Cards) -> None:
    """The captions and counts on the resting cards."""
    geometry = cards.geometry
    for pile, caption in _captions(sheet, geometry, cards.position).items():
        paint_tag(
            sheet, caption, geometry.caption_line(geometry.homes[pile]), geometry.width, within=geometry.area
        )
    if (stock := geometry.pile_of(Role.STOCK)) is not None and not geometry.engine.won(cards.position):
        _paint_stock_count(sheet, cards, stock)


def paint_digits(sheet: Sheet, geometry: Geometry, columns: Sequence[int]) -> None:
    """The key that picks each column, across its upper edge."""
    for number, pile in enumerate(columns, 1):
        line = geometry.caption_line(geometry.homes[pile])
        top = max(geometry.homes[pile].y - line.height * 0.8, geometry.area.y)
        paint_tag(sheet, labels.figure(number % 10), line._replace(y=top), geometry.width)


def paint_notes(sheet: Sheet, cards: Cards, highlights: list[Highlight], show_wanted: bool) -> None:
    """The highlights and badges on the resting cards."""
    for highlight in highlights:
        _paint_highlight(sheet, cards, highlight)
    _paint_badges(sheet, cards, show_wanted)


def _captions(sheet: Sheet, geometry: Geometry, position: Position) -> dict[int, Message]:
    """Small print on piles: the layout's own, the rank needed next, or a count of runs or hidden cards."""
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


def _paint_badges(sheet: Sheet, cards: Cards, show_wanted: bool) -> None:
    engine, unit = cards.geometry.engine, cards.geometry.width
    badges = engine.badges(cards.position)
    wanted = engine.wanted(cards.position) if show_wanted else frozenset()
    for pile, stack in enumerate(cards.stacks if badges or wanted else ()):
        for depth, sprite in enumerate(stack):
            if sprite.legs or sprite.held or is_hidden(sprite.card):
                continue
            x, y = sprite.corner
            if (pile, depth) in badges:  # on the card's edge, where it hides neither rank nor suit
                edge = Box(x, y - max(unit * 0.06, 5), unit * 1.04, 0)
                paint_tag(
                    sheet,
                    Written(badges[pile, depth]),
                    edge,
                    unit * 0.85,
                    Align.RIGHT,
                    theme.ACCENT,
                    theme.ON_ACCENT,
                    cards.geometry.area,
                )
            elif sprite.card & FACE in wanted and engine.spots[pile].role is not Role.FOUNDATIONS:
                pose = Pose(cards.geometry.card_box(sprite.corner), sprite.tilt)
                star = Box(
                    *pose.carried((x + unit * cards.geometry.star_across, y + unit * 0.13)), 0, 0
                ).inset(-unit * 0.095)
                sheet.fill(star, theme.ACCENT, unit)
                sheet.icon("star-filled", star.centre, unit * 0.14, theme.ON_ACCENT)


def _paint_highlight(sheet: Sheet, cards: Cards, highlight: Highlight) -> None:
    geometry, (colour, weight, icon) = cards.geometry, highlight.glow.value
    poses = cards.poses(highlight.pile)[: -highlight.under or None][-(highlight.top or 0) :]
    poses = poses or [geometry.home_pose(highlight.pile)]
    if highlight.deals and (button := geometry.draw_button(cards.position)):
        poses = [Pose(button)]
    rim, radius = max(round(geometry.width * weight), 2), geometry.width * CORNER

    def grown(pixels: int) -> list[Pose]:
        return [Pose(box.inset(-pixels), tilt) for box, tilt in poses]

    if highlight.glow is not Glow.FOCUS:
        paint_frame(sheet, grown(-1), radius, rim, colour, theme.faded(colour, _WASH))
    elif not any(sprite.legs and sprite.legs[-1].aloft for sprite in cards.stacks[highlight.pile]):
        paint_frame(sheet, grown(-1), radius - 2, 2, theme.BAR)
        paint_frame(sheet, grown(1), radius + 2, rim, colour)
    if icon:  # on the lower edge, where it hides neither rank nor suit
        box, size = poses[-1].box, max(round(geometry.width * 0.2), 14)
        badge = Box(*poses[-1].carried((box.centre[0], box.bottom)), 0, 0).inset(-size / 2)
        sheet.fill(badge, colour, size)
        sheet.icon(icon, badge.centre, size * 0.8, theme.ON_ACCENT)
    if highlight.caption:
        paint_tag(sheet, highlight.caption, geometry.caption_line(poses[-1].box), geometry.width)


def _paint_stock_count(sheet: Sheet, cards: Cards, stock: int) -> None:
    engine, position, unit = cards.geometry.engine, cards.position, cards.geometry.width
    deals, redeals = engine.deals_left(position), engine.redeals_left(position)
    points = cards.points(stock)
    home = cards.geometry.homes[stock]
    if not points and any(sprite.corner == (home.x, home.y) for stack in cards.stacks for sprite in stack):
        return  # the pack of a redeal lies there
    lines = []
    if points and deals:
        lines.append(Plural("{number} deal", "{number} deals", number=deals))
    elif points:
        lines.append(Plural("{number} card", "{number} cards", number=len(points)))
    if redeals:
        lines.append(Plural("{number} redeal", "{number} redeals", number=redeals))
    box = cards.geometry.card_box(points[-1]) if points else home
    pitch = max(unit * 0.25, 18)
    top = box.bottom - unit * 0.05 - pitch * len(lines)
    if button := cards.geometry.draw_button(position):
        top = button.bottom + unit * 0.04
    elif points and not is_hidden(position.piles[stock][-1]):
        top = cards.geometry.caption_line(box).y
    for index, line in enumerate(lines):
        paint_tag(sheet, line, Box(box.x, top + pitch * index, unit, pitch), unit, within=cards.geometry.area)
