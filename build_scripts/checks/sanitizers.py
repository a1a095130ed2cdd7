"""The solver's kernel, under the compiler's warnings and its address and undefined-behaviour sanitizers."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.checks.expecting import expect
from build_scripts.checks.player import Player
from build_scripts.machine import compilers, debian, environment, kernel
from build_scripts.machine.commands import run
from build_scripts.machine.project import ROOT

_WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror")
_SANITIZERS = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def check_kernel() -> None:
    debian.install(*debian.COMPILER_PACKAGES)
    python, compiler = environment.prepare("test"), compilers.of_the_system()
    with TemporaryDirectory() as folder:
        library = Path(folder, kernel.library_file().name)
        kernel.build(compiler, library, *_WARNINGS)
        print("ok: the kernel compiles with no warning")
        kernel.build(compiler, library, *_SANITIZERS)
        variables = {
            "ROOKERY_KERNEL": str(library),
            "LD_PRELOAD": run([*compiler, "-print-file-name=libasan.so"]).strip(),  # it must come first
            "ASAN_OPTIONS": "detect_leaks=0",  # Python does not free everything as it exits
            "PYTHONMALLOC": "malloc",  # so that the buffers that Python lends are guarded too
        }
        Player("sanitized", [python, "-m", "game"], ROOT, variables).expect_search(in_kernel=True)
        # A sanitizer ends the process, and its report would be lost with what pytest has captured.
        tests = [str(python), "-m", "pytest", "-q", "--capture=sys", "--games=few", "tests/solver/kernel"]
        summary = run(tests, cwd=ROOT, env=os.environ | variables).splitlines()[-1]
        expect(f"the sanitizers find nothing: {summary}", " passed" in summary)
