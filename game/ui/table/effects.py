"""What is drawn over the cards and is not one: sparks, confetti, points and ghosts."""

import math
import random
from dataclasses import dataclass

import arcade
from PIL import Image, ImageFilter, ImageOps

from game.model.cards import Card
from game.ui.box import Box, Point
from game.ui.table.artwork import Artwork
from game.ui.table.pile_names import signed
from game.ui.table.sprite import eased
from game.ui.table.tilt import Pose
from game.ui.widgets.lettering import text_image
from game.ui.widgets.textures import texture_of

_SPARK_COLOURS = ((255, 226, 140), (255, 255, 255), (255, 196, 84))
_CONFETTI_COLOURS = ((255, 205, 90), (255, 120, 110), (120, 205, 255), (255, 255, 255), (170, 235, 160))
_GAIN, _LOSS = (255, 214, 102), (255, 170, 158)
_SHADE = (14, 20, 26, 230)
_GLIDE_SECONDS, _GHOST_SECONDS = 0.6, 1.1


@dataclass(slots=True)
class _Particle:
    sprite: arcade.Sprite
    across: float
    up: float
    gravity: float
    spin: float
    life: float


class Effects:
    def __init__(self, artwork: Artwork) -> None:
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=artwork.atlas)
        self.ghosts: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=artwork.atlas)
        self._artwork = artwork
        self._particles: list[_Particle] = []
        self._figures: dict[tuple[int, int], arcade.Texture] = {}
        self._glides: list[tuple[arcade.Sprite, Pose, Pose]] = []
        self._glide_time = 0.0

    @property
    def active(self) -> bool:
        return bool(self._particles or self._glides)

    def clear(self) -> None:
        self.clear_particles()
        self.clear_ghosts()

    def clear_particles(self) -> None:
        self._particles.clear()
        empty(self.sprites)

    def clear_ghosts(self) -> None:
        self._glides.clear()
        empty(self.ghosts)

    def burst(self, box: Box, count: int = 44) -> None:
        for _ in range(count):
            heading, speed = random.uniform(0, math.tau), box.width * random.uniform(1.5, 5.5)
            sprite = self._sprite(self._artwork.spark, box.centre, box.width * random.uniform(0.12, 0.3) / 32)
            sprite.color = random.choice(_SPARK_COLOURS)
            across, up = math.cos(heading) * speed, math.sin(heading) * speed + box.width
            self._add(_Particle(sprite, across, up, box.width * 5, 200, random.uniform(0.45, 0.85)))

    def confetti(self, area: Box, snow: bool = False) -> None:
        """One scrap, or one flake, from the top of the table."""
        size = area.height * random.uniform(0.016, 0.028)
        texture = self._artwork.spark if snow else self._artwork.solid
        scrap = self._sprite(texture, (random.uniform(area.x, area.right), area.y), 1)
        scrap.size = (size * 1.3, size * 1.3) if snow else (size, size * 0.55)
        scrap.color = (235, 246, 255) if snow else random.choice(_CONFETTI_COLOURS)
        drift, fall = area.width * random.uniform(-0.05, 0.05), area.height * random.uniform(0.1, 0.3)
        spin = random.uniform(-400, 400) / (4 if snow else 1)
        self._add(_Particle(scrap, drift, -fall, area.height * (0.05 if snow else 0.2), spin, 2.2))

    def points(self, points: int, welcome: bool, card: Box) -> None:
        """A figure that floats up from a card."""
        key = points, max(round(card.width * 0.4), 22)
        if key not in self._figures:
            self._figures[key] = texture_of(_edged(text_image(str(signed(points)), key[1], "Bold")))
        sprite = self._sprite(self._figures[key], (card.centre[0], card.y + card.height * 0.7), 1)
        sprite.color = _GAIN if welcome else _LOSS
        self._add(_Particle(sprite, 0, card.height * 0.9, card.height * 0.75, 0, 1.0))

    def ghost(self, card: Card, pose: Pose, goal: Pose | None = None) -> None:
        """A copy of a card: lying whole on top of the others, or gliding twice to a goal."""
        scale = pose.box.width / self._artwork.width
        sprite = self._sprite(self._artwork.texture(card), pose.box.centre, scale)
        sprite.angle = pose.tilt
        self.ghosts.append(sprite)
        if goal:
            self._glides.append((sprite, pose, goal))
            self._glide_time = 0.0

    def shade(self, box: Box) -> None:
        """A dark ground for the ghosts that follow, to part them from the cards beneath."""
        sprite = self._sprite(self._artwork.solid, box.centre, 1)
        sprite.size, sprite.color = (box.width, box.height), _SHADE
        self.ghosts.append(sprite)

    def update(self, seconds: float) -> None:
        for particle in self._particles:
            _fly(particle, seconds)
            if particle.life <= 0:
                self.sprites.remove(particle.sprite)
        self._particles = [particle for particle in self._particles if particle.life > 0]
        if self._glides:
            self._glide(seconds)

    def _glide(self, seconds: float) -> None:
        self._glide_time += seconds
        elapsed = self._glide_time % _GHOST_SECONDS
        share = eased(min(elapsed / _GLIDE_SECONDS, 1))
        for sprite, start, goal in self._glides:
            (x, y), (goal_x, goal_y) = start.box.centre, goal.box.centre
            sprite.angle = start.tilt + (goal.tilt - start.tilt) * share
            sprite.position = x + (goal_x - x) * share, -y - (goal_y - y) * share
            sprite.alpha = int(235 * min((_GHOST_SECONDS - elapsed) / 0.25, 1))
        if self._glide_time >= 2 * _GHOST_SECONDS:
            self.clear_ghosts()

    @staticmethod
    def _sprite(texture: arcade.Texture, centre: Point, scale: float) -> arcade.Sprite:
        return arcade.Sprite(texture, scale, centre[0], -centre[1])

    def _add(self, particle: _Particle) -> None:
        self._particles.append(particle)
        self.sprites.append(particle.sprite)


def _edged(text: Image.Image) -> Image.Image:
    """With a dark edge, to be read over cards and felt alike."""
    rim = max(text.height // 14, 2)
    text = ImageOps.expand(text, 2 * rim, (255, 255, 255, 0))
    image = Image.new("RGBA", text.size, (24, 22, 20))
    image.putalpha(
        text.getchannel("A").filter(ImageFilter.BoxBlur(rim)).point(lambda alpha: min(alpha * 7, 255))
    )
    image.alpha_composite(text)
    return image


def _fly(particle: _Particle, seconds: float) -> None:
    sprite = particle.sprite
    x, y = sprite.position
    particle.up -= particle.gravity * seconds
    particle.life -= seconds
    y += particle.up * seconds
    sprite.position = x + particle.across * seconds, y
    sprite.angle += particle.spin * seconds
    if particle.life < 0.3:
        sprite.alpha = max(int(particle.life / 0.3 * 255), 0)


def empty(sprites: arcade.SpriteList[arcade.Sprite]) -> None:
    while sprites:  # SpriteList.clear would allocate new buffers
        sprites.pop()
