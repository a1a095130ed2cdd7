"""Microsoft FreeCell's deal numbers, which PySolFC writes as ms123."""

import re

from game import catalog
from game.catalog.other_programs import MICROSOFT
from game.formats.decoding import whole_number
from game.model.engine import Engine
from game.model.errors import RookeryError
from game.model.position import Position
from game.model.shuffle import checked_deal_number
from game.text.message import Message

_PREFIX = re.compile(r"#? ?ms ?", re.IGNORECASE)


def typed_number(engine: Engine, text: str) -> int:
    """A deal number of this game, as it was typed. Raises RookeryError if it is not one."""
    text = text.strip()
    prefix = _PREFIX.match(text)
    number = whole_number(text[prefix.end() :] if prefix else text)
    number = checked_deal_number(text if number is None else number)
    if prefix:
        microsoft_deal(engine, number)
    return number


def microsoft_deal(engine: Engine, number: int) -> Position:
    original, dealt = catalog.engine(MICROSOFT[0]), engine.deal(number)
    if list(filter(None, dealt.piles)) != list(filter(None, original.deal(number).piles)):
        raise RookeryError(
            Message(
                "Rookery's {game} does not use Microsoft's numbers, so deal {number:plain} differs.",
                game=engine.board.title,
                number=number,
            )
        )
    return dealt
