"""The Windows downloads: played under Wine, or run as far as a Windows with no OpenGL allows."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from build_scripts.checks import whole_pass
from build_scripts.checks.downloads import expect_licences, sealed
from build_scripts.checks.expecting import contents_of, expect, expect_resources, scratch_folder
from build_scripts.checks.player import Player
from build_scripts.machine import debian
from build_scripts.machine.commands import run
from build_scripts.machine.display import wait_for
from build_scripts.machine.project import version
from build_scripts.release import windows, wine
from build_scripts.release.target import SUPPORT_FOLDER, WINDOWS

_SUBSYSTEM_AT = 92  # in the PE header
_WINDOWED, _CONSOLE = 2, 3


def check_download() -> None:
    with scratch_folder() as folder:
        installed = _unzip(folder)
        player = Player(
            "windows", [installed / "Rookery.com"], folder, {"ROOKERY_HOME": str(folder / "home")}
        )
        player.use_text_commands()
        player.take_screenshot_if_able()
    if sys.platform == "win32":
        installed = Path(os.environ["LOCALAPPDATA"], "Programs", "Rookery")
        expect("no installed Rookery is in the way", not installed.exists())
        run([sealed(WINDOWS, "-setup.exe"), "/S"])
        expect("the installed game runs", "Penguin" in run([installed / "Rookery.com", "list"]))
        run([installed / "Uninstall.exe", "/S"])
        wait_for("the uninstaller", lambda: not installed.exists())


def check_under_wine(display: str, whole: bool) -> None:
    debian.install(*wine.PACKAGES)
    with scratch_folder() as folder, fresh_wine(folder / "prefix", display) as variables:
        portable = _unzip(folder)
        player = Player("windows", ["wine", portable / "Rookery.exe"], folder, variables)
        player.take_screenshot()
        for name in ("Rookery.com", "Rookery.exe"):
            expect(f"{name} prints in a console", "Penguin" in _in_console(portable / name, player))

        user = next(path for path in folder.glob("prefix/drive_c/users/*") if path.name != "Public")
        installed = folder / "Mes jeux préférés"
        _install(installed, player)
        shortcuts = list(user.glob("AppData/**/Start Menu/Programs/Rookery.lnk"))
        expect("the Start menu has an entry", shortcuts and b"Rookery.exe" in shortcuts[0].read_bytes())
        before = contents_of(installed)
        # `start` opens it as a double click does, with no standard streams.
        player = replace(
            player, program=["wine", "start", "/wait", wine.windows_path(installed / "Rookery.exe")]
        )
        player = replace(player, console_program=["wine", installed / "Rookery.com"])
        player.use_text_commands()
        player.play()
        player.win_both_main_games()
        if whole:
            whole_pass.finish(player, user / "AppData/Local/Rookery")
        player.meet_old_opengl()
        expect("nothing is written beside the program", contents_of(installed) == before)

        played = player.moves_saved()
        (installed / "notes.txt").write_text("The player's own file.")
        run(["wine", installed / "Uninstall.exe", "/S"], env=variables)
        wait_for("the uninstaller", lambda: not any(map(Path.exists, shortcuts)))
        left = list(contents_of(installed))
        expect("the uninstaller removes our files and no others", left == ["notes.txt"], left)
        player = replace(player, console_program=["wine", portable / "Rookery.com"])
        expect("the player's game outlives it", played and player.moves_saved() == played)


def _unzip(folder: Path) -> Path:
    shutil.unpack_archive(sealed(WINDOWS, ".zip"), folder)
    installed = folder / "Rookery"
    expect_resources(installed / SUPPORT_FOLDER / "game/resources")
    expect_licences(installed)
    kinds = [windows.header_of(installed / name)[_SUBSYSTEM_AT] for name in ("Rookery.exe", "Rookery.com")]
    expect("only Rookery.com opens a console", kinds == [_WINDOWED, _CONSOLE])
    program = (installed / "Rookery.exe").read_bytes()
    expect("the program asks for real pixels on scaled screens", b"PerMonitorV2" in program)
    expect("the program has version data", f"ProductVersion\0{version()}".encode("utf-16-le") in program)
    return installed


@contextmanager
def fresh_wine(prefix: Path, display: str) -> Iterator[dict[str, str]]:
    variables = wine.environment() | {"WINEPREFIX": str(prefix), "DISPLAY": display}
    run(["cp", "--archive", wine.PREFIX, prefix])
    # Started apart, Wine's services hold none of the pipes that we wait on.
    quietly = subprocess.DEVNULL
    subprocess.run(["wineserver", "--persistent"], env=variables, stdout=quietly, stderr=quietly, check=True)
    try:
        subprocess.run(["wine", "wineboot"], env=variables, stdout=quietly, stderr=quietly, check=True)
        yield variables
    finally:
        subprocess.run(["wineserver", "--kill"], env=variables, check=False)  # this prefix's, and no other


def _install(folder: Path, player: Player) -> None:
    # NSIS wants the folder unquoted, spaces and all, which takes a command line of our own.
    line = f'"{wine.windows_path(sealed(WINDOWS, "-setup.exe"))}" /S /D=%FOLDER%\n'
    (player.folder / "install.bat").write_text(line)
    variables = {**player.variables, "FOLDER": wine.windows_path(folder)}
    run(["wine", "cmd", "/c", "install.bat"], cwd=player.folder, env=variables)
    wait_for("the installer", (folder / "Uninstall.exe").exists)


def _in_console(program: Path, player: Player) -> str:
    """What `list` shows when it is typed in a real terminal, and not piped."""
    script = f"wine cmd /c start /b /wait {program.name} list"
    return run(
        ["script", "--quiet", "--command", script, "/dev/null"], cwd=program.parent, env=player.variables
    )
