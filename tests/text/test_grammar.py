import pytest

from game import catalog
from game.model.cards import HEARTS, SPADES, card_of
from game.model.faces import of_rank, of_suit
from game.text import language
from game.text.message import Clause, Message, Paragraph, Plural, Verbatim, Written, variation_summary
from game.text.noun import Noun
from game.text.spelling import alphabetical
from tests.text.support import language_of

QUEEN, JACK, ACE = card_of(12, SPADES), card_of(11, SPADES), card_of(1, HEARTS)
RED = of_suit(1) | of_suit(2)
RUSSIAN = {
    ("grammar|one", "other"): ("one", "few", "many"),
    "grammar|1,234": "1234",
    "grammar|12,345": "12 345",
    "grammar|0.5": "0,5",
    "list|{first} or {last}": "{first} или {last}",
    "rank|Queen": "[f] дама; acc=даму",
    "rank|Queens": "дамы; gen=дам",
    "rank|Jack": "[m] валет; acc=валета",
    "suit|spades": "пики; gen=пик",
    "card|the {rank} of {suit}": "{rank:*} {suit:gen}",
    "faces|a red {ranks:or}": "{ranks:or}; acc={ranks:f=красную|красного} {ranks:acc,or}",
    "count|two": "два; f=две",
    "pile|cell": "[f] ячейка; gen=ячейки",
    "pile|cells": "ячейки; gen=ячеек",
    "piles|{count} {pile:plural}": "{count:f} {count:one={pile}|few={pile:gen}|{pile:plural,gen}}",
    "the {card}": "{card:*}",
}
FRENCH = {
    "grammar|{word}": "{word}; au={word:plural=aux |^a ^e=à l’|f=à la |au }{word}",
    "list|{first} and {last}": "{first} et {last}",
    "rank|Ace": "[m] As",
    "rank|Queen": "[f] Dame",
    "rank|Jack": "[m] Valet",
    "suit|spades": "pique",
    "suit|hearts": "cœur",
    "card|the {rank} of {suit}": "{rank} de {suit}",
    "count|two": "deux",
    "pile|fan": "[m] éventail",
    "pile|fans": "éventails",
    "pile|cell": "[f] cellule",
    "pile|cells": "cellules",
    "the fuller {pile}": "{pile} {pile:f=la plus fournie|le plus fourni}",
}


@pytest.mark.parametrize(
    ("code", "translation", "slots", "text"),
    [
        ("ru", "{card} на {top_card:acc}", {"card": QUEEN, "top_card": JACK}, "Дама пик на валета пик"),
        ("ru", "- {faces:acc}", {"faces": of_rank(12) & RED}, "- красную даму"),
        ("ru", "- {faces:acc}", {"faces": of_rank(11) & RED}, "- красного валета"),
        ("ru", "- {ranks:acc,or}", {"ranks": (11, 12, 11)}, "- валета, даму или валета"),
        ("ru", "- {rank:plural,gen}", {"rank": 12}, "- дам"),
        ("ru", "- {piles}", {"piles": Noun("cell", True, 2)}, "- две ячейки"),
        ("ru", "- {piles}", {"piles": Noun("cell", True, 21)}, "- 21 ячейка"),
        ("ru", "- {piles}", {"piles": Noun("cell", True, 25)}, "- 25 ячеек"),
        (
            "ru",
            "{what:f=Одну|Одного} {what:acc}",
            {"what": Clause("the {card}", card=QUEEN)},
            "Одну даму пик",
        ),
        ("ru", "{a:1=раз|one=один} {b:1=раз|one=один}", {"a": 1, "b": 21}, "Раз один"),
        ("ru", "{a} {b} {b:plain} {c}", {"a": 1234, "b": 12345, "c": 1.5}, "1234 12 345 12345 1,5"),
        (
            "fr",
            "{cards:au}",
            {"cards": (ACE, QUEEN, JACK)},
            "À l’As de cœur, à la Dame de pique et au Valet de pique",
        ),
        ("fr", "- {pile:au}", {"pile": Noun("fan")}, "- à l’éventail"),
        ("fr", "- {piles:au}", {"piles": Noun("fan", True, 2)}, "- aux deux éventails"),
        ("fr", "{piles:f+plural=Vides|Vide}", {"piles": Noun("cell", True)}, "Vides"),
        ("fr", "{piles:f+plural=Vides|Vide}", {"piles": Noun("fan", True)}, "Vide"),
        (
            "fr",
            "- {it:au}",
            {"it": Clause("the fuller {pile}", pile=Noun("cell"))},
            "- à la cellule la plus fournie",
        ),
        ("fr", "- {pile:au}", {"pile": Noun("a {shelf}")}, "- à l’a {shelf}"),
        (
            "fr",
            "{name}. ¿{rank}? {pile}",
            {"name": "[f] x; au=y", "rank": 1, "pile": Noun("fan")},
            "[f] x; au=y. ¿As? Éventail",
        ),
        (
            "fr",
            "- {text}",
            {"text": Paragraph(Verbatim("{a}."), Message("Left as it is."))},
            "- {a}. Left as it is.",
        ),
    ],
)
def test_a_catalogue_holds_its_own_grammar(code, translation, slots, text):
    chosen = language_of(code, {"ru": RUSSIAN, "fr": FRENCH}[code] | {"English": translation})
    assert Message("English", **slots).say(chosen) == text


