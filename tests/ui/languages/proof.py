"""Reads the top screen as it is painted, and finds the text that is cut short, hidden or out of place."""

import math
import re
from contextlib import ExitStack
from typing import NamedTuple
from unittest.mock import patch

from game.ui.box import Box
from game.ui.widgets import lettering
from game.ui.widgets.form import Form
from game.ui.widgets.sheet import Sheet

_ANYWHERE = Box(-1e6, -1e6, 2e6, 2e6)
_PLAIN_WORD = re.compile(r"\b[A-Za-z]{2,}\b(?!…)")
_THINNEST_SHAPE = 12  # a thinner one is a rule, a caret or a thread


class Line(NamedTuple):
    text: str
    ink: Box  # from the top of its capitals to its baseline
    clip: Box


class Proof:
    """For a window with one pixel to a point."""

    def __init__(self, player):
        self.lines, self._shapes, self._faults = [], [], []
        self._broken = set()
        self._screen, self._page = player.app.screens.top, player.app.screens.page
        with ExitStack() as stack:
            for owner, name in ((Sheet, "_write"), (Sheet, "fill"), (Sheet, "picture"), (Form, "panel")):
                self._listen(stack, owner, name)
            self._listen(stack, lettering, "fitted")
            self._listen(stack, Sheet, "lines")
            if table := getattr(self._screen, "table", None):
                table._painted = table._marked = None
                table.update(0)
                self._shapes.clear()  # what is printed on the felt lies over outlines and under cards
            self._screen.repaint(self._page, player.app.screens.scale)

    def faults(self):
        room = getattr(self._screen, "panel", None) or self._page
        shown = [line for line in self.lines if line.ink.overlap(line.clip)]
        yield from self._faults
        for index, (text, ink, clip) in enumerate(shown):
            seen = _within(ink, clip)
            if seen.width < ink.width - 1 or not _is_inside(seen, room):
                yield f"clipped: {text!r}"
            if text in self._broken:
                yield f"a word is broken: {text!r}"
            for other in shown[:index]:
                if abs(other.ink.y - ink.y) < 40 and seen.overlap(
                    _within(other.ink, other.clip).inset(-2, -1)
                ):
                    yield f"overlaps {other.text!r}: {text!r}"
            core = seen.inset(1)
            if any(core.overlap(shape) and not _is_inside(seen, shape) for shape in self._shapes):
                yield f"crosses the edge of a button, tile or picture: {text!r}"
        controls = self._screen.form.controls.items()
        for name, control in controls:
            if control.clip is None and not _is_inside(control.box, room):
                yield f"clipped: the control {name!r}"

    def plain_english(self, *names):
        """In the pseudo-language, the lines with a word that has no accent, and is in none of the names."""
        for line in self.lines:
            if set(_PLAIN_WORD.findall(line.text)) - set(_PLAIN_WORD.findall(" ".join(names))):
                yield f"not translated: {line.text!r}"

    def _listen(self, stack, owner, name):
        real, note = getattr(owner, name), getattr(self, f"_on_{name.lstrip('_')}")

        def noted(*given, **named):
            result = real(*given, **named)
            note(result, *given, **named)
            return result

        stack.enter_context(patch.object(owner, name, noted))

    @property
    def _clip(self):
        return self._screen.form.canvas.clip or _ANYWHERE

    def _on_write(self, _, sheet, box, text, style, colour, align):
        width, height = lettering.width_of(text, style, sheet.scale), style.size * 0.7
        ink = Box(box.x + (box.width - width) * align.value, box.centre[1] - height / 2, width, height)
        if text.strip():
            self.lines.append(Line(text, ink, self._clip))

    def _on_fitted(self, fit, text, *_):
        if fit.lines[-1].endswith("…") and fit.lines != (text,) and len(fit.lines) == 1:
            self._faults.append(f"cut short: {text!r}")

    def _on_lines(self, lines, sheet, message, style, width):
        """Text is often wrapped only to be measured, so these are no fault until they are painted."""
        words = set(str(message).split())
        self._broken |= {str(line) for line in lines if not words.issuperset(str(line).split())}

    def _on_fill(self, _, sheet, box, *style):
        if min(box.width, box.height) >= _THINNEST_SHAPE:
            self._shapes.append(_within(box, self._clip))

    def _on_picture(self, _, sheet, draw, subject, centre, size, colour=None):
        stamp = sheet._textures.get(draw, *subject, max(round(size), 4))
        self._shapes.append(
            _within(Box(*centre, 0, 0).inset(-stamp.width / 2, -stamp.height / 2), self._clip)
        )

    def _on_panel(self, _, form, box):
        """A notice hides what is beneath it, and is meant to."""
        self.lines = [line for line in self.lines if not line.ink.overlap(box)]
        self._shapes = [shape for shape in self._shapes if not shape.overlap(box)] + [box]


def _within(box, clip):
    x, y = max(box.x, clip.x), max(box.y, clip.y)
    return Box(x, y, max(min(box.right, clip.right) - x, 0), max(min(box.bottom, clip.bottom) - y, 0))


def _is_inside(box, room):
    return math.isclose(box.overlap(room.inset(-1)), box.width * box.height, abs_tol=0.01)
