"""Runs PyInstaller, under Wine if the build is for Windows and the machine is not."""

import os
import shutil
from pathlib import Path

from build_scripts.machine import catalogues, kernel
from build_scripts.machine.commands import run, say
from build_scripts.machine.project import ROOT
from build_scripts.release import licences, toolchain, wine
from build_scripts.release.target import SUPPORT_FOLDER, Target, emptied, this_machine

SPEC = Path(__file__).with_name("rookery.spec")


def freeze(target: Target) -> None:
    python = toolchain.python_for(target)
    say(f"Freezing for {target.system}")
    libraries = (python.parent, python.parent / "Library" / "bin")
    command: list[str | Path] = [python]
    variables = dict(os.environ)
    if target != this_machine():
        command.insert(0, "wine")
        variables = wine.environment() | {"WINEPATH": ";".join(map(wine.windows_path, libraries))}
    elif target.system == "windows":
        variables["PATH"] = os.pathsep.join([*map(str, libraries), variables["PATH"]])
    # Relative paths mean the same to Wine.
    work, output = (emptied(folder).relative_to(ROOT) for folder in (target.work, target.frozen.parent))
    catalogues.prepare()
    kernel.build(toolchain.compiler_for(target), target.kernel)
    command += ["-s", "-m", "PyInstaller", "--noconfirm", "--workpath", work, "--distpath", output]
    variables.pop("PYTHONPATH", None)
    run([*command, SPEC.relative_to(ROOT)], cwd=ROOT, env=variables)
    if target.system != "macos":  # where a player will see it
        shutil.move(target.frozen / SUPPORT_FOLDER / licences.NAME, target.frozen)
