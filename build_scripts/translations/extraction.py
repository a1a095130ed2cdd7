"""Gathers a template of all that a player reads: the grammar, the messages and the games' text."""

import ast
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog

from build_scripts.machine.project import ROOT
from game import catalog
from game.catalog import own
from game.formats.game_files.document import PLAIN_SUMMARY
from game.model.definition import Game
from game.model.position import Role
from game.text import terms
from game.text.message import GAME_TEXT

NUMBER_NOTE = "The plural form goes by {%s}."
_KINDS = ("Message", "Clause", "Plural", "InContext")
_COMMENT = re.compile(r"# Translators: (.*)")
_CLAUSE_NOTE = "Part of a sentence: it fills a slot of another message."
_SLOT_NOTES = {
    "{order}": "{order} is a clause such as: down in alternating colours.",
    "{way}": "{way} is a clause such as: in suit.",
    "{how}": "{how} is a clause such as: from last to first.",
    "{what}": "{what} is a clause such as: a King; a card of the base rank.",
}
_CONTEXT_NOTES = {"search words": "What a player might type for this, as single words with spaces between."}
_FIXED_DATE = datetime(2026, 12, 25, tzinfo=UTC)  # or each update would change every file


def template() -> Catalog:
    found = Catalog(project="Rookery", creation_date=_FIXED_DATE, charset="utf-8")
    for term in (*terms.every_term(), *_pile_terms()):
        english = (term.english, term.plural) if term.plural else term.english
        found.add(english, context=term.context, auto_comments=filter(None, [term.note]))
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        _add_source(found, path)
    found.add(PLAIN_SUMMARY, context=GAME_TEXT)
    found.add(own.FAMILY, context=GAME_TEXT, auto_comments=["The family of a player's own games."])
    for game in catalog.games():
        for text, note in _written(game):
            if any(map(str.isalpha, text)) and not found.get(text, GAME_TEXT):
                found.add(text, context=GAME_TEXT, auto_comments=[note])
    return found


def _add_source(found: Catalog, path: Path) -> None:
    source = path.read_text(encoding="utf-8")
    if not any(f"{kind}(" in source for kind in _KINDS):
        return
    lines = ["", *source.splitlines()]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not isinstance(call.func, ast.Name) or (kind := call.func.id) not in _KINDS:
            continue
        texts = [ast.literal_eval(argument) for argument in call.args]
        context = texts.pop(0) if kind == "InContext" else None
        above = lines[call.lineno - 1].lstrip()
        notes = _COMMENT.findall(lines[call.lineno]) or _COMMENT.findall(above if above[:1] == "#" else "")
        notes += [note for slot, note in _SLOT_NOTES.items() if slot in texts[-1]]
        if kind == "Clause":
            notes.append(_CLAUSE_NOTE)
        elif kind == "Plural":
            notes.append(
                NUMBER_NOTE % ("count" if any(k.arg == "count" for k in call.keywords) else "number")
            )
        elif context in _CONTEXT_NOTES:
            notes.append(_CONTEXT_NOTES[context])
        english = tuple(texts) if kind == "Plural" else texts[0]
        if (known := found.get(texts[0], context)) and known.id != english:
            raise ValueError(f"{path}: gettext cannot tell {english} from {known.id}. Reword one of them.")
        found.add(
            english,
            context=context,
            locations=[(path.relative_to(ROOT).as_posix(), 0)],
            auto_comments=notes,
        )


def _pile_terms() -> Iterator[terms.Term]:
    zones = [(game, zone) for game in catalog.games() for zone in game.zones]
    nouns = {role.noun: "" for role in Role}
    for game, zone in zones:
        nouns.setdefault(zone.noun, f"One pile, as in {game.name}.")
    for noun, note in nouns.items():
        if noun:
            yield terms.pile(noun)._replace(note=note)
            yield terms.several(terms.pile(noun))
    for game, zone in zones:
        if zone.called not in nouns:
            nouns[zone.called] = ""
            yield terms.pile(zone.called)._replace(note=f"A group of piles, as in {game.name}.")


def _written(game: Game) -> Iterator[tuple[str, str]]:
    """Each text, with what it is."""
    yield game.name, "A game's name."
    yield game.family, "A family of games."
    yield from ((name, f"Another name for {game.name}.") for name in game.other_names)
    yield game.summary, f"The summary of {game.name}."
    yield from ((tip, f"A tip for {game.name}.") for tip in game.tips)
    if game.kin:
        yield game.kin.label, f"Tells {game.name} from its close variants."
    engine = catalog.engine(game.id)
    yield from ((spot.label, f"Written by some piles in {game.name}.") for spot in engine.spots)
    for badge in engine.badges(engine.deal(1)).values():
        yield badge, f"The name of a special card in {game.name}. It also fills the slot in: the {{name}}."
