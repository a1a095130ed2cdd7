"""The macOS download on a Mac, and what can be checked of it on Linux."""

from pathlib import Path

from build_scripts.checks.downloads import expect_licences, sealed
from build_scripts.checks.expecting import expect, expect_resources, scratch_folder
from build_scripts.checks.player import Player
from build_scripts.machine import catalogues, environment, kernel
from build_scripts.machine.commands import run, say
from build_scripts.machine.project import requirements
from build_scripts.release import macos, toolchain
from build_scripts.release.target import Target, this_machine


def check_download() -> None:
    with scratch_folder() as folder:
        volume, app = folder / "volume", folder / "Rookery.app"
        macos.hdiutil("attach", "-nobrowse", "-mountpoint", volume, sealed(this_machine(), ".dmg"))
        try:
            run(["ditto", volume / app.name, app])
        finally:
            macos.hdiutil("detach", "-force", volume)
        _expect_whole(app, this_machine().processor)
        expect_licences(app / "Contents/Resources")
        variables = {"ROOKERY_HOME": str(folder / "home")}
        player = Player("macos", [app / "Contents/MacOS/Rookery"], folder, variables)
        player.use_text_commands()
        player.take_screenshot()  # a Mac with no graphics card has Apple's software renderer
        run(["codesign", "--verify", "--deep", "--strict", app])  # so nothing was written in it
        if macos.identity():
            run(["spctl", "--assess", "--type", "execute", "--verbose", app])  # as Gatekeeper will


def check_layout() -> None:
    python = environment.prepare("freeze")
    catalogues.prepare()
    for processor in ("arm64", "x86_64"):
        say(f"Laying out the app from the wheels for macOS on {processor}")
        with scratch_folder() as folder:
            wheels, app = folder / "wheels", folder / "Rookery.app"
            options = toolchain.wheel_options(
                f"macosx_{macos.OLDEST_MACOS.replace('.', '_')}_{processor}", wheels
            )
            environment.pip_install(python, "--no-compile", *options, *requirements("freeze"))
            target = Target("macos", processor)
            library = folder / target.kernel.name
            kernel.build(toolchain.compiler_for(target), library)
            run([python, "-m", "build_scripts.checks.macos_layout", wheels, library, app])
            _expect_whole(app, processor)


def _expect_whole(app: Path, processor: str) -> None:
    python = environment.prepare("freeze")
    print(run([python, "-m", "build_scripts.checks.macos_libraries", app, processor]), end="")
    modules = app / "Contents/Frameworks"  # where the frozen code takes itself to be
    expect_resources(modules / "game/resources")
    library = modules / kernel.FOLDER / kernel.library_file("darwin").name
    expect("the solver's kernel is where the game looks for it", library.is_file())
