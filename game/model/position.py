"""The values that pass between the engine and everything that asks it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.model.cards import Pile


class Role(Enum):
    """A kind of pile, with the letters that name it in the notation."""

    TABLEAU = "t"
    CELLS = "c"
    RESERVE = "r"
    FOUNDATIONS = "f"
    WASTE = "waste"
    STOCK = "stock"


class Spot(NamedTuple):
    """One pile of a game. `label` is written on the table ("Flipper"), and is usually empty."""

    name: str
    role: Role
    label: str = ""


class Position(NamedTuple):
    piles: tuple[Pile, ...]
    base: int = 0  # the base rank, where the deal or the player sets one
    redeals_used: int = 0


class MoveKind(Enum):
    TRANSFER = auto()
    DEAL = auto()
    DISCARD = auto()


@dataclass(frozen=True, slots=True)
class Move:
    """Piles are indexes into `Position.piles`. A deal's source and target are both the stock."""

    kind: MoveKind
    sources: tuple[int, ...]
    target: int
    count: int
    spelling: str

    def __str__(self) -> str:
        return self.spelling


class StepKind(Enum):
    MOVE = auto()
    DEAL = auto()
    REDEAL = auto()
    DISCARD = auto()
    TURN_UP = auto()
    SWEEP = auto()
    REFILL = auto()


class Step(NamedTuple):
    """A move, or one of its consequences, with the position after it."""

    kind: StepKind
    position: Position


class Refusal(NamedTuple):
    """Why a move is not allowed, and the piles to point at."""

    reason: str
    piles: tuple[int, ...] = ()


class Mark(NamedTuple):
    """What an empty pile shows: the rank and suit that it takes, or that it takes nothing."""

    rank: int | None = None
    suit: int | None = None
    closed: bool = False
