"""Which positions are alike, as far as all of a game's rules together will promise."""

from collections.abc import Collection, Hashable

from game.model.cards import FACE_DOWN, Pile, rank_of
from game.model.definition import Game
from game.model.parts.board import Board, Rule
from game.model.position import Position

_SUITLESS = bytes(rank_of(card) - 1 + (card & FACE_DOWN) for card in range(256))


class Symmetry:
    def __init__(self, game: Game, board: Board) -> None:
        self._game, self._board = game, board
        self._kinds: dict[tuple[bool, ...], tuple[int, ...]] = {}
        self._suitless = all(rule.ignores_suits for rule in game.rules)
        reads = {rule: set(rule.reads(board)) for rule in game.rules}
        self._private = [
            not zone.take and not any(index in piles for rule, piles in reads.items() if rule != zone.put)
            for index, zone in enumerate(board.zones)
        ]

    def kinds(self, position: Position) -> tuple[int, ...]:
        """For each pile, the first with which it could change places from now on, to no effect."""
        game, board = self._game, self._board
        over = tuple([action.is_over(board, position) for action in game.actions])
        if over not in self._kinds:
            ended = [action for action, is_over in zip(game.actions, over, strict=True) if is_over]
            self._kinds[over] = self.kinds_without(ended)
        return self._kinds[over]

    def kinds_without(self, ended: Collection[Rule]) -> tuple[int, ...]:
        board, rules = self._board, [rule for rule in self._game.rules if rule not in ended]
        names = [
            (zone, *(rule.likeness(board, index) for rule in rules)) for index, zone in enumerate(board.zones)
        ]
        first: dict[Hashable, int] = {}
        return tuple(first.setdefault(name, index) for index, name in enumerate(names))

    def is_private(self, index: int) -> bool:
        """Whether no card leaves the pile, and only its own rule looks at it."""
        return self._private[index] and self._board.zones[index].put is not None

    def plain(self, cards: Pile) -> bytes:
        """All in the first suit, if no rule cares."""
        return cards.translate(_SUITLESS) if self._suitless else cards

    def essence(self, index: int, pile: Pile) -> bytes:
        """As much of a pile as can bear on the rest of the game."""
        put = self._board.zones[index].put
        if put and self._private[index]:
            return put.essence(self._board, index, pile)
        return self.plain(pile)

    def key(self, position: Position) -> Hashable:
        """Equal for positions that differ only in the order of piles that are alike."""
        return position[1:], *sorted(zip(self.kinds(position), position.piles, strict=True))
