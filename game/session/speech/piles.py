"""Piles and their cards in words. Of a face-down card, only that it is there."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from game.model.cards import Card, Pile, is_hidden, rank_of, suit_of
from game.model.engine import Engine
from game.model.layout.slots import Fan
from game.model.position import Position, Role
from game.text.message import Clause, Message, Paragraph, Plural, Written

_MOST_IN_A_ROW = 13
_SHORTEST_RUN = 3
_ORDER = (Role.TABLEAU, Role.CELLS, Role.RESERVE, Role.WASTE, Role.STOCK, Role.FOUNDATIONS)


@lru_cache(maxsize=4)
def places(engine: Engine) -> tuple[Message, ...]:
    """A name for each pile, and no two alike. A column's number is that of the key which picks it."""
    board, names = engine.board, dict[int, Message]()
    for role in _ORDER:
        piles, rows = board.piles(role), _rows(engine, role)
        for number, pile in enumerate(piles, 1):
            # The rules page speaks of the cells of the Flipper, but has no word for one pile of the Bouquet.
            by_label = board.spots[pile].label and role is not Role.CELLS
            noun = board.name(pile) if by_label else board.noun(pile)
            name = Clause("{pile} {number}", pile=noun, number=number)
            if pile in rows:
                # Translators: a place in a grid or a pyramid, as in "Four to row 2, place 3."
                name = Clause("row {row}, place {number}", row=rows[pile][0], number=rows[pile][1])
            elif len(piles) == 1:
                name = Clause("{pile}", pile=noun)
            if name in names.values():
                name = Clause("{pile} {number}", pile=noun._replace(word=role.noun), number=number)
            names[pile] = name
    return tuple(names[pile] for pile in board.every_pile)


def in_order(engine: Engine) -> list[int]:
    """The piles, from those most played on to the foundations."""
    return [pile for role in _ORDER for pile in engine.board.piles(role)]


def card_at(engine: Engine, position: Position, pile: int, depth: int) -> Message:
    card = position.piles[pile][depth]
    if is_hidden(card):
        return Clause("a face-down card")
    name = Clause("{card:bare}", card=engine.board.named(card))
    if badge := engine.badges(position).get((pile, depth % len(position.piles[pile]))):
        return Clause("{name} ({badge})", name=name, badge=Written(badge))
    return name


def cards_from(engine: Engine, position: Position, pile: int, depth: int = 0) -> tuple[Message, ...]:
    """From that depth to the top, with each run in suit as its two ends."""
    return tuple(words for _, words in stretches(engine, position, pile, depth, runs=True))


def lifted_at(engine: Engine, position: Position, pile: int, depth: int) -> tuple[Message, ...]:
    """The card at that depth, and those that would come with it."""
    if engine.lifted(position, pile, len(position.piles[pile]) - depth) == 1:
        return (card_at(engine, position, pile, depth),)
    return cards_from(engine, position, pile, depth)


def stretches(
    engine: Engine, position: Position, pile: int, depth: int = 0, runs: bool = False
) -> Iterator[tuple[range, Message]]:
    """The depths of each face-up card, or run of them, or heap of face-down cards, with its words."""
    cards, badges = position.piles[pile], engine.badges(position)
    while depth < len(cards):
        length = _hidden_from(cards, depth) or (_run_from(cards, depth) if runs else 1)
        if not is_hidden(cards[depth]) and any((pile, depth + at) in badges for at in range(length)):
            length = 1
        if is_hidden(cards[depth]):
            words: Message = Plural("{number} face down", "{number} face down", number=length)
        elif length == 1:
            words = card_at(engine, position, pile, depth)
        else:
            words = _run(cards[depth], engine.board.named(cards[depth + length - 1]))
        yield range(depth, depth + length), words
        depth += length


def first_shown(engine: Engine, position: Position, pile: int) -> int:
    """The depth of the lowest card that a sighted player can look at."""
    slot, size = engine.layouts[0].slots[pile], len(position.piles[pile])
    if engine.spots[pile].role in (Role.TABLEAU, Role.RESERVE, Role.CELLS):
        return 0
    return max(size - (1 if slot.fan is Fan.NONE else slot.shown or size), 0)


def top(engine: Engine, position: Position, pile: int) -> tuple[Message, ...]:
    """A pile at a glance."""
    cards = position.piles[pile]
    if engine.spots[pile].role is Role.STOCK:
        return _stock(engine, position, pile)
    return (card_at(engine, position, pile, -1),) if cards else (_empty(engine, position, pile),)


def whole_pile(engine: Engine, position: Position, pile: int) -> Message:
    """Such as "Column 3: 4 face down, Nine down to Five and Two." """
    cards = cards_from(engine, position, pile, first_shown(engine, position, pile))
    if not cards or engine.spots[pile].role is Role.STOCK:
        cards = top(engine, position, pile)
    return holding(engine, pile, cards)


def in_focus(engine: Engine, position: Position, pile: int, depth: int) -> Message:
    """The cards that the keyboard is on, and where they are."""
    cards = top(engine, position, pile)
    if depth >= 0 and engine.spots[pile].role is not Role.STOCK:
        cards = lifted_at(engine, position, pile, depth)
    # Translators: "Four of hearts, column 3"
    return Message("{contents}, {place}", contents=cards, place=places(engine)[pile])


