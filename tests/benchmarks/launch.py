"""The game as a process, seen from outside: launch, rest and memory, beside a bare window and the peers."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil
from PIL import ImageGrab

from build_scripts.machine.display import virtual_display
from game.store.store import Store
from tests.benchmarks.store import FINISHED, fill, home

ROOT = Path(__file__).parents[2]
ROOKERY = [sys.executable, "-m", "game"]
# The same, but adding a byte to a file for each frame.
COUNTING_FRAMES = [
    sys.executable,
    "-c",
    "import os; from game.cli import main\n"
    "from game.ui.lean_arcade import import_arcade; import_arcade()\n"
    "from game.ui.window import Window\n"
    "log, flip = open(os.environ['ROOKERY_HOME'] + '/frames', 'wb', buffering=0), Window.flip\n"
    "Window.flip = lambda window: (log.write(b'.'), flip(window)); main()",
]
BARE_WINDOW = [
    sys.executable,
    "-c",
    # pyglet would load FFmpeg if the system had it, as it does with KPat, and that would flatter the game.
    "import sys; sys.modules['pyglet.media.codecs.ffmpeg_lib'] = None\n"
    "import arcade; window = arcade.Window(1280, 800, antialiasing=False)\n"
    "window.background_color = (20, 100, 70); window.on_draw = window.clear; window.run()",
]
RUNS = 9
REST_SECONDS = 30


class Desktop:
    def __init__(self, display, folder):
        self.display, self.folder = display, folder

    @contextmanager
    def running(self, command, home_name):
        """Start a program, and give its process and the seconds until its window showed a picture."""
        folder = str(self.folder / home_name)
        environment = os.environ | {"DISPLAY": self.display, "ROOKERY_HOME": folder}
        environment |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), folder)
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Arcade's is compiled when it is installed
        while self.shows_picture():
            time.sleep(0.05)
        began = time.perf_counter()
        process = psutil.Popen(
            command, env=environment, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        try:
            while not self.shows_picture():
                assert process.poll() is None, f"{command[0]} ended before it drew anything"
                time.sleep(0.005)
            yield process, time.perf_counter() - began
        finally:
            for one in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    one.kill()
            process.wait()

    def shows_picture(self):
        red, green, blue = ImageGrab.grab(xdisplay=self.display).getpixel((640, 430))
        return red + green + blue > 30

    def launch(self, command, home_name):
        with self.running(command, home_name) as (_, seconds):
            return seconds

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=os.environ | {"DISPLAY": self.display}, check=True)


def launches(desktop):
    """Runs take turns, so that a change in the machine's load touches all alike."""
    fill(desktop.folder / "full", FINISHED)
    cases = {"bare Arcade window": (BARE_WINDOW, "bare"), "from source": (ROOKERY, "warm")}
    cases[f"from source, {FINISHED:,} games stored"] = ROOKERY, "full"
    cases["from source, very first"] = ROOKERY, "first-{}"
    if frozen := next((ROOT / "dist").glob("**/rookery/rookery"), None):
        cases |= {"frozen": ([frozen], "warm"), "frozen, very first": ([frozen], "frozen-{}")}
    else:
        print("No frozen build in dist/: run build_scripts/build.py to measure it too.")
    for home_name in ("warm", "full"):
        with desktop.running(ROOKERY, home_name):
            time.sleep(5)  # until the sharp deck is cached
    times = {name: [] for name in cases}
    for run in range(RUNS):
        for name, (command, home_name) in cases.items():
            times[name].append(desktop.launch(command, home_name.format(run)))
    floor = statistics.median(times["bare Arcade window"])
    print(f"Launch to the first picture, median of {RUNS}")
    for name, samples in times.items():
        print(f"  {name:40}{statistics.median(samples):6.2f} s {statistics.median(samples) / floor:6.2f} x")


def at_rest(process):
    """The share of a core that the main thread uses, and all threads and child processes together."""

    def spent():
        family = [process, *process.children(recursive=True)]
        threads = [path for one in family for path in Path(f"/proc/{one.pid}/task").iterdir()]
        return {int(path.name): int((path / "schedstat").read_text().split()[0]) / 1e9 for path in threads}

    before = spent()
    time.sleep(REST_SECONDS)
    shares = {thread: (now - before.get(thread, 0)) / REST_SECONDS for thread, now in spent().items()}
    return shares[process.pid], sum(shares.values())


def rest_row(name, process):
    main, everything = at_rest(process)
    return f"  {name:28}{main:12.2%}{everything:10.2%}{process.memory_info().rss / 1e6:10.0f} MB"


def game_at_rest(desktop):
    """Beside the cost: the frames that were drawn, and by how much the stored clock moved on."""
    folder = desktop.folder / "warm"

    def progress():
        with home(folder), closing(Store.open(read_only=True)) as store:
            return (folder / "frames").stat().st_size, store.in_play(store.last_game()).seconds

    def report(name, process):
        frames_before, seconds_before = progress()
        row = rest_row(name, process)
        frames, seconds = progress()
        print(f"{row}{frames - frames_before:8}{seconds - seconds_before:6.0f} s")

    with desktop.running(COUNTING_FRAMES, "warm") as (process, _):
        time.sleep(6)
        report("Rookery, clock running", process)
        desktop.xdotool("key", "p")
        time.sleep(1)
        report("Rookery, paused", process)
    with home(folder), closing(Store.open()) as store:
        store.set_option("show_clock", False)
    with desktop.running(COUNTING_FRAMES, "warm") as (process, _):
        time.sleep(6)
        report("Rookery, clock hidden", process)


def peers_at_rest(desktop):
    peers = {"bare Arcade window": BARE_WINDOW}
    search = os.environ["PATH"] + ":/usr/games"
    for name, program, *arguments in (
        ("KPat", "kpat", "--gametype", "spider"),
        ("Aisleriot", "sol", "--variation", "spider"),
    ):
        if path := shutil.which(program, path=search):
            peers[name] = ["dbus-run-session", path, *arguments]
        else:
            print(f"  {name} is not installed.")
    for name, command in peers.items():
        with desktop.running(command, name) as (process, _):
            time.sleep(2)
            desktop.xdotool("getactivewindow", "windowsize", "1280", "800")
            time.sleep(8)
            program = (one for one in process.children() if one.name() in ("kpat", "sol"))
            print(rest_row(name, next(program, process)))


def main():
    with tempfile.TemporaryDirectory() as folder, virtual_display("1300x900", window_manager=True) as display:
        desktop = Desktop(display, Path(folder))
        launches(desktop)
        title = f"At rest for {REST_SECONDS} s, at 1280x800"
        print(f"{title:30}{'main thread':>12}{'in all':>10}{'memory':>13}{'frames':>8}{'clock':>8}")
        game_at_rest(desktop)
        peers_at_rest(desktop)


if __name__ == "__main__":
    main()
