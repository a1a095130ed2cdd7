"""Whole runs of thirteen cards: those that leave the tableau, and those that stay."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise

from game.model import program
from game.model.cards import KING, Pile, card_of
from game.model.faces import BIT, RANKS, SUITS, Faces, of_rank
from game.model.lesson import Lesson
from game.model.links import DOWN, Link, Suits
from game.model.parts.board import Board, Counters, Piles, Put, Wants
from game.model.parts.goals import Goal, Reached
from game.model.parts.reactions import Reaction, Reacts
from game.model.position import Move, Position, Role, Step, StepKind
from game.model.program import Program, Taking
from game.text.message import Clause, Message, Paragraph, Plural

_IN_SUIT = Link(DOWN, Suits.SAME)
_SUITS_IN_ORDER = tuple(bytes(card_of(rank, suit) for rank in reversed(RANKS)) for suit in SUITS)


def _ends_in_whole_run(link: Link) -> Callable[[Pile], bool]:
    """Whether a pile's top thirteen cards follow one another."""
    if link == _IN_SUIT:
        return lambda pile: pile.endswith(_SUITS_IN_ORDER)
    followers = link.followers()
    return lambda pile: len(pile) >= 13 and all(followers[a] & BIT[b] for a, b in pairwise(pile[-13:]))


def _run_in_words(board: Board, link: Link) -> Message:
    if len(board.pack.suits) == 1:
        return Clause("from King down to Ace")
    if link.wrap and link.suits is Suits.SAME:
        return Clause("of thirteen cards in one suit from any rank")
    if link.suits is Suits.SAME:
        return Clause("from King down to Ace in one suit")
    if link.suits is Suits.ALTERNATE:
        return Clause("from King down to Ace in alternating colours")
    return Clause("from King down to Ace in any mix of suits")


class FinishedRun(Put):
    """A foundation that the player cannot play to: a `Sweep` fills it with a whole run by `link`."""

    link: Link = _IN_SUIT

    takes_runs = interchangeable = local = True

    def bind(self, board: Board, index: int) -> Wants:
        wanted = self.ever_takes()
        return lambda position: 0 if position.piles[index] else wanted

    def ever_takes(self) -> Faces:
        return 0

    def whole_run(self) -> Link:
        return self.link

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return b""

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return Message("Only a whole run goes there, and it goes by itself.")

    def describe(self, board: Board, index: int) -> Message | None:
        return None

    def aim(self, board: Board) -> Message | None:
        count = len(board.homes)
        if self.link == _IN_SUIT and len(board.pack.suits) > 1:
            return Message(
                "Clear the table by making {count} runs from King down to Ace, each in a single suit.",
                count=count,
            )
        return Message(
            "Clear the table by making {count} runs {kind}.",
            count=count,
            kind=_run_in_words(board, self.link),
        )

    def misfit(self, board: Board, position: Position, index: int) -> Message | None:
        pile, is_whole = position.piles[index], _ends_in_whole_run(self.link)
        if not pile or (len(pile) == len(RANKS) and (is_whole(pile) or is_whole(pile[::-1]))):
            return None
        return Message(
            "In {name}, a foundation holds a whole run {kind}, or nothing.",
            name=board.spots[index].name,
            kind=_run_in_words(board, self.link),
        )

    def lower(self, board: Board, index: int, base: int) -> Taking:
        return self.by_top(board, index, base)


class SentRun(FinishedRun):
    """A foundation to which the player sends a whole run."""

    click_may_choose = True

    def ever_takes(self) -> Faces:
        return of_rank(KING)

    def essence(self, board: Board, index: int, pile: Pile) -> bytes:
        return bytes((len(pile),))

    def refusal(self, board: Board, position: Position, move: Move) -> Message:
        return self.describe(board, move.target)

    def describe(self, board: Board, index: int) -> Message:
        return Message("Each takes only a whole run {kind}.", kind=_run_in_words(board, self.link))

    def aim(self, board: Board) -> None:
        return None

    lower = FinishedRun.lower


