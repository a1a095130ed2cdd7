"""Set up .venv with every development tool, and the system packages that the tests need."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import debian, environment

if __name__ == "__main__":
    environment.prepare("test", "lint", "freeze")
    debian.install(*debian.TEST_PACKAGES)
