"""The calendar of daily deals."""

from datetime import date, timedelta
from functools import partial

from game.deals import calendar
from game.deals.calendar import Calendar, State
from game.deals.known import daily_games
from game.session.session import Session
from game.text import dates
from game.text.message import InContext, Message, Plural, Written
from game.ui.box import Box
from game.ui.keys import ARROWS, Key
from game.ui.screens.dialog import Dialog
from game.ui.widgets import labels, theme
from game.ui.widgets.controls import Action
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_ROW = 30
_GRACE = Message("Streaks allow a day\u2019s grace.")
_SIGNS = {  # so that colour is not the only sign
    State.WON: ("star-filled", InContext("one deal", "Won")),
    State.WON_LATE: ("check", Message("Won late")),
    State.BEGUN: ("pause", Message("Begun")),
}
_COLOURS = {  # a day's ground, the same under the pointer, and its ink
    State.WON: (theme.ACCENT, theme.ACCENT_HOVERED, theme.ON_ACCENT),
    State.WON_LATE: (theme.faded(theme.ACCENT, 50), theme.faded(theme.ACCENT, 80), theme.ACCENT),
    State.BEGUN: (theme.RAISED, theme.HOVERED, theme.FOCUS),
    State.UNPLAYED: (theme.RAISED, theme.HOVERED, theme.TEXT),
    State.TO_COME: (theme.WELL, theme.WELL, theme.DISABLED),
}


def _with_state(name: Message, state: State) -> Message:
    return labels.captioned(name, _SIGNS[state][1]) if state in _SIGNS else name


