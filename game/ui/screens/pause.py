"""A break, with the cards covered and the clock stopped."""

from game.play.deal import Deal
from game.text.message import Message, Written
from game.ui.art.pictures import app_icon
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.dialog import Overlay
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind


class Pause(Overlay):
    opaque = True

    def __init__(self, screens: Stack, deal: Deal, show_clock: bool) -> None:
        super().__init__(screens)
        self._deal, self._show_clock = deal, show_clock
        self.form.focused = "resume"

    def paint(self, page: Box) -> None:
        sheet, deal = self.form.sheet, self._deal
        sheet.fill(page, theme.PANEL)
        self.form.area("anywhere", page, self.close, focusable=False)
        self.form.describe("anywhere", page, Kind.TEXTS)
        self.form.entitle(Message("Paused"))
        picture, rest = page.centred(400, 260).split_top(112, 12)
        sheet.picture(app_icon, (), picture.centre, 112)
        title, rest = rest.split_top(48)
        sheet.text(title, Message("Paused"), theme.BANNER, align=Align.CENTRE)
        line, rest = rest.split_top(24, 22)
        time = labels.clock(deal.seconds) if self._show_clock else None
        standing = labels.side_by_side(Written(deal.engine.game.name), time)
        sheet.text(line, standing, theme.BODY, theme.MUTED, Align.CENTRE)
        self.form.buttons(
            rest, [Button("resume", Message("Resume"), self.close, "play", Look.PRIMARY)], Align.CENTRE
        )

    def key(self, key: Key) -> bool:
        return super().key(Key("Esc") if shortcut_for(key) == "pause" else key)
