"""What happens by itself after a move."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeAlias

from game.model import program
from game.model.cards import ACE, FACE_DOWN, HIDE, SHOW, Pile, rank_of
from game.model.faces import BIT, of_rank
from game.model.lesson import Lesson
from game.model.links import EQUAL, Link
from game.model.parts.board import Board, Counters, Rule
from game.model.position import Position, Role, Step, StepKind
from game.model.program import CannotLower, Program, Taking, Term
from game.text.message import Message

# Given the piles, those that this move has changed, and the counters: make a step and name it, or not.
Reacts: TypeAlias = Callable[[list[Pile], Iterable[int], Counters], StepKind | None]

_LOWEST_HIDDEN = bytes((FACE_DOWN,))


class Reaction(Rule):
    role: Role = Role.TABLEAU

    allows_hidden = False  # whether the role's piles may hold face-down cards, which it turns up or down
    only_turns_up = False  # it turns up a face-down top card, and does nothing else

    @abstractmethod
    def bind(self, board: Board) -> Reacts: ...

    @abstractmethod
    def describe(self, board: Board) -> Message: ...

    def heading(self, board: Board) -> int:
        """A pile under whose kind the rules page lists it."""
        return board.pile(self.role)

    def lessons(self, board: Board, step: Step, changed: tuple[int, ...]) -> Iterator[Lesson]:
        """What its step shows, to be told once it has happened."""
        yield Lesson(repr(self), self.describe(board), piles=changed)

    def reason(self) -> Message | None:
        """Why a move that sets it off is worth making, for a hint."""
        return None

    def fills(self, board: Board) -> Collection[int]:
        return () if self.only_turns_up else board.every_pile

    def needs(self) -> tuple[Role, ...]:
        return (self.role,)

    def lower(self, board: Board, index: int) -> Program:
        """What it does when this pile has changed, for the kernel. The program gives 0 if it does nothing."""
        raise CannotLower


def turned_up(pile: Pile) -> Pile:
    return pile[:-1] + pile[-1:].translate(SHOW)


class TurnUp(Reaction):
    """A face-down card on top of a pile turns up."""

    allows_hidden = only_turns_up = interchangeable = ignores_suits = homing_is_safe = True

    def bind(self, board: Board) -> Reacts:
        watched = frozenset(board.piles(self.role))

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            step = None
            for index in changed:
                pile = piles[index]
                if pile and pile[-1] >= FACE_DOWN and index in watched:
                    piles[index], step = turned_up(pile), StepKind.TURN_UP
            return step

        return reacts

    def reads(self, board: Board) -> Collection[int]:
        return board.piles(self.role)

    def describe(self, board: Board) -> Message:
        if self.role is Role.STOCK:
            return Message("It always lies face up.")
        return Message("A face-down card turns up when it is uncovered.")

    def lessons(self, board: Board, step: Step, changed: tuple[int, ...]) -> Iterator[Lesson]:
        if self.role is not Role.STOCK:
            yield Lesson("turn up", self.describe(board), piles=changed[:1])

    def reason(self) -> Message | None:
        return None if self.role is Role.STOCK else Message("Uncovers a card.")

    def lower(self, board: Board, index: int) -> Program:
        return (
            program.is_face_down(program.card_at(index)) & program.turn(index)
            if index in board.piles(self.role)
            else 0
        )


class Reveal(TurnUp):
    """A face-down card in overlapping rows turns up once no other covers it."""

    interchangeable = homing_is_safe = False

    def bind(self, board: Board) -> Reacts:
        takes = {index: board.zones[index].take for index in board.piles(self.role)}
        covers = {index: take.covers(board, index) for index, take in takes.items() if take}

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            step = None
            for index, above in covers.items():
                if piles[index] >= _LOWEST_HIDDEN and not (above and (piles[above[0]] or piles[above[-1]])):
                    piles[index], step = turned_up(piles[index]), StepKind.TURN_UP
            return step

        return reacts

    def faults(self, board: Board) -> Iterator[Message]:
        if any(board.zones[index].holds != 1 for index in board.piles(self.role)):
            yield Message("Cards that turn up in overlapping rows must lie one to a place.")

    def lower(self, board: Board, index: int) -> Program:
        takes = {place: board.zones[place].take for place in board.piles(self.role)}
        covers = {place: take.covers(board, place) for place, take in takes.items() if take}
        return program.total(
            program.is_face_down(program.card_at(place))
            & program.all_of(~program.size(each) for each in above)
            & program.turn(place)
            for place, above in covers.items()
            if index in above
        )


class TurnUpLast(Reaction):
    """A pile's cards stay face down, but for its last."""

    allows_hidden = interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reacts:
        watched = board.piles(self.role)

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            for index in watched:
                if len(piles[index]) == 1 and piles[index] >= _LOWEST_HIDDEN:
                    piles[index] = turned_up(piles[index])
                    return StepKind.TURN_UP
            return None

        return reacts

    def reads(self, board: Board) -> Collection[int]:
        return board.piles(self.role)

    def fills(self, board: Board) -> Collection[int]:
        return ()

    def describe(self, board: Board) -> Message:
        return Message("Its cards stay face down until only one is left, which turns up.")

    def lower(self, board: Board, index: int) -> Program:
        is_last = program.size(index).equals(1) & program.is_face_down(program.card_at(index))
        return is_last & program.turn(index) if index in board.piles(self.role) else 0


