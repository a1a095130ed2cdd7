"""Says why a line begins as it does, from nothing but what the player can see."""

from collections.abc import Sequence
from itertools import accumulate

from game.hints.reasons import reasons
from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.position import TRANSFER, Move, Position, Role
from game.text.message import Message, Paragraph

GUESSES = 3  # at the unseen cards, in all of which a reason must be true
_LOOK_AHEAD = 8  # moves, which is about as far as a person would follow


def explained(engine: Engine, guesses: Sequence[Position], line: Sequence[Move]) -> Message:
    """What the first move does, and what it is for. `guesses` are positions that look like the real one."""
    position, move = guesses[0], line[0]
    first, *others = ([reason for reason in reasons(engine, guess, move) if reason] for guess in guesses)
    own = next(reason for reason in first if all(reason in each for each in others))
    if move == engine.deal_move:
        is_last_choice = len(line) == 1 and engine.deals_left(position) and len(engine.moves(position)) > 1
        aside = Message("No move on the table looks better.") if is_last_choice else None
        return _of_a_click(engine, position, line) or Paragraph(own, aside)
    if turns_up(position, move) and engine.spots[move.sources[0]].role is Role.TABLEAU:
        return _of_turning_up(engine, position, move)
    later = None if gain(engine, position, move) else purpose(engine, position, line)
    repeats = later and "card" in own.slots and own.slots["card"] == later.slots.get("card")
    return own if repeats or not later else Paragraph(own, later)


def purpose(engine: Engine, position: Position, line: Sequence[Move]) -> Message | None:
    """The first gain in the line that could not be had without its first move."""
    positions = list(accumulate(line[:_LOOK_AHEAD], engine.apply, initial=position))
    without = position
    for before, move in zip(positions[1:-1], line[1:], strict=False):
        is_transfer = move.kind == TRANSFER
        if not engine.refusal(without, move) and (not is_transfer or move.card(without) == move.card(before)):
            without = engine.apply(without, move)
        elif gained := gain(engine, before, move):
            return gained
        elif move == engine.deal_move:
            return Message("That prepares for a deal.")
    return None


def gain(engine: Engine, before: Position, move: Move) -> Message | None:
    """What a move wins for good, worded as the purpose of an earlier one."""
    if move.kind != TRANSFER:
        return Message("That lets you clear more cards from the table.") if len(move.sources) > 1 else None
    card = engine.board.named(move.card(before))
    if turns_up(before, move):
        return Message("That lets you turn up the card under {card}.", card=card)
    if move.target in engine.board.homes:
        return Message("That lets you send {card} home.", card=card)
    after = engine.apply(before, move)
    if len(after.piles[move.target]) < len(before.piles[move.target]):
        return Message("That lets you clear more cards from the table.")
    return Message("That lets you make a space.") if makes_space(engine, before, after) else None


def turns_up(position: Position, move: Move) -> bool:
    """Whether the move uncovers a face-down card."""
    beneath = position.piles[move.sources[0]][: -move.count]
    return move.kind == TRANSFER and bool(beneath) and is_hidden(beneath[-1])


def makes_space(engine: Engine, before: Position, after: Position) -> bool:
    return sum(bool(before.piles[pile]) - bool(after.piles[pile]) for pile in engine.board.tableau) > 0


def _of_turning_up(engine: Engine, position: Position, move: Move) -> Message:
    hidden = {pile: sum(map(is_hidden, position.piles[pile])) for pile in engine.board.tableau}
    here = hidden.pop(move.sources[0])
    others = [count for count in hidden.values() if count]
    if here == 1:
        return Message("Turns up the last hidden card of its column.")
    if others and here > max(others):
        return Message("Turns up a card in the column that hides the most.")
    if others and here < min(others):
        return Message("Turns up a card in the column that hides the fewest.")
    if move.target in engine.board.homes:
        return Message(
            "Sends {card} home, and turns up a card.", card=engine.board.named(move.card(position))
        )
    if engine.ordered(engine.apply(position, move), move.target, len(position.piles[move.target])):
        return Message("Adds to a run, and turns up a card.")
    return Message("Turns up a hidden card.")


def _of_a_click(engine: Engine, position: Position, line: Sequence[Move]) -> Message | None:
    if not engine.board.packet:
        return None
    if len(line) == 1 and any(turns_up(position, move) for move in engine.moves(position)):
        return Message("Shows more of the stock before you choose a move.")
    for clicks, move in enumerate(line):
        if move != engine.deal_move:
            if engine.board.waste not in move.sources:
                return None
            card = engine.board.named(position.piles[engine.board.waste][-1])
            if clicks == 1:
                return Message("Brings up {card}, which you can play.", card=card)
            return Message("Goes through the stock to {card}, which you can play.", card=card)
        position = engine.apply(position, move)
    return None
