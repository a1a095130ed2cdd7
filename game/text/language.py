"""A language: a gettext catalogue for whole sentences, and the grammar that fills their slots."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from string import Formatter

from game.text.english import English
from game.text.grammar import Grammar, Phrase, verbatim
from game.text.noun import Noun

ENGLISH = "en"
COMPILED = Path(__file__).parent / "compiled"  # built from po/, never committed


class Sayable(ABC):
    __slots__ = ()
    slots: Mapping[str, object]
    stands_alone = True  # if not, it is in the language of the sentence around it

    @abstractmethod
    def say(self, chosen: "Language") -> str: ...

    @abstractmethod
    def look_up(self, catalogue: NullTranslations) -> str:
        """Its template in that catalogue, or "" if it has none."""


class Language:
    """English, or a stand-in whose catalogue keeps to English grammar."""

    def __init__(self, catalogue: NullTranslations, code: str = ENGLISH) -> None:
        self.catalogue, self.code, self.grammar = catalogue, code, English()

    def sentence(self, message: Sayable, capital: bool = True) -> str:
        return self.fill(message.look_up(self.catalogue), message.slots, capital)

    def text(self, message: Sayable) -> str:
        """For a message with no slots, whose braces are only braces."""
        return message.look_up(self.catalogue)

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
            return self.grammar.typed(name, value, form)
        return value.say(self) if isinstance(value, Sayable) else str(value)


class Translation(Language):
    """A message that the catalogue lacks, or has wrong, is said in English."""

    def __init__(self, translations: NullTranslations, code: str) -> None:
        super().__init__(NullTranslations(), code)
        translations.add_fallback(_Nothing())
        self._translations, self._grammar = translations, Grammar(translations, self._nested)

    def sentence(self, message: Sayable, capital: bool = True) -> str:
        return self._if_sound(message, capital) or super().sentence(message, capital)

    def text(self, message: Sayable) -> str:
        return self._if_sound(message, False) or super().text(message)

    def translate(self, message: Sayable, capital: bool = True) -> str:
        """Gives "" for a missing translation, and raises for a faulty one."""
        phrase = self._phrase(message)
        return self._grammar.say(phrase, capital=capital) if phrase else ""

    def _slot(self, name: str, value: object, form: str) -> str:
        if isinstance(value, Sayable) and not value.stands_alone:
            return value.say(SOURCE)
        return super()._slot(name, value, form)

    def _if_sound(self, message: Sayable, capital: bool) -> str:
        try:
            return self.translate(message, capital)
        except (ValueError, LookupError, RecursionError):
            return ""

    def _phrase(self, message: Sayable) -> Phrase | None:
        translation = message.look_up(self._translations)
        return self._grammar.phrase(translation, message.slots) if translation else None

    def _nested(self, value: object) -> Phrase:
        if isinstance(value, Sayable):
            return self._phrase(value) or verbatim(value.say(self))
        return verbatim(str(value))


class _Nothing(NullTranslations):
    """Tells a missing translation from one that is spelt like the English."""

    def _nothing(self, *_: object, **__: object) -> str:
        return ""

    gettext = ngettext = pgettext = npgettext = _nothing


@lru_cache(maxsize=1024)
def _parsed(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


SOURCE = Language(NullTranslations())  # for text that is stored or compared
_current = SOURCE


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
                return Translation(GNUTranslations(file), code)
        except Exception:  # gettext raises half a dozen kinds of error for a damaged file
            pass
    return SOURCE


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
