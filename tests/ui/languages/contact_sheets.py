"""Screenshots, four to a sheet, for reading a language through."""

from PIL import Image

from game.ui.widgets.lettering import text_image

_ACROSS, _DOWN, _TITLE, _GAP = 2, 2, 26, 8


def save(pictures, folder, code):
    """`pictures` are all of one size, by name."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{code}-[0-9][0-9][0-9].png"):
        old.unlink()
    named, (width, height) = list(pictures.items()), next(iter(pictures.values())).size
    for number, first in enumerate(range(0, len(named), _ACROSS * _DOWN), 1):
        sheet = Image.new("RGB", (_ACROSS * (width + _GAP) - _GAP, _DOWN * (height + _TITLE)), "#555")
        for place, (name, picture) in enumerate(named[first : first + _ACROSS * _DOWN]):
            x, y = place % _ACROSS * (width + _GAP), place // _ACROSS * (height + _TITLE)
            title = text_image(name, 16, "Semibold")
            sheet.paste(title, (x + 4, y + 2), title)
            sheet.paste(picture, (x, y + _TITLE))
        sheet.save(folder / f"{code}-{number:03}.png", compress_level=1)
