"""Real messages with real values in their slots, so that a translation can be read as a player meets it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import product
from random import Random

from game import catalog
from game.explain.moves import wording
from game.explain.rules_page import rules_page
from game.hints.reasons import reason_for
from game.model.engine import Engine
from game.model.errors import RookeryError
from game.model.position import Move, Position
from game.text.message import Message, Paragraph, Written
from game.tutorial.script import tutorial

_MOVES_PLAYED, _MOVES_TRIED = 30, 12


def rules(engine: Engine) -> Iterator[Message]:
    yield Written(engine.game.summary)
    for section in rules_page(engine):
        yield from section.paragraphs


def captions(engine: Engine) -> Iterator[Message]:
    return (beat.caption for beat in tutorial(engine).beats if beat.caption)


def refusals(engine: Engine) -> Iterator[Message]:
    chance, pairs = Random(1), list(product(engine.board.every_pile, repeat=2))
    for position, _ in _play(engine):
        tried = [engine.deal_move] if engine.deal_move else []
        for source, target in chance.choices(pairs, k=_MOVES_TRIED):
            with suppress(RookeryError):
                tried.append(engine.transfer(source, target, chance.choice((1, 1, 2))))
        yield from (refusal.reason for move in tried if (refusal := engine.refusal(position, move)))


def hints(engine: Engine) -> Iterator[Message]:
    for position, move in _play(engine):
        yield Message("Next: {move}.", move=wording(engine, position, move).label)
        yield reason_for(engine, position, move)


PAGES: dict[str, Callable[[Engine], Iterator[Message]]] = {
    "rules": rules,
    "tutorial": captions,
    "refusals": refusals,
    "hints": hints,
}


def pages(game_ids: Iterable[str], kinds: Iterable[str], repeats: int) -> Iterator[tuple[str, list[Message]]]:
    """Each game's id and paragraphs, but for those whose every sentence has come `repeats` times already."""
    met: dict[object, int] = {}
    for game_id in game_ids:
        page = []
        for paragraph in (each for kind in kinds for each in PAGES[kind](catalog.engine(game_id))):
            shapes = [each.template for each in within(paragraph)]
            if any(met.get(shape, 0) < repeats for shape in shapes) and paragraph not in page:
                page.append(paragraph)
                met |= {shape: met.get(shape, 0) + 1 for shape in shapes}
        yield game_id, page


def within(value: object) -> Iterator[Message]:
    """A message and all those inside it."""
    if isinstance(value, Paragraph):
        value = value.sentences
    elif isinstance(value, Message):
        yield value
        value = tuple(value.slots.values())
    for each in value if isinstance(value, tuple) else ():
        yield from within(each)


def _play(engine: Engine) -> Iterator[tuple[Position, Move]]:
    chance, position = Random(1), engine.deal(1)
    for _ in range(_MOVES_PLAYED):
        if not (moves := list(engine.moves(position))):
            return
        yield position, (move := chance.choice(moves))
        position = engine.play(position, move)
