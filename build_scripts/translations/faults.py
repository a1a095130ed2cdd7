"""Finds the mistakes in a catalogue that can be seen without playing."""

import re
from collections.abc import Iterator
from gettext import c2py
from typing import NamedTuple

from babel.messages import Catalog, Message

from build_scripts.translations.catalogues import key
from build_scripts.translations.compiling import is_translated, strings
from build_scripts.translations.extraction import NUMBER_NOTE
from game.text import grammar, notation, terms
from game.text.message import GAME_TEXT
from game.text.notation import Slot

_IN_EVERY_LANGUAGE = {grammar.PLURAL, grammar.EITHER, grammar.FIGURES, notation.AS_ASKED}


class Fault(NamedTuple):
    message: Message
    cause: str

    def __str__(self) -> str:
        return f'"{key(self.message)[1][0]}": {self.cause}'


def faults(catalogue: Catalog) -> list[Fault]:
    checker = _Checker(catalogue)
    return [
        Fault(each, cause) for each in checker.translated for cause in dict.fromkeys(checker.causes(each))
    ]


class _Checker:
    def __init__(self, catalogue: Catalog) -> None:
        self.translated = [message for message in catalogue if message.id and is_translated(message)]
        entries = [notation.entry(text) for message in self.translated for text in strings(message)]
        self._forms = _IN_EVERY_LANGUAGE.union(*(entry.forms for entry in entries))
        self._tags = {grammar.PLURAL, grammar.LIST}.union(*(entry.tags for entry in entries))
        number_tags = catalogue.get(terms.NUMBER_TAGS.english, terms.NUMBER_TAGS.context)
        self._tags.update(strings(number_tags) if number_tags else ())
        form_of = c2py(catalogue.plural_expr)
        self._forms_of_many = {form_of(number) for number in range(2, 200)}

    def causes(self, message: Message) -> Iterator[str]:
        context, english = key(message)
        by_form = [[] if context == GAME_TEXT else list(_slots(text)) for text in english]
        names = [{slot.name for slot in slots} for slots in by_form]
        numbers = {name for name in ("count", "number") if NUMBER_NOTE % name in message.auto_comments}
        alternatives = {slot.name for slot in by_form[-1] if grammar.EITHER in slot.asked}
        for at, text in enumerate(strings(message)):
            # Russian's first form is also that of 21, so it cannot leave the number out as English does.
            needed = names[-1] if at in self._forms_of_many else names[0] & names[-1]
            try:
                slots = [slot for form in notation.entry(text).forms.values() for slot in _slots(form)]
            except ValueError:
                yield "its braces do not pair"
                continue
            used = {slot.name for slot in slots}
            yield from (f"it leaves out {{{name}}}" for name in sorted(needed - used))
            yield from (f"there is no slot {{{name}}}" for name in sorted(used - numbers.union(*names)))
            for slot in slots:
                yield from self._slot_causes(slot, slot.name in alternatives)

    def _slot_causes(self, slot: Slot, is_alternatives: bool) -> Iterator[str]:
        yield from (f'no entry has the form "{form}"' for form in slot.asked if form not in self._forms)
        if len(set(slot.asked) - {grammar.PLURAL, grammar.EITHER, grammar.FIGURES}) > 1:
            yield f"{{{slot.name}}} asks for two forms at once"
        if is_alternatives and not slot.branches and grammar.EITHER not in slot.asked:
            yield f'{{{slot.name}}} must keep its "or"'
        for tag in (tag for branch in slot.branches for tags in branch.conditions for tag in tags):
            if tag not in self._tags and not re.fullmatch(r"\d+|\^\w+", tag):
                yield f'no entry has the tag "{tag}"'
        if any(not branch.conditions for branch in slot.branches[:-1]):
            yield f"in the choice by {{{slot.name}}}, only the last branch may be without a tag"


def _slots(template: str) -> Iterator[Slot]:
    for piece in notation.pieces(template):
        if isinstance(piece, Slot):
            yield piece
            for branch in piece.branches:
                yield from _slots(branch.template)
