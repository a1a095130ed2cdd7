"""The menu behind the bar's More, and the list that drops from a button."""

from collections.abc import Mapping, Sequence

from game.text.message import Message
from game.ui.box import Box, Point
from game.ui.keys import SHORTCUTS, Key, shortcut_for
from game.ui.screens.dialog import Overlay
from game.ui.widgets import theme
from game.ui.widgets.form import Button
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

# From the largest: the places that players visit, what they do in a deal, and what they seldom need.
_TILES = ("today", "calendar", "goals", "statistics", "history", "options")
_GROUPS = {
    Message("This deal"): ("pause", "restart", "choose"),
    Message("When you are stuck"): ("ask", "back", "review", "watch"),
    Message("Learn"): ("rules", "tutorial", "shortcuts"),
}
_FOOT = (("copy", "paste", "design"), ("mute", "fullscreen", "quit"))
_ROW, _TILE, _HEADING, _LINKS, _MARGIN = 34, 76, 30, 30, 10


class Menu(Overlay):
    """A shortcut closes it, and goes to the screen beneath."""

    kind = Kind.MENU

    def key(self, key: Key) -> bool:
        if super().key(key) or shortcut_for(key) is None:
            return True
        self.close()
        return shortcut_for(key) == "more" or self.screens.top.key(key)

    def frame(self, page: Box, corner: Point, width: float, height: float) -> Box:
        """Paint the panel, as near to that corner as the page allows, and give the room inside."""
        width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
        left, top = min(corner[0], page.right - width - 8), min(corner[1], page.bottom - height - 8)
        self.panel = Box(max(left, 8), max(top, 8), width, height)
        self.form.panel(self.panel)
        self.form.entitle(Message("Menu"))
        return self.panel.inset(_MARGIN)


class MainMenu(Menu):
    def __init__(self, screens: Stack, buttons: Mapping[str, Button]) -> None:
        super().__init__(screens)
        self._buttons = {name: one._replace(action=self.closing(one.action)) for name, one in buttons.items()}
        self.form.focused = next(name for group in _GROUPS.values() for name in group if buttons[name].action)

    def paint(self, page: Box) -> None:
        form = self.form
        groups_height = _HEADING + _ROW * max(map(len, _GROUPS.values()))
        needs = [
            max(
                form.sheet.width_of(heading, theme.CAPITALS) + 20,
                *(form.entry_width(self._buttons[name], _shortcut(name)) for name in names),
            )
            for heading, names in _GROUPS.items()
        ]
        links = [[self._buttons[name] for name in names] for names in _FOOT]
        links_width = sum(form.link_width(link) for row in links for link in row)
        width = min(max(660, sum(needs) + 16, links_width), page.width - 16 - 2 * _MARGIN)
        drop = _LINKS * (links_width > width)  # of the second group of links, to a line of its own
        rest = self.frame(page, (90, theme.BAR_HEIGHT + 4), width, _TILE + groups_height + 24 + _LINKS + drop)
        tiles, rest = rest.split_top(_TILE, 8)
        self._paint_tiles(tiles, [self._buttons[name] for name in _TILES])
        groups, rest = rest.split_top(groups_height, 8)
        for column, (heading, names) in zip(groups.columns_for(needs, 8), _GROUPS.items(), strict=True):
            line, column = column.split_top(_HEADING)
            form.sheet.text(line.inset(10, 0), heading, theme.CAPITALS, theme.ACCENT)
            for name in names:
                line, column = column.split_top(_ROW)
                form.entry(line, self._buttons[name], _shortcut(name))
        rule, foot = rest.split_top(1, 7)
        form.sheet.fill(rule.inset(8, 0), theme.EDGE)
        form.links(foot._replace(height=_LINKS), links[0])
        form.links(foot.split_top(drop)[1], links[1], Align.LEFT if drop else Align.RIGHT)

    def _paint_tiles(self, row: Box, buttons: list[Button]) -> None:
        needs = [self.form.sheet.width_of(one.label, theme.LABEL) + 10 for one in buttons if one.label]
        for place, button in zip(row.columns_for(needs, 8), buttons, strict=True):
            self._paint_tile(place, button)

    def _paint_tile(self, box: Box, button: Button) -> None:
        sheet, ink = self.form.sheet, theme.TEXT if button.action else theme.DISABLED
        self.form.button(box, button._replace(label=None, icon=None), Kind.MENU_ITEM)
        assert button.icon is not None
        assert button.label is not None
        sheet.icon(button.icon, (box.centre[0], box.y + 27), 26, theme.ACCENT if button.action else ink)
        sheet.text(
            Box(box.x + 4, box.y + 41, box.width - 8, 32), button.label, theme.LABEL, ink, Align.CENTRE
        )


class DropDown(Menu):
    """The entry that has an icon is the one in force, and has the focus."""

    _ROWS, _WIDTH = 12, 220

    def __init__(self, screens: Stack, under: Box, entries: Sequence[Button]) -> None:
        super().__init__(screens)
        self._under, self._entries = under, entries
        self.form.focused = next((entry for entry in entries if entry.icon), entries[0]).id

    def paint(self, page: Box) -> None:
        count = len(self._entries)
        columns = min(-(-count // self._ROWS), int((page.width - 40) // self._WIDTH))
        needed = max(self.form.entry_width(entry) + 6 for entry in self._entries)
        width = min(max(needed, self._WIDTH), (page.width - 40) // columns)
        rows = -(-count // columns)
        room = self.frame(page, (self._under.x, self._under.bottom + 6), columns * width, rows * _ROW)
        for index, entry in enumerate(self._entries):
            line = Box(room.x + index // rows * width, room.y + index % rows * _ROW, width, _ROW)
            self.form.entry(line, entry._replace(action=self.closing(entry.action)), None)
            self.form.describe(entry.id, line, Kind.MENU_CHOICE, entry.label, bool(entry.icon))


def _shortcut(name: str) -> Message | None:
    return SHORTCUTS[name].keys[0].label if name in SHORTCUTS else None
