"""Which cards are discarded together."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, product

from game.model import program
from game.model.cards import ACE, JACK, Card, rank_of, suit_of
from game.model.faces import RANKS
from game.model.lesson import Lesson, Wording
from game.model.parts.actions import PILE_NAME, Action, Draft, Lists
from game.model.parts.board import Board, Guard
from game.model.parts.guards import first_refusal
from game.model.parts.transfers import Offer, lift_refusal
from game.model.position import Move, Position, Refusal, Role, StepKind
from game.model.program import Doing, Program
from game.text.message import Clause, Message, Paragraph

_SPELLING = rf"{PILE_NAME}(?:\+{PILE_NAME})+"
_HOW = Message("To pick cards, click each in turn.")
_ANY_SUITS = Message("Suits do not matter.")


def _tops(position: Position, move: Move) -> tuple[Card, ...]:
    return tuple(position.piles[source][-1] for source in move.sources)


@cache
def _matching(sets: "Sets") -> list[tuple[int, ...]]:
    return [ranks for ranks in combinations_with_replacement(RANKS, sets.picks) if sets.matches(ranks)]


class Sets(Action):
    """The top cards of `picks` piles go to the first foundation together."""

    kind, example = "discard", "t1+t2"
    picks = 2

    @abstractmethod
    def matches(self, ranks: Sequence[int]) -> bool:
        """Whether `picks` ranks, lowest first, make a set."""

    @abstractmethod
    def rule(self) -> Message: ...

    def wants_more(self, ranks: Sequence[int]) -> bool:
        picked = Counter(ranks)
        return super().wants_more(ranks) or any(picked < Counter(each) for each in self.rank_sets())

    def rank_sets(self) -> list[tuple[int, ...]]:
        return _matching(self)

    def bind(self, board: Board) -> Lists:
        rank_sets = [Counter(ranks) for ranks in self.rank_sets()]
        known: dict[tuple[int, ...], Move] = {}
        guards = self.guards()

        def moves(position: Position, offers: list[Offer]) -> Iterator[Move]:
            by_rank: dict[int, list[int]] = {}
            for _, (source, count) in offers:
                if count == 1:
                    by_rank.setdefault(position.piles[source][-1] % 13 + 1, []).append(source)
            showing = by_rank.keys()
            for ranks in rank_sets:
                if ranks.keys() <= showing:
                    for picks in product(
                        *[combinations(by_rank[rank], count) for rank, count in ranks.items()]
                    ):
                        sources = tuple(sorted(chain(*picks)))
                        if sources not in known:
                            known[sources] = self.picked(board, sources)
                        move = known[sources]
                        for guard in guards:
                            if not guard.allows(board, position, move):
                                break
                        else:
                            yield move

        return moves

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal | None:
        sources = move.sources
        if len(set(sources)) < len(sources):
            return Refusal(Message("The cards must come from different piles."))
        for source in sources:
            if refusal := lift_refusal(board, position.piles, source, 1):
                return refusal
        if tuple(sorted(map(rank_of, _tops(position, move)))) not in self.rank_sets():
            return Refusal(self.rule(), sources)
        return first_refusal(self.guards(), board, position, move)

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        piles = draft.piles
        for source in move.sources:
            piles[move.target] += piles[source][-1:]
            piles[source] = piles[source][:-1]
        draft.changed = move.sources
        return StepKind.DISCARD

    def read(self, board: Board, spelling: str) -> Move | None:
        if not re.fullmatch(_SPELLING, spelling):
            return None
        return self.picked(board, map(board.pile_named, spelling.split("+")))

    def picked(self, board: Board, piles: Iterable[int]) -> Move:
        sources = tuple(sorted(piles))
        return Move(self.kind, sources, board.homes[0], 1, "+".join(board.spots[i].name for i in sources))

    def dropped(self, board: Board, position: Position, source: int, reach: int, target: int) -> Move | None:
        """One of a pair is dropped on its mate."""
        mates = self.picks == 2 and reach == 1 and position.piles[target] and target not in board.homes
        return self.picked(board, (source, target)) if mates else None

    def reads(self, board: Board) -> Collection[int]:
        return board.lifts.keys()

    def fills(self, board: Board) -> Collection[int]:
        return board.homes[:1]

    def needs(self) -> tuple[Role, ...]:
        return (Role.FOUNDATIONS,)

    def faults(self, board: Board) -> Iterator[Message]:
        if not self.rank_sets():
            yield Message("No cards could ever make such a set.")

    def heading(self) -> Message:
        return Message("Discarding")

    def describe(self, board: Board) -> Message:
        return Paragraph(
            self.rule(), *self.notes(), *(guard.describe(board) for guard in self.guards()), _HOW
        )

    def notes(self) -> tuple[Message, ...]:
        return (_ANY_SUITS,)

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        cards = _tops(position, move)
        return Wording(
            Message("Your turn: pick {cards}.", cards=cards), Clause("{cards} together", cards=cards)
        )

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        ranks = tuple(sorted(map(rank_of, _tops(position, move)), reverse=True))
        if ranks == (ranks[0],) * 2:
            return Message("Clears a pair of {rank:plural}.", rank=ranks[0])
        return Message("Clears {ranks:a}.", ranks=ranks)

    def lower(self, board: Board) -> Iterable[Doing]:
        return ()


class SameRank(Sets):
    """Two cards of one rank are discarded together."""

    only: tuple[Guard, ...] = ()

    interchangeable = ignores_suits = True

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def matches(self, ranks: Sequence[int]) -> bool:
        return ranks[0] == ranks[1]

    def rule(self) -> Message:
        return Message("Discard two cards of the same rank.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        conditions = (guard.describe(board) for guard in self.only)
        yield Lesson("set", Paragraph(Message("Two cards of the same rank go together."), *conditions), True)

    lower = Sets.lower


class NearRank(Sets):
    """Two cards of the same or neighbouring rank are discarded together."""

    interchangeable = ignores_suits = True

    def matches(self, ranks: Sequence[int]) -> bool:
        return ranks[1] - ranks[0] <= 1

    def rule(self) -> Message:
        return Message("Discard two cards of the same or neighbouring rank.")

    def notes(self) -> tuple[Message, ...]:
        return _ANY_SUITS, Message("King and Ace are not neighbours.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson("set", self.rule(), True)

    lower = Sets.lower


class AnyPair(Sets):
    """Two cards of any ranks, if the guards allow."""

    only: tuple[Guard, ...]

    interchangeable = ignores_suits = True

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def matches(self, ranks: Sequence[int]) -> bool:
        return True

    def rule(self) -> Message:
        return Message("Discard two cards together, whatever their ranks.")

    def notes(self) -> tuple[Message, ...]:
        return ()

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        yield Lesson("set", Paragraph(*(guard.describe(board) for guard in self.only)), True)

    lower = Sets.lower


class OneSuit(Guard):
    """The cards of a set are of one suit."""

    interchangeable = True

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        return len(set(map(suit_of, _tops(position, move)))) == 1

    def describe(self, board: Board) -> Message:
        return Message("The two cards must be of the same suit.")

    def lower(self, board: Board) -> Program:
        return program.suit(program.card_at(program.SOURCE)).equals(
            program.suit(program.card_at(program.TARGET))
        )


class Total(Sets):
    """Cards whose ranks add up to `total` are discarded together."""

    total: int
    only: tuple[Guard, ...] = ()

    interchangeable = ignores_suits = True

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def matches(self, ranks: Sequence[int]) -> bool:
        return sum(ranks) == self.total

    def rule(self) -> Message:
        return Message("Discard two cards that add up to {total}.", total=self.total)

    def notes(self) -> tuple[Message, ...]:
        if self.total <= JACK:
            return _ANY_SUITS, Message("An Ace counts 1.")
        return _ANY_SUITS, Message("An Ace counts 1, a Jack 11, a Queen 12 and a King 13.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        low, high = sorted(map(rank_of, _tops(position, move)))
        rule = Message(
            "Two cards go when they add up to {total}, as {low} and {high} do.",
            total=self.total,
            low=low,
            high=high,
        )
        yield Lesson("set", rule, True)
        for guard in self.only:
            yield from guard.lessons(board, position, move)
        values = [
            Message("{rank:a} counts {value}.", rank=rank, value=rank)
            for rank in (low, high)
            if not ACE < rank < JACK
        ]
        if values:
            yield Lesson("values", Paragraph(*values), True)

    lower = Sets.lower


class TotalOrSet(Total):
    """A pair that makes the total, or else one of the sets of ranks in `also`."""

    also: tuple[tuple[int, ...], ...] = ()

    def rank_sets(self) -> list[tuple[int, ...]]:
        return [*super().rank_sets(), *(tuple(sorted(ranks)) for ranks in self.also)]

    def _others(self) -> Message:
        sets = tuple(
            Clause("{count} {rank:plural}", count=len(ranks), rank=ranks[0])
            if len(set(ranks)) == 1
            else Clause("{ranks:a}", ranks=ranks)
            for ranks in self.also
        )
        return Message("You may also discard {sets:or}.", sets=sets)

    def rule(self) -> Message:
        return Paragraph(super().rule(), self._others())

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if sum(map(rank_of, _tops(position, move))) == self.total:
            yield from super().lessons(board, position, move)
        else:
            yield Lesson("other set", self._others(), True)

    lower = Sets.lower


class CourtAndThree(Sets):
    """A court card, with three different ranks from Two to Ten that add up to `total`."""

    total: int

    picks = 4
    interchangeable = ignores_suits = True

    def matches(self, ranks: Sequence[int]) -> bool:
        low, middle, high, court = ranks
        return ACE < low < middle < high < JACK <= court and low + middle + high == self.total

    def tally(self, ranks: Sequence[int]) -> Message:
        return Message("{done} of {total}", done=sum(rank for rank in ranks if rank < JACK), total=self.total)

    def rule(self) -> Message:
        return Message(
            "Discard four cards together: a Jack, Queen or King, and three different ranks "
            "from Two to Ten that add up to {total}.",
            total=self.total,
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        values = tuple(sorted(map(rank_of, _tops(position, move)))[:-1])
        text = Message("{values} make {total}, and go with a court card.", values=values, total=self.total)
        yield Lesson("set", text, True)

    lower = Sets.lower
