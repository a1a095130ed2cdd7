"""Which moves are legal: all of them at speed, or one of them with the reason if it is not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement, product

from game.model.board import Board, Piles
from game.model.cards import FACE_DOWN, rank_of
from game.model.english import counted, listed, one, sentences
from game.model.faces import BIT, RANKS, Faces
from game.model.notation import Notation
from game.model.parts.guards import Allows, Guard
from game.model.parts.sets import Sets
from game.model.position import Move, MoveKind, Position, Refusal, Role

_WON = Refusal("The game is already won.")


class _Routes(dict[tuple[int, int], Move | None]):
    """The moves to one pile by (source, count), each built once. None where no cards could make it legal."""

    def __init__(self, board: Board, notation: Notation, target: int) -> None:
        self._board, self._notation, self._target = board, notation, target

    def __missing__(self, key: tuple[int, int]) -> Move | None:
        move = self._notation.transfer(key[0], self._target, key[1])
        route = self[key] = None if _no_route(self._board, move) else move
        return route


def _no_route(board: Board, move: Move) -> str:
    """Why no cards could ever make this transfer legal. Empty if some could."""
    source, target = board.zones[move.sources[0]], board.zones[move.target]
    noun = board.noun(move.target)
    if move.sources[0] == move.target:
        return "The cards are there already."
    if not target.put:
        return f"Cards cannot be moved to the {board.name(*board.kinds()[target])}."
    if target.fed_by and source.role not in target.fed_by:
        return sentences(f"{one(noun)} takes cards only from {listed(map(board.the, target.fed_by), 'or')}.")
    if source.role is Role.FOUNDATIONS and target.role is not Role.TABLEAU:
        return f"A card leaves a foundation only for {board.the(Role.TABLEAU)}."
    if move.count > 1 and not target.put.takes_runs:
        return sentences(f"{one(noun)} takes only one card at a time.")
    return ""


class _Capacity(Guard):
    """A zone's `holds`, as a condition on laying cards."""

    most: int

    def bind(self, board: Board) -> Allows:
        def allows(piles: Piles, move: Move) -> bool:
            return len(piles[move.target]) + move.count <= self.most

        return allows

    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal:
        return Refusal(
            sentences(f"{one(board.noun(move.target))} holds at most {counted(self.most, 'card')}.")
        )

    def describe(self, board: Board) -> str:
        return f"None may hold more than {counted(self.most, 'card')}."


def guards_of(board: Board, index: int) -> tuple[Guard, ...]:
    zone = board.zones[index]
    return (*zone.only, _Capacity(zone.holds)) if zone.holds and zone.put else zone.only