def test_each_plural_form_is_used():
    russian = language_of("ru", {("{number} card", "{number} cards"): ("карта", "карты", "карт")})
    said = [Plural("{number} card", "{number} cards", number=n).say(russian) for n in (21, 2, 11)]
    assert said == ["карта", "карты", "карт"]


@pytest.mark.parametrize("translation", ["", "{crad}", "{card", "{}", "{card:loop}"])
def test_a_missing_or_faulty_translation_is_said_in_english_with_its_clauses(translation):
    entries = {"grammar|{word}": "{word}; loop={word:loop}", "Move {card} {way}.": translation, "up": "haut"}
    message = Message("Move {card} {way}.", card=ACE, way=Clause("up"))
    assert message.say(language_of("fr", FRENCH | entries)) == "Move the Ace of hearts up."


def test_a_players_text_is_not_taken_for_a_message_or_a_template():
    french = language_of(
        "fr", {"Undo": "Annuler", "game|Spider": "Araignée", "A variation of {game}.": "D’{game}."}
    )
    said = [Written(text).say(french) for text in ("Undo", "{odd", "", "Spider", "A variation of Spider.")]
    assert said == ["Undo", "{odd", "", "Araignée", "D’Araignée."]


def test_the_summary_of_a_variation_of_any_game_is_translated():
    french = language_of("fr", {"A variation of {game}.": "Variante : {game}."})
    for game in catalog.entries():
        assert Written(str(variation_summary(game.name))).say(french) == f"Variante : {game.name}."


@pytest.mark.parametrize("content", [b"", b"not a catalogue", b"\xde\x12\x04\x95\0\0\0\0\xff"])
def test_a_damaged_catalogue_gives_english(content, tmp_path, monkeypatch):
    assert language.load("de").code == "de"
    monkeypatch.setattr(language, "COMPILED", tmp_path)
    (tmp_path / "de.mo").write_bytes(content)
    assert language.load("de") is language.SOURCE


@pytest.mark.parametrize(
    ("tag", "code"),
    [("de_AT.UTF-8", "de"), ("pt-br", "pt_BR"), ("pt_PT", "pt_BR"), ("en_GB", "en"), ("C", None)],
)
def test_a_locale_finds_its_language(tag, code):
    assert language.nearest(tag) == code


def test_words_sort_by_their_letters():
    words = ["Äpfel", "azur", "Éventail", "fan", "nube", "Ñandú", "ёж", "жук", "Ир", "йод"]
    assert sorted(set(words), key=alphabetical) == words
