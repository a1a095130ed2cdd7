"""Says in a few true words what a move achieves."""

from collections.abc import Iterator

from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.position import TRANSFER, Move, Position, Role
from game.text.message import Message, Written


def reason_for(engine: Engine, position: Position, move: Move) -> Message:
    return next(filter(None, reasons(engine, position, move)))


def reasons(engine: Engine, before: Position, move: Move) -> Iterator[Message | None]:
    """All that is true of the move, the weightiest first."""
    board, after = engine.board, engine.apply(before, move)
    if engine.won(after):
        yield Message("Wins the game.")
    if move.kind != TRANSFER:
        yield engine.actions[move.kind].reason(board, before, move)
        return
    source, put = move.sources[0], board.zones[move.target].put
    left, badges = len(before.piles[source]) - move.count, engine.badges(before)
    if move.target in board.homes and (source, left) in badges:
        yield Message("Sends the {name} home.", name=Written(badges[source, left]))
    if (source, left - 1) in badges:
        yield Message("Frees the {name}.", name=Written(badges[source, left - 1]))
    set_off = {reaction for reaction, _, _ in engine.consequences(before, move)}
    yield from (reaction.reason() for reaction in engine.game.reactions if reaction in set_off)
    yield put.reason(board, before, move) if put else None
    if move.target in board.homes:
        yield Message("Sends {card} home.", card=board.named(move.card(before)))
    yield from _table_reasons(engine, before, move, after)


def _table_reasons(engine: Engine, before: Position, move: Move, after: Position) -> Iterator[Message]:
    source, target = move.sources[0], move.target
    leaves, joins = engine.spots[source].role, engine.spots[target].role
    rest, landing = before.piles[source][: -move.count], len(before.piles[target])
    freed = rest[-1] if rest and not is_hidden(rest[-1]) and leaves is not Role.FOUNDATIONS else None
    fills_space = joins is Role.TABLEAU and not landing
    if leaves is Role.TABLEAU and not after.piles[source] and not fills_space:
        yield Message("Makes a space.")
    if freed is not None and freed in engine.wanted(after):
        yield Message("Frees {card} to go home.", card=engine.board.named(freed))
    splits_run = engine.ordered(before, source, len(rest))
    if fills_space and splits_run and (deal := engine.deal_move) and engine.deals_left(before):
        refused_before, refused_after = engine.refusal(before, deal), engine.refusal(after, deal)
        if refused_before and not refused_after:
            yield Message("Fills the last space, which allows a deal.")
    if leaves is Role.CELLS and joins is not Role.CELLS and not rest:
        yield Message("Frees a cell.")
    if joins is Role.TABLEAU and landing and engine.ordered(after, target, landing):
        yield Message("Adds to a run.")
    if freed is not None:
        yield Message("Frees {card}.", card=engine.board.named(freed))
    if fills_space:
        yield Message("Fills a space.")
    yield Message("Moves {card} on.", card=engine.board.named(move.card(before)))
