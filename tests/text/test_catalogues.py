"""The catalogues in po/, and the checks that are made of them."""

from functools import cache

import pytest

from build_scripts.machine.catalogues import sources
from build_scripts.translations import catalogues, extraction, samples
from build_scripts.translations.compiling import read
from build_scripts.translations.faults import faults
from game import catalog
from game.text import language
from game.text.message import GAME_TEXT, Written
from tests import games
from tests.text.support import catalogue_of

template, catalogue = cache(extraction.template), cache(read)
every_language = pytest.mark.parametrize("path", sources(), ids=lambda path: path.stem)


@cache
def sample_messages():
    """Those of every rules page, and those met in playing the main games."""
    found = [each for game in games.EVERY for each in samples.rules(catalog.engine(game.id))]
    main = [game.id for game in catalog.entries() if game.featured]
    found += [each for _, page in samples.pages(main, samples.PAGES, 3) for each in page]
    return list(dict.fromkeys(each for paragraph in found for each in samples.within(paragraph)))


@pytest.mark.parametrize("path", [catalogues.TEMPLATE, *sources()], ids=lambda path: path.name)
def test_the_catalogue_is_up_to_date(path):
    assert not catalogues.stale(catalogue(path), template()), "Run python build_scripts/translate.py update"


@every_language
def test_the_slots_forms_and_tags_all_match(path):
    assert not list(map(str, faults(catalogue(path))))


@every_language
def test_every_rules_page_can_be_said(path):
    chosen = language.load(path.stem)
    assert chosen.code == path.stem
    for message in sample_messages():
        assert not set("{}|=") & set(chosen.translate(message) or message.say(chosen)), message


def test_the_template_has_all_that_the_pages_say():
    for message in sample_messages():
        context = GAME_TEXT if isinstance(message, Written) else getattr(message, "context", None)
        assert template().get(message.template, context), message


@pytest.mark.parametrize(
    ("english", "translation", "cause"),
    [
        ("Move {card}.", "Ходите.", "it leaves out {card}"),
        ("Move {card}.", "{card} {crad}", "there is no slot {crad}"),
        ("Move {card}.", "{card:f={pile}}", "there is no slot {pile}"),
        ("Move {card}.", "{card", "its braces do not pair"),
        ("Move {card}.", "{card:dat}", 'no entry has the form "dat"'),
        ("Move {card}.", "{card:acc,gen}", "{card} asks for two forms at once"),
        ("Move {card}.", "{card:fem=а}", 'no entry has the tag "fem"'),
        (
            "Move {card}.",
            "{card:а|f=б}",
            "in the choice by {card}, only the last branch may be without a tag",
        ),
        ("Play {ranks:a,or}.", "{ranks:acc}", '{ranks} must keep its "or"'),
        (("A card.", "{count} cards."), ("Карта.", "{count}", "{count}"), "it leaves out {count}"),
    ],
)
def test_a_mistake_is_found(english, translation, cause):
    words = {"rank|Queen": "[f] дама; acc=даму; gen=дамы", "Play {card}.": "{card:f=Эту} {card:acc}"}
    assert [fault.cause for fault in faults(catalogue_of("ru", words | {english: translation}))] == [cause]


def test_a_new_message_and_a_dropped_one_make_a_catalogue_stale():
    old, new = catalogue_of("de", {"Kept": "", "Old": ""}), catalogue_of("de", {"Kept": "", "New": ""})
    assert catalogues.stale(old, new) == ["New", "Old"]
