"""What goes into a frozen game, and what stays out."""

import posixpath
import re
from pathlib import Path

from build_scripts.machine import catalogues
from build_scripts.machine.project import ROOT

# PyInstaller's record of a file: its name in the bundle, where it comes from or links to, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = (
    # Arcade and Pillow
    *("arcade.examples", "arcade.gui", "numpy"),
    *("pymunk", "pymunk._chipmunk", "_cffi_backend"),  # game/ui/lean_arcade.py stands in for the physics
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp", "PIL.ImageCms", "PIL.ImageTk"),
    *("PIL.AvifImagePlugin", "PIL.WebPImagePlugin"),
    # The network and its ciphers; hashlib falls back on Python's own digests.
    *("_hashlib", "_ssl", "ssl", "_crypt", "xmlrpc"),
    # Tools for developers and terminals; readline would also bring the GPL.
    *("_curses", "curses", "distutils", "doctest", "pdb", "pkg_resources", "pydoc", "readline"),
    *("setuptools", "tkinter", "unittest"),
)
_UNUSED_FILES = re.compile(
    r"""
      arcade/lib/.*                                          # ffmpeg
    | arcade/resources/system/(fonts|gui_basic_assets)/.*
    | arcade/VERSION/VERSION                                 # Arcade's hook makes a folder of this file
    | _chipmunk[^/]*                                         # pymunk's, which Arcade's hook adds
    | lib(stdc\+\+|gcc_s)\.so.*                              # these break the host's OpenGL driver
    | api-ms-win-.* | ucrtbase\.dll                          # part of Windows since 10
    """,
    re.VERBOSE,
)
_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf", "SourceSansPro-Bold.ttf")


def game_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__")


def data(site_packages: Path) -> list[tuple[str, str]]:
    """Each file or folder, with the folder of the bundle that receives it."""
    fonts = Path("font_source_sans_pro", "files")
    return [
        (str(ROOT / "resources"), "game/resources"),
        (str(catalogues.COMPILED), catalogues.FOLDER),
        *((str(site_packages / fonts / font), str(fonts)) for font in _FONTS),
    ]


def slimmed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _is_unused(*entry)]


def _is_unused(name: str, source: str, kind: str) -> bool:
    """A link goes with the file that it leads to: one that dangles stops a macOS app from being signed."""
    names = [name.replace("\\", "/")]
    if kind == "SYMLINK":
        names.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), source)))
    return any(map(_UNUSED_FILES.fullmatch, names))
