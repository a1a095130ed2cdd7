"""Writes the template and the .po files."""

from pathlib import Path

from babel.messages import Catalog, Message, pofile

from build_scripts.machine.catalogues import SOURCES, sources
from build_scripts.translations.compiling import read

TEMPLATE = SOURCES / "rookery.pot"
_HEADER = "# Rookery in {language}, under Rookery's licence. See docs/developers/translating.md."


def key(message: Message) -> tuple[str | None, tuple[str, ...]]:
    """Its context, and its English with any plural."""
    return message.context, (message.id,) if isinstance(message.id, str) else tuple(message.id)


def write(catalogue: Catalog, path: Path) -> None:
    for message in catalogue:
        # Babel guesses these, and gettext's tools would then refuse the forms and choices in our slots.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def update(template: Catalog) -> None:
    """Where the English has changed a little, the old translation is kept, marked fuzzy and not used."""
    write(_headed(template, "any language"), TEMPLATE)
    for path in sources():
        catalogue = read(path)
        catalogue.update(template)
        write(catalogue, path)


def add(template: Catalog, code: str) -> Path:
    catalogue = Catalog(code, project="Rookery", charset="utf-8", fuzzy=False)
    catalogue.update(template)
    catalogue.revision_date = template.creation_date
    assert catalogue.locale
    write(_headed(catalogue, str(catalogue.locale.english_name)), path := SOURCES / f"{code}.po")
    return path


def stale(catalogue: Catalog, template: Catalog) -> list[str]:
    """The English of each entry that only one of them has."""
    has, wanted = ({key(message) for message in each if message.id} for each in (catalogue, template))
    return sorted(english[0] for _, english in has ^ wanted)


def _headed(catalogue: Catalog, language: str) -> Catalog:
    catalogue.header_comment = _HEADER.format(language=language)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = (
        "-"
    )
    return catalogue
