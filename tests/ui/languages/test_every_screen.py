"""At 800x600, in each language, all the text of every screen is translated and can be read."""

import importlib
import pkgutil
import re
from gettext import NullTranslations

import pytest

from build_scripts.machine.catalogues import sources
from build_scripts.translations.compiling import is_translated, read
from game.text import language
from game.ui import screens
from game.ui.widgets.screen import Screen
from tests import games
from tests.ui.languages import contact_sheets, pseudo
from tests.ui.languages.proof import Proof
from tests.ui.languages.walk import USUAL_GAMES, clear_the_way, walk

_SAME_IN_EVERY_LANGUAGE = ("Rookery", pseudo.CODE, *language.available().values())


class Missing(NullTranslations):
    """Stands behind a catalogue, and notes what falls through it."""

    def __init__(self):
        super().__init__()
        self.messages = []

    def gettext(self, message):
        self.messages += [message] * bool(re.search(r"[A-Za-z]", re.sub(r"\{.*?\}", "", message)))
        return message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number == 1 else plural)


def is_complete(code):
    path = next(path for path in sources() if path.stem == code)
    return all(is_translated(message) for message in read(path) if message.id)


def every_screen():
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    kinds = [Screen]
    for kind in kinds:
        kinds += [one for one in kind.__subclasses__() if one.__module__.startswith("game.")]
    return {kind.__name__ for kind in kinds if not kind.__subclasses__()}


@pytest.mark.parametrize("code", [pseudo.CODE, *language.available()])
def test_all_text_is_translated_and_fits(play, monkeypatch, pytestconfig, code):
    folder, pictures = pytestconfig.getoption("pictures"), {}
    clear_the_way(monkeypatch, pixels=bool(folder))
    player, missing = play(size=(800, 600), speed="off", scale=100), Missing()
    language.use(pseudo.pseudo_language() if code == pseudo.CODE else language.load(code))
    # A catalogue that awaits its translator may fall back on English, but one who reads it through is told.
    if code not in (language.ENGLISH, pseudo.CODE) and (folder or is_complete(code)):
        language.current().catalogue.add_fallback(missing)
    faults, seen = {}, set()
    game_ids = [game.id for game in games.SAMPLE] if pytestconfig.getoption("games") else USUAL_GAMES
    for stop in walk(player, game_ids):
        for _ in range(8 if folder else 1):  # pictures come a few to a frame
            player.wait(0)
        proof = Proof(player)
        seen.add(player.screen)
        found = [*proof.faults(), *(f"not translated: {message!r}" for message in missing.messages)]
        if code == pseudo.CODE:
            found += proof.plain_english(*_SAME_IN_EVERY_LANGUAGE)
        for fault in found:
            faults.setdefault(fault, stop)
        if folder:
            pictures[stop] = player.window.picture()
    if folder:
        contact_sheets.save(pictures, folder, code)
    if faults:
        pytest.fail("\n".join(f"{stop}: {fault}" for fault, stop in faults.items()), pytrace=False)
    assert every_screen() - seen == set(), "Add a stop at each of these to tests/ui/languages/walk.py."
