"""The ways on from a position that the general search tries."""

from game.model.cards import FACE_DOWN
from game.model.engine import Engine
from game.model.faces import BIT, Faces
from game.model.position import TRANSFER, Move, Position
from game.solver.general.stock import Offer, StockPlays, Way
from game.solver.pairs import matchmaker
from game.solver.shortcuts import free_packet, splits_are_needless


class Ways:
    """Leaves out only moves that no win needs. If `narrow`, it also leaves out some that few wins need."""

    def __init__(self, engine: Engine, start: Position, narrow: bool) -> None:
        self.complete = True  # until a move is left out that a win might need
        self._engine, self._narrow = engine, narrow
        board = engine.board
        self._homes = {
            i: board.wants[i] for i, zone in enumerate(board.zones) if zone.put and zone.put.is_foundation
        }
        self._splits_needless = splits_are_needless(engine)
        self._runs = [self._whole_runs(index) for index in board.every_pile]
        self._nothing_safe: set[object] = set()
        self._matchmaker = matchmaker(engine, start)
        self._hopeless = self._matchmaker is not None and self._matchmaker.hopeless(start)
        self._stock_plays = StockPlays(engine) if free_packet(engine) else None
        self._table = (
            board.waste if self._stock_plays else len(board.spots)
        )  # the stock's plays have the rest
        self._lifts = [(index, lifts) for index, lifts in board.lifts.items() if index < self._table]

    def _whole_runs(self, index: int) -> tuple[Faces, ...] | None:
        """What follows what in this pile's runs, if they are to be kept whole."""
        zone = self._engine.board.zones[index]
        link = zone.builds
        if not (self._narrow or self._splits_needless) or not link or not zone.take or zone.only:
            return None
        if runs := zone.take.runs():
            return runs.followers()
        return link.followers() if zone.take.lifts_any and len(link.steps) == 1 else None

    def __call__(self, position: Position) -> list[Way]:
        if self._hopeless:
            return []
        engine, piles = self._engine, position.piles
        apply, moves, kind = engine.apply, engine.moves(position), engine.symmetry.kinds(position)
        if safe := self._safe_move(position, moves, kind):
            return [((safe,), apply(position, safe))]
        ways: list[Way] = []
        spaces: dict[int, int] = {}  # one empty pile stands for all of its kind
        for move in moves:
            source, target = move.sources[0], move.target
            if source >= self._table:
                continue
            if move.kind == TRANSFER:
                if not piles[target] and spaces.setdefault(kind[target], target) != target:
                    continue
                if self._runs[target] and self._left_out(position, source, move.count):
                    continue
            after = apply(position, move)
            if not (self._matchmaker and len(move.sources) > 1 and self._matchmaker.spoilt(after)):
                ways.append(((move,), after))
        if self._stock_plays:
            ways += self._stock_plays(position, self._offers(position))
        return ways

    def _offers(self, position: Position) -> list[Offer]:
        piles = position.piles
        return [
            (BIT[piles[source][-count]], source, count)
            for source, lifts in self._lifts
            if piles[source] and piles[source][-1] < FACE_DOWN
            for count in lifts(piles)
            if not self._left_out(position, source, count)
        ]

    def _left_out(self, position: Position, source: int, count: int) -> bool:
        """Whether to pass over moving these cards to a column."""
        if self._narrow and source in self._homes:
            self.complete = False
            return True
        runs, pile = self._runs[source], position.piles[source]
        if not runs or count == len(pile) or not runs[pile[-count - 1]] & BIT[pile[-count]]:
            return False
        uncovered = BIT[pile[-count - 1]]
        for wants in self._homes.values():
            if wants(position) & uncovered:
                return False
        self.complete &= self._splits_needless
        return True

    def _safe_move(self, position: Position, moves: list[Move], kinds: tuple[int, ...]) -> Move | None:
        """Asking the engine is slow, so a no is remembered. A stale no only costs the search a short cut."""
        piles, homes = position.piles, self._homes
        homeward = [piles[move.sources[0]][-1] for move in moves if move.target in homes]
        if not homeward:
            return None
        case = (*[piles[home] for home in homes], *sorted(homeward), kinds)
        if case in self._nothing_safe:
            return None
        if not (safe := self._engine.safe_move(position)):
            self._nothing_safe.add(case)
        return safe
