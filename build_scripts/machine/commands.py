"""Running other programs, and stopping with one clear line when they fail."""

import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

Command = Sequence[str | Path]


class Failure(SystemExit):
    """Ends the script with its message and no traceback."""


def say(message: str) -> None:
    """Progress goes to stderr, so that the game's own output can be piped."""
    print(f"==> {message}", file=sys.stderr, flush=True)


def run(command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Run a command quietly and return what it printed. All its output shows if it fails."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words, cwd=cwd, env=env, input="", capture_output=True, encoding="utf-8", errors="replace"
        )
    except FileNotFoundError:
        raise Failure(f"{words[0]} is needed, and is not installed.") from None
    if done.returncode:
        raise Failure(
            f"{done.stdout}{done.stderr}\nFailed with status {done.returncode}: {shlex.join(words)}"
        )
    return done.stdout


@contextmanager
def stopping(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    """End the process on the way out, if it is still running."""
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
