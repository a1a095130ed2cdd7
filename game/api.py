"""The public face of the engine. Unlike the engine, it trusts none of its arguments."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from threading import Lock
from typing import TYPE_CHECKING

from game import catalog
from game.catalog.own import is_own
from game.model.cards import SHOW
from game.model.engine import Engine
from game.model.errors import RookeryError, quoted
from game.model.position import Move, Position
from game.text.message import Message, Paragraph

if TYPE_CHECKING:
    from game.solver.answer import Answer

_COACHING = Lock()  # a deal's coach is kept between calls, and is for one thread at a time


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None
    reason: str


class Rules:
    """One game's rules. Positions are immutable, and belong to the game that made them."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def __repr__(self) -> str:
        game = self._engine.game
        return f"<the rules of {game.name!r}>" if is_own(game.id) else f"game.load({game.id!r})"

    def deal(self, number: int) -> Position:
        """The start of a numbered deal, from 1 to 2**33 - 1."""
        return self._engine.deal(number)

    def piles(self, position: Position) -> dict[str, str]:
        """Every pile's cards by its name, bottom card first."""
        return self._engine.piles(self._own(position))

    def position(self, piles: Mapping[str, str], redeals_used: int = 0) -> Position:
        """The reverse of `piles`. A pile that is left out is empty."""
        return self._engine.position(piles, redeals_used)

    def moves(self, position: Position) -> list[Move]:
        """Every legal move. `str(move)` is its spelling."""
        return self._engine.moves(self._own(position))

    def play(self, position: Position, move: Move | str) -> Position:
        """The position after a move and its forced consequences."""
        spelling = move.spelling if isinstance(move, Move) else move
        return self._engine.play(self._own(position), self._engine.move(spelling))

    def won(self, position: Position) -> bool:
        return self._engine.won(self._own(position))

    def _own(self, position: object) -> Position:
        board = self._engine.board
        if not isinstance(position, Position):
            raise RookeryError(
                Message(
                    "A position comes from deal, position or play, and cannot be {text}.",
                    text=quoted(position),
                )
            )
        cards = bytes(sorted(b"".join(position.piles).translate(SHOW)))
        if (len(position.piles), cards) != (len(board.spots), board.cards):
            raise RookeryError(
                Message("That is a position of some other game than {game}.", game=board.title)
            )
        # A position made by a game with the same piles has always been taken, whatever that game counts.
        counters = (*position.counters, *[0] * len(board.counters))[: len(board.counters)]
        return position._replace(counters=counters)


def ids() -> list[str]:
    """Every game's id."""
    return [game.id for game in catalog.entries()]


def load(game_id: str) -> Rules:
    """A game's rules, by its id or its name in any letter case."""
    return Rules(catalog.engine(catalog.built_in(game_id).id))


def define(text: str) -> Rules:
    """A game's rules, from the text of a game file. Nothing is stored."""
    from game.formats.game_files.reading import read_game

    if not isinstance(text, str):
        raise RookeryError(Message("A game is defined by text, not by {text}.", text=quoted(text)))
    return Rules(Engine(read_game(text)))


def solve(rules: Rules, position: Position, seconds: float = 5) -> Answer:
    """Look for a win, with all cards known, for at most about `seconds`."""
    from game.solver.answer import Budget
    from game.solver.solve import solve as search

    _check_rules(rules)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise RookeryError(
            Message("The time to search is a number of seconds, 0 or more, not {text}.", text=quoted(seconds))
        )
    return search(rules._engine, rules._own(position), Budget(seconds=min(seconds, sys.float_info.max)))


def hint(rules: Rules, start: Position, moves: Iterable[Move | str] = ()) -> Hint:
    """A move to make after these, chosen from only what the player has seen, and the reason for it."""
    from game.hints.fair.coach import coach_for

    _check_rules(rules)
    start = rules._own(start)
    made = _legal_moves(rules._engine, start, moves)
    with _COACHING:
        move, reason = coach_for(rules._engine, start).hint(made)
    return Hint(move, str(reason))


def _check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise RookeryError(
            Message("The rules come from game.load, and cannot be {text}.", text=quoted(rules))
        )


def _legal_moves(engine: Engine, position: Position, moves: Iterable[Move | str]) -> list[Move]:
    from game.formats.record import MOST_MOVES

    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise RookeryError(Message("Give the moves as a list, not as {text}.", text=quoted(moves)))
    given, made = list(islice(moves, MOST_MOVES + 1)), []
    if len(given) > MOST_MOVES:
        raise RookeryError(
            Message("There are more than {number} moves, the most that a record can hold.", number=MOST_MOVES)
        )
    for number, each in enumerate(given, 1):
        made.append(move := engine.move(each.spelling if isinstance(each, Move) else each))
        if refusal := engine.refusal(position, move):
            refused = Message("Move {number:plain}, {move}, cannot be made.", number=number, move=str(move))
            raise RookeryError(Paragraph(refused, refusal.reason))
        position = engine.apply(position, move)
    return made
