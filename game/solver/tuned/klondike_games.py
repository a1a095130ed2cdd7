"""Recognises the games that the Klondike search can play, and translates to and from it."""

from collections.abc import Iterable, Iterator
from functools import cache

from game.model.cards import ACE, KING, is_hidden, is_red, rank_of, suit_of
from game.model.engine import Engine
from game.model.links import DOWN, Link, Suits
from game.model.parts.board import Zone
from game.model.parts.foundations import Path
from game.model.parts.put import Build
from game.model.parts.reactions import TurnUp
from game.model.parts.stock import Draw
from game.model.parts.take import Run, Top
from game.model.position import Move, Position, Role
from game.solver.answer import Answer, Budget
from game.solver.tuned import klondike
from game.solver.tuned.klondike_table import ACES, Play, Setting, Table, successors
from game.solver.tuned.pattern import has_rules

_ALTERNATING = Link(DOWN, Suits.ALTERNATE)
_PACKED = bytes(
    4 * (rank_of(card) - 1) + 2 * ((is_red(card) + rank_of(card) - 1) % 2) + suit_of(card) // 2
    for card in range(256)
)


def fits(engine: Engine, position: Position) -> bool:
    """Whether the rules are Klondike's, and each column is face-down cards under a single run."""
    return _has_the_rules(engine) and all(
        is_hidden(position.piles[column][index - 1]) or engine.ordered(position, column, index)
        for column in engine.board.tableau
        for index in range(1, len(position.piles[column]))
    )


@cache
def _has_the_rules(engine: Engine) -> bool:
    return has_rules(
        engine.game,
        Zone(Role.TABLEAU, len(engine.board.tableau), Run(_ALTERNATING), Build(_ALTERNATING, KING)),
        Zone(Role.FOUNDATIONS, 4, Top(), Path(ACE)),
        Zone(Role.WASTE, take=Top()),
        Zone(Role.STOCK),
        actions=(Draw(engine.board.packet, passes=None),),
        reactions=(TurnUp(),),
    )


def search(engine: Engine, position: Position, budget: Budget, briefly: bool = False) -> Answer:
    verdict, plays = klondike.search(*table_of(engine, position), budget, briefly)
    return Answer(verdict, tuple(moves_of(engine, position, plays)))


def table_of(engine: Engine, position: Position) -> tuple[Table, Setting]:
    board, piles = engine.board, [pile.translate(_PACKED) for pile in position.piles]
    showing = roots = 0
    hidden, next_root = {}, {}
    for column in board.piles(Role.TABLEAU):
        cards, depth = piles[column], sum(map(is_hidden, position.piles[column]))
        showing += _mask(cards[depth:])
        for index, card in enumerate(cards[: depth + 1]):
            hidden[card], next_root[card] = _mask(cards[:index]), _mask(cards[:index][-1:])
        if depth or (cards and rank_of(position.piles[column][0]) != KING):
            roots += 1 << cards[depth]
    home = _mask(b"".join(piles[pile] for pile in board.piles(Role.FOUNDATIONS)))
    wanted = (ACES | successors(home)) & ~home
    waste, stock = piles[board.pile(Role.WASTE)], piles[board.pile(Role.STOCK)]
    setting = Setting(len(board.piles(Role.TABLEAU)), board.packet, hidden, next_root)
    return ((showing, roots, wanted), waste + stock[::-1], len(waste)), setting


def _mask(cards: bytes) -> int:
    return sum(1 << card for card in cards)


def moves_of(engine: Engine, position: Position, plays: Iterable[Play]) -> Iterator[Move]:
    for packed, goes_home in plays:
        face, done = _PACKED.index(packed), False
        while not done:
            move, done = _move_towards(engine, position, face, goes_home)
            position = engine.apply(position, move)
            yield move


def _move_towards(engine: Engine, position: Position, face: int, goes_home: bool) -> tuple[Move, bool]:
    """The play itself (True), or a move that it waits for: a click on the stock, or a run's hop to a twin."""
    source = next((index for index, pile in enumerate(position.piles) if face in pile), None)
    if source is None or (engine.spots[source].role is Role.WASTE and position.piles[source][-1] != face):
        return engine.move("deal"), False
    count = len(position.piles[source]) - position.piles[source].index(face)
    covered = goes_home and count > 1
    targets = engine.board.piles(Role.FOUNDATIONS if goes_home and not covered else Role.TABLEAU)
    moves = (engine.transfer(source, target, count - covered) for target in targets)
    return next(move for move in moves if not engine.refusal(position, move)), not covered
