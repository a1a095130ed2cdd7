"""Follows fair hints with no undo, and counts the wins and the time for a hint.

    python -m tests.benchmarks.hints [--first N] [--deals N] [GAME...]

The deals are taken as they come, winnable or not. Times are CPU time. A hint is timed twice: as a player who
follows them meets it, when most are the next move of a line already planned; and, for one hint in twenty,
from a new coach that must replay the game and plan, as `rookery hint` does.
"""

import argparse
import math
import statistics
import time

from tqdm import tqdm

from game import catalog
from game.hints.fair.coach import Coach

# Each game's number of deals, and the figure to hold it against.
GAMES = {
    "spider-1": (500, "target 97%"),
    "klondike-3": (500, "target 35%, as published for Monte Carlo planning"),
    "spider-2": (100, "no target"),
    "spider-4": (100, "no target; an expert person wins about 49%"),
}
COLD_EVERY = 20


def timed(coach, moves, times):
    started = time.process_time()
    hint = coach.hint(moves)
    times.append(time.process_time() - started)
    return hint


def follow(engine, number, warm, cold):
    """Whether the hints win the deal, and whether they repeat a position."""
    start = position = engine.deal(number)
    coach, moves, met = Coach(engine, start), [], {start}
    while (hint := timed(coach, moves, warm)).move:
        if len(warm) % COLD_EVERY == 0:
            assert timed(Coach(engine, start), moves, cold) == hint
        moves.append(hint.move)
        position = engine.play(position, hint.move)
        if position in met:
            return False, True
        met.add(position)
    return engine.won(position), False


def spread(times):
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {1000 * median:.1f} ms, 95% {1000 * high:.0f} ms, slowest {1000 * max(times):.0f} ms"


def measure(game_id, first, count):
    engine, warm, cold = catalog.engine(game_id), [], []
    numbers = tqdm(range(first, first + count), game_id, leave=False, disable=None)
    won, circled = map(sum, zip(*(follow(engine, number, warm, cold) for number in numbers), strict=True))
    error = 196 * math.sqrt(won * (count - won) / count**3)
    print(f"{game_id}, deals {first}-{first + count - 1}: {won} won, {100 * won / count:.1f}% ± {error:.1f}")
    if game_id in GAMES:
        print(f"  {GAMES[game_id][1]}")
    print(f"  {circled} came back to a position")
    print(f"  {len(warm)} hints followed: {spread(warm)}; {sum(warm):.0f} s in all")
    print(f"  {len(cold)} from a new coach: {spread(cold)} (target: 95% within 250 ms)", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--deals", type=int, help="how many deals of each game")
    options = parser.parse_args()
    for game_id in options.games:
        measure(game_id, options.first, options.deals or GAMES.get(game_id, (30,))[0])


if __name__ == "__main__":
    main()
