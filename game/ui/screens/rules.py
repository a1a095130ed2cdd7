"""A game's rules, beside a labelled picture of its table."""

from collections.abc import Callable
from functools import partial, reduce

from game.explain.rules_page import Section, notes, rules_page
from game.model.engine import Engine
from game.text import language
from game.text.message import Message, Paragraph, Written
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.callouts import callouts
from game.ui.screens.dialog import Dialog
from game.ui.screens.preview import Preview
from game.ui.screens.rules_text import RulesText
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.theme import Type

_TAG_ROOM = 26  # above and below the picture
_ASIDE = Type(14)
_STAR = Message("A star marks a card that a foundation needs next.")
# The cards are the same in every language, and only in English do their letters explain themselves.
_LETTERS = Section(
    Message("The letters on the cards"),
    (Message("A is the Ace, J the Jack, Q the Queen and K the King."),),
)


class Rules(Dialog):
    arrows_scroll = True

    def __init__(
        self,
        screens: Stack,
        engine: Engine,
        preview: Preview,
        teach: Callable[[Engine], None],
        design: Callable[[Engine], None],
    ) -> None:
        super().__init__(screens)
        letters = [] if language.current().code == language.ENGLISH else [_LETTERS]
        self._engine, self._text = engine, RulesText([*rules_page(engine), *letters])
        self._zones = [note for note in notes(engine) if note.piles]
        self._preview, self._teach = preview, partial(teach, engine)
        self._design = partial(design, engine)
        self.form.focused = "close"

    def paint(self, page: Box) -> None:
        form, game = self.form, self._engine.game
        tall = page.height > page.width
        body = self.frame(page, Written(game.name), 1120, page.height if tall else 700)
        left, view = body.split_top(body.height * 0.5, 16) if tall else body.split_left(body.width * 0.48, 26)
        also = Message("Also called {names}.", names=tuple(map(Written, game.other_names)))
        summary, aliases = Written(game.summary), Paragraph(also if game.other_names else None)
        # With room for the star, since only the painted preview knows whether it has one.
        words = form.sheet.height_of(summary, theme.BODY, left.width)
        words += form.sheet.height_of(Paragraph(aliases, _STAR), _ASIDE, left.width)
        height = min(left.width * 0.7 + 2 * _TAG_ROOM, left.height - max(words + 48, 140))
        room, rest = left.split_top(height, 6)
        self._preview.paint(form.canvas, room.inset(0, _TAG_ROOM), self._engine, live=False)
        form.read_as_one(room, Message("A picture of the table"))
        self._label_zones(room)
        rest = form.sheet.paragraph(rest, summary, theme.BODY)
        asides = Paragraph(aliases, _STAR if self._preview.table.stars_wanted_cards else None)
        form.sheet.paragraph(rest, asides, _ASIDE, theme.MUTED)
        learn = Button("tutorial", Message("Tutorial"), self.closing(self._teach), "tutorial", Look.PRIMARY)
        vary = Button("design", Message("Make a variation"), self.closing(self._design), "pencil", Look.QUIET)
        form.buttons(left.split_top(left.height - theme.BUTTON_HEIGHT)[1], [learn, vary])
        self._text.paint(form, self.scroll, view)

    def update(self, seconds: float) -> bool:
        return self._preview.update(seconds) | super().update(seconds)

    def leave(self) -> None:
        self._preview.discard()

    def key(self, key: Key) -> bool:
        return super().key(Key("Esc") if shortcut_for(key) == "rules" else key)

    def _label_zones(self, room: Box) -> None:
        form, table = self.form, self._preview.table
        piles = tuple(table.extents(form.sheet.scale))
        zones: list[tuple[Box, ...]] = []
        for note in self._zones:
            zone = reduce(Box.union, (piles[pile] for pile in note.piles)).inset(-2)
            if any(zone.inset(4).overlap(box) for pile, box in enumerate(piles) if pile not in note.piles):
                # An outline would take in other piles, so the name points at one of its own.
                zones.append((piles[note.piles[0]], piles[note.piles[-1]]))
            else:
                form.sheet.outline(zone, theme.ACCENT, 5, 1.5)
                zones.append((zone,))
        form.canvas.embed(table.draw_notes, room)  # again, so that no outline crosses a badge
        titles = [note.title for note in self._zones]
        widths = tuple(form.sheet.width_of(title, theme.OVERLINE) + 14 for title in titles)
        for title, (tag, stem) in zip(titles, callouts(tuple(zones), widths, room, piles), strict=True):
            form.sheet.fill(stem, theme.ACCENT)
            form.sheet.fill(tag, theme.ACCENT, 10)
            form.sheet.text(tag, title, theme.OVERLINE, theme.ON_ACCENT, Align.CENTRE)
