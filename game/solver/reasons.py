"""Says in a few true words what a move achieves."""

from collections.abc import Iterator

from game.model.cards import card_name, is_hidden
from game.model.engine import Engine
from game.model.position import Move, MoveKind, Position, Role, StepKind


def reason_for(engine: Engine, position: Position, move: Move) -> str:
    return next(_reasons(engine, position, move))


def _reasons(engine: Engine, before: Position, move: Move) -> Iterator[str]:
    """All that is true of the move, the weightiest first."""
    steps = engine.steps(before, move)
    kinds = {step.kind for step in steps}
    after = steps[-1].position
    if engine.won(after):
        yield "Wins the game"
    if StepKind.SWEEP in kinds:
        yield "Completes a run"
    if StepKind.REDEAL in kinds:
        yield "Starts another pass"
    if move.kind is MoveKind.DEAL:
        yield "Turns up more from the stock" if engine.deals_left(before) is None else "Deals a new row"
    if move.kind is MoveKind.DISCARD:
        yield "Clears a card" if len(move.sources) == 1 else f"Clears {len(move.sources)} cards"
    source = move.sources[0]
    left = len(before.piles[source]) - move.count
    badges = engine.badges(before)
    goes_home = engine.spots[move.target].role is Role.FOUNDATIONS
    if goes_home and (source, left) in badges:
        yield f"Sends the {badges[source, left]} home"
    if (source, left - 1) in badges:
        yield f"Frees the {badges[source, left - 1]}"
    if StepKind.TURN_UP in kinds:
        yield "Uncovers a card"
    if goes_home:
        yield f"Sends the {card_name(before.piles[source][left])} home"
    yield from _table_reasons(engine, before, move, after)


def _table_reasons(engine: Engine, before: Position, move: Move, after: Position) -> Iterator[str]:
    source, target = move.sources[0], move.target
    leaves, joins = engine.spots[source].role, engine.spots[target].role
    rest = before.piles[source][: -move.count]
    landing = len(before.piles[target])
    freed = rest[-1] if rest and not is_hidden(rest[-1]) and leaves is not Role.FOUNDATIONS else None
    fills_space = joins is Role.TABLEAU and not landing
    if joins is Role.WASTE:
        yield "Clears a card"
    if leaves is Role.TABLEAU and not after.piles[source] and not fills_space:
        yield "Makes a space"
    if freed is not None and freed in engine.wanted(after):
        yield f"Frees the {card_name(freed)} to go home"
    splits_run = engine.ordered(before, source, len(rest))
    if fills_space and splits_run and (deal := engine.deal_move) and engine.deals_left(before):
        refused_before, refused_after = engine.refusal(before, deal), engine.refusal(after, deal)
        if refused_before and not refused_after:
            yield "Fills the last space, which allows a deal"
    if leaves is Role.CELLS and joins is not Role.CELLS:
        yield "Frees a cell"
    if joins is Role.TABLEAU and landing and engine.ordered(after, target, landing):
        yield "Adds to a run"
    if freed is not None:
        yield f"Frees the {card_name(freed)}"
    if fills_space:
        yield "Fills a space"
    yield f"Moves the {card_name(before.piles[source][-move.count])} on"
