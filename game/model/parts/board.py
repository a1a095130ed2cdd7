"""A game's piles, and what every rule about them must say.

`Rule`, `Take`, `Put` and `Guard` stand here with `Zone` and `Board`: a rule is given the board, and the
board's zones hold the rules, so two modules would have to import each other.

A fact's default promises nothing, so a part that declares none is at worst slow, and never wrong.
tests/model/parts/test_contract.py checks each declared fact by brute force.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from operator import and_
from typing import TypeAlias

from game.model import program
from game.model.cards import Card, Pile
from game.model.errors import RookeryError, quoted
from game.model.faces import EVERY_FACE, Faces, Start
from game.model.lesson import Lesson, Wording
from game.model.links import Course, Link
from game.model.part import Part
from game.model.position import TRANSFER, Move, Position, Refusal, Role, Spot
from game.model.program import CannotLower, Lifting, Program, Table, Taking, Term
from game.model.shuffle import Pack
from game.text.message import Clause, Message, Paragraph, Verbatim, Written
from game.text.noun import Noun, Suitless

Piles: TypeAlias = Sequence[Pile]
Counters: TypeAlias = tuple[int, ...]
Which: TypeAlias = Role | tuple[str, ...]  # all the piles of a role, or some piles by name
# The numbers of top cards that may be lifted. Asked only of a pile whose top card is face up.
Lifts: TypeAlias = Callable[[Piles], Sequence[int]]
# The faces that a pile would take next. Of several cards, only the lowest has to be among them.
Wants: TypeAlias = Callable[[Position], Faces]

DEAL = "deal"  # the kind, and the spelling, of a click on the stock
_MOVES_KEPT = 4096


class Rule(Part):
    """A part that bears on play."""

    interchangeable = False  # piles of one zone could swap their cards, and this rule would not notice
    local = False  # it looks at no pile outside the zones that it belongs to
    ignores_suits = False
    homing_is_safe = False  # a card's going home early never turns this rule against the player

    def reads(self, board: Board) -> Collection[int]:
        """The piles that it looks at, takes from or deals to.

        Counting the foundations is not reading. Counting the redeals is reading the stock.
        """
        return board.piles_of(self) if self.local else board.every_pile

    def fills(self, board: Board) -> Collection[int]:
        """The piles to which it may add cards. Asked of actions and reactions."""
        return board.every_pile

    def likeness(self, board: Board, index: int) -> Hashable:
        """Equal for piles of one zone that this rule cannot tell apart."""
        return None if self.interchangeable or index not in self.reads(board) else index

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        """Where `homing_is_safe` is too much to say: whether it might hurt now, from this pile."""
        return not self.homing_is_safe

    def whole_run(self) -> Link | None:
        """How cards must follow one another, if it asks for whole runs to be made on the table."""
        return None

    def counters(self) -> tuple[str, ...]:
        """What it counts in a position. Each counter starts at 0, only rises, and has a limit."""
        return ()

    def needs(self) -> tuple[Role, ...]:
        """The kinds of pile that a game with this rule must have."""
        return ()

    def faults(self, board: Board) -> Iterator[Message]:
        """Why it makes no sense on a board that has what it `needs`."""
        return iter(())

    def misfit(self, board: Board, position: Position, index: int) -> Message | None:
        """Why this pile could never hold these cards, for a position that is typed in."""
        return None

    def lower_minds(self, board: Board, source: int) -> Program:
        """`minds_homing`, for the kernel."""
        return int(not self.homing_is_safe)


class Take(Rule):
    """What may be lifted from a pile."""

    top_only = False  # it always lifts the top card, and never more
    lifts_any = False  # it always lifts any face-up card, with all that lie on it
    crosses = False  # from a foundation, its card goes to another one and not back to the tableau
    never_carries = False  # a card moves along only on one that it follows by `order`

    @abstractmethod
    def bind(self, board: Board, index: int) -> Lifts: ...

    @abstractmethod
    def refusal(self, board: Board, piles: Piles, index: int, count: int) -> Refusal:
        """Why `count` face-up cards cannot be lifted."""

    @abstractmethod
    def describe(self, board: Board, index: int) -> Message | None: ...

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        """What a move from here shows."""
        if text := self.describe(board, move.sources[0]):
            yield Lesson(repr(self), text)

    def order(self) -> Link | None:
        """What makes cards a run here."""
        return None

    def runs(self) -> Link | None:
        """Its link, if it always lifts the runs by that link, and nothing else."""
        return None

    def covers(self, board: Board, index: int) -> tuple[int, ...]:
        """Piles that must be empty before anything is lifted here."""
        return ()

    def lower(self, board: Board, index: int) -> Lifting:
        """The rule as the kernel runs it. It counts only in the class that has it, and not in a subclass."""
        raise CannotLower


class Put(Rule):
    """What may be laid on a pile."""

    takes_runs = False
    holds_one = False  # between moves, its pile never has a second card
    is_foundation = False  # it is built card by card, and the table may show what it needs next
    ignores_order = False  # it cares which cards its piles hold, but not how they lie
    click_may_choose = False  # between several such piles; otherwise the player is left to choose

    @abstractmethod
    def bind(self, board: Board, index: int) -> Wants: ...

    @abstractmethod
    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        """Why the move's card, which the pile does not want, cannot go there."""

    @abstractmethod
    def describe(self, board: Board, index: int) -> Message | None: ...

    def decides(self, board: Board, position: Position, move: Move) -> bool:
        """Whether this move settles a rule for the rest of the deal, which no click may do unasked."""
        return self.uses_base() and not position.base

    def counts(self, board: Board, piles: Piles, counters: Counters) -> str | None:
        """Which of its `counters` rises, now that a card has been laid here."""
        return None

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        """What a move to here shows, the one to teach first leading."""
        if text := self.describe(board, move.target):
            yield Lesson(repr(self), text, True)

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        card, pile = board.named(move.card(position)), position.piles[move.target]
        zone, noun = board.zones[move.target], board.noun(move.target)
        if pile and zone.role is not Role.WASTE:
            top = board.named(pile[-1])
            return Wording(
                Message("Your turn: move {card} onto {top_card}.", card=card, top_card=top),
                # Translators: the name of a move, as it follows "Next:".
                Clause("{card} onto {top_card}", card=card, top_card=top),
            )
        if zone.called.istitle() or not board.has_fellows(move.target):
            return board.wording_to(card, move.target)
        return Wording(
            Message("Your turn: move {card} to an empty {pile}.", card=card, pile=noun),
            Clause("{card} to an empty {pile}", card=card, pile=noun),
        )

    def reason(self, board: Board, position: Position, move: Move) -> Message | None:
        """What a move to here achieves, where a hint could not tell by itself."""
        return None

    def misfit(self, board: Board, position: Position, index: int) -> Message | None:
        if not self.holds_one or len(position.piles[index]) <= 1:
            return None
        name = board.spots[index].name
        return Message("In {name}, {pile:a} holds only one card.", name=name, pile=board.noun(index))

    def aim(self, board: Board) -> Message | None:
        """What it means to bring every card here, where that is not simply filling foundations."""
        return None

    def uses_base(self) -> bool:
        """Whether its first card has the base rank."""
        return False

    def is_pointless(self, board: Board, position: Position, move: Move) -> bool:
        """Whether a click should pass over this move."""
        return False

    def builds(self) -> Link | None:
        """Its link, if a pile takes just what follows its top card, and an empty one what `opens` says."""
        return None

    def opens(self) -> Start | None:
        return None

    def course(self, place: int) -> Course | None:
        """The course of the zone's pile at `place`, if it takes that and nothing else."""
        return None

    def ever_takes(self) -> Faces:
        return EVERY_FACE

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        """As much of the pile as this rule can ever care about, if no card leaves it."""
        return bytes(sorted(pile)) if self.ignores_order else pile

    def lower(self, board: Board, index: int, base: int) -> Taking:
        raise CannotLower

    def by_top(self, board: Board, index: int, base: int, heights: int = 2) -> Taking:
        """The lowering of a rule that looks only at its pile's top card, and at heights below `heights`."""
        piles, counters = [b""] * len(board.spots), (0,) * len(board.counters)

        def wanted(pile: Pile) -> Faces:
            piles[index] = pile
            return board.wants[index](Position(tuple(piles), base, counters))

        def row(height: int) -> Table:
            by_face = tuple(wanted(bytes((card,)) * height) for card in range(52))
            return Table(by_face, reduce(and_, by_face))

        return Taking([program.while_empty(wanted(b"")), *map(row, range(1, heights))])


