"""Reading columns in which damage may have left anything at all."""

from datetime import date

# What making sense of such a value may raise.
BAD_VALUE = (ValueError, TypeError, AttributeError, OverflowError, OSError, RecursionError)


def number_or_null(column: str) -> str:
    """As SQL."""
    return f"CASE WHEN {column} BETWEEN -1e15 AND 1e15 THEN {column} END"


def number_or_zero(column: str) -> str:
    """As SQL."""
    return f"coalesce({number_or_null(column)}, 0)"


def date_or_none(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except BAD_VALUE:
        return None
