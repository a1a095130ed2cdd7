"""Drawn cards kept on disk: the faces that ship with the game, and the last few that the player used."""

import math
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.paths import cache_folder
from game.session.options import DECKS
from game.ui.art.added_decks import KEPT_WIDTH, AddedDeck, added_deck
from game.ui.art.drawing import SOURCES
from game.ui.art.packed_cards import Cards, pack, unpack
from game.ui.art.pictures import back_image
from game.ui.art.style import ASPECT, CardStyle, card_height

FACES = 52
KEPT = 6
EDITION_FILE = SOURCES / "edition.txt"  # a digest of the art, so that new art never meets an old cache
SHIPPED_FILE = SOURCES / "default.faces"


@dataclass(frozen=True, slots=True)
class DeckSpec:
    """All that decides how the faces look."""

    width: int
    four_colour: bool = False
    large_print: bool = False
    deck: str = CardStyle().deck

    @classmethod
    def of(cls, width: int, style: CardStyle) -> "DeckSpec":
        return cls(width, style.four_colour, style.large_print, style.deck)

    @property
    def size(self) -> tuple[int, int]:
        return self.width, card_height(self.width, self.style().aspect)

    def style(self, back: str = CardStyle().back) -> CardStyle:
        return CardStyle(back, self.four_colour, self.large_print, self.deck)

    def distance(self, other: "DeckSpec") -> tuple[bool, bool, bool, float]:
        """The wrong look matters more than the wrong size."""
        return (
            self.large_print != other.large_print,
            self.four_colour != other.four_colour,
            self.deck != other.deck,
            abs(math.log(self.width / other.width)),
        )


SHIPPED = DeckSpec(160)


class CardCache:
    """The cache is only ever a saving: no fault in it reaches the caller."""

    def __init__(self) -> None:
        self._folder = cache_folder() / "cards"
        self._edition = EDITION_FILE.read_text(encoding="ascii").strip()

    def load(self, spec: DeckSpec) -> Cards | None:
        """An added deck's back follows its faces."""
        if deck := added_deck(spec.deck):
            if spec.width == KEPT_WIDTH:
                return kept_cards(deck)
            return _read(self._path(spec), spec.width, FACES + 1, deck.aspect)
        return _shipped() if spec == SHIPPED else _read(self._path(spec), spec.width, FACES)

    def nearest(self, wanted: DeckSpec) -> tuple[DeckSpec, Cards]:
        return self.nearer(wanted, SHIPPED) or (SHIPPED, _shipped())

    def nearer(self, wanted: DeckSpec, than: DeckSpec) -> tuple[DeckSpec, Cards] | None:
        for spec in sorted(self._like(wanted), key=wanted.distance):
            if wanted.distance(spec) < wanted.distance(than) and (faces := self.load(spec)):
                return spec, faces
        return None

    def has(self, spec: DeckSpec) -> bool:
        """Whether `load` is worth trying."""
        return spec in self._like(spec)

    def save(self, spec: DeckSpec, packed: bytes) -> None:
        _write(self._path(spec), packed)

    def back(self, back: str, width: int) -> Image.Image:
        """Drawn here if need be: one card is quick, and so a change of back needs no new faces."""
        path = self._folder / f"{self._edition}-{width}-{back}.back"
        if cached := _read(path, width, 1):
            return cached[0]
        image = back_image(back, width)
        _write(path, pack([image]))
        return image

    def _path(self, spec: DeckSpec) -> Path:
        look = f"{spec.four_colour:d}{spec.large_print:d}-{spec.deck}"
        return self._folder / f"{self._edition}-{spec.width}-{look}.faces"

    def _like(self, wanted: DeckSpec) -> list[DeckSpec]:
        """Those on disk whose cards are of the same shape."""
        if added_deck(wanted.deck):
            kept = DeckSpec(KEPT_WIDTH, deck=wanted.deck)
            return [kept, *(spec for spec in self._cached() if spec.deck == wanted.deck)]
        return [SHIPPED, *(spec for spec in self._cached() if spec.deck in DECKS)]

    def _cached(self) -> list[DeckSpec]:
        pattern = re.compile(rf"{self._edition}-([1-9][0-9]{{0,3}})-([01])([01])-([a-z0-9-]+)\.faces")
        try:
            matches = [pattern.fullmatch(path.name) for path in self._folder.iterdir()]
        except OSError:
            return []
        return [
            DeckSpec(int(match[1]), match[2] == "1", match[3] == "1", match[4]) for match in matches if match
        ]


def kept_cards(deck: AddedDeck) -> Cards | None:
    return _read(deck.cards, KEPT_WIDTH, FACES + 1, deck.aspect)


def _shipped() -> Cards:
    return unpack(SHIPPED_FILE.read_bytes(), SHIPPED.size, FACES)


def _read(path: Path, width: int, count: int, aspect: float = ASPECT) -> Cards | None:
    try:
        cards = unpack(path.read_bytes(), (width, card_height(width, aspect)), count)
    except (OSError, ValueError):
        return None
    with suppress(OSError):
        os.utime(path)  # the least recently used is the first to go
    return cards


def _write(path: Path, packed: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Older editions and the drafts of a killed process age out with the rest of their kind.
        by_use = sorted(path.parent.glob(f"*{path.suffix}"), key=os.path.getmtime, reverse=True)
        for old in by_use[KEPT - 1 :]:
            with suppress(OSError):
                old.unlink()
        draft = path.with_stem(f"draft-{os.getpid()}")
        draft.write_bytes(packed)
        draft.replace(path)
