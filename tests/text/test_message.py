import pickle
from gettext import NullTranslations

import pytest

from game.model.cards import FACE_DOWN, HEARTS, card_of
from game.model.faces import of_rank, of_suit
from game.text.language import Language
from game.text.message import Clause, InContext, Message, Paragraph, Plural, Verbatim, Written
from game.text.noun import Noun, Suitless

FOUR = card_of(4, HEARTS)


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (Message("{card} is free.", card=FOUR + FACE_DOWN), "The Four of hearts is free."),
        (Message("Move {top_card}.", top_card=Suitless(FOUR)), "Move the Four."),
        (Message("Play {ranks:a,or}.", ranks=(1, 6, 8)), "Play an Ace, a Six or an Eight."),
        (Message("{rank:plural} of {suit}", rank=6, suit=HEARTS), "Sixes of hearts"),
        (Message("Only {faces}.", faces=of_rank(5) & (of_suit(1) | of_suit(2))), "Only a red Five."),
        (Message("Only {faces}.", faces=of_rank(8) & ~of_suit(3)), "Only an Eight of any suit but spades."),
        (
            Message("{count:times}, {total}, {deal:plain}", count=2, total=1234, deal=1234),
            "Twice, 1,234, 1234",
        ),
        (
            Message("From {piles:the}.", piles=(Noun("cell", True, 4), Noun("waste"))),
            "From the four cells and the waste.",
        ),
        (Plural("One card.", "{count} cards.", count=1), "One card."),
        (Plural("One card.", "{count} cards.", count=3), "Three cards."),
        (Message("Next: {move}.", move=Clause("{card} home", card=FOUR)), "Next: the Four of hearts home."),
        (Message("{name} is gone.", name="my {file}"), "my {file} is gone."),
        (Paragraph(Message("One."), None, Paragraph(Verbatim("{Two}."))), "One. {Two}."),
    ],
)
def test_slots_are_put_into_words_by_their_type(message, text):
    assert str(message) == text
    assert pickle.loads(pickle.dumps(message)) == message


class Shouting(NullTranslations):
    def gettext(self, message):
        return {"Play {game}.": "{game}: PLAY!"}.get(message, message)

    def ngettext(self, singular, plural, number):
        return f"FORM {number % 10}"

    def pgettext(self, context, message):
        return f"{context} {message}".upper()


def test_a_catalogue_translates_whole_messages_and_leaves_a_players_text_alone():
    shouting = Language(Shouting())
    assert Message("Play {game}.", game=Written("Penguin")).say(shouting) == "GAME PENGUIN: PLAY!"
    assert Message("Play {game}.", game=Verbatim("Penguin")).say(shouting) == "Penguin: PLAY!"
    assert Plural("one", "many", number=21).say(shouting) == "FORM 1"
    assert InContext("verb", "Deal").say(shouting) == "VERB DEAL"
