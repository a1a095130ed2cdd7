"""Parts and zones that many families use."""

from game.model.cards import ACE, KING
from game.model.definition import Chance
from game.model.faces import Base, Opening, Start
from game.model.links import DOWN, EQUAL, UP, UP_OR_DOWN, Link, Suits
from game.model.parts.board import Guard, Zone, span
from game.model.parts.foundations import OnePerSuit, Path
from game.model.parts.overlapping import Peaks, Uncovered, peaks
from game.model.parts.put import Build, Cell, Discards
from game.model.parts.refills import Refill
from game.model.parts.setup import Fill, Place
from game.model.parts.take import Group, Run, Top
from game.model.position import Role
from game.model.shuffle import Pack

TABLEAU, CELLS, RESERVE = Role.TABLEAU, Role.CELLS, Role.RESERVE
FOUNDATIONS, WASTE, STOCK = Role.FOUNDATIONS, Role.WASTE, Role.STOCK
LUCK, BALANCED, SKILL = Chance.LUCK, Chance.BALANCED, Chance.SKILL
ANY, NOTHING = Opening.ANY, Opening.NOTHING
TWO_PACKS, THREE_PACKS, FOUR_PACKS = Pack(2), Pack(3), Pack(4)
TWO_TO_SIX = (2, 3, 4, 5, 6)  # which a short pack lacks

ANY_SUIT = Link(DOWN)
IN_SUIT = Link(DOWN, Suits.SAME)
ALTERNATING = Link(DOWN, Suits.ALTERNATE)
OTHER_SUIT = Link(DOWN, Suits.OTHER)
EITHER_WAY_IN_SUIT = Link(UP_OR_DOWN, Suits.SAME)
ANY_SUIT_WRAPPING = Link(DOWN, wrap=True)
IN_SUIT_WRAPPING = Link(DOWN, Suits.SAME, wrap=True)
ALTERNATING_WRAPPING = Link(DOWN, Suits.ALTERNATE, wrap=True)
EITHER_WAY_WRAPPING = Link(UP_OR_DOWN, Suits.SAME, wrap=True)
UP_WRAPPING = Link(UP, Suits.SAME, wrap=True)
UP_ALTERNATING = Link(UP, Suits.ALTERNATE)
EQUAL_RANK = Link(EQUAL)
NEIGHBOURS = Link(UP_OR_DOWN, wrap=True)
UP_BY_TWOS = Link((2,), Suits.SAME)

FOUR_HOMES = Zone(FOUNDATIONS, 4, put=Path(ACE))
EIGHT_HOMES = Zone(FOUNDATIONS, 8, put=Path(ACE))
TWELVE_HOMES = Zone(FOUNDATIONS, 12, put=Path(ACE))
EIGHT_IN_ANY_SUIT = Zone(FOUNDATIONS, 8, put=Path(ACE, Link(UP)))
EIGHT_FROM_BASE = Zone(FOUNDATIONS, 8, put=Path(Base(), UP_WRAPPING))
_UP_FROM_ACE = Zone(FOUNDATIONS, put=OnePerSuit(Path(ACE)), noun="Ace foundation")
_DOWN_FROM_KING = Zone(FOUNDATIONS, put=OnePerSuit(Path(KING, IN_SUIT)), noun="King foundation")
TWO_WAY_HOMES = (*[_UP_FROM_ACE] * 4, *[_DOWN_FROM_KING] * 4)
TWO_WAY_PAIRS = (_UP_FROM_ACE, _DOWN_FROM_KING) * 4  # the two of each suit side by side
KINGS_APART = (
    Zone(FOUNDATIONS, 8, put=Path(ACE, length=12)),
    Zone(FOUNDATIONS, put=Path(KING, EQUAL_RANK, 8), noun="King pile"),
)
HOMES_FROM_BASE = Zone(FOUNDATIONS, 4, put=Path(Base(), UP_WRAPPING))
HOMES_IN_ANY_SUIT = Zone(FOUNDATIONS, 4, put=Path(ACE, Link(UP)))
A_STOCK = Zone(STOCK)
STOCK_AND_WASTE = (A_STOCK, Zone(WASTE, take=Top()))

ACES, TWOS, KINGS = "AC AS AH AD", "2C 2S 2H 2D", "KC KS KH KD"
EIGHT_ACES, EIGHT_TWOS = "AC AC AS AS AH AH AD AD", "2C 2C 2S 2S 2H 2H 2D 2D"
TURN_ONE, TURN_THREE = Fill(WASTE, 1), Fill(WASTE, 3)
ACES_AND_KINGS = Place(ACES, span(FOUNDATIONS, 1, 4)), Place(KINGS, span(FOUNDATIONS, 5, 8))
ACE_AND_KING_PAIRS = Place(ACES, span(FOUNDATIONS, 1, 7, 2)), Place(KINGS, span(FOUNDATIONS, 2, 8, 2))
LIVE_WASTE = Refill(WASTE)
A_RESERVE = Zone(RESERVE, take=Top())
OPEN_STOCK = Zone(STOCK, take=Top())
REFILL_FROM_WASTE = Refill(TABLEAU, (WASTE, STOCK))


def stairs(count: int) -> tuple[int, ...]:
    """One card, two cards, and so on."""
    return tuple(range(1, count + 1))


def twice(rank: str) -> str:
    """The eight cards of a rank in two packs."""
    return " ".join(rank + suit for suit in "CCSSHHDD")


def packets(role: Role, piles: int, size: int) -> tuple[str, ...]:
    """For a deal that gives each pile in turn several cards."""
    return tuple(name for name in span(role, 1, piles) for _ in range(size))


def discards(alone: int | Opening = NOTHING, *only: Guard) -> Zone:
    return Zone(FOUNDATIONS, put=Discards(alone), only=only, noun="discard pile")


def suit_runs(count: int, link: Link = ANY_SUIT, space: Start = ANY) -> Zone:
    """Columns built by `link`, in which only runs of one suit move together."""
    return Zone(TABLEAU, count, Run(Link(DOWN, Suits.SAME, link.wrap)), Build(link, space))


def singly(count: int, link: Link, space: Start = ANY, noun: str = "") -> Zone:
    """Columns built by `link`, one card at a time."""
    return Zone(TABLEAU, count, Top(), Build(link, space), noun=noun)


def runs(count: int, link: Link, space: Start = ANY, limit: Guard | None = None) -> Zone:
    """Columns built by `link`, whose runs move together."""
    return Zone(TABLEAU, count, Run(link), Build(link, space), (limit,) if limit else ())


def groups(count: int, link: Link, space: Start = KING) -> Zone:
    """Columns built by `link`, in which any face-up card moves with all that lie on it."""
    return Zone(TABLEAU, count, Group(), Build(link, space))


def cells(count: int) -> Zone:
    return Zone(CELLS, count, Top(), Cell())


def single_reserves(count: int) -> Zone:
    return Zone(RESERVE, count, Top(), holds=1)


def overlapping(shape: Peaks, called: str, copies: int = 1) -> Zone:
    """Single cards, each free once those that overlap it have gone."""
    return Zone(TABLEAU, copies * shape.size, Uncovered(shape), holds=1, noun="place", called=called)


SEVEN_ROWS = peaks(1, 7)
A_PYRAMID = overlapping(SEVEN_ROWS, "pyramid")
