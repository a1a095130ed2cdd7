"""Comparing words with case and accents aside."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters in their own right, which follow every word in the plain letter.
_OWN_PLACE = str.maketrans({"й": "и\uffff", "ñ": "n\uffff"})


def folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("œ", "oe")


def alphabetical(text: object) -> str:
    """A key that sorts text, or messages in the current language."""
    return folded(str(text).casefold().translate(_OWN_PLACE))
