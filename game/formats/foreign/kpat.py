"""KPat's saved game. Its states are changes of place and not moves, so only the position is taken."""

import re
from xml.etree.ElementTree import Element

from game.catalog.other_programs import KPAT, KPAT_CELLS
from game.formats.decoding import as_typed, whole_number
from game.formats.foreign.foreign_deal import ForeignDeal
from game.formats.foreign.loose_piles import LoosePiles
from game.formats.safe_xml import read_xml
from game.model.cards import FACE_DOWN, Card, Pile, card_of
from game.model.errors import RookeryError, quoted
from game.model.shuffle import LAST_DEAL
from game.text.message import Message

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_COLUMNS, _CELLS, _HOMES = "store|play|stack", KPAT_CELLS, "target|legs"
_STOCK, _WASTE = "talon|redeals", "pile|waste"
_PILE = re.compile(rf"({_COLUMNS}|{_CELLS}|{_HOMES}|{_STOCK}|{_WASTE})([0-9]{{0,2}})")
_END = "</kpat-game>"  # a post may go on after it
_MOST_CARDS = 104


def read_kpat(text: str) -> ForeignDeal:
    text = as_typed(text)
    root = read_xml(text[text.index("<") :].partition(_END)[0] + _END * (_END in text))
    if root.tag != "kpat-game":
        raise RookeryError(
            Message("This is in KPat's old format. Open it in KPat and save it again.")
            if root.tag == "dealer"
            else Message("This XML is neither a game that KPat saved nor an SVG deck.")
        )
    games = _games(root.get("game-type", ""), root.get("game-type-options", ""))
    table, as_dealt = _Table(), None
    for state in root.iterfind("state"):
        for move in state.iterfind("move"):
            table.make(move)
        as_dealt = as_dealt or table.piles()
        if state.get("current") == "true":  # any after it were undone
            break
    if not as_dealt:
        raise RookeryError(Message("This saved game holds no cards."))
    number = whole_number(root.get("deal-number", "")) or 0
    label = number if 0 < number <= LAST_DEAL else None
    return ForeignDeal(table.piles(), label, games=games, only_these_games=True, as_dealt=as_dealt)


def _games(kind: str, options: str) -> tuple[str, ...]:
    if games := KPAT.get((kind, options)) or KPAT.get((kind, "")):
        return games
    if any(kind == known for known, _ in KPAT):
        raise RookeryError(
            Message(
                "Rookery has no match for KPat's {name} with the option {text}.",
                name=quoted(kind),
                text=quoted(options),
            )
        )
    raise RookeryError(Message("Rookery cannot open KPat's games of {name}.", name=quoted(kind)))


class _Table:
    """Cards are followed by their ids, since two packs have twins."""

    def __init__(self) -> None:
        self._piles: dict[tuple[str, int], list[int]] = {}
        self._cards: dict[int, Card] = {}
        self._places: dict[int, list[int]] = {}

    def make(self, move: Element) -> None:
        if not (name := _PILE.fullmatch(move.get("pile", ""))):
            raise _damaged(move, "pile")
        pile = self._piles.setdefault((name[1], int(name[2] or 0)), [])
        for place, card in enumerate(move.iterfind("card"), _number(move, "position")):
            serial = _number(card, "id")
            if serial in self._places:
                self._places[serial].remove(serial)
            self._cards[serial] = self._turned(card, serial)
            self._places[serial] = pile
            pile.insert(place, serial)
            if len(self._cards) > _MOST_CARDS:
                raise RookeryError(Message("This saved game has more cards than two packs."))

    def piles(self) -> LoosePiles:
        return LoosePiles(
            columns=self._numbered(_COLUMNS),
            cells=self._numbered(_CELLS),
            homes=self._numbered(_HOMES),
            waste=b"".join(self._numbered(_WASTE)),
            stock=b"".join(reversed(self._numbered(_STOCK))),
        )

    def _numbered(self, names: str) -> list[Pile]:
        found = {place: pile for (name, place), pile in self._piles.items() if re.fullmatch(names, name)}
        piles = (found.get(place, []) for place in range(max(found, default=-1) + 1))
        return [bytes(self._cards[serial] for serial in pile) for pile in piles]

    def _turned(self, card: Element, serial: int) -> Card:
        suit, rank, turn = card.get("suit"), card.get("rank"), card.get("turn")
        if suit not in _SUITS:
            raise _damaged(card, "suit")
        if rank not in _RANKS:
            raise _damaged(card, "rank")
        hidden = FACE_DOWN * (turn == "face-down") if turn else self._cards.get(serial, 0) & FACE_DOWN
        return card_of(_RANKS.index(rank) + 1, _SUITS.index(suit)) | hidden


def _number(element: Element, key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text := element.get(key, "")):
        raise _damaged(element, key)
    return int(text)


def _damaged(element: Element, key: str) -> RookeryError:
    return RookeryError(
        Message(
            'This saved game is damaged: it has {text} for a "{key}".',
            text=quoted(element.get(key, "")),
            key=key,
        )
    )
