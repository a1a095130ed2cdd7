"""What being ready for a screen reader costs, beside the same game without the library."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from build_scripts.machine.display import virtual_display
from tests.benchmarks.launch import ROOKERY, RUNS, Desktop, at_rest
from tests.end_to_end.atspi import accessibility_bus

_START = "import sys, runpy; {}runpy.run_module('game', run_name='__main__')"
WITH_LIBRARY = [sys.executable, "-c", _START.format("")]
WITHOUT_LIBRARY = [sys.executable, "-c", _START.format("sys.modules['accesskit'] = None; ")]
CASES = {
    "without the library": (WITHOUT_LIBRARY, False),
    "no reader listening": (WITH_LIBRARY, False),
    "a reader listening": (WITH_LIBRARY, True),
}


def measure(desktop, reader):
    with desktop.running(ROOKERY, "warm"):
        time.sleep(8)  # until the sharp deck is cached
    launches = {name: [] for name in CASES}
    for _ in range(RUNS):
        for name, (command, listening) in CASES.items():
            reader.switch(listening)
            with desktop.running(command, "warm") as (process, _):
                launches[name].append(
                    int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9
                )
    print(f"{'':22}{'launch, main thread':>20}{'clock running':>15}{'paused':>9}{'memory':>10}")
    for name, (command, listening) in CASES.items():
        reader.switch(listening)
        with desktop.running(command, "warm") as (process, _):
            time.sleep(6)
            running = at_rest(process)[0]
            desktop.xdotool("key", "p")
            time.sleep(1)
            paused, memory = at_rest(process)[1], process.memory_info().rss / 1e6
        launch = statistics.median(launches[name])
        print(f"{name:22}{launch:18.3f} s{running:15.2%}{paused:9.2%}{memory:7.1f} MB")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_display("1300x900", window_manager=True) as display,
        accessibility_bus() as reader,
    ):
        os.environ |= reader.variables
        try:
            measure(Desktop(display, Path(folder)), reader)
        finally:
            for name in reader.variables:
                del os.environ[name]


if __name__ == "__main__":
    main()
