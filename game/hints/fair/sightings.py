"""A game so far, as its player has seen it. Nothing else of the game reaches a fair hint."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.model.cards import SHOW
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import at_a_glance, watch

Line: TypeAlias = tuple[Move, ...]


class Sighting(NamedTuple):
    view: Position
    glance: Position  # the table alone, with no memory of the stock
    since: int  # how many moves had been made when a new card or a shuffle was last seen


class Sightings:
    """One for the start, and one after each move. They are kept while the game has the same moves."""

    def __init__(self, engine: Engine, start: Position) -> None:
        self._engine = engine
        self.moves: list[Move] = []
        self._positions = [start]
        view = at_a_glance(start)
        self._sightings = [Sighting(view, view, 0)]

    def __getitem__(self, made: int) -> Sighting:
        return self._sightings[made]

    def glances(self, made: int) -> set[Position]:
        """Every table up to that after so many moves."""
        return {sighting.glance for sighting in self._sightings[: made + 1]}

    def follow(self, moves: Sequence[Move]) -> int:
        """Take these legal moves as the game. Gives how many of the former moves still stand."""
        pairs = enumerate(zip(self.moves, moves, strict=False))
        kept = next((at for at, (old, new) in pairs if old is not new and old != new), len(moves))
        kept = min(kept, len(self.moves))
        del self.moves[kept:], self._positions[kept + 1 :], self._sightings[kept + 1 :]
        for move in moves[kept:]:
            self._add(move)
        return kept

    def _add(self, move: Move) -> None:
        last, action = self._sightings[-1], self._engine.actions.get(move.kind)
        position, view = watch(self._engine, self._positions[-1], last.view, move)
        is_new = (action and action.shuffles) or _known_cards(view) != _known_cards(last.view)
        self.moves.append(move)
        self._positions.append(position)
        self._sightings.append(Sighting(view, at_a_glance(view), len(self.moves) if is_new else last.since))


def _known_cards(view: Position) -> list[int]:
    return sorted(b"".join(view.piles).translate(SHOW))
