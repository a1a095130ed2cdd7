"""A language: a gettext catalogue for whole sentences, and the grammar that fills their slots."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter

from game.text.english import English
from game.text.noun import Noun

ENGLISH = "en"
COMPILED = Path(__file__).parent / "compiled"  # built from po/, never committed


class Sayable(ABC):
    __slots__ = ()

    @abstractmethod
    def say(self, chosen: "Language") -> str: ...


class Language:
    def __init__(self, catalogue: NullTranslations, code: str = ENGLISH) -> None:
        self.catalogue, self.code, self.grammar = catalogue, code, English()

    def fill(self, template: str, slots: Mapping[str, object], capital: bool = True) -> str:
        """A slot that opens a sentence gets a capital, unless it holds plain text."""
        text = ""
        for literal, name, form, _ in _parsed(template):
            text += literal
            if name:
                words = self._slot(name, slots[name], form or "")
                opens = text.endswith((". ", "! ", "? ")) if text else capital
                opens = opens and not isinstance(slots[name], str)
                text += words[:1].upper() + words[1:] if opens else words
        return text

    def _slot(self, name: str, value: object, form: str) -> str:
        if isinstance(value, Noun):
            return self.grammar.noun(value, form)
        if isinstance(value, tuple):
            *forms, last = form.split(",")
            each = ",".join(forms) if last == "or" else form
            return self.grammar.listed([self._slot(name, item, each) for item in value], either=last == "or")
        if isinstance(value, int):
            return self.grammar.typed(name.rpartition("_")[2], value, form)
        return value.say(self) if isinstance(value, Sayable) else str(value)


@lru_cache(maxsize=1024)
def _parsed(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


_current = Language(NullTranslations())


def current() -> Language:
    return _current


def use(language: Language) -> None:
    """Makes any language the current one, such as a stand-in for a test."""
    global _current
    _current = language


def choose(code: str) -> None:
    """Switches to one of the `available` languages. Any other code, or a damaged catalogue, gives English."""
    use(load(code))


def load(code: str) -> Language:
    if code != ENGLISH and code in available():
        try:
            with (COMPILED / f"{code}.mo").open("rb") as file:
                return Language(GNUTranslations(file), code)
        except Exception:  # gettext raises half a dozen kinds of error for a damaged file
            pass
    return Language(NullTranslations())


@cache
def available() -> Mapping[str, str]:
    """Each language's code, such as "pt_BR", with its own name for itself. English comes first."""
    try:
        names = json.loads((COMPILED / "names.json").read_bytes())
    except (OSError, ValueError):
        names = {}
    return {ENGLISH: "English", **names}


def nearest(tag: str) -> str | None:
    """The available language for a locale such as "de_AT.UTF-8" or "pt-BR": its own, or another country's."""
    wanted = tag.partition(".")[0].partition("@")[0].replace("-", "_").lower()
    exact = [code for code in available() if code.lower() == wanted]
    akin = [code for code in available() if code.partition("_")[0] == wanted.partition("_")[0]]
    return next(iter(exact + akin), None)
