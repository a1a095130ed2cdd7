"""Fills the slots of a translation, by the words and forms that its own catalogue gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from gettext import NullTranslations

from game.text import notation, terms
from game.text.english import RANKS, kind_of, ranks_and_suits
from game.text.notation import AS_ASKED, USUAL, Branch, Slot
from game.text.noun import Noun, Suitless
from game.text.spelling import folded
from game.text.terms import Term

PLURAL, EITHER, FIGURES = "plural", "or", "plain"  # what a slot may ask for in every language
LIST = "list"  # the tag of two or more things
_COLOURS = {(0, 3): terms.BLACK, (1, 2): terms.RED}
_OPENING_MARKS = "¿¡"


@dataclass(frozen=True, slots=True)
class Phrase:
    """What stands in a slot, before a form is chosen."""

    forms: Mapping[str, str]
    tags: frozenset[str] = frozenset()
    slots: Mapping[str, "Phrase"] = field(default_factory=dict)
    plural: "Phrase | None" = None
    items: tuple["Phrase", ...] = ()  # of a list
    number: int | None = None
    keeps_case: bool = False


def verbatim(text: str, keeps_case: bool = False) -> Phrase:
    return Phrase({USUAL: text.replace("{", "{{").replace("}", "}}")}, keeps_case=keeps_case)


class Grammar:
    def __init__(self, catalogue: NullTranslations, nested: Callable[[object], Phrase]) -> None:
        """The catalogue gives "" for what it lacks. `nested` is asked about a message in a slot."""
        self._catalogue, self._nested = catalogue, nested
        self._shared = notation.entry(self._translated(terms.SHARED_FORMS)).forms

    def phrase(self, translation: str, slots: Mapping[str, object]) -> Phrase:
        """With no tags of its own, it has those of the first word in its slots."""
        tags, forms = notation.entry(translation)
        filled = {name: self._value(name, value) for name, value in slots.items()}
        inherited = (each.tags for each in filled.values() if each.tags and each.number is None)
        return Phrase(forms, tags or next(inherited, tags), filled)

    def say(self, phrase: Phrase, form: str = USUAL, capital: bool = False) -> str:
        if form not in phrase.forms and form in self._shared:
            return self._fill(self._shared[form], {"word": phrase}, USUAL, capital)
        return self._fill(phrase.forms.get(form, phrase.forms[USUAL]), phrase.slots, form, capital)

    def _fill(self, template: str, slots: Mapping[str, Phrase], form: str, capital: bool) -> str:
        text = ""
        for piece in notation.pieces(template):
            if isinstance(piece, str):
                text += piece
                continue
            value, before = slots[piece.name], text.rstrip(_OPENING_MARKS)
            opens = before.endswith((". ", "! ", "? ")) if before else capital
            if piece.branches:
                words = self._fill(self._chosen(piece, value), slots, form, opens)
            else:
                words = self._asked(value, [form if each == AS_ASKED else each for each in piece.asked])
                opens = opens and not value.keeps_case
            text += words[:1].upper() + words[1:] if opens else words
        return text

    def _asked(self, value: Phrase, asked: list[str]) -> str:
        if value.items:
            return self._listed([self._asked(item, asked) for item in value.items], EITHER in asked)
        if FIGURES in asked and value.number is not None:
            return str(value.number)
        form = next((each for each in asked if each not in (PLURAL, EITHER, FIGURES)), USUAL)
        return self.say(value.plural if PLURAL in asked and value.plural else value, form)

    def _chosen(self, slot: Slot, value: Phrase) -> str:
        def has(tag: str) -> bool:
            if tag.startswith("^"):
                return folded(self._asked(value, [])).startswith(folded(tag[1:]))
            return tag in value.tags

        def holds(branch: Branch) -> bool:
            return not branch.conditions or any(all(map(has, tags)) for tags in branch.conditions)

        return next((branch.template for branch in slot.branches if holds(branch)), "")

    def _listed(self, items: list[str], either: bool) -> str:
        text, *others = items
        for at, item in enumerate(others, 2):
            joint = terms.COMMA if at < len(items) else terms.OR if either else terms.AND
            text = self.say(self._term(joint, first=text, next=item, last=item))
        return text

    def _value(self, name: str, value: object) -> Phrase:
        match value:
            case Phrase():
                return value
            case str():
                return verbatim(value, keeps_case=True)
            case Noun():
                return self._noun(value)
            case tuple():
                items = tuple(self._value(name, item) for item in value)
                return items[0] if len(items) == 1 else Phrase({}, items[0].tags | {LIST}, items=items)
            case int():
                return self._typed(kind_of(name), value)
            case float():
                return verbatim(str(value).replace(".", self._translated(terms.HALF).strip("05")))
        return self._nested(value)

    def _typed(self, kind: str, value: int) -> Phrase:
        match kind:
            case "card":
                suit, rank = divmod(value % 64, 13)
                term = terms.SUITLESS_CARD if isinstance(value, Suitless) else terms.CARD
                return self._term(term, rank=rank + 1, suit=suit)
            case "rank":
                return self._with_plural(terms.rank(value))
            case "suit":
                return self._term(terms.suit(value))
            case "faces":
                return self._faces(value)
        word = terms.count(value) if kind == "count" else None
        spelt = word and self._catalogue.pgettext(word.context, word.english)
        tags = {str(value), self._translated(terms.NUMBER_TAGS, abs(value))}
        return replace(self.phrase(spelt or self._figures(value), {}), tags=frozenset(tags), number=value)

    def _figures(self, number: int) -> str:
        example = self._translated(terms.THOUSANDS if abs(number) < 10_000 else terms.TENS_OF_THOUSANDS)
        return f"{number:,}".replace(",", example.strip("12345"))

    def _faces(self, among: int) -> Phrase:
        ranks, suits = ranks_and_suits(among)
        names = self._term(terms.ANY_RANK) if len(ranks) == len(RANKS) else ranks
        if suits in _COLOURS:
            return self._term(_COLOURS[suits], ranks=names)
        if len(suits) < 3:
            return self._term(terms.OF_SUITS, ranks=names, suits=suits)
        if missing := {0, 1, 2, 3}.difference(suits):
            return self._term(terms.BUT_ONE_SUIT, ranks=names, suit=missing.pop())
        return self._term(terms.ANY_SUIT, ranks=names)

    def _noun(self, noun: Noun) -> Phrase:
        word = self._with_plural(terms.pile(noun.word))
        if not (noun.several and word.plural):
            return word
        if not noun.number:
            return word.plural
        counted = self._term(terms.COUNTED, pile=word, count=noun.number)
        return replace(counted, tags=word.plural.tags | counted.slots["count"].tags)

    def _with_plural(self, term: Term) -> Phrase:
        one, several = self._word(term), self._word(terms.several(term))
        return replace(one, plural=replace(several, tags=(several.tags or one.tags) | {PLURAL}))

    def _word(self, term: Term) -> Phrase:
        """A player's game may have a word for its piles that no catalogue knows."""
        translation = self._catalogue.pgettext(term.context, term.english)
        return self.phrase(translation, {}) if translation else verbatim(term.english)

    def _term(self, term: Term, **slots: object) -> Phrase:
        return self.phrase(self._translated(term), slots)

    def _translated(self, term: Term, number: int = 1) -> str:
        if term.plural:
            found = self._catalogue.npgettext(term.context, term.english, term.plural, number)
            return found or (term.english if number == 1 else term.plural)
        return self._catalogue.pgettext(term.context, term.english) or term.english
