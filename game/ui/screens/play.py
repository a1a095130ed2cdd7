"""The game's own screen: the session's table, its bar and its notice, and the news of a win."""

from collections.abc import Callable
from functools import partial

from game.play.commands import SendHome
from game.play.events import Began, Event, Jumped, Stepped, Won
from game.session.notices import Notice, Offer
from game.session.session import Session
from game.session.timekeeping import Pause
from game.solver.answer import Verdict
from game.text.message import Written
from game.ui.box import Box, Point
from game.ui.keys import ARROWS, Key, shortcut_for
from game.ui.screens.actions import BAR, BAR_END, Actions
from game.ui.screens.bar import TickingFigures, paint_bar
from game.ui.screens.table_screen import TableScreen
from game.ui.screens.victory import Victory
from game.ui.table.marks import Glow, Highlight
from game.ui.table.table_art import TableArt
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.notice import paint_notice
from game.ui.widgets.stack import Stack


class PlayScreen(TableScreen):
    """For a picture it is `frozen`: no time passes in the session, so it shows no notice and no ending."""

    def __init__(
        self,
        screens: Stack,
        session: Session,
        art: TableArt,
        sound: Callable[[str], None],
        actions: Actions,
        frozen: bool,
    ) -> None:
        super().__init__(screens, session, art, sound, session.dealer, session.selection)
        self._actions, self._frozen = actions, frozen
        self._begun = False
        self._win_untold = False  # it is told once the cards have come to rest
        self._celebrated = False
        self._notice: Notice | None = None
        self._ticker = TickingFigures(art.textures)
        self._verdict: Verdict | None = None

    def felt(self, page: Box) -> Box:
        return page.split_top(theme.BAR_HEIGHT)[1]

    def on_event(self, event: Event) -> None:
        super().on_event(event)
        if isinstance(event, Began | Stepped | Jumped | Won):
            self._begun, self._win_untold, self._notice = True, isinstance(event, Won), None
            self._celebrated = False

    def paint(self, page: Box) -> None:
        if not self._begun:
            return
        super().paint(page)
        session, buttons = self.session, self._actions.buttons()
        self.form.entitle(Written(session.deal.engine.game.name))
        first = [buttons[name]._replace(look=Look.QUIET) for name in BAR]
        last = [buttons[name]._replace(label=None, look=Look.QUIET) for name in BAR_END]
        bar, options = page.split_top(theme.BAR_HEIGHT)[0], session.settings.options
        self._verdict = session.solver.live_verdict
        live = self._verdict if options.live_verdict else None
        in_bar = paint_bar(
            self.form, bar, session.deal, options, first, last, live, session.bank, self._ticker
        )
        if notice := self._notice:
            offers = [self._button_for(offer, buttons) for offer in notice.offers]
            cards = self.table.extents(self.form.sheet.scale)
            paint_notice(self.form, page, notice, offers, session.notices.dismiss, cards, in_bar)

    def update(self, seconds: float) -> bool:
        restless, session = super().update(seconds), self.session
        if self._frozen:
            return restless
        covered = self.screens.top is not self
        session.update(self.table.settled, covered)
        if self._win_untold and self.table.settled and not covered:
            self._tell_win()
            restless = True
        if session.notices.shown is not self._notice:
            self._show(session.notices.shown)
            restless |= self.table.update(0)
        self.stale |= session.solver.live_verdict != self._verdict
        self.stale = self.stale or self._ticker.tick(session.deal, session.settings.options)
        return restless

    def interrupt(self) -> None:
        super().interrupt()
        self.session.clock.pause(Pause.COVERED)

    def press(self, point: Point) -> bool:
        return self.session.playback.take_over() or super().press(point)

    def peek(self, point: Point | None) -> None:
        if point and self.session.playback.take_over():
            return
        on_widget = point and self.form.control_at(self.in_points(point))
        if point and not (on_widget or self.table.celebration) and self.mouse.is_on_felt(point):
            self.session.post(SendHome())
        else:
            super().peek(point)

    def key(self, key: Key) -> bool:
        session, offering = self.session, self._notice and self._notice.offers
        if self.table.celebration:
            self.table.end_celebration()
            self._tell_win()
            return key.name == "Esc" or shortcut_for(key) is None or self.screens.top.key(key)
        if session.playback.take_over():
            return True
        if session.suggested and not self.form.focus_visible:
            if key == Key("Enter") and not self.selection.chosen:
                session.play(session.suggested)
                return True
            if key.name in (*ARROWS, "Enter"):  # the player has a move of their own in mind
                session.notices.dismiss()
        if key == Key("Tab") and offering and not self.form.focus_visible:
            self.form.focused = "pause"  # the bar's last, so that Tab comes to the line's buttons first
        if super().key(key):
            return True
        if key.name == "Esc" and offering:
            session.notices.dismiss()
            return True
        button = self._actions.buttons().get(shortcut_for(key) or "")
        if button and button.action:
            self.mouse.cancel()
            button.action()
            if shortcut_for(key) == "more":
                self.screens.top.form.focus_visible = self.screens.top.stale = True
        return button is not None

    def _tell_win(self) -> None:
        """First the celebration, and when that is over the panel."""
        if not self._celebrated:
            self._celebrated = True
            self.table.celebrate(self.session.settings.next_celebration())
        if not self.table.celebration:
            self._win_untold = False
            self.screens.open(Victory(self.screens, self.session, self._actions.buttons()["review"]))

    def _button_for(self, offer: Offer, buttons: dict[str, Button]) -> Button:
        action = partial(self.session.post, offer.command) if offer.command else buttons[offer.name].action
        return Button(offer.name, offer.label, action, offer.icon, Look.PRIMARY if offer.main else Look.PLAIN)

    def _show(self, notice: Notice | None) -> None:
        """Light the cards that a notice speaks of."""
        self._notice, self.stale = notice, True
        self.table.clear_advice()
        if notice and notice.move:
            self.table.animator.catch_up()
            self.table.suggest(notice.move)
        elif notice:
            self.table.highlight("advice", [Highlight(Glow.FAULT, pile) for pile in notice.piles])
