"""The review: a game on the real table, over its timeline and what the solver makes of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.hints.review.words import VERDICT_NAMES
from game.play.deal import Deal
from game.play.events import Began, Event, Jumped, Stepped
from game.session.selection import Selection
from game.session.session import Session
from game.solver.answer import Verdict
from game.text.message import InContext, Message, Paragraph, Written
from game.ui.box import Box, Point
from game.ui.keys import Key, shortcut_for
from game.ui.screens.table_screen import TableScreen
from game.ui.screens.timeline import SIGNS, Timeline
from game.ui.table.marks import Glow
from game.ui.table.table_art import TableArt
from game.ui.table.trails import Trail
from game.ui.widgets import labels, theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.screen import Screen
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind, Scale

_FOOT, _WIDEST = 160, 1160
_DETAIL_TYPES = (theme.Type(15), theme.Type(14), theme.Type(13), theme.Type(12), theme.Type(11))
_STEPS = {"Left": -1, "Down": -1, "Right": 1, "Up": 1}
_STRIDE = 10  # moves, with Shift
_ONLY_TO_LOOK_AT = Message("To move the cards yourself, choose Play on from here.")


class ReviewScreen(TableScreen):
    def __init__(
        self, screens: Stack, session: Session, art: TableArt, sound: Callable[[str], None], deal: Deal
    ) -> None:
        self.review = review = session.review(deal)
        nothing_moves = Selection(review.dealer, session.settings, lambda move: self._refuse(), lambda: None)
        super().__init__(screens, session, art, partial(_unless_a_jump, sound), review.dealer, nothing_moves)
        self.form.focused = "timeline"
        self._timeline: Timeline | None = None
        self._dragging = self._touched_cards = False
        self._revision, self._notches = -1, 0.0
        review.start()

    def felt(self, page: Box) -> Box:
        return Box(0, theme.BAR_HEIGHT, page.width, page.height - theme.BAR_HEIGHT - _FOOT)

    def on_event(self, event: Event) -> None:
        if isinstance(event, Began | Stepped | Jumped):
            self._touched_cards = False
            self.table.show_trails(())
        # With no wait for the cards to be dealt.
        super().on_event(replace(event, fresh=False) if isinstance(event, Began) else event)

    def paint(self, page: Box) -> None:
        super().paint(page)
        self._paint_bar(page.split_top(theme.BAR_HEIGHT)[0])
        foot = page.split_top(page.height - _FOOT)[1]
        self.form.sheet.fill(foot, theme.PANEL)
        row, rest = foot.centred(min(foot.width - 20, _WIDEST), _FOOT - 10).split_top(theme.BUTTON_HEIGHT)
        steps = self._paint_steps(row)
        self._paint_timeline(row.split_left(steps, 6)[1])
        line, rest = rest.inset(8, 0).split_top(24, 2)
        self._paint_position(line)
        rule, rest = rest.split_top(1, 5)
        self.form.sheet.fill(rule, theme.EDGE)
        self._paint_summary(rest)
        if self.form.is_read_out and self.review.found.done:
            self._announce()

    def update(self, seconds: float) -> bool:
        restless, review = super().update(seconds), self.review
        if self.table.settled:
            review.update()
        if self.table.settled:  # unless that has made a move
            self.table.show_trails(self._trails())
        self.stale |= review.revision != self._revision
        self._revision = review.revision
        return restless or self.table.stale

    def leave(self) -> None:
        self.review.close()
        super().leave()

    def interrupt(self) -> None:
        super().interrupt()
        self._dragging = False

    def press(self, point: Point) -> bool:
        if Screen.press(self, point):
            self._dragging = self.form.hovered == "timeline"
            self._drag_to(point, snaps=True)
        elif self.table.area.contains(point) and not self.mouse.is_on_felt(point):
            self._refuse()
        return True

    def move(self, point: Point) -> None:
        self._drag_to(point)
        super().move(point)

    def release(self, point: Point) -> None:
        self._dragging = False
        super().release(point)

    def wheel(self, notches: float) -> None:
        """A touchpad sends small parts of a notch, which add up."""
        self._notches += notches
        if whole := round(self._notches):
            self._notches -= whole
            self.review.step(-whole)

    def key(self, key: Key) -> bool:
        review, form = self.review, self.form
        on_button = form.focus_visible and form.focused != "timeline" and form.focused in form.controls
        if key.name == "Tab" or (on_button and key.name in ("Enter", "Space")):
            return Screen.key(self, key)
        if key.name in _STEPS:
            review.step(_STEPS[key.name] * (_STRIDE if key.shift else 1))
        elif shortcut_for(key) in ("undo", "redo"):
            review.step(-1 if shortcut_for(key) == "undo" else 1)
        elif key.name in ("PageUp", "PageDown"):
            review.skip(-1 if key.name == "PageUp" else 1)
        elif key.name in ("Home", "End"):
            review.go_to(0 if key.name == "Home" else review.length)
        elif key.name == "Space" or shortcut_for(key) == "pause":
            review.toggle_playing()
        elif key.name == "Esc" or shortcut_for(key) == "review":
            self._close()
        else:
            return False
        self.stale = True
        return True

    def _paint_bar(self, bar: Box) -> None:
        form, game = self.form, self.review.game
        form.sheet.fill(bar, theme.BAR)
        title = Message("Review: {game}", game=Written(game.engine.game.name))
        form.entitle(title)
        play_on = None if self.dealer.deal.won else self._play_on
        buttons = [
            Button("play_on", Message("Play on from here"), play_on, "play", Look.PRIMARY),
            Button("leave", Message("Leave"), self._close, "close", Look.QUIET),
        ]
        room = Box(18, 3, bar.width - form.row_width(buttons) - 36, bar.height - 6)
        top, bottom = room.split_top(21)
        form.sheet.text(top, title, theme.LABEL)
        which = labels.daily_deal(game.daily) if game.daily else labels.deal(game.number)
        helped = Message("A win of this deal now counts as helped") if self.review.is_help else None
        form.sheet.text(bottom, labels.side_by_side(which, helped), theme.Type(12), theme.MUTED)
        form.buttons(bar.inset(6, 5), buttons, Align.RIGHT)

    def _paint_steps(self, row: Box) -> float:
        """Gives their width."""
        review = self.review
        play = (Message("Pause"), "pause") if review.playing else (Message("Play the moves"), "play")
        buttons = [
            Button("earlier", Message("Earlier key moment"), partial(review.skip, -1), "skip-back"),
            Button("back", Message("Previous move"), partial(review.step, -1), "back"),
            Button("run", play[0], review.toggle_playing, play[1]),
            Button("forward", Message("Next move"), partial(review.step, 1), "forward"),
            Button("later", Message("Later key moment"), partial(review.skip, 1), "skip-forward"),
        ]
        room = row._replace(width=32 * len(buttons))
        for place, button in zip(room.columns(len(buttons)), buttons, strict=True):
            self.form.button(place, button._replace(label=None, look=Look.QUIET))
            self.form.describe(button.id, place, Kind.BUTTON, button.label)
        return room.width

    def _paint_timeline(self, box: Box) -> None:
        review = self.review
        value = labels.side_by_side(review.last_move, VERDICT_NAMES[review.timeline.verdict_at(review.at)])
        scale = Scale(review.at, review.length, review.go_to)
        self.form.slider(box, "timeline", Message("Timeline"), value, scale)
        self._timeline = Timeline(box, review.timeline, review.moments)
        self._timeline.paint(self.form, review.at)

    def _paint_position(self, line: Box) -> None:
        sheet, review = self.form.sheet, self.review
        verdict = review.timeline.verdict_at(review.at)
        if verdict is not Verdict.UNKNOWN or review.timeline.done:
            name, (icon, colour) = VERDICT_NAMES[verdict], SIGNS[verdict]
            if self.dealer.deal.won:
                name, icon = Message("Won"), "trophy"
            line, end = line.split_left(line.width - sheet.width_of(name, theme.LABEL) - 34, 10)
            sheet.icon(icon, (end.x + 9, end.centre[1]), 16, colour)
            sheet.text(end, name, theme.LABEL, colour, Align.RIGHT)
        if self._touched_cards:
            sheet.text(line, _ONLY_TO_LOOK_AT, theme.Type(14), theme.ACCENT)
        else:
            sheet.text(line, review.last_move, theme.Type(14), theme.MUTED)

    def _paint_summary(self, box: Box) -> None:
        form, review = self.form, self.review
        buttons = self._offers()
        if buttons:
            box, side = box.split_left(box.width - min(max(map(form.width_of, buttons)), 190) - 16, 16)
            side = side.centred(side.width, len(buttons) * 38 - 4)
            for button in buttons:
                place, side = side.split_top(34, 4)
                form.button(place, button)
        headline, details = review.summary
        line, box = box.split_top(24)
        form.sheet.text(line, headline, theme.HEADING)
        for style in _DETAIL_TYPES:
            if form.sheet.height_of(details, style, box.width) <= box.height + 4:
                break
        form.sheet.paragraph(box, details, style)

    def _offers(self) -> list[Button]:
        """A variation's button leads back while it is shown, and so keeps the focus."""
        review = self.review
        buttons = [
            Button(one.id, Message("Your moves"), review.show_own_moves, "undo")
            if review.variation and one.id == review.variation.id
            else Button(one.id, one.label, partial(review.show, one), "watch")
            for one in review.variations
        ]
        if review.looking_deeper:
            buttons.append(Button("deeper", Message("Looking…"), None, "search"))
        elif review.can_look_deeper:
            buttons.append(Button("deeper", Message("Look deeper"), review.look_deeper, "search"))
        return buttons

    def _announce(self) -> None:
        """The summary where the table shows what it speaks of, and elsewhere each change of verdict."""
        review = self.review
        if not review.steered or review.at in review.moments[:1]:
            headline, details = review.summary
            self.form.announce(Paragraph(_as_a_sentence(headline), details))
        else:
            self.form.announce(_as_a_sentence(VERDICT_NAMES[review.timeline.verdict_at(review.at)]))

    def _refuse(self) -> None:
        self._touched_cards, self.stale = not self.dealer.deal.won, True

    def _trails(self) -> tuple[Trail, ...]:
        losing, better = self.review.losing_move, self.review.better_move
        played = Trail(losing, InContext("that was made", "Your move"), Glow.FAULT) if losing else None
        name = InContext("a move", "Shorter") if self.review.found.won else Message("Keeps the win")
        instead = Trail(better, name, Glow.TARGET) if better else None
        return tuple(filter(None, (played, instead)))

    def _drag_to(self, point: Point, snaps: bool = False) -> None:
        if self._dragging and self._timeline:
            self.review.go_to(self._timeline.position_at(self.in_points(point)[0], snaps))

    def _close(self) -> None:
        self.screens.close(self)

    def _play_on(self) -> None:
        self.session.deals.replace_with(self.review.own_deal())


def _as_a_sentence(label: Message) -> Message:
    # Translators: a heading, ended as a sentence for a screen reader
    return Message("{label}.", label=label)


def _unless_a_jump(sound: Callable[[str], None], name: str) -> None:
    """A drag along the timeline makes a jump in every frame, and each would be heard as a shuffle."""
    if name != "shuffle":
        sound(name)
