import os
import re
import subprocess
import sys
import tomllib

import pytest

from build_scripts import machine
from build_scripts.machine import commands, debian, display, project


def canonical(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_requirement_is_pinned_with_no_address():
    lines = [line for line in project.PINS.read_text().splitlines() if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]+)?", line) for line in lines)
    assert set(map(canonical, project.requirements(*project.GROUPS))) <= set(map(canonical, lines))


def test_the_set_up_and_the_package_support_the_same_pythons():
    declared = tomllib.loads((project.ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    oldest, too_new = map(int, re.fullmatch(r">=3\.(\d+),<3\.(\d+)", declared).groups())
    assert set(machine.SUPPORTED) == {f"3.{minor}" for minor in range(oldest, too_new)}


@pytest.mark.parametrize("script", ["play", "test", "build"])
def test_an_unsupported_python_is_told_which_are_supported(script, tmp_path):
    pretend = (
        "import argparse, collections, runpy, subprocess, sys;"
        "sys.version_info = collections.namedtuple('Version', 'major minor')(3, 14);"
        "subprocess.call = lambda *_, **__: 1;"
        f"runpy.run_path({str(project.ROOT / 'build_scripts' / f'{script}.py')!r}, run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", pretend], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Rookery needs Python 3.11 to 3.13, and this is 3.14.")


def test_either_of_two_packages_will_do_and_the_first_is_preferred():
    wanted = ["libgl1", "libopenal1 | libpulse0"]
    assert debian.missing(wanted, {"libpulse0"}) == ["libgl1"]
    assert debian.missing(wanted, {"libgl1"}) == ["libopenal1"]


def test_without_root_or_sudo_the_user_is_given_the_command(monkeypatch):
    monkeypatch.setattr(debian, "is_debian", lambda: True)
    monkeypatch.setattr(debian, "is_root", lambda: False)
    monkeypatch.setattr(debian, "run", lambda _: "installed libgl1\nconfig-files xvfb\n")
    monkeypatch.setattr(debian.shutil, "which", lambda _: None)
    with pytest.raises(commands.Failure, match=r"As root, run: apt-get install xvfb$"):
        debian.install("libgl1", "xvfb")


def test_a_failed_command_shows_its_output_and_status():
    with pytest.raises(commands.Failure, match=r"(?s)no wheel.*status 1"):
        commands.run([sys.executable, "-c", "exit('no wheel')"])


@pytest.mark.skipif(sys.platform != "linux", reason="X11")
def test_a_virtual_display_has_a_window_manager_and_is_gone_afterwards():
    def desktops(name):
        ask = ["xdotool", "get_num_desktops"]
        return subprocess.run(ask, env=os.environ | {"DISPLAY": name}, capture_output=True).stdout

    with display.virtual_display("320x200", window_manager=True) as name:
        assert int(desktops(name)) > 0
    assert not desktops(name)
