"""Makes the README's pictures from the real game. Needs a display: python -m build_scripts.make_pictures"""

import os
import time
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game import catalog
from game.model.position import Move, StepKind
from game.play.commands import Play
from game.play.deal import Deal
from game.solver.answer import Budget
from game.solver.solve import solve
from game.ui.app import App
from game.ui.launch import opened

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
FRAME_SECONDS = 0.04
FILM_SIZE = (720, 450)


def winnable(game_id: str, number: int) -> tuple[Deal, tuple[Move, ...]]:
    deal = Deal.numbered(catalog.engine(game_id), number, proved=True)
    return deal, solve(deal.engine, deal.start, Budget(nodes=1e6)).moves


def lay(app: App, deal: Deal, moves: tuple[Move, ...]) -> None:
    for move in moves:
        deal.make(move)
    app.session.start(deal=deal)
    while app.update(1) or not app.art.sharp:
        time.sleep(0.05)


def film(app: App, deal: Deal, win: tuple[Move, ...]) -> list[Image.Image]:
    """The moves up to the first finished run that follows a deal from the stock."""
    line = list(accumulate(win, deal.engine.play, initial=deal.start))
    kinds = [{step.kind for step in deal.engine.steps(*turn)} for turn in zip(line, win, strict=False)]
    first = next(index for index, found in enumerate(kinds) if StepKind.DEAL in found)
    last = next(index for index in range(first, len(win)) if StepKind.SWEEP in kinds[index])
    first = max(index for index in range(last) if StepKind.DEAL in kinds[index])
    lay(app, deal, win[:first])
    frames = []
    for move in win[first : last + 1]:
        app.session.post(Play(move))
        while app.update(FRAME_SECONDS):
            frames.append(app.window.picture().resize(FILM_SIZE, Image.Resampling.LANCZOS))
    return frames


def save_film(frames: list[Image.Image], path: Path) -> None:
    """One palette for all frames, so that only what moves is stored again."""
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [700, *[FRAME_SECONDS * 1000] * (len(rest) - 1), 1200]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["ROOKERY_HOME"] = home
        with opened(language="en") as app:
            app.window.dispatch_events()
            app.session.settings.change("muted", True)
            deal, win = winnable("penguin", 12)
            lay(app, deal, win[:9])
            app.session.notices.dismiss()
            app.update(0)
            app.window.picture().save(FOLDER / "penguin.png", optimize=True)
            save_film(film(app, *winnable("spider-1", 12)), FOLDER / "spider.gif")


if __name__ == "__main__":
    main()
