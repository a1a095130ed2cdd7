"""The options. Each takes effect at once, in the preview and on the table behind."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.session.options import BACKS, DECKS, SCALES, SPEEDS, TABLES, VOLUMES
from game.session.settings import Settings
from game.text import language
from game.text.message import InContext, Message, Verbatim
from game.ui.art.pictures import back_image
from game.ui.art.style import ASPECT, CardStyle
from game.ui.box import Box
from game.ui.screens.decks import Decks
from game.ui.screens.dialog import Dialog
from game.ui.screens.look_preview import paint_deck, paint_preview, paint_table
from game.ui.screens.menus import DropDown
from game.ui.system_language import system_language
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_PAGES = {"look": InContext("options", "Look"), "play": InContext("options", "Play")}
_PRINT = {"four_colour": Message("Four-colour deck"), "large_print": Message("Large print")}
_ON_THE_SCREEN = {
    "show_clock": Message("Show the clock"),
    "show_score": Message("Show the score"),
    "left_handed": Message("Mirror the table for a left hand"),
}
_HELP = {
    "auto_play": Message("Play safe cards to the foundations"),
    "dim": Message("Dim cards that cannot move"),
    "show_wanted": Message("Star the cards that foundations need"),
    "winnable_deals": Message("Only deals that can be won"),
    "fair_hints": Message("Hints use only what I have seen"),
    "live_verdict": Message("Always show if I can still win"),
}


class OptionsDialog(Dialog):
    def __init__(
        self, screens: Stack, settings: Settings, decks: Decks, sound: Callable[[str], None]
    ) -> None:
        super().__init__(screens)
        self._settings, self._decks, self._sound = settings, decks, sound
        self._page = "look"
        self._tables_drawn = 0  # one more in each frame, as wood and ice are slow to draw
        self.form.focused = "close"

    def update(self, seconds: float) -> bool:
        if drawing := self._tables_drawn < len(TABLES):
            self._tables_drawn += 1
            self.stale = True
        return super().update(seconds) or drawing

    def paint(self, page: Box) -> None:
        body = self.frame(page, Message("Options"), 760, 484)
        head = Box(body.x, body.y - 50, body.width - 34, 36)
        width = max(sum(self.form.sheet.width_of(name, theme.LABEL) + 30 for name in _PAGES.values()), 200)
        tabs = head._replace(x=body.centre[0] - width / 2, width=width)
        self.form.choice(tabs, "page", _PAGES, self._page, self._turn_to)
        # A globe and the language's own name, for someone who can read nothing else here.
        spoken = Verbatim(language.available().get(language.current().code, language.current().code))
        globe = Button("language", spoken, self._offer_languages, "globe", Look.QUIET)
        place = self.form.buttons(head.split_left(tabs.right - head.x, 8)[1], [globe], Align.RIGHT)
        self.form.describe(globe.id, place, Kind.DROP_DOWN, Message("Language: {name}", name=spoken))
        if self._page == "look":
            self._paint_look(body.split_top(4)[1])
        else:
            self._paint_play(body.split_top(4)[1])

    def _offer_languages(self) -> None:
        names, chosen = language.available(), self._settings.options.language
        labels: dict[str, Message] = {code: Verbatim(name) for code, name in names.items()}
        labels = {"": Message("Follow the system ({name})", name=labels[system_language()]), **labels}
        entries = [
            Button(
                f"language:{code}",
                label,
                partial(self._settings.change, "language", code),
                "check" if code == chosen else None,
            )
            for code, label in labels.items()
        ]
        self.screens.open(DropDown(self.screens, self.form.controls["language"].box, entries))

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _paint_look(self, rest: Box) -> None:
        sheet, options = self.form.sheet, self._settings.options
        top, rest = rest.split_top(222, 8)
        preview, cards = top.columns(2, 32)
        paint_preview(sheet, preview.split_top(6)[1], options)
        self._paint_decks(cards)
        row, rest = self._captioned(rest, Message("Table: {name}", name=TABLES[options.table]), 52)
        for index, (place, table) in enumerate(zip(row.columns(len(TABLES), 8), TABLES, strict=True)):
            if index < self._tables_drawn:
                paint_table(sheet, place, table)
            self._swatch(place, "table", table, options.table, TABLES[table])
        switches, sizes = rest.split_top(4)[1].split_left(220, 32)
        self._switches(switches, _PRINT)
        self._paint_scale(sizes)

    def _paint_decks(self, rest: Box) -> None:
        sheet, style = self.form.sheet, CardStyle.of(self._settings.options)
        name = Verbatim(style.added.name) if style.added else DECKS[style.deck]
        row, rest = self._captioned(rest, Message("Deck: {name}", name=name), 66)
        *places, more = row.columns(len(DECKS) + 1, 10)
        for place, deck in zip(places, DECKS, strict=True):
            self._swatch(paint_deck(sheet, place, deck), "deck", deck, style.deck, DECKS[deck])
        self.form.button(more.inset(0, 2), Button("decks", Message("More decks…"), self._list_decks))
        rest = rest.split_top(12)[1]
        if style.added:
            sheet.outline(more.inset(-2, 0), theme.ACCENT, 8, 2)
            note = Message("This deck has its own back and colours, and no large print.")
            sheet.paragraph(rest, note, theme.Type(14), theme.MUTED)
            return
        row, _ = self._captioned(rest, Message("Back: {name}", name=BACKS[style.back]), 74)
        for place, back in zip(row.columns(len(BACKS), 8), BACKS, strict=True):
            place = place._replace(width=place.height / ASPECT)
            sheet.picture(back_image, (back,), place.centre, place.width)
            self._swatch(place, "back", back, style.back, BACKS[back])

    def _list_decks(self) -> None:
        from game.ui.screens.deck_list import DeckList

        self.screens.open(DeckList(self.screens, self._settings, self._decks))

    def _paint_scale(self, box: Box) -> None:
        caption = Message("Size of the bar, menus and pages")
        rest = self._choice(box, caption, "scale", SCALES)
        fits = round(100 * self.screens.scale / self.screens.density)
        if fits < self._settings.options.scale:
            note = Message("This window has room for {number}%", number=fits)
            sheet = self.form.sheet
            line = box._replace(height=28).split_left(sheet.width_of(caption, theme.LABEL), 12)[1]
            if sheet.width_of(note, theme.SMALL) > line.width:
                line = rest._replace(y=rest.y - 7, height=18)
            sheet.text(line, note, theme.SMALL, theme.ACCENT, Align.RIGHT)

    def _paint_play(self, body: Box) -> None:
        left, right = body.columns(2, 32)
        left = self._choice(left, Message("Animation"), "speed", SPEEDS)
        row, left = self._captioned(left.split_top(8)[1], Message("Sound"), 36)
        options, volumes = self._settings.options, {0: InContext("sound", "Off"), **VOLUMES}
        self.form.choice(row, "volume", volumes, 0 if options.muted else options.volume, self._set_volume)
        room, _ = self._captioned(left.split_top(8)[1], Message("On the screen"), 38 * len(_ON_THE_SCREEN))
        self._switches(room, _ON_THE_SCREEN)
        clicks = {True: Message("Moves it"), False: Message("Picks it up")}
        right = self._choice(right, Message("A click on a card"), "one_click", clicks)
        room, _ = self._captioned(right.split_top(8)[1], Message("Help"), 38 * len(_HELP))
        self._switches(room, _HELP)
        note = Message("With this on, wins count as helped by the solver.")
        self.form.sheet.paragraph(room._replace(y=room.bottom - 7), note, theme.SMALL, theme.MUTED)

    def _captioned(self, rest: Box, caption: Message, height: float) -> tuple[Box, Box]:
        line, rest = rest.split_top(28)
        self.form.sheet.text(line, caption, theme.LABEL, theme.MUTED)
        return rest.split_top(height, 10)

    def _choice(self, rest: Box, caption: Message, name: str, labels: Mapping[Any, Message]) -> Box:
        row, rest = self._captioned(rest, caption, 36)
        self.form.choice(
            row, name, labels, getattr(self._settings.options, name), partial(self._settings.change, name)
        )
        return rest

    def _switches(self, rest: Box, labels: dict[str, Message]) -> None:
        for name, label in labels.items():
            row, rest = rest.split_top(36, 2)
            self.form.switch(
                row, name, label, getattr(self._settings.options, name), partial(self._settings.change, name)
            )

    def _swatch(self, box: Box, name: str, value: str, chosen: str, label: Message) -> None:
        sheet = self.form.sheet
        self.form.describe(f"{name}:{value}", box, Kind.CHOICE, label, value == chosen)
        hovered = self.form.area(
            f"{name}:{value}", box.inset(-2), partial(self._settings.change, name, value)
        )
        if value == chosen:
            sheet.outline(box.inset(-2), theme.ACCENT, 8, 2)
            badge = Box(box.right - 20, box.bottom - 20, 18, 18)
            sheet.fill(badge, theme.ACCENT, 9)
            sheet.icon("check", badge.centre, 12, theme.ON_ACCENT)
        elif hovered:
            sheet.outline(box.inset(-2), theme.MUTED, 8, 2)

    def _set_volume(self, volume: int) -> None:
        self._settings.change("muted", not volume)
        if volume:
            self._settings.change("volume", volume)
            self._sound("place")
