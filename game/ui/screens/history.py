"""Every deal that has been played, to resume, review, replay or play again."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from game import catalog
from game.deals import calendar
from game.model.errors import RookeryError
from game.play.commands import Begin
from game.play.deal import Deal, Help
from game.session.session import Session
from game.store.deal_rows import DealSummary
from game.text import dates
from game.text.message import InContext, Message, Plural, Verbatim, Written
from game.ui.box import Box
from game.ui.keys import Key
from game.ui.screens.dialog import Dialog, MessageBox
from game.ui.widgets import labels, theme
from game.ui.widgets.controls import Action
from game.ui.widgets.form import Button, Look
from game.ui.widgets.screen import ROW_STEPS
from game.ui.widgets.sheet import Align, Words
from game.ui.widgets.stack import Stack

_ROW = 50
_PAGE = 100
_WINS = {
    Help.NONE: InContext("one deal", "Won"),
    Help.HINTED: Message("Won with help"),
    Help.WATCHED: Message("Watched"),
}


class History(Dialog):
    def __init__(self, screens: Stack, session: Session, review: Callable[[Deal], None]) -> None:
        super().__init__(screens)
        self._session, self._review = session, review
        self._names = {game.id: Written(game.name) for game in catalog.entries_with_own()}
        self._filter(None)

    def paint(self, page: Box) -> None:
        form = self.form
        body = self.frame(page, Message("History"), 720, 640)
        game = self._session.deal.engine.game
        tabs, rest = body.split_top(36, 10)
        form.choice(
            tabs,
            "show",
            {None: Message("All games"), game.id: Written(game.name)},
            self._game_id,
            self._filter,
        )
        view = self.footer(rest, self._buttons())
        if self.scroll.offset + 2 * view.height > len(self._deals) * _ROW and self._more:
            self._read_more()
        if not self._deals:
            form.sheet.text(
                view,
                Message("Each deal is kept here from its first move."),
                theme.BODY,
                theme.MUTED,
                Align.CENTRE,
            )
        self.scroll.frame(form.sheet, view, len(self._deals) * _ROW)
        with form.canvas.clipped(view):
            for index, row in self.scroll.rows(len(self._deals), _ROW):
                form.row(row.inset(0, 1), f"row:{index}", index == self._index, partial(self._choose, index))
                self._paint_deal(row.inset(12, 5), self._deals[index])

    def key(self, key: Key) -> bool:
        if key.name in ROW_STEPS and self._deals:
            self._choose(min(max(self._index + ROW_STEPS[key.name], 0), len(self._deals) - 1))
            return True
        return super().key(key)

    def _buttons(self) -> list[Button]:
        def opening(use: Callable[[Deal], None]) -> Action | None:
            return partial(self._load, use) if self._deals else None

        won = bool(self._deals) and self._deals[self._index].won
        return [
            Button(
                "again", Message("Play again"), opening(lambda deal: self._begin(deal.again())), "restart"
            ),
            Button("review", Message("Review"), opening(self._review), "review"),
            Button("replay", Message("Watch replay"), opening(self._show_replay), "watch"),
            Button(
                "resume",
                Message("Open") if won else Message("Resume"),
                opening(self._begin),
                "play",
                Look.PRIMARY,
            ),
        ]

    def _paint_deal(self, box: Box, deal: DealSummary) -> None:
        sheet = self.form.sheet
        icon, text = box.split_left(22, 10)
        sign = "trophy" if deal.won else "pause" if deal.in_play else "history"
        sheet.icon(sign, icon.centre, 18, theme.ACCENT if deal.won else theme.MUTED)
        top, bottom = text.split_top(22)
        name = self._names.get(deal.game_id, Verbatim(deal.game_id))
        state = (
            _WINS[deal.help] if deal.won else Message("In play") if deal.in_play else Message("Unfinished")
        )
        sheet.pair(top, Words(name, theme.LABEL), Words(state, theme.LABEL))
        daily = deal.daily and labels.daily_deal(deal.daily)
        which = labels.side_by_side(daily or labels.deal(deal.number), _when(deal.last_played.astimezone()))
        moves = labels.moves(deal.moves)
        if deal.moves < deal.length:  # restarted, or undone
            moves = Plural(
                "{made} of {number} move", "{made} of {number} moves", made=deal.moves, number=deal.length
            )
        spent = labels.side_by_side(moves, labels.clock(deal.seconds))
        sheet.pair(bottom, Words(which, theme.SMALL, theme.MUTED), Words(spent, theme.SMALL, theme.MUTED))

    def _filter(self, game_id: str | None) -> None:
        self._game_id, self._index = game_id, 0
        self._deals: list[DealSummary] = []
        self.form.focused = "resume"
        self.scroll.rewind()
        self._read_more()

    def _read_more(self) -> None:
        found = self._session.store.history(self._game_id, _PAGE, len(self._deals))
        self._deals += found
        self._more = len(found) == _PAGE

    def _choose(self, index: int) -> None:
        self._index, self.stale = index, True
        self.scroll.reveal(index * _ROW, _ROW)

    def _load(self, use: Callable[[Deal], None]) -> None:
        try:
            deal = self._session.store.load(self._deals[self._index].key)
        except RookeryError as error:
            title = Message("That deal cannot be opened")
            self.screens.open(MessageBox(self.screens, title, error.message))
        else:
            use(deal)

    def _begin(self, deal: Deal) -> None:
        self._session.post(Begin(deal))

    def _show_replay(self, deal: Deal) -> None:
        self._begin(deal.replay())
        self._session.playback.replay()


def _when(moment: datetime) -> Message:
    time = moment.strftime("%H:%M")
    if moment.date() == calendar.today():
        return Message("Today, {time}", time=time)
    return Message("{day}, {time}", day=dates.in_brief(moment), time=time)
