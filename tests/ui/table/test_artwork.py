import pytest
from PIL import Image, ImageChops

from game.ui.art.deck_worker import Deck
from game.ui.art.pictures import back_image, face_image
from game.ui.art.style import CardStyle


@pytest.mark.parametrize(("drawn", "shown"), [(53, 53), (347, 347), (160, 23), (160, 71)])
def test_a_card_lies_on_its_shadow_as_if_all_of_it_had_been_blended(play, drawn, shown):
    from game.ui.table.artwork import Artwork

    play(settle=False)
    style = CardStyle()
    face = face_image(0, drawn, style)
    artwork = Artwork(Deck(drawn, style, [face], back_image(style.back, 8)), shown)
    blended = artwork._resting_shadow.copy()
    blended.alpha_composite(
        face.resize((shown, artwork.height), Image.Resampling.HAMMING), (artwork._border,) * 2
    )
    difference = ImageChops.difference(blended, artwork.texture(0).image)
    assert max(most for _, most in difference.getextrema()) <= 1
