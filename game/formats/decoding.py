"""From a file as it was typed, saved or pasted to plain lines and numbers."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from game.model.errors import RookeryError
from game.text.message import Message

MOST_BYTES = 1024 * 1024
MOST_DECK_BYTES = 32 * MOST_BYTES
GZIP_MARK = b"\x1f\x8b"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r\n|[\r\n\v\f\x85\u2028\u2029]")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_NUMBER = re.compile(r"#? ?(\d{1,30}|\d{1,3}(?:[ ,.'_]\d{3}){1,9})", re.ASCII)
_TYPESET = str.maketrans("“”\u00a0\ufeff", '""  ')
_PLAIN = str.maketrans(
    dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0e\ufe0f\ufeff", "")
    | dict.fromkeys('"`“”\t', " ")
    | dict.fromkeys("‐‑‒–—―−→", "-")
    | dict(zip("♣♧♦♢♥♡♠♤‘’", "CCDDHHSS''", strict=True))
)


class RecordError(RookeryError):
    """A record that cannot be read."""


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: Message | RookeryError) -> RecordError:
        return RecordError(Message("Line {line:plain}: {cause}", line=self.number, cause=cause))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError(Message("This is larger than 1 MB, the most that a record can be."))


def decode(data: bytes) -> str:
    check_size(len(data))
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data.count(0) * 4 > len(data):
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding:
            raise RecordError(Message("This is not text, so it cannot be a record.")) from None
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def raw_lines(text: str) -> list[str]:
    # A NUL can end the clipboard's text, and Ctrl+Z a DOS file.
    return _LINE_END.split(text.rstrip("\0\x1a"))


def as_typed(text: str) -> str:
    """JSON or XML without what a reply, a web page or a word processor has done to it."""
    lines = raw_lines(text.translate(_TYPESET))
    quoted = sum(line.startswith(">") for line in lines) * 2 > len(lines)
    return "\n".join(line.lstrip("> ") if quoted else line for line in lines)


def plain_lines(text: str) -> list[Line]:
    """The lines that say something, with ordinary characters and single spaces."""
    lines = []
    for number, raw in enumerate(raw_lines(text), 1):
        if code := _NOT_TEXT.search(raw):
            cause = Message("This is not text: it holds the control code {code:plain}.", code=ord(code[0]))
            raise Line(number, "").error(cause)
        # Letter by letter, since normalising a long row of accents takes quadratic time.
        wide = raw if raw.isascii() else "".join(unicodedata.normalize("NFKC", letter) for letter in raw)
        plain = " ".join(wide.translate(_PLAIN).split()).lstrip(">,; ").rstrip(",; ")
        if plain and not plain.startswith("#"):
            lines.append(Line(number, plain))
    return lines


def whole_number(text: str) -> int | None:
    """A number as people write it: 1234, #1234 or 1,234."""
    match = _NUMBER.fullmatch(text)
    return int(re.sub(r"\D", "", match[1])) if match else None
