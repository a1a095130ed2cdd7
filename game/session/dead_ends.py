"""The line that says that no move is left, with the ways out."""

from game.hints.hint_client import HintClient
from game.play.dealer import Dealer
from game.play.events import Began, Event, Jumped, MayBeStuck, Stepped, Stuck, Won
from game.session.notices import Notice, Notices, Offer, Tone
from game.session.playback import Playback
from game.text.message import Message

_WAYS_BACK = (
    Offer("undo", Message("Undo"), "undo"),
    Offer("back", Message("Last winnable"), "rewind"),
    Offer("restart", Message("Restart"), "restart"),
    Offer("review", Message("Review"), "review"),
)


class DeadEnds:
    def __init__(self, dealer: Dealer, hints: HintClient, notices: Notices, playback: Playback) -> None:
        self.reached = False
        self._dealer, self._hints, self._notices, self._playback = dealer, hints, notices, playback
        self._due = False  # a look at the ending, once the cards have come to rest
        dealer.subscribe(self._on_event)

    def update(self) -> None:
        """For when the cards are at rest."""
        due, self._due = self._due, False
        if due and self.reached:
            self.tell()
        elif due and not self._playback.running:
            self._hints.is_stuck(self._dealer.deal.engine, self._dealer.deal.position, self._on_longer_look)

    def tell(self) -> None:
        deal = self._dealer.deal
        any_move = deal.engine.moves(deal.position)
        text = Message("No useful moves are left.") if any_move else Message("No moves are left.")
        offers = (*(_WAYS_BACK if deal.can_undo else ()), Offer("new", Message("New deal"), "new"))
        self._notices.keep(Notice(text, "blocked", Tone.BAD, offers))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began | Stepped | Jumped | Won | Stuck | MayBeStuck):
            self.reached, self._due = isinstance(event, Stuck), isinstance(event, Stuck | MayBeStuck)

    def _on_longer_look(self, stuck: bool | None) -> None:
        if stuck:
            self.reached = self._due = True
