"""Tunes the kernel's weights, and stores them in resources/plans.json.

    python -m build_scripts.tune [GAME...]     weights of its own for each game that needs them
    python -m build_scripts.tune --families    weights for each family, which serve its other games

Deals are numbered from a million on, far from those that are surveyed or measured. Effort is counted in
positions, so a run is the same on any machine. It starts from the stored weights, so another goes further.
"""

import argparse
import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import fmean, median_low

from tqdm import tqdm

from game import catalog
from game.model.engine import Engine
from game.model.position import Position
from game.solver.kernel import binding, plans
from game.solver.kernel.attempt import Attempt
from game.solver.kernel.lowering import lowerings
from game.solver.kernel.plans import Weights
from game.solver.tuned import spider_games

FIRST_DEAL = 1_000_000
EFFORT = 4_000_000  # positions, for one game or family
_TRIES = 800  # into which that is cut; a game with many moves needs more effort, or no try gets far
_FIRST_RATE, _LAST_RATE = 0.18, 0.06  # of the spread, for each step
_USUAL_SPREAD = 12
_LEAST_SPREAD = {
    "covers": 4,
    "deep": 3,
    "soon": 8,
    "soon_in_waste": 8,
    "by_done": 6,
    "by_moves": 3,
    "turn": 3,
}
_NEVER_NUDGED = {"narrow", "folds", "proving"}
_OFF_AT_ZERO = {"tangles"}  # it is slow, so only a leap switches it on
_STAGINGS = ((64, 0, 0), (64, 64, 0), (0, 64, 0), (16, 16, 0), (0, 0, 64), (0, 0, 12), (0, 0, 0))
_LEAPS = {
    **dict.fromkeys(("apart", "buries", "buries_next", "blocks", "filled", "hidden"), (50,)),
    **dict.fromkeys(("buries_in_waste", "buries_next_in_waste", "buries_in_reserve", "freedom"), (20,)),
    "stale": (-1000, 150),
    "move": (-16, 30),
    "horizon": (24,),
    "undone": (50, 120),
    "tangles": (-1000, 40, 150),
}
_LOSSES = {binding.EXHAUSTED, binding.EXHAUSTED_NARROWLY}


