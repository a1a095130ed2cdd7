"""The table: a scene of sprite lists that shows any game, and reacts only to the dealer's events."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import arcade

from game.model.engine import Engine
from game.model.position import Move, Position, Role
from game.play.events import Began, Event, Jumped, Refused, Stepped
from game.session.options import Options
from game.session.selection import Place
from game.text import language
from game.ui.art.style import CardStyle
from game.ui.box import Box
from game.ui.table.animator import Animator
from game.ui.table.artwork import Artwork
from game.ui.table.cards import Cards
from game.ui.table.dimming import dim_cards
from game.ui.table.effects import Effects
from game.ui.table.felt_marks import FeltMarks
from game.ui.table.geometry import Geometry
from game.ui.table.marks import Glow, Highlight, paint_digits, paint_notes
from game.ui.table.small_print import SmallPrint
from game.ui.table.table_art import TableArt
from game.ui.table.trails import Trail, paint_trails
from game.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from game.ui.table.celebrations.celebration import Celebration


class Table:
    """`position` is the dealer's latest, for which all the sprites are heading."""

    engine: Engine
    position: Position
    cards: Cards
    effects: Effects
    animator: Animator
    scene: arcade.Scene

    def __init__(
        self,
        art: TableArt,
        options: Options,
        area: Box,
        artwork_for: Callable[[int, bool], Artwork],
        sound: Callable[[str], None] = lambda name: None,
        small_print: bool = True,
    ) -> None:
        self.area, self.options, self.sound = area, options, sound
        self._art, self._artwork_for = art, artwork_for
        self._labelled = small_print
        self._artwork: Artwork | None = None
        self._marks, self._small_print = FeltMarks(art.textures, small_print), SmallPrint(art.textures)
        self._notes = Sheet(art.textures)
        self._highlights: dict[str, list[Highlight]] = {}
        self.celebration: Celebration | None = None
        self._trails: Sequence[Trail] = ()
        self._digits: Sequence[int] = ()
        self._painted: object = None
        self._tinted: object = None

    @property
    def geometry(self) -> Geometry:
        return self.cards.geometry

    @property
    def artwork(self) -> Artwork:
        assert self._artwork is not None
        return self._artwork

    @property
    def stars_wanted_cards(self) -> bool:
        return self.options.show_wanted and self.geometry.pile_of(Role.CELLS) is not None

    @property
    def stale(self) -> bool:
        return self._painted != (self.cards.revision, self.options, language.current())

    @property
    def settled(self) -> bool:
        return self.animator.idle and self.celebration is None

    def on_event(self, event: Event, points: int = 0) -> None:
        """`points` are those that a step earns."""
        if isinstance(event, Began):
            self.lay(event.deal.engine, event.position, dealt=event.fresh)
            return
        self.position = event.position
        if isinstance(event, Stepped | Jumped):
            self.clear_advice()
            self.end_celebration()
            if isinstance(event, Jumped) or event.backwards:
                self.effects.clear()
        elif isinstance(event, Refused):
            self.sound("refuse")
            if event.count:
                self.cards.shake(self.cards.stacks[event.pile][-event.count :])
        self.animator.on_event(event, points)

    def lay(self, engine: Engine, position: Position, dealt: bool = False) -> None:
        self.engine, self.position = engine, position
        self._highlights.clear()
        geometry = Geometry(engine, self.area, CardStyle.of(self.options), self.options.left_handed)
        dealing = dealt and bool(self.options.pace)
        self._stage(geometry, self._artwork_for(geometry.width, dealing))
        if dealing:
            self.animator.deal()
        else:
            self.cards.settle()

    def fit(self, area: Box, options: Options) -> None:
        """Follow the window's size, scaling the cards that there are until `redress`."""
        self.area, self.options = area, options
        self.animator.catch_up()
        self.end_celebration()
        self.effects.clear()
        self.cards.fit(Geometry(self.engine, area, CardStyle.of(options), options.left_handed), self.artwork)

    def redress(self) -> None:
        """Take the best artwork that there now is."""
        artwork = self._artwork_for(self.geometry.width, False)
        if artwork is not self._artwork:
            self._stage(self.geometry, artwork)
            self.cards.settle()

    def discard(self) -> None:
        if self._artwork is not None:
            self.end_celebration()
            self.animator.catch_up()  # its timers refer back to it, and so would keep all the cards
            self.cards.discard()
            self.effects.clear()

    def extents(self, scale: float) -> list[Box]:
        """What each pile covers, in points. The stock's Draw button is a part of it."""
        geometry = self.geometry
        boxes = [geometry.extent(self.position, pile) for pile in range(len(self.position.piles))]
        stock, button = geometry.pile_of(Role.STOCK), geometry.draw_button(self.position)
        if stock is not None and button:
            boxes[stock] = boxes[stock].union(button)
        return [box.scaled(1 / scale) for box in boxes]

    def highlight(self, purpose: str, highlights: list[Highlight]) -> None:
        if highlights != self._highlights.get(purpose, []):
            self._highlights[purpose] = highlights
            self._painted = None

    def show_trails(self, trails: Sequence[Trail]) -> None:
        if trails != self._trails:
            self.highlight("trails", [lit for trail in trails for lit in trail.highlights])
            self._trails, self._painted = trails, None

    def show_digits(self, columns: Sequence[int]) -> None:
        if columns != self._digits:
            self._digits, self._painted = columns, None

    def clear_advice(self) -> None:
        self.highlight("advice", [])
        self.effects.clear_ghosts()

    def suggest(self, move: Move) -> None:
        """Light a move's cards, and show them gliding to where they would go."""
        self.clear_advice()
        count, deals = move.count or 1, move == self.engine.deal_move
        lit = [Highlight(Glow.CHOSEN, pile, count, deals=deals, under=move.under) for pile in move.sources]
        if move.count and len(move.sources) == 1:
            lit.append(Highlight(Glow.TARGET, move.target, 1))
        self.highlight("advice", lit)
        if not move.count or not self.options.pace:
            return
        goals = self.geometry.poses(self.engine.steps(self.position, move)[0].position, move.target)
        for pile in move.sources:
            starts = self.geometry.poses(self.position, pile)[-move.reach :]
            for card, start, goal in zip(
                self.position.piles[pile][-move.reach :], starts, goals[-count:], strict=False
            ):
                self.effects.ghost(card, start, goal)

    def peek(self, place: Place | None) -> None:
        """Show a covered card in full or a squared pile spread out, or stop showing it."""
        self.effects.clear_ghosts()
        if not place or place.depth < 0:
            return
        cards = self.position.piles[place.pile]
        if opened := self.geometry.opened(self.position, place.pile):
            self.effects.shade(opened[0].box.union(opened[-1].box).inset(-0.1 * self.geometry.width))
            for card, pose in zip(cards, opened, strict=True):
                self.effects.ghost(card, pose)
        else:
            self.effects.ghost(cards[place.depth], self.cards.poses(place.pile)[place.depth])

    def celebrate(self, turn: int = 0) -> None:
        """Each `turn` has a celebration other than the last."""
        self.sound("win")
        if self.options.pace:
            from game.ui.table.celebrations import IN_TURN  # not needed to launch

            self.celebration = IN_TURN[turn % len(IN_TURN)](self.cards, self.artwork, self.effects)

    def end_celebration(self) -> None:
        if self.celebration:
            self.celebration.discard()
            self.celebration = None

    def update(self, seconds: float) -> bool:
        """Move on in time, and say whether anything is still moving."""
        if self.options.pace:
            self.animator.update(seconds * self.options.pace)
            self.effects.update(seconds)
        else:
            self.animator.skip()
        if self.celebration and not self.celebration.update(seconds):
            self.end_celebration()
        if self.stale:
            self._painted = self.cards.revision, self.options, language.current()
            self._paint()
        return not self.settled or self.effects.active

    def draw(self) -> None:
        sharp = self.artwork.width == self.geometry.width and not self.geometry.tilted
        self._art.surface.draw(self.options.table, self.area)
        if self.celebration:
            self.celebration.draw()
        else:
            self.scene.draw(["marks"], pixelated=True)
            self.scene.draw(["cards"], pixelated=sharp)
            self.draw_notes()
        self.scene.draw(["flying"], pixelated=sharp and not self.cards.turning)
        self.scene.draw(["ghosts"], pixelated=sharp)
        self.scene.draw(["effects"])

    def draw_notes(self) -> None:
        self.scene.draw(["small print", "notes"], pixelated=True)

    def _stage(self, geometry: Geometry, artwork: Artwork) -> None:
        self.discard()
        self._artwork, self._painted, self._tinted = artwork, None, None
        self.cards, self.effects = Cards(self.position, geometry, artwork), Effects(artwork)
        self.animator = Animator(self.cards, self.effects, self.sound)
        self.scene = arcade.Scene()
        for name, sprites in (
            ("marks", self._marks.sheet.sprites),
            ("cards", self.cards.resting),
            ("small print", self._small_print.sheet.sprites),
            ("notes", self._notes.sprites),
            ("flying", self.cards.flying),
            ("ghosts", self.effects.ghosts),
            ("effects", self.effects.sprites),
        ):
            self.scene.add_sprite_list(name, sprite_list=sprites)

    def _paint(self) -> None:
        self._marks.follow(self.cards)
        if self._labelled:
            self._small_print.follow(self.cards)
        highlights = [one for group in self._highlights.values() for one in group]
        self._notes.begin()
        paint_notes(self._notes, self.cards, highlights, self.stars_wanted_cards)
        paint_trails(self._notes, self.cards, self._trails)
        paint_digits(self._notes, self.geometry, self._digits)
        self._notes.end()
        tint = (self.cards.position, self.options.dim, self.cards.still)
        if tint != self._tinted:
            self._tinted = tint
            dim_cards(self.cards, self.options.dim)
