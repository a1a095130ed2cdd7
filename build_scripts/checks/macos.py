"""The macOS download on a Mac, and what can be checked of it anywhere."""

from build_scripts.checks.downloads import expect_licences, sealed
from build_scripts.checks.player import Player, expect, expect_resources, scratch_folder
from build_scripts.machine import environment
from build_scripts.machine.commands import run
from build_scripts.machine.project import requirements
from build_scripts.release import toolchain
from build_scripts.release.macos import OLDEST_MACOS
from build_scripts.release.target import this_machine


def check_download() -> None:
    with scratch_folder() as folder:
        volume = folder / "volume"
        run(["hdiutil", "attach", "-nobrowse", "-mountpoint", volume, sealed(this_machine(), ".dmg")])
        try:
            run(["ditto", volume / "Rookery.app", folder / "Rookery.app"])
        finally:
            run(["hdiutil", "detach", volume])
        contents = folder / "Rookery.app/Contents"
        player = Player("macos", [contents / "MacOS/Rookery"], folder, {"ROOKERY_HOME": str(folder / "home")})
        player.use_text_commands()
        expect_resources(contents / "Resources/game/resources")
        expect_licences(contents / "Resources")
        player.take_screenshot_if_able()
        run(["codesign", "--verify", "--deep", "--strict", contents.parent])  # so nothing was written in it


def check_wheels() -> None:
    for processor in ("arm64", "x86_64"):
        with scratch_folder() as folder:
            options = toolchain.wheel_options(f"macosx_{OLDEST_MACOS.replace('.', '_')}_{processor}", folder)
            environment.pip_install(environment.prepare(), "--no-compile", *options, *requirements("freeze"))
            expect(f"every pinned package has a wheel for macOS on {processor}", (folder / "arcade").is_dir())
