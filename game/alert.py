"""Tells a player who has no terminal why the game could not start. Needs no OpenGL."""

import os
import stat
import sys

TITLE = "Rookery"
# The message is an argument of the script, never a part of it.
_APPLESCRIPT = f'on run argv\ndisplay alert "{TITLE}" message (item 1 of argv) as critical\nend run'


def report(message: str) -> None:
    """Print a failure, and show it in a dialog too if the game was opened from the desktop."""
    print(message, file=sys.stderr)
    if getattr(sys, "frozen", False) and not any(map(_is_watched, (0, 1, 2))):
        alert(message)


def alert(message: str) -> None:
    """Show the message in the system's own dialog, and wait until it is dismissed."""
    message = message.replace("\0", " ")
    if sys.platform == "win32":
        import ctypes

        error_icon_in_front = 0x10 | 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon_in_front)
    elif sys.platform == "darwin":
        _shown_by(["osascript", "-e", _APPLESCRIPT, "--", message])
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        _alert_on_linux(message)


def _alert_on_linux(message: str) -> None:
    import html
    import textwrap

    wrapped = "\n".join(textwrap.fill(line, 72) for line in message.splitlines())
    # kdialog reads both markup and backslashes.
    markup = html.escape(message).replace("\\", "&#92;").replace("\n", "<br>")
    dialogs = (
        ["zenity", "--error", "--no-markup", "--no-wrap", f"--title={TITLE}", f"--text={wrapped}"],
        ["kdialog", "--title", TITLE, "--error", f"<qt>{markup}</qt>"],
        ["xmessage", "-center", "-title", TITLE, "-default", "okay", f"{TITLE}\n\n{wrapped}"],
    )
    if not any(map(_shown_by, dialogs)):
        _open_as_note(wrapped)


def _open_as_note(message: str) -> None:
    import tempfile

    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", errors="replace", prefix=f"{TITLE}-", suffix=".txt", delete=False
        ) as note:
            print(message, file=note)
    except OSError:
        return
    _shown_by(["xdg-open", note.name])


def _shown_by(command: list[str]) -> bool:
    import subprocess

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's programs must not load our bundled libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        status = subprocess.run(command, env=environment, check=False).returncode
    except OSError:
        return False
    return status in (0, 1)  # 1 is a dialog closed without its button


def _is_watched(descriptor: int) -> bool:
    """Whether a terminal or another program is at the far end of a standard stream."""
    try:
        return stat.S_ISFIFO(os.fstat(descriptor).st_mode) or _is_terminal(descriptor)
    except OSError:
        return False


def _is_terminal(descriptor: int) -> bool:
    if sys.platform == "win32":  # where isatty() says yes to NUL as well
        import ctypes

        return os.isatty(descriptor) and bool(ctypes.windll.kernel32.GetConsoleCP())
    return os.isatty(descriptor)
