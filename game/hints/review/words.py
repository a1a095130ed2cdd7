"""A review in words. Each sentence says no more than the findings show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.explain.moves import move_in_words
from game.hints.review.findings import Blame, Detour, Judgement, Review, Stretch
from game.hints.unseen import is_uncertain
from game.model.engine import Engine
from game.model.position import Move, Position
from game.model.seen import at_a_glance
from game.solver.answer import Verdict
from game.text.message import InContext, Message, Paragraph, Plural

VERDICT_NAMES: dict[Verdict, Message] = {
    Verdict.WINNABLE: InContext("a position", "Can be won"),
    Verdict.UNWINNABLE: InContext("a position", "Lost"),
    Verdict.UNKNOWN: InContext("a position", "Not known"),
}


class Summary(NamedTuple):
    headline: Message
    details: Message


def summary(engine: Engine, line: Sequence[Position], moves: Sequence[Move], review: Review) -> Summary:
    if review.won:
        return _of_a_win(review, peeks=is_uncertain(engine, at_a_glance(line[0])))
    if review.has_doubt and not review.done:
        return Summary(
            Message("Looking through your game…"), Message("Drag along the timeline, or use the arrow keys.")
        )
    if review.winnable_to < 0:
        return _with_no_win_found(review)
    if review.winnable_to == review.length:
        return Summary(Message("This game can still be won"), Message("None of your moves has lost it."))
    position = line[review.fork]
    better = move_in_words(engine, position, review.solution[0])
    if not review.losing_move:
        return _with_doubt(review, better)
    instead = Message("This would have kept the win: {move}.", move=better)
    # Translators: the move that the player made
    played = Message("Your move: {move}.", move=move_in_words(engine, position, moves[review.fork]))
    grounds = _grounds(review.judgement) if review.judgement else Message("Judging the move…")
    return Summary(_of_the_loss(review.losing_move, review.judgement), Paragraph(played, instead, grounds))


def report(
    engine: Engine, line: Sequence[Position], moves: Sequence[Move], review: Review
) -> Iterator[Message]:
    """A finished review as the paragraphs of a page."""
    headline, details = summary(engine, line, moves, review)
    yield headline
    yield details
    if not review.won:
        yield Paragraph(*map(stretch_in_words, review.stretches))
    if review.solution:
        spelt = " ".join(map(str, review.solution))
        if review.fork:
            yield Message(
                "The solver\u2019s win after move {number}: {moves}", number=review.fork, moves=spelt
            )
        else:
            yield Message("The solver\u2019s win from the start: {moves}", moves=spelt)


def stretch_in_words(stretch: Stretch) -> Message:
    verdict, first, last = VERDICT_NAMES[stretch.verdict], stretch.first, stretch.last
    if last == 0:
        return Message("{verdict}: at the start.", verdict=verdict)
    if first == 0:
        return Message("{verdict}: from the start to move {last}.", verdict=verdict, last=last)
    if first == last:
        return Message("{verdict}: after move {last}.", verdict=verdict, last=last)
    return Message("{verdict}: after moves {first} to {last}.", verdict=verdict, first=first, last=last)


def _of_a_win(review: Review, peeks: bool) -> Summary:
    headline = Plural("Won in {number} move", "Won in {number} moves", number=review.length)
    if not review.done:
        return Summary(headline, Message("Looking for a shorter way…"))
    needed = len(review.solution)
    if needed == review.length:
        return Summary(headline, Message("The solver found no shorter way."))
    solver = Plural("The solver wins in {number} move.", "The solver wins in {number} moves.", number=needed)
    advantage = Message("It knows cards that you could not see.") if peeks else None
    detour = _detour(review.detour) if review.detour else Message("It found no detour in your own way.")
    return Summary(headline, Paragraph(solver, advantage, detour))


def _detour(detour: Detour) -> Message:
    first, last = detour.start + 1, detour.end
    if not detour.shortcut:
        return Message(
            "Your longest detour was moves {first} to {last}, which ended where they began.",
            first=first,
            last=last,
        )
    return Plural(
        "Your longest detour was moves {first} to {last}, where {number} move reaches the same table.",
        "Your longest detour was moves {first} to {last}, where {number} moves reach the same table.",
        first=first,
        last=last,
        number=len(detour.shortcut),
    )


def _with_no_win_found(review: Review) -> Summary:
    if review.lost_from == 0:
        return Summary(Message("This deal could not be won"), Message("None of your moves has lost it."))
    if review.lost_from > review.length:
        return Summary(
            Message("The solver cannot decide this game"),
            Message("It found no win at any point, but could not rule one out."),
        )
    return Summary(
        Message("No win was left after move {number}", number=review.lost_from),
        Message("The solver found none earlier either, so this deal may never have had one."),
    )


def _with_doubt(review: Review, better: Message) -> Summary:
    first = review.winnable_to + 1
    sure = Message("At move {number}, this was sure to keep the win: {move}.", number=first, move=better)
    if review.lost_from > review.length:
        return Summary(
            Message("No win is known after move {number}", number=first),
            Paragraph(Message("The solver found none, but could not rule one out."), sure),
        )
    return Summary(
        Message("One of moves {first} to {last} lost the game", first=first, last=review.lost_from),
        Paragraph(Message("The solver could not tell which."), sure),
    )


def _of_the_loss(number: int, judgement: Judgement | None) -> Message:
    if judgement and judgement.blame is Blame.MISTAKE:
        return Message("Move {number} lost the game: a mistake", number=number)
    if judgement and judgement.blame is Blame.BAD_LUCK:
        return Message("Move {number} lost the game: bad luck", number=number)
    if judgement and judgement.guesses:
        return Message("Move {number} lost the game, but was not clearly a mistake", number=number)
    return Message("Move {number} lost the game", number=number)


def _grounds(judgement: Judgement) -> Message:
    if judgement.open_table:
        return Message("Nothing was hidden, so luck played no part.")
    if not judgement.guesses:
        return Message("The solver could not tell whether that could have been foreseen.")
    if not judgement.rival:
        # Translators: {yours} is how many of the guessed games were won
        return Plural(
            "In {number} guess at the unseen cards, the solver won {yours} after your move, "
            "and found nothing better.",
            "In {number} guesses at the unseen cards, the solver won {yours} after your move, "
            "and found nothing better.",
            number=judgement.guesses,
            yours=judgement.kept,
        )
    # Translators: {yours} and {other} are how many of the guessed games were won, after each of two moves
    return Plural(
        "In {number} guess at the unseen cards, the solver won {yours} after your move "
        "and {other} after another.",
        "In {number} guesses at the unseen cards, the solver won {yours} after your move "
        "and {other} after another.",
        number=judgement.guesses,
        yours=judgement.kept,
        other=judgement.rival_kept,
    )
