"""Keep up the translations, after setting up whatever is missing. See docs/developers/translating.md."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from build_scripts.machine import environment, project

if __name__ == "__main__":
    command = [
        str(environment.prepare("translate")),
        "-X",
        "utf8",
        "-m",
        "build_scripts.translations.commands",
    ]
    sys.exit(subprocess.call([*command, *sys.argv[1:]], cwd=project.ROOT))
