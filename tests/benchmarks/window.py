"""The main thread's CPU time in the window: for a frame, for a click and for a change of screen.

    python -m tests.benchmarks.window [--size WIDTHxHEIGHT] [--finished COUNT] [PART...]

Each part has a process of its own, so that it finds nothing imported, drawn or cached by another.
Showing a finished frame (the buffer swap) is the driver's work, and is given apart, beside a bare frame.
"""

import argparse
import compileall
import itertools
import multiprocessing
import os
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pyglet

from build_scripts.machine.display import virtual_display
from game import catalog
from game.model.position import StepKind
from game.play.commands import Play, Undo
from game.play.deal import Deal
from game.session.options import BACKS, DECKS, TABLES
from game.store.store import Store
from game.text import language
from game.ui.keys import SHORTCUTS, Key
from game.ui.launch import opened
from tests.ui.aim import card_point

USUAL, FOUR_K = (1280, 800), (3840, 2160)
ROUNDS = 8


class Bench:
    def __init__(self, app):
        self.app, self.window = app, app.window
        self.play = app.screens.top
        self.swaps = []
        self.unasked = itertools.count(1)  # the solver remembers its answers
        self.spider = catalog.engine("spider-1")
        self.size = self.window.get_size()
        self.large = self.size[0] > 2 * USUAL[0]  # the software renderer is slow there, so scenes are shorter

    @cached_property
    def win(self):
        from game.solver.answer import Budget
        from game.solver.solve import solve

        return solve(self.spider, self.spider.deal(1), Budget(10)).moves

    def frame(self, action=lambda: None):
        """The milliseconds for an action and the frame that answers it."""
        began = time.thread_time()
        action()
        self.window.dispatch_events()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # such as the end of a sound
        self.restless = self.app.update(1 / 60)
        self.window.render()
        drawn = time.thread_time()
        self.window.flip()
        self.swaps.append((time.thread_time() - drawn) * 1000)
        return (drawn - began) * 1000

    def frames(self, action=lambda: None):
        """Each frame after the one that answers an action, until all is still."""
        self.frame(action)
        costs = []
        while self.restless:
            costs.append(self.frame())
        return costs

    def sharpen(self):
        """Wait for the sharp deck and the table, and give the longest frame meanwhile."""
        costs = [self.frame()]
        time.sleep(0.25)  # a size must last before a deck is drawn for it
        costs.append(self.frame())
        while self.restless or not self.app.art.sharp or self.app.art.surface.changing:
            time.sleep(0.01)
            costs.append(self.frame())
        return max(costs)

    def begin(self, moves=(), engine=None):
        deal = Deal.numbered(engine or self.spider, 1)
        for move in moves:
            deal.make(move)
        self.app.session.start(deal=deal)

    def occupy_solver(self):
        hard = catalog.engine("spider-4")
        self.app.session.hints.verdict(hard, hard.deal(next(self.unasked)), lambda _: self.occupy_solver())

    def with_solver(self, action):
        return self.frames(lambda: (action(), self.occupy_solver()))

    def positions(self):
        position = self.spider.deal(1)
        for count, move in enumerate(self.win):
            yield count, position, move
            position = self.spider.play(position, move)

    def dealing(self):
        return self.with_solver(self.begin)

    def dragging(self):
        count, position, pile = next(
            (count, position, pile)
            for count, position, _ in self.positions()
            for pile in range(10)
            if 12 in self.spider.lifts(position, pile)
        )
        self.with_solver(lambda: self.begin(self.win[:count]))
        x, y = card_point(self.play.table.geometry, position, pile, 12)
        self.app.press((x, y))
        costs = [self.frame(lambda step=step: self.app.move((x + 3 * step, y + step))) for step in range(60)]
        return costs + self.frames(lambda: self.app.key(Key("Esc")))

    def removing(self):
        count, move = next(
            (count, move)
            for count, position, move in self.positions()
            if StepKind.SWEEP in [step.kind for step in self.spider.steps(position, move)]
        )
        self.frames(lambda: self.begin(self.win[:count]))
        return self.with_solver(lambda: self.app.session.post(Play(move)))

    def celebrating(self):
        self.frames(lambda: self.begin(self.win[:-1]))
        return self.with_solver(lambda: self.app.session.post(Play(self.win[-1])))

    def clicks(self):
        self.frames(self.begin)
        costs = []
        for _, position, move in list(self.positions())[:-12]:
            point = card_point(self.play.table.geometry, position, move.sources[0], max(move.count, 1))
            time.sleep(0.3)
            self.frame()  # that would have been drawn meanwhile
            costs.append(self.frame(lambda point=point: (self.app.press(point), self.app.release(point))))
            self.app.session.post(Undo())
            self.app.session.post(Play(move))
            self.play.table.animator.skip()
        return costs

    def resizing(self):
        (width, height), costs = self.size, []
        for step in range(1, 41):
            size = width - width * step // 183, height - height * step // 200
            if step % 2 == 0 or not self.large:
                costs.append(self.frame(partial(self.window.set_size, *size)))
            if step % 10 == 0:
                costs.append(self.sharpen())
        return [*costs, self.frame(partial(self.window.set_size, *self.size)), self.sharpen()]

    def switching(self):
        costs = []
        for game in catalog.entries()[:: -40 if self.large else -8]:
            costs += [self.frame(partial(self.app.session.deals.switch_to, game.id)), self.sharpen()]
        return costs

    def answer(self, action):
        """The frame that answers an action, and those that follow until all is still: 40 at most."""
        costs = [self.frame(action)]
        time.sleep(0.15)  # the browser deals its preview only after a moment
        costs.append(self.frame())
        while self.restless and len(costs) < 40:
            costs.append(self.frame())
        return costs

    def press(self, *control_ids):
        """The frames that answer each of some buttons."""
        return [
            cost
            for control_id in control_ids
            for cost in self.answer(self.app.screens.current().form.controls[control_id].action)
        ]

    def opening(self, screen, *control_ids):
        """Open a screen from the table, press some of its buttons, and close it."""
        if screen in SHORTCUTS:
            costs = self.answer(partial(self.app.key, SHORTCUTS[screen].keys[0]))
        else:
            costs = self.answer(self.play._actions.buttons()[screen].action)
        assert self.app.screens.top is not self.play, screen
        costs += self.press(*control_ids)
        if self.app.screens.top.scroll.track.height:
            costs += self.answer(partial(self.app.key, Key("PageDown")))
        return costs + self.answer(partial(self.app.screens.close_above, 1))

    def browsing(self):
        costs = self.answer(partial(self.app.key, Key("G", command=True)))
        for step in range(30 if self.large else 140):
            costs.append(self.frame(partial(self.app.key, Key("Down"))))
            if step % 10 == 0:
                time.sleep(0.15)
                costs += [self.frame() for _ in range(5)]
        return [*costs, self.frame(partial(self.app.key, Key("Esc")))]

    def searching(self):
        self.answer(partial(self.app.key, Key("G", command=True)))
        costs = [self.frame(partial(self.app.type, letter)) for letter in "forty theives"]
        return costs + self.answer(lambda: None) + self.press("similar")

    def reviewing(self):
        self.begin(self.win[:40])
        self.play.table.animator.skip()
        self.sharpen()
        return self.opening("review", "back")

    def changing(self, option, values):
        """With Options open, as a player would."""
        self.answer(partial(self.app.key, SHORTCUTS["options"].keys[0]))
        costs = []
        for value in values:
            costs += [*self.answer(partial(self.app.session.settings.change, option, value)), self.sharpen()]
        return costs

    def wear(self, deals, resizes):
        """The resident megabytes after some deals and resizes, back at the size that it began with."""
        for number in range(1, deals + 1):
            self.app.session.start(deal=Deal.numbered(self.spider, number))
            self.app.session.post(Play(self.spider.deal_move))
            self.play.table.animator.skip()
            self.frame()
        for step in range(resizes):
            self.window.set_size(900 + step * 37 % 380, 600 + step * 23 % 200)
            self.sharpen()
        self.window.set_size(*self.size)
        self.sharpen()
        return psutil.Process().memory_info().rss / 1e6

    def bare_frame(self):
        began = time.thread_time()
        self.window.clear()
        self.window.flip()
        return (time.thread_time() - began) * 1000


