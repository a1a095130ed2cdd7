"""Deals as plain text: a Freecell Solver board, FreeCell in rows, or a number; and any moves below."""

import html
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from game import catalog
from game.catalog.other_programs import MICROSOFT
from game.formats.decoding import Line, plain_lines, raw_lines, whole_number
from game.formats.foreign.foreign_deal import ROWS_FROM_MID_GAME, ForeignDeal
from game.formats.foreign.loose_piles import LoosePiles
from game.formats.foreign.standard_notation import MOST_MOVES, Moves, read_move, read_sentence
from game.model.cards import FACE_DOWN, RANK_LETTERS, SUIT_LETTERS, Card, Pile, card_of
from game.model.errors import RookeryError, quoted
from game.model.notation import read_card
from game.model.shuffle import LAST_DEAL, checked_deal_number
from game.text.message import Message

SOLVER_BANNER = "-=" * 11 + "-"

_PACK, _ROW = 52, 8
_FRESH_ROWS = [_ROW] * 6 + [4]
_CELL_WIDTH = 4  # in the solver's printout
_PYSOL_SHARES = 32_000  # from here on, PySolFC's plain numbers are its own
_MOST_TITLES, _LONGEST_TITLE = 5, 100
_MOST_COLUMNS = 104

_MARKUP = re.compile(r"\[/?(?:code|pre|quote|tt|b|i)(?:=[^]\n]{0,80})?]|</?(?:pre|code|p|br) ?/?>", re.I)
_ESCAPE = re.compile(r"&#?\w{1,8};")
_CARD = re.compile(r"(<)?((?:10|[2-9atjqk])[cdhs])(?(1)>)", re.I | re.A)
_SPACED_SUIT = re.compile(r"\b(10|[2-9atjqk]) (?=[cdhs]\b)", re.I)
_WORD = re.compile(r"[^ ,;|]+")
_MOVE_NUMBER = re.compile(r"\d+[.)]")
_HEADER = re.compile(r"(found(?:ation)?s|freecells|fc|talon) ?:(.*)", re.I | re.A)
_MOVES_LABEL = re.compile(r"(?:moves?|solution) ?:", re.I)
_HOME = re.compile(r"([CDHS]) ?- ?(10|[01-9ATJQK])", re.A)
_NUMBER_ALONE = re.compile(r"\W*?(?:pysol\w* |microsoft )?(?:game|deal|ms|#)[ #]*(?:ms)?-?\d", re.I)
_TITLE = re.compile(
    r"(?P<name>\D*?) ?:? ?(?P<label>(?:(?:game|deal|number|no\.?|#|ms) ?:? ?){0,4})"
    r"(?P<number>-?\d[\d,.']*?)? ?[:.]?",
    re.I | re.A,
)


def holds_a_deal(text: str) -> bool:
    lines = plain_lines(_unmarked(text))
    if any(line.text.startswith("-=-=-") for line in lines):
        return True
    rows = [words for line in lines if len(words := _words(line.text)) > 2]
    if any(_mostly(words, _is_card) or _mostly(words, _is_move) for words in rows):
        return True
    titles = [title for title in raw_lines(text) if title.strip()]
    game, number = _read_titles(titles[:_MOST_TITLES])
    return bool(number and (game or any(_NUMBER_ALONE.match(title) for title in titles[:_MOST_TITLES])))


def read_board_text(text: str) -> ForeignDeal:
    text = _unmarked(text)
    reader = _Reader(raw_lines(text))
    for line in plain_lines(text):
        try:
            reader.read(line)
        except RookeryError as error:
            raise line.error(error) from None
    return reader.finish()


