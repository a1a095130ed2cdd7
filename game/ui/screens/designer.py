"""Making a variation: controls at the left, and beside them the table, the odds and the rules."""

from collections.abc import Callable

from game.explain.rules_page import rules_page
from game.finding.traits import odds_in_words
from game.hints.odds import DEALS, Progress
from game.model.definition import Game
from game.model.engine import Engine
from game.session.designing.draft import Draft
from game.session.notices import Notice
from game.session.session import Session
from game.text.message import InContext, Message, Plural, Verbatim, Written
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.designer_controls import ControlPanel
from game.ui.screens.dialog import MessageBox, Overlay
from game.ui.screens.preview import Preview
from game.ui.screens.rules_text import RulesText
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align, Words
from game.ui.widgets.stack import Stack

_HEAD, _CONTROLS, _ODDS, _MARGIN = 60, 290, 62, 16
_THREE_COLUMNS_FROM = 1180


class Designer(Overlay):
    opaque = True

    def __init__(
        self, screens: Stack, session: Session, preview: Preview, copy: Callable[[str], None], game: Game
    ) -> None:
        super().__init__(screens)
        self.draft = Draft(game)
        self._session, self._preview, self._copy_text = session, preview, copy
        self._panel = ControlPanel(screens, self.draft)
        self._engine: Engine | None = None
        self._said: set[str] = set()
        self._copied: tuple[Engine, str] | None = None
        self._progress = session.my_games.progress(self.draft.engine.game.id)

    def paint(self, page: Box) -> None:
        form, draft = self.form, self.draft
        form.sheet.fill(page, theme.PANEL)
        head, body = page.split_top(_HEAD)
        form.entitle(Message("Make a variation"))
        form.announce(draft.fault or draft.name_fault)
        self._paint_head(head)
        controls, rest = body.inset(_MARGIN, 14).split_left(_CONTROLS, 22)
        self._panel.paint(form, controls)
        if page.width >= _THREE_COLUMNS_FROM:
            middle, text = rest.split_left(rest.width - min(max(rest.width * 0.36, 340), 460), 22)
        else:
            middle, text = rest.split_top(min(rest.width * 0.56, rest.height * 0.52) + _ODDS, 14)
            form.sheet.fill(Box(text.x, text.y - 6, text.width, 1), theme.EDGE)
        table, odds = middle.split_top(middle.height - _ODDS, 8)
        news: list[Message] = []
        if draft.engine is not self._engine:
            sections = rules_page(draft.engine)
            lines = [line for section in sections for line in section.paragraphs]
            news = [line for line in lines if draft.is_new(line) and str(line) not in self._said]
            self._engine, self._rules = draft.engine, RulesText(sections, draft.is_new)
            self._said = set(map(str, lines))
            self._session.my_games.study(draft.engine.game)
            self._progress = self._session.my_games.progress(draft.engine.game.id)
        self._preview.paint(form.canvas, table, draft.engine, live=False)
        self._rules.paint(form, self.scroll, text._replace(width=text.width - 6), theme.Type(14), news)
        if draft.fault:
            form.sheet.fill(table, theme.VEIL, theme.RADIUS)
            held = Message("The table and the rules are as they last made sense.")
            form.sheet.text(odds, held, theme.SMALL, theme.MUTED, Align.CENTRE)
        else:
            self._paint_odds(odds, self._progress)

    def update(self, seconds: float) -> bool:
        self._session.my_games.poll()  # so that a draft which was painted in this frame is begun at once
        progress = self._session.my_games.progress(self.draft.engine.game.id)
        self.stale |= progress != self._progress
        self._progress = progress
        return self._preview.update(seconds) | super().update(seconds)

    def leave(self) -> None:
        self._session.my_games.study(None)
        self._preview.discard()

    def close(self) -> None:
        if not self.draft.changed:
            super().close()
            return
        discard = Button("discard", InContext("changes", "Discard"), super().close, look=Look.PRIMARY)
        text = Message("Your changes have not been saved.")
        self.screens.open(MessageBox(self.screens, Message("Discard this variation?"), text, discard))

    def type(self, text: str) -> None:
        if text != " " or (self.draft.typed_name and not self.form.focus_visible):
            self.form.focus_visible = False
            self._rename(self.draft.typed_name + text)

    def key(self, key: Key) -> bool:
        if key.name == "Backspace":
            self._rename("" if key.command else self.draft.typed_name[:-1])
        elif shortcut_for(key) == "copy":
            self._copy()
        elif key.name in ("Enter", "Space") and not self.form.focus_visible:
            if key.name == "Enter":
                self._save_and_play()
        else:
            return super().key(key)
        self.stale = True
        return True

    def _paint_head(self, head: Box) -> None:
        form, draft = self.form, self.draft
        form.sheet.fill(head, theme.BAR)
        valid = not (draft.fault or draft.name_fault)
        copied = self._copied == (draft.engine, draft.name)
        buttons = [
            Button(
                "copy",
                Message("Copied") if copied else Message("Copy to share"),
                self._copy if valid else None,
                "check" if copied else "copy",
                Look.QUIET,
            ),
            Button("save", Message("Save"), self._save_and_close if valid else None),
            Button(
                "play", Message("Save and play"), self._save_and_play if valid else None, "play", Look.PRIMARY
            ),
            Button("close", None, self.close, "close", Look.QUIET),
        ]
        row = Box(_MARGIN, 12, head.width - _MARGIN - 12, theme.BUTTON_HEIGHT)
        field, beside = row.split_left(_CONTROLS, 22)
        form.field(field, draft.typed_name, Verbatim(draft.suggested_name), "pencil")
        room = beside._replace(width=form.buttons(beside, buttons, Align.RIGHT).x - beside.x - 8)
        base = Written(draft.base.name)
        title = (
            Message("Editing {game}", game=base)
            if draft.editing
            else Message("A variation of {game}", game=base)
        )
        if form.sheet.width_of(title, theme.HEADING) <= room.width:
            form.sheet.text(room, title, theme.HEADING, theme.MUTED)

    def _paint_odds(self, box: Box, progress: Progress) -> None:
        """A mark for each deal that the solver tries: won, undecided, lost, or still to come."""
        sheet, found = self.form.sheet, progress.findings
        line, rest = box.split_top(24, 2)
        bar, foot = rest.split_top(8, 2)
        settled = progress.done or found.won + found.lost >= 10 or found.deals == DEALS
        sheet.text(line, odds_in_words(found) if settled else Message("Working out the odds…"), theme.LABEL)
        marks = [theme.GOOD] * found.won + [theme.DISABLED] * found.undecided + [theme.BAD] * found.lost
        for mark, colour in zip(bar.columns(DEALS, 3), marks + [theme.RAISED] * DEALS, strict=False):
            if colour == theme.BAD:  # hollow, flat or solid, so that colour is not the only sign
                sheet.outline(mark, colour, 2, 1.5)
            else:
                sheet.fill(mark.inset(0, 2.5) if colour == theme.DISABLED else mark, colour, 2)
        counts = labels.side_by_side(
            Plural("{number} won", "{number} won", number=found.won),
            Plural("{number} undecided", "{number} undecided", number=found.undecided)
            if found.undecided
            else None,
            Plural("{number} cannot be won", "{number} cannot be won", number=found.lost)
            if found.lost
            else None,
        )
        state = Message("With every card known") if progress.done else Message("Still solving…")
        left, right = (Words(text, theme.SMALL, theme.MUTED) for text in (counts, state))
        sheet.pair(foot._replace(height=18).inset(0, -5), left, right)

    def _rename(self, name: str) -> None:
        self.draft.rename(name)
        self.stale = True

    def _copy(self) -> None:
        from game.formats.game_files.writing import write_game  # its library is slow to import

        if game := self.draft.finished():
            self._copy_text(write_game(game))
            self._copied = self.draft.engine, self.draft.name

    def _save_and_close(self) -> Game | None:
        if game := self.draft.finished():
            self._session.my_games.add(game, self.draft.replaces)
            self._session.notices.show(Notice(Message("{game} is under My games.", game=game.name), "games"))
            super().close()
        return game

    def _save_and_play(self) -> None:
        if game := self._save_and_close():
            self.screens.close_above(1)
            self._session.deals.switch_to(game.id)
