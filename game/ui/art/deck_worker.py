"""Supplies decks to the window: a near one at once, and a sharp one from another process.

Drawing holds the interpreter's lock, so a thread would stall the animation.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PIL import Image

from game.session.options import DECKS
from game.text.message import Message
from game.ui.art.card_cache import FACES, CardCache, DeckSpec
from game.ui.art.packed_cards import Cards, pack, unpack
from game.ui.art.pictures import face_image
from game.ui.art.style import CardStyle
from game.workers import Died, Mailbox, Worker

_Order = tuple[DeckSpec, str]  # faces, and a back
_Drawn = tuple[DeckSpec, bytes]
_NEAR_ENOUGH = 0.25  # of the width: such a deck is given up only for the exact one


@dataclass(frozen=True, slots=True)
class Deck:
    width: int
    style: CardStyle
    faces: Cards  # indexed by face
    back: Image.Image


class DeckWorker:
    """`wake` is called, perhaps from another thread, when `poll` may have a deck."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._cache = CardCache()
        self._worker = Worker(_serve, wake)
        self._wanted: _Order | None = None
        self._faces: Cards | None = None
        self.fault: Message | None = None  # for whoever shows it to clear

    def at_once(self, width: int, style: CardStyle) -> Deck:
        """The nearest deck on disk. Its width and faces may not be those asked for; its back always is."""
        spec, faces = self._cache.nearest(DeckSpec.of(width, style))
        return self._deck(spec, faces, style.back)

    def has(self, width: int, style: CardStyle) -> bool:
        """Whether exactly this deck is on disk, as far as can be told without reading it."""
        return self._cache.has(DeckSpec.of(width, style))

    def better(self, width: int, style: CardStyle, in_use: Deck) -> Deck | None:
        """As `at_once`, if that is worth the change."""
        if in_use.style != style:
            return self.at_once(width, style)
        if abs(in_use.width / width - 1) < _NEAR_ENOUGH and not self.has(width, style):
            return None
        nearer = self._cache.nearer(DeckSpec.of(width, style), DeckSpec.of(in_use.width, style))
        return nearer and self._deck(*nearer, style.back)

    def request(self, width: int, style: CardStyle) -> None:
        """Ask for exactly this deck, in place of any asked for before."""
        spec = DeckSpec.of(width, style)
        under_way = self._wanted is not None and self._wanted[0] == spec
        self._wanted = (spec, style.back)
        if under_way:
            return
        self._faces = self._cache.load(spec)
        if self._faces:
            self._wake()
        else:
            self._worker.send(self._wanted)

    def poll(self) -> Deck | None:
        if self._wanted is None:
            return None
        spec, back = self._wanted
        faces = self._faces or self._collect(spec)
        if faces is None:
            return None
        self.close()  # sizes change seldom, so an idle process is not worth its memory
        return self._deck(spec, faces, back)

    def close(self) -> None:
        self._wanted = self._faces = None
        self._worker.close()

    def _collect(self, spec: DeckSpec) -> Cards | None:
        for reply in self._worker.replies():
            if isinstance(reply, Died) and spec.deck not in DECKS:
                return self._scaled(spec)  # a stranger's deck is never drawn in the window's own process
            # If the process has died, one pause here is better than blurred cards for good.
            drawn = _draw(spec, self._cache, lambda: False) if isinstance(reply, Died) else reply
            if drawn and drawn[0] == spec:
                return unpack(drawn[1], spec.size, FACES + (spec.deck not in DECKS))
        return None

    def _scaled(self, spec: DeckSpec) -> Cards:
        self.fault = Message("This deck could not be drawn at this size, so its cards are less sharp.")
        return tuple(
            card.resize(spec.size, Image.Resampling.BICUBIC) for card in self._cache.nearest(spec)[1]
        )

    def _deck(self, spec: DeckSpec, cards: Cards, back: str) -> Deck:
        own_back = cards[FACES:] or [self._cache.back(back, spec.width)]
        return Deck(spec.width, spec.style(back), cards[:FACES], own_back[0])


def _serve(mailbox: Mailbox[_Order, _Drawn]) -> None:
    cache = CardCache()
    while True:
        spec, back = mailbox.get()
        if drawn := _draw(spec, cache, abandon=mailbox.waiting):
            if spec.deck in DECKS:
                cache.back(back, spec.width)  # so that the window finds it drawn
            mailbox.reply(drawn)


def _faces(spec: DeckSpec) -> Iterator[Image.Image]:
    if deck := spec.style().added:
        from game.ui.art.foreign_cards import draw_cards

        return draw_cards(deck, spec.width)
    return (face_image(face, spec.width, spec.style()) for face in range(FACES))


def _draw(spec: DeckSpec, cache: CardCache, abandon: Callable[[], bool]) -> _Drawn | None:
    faces = []
    for face in _faces(spec):
        if abandon():
            return None
        faces.append(face)
    packed = pack(faces)
    cache.save(spec, packed)
    return spec, packed