class _Reader:
    """Takes titles, then the board, then moves. Sentences between them are passed over."""

    def __init__(self, raw: list[str]) -> None:
        self._raw = raw
        self._shows_each_board = any(line.lstrip("> ").startswith(("Move:", "Move ")) for line in raw)
        self._piles = LoosePiles()
        self._board: list[Line] = []
        self._moves = Moves()
        self._first_line: int | None = None  # that is no title
        self._past_board = self._in_later_boards = False

    def read(self, line: Line) -> None:
        text = line.text
        if text.startswith("-=-=-"):
            self._moves.by_the_solver = True
            self._past_board = bool(self._board)
            self._in_later_boards = self._past_board and self._shows_each_board
        elif text.startswith("=====") and self._moves.by_the_solver and self._board:
            self._past_board = self._in_later_boards = True
        elif sentence := read_sentence(line):
            self._moves.written.append(sentence)
        elif label := _MOVES_LABEL.match(text):
            self._past_board = True
            if _mostly(_words(text[label.end() :]), _is_move):
                self._add_moves(line._replace(text=text[label.end() :]))
        elif self._in_later_boards or (self._past_board and (text[0] == ":" or _HEADER.match(text))):
            return
        elif header := _HEADER.fullmatch(text):
            self._read_header(header[1].lower(), header[2], line)
        elif not self._read_words(line):
            return
        self._first_line = self._first_line or line.number
        if len(self._moves.written) > MOST_MOVES:
            raise RookeryError(Message("There are more than {number} moves.", number=MOST_MOVES))

    def finish(self) -> ForeignDeal:
        titles = self._raw[: self._first_line - 1] if self._first_line else self._raw
        game, number = _read_titles([title for title in titles if title.strip()][-_MOST_TITLES:])
        named = (game,) if game else ()
        if number and all(_is_move(word) for line in self._board for word in _words(line.text) or [""]):
            later, self._moves.written = self._moves.written, []
            for line in self._board:  # such as "2h 3c", which were taken for cards
                self._add_moves(line)
            self._moves.written += later
            return ForeignDeal(None, _microsoft_number(*number), self._moves, named or MICROSOFT)
        if not self._board:
            raise RookeryError(
                Message("These moves have no deal. Put the board, or a line such as Game #617, above them.")
                if self._moves.written
                else Message("This board has no columns.")
            )
        label = number[0] if number and 0 < number[0] <= LAST_DEAL else None
        piles, lengths = self._piles, list(map(len, self._piles.columns))
        bare = not any(line.text.startswith(":") for line in self._board)
        if bare and lengths in (_FRESH_ROWS, [_PACK]):
            cards = b"".join(piles.columns)
            piles.columns = [cards[column::_ROW] for column in range(_ROW)]
            return ForeignDeal(piles, label, self._moves, named or MICROSOFT)
        tapering = bare and all(upper >= lower for upper, lower in pairwise(lengths))
        if tapering and self._has_gaps():
            raise RookeryError(ROWS_FROM_MID_GAME)
        return ForeignDeal(
            piles, label, self._moves, named, may_be_rows=tapering and lengths[:3] == [_ROW] * 3
        )

    def _read_words(self, line: Line) -> bool:
        """Says whether the line held cards or moves. Some words, such as 2h, could be either."""
        words = _words(line.text.removeprefix(":"))
        if line.text.isdigit() and not self._first_line:
            return False  # a deal number
        as_cards = line.text.startswith(":") or _mostly(words, _is_card)
        among_moves = self._moves.written and 0 < len(words) <= 2 * sum(map(_is_move, words))
        if (among_moves or _mostly(words, _is_move)) and line.text[0] != ":":
            likelier = sum(map(_is_move, words)) - sum(map(_is_card, words))
            if self._past_board or likelier > 0 or (likelier == 0 and self._complete()):
                self._past_board = True
                self._add_moves(line)
                return True
        if not as_cards:
            return False
        if self._past_board or len(self._board) >= _MOST_COLUMNS:
            raise RookeryError(Message("More cards follow here, after the end of the board."))
        if any(not word.strip("-._") for word in words):
            raise RookeryError(ROWS_FROM_MID_GAME)
        self._piles.columns.append(_cards(words))
        self._board.append(line)
        return True

    def _complete(self) -> bool:
        return len(cards := self._piles.cards) == len(set(cards)) == _PACK

    def _add_moves(self, line: Line) -> None:
        for word in _words(line.text):
            if not (move := read_move(line._replace(text=word))):
                raise RookeryError(
                    Message("{text} is not a move in standard notation, such as 3a or 7h.", text=quoted(word))
                )
            self._moves.written.append(move)

    def _read_header(self, name: str, text: str, line: Line) -> None:
        if name == "talon":
            self._piles.stock = _cards(_words(text))[::-1]
        elif name.startswith("found"):
            self._piles.homes = _homes(text.upper())
        else:
            self._piles.cells = _cells(_words(text), self._raw[line.number - 1].partition(":")[2])

    def _has_gaps(self) -> bool:
        """Whether some line leaves room for a card where the first has none."""
        first, *others = (
            [len(blank) for blank in re.findall(r"(\s*)\S+", self._raw[line.number - 1].expandtabs(4))]
            for line in self._board
        )
        widest = max(first[1:], default=1)
        return any(blanks[0] > first[0] + 2 or max(blanks[1:], default=0) > widest + 2 for blanks in others)


