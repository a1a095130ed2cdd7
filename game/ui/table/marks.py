"""What lies on the resting cards: badges, highlights and the columns' digits."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.model.cards import FACE, is_hidden
from game.model.position import Role
from game.text.message import Message, Written
from game.ui.art.style import CORNER
from game.ui.box import Box
from game.ui.table.cards import Cards
from game.ui.table.geometry import Geometry
from game.ui.table.pens import paint_frame, paint_tag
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
    elif not any(sprite.arriving for sprite in cards.stacks[highlight.pile]):
        paint_frame(sheet, grown(-1), radius - 2, 2, theme.BAR)
        paint_frame(sheet, grown(1), radius + 2, rim, colour)
    if icon:  # on the lower edge, where it hides neither rank nor suit
        box, size = poses[-1].box, max(round(geometry.width * 0.2), 14)
        badge = Box(*poses[-1].carried((box.centre[0], box.bottom)), 0, 0).inset(-size / 2)
        sheet.fill(badge, colour, size)
        sheet.icon(icon, badge.centre, size * 0.8, theme.ON_ACCENT)
    if highlight.caption:
        paint_tag(sheet, highlight.caption, geometry.caption_line(poses[-1].box), geometry.width)
