"""One search in the kernel, by one plan. It can be run a slice at a time."""

import ctypes
import weakref

from game.model.position import Move, Position
from game.solver.kernel import binding
from game.solver.kernel.lowering import Lowered, packed


class Attempt:
    def __init__(self, lowered: Lowered, position: Position, plan: binding.Plan, most_bytes: int) -> None:
        kernel = binding.library()
        assert kernel
        self._kernel, self._lowered = kernel, lowered
        self._kept = lowered.rules_for(position), plan  # the kernel points into them
        self._search = kernel.kernel_start(*self._kept, packed(lowered.engine, position), most_bytes)
        if not self._search:
            raise RuntimeError(f"The kernel refuses the tables of {lowered.engine.game.name}.")
        self.close = weakref.finalize(self, kernel.kernel_free, self._search)
        self._figures = (ctypes.c_int32 * 2)()
        self.state = binding.GOING_ON

    @property
    def positions(self) -> int:
        """Its effort so far. A position with many moves counts as several."""
        return int(self._figures[0])

    @property
    def best_done(self) -> int:
        """The most progress that any position has made, as the goal counts it."""
        return int(self._figures[1])

    def run(self, positions: int) -> int:
        """Gives how many positions it spent."""
        before = self.positions
        self.state = self._kernel.kernel_run(self._search, positions, self._figures)
        return self.positions - before

    def length(self) -> int:
        return int(self._kernel.kernel_win(self._search, None, 0))

    def win(self) -> tuple[Move, ...]:
        moves = (binding.Move * self.length())()
        self._kernel.kernel_win(self._search, moves, len(moves))
        return tuple(self._lowered.moves(moves))

    def first_moves(self) -> tuple[dict[Move, tuple[bytes, bool]], Move | None]:
        """Each first move, with its packed position and whether it wins; and the safe move."""
        safe = ctypes.c_int32()
        room = self._kernel.kernel_moves(self._search, None, None, None, 0, ctypes.byref(safe))
        moves, afters, wins = (binding.Move * room)(), (binding.Position * room)(), (ctypes.c_int32 * room)()
        self._kernel.kernel_moves(self._search, moves, afters, wins, room, ctypes.byref(safe))
        found = list(self._lowered.moves(moves))
        outcomes = {move: (bytes(afters[at]), bool(wins[at])) for at, move in enumerate(found)}
        return outcomes, found[safe.value] if safe.value >= 0 else None
