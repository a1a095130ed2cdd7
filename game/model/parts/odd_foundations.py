"""Foundations whose next card no fixed course can tell."""

from collections.abc import Iterator

from game.model import program
from game.model.cards import ACE, KING, Pile, card_of, rank_of, suit_of
from game.model.faces import (
    BIT,
    EVERY_FACE,
    RANKS,
    SUITS,
    Base,
    Faces,
    faces,
    of_rank,
    of_suit,
    starters,
    wrapped,
)
from game.model.lesson import Lesson
from game.model.links import DOWN, EQUAL, UP, Link, Suits
from game.model.parts.board import Board, Guard, Put, Wants
from game.model.parts.foundations import SUIT_ORDER, Foundation
from game.model.position import Move, Position, Role
from game.model.program import Program, Taking
from game.text.message import Message, Paragraph


class Echo(Foundation):
    """One suit in any order, but only ranks that the foundation before this one holds."""

    local = ignores_order = True

    def bind(self, board: Board, index: int) -> Wants:
        leads, ranks = board.places[index] == 0, starters(Base())
        every_suit = of_rank(ACE)

        def wants(position: Position) -> Faces:
            pile, before = position.piles[index], position.piles[index - 1]
            if not pile:
                return ranks[position.base] if leads or before else 0
            allowed = EVERY_FACE if leads else every_suit * sum(1 << card % 13 for card in before)
            return allowed & of_suit(suit_of(pile[0])) & ~faces(pile)

        return wants

    def uses_base(self) -> bool:
        return True

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        if not position.piles[move.target]:
            if not board.wants[move.target](position):
                return Message("The foundations are started in order, from the top.")
            return super().refusal(board, position, move)
        if board.places[move.target] == 0:
            return Message("This foundation takes only cards of its own suit.")
        return Message("This foundation takes only its own suit, and only ranks that are in the one above.")

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "The top foundation takes any card of its suit, in any order. Each of the others is started "
            "in turn with a card of the base rank. It then takes cards of its own suit, but only of "
            "ranks that the foundation above it already holds."
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        rank = rank_of(move.card(position))
        if not position.piles[move.target]:
            text = Message("The base rank is {rank}, which starts each foundation in turn.", rank=rank)
            yield Lesson("start", text, True)
        elif board.places[move.target]:
            text = Message("The foundation above holds {rank:a}, so this one may too.", rank=rank)
            yield Lesson("echo", text, True)
        else:
            yield Lesson("home", Message("The top foundation takes its own suit, in any order."), True)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        own_suit = program.table([of_suit(suit_of(card)) for card in range(52)])
        wants = [program.while_empty(starters(Base())[base]), own_suit]
        fresh = ~program.holds(BIT, index, program.CARD)
        if board.places[index] == 0:
            return Taking(wants, fresh)
        echoes = program.holds(Link(EQUAL).followers(), index - 1, program.CARD)
        return Taking(wants, program.when(program.size(index), fresh & echoes, program.size(index - 1)))


class EitherWay(Foundation):
    """In suit from the base rank, wrapping. The first card built on any of them sets the direction of all."""

    interchangeable = local = True

    def bind(self, board: Board, index: int) -> Wants:
        up, down = (Link(steps, Suits.SAME, wrap=True).followers() for steps in (UP, DOWN))
        fellows, first = board.fellows(index), starters(Base())

        def wants(position: Position) -> Faces:
            if not (pile := position.piles[index]):
                return first[position.base]
            if len(pile) == len(RANKS):
                return 0
            for other in fellows:
                if len(built := position.piles[other]) > 1:
                    return (up if up[built[0]] & BIT[built[1]] else down)[pile[-1]]
            return up[pile[-1]] | down[pile[-1]]

        return wants

    def uses_base(self) -> bool:
        return True

    def decides(self, board: Board, position: Position, move: Move) -> bool:
        tallest = max(len(position.piles[home]) for home in board.fellows(move.target))
        return not position.base or tallest == len(position.piles[move.target]) == 1

    def describe(self, board: Board, index: int) -> Message:
        return Paragraph(
            Message("Build in suit from the base rank until the pile has thirteen cards."),
            Message("The first card that you build, up or down, sets the direction for them all."),
            Message("King and Ace are neighbours."),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if position.piles[move.target]:
            yield Lesson(
                "home", Message("The first card built, up or down, sets the direction for all."), True
            )
        else:
            yield Lesson(
                "start", Message("Every foundation starts with {rank:a}.", rank=rank_of(move.card(position)))
            )

    def lower(self, board: Board, index: int, base: int) -> Taking:
        up, both = (Link(steps, Suits.SAME, wrap=True).followers() for steps in (UP, (*DOWN, *UP)))
        rises = program.fits(up, program.card_at(index), program.CARD)
        agrees = program.all_of(
            (program.size(other) < 2)
            | program.fits(up, program.card_at(other, 2), program.card_at(other)).equals(rises)
            for other in board.fellows(index)
        )
        wants = [
            program.while_empty(starters(Base())[base]),
            *[program.table(both)] * (len(RANKS) - 1),
            program.on_any_card(0),
        ]
        return Taking(wants, ~program.size(index) | agrees)


class UpAndBack(Foundation):
    """One for each suit of two packs: from Ace to King, and then from the other King down to Ace."""

    local = True

    def bind(self, board: Board, index: int) -> Wants:
        suit = SUIT_ORDER[board.places[index] % len(SUITS)]
        course = [*(BIT[card_of(rank, suit)] for rank in (*RANKS, *reversed(RANKS))), 0]
        return lambda position: course[len(position.piles[index])]

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Build each suit up from Ace to King, add its second King, and go down again to the Ace."
        )

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base, heights=2 * len(RANKS) + 1)


