"""Measures the solver against its targets, beside fc-solve and KPat where they are installed.

    python -m tests.benchmarks.solver [--quick] [PART...]

Searches are timed, and cut off, in CPU time, with replay and shortening included. Only the `worker` part is
in wall time, as that is what a player waits.
"""

import argparse
import statistics
import threading
import time
from collections import Counter
from random import Random
from typing import NamedTuple

import psutil
from tqdm import tqdm

from game import catalog
from game.hints.hint_client import HintClient
from game.session.new_deals import WAIT_SECONDS
from game.solver.answer import Budget
from game.solver.kernel import search as kernel
from game.solver.solve import solve
from tests.benchmarks import solver_odds
from tests.benchmarks import solver_peers as peers

DECIDED = "winnable", "unwinnable"


class Run(NamedTuple):
    verdict: str
    seconds: float
    moves: int


def timed(engine, position, limit):
    started = time.process_time()
    answer = solve(engine, position, Budget(cancelled=lambda: time.process_time() - started > limit))
    seconds = time.process_time() - started
    return Run(answer.verdict if seconds <= limit else "unknown", seconds, len(answer.moves))


def median_ms(runs):
    return 1000 * statistics.median(run.seconds for run in runs)


def median_moves(runs):
    return statistics.median([run.moves for run in runs if run.moves] or [0])


def share(runs, *verdicts):
    return 100 * sum(run.verdict in verdicts for run in runs) / len(runs)


def show(title, runs):
    if not runs:
        print(f"{title}: not installed, so not measured")
        return runs
    counts = Counter(run.verdict for run in runs)
    times = sorted(1000 * run.seconds for run in runs)
    print(
        f"{title}: {counts['winnable']} won, {counts['unwinnable']} lost, {counts['unknown']} unknown; "
        f"median {median_ms(runs):.1f} ms, p95 {times[len(times) * 95 // 100]:.1f}, most {times[-1]:.0f}; "
        f"median {median_moves(runs):g} moves",
        flush=True,
    )
    return runs


def target(name, value, at_least=0.0, at_most=float("inf")):
    bound = f"at least {at_least:.4g}" if at_least else f"at most {at_most:.4g}"
    print(f"    {'met   ' if at_least <= value <= at_most else 'MISSED'} {name}: {value:.4g} ({bound})")


def deals(game_id, count, limit):
    engine = catalog.engine(game_id)
    runs = [timed(engine, engine.deal(number), limit) for number in range(1, count + 1)]
    return show(f"{engine.game.name}, deals 1-{count}, {limit} s each", runs)


def fc_solve(game_id, count, options):
    engine = catalog.engine(game_id)
    positions = map(engine.deal, range(1, count + 1))
    return show("  fc-solve, same deals", [Run(*run) for run in peers.fc_solve(engine, positions, options)])


def kpat(suits, count):
    return show(f"  KPat, {count} of its own deals", [Run(*run) for run in peers.kpat(suits, count)])


def penguin(size):
    ours = deals("penguin", size(20_000), 10)
    theirs = fc_solve("penguin", len(ours), peers.PENGUIN)
    target("decided, %", share(ours, "winnable", "unwinnable"), at_least=100)
    losses = [run.seconds for run in ours if run.verdict == "unwinnable"]
    if losses:
        target("slowest proof of a loss, s", max(losses), at_most=2)
    if theirs:
        target("median against fc-solve's, ms", median_ms(ours), at_most=median_ms(theirs))
        pairs = [(a.verdict, b.verdict) for a, b in zip(ours, theirs, strict=True)]
        target("called lost, but won by fc-solve", pairs.count(("unwinnable", "winnable")), at_most=0)


def spider_1(size):
    ours, theirs = deals("spider-1", size(3000), 1), kpat(1, size(30))
    target("won within 1 s, %", share(ours, "winnable"), at_least=99.9)
    target("median moves", median_moves(ours), at_most=100)
    if theirs:
        target("median against a tenth of KPat's, ms", median_ms(ours), at_most=median_ms(theirs) / 10)


def mid_game(engine, number):
    """A player who follows a win for a while, and then makes up to ten moves at random."""
    chance, position = Random(number), engine.deal(number)
    win = solve(engine, position, Budget(nodes=50_000)).moves
    for move in win[: int(len(win) * 0.8 * chance.random())]:
        position = engine.apply(position, move)
    for _ in range(chance.randint(1, 10)):
        if moves := engine.moves(position):
            position = engine.apply(position, chance.choice(moves))
    return position


def mid_games(size):
    for engine in map(catalog.engine, ("spider-1", "penguin")):
        runs = [timed(engine, mid_game(engine, number), 0.25) for number in range(1, size(500) + 1)]
        show(f"{engine.game.name}, {len(runs)} mid-game positions", runs)
        target("decided within 250 ms, %", share(runs, "winnable", "unwinnable"), at_least=95)


