"""A screen's picture: sheets in order, some clipped, with live tables between them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from pyglet import gl

from game.ui.box import Box
from game.ui.widgets.allowance import Allowance
from game.ui.widgets.sheet import Sheet
from game.ui.widgets.textures import Textures
from game.ui.widgets.transcript import Transcript


class _OutOfTime(Exception):
    pass


class Canvas:
    """Its first painting breaks off when the frame's time is up, and is begun again until it is `ready`.

    Each gets further than the last, since what was slow has been kept.
    """

    def __init__(self, textures: Textures, allowance: Allowance) -> None:
        self.ready = False
        self.scale = 1.0
        self.clip: Box | None = None
        self.transcript: Transcript | None = None  # given one, it makes another at each painting
        self._textures, self._allowance = textures, allowance
        self._sheets: list[Sheet] = []
        self._used = 0
        self._passes: list[tuple[Callable[[], None], Box | None]] = []

    @property
    def sheet(self) -> Sheet:
        return self._sheets[self._used - 1]

    @contextmanager
    def painting(self, scale: float) -> Iterator[None]:
        self.scale, self.clip, self._used = scale, None, 0
        self._passes.clear()
        self.transcript = self.transcript and Transcript()
        self._turn_sheet()
        with suppress(_OutOfTime):
            yield
            for sheet in self._sheets[: self._used]:
                sheet.end()
            self.ready = True

    def keep_to_time(self) -> None:
        """To be called before slow work, and only such as the next painting will not have to do again."""
        if not (self.ready or self._allowance.has_time()):
            raise _OutOfTime

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.clip = box
        self._turn_sheet()
        yield
        self.clip = None
        self._turn_sheet()

    def embed(self, draw: Callable[[], None], box: Box) -> None:
        """Have something else drawn at this point of every frame."""
        self._passes.append((draw, box))
        self._turn_sheet()

    def forget(self) -> None:
        self.ready, self.transcript = False, None
        self._passes.clear()

    def draw(self, width: int, height: int) -> None:
        for draw, clip in self._passes:
            box = clip.scaled(self.scale) if clip else Box(0, 0, width, height)
            gl.glScissor(
                int(box.x), height - int(box.bottom), max(int(box.width), 0), max(int(box.height), 0)
            )
            draw()

    def _turn_sheet(self) -> None:
        if self._used == len(self._sheets):
            self._sheets.append(Sheet(self._textures, self.keep_to_time))
        self._used += 1
        self.sheet.begin(self.scale)
        self.sheet.transcript = self.transcript
        self._passes.append((partial(self.sheet.sprites.draw, pixelated=True), self.clip))
