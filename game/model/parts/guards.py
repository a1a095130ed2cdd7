"""Conditions that look beyond the pile in question: on laying cards, or on dealing from the stock."""

from collections.abc import Collection, Iterable, Iterator

from game.model import program
from game.model.cards import ACE, Card, rank_of, suit_of
from game.model.faces import BIT
from game.model.lesson import Lesson
from game.model.parts.board import Board, Guard, Piles, Which, Zone
from game.model.position import Move, Position, Refusal, Role
from game.model.program import Program
from game.text.message import Message, Paragraph, Plural


class CellLimit(Guard):
    """A run is no longer than could be moved card by card through the empty cells."""

    interchangeable = ignores_suits = homing_is_safe = True

    def longest(self, board: Board, piles: Piles, target: int) -> int:
        return 1 + sum([not piles[cell] for cell in board.cells])

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return move.count == 1 or move.count <= self.longest(board, position.piles, move.target)

    def reads(self, board: Board) -> Collection[int]:
        return (*board.cells, *board.tableau)

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        reason = Plural(
            "There is room to move only one card at a time, not {tried_count}.",
            "There is room to move only {count} cards at a time, not {tried_count}.",
            count=self.longest(board, position.piles, move.target),
            tried_count=move.count,
        )
        return Refusal(reason)

    def describe(self, board: Board) -> Message:
        return Message("A run needs room to move: you may carry one card, and one more for each empty cell.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if move.count > 1:
            yield Lesson(
                "run", Message("A run moves as one when there is room to shift it card by card."), True
            )

    def lower(self, board: Board) -> Program:
        return (program.COUNT < 2) | (program.empties(board.cells) + 2 > program.COUNT)


class Supermove(CellLimit):
    """As `CellLimit`, but each space other than the target doubles the length."""

    def longest(self, board: Board, piles: Piles, target: int) -> int:
        spaces = sum([not piles[column] and column != target for column in board.tableau])
        return super().longest(board, piles, target) << spaces

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def describe(self, board: Board) -> Message:
        pile = board.noun(*board.tableau)
        alone = Message(
            "A run needs room to move: with no empty {pile}, you may carry only one card.", pile=pile
        )
        return Paragraph(
            super().describe(board) if board.cells else alone,
            Message(
                "Each empty {pile} doubles that number, unless it is the one you are moving to.", pile=pile
            ),
        )

    def lower(self, board: Board) -> Program:
        spaces = program.empties(board.tableau) - (
            program.is_among(program.TARGET, board.tableau) & ~program.size(program.TARGET)
        )
        return (program.COUNT < 2) | ((program.empties(board.cells) + 1) << spaces > program.COUNT - 1)


class OnceEmpty(Guard):
    """Only while the stock, or the waste, is empty."""

    role: Role

    ignores_suits = homing_is_safe = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return not position.piles[board.pile(self.role)]

    def reads(self, board: Board) -> Collection[int]:
        return board.piles(self.role)

    def needs(self) -> tuple[Role, ...]:
        return (self.role,)

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        reason = Message("That has to wait until the {pile} is empty.", pile=board.name_of(self.role))
        return Refusal(reason, board.piles(self.role))

    def describe(self, board: Board) -> Message:
        pile = board.name_of(self.role)
        if len(board.piles_of(self)) > 1:
            return Message("They take no cards from you until the {pile} is empty.", pile=pile)
        return Message("It can be used only when the {pile} is empty.", pile=pile)

    def lower(self, board: Board) -> Program:
        return ~program.size(board.pile(self.role))


class NoSpaces(Guard):
    """Only while no column is empty, unless there are too few cards to fill them all."""

    interchangeable = ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        columns = position.piles[: len(board.tableau)]
        return all(columns) or sum(map(len, columns)) < len(columns)

    def reads(self, board: Board) -> Collection[int]:
        return board.tableau

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        spaces = tuple(column for column in board.tableau if not position.piles[column])
        return Refusal(Message("You cannot deal while {pile:a} is empty.", pile=board.noun(*spaces)), spaces)

    def describe(self, board: Board) -> Message:
        return Message(
            "You cannot deal while {pile:a} is empty, unless too few cards are left to fill every one.",
            pile=board.noun(*board.tableau),
        )

    def lower(self, board: Board) -> Program:
        return ~program.empties(board.tableau) | (program.cards_in(board.tableau) < len(board.tableau))


class Filled(Guard):
    """Only while none of some piles is empty."""

    which: Which

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return all(position.piles[index] for index in board.piles(self.which))

    def describe(self, board: Board) -> Message:
        return Message("You cannot deal while {pile:a} is empty.", pile=board.noun(*board.piles(self.which)))

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        spaces = tuple(index for index in board.piles(self.which) if not position.piles[index])
        return Refusal(self.describe(board), spaces)

    def lower(self, board: Board) -> Program:
        return program.all_of(map(program.size, board.piles(self.which)))


class Outranked(Guard):
    """Only a card that another top card of its suit beats, with Aces high."""

    interchangeable = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        card, piles = move.card(position), position.piles
        tops = (piles[column][-1] for column in board.tableau if piles[column])
        return any(suit_of(top) == suit_of(card) and _strength(top) > _strength(card) for top in tops)

    def reads(self, board: Board) -> Collection[int]:
        return (*board.tableau, *board.lifts)

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        return Refusal(
            Message("A card is discarded only when a higher card of its suit is on top of another column.")
        )

    def describe(self, board: Board) -> Message:
        return Message(
            "A card may go only when a higher card of its suit is on top of another column. Aces are high."
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson(
            "discard", Message("A card goes when a higher one of its suit tops another column."), True
        )

    def lower(self, board: Board) -> Program:
        beats = [
            sum(
                BIT[low]
                for low in range(52)
                if suit_of(low) == suit_of(top) and _strength(low) < _strength(top)
            )
            for top in range(52)
        ]
        return program.any_of(
            program.fits(beats, program.card_at(column), program.CARD) for column in board.tableau
        )


def _strength(card: Card) -> int:
    return 14 if rank_of(card) == ACE else rank_of(card)


class Capacity(Guard):
    """A zone's `holds`, as a condition on laying cards."""

    most: int
    piles: int

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return len(position.piles[move.target]) + move.count <= self.most

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        reason = Plural(
            "{pile:a} holds only one card.",
            "{pile:a} holds at most {count} cards.",
            pile=board.noun(move.target),
            count=self.most,
        )
        return Refusal(reason)

    def describe(self, board: Board) -> Message:
        if self.piles == 1:
            return Plural("It holds only one card.", "It holds at most {count} cards.", count=self.most)
        return Plural(
            "None may hold more than one card.", "None may hold more than {count} cards.", count=self.most
        )

    def lower(self, board: Board) -> Program:
        return program.size(program.TARGET) + program.COUNT < self.most + 1


def first_refusal(guards: Iterable[Guard], board: Board, position: Position, move: Move) -> Refusal | None:
    against = (guard for guard in guards if not guard.allows(board, position, move))
    return next((guard.refusal(board, position, move) for guard in against), None)


def guards_of(zone: Zone) -> tuple[Guard, ...]:
    return (*zone.only, Capacity(zone.holds, zone.count)) if zone.holds and zone.put else zone.only
