"""Fair hints: each is the next move of a line that was planned from what the player had seen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.hints.fair import general_lines, klondike_lines, spider_lines
from game.hints.fair.sightings import Line, Sightings
from game.hints.purposes import GUESSES, explained
from game.hints.unseen import filled, is_uncertain
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import at_a_glance
from game.solver.answer import Budget
from game.solver.kernel import search as kernel
from game.solver.solve import solve
from game.solver.tuned import cell_games, klondike_games, spider_games
from game.text.message import Message

# Lines are planned from the last new card, and then from move numbers that are multiples of these. So a
# player who follows keeps to one line, and one who does not costs a few plans, and not one for each move.
_STRIDES = (256, 64, 16, 4)


class FairHint(NamedTuple):
    move: Move | None
    reason: Message


class Coach:
    """Hints for one deal. What it remembers only saves time: a new coach would give the same answers.

    `effort` scales the positions that each search may expand.
    """

    def __init__(self, engine: Engine, start: Position, effort: float = 1) -> None:
        self._engine, self._effort = engine, effort
        self._game = Sightings(engine, start)
        self._plans: dict[int, Line] = {}  # by the number of moves made before them

    def hint(self, moves: Sequence[Move]) -> FairHint:
        """The hint after these legal moves."""
        view = self.view(moves)
        guesses = [filled(self._engine, view, seed) for seed in range(GUESSES)]
        if self._engine.won(guesses[0]):
            return FairHint(None, Message("The game is already won."))
        if line := self._line(len(moves)):
            return FairHint(line[0], explained(self._engine, guesses, line))
        return FairHint(None, Message("There is no useful move to suggest."))

    def view(self, moves: Sequence[Move]) -> Position:
        """What the player knows after these legal moves."""
        kept = self._game.follow(moves)
        self._plans = {made: line for made, line in self._plans.items() if made <= kept}
        return self._game[len(moves)].view

    def _line(self, made: int) -> Line:
        """The rest of the earliest plan that the player has kept to, or else a new one."""
        since = self._game[made].since
        for begun in sorted({since, *(max(since, made - made % stride) for stride in _STRIDES)}):
            played, plan = tuple(self._game.moves[begun:made]), self._plan(begun)
            if len(plan) > len(played) and plan[: len(played)] == played:
                return plan[len(played) :]
        return self._plan(made)

    def _plan(self, made: int) -> Line:
        if made not in self._plans:
            self._plans[made] = self._new_plan(made)
        return self._plans[made]

    def _new_plan(self, made: int) -> Line:
        engine, effort, (view, _, since) = self._engine, self._effort, self._game[made]
        visited, guess = self._game.glances(made), filled(engine, view, 0)
        line = self._by_a_special_search(view, guess, visited) or general_lines.plan(
            engine, view, visited, effort
        )
        if made == since:
            return line
        line = line or general_lines.by_going_back(engine, view, visited, effort)
        # A player's move may be worth taking back, but never a move that was hinted. The longest stride
        # limits how far back that question is carried.
        if made % _STRIDES[0] and self._goes_back(guess, line, visited):
            hinted = self._line(made - 1)
            if hinted[:1] == (self._game.moves[made - 1],):
                return hinted[1:] or general_lines.plan(engine, view, visited, effort)
        return line

    def _by_a_special_search(self, view: Position, guess: Position, visited: set[Position]) -> Line:
        engine = self._engine
        if not is_uncertain(engine, view):
            return solve(engine, guess, Budget(nodes=_solver_positions(engine, guess) * self._effort)).moves
        if spider_games.fits(engine):
            return spider_lines.plan(engine, view, self._effort)
        if klondike_games.fits(engine, guess):
            return klondike_lines.plan(engine, view, visited, self._effort)
        return ()

    def _goes_back(self, position: Position, line: Line, visited: set[Position]) -> bool:
        """Turning the stock to a card that was passed over does not count."""
        for move in line:
            position = self._engine.apply(position, move)
            turns_stock = move == self._engine.deal_move and self._engine.board.packet
            if not turns_stock and at_a_glance(position) in visited:
                return True
        return False


def _solver_positions(engine: Engine, position: Position) -> int:
    """About half a second's worth of the search that will run."""
    if spider_games.fits(engine) or klondike_games.fits(engine, position):
        return 20_000
    if kernel.runs(engine, position):
        return 200_000
    return 20_000 if cell_games.fits(engine, position) else 80_000 // len(position.piles)


@lru_cache(maxsize=4)
def coach_for(engine: Engine, start: Position) -> Coach:
    """The same coach for the next question about a deal, so that its plans are not made again."""
    return Coach(engine, start)
