"""Statistics: one game's figures and chart, or the table of all games."""

from game import catalog
from game.play.deal import Deal
from game.store.statistics import Outcome
from game.store.store import Store
from game.text.message import Message, Written
from game.ui.box import Box
from game.ui.keys import Key
from game.ui.screens.dialog import Dialog, MessageBox
from game.ui.screens.games_table import GamesTable
from game.ui.screens.results_chart import chart_in_words, paint_chart
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Form, Look
from game.ui.widgets.screen import ROW_STEPS
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack


def paint_figures(form: Form, row: Box, figures: dict[Message, Message]) -> None:
    sheet = form.sheet
    needs = [
        max(sheet.width_of(caption, theme.SMALL), sheet.width_of(figure, theme.TITLE)) + 16
        for caption, figure in figures.items()
    ]
    for tile, (caption, figure) in zip(row.columns_for(needs, 8), figures.items(), strict=True):
        form.read_as_one(tile, labels.captioned(caption, figure))
        sheet.fill(tile, theme.WELL, theme.RADIUS)
        top, bottom = tile.inset(4, 8).split_top(30)
        sheet.text(top, figure, theme.TITLE, align=Align.CENTRE)
        sheet.text(bottom, caption, theme.SMALL, theme.MUTED, Align.CENTRE)


class Statistics(Dialog):
    def __init__(self, screens: Stack, store: Store, deal: Deal) -> None:
        super().__init__(screens)
        self._store = store
        self._table = GamesTable(store.all_totals(), self._show_game)
        self._show_game(deal.engine.game.id)

    def paint(self, page: Box) -> None:
        tabs, body = self.frame(page, Message("Statistics"), 760, 600).split_top(36, 12)
        names = {"game": Written(self._game.name), "all": Message("All games")}
        self.form.choice(tabs, "show", names, self._tab, self._show_tab)
        if self._tab == "game":
            self._paint_game(body)
        else:
            totals, table = body.split_top(66, 10)
            paint_figures(self.form, totals, self._table.figures())
            self._table.paint(self.form, self.scroll, table)

    def key(self, key: Key) -> bool:
        if self._tab == "all" and key.name in ROW_STEPS:
            self._table.step(ROW_STEPS[key.name], self.scroll)
            self.form.focused, self.stale = None, True
        elif key.name == "Enter" and self.form.focused is None and self._table.chosen:
            self._show_game(self._table.chosen)
        else:
            return super().key(key)
        return True

    def _paint_game(self, body: Box) -> None:
        sheet, stats = self.form.sheet, self._statistics
        reset = Button("reset", Message("Reset…"), self._ask_to_reset if stats.played else None)
        counts, rest = self.footer(body, [reset]).split_top(66, 8)
        bests, chart = rest.split_top(66, 8)
        paint_figures(self.form, counts, self._counts())
        paint_figures(self.form, bests, self._bests())
        results = [one for one in stats.recent if one.outcome is not Outcome.OPEN]
        self.form.read_as_one(chart, chart_in_words(results))
        paint_chart(sheet, chart, results)

    def _counts(self) -> dict[Message, Message]:
        stats, scoring = self._statistics, self._game.scoring
        counts = {
            Message("Played"): self._totals.finished,
            labels.won(stats.won, self._totals.finished): stats.won,
            Message("Won unaided"): stats.unaided,
            Message("Streak"): stats.streak,
        }
        if stats.in_play:
            counts[Message("In play")] = stats.in_play
        if scoring and scoring.has_bank:
            counts[Message("Bank")] = self._totals.bank
        return {caption: labels.figure(count) for caption, count in counts.items()}

    def _bests(self) -> dict[Message, Message]:
        stats = self._statistics
        time = labels.NONE if stats.best_seconds is None else labels.clock(stats.best_seconds)
        return {
            Message("Best time"): time,
            **({Message("Best score"): _figure(stats.best_score)} if self._game.scoring else {}),
            Message("Fewest moves"): _figure(stats.fewest_moves),
            Message("Longest streak"): labels.figure(stats.best_streak),
            Message("Time played"): labels.duration(self._totals.spent),
        }

    def _show_tab(self, tab: str) -> None:
        self._tab, self.stale = tab, True

    def _show_game(self, game_id: str) -> None:
        self._game = catalog.find(game_id)
        self._statistics, self._totals = self._store.statistics(game_id), self._store.totals(game_id)
        self.form.focused = "show:all"
        self._show_tab("game")

    def _ask_to_reset(self) -> None:
        text = Message(
            "This clears your counts, streaks, bests and any bank for {game}. "
            "History, the calendar and your goals stay as they are.",
            game=Written(self._game.name),
        )
        reset = Button("reset", Message("Reset"), self._reset, look=Look.PRIMARY)
        self.screens.open(MessageBox(self.screens, Message("Reset these statistics?"), text, reset))

    def _reset(self) -> None:
        self._store.reset_statistics(self._game.id)
        self._table = GamesTable(self._store.all_totals(), self._show_game)
        self._show_game(self._game.id)


def _figure(number: int | None) -> Message:
    return labels.NONE if number is None else labels.figure(number)
