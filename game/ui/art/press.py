"""Supplies decks to the window: a near one at once, and a sharp one from another process.

Drawing holds the interpreter's lock, so a thread would stall the animation.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from game.ui.art.pictures import face_image
from game.ui.art.shelf import FACES, Cards, Printing, Shelf, pack, unpack
from game.ui.art.style import CardStyle
from game.workers import Died, Mailbox, Worker

_Printed = tuple[Printing, bytes]


@dataclass(frozen=True, slots=True)
class Deck:
    width: int
    style: CardStyle
    faces: Cards  # indexed by face
    back: Image.Image


class DeckPress:
    """`wake` is called, perhaps from another thread, when `poll` may have a deck."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._shelf = Shelf()
        self._worker = Worker(_serve, wake)
        self._wanted: tuple[Printing, str] | None = None
        self._faces: Cards | None = None

    def at_once(self, width: int, style: CardStyle) -> Deck:
        """The nearest deck on disk. Its width and faces may not be those asked for; its back always is."""
        printing, faces = self._shelf.nearest(Printing.of(width, style))
        return self._deck(printing, faces, style.back)

    def request(self, width: int, style: CardStyle) -> None:
        """Ask for exactly this deck, in place of any asked for before."""
        printing = Printing.of(width, style)
        under_way = self._wanted is not None and self._wanted[0] == printing
        self._wanted = (printing, style.back)
        if under_way:
            return
        self._faces = self._shelf.load(printing)
        if self._faces:
            self._wake()
        else:
            self._worker.send(printing)

    def poll(self) -> Deck | None:
        if self._wanted is None:
            return None
        printing, back = self._wanted
        faces = self._faces or self._collect(printing)
        if faces is None:
            return None
        self.close()  # sizes change seldom, so an idle process is not worth its memory
        return self._deck(printing, faces, back)

    def close(self) -> None:
        self._wanted = self._faces = None
        self._worker.close()

    def _collect(self, printing: Printing) -> Cards | None:
        for reply in self._worker.replies():
            # If the process has died, one pause here is better than blurred cards for good.
            printed = _print(printing, self._shelf, lambda: False) if isinstance(reply, Died) else reply
            if printed and printed[0] == printing:
                return unpack(printed[1], printing.width)
        return None

    def _deck(self, printing: Printing, faces: Cards, back: str) -> Deck:
        return Deck(printing.width, printing.style(back), faces, self._shelf.back(back, printing.width))


def _serve(mailbox: Mailbox[Printing, _Printed]) -> None:
    shelf = Shelf()
    while True:
        if printed := _print(mailbox.get(), shelf, abandon=mailbox.waiting):
            mailbox.reply(printed)


def _print(printing: Printing, shelf: Shelf, abandon: Callable[[], bool]) -> _Printed | None:
    faces = []
    for face in range(FACES):
        if abandon():
            return None
        faces.append(face_image(face, printing.width, printing.style()))
    packed = pack(faces)
    shelf.save(printing, packed)
    return printing, packed
