"""The score, in games that keep one."""

from abc import abstractmethod

from game.model.cards import is_hidden
from game.model.definition import Game
from game.model.engine import Engine
from game.model.part import Part
from game.model.position import Move, MoveKind, Position, Role


class Scoring(Part):
    @abstractmethod
    def total(self, move_points: int, seconds: float) -> int: ...

    @abstractmethod
    def describe(self) -> str: ...

    def points(self, engine: Engine, before: Position, move: Move, after: Position) -> int:
        return 0


class Countdown(Scoring):
    """A point lost for each second of play."""

    start: int

    def total(self, move_points: int, seconds: float) -> int:
        return self.start - int(seconds)

    def describe(self) -> str:
        return (
            f"You start with {self.start:,} points and lose one for each second of play, "
            "so the faster you win, the more you keep. The score never falls below zero."
        )


class MovePoints(Scoring):
    """Points for getting on, and penalties for going back."""

    home: int
    from_waste: int
    turn_up: int
    come_back: int
    redeal: int = 0

    def total(self, move_points: int, seconds: float) -> int:
        return move_points

    def points(self, engine: Engine, before: Position, move: Move, after: Position) -> int:
        if move.kind is MoveKind.DEAL:
            return 0 if before.piles[move.target] else -self.redeal
        source = move.sources[0]
        turned = sum(map(is_hidden, before.piles[source])) - sum(map(is_hidden, after.piles[source]))
        if engine.spots[move.target].role is Role.FOUNDATIONS:
            earned = self.home
        else:
            by_source = {Role.WASTE: self.from_waste, Role.FOUNDATIONS: -self.come_back}
            earned = by_source.get(engine.spots[source].role, 0)
        return earned + turned * self.turn_up

    def describe(self) -> str:
        redeal = f", and turning the waste back over costs {self.redeal}" if self.redeal else ""
        return (
            f"You score {self.home} points for each card played to a foundation, {self.from_waste} for each "
            f"moved from the waste to a column, and {self.turn_up} for each turned up in a column. Bringing "
            f"a card back from a foundation costs {self.come_back}{redeal}. A total below zero shows as zero."
        )


def score(game: Game, move_points: int, seconds: float) -> int | None:
    return max(0, game.scoring.total(move_points, seconds)) if game.scoring else None


def points(engine: Engine, before: Position, move: Move, after: Position) -> int:
    """What one move earns, with its consequences."""
    return engine.game.scoring.points(engine, before, move, after) if engine.game.scoring else 0
