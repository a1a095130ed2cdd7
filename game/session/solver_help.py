"""What the solver tells the player: hints, "can I still win?", and the way back."""

import math
from collections.abc import Callable

from game.explain.moves import move_in_words
from game.hints.hint_client import HintClient
from game.hints.questions import Hint, TurningPoint
from game.model.position import Move
from game.play.commands import Play, Rewind, TakeHelp
from game.play.deal import Deal, Help
from game.play.dealer import Dealer
from game.play.events import Began, Event, Jumped, Stepped
from game.session.dead_ends import DeadEnds
from game.session.notices import Notice, Notices, Offer, Tone
from game.session.playback import Playback
from game.session.settings import Settings
from game.solver.answer import Answer, Verdict
from game.text.message import Message, Paragraph
from game.tutorial.script import taught_win

VERDICT_SIGNS = {
    Verdict.WINNABLE: ("check", Tone.GOOD),
    Verdict.UNWINNABLE: ("blocked", Tone.BAD),
    Verdict.UNKNOWN: ("question", Tone.QUIET),
}
_VERDICTS = {
    Verdict.WINNABLE: Message("Yes, you can still win."),
    Verdict.UNWINNABLE: Message("No. There is no way to win from here."),
    Verdict.UNKNOWN: Message("Not sure. The solver found no win, but could not rule one out."),
}
_FORESIGHT = Message("The solver knows how the shuffles will fall.")
_DOUBTS: dict[Verdict | None, Message] = {
    Verdict.UNWINNABLE: Message("The game cannot be won from here, but this looks best."),
    Verdict.UNKNOWN: Message("No win is known from here, but this looks best."),
}
_STILL_LOOKING = Message("Still looking for a win. So far, this looks best.")
_WAYS_ON = Offer("hint", Message("Hint"), "hint"), Offer("watch", Message("Watch it win"), "watch")


