"""The widgets. A screen paints them afresh whenever it changes, and the form remembers where they are."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVar

from game.text.message import Message, Verbatim
from game.ui.box import Box, shares
from game.ui.widgets import lettering, theme
from game.ui.widgets.controls import Action, Controls
from game.ui.widgets.sheet import Align
from game.ui.widgets.theme import Type
from game.ui.widgets.transcript import ICON_NAMES, Item, Kind, Scale

Value = TypeVar("Value")
_ICON = 18


class Look(Enum):
    """A button's fill, its fill under the pointer, and its ink."""

    PLAIN = (theme.RAISED, theme.HOVERED, theme.TEXT)
    PRIMARY = (theme.ACCENT, theme.ACCENT_HOVERED, theme.ON_ACCENT)
    QUIET = (None, theme.RAISED, theme.TEXT)


class Button(NamedTuple):
    """A button with no action is disabled. The focus, the pointer and tests know it by its `id`."""

    id: str
    label: Message | None
    action: Action | None
    icon: str | None = None
    look: Look = Look.PLAIN


class Form(Controls):
    def width_of(self, button: Button) -> float:
        if not button.label:
            return theme.BUTTON_HEIGHT
        padding = 20 if button.look is Look.QUIET else 30
        return (_ICON + 6 if button.icon else 0) + self.sheet.width_of(button.label, theme.LABEL) + padding

    def button(
        self,
        box: Box,
        button: Button,
        kind: Kind = Kind.BUTTON,
        on: bool | None = None,
        style: Type = theme.LABEL,
    ) -> None:
        self.describe(button.id, box, kind, button.label or ICON_NAMES.get(button.icon or ""), on)
        fill, hovered_fill, ink = button.look.value
        if button.action is None:
            fill, ink = fill and theme.WELL, theme.DISABLED
        elif self.area(button.id, box, button.action):
            fill = hovered_fill
        if fill:
            self.sheet.fill(box, fill, theme.RADIUS)
        room = box.inset(3 if kind is Kind.CHOICE else 7, 0)
        if button.icon and button.label:
            words = room.split_left(_ICON + 6)[1]
            left = box.centre[0] - (_ICON + 6 + self.sheet.fitted_width(button.label, style, words)) / 2
            self.sheet.icon(button.icon, (left + _ICON / 2, box.centre[1]), _ICON, ink)
            self.sheet.text(words._replace(x=left + _ICON + 6), button.label, style, ink)
        elif button.icon:
            self.sheet.icon(button.icon, box.centre, _ICON, ink)
        elif button.label:
            self.sheet.text(room, button.label, style, ink, Align.CENTRE)

    def row_width(self, buttons: list[Button], gap: float = 8) -> float:
        return sum(self.width_of(button) + gap for button in buttons) - gap if buttons else 0

    def buttons(self, box: Box, buttons: list[Button], align: Align = Align.LEFT, gap: float = 8) -> Box:
        """A row of buttons. Gives the room that they took. If it is short of room, the icons go first."""
        if self.row_width(buttons, gap) > box.width + 1:
            buttons = [button._replace(icon=None) if button.label else button for button in buttons]
        labelled = [self.width_of(button) for button in buttons if button.label]
        wanted = self.row_width(buttons, gap)
        narrowed = iter(shares(labelled, box.width - wanted + sum(labelled)))
        width = min(wanted, box.width)
        rest = taken = Box(box.x + (box.width - width) * align.value, box.y, width, box.height)
        for button in buttons:
            place, rest = rest.split_left(next(narrowed) if button.label else self.width_of(button), gap)
            self.button(place, button)
        return taken

    def link_width(self, button: Button) -> float:
        return self.sheet.width_of(button.label, theme.SMALL) + 40 if button.label else 32

    def links(self, box: Box, buttons: list[Button], align: Align = Align.LEFT) -> None:
        """A row of small, muted buttons, for what is seldom wanted."""
        widths = shares([self.link_width(button) for button in buttons], box.width)
        rest = box._replace(x=box.x + (box.width - sum(widths)) * align.value)
        for button, width in zip(buttons, widths, strict=True):
            place, rest = rest.split_left(width)
            self.button(place, Button(button.id, None, button.action, look=Look.QUIET))
            if button.icon:
                self.sheet.icon(button.icon, (place.x + 17, place.centre[1]), 14, theme.MUTED)
            if button.label:
                self.sheet.text(place.split_left(30)[1], button.label, theme.SMALL, theme.MUTED)

    def drop_downs(self, box: Box, buttons: list[Button]) -> None:
        """A row of buttons that open lists. Where they do not all fit, the widest are narrowed."""
        widths = [self.sheet.width_of(one.label, theme.LABEL) + 40 if one.label else 40 for one in buttons]
        least = [
            self.sheet.least_width(one.label, theme.OVERLINE) + 40 if one.label else 40 for one in buttons
        ]
        widest, room = max(widths), box.width - 6 * len(buttons)
        while sum(widths) > room and widest > 40:
            widest -= 4
            widths = [max(min(width, widest), floor) for width, floor in zip(widths, least, strict=True)]
        for button, width in zip(buttons, shares(widths, room), strict=True):
            place, box = box.split_left(width, 6)
            ink = button.look.value[-1]
            self.button(place, button._replace(label=None), Kind.DROP_DOWN)
            self.sheet.icon("down", (place.right - 15, place.centre[1]), 14, ink)
            if button.label:
                self.sheet.text(
                    place._replace(x=place.x + 11, width=place.width - 38), button.label, theme.LABEL, ink
                )

    def entry_width(self, button: Button, shortcut: Message | None = None) -> float:
        keys = self.sheet.width_of(shortcut, theme.SMALL) + 20 if shortcut else 0
        return 42 + (self.sheet.width_of(button.label, theme.BODY) if button.label else 0) + keys

    def entry(self, box: Box, button: Button, shortcut: Message | None) -> None:
        """A line of a menu."""
        self.describe(button.id, box, Kind.MENU_ITEM, button.label)
        ink = theme.TEXT if button.action else theme.DISABLED
        if button.action and self.area(button.id, box, button.action):
            self.sheet.fill(box, theme.RAISED, theme.RADIUS)
        if button.icon:
            self.sheet.icon(button.icon, (box.x + 19, box.centre[1]), _ICON, ink)
        if button.label:
            keys = self.sheet.width_of(shortcut, theme.SMALL) + 14 if shortcut else 4
            self.sheet.text(
                Box(box.x + 38, box.y, box.width - 38 - keys, box.height), button.label, theme.BODY, ink
            )
        if shortcut:
            self.sheet.text(box.inset(10, 0), shortcut, theme.SMALL, theme.MUTED, Align.RIGHT)

    def row(self, box: Box, control_id: str, chosen: bool, choose: Action, focusable: bool = False) -> None:
        """The ground of a line in a list. Tab passes it by, unless it is `focusable`."""
        self.describe(control_id, box, Kind.ROW, on=chosen)
        if self.area(control_id, box, choose, focusable) or chosen:
            self.sheet.fill(box, theme.HOVERED if chosen else theme.RAISED, theme.RADIUS)
        if chosen:
            self.sheet.fill(Box(box.x, box.y + 7, 3, box.height - 14), theme.ACCENT)

    def switch(
        self, box: Box, control_id: str, label: Message, on: bool, change: Callable[[bool], object]
    ) -> None:
        self.describe(control_id, box, Kind.SWITCH, label, on)
        if self.area(control_id, box.inset(-6, 0), partial(change, not on)):
            self.sheet.fill(box.inset(-6, 0), theme.RAISED, theme.RADIUS)
        self.sheet.text(box._replace(width=box.width - 46), label, theme.BODY)
        track = Box(box.right - 40, box.centre[1] - 11, 40, 22)
        knob = Box(track.right - 19 if on else track.x + 3, track.y + 3, 16, 16)
        self.sheet.fill(track, theme.ACCENT if on else theme.HOVERED, 11)
        self.sheet.fill(knob, theme.ON_ACCENT if on else theme.MUTED, 8)
        if on:
            self.sheet.icon("check", (track.x + 12, track.centre[1]), 12, theme.ON_ACCENT)

    def choice(
        self,
        box: Box,
        control_id: str,
        labels: Mapping[Value, Message],
        chosen: Value,
        choose: Callable[[Value], object],
    ) -> None:
        """One of a few, side by side, each as wide as its label needs."""
        self.sheet.fill(box, theme.WELL, theme.RADIUS)
        rest = box.inset(2)
        room = rest.width - 8 * len(labels)
        style = theme.LABEL
        while style.size > 12 and sum(self.sheet.width_of(one, style) for one in labels.values()) > room:
            style = style._replace(size=style.size - 1)
        widths = shares([self.sheet.width_of(label, style) for label in labels.values()], room)
        padding = (rest.width - sum(widths)) / len(labels)
        for (value, label), width in zip(labels.items(), widths, strict=True):
            place, rest = rest.split_left(width + padding)
            look = Look.PRIMARY if value == chosen else Look.QUIET
            button = Button(f"{control_id}:{value}", label, partial(choose, value), look=look)
            self.button(place, button, Kind.CHOICE, value == chosen, style)

    def field(self, box: Box, text: str, prompt: Message, icon: str, end_room: float = 10) -> None:
        """Where typing goes. A screen has at most one, so it needs no focus."""
        if transcript := self.canvas.transcript:
            transcript.describe("field", Item(Kind.FIELD, box, prompt, value=text))
        self.sheet.fill(box, theme.WELL, theme.RADIUS)
        self.sheet.outline(box, theme.DISABLED, theme.RADIUS)
        self.sheet.icon(icon, (box.x + 19, box.centre[1]), _ICON, theme.MUTED)
        line = Box(box.x + 38, box.y, box.width - 38 - end_room, box.height)
        typed = Verbatim(lettering.ending(text, theme.BODY, self.sheet.scale, line.width))
        self.sheet.text(line, typed if text else prompt, theme.BODY, theme.TEXT if text else theme.MUTED)
        caret = line.x + (self.sheet.width_of(typed, theme.BODY) + 1 if text else -3)
        self.sheet.fill(Box(caret, box.centre[1] - 9, 1.5, 18), theme.ACCENT)

    def slider(self, box: Box, control_id: str, name: Message, value: Message, scale: Scale) -> None:
        """The place of one. Its screen paints it, and moves it with the mouse and the keys."""
        if transcript := self.canvas.transcript:
            transcript.describe(control_id, Item(Kind.SLIDER, box, name, value=str(value), scale=scale))
        self.area(control_id, box, lambda: None)

    def panel(self, box: Box) -> None:
        self.sheet.outline(box.inset(-3), (0, 0, 0, 45), 15, 3)
        self.sheet.fill(box, theme.PANEL, 12)
        self.sheet.outline(box, theme.EDGE, 12)
