"""The frames and tags with which the table is marked."""

from functools import reduce

from game.text.message import Message
from game.ui.box import Box
from game.ui.table.tilt import Pose, frame_image
from game.ui.widgets import theme
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.theme import Colour, Type

_TAG = (19, 24, 31, 235)


def paint_frame(
    sheet: Sheet, poses: list[Pose], radius: float, rim: int, colour: Colour, inside: Colour | None = None
) -> None:
    """A rim round the outside of some cards that lie together."""
    bounds = reduce(Box.union, (pose.bounds for pose in poses))
    if not any(pose.tilt for pose in poses):
        if inside:
            sheet.fill(bounds, inside, radius)
        sheet.outline(bounds.inset(-rim), colour, radius + rim, rim)
        return
    shape = tuple(Pose(box._replace(x=box.x - bounds.x, y=box.y - bounds.y), tilt) for box, tilt in poses)
    if inside:
        sheet.picture(frame_image, (shape, radius, 0, 255), bounds.centre, bounds.width, inside)
    sheet.picture(frame_image, (shape, radius, rim, 0), bounds.centre, bounds.width, colour)


def tag_type(unit: float) -> Type:
    return Type(max(steady(unit * 0.15), 11), "Semibold")


def tag_width(sheet: Sheet, text: Message, unit: float) -> float:
    style = tag_type(unit)
    return sheet.width_of(text, style) + style.size * 0.8


def paint_tag(
    sheet: Sheet,
    text: Message,
    box: Box,
    unit: float,
    align: Align = Align.CENTRE,
    fill: Colour = _TAG,
    ink: Colour = theme.TEXT,
    within: Box | None = None,
) -> None:
    style = tag_type(unit)
    width, height = tag_width(sheet, text, unit), style.size * 1.45
    pill = Box(box.x + (box.width - width) * align.value, box.centre[1] - height / 2, width, height)
    if within:
        pill = pill._replace(x=max(min(pill.x, within.right - width), within.x))
    sheet.fill(pill, fill, height)
    sheet.text(pill, text, style, ink, Align.CENTRE)


def steady(size: float) -> int:
    """Large sizes go in steps, so that resizing the window does not draw every one between."""
    return round(size) if size < 24 else round(size / 4) * 4
