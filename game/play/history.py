"""The moves of a deal, made and undone."""

from dataclasses import dataclass

from game.model.position import Move, Position


@dataclass(frozen=True, slots=True, eq=False)
class Turn:
    """A move as it was made. `points` is the total so far, and `auto` marks a move made for the player."""

    move: Move
    auto: bool
    position: Position
    points: int


class History:
    """One line of turns. The first `cursor` of them are made, and the rest can be redone."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.turns: list[Turn] = []
        self.cursor = 0

    def position_at(self, index: int) -> Position:
        return self.turns[index - 1].position if index else self.start

    @property
    def points(self) -> int:
        return self.turns[self.cursor - 1].points if self.cursor else 0

    def add(self, turn: Turn) -> None:
        del self.turns[self.cursor :]
        self.turns.append(turn)
        self.cursor += 1

    def undo_point(self) -> int:
        """Where the cursor stood before the player's last move."""
        index = max(self.cursor - 1, 0)
        while index and self.turns[index].auto:
            index -= 1
        return index

    def redo_point(self) -> int:
        """Where the cursor stands after the next move and the automatic ones that followed it."""
        index = min(self.cursor + 1, len(self.turns))
        while index < len(self.turns) and self.turns[index].auto:
            index += 1
        return index
