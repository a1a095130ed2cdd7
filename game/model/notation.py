"""Cards, piles and moves as text: "#JH 3C", "t3-t5:2", "t22+t28", "deal"."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.model.board import Board
from game.model.cards import FACE_DOWN, RANK_LETTERS, SUIT_LETTERS, Card, Pile, card_of
from game.model.errors import RookeryError, quoted
from game.model.position import Move, MoveKind, Role

_CARDS = {
    mark + rank_letter + suit_letter: card_of(rank, suit) + hidden
    for mark, hidden in (("", 0), ("#", FACE_DOWN))
    for rank, rank_letter in enumerate(RANK_LETTERS, 1)
    for suit, suit_letter in enumerate(SUIT_LETTERS)
}
_SPELLINGS = {card: spelling for spelling, card in _CARDS.items()}
_NAME = "[a-z]+[0-9]*"
_TRANSFER = f"({_NAME})-({_NAME})(?::([1-9][0-9]{{0,2}}))?"
_DISCARD = rf"{_NAME}(?:\+{_NAME})+"
_LONGEST_MOVE = 80
_MOVES_KEPT = 4096


def read_card(text: str) -> Card:
    card = _CARDS.get(text.upper().replace("10", "T")) if text.isascii() else None
    if card is None:
        raise RookeryError(f"{quoted(text)} is not a card. Write a rank and a suit, as in AS, 7D or #TH.")
    return card


def write_pile(pile: Pile) -> str:
    return " ".join(_SPELLINGS[card] for card in pile)


class Notation:
    """Builds a game's moves, legal or not."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._names = [spot.name for spot in board.spots]
        stock = board.piles(Role.STOCK)
        self.deal_move = Move(MoveKind.DEAL, stock, stock[0], 0, "deal") if board.game.stock else None
        self.transfer = lru_cache(_MOVES_KEPT)(self._transfer)

    def _transfer(self, source: int, target: int, count: int = 1) -> Move:
        spelling = f"{self._names[source]}-{self._names[target]}{f':{count}' if count != 1 else ''}"
        return Move(MoveKind.TRANSFER, (source,), target, count, spelling)

    def discard(self, piles: Iterable[int]) -> Move:
        """The move that discards the top cards of these piles. For one pile that is a plain transfer."""
        if not self._board.game.sets:
            raise RookeryError(f"Cards are not discarded together in {self._board.game.name}.")
        sources, target = tuple(sorted(piles)), self._board.pile(Role.FOUNDATIONS)
        if len(sources) == 1:
            return self.transfer(sources[0], target)
        spelling = "+".join(self._names[source] for source in sources)
        return Move(MoveKind.DISCARD, sources, target, len(sources), spelling)

    def move(self, spelling: str) -> Move:
        text = spelling.strip().lower() if isinstance(spelling, str) else ""
        if text == "deal":
            if not self.deal_move:
                raise RookeryError(f"There is no dealing from a stock in {self._board.game.name}.")
            return self.deal_move
        if len(text) <= _LONGEST_MOVE:
            if match := re.fullmatch(_TRANSFER, text):
                return self.transfer(self.pile(match[1]), self.pile(match[2]), int(match[3] or 1))
            if re.fullmatch(_DISCARD, text):
                return self.discard(map(self.pile, text.split("+")))
        raise RookeryError(
            f"{quoted(spelling)} is not a move. Moves look like t3-t5, t3-t5:2, t1+t2 or deal."
        )

    def pile(self, name: str) -> int:
        index = self._board.index.get(name.lower()) if isinstance(name, str) else None
        if index is None:
            groups = ([self._names[index] for index in self._board.piles(role)] for role in Role)
            known = ", ".join(" to ".join(dict.fromkeys((names[0], names[-1]))) for names in groups if names)
            raise RookeryError(f"{self._board.game.name} has no pile {quoted(name)}. Its piles are {known}.")
        return index
