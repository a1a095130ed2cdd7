"""A short game with every reader of the rules, which finds parts that cannot work together.

A part knows its own faults, but not every company that a file may put it in. The trial is the same on
every machine, since it is seeded and counts positions, not seconds.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random

from game.explain.moves import move_in_words
from game.explain.rules_page import rules_page
from game.model.definition import Game
from game.model.engine import MOST_STEPS, Engine
from game.model.errors import RookeryError
from game.model.position import Move, Position
from game.model.validation import ENDLESS, Fault, blame, faults
from game.solver.answer import Budget
from game.solver.solve import solve
from game.text.message import Message
from game.tutorial.lessons import consequences, lessons
from game.tutorial.script import teach

_DEALS_DEALT, _DEALS_PLAYED, _MOVES, _NODES = 40, 3, 80, 30
_MOVES_TAUGHT, _LOOK_EVERY, _ATTEMPTS = 12, 16, 36


def first_fault(game: Game, searching: bool = True) -> Fault | None:
    """Why a game cannot be played, if so."""
    if found := faults(game):
        return found[0]
    try:
        engine = Engine(game)
        _say(*(line for section in rules_page(engine) for line in section.paragraphs))
        return _dealing_fault(engine) or _playing_fault(engine, searching)
    except Exception as error:
        return blame(game, error)


def _dealing_fault(engine: Engine) -> Fault | None:
    for number in range(1, _DEALS_DEALT + 1):
        try:
            engine.position(engine.piles(engine.deal(number)))
        except RookeryError as error:
            return Fault("deal", error.message)
    return None


def _playing_fault(engine: Engine, searching: bool) -> Fault | None:
    for number in range(1, _DEALS_PLAYED + 1 if searching else 2):
        chance, position, made = Random(number), engine.deal(number), list[Move]()
        while len(made) < _MOVES and (moves := engine.moves(position)):
            if len(made) % _LOOK_EVERY == 0:
                _look(engine, position, chance)
            move = _lively(engine, moves, chance)
            if len(engine.steps(position, move)) > MOST_STEPS:
                return Fault("reactions", ENDLESS)
            told = (*lessons(engine, position, move), *consequences(engine, position, move))
            _say(move_in_words(engine, position, move), *(lesson.text for lesson in told))
            before, position = position, engine.play(position, move)
            if sum(map(len, position.piles)) != len(engine.board.cards):
                return Fault("actions", Message("A move would lose cards, or make new ones."))
            engine.score(engine.points(before, move, position, reversed(made)), 0)
            made.append(move)
        _look(engine, position, chance)
        if number == 1:
            _say(*(beat.caption for beat in teach(engine, number, made[:_MOVES_TAUGHT]).beats))
        if searching:
            solve(engine, engine.deal(number) if number % 2 else position, Budget(nodes=_NODES))
    return None


def _lively(engine: Engine, moves: list[Move], chance: Random) -> Move:
    """Each kind of move and of target is as likely as any other, so that the rare ones come up."""
    sorts: dict[object, list[Move]] = {}
    for move in moves:
        sorts.setdefault((move.kind, engine.spots[move.target].role), []).append(move)
    return chance.choice(chance.choice(list(sorts.values())))


def _look(engine: Engine, position: Position, chance: Random) -> None:
    """All that the table asks about a position."""
    engine.safe_move(position), engine.wanted(position), engine.badges(position)
    engine.progress(position), engine.deals_left(position), engine.redeals_left(position)
    _say(engine.game.goal.standing(engine.board, position.piles))
    for pile in engine.board.every_pile:
        engine.mark(position, pile), engine.lifts(position, pile)
    for move in _attempts(engine, chance):
        if refusal := engine.refusal(position, move):
            _say(refusal.reason)


def _attempts(engine: Engine, chance: Random) -> Iterator[Move]:
    piles = engine.board.every_pile
    pairs = list(product(engine.board.kinds.values(), repeat=2))
    for sources, targets in chance.sample(pairs, min(len(pairs), _ATTEMPTS)):
        yield engine.transfer(chance.choice(sources), chance.choice(targets), chance.choice((1, 1, 2)))
    if engine.deal_move:
        yield engine.deal_move
    if engine.set_size:
        with suppress(RookeryError):
            yield engine.discard(chance.sample(piles, min(engine.set_size, len(piles))))


def _say(*messages: Message | None) -> None:
    for message in messages:
        str(message)
