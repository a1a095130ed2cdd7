"""The colours of cards and tables."""

from typing import NamedTuple

PAPER = "#fffdf7"
EDGE = "#7d7a72"

_BLACK, _RED = "#1a1f2b", "#cc1633"
# By suit. Four colours stay warm for the red suits and cool for the black, as many games alternate them.
TWO_INKS = (_BLACK, _RED, _RED, _BLACK)
FOUR_INKS = ("#0f5fc2", "#b54e00", _RED, _BLACK)


class Dress(NamedTuple):
    """What a suit's courts wear. Each field colours the class of that name in the SVG sources."""

    robe: str
    shade: str
    trim: str
    sky: str
    lining: str


DRESSES = (
    Dress(robe="#14808f", shade="#0b5866", trim="#86cfcf", sky="#d9f0ec", lining="#27335f"),
    Dress(robe="#e2582a", shade="#ad3516", trim="#f9b99c", sky="#feebe0", lining="#7c1d33"),
    Dress(robe="#d22444", shade="#931433", trim="#f6a3ae", sky="#fde2e1", lining="#2d3468"),
    Dress(robe="#3d55ab", shade="#273577", trim="#a3b7ec", sky="#dfe8fa", lining="#a92a40"),
)


class Ground(NamedTuple):
    middle: str
    corner: str


GROUNDS = {
    "green": Ground("#1b6b50", "#0c3d30"),
    "ocean": Ground("#1c5f86", "#0c2f4b"),
    "slate": Ground("#434c5a", "#1e232c"),
    "plum": Ground("#5a4079", "#2b1d42"),
    "claret": Ground("#7d2c3b", "#42141f"),
    "wood": Ground("#8a5630", "#472611"),
    "ice": Ground("#0f6285", "#052445"),
    "night": Ground("#16204c", "#060919"),
}
