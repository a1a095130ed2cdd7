"""The player's goals, and how far each has come."""

from game.store.achievements import Achievement
from game.store.store import Store
from game.text import dates
from game.text.message import Message
from game.ui.box import Box
from game.ui.screens.dialog import Dialog
from game.ui.widgets import theme
from game.ui.widgets.sheet import Align, Sheet, Words
from game.ui.widgets.stack import Stack

_HEADING, _TILE, _LINE, _GAP = 34, 64, 18, 8
_BADGE, _MARGIN = 44, 12
_ROOM_FOR_NAMES = 28  # letters


class Goals(Dialog):
    arrows_scroll = True

    def __init__(self, screens: Stack, store: Store) -> None:
        super().__init__(screens)
        self._groups = store.goals()
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        form, goals = self.form, [goal for group in self._groups.values() for goal in group]
        view = self.frame(page, Message("Goals"), 760, 760)
        tally = Message("{done} of {all} reached", done=sum(goal.reached for goal in goals), all=len(goals))
        form.sheet.text(
            Box(view.x, view.y - 44, view.width - 44, 24), tally, theme.BODY, theme.MUTED, Align.RIGHT
        )
        text_width = view.columns(2, _GAP)[0].width - _BADGE - 2 * _MARGIN

        def height(pair: list[Achievement]) -> float:
            lines = max(1, *(len(_lines(form.sheet, goal, text_width)) for goal in pair))
            return _TILE + _LINE * (lines - 1)

        rows = (pair for group in self._groups.values() for pair in _pairs(group))
        length = _HEADING * len(self._groups) + sum(height(pair) + _GAP for pair in rows) - _GAP
        self.scroll.frame(form.sheet, view, length)
        rest = view._replace(y=view.y - self.scroll.offset)
        with form.canvas.clipped(view):
            for title, group in self._groups.items():
                heading, rest = rest.split_top(_HEADING)
                form.sheet.text(heading, title, theme.CAPITALS, theme.ACCENT)
                for pair in _pairs(group):
                    row, rest = rest.split_top(height(pair), _GAP)
                    if row.overlap(view) or form.is_read_out:
                        for place, goal in zip(row.columns(2, _GAP), pair, strict=False):
                            self._paint_goal(place, goal)

    def _paint_goal(self, box: Box, goal: Achievement) -> None:
        sheet = self.form.sheet
        self.form.read_as_one(box)
        sheet.fill(box, theme.RAISED if goal.reached else theme.WELL, theme.RADIUS)
        badge, text = box.inset(_MARGIN, 8).split_left(34, _BADGE - 34)
        sheet.fill(badge.centred(34, 34), theme.ACCENT if goal.reached else theme.RAISED, 17)
        if goal.reached:
            sheet.icon("check", badge.centre, 20, theme.ON_ACCENT)
        else:
            sheet.icon("goal", badge.centre, 18, theme.DISABLED)
        counted, lines = goal.needed > 1 and not goal.reached, _lines(sheet, goal, text.width)
        title, text = text.centred(text.width, 22 + _LINE * len(lines) + 8 * counted).split_top(22)
        count = Message("{done} of {all}", done=goal.done, all=goal.needed) if counted else None
        if standing := dates.in_brief(goal.reached_on) if goal.reached_on else count:
            sheet.pair(title, Words(goal.title, theme.LABEL), Words(standing, theme.SMALL, theme.MUTED))
        else:
            sheet.text(title, goal.title, theme.LABEL)
        for line in lines:
            place, text = text.split_top(_LINE)
            sheet.text(place, line, theme.SMALL, theme.MUTED)
        if counted:
            track = text._replace(y=text.y + 4, height=4)
            sheet.fill(track, theme.RAISED, 2)
            if goal.done:
                sheet.fill(
                    track._replace(width=max(track.width * goal.done / goal.needed, 4)), theme.ACCENT, 2
                )


def _lines(sheet: Sheet, goal: Achievement, width: float) -> list[Message]:
    texts = filter(None, (goal.task, _missing(goal)))
    return [line for text in texts for line in sheet.lines(text, theme.SMALL, width)]


def _missing(goal: Achievement) -> Message | None:
    if not goal.missing:
        return None
    if len(goal.missing) == 1 or sum(len(str(name)) + 2 for name in goal.missing) <= _ROOM_FOR_NAMES:
        return Message("Still to win: {names}", names=goal.missing)
    return Message(
        "Still to win: {name} and {number} more", name=goal.missing[0], number=len(goal.missing) - 1
    )


def _pairs(group: list[Achievement]) -> list[list[Achievement]]:
    return [group[first : first + 2] for first in range(0, len(group), 2)]
