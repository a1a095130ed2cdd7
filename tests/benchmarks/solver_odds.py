"""The share of deals that can be won, as published for games whose rules look the same as ours.

Percentages from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games",
JAIR 85, article 21 (2026), tables 1 to 3.
"""

import math

PUBLISHED = {
    "bakers-game": 75.053,
    "beleaguered-castle": 68.170,
    "black-hole": 86.944,
    "carpet": 95.186,
    "eight-off": 99.8805,
    "forecell": 85.617,
    "freecell": 99.9989,
    "golf": 45.109,
    "klondike-1": 90.480,
    "klondike-3": 81.945,
    "mrs-mop": 97.992,
    "seahaven-towers": 89.332,
    "simple-simon": 97.450,
    "streets-and-alleys": 51.187,
}
_Z = 2.576  # for 99%


def interval(won, undecided, deals):
    """Wilson's, in percent, with the undecided deals lost at its low end and won at its high end."""
    return _bound(won / deals, deals, -_Z), _bound((won + undecided) / deals, deals, _Z)


def _bound(share, deals, z):
    spread = z * math.sqrt(share * (1 - share) / deals + z * z / (4 * deals * deals))
    return 100 * (share + z * z / (2 * deals) + spread) / (1 + z * z / deals)
