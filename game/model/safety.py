"""Moves to a foundation that cannot turn a game that can be won into one that cannot.

The argument is that any winning line can be copied after the move. That holds when

1. the card must end on this foundation, or on one just like it, whatever happens;
2. no rule of the game minds its going early, as a later deal or refill might; and
3. nothing needs it to lie on: each card that could be built on it is home, or would itself be
   safe to send home whenever that line builds with it.

Where the parts do not show all three, there is no safe move.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_

from game.model.cards import SHOW, Card
from game.model.definition import Game
from game.model.faces import BIT, Faces, members
from game.model.links import Course
from game.model.parts.board import Board
from game.model.position import TRANSFER, Move, Position


def _courses(game: Game, board: Board) -> dict[int, Course]:
    """Each foundation's course, if winning means filling every one to its end. Otherwise nothing."""
    courses = {}
    for home in board.homes:
        zone = board.zones[home]
        if not (course := zone.course(board.places[home])) or zone.only or zone.fed_by:
            return {}
        courses[home] = course
    exact = sum(course.length * course.laps for course in courses.values()) == len(board.cards)
    one_way = all(len(course.link.steps) == 1 for course in courses.values())
    return courses if exact and one_way and game.goal.is_all_home else {}


class Safety:
    def __init__(self, game: Game, board: Board) -> None:
        self._board = board
        self.courses = _courses(game, board)
        self._wary = [rule for rule in game.rules if not rule.homing_is_safe]
        links = {link for zone in game.zones if (link := zone.builds)}
        # For each face, those that could be built on it.
        self.children = [reduce(or_, (link.followers()[face] for link in links), 0) for face in range(52)]
        self._listed_children = list(map(members, self.children))
        self.come_back = any(board.zones[home].take for home in board.homes)

    def move(self, position: Position, legal: Callable[[Position], list[Move]]) -> Move | None:
        if not self.courses:
            return None
        board, piles = self._board, position.piles
        in_play = b"".join(pile for i, pile in enumerate(piles) if i not in self.courses).translate(SHOW)
        for move in legal(position):
            source = move.sources[0]
            if (
                move.kind == TRANSFER
                and move.target in self.courses
                and source not in self.courses  # or it would cross to and fro for ever
                and not any(rule.minds_homing(board, position, source) for rule in self._wary)
                and self._uncontested(position, in_play, move.target)
                and self._unneeded(position, in_play, piles[source][-1])
            ):
                return move
        return None

    def _uncontested(self, position: Position, in_play: bytes, home: int) -> bool:
        """Whether every card that this foundation could take has a foundation just like it waiting."""

        def state(index: int) -> tuple[Course, int, Faces]:
            return self.courses[index], len(position.piles[index]), self._board.wants[index](position)

        own = state(home)
        return sum(bool(BIT[card] & own[-1]) for card in in_play) <= sum(
            state(i) == own for i in self.courses
        )

    def _unneeded(self, position: Position, in_play: bytes, card: Card) -> bool:
        if self._board.carries and any(child in in_play for child in self._listed_children[card]):
            return False  # a buried card could move onto this one, but could not go home instead
        seen, waiting = set(), [card]
        while waiting:
            face = waiting.pop()
            if face in seen or not (face in in_play or self.come_back):
                continue
            seen.add(face)
            waiting += self._listed_children[face]
            homes = [home for home in self.courses if self._board.wants[home](position) & BIT[face]]
            if face in in_play and not (
                homes and all(self._uncontested(position, in_play, h) for h in homes)
            ):
                return False
            if self.come_back:  # the cards that it keeps from coming down must not be needed either
                for home in self.courses:
                    pile = position.piles[home]
                    waiting += pile if home in homes else pile[: max(0, pile.rfind(face))]
        return True
