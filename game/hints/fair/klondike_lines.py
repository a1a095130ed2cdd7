"""For Klondike, the line to the next new card that leaves the best table."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.hints.fair.sightings import Line
from game.hints.unseen import filled
from game.model.engine import Engine
from game.model.position import Position
from game.model.seen import UNSEEN, at_a_glance
from game.solver.frontier import Memo, Trail, steps_of
from game.solver.tuned.klondike_games import moves_of, table_of
from game.solver.tuned.klondike_table import WASTE_SIZES, Play, Table, openings, plays, safe_cards
from game.solver.tuned.packed import cards_in

_POSITIONS, _POSITIONS_WHEN_STUCK = 120, 3000
_BLANK = 60  # cards from this number on stand for those just turned up, and fit nowhere
_LOW_CARDS = 0xFFFF  # Aces to Fours
_PAIRS = int("01" * 26, 2)
_GOING_ROUND = 10_000  # against turning the stock to where it has been, which is a last resort


class _Merits(NamedTuple):
    """Found by an evolution strategy. A root is a face-up card that still lies where it was dealt."""

    turn_up: int = 100
    depth: int = 58  # for each card that was hidden in that column
    last_hidden: int = -113
    click: int = 63  # seeing more of the stock instead
    play: int = -18
    home: int = 47
    in_talon: int = 59  # a card that stays in the stock or the waste, where it blocks nothing
    low_in_talon: int = 19
    playable: int = 52  # a card of the talon that has a place, and that clicks can bring up
    out_of_reach: int = -34  # one that they cannot
    free_root: int = 38  # a root that has a place
    parent_in_reach: int = 18  # a root whose parent clicks can bring up
    out_of_step: int = -44  # the next pass will bring up other cards than the rest of this one


_MERITS = _Merits()


def plan(engine: Engine, view: Position, visited: set[Position], effort: float) -> Line:
    guess = filled(engine, view, 0)
    unseen = view.piles[engine.board.stock].count(UNSEEN)
    ending = _Search(engine, guess, unseen, _fresh_clicks(engine, guess, visited)).best(effort)
    if ending is None:
        return ()
    steps, clicks = ending
    return (*moves_of(engine, guess, steps), *[engine.board.deal_move] * clicks)


def _fresh_clicks(engine: Engine, position: Position, visited: set[Position]) -> int:
    """How many clicks on the stock come to no table that has been before."""
    click, clicks, met = engine.board.deal_move, 0, set()
    while position not in met and not engine.refusal(position, click):
        met.add(position)
        position = engine.apply(position, click)
        if at_a_glance(position) in visited:
            break
        clicks += 1
    return clicks


class _Search:
    """While the stock has `unseen` cards, only the top of the waste is played, and a click ends the line."""

    def __init__(self, engine: Engine, guess: Position, unseen: int, fresh_clicks: int) -> None:
        self._start, setting = table_of(engine, guess)
        self._unseen, self._fresh_clicks = unseen, fresh_clicks
        (_, roots, _), talon, _ = self._start
        self._secret = sum(1 << card for card in talon[len(talon) - unseen :])
        depths = {root: setting.hidden[root].bit_count() for root in cards_in(roots)}
        blanks = {root: bool(depth) << _BLANK + at for at, (root, depth) in enumerate(depths.items())}
        self._setting = setting._replace(hidden=blanks, next_root=blanks)
        self._covering = sum(1 << root for root, depth in depths.items() if depth)
        self._turn_ups = {
            blanks[root]: _MERITS.turn_up + _MERITS.depth * depth + _MERITS.last_hidden * (depth == 1)
            for root, depth in depths.items()
        }

    def best(self, effort: float) -> tuple[tuple[Play, ...], bool] | None:
        """The plays, and whether a click follows them."""
        draw, safe = self._setting.draw, Memo(safe_cards)
        endings: list[tuple[int, Trail, bool]] = []
        if self._may_click(self._start):
            endings.append((self._merit(self._start) + _MERITS.click, None, True))
        queue: list[tuple[int, int, int, Table, Trail]] = [(0, 0, 0, self._start, None)]
        met, expanded = {self._start}, 0
        while queue and expanded < (_POSITIONS if endings else _POSITIONS_WHEN_STUCK) * effort:
            _, _, earned, table, trail = heappop(queue)
            expanded += 1
            for made, clicks, child in plays(table, self._setting, safe[table[0][2]]):
                masks, talon, turned = child
                key = child if turned % draw and turned < len(talon) else (masks, talon, 0)
                if (clicks and self._unseen) or key in met:
                    continue
                met.add(key)
                so_far = earned + _MERITS.play - _GOING_ROUND * (not trail and clicks > self._fresh_clicks)
                merit, way = so_far + self._merit(child), (trail, made)
                if blank := masks[1] >> _BLANK << _BLANK:
                    endings.append((merit + self._turn_ups[blank], way, False))
                    continue
                heappush(queue, (-merit, len(met), so_far, child, way))
                if self._may_click(child):
                    endings.append((merit + _MERITS.click, way, True))
        if not endings:
            return None
        _, trail, click = max(endings, key=lambda ending: ending[0])
        return steps_of(trail), click

    def _may_click(self, table: Table) -> bool:
        """A card is passed over only if coming back for it need not repeat a table."""
        if not self._unseen:
            return False
        (showing, roots, wanted), talon, turned = table
        uncovered, fits = openings(showing, roots, showing ^ roots, self._setting)
        if not turned or turned % self._setting.draw or not (fits | wanted) >> talon[turned - 1] & 1:
            return True
        return bool(self._covering & (fits | uncovered & wanted))

    def _merit(self, table: Table) -> int:
        (showing, roots, wanted), talon, turned = table
        draw = self._setting.draw
        useful = openings(showing, roots, showing ^ roots, self._setting)[1] | wanted
        known = sum([1 << card for card in talon]) & ~self._secret
        in_reach = sum([1 << talon[size - 1] for size, _ in WASTE_SIZES[len(talon), turned, draw]]) & known
        children = ((in_reach | in_reach >> 1) & _PAIRS) * 3 >> 4
        return (
            _MERITS.home * sum([card // 4 for card in cards_in(wanted)])
            + _MERITS.in_talon * len(talon)
            + _MERITS.low_in_talon * (known & _LOW_CARDS).bit_count()
            + _MERITS.playable * (in_reach & useful).bit_count()
            + _MERITS.out_of_reach * (known & useful & ~in_reach).bit_count()
            + _MERITS.free_root * (roots & useful).bit_count()
            + _MERITS.parent_in_reach * (roots & children).bit_count()
            + _MERITS.out_of_step * bool(turned % draw and turned < len(talon))
        )
