"""From po/ to the files that the game reads. It imports nothing of the game, since a wheel is built by it."""

import json
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog, Message, mofile, pofile

from build_scripts.machine.catalogues import COMPILED, sources


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem if path.suffix == ".po" else None, abort_invalid=True)


def strings(message: Message) -> tuple[str, ...]:
    """One for each plural form."""
    return tuple(message.string) if isinstance(message.string, tuple | list) else (message.string or "",)


def is_translated(message: Message) -> bool:
    return all(strings(message)) and not message.fuzzy


def compiled(catalogue: Catalog) -> bytes:
    """Without what is half translated, which Babel would fill up with English."""
    for message in list(catalogue):
        if message.id and not is_translated(message):
            catalogue.delete(message.id if isinstance(message.id, str) else message.id[0], message.context)
    mofile.write_mo(output := BytesIO(), catalogue)
    return output.getvalue()


def compile_into(folder: Path) -> None:
    """Each file appears whole or not at all, since a game may be starting."""
    names, files = {}, {}
    for path in sources():
        catalogue = read(path)
        name = catalogue.get("English", "language")
        names[path.stem] = (name and name.string) or path.stem
        files[f"{path.stem}.mo"] = compiled(catalogue)
    files["names.json"] = json.dumps(names).encode()
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        for file, content in files.items():
            Path(scratch, file).write_bytes(content)
            Path(scratch, file).replace(folder / file)
    for path in folder.glob("*.mo"):
        if path.name not in files:
            path.unlink()


if __name__ == "__main__":
    try:
        compile_into(COMPILED)
    except pofile.PoFileError as error:
        sys.exit(f"The catalogue for {error.catalog.locale_identifier} cannot be read: {error}")
