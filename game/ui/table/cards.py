"""The table's card sprites: which one is which card, where each is heading, and what lies on what."""

import itertools
import math
from collections import Counter, defaultdict, deque
from operator import attrgetter

import arcade

from game.model.cards import FACE, FACE_DOWN
from game.model.position import Position
from game.session.selection import Place
from game.ui.box import Point
from game.ui.table.artwork import Artwork
from game.ui.table.geometry import Geometry
from game.ui.table.sprite import CardSprite, Leg
from game.ui.table.tilt import Pose

_SLIDE_SECONDS = 0.14


class Cards:
    """`position` is the one being shown, which may be a few steps behind the dealer's.

    New cards are nowhere until they `settle` or `gather`.
    """

    def __init__(self, position: Position, geometry: Geometry, artwork: Artwork) -> None:
        self.position, self.geometry = position, geometry
        self.lens: Place | None = None
        self.stacks = [
            [CardSprite(card, artwork, geometry.width / artwork.width) for card in pile]
            for pile in position.piles
        ]
        self.resting: arcade.SpriteList[CardSprite] = arcade.SpriteList(atlas=artwork.atlas)
        self.flying: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(atlas=artwork.atlas)
        self.revision = 0  # counts take-offs and landings
        self._sprites = list(itertools.chain(*self.stacks))
        self._moving: set[CardSprite] = set()
        self._aloft: set[CardSprite] = set()
        self._launches = itertools.count(1)
        self.resting.extend(self._sprites)
        self._aim_all()

    @property
    def still(self) -> bool:
        return not self._moving

    @property
    def turning(self) -> bool:
        return any(sprite.turning or sprite.angle for sprite in self._aloft)

    def discard(self) -> None:
        """Sprites and their lists refer to each other; part them so that memory is freed at once."""
        for sprite in self._sprites:
            sprite.sprite_lists.clear()
            sprite.shadow.sprite_lists.clear()

    def fit(self, geometry: Geometry, artwork: Artwork) -> None:
        self.geometry = geometry
        for sprite in self._sprites:
            sprite.dress(artwork, geometry.width / artwork.width)
        self._aim_all()
        self.settle()

    def show(self, position: Position) -> list[CardSprite]:
        """Head for a position. Gives the cards that change pile, in the order in which they lie."""
        before, self.position = self.position, position
        changed = [pile for pile, cards in enumerate(position.piles) if cards != before.piles[pile]]
        travellers = self._match(changed)
        for pile in changed:
            self._aim(pile)
        for sprite in travellers:
            self.send(sprite, Leg(sprite.goal, self.flight_seconds(sprite.corner, sprite.goal), aloft=True))
        self._restack()
        return travellers

    def send(self, sprite: CardSprite, *legs: Leg) -> None:
        sprite.legs, sprite.launch = deque(legs), next(self._launches)
        self._moving.add(sprite)

    def flight_seconds(self, start: Point, goal: Point) -> float:
        return min(0.13 + 0.045 * math.sqrt(math.dist(start, goal) / self.geometry.width), 0.28)

    def gather(self, corner: Point) -> None:
        """Square the whole pack face down at one point, each card still knowing its goal."""
        for sprite in self._sprites:
            goal, card, tilt = sprite.goal, sprite.card, sprite.tilt
            sprite.legs, sprite.card, sprite.tilt = deque([Leg(corner, 0)]), card | FACE_DOWN, 0
            sprite.settle()
            sprite.card, sprite.tilt, sprite.resting_order = card, tilt, (len(self.stacks), 0)
            self.send(sprite, Leg(goal, 0, wait=math.inf))
        self._restack()

    def magnify(self, lens: Place | None) -> None:
        before, self.lens = self.lens, lens
        if lens != before:
            for place in filter(None, (before, lens)):
                self._aim(place.pile)
            self.revision += 1

    def hold(self, sprites: list[CardSprite], corner: Point) -> None:
        """Carry a run with its first card at a point."""
        spacing = self.geometry.carried_spacing(sprites[0].order[0], len(sprites))
        for depth, sprite in enumerate(sprites):
            if not sprite.held:
                sprite.held, sprite.launch = True, next(self._launches)
                self._moving.add(sprite)  # to come upright
            sprite.legs.clear()
            sprite.corner = corner[0] + depth * spacing[0], corner[1] + depth * spacing[1]
            sprite.pose()
        if not self._aloft.issuperset(sprites):
            self._restack()

    def let_go(self) -> None:
        for sprite in sorted(self._aloft, key=lambda sprite: sprite.order):
            if sprite.held:
                sprite.held = False
                goal = self.points(sprite.order[0])[sprite.order[1]]
                self.send(sprite, Leg(goal, self.flight_seconds(sprite.corner, goal), aloft=True))

    def shake(self, sprites: list[CardSprite]) -> None:
        for sprite in sprites:
            sprite.shake()
        self._moving.update(sprites)

    def hurry(self) -> None:
        for sprite in self._moving:
            sprite.hurry()

    def settle(self) -> None:
        for sprite in self._moving:
            sprite.settle()
        self._moving.clear()
        self._restack()

    def update(self, seconds: float) -> None:
        restack = False
        for sprite in list(self._moving):
            if not sprite.advance(seconds) and sprite not in self._aloft:
                continue
            restack |= sprite.aloft != (sprite in self._aloft)
            if not sprite.moving:
                self._moving.remove(sprite)
                restack = True
        if restack:
            self._restack()

    def bare_piles(self) -> list[int]:
        """Those whose home no card covers just now."""
        return [pile for pile, stack in enumerate(self.stacks) if not stack or stack[0].legs or stack[0].held]

    def lens_depth(self, pile: int) -> int | None:
        return self.lens.depth if self.lens and self.lens.pile == pile else None

    def points(self, pile: int) -> list[Point]:
        return self.geometry.points(self.position, pile, self.lens_depth(pile))

    def poses(self, pile: int) -> list[Pose]:
        return self.geometry.poses(self.position, pile, self.lens_depth(pile))

    def _match(self, changed: list[int]) -> list[CardSprite]:
        """Cards of one face are alike, so any sprite that left a pile can be any that arrived."""
        loose: dict[int, list[CardSprite]] = defaultdict(list)
        for pile in changed:
            stack, kept = self.stacks[pile], 0
            for sprite, card in zip(stack, self.position.piles[pile], strict=False):
                if sprite.card & FACE != card & FACE:
                    break
                kept += 1
            for sprite in stack[kept:]:
                loose[sprite.card & FACE].append(sprite)
            del stack[kept:]
        travellers = []
        for pile in changed:
            stack, cards = self.stacks[pile], self.position.piles[pile]
            for card in cards[len(stack) :]:
                stack.append(loose[card & FACE].pop())
                if stack[-1].order[0] != pile:
                    travellers.append(stack[-1])
            for sprite, card in zip(stack, cards, strict=True):
                sprite.card = card
        return travellers

    def _aim_all(self) -> None:
        for pile in range(len(self.stacks)):
            self._aim(pile)

    def _aim(self, pile: int) -> None:
        for depth, (sprite, (box, tilt)) in enumerate(zip(self.stacks[pile], self.poses(pile), strict=True)):
            sprite.order, sprite.tilt, goal = (pile, depth), tilt, (box.x, box.y)
            if sprite.goal != goal and not sprite.held:
                if sprite.arriving:
                    sprite.legs[-1].goal = goal
                else:
                    sprite.legs = deque([Leg(goal, _SLIDE_SECONDS)])
            if sprite.moving:
                self._moving.add(sprite)

    def _restack(self) -> None:
        self.revision += 1
        aloft = {sprite for sprite in self._sprites if sprite.held or (sprite.legs and sprite.aloft)}
        for sprite in self._aloft - aloft:
            self.flying.remove(sprite)
            self.flying.remove(sprite.shadow)
            self.resting.append(sprite)
        for sprite in aloft - self._aloft:
            self.resting.remove(sprite)
            self.flying.extend((sprite.shadow, sprite))
            sprite.visible = True
            sprite.pose()
        self._aloft = aloft
        self._stack_flying()
        self._stack_resting()

    def _stack_flying(self) -> None:
        heights: dict[arcade.BasicSprite, tuple[int, ...]] = {}
        company = Counter(sprite.order[0] for sprite in self._aloft)
        for sprite in self._aloft:
            alpha = int(255 / company[sprite.order[0]] ** 0.75)  # a run's shadows add up
            if alpha != sprite.shadow.alpha:
                sprite.shadow.alpha = alpha
            heights[sprite], heights[sprite.shadow] = (1 + sprite.held, sprite.launch), (0,)
        self.flying.sort(key=heights.__getitem__)

    def _stack_resting(self) -> None:
        for sprite in self.resting:
            if sprite.resting_order != sprite.order and not sprite.waiting:
                sprite.resting_order = sprite.order
        self.resting.sort(key=attrgetter("resting_order"))
        # Buried cards are not drawn: their shadows would add up to a black edge.
        depths: dict[Point, int] = {}
        for sprite in reversed(self.resting.sprite_list):
            depth = depths[sprite.corner] = depths.get(sprite.corner, 0) + 1
            visible = depth <= 2 or (bool(sprite.legs) and not sprite.waiting)
            if visible != sprite.visible:
                sprite.visible = visible
