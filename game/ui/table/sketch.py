"""A small still picture of a game's deal, on nothing. Imports no Arcade."""

from PIL import Image, ImageDraw

from game.model.cards import FACE, is_hidden
from game.model.engine import Engine
from game.ui.art.deck_worker import Deck
from game.ui.art.style import CORNER, card_height
from game.ui.box import Box
from game.ui.table.geometry import Geometry
from game.ui.table.tilt import Pose

_LAID_OUT_AT = 720  # pixels across, so that whole pixels do not coarsen the layout
_MARGIN = 0.045  # of the width
_BACK, _EMPTY = -1, -2


class Sketcher:
    """Every table is pasted together from cards of one width, and then shrunk to `size`."""

    def __init__(self, deck: Deck, size: tuple[int, int], left_handed: bool) -> None:
        self.size, self._deck, self._left_handed = size, deck, left_handed
        self._card = max(size[0] // 6, 8)
        self._stamps: dict[int, Image.Image] = {}

    def sketch(self, engine: Engine) -> Image.Image:
        area = Box(0, 0, _LAID_OUT_AT, _LAID_OUT_AT * self.size[1] / self.size[0])
        geometry = Geometry(engine, area.inset(_MARGIN * area.width), self._deck.style, self._left_handed)
        position, factor = engine.deal(1), self._card / geometry.width
        image = Image.new("RGBA", (round(area.width * factor), round(area.height * factor)))
        for pile, cards in enumerate(position.piles):
            faces = (_BACK if is_hidden(card) else card & FACE for card in cards)
            seen: dict[Pose, int] = dict(zip(geometry.poses(position, pile), faces, strict=True))
            if not cards and geometry.slots[pile].outlined:
                seen = {geometry.home_pose(pile): _EMPTY}
            for pose, face in seen.items():
                stamp, (x, y) = self.stamp(face), pose.box.centre
                if pose.tilt:
                    stamp = stamp.rotate(-pose.tilt, Image.Resampling.BILINEAR, expand=True)
                corner = round(x * factor - stamp.width / 2), round(y * factor - stamp.height / 2)
                if face == _EMPTY:
                    image.alpha_composite(stamp, corner)
                else:  # quicker, and the same for what is opaque
                    image.paste(stamp, corner, stamp)
        return image.resize(self.size, Image.Resampling.HAMMING)

    def stamp(self, face: int) -> Image.Image:
        if face not in self._stamps:
            size = self._card, card_height(self._card, self._deck.style.aspect)
            if face == _EMPTY:
                stamp, fill, rim = Image.new("RGBA", size), (0, 0, 0, 45), (255, 255, 255, 110)
            else:
                card = self._deck.back if face == _BACK else self._deck.faces[face]
                stamp, fill, rim = card.resize(size, Image.Resampling.BOX), None, (110, 110, 105, 255)
            # A card's own edge is too fine to part it from the next at this size.
            edge = 0, 0, size[0] - 1, size[1] - 1
            ImageDraw.Draw(stamp).rounded_rectangle(
                edge, 1.5 * CORNER * size[0], fill, rim, size[0] // 28 or 1
            )
            self._stamps[face] = stamp
        return self._stamps[face]
