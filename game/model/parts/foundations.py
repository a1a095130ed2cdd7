"""What may be laid on a foundation."""

from abc import abstractmethod

from game.model.board import Board
from game.model.cards import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, card_name, card_of, suit_of
from game.model.english import counted, listed, number, rank_name, sentences, times
from game.model.faces import (
    BIT,
    EVERY_FACE,
    RANKS,
    SUITS,
    Base,
    Faces,
    Opening,
    Start,
    faces,
    of_rank,
    of_suit,
    spoken,
    start_in_words,
    starters,
    wrapped,
)
from game.model.links import UP, Link, Suits
from game.model.parts.put import Put, Wants, chain_rule, only_on
from game.model.position import Position

SUIT_ORDER = (CLUBS, SPADES, HEARTS, DIAMONDS)
FULL_RUNS = tuple(bytes(card_of(rank, suit) for rank in reversed(RANKS)) for suit in SUITS)
_UP_IN_SUIT = Link(UP, Suits.SAME)


class Foundation(Put):
    """A pile built card by card, so that its cards can be checked by playing them again."""

    def uses_base(self) -> bool:
        return False

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        if not (pile := position.piles[index]):
            return f"Only {spoken(wanted)} can start this foundation."
        return only_on(pile[-1], wanted) if wanted else "That foundation is complete."

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        wants, piles = self.bind(board, index), list(position.piles)
        pile = piles[index]
        for height, card in enumerate(pile):
            piles[index] = pile[:height]
            if not wants(position._replace(piles=tuple(piles))) & BIT[card]:
                where = f"follow the {card_name(pile[height - 1])} on" if height else "start"
                return f"the {card_name(card)} cannot {where} this foundation"
        return None


class Course(Foundation):
    """Foundations that each follow a `Path`."""

    @abstractmethod
    def path(self, place: int) -> "Path": ...

    def bind(self, board: Board, index: int) -> Wants:
        path = self.path(board.places[index])
        followers, length, full = path.link.followers(), path.length, path.length * path.laps
        suit = EVERY_FACE if path.suit is None else of_suit(path.suit)
        first = [wanted & suit for wanted in starters(path.start)]

        def wants(position: Position) -> Faces:
            pile = position.piles[index]
            if len(pile) % length:
                return followers[pile[-1]]
            if not pile:
                return first[position.base]
            return first[position.base] & path.link.suits.after(pile[-1]) if len(pile) < full else 0

        return wants


class Path(Course):
    """From `start` by `link` for `length` cards, `laps` times over."""

    start: Start = ACE
    link: Link = _UP_IN_SUIT
    length: int = 13
    laps: int = 1
    suit: int | None = None

    def path(self, place: int) -> "Path":
        return self

    def uses_base(self) -> bool:
        return isinstance(self.start, Base)

    def describe(self, board: Board, index: int) -> str:
        link, several = self.link, board.has_fellows(index)
        build = f"Build {link.describe(board.game.pack)}"
        if self.length == 1:
            return f"{'Each' if several else 'It'} takes {start_in_words(self.start)} and nothing more."
        if len(link.steps) > 1:
            return chain_rule(board, link)
        if not isinstance(self.start, int):
            first = "the first card" if self.start is Opening.ANY else "the base rank"
            rule = f"{build} from {first} until the pile has {counted(self.length, 'card')}."
            return sentences(rule, link.describe_ends())
        last = rank_name(wrapped(self.start + link.steps[0] * (self.length - 1)))
        laps = f", {times(self.laps)} over" if self.laps > 1 else ""
        return sentences(f"{build} from {rank_name(self.start)} to {last}{laps}.", link.describe_ends())


class OnePerSuit(Course):
    """Four foundations on the same path, each kept for its own suit."""

    each: Path

    def path(self, place: int) -> Path:
        each = self.each
        return Path(each.start, each.link, each.length, each.laps, SUIT_ORDER[place])

    def describe(self, board: Board, index: int) -> str:
        return sentences("There is one for each suit.", self.each.describe(board, index))


class Multiples(Course):
    """The first foundation counts in ones, the second in twos, and so on, from the multiple `first`."""

    first: int = 1
    length: int = 13

    def path(self, place: int) -> Path:
        step = place + 1
        return Path(wrapped(self.first * step), Link((step,), wrap=True), self.length)

    def describe(self, board: Board, index: int) -> str:
        if self.length == 1:
            return "Each shows the step by which the foundation below it climbs, and takes no cards."
        steps = range(1, board.zones[index].count + 1)
        example = ", ".join(rank_name(wrapped((self.first + n) * steps[-1])) for n in range(5))
        return (
            f"They climb in steps of {listed(map(number, steps))}, in any suit, and each ends on a King. "
            f"The count carries on round from King to Ace, so the last one runs {example} and so on."
        )


def hour(first: int, place: int) -> int:
    """The hour that lies `place` steps clockwise from `first`."""
    return (first + place - 1) % 12 + 1


class Hours(Course):
    """Foundations round a dial. The first climbs in suit from `first_rank` to the hour `first_hour`."""

    first_rank: int
    first_hour: int

    def path(self, place: int) -> Path:
        start = self.first_rank + place
        return Path(start, Link(UP, Suits.SAME, wrap=True), (hour(self.first_hour, place) - start) % 13 + 1)

    def describe(self, board: Board, index: int) -> str:
        return (
            "Build each up in suit until its top card shows its hour: an Ace for one o'clock, "
            "a Jack for eleven and a Queen for twelve. An Ace follows a King."
        )


class Echo(Foundation):
    """One suit in any order, but only ranks that the foundation before this one holds."""

    def uses_base(self) -> bool:
        return True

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

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        if not position.piles[index]:
            if not wanted:
                return "The foundations are started in order, from the top."
            return super().refusal(board, position, index, wanted)
        if board.places[index] == 0:
            return "This foundation takes only cards of its own suit."
        return "This foundation takes only its own suit, and only ranks that are in the one above."

    def describe(self, board: Board, index: int) -> str:
        return (
            "The top foundation takes any card of its suit, in any order. Each of the others is started "
            "in turn with a card of the base rank. It then takes cards of its own suit, but only of "
            "ranks that the foundation above it already holds."
        )


class FinishedRun(Put):
    """A foundation that the player cannot play to: a `Sweep` fills it."""

    takes_runs = True

    def bind(self, board: Board, index: int) -> Wants:
        def wants(position: Position) -> Faces:
            return 0

        return wants

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return "Only a whole run from King to Ace goes there, and it goes by itself."

    def describe(self, board: Board, index: int) -> str:
        return ""

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        pile = position.piles[index]
        if pile and pile not in FULL_RUNS and pile[::-1] not in FULL_RUNS:
            return "a foundation holds a whole run of one suit from King to Ace, or nothing"
        return None
