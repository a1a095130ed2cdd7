"""The game browser: search and filters, a gallery of tables, and the chosen game playing beside it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import catalog
from game.catalog import Entry, own
from game.finding.shelves import FACETS, ORDERS, Finder, Group, Query, surprise
from game.model.engine import Engine
from game.session.session import Session
from game.text.message import Message, Plural, Written
from game.ui.box import Box
from game.ui.keys import Key, shortcut_for
from game.ui.screens.dialog import MessageBox, Overlay
from game.ui.screens.gallery import Gallery, Grid
from game.ui.screens.game_card import GameCard
from game.ui.screens.menus import DropDown
from game.ui.screens.preview import Preview
from game.ui.screens.similar import Similar
from game.ui.screens.thumbnails import Thumbnails
from game.ui.table.table_art import TableArt
from game.ui.widgets import theme
from game.ui.widgets.form import Button, Look
from game.ui.widgets.sheet import Align
from game.ui.widgets.stack import Stack
from game.ui.widgets.transcript import Kind

_HEAD = 96
_ONE_LINE_FROM = 1240  # a page this wide has its filters beside the search
_CLEARS_SEARCH = (Key("Esc"), Key("A", command=True), Key("Backspace", command=True))


class Browser(Overlay):
    opaque = True

    def __init__(
        self,
        screens: Stack,
        session: Session,
        art: TableArt,
        show_rules: Callable[[Engine], None],
        teach: Callable[[Engine], None],
        design: Callable[[Engine], None],
    ) -> None:
        super().__init__(screens)
        self.query, self._just_listed = Query(), True
        self._session, self._show_rules, self._teach = session, show_rules, teach
        self._design = design
        self._read_shelf()
        self._recent, self._in_play = session.store.recent_games(), session.store.games_in_play()
        stored = session.store.options().get("favourites")
        self._favourites = (
            {one for one in stored if isinstance(one, str)} if isinstance(stored, list) else set()
        )
        self._new_thumbnails = partial(Thumbnails, art.deck, session.settings.options)
        self.thumbnails = self._new_thumbnails()
        self.gallery = Gallery(self.scroll, self.thumbnails)
        self.card = GameCard(session, Preview(session, art), self._show, self._list_similar)
        self._list(catalog.entry(session.deal.engine.game.id))

    @property
    def chosen(self) -> Entry | None:
        return self.gallery.chosen

    def paint(self, page: Box) -> None:
        form, (head, shelves, card) = self.form, _regions(page)
        form.sheet.fill(page, theme.PANEL)
        form.entitle(Message("Games"))
        self._paint_head(head)
        if shelves != self.gallery.grid.view:
            self._list(self.chosen)
        self.gallery.paint(form, self._signs, self._click)
        if game := self.chosen:
            self.card.paint(
                form,
                card,
                game,
                self._in_play.get(game.id),
                self._star(game),
                self._buttons(game),
                self._links(game),
            )
        else:
            line, rest = page.centred(page.width, 90).split_top(40, 8)
            form.sheet.text(line, Message("No game matches."), theme.HEADING, theme.MUTED, Align.CENTRE)
            form.announce(Message("No game matches."))
            clear = Button("show_all", Message("Show all games"), partial(self._ask, Query()))
            form.buttons(rest._replace(height=theme.BUTTON_HEIGHT), [clear], Align.CENTRE)

    def update(self, seconds: float) -> bool:
        if self._revision != self._session.my_games.revision:
            before = self._finder.games
            self._read_shelf()
            self.card.forget_facts()  # a survey may have ended
            self.stale = True
            if self._finder.games != before:
                self._list(next((game for game in self._finder.games if game not in before), self.chosen))
        has_time = self.screens.allowance.has_time
        dealing = self.card.ready_to_show(has_time)
        self.stale |= dealing
        scrolled = super().update(seconds)
        # No picture is drawn in a frame that lists the games or opens a preview, or that rushes past it.
        busy, self._just_listed = self._just_listed or dealing or self.scroll.rushing, False
        if not (busy or scrolled or self.thumbnails.waiting) and has_time():
            self._finder.prepare_search()
        self.thumbnails.update(0 if busy else 1 if scrolled else 2, has_time)
        return self.card.preview.update(seconds) or self.thumbnails.waiting or scrolled or dealing

    def leave(self) -> None:
        self.card.preview.discard()
        self.thumbnails.discard()

    def type(self, text: str) -> None:
        if text != " " or (self.query.text and not self.form.focus_visible):
            self.form.focus_visible = False
            self._ask(replace(self.query, text=(self.query.text + text)[:40]))

    def key(self, key: Key) -> bool:
        gallery = self.gallery
        on_button = self.form.focus_visible and self.form.focused in self.form.controls
        rows = {"Up": -1, "Down": 1, "PageUp": -gallery.grid.down, "PageDown": gallery.grid.down}
        tiles = {"Home": 0, "End": len(gallery.games)}
        if not on_button:
            tiles |= {"Left": gallery.tile - 1, "Right": gallery.tile + 1}
        if key.name in rows or key.name in tiles:
            self.form.focus_visible, self.form.focused, self.stale = False, None, True
            gallery.choose(tiles.get(key.name, gallery.tile))
            gallery.step_rows(rows.get(key.name, 0))
        elif key == Key("Backspace"):
            self._ask(replace(self.query, text=self.query.text[:-1]))
        elif key in _CLEARS_SEARCH and self.query.text:
            self._ask(replace(self.query, text=""))
        elif key.name in ("Enter", "Space") and not on_button:
            if key.name == "Enter" and self.chosen:
                self._play(self.chosen)
        elif shortcut_for(key) == "rules" and self.chosen:
            self._show_rules(catalog.engine(self.chosen.id))
        else:
            return super().key(key)
        return True

    def _paint_head(self, head: Box) -> None:
        form, query = self.form, self.query
        form.sheet.fill(head, theme.BAR)
        row = Box(16, 12, head.width - 28, theme.BUTTON_HEIGHT)
        ends = [
            Button("surprise", Message("Surprise me"), self._surprise if self.chosen else None, "sparkle"),
            Button("close", None, self.close, "close", Look.QUIET),
        ]
        field = row._replace(width=row.width - form.row_width(ends) - 10)
        filters = row._replace(y=row.bottom + 8, height=30)
        if head.height < _HEAD:
            field, filters = field.split_left(340, 10)
        prompt = Plural(
            "Search {number} game",
            "Search {number} games, or try \u201cquick\u201d",
            number=len(self._finder.games),
        )
        form.field(field, query.text, prompt, "search", theme.BUTTON_HEIGHT if query.text else 10)
        if query.text:
            clear = Button("clear", None, partial(self._ask, replace(query, text="")), "close", Look.QUIET)
            place = form.buttons(field, [clear], Align.RIGHT)
            form.describe(clear.id, place, Kind.BUTTON, Message("Clear the search"))
        form.drop_downs(filters, [*map(self._filter_button, FACETS), self._order_button()])
        form.buttons(row, ends, Align.RIGHT)

    def _filter_button(self, facet: str) -> Button:
        group, offer = self.query.filters.get(facet), partial(self._offer_groups, facet)
        label, look = (group.label, Look.PRIMARY) if group else (FACETS[facet].label, Look.PLAIN)
        return Button(facet, label, offer, look=look)

    def _order_button(self) -> Button:
        if self.query.order == Query().order:
            return Button("order", Message("Sort"), self._offer_orders, look=Look.QUIET)
        return Button("order", ORDERS[self.query.order], self._offer_orders, look=Look.PRIMARY)

    def _offer_groups(self, facet: str) -> None:
        others = {name: group for name, group in self.query.filters.items() if name != facet}

        def choice(group: Group) -> tuple[str, Message, Query]:
            return group.id, group.label, replace(self.query, filters={**others, facet: group})

        unfiltered = "any", FACETS[facet].unfiltered, replace(self.query, filters=others)
        self._offer(facet, [unfiltered, *map(choice, self._finder.groups(facet))])

    def _offer_orders(self) -> None:
        self._offer(
            "order", [(name, label, replace(self.query, order=name)) for name, label in ORDERS.items()]
        )

    def _offer(self, under: str, choices: list[tuple[str, Message, Query]]) -> None:
        entries = [
            Button(
                f"{under}:{name}", label, partial(self._ask, query), "check" if query == self.query else None
            )
            for name, label, query in choices
        ]
        self.screens.open(DropDown(self.screens, self.form.controls[under].box, entries))

    def _signs(self, game: Entry) -> list[str]:
        return ["pause"] * (game.id in self._in_play) + ["star-filled"] * (game.id in self._favourites)

    def _star(self, game: Entry) -> Button:
        icon = "star-filled" if game.id in self._favourites else "star"
        return Button(
            "favourite", Message("Favourite"), partial(self._toggle_favourite, game), icon, Look.QUIET
        )

    def _buttons(self, game: Entry) -> list[Button]:
        play = Message("Resume") if game.id in self._in_play else Message("Play")
        return [
            Button("play", play, partial(self._play, game), "play", Look.PRIMARY),
            Button("rules", Message("Rules"), lambda: self._show_rules(catalog.engine(game.id)), "rules"),
            Button("tutorial", Message("Tutorial"), lambda: self._teach(catalog.engine(game.id)), "tutorial"),
        ]

    def _links(self, game: Entry) -> list[Button]:
        edit = Button(
            "edit", Message("Edit or share"), lambda: self._design(catalog.engine(game.id)), "pencil"
        )
        remove = Button("remove", Message("Remove…"), partial(self._ask_to_remove, game), "close")
        return [edit, remove] if own.is_own(game.id) else []

    def _ask_to_remove(self, game: Entry) -> None:
        text = Message(
            "{game} will leave My games. Its deals stay in History, and its statistics are kept.",
            game=Written(game.name),
        )
        remove = Button(
            "remove", Message("Remove"), partial(self._session.my_games.remove, game.id), look=Look.PRIMARY
        )
        self.screens.open(MessageBox(self.screens, Message("Remove this game?"), text, remove))

    def _read_shelf(self) -> None:
        self._finder = Finder((*catalog.entries(), *self._session.my_games.listed()))
        self._revision = self._session.my_games.revision

    def _ask(self, query: Query) -> None:
        self.query = query
        self.scroll.rewind()
        self._list(None)

    def _list(self, keep: Entry | None) -> None:
        grid, shelves = Grid(_regions(self.screens.page)[1]), self._finder.shelves(self.query)
        if self.query == Query():
            rows = min(max(grid.down - 1, 2), 3)  # so that the recent games are in view too
            shelves[:0] = self._finder.front(self._recent, self._favourites, grid.across, rows)
        self.gallery.fill(grid, shelves, keep)
        self.stale = self._just_listed = True

    def _show(self, game: Entry) -> None:
        if game not in self.gallery.games:
            self.query = Query(order=self.query.order)
        self._list(game)

    def _list_similar(self, game: Entry) -> None:
        self.screens.open(Similar(self.screens, game, self._new_thumbnails(), self._show))

    def _surprise(self) -> None:
        self._list(surprise(self.gallery.games, self._recent, self.chosen))

    def _toggle_favourite(self, game: Entry) -> None:
        self._favourites ^= {game.id}
        self._session.store.set_option("favourites", sorted(self._favourites))
        self._list(game)

    def _play(self, game: Entry) -> None:
        self.close()
        self._session.deals.switch_to(game.id)

    def _click(self, tile: int) -> None:
        self.gallery.tile = tile  # with no scrolling, or a double-click's second half would miss it
        if self.double_click:
            self._play(self.gallery.games[tile])


def _regions(page: Box) -> tuple[Box, Box, Box]:
    """The head, the gallery and the chosen game's card."""
    head, body = page.split_top(60 if page.width >= _ONE_LINE_FROM else _HEAD)
    card_width = min(max(page.width * 0.37, 326), 620)
    shelves = Box(10, body.y, body.width - card_width - 52, body.height)
    return head, shelves, Box(body.right - card_width - 16, body.y + 8, card_width, body.height - 22)
