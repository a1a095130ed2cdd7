"""One long row of single cards, which closes up as cards leave it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.model import program
from game.model.cards import Pile, rank_of, suit_of
from game.model.faces import BIT, Faces, of_rank, of_suit
from game.model.lesson import Lesson
from game.model.parts.actions import Lists
from game.model.parts.board import Board, Counters, Guard, Piles, Put, Wants
from game.model.parts.goals import Distance, Goal, Reached
from game.model.parts.reactions import Reaction, Reacts
from game.model.parts.sets import AnyPair
from game.model.position import Move, Position, Role, Step, StepKind
from game.model.program import Program, Taking
from game.text.message import Message, Plural

_MATCHES = tuple(of_rank(rank_of(card)) | of_suit(suit_of(card)) for card in range(52))


class Match(Put):
    """A card of the same suit or rank, from one of `distances` further along the row."""

    distances: tuple[int, ...]

    holds_one = True

    def _sources(self, board: Board, index: int) -> list[int]:
        return [index + step for step in self.distances if index + step in board.fellows(index)]

    def bind(self, board: Board, index: int) -> Wants:
        sources = self._sources(board, index)

        def wants(position: Position) -> Faces:
            piles, near = position.piles, 0
            for source in sources:
                if piles[source]:
                    near |= BIT[piles[source][-1]]
            return near & _MATCHES[piles[index][-1]] if piles[index] else 0

        return wants

    def faults(self, board: Board) -> Iterator[Message]:
        if board.pack.copies > 1:  # a face must tell which pile a card comes from
            yield Message("Matching along a row needs a single pack.")
        if min(self.distances, default=0) < 1:
            yield Message("A card must move at least one place back along the row.")

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        if move.sources[0] - move.target in self.distances:
            return Message("The two cards must match in suit or in rank.")
        return Message("A card can move only {counts:or} places back along the row.", counts=self.distances)

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "A card may move onto the card {counts:or} places before it, if the two match in suit or rank.",
            counts=self.distances,
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        steps = move.sources[0] - move.target
        text = Plural(
            "A card may cover the one just before it, if they match in suit or rank.",
            "A card may cover the one {count} places before it, if they match in suit or rank.",
            count=steps,
        )
        yield Lesson(f"match {steps}", text, True)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Clears {card}.", card=position.piles[move.target][-1])

    def lower(self, board: Board, index: int, base: int) -> Taking:
        near = program.is_one_of(program.SOURCE, self._sources(board, index))
        return Taking([program.while_empty(0), program.table(_MATCHES)], near)


class Between(Guard):
    """Only cards that lie side by side, between two that match in suit or rank."""

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        first, last, piles = move.sources[0], move.sources[-1], position.piles
        if last - first >= len(move.sources) or first == 0 or last + 1 >= len(board.tableau):
            return False
        return bool(
            piles[first - 1] and piles[last + 1] and _MATCHES[piles[first - 1][0]] & BIT[piles[last + 1][0]]
        )

    def describe(self, board: Board) -> Message:
        return Message("What goes must lie between two cards that match in suit or rank.")

    def lower(self, board: Board) -> Program:
        first = program.SOURCE
        last = program.when(program.is_among(program.TARGET, board.homes), first, program.TARGET)
        inside = (first > 0) & (last < len(board.tableau) - 1)
        matches = program.fits(_MATCHES, program.card_at(first - 1), program.card_at(last + 1))
        return (last - first < 2) & inside & matches


class PairBetween(AnyPair):
    """Two cards that lie side by side, between two that match."""

    only: tuple[Guard, ...] = (Between(),)

    interchangeable = ignores_suits = False

    def bind(self, board: Board) -> Lists:
        pairs = [self.picked(board, pair) for pair in pairwise(board.tableau)]
        return lambda position, _: [
            move
            for move in pairs
            if all(g.allows(board, position, move) for g in self.only)
            and not self.refusal(board, position, move)
        ]

    def rule(self) -> Message:
        return Message("Two cards that lie side by side may be discarded together.")

    lower = AnyPair.lower


class CloseRow(Reaction):
    """A covered card goes to the first foundation, and the others slide towards the start of the row."""

    def bind(self, board: Board) -> Reacts:
        count, home = len(board.tableau), board.homes[0]

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            row = list(filter(None, piles[:count]))
            if max(map(len, row), default=0) > 1:
                piles[home] += b"".join([pile[:-1] for pile in row])
                row = [pile[-1:] for pile in row]
            row += [b""] * (count - len(row))
            if row == piles[:count]:
                return None
            piles[:count] = row
            return StepKind.DISCARD

        return reacts

    def needs(self) -> tuple[Role, ...]:
        return Role.TABLEAU, Role.FOUNDATIONS

    def describe(self, board: Board) -> Message:
        if not board.zones[0].put:
            return Message("The row closes up after each discard.")
        return Message("The card that was covered is discarded, and the row closes up.")

    def lessons(self, board: Board, step: Step, changed: tuple[int, ...]) -> Iterator[Lesson]:
        yield Lesson("close row", self.describe(board), piles=board.homes)

    def lower(self, board: Board, index: int) -> Program:
        places, spare = board.tableau, board.spare
        if index not in places:
            return 0
        sheds = (
            program.shift(index, spare) + program.shift(index, board.homes[0]) + program.shift(spare, index)
        )
        closes = ~program.size(index) & program.cards_in(places[index:]) & program.spread(places[index:])
        return program.when(program.size(index) > 1, sheds, closes)


class OneLeft(Goal):
    """A single card is left in the row."""

    def bind(self, board: Board) -> Reached:
        return lambda piles: self.done(board, piles) == len(board.cards) - 1

    def distance(self, board: Board) -> Distance:
        count = len(board.tableau)

        def distance(piles: Piles) -> int:
            # Four cards of one rank at the end of the row can sweep up all the others.
            ranks = b"".join(piles[:count]).translate(_RANKS)[::-1]
            return min(_lag(ranks, rank) for rank in set(ranks[:6]))

        return distance

    def needs(self) -> tuple[Role, ...]:
        return Role.TABLEAU, Role.FOUNDATIONS

    def describe(self, board: Board) -> Message:
        return Message("Shorten the row until only one card is left.")

    def standing(self, board: Board, piles: Piles) -> Message:
        left = len(board.cards) - self.done(board, piles)
        return Plural(
            "There is one card left in the row.", "There are {number} cards left in the row.", number=left
        )

    def lower(self, board: Board) -> Program:
        return program.cards_in(board.homes).equals(len(board.cards) - 1)


_RANKS = bytes(map(rank_of, range(256)))


def _lag(ranks: bytes, rank: int) -> int:
    """How far the cards of a rank lie from the front of `ranks`. One that has gone counts as far behind."""
    places = [place for place, other in enumerate(ranks) if other == rank]
    return 3 * sum(places) + 4 * len(ranks) * (4 - len(places))