class Trial:
    """Fresh deals of some games, on which weights are tried."""

    def __init__(self, game_ids: Sequence[str], seed: str, effort: int) -> None:
        self.effort, self.patience = effort, effort // _TRIES
        self.chance = Random(seed)
        self._engines = list(map(catalog.engine, game_ids))
        self.spent = 0
        self.states = Counter[int]()

    def deal(self) -> tuple[Engine, Position]:
        engine = self.chance.choice(self._engines)
        return engine, engine.deal(FIRST_DEAL + self.chance.randrange(FIRST_DEAL))

    def score(self, deal: tuple[Engine, Position], weights: Weights, times: int = 1) -> float | None:
        """Up to 1 for progress, and up to 2 for a quick, short win. None if the deal looks lost."""
        (engine, position), patience = deal, times * self.patience
        problems = lowerings(engine, position)
        lowered = problems[sum(position.piles[0]) % len(problems)]
        attempt = Attempt(lowered, position, plans.plan_for(engine, weights), 1 << 26)
        self.spent += attempt.run(patience) + 300  # for setting it up
        self.states[attempt.state] += 1
        cards = len(engine.board.cards)
        if attempt.state == binding.WON:
            length = min(0.5, 0.08 * attempt.length() / cards)
            return 2 - 0.5 * math.sqrt(attempt.positions / patience) - length
        return None if attempt.state in _LOSSES else attempt.best_done / cards

    def race(self, runners: list[Weights], effort: float) -> Weights:
        """All try the same deals, and the worse half drops out, until one is left."""
        totals = dict.fromkeys(runners, 0.0)
        heat = effort / max(1, math.ceil(math.log2(len(totals))))
        while len(totals) > 1:
            end = self.spent + heat
            while self.spent < end:
                deal, scores = self.deal(), {}
                for runner in totals:
                    if (score := self.score(deal, runner)) is None:
                        break
                    scores[runner] = score
                else:
                    totals = {runner: total + scores[runner] for runner, total in totals.items()}
            totals = dict(sorted(totals.items(), key=lambda item: -item[1])[: (len(totals) + 1) // 2])
        return next(iter(totals))

    def climb(self, start: Weights, effort: float) -> Weights:
        """Each step tries the weights a little to either side, and moves towards the side that did better."""
        weights, later, begun, usual_gain = list(map(float, start)), list[list[float]](), self.spent, 0.1
        while (gone := (self.spent - begun) / effort) < 1:
            deal = self.deal()
            nudge = [
                _spread(*each) * self.chance.choice((-1, 1))
                for each in zip(Weights._fields, weights, strict=True)
            ]
            ahead = self.score(deal, _rounded(_moved(weights, nudge, 1)))
            behind = ahead and self.score(deal, _rounded(_moved(weights, nudge, -1)))
            if ahead is None or behind is None or ahead == behind:
                continue
            usual_gain += (abs(ahead - behind) - usual_gain) / 30
            gain = max(-1.0, min(1.0, (ahead - behind) / usual_gain / 2))
            weights = _moved(weights, nudge, gain * (_FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * gone))
            if gone > 0.7:
                later.append(weights)
        return _rounded([fmean(column) for column in zip(*later or [weights], strict=True)])


def _spread(field: str, weight: float) -> float:
    if field in _NEVER_NUDGED or (field in _OFF_AT_ZERO and not weight):
        return 0
    return max(_LEAST_SPREAD.get(field, _USUAL_SPREAD), abs(weight) / 4)


def _rounded(weights: list[float]) -> Weights:
    return Weights(*map(round, weights))


def _moved(weights: list[float], nudge: list[float], share: float) -> list[float]:
    return [
        max(0 if field in plans.NEVER_NEGATIVE else -math.inf, weight + share * change)
        for field, weight, change in zip(Weights._fields, weights, nudge, strict=True)
    ]


def _leaps(weights: Weights) -> Iterator[Weights]:
    """Changes that are too great for a climb."""
    yield from (
        weights,
        weights._replace(narrow=1 - weights.narrow),
        weights._replace(folds=1 - weights.folds),
    )
    for by_dealt, by_done, by_moves in _STAGINGS:
        yield weights._replace(by_dealt=by_dealt, by_done=by_done, by_moves=by_moves)
    for field, changes in _LEAPS.items():
        for change in changes:
            nudge = [change * (each == field) for each in Weights._fields]
            yield _rounded(_moved(list(weights), list(map(float, nudge)), 1))


def tune(trial: Trial, starts: list[Weights]) -> Weights:
    """The first of `starts` is kept unless the tuned weights beat it."""
    effort = trial.effort
    best = trial.race(starts, 0.08 * effort)
    for _ in range(2):
        best = trial.climb(trial.race(list(_leaps(best)), 0.13 * effort), 0.3 * effort)
    best = trial.race([starts[0], best], 0.06 * effort)
    lost = sum(trial.states[state] for state in _LOSSES)
    # A game whose deals are often seen to be lost has others that a longer search will prove lost.
    proving = 20 + 280 * min(1, 3 * lost / (lost + trial.states[binding.WON] + 20)) if lost else 20
    return best._replace(proving=round(proving))


def tune_game(effort: int, asked: bool, game_id: str) -> Weights | None:
    """None for a game that is decided quickly as it is, unless it was `asked` for by name."""
    engine = catalog.engine(game_id)
    starts = plans.weights_for(engine)
    trial = Trial([game_id], f"{game_id} {starts[0]}", effort)
    scores = (trial.score(trial.deal(), starts[0], times=6) for _ in range(20))
    if not asked and spider_games.fits(engine):
        return None  # weights of its own would take it from the Spider search, which may be the better
    if not asked and sum(score is not None and score <= 1 for score in scores) < 2:
        return None
    kin = list(filter(None, map(plans.stored, _families()[plans.family(engine)])))
    tuned = tune(trial, [*starts, Weights(), *trial.chance.sample(kin, min(len(kin), 8))])
    own = plans.stored(game_id)
    # Tries are too short to see a long proof, so an effort that was raised for those is kept.
    return tuned._replace(proving=max(tuned.proving, own.proving)) if own else tuned


def tune_family(effort: int, name: str) -> Weights:
    game_ids = _families()[name]
    start = plans.stored(name) or Weights()
    kin = list(filter(None, map(plans.stored, game_ids)))
    return tune(Trial(game_ids, f"{name} {start}", effort), [start, _typical(kin or [start])])


def _typical(many: list[Weights]) -> Weights:
    return Weights(*map(median_low, zip(*many, strict=True)))


@cache
def _families() -> dict[str, list[str]]:
    found = defaultdict(list)
    for game in catalog.games():
        found[plans.family(catalog.engine(game.id))].append(game.id)
    return {name: list(filter(_is_lowered, game_ids)) for name, game_ids in found.items()}


def _is_lowered(game_id: str) -> bool:
    engine = catalog.engine(game_id)
    return bool(lowerings(engine, engine.deal(1)))


def store(name: str, weights: Weights) -> None:
    """A game of no known family gets what is typical of the families that are shaped like it."""
    rows = json.loads(plans.FILE.read_bytes())
    columns = rows.pop(plans.COLUMNS)
    tuned = {each: Weights(**dict(zip(columns, row, strict=True))) for each, row in rows.items()} | {
        name: weights
    }
    for shape in ("open", "stock"):
        tuned[shape] = _typical([row for each, row in tuned.items() if each.endswith(f", {shape}")])
    lines = (
        f"{json.dumps(each)}: {json.dumps(row, separators=(',', ':'))}"
        for each, row in ((plans.COLUMNS, Weights._fields), *sorted(tuned.items()))
    )
    plans.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all games if none is given")
    parser.add_argument("--families", action="store_true", help="tune their families instead")
    parser.add_argument("--effort", type=int, default=EFFORT, help="positions for each")
    parser.add_argument("--jobs", type=int, help="processes to use; one for each core unless given")
    options = parser.parse_args()
    asked = [catalog.entry(name).id for name in options.games]
    game_ids = list(filter(_is_lowered, asked or (game.id for game in catalog.entries())))
    names = (
        sorted({plans.family(catalog.engine(each)) for each in game_ids}) if options.families else game_ids
    )
    job = (
        partial(tune_family, options.effort)
        if options.families
        else partial(tune_game, options.effort, bool(asked))
    )
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, weights in zip(names, tqdm(pool.map(job, names), total=len(names)), strict=True):
            if weights:
                store(name, weights)


if __name__ == "__main__":
    main()
