"""A screen's table, for a screen reader: its piles, the keyboard's place, its news and the reading keys."""

from functools import partial

from game.session.selection import Place
from game.session.speech import moves, piles
from game.session.speech.narrator import Narrator
from game.text import language
from game.text.message import Message
from game.ui.keys import DIGITS, Key, reading_key_for
from game.ui.reader.nodes import Node
from game.ui.screens.table_screen import TableScreen
from game.ui.widgets.transcript import Kind


class TableReading:
    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._narrator = screen, Narrator(screen.dealer, screen.selection)
        self._built: tuple[object, Node] | None = None

    def news(self) -> Message | None:
        session = self._screen.session
        return self._narrator.news(session.notices.shown if self._screen.dealer is session.dealer else None)

    def answer(self, key: Key) -> Message | None:
        """What a reading key says, if this is one."""
        screen, asked = self._screen, reading_key_for(key)
        engine, position, selection = screen.table.engine, screen.table.position, screen.selection
        if key.command and key.name in DIGITS:
            numbered = dict(
                zip(DIGITS, selection.side_piles if key.shift else selection.columns, strict=False)
            )
            if key.name not in numbered:
                return Message("No pile has that number.")
            return piles.whole_pile(engine, position, numbered[key.name])
        if asked == "pile":
            if place := screen.cursor.place or next(iter(selection.chosen), None):
                return piles.whole_pile(engine, position, place.pile)
            return Message("First go to a pile with the arrows.")
        if asked == "tops":
            return piles.all_tops(engine, position)
        return moves.legal_moves(engine, position) if asked == "moves" else None

    def cursor(self) -> Node:
        """A line of its own, or a reader would first name the pile that it enters, and count its cards."""
        table, place = self._screen.table, self._screen.cursor.place
        if place is None:
            return Node("cursor", Kind.SPEECH, str(Message("The table")), table.area)
        words = piles.in_focus(table.engine, table.position, *place)
        box = table.geometry.extent(table.position, place.pile)
        return Node(f"cursor {place}", Kind.SPEECH, str(words), box)

    def piles(self) -> Node:
        table = self._screen.table
        state = table.position, table.geometry, language.current()
        if self._built is None or self._built[0] != state:
            children = list(map(self._pile, piles.in_order(table.engine)))
            self._built = (
                state,
                Node("table", Kind.GROUP, str(Message("Piles")), table.area, children=children),
            )
        return self._built[1]

    def _pile(self, pile: int) -> Node:
        table = self._screen.table
        engine, position, geometry = table.engine, table.position, table.geometry
        name = Message("{place}", place=piles.places(engine)[pile])
        node = Node(f"pile {pile}", Kind.PILE, str(name), geometry.extent(position, pile))
        points = geometry.points(position, pile)
        cards = list(piles.stretches(engine, position, pile, piles.first_shown(engine, position, pile)))
        if pile == engine.board.stock or not cards:
            glance = Message("{contents}", contents=piles.top(engine, position, pile))
            cards = [(range(len(points) - 1, len(points)), glance)]
        for depths, words in cards:
            place = Place(pile, depths[-1])
            box = geometry.card_box(points[place.depth]) if points else node.box
            click, focus = partial(self._click, place), partial(self._screen.cursor.go_to, place)
            node.children.append(Node(f"card {place}", Kind.CARD, str(words), box, click=click, focus=focus))
        return node

    def _click(self, place: Place) -> None:
        if not self._screen.session.playback.take_over():
            self._screen.table.animator.catch_up()
            self._screen.selection.click(place)
