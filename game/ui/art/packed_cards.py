"""Cards as bytes, each deflated alone, so that a deck opens at once and takes little memory."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import TypeAlias, overload

from PIL import Image

Cards: TypeAlias = Sequence[Image.Image]
_MARK = b"CARD"
_START = struct.Struct("<4sI")  # the mark, and a checksum of the rest


class _Deflated(Sequence[Image.Image]):
    def __init__(self, size: tuple[int, int], cards: list[bytes]) -> None:
        self._size, self._cards = size, cards

    def __len__(self) -> int:
        return len(self._cards)

    @overload
    def __getitem__(self, index: int) -> Image.Image: ...
    @overload
    def __getitem__(self, index: slice) -> Cards: ...
    def __getitem__(self, index: int | slice) -> Image.Image | Cards:
        if isinstance(index, slice):
            return _Deflated(self._size, self._cards[index])
        return _image(self._size, zlib.decompress(self._cards[index], bufsize=_length(self._size)))


def pack(cards: Iterable[Image.Image]) -> bytes:
    """All of one size. After the start come that size, their number, the length of each, and the cards."""
    images = list(cards)
    deflated = [zlib.compress(image.tobytes()) for image in images]
    figures = *images[0].size, len(images), *map(len, deflated)
    rest = struct.pack(f"<{len(figures)}I", *figures) + b"".join(deflated)
    return _START.pack(_MARK, zlib.crc32(rest)) + rest


def unpack(packed: bytes, size: tuple[int, int], count: int) -> Cards:
    """Raises ValueError if the data is damaged, or is not so many cards of that size."""
    if not packed.startswith(_MARK):
        return _unpack_one_stream(packed, size, count)
    head, rest = struct.Struct(f"<{3 + count}I"), packed[_START.size :]
    if len(rest) < head.size or _START.unpack_from(packed)[1] != zlib.crc32(rest):
        raise ValueError("The stored cards are damaged.")
    width, height, stored, *lengths = head.unpack_from(rest)
    if (width, height, stored) != (*size, count):
        raise ValueError("The stored cards are of another size.")
    return _Deflated(
        size, [rest[start:end] for start, end in pairwise(accumulate(lengths, initial=head.size))]
    )


def _unpack_one_stream(packed: bytes, size: tuple[int, int], count: int) -> Cards:
    """As earlier releases wrote them, and as the decks that were added then still are."""
    try:
        pixels = zlib.decompress(packed)
    except zlib.error as error:
        raise ValueError("The stored cards are damaged.") from error
    length = _length(size)
    if len(pixels) != count * length:
        raise ValueError("The stored cards are of another size.")
    return [_image(size, pixels[start : start + length]) for start in range(0, len(pixels), length)]


def _length(size: tuple[int, int]) -> int:
    return 4 * size[0] * size[1]


def _image(size: tuple[int, int], pixels: bytes) -> Image.Image:
    return Image.frombuffer("RGBA", size, pixels, "raw", "RGBA", 0, 1)
