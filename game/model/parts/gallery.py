"""Three rows of places, each built in suit by threes from its own first rank."""

from collections.abc import Hashable, Iterable, Iterator

from game.model import program
from game.model.cards import Pile, rank_of
from game.model.faces import Faces, of_rank
from game.model.lesson import Lesson
from game.model.links import Link, Suits
from game.model.parts.board import Board, Counters, Guard, Piles, Put, Wants
from game.model.parts.goals import Distance, Goal, Reached
from game.model.parts.put import only_on
from game.model.parts.reactions import Reaction, Reacts
from game.model.position import Move, Position, Role, StepKind
from game.model.program import Program, Taking, Term
from game.text.message import Message, Paragraph

_BY_THREES = Link((3,), Suits.SAME)
_FULL = 4


class ByThrees(Put):
    """`firsts` has the rank that starts each row."""

    firsts: tuple[int, ...]

    click_may_choose = local = True

    def first(self, board: Board, index: int) -> int:
        return self.firsts[board.places[index] * len(self.firsts) // len(board.fellows(index))]

    def bind(self, board: Board, index: int) -> Wants:
        first, followers = self.first(board, index), _BY_THREES.followers()
        starters = of_rank(first)

        def wants(position: Position) -> Faces:
            if not (pile := position.piles[index]):
                return starters
            return followers[pile[-1]] if rank_of(pile[0]) == first else 0

        return wants

    def likeness(self, board: Board, index: int) -> Hashable:
        return _first(board, index)

    def is_pointless(self, board: Board, position: Position, move: Move) -> bool:
        source = move.sources[0]
        return bool(position.piles[source]) and rank_of(position.piles[source][0]) == _first(board, source)

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        pile, first = position.piles[move.target], self.first(board, move.target)
        if not pile or rank_of(pile[0]) != first:
            return Message("In this row, a place must start with {rank:a}.", rank=first)
        if wanted := _BY_THREES.followers()[pile[-1]]:
            return only_on(pile[-1], wanted)
        return Message("That place is complete.")

    def describe(self, board: Board, index: int) -> Message:
        return Paragraph(
            Message("From the top row down, the places start with {ranks:plural}.", ranks=self.firsts),
            Message(
                "An empty place takes only that rank, and only such a card is built on: up by threes in suit."
            ),
        )

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        pile, first = position.piles[move.target], self.first(board, move.target)
        if not pile:
            yield Lesson("space", Message("In this row, a place must start with {rank:a}.", rank=first), True)
        elif rank_of(move.card(position)) != first:
            yield Lesson("build", Message("A place that starts rightly builds up by threes in suit."), True)

    def lower(self, board: Board, index: int, base: int) -> Taking:
        first = self.first(board, index)
        wants = [program.while_empty(of_rank(first)), program.table(_BY_THREES.followers())]
        return Taking(wants, ~program.size(index) | _lower_starts_rightly(board, index))


class ByThreesOrSwap(ByThrees):
    """Also the row's first rank, on a lone card that starts some row. See `Swappable` and `SwapBack`."""

    def bind(self, board: Board, index: int) -> Wants:
        built, starters = super().bind(board, index), of_rank(self.first(board, index))

        def wants(position: Position) -> Faces:
            pile = position.piles[index]
            return built(position) | (starters if len(pile) == 1 and rank_of(pile[0]) in self.firsts else 0)

        return wants

    def lower(self, board: Board, index: int, base: int) -> Taking:
        first, built = self.first(board, index), super().lower(board, index, base)
        lone = [
            more | (of_rank(first) if rank_of(card) in self.firsts else 0)
            for card, more in enumerate(built.wants[1].by_face)
        ]
        swaps = program.rank(program.CARD).equals(first)
        return Taking([built.wants[0], program.table(lone), built.wants[1]], swaps | built.allows)


def _first(board: Board, index: int) -> int | None:
    put = board.zones[index].put
    return put.first(board, index) if isinstance(put, ByThrees) else None


def _lower_first(board: Board, pile: Term) -> Program:
    rows = [index for index in board.tableau if _first(board, index)]
    by_first = {
        first: [i for i in rows if _first(board, i) == first]
        for first in {_first(board, i) or 0 for i in rows}
    }
    return program.total(program.is_among(pile, places) * first for first, places in by_first.items())


def _lower_starts_rightly(board: Board, index: int) -> Term:
    return program.rank(program.card_at(index, program.size(index))).equals(_first(board, index) or 0)


class Swappable(Guard):
    """A row's first rank lands on a card only to change places with it."""

    def _swaps(self, board: Board, position: Position, move: Move) -> bool:
        return bool(position.piles[move.target]) and rank_of(move.card(position)) == _first(
            board, move.target
        )

    def allows(self, board: Board, position: Position, move: Move) -> bool:
        source, piles = move.sources[0], position.piles
        if not self._swaps(board, position, move):
            return True
        return len(piles[source]) == 1 and rank_of(piles[move.target][0]) == _first(board, source)

    def likeness(self, board: Board, index: int) -> Hashable:
        return _first(board, index)

    def describe(self, board: Board) -> Message:
        return Message("Two lone cards may change places, if each has the rank that starts the other's row.")

    def lessons(self, board: Board, position: Position, move: Move) -> Iterator[Lesson]:
        if self._swaps(board, position, move):
            yield Lesson("swap", self.describe(board), True)

    def lower(self, board: Board) -> Program:
        swaps = program.size(program.TARGET) & program.rank(program.CARD).equals(
            _lower_first(board, program.TARGET)
        )
        goes_back = program.rank(program.card_at(program.TARGET, program.size(program.TARGET))).equals(
            _lower_first(board, program.SOURCE)
        )
        return ~swaps | (program.size(program.SOURCE).equals(1) & goes_back)


class SwapBack(Reaction):
    """A card under one that starts the row goes to the place that the other has just left."""

    def bind(self, board: Board) -> Reacts:
        firsts = [_first(board, index) for index in board.every_pile]

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            for index in changed:
                if len(pile := piles[index]) == 2 and rank_of(pile[1]) == firsts[index]:
                    for left in changed:
                        if not piles[left] and rank_of(pile[0]) == firsts[left]:
                            piles[left], piles[index] = pile[:1], pile[1:]
                            return StepKind.MOVE
            return None

        return reacts

    def likeness(self, board: Board, index: int) -> Hashable:
        return _first(board, index)

    def describe(self, board: Board) -> Message:
        return Message("To swap them, move one onto the other.")

    def lower(self, board: Board, index: int) -> Program:
        if not (first := _first(board, index)):
            return 0
        swaps = (
            program.size(index).equals(2)
            & program.rank(program.card_at(index)).equals(first)
            & ~program.size(program.SOURCE)
        )
        return swaps & program.shift(index, program.SOURCE, 2) & program.shift(program.SOURCE, index)


class GalleryFull(Goal):
    """Every place that is built by threes holds four cards."""

    def done(self, board: Board, piles: Piles) -> int:
        placed = (
            pile for index, pile in enumerate(piles) if pile and rank_of(pile[0]) == _first(board, index)
        )
        return super().done(board, piles) + sum(map(len, placed))

    def bind(self, board: Board) -> Reached:
        places = [index for index in board.tableau if _first(board, index)]
        return lambda piles: all(len(piles[index]) == _FULL for index in places)

    def distance(self, board: Board) -> Distance:
        return lambda piles: 20 * (len(board.cards) - self.done(board, piles))

    def likeness(self, board: Board, index: int) -> Hashable:
        return _first(board, index)

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def describe(self, board: Board) -> Message:
        return Message("Build up every place in the three rows until it shows a Jack, a Queen or a King.")

    def lower(self, board: Board) -> Program:
        return program.all_of(
            program.size(index).equals(_FULL) for index in board.tableau if _first(board, index)
        )

    def lower_done(self, board: Board) -> Term:
        placed = (
            _lower_starts_rightly(board, index) & program.size(index)
            for index in board.tableau
            if _first(board, index)
        )
        return program.total((*placed, super().lower_done(board)))