def _swept(board: Board) -> Link:
    put = board.zones[board.homes[0]].put if board.homes else None
    return put.link if isinstance(put, FinishedRun) else _IN_SUIT


class Sweep(Reaction):
    """A whole run leaves for the first empty foundation."""

    interchangeable = True

    def bind(self, board: Board) -> Reacts:
        watched, homes = frozenset(board.piles(self.role)), board.homes
        is_whole = _ends_in_whole_run(_swept(board))

        def reacts(piles: list[Pile], changed: Iterable[int], counters: Counters) -> StepKind | None:
            for index in changed:
                pile = piles[index]
                if len(pile) >= 13 and is_whole(pile) and index in watched:
                    home = next(home for home in homes if not piles[home])
                    piles[index], piles[home] = pile[:-13], pile[-13:]
                    return StepKind.SWEEP
            return None

        return reacts

    def reads(self, board: Board) -> Collection[int]:
        return board.piles(self.role)

    def faults(self, board: Board) -> Iterator[Message]:
        puts = [board.zones[home].put for home in board.homes]
        if 13 * len(puts) < len(board.cards) or any(put and put.ever_takes() for put in puts):
            yield Message("Runs that leave by themselves each need a foundation that takes nothing else.")

    def heading(self, board: Board) -> int:
        return board.homes[0] if board.pile(self.role) in board.tableau else super().heading(board)

    def describe(self, board: Board) -> Message:
        # Translators: {kind}, here and below, is a clause such as: from King down to Ace in one suit.
        return Message(
            "A whole run {kind} leaves the table by itself.", kind=_run_in_words(board, _swept(board))
        )

    def lessons(self, board: Board, step: Step, changed: tuple[int, ...]) -> Iterator[Lesson]:
        to_go = sum(not step.position.piles[home] for home in board.homes)
        more = Plural("One more to go!", "{count} more to go!", count=to_go) if to_go else None
        yield Lesson("sweep", Paragraph(self.describe(board), more), piles=changed[-1:])

    def reason(self) -> Message:
        return Message("Completes a run.")

    def lower(self, board: Board, index: int) -> Program:
        if index not in board.piles(self.role):
            return 0
        leaves = program.any_of(~program.size(home) & program.shift(index, home, 13) for home in board.homes)
        return (program.size(index) > 12) & (program.run(_swept(board).followers(), index) > 12) & leaves


class RunsOnTheTable(Goal):
    """Every column is empty or one whole run by `link`. Only a stock or a foundation holds other cards."""

    link: Link = _IN_SUIT

    interchangeable = True

    def bind(self, board: Board) -> Reached:
        is_whole, columns = _ends_in_whole_run(self.link), len(board.tableau)
        aside = [i for i in board.every_pile[columns:] if i != board.stock and i not in board.homes]

        def reached(piles: Piles) -> bool:
            in_runs = all(not pile or (len(pile) == 13 and is_whole(pile)) for pile in piles[:columns])
            return in_runs and any(piles[:columns]) and not any(piles[index] for index in aside)

        return reached

    def done(self, board: Board, piles: Piles) -> int:
        is_whole = _ends_in_whole_run(self.link)
        return super().done(board, piles) + 13 * sum(is_whole(piles[index]) for index in board.tableau)

    def whole_run(self) -> Link:
        return self.link

    def needs(self) -> tuple[Role, ...]:
        return (Role.TABLEAU,)

    def describe(self, board: Board) -> Message:
        kind = _run_in_words(board, self.link)
        if board.homes:
            return Message(
                "Complete the foundation, and sort the other cards into columns that run {kind}.", kind=kind
            )
        return Message("Sort the cards into columns that each run {kind}.", kind=kind)

    def lower(self, board: Board) -> Program:
        followers, spared = self.link.followers(), (board.stock, *board.homes)
        in_runs = (
            ~program.size(i) | (program.size(i).equals(13) & program.run(followers, i).equals(13))
            for i in board.tableau
        )
        aside = (~program.size(i) for i in board.every_pile[len(board.tableau) :] if i not in spared)
        return program.all_of((*in_runs, program.cards_in(board.tableau), *aside))
