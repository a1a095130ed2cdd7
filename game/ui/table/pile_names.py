"""Which groups of piles are named on the felt, and which piles say what they need. Imports no Arcade."""

from itertools import groupby

from game.model.cards import RANK_LETTERS, rank_of
from game.model.engine import Engine
from game.model.faces import members
from game.model.position import Position, Role
from game.text.message import Message, Verbatim, Written

_PLAIN_HOMES = 8  # up to so many are known at sight
LONGEST_NEED = Message("{step}, next {letter}", step="+2", letter="Q")  # to measure


def group_names(engine: Engine) -> dict[tuple[int, ...], Message]:
    """Those with a proper name, and those that could be taken for one another."""
    board, spots = engine.board, engine.spots
    names: dict[tuple[int, ...], Message] = {
        tuple(piles): Written(label)
        for label, piles in groupby(board.every_pile, lambda pile: spots[pile].label)
        if label
    }
    cells, reserves, homes = (
        tuple(pile for pile in board.piles(role) if not spots[pile].label)
        for role in (Role.CELLS, Role.RESERVE, Role.FOUNDATIONS)
    )
    built = [pile for pile in homes if (put := board.zones[pile].put) and put.is_foundation]
    homes_unclear = built and (cells or reserves or len(homes) > _PLAIN_HOMES)
    for piles in filter(None, (cells, reserves, homes if homes_unclear else ())):
        names[piles] = Message("{pile}", pile=board.name(*piles))
    return names


def counting_steps(engine: Engine) -> dict[int, int]:
    """The step of each foundation in a zone where some climb by more than one rank at a time."""
    found: dict[int, int] = {}
    for zone, piles in engine.board.kinds.items():
        courses = {pile: zone.course(place) for place, pile in enumerate(piles)}
        steps = {
            pile: course.link.steps[0] for pile, course in courses.items() if course and course.length > 1
        }
        if any(abs(step) > 1 for step in steps.values()):
            found |= steps
    return found


def next_needed(
    engine: Engine, position: Position, pile: int, step: int, brief: bool = False
) -> Message | None:
    """None for a counting foundation that is complete."""
    rank = next(map(rank_of, members(engine.board.wants[pile](position))), None)
    if rank is None:
        return None
    # Translators: under a foundation that climbs in steps: "+2, next Q".
    if brief:
        return Message("{step} \u2192 {letter}", step=signed(step), letter=rank_letter(rank))
    return Message("{step}, next {letter}", step=signed(step), letter=rank_letter(rank))


def rank_letter(rank: int) -> Message:
    return Verbatim(RANK_LETTERS[rank - 1].replace("T", "10"))


def signed(number: int) -> Message:
    if number < 0:
        return Message("\u2212{number}", number=-number)
    return Message("+{number}", number=number)
