"""The ways on from a position that a fair hint considers, in any game."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hints.fair.sightings import Line
from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.faces import BIT
from game.model.position import TRANSFER, Move, Position, Role
from game.model.seen import UNSEEN, at_a_glance
from game.solver.frontier import Memo
from game.solver.shortcuts import free_packet


class Way(NamedTuple):
    moves: Line  # one, after any clicks that bring its card up
    before: Position  # the last of them
    after: Position
    ends_line: bool  # it shows a new card, or uses up a deal
    last_resort: bool  # it means turning the stock to where it has been, now or later


class Ways:
    """From positions that follow a guess at `view`. No move but a click leads to a table in `visited`."""

    def __init__(self, engine: Engine, view: Position, visited: set[Position]) -> None:
        self._engine, self._visited = engine, visited
        stock, self._packet = engine.board.stock, free_packet(engine)
        self._knows_stock = stock >= 0 and UNSEEN not in view.piles[stock]
        self._secret = slice(stock if self._knows_stock else None)  # the stock is the last pile
        self._hidden: Memo[bytes, int] = Memo(lambda pile: sum(map(is_hidden, pile)))

    def __call__(self, position: Position) -> Iterator[Way]:
        engine = self._engine
        if (safe := engine.safe_move(position)) and (way := self._way((safe,), position)):
            yield way
            return
        moves, waste = self._moves(position), engine.board.waste
        for move in moves:
            if move != engine.deal_move or not self._packet:
                yield from filter(None, [self._way((move,), position)])
            elif self._knows_stock:
                yield from filter(None, self._from_the_stock(position))
            else:
                comes_round = len(position.piles[waste]) % self._packet == 0
                passes_over = comes_round and any(waste in each.sources for each in moves)
                yield from filter(None, [self._way((move,), position, passes_over)])

    def _moves(self, position: Position) -> list[Move]:
        board = self._engine.board

        def is_idle(move: Move) -> bool:
            put = board.zones[move.target].put
            goes_back = board.spots[move.sources[0]].role is Role.FOUNDATIONS
            return goes_back or (put is not None and put.is_pointless(board, position, move))

        return [move for move in self._engine.moves(position) if move.kind != TRANSFER or not is_idle(move)]

    def _from_the_stock(self, position: Position) -> Iterator[Way | None]:
        """The plays from a stock that is known, and can be gone through without end."""
        engine, board = self._engine, self._engine.board
        wanted, goes_round = 0, False
        for wants in board.wants.values():
            wanted |= wants(position)
        turned = {position.piles[board.waste]}
        while (
            waste := (position := engine.apply(position, board.deal_move)).piles[board.waste]
        ) not in turned:
            clicks = (board.deal_move,) * len(turned)
            turned.add(waste)
            goes_round = goes_round or at_a_glance(position) in self._visited
            if waste and BIT[waste[-1]] & wanted:
                plays = (move for move in self._moves(position) if board.waste in move.sources)
                yield from (self._way((*clicks, move), position, goes_round) for move in plays)

    def _way(self, moves: Line, before: Position, last_resort: bool = False) -> Way | None:
        after = self._engine.apply(before, moves[-1])
        if at_a_glance(after) in self._visited:
            return None
        return Way(moves, before, after, self._ends_line(before, moves[-1], after), last_resort)

    def _ends_line(self, before: Position, move: Move, after: Position) -> bool:
        engine = self._engine
        was, now = (sum(map(self._hidden.__getitem__, each.piles[self._secret])) for each in (before, after))
        if move != engine.deal_move:
            return was != now
        mixes = was > 0 and not engine.actions[move.kind].packet()
        return was != now or mixes or engine.redeal_limit is not None
