"""What happens by itself after a move."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.model.board import Board, Piles
from game.model.cards import FACE_DOWN, SHOW, Pile, is_hidden, rank_of
from game.model.english import listed, one
from game.model.part import Part
from game.model.parts.foundations import FULL_RUNS
from game.model.parts.take import Uncovered
from game.model.position import Role, StepKind

# Given the piles and those that have just changed: make one step and name it, or return None.
Reacts: TypeAlias = Callable[[list[Pile], Iterable[int]], StepKind | None]

_LOWEST_HIDDEN = bytes((FACE_DOWN,))


class Reaction(Part):
    role: Role = Role.TABLEAU

    turns_cards_up = False  # whether the role's piles may therefore hold face-down cards

    @abstractmethod
    def bind(self, board: Board) -> Reacts: ...

    @abstractmethod
    def describe(self, board: Board) -> str: ...

    def unsettled(self, board: Board, piles: Piles) -> bool:
        """Whether sending a card home now, not later, might change this reaction for the worse."""
        return True


def _turned_up(pile: Pile) -> Pile:
    return pile[:-1] + pile[-1:].translate(SHOW)


class TurnUp(Reaction):
    """A face-down card on top of a pile turns up."""

    turns_cards_up = True

    def bind(self, board: Board) -> Reacts:
        watched = frozenset(board.piles(self.role))

        def reacts(piles: list[Pile], changed: Iterable[int]) -> StepKind | None:
            step = None
            for index in changed:
                pile = piles[index]
                if pile and pile[-1] >= FACE_DOWN and index in watched:
                    piles[index], step = _turned_up(pile), StepKind.TURN_UP
            return step

        return reacts

    def describe(self, board: Board) -> str:
        if self.role is Role.STOCK:
            return "It always lies face up."
        return "A face-down card turns up when it is uncovered."

    def unsettled(self, board: Board, piles: Piles) -> bool:
        return False


class Reveal(TurnUp):
    """A face-down card in overlapping rows turns up once no other covers it."""

    def bind(self, board: Board) -> Reacts:
        covers = {
            index: take.covers(board, index)
            for index in board.piles(self.role)
            if isinstance(take := board.zones[index].take, Uncovered)
        }

        def reacts(piles: list[Pile], changed: Iterable[int]) -> StepKind | None:
            step = None
            for index, above in covers.items():
                if piles[index] >= _LOWEST_HIDDEN and not (above and (piles[above[0]] or piles[above[-1]])):
                    piles[index], step = _turned_up(piles[index]), StepKind.TURN_UP
            return step

        return reacts


class Sweep(Reaction):
    """A run of one suit from King to Ace leaves for the first empty foundation."""

    def bind(self, board: Board) -> Reacts:
        watched, homes = frozenset(board.piles(self.role)), board.piles(Role.FOUNDATIONS)

        def reacts(piles: list[Pile], changed: Iterable[int]) -> StepKind | None:
            for index in changed:
                pile = piles[index]
                if pile.endswith(FULL_RUNS) and index in watched:
                    home = next(home for home in homes if not piles[home])
                    piles[index], piles[home] = pile[:-13], pile[-13:]
                    return StepKind.SWEEP
            return None

        return reacts

    def describe(self, board: Board) -> str:
        suit = " in one suit" if len(board.game.pack.suits) > 1 else ""
        return f"A whole run from King down to Ace{suit} leaves the table by itself."


class Refill(Reaction):
    """An empty pile takes the top card of the first of `sources` that has one."""

    sources: tuple[Role, ...] = (Role.STOCK,)

    def bind(self, board: Board) -> Reacts:
        watched = frozenset(board.piles(self.role))
        sources = [board.pile(role) for role in self.sources]

        def reacts(piles: list[Pile], changed: Iterable[int]) -> StepKind | None:
            step = None
            for index in changed:
                if not piles[index] and index in watched:
                    for source in sources:
                        if cards := piles[source]:
                            piles[index], piles[source] = cards[-1:].translate(SHOW), cards[:-1]
                            step = StepKind.REFILL
                            break
            return step

        return reacts

    def describe(self, board: Board) -> str:
        empty = one(f"empty {board.noun(*board.piles(self.role))}")
        sources = listed(map(board.the, self.sources), "or, failing that,")
        return f"While cards last, {empty} is filled at once from {sources}."

    def unsettled(self, board: Board, piles: Piles) -> bool:
        return any(piles[board.pile(role)] for role in self.sources)


class Travel(Reaction):
    """A card that reaches the pile of its rank slides under the face-down cards, and the top one travels.

    The last pile is home to the Kings, and is where the travelling card waits.
    """

    turns_cards_up = True

    def bind(self, board: Board) -> Reacts:
        homes = board.piles(self.role)
        centre, size = homes[-1], len(board.cards) // len(homes)

        def reacts(piles: list[Pile], changed: Iterable[int]) -> StepKind | None:
            for index in changed:
                pile = piles[index]
                hidden = next((height for height, card in enumerate(pile) if is_hidden(card)), None)
                if hidden is None:
                    continue
                if not is_hidden(pile[-1]):
                    if rank_of(pile[-1]) == homes.index(index) + 1:
                        piles[index] = pile[:hidden] + pile[-1:] + pile[hidden:-1]
                        return StepKind.MOVE
                elif index != centre and len(pile) > size:
                    piles[index], piles[centre] = pile[:-1], piles[centre] + pile[-1:].translate(SHOW)
                    return StepKind.REFILL
                elif index == centre and len(pile) >= size:
                    piles[index] = _turned_up(pile)
                    return StepKind.TURN_UP
            return None

        return reacts

    def describe(self, board: Board) -> str:
        return (
            "A card sent home slides under the face-down cards there, and the top one of those turns up "
            "and comes to the centre to travel next. A King is at home in the centre, and slides under "
            "by itself. Play stops when the fourth King appears."
        )
