"""Writes the lists of solved deals in resources/deals, or checks them.

    python -m build_scripts.pin_deals [GAME...]           add the lists that are missing
    python -m build_scripts.pin_deals --check [GAME...]   solve and grade every pinned deal again

A game gets a daily list and one for each level. Its grades put a third of its first solved deals in each.
A list that exists is never written again: a date must keep its deal in every release.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

from game import catalog
from game.deals.known import DAILY, FOLDER, LAST_OFFERED, LEVELS, Pinned, pinned
from game.deals.levels import level_by, level_of
from game.deals.simple_player import disorder_left
from game.model.engine import Engine
from game.solver.answer import Budget, Verdict
from game.solver.solve import solve

_DAYS, _GRADED = 1096, 300  # three years; a hundred or so of each level
_NODES = 6000  # a deal is pinned only if a hint will soon win it
_CHECKING_NODES = 1_000_000  # a later solver may go another way about it


def _is_won(engine: Engine, number: int, nodes: int) -> bool:
    return solve(engine, engine.deal(number), Budget(nodes=nodes)).verdict is Verdict.WINNABLE


def belongs(engine: Engine, name: str, number: int) -> bool:
    is_of_level = name not in LEVELS or level_of(engine, engine.deal(number)) == name
    return is_of_level and _is_won(engine, number, _CHECKING_NODES)


def candidates(seed: str) -> Iterator[int]:
    chance, drawn = Random(seed), set()
    while True:
        number = 1 + int(chance.random() * LAST_OFFERED)
        if number not in drawn:
            drawn.add(number)
            yield number


def _solved(engine: Engine, name: str) -> Iterator[int]:
    return (number for number in candidates(f"{engine.game.id} {name}") if _is_won(engine, number, _NODES))


def add_missing_lists(engine: Engine) -> None:
    lists, grades = pinned(engine.game.id)
    lists = dict(lists)
    if DAILY not in lists:
        lists[DAILY] = list(islice(_solved(engine, DAILY), _DAYS))
    if LEVELS[0] not in lists:
        numbers = islice(_solved(engine, "grades"), _GRADED)
        left = {number: disorder_left(engine, engine.deal(number)) for number in numbers}
        grades = [sorted(left.values())[len(left) * third // 3 - 1] for third in (1, 2)]
        lists |= {level: [n for n in left if level_by(grades, left[n]) == level] for level in LEVELS}
    (FOLDER / f"{engine.game.id}.json").write_text(
        Pinned(lists, grades).text(), encoding="utf-8", newline="\n"
    )


def faults(engine: Engine) -> Iterator[str]:
    for name, numbers in pinned(engine.game.id).lists.items():
        for number in numbers:
            if not belongs(engine, name, number):
                yield f"{engine.game.id}: deal {number} of the {name} list is unsolved or of another level"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", help="by default, those that have lists")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    engines = [catalog.engine(name) for name in options.games or (game.id for game in catalog.games())]
    failed = False
    for engine in engines:
        if options.check:
            for fault in faults(engine):
                print(fault)
                failed = True
        elif options.games or pinned(engine.game.id).lists:
            add_missing_lists(engine)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
