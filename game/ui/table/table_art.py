"""What all tables share: the felt, the deck, and the worker that keeps the deck sharp."""

from collections.abc import Callable

from game.model.cards import Card
from game.text.message import Message
from game.ui.art.deck_worker import Deck, DeckWorker
from game.ui.art.style import CardStyle
from game.ui.table.artwork import Artwork
from game.ui.table.surface import Surface
from game.ui.widgets.allowance import Allowance
from game.ui.widgets.textures import Textures


class TableArt:
    """The deck in use is scaled until a better one has been read or drawn, and uploaded over a few frames."""

    def __init__(self, style: CardStyle, wake: Callable[[], None]) -> None:
        self.textures, self.allowance = Textures(), Allowance()
        self.style = style
        self._wake, self._deck_worker = wake, DeckWorker(wake)
        self._artwork: Artwork | None = None
        self._miniature: Artwork | None = None
        self._wanted: tuple[int, CardStyle] | None = None
        self._unread = False  # the disk is still to be asked for what is wanted
        self._unordered = False  # and so is the worker
        self._just_changed = False  # what is wanted has, in this frame
        self._next: Artwork | None = None
        self._to_upload: list[Card] = []  # of the next, before it is used
        self.surface = Surface(wake)

    @property
    def sharp(self) -> bool:
        return self._artwork is not None and (self._artwork.width, self._artwork.deck.style) == self._wanted

    @property
    def deck(self) -> Deck:
        """The one in use."""
        assert self._artwork is not None
        return self._artwork.deck

    def artwork(self, width: int, dealing: bool) -> Artwork:
        """The best that can be had at once. Cards that are `dealing` show their faces only one by one."""
        self._want(width)
        if self._unread and (self._artwork is None or dealing):
            self._read(width)
        self._artwork, self._next = self._next or self._artwork, None
        assert self._artwork is not None
        return self._artwork

    def order(self) -> None:
        """Send for the sharp deck. Starting its process competes with drawing, so a frame goes first."""
        if self._wanted and self._unordered:
            self._deck_worker.request(*self._wanted)
            self._unordered = False

    def miniature(self, width: int, dealing: bool) -> Artwork:
        """The deck in use, scaled for a preview."""
        deck = self.deck
        if self._miniature is None or self._miniature.deck is not deck or self._miniature.width != width:
            self._miniature = Artwork(deck, width)
        return self._miniature

    def has_better(self, artwork: Artwork, width: int) -> bool:
        """Work towards a better deck, and say whether `artwork` would now give something else."""
        if artwork is not self._artwork and (artwork.width, artwork.deck.style) == (width, self.style):
            self._artwork, self._wanted = artwork, None  # a table that was covered still has its sharp one
        self._want(width)
        if self._just_changed:  # which is work enough for one frame
            self._just_changed = False
            self._wake()
            return False
        has_time = self.allowance.has_time
        if self._unread and has_time():
            self._read(width)
        self.order()
        deck = self._deck_worker.poll() if not self.sharp and has_time() else None
        if deck and (deck.width, deck.style) == self._wanted:
            self._prepare(deck)
        if self._next is None:
            return artwork is not self._artwork
        while self._to_upload and has_time():
            self._next.upload(self._to_upload.pop())
        return has_time()

    def take_fault(self) -> Message | None:
        """What has gone wrong with the deck, once."""
        fault, self._deck_worker.fault = self._deck_worker.fault, None
        return fault

    def close(self) -> None:
        self._deck_worker.close()

    def _want(self, width: int) -> None:
        if (width, self.style) == self._wanted:
            return
        self._wanted, self._next = (width, self.style), None
        self._unread = self._just_changed = not self.sharp
        self._unordered = not (self.sharp or self._deck_worker.has(width, self.style))
        if not self._unordered:
            self._deck_worker.close()  # it may be drawing one that is no longer wanted

    def _read(self, width: int) -> None:
        worker, style = self._deck_worker, self.style
        deck = worker.better(width, style, self.deck) if self._artwork else worker.at_once(width, style)
        self._unread = self._just_changed = False
        self._unordered = deck is None or (deck.width, deck.style) != self._wanted
        if deck:
            self._prepare(deck)

    def _prepare(self, deck: Deck) -> None:
        self._next = Artwork(deck, deck.width)
        self._to_upload = self._artwork.cards_seen if self._artwork else []
