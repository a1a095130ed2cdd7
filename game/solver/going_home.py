"""The order in which cards are due on the foundations, by which searches judge a pile."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.model.cards import rank_of, suit_of
from game.model.faces import BIT, EVERY_FACE, Faces, members, of_suit, starters
from game.model.links import Course, Suits
from game.model.parts.board import Board

_FACES = range(52)


class Order(NamedTuple):
    is_fixed: (
        bool  # whether any foundation follows a fixed course; if none does, low ranks stand in for early ones
    )
    sooner: list[Faces]  # for each face, those that are due before it
    sooner_in_suit: list[Faces]  # and that it must itself wait for
    just_before: list[Faces]  # and that go right before it onto some foundation
    urgency: list[int]  # 0 for the cards that are due last


@lru_cache(maxsize=32)
def going_home(board: Board, base: int) -> Order:
    courses = _courses(board, base)
    turns: list[list[int]] = [[] for _ in _FACES]
    just_before = [0] * len(_FACES)
    for path, steps in courses:
        for turn, faces in enumerate(steps):
            for face in members(faces):
                turns[face].append(turn)
                for later in members(path.link.followers()[face] if turn + 1 < len(steps) else 0):
                    just_before[later] |= BIT[face]
    # Where one copy starts a foundation, it is the other that lies in the way.
    due = [
        fmean(list(filter(None, turn)) or turn) if turn else rank_of(face) for face, turn in enumerate(turns)
    ]
    sooner = [sum(BIT[other] for other in _FACES if due[other] < due[face]) for face in _FACES]
    by_suit = not courses or any(path.link.suits is Suits.SAME for path, _ in courses)
    in_suit = [faces & of_suit(suit_of(face)) if by_suit else faces for face, faces in enumerate(sooner)]
    return Order(bool(courses), sooner, in_suit, just_before, [round(max(due) - each) for each in due])


def _courses(board: Board, base: int) -> list[tuple[Course, list[Faces]]]:
    """Each course that a foundation is bound to follow, with the faces that each of its steps could take."""
    paths = (
        zone.put.course(place) for zone, place in zip(board.zones, board.places, strict=True) if zone.put
    )
    courses = []
    for path in filter(None, dict.fromkeys(paths)):
        first = starters(path.start)[base]
        if first != EVERY_FACE and len(path.link.steps) == 1:
            steps = [first if path.suit is None else first & of_suit(path.suit)]
            while len(steps) < path.length:
                following = 0
                for face in members(steps[-1]):
                    following |= path.link.followers()[face]
                steps.append(following)
            courses.append((path, steps))
    return courses
