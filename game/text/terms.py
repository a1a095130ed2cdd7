"""The entries of a catalogue that hold a language's grammar. No message shows them as they stand."""

from typing import NamedTuple

from game.text.english import NUMBERS, RANKS, SUITS, declined


class Term(NamedTuple):
    context: str
    english: str
    note: str = ""  # for the translator
    plural: str = ""


OWN_NAME = Term("language", "English", "The name of YOUR language, in that language.")
SHARED_FORMS = Term(
    "grammar",
    "{word}",
    "Keep {word}, then add the forms that are made alike for every word, such as those with an article.",
)
NUMBER_TAGS = Term("grammar", "one", "A tag for the numbers of each plural form: one, few, many.", "other")
THOUSANDS = Term("grammar", "1,234", "These figures as your language writes them.")
TENS_OF_THOUSANDS = Term("grammar", "12,345", THOUSANDS.note)
HALF = Term("grammar", "0.5", THOUSANDS.note)
COMMA = Term("list", "{first}, {next}", "Joins all but the last two things in a list.")
AND = Term("list", "{first} and {last}")
OR = Term("list", "{first} or {last}")
CARD = Term("card", "the {rank} of {suit}", "What {card} says. It has the tags of its rank.")
SUITLESS_CARD = Term("card", "the {rank}", "What {card} says in a game of one suit.")
ANY_RANK = Term("rank", "card", "Stands for {ranks} in the entries for faces, when any rank will do.")
ANY_SUIT = Term("faces", "a {ranks:or}", "What {faces} says: a Five, or a Five or Six.")
RED = Term("faces", "a red {ranks:or}")
BLACK = Term("faces", "a black {ranks:or}")
OF_SUITS = Term("faces", "the {ranks:or} of {suits:or}")
BUT_ONE_SUIT = Term("faces", "a {ranks:or} of any suit but {suit}")
COUNTED = Term("piles", "{count} {pile:plural}", "What {piles} says when it gives their number: ten columns.")


def rank(number: int) -> Term:
    return Term("rank", RANKS[number - 1])


def suit(number: int) -> Term:
    return Term("suit", SUITS[number])


def count(number: int) -> Term | None:
    return Term("count", NUMBERS[number]) if 0 <= number < len(NUMBERS) else None


def pile(word: str) -> Term:
    return Term("pile", word)


def several(term: Term) -> Term:
    return Term(term.context, declined(term.english, "plural"))


def every_term() -> list[Term]:
    """But for the piles, which the games name."""
    return [
        *(OWN_NAME, SHARED_FORMS, NUMBER_TAGS, THOUSANDS, TENS_OF_THOUSANDS, HALF, COMMA, AND, OR),
        *(term for number in range(1, 14) for term in (rank(number), several(rank(number)))),
        *map(suit, range(len(SUITS))),
        *(CARD, SUITLESS_CARD, ANY_RANK, ANY_SUIT, RED, BLACK, OF_SUITS, BUT_ONE_SUIT),
        *filter(None, map(count, range(len(NUMBERS)))),
        COUNTED,
    ]
