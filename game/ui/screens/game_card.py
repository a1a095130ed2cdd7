"""The browser's right side: one game's preview, what it is, how the player has fared, and its kin."""

import math
from collections.abc import Callable
from functools import partial

from game import catalog
from game.catalog import Entry
from game.finding.shelves import FACETS
from game.finding.traits import Traits, traits
from game.session.session import Session
from game.store.deal_rows import DealSummary
from game.store.statistics import Statistics
from game.text.message import Message, Plural, Written
from game.ui import frame_time
from game.ui.box import Box
from game.ui.screens.preview import Preview
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Form
from game.ui.widgets.sheet import Align, Sheet
from game.ui.widgets.transcript import Kind

_LINGER = 0.12  # a game that is only passed on the way to another is not dealt
_HEAD_START = 0.05  # of the loading, so that it need not share a frame with the dealing
_SUMMARY, _FACT, _NAME = theme.Type(15), theme.Type(14), theme.Type(14, "Semibold")
_LINE, _SIMILAR_LINE = 21, 28


class GameCard:
    def __init__(
        self,
        session: Session,
        preview: Preview,
        show: Callable[[Entry], None],
        list_similar: Callable[[Entry], None],
    ) -> None:
        self.preview, self._show, self._list_similar = preview, show, list_similar
        self._store, self._time = session.store, session.time
        self._game: Entry | None = None
        self._facts: list[tuple[str, Message]] = []
        self._show_at = math.inf
        self._to_load: str | None = None  # a game is slow to load the first time

    def paint(
        self,
        form: Form,
        box: Box,
        game: Entry,
        in_play: DealSummary | None,
        star: Button,
        buttons: list[Button],
        links: list[Button],
    ) -> None:
        if game is not self._game:
            self._game, self._to_load, self._show_at = game, game.id, frame_time.now() + _LINGER
            self.forget_facts()
        self._facts = self._facts or self._facts_of(game, in_play)
        rest, foot = box.split_top(box.height - 44, 8)
        form.buttons(foot, buttons)
        title, rest = rest.split_top(36, 4)
        starred = form.buttons(title, [star if box.width > 440 else star._replace(label=None)], Align.RIGHT)
        form.describe(star.id, starred, Kind.TOGGLE, star.label, star.icon == "star-filled")
        name, title = Written(game.name), title._replace(width=title.width - starred.width)
        fits = form.sheet.width_of(name, theme.TITLE) <= title.width
        form.sheet.text(title, name, theme.TITLE if fits else theme.HEADING)
        # A long summary takes from the picture, and leaves room for some facts and the similar games.
        words = form.sheet.height_of(Written(game.summary), _SUMMARY, rest.width) + 12 + 3 * _LINE
        words += _SIMILAR_LINE
        picture, rest = rest.split_top(min(rest.height - max(words, 196), rest.width * 0.64), 8)
        if self._show_at == math.inf:
            self.preview.paint(form.canvas, picture, catalog.engine(game.id), live=True)
        else:
            form.sheet.fill(picture, theme.WELL, theme.RADIUS)
        rest = form.sheet.paragraph(rest, Written(game.summary), _SUMMARY).split_top(4)[1]
        rest = self._paint_facts(form.sheet, rest)
        form.links(rest.split_top(2)[1]._replace(x=rest.x - 9, height=_SIMILAR_LINE), links)
        self._paint_similar(form, rest, game)

    def forget_facts(self) -> None:
        self._facts = []

    def ready_to_show(self, has_time: Callable[[], bool]) -> bool:
        if self._to_load and self._time.has_come(self._show_at - _HEAD_START) and has_time():
            catalog.engine(self._to_load)
            self._to_load = None
        ready = self._time.has_come(self._show_at) and not self._to_load and has_time()
        if ready:
            self._show_at = math.inf
        return ready

    def _paint_facts(self, sheet: Sheet, rest: Box) -> Box:
        """As many as there is room for. Gives the room that is left."""
        for index, (icon, text) in enumerate(self._facts):
            lines = sheet.lines(text, _FACT, rest.width - 24)
            if index and len(lines) * _LINE > rest.height - _SIMILAR_LINE:
                break
            sheet.icon(icon, (rest.x + 8, rest.y + _LINE / 2), 15, theme.MUTED)
            for line in lines:
                row, rest = rest.split_top(_LINE)
                sheet.text(row.split_left(24)[1], line, _FACT, theme.MUTED)
        return rest

    def _paint_similar(self, form: Form, rest: Box, game: Entry) -> None:
        """A way to them all, and as many as there is room for, each with the start of its summary."""
        others = [catalog.entry(other) for other in traits(game.id).similar]
        if not others:
            return
        sheet, roomy = form.sheet, rest.height >= 2 * _SIMILAR_LINE + 8
        line, rest = rest.split_top(8 * roomy)[1].split_top(_SIMILAR_LINE)
        label = Plural("{number} similar game", "{number} similar games", number=len(others))
        link = line._replace(width=sheet.width_of(label, theme.LABEL) + 22)
        if form.area("similar", link.inset(-6, 1), partial(self._list_similar, game)):
            sheet.fill(link.inset(-6, 1), theme.RAISED, theme.RADIUS)
        sheet.text(link, label, theme.LABEL, theme.ACCENT)
        sheet.icon("forward", (link.right - 8, link.centre[1]), 14, theme.ACCENT)
        for other in others[: max(int(rest.height / _SIMILAR_LINE), 0)]:
            line, rest = rest.split_top(_SIMILAR_LINE)
            if form.area(
                f"similar:{other.id}", line.inset(-6, 1), partial(self._show, other), focusable=False
            ):
                sheet.fill(line.inset(-6, 1), theme.RAISED, theme.RADIUS)
            name = Written(other.name)
            sheet.text(line, name, _NAME)
            if self._show_at == math.inf:
                beside = line.split_left(sheet.width_of(name, _NAME), 10)[1]
                summary = sheet.excerpt(Written(other.summary), _FACT, beside.width)
                sheet.text(beside, summary, _FACT, theme.MUTED)

    def _facts_of(self, game: Entry, in_play: DealSummary | None) -> list[tuple[str, Message]]:
        """The most useful first, since a small window shows only some."""
        known = traits(game.id)
        kind = (FACETS[facet].group_of(game).label for facet in ("family", "packs", "chance"))
        facts = [("history", known.outlook), ("info", labels.side_by_side(*kind))]
        facts.append(("trophy", _record(self._store.statistics(game.id))))
        if in_play:
            standing = Plural(
                "A deal is in play: {number} move, {time}",
                "A deal is in play: {number} moves, {time}",
                number=in_play.moves,
                time=labels.clock(in_play.seconds),
            )
            facts.append(("pause", standing))
        if game.other_names:
            facts.append(
                ("search", Message("Also called {names}", names=tuple(map(Written, game.other_names))))
            )
        if known.deals:
            facts.append(("sparkle", _surveyed(known)))
        return facts


def _surveyed(survey: Traits) -> Message:
    won = Plural(
        "The solver won {won} of {number} deal",
        "The solver won {won} of {number} deals",
        won=survey.won,
        number=survey.deals,
    )
    lost = Plural("{number} cannot be won", "{number} cannot be won", number=survey.lost)
    left = survey.deals - survey.won - survey.lost
    undecided = Plural("{number} undecided", "{number} undecided", number=left)
    return labels.side_by_side(won, lost if survey.lost else None, undecided if left else None)


def _record(stats: Statistics) -> Message:
    if not stats.played:
        return Message("You have not played it yet")
    if stats.played == stats.in_play:
        return Message("You are on your first deal")
    won = Message("You have won {won} of {played}", won=stats.won, played=stats.played - stats.in_play)
    if stats.best_seconds is None:
        return won
    return labels.side_by_side(won, Message("Best time {time}", time=labels.clock(stats.best_seconds)))
