"""Which language the window speaks, and changing it."""

import ctypes
from datetime import datetime
from gettext import NullTranslations
from types import SimpleNamespace

import pytest

from game.deals import calendar
from game.text import language
from game.ui import system_language
from game.ui.system_language import preferred
from tests.ui.languages.proof import Proof
from tests.ui.languages.pseudo import pseudo_language, stretched
from tests.ui.tables import numbered

NAMES = {"en": "English", "de": "Deutsch", "pt_BR": "Português", "ru": "Русский"}


@pytest.fixture(autouse=True)
def _stand_ins(monkeypatch):
    """Each language but English is the pseudo-language, under its own code."""

    def load(code):
        chosen = language.Language(NullTranslations()) if code == "en" else pseudo_language()
        chosen.code = code
        return chosen

    monkeypatch.setattr(language, "available", lambda: NAMES)
    monkeypatch.setattr(language, "load", load)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8@euro"}, "de"),
        ({"LANG": "pt_PT"}, "pt_BR"),
        ({"LANG": "uk_UA.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "ru_RU", "LC_ALL": ""}, "ru"),
        ({"LANG": "de_DE", "LC_MESSAGES": "ja_JP"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "be::ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "gsw"}, "de"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
        ({"LANG": "../../de", "LANGUAGE": ":"}, "en"),
    ],
)
def test_on_linux_the_first_language_that_we_have_is_taken(monkeypatch, variables, code):
    monkeypatch.setattr(system_language, "os", SimpleNamespace(environ=variables))
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform="linux"))
    assert system_language.system_language() == code


def test_windows_is_asked_for_its_list(monkeypatch):
    def answer(flags, count, tags, length):
        tags[:13], count._obj.value, length._obj.value = "uk-UA\0pt-PT\0\0", 2, 13
        return flags == 8

    kernel = SimpleNamespace(GetUserPreferredUILanguages=answer)
    monkeypatch.setattr(ctypes, "WinDLL", {"kernel32": kernel}.get, raising=False)
    assert preferred("win32", {"LANG": "de_DE"}) == ["uk-UA", "pt-PT"]


def test_macos_is_asked_for_its_list_where_finder_has_set_no_variable(monkeypatch):
    array, strings, released = 2**40, {2**41: b"gsw-CH", 2**41 + 8: b"de-CH"}, []
    core = SimpleNamespace(
        CFLocaleCopyPreferredLanguages=lambda: array,
        CFArrayGetCount=lambda _: len(strings),
        CFArrayGetValueAtIndex=lambda _, place: list(strings)[place.value],
        CFStringGetCString=lambda string, into, *_: not setattr(into, "value", strings[string.value]),
        CFRelease=lambda address: released.append(address.value),
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda _: core)
    assert (preferred("darwin", {}), released) == (["gsw-CH", "de-CH"], [array])


def test_the_option_changes_everything_at_once_and_is_kept(play):
    player = play(numbered("penguin"), size=(800, 600), speed="off")
    player.key("Ctrl+,")
    player.press("language")
    assert all(name in player.reads() for name in NAMES.values())
    player.press("language:ru")
    assert "Русский" in player.reads()
    assert not list(Proof(player).plain_english(*NAMES.values()))
    assert stretched("Penguin") in player.window.caption
    felt = [sprite.texture for sprite in player.table._marks.sheet.sprites]
    player.press("language", "language:")
    assert felt != [sprite.texture for sprite in player.table._marks.sheet.sprites]
    assert (player.window.caption, "Options" in player.reads()) == ("Penguin - Rookery", True)
    player.press("language", "language:de")
    language.choose("en")
    play()
    assert language.current().code == "de"


def test_a_run_can_have_another_language_than_the_stored_one_and_that_than_the_systems(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pt")
    play(language="no longer shipped", speed="off")
    assert language.current().code == "pt_BR"
    player = play(language="de", lang="ru")
    player.key("M")  # another option changes
    assert (language.current().code, player.session.store.options()["language"]) == ("ru", "de")
    player.press("more", "options", "language", "language:de")
    assert language.current().code == "de"


def test_a_catalogue_can_start_the_week_on_sunday(play, monkeypatch):
    class Brazilian(NullTranslations):
        def pgettext(self, context, message):
            return "7" if context == "first day of the week" else message

    monkeypatch.setattr(calendar, "now", lambda: datetime(2026, 3, 10))
    player = play(speed="off")
    for catalogue, first_name, first_day in ((NullTranslations(), "Mon", 2), (Brazilian(), "Sun", 1)):
        language.use(language.Language(catalogue))
        player.key("F5")
        left = player.app.screens.top.form.controls[f"day:2026-03-0{first_day}"].box.x
        days = [box.x for text, box in player.writing() if text in ("Mon", "Sun")]
        assert dict(player.writing())[first_name].x == left == min(days)
        player.key("Esc")
