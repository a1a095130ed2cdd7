"""What a player reads, as a value. It becomes text only at the edge, when `str` is taken of it.

A message is a whole sentence, or a whole label, with named slots. The last word of a slot's name gives
its type, and a form may follow a colon:

    {card}, {top_card}   the Four of hearts       :bare  Four of hearts
    {rank}               Four                     :a  a Four      :plural  Fours
    {suit}               hearts
    {faces}              a red Five, from a set of faces
    {count}              four                     :times  four times    :plural  fours
    {pile}               column, from a `Noun`    :a  a column    :plural  columns    :the  the column

Under any other name a whole number is written in figures, and text stays as it is. A slot may also hold
another message, such as a game's name. A tuple, as in {ranks:a}, becomes a list with "and"; {ranks:a,or}
makes it "or". {number:plain} leaves the commas out of a long number.

Those are the forms of English. A translation names its own: see docs/developers/translating.md.
A comment that starts with "Translators:", on or just above the line of a message, goes into the catalogues.
"""

import re
from gettext import NullTranslations

from game.text import language

GAME_TEXT = "game"  # the context of all that is `Written`


class Message(language.Sayable):
    """The template is a literal, so that gettext's tools can find it."""

    __slots__ = ("slots", "template")

    def __init__(self, template: str, /, **slots: object) -> None:
        self.template, self.slots = template, slots

    def __str__(self) -> str:
        return self.say(language.current())

    def say(self, chosen: language.Language) -> str:
        return chosen.sentence(self)

    def look_up(self, catalogue: NullTranslations) -> str:
        return catalogue.gettext(self.template)

    def _identity(self) -> tuple[object, ...]:
        return type(self), self.template, *self.slots.items()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"


class Plural(Message):
    """A message whose wording depends on a number, which is the slot `count` or else the slot `number`."""

    __slots__ = ("plural",)

    def __init__(self, singular: str, plural: str, /, **slots: object) -> None:
        super().__init__(singular, **slots)
        self.plural = plural

    def look_up(self, catalogue: NullTranslations) -> str:
        amount = self.slots["count" if "count" in self.slots else "number"]
        assert isinstance(amount, int)
        return catalogue.ngettext(self.template, self.plural, amount)


class Clause(Message):
    """What fills a slot of another message as one piece, such as a move or an order of building."""

    __slots__ = ()
    stands_alone = False

    def say(self, chosen: language.Language) -> str:
        return chosen.sentence(self, capital=False)


class InContext(Message):
    """A short label that English spells like another, with what tells a translator which it is."""

    __slots__ = ("context",)

    def __init__(self, context: str, template: str, /, **slots: object) -> None:
        super().__init__(template, **slots)
        self.context = context

    def look_up(self, catalogue: NullTranslations) -> str:
        return catalogue.pgettext(self.context, self.template)

    def _identity(self) -> tuple[object, ...]:
        return *super()._identity(), self.context


class Written(Message):
    """Text from a game's definition, such as its name or a tip. It is translated, and has no slots."""

    __slots__ = ()

    def say(self, chosen: language.Language) -> str:
        if base := _VARIATION.fullmatch(self.template):
            return variation_summary(base[1]).say(chosen)
        return chosen.text(self)

    def look_up(self, catalogue: NullTranslations) -> str:
        return self.template and catalogue.pgettext(GAME_TEXT, self.template)


def variation_summary(base: str) -> Message:
    """A player's game keeps this in English, like all its definition, and `Written` knows it again."""
    return Message("A variation of {game}.", game=Written(base))


_VARIATION = re.compile(r"A variation of ((?:St\. |Mrs\. )?[^.]+)\.")  # any other stop ends a sentence


class Verbatim(Message):
    """Text that is the same in every language: what a player typed, a path, or the time on a clock."""

    __slots__ = ()

    def say(self, chosen: language.Language) -> str:
        return self.template

    def look_up(self, catalogue: NullTranslations) -> str:
        return ""


class Paragraph(Message):
    """Whole sentences, one after another. `None` stands for a sentence that does not apply."""

    __slots__ = ("sentences",)

    def __init__(self, *messages: Message | None) -> None:
        super().__init__("")
        self.sentences: tuple[Message, ...] = tuple(
            sentence
            for message in messages
            if message
            for sentence in (message.sentences if isinstance(message, Paragraph) else (message,))
        )

    def __bool__(self) -> bool:
        return bool(self.sentences)

    def say(self, chosen: language.Language) -> str:
        return " ".join(sentence.say(chosen) for sentence in self.sentences)

    def look_up(self, catalogue: NullTranslations) -> str:
        return ""

    def _identity(self) -> tuple[object, ...]:
        return self.sentences
