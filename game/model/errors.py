"""What bad input raises. Every message gives the reason in a player's words."""

from game.model.position import Refusal

_LONGEST_QUOTE = 40


class RookeryError(ValueError):
    """The base of all errors that bad input causes."""


class IllegalMove(RookeryError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.reason


class BadPosition(RookeryError):
    """Piles that the game cannot hold. `pile` names the one at fault, where there is one."""

    def __init__(self, reason: str, pile: str | None = None) -> None:
        super().__init__(reason)
        self.pile = pile


def quoted(value: object) -> str:
    """Bad input as a message may show it: short, and on one line."""
    if isinstance(value, int) and value.bit_length() > 3 * _LONGEST_QUOTE:
        return "a number that long"
    if not isinstance(value, str | int | float | None):
        return f"a value of type {type(value).__name__}"
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = value[:_LONGEST_QUOTE] + "..."
    return repr(value)
