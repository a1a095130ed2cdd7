"""For the Spiders, the line to the next new card.

The search plays on past a card that turns up, as if it fitted nowhere, and the line stops at the first
such card on the way to the best table. Only when none can be turned up does it deal, from the table that
does best after some guesses at the row.
"""

from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush, nsmallest
from typing import NamedTuple, TypeAlias

from game.hints.fair.sightings import Line
from game.hints.fair.spider_prices import BLANK, MIXED_SUITS, ONE_SUIT, Column, Weights, priced, ranks_on_top
from game.hints.unseen import filled
from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.position import Position
from game.solver.frontier import Memo, Trail, steps_of
from game.solver.tuned.packed import RANK
from game.solver.tuned.spider_games import table_of
from game.solver.tuned.spider_table import SUIT_LENGTH, Columns, Slide, may_deal

_POSITIONS, _POSITIONS_BEFORE_A_DEAL, _POSITIONS_AT_THE_END = 400, 1000, 2500
_TABLES_TO_DEAL_FROM, _ROWS_GUESSED, _POSITIONS_AFTER_A_ROW = 8, 14, 10
_OWN_SHARE = 0.2  # of a table's own price, beside its mean price after the guessed rows
_MOVE = 3
_BLANKED = bytes(BLANK if is_hidden(card) else card for card in range(256))

# A slide, the columns that it leaves at its source and target, whether it finishes a run, and the new price.
_Step: TypeAlias = tuple[Slide, bytes, bytes, bool, float]


class _Table(NamedTuple):
    columns: Columns
    spent: float = 0  # on moves, less what finished runs have earned
    trail: Trail = None


def plan(engine: Engine, view: Position, effort: float) -> Line:
    columns, rows = table_of(engine, filled(engine, view, 0))
    search = _Search(ONE_SUIT if len(engine.game.pack.suits) == 1 else MIXED_SUITS)
    start = _Table(tuple(column.translate(_BLANKED) for column in columns))
    most = _POSITIONS_BEFORE_A_DEAL if rows else _POSITIONS_AT_THE_END
    _, turning_up, tables = search.explore(start, _POSITIONS * effort, most * effort)
    if turning_up or not rows:
        return tuple(engine.transfer(*slide) for slide in steps_of(turning_up))
    choices = [
        search.without_spaces(table) for table in nsmallest(_TABLES_TO_DEAL_FROM, tables, search.deal_price)
    ]
    choices = [table for table in choices if may_deal(table.columns)]
    if len(choices) > 1:
        guessed = [table_of(engine, filled(engine, view, seed)).rows[0] for seed in range(_ROWS_GUESSED)]
        choices.sort(key=partial(search.outlook, guessed, _POSITIONS_AFTER_A_ROW * effort))
    if not choices:
        return ()
    return (*(engine.transfer(*slide) for slide in steps_of(choices[0].trail)), engine.board.deal_move)


