import pyglet
import pytest

from game.paths import RESOURCES
from game.ui.platform.shared import SharedWindow


@pytest.mark.parametrize(
    ("bands", "direction"), [("BGRAAAAA", -1), ("BGRA", 1), ("ARGB", -1)], ids=["X11", "Windows", "macOS"]
)
def test_the_icon_has_the_bytes_that_pyglet_would_make_of_its_file(monkeypatch, bands, direction):
    monkeypatch.setattr(SharedWindow, "icon_bands", bands)
    icon, theirs = SharedWindow.icon(), pyglet.image.load(str(RESOURCES / "icons" / "rookery-48.png"))
    pitch = direction * 48 * len(bands)
    assert icon.get_bytes(bands, pitch) == theirs.get_image_data().get_bytes(bands, pitch)
