"""The first code that a frozen Rookery runs."""

import multiprocessing
import os
import sys


def _open_streams() -> None:
    """A windowed Windows program has none: use the terminal that started it, if one did."""
    if sys.platform == "win32" and not (sys.stdout and sys.stderr):
        import ctypes

        parent_process = -1
        device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(parent_process) else os.devnull
        stream = open(device, "w", encoding="utf-8", errors="replace", buffering=1)  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


def main() -> int:
    _open_streams()
    multiprocessing.freeze_support()
    try:
        from game import cli

        return cli.main()
    except KeyboardInterrupt:
        return 130
    except BaseException as error:  # a damaged installation, or one of pyglet's errors that is no Exception
        import traceback

        from game.alert import report

        traceback.print_exc()
        report(f"Rookery has had to stop. {type(error).__name__}: {error}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
