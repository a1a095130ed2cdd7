"""The `rookery` command. Each part imports what it needs when it runs, and only the window imports Arcade."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.alert import report
from game.cli.arguments import load_own_games
from game.cli.commands import COMMANDS
from game.cli.window import open_window
from game.model.errors import RookeryError
from game.text.message import Message, Paragraph, Verbatim

BAD_INPUT, UNEXPECTED, INTERRUPTED = 2, 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    command = COMMANDS.get(words[0].lower()) if words else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            if command:
                load_own_games()
                _print(command(words[1:]))
            else:
                open_window(words)
        except SystemExit as ended:  # --help and --version, whose text has yet to be flushed
            _print([])
            return int(ended.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except RookeryError as error:
        _complain(str(error), from_window=not command)
        return BAD_INPUT
    except Exception as error:
        _complain(str(_logged(error)), from_window=not command)
        return UNEXPECTED
    return 0


def _logged(error: Exception) -> Message:
    from game.errorlog import log_error

    log = log_error(error)
    return Paragraph(
        Message("Rookery met an unexpected {kind}.", kind=type(error).__name__),
        Message("The details are in {path}.", path=str(log)) if log else Verbatim(str(error)),
    )


def _print(lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would complain of the same fault.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:  # EINVAL: Windows' word
            raise RookeryError(
                Message("The output cannot be written: {cause}.", cause=error.strerror)
            ) from None


def _complain(message: str, from_window: bool) -> None:
    line = "".join(letter if letter.isprintable() else " " for letter in message)
    with suppress(OSError):
        if from_window:
            report(line)
        elif sys.stderr:
            print(line, file=sys.stderr)
