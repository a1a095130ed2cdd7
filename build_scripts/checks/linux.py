"""The Linux downloads, on this machine and on an older and a newer Debian."""

import array
import shutil
import subprocess
from pathlib import Path

from build_scripts.checks import debian_root, whole_pass
from build_scripts.checks.downloads import expect_licences, sealed
from build_scripts.checks.expecting import AWKWARD_NAME, contents_of, expect, expect_resources, scratch_folder
from build_scripts.checks.player import Player
from build_scripts.machine import debian
from build_scripts.machine.commands import run
from build_scripts.release.target import APP_ID, SUPPORT_FOLDER, this_machine

_DEBIANS = {"debian-12": "bookworm", "debian-13": "trixie"}
_RECORDER = "[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile={}\n"


def check_download(display: str, whole: bool) -> None:
    debian.install("xz-utils")
    with scratch_folder() as folder:
        run(["tar", "--extract", "--file", sealed(this_machine(), ".tar.xz"), "--directory", folder])
        installed = folder / "rookery"
        before = contents_of(installed)
        (folder / "alsoft.conf").write_text(_RECORDER.format("sound.wav"))
        variables = {"DISPLAY": display, "ROOKERY_HOME": str(folder / "home"), "ALSOFT_CONF": "alsoft.conf"}
        player = Player("linux", [installed / "rookery"], folder, variables)
        player.use_text_commands()
        expect_resources(installed / SUPPORT_FOLDER / "game/resources")
        expect_licences(installed)
        player.take_screenshot()
        player.play()
        expect("sound came out", _loudest(folder / "sound.wav") > 300)
        player.win_both_main_games()
        if whole:
            whole_pass.finish(player, folder / "home")
        player.meet_old_opengl()
        expect("nothing is written beside the program", contents_of(installed) == before)


def check_debian(display: str) -> None:
    package, archive = sealed(this_machine(), ".deb"), sealed(this_machine(), ".tar.xz")
    debian.install("xz-utils", "desktop-file-utils", "appstream")
    libraries = tuple(debian.missing(debian.PLAY_PACKAGES, set()))
    for name, suite in _DEBIANS.items():
        with debian_root.copy_of(suite, (*libraries, "x11-utils")) as root:
            expect(f"{name} has no Python", not list(root.folder.glob("usr/bin/python*")))
            (root.home / AWKWARD_NAME).mkdir()
            run(["tar", "--extract", "--file", archive, "--directory", root.home / AWKWARD_NAME])
            unpacked = root.as_user(f"{AWKWARD_NAME}/rookery/rookery")
            Player(f"{name}-archive", unpacked, root.home, {"DISPLAY": display}).take_screenshot()

            shutil.copyfile(package, root.folder / "rookery.deb")
            run(root.as_root("dpkg", "--install", "/rookery.deb"))
            _expect_valid_desktop_files(root.folder / "usr/share")
            player = Player(name, root.as_user("rookery"), root.home, {"DISPLAY": display})
            player.use_text_commands()
            player.play()
            player.meet_old_opengl()

            run(root.as_root("dpkg", "--remove", "--force-depends", "libgl1"))
            done = player.type()
            clear = done.returncode == 2 and "GL" in done.stderr and "Traceback" not in done.stderr
            expect("a missing library is named", clear, done)
            run(root.as_root("dpkg", "--purge", "rookery"))
            gone = not (root.folder / "usr/lib/rookery").exists()
            expect(
                "removal keeps the player's data", gone and contents_of(root.home / ".local/share/Rookery")
            )


def _expect_valid_desktop_files(share: Path) -> None:
    complaints = run(["desktop-file-validate", share / f"applications/{APP_ID}.desktop"])
    expect("the menu entry is valid", not complaints, complaints)
    validate = ["appstreamcli", "validate", "--no-net", str(share / f"metainfo/{APP_ID}.metainfo.xml")]
    verdict = subprocess.run(validate, capture_output=True, text=True, check=False).stdout
    # Newer validators ask for a home page, which Rookery does not have.
    faults = [line for line in verdict.splitlines() if line[:2] in ("E:", "W:") and "homepage" not in line]
    expect("the AppStream data is valid", "Validation" in verdict and not faults, verdict)


def _loudest(recording: Path) -> int:
    samples = recording.read_bytes().partition(b"data")[2][4:] if recording.exists() else b""
    return max(array.array("h", samples[: len(samples) // 2 * 2]), default=0)
