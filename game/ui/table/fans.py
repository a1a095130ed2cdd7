"""How far apart the cards of a fanned pile lie, when it has room and when it has not."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Lie(Enum):
    """A covered card, by how much the player needs to see of it."""

    HIDDEN = auto()
    INSIDE_RUN = auto()
    OPEN = auto()


class Spacing(NamedTuple):
    roomy: float
    readable: float
    hidden: float


@lru_cache(maxsize=256)
def fan_steps(lies: tuple[Lie, ...], spacing: Spacing, room: float) -> tuple[float, ...]:
    """The strip that shows of each covered card, giving up first what matters least."""
    roomy, readable, hidden = spacing
    stages = (
        (hidden, roomy, roomy),
        (hidden, readable, readable),
        (hidden / 3, readable, readable),
        (hidden / 3, readable * 0.35, readable),
        (0.0, 0.0, 0.0),
    )
    looser: list[float] = []
    for stage in stages:
        widths = dict(zip(Lie, stage, strict=True))
        steps = [widths[lie] for lie in lies]
        if sum(steps) <= room:
            break
        looser = steps
    if not looser:
        return tuple(steps)
    share = (room - sum(steps)) / (sum(looser) - sum(steps))
    return tuple(tight + (loose - tight) * share for tight, loose in zip(steps, looser, strict=True))


def magnified(steps: Sequence[float], lies: Sequence[Lie], lens: int, readable: float) -> Sequence[float]:
    """Spread a squeezed fan round one card, in the same length.

    The card's new strip includes its old one, so the card under the pointer stays under it.
    """
    before, after = sum(steps[:lens]), sum(steps[lens + 1 :])
    extra = min(readable - steps[lens], before + after)
    if lies[lens] is Lie.HIDDEN or extra <= 0:
        return steps
    kept = 1 - extra / (before + after)
    above = _nearest_first(steps[:lens][::-1], lies[:lens][::-1], before * kept, readable)
    below = _nearest_first(steps[lens + 1 :], lies[lens + 1 :], after * kept, readable)
    return [*above[::-1], steps[lens] + extra, *below]


def _nearest_first(
    steps: Sequence[float], lies: Sequence[Lie], length: float, readable: float
) -> list[float]:
    least = min(0.4, length / sum(steps)) if any(steps) else 0
    spare = length - least * sum(steps)
    spread = []
    for step, lie in zip(steps, lies, strict=True):
        gift = min((step if lie is Lie.HIDDEN else readable) - least * step, spare)
        spare -= gift
        spread.append(least * step + gift)
    return spread
