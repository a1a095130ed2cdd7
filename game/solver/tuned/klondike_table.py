"""The table of Klondike with unlimited passes as a few bit masks, and the plays that it allows.

A run can always hop to the twin of the card that it lies on (same rank, same colour), so which twin holds it
never matters. It is enough to know which cards are face up, and which of those are roots: cards that still
lie where they were dealt. Clicks on the stock are free, and count as part of the play that they lead to.

A card is 4 * rank + 2 * shade + twin, where its shade is its colour, flipped at each rank. The two cards that
it may lie on are then the pair of bits four places up.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from game.solver.frontier import Memo
from game.solver.tuned.packed import cards_in

Play: TypeAlias = tuple[int, bool]  # a card, and whether it goes home rather than to a column
# The face-up cards in the columns, the roots among them, and the next card of each suit.
Masks: TypeAlias = tuple[int, int, int]
# Then the talon (the waste from the bottom, and the stock from the top), and how much of it is waste.
Table: TypeAlias = tuple[Masks, bytes, int]
Step: TypeAlias = tuple[tuple[Play, ...], int, Table]  # plays, the clicks that they need, and what they leave

ACES = 0b1111
_KINGS = ACES << 48
ALL_HOME = _KINGS << 4
_PAIRS = int("01" * 26, 2)
_LOW_SHADE = int("0011" * 13, 2)


class Setting(NamedTuple):
    """What stays the same throughout a search."""

    columns: int
    draw: int
    hidden: dict[int, int]  # the cards under each root, and under each card that may become one
    next_root: dict[int, int]  # the first of those, as a mask


def successors(cards: int) -> int:
    """For each card, the next of its suit."""
    return _other_shade(cards) << 4


def predecessors(cards: int) -> int:
    return _other_shade(cards >> 4)


def safe_cards(wanted: int) -> int:
    """Wanted cards at most one rank above those of the other colour, and two above that of their own.

    Whatever could be built on such a card could go home instead, and so could whatever is built on that.
    """

    def lead_allowed(card: int, other: int) -> int:
        differences = card ^ other
        return 1 if (differences >> 1 ^ differences >> 2) & 1 else 2

    cards = list(cards_in(wanted))
    return sum(1 << a for a in cards if all(a // 4 - b // 4 <= lead_allowed(a, b) for b in cards))


def plays(table: Table, setting: Setting, safe: int) -> Iterator[Step]:
    """One play at a time. A safe play comes alone."""
    (showing, roots, wanted), talon, turned = table
    uncovered, fits = openings(showing, roots, showing ^ roots, setting)
    ready = showing & uncovered & wanted
    for card in cards_in(1 << (ready & safe).bit_length() - 1 if ready & safe else ready):
        now_showing, now_roots = uprooted(showing, roots, card, setting)
        yield ((card, True),), 0, ((now_showing ^ 1 << card, now_roots, wanted ^ _STEP[card]), talon, turned)
    if ready & safe:
        return
    for card in cards_in(roots & fits):
        yield ((card, False),), 0, ((*uprooted(showing, roots, card, setting), wanted), talon, turned)
    useful = fits | wanted
    for size, clicks in WASTE_SIZES[len(talon), turned, setting.draw]:
        card = talon[size - 1]
        if useful >> card & 1:
            rest = talon[: size - 1] + talon[size:]
            if wanted >> card & 1:
                yield ((card, True),), clicks, ((showing, roots, wanted ^ _STEP[card]), rest, size - 1)
            if fits >> card & 1:
                yield ((card, False),), clicks, ((showing | 1 << card, roots, wanted), rest, size - 1)
    for card in cards_in(predecessors(wanted) & fits):
        yield ((card, False),), 0, ((showing | 1 << card, roots, wanted ^ _STEP[card]), talon, turned)


def is_doomed(setting: Setting, masks: Masks) -> bool:
    """Whether some root could never move, even if the talon lay open and no play ever spoilt another."""
    showing, roots, wanted = masks
    built = showing ^ roots
    loose = _PAIRS * 3 ^ showing ^ sum([setting.hidden[root] for root in cards_in(roots)])  # talon and home
    before = None
    while roots and before != (showing, roots, wanted):
        before = showing, roots, wanted
        uncovered, fits = openings(showing, roots, built, setting)
        going = wanted & (loose | showing & uncovered)
        wanted ^= going | successors(going)
        built &= ~going
        showing |= loose & fits
        if leaving := roots & (fits | going):
            for root in cards_in(leaving):
                showing, roots = uprooted(showing, roots, root, setting)
    return bool(roots)


def openings(showing: int, roots: int, built: int, setting: Setting) -> tuple[int, int]:
    """The pairs of twins of which one is uncovered, and the cards that have a place in some column."""
    children = (built << 4 & _PAIRS) + (built << 3 & _PAIRS)
    spare = (showing & _PAIRS) + (showing >> 1 & _PAIRS) - children  # a two-bit count for each pair
    uncovered = ((spare | spare >> 1) & _PAIRS) * 3
    has_space = roots.bit_count() + (built & _KINGS).bit_count() < setting.columns
    return uncovered, uncovered >> 4 | _KINGS * has_space


def _other_shade(cards: int) -> int:
    return (cards & _LOW_SHADE) << 2 | cards >> 2 & _LOW_SHADE


def uprooted(showing: int, roots: int, card: int, setting: Setting) -> tuple[int, int]:
    """The face-up cards and the roots, once `card` has left its place."""
    if not roots >> card & 1:
        return showing, roots
    under = setting.next_root[card]
    # A King at the bottom of its column is no different from one that was moved there.
    is_root = not (under & _KINGS and under == setting.hidden[card])
    return showing | under, roots ^ 1 << card | under * is_root


def _waste_sizes(question: tuple[int, int, int]) -> list[tuple[int, int]]:
    """Each size that clicking can bring the waste to, with the fewest clicks."""
    length, size, draw = question
    clicks: dict[int, int] = {}
    while size not in clicks:
        clicks[size] = len(clicks)
        size = 0 if size == length else min(size + draw, length)
    return [(size, count) for size, count in clicks.items() if size]


WASTE_SIZES = Memo(_waste_sizes)
_STEP = tuple(
    1 << card | successors(1 << card) for card in range(52)
)  # of `wanted`, as a card goes or returns
