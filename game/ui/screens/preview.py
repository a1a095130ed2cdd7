"""The real table in miniature, for the browser and the rules."""

from collections import deque
from dataclasses import replace

from game.model.cards import Card
from game.model.engine import Engine
from game.model.position import Move
from game.play.commands import Begin, Play
from game.play.deal import Deal
from game.play.dealer import Dealer
from game.session.session import Session
from game.tutorial.script import taught_deal
from game.ui import frame_time
from game.ui.box import Box
from game.ui.table.table import Table
from game.ui.table.table_art import TableArt
from game.ui.widgets import theme
from game.ui.widgets.canvas import Canvas

_MOVES_SHOWN = 14
_REST = 0.9


class Preview:
    def __init__(self, session: Session, art: TableArt) -> None:
        options = session.settings.options
        self._animated = bool(options.pace)
        if not self._animated:  # or the table would turn up all its cards in the frame that lays them
            options = replace(options, speed="normal")
        self.table = Table(art, options, Box(0, 0, 400, 300), art.miniature, small_print=False)
        self._to_upload: list[Card] = []  # of a still picture, whose cards are face down until then
        self.engine: Engine | None = None
        self._session = session
        self._dealer = Dealer(auto_play=False, auto_finish=False)
        self._dealer.subscribe(self.table.on_event)
        self._moves: deque[Move] = deque()
        self._next_move = 0.0

    def paint(self, canvas: Canvas, box: Box, engine: Engine, live: bool) -> None:
        """When `live`, the cards are dealt and then play the opening of the game's tutorial."""
        area = box.scaled(canvas.scale)
        if engine is not self.engine:
            canvas.keep_to_time()
            self.engine, self.table.area = engine, area
            number, moves = taught_deal(engine)
            self._dealer.post(Begin(Deal.numbered(engine, number)))
            live = live and self._animated
            self._moves = deque(moves[:_MOVES_SHOWN] if live else ())
            self._next_move = frame_time.now() + 2.5
            self._to_upload = [] if live else list({*b"".join(self.table.position.piles)})
        elif area != self.table.area:
            self.table.fit(area, self.table.options)
            self.table.redress()
        while self._to_upload:
            canvas.keep_to_time()
            self.table.artwork.upload(self._to_upload.pop())
            if not self._to_upload:
                self.table.animator.skip()
        canvas.embed(self.table.draw, box)
        canvas.sheet.outline(box.inset(-4), theme.PANEL, 12, 4)  # rounds the felt's corners

    def update(self, seconds: float) -> bool:
        if self.engine is None:
            return False
        if self._moves and self._session.focused and self._session.time.has_come(self._next_move):
            self._next_move = frame_time.now() + _REST
            self._dealer.post(Play(self._moves.popleft()))
        return self.table.update(seconds)

    def discard(self) -> None:
        self.table.discard()
