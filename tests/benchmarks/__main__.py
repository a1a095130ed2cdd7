"""Runs every benchmark, or those named, each in a process of its own."""

import subprocess
import sys

ALL = ("launch", "window", "systems", "store", "engine", "art", "solver", "review", "reader", "hints")

if __name__ == "__main__":
    for name in sys.argv[1:] or ALL:
        print(f"\n== {name} ==", flush=True)
        subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
