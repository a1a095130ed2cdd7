from gettext import GNUTranslations
from io import BytesIO

from babel.messages import Catalog

from build_scripts.translations.compiling import compiled
from game.text.language import Translation


def catalogue_of(code, entries):
    """A key is the English, after its context and a bar if it has one, or a singular and a plural."""
    catalogue = Catalog(code, charset="utf-8")
    for key, translation in entries.items():
        singular, *plural = (key,) if isinstance(key, str) else key
        context, _, english = singular.rpartition("|")
        catalogue.add((english, *plural) if plural else english, translation, context=context or None)
    return catalogue


def language_of(code, entries):
    return Translation(GNUTranslations(BytesIO(compiled(catalogue_of(code, entries)))), code)
