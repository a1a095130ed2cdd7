"""All the ways in which a deal comes to the table. None of them harms the one that was there."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import TypeGuard

from game import catalog
from game.deals import calendar, known
from game.model.engine import Engine
from game.model.errors import RookeryError
from game.play.commands import Begin
from game.play.deal import Deal, Origin
from game.play.dealer import Dealer
from game.play.events import Began, Event
from game.session.new_deals import NewDeal, NewDeals, Wish
from game.session.notices import Notice, Notices, Offer, Tone
from game.session.settings import Settings
from game.store.store import Store
from game.text.message import Message


class DealPicker:
    def __init__(
        self, dealer: Dealer, store: Store, new_deals: NewDeals, settings: Settings, notices: Notices
    ) -> None:
        self._dealer, self._store, self._new_deals = dealer, store, new_deals
        self._settings, self._notices = settings, notices
        dealer.subscribe(self._on_event)

    def start(self, game_id: str | None) -> None:
        """Return to the last game where it stood, unless another is asked for."""
        engine = catalog.engine(game_id or self._store.last_game() or catalog.entries()[0].id)
        if not self._resume(engine):
            self._begin_new(None, self._new_deals.at_once(self._wish(engine)))

    def switch_to(self, game_id: str) -> None:
        engine, current = catalog.engine(game_id), self._dealer.deal
        if (engine is not current.engine or current.won) and not self._resume(engine):
            self._request(engine, None)

    def new_deal(self, game_id: str | None = None) -> None:
        """Here and below, with no game named it is the one on the table."""
        engine = self._engine(game_id)
        self._request(engine, self._in_play(engine))

    def numbered(self, number: int, game_id: str | None = None) -> None:
        engine = self._engine(game_id)
        self._begin_new(self._in_play(engine), NewDeal(Deal.numbered(engine, number)))

    def todays(self, game_id: str | None = None) -> None:
        self.daily(self._engine(game_id).game.id, calendar.today())

    def daily(self, game_id: str, day: date) -> None:
        """Go on with a day's deal where it was left, or else deal it."""
        engine = catalog.engine(game_id)
        if not (number := known.todays_deal(engine, day)):
            text = Message("This game has no daily deal. The calendar shows the games that do.")
            self._notices.show(Notice(text, "today", offers=(Offer("calendar", Message("Calendar")),)))
            return
        left = self._in_play(engine)
        if left and (left.daily, left.origin) == (day, Origin.DEALT) and not left.won:
            if left is not self._dealer.deal:
                self._dealer.post(Begin(left))
        else:
            deal = self._unfinished(game_id, day) or Deal.numbered(engine, number, proved=True, daily=day)
            self._begin_new(left, NewDeal(deal))

    def replace_with(self, deal: Deal) -> None:
        """Begin a deal, and offer the way back to the one that was there, or else to its game's own."""
        there = self._dealer.deal
        self._begin_new(there if _is_under_way(there) else self._in_play(deal.engine), NewDeal(deal))

    def prepare(self) -> None:
        """Have the next deal of this game found ahead of time."""
        self._new_deals.prepare(self._wish(self._dealer.deal.engine))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began):
            self._new_deals.cancel()
            self.prepare()

    def _engine(self, game_id: str | None) -> Engine:
        return catalog.engine(game_id) if game_id else self._dealer.deal.engine

    def _in_play(self, engine: Engine) -> Deal | None:
        """The deal that a new one of this game would displace."""
        current = self._dealer.deal
        return current if current.engine is engine else self._store.in_play(engine.game.id)

    def _wish(self, engine: Engine) -> Wish:
        return Wish.of(engine, self._settings.options.winnable_deals, self._settings.options.level)

    def _resume(self, engine: Engine) -> bool:
        deal = self._store.in_play(engine.game.id)
        if deal is None or deal.won:
            return False
        self._dealer.post(Begin(deal))
        return True

    def _unfinished(self, game_id: str, day: date) -> Deal | None:
        played = self._store.calendars()[game_id].played.get(day)
        if played and played.deal and not played.won_on:
            with suppress(RookeryError):  # the same cards can still be dealt afresh
                deal = self._store.load(played.deal)
                return None if deal.won else deal
        return None

    def _request(self, engine: Engine, left: Deal | None) -> None:
        self._new_deals.request(self._wish(engine), partial(self._begin_new, left))
        if self._new_deals.waiting:
            self._notices.show(Notice(Message("Shuffling…"), "new", delay=0.3))

    def _begin_new(self, left: Deal | None, new: NewDeal) -> None:
        self._dealer.post(Begin(new.deal))
        back = (Offer("go_back", Message("Go back"), "undo", Begin(left)),) if _is_under_way(left) else ()
        if new.remark:
            self._notices.show(Notice(new.remark, "question", offers=back, seconds=8))
        elif back:
            text = Message("The deal that you left is kept in History.")
            self._notices.show(Notice(text, "history", Tone.QUIET, back, seconds=6))


def _is_under_way(deal: Deal | None) -> TypeGuard[Deal]:
    return deal is not None and deal.touched and not deal.won
