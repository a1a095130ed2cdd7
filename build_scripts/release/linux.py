"""The Linux downloads: a folder in a tar.xz, and a Debian package."""

import re
import shutil
import tarfile
import time
from pathlib import Path

from build_scripts.machine import debian
from build_scripts.machine.commands import Failure, run, say
from build_scripts.machine.project import SUMMARY
from build_scripts.release import licences, toolchain
from build_scripts.release.target import APP_ID, ICONS, SUPPORT_FOLDER, Target, emptied, filled

PACKAGES = ("binutils",)
_DEBIAN_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64"}


def pack(target: Target) -> list[Path]:
    _strip_python(target.frozen / SUPPORT_FOLDER)
    glibc = glibc_needed(target.frozen)
    if not toolchain.is_portable(target):
        say("With micromamba on the PATH, the build would use a Python that suits older systems too.")
    elif glibc != toolchain.OLDEST_GLIBC:
        raise Failure(f"The build needs glibc {glibc}, where the wheels need {toolchain.OLDEST_GLIBC}.")
    say(f"Packing a build that needs glibc {glibc}")
    _set_modes(target.frozen)
    downloads = [_archive(target)]
    if shutil.which("dpkg-deb"):
        downloads.append(_debian_package(target, glibc))
    return downloads


def glibc_needed(folder: Path) -> str:
    symbols = run(["objdump", "--private-headers", folder / "rookery", *folder.rglob("*.so*")])
    versions: list[str] = re.findall(r"\bGLIBC_(\d[\d.]+)", symbols)
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def desktop_files(root: Path) -> None:
    """The menu entry, its icons and the description for software centres."""
    share = root / "usr" / "share"
    _write(share / "applications" / f"{APP_ID}.desktop", filled("rookery.desktop", summary=SUMMARY))
    about = filled("metainfo.xml", summary=SUMMARY.rstrip("."), date=time.strftime("%Y-%m-%d"))
    _write(share / "metainfo" / f"{APP_ID}.metainfo.xml", about)
    for icon in ICONS.glob("rookery-*.png"):
        size = icon.stem.removeprefix("rookery-")
        shutil.copyfile(icon, emptied(share / f"icons/hicolor/{size}x{size}/apps") / f"{APP_ID}.png")


def _strip_python(folder: Path) -> None:
    # The wheels' libraries are left alone: they have been patched, and stripping breaks them.
    own = [*folder.glob("*.so*"), *folder.glob("python3*/lib-dynload/*.so")]
    run(["strip", "--strip-unneeded", *(path for path in own if not path.is_symlink())])


def _set_modes(folder: Path) -> None:
    """Readable by every user, whatever the builder's umask."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.name == "rookery" else 0o644)


def _archive(target: Target) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        return member

    download = target.download(".tar.xz")
    with tarfile.open(download, "w:xz") as archive:
        archive.add(target.frozen, "rookery", filter=anonymous)
    return download


def _debian_package(target: Target, glibc: str) -> Path:
    root = emptied(target.work / "deb")
    program = shutil.copytree(target.frozen, root / "usr/lib/rookery", symlinks=True)
    (emptied(root / "usr/bin") / "rookery").symlink_to("../lib/rookery/rookery")
    shutil.copyfile(program / licences.NAME, emptied(root / "usr/share/doc/rookery") / "copyright")
    desktop_files(root)
    control = filled(
        "control",
        processor=_DEBIAN_PROCESSORS[target.processor],
        kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
        depends=", ".join((f"libc6 (>= {glibc})", "libgcc-s1", *debian.PLAY_PACKAGES)),
        summary=SUMMARY.rstrip("."),
    )
    _write(root / "DEBIAN" / "control", control)
    _set_modes(root)
    download = target.download(".deb")
    run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, download])
    return download


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
