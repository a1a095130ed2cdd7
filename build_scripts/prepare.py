"""Set up .venv with every tool, the solver's kernel, the translations and the tests' system packages."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import catalogues, debian, environment, kernel

if __name__ == "__main__":
    environment.prepare("test", "lint", "freeze")
    kernel.prepare()
    catalogues.prepare()
    debian.install(*debian.TEST_PACKAGES)
