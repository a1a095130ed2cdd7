"""The ways on from a position that the general search tries."""

from typing import TypeAlias

from game.model.cards import Pile
from game.model.engine import Engine
from game.model.faces import BIT
from game.model.parts.foundations import Foundation
from game.model.parts.put import Build
from game.model.parts.take import Group, Run
from game.model.position import Move, MoveKind, Position, Role
from game.solver.frontier import Memo
from game.solver.general_shape import free_draw, kinds, splits_are_needless

Way: TypeAlias = tuple[tuple[Move, ...], Position]  # some moves, and where they lead
Turn: TypeAlias = tuple[tuple[Move, ...], Pile, Pile]  # clicks on the stock, then the waste and the stock

_TRANSFER = MoveKind.TRANSFER


class Ways:
    """Leaves out only moves that no win needs. If `narrow`, it also leaves out some that few wins need."""

    def __init__(self, engine: Engine, narrow: bool) -> None:
        self.complete = True  # until a move is left out that a win might need
        self._engine, self._narrow = engine, narrow
        board = engine.board
        zones = dict(enumerate(board.zones))
        self._wants = {index: zone.put.bind(board, index) for index, zone in zones.items() if zone.put}
        self._homes = [index for index, zone in zones.items() if isinstance(zone.put, Foundation)]
        self._is_home = [index in self._homes for index in zones]
        self._kinds = kinds(board, dealing=False), kinds(board, dealing=True)
        self._stocks = board.piles(Role.STOCK)
        self._splits_needless = splits_are_needless(board)
        self._runs = [self._run_link(index) for index in zones]
        self._nothing_safe: set[object] = set()
        self._turns = Memo(self._turns_from) if free_draw(board) else None

    def _run_link(self, index: int) -> tuple[int, ...] | None:
        """The table of what follows what in this pile's runs, if they are to be kept whole."""
        zone = self._engine.board.zones[index]
        if not (self._narrow or self._splits_needless) or not isinstance(zone.put, Build) or zone.only:
            return None
        if type(zone.take) is Run:
            return zone.take.link.followers()
        one_way = isinstance(zone.take, Group) and len(zone.put.link.steps) == 1
        return zone.put.link.followers() if one_way else None

    def __call__(self, position: Position) -> list[Way]:
        engine, piles, is_home = self._engine, position.piles, self._is_home
        apply, moves = engine.apply, engine.moves(position)
        homeward = [piles[move.sources[0]][-1] for move in moves if is_home[move.target]]
        if homeward and (safe := self._safe_move(position, homeward)):
            return [((safe,), apply(position, safe))]
        kind = self._kinds[dealing(self._engine, position)]
        ways: list[Way] = []
        spaces: dict[int, int] = {}  # one empty pile stands for all of its kind
        for move in moves:
            if move.kind is _TRANSFER:
                source, target, count = move.sources[0], move.target, move.count
                pile = piles[source]
                if not piles[target] and spaces.setdefault(kind[target], target) != target:
                    continue
                if is_home[source] and self._narrow:
                    self.complete = False
                    continue
                runs = self._runs[source]
                splits = runs and count < len(pile) and runs[pile[-count - 1]] & BIT[pile[-count]]
                if splits and self._runs[target] and not self._goes_home(position, pile[-count - 1]):
                    self.complete &= self._splits_needless
                    continue
            elif self._turns is not None:
                ways += self._from_the_stock(position, self._turns)
                continue
            ways.append(((move,), apply(position, move)))
        return ways

    def _goes_home(self, position: Position, card: int) -> bool:
        return any(self._wants[home](position) & BIT[card] for home in self._homes)

    def _safe_move(self, position: Position, homeward: list[int]) -> Move | None:
        """Asking the engine is slow, so a no is remembered. A stale no only costs the search a short cut."""
        piles = position.piles
        case = (*[piles[home] for home in self._homes], *sorted(homeward), dealing(self._engine, position))
        if case in self._nothing_safe:
            return None
        if not (safe := self._engine.safe_move(position)):
            self._nothing_safe.add(case)
        return safe

    def _from_the_stock(self, position: Position, turns: Memo[tuple[Pile, ...], list[Turn]]) -> list[Way]:
        """Each play of a card that turning the stock can bring up. The waste and stock are the last piles."""
        engine, (piles, base, redeals_used) = self._engine, position
        wants = [(target, wanted) for target, wants in self._wants.items() if (wanted := wants(position))]
        playable = 0
        for _, wanted in wants:
            playable |= wanted
        ways: list[Way] = []
        for clicks, waste, stock in turns[piles[-2:]]:
            if (card := BIT[waste[-1]]) & playable:
                turned = Position((*piles[:-2], waste, stock), base, redeals_used)
                for move in (engine.transfer(len(piles) - 2, target) for target, w in wants if w & card):
                    if not engine.refusal(turned, move):
                        ways.append(((*clicks, move), engine.apply(turned, move)))
        return ways

    def _turns_from(self, talon: tuple[Pile, ...]) -> list[Turn]:
        engine = self._engine
        assert engine.game.stock and engine.deal_move
        deals = engine.game.stock.bind(engine.board)
        piles = [b""] * (len(engine.spots) - 2) + list(talon)
        turns: list[Turn] = []
        seen = set()
        while talon not in seen:
            seen.add(talon)
            deals(piles)
            waste, stock = talon = piles[-2], piles[-1]
            if waste and talon not in seen:
                turns.append(((engine.deal_move,) * len(seen), waste, stock))
        return turns


def dealing(engine: Engine, position: Position) -> bool:
    """Whether a deal may yet come. The stock is the last pile."""
    stock = engine.game.stock
    return stock is not None and (bool(position.piles[-1]) or stock.may_redeal(position))
