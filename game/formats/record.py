"""A game as text that a player can read, type and paste. docs/formats.md describes it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from game import catalog
from game.catalog import own
from game.formats.decoding import Line, RecordError, plain_lines, raw_lines, whole_number
from game.model.engine import Engine
from game.model.errors import BadPosition, IllegalMove, RookeryError, quoted
from game.model.position import Position
from game.play.deal import Deal, Origin
from game.text.message import Message, Paragraph, Written

MOST_MOVES = 100_000
MOST_GAME_LINES = 5  # a title may begin with "game:" too

_ENTRY = re.compile(r"([a-z]+) ?(\d{0,3}) ?:[ ,;]*(.*)", re.IGNORECASE | re.ASCII)
_RULES = re.compile(r"rules\s*:", re.IGNORECASE)
_REMARK = re.compile(r"(?:^| )#(?: .*|$)")
_WORD = re.compile(r"[^ ,;]+")
_SPACED_SUIT = re.compile(r"(?<=[02-9atjqk]) (?=[cdhs]\b)", re.IGNORECASE)
_JOINT = re.compile(r" ?(?:(-)[->]?|([:+@])) ?")
_MOVE_NUMBER = re.compile(r"\d+[.)]")


def write_record(deal: Deal) -> str:
    """The cards as dealt and the moves made so far."""
    lines = [f"game: {deal.engine.game.id}"]
    if deal.number is not None:
        lines.append(f"deal: {deal.number}")
    if redeals := deal.engine.redeals_used(deal.start):
        lines.append(f"redeals: {redeals}")
    lines += pile_lines(deal.engine, deal.start)
    if own.is_own(deal.engine.game.id):
        from game.formats.game_files.writing import write_game

        lines += [f"rules: {line}" for line in write_game(deal.engine.game).split("\n") if line]
    lines.append(" ".join(["moves:", *map(str, deal.moves)]))
    return "\n".join(lines) + "\n"


def pile_lines(engine: Engine, position: Position) -> list[str]:
    return [f"{name}: {cards}".rstrip() for name, cards in engine.piles(position).items()]


def read_record(text: str) -> Deal:
    """The deal at the record's last move. Raises RecordError, naming the line and the cause."""
    engine, lines = _carried_game(text, lines := plain_lines(text)) or _game(lines)
    entries = _entries(engine, lines)
    deal = _start(engine, entries)
    for count, word in enumerate(entries.moves, 1):
        try:
            deal.make(engine.move(word.text))
        except IllegalMove as error:
            refused = Message("Move {number:plain}, {move}, cannot be made.", number=count, move=word.text)
            raise word.error(Paragraph(refused, error.message)) from None
        except RookeryError as error:
            raise word.error(error) from None
    deal.ever_won = deal.won
    return deal


@dataclass(slots=True)
class _Entries:
    game: Line
    numbers: dict[str, Line] = field(default_factory=dict)
    piles: dict[str, Line] = field(default_factory=dict)
    moves: list[Line] = field(default_factory=list)  # one for each move


def _split(line: Line) -> tuple[str, Line]:
    """A line's label, if it has one, and what follows it."""
    match = _ENTRY.fullmatch(line.text)
    label, text = ((match[1] + match[2].lstrip("0")).lower(), match[3]) if match else ("", line.text)
    return label, Line(line.number, _REMARK.sub("", text))


def _carried_game(text: str, lines: list[Line]) -> tuple[Engine, list[Line]] | None:
    """A player's game, whose file is in the "rules:" lines. They decide, whatever "game:" says."""
    first = max(
        (
            at
            for at, line in enumerate(lines)
            if line.text[:4].lower() == "game" and _split(line)[0] == "game"
        ),
        default=len(lines),
    )
    numbers = {line.number for line in lines[first:] if _RULES.match(line.text)}
    if not numbers:
        return None
    from game.formats.game_files.reading import read_game

    # Every other line stays as a blank one, so that a fault has its line in the record.
    raw = enumerate(raw_lines(text)[: max(numbers)], 1)
    game = read_game("\n".join(line.partition(":")[2] if at in numbers else "" for at, line in raw))
    return own.meet(game), [line for line in lines[first:] if line.number not in numbers]


