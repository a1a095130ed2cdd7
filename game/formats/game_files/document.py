"""A game as the tables of its file, there and back, and the id that its rules give it."""

import json
from dataclasses import replace
from hashlib import sha256
from typing import Any

from game import catalog
from game.catalog import own
from game.formats.game_files.values import fault, keyed, read_fields, word, written, written_fields
from game.formats.game_files.vocabulary import fields
from game.model.definition import Chance, Game
from game.model.errors import RookeryError, quoted
from game.model.layout.fitted import Fitted, suited
from game.model.parts.board import Zone
from game.model.position import Role
from game.model.validation import MOST_PILES, outline_faults
from game.text import language
from game.text.message import Message, variation_summary

PLAIN_SUMMARY = "A game of your own."  # kept in English, and translated where it is shown
FORMAT = 1
ROLES = {word(role.name): role for role in Role}
_RULES = ("pack", "shuffle", "deal", "actions", "reactions", "goal", "scoring")
_DEFAULTS = {"summary": "", "chance": Chance.BALANCED, "layouts": (Fitted(),)}
GAME_FIELDS = {
    key: (field := fields(Game)[key])._replace(default=_DEFAULTS.get(key, field.default))
    for key in ("name", "summary", "chance", *_RULES, "layouts", "tips")
}
ZONE_FIELDS = {key: field for key, field in fields(Zone).items() if key != "role"}
_ID_DIGITS = 12


def document_of(game: Game) -> dict[str, Any]:
    """It is fully resolved: it names no other game."""
    document: dict[str, Any] = {"format": FORMAT}
    for key, field in GAME_FIELDS.items():
        if (value := getattr(game, field.name)) != field.default:
            document[key] = written(value, field)
    for key, role in ROLES.items():
        if zones := [written_fields(zone) for zone in game.zones if zone.role is role]:
            tables = [{name: one for name, one in zone.items() if name != "role"} for zone in zones]
            document[key] = tables if len(tables) > 1 else tables[0]
    return document


def as_own(game: Game) -> Game:
    """With only what a file holds, and an id that only its rules decide. Ids must never change."""
    rules = {key: value for key, value in document_of(game).items() if key in (*_RULES, *ROLES)}
    digest = sha256(json.dumps(rules, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    zones = tuple(zone for role in Role for zone in game.zones if zone.role is role)
    kept = {field.name: getattr(game, field.name) for field in GAME_FIELDS.values()}
    return Game(id=own.PREFIX + digest[:_ID_DIGITS], family=own.FAMILY, zones=zones, **kept)


def game_of(document: dict[str, Any]) -> Game:
    """Each value is checked, but not whether they make sense together."""
    _check_format(next((value for key, value in document.items() if word(key) == "format"), FORMAT))
    document = keyed(document, ("format", "like", *GAME_FIELDS, *ROLES), "")
    like = _like(document["like"]) if "like" in document else None
    given = {key: value for key, value in document.items() if key in GAME_FIELDS}
    if like and "name" not in given:
        raise fault("name", Message("It is missing. A game needs a name of its own."))
    values = read_fields(given, GAME_FIELDS, "", like)
    values["summary"] = values["summary"] or PLAIN_SUMMARY
    zones = tuple(zone for key in ROLES for zone in _zones(key, document.get(key), like))
    game = Game(id="", family="", zones=zones, **values)
    return as_own(with_layouts_of(like, game) if like and "layouts" not in given else game)


def with_layouts_of(like: Game, game: Game) -> Game:
    """As far as they suit its piles."""
    if outline_faults(replace(game, id=like.id, name=like.name)):
        return game
    return replace(game, layouts=suited(like.layouts, like.board(), game.board()))


def variation_of(game: Game) -> Game:
    """What a variation starts from. Tips are left behind, since they may no longer be true."""
    if own.is_own(game.id):
        return game
    return replace(game, summary=variation_summary(game.name).say(language.SOURCE), tips=())


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise fault("format", Message("Write {format}, not {text}.", format=FORMAT, text=quoted(number)))
    if number > FORMAT:
        raise fault("format", Message("This game needs a newer Rookery."))


def _like(name: Any) -> Game:
    try:
        return variation_of(catalog.find(catalog.built_in(name).id))
    except RookeryError as error:
        raise fault("like", error.message) from None


def _zones(key: str, given: object, like: Game | None) -> list[Zone]:
    """One table changes the zone that is inherited, and a list of them replaces all. No piles is no zone."""
    inherited = [zone for zone in like.zones if zone.role is ROLES[key]] if like else []
    if given is None:
        return inherited
    if isinstance(given, dict):
        if len(set(inherited)) > 1 and given != {"count": 0}:
            raise fault(key, Message("These piles are of several kinds. Give each as [[{key}]].", key=key))
        whole = replace(inherited[0], count=sum(zone.count for zone in inherited)) if inherited else None
        found = [read_fields(given, ZONE_FIELDS, key, whole)]
    elif isinstance(given, list) and len(given) <= MOST_PILES and all(isinstance(one, dict) for one in given):
        found = [read_fields(one, ZONE_FIELDS, f"{key}[{at}]") for at, one in enumerate(given, 1)]
    else:
        raise fault(
            key, Message("Write a table, [{key}], or up to {most} of them.", key=key, most=MOST_PILES)
        )
    return [Zone(ROLES[key], **values) for values in found if values["count"]]
