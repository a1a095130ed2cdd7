"""A card on the screen, and its way to where the layout wants it."""

import math
from collections import deque
from dataclasses import dataclass

import arcade

from game.model.cards import FACE_DOWN, Card, is_hidden
from game.ui.box import Point
from game.ui.table.artwork import LIFTED_SHADOW_WIDTH, Artwork

_TURN_SECONDS = 0.18
_SHAKE_SECONDS = 0.3
_TILT_SECONDS = 0.05  # in which a card makes up two thirds of the way to its tilt


@dataclass(slots=True)
class Leg:
    """A wait and then a glide. An aloft card passes over all the others."""

    goal: Point
    seconds: float
    wait: float = 0.0
    aloft: bool = False
    in_pack: bool = False  # the card is upright and face down on this leg
    start: Point | None = None
    elapsed: float = 0.0


def eased(share: float) -> float:
    """Away briskly, to rest softly."""
    return 1 - (1 - share) ** 3 * (1 + 1.2 * share)


class CardSprite(arcade.Sprite):
    def __init__(self, card: Card, artwork: Artwork, zoom: float) -> None:
        self.card, self.shown = card, card | FACE_DOWN  # a face is uploaded only when it first turns up
        super().__init__(artwork.texture(self.shown))
        self.corner: Point = (0, 0)
        self.tilt = 0.0  # that it is to have at rest
        self.legs: deque[Leg] = deque()
        self.held = False
        self.order = self.resting_order = (0, 0)  # where it is going, and where it last lay
        self.launch = 0
        self.shadow = arcade.Sprite(artwork.lifted_shadow)
        self._turned = self._shaken = 1.0
        self.dress(artwork, zoom)

    @property
    def goal(self) -> Point:
        return self.legs[-1].goal if self.legs else self.corner

    @property
    def aloft(self) -> bool:
        return self.held or (bool(self.legs) and self.legs[0].aloft and self.legs[0].wait <= 0)

    @property
    def waiting(self) -> bool:
        """Whether it lies where it was, until its turn to leave."""
        return bool(self.legs) and self.legs[0].wait > 0

    @property
    def arriving(self) -> bool:
        """Whether it has yet to be laid on its pile, and not only to slide along it."""
        return bool(self.legs) and self.legs[-1].aloft

    @property
    def turning(self) -> bool:
        return self.shown != self._wanted_face or self._turned < 1

    @property
    def moving(self) -> bool:
        return bool(self.legs) or self.turning or self._shaken < 1 or self.angle != self._wanted_angle

    @property
    def _wanted_angle(self) -> float:
        return 0.0 if self.held or (self.legs and self.legs[0].in_pack) else self.tilt

    @property
    def _wanted_face(self) -> Card:
        return self.card | FACE_DOWN if self.legs and self.legs[0].in_pack else self.card

    def dress(self, artwork: Artwork, zoom: float) -> None:
        self._artwork, self._zoom = artwork, zoom
        self.texture = artwork.texture(self.shown)
        self.shadow.texture = artwork.lifted_shadow
        self.shadow.scale = artwork.width * zoom / LIFTED_SHADOW_WIDTH
        self.pose()

    def shake(self) -> None:
        self._shaken = 0.0

    def hurry(self) -> None:
        """Go straight to the goal, without waiting for a turn to leave."""
        if len(self.legs) > 1 or self.waiting:
            self.legs = deque([Leg(self.goal, 0.14, aloft=True)])

    def settle(self) -> None:
        self.corner, self.shown = self.goal, self.card
        self.legs.clear()
        self.angle = self._wanted_angle
        self._turned = self._shaken = 1.0
        self.texture = self._artwork.texture(self.shown)
        self.pose()

    def advance(self, seconds: float) -> bool:
        """Says whether it did more than wait."""
        if self.legs and (leg := self.legs[0]).wait > 0:
            leg.wait -= seconds
            if leg.wait > 0:
                return False
            seconds = -leg.wait
        if self.legs:
            self._glide(self.legs[0], seconds)
        if self.turning:
            self._turn(seconds)
        if self.angle != (wanted := self._wanted_angle):
            left = (self.angle - wanted) * math.exp(-seconds / _TILT_SECONDS)
            self.angle = wanted + (left if abs(left) > 0.2 else 0)
        self._shaken = min(self._shaken + seconds / _SHAKE_SECONDS, 1)
        self.pose()
        return True

    def pose(self) -> None:
        width, height = self._artwork.width * self._zoom, self._artwork.height * self._zoom
        left, top = self.corner
        if self._shaken < 1:
            left += math.sin(self._shaken * 5 * math.pi) * (1 - self._shaken) * width * 0.06
        x, y = self.position = round(left) + width / 2, -round(top) - height / 2
        facing = max(abs(math.cos(self._turned * math.pi)), 0.02) if self._turned < 1 else 1
        if (scale := (self._zoom * facing, self._zoom)) != self.scale:
            self.scale = scale
        if self.aloft:
            self.shadow.position = x + width * 0.02, y - width * 0.06
            self.shadow.angle = self.angle
            self.shadow.visible = not self.turning

    def _glide(self, leg: Leg, seconds: float) -> None:
        leg.start = leg.start or self.corner
        leg.elapsed += seconds
        if leg.elapsed >= leg.seconds:
            self.corner = self.legs.popleft().goal
            return
        share, (x, y) = eased(leg.elapsed / leg.seconds), leg.start
        self.corner = x + (leg.goal[0] - x) * share, y + (leg.goal[1] - y) * share

    def _turn(self, seconds: float) -> None:
        if is_hidden(self.shown) != is_hidden(self._wanted_face) and self._turned >= 0.5:
            self._turned = 1 - self._turned
        before, self._turned = self._turned, min(self._turned + seconds / _TURN_SECONDS, 1)
        if before <= 0.5 < self._turned and self.shown != self._wanted_face:
            self.shown ^= FACE_DOWN
            self.texture = self._artwork.texture(self.shown)