class Guard(Rule):
    """A condition that looks beyond the pile in question: on laying cards, or on an action."""

    rules_spaces = False  # its sentence says what fills a space, so the pile's own rule does not

    @abstractmethod
    def allows(self, board: Board, position: Position, move: Move) -> bool: ...

    @abstractmethod
    def describe(self, board: Board) -> Message: ...

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal:
        return Refusal(self.describe(board))

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        """What a move that it allows shows."""
        yield Lesson(repr(self), self.describe(board))

    def lower(self, board: Board) -> Program:
        raise CannotLower


@dataclass(frozen=True, slots=True)
class Zone:
    """Piles that share their rules. Without `take` no card is lifted; without `put` none is laid."""

    role: Role
    count: int = 1
    take: Take | None = None
    put: Put | None = None
    only: tuple[Guard, ...] = ()  # further conditions on laying cards here
    fed_by: tuple[Role, ...] = ()  # where those cards may come from, if not from anywhere
    holds: int | None = None  # the most cards in one pile
    noun: str = ""  # one pile, if the role's own word will not do: "fan"
    called: str = ""  # all the piles: "pyramid". A proper name, "Flipper", is also written on the table.

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in (self.take, self.put, *self.only) if rule)

    @property
    def order(self) -> Link | None:
        return self.take.order() if self.take else None

    @property
    def builds(self) -> Link | None:
        return self.put.builds() if self.put else None

    @property
    def opens(self) -> Start | None:
        return self.put.opens() if self.put else None

    def course(self, place: int) -> Course | None:
        return self.put.course(place) if self.put else None


