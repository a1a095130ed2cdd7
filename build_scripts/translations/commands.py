"""The commands of build_scripts/translate.py."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError

from build_scripts.machine import catalogues as files
from build_scripts.translations import catalogues, extraction, samples
from build_scripts.translations.compiling import is_translated, read
from build_scripts.translations.faults import faults
from game import catalog
from game.model.errors import RookeryError
from game.text import language
from game.text.message import Written


def main() -> None:
    parser = argparse.ArgumentParser("translate.py", description="See docs/developers/translating.md.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="bring the template and every catalogue up to date")
    commands.add_parser("add", help="start a catalogue").add_argument("code", help="such as it or zh_TW")
    commands.add_parser("check", help="find mistakes, and count what is translated")
    sample = commands.add_parser("sample", help="print pages as a player meets them")
    sample.add_argument("code", choices=["en", *(path.stem for path in files.sources())])
    sample.add_argument("games", nargs="*", metavar="GAME", help="every game, if none is named")
    sample.add_argument("--only", choices=samples.PAGES, action="append")
    sample.add_argument("--repeats", type=int, default=2, help="how often to show one sentence")
    sample.add_argument("--english", action="store_true", help="with the English below each paragraph")
    options = parser.parse_args()
    match options.command:
        case "update":
            catalogues.update(extraction.template())
        case "add":
            _add(options.code)
        case "check":
            _check()
        case "sample":
            _sample(options)


def _add(code: str) -> None:
    try:
        code = str(Locale.parse(code.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{code} is not the code of a language, such as it or pt_BR.")
    if code in (language.ENGLISH, *(path.stem for path in files.sources())):
        sys.exit(f"Rookery has {code} already.")
    print(catalogues.add(extraction.template(), code))


def _check() -> None:
    template, found = extraction.template(), []
    for path in files.sources():
        catalogue = read(path)
        done = sum(is_translated(message) for message in catalogue if message.id)
        print(f"{path.name}: {done} of {len(catalogue)} translated")
        found += [f"{path.name}: {fault}" for fault in faults(catalogue)]
        if catalogues.stale(catalogue, template):
            found.append(f"{path.name} is out of date. Run translate.py update.")
    sys.exit("\n".join(found) or None)


def _sample(options: argparse.Namespace) -> None:
    files.prepare(Path(sys.executable))
    language.choose(options.code)
    try:
        ids = [each.id for each in map(catalog.find, options.games)] or [
            each.id for each in catalog.entries()
        ]
    except RookeryError as error:
        sys.exit(str(error))
    for game_id, page in samples.pages(ids, options.only or samples.PAGES, options.repeats):
        if page:
            print(f"\n# {Written(catalog.find(game_id).name)} ({game_id})")
        for paragraph in page:
            print(f"- {paragraph}")
            if options.english:
                print(f"  ({paragraph.say(language.SOURCE)})")


if __name__ == "__main__":
    main()
