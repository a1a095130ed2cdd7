"""One deal in play: its cards, its moves, its time and how it came to the table."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Self

from game.model.engine import Engine
from game.model.position import Move, Position
from game.play.history import History, Turn


class Help(StrEnum):
    NONE = "none"
    HINTED = "hinted"
    WATCHED = "watched"  # the solver is playing, or played to the end


class Origin(StrEnum):
    DEALT = "dealt"
    RECORD = "record"
    REPLAY = "replay"


@dataclass(eq=False)
class Deal:
    """Once a deal is on the table, only the dealer changes it."""

    engine: Engine
    start: Position
    number: int | None = None
    proved: bool = False
    level: str | None = None
    daily: date | None = None
    origin: Origin = Origin.DEALT
    help: Help = Help.NONE
    seconds: float = 0.0
    touched: bool = False  # a move has been made here, rather than read from a record or redone
    ever_won: bool = False
    taken_back: bool = False  # a move has been undone, in any way
    history: History = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.history = History(self.start)

    @classmethod
    def numbered(
        cls,
        engine: Engine,
        number: int,
        proved: bool = False,
        level: str | None = None,
        daily: date | None = None,
    ) -> Self:
        return cls(engine, engine.deal(number), number, proved, level, daily)

    def again(self) -> Self:
        """A new deal of the same cards."""
        return self._unplayed(Origin.RECORD if self.number is None else Origin.DEALT)

    def replay(self, made: int = 0) -> Self:
        """A copy with so many moves made, and the rest ready to be redone."""
        copy = self._unplayed(Origin.REPLAY)
        copy.history.turns.extend(self.history.turns)
        copy.history.cursor = made
        return copy

    def move_by_move(self, made: int) -> Self:
        """A replay in which undo and redo stop at the automatic moves too."""
        copy = self.replay(made)
        copy.history.turns = [replace(turn, auto=False) if turn.auto else turn for turn in self.history.turns]
        return copy

    def branch(self, made: int) -> Self:
        """A copy that ends after so many moves, to go on with in the light of the solver's help."""
        copy = self.replay(made)
        del copy.history.turns[made:]
        copy.help = Help.HINTED
        return copy

    def _unplayed(self, origin: Origin) -> Self:
        return type(self)(self.engine, self.start, self.number, self.proved, self.level, self.daily, origin)

    def make(self, move: Move, auto: bool = False) -> None:
        """Add a move to the history, or raise IllegalMove and change nothing."""
        before = self.position
        after = self.engine.play(before, move)
        earlier = (self.history.turns[index].move for index in reversed(range(self.move_count)))
        points = self.history.points + self.engine.points(before, move, after, earlier)
        self.history.add(Turn(move, auto, after, points))

    @property
    def position(self) -> Position:
        return self.history.position_at(self.history.cursor)

    @property
    def line(self) -> tuple[Position, ...]:
        """Every position from the start to now."""
        return (self.start, *(turn.position for turn in self.history.turns[: self.move_count]))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.history.turns[: self.move_count])

    @property
    def move_count(self) -> int:
        return self.history.cursor

    @property
    def can_undo(self) -> bool:
        return self.move_count > 0

    @property
    def can_redo(self) -> bool:
        return self.move_count < len(self.history.turns)

    @property
    def won(self) -> bool:
        return self.engine.won(self.position)

    @property
    def score(self) -> int | None:
        if not (scoring := self.engine.game.scoring):
            return None
        opening = scoring.opening(self.engine.board, self.start, begun=bool(self.history.turns))
        return self.engine.score(opening + self.history.points, self.seconds)

    @property
    def from_record(self) -> bool:
        return self.origin is Origin.RECORD
