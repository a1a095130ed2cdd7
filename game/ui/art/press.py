"""Supplies decks to the window: a near one at once, and a sharp one from another process.

Drawing holds the interpreter's lock, so a thread would stall the animation.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from game.ui.art.pictures import back_image, face_image
from game.ui.art.shelf import FACES, Faces, Printing, Shelf, pack, unpack
from game.ui.art.style import CardStyle
from game.workers import Died, Mailbox, Worker

_Printed = tuple[Printing, bytes]


@dataclass(frozen=True, slots=True)
class Deck:
    width: int
    style: CardStyle
    faces: Faces  # indexed by face
    back: Image.Image


class DeckPress:
    """`wake` is called, perhaps from another thread, when `poll` may have a deck."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._shelf = Shelf()
        self._worker = Worker(_serve, wake)
        self._wanted: tuple[Printing, str] | None = None
        self._faces: Faces | None = None

    def at_once(self, width: int, style: CardStyle) -> Deck:
        """The nearest deck on disk. Its width and faces may not be those asked for; its back always is."""
        printing, faces = self._shelf.nearest(Printing.of(width, style))
        return _deck(printing, faces, style.back)

    def request(self, width: int, style: CardStyle) -> None:
        """Ask for exactly this deck, in place of any asked for before."""
        printing = Printing.of(width, style)
        self._wanted = (printing, style.back)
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
        return _deck(printing, faces, back)

    def close(self) -> None:
        self._wanted = self._faces = None
        self._worker.close()

    def _collect(self, printing: Printing) -> Faces | None:
        for reply in self._worker.replies():
            if isinstance(reply, Died):
                # One pause is better than blurred cards for good.
                reply = _print(printing, self._shelf, abandon=lambda: False)
            if reply and reply[0] == printing:
                return unpack(reply[1], printing.width)
        return None


def _deck(printing: Printing, faces: Faces, back: str) -> Deck:
    # One back is quick to draw, so a change of back needs no new faces.
    return Deck(printing.width, printing.style(back), faces, back_image(back, printing.width))


def _serve(mailbox: Mailbox[Printing, _Printed | None]) -> None:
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
