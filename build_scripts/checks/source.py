"""Rookery for those who have Python: a wheel, a git URL, and a clean clone."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_scripts.checks import debian_root, whole_pass
from build_scripts.checks.expecting import expect, expect_resources, scratch_folder
from build_scripts.checks.player import Player
from build_scripts.machine import debian, environment
from build_scripts.machine.commands import run, say
from build_scripts.machine.project import ROOT


def check_wheel(display: str, whole: bool) -> None:
    debian.install(*debian.COMPILER_PACKAGES)
    with scratch_folder() as folder:
        run([environment.prepare(), "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT])
        (wheel,) = folder.glob("*.whl")
        expect("the wheel is for any Python 3 on this platform", "-py3-none-linux_" in wheel.name, wheel.name)
        player = _install_and_run("wheel", wheel, folder, display, whole)
        expect_resources(next(folder.glob("venv/lib/*/site-packages/game/resources")))
        _reinstall_with_no_compiler(ROOT, player)


def check_git(display: str, whole: bool) -> None:
    debian.install(*debian.COMPILER_PACKAGES)
    with scratch_folder() as folder:
        address = f"git+{ROOT.as_uri()}"
        _reinstall_with_no_compiler(address, _install_and_run("git", address, folder, display, whole))


def _install_and_run(name: str, package: str | Path, folder: Path, display: str, whole: bool) -> Player:
    environment.prepare()  # after which this Python is sure to have venv
    run([sys.executable, "-m", "venv", folder / "venv"])
    environment.pip_install(folder / "venv/bin/python", "--no-compile", package)
    variables = {"DISPLAY": display, "ROOKERY_HOME": str(folder / "home")}
    player = Player(name, [folder / "venv/bin/rookery"], folder, variables)
    player.use_text_commands()
    player.take_screenshot()
    if whole:
        player.play()
        player.win_both_main_games()
        whole_pass.finish(player, folder / "home")
    return player


def _reinstall_with_no_compiler(package: str | Path, player: Player) -> None:
    say("Installing with no compiler on the PATH")
    programs = player.folder / "programs"
    programs.mkdir()
    if git := shutil.which("git"):
        (programs / "git").symlink_to(git)
    install = ("install", "--force-reinstall", "--no-deps", "--no-compile", package)
    run([player.folder / "venv/bin/pip", *install], env=os.environ | {"PATH": str(programs), "CC": ""})
    player.expect_search(in_kernel=False)


def check_clone(display: str, whole: bool) -> None:
    """Follow the README's command for playing."""
    with _clean_clone() as root:
        program = root.as_user("python3", "rookery/build_scripts/play.py")
        player = Player("clone", program, root.home, {"DISPLAY": display})
        player.use_text_commands()
        player.take_screenshot()
        player.play()
        if whole:
            player.win_both_main_games()
            whole_pass.finish(player, root.home / ".local/share/Rookery")


def check_tests_in_clone() -> None:
    """Follow the README's command for testing."""
    with _clean_clone() as root:
        say("Running the tests in a clean clone")
        command = root.as_user("python3", "rookery/build_scripts/test.py", "-q")
        output = run(command, env={"PATH": debian_root.PATH})
        expect(f"the tests pass: {output.splitlines()[-1]}", " passed" in output, output)


@contextmanager
def _clean_clone() -> Iterator[debian_root.Root]:
    """The last commit, on a Debian that has only Python and sudo."""
    with debian_root.copy_of("trixie", ("python3", "sudo")) as root:
        root.trust_what_the_host_trusts()
        (root.folder / "etc/sudoers.d/player").write_text(f"{debian_root.USER} ALL=(ALL) NOPASSWD: ALL\n")
        run(["git", "clone", "--no-hardlinks", ROOT, root.home / "rookery"])
        root.give_home_to_user()
        yield root
