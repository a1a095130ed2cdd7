"""Every deck that the player can have: ours, those added, and those of other programs on this machine."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.session.options import DECKS
from game.session.settings import Settings
from game.text.message import Message, Verbatim
from game.ui.art.added_decks import AddedDeck, added_decks
from game.ui.art.installed_decks import installed_decks
from game.ui.art.style import CardStyle
from game.ui.box import Box
from game.ui.keys import Key
from game.ui.screens.decks import Decks
from game.ui.screens.dialog import Dialog, MessageBox
from game.ui.screens.look_preview import paint_preview
from game.ui.widgets import theme
from game.ui.widgets.form import Button
from game.ui.widgets.screen import ROW_STEPS
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_ROW = 36


class _Entry(NamedTuple):
    name: Message
    source: Message
    id: str | None  # None until it has been added
    path: Path | None = None


class DeckList(Dialog):
    def __init__(self, screens: Stack, settings: Settings, decks: Decks) -> None:
        super().__init__(screens)
        self._settings, self._decks = settings, decks
        self._installed = installed_decks()
        self._entries: list[_Entry] = []
        self._listed_for: object = None
        self._cursor = 0

    def paint(self, page: Box) -> None:
        style, sheet = CardStyle.of(self._settings.options), self.form.sheet
        rows, side = self.frame(page, Message("Decks"), 760, 484).columns(2, 32)
        preview, rest = side.split_top(230, 14)
        paint_preview(sheet, preview, self._settings.options)
        if style.added:
            rest = self.footer(rest, [Button("remove", Message("Remove…"), partial(self._ask, style.added))])
        how = Message(
            "The decks of KPat and Aisleriot are listed here if they are on this computer."
            " To add any other deck made for them, drop its SVG or SVGZ file on the window."
        )
        sheet.paragraph(rest, how, theme.Type(14), theme.MUTED)
        self._paint_rows(rows, style.deck)

    def key(self, key: Key) -> bool:
        if step := ROW_STEPS.get(key.name):
            self._cursor = min(max(self._cursor + step, 0), len(self._entries) - 1)
            self.scroll.reveal(self._cursor * _ROW, _ROW)
            self.form.focused = None
        elif key.name in ("Enter", "Space") and self.form.focused not in self.form.controls:
            self._choose(self._cursor)
        else:
            return super().key(key)
        self.stale = True
        return True

    def _paint_rows(self, view: Box, in_use: str) -> None:
        changed = self._listed_for != (in_use, self._decks.adder is None)
        if changed:
            self._listed_for, self._entries = (in_use, self._decks.adder is None), self._list()
        self.scroll.frame(self.form.sheet, view, len(self._entries) * _ROW)
        if changed and not self._decks.adder:
            self._cursor = next((at for at, entry in enumerate(self._entries) if entry.id == in_use), 0)
            self.scroll.reveal(self._cursor * _ROW, _ROW)
        with self.form.canvas.clipped(view):
            for index, row in self.scroll.rows(len(self._entries), _ROW):
                self._paint_row(row.inset(0, 1), index, in_use)

    def _paint_row(self, row: Box, index: int, in_use: str) -> None:
        entry, sheet, adder = self._entries[index], self.form.sheet, self._decks.adder
        self.form.row(row, f"deck:{index}", index == self._cursor, partial(self._choose, index))
        if entry.id == in_use:
            said = Message("{name}, in use", name=entry.name)
            self.form.describe(f"deck:{index}", row, Kind.ROW, said, index == self._cursor)
            sheet.icon("check", (row.x + 20, row.centre[1]), 16, theme.ACCENT)
        name, source = row.split_left(38)[1].split_left(row.width - 130)
        sheet.text(name, entry.name, theme.BODY)
        if adder and adder.origin == str(entry.path):
            bar = source.inset(10, 0).centred(72, 6)
            sheet.fill(bar, theme.WELL, 3)
            sheet.fill(bar._replace(width=max(bar.width * adder.progress, 6)), theme.ACCENT, 3)
        else:
            sheet.text(source.inset(10, 0), entry.source, theme.SMALL, theme.MUTED, Align.RIGHT)

    def _list(self) -> list[_Entry]:
        added, others = added_decks(), []
        for name, program, path in self._installed:
            copy = next((deck for deck in added if deck.origin == str(path)), None)
            others.append(_Entry(Verbatim(name), Verbatim(program), copy.id if copy else None, path))
        listed = {entry.id for entry in others}
        own = [
            _Entry(Verbatim(deck.name), Message("Added"), deck.id) for deck in added if deck.id not in listed
        ]
        ours = [_Entry(name, Verbatim("Rookery"), deck_id) for deck_id, name in DECKS.items()]
        return ours + [one for group in (own, others) for one in sorted(group, key=_by_name)]

    def _choose(self, index: int) -> None:
        self._cursor, entry = index, self._entries[index]
        if entry.id:
            self._decks.choose(entry.id)
        elif entry.path:
            self._decks.add_file(entry.path)

    def _ask(self, deck: AddedDeck) -> None:
        text = Message(
            "Rookery forgets its copy of {name}. The file that it came from stays.", name=Verbatim(deck.name)
        )
        remove = Button("remove", Message("Remove"), partial(self._decks.remove, deck))
        self.screens.open(MessageBox(self.screens, Message("Remove this deck?"), text, remove))


def _by_name(entry: _Entry) -> str:
    return str(entry.name).casefold()
