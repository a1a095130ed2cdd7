"""The news of a win, once its celebration is over."""

from game.play.deal import Help
from game.session.session import Session
from game.text.message import Message, Written
from game.ui import frame_time
from game.ui.box import Box, Point
from game.ui.keys import Key, shortcut_for
from game.ui.screens.dialog import Overlay
from game.ui.screens.statistics import Statistics, paint_figures
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_KEYS_IGNORED_FOR = 0.6  # the Enter meant for one more move must not start a new deal
_STRAY_CLICKS_FOR = 1.5  # nor may the clicks that skip the celebration close the panel unread
_ONLY_IN_PLAY = ("deal", "redo", "hint", "ask", "back", "pause")


class Victory(Overlay):
    kind = Kind.DIALOG

    def __init__(self, screens: Stack, session: Session, review: Button) -> None:
        super().__init__(screens)
        self._session, self._news = session, session.news_of_win()
        self._review = review
        self._opened = frame_time.now()
        self.form.focused = "new"

    def paint(self, page: Box) -> None:
        form, deal = self.form, self._session.deal
        buttons, how = self._buttons(), self._how()
        needs = [form.sheet.width_of(text, theme.LABEL) + 24 for text, _ in self._news]
        needs += [form.row_width(buttons), form.sheet.width_of(how, theme.BODY)]
        self.panel = page.inset(10).centred(max(max(needs) + 48, 440), 300 + 26 * len(self._news))
        form.panel(self.panel)
        rest = self.panel.inset(24, 20)
        trophy, rest = rest.split_top(48)
        form.sheet.icon("trophy", trophy.centre, 44, theme.ACCENT)
        title, rest = rest.split_top(46)
        result = Message("Solved") if deal.help is Help.WATCHED else Message("You won!")
        form.entitle(result)
        form.sheet.text(title, result, theme.BANNER, align=Align.CENTRE)
        line, rest = rest.split_top(24, 14)
        form.sheet.text(line, how, theme.BODY, theme.MUTED, Align.CENTRE)
        tiles, rest = rest.split_top(66, 10)
        figures = {
            Message("Time"): labels.clock(deal.seconds),
            Message("Moves"): labels.figure(deal.move_count),
        }
        paint_figures(
            form,
            tiles,
            figures | ({} if deal.score is None else {Message("Score"): labels.figure(deal.score)}),
        )
        for text, icon in self._news:
            line, rest = rest.split_top(26)
            line = line.centred(form.sheet.width_of(text, theme.LABEL) + 24, 26)
            form.sheet.icon(icon, (line.x + 8, line.centre[1]), 16, theme.ACCENT)
            form.sheet.text(line, text, theme.LABEL, theme.ACCENT, Align.RIGHT)
        form.buttons(rest.split_top(rest.height - theme.BUTTON_HEIGHT)[1], buttons, Align.CENTRE)

    def _how(self) -> Message:
        game = Written(self._session.deal.engine.game.name)
        return {
            Help.NONE: game,
            Help.HINTED: Message("{game}, with the solver\u2019s help", game=game),
            Help.WATCHED: Message("{game}, played by the solver", game=game),
        }[self._session.deal.help]

    def _buttons(self) -> list[Button]:
        session, deal = self._session, self._session.deal
        buttons = [
            Button("new", Message("New deal"), self.closing(session.deals.new_deal), "new", Look.PRIMARY),
            self._review,
            Button(
                "statistics",
                Message("Statistics"),
                self.closing(lambda: self.screens.open(Statistics(self.screens, session.store, deal))),
                "statistics",
            ),
            Button("close", Message("Close"), self.close),
        ]
        if deal.help is Help.WATCHED:
            buttons[2] = Button(
                "try", Message("Try it yourself"), self.closing(session.playback.try_it), "rewind"
            )
        return buttons

    def press(self, point: Point) -> bool:
        stray = self.is_outside(point) and frame_time.now() - self._opened < _STRAY_CLICKS_FOR
        return stray or super().press(point)

    def key(self, key: Key) -> bool:
        if key.name in ("Enter", "Space") and frame_time.now() - self._opened < _KEYS_IGNORED_FOR:
            return True
        if super().key(key) or shortcut_for(key) in (None, *_ONLY_IN_PLAY):
            return True
        self.close()
        return self.screens.top.key(key)
