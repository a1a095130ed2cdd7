"""What a click or a drop means. Reading a gesture makes no move."""

from collections.abc import Sequence

from game.model.cards import card_name
from game.model.engine import Engine
from game.model.position import Move, MoveKind, Position, Refusal, Role


def destinations(engine: Engine, position: Position, pile: int, count: int) -> dict[int, Move]:
    """The legal moves for some lifted cards, by the pile to drop them on.

    A pair is dropped on its mate, and the card on top of the stock is dealt by dropping it on the waste.
    """
    found: dict[int, Move] = {}
    for move in engine.moves(position):
        if pile not in move.sources:
            continue
        if move.kind is MoveKind.DEAL:
            found |= dict.fromkeys(engine.board.piles(Role.WASTE), move) | found
        elif len(move.sources) == 1 and move.count == count:
            found[move.target] = move
        elif len(move.sources) == 2:
            found[sum(move.sources) - pile] = move
    return found


def best_move(engine: Engine, position: Position, pile: int, count: int) -> Move | None:
    """What one click does: a foundation, then the best build, then a space, then a cell."""
    moves = [
        move
        for move in destinations(engine, position, pile, count).values()
        if move.kind is MoveKind.TRANSFER and not _is_pointless(engine, position, move)
    ]
    return min(moves, key=lambda move: _preference(engine, position, move), default=None)


def nowhere_to_go(position: Position, pile: int, count: int) -> Refusal:
    return Refusal(f"The {card_name(position.piles[pile][-count])} has nowhere to go.")


def drop(engine: Engine, position: Position, pile: int, count: int, touched: Sequence[int]) -> Move | None:
    """The move meant by letting go over some piles, the most covered first. It may be illegal."""
    legal = destinations(engine, position, pile, count)
    touched = [target for target in touched if target != pile]
    for target in touched:
        if target in legal:
            return legal[target]
    if not touched:
        return None
    if engine.spots[touched[0]].role is Role.FOUNDATIONS:
        for target, move in legal.items():
            if engine.spots[target].role is Role.FOUNDATIONS:
                return move
    elif engine.set_size == 2 and position.piles[touched[0]]:
        return engine.discard([pile, touched[0]])
    return engine.transfer(pile, touched[0], count)


def move_in_words(engine: Engine, position: Position, move: Move) -> str:
    """A move as it ends a sentence: "the Four of hearts onto the Five of hearts"."""
    if move.kind is MoveKind.DEAL:
        return "dealing from the stock"
    if move.kind is MoveKind.DISCARD:
        return "discarding " + " and ".join(
            f"the {card_name(position.piles[pile][-1])}" for pile in move.sources
        )
    card, beneath = position.piles[move.sources[0]][-move.count], position.piles[move.target]
    role = engine.spots[move.target].role
    where = f"onto the {card_name(beneath[-1])}" if beneath else "into a space"
    where = {Role.FOUNDATIONS: "to a foundation", Role.CELLS: "into a cell"}.get(role, where)
    return f"the {card_name(card)} {where}"


def _is_pointless(engine: Engine, position: Position, move: Move) -> bool:
    """Whether all of a pile would only go to an empty pile of its own kind."""
    source = move.sources[0]
    alike = engine.spots[source].role is engine.spots[move.target].role
    return alike and move.count == len(position.piles[source]) and not position.piles[move.target]


def _preference(engine: Engine, position: Position, move: Move) -> tuple[int, int, int]:
    role, beneath = engine.spots[move.target].role, len(position.piles[move.target])
    if role in (Role.FOUNDATIONS, Role.WASTE):
        return 0, 0, move.target
    if role is Role.CELLS:
        return 3, 0, move.target
    # Among equals take the next pile to the right, so that clicking again tries each in turn.
    onward = (move.target - move.sources[0]) % len(position.piles)
    if not beneath:
        return 2, 0, onward
    return 1, -_run_joined(engine, position, move), onward


def _run_joined(engine: Engine, position: Position, move: Move) -> int:
    """How many cards of the target could afterwards be lifted together with those moved."""
    after = engine.steps(position, move)[0].position
    return max(engine.lifts(after, move.target), default=0) - move.count