class TurnDownFours(Reaction):
    """A pile of just four cards of one rank turns face down."""

    allows_hidden = interchangeable = ignores_suits = True

    def bind(self, board: Board) -> Reacts:
        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            for index in changed:
                pile = piles[index]
                if len(pile) == 4 and pile < _LOWEST_HIDDEN and len(set(map(rank_of, pile))) == 1:
                    piles[index] = pile.translate(HIDE)
                    return StepKind.SWEEP
            return None

        return reacts

    def describe(self, board: Board) -> Message:
        return Message("Four cards of one rank turn face down, and are out of play.")

    def reason(self) -> Message:
        return Message("Completes a four.")

    def lower(self, board: Board, index: int) -> Program:
        is_four = program.size(index).equals(4) & program.run(Link(EQUAL).followers(), index).equals(4)
        return is_four & program.turn(index, 4, down=True)


def _lower_takes(board: Board, home: int, card: Term) -> Term:
    """Whether a foundation takes a card, which must be all that its rule asks."""
    put = board.zones[home].put
    taking = put.lower(board, home, 0) if put else Taking([program.while_empty(0)])
    if isinstance(taking.allows, Term):
        raise CannotLower("GoHome")
    return program.is_wanted(taking.wants, home, card)


class GoHome(Reaction):
    """A card of `rank`, on top of a pile, goes to the first foundation that takes it."""

    rank: int = ACE

    def bind(self, board: Board) -> Reacts:
        watched, wanted = board.piles(self.role), of_rank(self.rank)

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            for index in watched:
                if (pile := piles[index]) and (card := BIT[pile[-1]] & wanted):
                    position = Position(tuple(piles), 0, counters)
                    for home in board.homes:
                        if home in board.wants and board.wants[home](position) & card:
                            piles[index], piles[home] = pile[:-1], piles[home] + pile[-1:]
                            return StepKind.MOVE
            return None

        return reacts

    def describe(self, board: Board) -> Message:
        return Message("Any {rank} that turns up goes to a foundation by itself.", rank=self.rank)

    def lower(self, board: Board, index: int) -> Program:
        if index not in (*board.piles(self.role), *board.homes):
            return 0
        return program.any_of(
            program.rank(program.card_at(pile)).equals(self.rank)
            & program.any_of(
                _lower_takes(board, home, program.card_at(pile)) & program.shift(pile, home)
                for home in board.homes
            )
            for pile in board.piles(self.role)
        )