def all_tops(engine: Engine, position: Position) -> Message:
    """Each pile's top card, leaving out the cards that are covered and the places that are of no more use."""
    slots, homes = engine.layouts[0].slots, engine.board.homes
    heaped, lines = finished_runs(engine, position), list[Message]()
    played = [pile for pile in in_order(engine) if not (heaped and pile in homes)]
    for role, group in groupby(played, lambda pile: engine.spots[pile].role):
        piles = [pile for pile in group if slots[pile].outlined or engine.lifts(position, pile)]
        empty = [pile for pile in piles if not position.piles[pile]]
        counted = empty if len(empty) > 1 and role is not Role.TABLEAU else []
        lines += tops_of(engine, position, [pile for pile in piles if pile not in counted])
        if counted:
            lines.append(_all_empty(engine, counted))
    return Paragraph(*lines, heaped)


def tops_of(engine: Engine, position: Position, piles: list[int]) -> Iterator[Message]:
    """A whole row of a grid is read in one go."""
    rows = _rows(engine, Role.TABLEAU)
    lengths = Counter(row for row, _ in rows.values())
    for row, group in groupby(piles, lambda pile: rows[pile][0] if pile in rows else None):
        line = list(group)
        if row and len(line) == lengths[row]:
            tops = tuple(top(engine, position, pile)[0] for pile in sorted(line, key=rows.__getitem__))
            yield Message("Row {number}: {contents}.", number=row, contents=tops)
        else:
            yield from (holding(engine, pile, top(engine, position, pile)) for pile in line)


def finished_runs(engine: Engine, position: Position) -> Message | None:
    """In a game whose foundations are only a heap of the runs that have left."""
    homes, slots = engine.board.homes, engine.layouts[0].slots
    if all(slots[pile].outlined for pile in homes):
        return None
    done = sum(bool(position.piles[pile]) for pile in homes)
    return Message("Finished: {done} of {total}.", done=done, total=len(homes))


def holding(engine: Engine, pile: int, cards: tuple[Message, ...]) -> Message:
    # Translators: "Column 3: Nine and Two."
    return Message("{place}: {contents}.", place=places(engine)[pile], contents=cards)


def _rows(engine: Engine, role: Role) -> dict[int, tuple[int, int]]:
    """The row and place of each pile of a grid or a pyramid."""
    piles, slots = engine.board.piles(role), engine.layouts[0].slots
    heights = sorted({slots[pile].y for pile in piles})
    spread = any(slots[pile].fan is not Fan.NONE or slots[pile].joined for pile in piles)
    if role is not Role.TABLEAU or spread or len(piles) <= max(_MOST_IN_A_ROW, 2 * len(heights)):
        return {}
    rows = [sorted((p for p in piles if slots[p].y == y), key=lambda p: slots[p].x) for y in heights]
    return {pile: (row, place) for row, line in enumerate(rows, 1) for place, pile in enumerate(line, 1)}


def _hidden_from(cards: Pile, depth: int) -> int:
    return next((at for at, card in enumerate(cards[depth:]) if not is_hidden(card)), len(cards) - depth)


def _run_from(cards: Pile, depth: int) -> int:
    """How many cards lie in suit and in order from here, or 1 if they are too few to shorten."""
    first, length = cards[depth], 1
    step = 1 if cards[depth + 1 : depth + 2] > bytes([first]) else -1
    for card in cards[depth + 1 :]:
        if card != first + step * length or is_hidden(card) or suit_of(card) != suit_of(first):
            break
        length += 1
    return length if length >= _SHORTEST_RUN else 1


def _run(first: Card, last: Card) -> Message:
    if first > last:
        # Translators: a run in one suit, "Nine down to Five of hearts"
        return Clause("{rank} down to {card:bare}", rank=rank_of(first), card=last)
    return Clause("{rank} up to {card:bare}", rank=rank_of(first), card=last)


def _empty(engine: Engine, position: Position, pile: int) -> Message:
    if rank := engine.mark(position, pile).rank:
        # Translators: a pile, which only that rank can fill
        return Clause("empty, for {rank:a}", rank=rank)
    return Clause("empty")


def _all_empty(engine: Engine, piles: list[int]) -> Message:
    board = engine.board
    if board.name(*piles).word == board.spots[piles[0]].label:
        # Translators: "Empty: seven cells of the Flipper."
        return Message("Empty: {piles} of the {name}.", piles=board.counted(*piles), name=board.name(*piles))
    return Message("Empty: {piles}.", piles=board.counted(*piles))


def _stock(engine: Engine, position: Position, pile: int) -> tuple[Message, ...]:
    cards, deals, redeals = position.piles[pile], engine.deals_left(position), engine.redeals_left(position)
    facts = [card_at(engine, position, pile, -1)] if cards and not is_hidden(cards[-1]) else []
    if not cards:
        facts.append(Clause("empty"))
    elif deals:
        facts.append(Plural("{number} deal left", "{number} deals left", number=deals))
    else:
        facts.append(Plural("{number} card", "{number} cards", number=len(cards)))
    if redeals:
        facts.append(Plural("{number} redeal left", "{number} redeals left", number=redeals))
    return tuple(facts)
