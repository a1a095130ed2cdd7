"""The other ways to play that a review can put on the table in place of the player's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.hints.review.findings import Review
from game.hints.review.words import Summary
from game.model.position import Move
from game.text.message import InContext, Message


class Variation(NamedTuple):
    id: str
    label: Message
    summary: Summary
    moments: tuple[int, ...]  # where it leaves the player's moves, and where it rejoins them if it does
    moves: tuple[Move, ...]  # from where it leaves them, to a win


def variations(moves: Sequence[Move], review: Review) -> Iterator[Variation]:
    if not review.done:
        return
    if (detour := review.detour) and detour.shortcut:
        rejoins = detour.start + len(detour.shortcut)
        details = Message(
            "The moves between the two pins do the work of your moves {first} to {last}.",
            first=detour.start + 1,
            last=detour.end,
        )
        summary, onward = Summary(Message("The shortcut"), details), (*detour.shortcut, *moves[detour.end :])
        yield Variation(
            "shortcut", InContext("a shorter way", "Shortcut"), summary, (detour.start, rejoins), onward
        )
    if review.solution and not (review.won and len(review.solution) == review.length):
        details = Message(
            "It takes over at move {first}, and wins at move {last}. You can play on from any point.",
            first=review.fork + 1,
            last=review.fork + len(review.solution),
        )
        summary = Summary(Message("The solver\u2019s way"), details)
        yield Variation("solver", Message("Solver\u2019s moves"), summary, (review.fork,), review.solution)
