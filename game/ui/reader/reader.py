"""Shows the top screen to a screen reader, and does what that asks. It exists only while one listens."""

import math
from dataclasses import replace
from itertools import count
from typing import Any

from accesskit import Action

from game.text.message import Message, Paragraph
from game.ui import frame_time
from game.ui.box import Box
from game.ui.keys import ARROWS, SHORTCUTS, Key, reading_key_for
from game.ui.reader.attention import Attention, lines_of
from game.ui.reader.nodes import Node, screen_node
from game.ui.reader.table_reading import TableReading
from game.ui.reader.tree_updates import TreeUpdates
from game.ui.screens.table_screen import TableScreen
from game.ui.widgets.screen import Screen
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind, Transcript
from game.ui.window import Window

_ROOT = "window"
_ON_THE_FOCUS = (*ARROWS, "Tab", "Enter", "Space", "Esc")  # keys after which the player wants to hear it
_JOINING_SECONDS = 1.0  # within which more news would cut the last short, and so is added to it
_MOST_REPEATED = 6  # sentences


class Reader:
    """News is a line that takes the focus. Every reader speaks that, and Orca 43 ignores a live region."""

    def __init__(self, window: Window, screens: Stack) -> None:
        self.visit = window.reader_connection.visits
        self._window, self._screens, self._connection = window, screens, window.reader_connection
        self._updates, self._attention = TreeUpdates(), Attention()
        self._tables: dict[Screen, TableReading] = {}
        self._screen: Screen | None = None
        self._page = Node("screen", Kind.PAGE, "", Box(0, 0, 0, 0))
        self._described: tuple[Transcript | None, Node] = None, self._page
        self._focused: bool | None = None
        self._asked_for_focus = False
        self._serials = count()
        self._news: Node | None = None
        self._announced: Message | None = None  # by the screen, as it painted
        self._unsaid = Paragraph()
        self._said, self._said_at = Paragraph(), 0.0
        self._greeting: Message | None = Message(
            "{key} lists the keys that read the table.", key=SHORTCUTS["shortcuts"].keys[0].label
        )

    def close(self) -> None:
        for screen in self._screens:
            screen.form.canvas.transcript = None

    def key(self, key: Key) -> bool:
        """Says whether the key was for the reader alone."""
        top, asked = self._screens.top, reading_key_for(key)
        self._said = Paragraph()
        if top is not self._screen:
            return False
        node = next((node for node in self._page.walk() if node.key == self._attention.key), None)
        if asked in ("next", "previous"):
            self._read_on(1 if asked == "next" else -1)
        elif top in self._tables and (answer := self._tables[top].answer(key)):
            self._unsaid = Paragraph(answer)
        elif key == Key("Enter") and self._attention.put_by_reader and node and node.click and not node.on:
            node.click()
        else:
            self._attention.come_back()
            if key.name in _ON_THE_FOCUS:
                self._news = None
            return False
        return True

    def obey(self) -> None:
        requests = self._connection.requests
        while requests:
            self._do(requests.popleft())

    def show(self, focused: bool) -> None:
        """After each update of the screens."""
        top = self._screens.top
        if top is not self._screen:
            self._turn_to(top)
        table, transcript = self._tables.get(top), self._transcript(top)
        if top.scroll.gliding:  # the chosen row may not yet be in view
            return
        page, keyboard = self._tree(top, transcript)
        if self._attention.follow(page, keyboard, self._asked_for_focus):
            self._news = None
        self._page, self._asked_for_focus = page, False
        fresh = transcript.news if transcript.news != self._announced else None
        self._announced = transcript.news
        self._say(Paragraph(self._unsaid, table.news() if table else None, fresh, self._greeting))
        self._unsaid, self._greeting = Paragraph(), None
        root = Node(_ROOT, Kind.WINDOW, self._window.caption, page.box, children=[page])
        page.children += filter(None, [self._news])
        if update := self._updates.update(root, self._news.key if self._news else str(self._attention.key)):
            self._connection.set_place(self._window.place)
            self._connection.send(update)
        if focused != self._focused:
            self._focused = focused
            self._connection.set_focused(focused)

    def _turn_to(self, top: Screen) -> None:
        self._screen, self._attention = top, Attention()
        self._news = self._announced = None
        self._said = Paragraph()
        self._updates.forget(_ROOT)
        self._tables = {screen: table for screen, table in self._tables.items() if screen in self._screens}
        if isinstance(top, TableScreen) and top not in self._tables:
            self._tables[top] = TableReading(top)

    def _transcript(self, top: Screen) -> Transcript:
        canvas = top.form.canvas
        if canvas.transcript is None:
            canvas.transcript = Transcript()
            top.repaint(self._screens.page, self._screens.scale)
        return canvas.transcript

    def _tree(self, top: Screen, transcript: Transcript) -> tuple[Node, str | None]:
        """The screen, and the key of its node that has the keyboard's focus."""
        if self._described[0] is not transcript:
            self._described = transcript, screen_node(top, transcript, self._screens.page)
        form, painted = top.form, self._described[1]
        page = replace(painted, children=list(painted.children))
        keyboard = next(
            (node.key for node in page.walk() if form.focused and node.control == form.focused), None
        )
        if table := self._tables.get(top):
            cursor = table.cursor()
            page.children += [table.piles(), cursor]
            keyboard = keyboard if keyboard and form.focus_visible else cursor.key
        return page, keyboard

    def _say(self, news: Paragraph) -> None:
        if not news:
            return
        now = frame_time.now()
        if now - self._said_at < _JOINING_SECONDS and len(self._said.sentences) <= _MOST_REPEATED:
            news = Paragraph(self._said, news)
        self._said, self._said_at = news, now
        box = next(node.box for node in self._page.walk() if node.key == self._attention.key)
        self._news = Node(f"news {next(self._serials)}", Kind.SPEECH, str(news), box)

    def _do(self, request: Any) -> None:
        node = self._updates.node(request.target)
        if node is None or self._screens.current() is not self._screen:
            return
        self._said = Paragraph()
        if request.action == Action.CLICK and node.click:
            node.click()
        elif request.action == Action.FOCUS and node is not self._news:
            self._go_to(node)
        elif node.scale and request.action in (Action.INCREMENT, Action.DECREMENT):
            node.scale.go_to(node.scale.at + (1 if request.action == Action.INCREMENT else -1))
        elif node.scale and request.action == Action.SET_VALUE and isinstance(to := request.data[1], float):
            node.scale.go_to(round(to) if math.isfinite(to) else node.scale.at)

    def _read_on(self, step: int) -> None:
        lines = [node for node in lines_of(self._page) if node is not self._news]
        keys = [node.key for node in lines]
        if self._attention.key in keys:
            self._go_to(lines[(keys.index(self._attention.key) + step) % len(lines)])
        elif lines:
            self._go_to(lines[0])

    def _go_to(self, node: Node) -> None:
        top = self._screens.top
        if node.focus:
            node.focus()
        top.scroll.bring_into_view(node.box.scaled(1 / self._screens.scale))
        self._attention.put(node.key)
        self._news, self._asked_for_focus = None, True
