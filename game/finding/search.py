"""A search that forgives: figures for words, slips of spelling, and wishes such as "quick" or "two decks"."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from game.catalog import Entry
from game.finding.traits import Length, Odds, traits
from game.model.definition import Chance
from game.text.message import InContext, Written
from game.text.spelling import folded

_Wish: TypeAlias = Callable[[Entry], bool]

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty")
_SAME_AS = {
    **{word: str(number) for number, word in enumerate((*_UNITS, *_TEENS, "nineteen"), 1)},
    **{word: f"{number}0" for number, word in enumerate(_TENS, 2)},
    "single": "1",
    "double": "2",
    "triple": "3",
    "turn": "draw",
    "flip": "draw",
    "deck": "pack",
    "fast": "quick",
    "short": "quick",
    "beginner": "easy",
    "difficult": "hard",
    "lucky": "luck",
}
_FILLERS = {"a", "an", "and", "the", "of", "with", "game", "solitaire", "patience"}
_WISHES: dict[str, _Wish] = {
    # A long game that the solver nearly always wins, seeing every card, is not easy for a person.
    "easy": lambda game: (
        traits(game.id).odds is Odds.NEARLY_ALWAYS and traits(game.id).length is not Length.LONG
    ),
    "hard": lambda game: traits(game.id).odds in (Odds.HARD, Odds.SELDOM),
    "winnable": lambda game: traits(game.id).odds in (Odds.NEARLY_ALWAYS, Odds.USUALLY),
    "quick": lambda game: traits(game.id).length is Length.QUICK,
    "long": lambda game: traits(game.id).length is Length.LONG,
    "luck": lambda game: game.chance is Chance.LUCK,
    "skill": lambda game: game.chance is Chance.SKILL,
}
# What a player may type in another language for the English words that the search understands.
_KEYWORDS = (
    *(InContext("search words", "easy"), InContext("search words", "hard")),
    *(InContext("search words", "winnable"), InContext("search words", "quick")),
    *(InContext("search words", "long"), InContext("search words", "luck")),
    *(InContext("search words", "skill"), InContext("search words", "pack")),
    *(InContext("search words", "one"), InContext("search words", "two")),
    *(InContext("search words", "three"), InContext("search words", "four")),
    InContext("search words", "solitaire"),
)
_PACKS = re.compile(r"\b(\d+) (?:pack|pac|pa|dec|de)\b")  # also while the word is being typed
_TURNED = re.compile(r"\b(?:draw|deal) (\d+)(?: card)?\b|\b(\d+) card(?: draw)?\b")
_WORD, _SILENT = re.compile(r"[0-9]+|[^\W\d_]+"), re.compile("['\u2019]")
_LEAST_LIKENESS = 0.72


class _Match(IntEnum):
    """From the closest."""

    NAME = auto()
    START_OF_NAME = auto()
    WORDS_OF_NAME = auto()
    FAMILY = auto()
    INSIDE_NAME = auto()
    SUMMARY = auto()


class _Text(NamedTuple):
    """A game's words, each with a space on both sides, and its names with their words run together."""

    whole_names: tuple[str, ...]
    names: str
    family: str
    summary: str


