"""English words for what stands in a message's slots. Other languages have theirs in their catalogues."""

from collections.abc import Sequence

from game.text.noun import Noun, Suitless

RANKS = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
SUITS = ("clubs", "diamonds", "hearts", "spades")
_COLOURS = {(0, 3): "black", (1, 2): "red"}
NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)


class English:
    def typed(self, name: str, value: int, form: str) -> str:
        """A number that stands for a card, a rank, a suit or a set of faces, or for itself."""
        match kind_of(name):
            case "card":
                suit, rank = divmod(value % 64, 13)
                words = RANKS[rank] if isinstance(value, Suitless) else f"{RANKS[rank]} of {SUITS[suit]}"
                return words if form == "bare" else f"the {words}"
            case "rank":
                return declined(RANKS[value - 1], form)
            case "suit":
                return SUITS[value]
            case "faces":
                return self._faces(value)
            case "count":
                word = NUMBERS[value] if 0 <= value < len(NUMBERS) else f"{value:,}"
                if form == "times":
                    return {1: "once", 2: "twice"}.get(value, f"{word} times")
                return declined(word, form)
        return str(value) if form == "plain" else f"{value:,}"

    def noun(self, noun: Noun, form: str) -> str:
        words = declined(noun.word, "plural" if noun.several else form)
        if noun.several and noun.number:
            words = f"{self.typed('count', noun.number, '')} {words}"
        return f"the {words}" if form == "the" else words

    def listed(self, items: Sequence[str], either: bool) -> str:
        *others, last = items
        return f"{', '.join(others)} {'or' if either else 'and'} {last}" if others else last

    def _faces(self, among: int) -> str:
        """Some ranks in some suits: "a red Five", "the Six or Eight of clubs"."""
        ranks, suits = ranks_and_suits(among)
        names = "card" if len(ranks) == len(RANKS) else self.listed([RANKS[rank - 1] for rank in ranks], True)
        if suits in _COLOURS:
            return f"a {_COLOURS[suits]} {names}"
        if len(suits) < 3:
            return f"the {names} of {self.listed([SUITS[suit] for suit in suits], True)}"
        missing = [name for suit, name in enumerate(SUITS) if suit not in suits]
        return declined(names, "a") + "".join(f" of any suit but {name}" for name in missing)


def kind_of(slot: str) -> str:
    """The last word of a slot's name, in the singular: "rank" for `lower_ranks`."""
    kind = slot.rpartition("_")[2]
    return kind if kind == "faces" else kind.removesuffix("s")


def ranks_and_suits(among: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    faces = [face for face in range(52) if among >> face & 1]
    return tuple(sorted({face % 13 + 1 for face in faces})), tuple(sorted({face // 13 for face in faces}))


def declined(word: str, form: str) -> str:
    if form == "plural" and word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    if form == "plural":
        return word + ("es" if word.endswith("x") else "s")
    if form == "a":
        return f"{'an' if word[0].lower() in 'aeiou' else 'a'} {word}"
    return word
