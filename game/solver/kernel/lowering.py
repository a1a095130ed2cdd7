"""Gathers what a game's parts lower themselves to, as the kernel's `Rules`."""

import ctypes
from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

from game.model import program
from game.model.engine import Engine
from game.model.faces import BIT, RANKS, Base, Faces
from game.model.parts.board import Rule
from game.model.parts.guards import guards_of
from game.model.position import Move, Position, Role
from game.model.program import CannotLower, Op, Program, Table, Taking, Term
from game.solver.going_home import going_home
from game.solver.kernel import binding
from game.solver.shortcuts import clicks_can_wait, free_packet, splits_are_needless

_Rule = TypeVar("_Rule", bound=Rule)
_NOTHING = program.on_any_card(0)


def _own(rule: _Rule) -> _Rule:
    """A subclass may have changed the rule that it would inherit the lowering of."""
    if "lower" not in vars(type(rule)):
        raise CannotLower(type(rule).__name__)
    return rule


def _numbered(things: Iterable[Hashable]) -> list[int]:
    """The same number, from 1, for things that are equal."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(thing, len(numbers) + 1) for thing in things]


class _Code:
    """The terms and tables, end to end."""

    def __init__(self) -> None:
        self.terms, self.tables = array("i"), array("Q")
        self._terms: dict[tuple[int, ...], int] = {}
        self._tables: dict[tuple[Table, ...], int] = {}
        self.table(_NOTHING)  # so that table 0 is empty

    def table(self, *rows: Table) -> int:
        if rows not in self._tables:
            self._tables[rows] = len(self.tables) // 64
            for row in rows:
                self.tables.extend((*row.by_face, *[0] * 10, row.hidden, row.empty))
        return self._tables[rows]

    def faces(self, by_card: Sequence[Faces]) -> int:
        return self.table(program.table(by_card))

    def program(self, source: Program | Table) -> int:
        if isinstance(source, Table):
            return self.table(source)
        if not isinstance(source, Term):
            return source if source >= 0 else self.program(Term(Op.SUBTRACT, 0, -source))
        first, second, third, *_ = *map(self.program, source.operands), 0, 0, 0
        if source.op is Op.IF and first >= 0:
            return second if first else third
        if (term := (source.op, first, second, third)) not in self._terms:
            self._terms[term] = ~len(self._terms)
            self.terms.extend(term)
        return self._terms[term]


class Lowered:
    """A game with its base rank fixed. Raises CannotLower if the kernel cannot run it."""

    def __init__(self, engine: Engine, base: int) -> None:
        self.engine, self.base = engine, base
        game, board = engine.game, engine.board
        if (
            len(board.spots) >= binding.PILES
            or len(board.cards) > binding.CARDS
            or len(board.counters) > binding.COUNTERS
        ):
            raise CannotLower("size")
        self._code = code = _Code()
        self.rules = rules = binding.Rules(pile_count=len(board.spots), card_count=len(board.cards))
        self._lower_actions()
        safety, goal, order = engine.safety, _own(game.goal), going_home(board, base)
        rules.won, rules.done = code.program(goal.lower(board)), code.program(goal.lower_done(board))
        rules.clicks_wait = clicks_can_wait(engine)
        rules.free_packet = free_packet(engine) if rules.clicks_wait else 0
        rules.splits_needless = splits_are_needless(engine)
        rules.carried, rules.come_back, rules.children = (
            engine.board.carries,
            safety.come_back,
            code.faces(safety.children),
        )
        rules.sooner, rules.sooner_in_suit = code.faces(order.sooner), code.faces(order.sooner_in_suit)
        link = next(filter(None, (rule.whole_run() for rule in game.rules)), None)
        rules.joins, rules.joins_count = (
            code.faces(link.followers() if link else order.just_before),
            bool(link),
        )
        rules.urgency[:52] = order.urgency
        early = engine.symmetry.kinds_without(())
        late = engine.symmetry.kinds_without([a for a in game.actions if not a.rank_sets()])
        courses = _numbered(safety.courses.get(index) for index in board.every_pile)
        for index, pile in enumerate(rules.piles[: len(board.spots)]):
            self._lower_pile(index, pile)
            pile.kinds[:], pile.course = (
                (early[index], late[index]),
                courses[index] * (index in safety.courses),
            )
        rules.terms, rules.term_count = code.terms.buffer_info()[0], len(code.terms) // 4
        rules.tables, rules.table_count = code.tables.buffer_info()[0], len(code.tables) // 64

    def _lower_actions(self) -> None:
        engine, board, rules, code = self.engine, self.engine.board, self.rules, self._code
        self._moves: list[Move] = []
        self._actions = array("i")
        for action in map(_own, engine.game.actions):
            guards = program.all_of(_own(guard).lower(board) for guard in action.guards())
            for doing in action.lower(board):
                self._moves.append(engine.move(doing.spelling))
                self._actions.extend(map(code.program, (guards & doing.allowed, doing.effect)))
            if sets := action.rank_sets():
                put = board.zones[board.homes[0]].put  # one that is built on has no tables for such cards
                if len(sets) > binding.SETS or max(map(len, sets)) > 4 or (put and put.is_foundation):
                    raise CannotLower("sets")
                rules.sets[: len(sets)] = [sum(1 << 4 * (rank - 1) for rank in ranks) for ranks in sets]
                rules.set_count, rules.set_allows, rules.discards = (
                    len(sets),
                    code.program(guards),
                    board.homes[0],
                )
        rules.actions, rules.action_count = self._actions.buffer_info()[0], len(self._moves)
        clicks = [action for action in engine.game.actions if not action.rank_sets()]
        rules.is_late = code.program(program.all_of(action.lower_is_over(board) for action in clicks))
        if board.stock >= 0 and not free_packet(engine):
            passes = program.total(map(program.counter, range(len(board.counters))))
            rules.dealt = code.program((passes + 1) * len(board.cards) - program.size(board.stock))

    def _lower_pile(self, index: int, pile: binding.Pile) -> None:
        engine, board, code = self.engine, self.engine.board, self._code
        zone, taking = board.zones[index], Taking([_NOTHING])
        if zone.take:
            lifting = _own(zone.take).lower(board, index)
            pile.lifts, pile.carries = code.program(lifting.allows), code.faces(lifting.carries)
            pile.minds = code.program(program.any_of(r.lower_minds(board, index) for r in engine.game.rules))
        if zone.put:
            taking = _own(zone.put).lower(board, index, self.base)
            guards = (_own(guard).lower(board) for guard in guards_of(zone))
            pile.allows, pile.lands = (
                code.program(program.all_of((taking.allows, *guards))),
                code.program(taking.lands),
            )
            pile.feeders = sum(1 << source for source in board.lifts if engine.has_route(source, index))
            pile.takes_runs = zone.put.takes_runs
        pile.distance = code.program(engine.game.goal.lower_distance(board, index))
        pile.wants, pile.heights = code.table(*taking.wants), len(taking.wants)
        pile.reacts = code.program(
            program.any_of(_own(each).lower(board, index) for each in engine.game.reactions)
        )
        pile.is_home = zone.role is Role.FOUNDATIONS or (zone.role is Role.WASTE and not zone.take)
        builds = taking.wants[-1].by_face if zone.role is Role.TABLEAU and zone.take and zone.builds else ()
        pile.builds, pile.runs = (
            code.faces(builds),
            code.faces(zone.order.followers() if zone.order else builds),
        )
        pile.parents = code.faces(_reversed(builds))
        pile.essence, pile.likeness[:] = self._essence(index, taking)

    def _essence(self, index: int, taking: Taking) -> tuple[int, Sequence[int]]:
        symmetry = self.engine.symmetry
        if self.rules.splits_needless and index in self.engine.board.tableau:
            return binding.RUN_ANYWHERE, range(128)
        if symmetry.is_private(index) and not isinstance(taking.allows, Term):
            rows = dict.fromkeys(taking.wants)
            tops = _numbered(tuple(row.by_face[face] for row in rows) for face in range(52))
            return binding.TOP_AND_HEIGHT, [*tops, *[0] * (128 - len(tops))]
        if not self.engine.board.zones[index].take and _ignores_order(self.engine, index):
            return binding.ANY_ORDER, range(128)
        return binding.EVERY_CARD, range(128)

    def rules_for(self, position: Position) -> binding.Rules:
        if not position.seed:
            return self.rules
        rules = binding.Rules.from_buffer_copy(self.rules)
        rules.seed = position.seed
        return rules

    def moves(self, found: Iterable[binding.Move]) -> Iterator[Move]:
        for move in found:
            at = move.at
            yield from self._moves[:1] * move.clicks
            if move.kind == binding.TRANSFER:
                yield self.engine.transfer(at[0], at[1], at[2])
            else:
                yield (
                    self._moves[at[0]]
                    if move.kind == binding.ACTION
                    else self.engine.discard(p - 1 for p in at if p)
                )


def _ignores_order(engine: Engine, index: int) -> bool:
    """Whether only its own rule looks at a pile, and that cares which cards it has but not how they lie."""
    board, put = engine.board, engine.board.zones[index].put
    others = (rule for rule in engine.game.rules if rule != put)
    return put is not None and put.ignores_order and not any(index in rule.reads(board) for rule in others)


def _reversed(followers: Sequence[Faces]) -> list[Faces]:
    return (
        [sum(BIT[under] for under, over in enumerate(followers) if over & BIT[face]) for face in range(52)]
        if followers
        else []
    )


def packed(engine: Engine, position: Position) -> binding.Position:
    """Where no rule cares for suits, all the cards are of one, so that like positions are equal."""
    sizes = [*map(len, position.piles), *[0] * (binding.PILES - len(position.piles))]
    head = bytes(position.counters).ljust(binding.COUNTERS, b"\0") + bytes(accumulate(sizes, initial=0))
    cards = engine.symmetry.plain(b"".join(position.piles))
    return binding.Position.from_buffer_copy((head + cards).ljust(ctypes.sizeof(binding.Position), b"\0"))


@lru_cache(maxsize=64)
def _lowered(engine: Engine, base: int) -> Lowered | None:
    try:
        return Lowered(engine, base)
    except CannotLower:
        return None


def lowerings(engine: Engine, position: Position) -> list[Lowered]:
    """One, or one for each base rank that may yet be chosen. Empty if the kernel cannot run the game."""
    zones = engine.game.zones
    chooses = not position.base and any(zone.put and zone.put.uses_base() for zone in zones)
    if chooses and any(isinstance(zone.opens, Base) for zone in zones):
        return []  # until the choice, such a space takes any card
    found = [_lowered(engine, base) for base in (RANKS if chooses else (position.base,))]
    return list(filter(None, found)) if all(found) else []
