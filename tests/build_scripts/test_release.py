import hashlib
import plistlib
import runpy
import sys
from pathlib import Path
from unittest.mock import MagicMock

import PIL
import pytest
from PIL import Image

import game
from build_scripts.machine.commands import Failure
from build_scripts.release import contents, downloads, licences, target
from build_scripts.release.freeze import SPEC


def run_spec(system, folder, monkeypatch):
    """Follow one system's branch of the spec, and return what it asked of PyInstaller."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(target, "this_machine", lambda: target.Target(system, "x86_64"))
    monkeypatch.setattr(licences, "gather", lambda _: "Licences")
    pyinstaller = MagicMock()
    found = pyinstaller.Analysis.return_value
    found.scripts, found.pure, found.datas = [], [], []
    found.binaries = [("arcade/lib/libavcodec.dylib", "", "BINARY"), ("PIL/_imagingft.so", "", "BINARY")]
    names = {name: getattr(pyinstaller, name) for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    runpy.run_path(str(SPEC), names | {"SPECPATH": str(SPEC.parent), "workpath": str(folder)})
    return pyinstaller


def test_the_macos_branch_makes_a_windowed_retina_app_with_its_icon(tmp_path, monkeypatch):
    pyinstaller = run_spec("macos", tmp_path, monkeypatch)
    app = pyinstaller.BUNDLE.call_args.kwargs
    plist = plistlib.loads(plistlib.dumps(app["info_plist"]))
    assert app["name"] == target.Target("macos", "arm64").frozen.name
    assert plist["NSHighResolutionCapable"] is True
    assert plist["CFBundleShortVersionString"] == game.__version__
    assert pyinstaller.EXE.call_args.kwargs["console"] is False
    bundled = [name for name, _, _ in pyinstaller.COLLECT.call_args.args[-1]]
    assert bundled == ["PIL/_imagingft.so", "arcade/VERSION", "LICENCES.txt"]
    with Image.open(app["icon"]) as icon:
        assert icon.format == "ICNS"
        assert icon.convert("RGBA").width >= 512


def test_the_macos_branch_signs_with_an_identity_only_if_one_is_given(tmp_path, monkeypatch):
    monkeypatch.delenv("ROOKERY_MACOS_IDENTITY", raising=False)
    assert "codesign_identity" not in run_spec("macos", tmp_path, monkeypatch).EXE.call_args.kwargs
    monkeypatch.setenv("ROOKERY_MACOS_IDENTITY", "Developer ID Application")
    program = run_spec("macos", tmp_path, monkeypatch).EXE.call_args.kwargs
    assert program["codesign_identity"] == "Developer ID Application"
    entitlements = plistlib.loads(Path(program["entitlements_file"]).read_bytes())
    assert entitlements == {"com.apple.security.cs.allow-unsigned-executable-memory": True}


def test_the_windows_branch_makes_a_windowed_program_and_a_console_twin(tmp_path, monkeypatch):
    window, twin = (call.kwargs for call in run_spec("windows", tmp_path, monkeypatch).EXE.call_args_list)
    assert (window["console"], twin.get("console", True)) == (False, True)
    assert f'"ProductVersion", "{game.__version__}"' in (tmp_path / "version.txt").read_text()
    with Image.open(window["icon"]) as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("libstdc++.so.6", False),
        ("_chipmunk.abi3.so", False),
        ("PIL/_imaging.abi3.so", True),
        (r"arcade\resources\system\fonts\ttf\Kenney.ttf", False),
        (r"arcade\resources\system\shaders\sprite.glsl", True),
    ],
)
def test_only_unused_files_are_left_out(name, kept):
    assert bool(contents.slimmed([(name, "", "DATA")])) == kept


@pytest.mark.parametrize(
    ("name", "leads_to", "kept"),
    [
        ("libavutil.56.dylib", "arcade/lib/libavutil.56.dylib", False),
        ("PIL/libavutil.56.dylib", "../arcade/lib/libavutil.56.dylib", False),
        ("libfreetype.6.dylib", "PIL/.dylibs/libfreetype.6.dylib", True),
    ],
)
def test_a_link_is_left_out_with_the_file_that_it_leads_to(name, leads_to, kept):
    assert bool(contents.slimmed([(name, leads_to, "SYMLINK")])) == kept


def test_licences_are_those_of_what_is_bundled():
    text = licences.gather([PIL.__file__])
    assert f"pillow {PIL.__version__}" in text
    assert "FreeType" in text
    assert "pytest" not in text


def test_a_download_gets_a_checksum_that_sha256sum_reads(tmp_path):
    (tmp_path / "rookery.zip").write_bytes(b"cards")
    downloads.seal(tmp_path / "rookery.zip")
    expected = f"{hashlib.sha256(b'cards').hexdigest()}  rookery.zip\n"
    assert (tmp_path / "rookery.zip.sha256").read_bytes() == expected.encode()


def test_a_download_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "rookery.zip").open("wb") as download:
        download.truncate(25_100_000)
    with pytest.raises(Failure, match=r"25\.1 MB, and the limit is 25 MB"):
        downloads.seal(tmp_path / "rookery.zip")