def freecell(size):
    ours = deals("freecell", size(1000), 2)
    if theirs := fc_solve("freecell", len(ours), peers.FREECELL):
        target("median against fc-solve's, ms", median_ms(ours), at_most=median_ms(theirs))
    target("won within 2 s, %", share(ours, "winnable"), at_least=99.9)
    engine = catalog.engine("freecell")
    proof = show("FreeCell, deal 11982", [timed(engine, engine.deal(11982), 60)])
    target("proved unwinnable, %", share(proof, "unwinnable"), at_least=100)
    target("time of the proof, s", proof[0].seconds, at_most=1)


def spider_2(size):
    ours, _ = deals("spider-2", size(500), 2), kpat(2, size(20))
    target("won within 2 s, %", share(ours, "winnable"), at_least=99)


def spider_4(size):
    ours, _ = deals("spider-4", size(60), 10), kpat(4, size(20))
    target("won within 10 s, %", share(ours, "winnable"), at_least=60)
    quick_wins = sum(run.verdict == "winnable" and run.seconds <= 5 for run in ours)
    target("won within 5 s, %", 100 * quick_wins / len(ours), at_least=80)


def klondike(size):
    for game_id in ("klondike-1", "klondike-3"):
        runs = deals(game_id, size(300), 2)
        target("decided within 2 s, %", share(runs, *DECIDED), at_least=97)


def every_game(size):
    """Deals that neither the survey nor the tuning has seen."""
    numbers, decided, lowered = range(500_001, 500_001 + size(30)), {}, 0
    for game in tqdm(catalog.entries(), unit="game"):
        engine = catalog.engine(game.id)
        decided[game.id] = share([timed(engine, engine.deal(n), 0.5) for n in numbers], *DECIDED)
        lowered += kernel.runs(engine, engine.deal(1))
    print(f"Every game, {len(numbers)} fresh deals, 0.5 s each. Under half decided:")
    print("  " + " ".join(game_id for game_id, each in decided.items() if each < 50))
    target("decided, %", statistics.fmean(decided.values()), at_least=95)
    target(
        "games with nine in ten decided, %",
        100 * sum(d >= 90 for d in decided.values()) / len(decided),
        at_least=85,
    )
    target("games that the kernel can run, %", 100 * lowered / len(decided), at_least=95)


# How many of deals 1 to 10 Solvitaire decided in 2 s each, on a busy machine like this. It is not run here.
SOLVITAIRE = {
    "golf": 7,
    "black-hole": 8,
    "forty-thieves": 0,
    "king-albert": 10,
    "flower-garden": 6,
    "streets-and-alleys": 10,
    "bakers-game": 10,
    "fan": 8,
}


def solvitaire(size):
    ours = {game_id: round(share(deals(game_id, 10, 2), *DECIDED) / 10) for game_id in SOLVITAIRE}
    target("decided, of 80", sum(ours.values()), at_least=72)
    target("games with fewer decided than Solvitaire", sum(ours[g] < SOLVITAIRE[g] for g in ours), at_most=0)


def odds(size):
    outside = 0
    for game_id, published in solver_odds.PUBLISHED.items():
        counts = Counter(run.verdict for run in deals(game_id, size(200), 0.5))
        low, high = solver_odds.interval(counts["winnable"], counts["unknown"], counts.total())
        print(f"  99% interval {low:.1f} to {high:.1f}; published {published}")
        outside += not low <= published <= high
    target("published odds outside our interval", outside, at_most=0)


def worker(size):
    woken = threading.Semaphore(0)
    client = HintClient(woken.release, print)
    stalls, memory = [], []

    def wait(method, *question):
        answers, started = [], time.perf_counter()
        method(*question, answers.append)
        stalls.append(time.perf_counter() - started)
        while not answers:
            if woken.acquire(timeout=0.01):
                client.poll()
            if client.pid:
                memory.append(psutil.Process(client.pid).memory_info().rss)
        return time.perf_counter() - started

    wishes = [("spider-1", "hard"), ("penguin", "easy")] * size(10)
    waits = [wait(client.find_deal, catalog.engine(game_id), level, True) for game_id, level in wishes]
    print(f"Worker: first deal, with the start of the process, in {waits[0]:.2f} s")
    print(f"  {sum(wait < WAIT_SECONDS for wait in waits)} of {len(waits)} graded deals proved in time")
    slow = map(catalog.engine, ("spider-4", "big-spider", "forty-thieves", "klondike-3", "diplomat"))
    starts = [(engine, [engine.deal(number)]) for engine in slow for number in range(1, size(4) + 1)]
    target("slowest hint, s", max(wait(client.hint, *start) for start in starts), at_most=2.2)
    target("longest call on the main thread, ms", 1000 * max(stalls), at_most=16)
    target("peak memory, MB", max(memory) / 1e6, at_most=300)
    client.close()


PARTS = (
    penguin,
    spider_1,
    mid_games,
    freecell,
    spider_2,
    spider_4,
    klondike,
    solvitaire,
    odds,
    worker,
    every_game,
)


def main():
    parts = {part.__name__.replace("_", "-"): part for part in PARTS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="a twentieth of each sample")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in options.parts or parts:
        parts[name](lambda full: max(2, full // 20) if options.quick else full)


if __name__ == "__main__":
    main()
