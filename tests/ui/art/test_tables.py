from itertools import groupby
from threading import Event

import pytest
from PIL import ImageChops, ImageStat

from game.model.cards import KING, SPADES, card_of
from game.session.options import DECKS, TABLES
from game.ui.art.patterns import PATTERNS
from game.ui.art.samples import card_sample, table_sample
from game.ui.art.style import CardStyle
from game.ui.art.tables import GROUND_SIZE, ground_image, table_image, tile_image
from tests.ui.contrast import contrast
from tests.ui.tables import numbered


@pytest.mark.parametrize("table", TABLES)
def test_soft_white_text_can_be_read_anywhere_on_a_table(table):
    for image in (
        ground_image(table),
        *(table_image(table, GROUND_SIZE, side).reduce(side // 128) for side in (1024, 2048)),
    ):
        for _, colour in image.getcolors(image.width * image.height):
            assert contrast([0.85 * 255 + 0.15 * value for value in colour[:3]], colour) >= 4.5


@pytest.mark.parametrize("table", TABLES)
def test_a_table_darkens_to_its_corners_without_bands(table):
    ground = ground_image(table)
    row = [ground.getpixel((x, 300)) for x in range(ground.width)]
    assert max(len(list(same)) for _, same in groupby(row)) < 20
    grey = ground.convert("L")
    assert grey.getpixel((grey.width // 2, grey.height // 2)) > grey.getpixel((0, 0)) + 10


def test_the_frost_on_the_ice_runs_on_from_tile_to_tile():
    frost = tile_image("ice", 512).getchannel("A")

    def step(image, x):
        """How much one column differs from the one before it."""
        change = ImageChops.difference(image, ImageChops.offset(image, 1, 0))
        return ImageStat.Stat(change.crop((x, 0, x + 1, 512))).mean[0]

    for image in (frost, frost.rotate(90)):
        assert step(image, 0) <= max(step(image, x) for x in range(8, 512, 8))


@pytest.mark.parametrize("table", PATTERNS)
def test_the_window_lays_tiles_over_the_whole_table_and_keeps_them_inside_a_preview(play, table):
    player = play(size=(1200, 700), table=table)
    area, picture = player.table.area, player.window.picture()
    expected = table_image(table, (round(area.width), round(area.height)), 1024).convert("RGB")
    bare = (900, 420, 1060, 640)  # across the join of two tiles
    shown = picture.crop((area.x, area.y, area.right, area.bottom))
    assert max(most for _, most in ImageChops.difference(shown, expected).crop(bare).getextrema()) <= 16

    pages = []
    for name in (table, "green"):
        player = play(size=(1200, 700), table=name)
        player.press("games")
        pages.append(player.window.picture())
    preview = player.app.screens.top.card.preview.table.area
    below = (preview.x, preview.bottom + 2, preview.right, preview.bottom + 30)
    assert pages[0].crop(below).tobytes() == pages[1].crop(below).tobytes()


def test_a_change_of_table_holds_up_no_frame_and_ends_with_the_last_one_chosen(play, monkeypatch):
    from game.ui.table import surface

    def felt(player):
        return player.window.picture().crop((300, 400, 700, 500))

    wood = felt(play(numbered("spider-1"), table="wood"))
    player = play(numbered("spider-1"), table="green")
    green, may_finish = felt(player), Event()
    monkeypatch.setattr(surface, "tile_image", lambda *wanted: may_finish.wait(30) and tile_image(*wanted))
    for table in ("ice", "wood"):
        player.session.settings.change("table", table)
        player.wait(0)
        assert felt(player) == green != wood
    may_finish.set()
    player.wait_for(lambda: felt(player) == wood)


def test_each_table_and_deck_has_its_own_sample_of_the_size_asked_for():
    tables, decks = (
        [table_sample(table, (81, 52)) for table in TABLES],
        [card_sample(card_of(KING, SPADES), CardStyle(deck=deck), 60) for deck in DECKS],
    )
    assert {sample.size for sample in tables} == {(81, 52)}
    assert {sample.size for sample in decks} == {(60, 84)}
    assert len({sample.tobytes() for sample in tables + decks}) == len(TABLES) + len(DECKS)
