"""How far a long list or page has been scrolled."""

from collections.abc import Iterator

from game.ui.box import Box, Point
from game.ui.widgets import theme
from game.ui.widgets.sheet import Sheet


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.view = Box(0, 0, 0, 0)
        self._goal = 0.0
        self._length = 0.0

    @property
    def track(self) -> Box:
        """Where the bar can be grabbed: just right of the view."""
        return Box(self.view.right, self.view.y, 14, self.view.height if self._hidden else 0)

    @property
    def gliding(self) -> bool:
        return self.offset != self._goal

    @property
    def rushing(self) -> bool:
        """Whether all that is in view is about to be scrolled past."""
        return abs(self._goal - self.offset) > self.view.height

    @property
    def _hidden(self) -> float:
        return max(self._length - self.view.height, 0)

    def frame(self, sheet: Sheet, view: Box, length: float) -> None:
        """Say what is being scrolled, and paint the bar."""
        self.view, self._length = view, length
        self.by(0)
        self.offset = min(self.offset, self._hidden)
        if self._hidden:
            thumb = max(view.height * view.height / length, 28)
            top = view.y + (view.height - thumb) * self.offset / self._hidden
            sheet.fill(Box(view.right + 5, top, 6, thumb), theme.DISABLED, 3)

    def rows(self, count: int, height: float) -> Iterator[tuple[int, Box]]:
        """Only the rows that are in view, with their places."""
        first, last = int(self.offset / height), int((self.offset + self.view.height) / height)
        for index in range(first, min(last + 1, count)):
            yield index, self.view._replace(y=self.view.y + index * height - self.offset, height=height)

    def by(self, distance: float) -> None:
        self._goal = min(max(self._goal + distance, 0), self._hidden)

    def reveal(self, top: float, height: float) -> None:
        self.by(min(top - self._goal, 0) or max(top + height - self._goal - self.view.height, 0))

    def bring_into_view(self, box: Box) -> None:
        """Something that was painted among what scrolls, though it may lie above or below the view."""
        if self.view.x <= box.centre[0] < self.view.right and box.height < self.view.height:
            self.reveal(box.y - self.view.y + self.offset, box.height)

    def drag_to(self, point: Point) -> None:
        share = (point[1] - self.view.y - 14) / max(self.view.height - 28, 1)
        self.offset = self._goal = min(max(share, 0), 1) * self._hidden

    def rewind(self) -> None:
        self.offset = self._goal = 0

    def update(self, seconds: float) -> bool:
        """Glide on, and say whether anything moved."""
        if not self.gliding:
            return False
        self.offset += (self._goal - self.offset) * min(seconds * 18, 1)
        if abs(self._goal - self.offset) < 1:
            self.offset = self._goal
        return True
