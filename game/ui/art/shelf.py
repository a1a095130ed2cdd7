"""Drawn faces kept on disk: the set that ships with the game, and the last few that the player used."""

import math
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.paths import cache_folder
from game.ui.art.drawing import SOURCES
from game.ui.art.style import CardStyle, card_height

FACES = 52
KEPT = 6
EDITION_FILE = SOURCES / "edition.txt"  # a digest of the art, so that new art never meets an old cache
SHIPPED_FILE = SOURCES / "default.faces"

Faces = tuple[Image.Image, ...]


@dataclass(frozen=True, slots=True)
class Printing:
    """All that decides how the faces look."""

    width: int
    four_colour: bool = False
    large_print: bool = False

    @classmethod
    def of(cls, width: int, style: CardStyle) -> "Printing":
        return cls(width, style.four_colour, style.large_print)

    def style(self, back: str = CardStyle().back) -> CardStyle:
        return CardStyle(back, self.four_colour, self.large_print)

    def distance(self, other: "Printing") -> tuple[bool, bool, float]:
        """The wrong look matters more than the wrong size."""
        return (
            self.large_print != other.large_print,
            self.four_colour != other.four_colour,
            abs(math.log(self.width / other.width)),
        )


SHIPPED = Printing(160)


def pack(faces: Iterable[Image.Image]) -> bytes:
    # Plain deflated pixels load three times as fast as PNG, and carry a checksum.
    return zlib.compress(b"".join(face.tobytes() for face in faces))


def unpack(packed: bytes, width: int) -> Faces:
    """Raises ValueError if the data is damaged or of another size."""
    size = (width, card_height(width))
    length = 4 * size[0] * size[1]
    try:
        pixels = memoryview(zlib.decompress(packed, bufsize=FACES * length + 1))
    except zlib.error as error:
        raise ValueError("The stored cards are damaged.") from error
    if len(pixels) != FACES * length:
        raise ValueError("The stored cards are of another size.")
    return tuple(
        Image.frombuffer("RGBA", size, pixels[start : start + length], "raw", "RGBA", 0, 1)  # type: ignore[arg-type]
        for start in range(0, len(pixels), length)
    )


class Shelf:
    """The cache is only ever a saving: no fault in it reaches the caller."""

    def __init__(self) -> None:
        self._folder = cache_folder() / "cards"
        self._edition = EDITION_FILE.read_text(encoding="ascii").strip()

    def load(self, printing: Printing) -> Faces | None:
        if printing == SHIPPED:
            return _shipped()
        path = self._path(printing)
        try:
            faces = unpack(path.read_bytes(), printing.width)
        except (OSError, ValueError):
            return None
        with suppress(OSError):
            os.utime(path)  # the least recently used is the first to go
        return faces

    def nearest(self, wanted: Printing) -> tuple[Printing, Faces]:
        for printing in sorted(self._cached(), key=wanted.distance):
            if wanted.distance(printing) < wanted.distance(SHIPPED) and (faces := self.load(printing)):
                return printing, faces
        return SHIPPED, _shipped()

    def save(self, printing: Printing, packed: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            # Older editions and the drafts of a killed process age out with the rest.
            by_age = sorted(self._folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True)
            for path in by_age[KEPT - 1 :]:
                with suppress(OSError):
                    path.unlink()
            draft = self._folder / f"{os.getpid()}.draft"
            draft.write_bytes(packed)
            draft.replace(self._path(printing))

    def _path(self, printing: Printing) -> Path:
        look = f"{printing.four_colour:d}{printing.large_print:d}"
        return self._folder / f"{self._edition}-{printing.width}-{look}.faces"

    def _cached(self) -> list[Printing]:
        pattern = re.compile(rf"{self._edition}-([1-9][0-9]{{0,3}})-([01])([01])\.faces")
        try:
            matches = [pattern.fullmatch(path.name) for path in self._folder.iterdir()]
        except OSError:
            return []
        return [Printing(int(match[1]), match[2] == "1", match[3] == "1") for match in matches if match]


def _shipped() -> Faces:
    return unpack(SHIPPED_FILE.read_bytes(), SHIPPED.width)