def _unmarked(text: str) -> str:
    return _ESCAPE.sub(lambda found: html.unescape(found[0]), _MARKUP.sub("", text))


def _words(text: str) -> list[str]:
    words = _WORD.findall(_SPACED_SUIT.sub(r"\1", text))
    return [word.removesuffix(".") or word for word in words if not _MOVE_NUMBER.fullmatch(word)]


def _mostly(words: list[str], test: Callable[[str], bool]) -> bool:
    """Enough for the rest to be slips of the hand, rather than the words of a sentence."""
    return 2 * sum(map(test, words)) > len(words)


def _is_card(word: str) -> bool:
    return bool(_CARD.fullmatch(word))


def _is_move(word: str) -> bool:
    return bool(read_move(Line(0, word)))


def _cards(words: list[str]) -> Pile:
    return bytes(map(_card, words))


def _card(word: str) -> Card:
    match = _CARD.fullmatch(word)
    if not match:
        raise RookeryError(
            Message("{text} is not a card. Write a rank and a suit, as in AS, 7D or 10H.", text=quoted(word))
        )
    return read_card(match[2]) | (FACE_DOWN if match[1] else 0)


def _homes(text: str) -> list[Pile]:
    homes = []
    for suit, rank in _HOME.findall(text):
        height = int(rank) if rank.isdigit() else RANK_LETTERS.index(rank) + 1
        homes.append(bytes(card_of(each + 1, SUIT_LETTERS.index(suit)) for each in range(height)))
    return homes + [_cards([word]) for word in _words(_HOME.sub("", text)) if word != "-"]


def _cells(words: list[str], raw: str) -> list[Pile]:
    cells = [b"" if word in ("-", "*") else _cards([word]) for word in words]
    ends = [word.end() for word in re.finditer(r"\S+", raw)]
    if not all(cells) or len(ends) != len(cells) or any(end % _CELL_WIDTH for end in ends):
        return cells
    padded = dict(zip(ends, cells, strict=True))  # an empty cell is only blanks
    return [padded.get(end, b"") for end in range(_CELL_WIDTH, max(ends, default=0) + 1, _CELL_WIDTH)]


def _title(raw: str) -> re.Match[str] | None:
    return _TITLE.fullmatch(" ".join(raw.split()).strip('>*`"= ')) if len(raw) <= _LONGEST_TITLE else None


def _read_titles(titles: list[str]) -> tuple[str | None, tuple[int, bool] | None]:
    """The game that they name; and the deal number, with whether it is surely Microsoft's."""
    game, number = None, None
    pysol = any("pysol" in title.lower() for title in titles)
    for title in filter(None, map(_title, titles)):
        name = re.sub(r"^(?:game ?:|microsoft|pysol(?:fc)?) ?", "", title["name"], flags=re.I)
        named = _game_called(f"{name} {title['label']}") or _game_called(name)
        game = named or game
        if title["number"] and (named or title["label"] or not name):
            value = whole_number(title["number"].lstrip("-"))
            surely = "ms" in title["label"].lower() or (bool(title["label"] or named) and not pysol)
            if value is not None:
                number = -value if title["number"][0] == "-" else value, surely
    return game, number


def _game_called(name: str) -> str | None:
    with suppress(RookeryError):
        return catalog.entry(name).id
    return None


def _microsoft_number(number: int, surely: bool) -> int:
    if number in (-1, -2):
        raise RookeryError(
            Message("Microsoft's games -1 and -2 are fixed layouts, not shuffles. Give their cards instead.")
        )
    if number >= _PYSOL_SHARES and not surely:
        raise RookeryError(
            Message(
                "In PySolFC, {number:plain} has other cards than in Microsoft FreeCell."
                " For Microsoft's, write ms{number:plain}; for PySolFC's, give the board.",
                number=number,
            )
        )
    return checked_deal_number(number)