class Doubling(Foundation):
    """Each card has twice the rank of the last, less thirteen if need be. Kings have no place."""

    interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        doubles, first = [of_rank(wrapped(2 * rank_of(card))) for card in range(52)], self.ever_takes()
        return lambda position: doubles[pile[-1]] & first if (pile := position.piles[index]) else first

    def ever_takes(self) -> Faces:
        return EVERY_FACE & ~of_rank(KING)

    def describe(self, board: Board, index: int) -> Message:
        return Paragraph(
            Message("Each card is twice the last, in any suit, less thirteen if need be."),
            Message("So the order is A 2 4 8 3 6 Q J 9 5 10 7, and round again."),
        )

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class AboveMarker(Foundation):
    """Up in any suit, wrapping, from the rank above that of the reserve with its own number."""

    ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        marker, followers = board.piles(Role.RESERVE)[board.places[index]], Link(UP, wrap=True).followers()

        def wants(position: Position) -> Faces:
            below = position.piles[index] or position.piles[marker]
            if not below:  # a finished pile is being checked, and its marker has gone home
                return EVERY_FACE
            return followers[below[-1]] if len(position.piles[index]) < len(RANKS) else 0

        return wants

    def faults(self, board: Board) -> Iterator[Message]:
        if len(board.piles(Role.RESERVE)) != len(board.piles_of(self)):
            yield Message("Each of these foundations needs a reserve to be its marker.")

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Each starts one rank above its marker and climbs in any suit, round from King to Ace."
        )

    def lower(self, board: Board, index: int, base: int) -> Taking:
        marker, followers = board.piles(Role.RESERVE)[board.places[index]], Link(UP, wrap=True).followers()
        wants = [
            program.while_empty(EVERY_FACE),
            *[program.table(followers)] * (len(RANKS) - 1),
            program.on_any_card(0),
        ]
        starts = ~program.size(marker) | program.fits(followers, program.card_at(marker), program.CARD)
        return Taking(wants, program.size(index) | starts)


class MarkerLast(Guard):
    """A foundation's thirteenth card is its own marker, which can go nowhere else."""

    ignores_suits = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        markers, source = board.piles(Role.RESERVE), move.sources[0]
        if len(position.piles[move.target]) == len(RANKS) - 1:
            return source == markers[board.places[move.target]]
        return source not in markers

    def describe(self, board: Board) -> Message:
        return Message("The thirteenth card must be the marker itself, which can go nowhere else.")

    def lower(self, board: Board) -> Program:
        markers = board.piles(Role.RESERVE)
        own = program.SOURCE.equals(program.TARGET - (board.piles_of(self)[0] - markers[0]))
        return program.when(
            program.size(program.TARGET).equals(len(RANKS) - 1),
            own,
            ~program.is_among(program.SOURCE, markers),
        )


class Fours(Put):
    """Where cards of one rank are thrown away together."""

    takes_runs = click_may_choose = interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Wants:
        return lambda position: EVERY_FACE

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return b""

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return self.describe(board, move.target)

    def describe(self, board: Board, index: int) -> Message:
        return Message("Four cards of one rank, on top of a column, may be discarded.")

    def aim(self, board: Board) -> Message:
        return Message("Discard all {total} cards, four of a rank at a time.", total=len(board.cards))

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)
