"""A pseudo-language: English with accents, and longer. Whatever stays plain English has no translation."""

import itertools
import math
import re
from functools import cache
from gettext import NullTranslations

from game.text.language import Language

CODE = "pseudo"
_STRETCH = 0.45
_LEAST_ADDED = 4  # short labels grow the most: "Undo" is "Rückgängig"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéïöüýÁÉÏÖÜÝ")
_SLOT_OR_WORD = re.compile(r"\{[^{}]*\}|(?P<word>\b[A-Za-z]+\b)")


def pseudo_language():
    language = Language(_Catalogue(), CODE)
    language.grammar = _Grammar(language.grammar)
    return language


@cache
def stretched(text, least=_LEAST_ADDED):
    """Each English word grows by its share. Slots, figures and words that have grown stay as they are."""
    words = [found["word"] for found in _SLOT_OR_WORD.finditer(text) if found["word"]]
    added = max(math.ceil(len(" ".join(words)) * _STRETCH), least)
    ends = itertools.accumulate(map(len, words), initial=0)
    extras = (b - a for a, b in itertools.pairwise(added * end // len("".join(words)) for end in ends))

    def grown(found):
        word = found["word"]
        return word.translate(_ACCENTS) + ("ñéç" * 20)[: next(extras) or 1] if word else found[0]

    return _SLOT_OR_WORD.sub(grown, text)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return stretched(message)

    def pgettext(self, context, message):
        return stretched(message)

    def ngettext(self, singular, plural, number):
        return stretched(singular if number == 1 else plural)


class _Grammar:
    """English grammar, with each of its words stretched."""

    def __init__(self, english):
        self._english = english

    def __getattr__(self, name):
        return lambda *given, **named: stretched(getattr(self._english, name)(*given, **named), 0)
