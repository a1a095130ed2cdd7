"""The whole running game. It needs no window: one only draws it, and posts commands to it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.hints.hint_client import HintClient
from game.model.engine import Engine
from game.model.position import Move
from game.play.commands import Begin, Command, Play, Restart, Rewind, SetAutoPlay, TakeHelp
from game.play.deal import Deal, Help
from game.play.dealer import Dealer
from game.play.events import Began, Event, Jumped, Refused, Stepped, Won
from game.session.dead_ends import DeadEnds
from game.session.deal_picker import DealPicker
from game.session.freed_cards import FreedCards
from game.session.introductions import Introductions, introduction
from game.session.new_deals import NewDeals
from game.session.notices import Notice, Notices, Offer, Tone
from game.session.own_games import MyGames
from game.session.playback import Playback
from game.session.selection import Selection
from game.session.settings import Settings
from game.session.solver_help import SolverHelp
from game.session.time_source import TimeSource
from game.session.timekeeping import Pause, Timekeeper
from game.session.tutorial import RunningTutorial
from game.session.win_news import News, news_of_win
from game.store.store import Store
from game.text.message import Message

if TYPE_CHECKING:
    from game.session.review import RunningReview


class Session:
    """`wake` is called from another thread when `poll` has an answer to take."""

    def __init__(self, store: Store, time: TimeSource, wake: Callable[[], None]) -> None:
        self.store, self.time = store, time
        self.settings = Settings(store)
        self.notices = Notices(time)
        self.dealer = Dealer(auto_play=self.settings.options.auto_play, now=time.now)
        self.dealer.subscribe(store.on_event)  # first, so that no other fault can cost a save
        self.clock = Timekeeper(self.dealer, store, self.settings, time)
        self.selection = Selection(self.dealer, self.settings, self.play, lambda: self.suggested)
        self.playback = Playback(self.dealer, self.settings, self.notices, time)
        self.hints = HintClient(wake, lambda why: self.notices.show(Notice(why, "warning", Tone.BAD)))
        self._dead_ends = DeadEnds(self.dealer, self.hints, self.notices, self.playback)
        self.solver = SolverHelp(
            self.dealer, self.hints, self.settings, self.notices, self.playback, self._dead_ends
        )
        self._new_deals = NewDeals(store, self.hints, time.now)
        self.deals = DealPicker(self.dealer, store, self._new_deals, self.settings, self.notices)
        self.my_games = MyGames(store.own_games, time, wake)
        self._introductions = Introductions(store)
        self.dealer.subscribe(self._on_event)
        self.dealer.subscribe(self.my_games.on_event)
        self.dealer.subscribe(FreedCards(self.notices).on_event)
        self.settings.subscribe(self._on_options)

    @property
    def deal(self) -> Deal:
        return self.dealer.deal

    @property
    def focused(self) -> bool:
        return Pause.UNFOCUSED not in self.clock.pauses

    @property
    def suggested(self) -> Move | None:
        """The hint's move, for as long as the hint is showing."""
        return self.notices.current.move if self.notices.current else None

    @property
    def bank(self) -> int | None:
        """What all the deals of this game have won or lost, if it is played for a stake."""
        game = self.deal.engine.game
        return self.store.totals(game.id).bank if game.scoring and game.scoring.has_bank else None

    def news_of_win(self) -> list[News]:
        """The bests, streaks and goals that the win on the table has just earned."""
        return news_of_win(self.store, self.deal)

    def start(self, game_id: str | None = None, deal: Deal | None = None) -> None:
        """With the deal that is given, or the game that is named, or else the last game."""
        if deal:
            self.post(Begin(deal))
        else:
            self.deals.start(game_id)

    def post(self, command: Command) -> None:
        self.dealer.post(command)

    def play(self, move: Move) -> None:
        self.post(Play(move))

    def restart(self) -> None:
        made, won = self.deal.move_count, self.deal.won
        self.post(Restart())
        if made and not won:
            back = Offer("go_back", Message("Go back"), "undo", Rewind(made))
            self.notices.show(Notice(Message("This deal has started again."), "restart", Tone.QUIET, (back,)))

    def tutorial(self, engine: Engine) -> RunningTutorial:
        self._introductions.mark(engine)
        if engine is self.deal.engine and self.notices.stop_clock:
            self.notices.clear()  # the offer has been taken up
        return RunningTutorial(engine, self.settings, self.time)

    def review(self, deal: Deal) -> "RunningReview":
        """Of the deal on the table, or one from the history."""
        from game.session.review import RunningReview  # not needed to launch

        deal = self.deal if self.store.is_on_table(deal) else deal
        on_help = partial(self._count_as_help, deal)
        return RunningReview(deal, self.hints, self.time, on_help, self.store.win_was_watched(deal))

    def poll(self) -> None:
        """Take the solver's answers. It is for every update, whatever is on the screen."""
        self.hints.poll()
        self.my_games.poll()
        while self.time.has_come(self._new_deals.due):
            self._new_deals.update()

    def update(self, at_rest: bool, covered: bool) -> None:
        """Move on in time, given whether the cards are at rest and whether a screen is over them."""
        if at_rest:
            self.clock.pause(Pause.DEALING, False)
            if self.settings.options.live_verdict:
                self.solver.update_live_verdict()
        if at_rest and not covered:
            self._dead_ends.update()
            self.playback.update()
        self.notices.update()
        self.solver.update()
        self.clock.pause(Pause.COVERED, covered)
        self.clock.pause(Pause.READING, self.notices.stop_clock)
        self.clock.tick()

    def close(self) -> None:
        self.playback.take_over()
        self.clock.pause(Pause.COVERED)
        self.hints.close()
        self.my_games.close()

    def _count_as_help(self, deal: Deal) -> None:
        if deal is self.deal:
            self.post(TakeHelp(Help.HINTED))
        else:
            self.store.mark_helped(deal)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began | Stepped | Jumped | Won):
            self.clock.pause(Pause.DEALING, isinstance(event, Began))
            if not self.playback.running:
                self.notices.clear()
        match event:
            case Began(deal) if self._introductions.mark(deal.engine):
                self.notices.keep(introduction(deal.engine))
            case Refused(refusal):
                self.notices.show(Notice(refusal.reason, "warning", Tone.BAD, piles=refusal.piles))

    def _on_options(self) -> None:
        self.post(SetAutoPlay(self.settings.options.auto_play and not self.playback.running))
        self.deals.prepare()
