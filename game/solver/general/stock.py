"""Plays from a stock that can be gone through without end, each with the clicks that bring its card up."""

from collections.abc import Iterator
from typing import TypeAlias

from game.model.cards import FACE, Pile
from game.model.engine import Engine
from game.model.faces import BIT, Faces
from game.model.parts.actions import Draft
from game.model.position import Move, Position, Role
from game.solver.frontier import Memo
from game.solver.shortcuts import splits_are_needless

Way: TypeAlias = tuple[tuple[Move, ...], Position]  # some moves, and where they lead
Offer: TypeAlias = tuple[Faces, int, int]  # a card that may be lifted, its pile, and how many cards move
_Turn: TypeAlias = tuple[Faces, tuple[Move, ...], Pile, Pile]  # a card, the clicks, the waste and the stock

_MOST_SPANS = 100  # cards tried in one position's bridges, whose number doubles and more with each card


class StockPlays:
    """The waste and the stock are a position's last two piles.

    A bridge is one or more cards from the stock, laid on a pile so that a card of the table can follow.
    Where every card is always in reach, one that is not part of a bridge may as well wait in the stock,
    until the table is clear.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        board = engine.board
        self._waste = board.pile(Role.WASTE)
        self._wants = board.wants
        self._homes = board.piles(Role.FOUNDATIONS)
        self._followers = {}
        for index, zone in enumerate(board.zones):
            course = zone.course(board.places[index])
            if link := course.link if course else zone.builds:
                self._followers[index] = link.followers()
        self._only_bridges = board.packet == 1 and splits_are_needless(engine)
        self._spans = 0
        self._turns = Memo(self._turns_from)

    def __call__(self, position: Position, offers: list[Offer]) -> Iterator[Way]:
        turns = self._turns[position.piles[-2:]]
        in_reach = sum({turn[0] for turn in turns})
        table = position.piles[: (*self._homes, self._waste)[0]]
        tops = [(BIT[pile[-1]], source, 1) for source, pile in enumerate(table) if pile]
        piers: dict[bool, Faces] = {}
        self._spans = 0
        for target, wants in self._wants.items():
            if not (wanted := wants(position) & in_reach):
                continue
            home = target in self._homes
            if followers := self._followers.get(target):
                ends = tops if home else offers
                if home not in piers:
                    piers[home] = self._piers(position, ends, followers)
                if wanted & piers[home]:
                    yield from self._bridges(((), position), target, wanted & piers[home], piers[home], ends)
            bridged = followers and self._only_bridges and self._spans <= _MOST_SPANS
            if not bridged or (home and not any(table)):
                yield from self._plays(((), position), target, wanted)

    def _piers(self, position: Position, offers: list[Offer], followers: tuple[Faces, ...]) -> Faces:
        """The cards of the stock from which a bridge could lead to an offered card."""
        cards = [card & FACE for card in b"".join(position.piles[-2:])]
        piers, ends = 0, sum({offer[0] for offer in offers})
        while ends := sum({BIT[card] for card in cards if followers[card] & ends}) & ~piers:
            piers |= ends
        return piers

    def _bridges(
        self, way: Way, target: int, wanted: Faces, piers: Faces, offers: list[Offer]
    ) -> Iterator[Way]:
        engine = self._engine
        for moves, position in self._plays(way, target, wanted):
            self._spans += 1
            if self._spans > _MOST_SPANS:
                return  # and each card is played singly instead, so that no win is missed
            following = self._wants[target](position)
            for card, source, count in offers:
                if card & following and source != target:
                    move = engine.transfer(source, target, count)
                    if not engine.refusal(position, move):
                        yield (*moves, move), engine.apply(position, move)
            if following & piers:
                yield from self._bridges((moves, position), target, following & piers, piers, offers)

    def _plays(self, way: Way, target: int, wanted: Faces) -> Iterator[Way]:
        engine, (moves, (piles, base, counters, seed)) = self._engine, way
        move = engine.transfer(self._waste, target)
        for card, clicks, waste, stock in self._turns[piles[-2:]]:
            if card & wanted:
                turned = Position((*piles[:-2], waste, stock), base, counters, seed)
                if not engine.refusal(turned, move):
                    yield (*moves, *clicks, move), engine.apply(turned, move)

    def _turns_from(self, talon: tuple[Pile, ...]) -> list[_Turn]:
        """Every card that clicks can bring to the top of the waste, the one there now first."""
        board = self._engine.board
        click, draw = board.deal_move, self._engine.actions[board.deal_move.kind]
        draft = Draft(Position((b"",) * self._waste + talon))
        turns: list[_Turn] = []
        seen: set[tuple[Pile, ...]] = set()
        while talon not in seen:
            waste, stock = talon
            if waste:
                turns.append((BIT[waste[-1]], (click,) * len(seen), waste, stock))
            seen.add(talon)
            draw.apply(board, draft, click)
            talon = draft.piles[-2], draft.piles[-1]
        return turns