def _rounds(scene, count):
    return lambda bench: [cost for _ in range(count) for cost in scene(bench)]


def _opening(*steps):
    return lambda bench: bench.opening(*steps)


def _changing(option, values):
    return lambda bench: bench.changing(option, values)


def _memory(bench):
    before, after = bench.wear(5, 3), bench.wear(500, 100)
    print(f"  memory: {before:.0f} MB, then {after / before - 1:+.1%} over 500 deals and 100 resizes")


def _swaps(bench):
    bench.dealing()
    return bench.swaps


STALLS = {
    "switching": Bench.switching,
    "resizing": Bench.resizing,
    "browser": Bench.browsing,
    "search": Bench.searching,
    "menu": _opening("more"),
    "options": _opening("options", "page:play"),
    "decks": _opening("options", "decks"),
    "rules": _opening("rules"),
    "statistics": _opening("statistics", "show:all"),
    "history": _opening("history"),
    "calendar": _opening("calendar", "back"),
    "goals": _opening("goals"),
    "tutorial": _opening("tutorial", "next"),
    "review": Bench.reviewing,
    "designer": _opening("design"),
    "shortcuts": _opening("shortcuts"),
    "choose": _opening("choose"),
    "pause": _opening("pause"),
    "language": _changing("language", list(language.available())[::-1]),
    "table": _changing("table", list(TABLES)[::-1]),
    "deck": _changing("deck", list(DECKS)[::-1]),
    "back": _changing("back", list(BACKS)[::-1]),
}
# These are measured only in the usual window, unless they are named.
PLAY = {
    "dealing": _rounds(Bench.dealing, ROUNDS),
    "dragging": _rounds(Bench.dragging, ROUNDS),
    "removing": _rounds(Bench.removing, ROUNDS),
    "celebrating": _rounds(Bench.celebrating, 2),
    "clicks": Bench.clicks,
    "swap": _swaps,
    "bare-frame": lambda bench: [bench.bare_frame() for _ in range(100)],
    "memory": _memory,
}
PARTS = STALLS | PLAY


