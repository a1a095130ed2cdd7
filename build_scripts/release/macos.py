"""The macOS download: Rookery.app in a disk image."""

from pathlib import Path

from build_scripts.machine.commands import run, say
from build_scripts.machine.project import version
from build_scripts.release.target import AUTHORS, Target, emptied

OLDEST_MACOS = "11.0"


def info_plist() -> dict[str, str | bool]:
    return {
        "CFBundleShortVersionString": version(),
        "CFBundleVersion": version(),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": f"{AUTHORS}. MIT licence.",
        "NSPrincipalClass": "NSApplication",
        "NSSupportsAutomaticGraphicsSwitching": True,
    }


def pack(target: Target) -> list[Path]:
    say("Packing")
    volume = emptied(target.work / "volume")
    run(["ditto", target.frozen, volume / target.frozen.name])  # keeps the links and the signature
    (volume / "Applications").symlink_to("/Applications")
    download = target.download(".dmg")
    options = ["-volname", "Rookery", "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run(["hdiutil", "create", *options, "-srcfolder", volume, download])
    return [download]
