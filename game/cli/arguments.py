"""From the words of a command line to what they name."""

import argparse
from pathlib import Path
from typing import Any, NoReturn

from game import catalog
from game.model.errors import RookeryError, quoted
from game.play.deal import Deal
from game.text import language
from game.text.message import Message, Paragraph, Verbatim


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, description: Message, usage: str | None = None, **options: Any) -> None:
        super().__init__(name, usage, str(description), **options)

    def error(self, message: str) -> NoReturn:
        raise misuse(Verbatim(f"{message[:1].upper()}{message[1:]}."))  # argparse has its own translations


def misuse(fault: Message) -> RookeryError:
    return RookeryError(Paragraph(fault, Message("See rookery --help.")))


def add_game_option(parser: Parser) -> None:
    """For each command that takes a FILE. `deal_in_file` takes its value, `file_game`."""
    summary = Message("the game of another program's file that does not say")
    parser.add_argument("--game", dest="file_game", metavar="GAME", help=str(summary))


def add_language_option(parser: Parser) -> None:
    """The language is chosen as the option is read, so that what follows is said in it."""
    summary = Message("the language: {codes:or}", codes=tuple(language.available()))
    parser.add_argument("--lang", metavar="CODE", type=_choose_language, help=str(summary))


def _choose_language(tag: str) -> str:
    if not (code := language.nearest(tag)):
        codes = tuple(language.available())
        fault = Message("There is no language {text}. Choose {codes:or}.", text=quoted(tag), codes=codes)
        raise argparse.ArgumentTypeError(str(fault).removesuffix("."))
    language.choose(code)
    return code


def load_own_games() -> None:
    """After this the catalogue knows them. A store that cannot be read has none."""
    from game.store.store import Store

    Store.open(read_only=True).close()


def deal_in_file(path: Path, game: str | None) -> Deal:
    from game.formats.incoming import Incoming

    return Incoming.from_file(path).deal(game)


def deal_of_command(words: list[str], command: str, description: Message) -> Deal:
    """For a command that takes only a FILE."""
    parser = Parser(command, description)
    parser.add_argument("file", metavar="FILE", type=Path)
    add_game_option(parser)
    options = parser.parse_args(words)
    return deal_in_file(options.file, options.file_game)


def numbered_deal(game: str, text: str) -> Deal:
    from game.formats.foreign.numbers import typed_number

    engine = catalog.engine(game)
    return Deal.numbered(engine, typed_number(engine, text))