class Referee:
    def __init__(self, board: Board, notation: Notation) -> None:
        game = board.game
        self._board, self._notation = board, notation
        self.won = game.goal.bind(board)
        self._lifts = {i: zone.take.bind(board, i) for i, zone in enumerate(board.zones) if zone.take}
        self._wants = {i: zone.put.bind(board, i) for i, zone in enumerate(board.zones) if zone.put}
        guards = {index: guards_of(board, index) for index in self._wants}
        if game.stock:
            guards[board.pile(Role.STOCK)] = game.stock.guards()
        self._guards = {index: [(g, g.bind(board)) for g in some] for index, some in guards.items()}
        self._routes = [_Routes(board, notation, index) for index in range(len(board.spots))]
        self._targets = [
            (wants, self._routes[index], [allows for _, allows in self._guards[index]])
            for index, wants in self._wants.items()
        ]
        self._rank_sets = _rank_sets(game.sets) if game.sets else []
        self._discards: dict[tuple[int, ...], Move | None] = {}

    def wants(self, position: Position, index: int) -> Faces:
        return self._wants[index](position) if index in self._wants else 0

    def lifts(self, position: Position, index: int) -> Sequence[int]:
        piles = position.piles
        if index not in self._lifts or not piles[index] or piles[index][-1] >= FACE_DOWN or self.won(piles):
            return ()
        return self._lifts[index](piles)

    def moves(self, position: Position) -> list[Move]:
        piles = position.piles
        if self.won(piles):
            return []
        offers, offered = [], 0
        for source, lifts in self._lifts.items():
            pile = piles[source]
            if pile and pile[-1] < FACE_DOWN:
                for count in lifts(piles):
                    bit = BIT[pile[-count]]
                    offered |= bit
                    offers.append((bit, (source, count)))
        moves = []
        for wants, routes, guards in self._targets:
            if wanted := wants(position) & offered:
                for bit, route in offers:
                    if bit & wanted and (move := routes[route]) is not None:
                        for allows in guards:
                            if not allows(piles, move):
                                break
                        else:
                            moves.append(move)
        if sets := self._board.game.sets:
            moves += self._sets(sets, piles, [source for _, (source, _) in offers])
        if (deal := self._notation.deal_move) and not self._deal_refusal(position, deal):
            moves.append(deal)
        return moves

    def _sets(self, sets: Sets, piles: Piles, free: list[int]) -> Iterator[Move]:
        by_rank: dict[int, list[int]] = {}
        for source in free:
            by_rank.setdefault(rank_of(piles[source][-1]), []).append(source)
        showing = by_rank.keys()
        for ranks in self._rank_sets:
            if ranks.keys() <= showing:
                for picks in product(*[combinations(by_rank[rank], count) for rank, count in ranks.items()]):
                    sources = tuple(sorted(chain(*picks)))
                    if sources not in self._discards:
                        apart = sets.out_of_reach(sources)
                        self._discards[sources] = None if apart else self._notation.discard(sources)
                    if move := self._discards[sources]:
                        yield move

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if move.kind is MoveKind.TRANSFER:
            return self.lift_refusal(position, move.sources[0], move.count) or self._put_refusal(
                position, move
            )
        if move.kind is MoveKind.DISCARD:
            return self._discard_refusal(position, move)
        return _WON if self.won(position.piles) else self._deal_refusal(position, move)

    def lift_refusal(self, position: Position, index: int, count: int) -> Refusal | None:
        if count in self.lifts(position, index):
            return None
        board, pile = self._board, position.piles[index]
        take = board.zones[index].take
        if self.won(position.piles):
            return _WON
        if not pile:
            return Refusal(f"{board.that(index)} is empty.")
        if count > len(pile):
            return Refusal(f"{board.that(index)} has only {counted(len(pile), 'card')}.")
        if not take:
            return Refusal(
                f"Cards cannot be taken from the {board.name(*board.kinds()[board.zones[index]])}."
            )
        if max(pile[-count:]) >= FACE_DOWN:
            return Refusal("A face-down card cannot be moved.")
        return take.refusal(board, position.piles, index, count)

    def _put_refusal(self, position: Position, move: Move) -> Refusal | None:
        board, source, target = self._board, move.sources[0], move.target
        put = board.zones[target].put
        if self._routes[target][source, move.count] is None or not put:
            return Refusal(_no_route(board, move), (target,))
        wanted = self._wants[target](position)
        if not wanted & BIT[position.piles[source][-move.count]]:
            return Refusal(put.refusal(board, position, target, wanted), (target,))
        return self._guard_refusal(position.piles, move)

    def _guard_refusal(self, piles: Piles, move: Move) -> Refusal | None:
        for guard, allows in self._guards[move.target]:
            if not allows(piles, move):
                return guard.refusal(self._board, piles, move)
        return None

    def _deal_refusal(self, position: Position, move: Move) -> Refusal | None:
        stock = self._board.game.stock
        reason = stock.spent(self._board, position) if stock else "There is no dealing in this game."
        return Refusal(reason, (move.target,)) if reason else self._guard_refusal(position.piles, move)

    def _discard_refusal(self, position: Position, move: Move) -> Refusal | None:
        sets, sources = self._board.game.sets, move.sources
        if not sets:
            return Refusal("Cards are not discarded together in this game.")
        if len(set(sources)) < len(sources):
            return Refusal("The cards must come from different piles.")
        for source in sources:
            if refusal := self.lift_refusal(position, source, 1):
                return refusal
        ranks = sorted(rank_of(position.piles[source][-1]) for source in sources)
        if len(ranks) != sets.size or not sets.matches(ranks):
            return Refusal(f"Discard {sets.wording()}.", sources)
        reason = sets.out_of_reach(sources)
        return Refusal(reason, sources) if reason else None


def _rank_sets(sets: Sets) -> list[Counter[int]]:
    return [
        Counter(ranks) for ranks in combinations_with_replacement(RANKS, sets.size) if sets.matches(ranks)
    ]
