"""An exhaustive search for games like Penguin: in-suit runs of any length, and spaces for the last rank only.

Each card has one parent, so a card that goes from a cell to its parent can come straight back. Positions are
therefore kept with all such moves made, and runs move only whole. A card that can go home goes, because
nothing is left to build on it. The exception is a suit's first card where building wraps (the Beak), since
the suit's last card may need it: sending it home, and building on it, are choices like any other.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TypeAlias

from game.solver.answer import Budget, Verdict
from game.solver.frontier import BATCH, Memo, Outcome, Trail, won_by
from game.solver.packed import CELL, HOME, LAST_RANK, RANK, SUIT_STEP, CellTable, Shift, cards_in

_MOST_POSITIONS = 200_000
_FIRST_CARDS = sum(1 << SUIT_STEP * suit for suit in range(4))
_LAST_CARDS = _FIRST_CARDS << LAST_RANK

_BREAK, _BLOCKER, _FULL_CELL, _FIRST_CARD_OUT, _CARD = 2, 3, 2, 3, 1

# Columns, cards in cells, and the moves that led there; not yet settled.
_Child: TypeAlias = tuple[list[bytes], int, int, list[Shift]]


def search(table: CellTable, cells: int, wraps: bool, budget: Budget) -> Outcome[Shift]:
    unforced = _FIRST_CARDS if wraps else 0
    costs = Memo(_cost)
    cost_of = costs.__getitem__
    seen = set()
    queue: list[tuple[int, int, list[bytes], int, int, Trail]] = []
    children: Iterator[_Child] = iter([(list(table.columns), table.held, table.wanted, [])])
    trail: Trail = None
    expanded = 0
    while True:
        for columns, held, wanted, shifts in children:
            held, wanted = _settle(columns, held, wanted, unforced, shifts)
            key = (frozenset(columns), held)
            if key in seen:
                continue
            if not held and not any(columns):
                return won_by((trail, shifts))
            seen.add(key)
            cost = sum(map(cost_of, columns)) + _FULL_CELL * held.bit_count()
            cost += _FIRST_CARD_OUT * (wanted & unforced).bit_count()
            heappush(queue, (cost, -len(seen), columns, held, wanted, (trail, shifts)))
        if not queue:
            return Outcome(Verdict.UNWINNABLE)
        expanded += 1
        if not expanded % BATCH and not (budget.spend(BATCH) and len(seen) < _MOST_POSITIONS):
            return Outcome(Verdict.UNKNOWN)
        _, _, columns, held, wanted, trail = heappop(queue)
        children = _children(columns, held, wanted, cells - held.bit_count(), unforced)


def _cost(column: bytes) -> int:
    """Breaks in runs, and runs that lie over a lower card of their suit."""
    cost = _CARD * len(column)
    lowest = [255] * 4
    under = -1
    for card in column:
        suit = card // SUIT_STEP
        if card < lowest[suit]:
            lowest[suit] = card
            if card + 1 != under and (under >= 0 or card & RANK != LAST_RANK):
                cost += _BREAK
        elif card + 1 != under:
            cost += _BREAK + _BLOCKER
        under = card
    return cost


def _settle(
    columns: list[bytes], held: int, wanted: int, unforced: int, shifts: list[Shift]
) -> tuple[int, int]:
    """Make the moves that cannot hurt: first all cards home, then cards from the cells to their parents."""
    before = 0
    while before != wanted:
        before = wanted
        due = wanted & ~unforced
        while ready := held & due:
            shifts += [(card, CELL, HOME, 1) for card in cards_in(ready)]
            held ^= ready
            wanted += ready
            due += ready
        for index, column in enumerate(columns):
            while column and due >> column[-1] & 1:
                card = column[-1]
                shifts.append((card, index, HOME, 1))
                wanted += 1 << card
                due += 1 << card
                columns[index] = column = column[:-1]
    parents = held << 1
    for index, column in enumerate(columns):
        while column and parents >> column[-1] & 1:
            card = column[-1] - 1
            shifts.append((card, CELL, index, 1))
            held ^= 1 << card
            columns[index] = column = column + bytes((card,))
    return held, wanted


def _children(columns: list[bytes], held: int, wanted: int, free: int, unforced: int) -> Iterator[_Child]:
    tops = {column[-1]: index for index, column in enumerate(columns) if column}
    space = columns.index(b"") if len(tops) < len(columns) else None

    def places(card: int) -> list[int]:
        if card & RANK != LAST_RANK:
            return [tops[card + 1]] if card + 1 in tops else []
        beak = [tops[card - LAST_RANK]] if unforced and card - LAST_RANK in tops else []
        return beak if space is None else [*beak, space]

    for top, source in tops.items():
        column = columns[source]
        start = _run_start(column, len(column) - 1)
        if len(column) - start <= free:
            after = columns.copy()
            after[source] = column[:start]
            run = column[start:][::-1]
            parked = ((1 << len(run)) - 1) << top
            yield after, held | parked, wanted, [(card, source, CELL, 1) for card in run]
        starts = [start]
        if unforced and start and column[start] - column[start - 1] == LAST_RANK == column[start] & RANK:
            starts.append(_run_start(column, start - 1))  # the run goes on through the Beak
        for start in starts:
            for target in places(column[start]):
                if target != source and (start or target != space):
                    after = columns.copy()
                    after[source] = column[:start]
                    after[target] += column[start:]
                    yield after, held, wanted, [(column[start], source, target, len(column) - start)]
        if wanted >> top & 1:
            after = columns.copy()
            after[source] = column[:-1]
            yield after, held, wanted + (1 << top), [(top, source, HOME, 1)]
    for card in cards_in(held & (_LAST_CARDS | wanted)):
        if wanted >> card & 1:
            yield columns.copy(), held ^ 1 << card, wanted + (1 << card), [(card, CELL, HOME, 1)]
            continue
        for target in places(card):
            after = columns.copy()
            after[target] += bytes((card,))
            yield after, held ^ 1 << card, wanted, [(card, CELL, target, 1)]


def _run_start(column: bytes, index: int) -> int:
    while index and column[index - 1] == column[index] + 1:
        index -= 1
    return index
