"""Every game, as data. A family is imported, and a game's engine built, when it is first asked for."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from game.catalog import own
from game.catalog.index import Entry as Entry
from game.catalog.index import entries as entries
from game.model.definition import Game
from game.model.engine import Engine
from game.model.errors import RookeryError, quoted
from game.text.message import Message

FAMILIES = (
    *("spider", "freecell", "klondike", "pyramids", "pairs", "discards", "golf", "forty_thieves"),
    *("canfield", "terraces", "yukon", "gypsy", "king_albert", "castles", "fans", "gaps", "counting"),
    *("figures", "courts", "galleries"),
)
_LONGEST_NAME = 100


@cache
def family(module: str) -> dict[str, Game]:
    """A game with no tips of its own gets those of its module."""
    found = import_module(f"{__name__}.{module}")
    return {game.id: game if game.tips else replace(game, tips=found.TIPS) for game in found.GAMES}


@cache
def games() -> tuple[Game, ...]:
    """Every definition, the featured ones first. This is slow: the window lists `entries` instead."""
    every = (game for module in FAMILIES for game in family(module).values())
    return tuple(sorted(every, key=lambda game: not game.featured))


def entries_with_own() -> tuple[Entry, ...]:
    """Every game that the store may speak of: the player's own too, removed or not."""
    return *entries(), *own.entries()


def find(id_or_name: str) -> Game:
    found = entry(id_or_name)
    if mine := own.get(found.id):
        return mine.load()
    return family(found.module)[found.id]


def near_kin(game: Game) -> dict[str, str]:
    """The label of each form of a game, this one included, by id. Empty if it has only the one form."""
    if not game.kin:
        return {}
    return {
        other.id: other.kin.label
        for other in family(entry(game.id).module).values()
        if other.kin and other.kin.group == game.kin.group
    }


def entry(id_or_name: str) -> Entry:
    """A built-in game, or else one of the player's own."""
    if isinstance(id_or_name, str) and id_or_name not in _by_id():
        if mine := own.get(id_or_name.lower()):
            return mine.entry
        typed = id_or_name[:_LONGEST_NAME]
        named = [each for each in own.entries() if (key := _key(typed)) and key == _key(each.name)]
        if named and not is_built_in(typed):
            return named[-1]
    return built_in(id_or_name)


def is_built_in(name: str) -> bool:
    return _key(name) in _by_key()


def built_in(id_or_name: str) -> Entry:
    """A game by its id, its name or another of its names. Letter case and punctuation do not matter."""
    if not isinstance(id_or_name, str):
        raise RookeryError(
            Message(
                "A game is named by text, such as '{id}', not by {text}.",
                id=entries()[0].id,
                text=quoted(id_or_name),
            )
        )
    if id_or_name in _by_id():
        return _by_id()[id_or_name]
    key = _key(id_or_name[:_LONGEST_NAME])
    if key in _by_key():
        return _by_key()[key]
    text, ids = quoted(id_or_name), tuple(_nearest(key))
    if ids:
        raise RookeryError(
            Message("There is no game called {text}. Did you mean {ids:or}?", text=text, ids=ids)
        )
    raise RookeryError(Message("There is no game called {text}. 'rookery list' shows them all.", text=text))


def engine(id_or_name: str) -> Engine:
    game_id = entry(id_or_name).id
    return own.engine_of(find(game_id)) if own.is_own(game_id) else _engine(game_id)


@cache
def _engine(game_id: str) -> Engine:
    return Engine(find(game_id))


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _by_id() -> dict[str, Entry]:
    return {game.id: game for game in entries()}


@cache
def _by_key() -> dict[str, Entry]:
    return {_key(name): game for game in entries() for name in (game.id, game.name, *game.other_names)}


def _nearest(key: str, most: int = 3) -> list[str]:
    from difflib import get_close_matches

    names = _by_key()
    close = get_close_matches(key, names, n=2 * most, cutoff=0.6)
    containing = [name for name in names if len(key) > 2 and key in name]
    found = close + containing or get_close_matches(key, names, n=2 * most, cutoff=0.3)
    return list(dict.fromkeys(names[name].id for name in found))[:most]
