"""Conditions on where a card comes from, how many come, and when."""

from collections.abc import Iterator

from game.model import program
from game.model.cards import rank_of, suit_of
from game.model.lesson import Lesson
from game.model.parts.actions import REDEALS
from game.model.parts.board import Board, Guard, Which
from game.model.position import Move, Position, Refusal, Role
from game.model.program import CannotLower, Program, Term
from game.text.message import Message, Paragraph


class Exactly(Guard):
    """So many cards at once, no more and no fewer."""

    count: int

    interchangeable = ignores_suits = local = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return move.count == self.count

    def describe(self, board: Board) -> Message:
        return Message("All {count} cards must go together, in one move.", count=self.count)

    def lower(self, board: Board) -> Program:
        return program.COUNT.equals(self.count)


class WholeColumns(Guard):
    """From the tableau, only all of a pile."""

    interchangeable = ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        source = move.sources[0]
        return source not in board.tableau or move.count == len(position.piles[source])

    def describe(self, board: Board) -> Message:
        return Message("A top card by itself can leave only for a foundation.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        return iter(())

    def lower(self, board: Board) -> Program:
        return ~program.is_among(program.SOURCE, board.tableau) | program.COUNT.equals(
            program.size(program.SOURCE)
        )


class KeepsDirection(Guard):
    """Where building goes either way: a pile goes on in the direction of its first two cards."""

    interchangeable = ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        pile = position.piles[move.target]
        return len(pile) < 2 or rank_of(move.card(position)) != rank_of(pile[-2])

    def describe(self, board: Board) -> Message:
        return Message("Once it has two cards, a pile must go on in the same direction.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if position.piles[move.target]:
            yield Lesson("direction", self.describe(board))

    def lower(self, board: Board) -> Program:
        return ~program.rank(program.CARD).equals(program.rank(program.card_at(program.TARGET, 2)))


class RunsOn(Guard):
    """Where building goes either way: a run goes on in one direction from the card that it lands on."""

    interchangeable = ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        pile, source = position.piles[move.target], position.piles[move.sources[0]]
        return move.count == 1 or not pile or rank_of(source[1 - move.count]) != rank_of(pile[-1])

    def describe(self, board: Board) -> Message:
        return Message("A run must carry on in one direction from the card that it lands on.")

    def lower(self, board: Board) -> Program:
        second = program.card_at(program.SOURCE, program.COUNT - 1)
        return ~program.size(program.TARGET) | ~program.rank(second).equals(
            program.rank(program.card_at(program.TARGET))
        )


class BarredSuit(Guard):
    """No card of a suit moves here, and none goes on one."""

    suit: int

    interchangeable = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return self.suit not in map(suit_of, (move.card(position), *position.piles[move.target][-1:]))

    def describe(self, board: Board) -> Message:
        return Message("{suit} take no part in building: they can only go home.", suit=self.suit)

    def lower(self, board: Board) -> Program:
        return program.all_of(
            ~program.suit(card).equals(self.suit) for card in (program.CARD, program.card_at(program.TARGET))
        )


class BaseFirst(Guard):
    """Until the base rank is chosen, only cards from `role` move. Without one, nothing does."""

    role: Role | None = None

    interchangeable = ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return bool(position.base) or board.spots[move.sources[0]].role is self.role

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        return Refusal(Message("First choose the base rank, by playing a card to a foundation."), board.homes)

    def describe(self, board: Board) -> Message:
        if self.role is None:
            return Message("First, though, you must choose the base rank.")
        return Message(
            "Until the base rank is chosen, cards come only from the {piles}.", piles=board.name_of(self.role)
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        return iter(())

    def lower(self, board: Board) -> Program:
        if any(board.zones[home].take for home in board.homes):  # then a base could be chosen, and not show
            raise CannotLower
        return program.cards_in(board.homes) | (
            program.is_among(program.SOURCE, board.piles(self.role)) if self.role else 0
        )


class OwnColumn(Guard):
    """Only from the column with the foundation's own number, but for the ranks that are `free`."""

    free: tuple[int, ...]

    ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return move.sources[0] == board.places[move.target] or rank_of(move.card(position)) in self.free

    def describe(self, board: Board) -> Message:
        return Message(
            "{ranks:plural} may come from any column, but other cards only from the one just below.",
            ranks=self.free,
        )

    def lower(self, board: Board) -> Program:
        own = program.any_of(
            program.TARGET.equals(home) & program.SOURCE.equals(board.places[home])
            for home in board.piles_of(self)
        )
        return program.any_of((own, program.is_one_of(program.rank(program.CARD), self.free)))


class Opened(Guard):
    """The zone's first pile waits until the first of `by` has a card, the second for the second, and so on.

    If `by` is one pile short, the zone's first pile need not wait.
    """

    by: Which

    ignores_suits = True

    def _opener(self, board: Board, index: int) -> int | None:
        openers = board.piles(self.by)
        place = board.places[index] - len(board.fellows(index)) + len(openers)
        return openers[place] if place >= 0 else None

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        opener = self._opener(board, move.target)
        return opener is None or bool(position.piles[opener])

    def faults(self, board: Board) -> Iterator[Message]:
        if len(board.piles_of(self)) - len(board.piles(self.by)) not in (0, 1):
            yield Message("Each pile that waits needs one other pile to wait for.")

    def describe(self, board: Board) -> Message:
        openers = board.piles(self.by)
        if openers[0] in board.piles_of(self):
            return Message("They must be started in order, from the left.")
        return Message(
            "Each stays closed until the {pile} below it has been started.", pile=board.noun(*openers)
        )

    def lower(self, board: Board) -> Program:
        openers = ((index, self._opener(board, index)) for index in board.piles_of(self))
        return program.all_of(
            ~program.TARGET.equals(index) | program.size(opener)
            for index, opener in openers
            if opener is not None
        )


class NotYetFrom(Guard):
    """Not from some piles, until the first redeal."""

    which: tuple[str, ...]

    ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return (
            position.counters[board.counters[REDEALS]] > 0
            or board.spots[move.sources[0]].name not in self.which
        )

    def faults(self, board: Board) -> Iterator[Message]:
        if REDEALS not in board.counters:
            yield Message("A rule that lasts until the first redeal needs a limited number of redeals.")

    def describe(self, board: Board) -> Message:
        if self._is_across_a_ring(board):
            return Message(
                "Until the first redeal, they take no card from the {count} piles "
                "on the far side of the ring.",
                count=len(self.which),
            )
        places = tuple(map(board.numbered, self._barred(board)))
        if not places:
            return Paragraph()
        return Message("Until the first redeal, no card may come here from {places:or}.", places=places)

    def _barred(self, board: Board) -> list[int]:
        return [index for index, spot in enumerate(board.spots) if spot.name in self.which]

    def _is_across_a_ring(self, board: Board) -> bool:
        """Whether it bars one side of the tableau, and another such rule bars the side half way round."""
        barred, size = self._barred(board), len(board.tableau)
        if size % 2 or not 1 < len(barred) < size / 2 or barred[-1] - barred[0] >= len(barred):
            return False
        opposite = sorted((index + size // 2) % size for index in barred)
        others = (guard for zone in board.kinds for guard in zone.only if isinstance(guard, NotYetFrom))
        return any(other._barred(board) == opposite for other in others)

    def lower(self, board: Board) -> Program:
        return board.counter(REDEALS) | ~program.is_one_of(program.SOURCE, board.piles(self.which))


class RowByRow(Guard):
    """Cards rise from the waste through rows of `across` piles, the last row first, and so home."""

    across: int

    ignores_suits = True

    @classmethod
    def bottom_row(cls, board: Board) -> tuple[int, ...]:
        """Its piles, in a game that has this rule."""
        guards = (guard for zone in board.kinds for guard in zone.only if isinstance(guard, cls))
        return next((board.tableau[-guard.across :] for guard in guards), ())

    def _height(self, board: Board, index: int) -> int:
        if index in board.tableau:
            return -(index // self.across)
        return 1 if index in board.homes else -(len(board.tableau) // self.across)

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return self._height(board, move.target) == self._height(board, move.sources[0]) + 1

    def likeness(self, board: Board, index: int) -> int:
        return self._height(board, index)

    def faults(self, board: Board) -> Iterator[Message]:
        if self.across < 1 or len(board.tableau) % self.across:
            yield Message("The piles must make whole rows.")

    def describe(self, board: Board) -> Message:
        return Message("A card only ever rises, by one row: from the waste, through each row, and so home.")

    def lower(self, board: Board) -> Program:
        def height(pile: Term) -> Term:
            """In cards of a row, and counted downwards."""
            beyond = program.when(program.is_among(pile, board.homes), 0, len(board.tableau) + self.across)
            return program.when(
                program.is_among(pile, board.tableau), pile - pile % self.across + self.across, beyond
            )

        return height(program.SOURCE).equals(height(program.TARGET) + self.across)


class NotOn(Guard):
    """Nothing goes on a card of one rank."""

    rank: int

    interchangeable = ignores_suits = local = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return self.rank not in map(rank_of, position.piles[move.target][-1:])

    def describe(self, board: Board) -> Message:
        return Message("You cannot play any card on {rank:a}.", rank=self.rank)

    def lower(self, board: Board) -> Program:
        return ~program.rank(program.card_at(program.TARGET)).equals(self.rank)
