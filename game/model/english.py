"""The small grammar from which rules and refusals are written."""

from collections.abc import Iterable

from game.model.cards import RANK_NAMES

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)


def number(value: int) -> str:
    return _NUMBERS[value] if value < len(_NUMBERS) else f"{value:,}"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("x") else "s")


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def in_figures(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def one(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*texts: str) -> str:
    return " ".join(capital(text) for text in texts if text)


def rank_name(rank: int) -> str:
    return RANK_NAMES[rank - 1]
