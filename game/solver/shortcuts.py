"""What a game's parts, taken together, allow a search to leave out."""

from functools import cache

from game.model.engine import Engine
from game.model.links import Suits
from game.model.parts.board import DEAL


def keeps_to_stock(engine: Engine) -> bool:
    """Whether no action but a discard does more than turn the stock onto the waste and back."""
    return all(action.packet() or action.rank_sets() for action in engine.game.actions)


@cache
def free_packet(engine: Engine) -> int:
    """How many cards the stock turns, if it can be gone through without end and no other rule minds; else 0.

    Turning it can then always wait until the moment when a card of the waste is played.
    """
    board, draw = engine.board, engine.actions.get(DEAL)
    if (
        not draw
        or not draw.packet()
        or draw.redeals() is not None
        or draw.guards()
        or len(engine.actions) > 1
    ):
        return 0
    waste, stock = board.zones[board.waste], board.zones[board.stock]
    if stock.rules or waste.put or not (waste.take and waste.take.top_only):
        return 0
    others = (rule for rule in engine.game.rules if rule not in (draw, waste.take))
    return 0 if any({board.stock, board.waste} & set(rule.reads(board)) for rule in others) else draw.packet()


def clicks_can_wait(engine: Engine) -> bool:
    """Whether a move that uses neither stock nor waste does the same before a click as after it."""
    board, draw = engine.board, engine.actions.get(DEAL)
    stocks = {board.stock, board.waste}
    if not draw or not draw.most_turned() or draw.guards() or stocks != set(board.every_pile[-2:]):
        return False
    sets = [action for action in engine.game.actions if action.rank_sets()]
    own = [rule for index in stocks for rule in board.zones[index].rules if rule.local]
    others = (rule for rule in engine.game.rules if rule not in (draw, *sets, *own))
    return (
        len(engine.game.actions) == 1 + len(sets)
        and stocks >= {*draw.reads(board), *draw.fills(board)}
        and not any(stocks & set(rule.reads(board)) for rule in others)
    )


def splits_are_needless(engine: Engine) -> bool:
    """Whether a run need be split only to send home the card that the split uncovers.

    Any other split leaves on top a card that takes just what the covered one took, and the runs stay
    free to move. So a win that makes such a split can be copied without it, and for the same reason
    it does not matter on which of two like cards a run lies.
    """
    game, board = engine.game, engine.board
    if not board.tableau or board.fellows(0) != board.tableau:
        return False
    columns, others = board.zones[0], [zone for zone in board.kinds if zone != board.zones[0]]
    link = columns.builds
    return (
        link is not None
        and columns.take is not None
        and columns.take.runs() == link
        and len(link.steps) == 1
        and link.suits is not Suits.OTHER
        and not (columns.only or columns.holds or columns.fed_by)
        and all(rule.local for zone in others for rule in zone.rules)
        and all(zone.put.is_foundation and not zone.fed_by for zone in others if zone.put)
        and all(action.most_turned() for action in game.actions)
        and not any(0 in guard.reads(board) for action in game.actions for guard in action.guards())
        and game.goal.is_all_home
        and all(reaction.only_turns_up for reaction in game.reactions)
    )


@cache
def stock_runs_out(engine: Engine) -> bool:
    """Such a stock marks a game's progress better than anything else does."""
    return any(action.uses_up_stock for action in engine.game.actions) and not free_packet(engine)