class _Search:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._column: Memo[bytes, Column] = Memo(partial(priced, weights))
        self._for_spaces: Memo[int, float] = Memo(
            lambda count: weights.first_space * (count > 0) + weights.second_space * (count > 1)
        )

    def explore(self, start: _Table, positions: float, most: float) -> tuple[float, Trail, list[_Table]]:
        """The lowest price met, the way to the best line's first new card, and the tables that show none.

        It looks at so many `positions`, and on to `most` while no card has turned up.
        """
        distance, finished_run = self._weights.distance, self._weights.finished_run
        lowest, best, best_way = self._price(start.columns), 0.0, None
        tables: list[_Table] = []
        met: set[Columns] = set()
        # The order, a tie-break, the moves made, the table before the step, and the way to a first new card.
        queue: list[tuple[float, int, int, _Table, _Step | None, Trail]] = [(0, 0, 0, start, None, None)]
        offered = 0
        while queue and len(met) < (positions if best_way else most):
            _, _, made, table, step, way = heappop(queue)
            table = self._after(table, step) if step else table
            if (key := tuple(sorted(table.columns))) in met:
                continue
            met.add(key)
            if not way:
                tables.append(table)
            for step in self._steps(table.columns):
                slide, left, joined, finishes, price = step
                price += table.spent + _MOVE + finished_run * finishes
                turns_up = (left and left[-1] == BLANK) or (finishes and joined and joined[-1] == BLANK)
                onward = way or ((table.trail, (slide,)) if turns_up else None)
                if onward and (not best_way or price < best):
                    best, best_way = price, onward
                lowest, offered = min(lowest, price), offered + 1
                heappush(queue, (price + distance * made, offered, made + 1, table, step, onward))
        return lowest, best_way, tables

    def deal_price(self, table: _Table) -> float:
        return table.spent + sum([self._column[cards].deal_price for cards in table.columns])

    def without_spaces(self, table: _Table) -> _Table:
        """A deal needs them filled. No card can be turned up by that, or the search would have found it."""
        while not may_deal(table.columns):
            space = table.columns.index(b"")
            fillings = []
            for source, cards in enumerate(table.columns):
                if len(cards) > 1 and (run := self._column[cards].run):
                    count = run if run < len(cards) else 1
                    step = (source, space, count), cards[:-count], cards[-count:], False, 0
                    fillings.append(self._after(table, step))
            if not fillings:
                break
            table = min(fillings, key=self.deal_price)
        return table

    def outlook(self, rows: list[bytes], positions: float, table: _Table) -> float:
        total = 0.0
        for row in rows:
            columns = [cards + row[index : index + 1] for index, cards in enumerate(table.columns)]
            done = [self._column[cards].run == SUIT_LENGTH for cards in columns]
            dealt = tuple(
                cards[:-SUIT_LENGTH] if gone else cards for cards, gone in zip(columns, done, strict=True)
            )
            total += self.explore(_Table(dealt), positions, positions)[0] + self._weights.finished_run * sum(
                done
            )
        return table.spent + total / len(rows) + _OWN_SHARE * self.deal_price(table)

    def _after(self, table: _Table, step: _Step) -> _Table:
        slide, left, joined, finishes, _ = step
        columns = list(table.columns)
        columns[slide[0]], columns[slide[1]] = left, joined
        spent = table.spent + _MOVE + self._weights.finished_run * finishes
        return _Table(tuple(columns), spent, (table.trail, (slide,)))

    def _price(self, columns: Columns) -> float:
        prices, _, _, _, tallies = zip(*map(self._column.__getitem__, columns), strict=True)
        tops = self._weights.top_rank * ranks_on_top(sum(tallies))
        return float(sum(prices) + tops + self._for_spaces[columns.count(b"")])

    def _steps(self, columns: Columns) -> Iterator[_Step]:
        """Prices each slide from the two columns that it changes."""
        column_of, for_spaces, top_rank = self._column, self._for_spaces, self._weights.top_rank
        shapes = [column_of[cards] for cards in columns]
        total, tally = sum([each.price for each in shapes]), sum([each.tally for each in shapes])
        spaces = columns.count(b"")
        for slide in _slides(columns, shapes):
            source, target, count = slide
            left, joined = columns[source][:-count], columns[target] + columns[source][-count:]
            if finishes := column_of[joined].run == SUIT_LENGTH:
                joined = joined[:-SUIT_LENGTH]
            gave, took, gives, takes = shapes[source], shapes[target], column_of[left], column_of[joined]
            price = total - gave.price - took.price + gives.price + takes.price
            price += top_rank * ranks_on_top(tally - gave.tally - took.tally + gives.tally + takes.tally)
            price += for_spaces[spaces + (not left) + (not joined) - (not columns[target])]
            yield slide, left, joined, finishes, price


def _slides(columns: Columns, shapes: list[Column]) -> Iterator[Slide]:
    """The moves of whole runs, and the splits that make a longer run."""
    space = columns.index(b"") if b"" in columns else None
    runs = [
        (index, shape.run, shape.top, shape.top & RANK) for index, shape in enumerate(shapes) if shape.run
    ]
    for source, run, top, rank in runs:
        for target, other_run, other_top, other_rank in runs:
            count = other_rank - rank
            if 0 < count <= run and (count == run or (other_top == top + count and count + other_run > run)):
                yield source, target, count
        if space is not None and run < len(columns[source]):
            yield source, space, run
