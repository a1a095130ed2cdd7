"""The review: its CPU time and how much it finds, and the window's frames in a short game and a long one."""

import os
import statistics
import tempfile
import time
from collections import Counter

from build_scripts.machine.display import virtual_display
from game import catalog
from game.hints.review.findings import SECONDS
from game.hints.review.reviewer import Reviewer
from game.play.deal import Deal
from game.solver.answer import Budget
from game.solver.solve import solve
from tests.hints.games import careless_game

GAMES = 60
LONG = 5_000


def reviewed(deal):
    began = time.process_time()
    *_, review = Reviewer(deal.engine, deal.start, deal.moves).findings(SECONDS)
    return review, time.process_time() - began


def outcome(review):
    if review.judgement:
        return f"losing move named, {review.judgement.blame.name.lower()}"
    if review.has_doubt:
        return "a stretch not known"
    return "won" if review.won else "still winnable" if review.winnable_to >= 0 else "never winnable"


def many_games(game_id):
    engine = catalog.engine(game_id)
    results = [reviewed(careless_game(engine, number)) for number in range(1, GAMES + 1)]
    seconds = sorted(seconds for _, seconds in results)
    print(f"{game_id}, {GAMES} games: median {statistics.median(seconds):.2f} s, most {seconds[-1]:.2f} s")
    for name, number in Counter(outcome(review) for review, _ in results).most_common():
        print(f"{number:6} {name}")


def drawn_out(deal, length):
    """The same game, with moves to and fro spread along it until it is so long."""
    engine, longer = deal.engine, Deal.numbered(deal.engine, deal.number)
    for made, move in enumerate(deal.moves):
        here = longer.position
        ways = ((out, engine.apply(here, out)) for out in engine.moves(here))
        trips = (
            (out, back) for out, at in ways for back in engine.moves(at) if engine.apply(at, back) == here
        )
        trip = next(trips, ())
        while trip and longer.move_count < min(
            2 * length * made / deal.move_count, length - deal.move_count + made
        ):
            for step in trip:
                longer.make(step)
        longer.make(move)
    return longer


def frames(deal):
    """The main thread's milliseconds: to open the review, and for each frame of a drag while it fills in."""
    from game.ui.keys import Key
    from game.ui.launch import opened
    from tests.benchmarks.window import Bench

    with opened(None, deal) as app:
        bench = Bench(app)
        bench.sharpen()
        app.screens.close_above(1)
        bench.play.table.end_celebration()
        opening = max(bench.answer(lambda: app.key(Key("F7"))))
        screen = app.screens.top
        track = screen.form.controls["timeline"].box.scaled(app.screens.scale)
        app.press(track.centre)
        points = [(track.x + track.width * step / 200, track.centre[1]) for step in range(200)]
        costs = sorted(bench.frame(lambda point=point: app.move(point)) for point in points)
    return f"opening {opening:.0f} ms; dragging: median {costs[100]:.1f} ms, most {costs[-1]:.0f} ms"


def long_games(spider):
    won = Deal.numbered(spider, 1)
    for move in solve(spider, won.start, Budget(10)).moves:
        won.make(move)
    lost = careless_game(spider, 12)
    for name, deal in (("lost", lost), ("lost", drawn_out(lost, LONG)), ("won", drawn_out(won, LONG))):
        review, seconds = reviewed(deal)
        print(f"{name} in {deal.move_count} moves: {seconds:.2f} s, {outcome(review)}; {frames(deal)}")


def main():
    for game in catalog.games()[:2]:
        many_games(game.id)
    with tempfile.TemporaryDirectory() as home, virtual_display() as display:
        os.environ.update(DISPLAY=display, ROOKERY_HOME=home)
        long_games(catalog.engine("spider-1"))


if __name__ == "__main__":
    main()
