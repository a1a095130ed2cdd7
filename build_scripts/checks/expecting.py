"""What every check is made of: claims that stop it if they are false, and a folder to work in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.machine.commands import Failure
from build_scripts.machine.project import ROOT

AWKWARD_NAME = "Jeux d'été à Łódź"


def expect(claim: str, holds: object, evidence: object = "") -> None:
    if not holds:
        raise Failure(f"Not so: {claim}\n{evidence}")
    print(f"ok: {claim}", flush=True)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory() as folder, no_errors_logged(Path(folder)):
        Path(folder, AWKWARD_NAME).mkdir()
        yield Path(folder, AWKWARD_NAME)


@contextmanager
def no_errors_logged(folder: Path) -> Iterator[None]:
    """The game survives a fault by logging it, so a log anywhere in the folder is a failure."""

    def logged() -> str:
        return "".join(log.read_text(encoding="utf-8") for log in folder.rglob("errors.log"))

    try:
        yield
    except Failure as failure:
        raise Failure(f"{logged()}\n{failure}") from None
    expect("no error was logged", not logged(), logged())


def contents_of(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def expect_resources(folder: Path) -> None:
    ours, theirs = contents_of(ROOT / "resources"), contents_of(folder)
    wrong = [name for name in ours if theirs.get(name) != ours[name]]
    expect("the cards, sounds and other resources are all there", ours and not wrong, wrong)
