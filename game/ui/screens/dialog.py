"""Panels over the table: what the others build on, and the boxes for a message and a fault."""

from functools import partial
from pathlib import Path

from game.text.message import Message, Paragraph
from game.ui.box import Box, Point
from game.ui.keys import Key
from game.ui.widgets import theme
from game.ui.widgets.controls import Action
from game.ui.widgets.form import Button, Look
from game.ui.widgets.screen import Screen
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

PADDING = 24
HEAD = 64


class Overlay(Screen):
    """Esc closes it, and so does a click outside its panel."""

    def __init__(self, screens: Stack) -> None:
        super().__init__(screens.canvas())
        self.screens = screens
        self.panel: Box | None = None
        self._pressed_outside = False

    def close(self) -> None:
        self.screens.close(self)

    def closing(self, action: Action | None) -> Action | None:
        """The same action, once this screen is out of the way."""
        return action and partial(self._close_and, action)

    def at_table(self, action: Action) -> Action:
        """The same action, once every screen over the table is out of the way."""

        def act() -> None:
            self.screens.close_above(1)
            action()

        return act

    def is_outside(self, point: Point) -> bool:
        return self.panel is not None and not self.panel.contains(self.in_points(point))

    def press(self, point: Point) -> bool:
        self._pressed_outside = self.is_outside(point)
        return super().press(point)

    def release(self, point: Point) -> None:
        super().release(point)
        if self._pressed_outside:
            self._pressed_outside = False
            self.close()

    def key(self, key: Key) -> bool:
        if key.name == "Esc":
            self.close()
            return True
        return super().key(key)

    def _close_and(self, action: Action) -> None:
        self.close()
        action()


class Dialog(Overlay):
    kind = Kind.DIALOG

    def frame(self, page: Box, title: Message, width: float, height: float) -> Box:
        """Paint the panel and its title, and give the room inside."""
        form = self.form
        self.panel = page.inset(10).centred(width, height)
        form.sheet.fill(page, theme.VEIL)
        form.panel(self.panel)
        form.entitle(title)
        head, body = self.panel.inset(PADDING, 0).split_top(HEAD)
        form.sheet.text(head._replace(width=head.width - 40).inset(0, 10), title, theme.TITLE)
        cross = Button("close", None, self.close, "close", Look.QUIET)
        form.button(Box(head.right - 28, head.centre[1] - 18, 36, 36), cross)
        return body._replace(height=body.height - PADDING + 4)

    def footer(self, body: Box, buttons: list[Button]) -> Box:
        """Paint buttons at the foot of the body, and give the room above them."""
        rest, foot = body.split_top(body.height - theme.BUTTON_HEIGHT - 14, 14)
        self.form.buttons(foot, buttons, Align.RIGHT)
        return rest


class MessageBox(Dialog):
    """With `confirm`, it is a question, and Enter gives the harmless answer."""

    def __init__(self, screens: Stack, title: Message, text: Message, confirm: Button | None = None) -> None:
        super().__init__(screens)
        self.title, self.text, self._confirm = title, text, confirm
        self.form.focused = "cancel" if confirm else "ok"

    def paint(self, page: Box) -> None:
        sheet = self.form.sheet
        width = min(max(sheet.width_of(self.title, theme.TITLE) + 2 * PADDING + 40, 500), page.width - 20)
        height = sheet.height_of(self.text, theme.BODY, width - 2 * PADDING)
        body = self.frame(page, self.title, width, HEAD + height + 76)
        buttons = [Button("ok", Message("OK"), self.close, look=Look.PRIMARY)]
        if self._confirm:
            buttons = [
                Button("cancel", Message("Cancel"), self.close),
                self._confirm._replace(action=self.closing(self._confirm.action)),
            ]
        self.form.sheet.paragraph(self.footer(body, buttons), self.text, theme.BODY)


class Fault(MessageBox):
    """It hides the screens beneath, since one of them may fail again whenever it is drawn."""

    opaque = True

    def __init__(self, screens: Stack, error: Exception, log: Path | None) -> None:
        where = Message("The details are in {path}", path=log)
        if log is None:
            where = Message("The details could not be logged: {error}", error=repr(error))
        text = Paragraph(Message("Your moves are saved as you make them."), where)
        super().__init__(screens, Message("Something went wrong"), text)

    def paint(self, page: Box) -> None:
        self.form.sheet.fill(page, theme.BAR)
        super().paint(page)
