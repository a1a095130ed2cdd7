"""Everything that the player can ask for at the table, named once for the bar, the menu and the keys."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Concatenate, ParamSpec

from game.deals.known import has_levels
from game.model.engine import Engine
from game.play.commands import Redo, Undo
from game.play.deal import Deal
from game.session.notices import Notice
from game.session.session import Session
from game.text.message import Message
from game.ui.screens.choose_deal import ChooseDeal
from game.ui.screens.decks import Decks
from game.ui.screens.history import History
from game.ui.screens.menus import MainMenu
from game.ui.screens.options import OptionsDialog
from game.ui.screens.pause import Pause
from game.ui.screens.preview import Preview
from game.ui.screens.records import Records
from game.ui.screens.rules import Rules
from game.ui.screens.shortcuts import Shortcuts
from game.ui.screens.statistics import Statistics
from game.ui.screens.tutorial import TutorialScreen
from game.ui.table.table_art import TableArt
from game.ui.widgets.controls import Action
from game.ui.widgets.form import Button
from game.ui.widgets.screen import Screen
from game.ui.widgets.stack import Stack
from game.ui.window import Window

BAR = ("games", "new", "undo", "redo", "hint", "more")
BAR_END = ("rules", "pause")
_Arguments = ParamSpec("_Arguments")


class Actions:
    """It opens the other screens, and gives each what it needs."""

    def __init__(
        self,
        window: Window,
        screens: Stack,
        session: Session,
        art: TableArt,
        sound: Callable[[str], None],
        records: Records,
        decks: Decks,
    ) -> None:
        self._window, self._screens, self._session = window, screens, session
        self._art, self._sound, self._records, self._decks = art, sound, records, decks

    def buttons(self) -> dict[str, Button]:
        session, window, opens = self._session, self._window, self._opens
        deal, post, solver = session.deal, session.post, session.solver
        engine, options = deal.engine, session.settings.options

        def when(possible: bool, action: Action) -> Action | None:
            return action if possible else None

        buttons = [
            Button("games", Message("Games"), self._browse, "games"),
            Button("new", Message("New"), session.deals.new_deal, "new"),
            Button("undo", Message("Undo"), when(deal.can_undo, partial(post, Undo())), "undo"),
            Button("redo", Message("Redo"), when(deal.can_redo, partial(post, Redo())), "redo"),
            Button("hint", Message("Hint"), when(not deal.won, solver.hint), "hint"),
            Button("more", Message("More"), self._open_menu, "more"),
            Button("restart", Message("Restart"), when(deal.can_undo, session.restart), "restart"),
            Button(
                "choose",
                Message("Deal and difficulty…") if has_levels(engine) else Message("Choose a deal…"),
                opens(ChooseDeal, session, window.clipboard),
                "number",
            ),
            Button("today", Message("Today\u2019s deal"), session.deals.todays, "today"),
            Button("calendar", Message("Calendar"), self._show_calendar, "calendar"),
            Button("goals", Message("Goals"), self._show_goals, "goal"),
            Button(
                "pause", Message("Pause"), when(not deal.won, opens(Pause, deal, options.show_clock)), "pause"
            ),
            Button("ask", Message("Can I still win?"), when(not deal.won, solver.ask), "question"),
            Button(
                "back",
                Message("Back to last winnable"),
                when(deal.can_undo and not deal.won, solver.go_back),
                "rewind",
            ),
            Button("watch", Message("Watch it win"), when(not deal.won, solver.watch), "watch"),
            Button(
                "review",
                Message("Review"),
                when(deal.can_undo or deal.can_redo, partial(self._review, deal)),
                "review",
            ),
            Button("copy", Message("Copy this game"), self._records.copy, "copy"),
            Button("paste", Message("Paste a game"), self._records.paste, "paste"),
            Button("rules", Message("Rules"), partial(self._show_rules, engine), "rules"),
            Button("tutorial", Message("Tutorial"), partial(self._teach, engine), "tutorial"),
            Button("design", Message("Make a variation"), partial(self._design, engine), "pencil"),
            Button("shortcuts", Message("Mouse and keys"), opens(Shortcuts), "keyboard"),
            Button("statistics", Message("Statistics"), opens(Statistics, session.store, deal), "statistics"),
            Button("history", Message("History"), opens(History, session, self._review), "history"),
            Button(
                "options",
                Message("Options"),
                opens(OptionsDialog, session.settings, self._decks, self._sound),
                "options",
            ),
            Button(
                "mute",
                Message("Sound on") if options.muted else Message("Mute"),
                self._toggle_mute,
                "sound" if options.muted else "mute",
            ),
            Button("fullscreen", Message("Full screen"), window.toggle_full_screen, "fullscreen"),
            Button("quit", Message("Quit"), window.quit, "quit"),
        ]
        return {button.id: button for button in buttons}

    def _opens(
        self,
        screen: Callable[Concatenate[Stack, _Arguments], Screen],
        *needs: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> Action:
        screens = self._screens
        return partial(screens.open_in_steps, lambda: screens.open(screen(screens, *needs, **named)))

    def _open_lazily(self, modules: list[str], make: Callable[[], Screen]) -> None:
        """A screen whose code is too much for a launch. Each of the modules may take a frame to import."""
        imports = [partial(import_module, f"game.{module}") for module in modules]
        self._screens.open_in_steps(*imports, lambda: self._screens.open(make()))

    def _browse(self) -> None:
        def browser() -> Screen:
            from game.ui.screens.browser import Browser

            return Browser(
                self._screens, self._session, self._art, self._show_rules, self._teach, self._design
            )

        self._open_lazily(["finding.shelves", "ui.screens.browser"], browser)

    def _show_calendar(self) -> None:
        from game.ui.screens.daily_deals import DailyDeals

        self._opens(DailyDeals, self._session)()

    def _show_goals(self) -> None:
        from game.ui.screens.goals import Goals

        self._opens(Goals, self._session.store)()

    def _show_rules(self, engine: Engine) -> None:
        self._opens(Rules, engine, Preview(self._session, self._art), self._teach, self._design)()

    def _design(self, engine: Engine) -> None:
        def designer() -> Screen:
            from game.ui.screens.designer import Designer

            session, copy = self._session, self._window.set_clipboard_text
            return Designer(self._screens, session, Preview(session, self._art), copy, engine.game)

        modules = ["formats.game_files.document", "solver.solve", "session.designing.draft"]
        self._open_lazily([*modules, "ui.screens.designer"], designer)

    def _teach(self, engine: Engine) -> None:
        if not (my_games := self._session.my_games).can_teach(engine.game.id):
            from game.ui.screens.finding_a_win import FindingAWin

            self._screens.open(
                FindingAWin(self._screens, my_games, engine.game.id, partial(self._teach, engine))
            )
            return
        self._opens(TutorialScreen, self._session, self._art, self._sound, engine)()

    def _review(self, deal: Deal) -> None:
        def review() -> Screen:
            from game.ui.screens.review import ReviewScreen

            return ReviewScreen(self._screens, self._session, self._art, self._sound, deal)

        self._open_lazily(["ui.screens.review"], review)

    def _open_menu(self) -> None:
        self._screens.open(MainMenu(self._screens, self.buttons()))

    def _toggle_mute(self) -> None:
        muted = not self._session.settings.options.muted
        self._session.settings.change("muted", muted)
        self._session.notices.show(
            Notice(Message("Sound is off."), "mute") if muted else Notice(Message("Sound is on."), "sound")
        )
