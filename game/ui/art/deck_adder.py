"""Adds an SVG deck to the player's own. It is read, measured and drawn in a worker's process."""

import hashlib
import re
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image

from game.formats.svg_deck import BACK, SvgDeck
from game.model.errors import RookeryError
from game.text.message import Message
from game.ui.art.added_decks import ASPECTS, KEPT_WIDTH, AddedDeck, added_decks
from game.ui.art.deck_measures import find_card, index_strips
from game.ui.art.foreign_cards import Patience, within_limits
from game.ui.art.installed_decks import deck_name
from game.ui.art.packed_cards import pack
from game.ui.art.style import card_height
from game.workers import Died, Mailbox, Worker

PATIENCE = Patience()


class _Request(NamedTuple):
    data: bytes
    id: str
    name: str
    origin: str
    patience: Patience


class _Drawn(NamedTuple):
    deck: AddedDeck
    cards: bytes


_Reply = float | _Drawn | Message  # the share that is done, the deck, or why there is none


class DeckAdder:
    """One deck on its way. `wake` is called, from another thread, when `poll` has news."""

    def __init__(self, data: bytes, path: Path | None, wake: Callable[[], None]) -> None:
        self.name = (path and deck_name(path)) or str(Message("Deck"))
        self.origin = str(path.absolute()) if path else ""
        self.progress = 0.0
        self._data = data
        self._worker = Worker(_serve, wake)
        digest = hashlib.sha256(data).hexdigest()[:8]
        words = re.findall("[a-z0-9]+", self.name.lower())
        known = (deck.id for deck in added_decks() if deck.id.endswith(digest))
        deck_id = next(known, "-".join([*(words or ["deck"]), digest]))
        self._worker.send(_Request(data, deck_id, self.name, self.origin, PATIENCE))

    def poll(self) -> AddedDeck | None:
        """The deck, once it has been added. Raises RookeryError if it cannot be."""
        for reply in self._worker.replies():
            match reply:
                case Died():
                    raise RookeryError(Message("This deck takes too long, or too much memory, to draw."))
                case Message():
                    raise RookeryError(reply)
                case _Drawn(deck, cards):
                    deck.keep(self._data, cards)
                    return deck
                case _:
                    self.progress = reply
        return None

    def close(self) -> None:
        self._worker.close()


def add_deck(data: bytes, path: Path | None) -> AddedDeck:
    """For a caller that can wait."""
    news = threading.Semaphore(0)
    with closing(DeckAdder(data, path, news.release)) as adder:
        while not (deck := adder.poll()):
            news.acquire(timeout=1)  # without one, Windows would not let Ctrl+C in
        return deck


def _serve(mailbox: Mailbox[_Request, _Reply]) -> None:
    while True:
        try:
            mailbox.reply(_prepare(mailbox.get(), mailbox.reply))
        except RookeryError as error:
            mailbox.reply(error.message)


def _prepare(request: _Request, report: Callable[[float], None]) -> _Drawn:
    turns = within_limits(request.patience)
    next(turns)
    source = SvgDeck(request.data)
    views, pictures = [], []
    for card in turns:
        if not (found := find_card(source.drawing(card), source.page)):
            raise RookeryError(
                Message("This deck is incomplete: its back is blank.")
                if card == BACK
                else Message("This deck is incomplete: {card} is blank.", card=card)
            )
        views.append(tuple(found[0]))
        pictures.append(found[1])
        if card % 4 == 0:
            report(card / BACK)
    aspect = round(median(height / width for _, _, width, height in views), 3)
    if not ASPECTS[0] <= aspect <= ASPECTS[1]:
        raise RookeryError(Message("This deck's cards are too wide or too narrow to play with."))
    size = KEPT_WIDTH, card_height(KEPT_WIDTH, aspect)
    cards = [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]
    top, side = index_strips(cards)
    deck = AddedDeck(request.id, request.name, request.origin, aspect, top, side, tuple(views))
    return _Drawn(deck, pack(cards))
