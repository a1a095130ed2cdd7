import pytest

from game.ui.widgets import theme


@pytest.mark.parametrize(
    ("size", "density", "scale"),
    [((1280, 800), 1, 1), ((1920, 1080), 1, 1.25), ((2560, 1600), 2, 2), ((3840, 2160), 1, 2.5)],
)
def test_the_interface_keeps_its_proportion_on_dense_and_large_screens(size, density, scale):
    assert theme.scale_for(*size, density) == scale


def test_a_chosen_scale_is_a_share_of_the_screens_own_and_large_print_raises_only_the_default():
    assert theme.scale_for(3840, 2160, 2, 150) == theme.scale_for(3840, 2160, 2, 150, large_print=True) == 3
    assert theme.scale_for(1280, 800, 1, large_print=True) == 1.25


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1024, 600), (600, 1000), (1920, 1080)], ids=str)
def test_no_scale_leaves_a_page_too_little_room(size):
    scale = theme.scale_for(*size, 1, 200)
    assert all(side / scale >= least for side, least in zip(size, theme.SMALLEST_PAGE, strict=True))
