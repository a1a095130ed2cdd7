"""Which deal comes next, of this game or its near kin: a new one, today's, or one by its number."""

from collections.abc import Callable
from functools import partial

from game import catalog
from game.deals.known import has_daily, has_levels
from game.formats.foreign.numbers import typed_number
from game.model.engine import Engine
from game.model.errors import RookeryError
from game.session.options import LEVELS
from game.session.session import Session
from game.text.message import Message, Paragraph, Written
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.dialog import PADDING, Dialog
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack

_LONGEST = 16
_NEW, _TODAY, _RESUME = Message("New deal"), Message("Today\u2019s deal"), Message("Resume")


class ChooseDeal(Dialog):
    def __init__(self, screens: Stack, session: Session, clipboard: Callable[[], str]) -> None:
        super().__init__(screens)
        self._session, self._clipboard = session, clipboard
        self._game_id = session.deal.engine.game.id
        self._kin = catalog.near_kin(session.deal.engine.game)
        self._under_way = session.store.games_in_play() if self._kin else {}
        # The levels keep their row whatever is chosen, so that nothing moves under the pointer.
        self._graded = any(has_levels(catalog.engine(game_id)) for game_id in self._kin or [self._game_id])
        self._typed = ""
        self._fault: Message | None = None
        self.form.focused = "new"

    def paint(self, page: Box) -> None:
        session, form = self._session, self.form
        engine, options = catalog.engine(self._game_id), session.settings.options
        # Wider in a language of longer words, judged by the fullest row that it could have.
        fullest = sum(form.sheet.width_of(label, theme.LABEL) + 50 for label in (_NEW, _TODAY, _RESUME))
        height = 300 + 46 * self._graded + 50 * bool(self._kin)
        rest = self.frame(page, Message("Choose a deal"), max(fullest + 2 * PADDING, 480), height)
        if self._kin:
            row, rest = rest.split_top(36, 14)
            forms = {game_id: Written(label) for game_id, label in self._kin.items()}
            form.choice(row, "kin", forms, self._game_id, self._choose_kin)
        row, rest = rest.split_top(36, 10)
        form.switch(
            row,
            "winnable_deals",
            Message("Only deals that can be won"),
            options.winnable_deals,
            partial(session.settings.change, "winnable_deals"),
        )
        if self._graded:
            row, rest = rest.split_top(36, 10)
            self._paint_levels(row, engine)
        row, rest = rest.split_top(36, 18)
        buttons = [
            Button(
                "new",
                _NEW,
                self.at_table(partial(session.deals.new_deal, self._game_id)),
                "new",
                Look.PLAIN if self._typed else Look.PRIMARY,
            )
        ]
        if has_daily(engine):
            today = self.at_table(partial(session.deals.todays, self._game_id))
            buttons.append(Button("today", _TODAY, today, "today"))
        if engine is not session.deal.engine and self._game_id in self._under_way:
            resume = self.at_table(partial(session.deals.switch_to, self._game_id))
            buttons.append(Button("resume", _RESUME, resume, "play"))
        for place, button in zip(
            row.columns_for([form.width_of(one) - 14 for one in buttons], 8), buttons, strict=True
        ):
            form.button(place, button)
        rule, rest = rest.split_top(1, 18)
        form.sheet.fill(rule, theme.EDGE)
        row, rest = rest.split_top(36, 8)
        play = Button("play", Message("Play"), self._play if self._typed else None, look=Look.PRIMARY)
        field, place = row.split_left(row.width - max(form.width_of(play), 82) - 8, 8)
        form.field(field, self._typed, Message("Or type a deal\u2019s number"), "number")
        form.button(place, play)
        number = session.deal.number if engine is session.deal.engine else None
        note = Paragraph(
            Message("A number always gives the same cards."),
            Message("This is deal {number:plain}.", number=number) if number else None,
        )
        form.announce(self._fault)
        form.sheet.paragraph(
            rest, self._fault or note, theme.Type(14), theme.BAD if self._fault else theme.MUTED
        )

    def type(self, text: str) -> None:
        self._retype(self._typed + text)

    def key(self, key: Key) -> bool:
        if key.name == "Backspace":
            self._retype(self._typed[:-1])
        elif shortcut_for(key) == "paste":
            try:
                self._retype(self._clipboard())
            except RookeryError as error:
                self._fault, self.stale = error.message, True
        else:
            return super().key(key)
        return True

    def _paint_levels(self, row: Box, engine: Engine) -> None:
        settings = self._session.settings
        if settings.options.winnable_deals and has_levels(engine):
            self.form.choice(row, "level", LEVELS, settings.options.level, partial(settings.change, "level"))
            return
        why = Message("Only deals that can be won have levels.")
        if not has_levels(engine):
            why = Message("The deals of {game} have no levels.", game=Written(engine.game.name))
        self.form.sheet.fill(row, theme.WELL, theme.RADIUS)
        self.form.sheet.text(row.inset(8, 0), why, theme.Type(14), theme.MUTED, Align.CENTRE)

    def _choose_kin(self, game_id: str) -> None:
        self._game_id = game_id

    def _retype(self, text: str) -> None:
        typed = "".join(text.split())[:_LONGEST]
        if typed != self._typed:
            self._typed, self._fault, self.stale = typed, None, True
            self.form.focused = "play" if typed else "new"

    def _play(self) -> None:
        try:
            number = typed_number(catalog.engine(self._game_id), self._typed)
            self._session.deals.numbered(number, self._game_id)
        except RookeryError as error:
            self._fault = error.message
