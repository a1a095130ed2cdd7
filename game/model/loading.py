"""Reading a position from its piles as text, and refusing one that the game cannot hold."""

from collections import Counter
from collections.abc import Mapping

from game.model.board import Board
from game.model.cards import HIDE, SHOW, Pile, card_name, is_hidden, rank_of
from game.model.english import counted, listed, times
from game.model.errors import BadPosition, RookeryError, quoted
from game.model.notation import Notation, read_card
from game.model.parts.foundations import Foundation
from game.model.parts.stock import Regather
from game.model.position import Position, Role

_LONGEST_PILE = 10_000  # characters
_CARDS_NAMED = 3


def base_piles(board: Board) -> list[int]:
    """The foundations whose first card has the base rank."""
    puts = [zone.put for zone in board.zones]
    return [index for index, put in enumerate(puts) if isinstance(put, Foundation) and put.uses_base()]


def read_position(board: Board, notation: Notation, texts: object, redeals_used: object) -> Position:
    piles = _read_piles(board, notation, texts)
    _check_cards(board, piles)
    position = Position(tuple(piles), _base(board, piles), _redeals(board, redeals_used))
    for index, spot in enumerate(board.spots):
        if fault := _fault(board, position, index):
            raise BadPosition(f"In {spot.name}, {fault}.", spot.name)
    return position


def _read_piles(board: Board, notation: Notation, texts: object) -> list[Pile]:
    if not isinstance(texts, Mapping):
        raise BadPosition(f"Give the piles by name, as in {{'t1': 'JH KD'}}, not as {quoted(texts)}.")
    piles: dict[int, Pile] = {}
    for name, text in texts.items():
        try:
            index = notation.pile(name)
            if index in piles:
                raise RookeryError(f"The pile {name.lower()} is given twice.")
            piles[index] = _read_pile(name, text)
        except RookeryError as error:
            raise BadPosition(str(error), name if isinstance(name, str) else None) from None
    for stock in board.piles(Role.STOCK):
        piles[stock] = piles.get(stock, b"").translate(HIDE)
    return [piles.get(index, b"") for index in range(len(board.spots))]


def _read_pile(name: str, text: object) -> Pile:
    if not isinstance(text, str):
        raise RookeryError(f"In {name}, write the cards as text, such as 'JH KD', not as {quoted(text)}.")
    if len(text) > _LONGEST_PILE:
        raise RookeryError(f"In {name}, there are more cards than any game has.")
    try:
        return bytes(map(read_card, text.split()))
    except RookeryError as error:
        raise RookeryError(f"In {name}, {error}") from None


def _check_cards(board: Board, piles: list[Pile]) -> None:
    pack = Counter(board.cards)
    left = pack.copy()
    for spot, pile in zip(board.spots, piles, strict=True):
        for card in pile.translate(SHOW):
            left[card] -= 1
            if left[card] < 0:
                has = f"has it only {times(pack[card])}" if pack[card] else "does not use it"
                reason = f"In {spot.name}, the {card_name(card)} is one too many: {board.game.name} {has}."
                raise BadPosition(reason, spot.name)
    if missing := list(left.elements()):
        names = [f"the {card_name(card)}" for card in missing[:_CARDS_NAMED]]
        if len(missing) > _CARDS_NAMED:
            names.append(counted(len(missing) - _CARDS_NAMED, "other"))
        raise BadPosition(f"{'A card is' if len(missing) == 1 else 'Cards are'} missing: {listed(names)}.")


def _base(board: Board, piles: list[Pile]) -> int:
    for index in base_piles(board):
        if piles[index]:
            return rank_of(piles[index][0])
    if any(step.sets_base for step in board.game.deal):
        raise BadPosition("The foundations are all empty, so nothing shows the base rank.", "f1")
    return 0


def _redeals(board: Board, used: object) -> int:
    if isinstance(used, bool) or not isinstance(used, int) or used < 0:
        raise BadPosition(f"The redeals used must be a whole number, 0 or more, not {quoted(used)}.")
    limit = board.game.stock.redeals() if board.game.stock else 0
    if limit is None:
        return 0
    if used > limit:
        raise BadPosition(f"{board.game.name} allows {counted(limit, 'redeal')}, not {quoted(used)}.")
    return used


def _fault(board: Board, position: Position, index: int) -> str | None:
    game, zone, pile = board.game, board.zones[index], position.piles[index]
    if zone.role is Role.STOCK:
        return "there can be no cards in this game" if pile and isinstance(game.stock, Regather) else None
    hides = any(reaction.turns_cards_up and reaction.role is zone.role for reaction in game.reactions)
    if not hides and any(map(is_hidden, pile)):
        return "no card can be face down"
    if zone.holds and len(pile) > zone.holds:
        return f"there is room for only {counted(zone.holds, 'card')}"
    return zone.put.fault(board, position, index) if zone.put else None
