"""The questions that pass to the solver's process, and what comes back."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from game.hints.review.findings import Review
from game.model.definition import Game
from game.model.position import Move, Position
from game.solver.answer import Answer, Verdict
from game.text.message import Message


@dataclass(frozen=True, slots=True)
class Hint:
    """The first move of a win if `verdict` is winnable, and otherwise only the best-looking move.

    A hint that has not looked at the unseen cards has no verdict.
    """

    move: Move
    reason: Message
    verdict: Verdict | None


@dataclass(frozen=True, slots=True)
class TurningPoint:
    index: int  # of the latest position in the line that is known to be winnable
    proved: bool  # the position after it is proved lost


class Topic(Enum):
    """In order of urgency."""

    KNOWN_WIN = auto()  # no question: the answers to the others may need it
    AWAITED_DEAL = auto()
    HINT = auto()
    FAIR_HINT = auto()
    LAST_WINNABLE = auto()
    VERDICT = auto()
    DEAD_END = auto()
    REVIEW = auto()
    LONG_VERDICT = auto()
    STUDY = auto()
    SPARE_DEAL = auto()


FOR_A_NEW_DEAL = (Topic.AWAITED_DEAL, Topic.SPARE_DEAL)
FOR_THE_PLAYER = (Topic.HINT, Topic.FAIR_HINT, Topic.LAST_WINNABLE, Topic.VERDICT, Topic.LONG_VERDICT)
ABOUT_THE_TABLE = (*FOR_THE_PLAYER, Topic.DEAD_END)  # and so of no use once it changes


@dataclass(frozen=True, slots=True)
class Question:
    serial: int
    topic: Topic
    game_id: str
    line: tuple[Position, ...] = ()
    level: str | None = None
    moves: tuple[Move, ...] = ()  # from the first position of the line
    seconds: float = 0.0
    own_game: Game | None = field(default=None, compare=False)  # the worker has no store


Finding: TypeAlias = Answer | Hint | TurningPoint | Review | int | None
Agenda: TypeAlias = tuple[Question, ...]  # every open question, the most urgent first
Reply: TypeAlias = tuple[int, Finding]  # with the serial of its question
