"""The cards leave their piles from the top, make a figure, and come back."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import arcade

from game.model.cards import FACE
from game.ui.table.artwork import Artwork
from game.ui.table.cards import Cards
from game.ui.table.effects import Effects, empty
from game.ui.table.sprite import eased

_WAY_BACK = 0.5  # seconds, for each card
_ALL_BACK = 0.9


class Stance(NamedTuple):
    """A card's centre, its angle in degrees clockwise, and its height."""

    x: float
    y: float
    angle: float
    height: float


def progress(time: float, start: float, length: float) -> float:
    """From 0 before `start` to 1 after `length` more, eased."""
    share = (time - start) / length
    return 0.0 if share <= 0 else 1.0 if share >= 1 else eased(share)


class Celebration(ABC):
    """It is drawn in place of the resting cards. Cards are numbered as they leave."""

    seconds = 5.0
    all_out = 1.2  # from the first card's leaving to the last's
    way_out = 0.6  # for each card, from its pile into the figure

    def __init__(self, cards: Cards, artwork: Artwork, effects: Effects) -> None:
        self.area, self.effects, self.time = cards.geometry.area, effects, 0.0
        self._artwork, self._before = artwork, 0.0
        leaving = sorted(
            (sprite for stack in cards.stacks for sprite in stack),
            key=lambda sprite: sprite.order[::-1],
            reverse=True,
        )
        self.count = len(leaving)
        self.homes = [
            Stance(*cards.geometry.card_box(sprite.goal).centre, sprite.tilt, cards.geometry.height)
            for sprite in leaving
        ]
        self.cards = [arcade.Sprite(artwork.texture(sprite.shown)) for sprite in leaving]
        self._faces = [(sprite.shown, sprite.card & FACE) for sprite in leaving]  # at home, and away
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=artwork.atlas)
        self._sprites.extend(self.cards[::-1])
        self._place_cards()

    @abstractmethod
    def stance(self, card: int) -> Stance:
        """Where the figure has a card just now."""

    @abstractmethod
    def accompany(self) -> None:
        """Move on whatever there is besides the cards."""

    def leaves_at(self, card: int) -> float:
        return self.all_out * card / self.count

    def beats(self, gap: float) -> int:
        """How many times something that comes every `gap` seconds has come since the last frame."""
        return int(self.time / gap) - int(self._before / gap) if self.time < self.seconds - 1.5 else 0

    def update(self, seconds: float) -> bool:
        """Says whether there is more to come."""
        self._before, self.time = self.time, self.time + seconds
        self._place_cards()
        self.accompany()
        return self.time < self.seconds

    def draw(self) -> None:
        self._sprites.draw()

    def discard(self) -> None:
        empty(self._sprites)

    def _place_cards(self) -> None:
        lying: dict[Stance, int] = {}
        for card, (sprite, home) in enumerate(zip(self.cards, self.homes, strict=True)):
            back_at = self.seconds - _WAY_BACK - (_ALL_BACK - _WAY_BACK) * card / self.count
            away = progress(self.time, self.leaves_at(card), self.way_out)
            away *= 1 - progress(self.time, back_at, _WAY_BACK)
            x, y, angle, height = home
            if away:
                there = self.stance(card)
                x, y = x + (there.x - x) * away, y + (there.y - y) * away
                angle += (there.angle - angle) * away
                height += (there.height - height) * away
            else:
                lying[home] = lying.get(home, 0) + 1
            sprite.visible = bool(away) or lying[home] <= 2  # buried cards' shadows would add up
            sprite.texture = self._artwork.texture(self._faces[card][away > 0.5])
            sprite.position, sprite.angle, sprite.scale = (x, -y), angle, height / self._artwork.height
