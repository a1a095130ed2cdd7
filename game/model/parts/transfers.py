"""The move that every game has: cards are lifted by one pile's `take`, and laid by another's `put`."""

from collections.abc import Sequence
from typing import TypeAlias

from game.model.cards import FACE_DOWN
from game.model.faces import BIT, Faces
from game.model.lesson import Wording
from game.model.parts.board import Board, Piles
from game.model.parts.guards import first_refusal, guards_of
from game.model.position import Move, Position, Refusal, Role
from game.text.message import Message, Plural

Offer: TypeAlias = tuple[Faces, tuple[int, int]]  # a card that may be lifted, then its pile and its depth


def lifts(board: Board, piles: Piles, index: int) -> Sequence[int]:
    if index not in board.lifts or not piles[index] or piles[index][-1] >= FACE_DOWN:
        return ()
    return board.lifts[index](piles)


def lift_refusal(board: Board, piles: Piles, index: int, count: int) -> Refusal | None:
    if count in lifts(board, piles, index):
        return None
    pile, take = piles[index], board.zones[index].take
    if not pile:
        return Refusal(Message("That {pile} is empty.", pile=board.noun(index)))
    if count > len(pile):
        reason = Plural(
            "That {pile} has only one card.",
            "That {pile} has only {count} cards.",
            pile=board.noun(index),
            count=len(pile),
        )
        return Refusal(reason)
    if not take:
        return Refusal(
            Message("Cards cannot be taken from the {piles}.", piles=board.name(*board.fellows(index)))
        )
    if max(pile[-count:]) >= FACE_DOWN:
        return Refusal(Message("A face-down card cannot be moved."))
    return take.refusal(board, piles, index, count)


def wording(board: Board, position: Position, move: Move) -> Wording:
    put = board.zones[move.target].put
    return put.wording(board, position, move) if put else board.wording_to(move.card(position), move.target)


def _no_route(board: Board, move: Move) -> Message | None:
    """Why no cards could ever make this transfer legal, if none could."""
    source, target = board.zones[move.sources[0]], board.zones[move.target]
    if move.sources[0] == move.target:
        return Message("The cards are there already.")
    if not target.put:
        return Message("Cards cannot be moved to the {piles}.", piles=board.name(*board.fellows(move.target)))
    if target.fed_by and source.role not in target.fed_by:
        pile, feeders = board.noun(move.target), tuple(map(board.name_of, target.fed_by))
        return Message("{pile:a} takes cards only from {piles:the,or}.", pile=pile, piles=feeders)
    onward = Role.FOUNDATIONS if source.take and source.take.crosses else Role.TABLEAU
    if source.role is Role.FOUNDATIONS and target.role is not onward:
        return Message("A card leaves a foundation only for the {piles}.", piles=board.name_of(onward))
    if move.count > 1 and not target.put.takes_runs:
        return Message("{pile:a} takes only one card at a time.", pile=board.noun(move.target))
    return None


class _Routes(dict[tuple[int, int], Move | None]):
    """The moves to one pile by (source, count), each built once. None where no cards could make it legal."""

    def __init__(self, board: Board, target: int) -> None:
        self._board, self._target = board, target

    def __missing__(self, key: tuple[int, int]) -> Move | None:
        move = self._board.transfer(key[0], self._target, key[1])
        route = self[key] = None if _no_route(self._board, move) else move
        return route


class Transfers:
    """Which transfers are legal: all of them at speed, or one of them with the reason if it is not."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._routes = [_Routes(board, index) for index in board.every_pile]
        self._guards = [guards_of(zone) for zone in board.zones]
        self._sources = list(board.lifts.items())
        self._targets = [(wants, self._routes[i], self._guards[i]) for i, wants in board.wants.items()]

    def moves(self, position: Position) -> tuple[list[Move], list[Offer]]:
        """The legal transfers, and all that may be lifted."""
        board, piles = self._board, position.piles
        offers, offered = [], 0
        for source, counts in self._sources:
            pile = piles[source]
            if pile and pile[-1] < FACE_DOWN:
                for count in counts(piles):
                    bit = BIT[pile[-count]]
                    offered |= bit
                    offers.append((bit, (source, count)))
        moves = []
        for wants, routes, guards in self._targets:
            if wanted := wants(position) & offered:
                for bit, route in offers:
                    if bit & wanted and (move := routes[route]) is not None:
                        for guard in guards:
                            if not guard.allows(board, position, move):
                                break
                        else:
                            moves.append(move)
        return moves, offers

    def has_route(self, source: int, target: int) -> bool:
        return self._routes[target][source, 1] is not None

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        board, piles, source, target = self._board, position.piles, move.sources[0], move.target
        if refusal := lift_refusal(board, piles, source, move.count):
            return refusal
        if self._routes[target][source, move.count] is None and (reason := _no_route(board, move)):
            return Refusal(reason, (target,))
        if not board.wants[target](position) & BIT[piles[source][-move.count]]:
            put = board.zones[target].put
            assert put
            return Refusal(put.refusal(board, position, move), (target,))
        return first_refusal(self._guards[target], board, position, move)
