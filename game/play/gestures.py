"""What a click or a drop means. Reading a gesture makes no move.

A gesture holds a card by its pile and its `reach`: its depth, from 1 at the top.
"""

from collections.abc import Hashable, Sequence

from game.model.cards import rank_of
from game.model.engine import Engine
from game.model.parts import transfers
from game.model.position import TRANSFER, Move, Position, Refusal, Role
from game.text.message import Message


def destinations(engine: Engine, position: Position, pile: int, reach: int) -> dict[int, Move]:
    """The legal moves for a lifted card, by the pile to drop it on."""
    legal = {move for move in engine.moves(position) if pile in move.sources}
    found = {}
    for target in engine.board.every_pile if legal else ():
        if move := next(filter(legal.__contains__, _meanings(engine, position, pile, reach, target)), None):
            found[target] = move
    return found


def best_move(engine: Engine, position: Position, pile: int, reach: int) -> Move | None:
    """What one click does: a foundation, then the best build, then a space, then a cell.

    None where there is no such move, or where the choice is the player's. A click never spends an action.
    """
    board = engine.board
    puts = {
        move: put
        for move in destinations(engine, position, pile, reach).values()
        if move.kind == TRANSFER and (put := board.zones[move.target].put)
        if not put.is_pointless(board, position, move)
    }
    best = min(puts, key=lambda move: _preference(engine, position, move), default=None)
    if best is None or _decides(engine, position, best):
        return None
    if len({_outlook(engine, position, move.target) for move in puts if move.target in board.homes}) > 1:
        return None
    return best if puts[best].click_may_choose or len(puts) == 1 else None


def _decides(engine: Engine, position: Position, move: Move) -> bool:
    put = engine.board.zones[move.target].put
    return put is not None and put.decides(engine.board, position, move)


def _outlook(engine: Engine, position: Position, home: int) -> Hashable:
    """The same for two foundations between which there is nothing to choose."""
    board, pile = engine.board, position.piles[home]
    course = board.zones[home].course(board.places[home])
    return course and course.link, rank_of(pile[-1]) if pile else None


def transfers_home(engine: Engine, position: Position) -> list[Move]:
    """The legal transfers to a foundation, from any other kind of pile."""
    homes = engine.board.homes
    return [
        move
        for move in engine.moves(position)
        if move.kind == TRANSFER and move.target in homes and move.sources[0] not in homes
    ]


def homing_moves(engine: Engine, position: Position) -> list[Move]:
    """Cards to the foundations, safe or not, until none can go without a choice that is the player's."""
    line: list[Move] = []
    while True:
        moves = [move for move in transfers_home(engine, position) if not _decides(engine, position, move)]
        clear = [move for move in moves if not any(_rivals(engine, position, move, other) for other in moves)]
        if not clear:
            return line
        line.append(min(clear, key=lambda move: len(position.piles[move.target])))
        position = engine.apply(position, line[-1])


def _rivals(engine: Engine, position: Position, one: Move, other: Move) -> bool:
    """Whether a card could go to unlike foundations, or unlike cards could continue one foundation."""
    board, piles = engine.board, position.piles
    if one.sources == other.sources:
        first, second = (
            (board.zones[home].course(board.places[home]), len(piles[home]))
            for home in (one.target, other.target)
        )
        return first != second
    put = board.zones[one.target].put
    continued = one.target == other.target and bool(piles[one.target] and put and put.is_foundation)
    return continued and one.card(position) != other.card(position)


def nowhere_to_go(position: Position, pile: int, reach: int) -> Refusal:
    return Refusal(Message("{card} has nowhere to go.", card=position.piles[pile][-reach]))


def drop(engine: Engine, position: Position, pile: int, reach: int, touched: Sequence[int]) -> Move | None:
    """The move meant by letting go over some piles, the most covered first. It may be illegal."""
    legal, homes = destinations(engine, position, pile, reach), engine.board.homes
    others = [target for target in touched if target != pile]
    for target in (*others, *touched):
        if target in legal:
            return legal[target]
    if not others:
        return None
    if others[0] in homes and (home := next(filter(legal.__contains__, homes), None)) is not None:
        return legal[home]
    return _meanings(engine, position, pile, reach, others[0])[0]


def _meanings(engine: Engine, position: Position, pile: int, reach: int, target: int) -> list[Move]:
    actions = (action.dropped(engine.board, position, pile, reach, target) for action in engine.game.actions)
    return [*filter(None, actions), engine.transfer(pile, target, reach)]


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
    return max(transfers.lifts(engine.board, after.piles, move.target), default=0) - move.count