def span(role: Role, first: int, last: int, step: int = 1) -> tuple[str, ...]:
    """The names of some piles: `span(TABLEAU, 1, 4)` is t1 to t4."""
    return tuple(f"{role.value}{number}" for number in range(first, last + 1, step))


class Board:
    """Piles stand in the order of `Role`, and within a role in the order of the game's zones."""

    def __init__(
        self, title: str, pack: Pack, zones: Sequence[Zone], counters: Sequence[str], packet: int
    ) -> None:
        self.title, self.pack = Written(title), pack
        self.counters = {name: place for place, name in enumerate(counters)}  # into `Position.counters`
        self.packet = packet  # how many cards are turned onto the waste at once
        self.cards = bytes(sorted(pack.cards()))
        self.zones: list[Zone] = []  # one entry for each pile, as are `places` and `spots`
        self.places: list[int] = []  # the pile's number among those of its kind, from 0
        self.kinds: dict[Zone, tuple[int, ...]] = {}  # the piles of each distinct zone
        self._by_role: dict[Role, tuple[int, ...]] = {}
        spots: list[Spot] = []
        for role in Role:
            first = len(spots)
            for zone in (zone for zone in zones if zone.role is role):
                fellows, label = self.kinds.get(zone, ()), zone.called if zone.called.istitle() else ""
                self.kinds[zone] = (*fellows, *range(len(spots), len(spots) + zone.count))
                for place in range(len(fellows), len(fellows) + zone.count):
                    suffix = "" if role in (Role.WASTE, Role.STOCK) else str(len(spots) - first + 1)
                    spots.append(Spot(role.value + suffix, role, label))
                    self.places.append(place)
                    self.zones.append(zone)
            self._by_role[role] = tuple(range(first, len(spots)))
        self.spots, self.every_pile = tuple(spots), range(len(spots))
        self.index = {spot.name: index for index, spot in enumerate(spots)}
        self.tableau, self.cells = self.piles(Role.TABLEAU), self.piles(Role.CELLS)
        self.homes = self.piles(Role.FOUNDATIONS)
        self.stock, self.waste = self.index.get("stock", -1), self.index.get("waste", -1)
        self.spare = len(spots)  # a pile in which programs may gather cards
        # Whether a card can ever be lifted along with one that it does not follow.
        self.carries = any(zone.take and not zone.take.never_carries for zone in zones)
        self.deal_move = Move(DEAL, (self.stock,), self.stock, 0, DEAL)
        self.transfer = lru_cache(_MOVES_KEPT)(self._transfer)

    # Piles

    def piles(self, which: Which) -> tuple[int, ...]:
        return self._by_role[which] if isinstance(which, Role) else tuple(map(self.pile_named, which))

    def pile(self, role: Role) -> int:
        """The first pile of a role, for roles that have only one."""
        return self._by_role[role][0]

    def pile_named(self, name: object) -> int:
        if isinstance(name, str) and name.lower() in self.index:
            return self.index[name.lower()]
        ends = [[self.spots[piles[at]].name for at in (0, -1)] for piles in self._by_role.values() if piles]
        # Translators: a range of piles, such as t1 to t8.
        known = tuple(Clause("{a} to {b}", a=a, b=b) if a != b else Verbatim(a) for a, b in ends)
        raise RookeryError(
            Paragraph(
                Message("{game} has no pile {text}.", game=self.title, text=quoted(name)),
                Message("Its piles are {names}.", names=known),
            )
        )

    def piles_of(self, rule: Rule) -> tuple[int, ...]:
        return tuple(index for zone, piles in self.kinds.items() if rule in zone.rules for index in piles)

    def fellows(self, index: int) -> tuple[int, ...]:
        """The piles with the same rules as this one, itself among them."""
        return self.kinds[self.zones[index]]

    def has_fellows(self, index: int) -> bool:
        return len(self.fellows(index)) > 1

    def counter(self, name: str) -> Term:
        return program.counter(self.counters[name])

    def raised(self, counters: Counters, name: str) -> Counters:
        place = self.counters[name]
        return *counters[:place], counters[place] + 1, *counters[place + 1 :]

    # Rules, bound to their piles

    @cached_property
    def lifts(self) -> dict[int, Lifts]:
        return {index: zone.take.bind(self, index) for index, zone in enumerate(self.zones) if zone.take}

    @cached_property
    def wants(self) -> dict[int, Wants]:
        return {index: zone.put.bind(self, index) for index, zone in enumerate(self.zones) if zone.put}

    def _transfer(self, source: int, target: int, count: int = 1) -> Move:
        spelling = f"{self.spots[source].name}-{self.spots[target].name}{f':{count}' if count != 1 else ''}"
        return Move(TRANSFER, (source,), target, count, spelling)

    # Values for the slots of messages

    def noun(self, *piles: int) -> Noun:
        """The word for any one of these piles."""
        nouns = {self.zones[pile].noun for pile in piles}
        shortest = min(nouns, key=len)
        shared = shortest if all(noun.endswith(shortest) for noun in nouns) else ""
        return Noun(shared or self.zones[piles[0]].role.noun)

    def name(self, *piles: int) -> Noun:
        """The word for all these piles."""
        names = {self.zones[pile].called for pile in piles}
        called = names.pop() if len(names) == 1 else ""
        return Noun(called) if called else Noun(self.noun(*piles).word, len(piles) > 1)

    def counted(self, *piles: int) -> Noun:
        """The word for all these piles, with their number."""
        return Noun(self.noun(*piles).word, len(piles) > 1, len(piles))

    def numbered(self, pile: int) -> Message:
        """One pile by its number among those of its role: "column 3"."""
        alike = self.piles(self.spots[pile].role)
        if len(alike) == 1:
            # Translators: the only pile of its kind, where another would be "column 3". Give the same forms.
            return Clause("{pile:the}", pile=self.noun(pile))
        return Clause("{pile} {number}", pile=self.noun(pile), number=alike.index(pile) + 1)

    def namesakes(self, *piles: int) -> tuple[int, ...]:
        """All that the word for these piles would be taken to mean."""
        noun = self.noun(*piles)
        return tuple(pile for pile in self.every_pile if pile in piles or self.noun(pile) == noun)

    def name_of(self, role: Role) -> Noun:
        return self.name(*self.piles(role))

    def named(self, card: Card) -> Card:
        return Suitless(card) if len(self.pack.suits) == 1 else card

    def wording_to(self, card: Card, target: int) -> Wording:
        """A move to a pile that is known by its name."""
        return Wording(
            Message("Your turn: move {card} to the {pile}.", card=card, pile=self.name(target)),
            Clause("{card} to the {pile}", card=card, pile=self.name(target)),
        )
