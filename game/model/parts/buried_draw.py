"""The privilege of playing one buried card."""

import re
from collections.abc import Collection, Iterable, Iterator

from game.model.cards import FACE_DOWN
from game.model.faces import BIT
from game.model.lesson import Wording
from game.model.parts import transfers
from game.model.parts.actions import PILE_NAME, REDEALS, Action, Draft, Lists
from game.model.parts.board import Board
from game.model.parts.guards import guards_of
from game.model.position import Move, Position, Refusal, Role, StepKind
from game.text.message import Message

_SPELLING = f"({PILE_NAME})@([2-9]|[1-9][0-9]{{1,2}})-({PILE_NAME})"
_DRAWS = "draws"


class BuriedDraw(Action):
    """Once, after `after` redeals, any face-up card of the tableau is drawn out and played by itself.

    `t3@2-f1` plays the second card from the top of t3.
    """

    after: int = 0

    kind, example = "draw", "t3@2-f1"
    interchangeable = True

    def counters(self) -> tuple[str, ...]:
        return (_DRAWS,)

    def is_over(self, board: Board, position: Position) -> bool:
        return position.counters[board.counters[_DRAWS]] > 0

    def _is_early(self, board: Board, position: Position) -> bool:
        return self.after > 0 and position.counters[board.counters[REDEALS]] < self.after

    def _move(self, board: Board, source: int, reach: int, target: int) -> Move:
        spelling = f"{board.spots[source].name}@{reach}-{board.spots[target].name}"
        return Move(self.kind, (source,), target, 1, spelling, under=reach - 1)

    def frees(self, board: Board, position: Position, index: int) -> Iterable[int]:
        if index not in board.tableau or self.is_over(board, position) or self._is_early(board, position):
            return ()
        pile = position.piles[index]
        return [reach for reach in range(2, len(pile) + 1) if pile[-reach] < FACE_DOWN]

    def bind(self, board: Board) -> Lists:
        def moves(position: Position, offers: list[transfers.Offer]) -> Iterable[Move]:
            if self.is_over(board, position) or self._is_early(board, position):
                return ()
            wanted = [(target, faces) for target, wants in board.wants.items() if (faces := wants(position))]
            return [
                self._move(board, source, reach, target)
                for source in board.tableau
                for reach in self.frees(board, position, source)
                for target, faces in wanted
                if faces & BIT[position.piles[source][-reach]]
            ]

        return moves

    def refusal(self, board: Board, position: Position, move: Move) -> Refusal | None:
        put = board.zones[move.target].put
        if self.is_over(board, position):
            return Refusal(Message("You have already drawn a buried card."))
        if self._is_early(board, position):
            return Refusal(Message("A buried card can be drawn only after the last redeal."))
        if move.reach not in self.frees(board, position, move.sources[0]):
            return Refusal(Message("There is no buried card to draw there."))
        if not put:
            piles = board.name(*board.fellows(move.target))
            return Refusal(Message("Cards cannot be moved to the {piles}.", piles=piles), (move.target,))
        if not board.wants[move.target](position) & BIT[move.card(position)]:
            return Refusal(put.refusal(board, position, move), (move.target,))
        return None

    def apply(self, board: Board, draft: Draft, move: Move) -> StepKind:
        pile, height = draft.piles[move.sources[0]], -move.reach
        draft.piles[move.sources[0]] = pile[:height] + pile[height + 1 :]
        draft.piles[move.target] += pile[height : height + 1]
        draft.count(board, _DRAWS)
        return StepKind.MOVE

    def read(self, board: Board, spelling: str) -> Move | None:
        if not (match := re.fullmatch(_SPELLING, spelling)):
            return None
        return self._move(board, board.pile_named(match[1]), int(match[2]), board.pile_named(match[3]))

    def dropped(self, board: Board, position: Position, source: int, reach: int, target: int) -> Move | None:
        free = reach in self.frees(board, position, source)
        return self._move(board, source, reach, target) if free else None

    def reads(self, board: Board) -> Collection[int]:
        return board.tableau

    def minds_homing(self, board: Board, position: Position, source: int) -> bool:
        return not self.is_over(board, position)

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def faults(self, board: Board) -> Iterator[Message]:
        if self.after and REDEALS not in board.counters:
            yield Message("A draw that waits for the last redeal needs a limited number of redeals.")
        if any(guards_of(zone) or zone.fed_by for zone in board.kinds):
            yield Message(
                "A buried card cannot be drawn in a game that sets further conditions on its piles."
            )

    def heading(self) -> Message:
        return Message("The draw")

    def describe(self, board: Board) -> Message:
        if self.after:
            return Message("Once, after the last redeal, you may draw out any one buried card and play it.")
        return Message("Once in the game, you may draw out any one buried card and play it.")

    def wording(self, board: Board, position: Position, move: Move) -> Wording:
        return transfers.wording(board, position, move)

    def reason(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Uses your one draw to free {card}.", card=move.card(position))
