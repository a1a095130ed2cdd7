"""What was recovered from a damaged store and what was not, in words for the player."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.text.message import Clause, Message, Paragraph, Plural

# What a player would miss of each table. The others are made again, or show as deals that lost moves.
_MISSED = (
    # Translators: this and the next five follow "What may be missing, in part or in whole:"
    (Clause("your history"), {"deals"}),
    (Clause("your statistics"), {"statistics", "results"}),
    (Clause("your calendar"), {"days"}),
    (Clause("your goals"), {"goals", "feats"}),
    (Clause("your own games"), {"games"}),
    (Clause("your options"), {"options"}),
)


class Report(NamedTuple):
    found_anything: bool
    deals: int  # that the history has
    shortened: int  # deals that lost moves
    lost_in_play: int  # games whose current deal is gone
    incomplete: frozenset[str]  # tables

    def message(self, kept: Path) -> Message:
        return Paragraph(
            Message("Your saved games were damaged."),
            *self._outcome(),
            Message("The damaged file is kept as {path}.", path=str(kept)),
        )

    def _outcome(self) -> Iterator[Message]:
        if not self.found_anything:
            yield Message("Nothing could be recovered, so Rookery has started afresh.")
        elif not (losses := list(self._losses())):
            yield Message("Everything was recovered.")
        else:
            if self.deals:
                yield Plural(
                    "{number} deal was recovered.", "{number} deals were recovered.", number=self.deals
                )
            yield from losses
            yield Message("Everything else was recovered.")

    def _losses(self) -> Iterator[Message]:
        if self.shortened:
            yield Plural(
                "{number} deal lost some or all of its moves.",
                "{number} deals lost some or all of their moves.",
                number=self.shortened,
            )
        if self.lost_in_play:
            yield Plural(
                "{number} deal in play was lost.",
                "{number} deals in play were lost.",
                number=self.lost_in_play,
            )
        if missed := tuple(words for words, tables in _MISSED if tables & self.incomplete):
            yield Message("What may be missing, in part or in whole: {things}.", things=missed)
