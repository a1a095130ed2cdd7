"""The languages that the player has asked their system for. Imports no Arcade."""

import ctypes
import os
import sys
from collections.abc import Mapping
from typing import Any

from game.text import language

_AS_NAMES = 8  # MUI_LANGUAGE_NAME
_UTF8 = 0x08000100  # kCFStringEncodingUTF8
_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"


def use_language(code: str) -> None:
    """Switch to a language, or to the system's if no code is given."""
    code = code or system_language()
    if code != language.current().code:
        language.choose(code)


def system_language() -> str:
    """The code of the first of them that we have, or else of English."""
    return next(filter(None, map(language.nearest, preferred(sys.platform, os.environ))), language.ENGLISH)


def preferred(system: str, variables: Mapping[str, str]) -> list[str]:
    """Tags such as "de_AT.UTF-8" and "pt-PT", the most wanted first. LANGUAGE leads on every system."""
    listed = [tag for tag in variables.get("LANGUAGE", "").split(":") if tag]
    locale = [variables[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if variables.get(name)][:1]
    if locale in (["C"], ["POSIX"]) and system == "linux":  # as in gettext, this asks for no translation
        return []
    # Finder and Explorer set no variable, and a terminal's LANG there often tells only of the region.
    try:
        if system == "win32":
            return listed + _of_windows(ctypes.WinDLL("kernel32"))  # type: ignore[attr-defined, unused-ignore]
        if system == "darwin":
            return listed + _of_macos(ctypes.CDLL(_CORE_FOUNDATION))
    except OSError:
        pass
    return listed + locale


def _of_windows(kernel: Any) -> list[str]:
    count, tags = ctypes.c_ulong(), ctypes.create_unicode_buffer(1024)
    length = ctypes.c_ulong(len(tags))
    if not kernel.GetUserPreferredUILanguages(_AS_NAMES, ctypes.byref(count), tags, ctypes.byref(length)):
        return []
    return ctypes.wstring_at(tags, length.value).split("\0")[: count.value]


def _of_macos(core: Any) -> list[str]:
    address, index = ctypes.c_void_p, ctypes.c_long
    core.CFLocaleCopyPreferredLanguages.restype = core.CFArrayGetValueAtIndex.restype = address
    core.CFArrayGetCount.restype, core.CFStringGetCString.restype = index, ctypes.c_bool
    array = address(core.CFLocaleCopyPreferredLanguages())
    if not array:
        return []
    tags, tag = [], ctypes.create_string_buffer(64)
    for place in range(core.CFArrayGetCount(array)):
        string = address(core.CFArrayGetValueAtIndex(array, index(place)))
        if core.CFStringGetCString(string, tag, index(len(tag)), _UTF8):
            tags.append(tag.value.decode())
    core.CFRelease(array)
    return tags
