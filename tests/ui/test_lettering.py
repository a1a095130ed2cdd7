from pathlib import Path

import font_source_sans_pro
import pytest
from PIL import Image, ImageDraw, ImageFont

from build_scripts.machine.catalogues import sources
from game.ui.widgets import theme
from game.ui.widgets.lettering import fitted, shortened, text_image, width_of, wrap


@pytest.mark.parametrize("width", [40, 120, 200])
def test_a_line_that_is_cut_short_fits_even_if_its_wide_letters_come_first(width):
    line = shortened("WWW MMM WWW MMM WWW" + " ill" * 30, theme.BODY, 1, width)
    assert width - 20 < width_of(line, theme.BODY, 1) <= width


@pytest.mark.parametrize("weight", ["Regular", "Semibold", "Bold"])
def test_the_font_has_the_letters_and_marks_of_every_language(weight):
    def look(letter):
        return text_image(letter, 16, weight).tobytes()

    letters = "".join(map(chr, range(0x430, 0x450))) + "ёäöüßàâæçéèêëîïôœùûÿáíñóúãõ"
    marks = "¿¡ºª«»„“”…№·→\u2018\u2019\u2013\u2014\u2011\u00a0\u2009\u202f"
    catalogues = "".join(path.read_text("utf-8") for path in sources())
    wanted = set(letters + letters.upper() + marks + catalogues) - set("\n\t")
    assert [letter for letter in wanted if look(letter) == look("\u4e00")] == []


@pytest.mark.parametrize(("pixels", "weight"), [(11, "Semibold"), (16, "Regular"), (85, "Bold")])
@pytest.mark.parametrize("word", ["AVATAR", "(fjord)", "Tÿffe,", "„Ёжик“", "1:07"])
def test_a_word_put_together_from_letters_is_as_pillow_would_draw_it(word, pixels, weight):
    path = Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
    font = ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
    ours, whole = text_image(word, pixels, weight).getchannel("A"), Image.new("L", (600, 300))
    ImageDraw.Draw(whole).text((50, 50), word, 255, font)
    assert ours.crop(ours.getbbox()).tobytes() == whole.crop(whole.getbbox()).tobytes()


def test_no_line_ends_at_a_no_break_space():
    room = width_of("Puis-je gagner", theme.BODY, 1) + 1
    assert wrap("Puis-je gagner\u00a0?", theme.BODY, 1, room) == ("Puis-je", "gagner\u00a0?")


def test_a_long_label_is_set_smaller_then_on_two_lines_and_only_then_cut():
    def fit(share, height):
        lines, style = fitted(
            "Neues Spiel", theme.BODY, 1, share * width_of("Neues Spiel", theme.BODY, 1), height
        )
        return lines, style.size < theme.BODY.size

    assert fit(1, 36) == (("Neues Spiel",), False)
    assert fit(0.95, 36) == fit(0.8, 20) == (("Neues Spiel",), True)
    assert fit(0.6, 36) == (("Neues", "Spiel"), True)
    assert fit(0.6, 20)[0][0].endswith("…")
