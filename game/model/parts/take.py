"""What may be lifted from a pile."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from game.model import program
from game.model.cards import FACE_DOWN
from game.model.faces import BIT, EVERY_FACE, Faces
from game.model.lesson import Lesson
from game.model.links import EQUAL, Link
from game.model.parts.board import Board, Lifts, Piles, Take, Which
from game.model.position import Move, Position, Refusal, Role
from game.model.program import Lifting
from game.text.message import Message, Plural

ONLY_THE_TOP = Refusal(Message("Only the top card can be played."))
_RUN = Lesson("run", Message("A run moves as one: lift the card that heads it."), True)


class Top(Take):
    """The top card alone."""

    top_only = never_carries = interchangeable = local = ignores_suits = homing_is_safe = True

    def bind(self, board: Board, index: int) -> Lifts:
        return lambda piles: (1,)

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return ONLY_THE_TOP

    def describe(self, board: Board, index: int) -> Message | None:
        zone = board.zones[index]
        if zone.role is Role.FOUNDATIONS:
            # Translators: from a foundation.
            return Message(
                "The top card may come back down to the {piles}.", piles=board.name_of(Role.TABLEAU)
            )
        if zone.put and zone.put.holds_one:
            return None
        if zone.holds == 1:
            return Plural(
                "Its card may be played.",
                "Any of these cards may be played.",
                number=len(board.fellows(index)),
            )
        if zone.role is Role.TABLEAU and zone.put and zone.role in (zone.fed_by or Role):
            return Message("Cards move one at a time, from the top.")
        return Plural(
            "The top card may be played.",
            "The top card of each may be played.",
            number=len(board.fellows(index)),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        source = move.sources[0]
        zone, piles = board.zones[source], board.name(*board.fellows(source))
        if zone.role is Role.FOUNDATIONS:
            text = Message("A card may come back from a foundation when you need to build on it.")
            yield Lesson("back down", text)
        elif zone.role is Role.CELLS:
            yield Lesson(
                "from cell", Message("Playing a card from the {piles} makes room for another.", piles=piles)
            )
        elif zone.role is Role.RESERVE and zone.holds == 1:
            text = Message("A card in the {piles} may be played whenever it fits.", piles=piles)
            yield Lesson("from reserve", text)
        elif zone.role is not Role.TABLEAU:
            text = Plural(
                "The top card of the {pile} is free to play.",
                "The top card of each {pile} is free to play.",
                pile=board.noun(source),
                number=len(board.fellows(source)),
            )
            yield Lesson(f"from {zone.role.name.lower()}", text)

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting()


class Across(Top):
    """The top card of a foundation, for another foundation."""

    crosses = True

    def describe(self, board: Board, index: int) -> Message:
        open_to = [i for i in board.homes if Role.FOUNDATIONS in (board.zones[i].fed_by or Role)]
        if len(open_to) == 1:
            return Message("The top card may pass to the {pile}.", pile=board.noun(*open_to))
        return Message("The top card may pass to another foundation on which it fits.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson("across", Message("A card may pass from one foundation to another."))

    lower = Top.lower


class Behind(Take):
    """The top card, once one of `blockers` is empty. If there is one for each pile, each has its own."""

    blockers: Which

    never_carries = ignores_suits = True

    def _own(self, board: Board, index: int) -> tuple[int, ...]:
        blockers = board.piles(self.blockers)
        return (blockers[board.places[index]],) if len(blockers) == len(board.fellows(index)) else blockers

    def bind(self, board: Board, index: int) -> Lifts:
        own = self._own(board, index)
        return lambda piles: () if all(piles[blocker] for blocker in own) else (1,)

    def reads(self, board: Board) -> Collection[int]:
        return *board.piles_of(self), *board.piles(self.blockers)

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return ONLY_THE_TOP if count > 1 else Refusal(self.describe(board, index), self._own(board, index))

    def describe(self, board: Board, index: int) -> Message:
        own = self._own(board, index)
        if board.zones[index].role is Role.FOUNDATIONS:
            return Message("The top card may come back down once the {pile} is empty.", pile=board.noun(*own))
        if len(own) > 1:
            return Message("No card may leave until one of the {piles} is empty.", piles=board.name(*own))
        if board.has_fellows(own[0]):
            return Message("No card may leave until the {pile} beside it is empty.", pile=board.noun(*own))
        return Message("No card may leave until the {pile} is empty.", pile=board.noun(*own))

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting(allows=program.any_of(~program.size(blocker) for blocker in self._own(board, index)))


class AboveTheFirst(Take):
    """The top card, unless it is the only one."""

    never_carries = interchangeable = local = ignores_suits = True

    def bind(self, board: Board, index: int) -> Lifts:
        return lambda piles: (1,) if len(piles[index]) > 1 else ()

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        if count < len(piles[index]):
            return ONLY_THE_TOP
        return Refusal(Message("{card} stays where it is.", card=piles[index][0]))

    def describe(self, board: Board, index: int) -> Message:
        return Message("The top card may be played, but the first card of each never moves.")

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting(allows=program.size(index) > 1)


class Run(Take):
    """The top card, or any number of top cards that follow one another by `link`."""

    link: Link

    never_carries = interchangeable = local = homing_is_safe = True

    def bind(self, board: Board, index: int) -> Lifts:
        followers = self.link.followers()

        def lifts(piles: Piles) -> Sequence[int]:
            pile = piles[index]
            count, size = 1, len(pile)
            while count < size and followers[pile[-count - 1]] & BIT[pile[-count]]:
                count += 1
            return range(1, count + 1)

        return lifts

    def order(self) -> Link:
        return self.link

    def runs(self) -> Link | None:
        return self.link

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        if self.link.steps == EQUAL:
            return Refusal(Message("Only cards of one rank move together."))
        order = self.link.order(board.pack)
        return Refusal(Message("Cards move together only when they run {order}.", order=order))

    def describe(self, board: Board, index: int) -> Message:
        put = board.zones[index].put
        if self.link.steps == EQUAL:
            return Message("Top cards of one rank may move together.")
        if not put or not put.builds():
            return Message("A run may leave whole, or a few cards at a time.")
        if put.builds() == self.link or len(board.pack.suits) == 1:
            return Message(
                "A run of cards built this way moves as one: lift all of it, or just the last few."
            )
        return Message(
            "Cards move together only when they run {order}: lift all of such a run, or just the last few.",
            order=self.link.order(board.pack),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if move.count > 1:
            yield _RUN

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting(self.link.followers())


class TopOrAll(Run):
    """The top card, or the whole pile if it is a run."""

    def bind(self, board: Board, index: int) -> Lifts:
        run = super().bind(board, index)

        def lifts(piles: Piles) -> Sequence[int]:
            size = len(piles[index])
            return (1, size) if 1 < size == len(run(piles)) else (1,)

        return lifts

    def runs(self) -> None:
        return None

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        if count == len(piles[index]):
            return super().refusal(board, piles, index, count)
        return Refusal(
            Message("Move the top card or the whole {pile}, not a part of it.", pile=board.noun(index))
        )

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Move either the top card or a whole {pile}, never just a part.", pile=board.noun(index)
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if move.count > 1:
            yield Lesson("run", self.describe(board, move.sources[0]), True)

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting(self.link.followers(), program.is_one_of(program.COUNT, (1, program.size(index))))


def _lifting_any(index: int, ways: Sequence[Sequence[Faces]]) -> Lifting:
    """A run by any one of several links."""
    allows = program.any_of(program.run(way, index) > program.COUNT - 1 for way in ways)
    return Lifting([sum(set(followers)) for followers in zip(*ways, strict=True)], allows)


class SteadyRun(Run):
    """A run, by a link that goes either way, that does not turn back."""

    def bind(self, board: Board, index: int) -> Lifts:
        run = super().bind(board, index)

        def lifts(piles: Piles) -> Sequence[int]:
            pile = piles[index]
            return list(takewhile(lambda count: count < 3 or pile[-count] != pile[2 - count], run(piles)))

        return lifts

    def runs(self) -> None:
        return None

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return Refusal(self.describe(board, index))

    def describe(self, board: Board, index: int) -> Message:
        return Message("Cards move together only when they run steadily up, or steadily down, in suit.")

    def lower(self, board: Board, index: int) -> Lifting:
        ways = (Link((step,), self.link.suits, self.link.wrap) for step in self.link.steps)
        return _lifting_any(index, [way.followers() for way in ways])


class RunOrSet(Run):
    """A run, or any number of top cards of one rank."""

    never_carries = False

    def bind(self, board: Board, index: int) -> Lifts:
        run, alike = super().bind(board, index), Run(Link(EQUAL)).bind(board, index)
        return lambda piles: max(run(piles), alike(piles), key=len)

    def runs(self) -> None:
        return None

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return Refusal(self.describe(board, index))

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Cards move together when they run {order} or are all of one rank, but never a mixture.",
            order=self.link.order(board.pack),
        )

    def lower(self, board: Board, index: int) -> Lifting:
        return _lifting_any(index, [self.link.followers(), Link(EQUAL).followers()])


class Group(Take):
    """Any face-up card, with all that lie on it."""

    lifts_any = interchangeable = local = ignores_suits = homing_is_safe = True

    def bind(self, board: Board, index: int) -> Lifts:
        def lifts(piles: Piles) -> Sequence[int]:
            pile = piles[index]
            count, size = 1, len(pile)
            while count < size and pile[-count - 1] < FACE_DOWN:
                count += 1
            return range(1, count + 1)

        return lifts

    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        return Refusal(Message("A face-down card cannot be moved."))

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Any face-up card may move, however deep it lies: the cards on it go too, in order or not."
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        put, cards = board.zones[move.sources[0]].put, position.piles[move.sources[0]][-move.count :]
        link = put.builds() if put else None
        if not all(link and link.followers()[under] & BIT[over] for under, over in pairwise(cards)):
            yield Lesson(
                "group", Message("A buried card may move, and takes along all that lie on it."), True
            )
        elif move.count > 1:
            yield _RUN

    def lower(self, board: Board, index: int) -> Lifting:
        return Lifting((EVERY_FACE,) * 52)
