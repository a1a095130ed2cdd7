"""The form of the command that opens the window."""

import argparse
import os
from contextlib import closing
from pathlib import Path

from game import __version__, catalog
from game.cli.arguments import (
    Parser,
    add_game_option,
    add_language_option,
    deal_in_file,
    load_own_games,
    misuse,
    numbered_deal,
)
from game.cli.commands import COMMAND_HELP, COMMANDS
from game.model.errors import RookeryError, quoted
from game.play.deal import Deal
from game.text.message import Message

USAGE = """\
rookery [GAME] [--deal N] [--screenshot FILE.png] [--lang CODE]
       rookery --open FILE [--game GAME] [--screenshot FILE.png] [--lang CODE]
       rookery COMMAND ..."""


def open_window(words: list[str]) -> None:
    commands = [f"  {command:22}{summary}" for command, summary in COMMAND_HELP.items()]
    parser = Parser(
        "rookery",
        Message("Play solitaire."),
        USAGE,
        epilog="\n".join([str(Message("commands:")), *commands]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "game", nargs="*", metavar="GAME", help=str(Message("a game's id or name; else the last one played"))
    )
    parser.add_argument("--deal", metavar="N", help=str(Message("play the deal with this number")))
    parser.add_argument(
        "--open", metavar="FILE", type=Path, help=str(Message("open a record at its last move"))
    )
    add_game_option(parser)
    add_language_option(parser)
    parser.add_argument(
        "--screenshot", metavar="FILE.png", type=Path, help=str(Message("save a picture and exit"))
    )
    # Only when it is asked for, since it loads the kernel.
    parser.add_argument("--version", action="version", version=_version() if "--version" in words else "")
    options = parser.parse_intermixed_args(words)
    if options.open or (options.game and not catalog.is_built_in(" ".join(options.game))):
        load_own_games()
    game_id = _game_id(" ".join(options.game)) if options.game else None
    deal = None
    choices: list[Deal] = []
    if options.open:
        if game_id or options.deal is not None:
            raise misuse(Message("A record names its own game and deal, so --open takes neither."))
        deal, choices = _opened(options.open, options.file_game, can_ask=not options.screenshot)
    elif options.file_game:
        raise misuse(Message("--game goes only with a file."))
    elif options.deal is not None:
        deal = numbered_deal(game_id or _last_game(), options.deal)
    if options.screenshot:
        _check_picture(options.screenshot)

    from game.ui.launch import launch

    launch(deal.engine.game.id if deal else game_id, deal, options.screenshot, choices, options.lang)


def _version() -> str:
    from game.solver.kernel.binding import library

    if library() is None:
        search = Message("The solver uses its Python search, which decides fewer deals than its kernel.")
    else:
        search = Message("The solver uses its compiled kernel.")
    return f"Rookery {__version__}\n{search}"


def _opened(path: Path, game: str | None, can_ask: bool) -> tuple[Deal | None, list[Deal]]:
    """The file's deal, or else those among which the player must choose."""
    from game.formats.foreign.foreign_deal import WhichGame

    try:
        return deal_in_file(path, game), []
    except WhichGame as question:
        if not can_ask:
            raise
        return None, question.deals


def _game_id(name: str) -> str:
    try:
        return catalog.find(name).id
    except RookeryError:
        from difflib import get_close_matches

        if close := get_close_matches(name.lower().partition(" ")[0], COMMANDS, cutoff=0.75):
            raise RookeryError(
                Message(
                    "{name} is no game or command. Did you mean {command}?",
                    name=quoted(name),
                    command=close[0],
                )
            ) from None
        raise


def _check_picture(path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise RookeryError(
            Message("A screenshot's name must end in .png, which {path} does not.", path=str(path))
        )
    if not os.path.isdir(path.parent):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise RookeryError(Message("Cannot write {path}: there is no such folder.", path=str(path)))


def _last_game() -> str:
    from game.store.store import Store

    with closing(Store.open(read_only=True)) as store:
        return store.last_game() or catalog.entries()[0].id
