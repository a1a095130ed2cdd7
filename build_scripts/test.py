"""Run the tests, after setting up whatever is missing. Arguments go to pytest."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import commands, debian, display, environment, project


def main() -> int:
    python = environment.prepare("test")
    debian.install(*debian.TEST_PACKAGES)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the display is stopped too
    variables = dict(os.environ)
    with ExitStack() as stack:
        if sys.platform == "linux":
            variables["DISPLAY"] = stack.enter_context(display.virtual_display())
            variables.pop("WAYLAND_DISPLAY", None)
        pytest = subprocess.Popen([python, "-m", "pytest", *sys.argv[1:]], cwd=project.ROOT, env=variables)
        stack.enter_context(commands.stopping(pytest))
        try:
            return pytest.wait()
        except KeyboardInterrupt:
            return 130


if __name__ == "__main__":
    sys.exit(main())