class Search:
    def __init__(self, games: Sequence[Entry]) -> None:
        self._texts = {game: _text_of(game) for game in games}
        known = (f"{text.names}{text.family}{' '.join(text.whole_names)}" for text in self._texts.values())
        self._corrected = cache(self._nearest_word)  # each letter typed asks again about the words before it
        self._in_english = {word: keyword.template for keyword in _KEYWORDS for word in _words(str(keyword))}
        self._vocabulary = {*" ".join(known).split(), *_WISHES, *_SAME_AS, *self._in_english}

    def find(self, typed: str) -> list[Entry]:
        """The closest first, and of those that are equally close, the best known."""
        words = _words(typed)
        found = self._either_way(words) or self._either_way([self._corrected(word) for word in words])

        def order(game: Entry) -> tuple[bool, _Match, bool, int]:
            leads = game.featured and found[game] <= _Match.START_OF_NAME
            return not leads, found[game], not game.fame, game.fame

        return sorted(found, key=order)

    def _nearest_word(self, word: str) -> str:
        if len(word) < 3 or any(known.startswith(word) for known in self._vocabulary):
            return word
        starts = {known[: len(word)] for known in self._vocabulary} if len(word) > 4 else set()  # half typed
        return next(iter(get_close_matches(word, self._vocabulary | starts, 1, _LEAST_LIKENESS)), word)

    def _either_way(self, words: list[str]) -> dict[Entry, _Match]:
        """A word of the player's language may be part of a name, or else a keyword."""
        found, english = self._matches(words), [self._in_english.get(word, word) for word in words]
        for game, match in self._matches(english).items() if english != words else ():
            found[game] = min(match, found.get(game, match))
        return found

    def _matches(self, words: list[str]) -> dict[Entry, _Match]:
        plain = _plain(words)
        wholes = {"".join(words), "".join(plain)}
        wishes, rest = _wishes_in([word for word in plain if word not in _FILLERS] or plain)
        # "ten" may be a number, or the start of "Tennis". A figure is never the start of a longer one.
        as_typed = {_plain([word])[0]: word for word in words}
        forms = [
            {f" {one} " if one.isdigit() else f" {one}" for one in (word, as_typed.get(word, word))}
            for word in rest
        ]
        found = {}
        for game, text in self._texts.items():
            matches = [_name_match(wholes, text.whole_names)]
            if all(wish(game) for wish in wishes):
                matches.append(_word_match(forms, text))
            if any(matches):
                found[game] = min(filter(None, matches))
        return found


def _name_match(wholes: set[str], names: tuple[str, ...]) -> _Match | None:
    if not wholes.isdisjoint(names):
        return _Match.NAME
    if any(name.startswith(whole) for name in names for whole in wholes if not whole.isdigit()):
        return _Match.START_OF_NAME
    inside = any(whole in name for name in names for whole in wholes if len(whole) > 3)
    return _Match.INSIDE_NAME if inside else None


def _word_match(forms: list[set[str]], text: _Text) -> _Match | None:
    """Every word must be there, in one of its forms."""
    known = ""
    for match, more in (
        (_Match.WORDS_OF_NAME, text.names),
        (_Match.FAMILY, text.family),
        (_Match.SUMMARY, text.summary),
    ):
        known += more
        if all(any(form in known for form in word) for word in forms):
            return match
    return None


def _wishes_in(words: list[str]) -> tuple[list[_Wish], list[str]]:
    """What the words ask of a game's traits, and those that are left over."""
    text, wishes = " ".join(words), [_WISHES[word] for word in words if word in _WISHES]
    if packs := _PACKS.search(text):
        wishes.append(lambda game: game.packs == int(packs[1]))
    if turned := _TURNED.search(text):
        wishes.append(lambda game: traits(game.id).turned == int(turned[1] or turned[2]))
    rest = _TURNED.sub("", _PACKS.sub("", text)).split()
    return wishes, [word for word in rest if word not in _WISHES]


def _text_of(game: Entry) -> _Text:
    def both_ways(text: str) -> list[list[str]]:
        return [words := _words(text), _plain(words)]

    def spaced(spellings: list[list[str]]) -> str:
        return f" {' '.join(dict.fromkeys(word for words in spellings for word in words))} "

    def in_both_languages(*texts: str) -> list[str]:
        return list(dict.fromkeys(each for text in texts for each in (text, str(Written(text)))))

    known_as = (game.id, *in_both_languages(game.name, *game.other_names))
    names = [words for name in known_as for words in both_ways(name)]
    family = [words for name in in_both_languages(game.family) for words in both_ways(name)]
    wholes = tuple(dict.fromkeys(map("".join, names)))
    return _Text(wholes, spaced(names), spaced(family), spaced([_words(str(Written(game.summary)))]))


def _words(text: str) -> list[str]:
    """In lower case, with no accent and no punctuation."""
    return _WORD.findall(_SILENT.sub("", folded(text)))


def _plain(words: list[str]) -> list[str]:
    """One spelling for words that mean the same: no plural, and numbers in figures."""
    plain: list[str] = []
    for before, word in zip(("", *words), words, strict=False):
        singular = word.removesuffix("s") if len(word) > 3 else word
        if before in _TENS and word in _UNITS:
            plain[-1] = plain[-1][0] + _SAME_AS[word]
        else:
            plain.append(_SAME_AS.get(singular, singular))
    return plain
