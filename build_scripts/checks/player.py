"""A player's first sitting with an installed Rookery, with a real mouse and keyboard."""

import csv
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from build_scripts.checks.expecting import expect
from build_scripts.checks.window import Window
from build_scripts.machine import environment
from build_scripts.machine.commands import Command, Failure, run, say, stopping
from build_scripts.machine.display import wait_for
from build_scripts.machine.project import ROOT

PICTURES = ROOT / "build" / "pictures"
OLD_OPENGL = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}


def _one_game_of_each_module() -> Iterable[tuple[str, str]]:
    """Its id and its name. The catalogue imports its modules by name, which a freezer cannot follow."""
    rows = map(json.loads, (ROOT / "resources" / "games.jsonl").read_bytes().splitlines())
    return {module: (game, name) for game, name, module, *_ in rows}.values()


def _shows_cards(picture: Path) -> bool:
    """Bare felt packs smaller than this."""
    return picture.is_file() and picture.stat().st_size > 50_000


@dataclass(frozen=True)
class Player:
    name: str
    program: Command
    folder: Path  # where the player stands, and where files are written
    variables: Mapping[str, str] = field(default_factory=dict)
    console_program: Command | None = None

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        inherited.pop("WAYLAND_DISPLAY", None)
        return {**inherited, **self.variables}

    def type(self, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*(self.console_program or self.program), *arguments],
            cwd=self.folder,
            env=self.environment | variables,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )

    def moves_saved(self, game: str = "spider-1") -> list[str]:
        return self.type("export", game).stdout.partition("moves:")[2].split()

    def played_and_won(self) -> dict[str, tuple[int, int]]:
        rows = csv.DictReader(self.type("stats", "--csv").stdout.splitlines())
        return {row["game"]: (int(row["played"]), int(row["won"])) for row in rows}

    def use_text_commands(self) -> None:
        say(f"Trying {self.name}")
        self.expect_search(in_kernel=True)
        for command, word in (
            ("list", "Penguin"),
            ("rules penguin", "Beak"),
            ("solve penguin 1", "winnable"),
        ):
            done = self.type(*command.split())
            expect(f"`rookery {command}` prints", done.returncode == 0 and word in done.stdout, done)
        done = self.type("rules", "penguin", "--lang", "fr")
        expect("the translations are there", done.returncode == 0 and "Goal" not in done.stdout, done)
        for game, name in _one_game_of_each_module():
            done = self.type("rules", game)
            expect(f"the family of {game} loads", done.returncode == 0 and name in done.stdout, done)
        done = self.type("rules", "pengiun")
        named = "penguin" in done.stderr.lower()
        expect("bad input gets status 2 and a reason", done.returncode == 2 and named, done)

    def expect_search(self, *, in_kernel: bool) -> None:
        search = "compiled kernel" if in_kernel else "Python search"
        done = self.type("--version")
        expect(f"the solver uses its {search}", f"The solver uses its {search}" in done.stdout, done)
        done = self.type("solve", "yukon", "1")  # a game with no search of its own
        expect(f"the {search} wins a deal", done.stdout.startswith("winnable\nmoves:"), done)

    def take_screenshot(self) -> None:
        done = self.type("penguin", "--deal", "1", "--screenshot", "table.png")
        picture = self.folder / "table.png"
        drawn = done.returncode == 0 and _shows_cards(picture)
        expect("the table is drawn", drawn and "Traceback" not in done.stderr, done)
        shutil.copyfile(picture, self.picture("table"))

    def take_screenshot_if_able(self) -> None:
        """For hosted build machines, which often have no OpenGL."""
        done = self.type("--screenshot", "table.png")
        explained = done.returncode == 2 and "OpenGL 3.3" in done.stderr
        expect(
            "the table is drawn, or the lack of OpenGL is explained", not done.returncode or explained, done
        )

    def play(self) -> None:
        with self.at_window("spider-1", "--deal", "1") as window:
            window.click_from_lower_right(60, 70)
            self.await_moves(1)
            expect("a click on the stock deals, and is saved", self.moves_saved() == ["deal"])
            self.take_hint(window, "spider-1")
        played = self.moves_saved()
        with self.at_window() as window:
            window.press("ctrl+z")
            self.await_moves(len(played) - 1)
            expect("the game resumes, and its last move can be undone", self.moves_saved() == played[:-1])

            window.press("ctrl+g", *"penguin")
            window.photograph(self.picture("gallery"))
            window.press("Return")
            expect("the browser finds a game", wait_for("Penguin", lambda: "Penguin" in window.title()))
            open_tutorial, take_over = ("F1", "Tab", "Return"), (*["Tab"] * 5, "Return")
            before = self.moves_saved("penguin")
            window.press(*open_tutorial, *"n" * 12)
            window.photograph(self.picture("tutorial"))
            window.press(*take_over)
            taught = wait_for("the tutorial's moves", lambda: self.moves_saved("penguin") not in ([], before))
            expect("a tutorial runs, and can be taken over", taught)
        with self.at_window("yukon", "--deal", "1") as window:  # of another family than the main games
            self.take_hint(window, "yukon")

    def win_both_main_games(self) -> None:
        for game in ("spider-1", "penguin"):
            self._win(game, deal="2")

    def meet_old_opengl(self) -> None:
        done = self.type(**OLD_OPENGL)
        expect("old OpenGL is explained in a terminal", done.returncode == 2 and "3.3" in done.stderr, done)
        with self._started((), subprocess.DEVNULL, OLD_OPENGL) as process:
            dialog = self._find_window(process, "Rookery")
            dialog.photograph(self.picture("alert"))
            dialog.press("Return")
            expect("old OpenGL is explained in a dialog when there is no terminal", process.wait(60) == 2)

    def _win(self, game: str, deal: str) -> None:
        wins = self._wins(game) + 1
        plan: Command = [environment.prepare(), "-m", "tests.end_to_end.winning", game, deal]
        with self.at_window(game, "--deal", deal) as window:
            strokes = json.loads(run([*plan, *map(str, window.size())], cwd=ROOT))
            for stroke in strokes:
                window.stroke(*stroke)
            wait_for(f"a win of {game}", lambda: self._wins(game) >= wins, seconds=60)
            window.photograph(self.picture(f"{game}-won"))
        expect(f"{len(strokes)} clicks and drags win {game}, says `stats --csv`", self._wins(game) == wins)

    def _wins(self, game: str) -> int:
        return self.played_and_won().get(game, (0, 0))[1]

    def take_hint(self, window: Window, game: str) -> None:
        before = len(self.moves_saved(game))

        def is_played(seconds: float) -> bool:
            window.click_from_lower_right(500, 3)  # hides the keyboard's cursor, or Enter could move a card
            window.press("h")
            time.sleep(seconds)
            window.press("Return")
            time.sleep(1)
            return len(self.moves_saved(game)) > before

        hinted = any(map(is_played, (4, 10, 30)))
        expect(f"the solver's process gives a hint in {game}, and Enter plays it", hinted)
        window.photograph(self.picture(game))
        expect(f"the window shows {game}", _shows_cards(self.picture(game)))

    def picture(self, subject: str) -> Path:
        PICTURES.mkdir(parents=True, exist_ok=True)
        return PICTURES / f"{self.name}-{subject}.png"

    def await_moves(self, count: int) -> None:
        wait_for(f"{count} saved moves", lambda: len(self.moves_saved()) == count, seconds=45)

    @contextmanager
    def at_window(self, *arguments: str) -> Iterator[Window]:
        log = self.folder / "output.txt"
        # Through a pipe, since under Wine Python cannot start with a Linux file for its output.
        with (
            log.open("wb") as file,
            stopping(subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=file)) as relay,
        ):
            try:
                with self._started(arguments, relay.stdin, {}) as process:
                    window = self._find_window(process, " - Rookery")  # once a game is on the table
                    try:
                        yield window
                    finally:
                        window.photograph(self.picture("last"))
                    window.press("ctrl+q")
                    wait_for("the game to quit", lambda: process.poll() is not None)
            except Failure as failure:
                raise Failure(f"{log.read_text(errors='replace')}\n{failure}") from None
        output = log.read_text(errors="replace")
        expect("Ctrl+Q quits cleanly", process.returncode == 0 and "Traceback" not in output, output)

    @contextmanager
    def _started(
        self, arguments: tuple[str, ...], output: IO[bytes] | int | None, variables: Mapping[str, str]
    ) -> Iterator[subprocess.Popen[bytes]]:
        process = subprocess.Popen(
            [*self.program, *arguments],
            cwd=self.folder,
            env={**self.environment, **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        with stopping(process):
            yield process

    def _find_window(self, process: subprocess.Popen[bytes], title: str) -> Window:
        def look() -> list[str]:
            if process.poll() is not None:
                raise Failure(f"Rookery ended with status {process.returncode}, and showed no window.")
            search = ["xdotool", "search", "--onlyvisible", "--name", title]
            return subprocess.run(search, env=self.environment, capture_output=True, text=True).stdout.split()

        window = Window(wait_for("a window", look)[0], self.environment)
        time.sleep(2)  # for its first frame
        return window
