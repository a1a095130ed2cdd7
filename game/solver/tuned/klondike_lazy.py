"""The plays of draw-one Klondike, where a card stays in the talon until another needs it.

There any card of the talon can be had at any time, so it is never worse off for waiting. A win can be copied
with each such card played only just before the card that lies on it, or that follows it home. That leaves far
fewer tables. Whatever is lost here is lost with any other draw too.
"""

from collections.abc import Iterator

from game.solver.tuned.klondike_table import (
    Play,
    Setting,
    Step,
    Table,
    openings,
    predecessors,
    successors,
    uprooted,
)
from game.solver.tuned.packed import cards_in


def lazy_plays(table: Table, setting: Setting, safe: int) -> Iterator[Step]:
    """As `plays`, but several at a time. The talon is a set, so clicks are not counted."""
    (showing, roots, wanted), talon, _ = table
    in_talon = sum(1 << card for card in talon)
    uncovered, fits = openings(showing, roots, showing ^ roots, setting)

    def step(made: tuple[Play, ...]) -> Step:
        now_showing, now_roots, now_wanted = showing, roots, wanted
        for card, goes_home in made:
            now_showing, now_roots = uprooted(now_showing | 1 << card, now_roots, card, setting)
            if goes_home or successors(1 << card) & now_wanted:
                now_wanted ^= 1 << card | successors(1 << card)
            now_showing ^= goes_home << card
        return made, 0, ((now_showing, now_roots, now_wanted), talon.translate(None, bytes(dict(made))), 0)

    def lay(card: int) -> Iterator[tuple[Play, ...]]:
        """Each way to put a card in a column, with the fewest cards of the talon under it."""
        if fits >> card & 1:
            yield ((card, False),)
        else:
            for parent in cards_in(in_talon & 3 << (card & ~1) + 4):
                yield from ((*under, (card, False)) for under in lay(parent))

    if ready := wanted & safe & (in_talon | showing & uncovered):
        yield step(((ready.bit_length() - 1, True),))
        return
    for card in cards_in(roots | predecessors(wanted)):
        yield from map(step, lay(card))
    for card in cards_in(wanted):
        before: tuple[Play, ...] = ()
        while in_talon >> card & 1:
            before, card = (*before, (card, True)), successors(1 << card).bit_length() - 1
        if (showing & uncovered) >> card & 1:
            yield step((*before, (card, True)))
        elif showing >> card & in_talon >> (card ^ 1) & 1:  # what lies on it can hop to its twin
            yield from (step((*twin, *before, (card, True))) for twin in lay(card ^ 1))
