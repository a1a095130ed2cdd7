"""What may be laid on a foundation that follows a fixed course."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator

from game.model import program
from game.model.cards import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, Pile, rank_of
from game.model.faces import (
    BIT,
    EVERY_FACE,
    Base,
    Faces,
    Opening,
    Start,
    of_suit,
    starters,
    wrapped,
)
from game.model.lesson import Lesson
from game.model.links import EQUAL, UP, Course, Link, Suits
from game.model.parts.board import Board, Put, Wants
from game.model.parts.put import chain_rule, only_on, top_of
from game.model.position import Move, Position
from game.model.program import Taking
from game.text.message import Message, Paragraph, Plural

SUIT_ORDER = (CLUBS, SPADES, HEARTS, DIAMONDS)
_UP_IN_SUIT = Link(UP, Suits.SAME)


class Foundation(Put):
    """A pile built card by card, so that its cards can be checked by playing them again."""

    is_foundation = click_may_choose = True

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        wanted = board.wants[move.target](position)
        if not (pile := position.piles[move.target]):
            return Message("Only {faces} can start this foundation.", faces=wanted)
        return only_on(pile[-1], wanted) if wanted else Message("That foundation is complete.")

    def misfit(self, board: Board, position: Position, index: int) -> Message | None:
        piles, pile, name = list(position.piles), position.piles[index], board.spots[index].name
        for height, card in enumerate(pile):
            piles[index] = pile[:height]
            if board.wants[index](position._replace(piles=tuple(piles))) & BIT[card]:
                continue
            if not height:
                return Message("In {name}, {card} cannot start this foundation.", name=name, card=card)
            return Message(
                "In {name}, {card} cannot follow {lower_card} on this foundation.",
                name=name,
                card=card,
                lower_card=pile[height - 1],
            )
        return None


class OnCourse(Foundation):
    """Foundations that each follow a `Course`."""

    local = homing_is_safe = True

    @abstractmethod
    def course(self, place: int) -> Course: ...

    def bind(self, board: Board, index: int) -> Wants:
        course = self.course(board.places[index])
        followers, length, full = course.link.followers(), course.length, course.length * course.laps
        suit = EVERY_FACE if course.suit is None else of_suit(course.suit)
        first = [wanted & suit for wanted in starters(course.start)]

        def wants(position: Position) -> Faces:
            pile = position.piles[index]
            if len(pile) % length:
                return followers[pile[-1]]
            if not pile:
                return first[position.base]
            return first[position.base] & course.link.suits.after(pile[-1]) if len(pile) < full else 0

        return wants

    def uses_base(self) -> bool:
        return isinstance(self.course(0).start, Base)

    def likeness(self, board: Board, index: int) -> Hashable:
        return self.course(board.places[index]) if board.zones[index].put == self else None

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return top_of(self.course(board.places[index]).link, pile)

    def faults(self, board: Board) -> Iterator[Message]:
        if min(self.course(0).length, self.course(0).laps) < 1:
            yield Message("A foundation must take at least one card.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile, card, noun = position.piles[move.target], move.card(position), board.noun(move.target)
        course, kind = self.course(board.places[move.target]), board.fellows(move.target)[0]
        if len(pile) % course.length:
            order = course.link.order(board.pack)
            yield Lesson(f"home {kind}", Message("This {pile} builds {order}.", pile=noun, order=order), True)
            if course.link.wraps_between(pile[-1], card):
                text = Message(
                    "The ranks wrap round on {pile:a}: {rank:a} can follow {lower_rank:a}.",
                    pile=noun,
                    rank=rank_of(card),
                    lower_rank=rank_of(pile[-1]),
                )
                yield Lesson("home wrap", text)
        elif pile:
            text = Message(
                "At the end of its run, this foundation starts again with {rank:a}.", rank=rank_of(card)
            )
            yield Lesson("lap", text)
        elif isinstance(course.start, Base):
            yield _base_lesson(position)
        elif isinstance(course.start, Opening):
            yield Lesson(f"start {kind}", Message("This {pile} starts with any card.", pile=noun), True)
        elif course.length > 1:
            text = Message("This {pile} starts with {rank:a}.", pile=noun, rank=course.start)
            yield Lesson(f"start {kind}", text, True)
        else:
            text = Message("This {pile} takes only {rank:a}.", pile=noun, rank=course.start)
            yield Lesson(f"start {kind}", text, True)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        course = self.course(board.places[index])
        first = starters(course.start)[base] & (EVERY_FACE if course.suit is None else of_suit(course.suit))
        lap = [program.table(course.link.followers())] * (course.length - 1)
        again = program.table(
            [first & course.link.suits.after(card) for card in range(52)] if course.laps > 1 else ()
        )
        laps = [*lap, again] * (course.laps - 1)
        return Taking([program.while_empty(first), *laps, *lap, program.on_any_card(0)])


def _base_lesson(position: Position) -> Lesson:
    if not position.base:
        text = Message("The first card to go home sets the base rank for all the foundations.")
        return Lesson("base", text, True)
    text = Message(
        "In this deal the base rank is {rank}: every foundation starts with one.", rank=position.base
    )
    return Lesson("start", text)


class Path(OnCourse):
    """From `start` by `link` for `length` cards, `laps` times over."""

    start: Start = ACE
    link: Link = _UP_IN_SUIT
    length: int = 13
    laps: int = 1
    suit: int | None = None  # of the first card

    def course(self, place: int) -> Course:
        return Course(self.start, self.link, self.length, self.laps, self.suit)

    def describe(self, board: Board, index: int) -> Message:
        link, start = self.link, self.start
        order = link.order(board.pack)
        if len(link.steps) > 1:
            return chain_rule(board, link)
        if link.steps == EQUAL and isinstance(start, int):
            return Message("It takes the {rank:plural}, one at a time and in any order.", rank=start)
        if self.suit is not None:
            first = Message("It starts with {faces}.", faces=starters(start)[0] & of_suit(self.suit))
            if start is Opening.ANY:
                first = Message("It starts with any of the {suit}.", suit=self.suit)
            rest = Message("Build {order} until it has {count} cards.", order=order, count=self.length)
            rule: Message = Paragraph(first, rest)
        elif isinstance(start, Base):
            rule = Message(
                "Build {order} from the base rank until the pile has {count} cards.",
                order=order,
                count=self.length,
            )
        elif isinstance(start, Opening):
            rule = Message(
                "Build {order} from the first card until the pile has {count} cards.",
                order=order,
                count=self.length,
            )
        elif self.length == 1:
            return Plural(
                "It takes {rank:a} and nothing more.",
                "Each takes {rank:a} and nothing more.",
                number=len(board.fellows(index)),
                rank=start,
            )
        else:
            rule = Plural(
                "Build {order} from {rank} to {last_rank}.",
                "Build {order} from {rank} to {last_rank}, {count:times} over.",
                order=order,
                rank=start,
                last_rank=link.rank_after(start, self.length - 1),
                count=self.laps,
            )
        return Paragraph(rule, link.describe_ends())

    lower = OnCourse.lower


class OnePerSuit(OnCourse):
    """Four foundations on the same path, each kept for its own suit."""

    each: Path

    def course(self, place: int) -> Course:
        each = self.each
        return Course(each.start, each.link, each.length, each.laps, SUIT_ORDER[place % len(SUIT_ORDER)])

    def faults(self, board: Board) -> Iterator[Message]:
        yield from super().faults(board)
        if any(len(piles) != len(SUIT_ORDER) for zone, piles in board.kinds.items() if zone.put == self):
            yield Message("Foundations that are each kept for a suit come in fours.")

    def describe(self, board: Board, index: int) -> Message:
        return Paragraph(Message("There is one for each suit."), self.each.describe(board, index))

    lower = OnCourse.lower


class Staggered(OnCourse):
    """Foundations like `first`, but each starts `step` ranks on from the one before."""

    first: Path
    step: int

    def course(self, place: int) -> Course:
        first = self.first
        assert isinstance(first.start, int)
        return Course(wrapped(first.start + place * self.step), first.link, first.length)

    def describe(self, board: Board, index: int) -> Message:
        starts = [self.course(place).start for place in (0, 1, len(board.fellows(index)) - 1)]
        opening = Message(
            "The first starts with {rank:a}, the second with {next_rank:a}, and so on to {last_rank:a}.",
            **dict(zip(("rank", "next_rank", "last_rank"), starts, strict=True)),
        )
        link = self.first.link
        rule = Message(
            "Build {order} until the pile has {count} cards.",
            order=link.order(board.pack),
            count=self.first.length,
        )
        return Paragraph(opening, rule, link.describe_ends())

    lower = OnCourse.lower


class Multiples(OnCourse):
    """The first foundation counts in ones, the second in twos, and so on, from the multiple `first`."""

    first: int = 1
    length: int = 13

    def course(self, place: int) -> Course:
        step = place + 1
        return Course(wrapped(self.first * step), Link((step,), wrap=True), self.length)

    def describe(self, board: Board, index: int) -> Message:
        if self.length == 1:
            return Message("Each shows the step by which the foundation below it climbs, and takes no cards.")
        steps = tuple(range(1, board.zones[index].count + 1))
        return Message(
            "They climb in steps of {counts}, in any suit, and each ends on a King. The count carries on "
            "round from King to Ace, so the last one begins {ranks}.",
            counts=steps,
            ranks=tuple(wrapped((self.first + n) * steps[-1]) for n in range(5)),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        text = Message(
            "Each foundation climbs by a step of its own, in any suit: this one by {count:plural}.",
            count=board.places[move.target] + 1,
        )
        yield Lesson("home", text, True)

    lower = OnCourse.lower


def hour(first: int, place: int) -> int:
    """The hour that lies `place` steps clockwise from `first`."""
    return (first + place - 1) % 12 + 1


class Hours(OnCourse):
    """Foundations round a dial. The first climbs in suit from `first_rank` to the hour `first_hour`."""

    first_rank: int
    first_hour: int

    def course(self, place: int) -> Course:
        start = wrapped(self.first_rank + place)
        return Course(start, Link(UP, Suits.SAME, wrap=True), (hour(self.first_hour, place) - start) % 13 + 1)

    def describe(self, board: Board, index: int) -> Message:
        return Message(
            "Build each up in suit until its top card shows its hour: an Ace for one o'clock, "
            "a Jack for eleven and a Queen for twelve. An Ace follows a King."
        )

    lower = OnCourse.lower