def report(name, costs):
    costs = sorted(costs)
    rare = costs[int(len(costs) * 0.99)]
    print(f"  {name:44}{statistics.median(costs):8.1f}{rare:8.1f}{costs[-1]:8.1f}{len(costs):8}", flush=True)


def measure(part, size):
    """Launch the game, let it come to rest, and then run a part, if one is given."""
    with opened("spider-1") as app:
        from game.ui.widgets import allowance

        # As on an idle machine. On a busy one, a frame's allowance would pass in waiting, and flatter it.
        allowance.frame_time = SimpleNamespace(now=time.thread_time)
        assert app.window.get_size() == size
        bench = Bench(app)
        bench.play.table.animator.skip()
        bench.sharpen()
        if part and (costs := PARTS[part](bench)):
            report(part, costs)


def _in_a_new_process(part, size, home):
    os.environ["ROOKERY_HOME"] = str(home)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(measure, part, size).result()


def _measure_all(parts, size, home):
    """Each part starts from a copy of a home in which the game has been launched once at this size."""
    print(f"{'Main thread at {}x{}, ms'.format(*size):46}{'median':>8}{'99th':>8}{'most':>8}{'frames':>8}")
    os.environ["ROOKERY_HOME"] = str(home)
    with closing(Store.open()) as store:
        store.set_option("window", size)
    with virtual_display(f"{size[0] + 100}x{size[1] + 100}") as display:
        os.environ["DISPLAY"] = display
        _in_a_new_process(None, size, home)
        for part in parts:
            with tempfile.TemporaryDirectory() as copy:
                _in_a_new_process(part, size, shutil.copytree(home, copy, dirs_exist_ok=True))


def main():
    from tests.benchmarks.store import FINISHED, fill  # here, or its imports would be in every part's process

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=" ".join(PARTS))
    parser.add_argument(
        "--size", type=lambda text: tuple(map(int, text.split("x"))), help="both, if not given"
    )
    parser.add_argument("--finished", type=int, default=FINISHED, help="games in the store")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"no such part: {' '.join(sorted(unknown))}")
    compileall.compile_dir(Path(catalog.__file__).parents[1], quiet=1)  # as an installed game is
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), asked.finished)
        print(f"The store holds {asked.finished:,} finished games.")
        for size in [asked.size] if asked.size else [USUAL, FOUR_K]:
            _measure_all(asked.parts or (PARTS if size == USUAL else STALLS), size, Path(folder))


if __name__ == "__main__":
    main()
