"""What a click on the stock does."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeAlias

from game.model.board import Board, Piles
from game.model.cards import FACE, HIDE, SHOW, Pile
from game.model.english import counted, number, plural, times
from game.model.part import Part
from game.model.parts.guards import Guard
from game.model.position import Position, Role, StepKind

Deals: TypeAlias = Callable[[list[Pile]], StepKind]  # changes the piles, and says which kind of step that was


class Dealing(Part):
    @abstractmethod
    def bind(self, board: Board) -> Deals: ...

    @abstractmethod
    def spent(self, board: Board, position: Position) -> str | None:
        """Why there is nothing to deal, if so."""

    @abstractmethod
    def describe(self, board: Board) -> str: ...

    def guards(self) -> tuple[Guard, ...]:
        return ()

    def redeals(self) -> int | None:
        """How many redeals a game allows. None is no limit, and then they are not counted."""
        return 0

    def rows_left(self, board: Board, piles: Piles) -> int | None:
        return None

    def unsettled_by(self, board: Board, position: Position, source: int) -> bool:
        """Whether sending a card home from `source` now, not later, might spoil a deal to come."""
        return True

    def may_redeal(self, position: Position) -> bool:
        limit = self.redeals()
        return limit is None or position.redeals_used < limit


class Draw(Dealing):
    """Turn `count` cards onto the waste. An empty stock takes the waste back, for `passes` passes in all."""

    count: int = 1
    passes: int | None = 1
    only: tuple[Guard, ...] = ()

    def bind(self, board: Board) -> Deals:
        stock, waste, count = board.pile(Role.STOCK), board.pile(Role.WASTE), self.count

        def deals(piles: list[Pile]) -> StepKind:
            if cards := piles[stock]:
                piles[waste] += cards[: -count - 1 : -1].translate(SHOW)
                piles[stock] = cards[:-count]
                return StepKind.DEAL
            piles[stock], piles[waste] = piles[waste][::-1].translate(HIDE), b""
            return StepKind.REDEAL

        return deals

    def spent(self, board: Board, position: Position) -> str | None:
        if position.piles[board.index["stock"]]:
            return None
        if not position.piles[board.index["waste"]]:
            return "The stock and the waste are both empty."
        if self.may_redeal(position):
            return None
        return f"The stock is used up: you may go through it only {times(self.passes or 1)}."

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def redeals(self) -> int | None:
        return None if self.passes is None else self.passes - 1

    def unsettled_by(self, board: Board, position: Position, source: int) -> bool:
        # One card fewer shifts every later packet in the next pass.
        return self.count > 1 and source == board.pile(Role.WASTE) and self.may_redeal(position)

    def describe(self, board: Board) -> str:
        turn = f"Click the stock to turn {counted(self.count, 'card')} onto the waste."
        again = "When it runs out, click again to turn the waste back over"
        if self.passes is None:
            return f"{turn} {again}, as often as you like."
        if self.passes == 1:
            return f"{turn} You go through the stock only once."
        return f"{turn} {again}: you may go through the cards {times(self.passes)} in all."


class RowDeal(Dealing):
    """One card onto each pile of a role, while the stock lasts."""

    to: Role = Role.TABLEAU
    only: tuple[Guard, ...] = ()

    def bind(self, board: Board) -> Deals:
        stock, targets = board.pile(Role.STOCK), board.piles(self.to)

        def deals(piles: list[Pile]) -> StepKind:
            for target, card in zip(targets, reversed(piles[stock]), strict=False):
                piles[target] += bytes((card & FACE,))
            piles[stock] = piles[stock][: -len(targets)]
            return StepKind.DEAL

        return deals

    def spent(self, board: Board, position: Position) -> str | None:
        return None if position.piles[board.index["stock"]] else "The stock is empty."

    def guards(self) -> tuple[Guard, ...]:
        return self.only

    def rows_left(self, board: Board, piles: Piles) -> int:
        return -(-len(piles[board.pile(Role.STOCK)]) // len(board.piles(self.to)))

    def unsettled_by(self, board: Board, position: Position, source: int) -> bool:
        carried = any(zone.take and zone.take.carries_any_card for zone in board.game.zones)
        return bool(position.piles[board.pile(Role.STOCK)]) and (carried or bool(self.only))

    def describe(self, board: Board) -> str:
        noun = board.noun(*board.piles(self.to))
        return f"Click the stock to deal one card face up onto each {noun}, for as long as the cards last."


class CloseUp(Dealing):
    """Slide the single cards of the tableau together, then fill the places left from the stock."""

    def bind(self, board: Board) -> Deals:
        stock, count = board.pile(Role.STOCK), len(board.piles(Role.TABLEAU))

        def deals(piles: list[Pile]) -> StepKind:
            cards = b"".join(piles[:count]) + piles[stock][::-1].translate(SHOW)
            piles[:count] = [cards[place : place + 1] for place in range(count)]
            piles[stock] = cards[count:][::-1].translate(HIDE)
            return StepKind.DEAL

        return deals

    def spent(self, board: Board, position: Position) -> str | None:
        places = position.piles[: len(board.piles(Role.TABLEAU))]
        cards = sum(map(len, places))
        if all(places[:cards]) and (cards == len(places) or not position.piles[board.index["stock"]]):
            return "There are no gaps to close."
        return None

    def describe(self, board: Board) -> str:
        return (
            "Click the stock to close the gaps. The cards slide left and up, keeping their order, "
            "and new cards from the stock fill the places left at the end."
        )


class Regather(Dealing):
    """Gather the tableau and lay it out again, unshuffled, in piles of `size`."""

    size: int
    limit: int | None = None

    def bind(self, board: Board) -> Deals:
        count, size = len(board.piles(Role.TABLEAU)), self.size

        def deals(piles: list[Pile]) -> StepKind:
            cards = b"".join(pile[::-1] for pile in piles[:count])
            piles[:count] = [cards[place * size : (place + 1) * size][::-1] for place in range(count)]
            piles[count - 1] = cards[(count - 1) * size :][::-1]
            return StepKind.REDEAL

        return deals

    def spent(self, board: Board, position: Position) -> str | None:
        return None if self.may_redeal(position) else "There are no redeals left."

    def redeals(self) -> int | None:
        return self.limit

    def unsettled_by(self, board: Board, position: Position, source: int) -> bool:
        return self.may_redeal(position)

    def describe(self, board: Board) -> str:
        limit = "as often as you like" if self.limit is None else times(self.limit)
        return (
            f"The stock holds no cards. Click its place to gather up {board.the(Role.TABLEAU)} in order and "
            f"lay them out again in {plural(number(self.size))}, without shuffling. You may do this {limit}."
        )
