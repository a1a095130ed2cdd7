"""The live tutorial: its table, with the pace above and the captions below."""

from collections.abc import Callable

from game.model.engine import Engine
from game.play.commands import Begin
from game.session.session import Session
from game.text.message import InContext, Message, Paragraph, Written
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.table_screen import TableScreen
from game.ui.table.marks import Glow, Highlight
from game.ui.table.table_art import TableArt
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack

_CAPTION_TYPES = (theme.Type(17), theme.Type(15), theme.Type(13), theme.Type(11))  # the largest that fits
_FOOT = 80


class TutorialScreen(TableScreen):
    def __init__(
        self, screens: Stack, session: Session, art: TableArt, sound: Callable[[str], None], engine: Engine
    ) -> None:
        self.lesson = session.tutorial(engine)
        super().__init__(screens, session, art, sound, self.lesson.dealer, self.lesson.selection)
        self.lesson.start()

    def felt(self, page: Box) -> Box:
        return Box(0, theme.BAR_HEIGHT, page.width, page.height - theme.BAR_HEIGHT - _FOOT)

    def paint(self, page: Box) -> None:
        super().paint(page)
        form, bar = self.form, page.split_top(theme.BAR_HEIGHT)[0]
        form.sheet.fill(bar, theme.BAR)
        label, icon = (
            (InContext("playback", "Play"), "play") if self.lesson.paused else (Message("Pause"), "pause")
        )
        speed = Message("Speed {factor}\u00d7", factor=self.lesson.speed)
        pace = [
            Button("pause", label, self.lesson.toggle_pause, icon, Look.QUIET),
            Button("speed", speed, self.lesson.change_speed, None, Look.QUIET),
        ]
        onward = Button("take_over", Message("Take over"), self._take_over)
        if self.dealer.deal.won:
            onward = Button("play", Message("Play this game"), self._play_for_real, look=Look.PRIMARY)
        self._paint_foot(page.split_top(page.height - _FOOT)[1])
        left = form.buttons(bar.inset(6, 5), pace, gap=0)
        right = form.buttons(
            bar.inset(6, 5),
            [onward, Button("leave", Message("Leave"), self._close, "close", Look.QUIET)],
            Align.RIGHT,
        )
        title = Message("Tutorial: {game}", game=Written(self.table.engine.game.name))
        form.entitle(title)
        room = bar.inset(max(left.right, bar.right - right.x) + 8, 0)
        if form.sheet.width_of(title, theme.LABEL) > room.width:  # it cannot have the middle of the window
            room = Box(left.right + 8, bar.y, right.x - left.right - 16, bar.height)
        form.sheet.text(room, title, theme.LABEL, align=Align.CENTRE)

    def update(self, seconds: float) -> bool:
        restless = super().update(seconds * self.lesson.card_speed)
        if self.table.settled and not self.mouse.busy and self.lesson.update(self.session.focused):
            restless = self.stale = True
            self.table.clear_advice()
            if self.lesson.shown_at is not None:
                self._point()
        return restless

    def key(self, key: Key) -> bool:
        reading = not (self.lesson.beat.learner or self.form.focus_visible)
        if reading and key.name in ("Enter", "Right", "Left"):
            key = Key("Backspace" if key.name == "Left" else "N")
        if super().key(key):
            return True
        if key.name == "Esc":
            self._close()
        elif shortcut_for(key) == "pause":
            self.lesson.toggle_pause()
        elif shortcut_for(key) == "undo" or key.name == "Backspace":
            self.lesson.back()
        elif shortcut_for(key) == "redo" or key.name == "N":
            self.lesson.step()
        else:
            return False
        self.stale = True
        return True

    def _paint_foot(self, foot: Box) -> None:
        form, sheet, lesson = self.form, self.form.sheet, self.lesson
        sheet.fill(foot, theme.PANEL)
        sheet.fill(
            Box(0, foot.y, foot.width * lesson.index / max(len(lesson.script.beats) - 1, 1), 3), theme.ACCENT
        )
        row = foot.centred(min(foot.width - 24, 1160), theme.BUTTON_HEIGHT)
        back = form.buttons(row, [Button("back", Message("Back"), lesson.back if lesson.index else None)])
        onward = form.buttons(
            row, [Button("next", Message("Next"), None if lesson.finished else lesson.step)], Align.RIGHT
        )
        room = Box(back.right + 14, foot.y + 3, onward.x - back.right - 28, foot.height - 3)
        ink = theme.MUTED if not lesson.told.caption else theme.ACCENT if lesson.told.learner else theme.TEXT
        parts = ([(lesson.fault, theme.BAD)] if lesson.fault else []) + [(lesson.caption, ink)]
        if form.is_read_out:
            self._announce()
        for style in _CAPTION_TYPES:
            height = sum(len(sheet.lines(text, style, room.width)) for text, _ in parts) * style.leading
            if height <= room.height:
                break
        room = room.centred(room.width, height)
        for text, colour in parts:
            room = sheet.paragraph(room, text, style, colour, Align.CENTRE)

    def _announce(self) -> None:
        """The caption, and the piles of the move that the learner is to make."""
        from game.session.speech.moves import proposal  # not needed to launch

        lesson, deal = self.lesson, self.dealer.deal
        move = lesson.suggested if lesson.beat.learner else None
        if lesson.shown_at is not None:
            caption = lesson.fault or lesson.told.caption
            where = proposal(deal.engine, deal.position, move) if move else None
            self.form.announce(Paragraph(caption, where))

    def _point(self) -> None:
        beat = self.lesson.beat
        if beat.move and beat.refused:
            if not self.lesson.fault:
                self.table.sound("refuse")
                for pile in beat.move.sources:
                    self.table.cards.shake(self.table.cards.stacks[pile][-beat.move.count :])
            tried = dict.fromkeys(beat.piles, 1) | dict.fromkeys(beat.move.sources, beat.move.count)
            self.table.highlight("advice", [Highlight(Glow.FAULT, *one) for one in tried.items()])
        elif move := self.lesson.suggested:
            self.table.suggest(move)
        else:
            self.table.highlight(
                "advice", [Highlight(Glow.CHOSEN, pile) for pile in beat.piles if not beat.move]
            )
        if self.lesson.finished and self.dealer.deal.won and not self.lesson.fault:
            self.table.celebrate()

    def _close(self) -> None:
        self.screens.close(self)

    def _take_over(self) -> None:
        self.session.post(Begin(self.lesson.own_deal()))

    def _play_for_real(self) -> None:
        self.screens.close_above(1)
        self.session.deals.switch_to(self.lesson.engine.game.id)
