"""Hatch's hook, which adds the translations, and the solver's kernel if the system can compile it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from build_scripts.machine import catalogues, compilers, kernel
from build_scripts.machine.commands import Failure, say
from build_scripts.translations.compiling import compile_into


class WheelHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        try:
            if version == "editable":
                kernel.prepare([compilers.of_the_system])
            else:
                build_data.update(_with_kernel(Path(self._scratch.name)))
        except Failure as failure:
            say(f"{failure}\nRookery will use its Python search.")
        if version == "editable":
            compile_into(catalogues.COMPILED)
        else:
            compile_into(compiled := Path(self._scratch.name, "compiled"))
            build_data["force_include"][str(compiled)] = catalogues.FOLDER

    def finalize(self, *_: object) -> None:
        self._scratch.cleanup()


def _with_kernel(folder: Path) -> dict[str, object]:
    library = folder / kernel.library_file().name
    kernel.build_for_this_machine(library, [compilers.of_the_system])
    # The system's compiler promises nothing about other systems, as those tags would.
    platform = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
    return {
        "force_include": {str(library): f"{kernel.FOLDER}/{library.name}"},
        "pure_python": False,
        "tag": f"py3-none-{platform}",
    }
