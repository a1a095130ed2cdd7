"""The ways in which the general search may go about a game. The figures were found by trial."""

from enum import Enum, auto
from typing import NamedTuple

from game.model.engine import Engine
from game.solver.shortcuts import stock_runs_out


class Weights(NamedTuple):
    """What each fault of a position costs. A fault that a game's parts rule out costs it nothing."""

    card: int = 10  # each card that is not home
    table: int = 0  # more for each in the tableau
    aside: int = 0  # more for each in a cell or a reserve
    waiting: int = 0  # more for each in a waste that is never turned over
    hidden: int = 0  # more for each face down
    gap: int = 0  # a card on one that it could not have been built on
    loose: int = 0  # a card built on one that it cannot move with
    blocks: int = 0  # a card above one that must go before it to the same foundation
    strands: int = 0  # more if it has had its move, and cannot leave with the card that it is built on
    delays: int = 0  # a card out of order, above any that is due home sooner
    covers: int = 0  # a card that must be moved by itself, for each beneath that is due home sooner
    smothers: int = 0  # a card out of order, above one that it could be built on
    filled: int = 0  # a column that is not empty, where a space is of use
    buries: int = 0  # a card above one that could go home now
    height: int = 0  # a card on a column that takes none, for each card beneath it
    whim: int = 0  # the most that is added to a pile's cost for no reason but to differ from other attempts


class Stages(Enum):
    """What sorts positions into queues. The queues are served in turn, so that none starves the rest."""

    NONE = auto()
    STOCK = auto()  # cards dealt
    MOVES = auto()  # moves made
    HOME = auto()  # cards on the foundations


class Plan(NamedTuple):
    weights: Weights
    stages: Stages
    patience: int  # positions to expand, in the first round
    turns: int = 1  # how many turns of a queue share that patience, at the least
    move: int = 1  # the cost of each move made
    stale: int = 0  # the cost of each time that a move has had the same outcome elsewhere in the search
    narrow: bool = True


_TIDY = Weights(
    strands=25,
    aside=8,
    waiting=4,
    hidden=12,
    gap=10,
    loose=6,
    blocks=10,
    delays=4,
    smothers=4,
    filled=10,
    buries=3,
)
_DIGGING = Weights(strands=40, aside=4, hidden=25, gap=6, loose=4, blocks=12, smothers=8)
_DIRECT = Weights(aside=12, hidden=12, gap=6, loose=3, delays=6, filled=15, buries=1, height=10)
_ROOMY = Weights(
    height=10, strands=15, aside=20, waiting=4, hidden=12, loose=2, blocks=15, covers=2, filled=30, buries=3
)
_THRIFTY = _TIDY._replace(table=10, waiting=10, strands=5, covers=1, buries=0)

_OPEN_PLANS = (
    Plan(_DIGGING, Stages.NONE, 400, stale=10),
    Plan(_TIDY._replace(whim=30), Stages.NONE, 400, stale=10),
    Plan(_DIGGING._replace(whim=60), Stages.NONE, 300, stale=10),
    Plan(_ROOMY, Stages.MOVES, 2500, turns=40, move=4, stale=5),
    Plan(_DIGGING._replace(whim=60), Stages.NONE, 300, stale=10),
    Plan(_DIRECT, Stages.NONE, 2500, move=4, stale=20),
    Plan(_TIDY._replace(filled=25), Stages.HOME, 2000, turns=40, move=2, stale=5, narrow=False),
)
_STOCK_PLANS = (
    Plan(_THRIFTY._replace(card=2, whim=15), Stages.NONE, 400, stale=3),
    Plan(_THRIFTY, Stages.STOCK, 2000, turns=100),
    Plan(
        _TIDY._replace(table=4, waiting=8, strands=10, filled=25, whim=3),
        Stages.STOCK,
        4000,
        turns=110,
        stale=3,
    ),
)


def plans(engine: Engine) -> tuple[Plan, ...]:
    return _STOCK_PLANS if stock_runs_out(engine) else _OPEN_PLANS
