"""Everything that the player can ask for at the table, named once for the bar, the menu and the keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.play.commands import Redo, Restart, Undo
from game.ui.counsel import Counsel
from game.ui.keys import SHORTCUTS
from game.ui.screens.browser import Browser
from game.ui.screens.choose_deal import ChooseDeal
from game.ui.screens.dialog import Entry, Menu
from game.ui.screens.history import History
from game.ui.screens.options import OptionsDialog
from game.ui.screens.pause import Pause
from game.ui.screens.rules import Rules
from game.ui.screens.shortcuts import Shortcuts
from game.ui.screens.statistics import Statistics
from game.ui.screens.tutorial import TutorialScreen
from game.ui.widgets import theme
from game.ui.widgets.form import Action, Button
from game.ui.widgets.notice import Notice
from game.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

BAR = ("games", "new", "undo", "redo", "hint", "more")
_MENU = (
    (("pause", "choose", "today", "restart"), ("ask", "back", "watch"), ("copy", "paste")),
    (
        ("rules", "tutorial", "shortcuts"),
        ("statistics", "history"),
        ("options", "mute", "fullscreen", "quit"),
    ),
)


def actions(app: "App", counsel: Counsel) -> dict[str, Button]:
    deal, post, dealing = app.dealer.deal, app.dealer.post, app.dealing
    engine, muted = deal.engine, app.options.muted

    def opens(screen: Callable[[], Screen]) -> Action:
        return lambda: app.screens.open(screen())

    def when(possible: bool, action: Action) -> Action | None:
        return action if possible else None

    return {
        "games": Button("Games", opens(partial(Browser, app)), "games"),
        "new": Button("New", dealing.new_deal, "new"),
        "undo": Button("Undo", when(deal.can_undo, partial(post, Undo())), "undo"),
        "redo": Button("Redo", when(deal.can_redo, partial(post, Redo())), "redo"),
        "hint": Button("Hint", when(not deal.won, counsel.hint), "hint"),
        "more": Button("More", opens(partial(_menu, app, counsel)), "more"),
        "restart": Button("Restart", when(deal.can_undo, partial(post, Restart())), "restart"),
        "choose": Button("Choose a deal…", opens(partial(ChooseDeal, app)), "number"),
        "today": Button("Today\u2019s deal", when(engine.game.featured, dealing.todays), "calendar"),
        "pause": Button("Pause", when(not deal.won, opens(partial(Pause, app))), "pause"),
        "ask": Button("Can I still win?", when(not deal.won, counsel.ask), "question"),
        "back": Button(
            "Back to last winnable", when(deal.can_undo and not deal.won, counsel.go_back), "rewind"
        ),
        "watch": Button("Watch it win", when(not deal.won, counsel.watch), "watch"),
        "copy": Button("Copy as a record", dealing.copy, "copy"),
        "paste": Button("Paste a record", dealing.paste, "paste"),
        "rules": Button("Rules", opens(partial(Rules, app, engine)), "rules"),
        "tutorial": Button("Tutorial", opens(partial(TutorialScreen, app, engine)), "tutorial"),
        "shortcuts": Button("Mouse and keys", opens(partial(Shortcuts, app)), "keyboard"),
        "statistics": Button("Statistics", opens(partial(Statistics, app)), "statistics"),
        "history": Button("History", opens(partial(History, app, counsel.replay)), "history"),
        "options": Button("Options", opens(partial(OptionsDialog, app)), "options"),
        "mute": Button(
            "Sound on" if muted else "Mute", partial(_toggle_mute, app), "sound" if muted else "mute"
        ),
        "fullscreen": Button("Full screen", app.window.toggle_full_screen, "fullscreen"),
        "quit": Button("Quit", app.window.quit, "quit"),
    }


def _menu(app: "App", counsel: Counsel) -> Menu:
    buttons = actions(app, counsel)

    def entry(name: str) -> Entry:
        return Entry(buttons[name], str(SHORTCUTS[name].keys[0]) if name in SHORTCUTS else "")

    columns = [[[entry(name) for name in group] for group in column] for column in _MENU]
    return Menu(app, (270, theme.BAR_HEIGHT + 4), columns, 240)


def _toggle_mute(app: "App") -> None:
    app.set_option("muted", not app.options.muted)
    app.notify(Notice("Sound is off.", "mute") if app.options.muted else Notice("Sound is on.", "sound"))
