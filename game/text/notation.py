"""What a translation may say about itself and its slots. See docs/developers/translating.md.

[f] пятёрка; gen=пятёрки        tags, the usual form, and other forms by name
{card:gen}                      a slot in a form; {rank:*} is in whichever form was asked of the whole
{pile:f=пустая|пустой}          a choice by the slot's tags
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

USUAL, AS_ASKED = "", "*"
_TAGS = re.compile(r"\[([\w ]*)\]\s*")
_NEXT_FORM = re.compile(r"(?:;|\n)\s*(\w+)=")
_CONDITION = re.compile(r"([\w^+ ]+)=(.*)", re.DOTALL)


class Entry(NamedTuple):
    tags: frozenset[str]
    forms: Mapping[str, str]  # each is a template


class Branch(NamedTuple):
    """It is taken if the slot has all the tags of any one of the `conditions`, or if there are none."""

    conditions: tuple[tuple[str, ...], ...]
    template: str


class Slot(NamedTuple):
    name: str
    asked: tuple[str, ...]  # as in {ranks:dative,or}
    branches: tuple[Branch, ...]


@lru_cache(maxsize=4096)
def entry(translation: str) -> Entry:
    tags = _TAGS.match(translation)
    usual, *others = _NEXT_FORM.split(translation[tags.end() :] if tags else translation)
    forms = {USUAL: usual, **dict(zip(others[::2], others[1::2], strict=True))}
    return Entry(frozenset(tags[1].split() if tags else ()), forms)


@lru_cache(maxsize=4096)
def pieces(template: str) -> tuple[str | Slot, ...]:
    """Raises ValueError if the braces do not pair."""
    found: list[str | Slot] = []
    for literal, name, after, _ in Formatter().parse(template):
        found.append(literal)
        if name is not None and "=" in (after := after or ""):
            found.append(Slot(name, (), tuple(map(_branch, _alternatives(after)))))
        elif name is not None:
            found.append(Slot(name, tuple(filter(None, (after or "").split(","))), ()))
    return tuple(found)


def _alternatives(choice: str) -> list[str]:
    """Split at each bar that is not inside a slot."""
    found, depth = [""], 0
    for letter in choice:
        depth += (letter == "{") - (letter == "}")
        if letter == "|" and not depth:
            found.append("")
        else:
            found[-1] += letter
    return found


def _branch(text: str) -> Branch:
    if match := _CONDITION.fullmatch(text):
        return Branch(tuple(tuple(condition.split("+")) for condition in match[1].split()), match[2])
    return Branch((), text)
