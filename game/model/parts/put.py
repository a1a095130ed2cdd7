"""What may be laid on a pile."""

from abc import abstractmethod
from collections.abc import Callable
from typing import TypeAlias

from game.model.board import Board
from game.model.cards import card_name, rank_of
from game.model.english import capital, one, rank_name, sentences
from game.model.faces import EVERY_FACE, Faces, Opening, Start, spoken, start_in_words, starters
from game.model.links import Link
from game.model.part import Part
from game.model.position import Position, Role

# The faces that a pile would take next. Of several cards, only the lowest has to be among them.
Wants: TypeAlias = Callable[[Position], Faces]


class Put(Part):
    takes_runs = False

    @abstractmethod
    def bind(self, board: Board, index: int) -> Wants: ...

    @abstractmethod
    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        """Why a card that is not among `wanted` cannot go here."""

    @abstractmethod
    def describe(self, board: Board, index: int) -> str: ...

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        """Why the pile's cards could never have come together, if so."""
        return None


def only_on(top: int, wanted: Faces) -> str:
    if not wanted:
        return f"Nothing can go on {one(rank_name(rank_of(top)))}."
    return f"Only {spoken(wanted)} can go on the {card_name(top)}."


def chain_rule(board: Board, link: Link) -> str:
    """The rule of a single pile to which every card is played."""
    pack = board.game.pack
    rule = f"Play cards here one after another, each a rank {link.describe(pack)}"
    return sentences(f"{rule}, so that {link.example(pack)}.", link.describe_ends())


class Build(Put):
    """A card that follows the top one by `link`. An empty pile takes `space`."""

    link: Link
    space: Start = Opening.ANY

    takes_runs = True

    def bind(self, board: Board, index: int) -> Wants:
        followers, spaces = self.link.followers(), starters(self.space)

        def wants(position: Position) -> Faces:
            pile = position.piles[index]
            return followers[pile[-1]] if pile else spaces[position.base]

        return wants

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        if pile := position.piles[index]:
            return only_on(pile[-1], wanted)
        return f"Only {spoken(wanted)} can fill a space." if wanted else "This space cannot be filled."

    def describe(self, board: Board, index: int) -> str:
        link, zone = self.link, board.zones[index]
        if zone.role is not Role.TABLEAU:
            return chain_rule(board, link)
        noun = board.noun(index)
        several = zone.take is not None and zone.take.lifts_several
        if self.space is Opening.NOTHING:
            space = f"You cannot move cards to an empty {noun}."
        elif self.space is Opening.ANY:
            space = f"An empty {noun} takes {'anything that you can move' if several else 'any card'}."
        else:
            carried = ", alone or with cards on it" if several else ""
            space = f"An empty {noun} takes only {start_in_words(self.space)}{carried}."
        rule = f"Build {link.describe(board.game.pack)}, so that {link.example(board.game.pack)}."
        return sentences(rule, link.describe_ends(), space)


class Cell(Put):
    """Any one card."""

    def bind(self, board: Board, index: int) -> Wants:
        def wants(position: Position) -> Faces:
            return 0 if position.piles[index] else EVERY_FACE

        return wants

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return f"{board.that(index)} is full."

    def describe(self, board: Board, index: int) -> str:
        return f"Each {board.noun(index)} holds any one card until you play it."

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        return f"{one(board.noun(index))} holds only one card" if len(position.piles[index]) > 1 else None


class Pocket(Cell):
    """Any one card, or any run."""

    takes_runs = True

    def describe(self, board: Board, index: int) -> str:
        return "When empty, it takes any card or a whole run, and keeps them until you play them."

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        return None


class Space(Cell):
    """Any one card, on a pile that is empty. Cards may also be dealt here."""

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return f"A card can move only to an empty {board.noun(index)}."

    def describe(self, board: Board, index: int) -> str:
        return f"There is no building, but an empty {board.noun(index)} takes any card."

    def fault(self, board: Board, position: Position, index: int) -> str | None:
        return None


class Heap(Put):
    """A card of `rank`, whatever lies there already."""

    rank: Start = Opening.ANY

    def bind(self, board: Board, index: int) -> Wants:
        wanted = starters(self.rank)

        def wants(position: Position) -> Faces:
            return wanted[position.base]

        return wants

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return f"Only {spoken(wanted)} can go there."

    def describe(self, board: Board, index: int) -> str:
        return f"Any card may go on any {board.noun(index)}, whatever lies there."


class Discards(Heap):
    """Where the game's sets go. A card of `rank` goes by itself."""

    rank: Start = Opening.NOTHING

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return f"Only {spoken(wanted)} is discarded alone." if wanted else "No card is discarded alone."

    def describe(self, board: Board, index: int) -> str:
        if isinstance(self.rank, Opening):
            return "Discard one card at a time." if self.rank is Opening.ANY else ""
        return f"{capital(start_in_words(self.rank))} is discarded by itself."


class Home(Put):
    """The first pile takes the Aces, the second the Twos, and so on."""

    def bind(self, board: Board, index: int) -> Wants:
        return Heap(board.places[index] + 1).bind(board, index)

    def refusal(self, board: Board, position: Position, index: int, wanted: Faces) -> str:
        return f"Only {spoken(wanted)} belongs there."

    def describe(self, board: Board, index: int) -> str:
        return (
            "Each is home to one rank: Aces at one o'clock, Twos at two, and so on round to Jacks "
            "at eleven and Queens at twelve. Your only move is to send the travelling card home."
        )
