"""The designer's controls, a section at a time. A fault is explained under the one that brought it."""

from functools import partial

from game.session.designing.controls import Section, Style
from game.session.designing.draft import Draft, Row
from game.text.message import Message
from game.ui.box import Box
from game.ui.screens.menus import DropDown
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Form
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_ROW, _GAP, _LIST, _STEPPER = 34, 6, 176, 112
_FAULT = theme.Type(14)


class ControlPanel:
    def __init__(self, screens: Stack, draft: Draft) -> None:
        self._screens, self._draft = screens, draft
        self._section = Section.PILES

    def paint(self, form: Form, box: Box) -> None:
        draft = self._draft
        tabs, rest = box.split_top(theme.BUTTON_HEIGHT, 10)
        present = {row.control.section for row in draft.rows} | {self._section}
        names = {section.name.lower(): section.value for section in Section if section in present}
        form.choice(tabs, "section", names, self._section.name.lower(), self._show)
        rows = [row for row in draft.rows if row.control.section is self._section]
        if draft.name_fault and not draft.fault:
            rest = _paint_fault(form, rest, draft.name_fault)
        for row in rows:
            line, rest = rest.split_top(_ROW, _GAP)
            self._paint_row(form, line, row)
            if draft.fault and row.control.id == draft.blamed:
                rest = _paint_fault(form, rest, draft.fault)
        if draft.fault and all(row.control.id != draft.blamed for row in rows):
            _paint_fault(form, rest, draft.fault)
        reset = Button("reset", Message("Undo all changes"), draft.reset, "restart")
        form.links(box.split_top(box.height - 30)[1], [reset] if draft.changed else [])

    def _show(self, name: str) -> None:
        self._section = Section[name.upper()]

    def _paint_row(self, form: Form, line: Box, row: Row) -> None:
        control, choose = row.control, partial(self._draft.choose, row.control.id)
        if row.changed:
            form.sheet.fill(Box(line.x - 11, line.centre[1] - 3, 6, 6), theme.ACCENT, 3)
        if row.setting.style is Style.SWITCH:
            form.switch(
                line, control.id, control.label, row.chosen == "on", lambda on: choose("on" if on else "off")
            )
            return
        width = _LIST if row.setting.style is Style.LIST else _STEPPER
        label, place = line.split_left(line.width - width - 4, 4)
        said = labels.captioned(control.label, row.labels[row.chosen])
        form.read_as_one(line, said)
        form.sheet.text(label, control.label, theme.BODY)
        if row.setting.style is Style.LIST:
            form.button(place, Button(control.id, None, partial(self._offer, place, row)))
            form.describe(control.id, place, Kind.DROP_DOWN, said)
            form.sheet.text(
                place.inset(11, 0)._replace(width=width - 36), row.labels[row.chosen], theme.LABEL
            )
            form.sheet.icon("down", (place.right - 15, place.centre[1]), 14)
            return
        form.sheet.fill(place, theme.WELL, theme.RADIUS)
        form.sheet.text(place, row.labels[row.chosen], theme.LABEL, align=Align.CENTRE)
        for name, step, x in (("minus", -1, place.x), ("plus", 1, place.right - _ROW)):
            onward = str(int(row.chosen) + step)
            action = partial(choose, onward) if onward in row.labels else None
            box, button = Box(x, place.y, _ROW, _ROW), Button(f"{control.id}:{name}", None, action, name)
            form.button(box, button)
            way = (
                Message("Raise: {setting}", setting=said)
                if step > 0
                else Message("Lower: {setting}", setting=said)
            )
            form.describe(button.id, box, Kind.BUTTON, way)

    def _offer(self, under: Box, row: Row) -> None:
        entries = [
            Button(
                f"{row.control.id}:{name}",
                label,
                partial(self._draft.choose, row.control.id, name),
                "check" if name == row.chosen else None,
            )
            for name, label in row.labels.items()
        ]
        self._screens.open(DropDown(self._screens, under, entries))


def _paint_fault(form: Form, rest: Box, fault: Message) -> Box:
    """Gives the room that is left."""
    height = len(form.sheet.lines(fault, _FAULT, rest.width - 44)) * _FAULT.leading + 16
    box, rest = rest.split_top(height, _GAP)
    form.sheet.fill(box, theme.faded(theme.BAD, 36), theme.RADIUS)
    form.sheet.icon("warning", (box.x + 18, box.y + 18), 16, theme.BAD)
    form.sheet.paragraph(Box(box.x + 34, box.y + 8, box.width - 44, height), fault, _FAULT, theme.BAD)
    return rest