class DailyDeals(Dialog):
    def __init__(self, screens: Stack, session: Session) -> None:
        super().__init__(screens)
        self._session, self._games = session, daily_games()
        self._calendars = session.store.calendars()
        ids = [game.id for game in self._games]
        self._game_id = session.deal.engine.game.id if session.deal.engine.game.id in ids else ids[0]
        self._day = self._calendar.today
        self.form.focused = "play"

    @property
    def _calendar(self) -> Calendar:
        return self._calendars[self._game_id]

    def update(self, seconds: float) -> bool:
        if calendar.today() != self._calendar.today:
            on_today = self._day == self._calendar.today
            self._calendars = self._session.store.calendars()
            self._choose(self._calendar.today if on_today else self._day)
        self._session.time.wake(calendar.seconds_to_midnight() + 0.01)
        return super().update(seconds)

    def paint(self, page: Box) -> None:
        side, main = self.frame(page, Message("Daily deals"), 760, 540).split_left(196, 22)
        streak, games = side.split_top(92, 12)
        self._paint_streak(streak)
        self._paint_games(games)
        head, main = main.split_top(36, 4)
        self._paint_heading(head)
        sheet = self.form.sheet
        needed = sum(sheet.width_of(label, theme.SMALL) + 34 for _, label in _SIGNS.values())
        key_height = 20 if needed + sheet.width_of(_GRACE, theme.SMALL) <= main.width else 40
        month, main = main.split_top(main.height - 66 - key_height, 8)
        self._paint_month(month)
        key, foot = main.split_top(key_height, 14)
        self._paint_key(key)
        self._paint_chosen_day(foot)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            across, down = ARROWS[key.name]
            self._choose(self._day + timedelta(across + 7 * down))
            self.form.focused = "play"
        elif key.name in ("PageUp", "PageDown"):
            if turn := self._turning(1 if key.name == "PageDown" else -1):
                turn()
        else:
            return super().key(key)
        return True

    def _paint_streak(self, box: Box) -> None:
        sheet, streak = self.form.sheet, self._calendar.streak
        self.form.read_as_one(box)
        sheet.fill(box, theme.WELL, theme.RADIUS)
        icon, text = box.inset(12, 11).split_left(36, 10)
        sheet.icon("streak", icon.centre, 36, theme.ACCENT if streak else theme.DISABLED)
        caption, text = text.split_top(18)
        figure, longest = text.split_top(32)
        sheet.text(caption, Message("Streak"), theme.SMALL, theme.MUTED)
        sheet.text(figure, Plural("{number} day", "{number} days", number=streak), theme.TITLE)
        best = Message("Longest: {number}", number=self._calendar.longest_streak)
        sheet.text(longest, best, theme.SMALL, theme.MUTED)

    def _paint_games(self, view: Box) -> None:
        """Each with its state on the chosen day."""
        form = self.form
        self.scroll.frame(form.sheet, view, len(self._games) * _ROW)
        with form.canvas.clipped(view.inset(-3)):
            for index, row in self.scroll.rows(len(self._games), _ROW):
                game = self._games[index]
                choose, row = partial(self._choose_game, game.id), row.inset(0, 1)
                form.row(row, f"row:{game.id}", game.id == self._game_id, choose, focusable=True)
                name, sign = row.inset(10, 0).split_left(row.width - 38, 2)
                form.sheet.text(name, Written(game.name), theme.Type(14))
                state = self._calendars[game.id].state(self._day)
                said = _with_state(Written(game.name), state)
                form.describe(f"row:{game.id}", row, Kind.ROW, said, game.id == self._game_id)
                if state in _SIGNS:
                    self._paint_sign(sign, state)

    def _paint_heading(self, box: Box) -> None:
        form, month = self.form, self._day.replace(day=1)
        today = self._calendar.today
        buttons = [
            Button("today", Message("Today"), None if self._day == today else partial(self._choose, today)),
            Button("back", None, self._turning(-1), "back"),
            Button("forward", None, self._turning(1), "forward"),
        ]
        box = box._replace(width=form.buttons(box, buttons, Align.RIGHT, gap=6).x - box.x - 8)
        name = dates.month_and_year(month)
        form.sheet.text(box, name, theme.HEADING)
        tally = box.split_left(form.sheet.width_of(name, theme.HEADING), 14)[1]
        if month in self._calendar.full_months():
            icon, tally = tally.split_left(20, 6)
            form.sheet.icon("trophy", icon.centre, 20, theme.ACCENT)
            form.sheet.text(tally, Message("Every day won"), theme.LABEL, theme.ACCENT)
        else:
            days = calendar.days_of(month)
            won = len(self._calendar.won.intersection(days))
            text = Message("{won} of {days} won", won=won, days=len(days))
            form.sheet.text(tally, text, theme.Type(14), theme.MUTED)

    def _paint_month(self, box: Box) -> None:
        names, grid = box.split_top(24)
        columns, days = names.columns(7, 6), calendar.days_of(self._day.replace(day=1))
        self.form.read_as_one(names)
        first = _first_weekday()
        for place, name in zip(columns, dates.WEEKDAYS[first:] + dates.WEEKDAYS[:first], strict=True):
            self.form.sheet.text(place, name, theme.SMALL, theme.MUTED, Align.CENTRE)
        blanks = (days[0].weekday() - first) % 7
        step = (grid.height + 6) / -(-(blanks + len(days)) // 7)
        for index, day in enumerate(days, blanks):
            self._paint_day(columns[index % 7]._replace(y=grid.y + index // 7 * step, height=step - 6), day)

    def _paint_day(self, box: Box, day: date) -> None:
        sheet, state = self.form.sheet, self._calendar.state(day)
        ground, hovered_ground, ink = _COLOURS[state]
        hovered = state is not State.TO_COME and self.form.area(
            f"day:{day}", box, partial(self._click, day), focusable=False
        )
        self.form.describe(
            f"day:{day}", box, Kind.ROW, _with_state(dates.day_and_month(day), state), day == self._day
        )
        sheet.fill(box, hovered_ground if hovered else ground, theme.RADIUS)
        if day == self._day:
            sheet.outline(box.inset(-3), theme.TEXT, theme.RADIUS + 3, 2)
        sheet.text(Box(box.x + 8, box.y + 4, 30, 20), labels.figure(day.day), theme.LABEL, ink)
        if state in _SIGNS:
            sheet.icon(_SIGNS[state][0], (box.right - 15, box.y + 14), 15, ink)
        if day == self._calendar.today:
            line, today = Box(box.x + 8, box.bottom - 20, box.width - 10, 16), Message("Today")
            if sheet.width_of(today, theme.OVERLINE) <= line.width:
                sheet.text(line, today, theme.OVERLINE, ink)
            else:
                sheet.fill(line._replace(width=box.width - 16).centred(box.width, 3), ink, 1.5)

    def _paint_key(self, box: Box) -> None:
        sheet, (box, below) = self.form.sheet, box.split_top(20)
        for state, (_, label) in _SIGNS.items():
            sign, box = box.split_left(16, 4)
            self._paint_sign(sign, state)
            place, box = box.split_left(sheet.width_of(label, theme.SMALL), 14)
            sheet.text(place, label, theme.SMALL, theme.MUTED)
        place, align = (below, Align.LEFT) if below.height else (box, Align.RIGHT)
        sheet.text(place, _GRACE, theme.SMALL, theme.MUTED, align)

    def _paint_sign(self, box: Box, state: State) -> None:
        ink = theme.FOCUS if state is State.BEGUN else theme.ACCENT
        self.form.sheet.icon(_SIGNS[state][0], box.centre, 14, ink)

    def _paint_chosen_day(self, box: Box) -> None:
        state = self._calendar.state(self._day)
        label = Message("Resume") if state is State.BEGUN else Message("Play")
        if self._day in self._calendar.won:
            label = Message("Play again")
        play = Button("play", label, None if state is State.TO_COME else self._play, "play", Look.PRIMARY)
        taken = self.form.buttons(box.centred(box.width, theme.BUTTON_HEIGHT), [play], Align.RIGHT)
        title, detail = box._replace(width=taken.x - box.x - 8).split_top(24)
        self.form.sheet.text(title, dates.day_and_month(self._day), theme.HEADING)
        if self.form.sheet.width_of(about := self._about(self._day), theme.Type(14)) > detail.width:
            detail = detail._replace(height=32)  # two lines, into the dialog's margin
        self.form.sheet.text(detail, about, theme.Type(14), theme.MUTED)

    def _about(self, day: date) -> Message:
        state, played = self._calendar.state(day), self._calendar.played.get(day)
        if played and played.won_on:
            time = labels.clock(played.seconds or 0)
            if played.helped:
                return Message("You won this deal with help, in {time}.", time=time)
            return Message("You won this deal unaided, in {time}.", time=time)
        if state is State.TO_COME:
            return Message("This deal opens on its day.")
        if self._calendar.is_in_time(day) and day < self._calendar.today:
            return Message("Win it today, and it still counts for your streak.")
        if state is State.BEGUN:
            return Message("This deal is waiting where you left it.")
        return Message("Everyone gets the same deal, and it can be won.")

    def _turning(self, months: int) -> Action | None:
        """Going to the month before or after, if it has any deal."""
        month = calendar.month_after(self._day, months)
        if not self._calendar.first.replace(day=1) <= month <= self._calendar.last:
            return None
        return partial(self._choose, calendar.days_of(month)[: self._day.day][-1])

    def _choose(self, day: date) -> None:
        self._day, self.stale = min(max(day, self._calendar.first), self._calendar.last), True

    def _choose_game(self, game_id: str) -> None:
        self._game_id = game_id
        self._choose(self._day)

    def _click(self, day: date) -> None:
        if self.double_click and day == self._day:
            self._play()
        self._choose(day)

    def _play(self) -> None:
        self.at_table(partial(self._session.deals.daily, self._game_id, self._day))()


def _first_weekday() -> int:
    """From 0 for Monday. Each catalogue says, so that a new language needs no code."""
    # Translators: a figure, for the day with which your calendars start: 1 Monday, 6 Saturday, 7 Sunday.
    said = str(InContext("first day of the week", "1"))
    return int(said) - 1 if said in set("1234567") else 0
