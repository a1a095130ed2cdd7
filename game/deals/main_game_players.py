"""A player of each main game who never plans or undoes, for grading deals. Any change would regrade them."""

from collections.abc import Callable
from random import Random

from game.model.engine import Engine
from game.model.position import Position, Role
from game.solver.tuned import cell_games, spider_games, suit_cells
from game.solver.tuned.packed import CellTable, run_start
from game.solver.tuned.spider_table import Columns, Slide, SpiderTable, dealt, may_deal, slid

TRIES = 20
_WHIM = 2  # how many cells' worth of chance goes into a choice


def simple_wins(engine: Engine, position: Position) -> int:
    chance = Random(0).random  # the one method whose sequence Python promises to keep
    if spider_games.fits(engine):
        spider = spider_games.table_of(engine, position)
        return sum(_wins_spider(spider, chance) for _ in range(TRIES))
    table, cells = cell_games.table_of(engine, position), len(engine.board.piles(Role.CELLS))
    wraps = bool(cell_games.suit_runs_wrap(engine, position.base))
    return sum(_wins_cells(table, cells, wraps, chance) for _ in range(TRIES))


def _wins_spider(table: SpiderTable, chance: Callable[[], float]) -> bool:
    """Build a whole run on a card; failing that, move one to a space; failing that, deal."""
    columns, rows = table.columns, list(table.rows)
    while rows or any(columns):
        if slides := _simple_slides(columns):
            columns = slid(columns, *slides[int(chance() * len(slides))])
        elif not rows:
            return False
        else:
            while not may_deal(columns):
                columns = slid(columns, columns.index(max(columns, key=len)), columns.index(b""), 1)
            columns = dealt(columns, rows.pop(0))
    return True


def _simple_slides(columns: Columns) -> list[Slide]:
    runs = [(index, column, run_start(column)) for index, column in enumerate(columns) if column]
    tops = {column[-1]: index for index, column, _ in runs}
    builds = [
        (source, tops[column[start] + 1], len(column) - start)
        for source, column, start in runs
        if column[start] + 1 in tops
    ]
    if builds or all(columns):
        return builds
    return [(source, columns.index(b""), len(column) - start) for source, column, start in runs if start]


def _wins_cells(table: CellTable, cells: int, wraps: bool, chance: Callable[[], float]) -> bool:
    """Move to a new table, mostly the one with the fewest cards out and the fewest in the cells."""
    seen = {table}
    while table.held or any(table.columns):
        choices = [after for after in suit_cells.next_tables(table, cells, wraps) if after not in seen]
        if not choices:
            return False
        table = min(
            choices,
            key=lambda after: sum(map(len, after.columns)) + 2 * after.held.bit_count() + _WHIM * chance(),
        )
        seen.add(table)
    return True
