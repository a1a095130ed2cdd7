"""The words of a rules page, for the rules and the designer."""

from collections.abc import Callable, Collection, Sequence

from game.explain.rules_page import Section
from game.text.message import Message
from game.ui.box import Box
from game.ui.widgets import theme
from game.ui.widgets.form import Form
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.theme import Colour, Type

_MARGIN = 9  # left of the text


class RulesText:
    """Paragraphs that are `marked` stand out."""

    def __init__(
        self, sections: Sequence[Section], marked: Callable[[Message], bool] = lambda _: False
    ) -> None:
        self._sections = sections
        self._marked = {line for section in sections for line in section.paragraphs if marked(line)}

    def paint(
        self, form: Form, scroll: Scroll, view: Box, body: Type = theme.BODY, reveal: Collection[Message] = ()
    ) -> None:
        """The page scrolls to the first paragraph that it is to `reveal`."""
        lines: list[tuple[float, Message, Type, Colour]] = []
        top, extents = 0.0, {}
        for section in self._sections:
            lines.append((top, section.title, theme.HEADING, theme.ACCENT))
            top += theme.HEADING.leading + 2
            for paragraph in section.paragraphs:
                start = top
                for line in form.sheet.lines(paragraph, body, view.width - 8):
                    lines.append((top, line, body, theme.GOOD if paragraph in self._marked else theme.TEXT))
                    top += body.leading
                extents[paragraph] = start, min(top - start, view.height)
                top += 7
            top += 9
        scroll.frame(form.sheet, view, top - 16)
        if wanted := [extent for paragraph, extent in extents.items() if paragraph in reveal]:
            scroll.reveal(*wanted[0])
        with form.canvas.clipped(view.inset(-_MARGIN, 0)):
            for top, line, style, colour in lines:
                row = Box(view.x, view.y + top - scroll.offset, view.width + 8, style.leading)
                if row.overlap(view) or form.is_read_out:
                    form.sheet.text(row, line, style, colour)
                    if colour == theme.GOOD:  # a bar, so that colour is not the only sign
                        form.sheet.fill(row._replace(x=row.x - _MARGIN, width=3), colour)
