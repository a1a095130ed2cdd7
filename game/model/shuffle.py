"""Packs, and the shuffles that a deal number names. A number's cards must never change."""

from collections.abc import Iterator

from game.model.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES, Card, card_of
from game.model.english import capital, listed, number
from game.model.errors import RookeryError, quoted
from game.model.faces import RANKS
from game.model.part import Part

LAST_DEAL = 2**33 - 1
_WORD = 2**64 - 1


def checked_deal_number(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= LAST_DEAL:
        raise RookeryError(f"A deal number is a whole number from 1 to {LAST_DEAL}, not {quoted(value)}.")
    return value


class Pack(Part):
    """Ace to King in each of `suits`, `copies` times over."""

    copies: int = 1
    suits: tuple[int, ...] = (CLUBS, DIAMONDS, HEARTS, SPADES)

    def cards(self) -> list[Card]:
        return [card_of(rank, suit) for rank in RANKS for suit in self.suits] * self.copies

    def describe(self) -> str:
        total = len(self.cards())
        if len(self.suits) < 4:
            suits = listed(SUIT_NAMES[suit] for suit in self.suits)
            return f"The game uses {total} cards, {'all' if len(self.suits) == 1 else 'only'} {suits}."
        if self.copies == 1:
            return f"The game uses one pack of {total} cards."
        return f"{capital(number(self.copies))} packs are shuffled together, {total} cards in all."


class Shuffle(Part):
    """Draws card after card from those left, by SplitMix64 seeded with the deal number."""

    def order(self, cards: list[Card], deal_number: int) -> list[Card]:
        """The cards in the order in which they are dealt."""
        left, dealt = list(cards), []
        for draw in self._draws(deal_number):
            place = draw % len(left)
            dealt.append(left[place])
            left[place] = left[-1]
            left.pop()
            if not left:
                break
        return dealt

    def _draws(self, deal_number: int) -> Iterator[int]:
        state = deal_number
        while True:
            state = (state + 0x9E3779B97F4A7C15) & _WORD
            mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _WORD
            mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _WORD
            yield mixed ^ mixed >> 31

    def describe(self) -> str:
        return ""


class MicrosoftShuffle(Shuffle):
    """The numbering of Microsoft FreeCell, with FreeCell Pro's two higher ranges."""

    def _draws(self, deal_number: int) -> Iterator[int]:
        state = deal_number
        while True:
            state = (state * 214013 + 2531011) % 2**32
            high = state >> 16
            if deal_number < 2**31:
                yield high & 0x7FFF
            else:
                yield high | 0x8000 if deal_number < 2**32 else high + 1

    def describe(self) -> str:
        return "Each deal number gives the same cards as it does in Microsoft FreeCell."
