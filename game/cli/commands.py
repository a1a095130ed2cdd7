"""The text commands. Each takes the words after its name, and gives the lines to print."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.catalog import own
from game.cli.arguments import (
    Parser,
    add_game_option,
    add_language_option,
    deal_in_file,
    deal_of_command,
    misuse,
    numbered_deal,
)
from game.model.errors import RookeryError
from game.paths import data_folder
from game.text.message import Message, Written

if TYPE_CHECKING:
    from game.store.store import Store

SOLVE_SECONDS = 10
PAGE_WIDTH = 80

COMMAND_HELP = {
    "list": Message("the games"),
    "rules GAME": Message("one game's rules"),
    "show FILE": Message("replay a record, and print the piles that it ends on"),
    "export [GAME]": Message("print the game in play as a record, or --as board or --as moves"),
    "solve GAME N | FILE": Message("print the verdict and the winning moves"),
    "review FILE": Message("print where a game was lost, or how a win could be shorter"),
    "hint FILE": Message("print a hint that does not peek, and its reason"),
    "stats [--csv]": Message("print the statistics"),
    "define GAME": Message("print a game as a game file"),
    "add FILE": Message("add a game file or an SVG deck, and print its id"),
}


@contextmanager
def _reading_store() -> Iterator["Store"]:
    """The store, left as it is. A fault in it ends the command, since the answer would be untrue."""
    from game.store.store import Store

    faults: list[Message] = []
    with closing(Store.open(faults.append, read_only=True)) as store:
        yield store
    if faults:
        raise RookeryError(faults[0])


def _columns(rows: Sequence[Sequence[str]], left: int) -> Iterator[str]:
    """Rows in columns, of which the first `left` are text and the rest are figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (f"{cell:{'<' if at < left else '>'}{widths[at]}}" for at, cell in enumerate(row))
        yield "  ".join(cells).rstrip()


def _list(words: list[str]) -> Iterable[str]:
    parser = Parser("rookery list", Message("List the games by id, name and family."))
    add_language_option(parser)
    parser.parse_args(words)
    games = (*catalog.entries(), *own.entries(listed_only=True))
    return _columns([(game.id, str(Written(game.name)), str(Written(game.family))) for game in games], left=3)


def _rules(words: list[str]) -> Iterator[str]:
    import textwrap

    from game.explain.rules_page import rules_page

    parser = Parser("rookery rules", Message("Print one game's rules."))
    parser.add_argument("game", nargs="+", metavar="GAME")
    add_language_option(parser)
    engine = catalog.engine(" ".join(parser.parse_intermixed_args(words).game))
    yield str(Written(engine.game.name))
    for section in rules_page(engine):
        yield f"\n{section.title}"
        for paragraph in section.paragraphs:
            yield textwrap.fill(
                str(paragraph),
                PAGE_WIDTH,
                initial_indent="- ",
                subsequent_indent="  ",
                break_on_hyphens=False,
            )


def _show(words: list[str]) -> Iterable[str]:
    from game.formats.record import pile_lines

    deal = deal_of_command(
        words, "rookery show", Message("Replay a record, and print the piles that it ends on.")
    )
    return pile_lines(deal.engine, deal.position)


def _export(words: list[str]) -> Iterable[str]:
    from game.formats.foreign.export import export_board, export_moves
    from game.formats.record import write_record

    writers = {"record": write_record, "board": export_board, "moves": export_moves}
    parser = Parser("rookery export", Message("Print the game in play as a record."))
    parser.add_argument("game", nargs="*", metavar="GAME")
    summary = Message("a Freecell Solver board, or the deal and its moves in standard notation")
    parser.add_argument(
        "--as", dest="format", type=str.lower, choices=writers, default="record", help=str(summary)
    )
    options = parser.parse_intermixed_args(words)
    name = " ".join(options.game)
    game = catalog.find(name) if name else None
    with _reading_store() as store:
        game_id = game.id if game else store.last_game()
        deal = store.in_play(game_id) if game_id else None
    if not deal:
        raise RookeryError(
            Message("No game of {game} is in play.", game=Written(game.name))
            if game
            else Message("No game is in play.")
        )
    return writers[options.format](deal).splitlines()


def _is_game(name: str) -> bool:
    with suppress(RookeryError):
        return bool(catalog.find(name))
    return False