class SolverHelp:
    def __init__(
        self,
        dealer: Dealer,
        hints: HintClient,
        settings: Settings,
        notices: Notices,
        playback: Playback,
        dead_ends: DeadEnds,
    ) -> None:
        self.live_verdict: Verdict | None = None
        self._dealer, self._hints, self._notices, self._playback = dealer, hints, notices, playback
        self._settings, self._dead_ends = settings, dead_ends
        self._live_asked = self._taught_win_sent = False
        self._hint: Hint | None = None
        self._waiting: Notice | None = None  # the solver searches on for as long as this is showing
        dealer.subscribe(self._on_event)

    def hint(self) -> None:
        """While a hint is showing, go on to the next useful move, and at last round to the first."""
        if self._hint and self._notices.current and (shown := self._notices.current.move):
            self._show_next(self._hint, shown)
            return
        if self._dead_ends.reached:
            self._dead_ends.tell()
            return
        self._think()
        deal = self._deal
        if self._settings.options.fair_hints:
            self._hints.fair_hint(deal.engine, deal.line, deal.moves, self._show_hint)
        else:
            self._hints.hint(deal.engine, deal.line, self._show_hint)

    def ask(self) -> None:
        self._solve(self._show_verdict)

    def watch(self) -> None:
        self._solve(self._watch)

    def go_back(self) -> None:
        self._think()
        self._hints.last_winnable(self._deal.engine, self._deal.line, self._rewind)

    def update(self) -> None:
        if self._waiting and self._waiting is not self._notices.current:
            self._waiting = None
            self._hints.stop_waiting()

    def update_live_verdict(self) -> None:
        if not (self._live_asked or self._playback.running or self._deal.won):
            self._live_asked = True
            self._send_taught_win()
            self._hints.verdict(self._deal.engine, self._deal.position, self._show_live)

    @property
    def _deal(self) -> Deal:
        return self._dealer.deal

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Began | Stepped | Jumped):
            self._hints.cancel()
            self._live_asked = False
        if isinstance(event, Began):
            self.live_verdict, self._taught_win_sent = None, False

    def _send_taught_win(self) -> None:
        """A tutorial's win may have taken a far longer search than a hint has time for."""
        deal = self._deal
        if deal.from_record and not self._taught_win_sent and (win := taught_win(deal.engine, deal.start)):
            self._hints.remember_win(deal.engine, deal.start, win)
        self._taught_win_sent = True

    def _think(self) -> None:
        self._send_taught_win()
        self._notices.show(Notice(Message("Thinking…"), "hint", seconds=60, delay=0.25))

    def _solve(self, then: Callable[[Answer], None]) -> None:
        self._think()
        self._live_asked = True  # the client keeps one such question, so this one serves the indicator too

        def answered(answer: Answer) -> None:
            self.live_verdict = answer.verdict
            if answer.verdict is Verdict.UNKNOWN:
                still = Message("Not sure yet. The solver is still searching.")
                self._notices.show(Notice(still, "question", Tone.QUIET, self._way_back(), math.inf))
                self._search_on(then)
            else:
                then(answer)

        self._hints.verdict(self._deal.engine, self._deal.position, answered)

    def _search_on(self, then: Callable[[Answer], None]) -> None:
        waiting = self._waiting = self._notices.current

        def answered(answer: Answer) -> None:
            if self._notices.current is waiting:
                self.live_verdict = answer.verdict
                then(answer)

        self._hints.long_verdict(self._deal.engine, self._deal.position, answered)

    def _better_hint(self, answer: Answer) -> None:
        if answer.verdict is not Verdict.UNKNOWN:
            self._hints.hint(self._deal.engine, self._deal.line, self._show_hint)
        elif hint := self._hint:
            self._suggest(hint.move, Paragraph(_DOUBTS[answer.verdict], hint.reason), answer.verdict)

    def _helped(self) -> None:
        self._dealer.post(TakeHelp(Help.HINTED))

    def _way_back(self) -> tuple[Offer, ...]:
        return (Offer("back", Message("Back to last winnable"), "rewind"),) if self._deal.can_undo else ()

    def _show_live(self, answer: Answer) -> None:
        self.live_verdict = answer.verdict
        if self._deal.touched and not self._playback.running:
            self._helped()

    def _show_hint(self, hint: Hint | None) -> None:
        if self._dead_ends.reached:  # found while the hint was being sought
            self._dead_ends.tell()
            return
        if hint is None:
            nothing = Message("There is no useful move to suggest.")
            self._notices.show(Notice(nothing, "hint", offers=self._way_back()))
            return
        self._helped()
        self._hint = hint
        doubt = _STILL_LOOKING if hint.verdict is Verdict.UNKNOWN else _DOUBTS.get(hint.verdict)
        self._suggest(hint.move, Paragraph(doubt, hint.reason), hint.verdict)
        if hint.verdict is Verdict.UNKNOWN:
            self._search_on(self._better_hint)

    def _show_next(self, hint: Hint, shown: Move) -> None:
        ideas = self._other_ideas(hint)
        moves = [hint.move, *ideas]
        index = (moves.index(shown) + 1) % len(moves)
        if not ideas:
            self._suggest(shown, Paragraph(hint.reason, Message("No other move looks useful.")), hint.verdict)
        elif index == 0:
            self._show_hint(hint)
        else:
            count = Message(
                "Hint {number} of {total}: it may not lead to a win.", number=index + 1, total=len(moves)
            )
            self._suggest(moves[index], Paragraph(ideas[moves[index]], count), hint.verdict)

    def _other_ideas(self, hint: Hint) -> dict[Move, Message]:
        from game.hints.ideas import fair_ideas, ideas  # not needed to launch

        return (fair_ideas if hint.verdict is None else ideas)(self._deal.engine, self._deal.line, hint.move)

    def _suggest(self, move: Move, text: Message, verdict: Verdict | None) -> None:
        back = self._way_back() if verdict is Verdict.UNWINNABLE else ()
        play = Offer("play", Message("Play it"), command=Play(move), main=True)
        self._notices.show(Notice(text, "hint", offers=(play, *back), move=move))

    def _show_verdict(self, answer: Answer) -> None:
        if answer.verdict is not Verdict.UNKNOWN:
            self._helped()
        offers = _WAYS_ON if answer.verdict is Verdict.WINNABLE else self._way_back()
        engine, position = self._deal.engine, self._deal.position
        foresees = answer.verdict is not Verdict.UNKNOWN and position.seed and engine.redeals_left(position)
        text = Paragraph(_VERDICTS[answer.verdict], _FORESIGHT if foresees else None)
        self._notices.show(Notice(text, *VERDICT_SIGNS[answer.verdict], offers))

    def _watch(self, answer: Answer) -> None:
        if answer.verdict is Verdict.WINNABLE:
            self._playback.watch(answer.moves)
        else:
            self._show_verdict(answer)

    def _rewind(self, point: TurningPoint | None) -> None:
        deal, show = self._deal, self._notices.show
        if point is None:
            show(Notice(Message("The solver found no winnable position in this game."), "question"))
            return
        self._helped()
        if point.index == deal.move_count:
            show(Notice(Message("No need to go back: you can still win from here."), "check", Tone.GOOD))
            return
        back = Message("Back at the start, where you can still win.")
        if point.index:
            back = Message("Back at move {number}, where you can still win.", number=point.index)
        why = Message("The solver found no win after your next move.")
        if point.proved:
            lost_by = move_in_words(deal.engine, deal.line[point.index], deal.moves[point.index])
            why = Message("Move {number} lost it: {move}.", number=point.index + 1, move=lost_by)
        again = Offer("redo_all", Message("Redo all"), "redo", Rewind(deal.move_count))
        self._dealer.post(Rewind(point.index))
        show(Notice(Paragraph(back, why), "rewind", offers=(again,)))
