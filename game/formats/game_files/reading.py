"""From the text of a game file to a game. The file is data, and nothing in it is ever run."""

import re
import tomllib
from typing import Any

from game.formats.game_files.document import GAME_FIELDS, ROLES, game_of
from game.formats.game_files.values import GameFileError, fault
from game.model.definition import Game
from game.model.errors import quoted
from game.model.validation import Fault
from game.text.message import Message

MOST_BYTES = 64 * 1024
DEEPEST = 12

_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# The parser takes quadratic time over a long dotted key.
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{DEEPEST}}}", re.MULTILINE)
_NOT_TOML = re.compile(r"^[ \t]*+(?:```.*|(?:>[ \t]*+)+)", re.MULTILINE)  # a code fence, a reply's marks
_TYPED = str.maketrans("“”„‘’–−\xa0\u202f\u3000", '"""\'\'--   ', "\u200b\u2060\ufeff")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_TOO_DEEP = Message("A game file nests at most {most} deep.", most=DEEPEST)


def read_game(text: str) -> Game:
    """Raises GameFileError, with the key or the line and the cause."""
    from game.formats.game_files.trial import first_fault  # it needs the solver, and a stored game does not

    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise GameFileError(Message("This is larger than 64 KB, the most that a game file can be."))
    game = read_stored(text)
    if found := first_fault(game):
        raise fault(key_of(game, found), found.cause)
    return game


def read_stored(text: str) -> Game:
    """A game that made sense when it was added. No later, stricter check may take it away.

    Nor may the limit of size, since a game is stored in full and can be longer than its file was.
    """
    text = _NOT_TOML.sub("", re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").rstrip("\0\x1a")))
    try:
        document = _parsed(text)
    except GameFileError:
        document = _parsed(text.translate(_TYPED))  # as a word processor or a forum has changed it
    if _depth(document) > DEEPEST:
        raise GameFileError(_TOO_DEEP)
    return game_of(document)


def key_of(game: Game, found: Fault) -> str:
    """Where in the file the thing at fault is."""
    places: dict[str, object] = {}
    for key, role in ROLES.items():
        zones = [zone for zone in game.zones if zone.role is role]
        for at, zone in enumerate(zones, 1):
            path = f"{key}[{at}]" if len(zones) > 1 else key
            places |= {path: zone, f"{path}.take": zone.take, f"{path}.put": zone.put}
            places |= {f"{path}.only[{place}]": guard for place, guard in enumerate(zone.only, 1)}
    for key, field in GAME_FIELDS.items():
        places[key] = value = getattr(game, field.name)
        if isinstance(value, tuple):
            places |= {f"{key}[{at}]": one for at, one in enumerate(value, 1)}
    exact = (path for path, value in places.items() if value is not None and value == found.subject)
    return next(exact, found.key)


def _parsed(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise GameFileError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise GameFileError(_TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        lines, place = text.rstrip().split("\n"), _PLACE.search(str(error))
        number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        cause = _PLACE.sub("", str(error))[:80]  # in the parser's own words
        message = Message(
            "Line {line:plain}: {text} is not TOML: {cause}.",
            line=number,
            text=quoted(lines[number - 1].strip()),
            cause=cause[:1].lower() + cause[1:],
        )
        raise GameFileError(message) from None
    except ValueError:
        raise GameFileError(Message("A number in this game file is far too long.")) from None


def _depth(document: dict[str, Any]) -> int:
    level: list[Any] = [document]
    depth = 0
    while level and depth <= DEEPEST:
        inside = (one for each in level for one in (each.values() if isinstance(each, dict) else each))
        level, depth = [one for one in inside if isinstance(one, dict | list)], depth + 1
    return depth