def _solve(words: list[str]) -> Iterator[str]:
    from game.solver.answer import Budget
    from game.solver.solve import solve

    parser = Parser(
        "rookery solve", Message("Print the verdict and the winning moves."), "%(prog)s GAME N | FILE"
    )
    parser.add_argument("deal", nargs="+", metavar="GAME N | FILE")
    add_game_option(parser)
    options = parser.parse_intermixed_args(words)
    *game, last = options.deal
    if game and options.file_game:
        raise misuse(Message("--game goes only with a file."))
    if not game and not os.path.lexists(last) and _is_game(last):
        raise misuse(
            Message(
                "A deal number must follow the game, as in: rookery solve {id} 1.", id=catalog.find(last).id
            )
        )
    deal = numbered_deal(" ".join(game), last) if game else deal_in_file(Path(last), options.file_game)
    answer = solve(deal.engine, deal.position, Budget(SOLVE_SECONDS))
    yield answer.verdict
    if answer.moves:
        yield " ".join(["moves:", *map(str, answer.moves)])


def _review(words: list[str]) -> Iterator[str]:
    import textwrap

    from game.hints.review.findings import SECONDS
    from game.hints.review.reviewer import Reviewer
    from game.hints.review.words import report

    deal = deal_of_command(words, "rookery review", Message("Print the review of a record."))
    *_, review = Reviewer(deal.engine, deal.start, deal.moves).findings(SECONDS)
    if review.losing_move:
        yield f"lost at move {review.losing_move}"
    for line in report(deal.engine, deal.line, deal.moves, review):
        yield textwrap.fill(str(line), PAGE_WIDTH, break_on_hyphens=False)


def _hint(words: list[str]) -> Iterable[str]:
    from game.hints.fair.coach import Coach

    deal = deal_of_command(words, "rookery hint", Message("Print a hint that does not peek, and its reason."))
    move, reason = Coach(deal.engine, deal.start).hint(deal.moves)
    return str(move or "none"), str(reason)


def _stats(words: list[str]) -> Iterable[str]:
    from game.store.statistics_table import csv_lines, table_rows

    parser = Parser("rookery stats", Message("Print the statistics of the games that have been played."))
    parser.add_argument("--csv", action="store_true", help=str(Message("as comma-separated values")))
    as_csv = parser.parse_args(words).csv
    with _reading_store() as store:
        played = [
            (game, totals)
            for game in catalog.entries_with_own()
            if (totals := store.statistics(game.id)).played
        ]
    if as_csv:
        return csv_lines(played)
    return _columns(table_rows(played), left=1) if played else [str(Message("No game has been played yet."))]


def _define(words: list[str]) -> Iterable[str]:
    from game.formats.game_files.writing import write_game

    parser = Parser("rookery define", Message("Print a game as a game file."))
    parser.add_argument("game", nargs="+", metavar="GAME")
    return write_game(catalog.find(" ".join(parser.parse_args(words).game))).splitlines()


def _add_game(text: str) -> str:
    from game.formats.game_files.reading import read_game
    from game.store.store import Store

    game, faults = read_game(text), list[Message]()
    with closing(Store.open(faults.append)) as store:
        store.own_games.add(game)
        if not store.own_games.save():
            raise RookeryError(
                Message(
                    "The game was not added, since Rookery cannot save to {folder}.",
                    folder=str(data_folder()),
                )
            )
    for fault in faults:  # such as a damaged store that has been set aside
        print(fault, file=sys.stderr)
    return game.id


def _add(words: list[str]) -> Iterator[str]:
    from game.formats.incoming import Incoming, Kind

    parser = Parser("rookery add", Message("Add a game file or an SVG deck to your own, and print its id."))
    parser.add_argument("file", metavar="FILE", type=Path)
    incoming = Incoming.from_file(parser.parse_args(words).file)
    if incoming.kind is Kind.DECK:
        from game.ui.art.deck_adder import add_deck

        yield add_deck(incoming.data, incoming.path).id
    elif incoming.kind is Kind.GAME_FILE:
        yield _add_game(incoming.text)
    else:
        raise RookeryError(Message("This is neither a game file nor an SVG deck, so it cannot be added."))


COMMANDS: dict[str, Callable[[list[str]], Iterable[str]]] = {
    "list": _list,
    "rules": _rules,
    "show": _show,
    "export": _export,
    "solve": _solve,
    "hint": _hint,
    "review": _review,
    "stats": _stats,
    "define": _define,
    "add": _add,
}
