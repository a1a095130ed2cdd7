"""CPU time to draw the art, and to load the same faces from the cache or, as a baseline, from PNG files."""

import io
import os
import statistics
import tempfile
import time
from functools import partial

from PIL import Image

from game.ui.art.card_cache import CardCache, DeckSpec
from game.ui.art.deck_worker import DeckWorker
from game.ui.art.packed_cards import pack
from game.ui.art.pictures import ICONS, face_image, icon_image
from game.ui.art.style import CardStyle
from game.ui.art.tables import ground_image, tile_image


def milliseconds(work, repeats=7):
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def decode(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


def measure_deck(width):
    def draw():
        return [face_image(face, width, CardStyle()) for face in range(52)]

    faces = draw()
    CardCache().save(DeckSpec(width), pack(faces))
    pngs = [png(face) for face in faces]
    worker = DeckWorker(lambda: None)
    print(
        f"{width} px: draw {milliseconds(draw, 3):.0f} ms,",
        f"read {milliseconds(lambda: list(worker.at_once(width, CardStyle()).faces)):.0f} ms,",
        f"52 PNGs {milliseconds(lambda: [decode(data) for data in pngs]):.0f} ms",
    )


def measure_table(table):
    tiles = (
        f"tile of {side} px {milliseconds(partial(tile_image, table, side), 3):.0f} ms"
        for side in (1024, 2048)
    )
    print(f"{table}: ground {milliseconds(partial(ground_image, table)):.0f} ms", *tiles, sep=", ")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROOKERY_HOME"] = home
        for width in (110, 160, 260, 350):
            measure_deck(width)
    names = [path.stem for path in (ICONS / "interface").iterdir()]
    print(
        f"icon, 24 px: {milliseconds(lambda: [icon_image(name, 24) for name in names]) / len(names):.2f} ms"
    )
    for table in ("green", "wood", "ice", "night"):
        measure_table(table)


if __name__ == "__main__":
    main()
