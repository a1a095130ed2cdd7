"""A game's rules, written by its parts so that they cannot drift from the engine."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.cards import is_hidden
from game.model.engine import Engine
from game.model.parts.guards import guards_of
from game.model.position import Role
from game.text.message import InContext, Message, Paragraph, Plural, Written

STAR = Message("A star marks a card that a foundation needs next.")
_DEALS_SAMPLED = range(1, 9)  # enough to tell whether a pile's size at the start depends on the cards


class Section(NamedTuple):
    title: Message
    paragraphs: tuple[Message, ...]


class Note(NamedTuple):
    """The rules of one kind of pile, or of an action that belongs to none."""

    title: Message
    piles: tuple[int, ...]
    text: Message

    @property
    def titled(self) -> Message:
        return Message("{title}: {rules}", title=self.title, rules=self.text)


def rules_page(engine: Engine) -> tuple[Section, ...]:
    """Goal, Layout and Moves, then Scoring and Tips where the game has them."""
    game = engine.game
    sections = (
        Section(Message("Goal"), (game.goal.describe(engine.board),)),
        Section(Message("Layout"), _layout(engine)),
        Section(InContext("heading of the rules", "Moves"), tuple(note.titled for note in notes(engine))),
        Section(Message("Scoring"), (game.scoring.describe(),) if game.scoring else ()),
        Section(Message("Tips"), tuple(map(Written, game.tips))),
    )
    return tuple(section for section in sections if section.paragraphs)


def notes(engine: Engine) -> tuple[Note, ...]:
    """In the order of the piles, but the waste follows the stock, and picking cards comes first."""
    board, first, last = engine.board, list[Note](), list[Note]()
    for action in engine.game.actions:
        if isinstance(heading := action.heading(), Message):
            (first if action.picks else last).append(Note(heading, (), action.describe(board)))
    of_piles = (
        Note(Message("{piles}", piles=board.name(*piles)), piles, Paragraph(*_rules_of(engine, piles[0])))
        for piles in sorted(board.kinds.values(), key=lambda piles: piles[0] == board.waste)
    )
    return *first, *(note for note in of_piles if note.text), *last


def _layout(engine: Engine) -> tuple[Message, ...]:
    game, board = engine.game, engine.board
    deals = [engine.deal(number).piles for number in _DEALS_SAMPLED]
    sizes = {len(piles[stock]) for piles in deals for stock in board.piles(Role.STOCK)}
    stock = None
    if len(sizes) > 1:
        stock = Message("The other cards form the stock.")
    elif sizes == {len(board.cards)}:
        stock = Message("All the cards form the stock.")
    elif any(sizes):
        stock = Plural(
            "The last card forms the stock.", "The other {count} cards form the stock.", count=max(sizes)
        )
    empty = [
        piles
        for piles in map(board.piles, Role)
        if piles and piles[0] != board.stock and not any(dealt[index] for dealt in deals for index in piles)
    ]
    is_open = not any(map(is_hidden, b"".join(deals[0])))
    return (
        Paragraph(
            game.pack.describe(),
            Message("Every card is dealt face up.") if is_open else None,
            game.shuffle.describe(),
        ),
        Paragraph(*(step.describe(board) for step in game.deal), stock, *_start_empty(engine, empty)),
    )


def _start_empty(engine: Engine, groups: list[tuple[int, ...]]) -> Iterator[Message]:
    board = engine.board
    named = [piles for piles in groups if len(piles) > 1 and board.zones[piles[0]].called]
    for piles in named:
        yield Message(
            "The {piles} of the {name} start empty.", piles=board.counted(*piles), name=board.name(*piles)
        )
    if others := [piles for piles in groups if piles not in named]:
        yield Plural(
            "{piles:the} starts empty.",
            "{piles:the} start empty.",
            number=sum(map(len, others)),
            piles=tuple(board.counted(*piles) for piles in others),
        )


def _rules_of(engine: Engine, index: int) -> Iterator[Message | None]:
    game, board, zone = engine.game, engine.board, engine.board.zones[index]
    leads = index == board.pile(zone.role)
    actions = [action for action in game.actions if leads and action.heading() is zone.role]
    for action in actions:
        yield action.describe(board)
        yield from (guard.describe(board) for guard in action.guards())
    if zone.role is Role.STOCK and not actions and not zone.take:
        yield Message("You never deal from it yourself: it fills the gaps as they appear.")
    if zone.put:
        yield zone.put.describe(board, index)
    if zone.fed_by:
        yield Message(
            "Cards come here only from {piles:the,or}.", piles=tuple(map(board.name_of, zone.fed_by))
        )
    if zone.take:
        yield zone.take.describe(board, index)
    takers = [other for other in game.zones if other.put and other.role is not Role.FOUNDATIONS]
    if (
        zone.role is Role.RESERVE
        and takers
        and all(zone.role not in (each.fed_by or Role) for each in takers)
    ):
        yield Message("It can go only to a foundation.")
    yield from (guard.describe(board) for guard in guards_of(zone))
    if zone.put and zone.put.uses_base() and not any(step.sets_base for step in game.deal):
        yield Message("You choose the base rank: it is that of the first card you play to a foundation.")
    if zone.take and not zone.put and not engine.set_size and zone.role in (Role.TABLEAU, Role.RESERVE):
        yield Message("You cannot move cards here.")
    yield from (
        reaction.describe(board)
        for reaction in game.reactions
        if reaction.heading(board) in board.fellows(index)
    )
