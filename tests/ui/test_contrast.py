"""WCAG 2 level AA: the theme, all that the screens paint, and the marks on every table."""

from functools import cache, partial
from itertools import combinations

import pytest
from PIL import ImageColor

from game.session.options import TABLES
from game.ui.art.palette import FOUR_INKS, PAPER, TWO_INKS
from game.ui.art.tables import GROUND_SIZE, table_image
from game.ui.table import dimming
from game.ui.table import marks as marks_module
from game.ui.table.marks import Glow, Highlight
from game.ui.widgets import theme
from game.ui.widgets.form import Look
from tests.ui.contrast import FOR_MARKS, FOR_TEXT, contrast, luminance, over, strokes_of
from tests.ui.languages.walk import clear_the_way, walk
from tests.ui.tables import numbered, one_slip, penguin_on_aces

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


@cache
def extremes(table):
    """Its darkest and its lightest patch, each as large as a letter's stroke is long."""
    felt = table_image(table, GROUND_SIZE, 1024).reduce(8)
    colours = sorted((colour[:3] for _, colour in felt.getcolors(felt.width * felt.height)), key=luminance)
    return colours[0], colours[-1]


def faults(strokes, grounds):
    return [
        f"{stroke.kind} {example!r} in {stroke.ink}: {worst:.2f}"
        for stroke, example in strokes.items()
        if (worst := min(map(stroke.contrast_on, grounds))) < stroke.needs
    ]


def test_the_measure_gives_the_known_figures():
    assert contrast(_BLACK, _WHITE) == pytest.approx(21)
    assert contrast((118, 118, 118, 255), _WHITE) == pytest.approx(4.54, abs=0.01)
    assert contrast((0, 0, 0, 137), _WHITE) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("ground", ["BAR", "PANEL", "WELL", "RAISED", "HOVERED"])
def test_text_stands_out_from_every_ground(ground):
    for ink in ("TEXT", "MUTED", "ACCENT", "GOOD", "FOCUS"):
        assert contrast(getattr(theme, ink), getattr(theme, ground)) >= FOR_TEXT, ink


@pytest.mark.parametrize("look", Look)
def test_a_buttons_label_stands_out_under_the_pointer_too(look):
    *fills, ink = look.value
    assert all(contrast(ink, fill or theme.PANEL) >= FOR_TEXT for fill in fills)


def test_all_text_and_icons_of_every_screen_stand_out_whatever_lies_behind_it(play, monkeypatch):
    clear_the_way(monkeypatch)
    player, strokes = play(size=(800, 600), speed="off"), {}
    screens = player.app.screens
    for _ in walk(player, ["penguin"]):
        player.wait(0)
        paint = partial(screens.top.repaint, screens.page, screens.scale)
        strokes |= strokes_of(paint, monkeypatch, screens.top.form.canvas)
    shown = {stroke: example for stroke, example in strokes.items() if stroke.kind != "outline"}
    assert len(shown) > 30
    assert not (found := faults(shown, (_WHITE, _BLACK))), "\n".join(found)


def test_the_marks_of_the_felt_stand_out_on_every_table(play, monkeypatch):
    """Outlines, signs, names, numbers, a dial, tags, badges and highlights."""
    player, strokes = play(speed="off"), {}
    deals = map(
        numbered, ("accordion", "grandfathers-clock", "montana", "pyramid", "calculation", "spider-1")
    )
    for deal in (*deals, penguin_on_aces(), one_slip()):
        player.session.start(deal=deal)
        if deal.engine.game.id == "golf":
            player.make("deal")
        player.settle()
        table = player.table
        for glow in Glow:
            table.highlight("advice", [Highlight(glow, 0, 1)])
            table._marks._painted = table._small_print._painted = None
            strokes |= strokes_of(table._paint, monkeypatch)
    # The dark line inside the keyboard's frame is there to part it from a white card.
    marks = {stroke: example for stroke, example in strokes.items() if stroke[:2] != ("outline", theme.BAR)}
    assert {stroke.kind for stroke in marks} == {"text", "icon", "outline"}
    found = [f"{table}: {fault}" for table in TABLES for fault in faults(marks, extremes(table))]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("table", TABLES)
def test_a_card_stands_out_from_every_table_even_when_dimmed(table):
    for tint in (_WHITE, dimming._DIMMED):
        assert contrast(tinted(PAPER, tint), extremes(table)[1]) >= FOR_MARKS


def tinted(colour, tint):
    return [value * share / 255 for value, share in zip(ImageColor.getrgb(colour), tint, strict=True)]


@pytest.mark.parametrize("ink", sorted({*TWO_INKS, *FOUR_INKS}))
def test_a_dimmed_card_can_still_be_read(ink):
    assert contrast(tinted(ink, dimming._DIMMED), tinted(PAPER, dimming._DIMMED)) >= FOR_TEXT


@pytest.mark.parametrize("ink", sorted({*TWO_INKS, *FOUR_INKS}))
def test_the_bold_index_of_a_discarded_or_highlighted_card_has_the_ratio_for_large_text(ink):
    pairs = [[tinted(colour, dimming._DISCARDED) for colour in (ink, PAPER)]]
    for glow in Glow:
        wash = theme.faded(glow.value[0], marks_module._WASH)
        pairs.append([over(wash, ImageColor.getrgb(colour)) for colour in (ink, PAPER)])
    assert min(contrast(*pair) for pair in pairs) >= FOR_MARKS


def test_no_two_highlights_differ_by_colour_alone():
    for one, other in combinations(Glow, 2):
        assert one.value[2:] != other.value[2:] or not 0.8 < one.value[1] / other.value[1] < 1.25