def _game(lines: list[Line]) -> tuple[Engine, list[Line]]:
    errors: list[RecordError] = []
    for index, line in enumerate(lines):
        label, name = _split(line)
        if label == "game" and len(errors) < MOST_GAME_LINES:
            try:
                return catalog.engine(name.text), lines[index:]
            except RookeryError as error:
                errors.append(line.error(error))
    raise errors[-1] if errors else RecordError(Message('This is not a record: no line begins with "game:".'))


def _entries(engine: Engine, lines: list[Line]) -> _Entries:
    entries = _Entries(lines[0])
    pile_names = {spot.name for spot in engine.spots}
    in_moves = False
    for line in lines[1:]:
        label, value = _split(line)
        in_moves = label == "moves" or (in_moves and not label)
        if in_moves:
            _add_moves(entries.moves, value)
        elif label in pile_names or label in ("deal", "redeals"):
            known = entries.piles if label in pile_names else entries.numbers
            if label in known:
                raise line.error(
                    Message(
                        '"{label}:" was given already, on line {line:plain}.',
                        label=label,
                        line=known[label].number,
                    )
                )
            known[label] = value
        elif label == "game":
            raise line.error(Message("A second game begins here, but a record holds only one."))
        elif label:
            raise line.error(
                Message(
                    "{game} has no pile called {label}.", game=Written(engine.game.name), label=quoted(label)
                )
            )
        else:
            raise line.error(
                Message('{text} needs a label, such as "deal:", "t1:" or "moves:".', text=quoted(line.text))
            )
    return entries


def _add_moves(moves: list[Line], line: Line) -> None:
    text = _JOINT.sub(r"\1\2", line.text.partition("#")[0].lower())
    for word in _WORD.finditer(text):
        if not _MOVE_NUMBER.fullmatch(word[0]):
            moves.append(Line(line.number, word[0].removesuffix(".")))
        if len(moves) > MOST_MOVES:
            raise line.error(
                Message(
                    "There are more than {number} moves, the most that a record can hold.", number=MOST_MOVES
                )
            )


def _start(engine: Engine, entries: _Entries) -> Deal:
    number, dealt = None, None
    if line := entries.numbers.get("deal"):
        with _blaming(line):
            number = _number(line.text)
            dealt = engine.deal(number)
    start = _position(engine, entries.piles) if entries.piles else dealt
    if not start:
        raise entries.game.error(Message('A "deal:" line or the piles must follow this line.'))
    if line := entries.numbers.get("redeals"):
        with _blaming(line):
            start = engine.position(engine.piles(start), _number(line.text))
    return Deal(engine, start, number if start == dealt else None, origin=Origin.RECORD)


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except RookeryError as error:
        raise line.error(error) from None


def _number(text: str) -> int:
    number = whole_number(text)
    if number is None:
        raise RookeryError(Message("A whole number is needed here, not {text}.", text=quoted(text)))
    return number


def _position(engine: Engine, lines: dict[str, Line]) -> Position:
    try:
        return engine.position({name: _cards(line.text) for name, line in lines.items()})
    except BadPosition as error:
        if error.pile in lines:
            raise lines[error.pile].error(error) from None
        first, *others = lines.values()
        if not others:
            raise first.error(error) from None
        raise RecordError(
            Message(
                "Lines {first:plain} to {last:plain}: {cause}",
                first=first.number,
                last=others[-1].number,
                cause=error,
            )
        ) from None


def _cards(text: str) -> str:
    return "" if text == "-" else " ".join(_WORD.findall(_SPACED_SUIT.sub("", text)))
