"""How far a position looks from a win, judged pile by pile from the game's parts."""

from collections.abc import Callable, Iterable
from functools import partial
from hashlib import blake2b
from operator import getitem

from game.model.cards import FACE, FACE_DOWN, SHOW, Pile
from game.model.engine import Engine
from game.model.faces import BIT, members, starters
from game.model.position import Position, Role
from game.solver.frontier import Memo
from game.solver.general.plans import Weights
from game.solver.going_home import going_home
from game.solver.shortcuts import free_packet

COST_BITS = 24
_COST = (1 << COST_BITS) - 1
_FACES = range(52)


class Judge:
    """Gives a position's fingerprint and its cost.

    Each pile is worth a number, worked out once: a 128-bit hash of its kind and essence in the high
    bits, and its cost in the low ones. One sum then gives both, whatever order like piles stand in.
    """

    def __init__(self, engine: Engine, base: int, weights: Weights, seed: int) -> None:
        self._engine, self._weights, self._seed = engine, weights, seed
        self._board = board = engine.board
        self._packet = free_packet(engine)
        self._distance = engine.game.goal.distance(board)
        order = going_home(board, base)
        self._courses = order.is_fixed
        self._sooner = [_all_but(members(faces * order.is_fixed)) for faces in order.sooner]
        self._sooner_in_suit = [_all_but(members(faces * order.is_fixed)) for faces in order.sooner_in_suit]
        self._costs = {zone: self._pile_costs(index) for zone, (index, *_) in board.kinds.items()}
        self._worths = Memo(self._tables)
        self._talons = Memo(self._talon_worth)
        self._extras: Memo[object, int] = Memo(lambda extras: _fingerprint(254, repr(extras).encode()))
        homes = board.piles(Role.FOUNDATIONS)
        self._homes = slice(homes[0], homes[-1] + 1) if homes and self._courses and weights.buries else None
        self._burials = Memo(self._burials_under)
        self._burials_by_homes: dict[tuple[Pile, ...], Memo[Pile, int]] = {}

    def after(self, position: Position) -> Callable[[Position], int]:
        """The fingerprint of a position that follows this one."""
        tables, extras = self._worths[self._engine.symmetry.kinds(position)], self._extras
        talons = self._talons if self._packet else None

        def worth(position: Position) -> int:
            piles = position[0]
            total = sum(map(getitem, tables, piles), extras[position[1:3]])
            return total if talons is None else total + talons[piles[-2:]]

        return worth

    def cost(self, position: Position, worth: int) -> int:
        piles = position.piles
        cost = (worth & _COST) + self._distance(piles) if self._distance else worth & _COST
        if self._homes is None:
            return cost
        homes = piles[self._homes]
        if (burials := self._burials_by_homes.get(homes)) is None:
            burials = self._burials_by_homes[homes] = self._burials[self._engine.wanted(position)]
        return cost + sum(map(burials.__getitem__, piles[: self._homes.start]))

    def _tables(self, kinds: tuple[int, ...]) -> list[Memo[Pile, int]]:
        tables = {
            kind: Memo(partial(self._worth, kind, self._costs[self._board.zones[kind]])) for kind in kinds
        }
        return [tables[kind] for kind in kinds][: -2 if self._packet else None]

    def _burials_under(self, wanted: frozenset[int]) -> Memo[Pile, int]:
        marks, weight = bytes(card & FACE in wanted for card in range(256)), self._weights.buries

        def cost(pile: Pile) -> int:
            depth = pile.translate(marks).rfind(1)
            return 0 if depth < 0 else weight * (len(pile) - 1 - depth)

        return Memo(cost)

    def _worth(self, kind: int, costs: Memo[Pile, int], pile: Pile) -> int:
        fingerprint = _fingerprint(kind, self._engine.symmetry.essence(kind, pile))
        whim = (fingerprint >> (COST_BITS + self._seed % 100)) % (self._weights.whim + 1)
        return fingerprint + costs[pile] + whim

    def _talon_worth(self, talon: tuple[Pile, ...]) -> int:
        """Stocks that are turns of one another are one, as each can be turned into the other."""
        waste, stock = talon
        offset = len(waste) if stock and len(waste) % self._packet else 0
        cards = waste + stock[::-1].translate(SHOW)
        return _fingerprint(255, bytes((offset,)) + cards) + self._weights.card * len(cards)

    def _pile_costs(self, index: int) -> Memo[Pile, int]:
        """A pile costs what it did without its top card, and what that card adds."""
        zone, weights = self._board.zones[index], self._weights
        if zone.role is Role.FOUNDATIONS or (zone.role is Role.WASTE and zone.put):
            return Memo(lambda pile: 0)
        if zone.role is Role.STOCK:
            return Memo(lambda pile: weights.card * len(pile))
        link, space = zone.builds, zone.opens
        builds = link.followers() if link else None
        runs = order.followers() if (order := zone.order) else builds
        carries = None if (zone.take and zone.take.top_only) or zone.only else runs
        one_way = link is not None and len(link.steps) == 1
        height = weights.height if zone.role is Role.TABLEAU and not zone.put and not self._courses else 0
        not_parents = [_all_but(f for f in _FACES if builds and builds[f] & BIT[face]) for face in _FACES]
        waiting = weights.waiting if self._engine.deal_move and self._engine.redeal_limit == 0 else 0
        extra = {Role.TABLEAU: weights.table, Role.WASTE: waiting}.get(zone.role, weights.aside)
        filled = weights.filled if space is not None and any(starters(space)) else 0

        def cost(pile: Pile) -> int:
            if not pile:
                return 0
            beneath, face = pile[:-1], pile[-1] & FACE
            total = costs[beneath] + weights.card + extra + (weights.hidden if pile[-1] >= FACE_DOWN else 0)
            if not beneath:
                return total + filled
            total += height * len(beneath)
            under, card = beneath[-1] & FACE, BIT[face]
            blocks = bool(beneath.translate(None, self._sooner_in_suit[face]))
            total += weights.blocks * blocks
            if not (carries and carries[under] & card):
                total += weights.covers * len(beneath.translate(None, self._sooner[face]))
            if builds and runs and builds[under] & card:
                total += weights.strands * (blocks and not carries and one_way)
                return total if runs[under] & card else total + weights.loose
            if beneath.translate(None, self._sooner[face]):
                total += weights.delays
            if beneath.translate(None, not_parents[face]):
                total += weights.smothers
            return total + (weights.gap if builds else 0)

        costs = Memo(cost)
        return costs


def _fingerprint(kind: int, cards: bytes) -> int:
    return int.from_bytes(blake2b(cards, digest_size=16, salt=bytes((kind,))).digest()) << COST_BITS


def _all_but(faces: Iterable[int]) -> bytes:
    """The cards for `bytes.translate` to delete, so that only these faces are left, either way up."""
    kept = bytes(faces)
    return bytes(range(2 * FACE_DOWN)).translate(None, kept + bytes(face + FACE_DOWN for face in kept))
