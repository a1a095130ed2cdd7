"""Conditions that look beyond the pile in question: on laying cards, or on dealing from the stock."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeAlias

from game.model.board import Board, Piles
from game.model.cards import ACE, Card, rank_of, suit_of
from game.model.english import counted, number, plural
from game.model.part import Part
from game.model.position import Move, Refusal, Role

Allows: TypeAlias = Callable[[Piles, Move], bool]


class Guard(Part):
    @abstractmethod
    def bind(self, board: Board) -> Allows: ...

    @abstractmethod
    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal: ...

    @abstractmethod
    def describe(self, board: Board) -> str: ...


class CellLimit(Guard):
    """A run is no longer than could be moved card by card through the empty cells."""

    def longest(self, board: Board, piles: Piles, target: int) -> int:
        return 1 + sum(not piles[cell] for cell in board.piles(Role.CELLS))

    def bind(self, board: Board) -> Allows:
        def allows(piles: Piles, move: Move) -> bool:
            return move.count == 1 or move.count <= self.longest(board, piles, move.target)

        return allows

    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal:
        most = counted(self.longest(board, piles, move.target), "card")
        return Refusal(f"There is room to move only {most} at a time, not {number(move.count)}.")

    def describe(self, board: Board) -> str:
        return "A run needs room to move: you may carry one card, and one more for each empty cell."


class Supermove(CellLimit):
    """As `CellLimit`, but each space other than the target doubles the length."""

    def longest(self, board: Board, piles: Piles, target: int) -> int:
        spaces = sum(not piles[column] and column != target for column in board.piles(Role.TABLEAU))
        return super().longest(board, piles, target) << spaces

    def describe(self, board: Board) -> str:
        noun = board.noun(*board.piles(Role.TABLEAU))
        doubling = f"Each empty {noun} doubles that number, unless it is the one you are moving to."
        if board.piles(Role.CELLS):
            return f"{super().describe(board)} {doubling}"
        return f"A run needs room to move: with no empty {noun}, you may carry only one card. {doubling}"


class OnceEmpty(Guard):
    """Only while the stock, or the waste, is empty."""

    role: Role

    def bind(self, board: Board) -> Allows:
        pile = board.pile(self.role)

        def allows(piles: Piles, move: Move) -> bool:
            return not piles[pile]

        return allows

    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal:
        return Refusal(f"That has to wait until {board.the(self.role)} is empty.", board.piles(self.role))

    def describe(self, board: Board) -> str:
        return f"It can be used only when {board.the(self.role)} is empty."


class NoSpaces(Guard):
    """Only while no column is empty, unless there are too few cards to fill them all."""

    def bind(self, board: Board) -> Allows:
        count = len(board.piles(Role.TABLEAU))

        def allows(piles: Piles, move: Move) -> bool:
            columns = piles[:count]
            return all(columns) or sum(map(len, columns)) < count

        return allows

    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal:
        spaces = tuple(column for column in board.piles(Role.TABLEAU) if not piles[column])
        noun = board.noun(*spaces)
        return Refusal(
            f"Fill the empty {noun if len(spaces) == 1 else plural(noun)} before you deal.", spaces
        )

    def describe(self, board: Board) -> str:
        noun = board.noun(*board.piles(Role.TABLEAU))
        return f"You cannot deal while a {noun} is empty, unless too few cards are left to fill every one."


class Outranked(Guard):
    """Only a card that another top card of its suit beats, with Aces high."""

    def bind(self, board: Board) -> Allows:
        columns = board.piles(Role.TABLEAU)

        def strength(card: Card) -> int:
            return 14 if rank_of(card) == ACE else rank_of(card)

        def allows(piles: Piles, move: Move) -> bool:
            card = piles[move.sources[0]][-1]
            tops = (piles[column][-1] for column in columns if piles[column])
            return any(suit_of(top) == suit_of(card) and strength(top) > strength(card) for top in tops)

        return allows

    def refusal(self, board: Board, piles: Piles, move: Move) -> Refusal:
        return Refusal("A card is discarded only when a higher card of its suit is on top of another column.")

    def describe(self, board: Board) -> str:
        return "A card may go only when a higher card of its suit is on top of another column. Aces are high."
