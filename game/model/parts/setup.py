"""How the cards are laid out at the start. Those that no step takes become the stock."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.model.cards import FACE_DOWN, Card, Pile, rank_of
from game.model.errors import RookeryError
from game.model.faces import BIT, RANKS, Opening, Start, members, starters
from game.model.lesson import Lesson
from game.model.notation import read_card
from game.model.part import Part
from game.model.parts.board import Board, Which
from game.model.parts.facing import FACE_UP, Facing
from game.model.position import Position, Role
from game.text.message import Message, Paragraph, Plural, Written


@dataclass(slots=True)
class Spread:
    """A deal under way. A step that makes no sense raises RookeryError, which validation reports."""

    board: Board
    cards: list[Card]  # the next is the first
    piles: list[Pile]
    draws: Iterator[int]  # the deal number's chance, where the shuffle left off
    base: int = 0

    def lay(self, index: int, card: Card) -> None:
        self.piles[index] += bytes((card,))

    def next_card(self) -> Card:
        if not self.cards:
            raise RookeryError(Message("The deal needs more cards than the pack has."))
        return self.cards.pop(0)

    def pull(self, card: Card) -> Card:
        if card not in self.cards:
            raise RookeryError(Message("The deal needs {card}, which is not left in the pack.", card=card))
        self.cards.remove(card)
        return card

    def piles_for(self, which: Which, count: int | None = None) -> tuple[int, ...]:
        """Some piles, which must exist, and be `count` if that is given."""
        if not (piles := self.board.piles(which)):
            raise RookeryError(Message("The deal lays cards on a kind of pile that the game does not have."))
        if count not in (None, len(piles)):
            raise RookeryError(
                Message("The deal lists {given} things for {piles} piles.", given=count, piles=len(piles))
            )
        return piles

    def fits(self, index: int) -> Callable[[Card], bool]:
        """Whether the pile, as it now is, would take a card."""
        wants = self.board.wants.get(index)
        wanted = wants(Position(tuple(self.piles), self.base)) if wants else 0
        return lambda card: bool(wanted & BIT[card])

    def send_home(self, card: Card) -> bool:
        """Lay the card on the first foundation that takes it, if one does."""
        for home in self.board.homes:
            if self.fits(home)(card):
                self.lay(home, card)
                return True
        return False


class DealStep(Part):
    sets_base = False

    @abstractmethod
    def lay(self, spread: Spread) -> None: ...

    @abstractmethod
    def describe(self, board: Board) -> Message: ...

    def lessons(self, board: Board, start: Position) -> Iterator[Lesson]:
        """What is worth pointing out about this deal."""
        if self.sets_base:
            text = Message(
                "The foundations all start with one rank, called the base. "
                "In this deal each starts with {rank:a}.",
                rank=start.base,
            )
            yield Lesson("base", text, piles=board.homes)

    def badges(self, board: Board, position: Position) -> dict[tuple[int, int], str]:
        """Names for cards that this step singled out, by pile and height."""
        return {}


class Fill(DealStep):
    """Deal row by row until the piles have `to` cards: one number for all, or one for each."""

    which: Which
    to: int | tuple[int, ...]
    facing: Facing = FACE_UP

    def sizes(self, spread: Spread) -> dict[int, int]:
        if isinstance(self.to, int):
            return dict.fromkeys(spread.piles_for(self.which), self.to)
        return dict(zip(spread.piles_for(self.which, len(self.to)), self.to, strict=True))

    def turns(self, spread: Spread) -> Iterator[tuple[int, int]]:
        """Each pile in its turn, with FACE_DOWN if its card is to be hidden."""
        sizes = self.sizes(spread)
        for height in range(max(sizes.values())):
            for place, (index, size) in enumerate(sizes.items()):
                if len(spread.piles[index]) <= height < size:
                    yield index, FACE_DOWN * self.facing.hides(place, height, size)

    def lay(self, spread: Spread) -> None:
        for index, hidden in self.turns(spread):
            spread.lay(index, spread.next_card() + hidden)

    def describe(self, board: Board) -> Message:
        piles = board.piles(self.which)
        sizes = (self.to,) * len(piles) if isinstance(self.to, int) else self.to
        amounts = (
            _equal_amounts(board, piles, sizes[0]) if len(set(sizes)) == 1 else _amounts(board, piles, sizes)
        )
        return Paragraph(amounts, self.facing.describe(len(piles)))


def _equal_amounts(board: Board, piles: tuple[int, ...], size: int) -> Message:
    zone, name = board.zones[piles[0]], board.name(*piles)
    if zone.role is Role.WASTE:
        return Plural(
            "One card is turned onto the waste.", "{count} cards are turned onto the waste.", count=size
        )
    if len(piles) == 1:
        return Plural(
            "The {pile} starts with one card.", "The {pile} starts with {count} cards.", pile=name, count=size
        )
    if zone.called and zone.count == len(piles) and size == 1:
        return Message("The deal puts {count} cards in the {pile}.", pile=name, count=len(piles))
    if len(piles) < zone.count:
        return Plural(
            "{some_count} of the {piles} start with one card each.",
            "{some_count} of the {piles} start with {count} cards each.",
            some_count=len(piles),
            piles=board.counted(*board.fellows(piles[0])),
            count=size,
        )
    return Plural(
        "The {piles} start with one card each.",
        "The {piles} start with {count} cards each.",
        piles=board.counted(*piles),
        count=size,
    )


def _amounts(board: Board, piles: tuple[int, ...], sizes: tuple[int, ...]) -> Message:
    counted, ((size, leading), (other, rest), *more) = board.counted(*piles), Counter(sizes).items()
    if sizes == tuple(range(1, len(sizes) + 1)):
        return Message(
            "The {piles} start with one card, two cards and so on up to {count}.",
            piles=counted,
            count=len(sizes),
        )
    if more or 1 in (size, leading):
        return Message("The {piles} start with {sizes} cards.", piles=counted, sizes=sizes)
    slots = {"piles": counted, "some_count": leading, "size_count": size, "other_count": other}
    if len(set(sizes[:leading])) > 1:
        return Message(
            "Of the {piles}, {some_count} start with {size_count} cards and the others with {other_count}.",
            **slots,
        )
    return Plural(
        "Of the {piles}, the first {some_count} start with {size_count} cards "
        "and the last with {other_count}.",
        "Of the {piles}, the first {some_count} start with {size_count} cards "
        "and the others with {other_count}.",
        number=rest,
        **slots,
    )


class Divert(Fill):
    """As `Fill`, but a card of `rank` that fits a foundation goes there, and its pile misses a turn."""

    rank: Start = Opening.ANY

    def diverted(self, spread: Spread, card: Card) -> bool:
        """Send the card home, if it is one that goes."""
        return bool(starters(self.rank)[spread.base] & BIT[card]) and spread.send_home(card)

    def lay(self, spread: Spread) -> None:
        for index, hidden in self.turns(spread):
            if not self.diverted(spread, card := spread.next_card()):
                spread.lay(index, card + hidden)

    def describe(self, board: Board) -> Message:
        if isinstance(self.rank, int):
            rule = Message("Any {rank} goes straight to a foundation as it is dealt.", rank=self.rank)
        else:
            rule = Message("Any card that fits goes straight to a foundation as it is dealt.")
        return Paragraph(super().describe(board), rule, self._sequel())

    def _sequel(self) -> Message:
        return Message("It is not replaced.")


class Sift(Divert):
    """As `Divert`, but the pile gets the next card instead."""

    def lay(self, spread: Spread) -> None:
        for index, hidden in self.turns(spread):
            while self.diverted(spread, card := spread.next_card()):
                continue
            spread.lay(index, card + hidden)

    def _sequel(self) -> Message:
        return Message("Another card takes its place.")


class Place(DealStep):
    """Take named cards out of the pack, one for each of some piles."""

    cards: str
    which: Which = Role.FOUNDATIONS

    def lay(self, spread: Spread) -> None:
        names = self.cards.split()
        for index, name in zip(spread.piles_for(self.which, len(names)), names, strict=True):
            spread.lay(index, spread.pull(read_card(name)))

    def describe(self, board: Board) -> Message:
        placed = dict(sorted(zip(board.piles(self.which), map(read_card, self.cards.split()), strict=False)))
        piles, cards = tuple(placed), list(placed.values())
        in_brief = _placed_at_home if set(piles) <= set(board.homes) else _placed_on_the_table
        return in_brief(board, cards, piles) or Paragraph(
            *(
                # Translators: "The Ace of spades is dealt to column 3."
                Message("{card} is dealt to {target}.", card=card, target=board.numbered(pile))
                for pile, card in placed.items()
            )
        )


def _placed_at_home(board: Board, cards: list[Card], piles: tuple[int, ...]) -> Message | None:
    """Here and below, None where no short sentence would be true."""
    namesakes, ranks, counted = board.namesakes(*piles), tuple(map(rank_of, cards)), board.counted(*piles)
    if piles != namesakes:
        if piles != namesakes[:1]:
            return None
        return Message("The first {pile} starts with {card}.", pile=board.noun(*piles), card=cards[0])
    if len(cards) == 1:
        return Message("The {pile} starts with {card}.", pile=counted, card=cards[0])
    if len(set(ranks)) == 1:
        return Message("The {piles} start with {rank:a} each.", piles=counted, rank=ranks[0])
    if len(ranks) > 4 and sorted(ranks) == list(range(min(ranks), max(ranks) + 1)):
        return Message(
            "The {piles} start with one card of each rank from {rank} to {last_rank}.",
            piles=counted,
            rank=min(ranks),
            last_rank=max(ranks),
        )
    return Message("The {piles} start with {ranks:a}.", piles=counted, ranks=ranks)


def _placed_on_the_table(board: Board, cards: list[Card], piles: tuple[int, ...]) -> Message | None:
    namesakes, ranks = board.namesakes(*piles), tuple(dict.fromkeys(map(rank_of, cards)))
    pile, put = board.noun(*piles), board.zones[piles[0]].put
    if len(namesakes) > 1 and piles == namesakes[:1]:
        return Message("{card} starts the first {pile}.", card=cards[0], pile=pile)
    if len(namesakes) == len(board.cards) and piles == (namesakes[0], namesakes[-1]):
        return Message("{card} is dealt first, and {last_card} last.", card=cards[0], last_card=cards[1])
    if sorted(cards) != [card for card in board.cards if rank_of(card) in ranks]:
        return None
    if put and put.holds_one:
        row_starts = board.tableau[:: len(board.tableau) // len(piles) or 1]
        is_grid = piles == row_starts and len(board.tableau) >= len(board.cards)
        return Message("The {ranks:plural} start the rows.", ranks=ranks) if is_grid else None
    if piles != namesakes:
        return None
    return Message(
        "The {ranks:plural} are dealt first, at the bottom of the {pile:plural}.", ranks=ranks, pile=pile
    )


class FirstFit(DealStep):
    """Each of some piles that is still empty gets the first card of the pack that it would take."""

    which: Which = Role.FOUNDATIONS

    def lay(self, spread: Spread) -> None:
        for index in spread.piles_for(self.which):
            if (
                not spread.piles[index]
                and (card := next(filter(spread.fits(index), spread.cards), None)) is not None
            ):
                spread.lay(index, spread.pull(card))

    def describe(self, board: Board) -> Message:
        piles, bare = board.piles(self.which), Position((b"",) * len(board.spots))
        wanted = {
            face for index in piles if index in board.wants for face in members(board.wants[index](bare))
        }
        ranks, pile = tuple(sorted(set(map(rank_of, wanted)))), board.noun(*piles)
        put = board.zones[piles[0]].put
        if put and put.uses_base():
            return Message("The other cards of that rank start the other foundations.")
        if len(ranks) > len(RANKS) - 2:
            return Plural(
                "The {pile} starts with a card from the pack.",
                "Each {pile} starts with a card of its own suit.",
                number=len(piles),
                pile=pile,
            )
        if len(ranks) > 1:
            return Message(
                "{count} {pile:plural} start with {ranks:a}.", count=len(piles), pile=pile, ranks=ranks
            )
        return Plural(
            "One {pile} starts with {rank:a}.",
            "{count} {pile:plural} start with {rank:a} each.",
            count=len(piles),
            pile=pile,
            rank=ranks[0],
        )


class BaseCard(DealStep):
    """The first card starts a foundation and sets the base rank."""

    sets_base = True

    def lay(self, spread: Spread) -> None:
        card = spread.next_card()
        spread.base = rank_of(card)
        spread.send_home(card)

    def describe(self, board: Board) -> Message:
        return Message(
            "One card goes to the first foundation and sets the base rank, with which they all start."
        )


class BuriedBase(DealStep):
    """The first card, at the bottom of the first column, sets the base rank. Its fellows go home."""

    called: str

    sets_base = True

    def lay(self, spread: Spread) -> None:
        card = spread.next_card()
        spread.base = rank_of(card)
        spread.lay(spread.piles_for(Role.TABLEAU)[0], card)
        for fellow in sorted(other for other in spread.cards if rank_of(other) == spread.base):
            spread.send_home(spread.pull(fellow))

    def describe(self, board: Board) -> Message:
        if len(board.homes) != 4:
            return Message(
                "The first card dealt, buried deepest in the first column, is the {name}, and its rank "
                "is the base rank. The other cards of that rank start the foundations; "
                "the {name} must be dug out to start its own.",
                name=Written(self.called),
            )
        return Message(
            "The first card dealt, buried deepest in the first column, is the {name}, and its rank "
            "is the base rank. The other three cards of that rank start three of the foundations; "
            "the {name} must be dug out to start the fourth.",
            name=Written(self.called),
        )

    def lessons(self, board: Board, start: Position) -> Iterator[Lesson]:
        yield from super().lessons(board, start)
        text = Message(
            "{card} is the {name}: it set the base. Its suit has no foundation until you dig it out.",
            card=start.piles[0][0],
            name=Written(self.called),
        )
        yield Lesson("badge", text, piles=(0,))

    def badges(self, board: Board, position: Position) -> dict[tuple[int, int], str]:
        return {
            (index, height): self.called
            for index, pile in enumerate(position.piles)
            if index not in board.homes
            for height, card in enumerate(pile)
            if rank_of(card) == position.base
        }


class Bury(DealStep):
    """Move the cards of a rank to the bottom of their columns."""

    rank: int

    def lay(self, spread: Spread) -> None:
        for index in spread.piles_for(Role.TABLEAU):
            pile = spread.piles[index]
            buried = bytes(card for card in pile if rank_of(card) == self.rank)
            spread.piles[index] = buried + pile.translate(None, buried)

    def describe(self, board: Board) -> Message:
        return Message(
            "{rank:plural} are moved to the bottom of their {pile:plural}.",
            rank=self.rank,
            pile=board.noun(*board.tableau),
        )
