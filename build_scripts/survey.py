"""Solves each game's first deals, and stores the counts, the winnable deals and a win for the tutorial.

A game that has been surveyed with today's budget is skipped, so a run can be stopped and resumed. The wins
in an older file are kept, so delete it if the rules have changed. Budgets are in positions, so results do
not depend on the machine.
"""

import argparse
import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import count, takewhile

from tqdm import tqdm

from game import catalog
from game.deals.survey import FOLDER, Findings, findings
from game.model.engine import Engine
from game.model.errors import RookeryError
from game.model.position import Move
from game.solver.answer import Budget, Verdict
from game.solver.kernel import search as kernel
from game.solver.solve import solve
from game.tutorial.script import teach

DEALS = 30
NODES = 100_000  # for each of those deals
SIFTED = 200  # winnable deals at which sifting stops
SIFTING_NODES = 3_000_000  # for all of a game's sifting
SIFTING_NODES_A_DEAL = 5_000
DEALING_NODES = 300  # what it costs to deal and set a search up
PYTHON_SLOWNESS = 30  # a game that the kernel cannot run gets budgets so many times smaller
FEATURED_DEALS = 200  # from which a featured game's tutorial is chosen
SHORTEST = 4  # wins from which any other game's is
MOVES_A_TOPIC = 15  # how much longer a tutorial may be for teaching one rule more

Wins = dict[int, tuple[Move, ...]]


class Meter(Budget):
    """A budget that remembers what was spent."""

    spent = 0

    def spend(self, nodes: int) -> bool:
        self.spent += nodes
        return super().spend(nodes)


class Solver:
    """Solves a game's deals, and keeps the wins and what they cost."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._slowness = engine, 1 if kernel.runs(engine, engine.deal(1)) else PYTHON_SLOWNESS
        self.wins: Wins = {}
        self.spent = 0

    def verdict(self, number: int, nodes: int) -> Verdict:
        meter = Meter(nodes=nodes / self._slowness)
        answer = solve(self._engine, self._engine.deal(number), meter)
        self.spent += meter.spent * self._slowness + DEALING_NODES
        if answer.verdict is Verdict.WINNABLE:
            self.wins[number] = answer.moves
        return answer.verdict

    def sift(self, first: int, wanted: int, nodes: int) -> None:
        """Look for wins that come cheaply, from deal `first` on."""
        last, end = len(self.wins) + wanted, self.spent + nodes
        for number in takewhile(lambda _: len(self.wins) < last and self.spent < end, count(first)):
            self.verdict(number, SIFTING_NODES_A_DEAL)


def survey(engine: Engine, known: Findings, sifting: int = SIFTING_NODES) -> Findings:
    """What is `known` stays true, so its wins and its tutorial are kept."""
    solver, found = Solver(engine), known
    if known.nodes != NODES:
        unsolved = (number for number in range(1, DEALS + 1) if number not in known.winnable)
        verdicts = Counter(solver.verdict(number, NODES) for number in unsolved)
        lost, undecided = verdicts[Verdict.UNWINNABLE], verdicts[Verdict.UNKNOWN]
        found = known._replace(
            deals=DEALS, won=DEALS - lost - undecided, lost=lost, undecided=undecided, nodes=NODES
        )
    wanted = FEATURED_DEALS if engine.game.featured else SIFTED if _is_slow(found) else 0
    solver.sift(max(DEALS, *known.winnable, 0) + 1, wanted - len({*known.winnable, *solver.wins}), sifting)
    found = found._replace(winnable=tuple(sorted({*known.winnable, *solver.wins})))
    return found if found.tutorial_moves or not solver.wins else _with_tutorial(engine, found, solver.wins)


def _is_slow(found: Findings) -> bool:
    """Whether a winnable deal takes long to find: most are lost, or cost a whole search in vain."""
    return found.won < 6 or found.undecided > found.won


def _with_tutorial(engine: Engine, found: Findings, wins: Wins) -> Findings:
    shortest = sorted(wins, key=lambda number: len(wins[number]))[
        : None if engine.game.featured else SHORTEST
    ]
    best = min(shortest, key=lambda number: _tedium(engine, number, wins[number]))
    return found._replace(tutorial_deal=best, tutorial_moves=" ".join(map(str, wins[best])))


def _tedium(engine: Engine, number: int, moves: tuple[Move, ...]) -> int:
    """Lower for a win that is short and shows many rules. A featured game must show all that it can."""
    topics = sum(bool(beat.topic) for beat in teach(engine, number, moves).beats)
    return len(moves) - topics * MOVES_A_TOPIC * (100 if engine.game.featured else 1)


def _store(game_id: str, sifting: int) -> None:
    unfinished = FOLDER / f"{game_id}.part"
    found = survey(catalog.engine(game_id), findings(game_id), sifting)
    unfinished.write_text(found.text(), encoding="utf-8", newline="\n")
    unfinished.replace(unfinished.with_suffix(".json"))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="ids or names; all games if none is given")
    parser.add_argument("--jobs", type=int, help="processes to use; one for each core unless given")
    parser.add_argument("--sift", type=int, metavar="POSITIONS", help="sift on, where too few wins are known")
    arguments = parser.parse_args(argv)
    if arguments.jobs is not None and arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        games = [catalog.entry(name) for name in arguments.games] or sorted(
            catalog.entries(), key=lambda game: game.fame or math.inf
        )
    except RookeryError as error:
        parser.error(str(error))
    ids = dict.fromkeys(game.id for game in games)
    waiting = [game_id for game_id in ids if arguments.sift or findings(game_id).nodes != NODES]
    sifting = arguments.sift or SIFTING_NODES
    pool = ProcessPoolExecutor(arguments.jobs)
    try:
        jobs = as_completed(pool.submit(_store, game_id, sifting) for game_id in waiting)
        for job in tqdm(jobs, total=len(ids), initial=len(ids) - len(waiting), unit="game"):
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
