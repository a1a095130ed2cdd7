"""A screen with a table to play on: the game itself, and the tutorial."""

from collections.abc import Callable

from game.model.cards import rank_of
from game.play.dealer import Dealer
from game.play.events import Began, Event, Jumped, Refused, Stepped
from game.session.selection import Place, Selection
from game.session.session import Session
from game.ui import frame_time
from game.ui.art.style import CardStyle
from game.ui.box import Box, Point
from game.ui.keys import ARROWS, DIGITS, Key, shortcut_for
from game.ui.table.cursor import Cursor
from game.ui.table.marks import Glow, Highlight
from game.ui.table.mouse import Mouse
from game.ui.table.table import Table
from game.ui.table.table_art import TableArt
from game.ui.widgets.screen import Screen
from game.ui.widgets.stack import Stack

_RESIZE_REST = 0.2  # how long a size must last before a deck is drawn for it


class TableScreen(Screen):
    opaque = True

    def __init__(
        self,
        screens: Stack,
        session: Session,
        art: TableArt,
        sound: Callable[[str], None],
        dealer: Dealer,
        selection: Selection,
    ) -> None:
        super().__init__(screens.canvas())
        self.screens, self.session, self.dealer, self.selection = screens, session, dealer, selection
        self.table = Table(art, session.settings.options, self._area(), art.artwork, sound)
        self.mouse = Mouse(self.table, selection)
        self.cursor = Cursor(self.table, selection)
        self._art = art
        self._lit: list[Place] = []
        self._redress_at = 0.0
        self._points = 0
        dealer.subscribe(self.on_event)

    @property
    def restless(self) -> bool:
        return self.stale or self.mouse.busy or self.table.stale

    def felt(self, page: Box) -> Box:
        """The part of the page that the table has."""
        raise NotImplementedError

    def on_event(self, event: Event) -> None:
        if isinstance(event, Began):
            self.table.options, self.table.area = self.session.settings.options, self._area()
        elif isinstance(event, Stepped | Jumped):
            self.mouse.cancel()
        before, self._points = self._points, self.dealer.deal.history.points
        forwards = isinstance(event, Stepped) and not event.backwards
        shown = forwards and self.session.settings.options.show_score
        self.table.on_event(event, self._points - before if shown else 0)
        if isinstance(event, Began):
            self.table.show_digits(())
            self.mouse.cancel()
            self.cursor.reset()
        elif not isinstance(event, Refused):
            self.cursor.refresh()
        self.stale = True

    def paint(self, page: Box) -> None:
        table, felt = self.table, self.felt(page)
        area, options = felt.scaled(self.form.canvas.scale), self.session.settings.options
        if area != table.area:
            self._redress_at = frame_time.now() + _RESIZE_REST
        changes_sides = options.left_handed != table.options.left_handed
        if changes_sides or (area, CardStyle.of(options)) != (table.area, CardStyle.of(table.options)):
            self.mouse.cancel()
            table.fit(area, options)
        table.options = options
        self.form.canvas.embed(table.draw, felt)

    def update(self, seconds: float) -> bool:
        table = self.table
        if self.selection.chosen is not self._lit:
            self._light_selection()
        calm = table.settled and not table.effects.active and not self.mouse.busy
        if calm and self.session.time.has_come(self._redress_at):
            if self._art.has_better(table.artwork, table.geometry.width):
                table.redress()
            return table.update(seconds)
        # One more frame after the cards come to rest, in case a sharper deck is waiting.
        return table.update(seconds) or not (calm or self.mouse.busy)

    def leave(self) -> None:
        self.table.discard()

    def interrupt(self) -> None:
        super().interrupt()
        self.mouse.cancel()
        self.mouse.peek(None)

    def move(self, point: Point) -> None:
        if not self.mouse.busy:
            super().move(point)
        if not self.cursor.visible:
            self.mouse.move(point)

    def press(self, point: Point) -> bool:
        self.cursor.hide()
        self.table.show_digits(())
        if super().press(point):
            return True
        if self.table.celebration:
            if not self.double_click:  # the rest of the click that won
                self.table.end_celebration()
        elif self.table.area.contains(point):
            self.mouse.press(point, self.double_click)
        return True

    def release(self, point: Point) -> None:
        self.mouse.release(point)
        super().release(point)

    def peek(self, point: Point | None) -> None:
        if point:
            self.table.end_celebration()
        self.mouse.peek(point)

    def key(self, key: Key) -> bool:
        """Tab goes to the buttons, and the arrows come back to the cards."""
        self.table.end_celebration()
        numbered = self.selection.side_piles if key.shift else self.selection.columns
        on_button = self.form.focus_visible and self.form.focused in self.form.controls
        if key.name == "Tab" or (on_button and key.name in ("Enter", "Space")):
            self.cursor.hide()
            return super().key(key)
        if key.name == "Esc" and (self.mouse.cancel() or on_button):
            self._leave_buttons()
        elif self.mouse.busy:
            return False
        elif key.name in ARROWS:
            self._leave_buttons()
            self.cursor.steer(ARROWS[key.name])
        elif key.name in DIGITS[: len(numbered)] and not key.command:
            self._leave_buttons()
            self.cursor.hide()
            self.table.animator.catch_up()
            self.table.show_digits(self.selection.columns)
            self.selection.pick_column(numbered[DIGITS.index(key.name)])
        elif key.name == "Enter" and self.selection.has_column and not self.cursor.visible:
            self.selection.play_column()
        elif key.name == "Enter":
            self.cursor.enter(choosing=key.shift)
        elif shortcut_for(key) == "deal" and self.table.engine.deal_move:
            self.selection.make(self.table.engine.deal_move)
        else:
            return False
        return True

    def _leave_buttons(self) -> None:
        self.form.focus_visible, self.form.focused, self.stale = False, None, True

    def _area(self) -> Box:
        return self.felt(self.screens.page).scaled(self.screens.scale)

    def _light_selection(self) -> None:
        table, selection, chosen = self.table, self.selection, self.selection.chosen
        if chosen and chosen[-1] not in self._lit:
            table.sound("pick")
        self._lit = chosen
        counts = ((place.pile, selection.lifted(place), selection.reach(place)) for place in chosen)
        lit = [Highlight(Glow.CHOSEN, pile, count, under=reach - count) for pile, count, reach in counts]
        ranks = [rank_of(table.position.piles[place.pile][-1]) for place in chosen]
        if ranks and table.engine.set_size and (tally := table.engine.tally(ranks)):
            lit[-1] = lit[-1]._replace(caption=tally)
        if len(chosen) == 1:  # where it can be put; its partners are left for the player to find
            targets = (pile for pile, move in selection.targets().items() if len(move.sources) == 1)
            lit += [Highlight(Glow.TARGET, pile, 1) for pile in targets]
        table.highlight("selection", lit)
