"""The proof finds each kind of fault, so a walk that finds none means something."""

import pytest

from game.text import language
from game.text.message import Message, Verbatim
from game.ui.box import Box
from game.ui.screens.dialog import Dialog
from game.ui.widgets import theme
from tests.ui.languages.proof import Proof
from tests.ui.languages.pseudo import pseudo_language, stretched

LINE, WORD = Box(300, 300, 200, 20), Message("Statistics")
MISTAKES = {
    "cut short": lambda sheet: sheet.text(LINE._replace(width=30), WORD, theme.BODY),
    "clipped": lambda sheet: sheet.text(LINE._replace(x=620), WORD, theme.BODY),
    "overlaps": lambda sheet: [sheet.text(LINE.inset(x, 0), WORD, theme.BODY) for x in (0, 50)],
    "crosses": lambda sheet: [sheet.text(LINE, WORD, theme.BODY), sheet.fill(LINE.inset(30, 0), theme.WELL)],
    "a word is broken": lambda sheet: sheet.paragraph(LINE._replace(width=60), WORD, theme.BODY),
    "not translated": lambda sheet: sheet.text(LINE, Verbatim("Statistics"), theme.BODY),
}


class Careless(Dialog):
    def __init__(self, screens, mistake):
        super().__init__(screens)
        self._mistake = mistake

    def paint(self, page):
        self.frame(page, WORD, 400, 300)
        self._mistake(self.form.sheet)


def test_each_mistake_is_found_and_no_other(play):
    player = play(size=(800, 600), speed="off")
    language.use(pseudo_language())
    for name, mistake in MISTAKES.items():
        player.app.screens.open(Careless(player.app.screens, mistake))
        proof = Proof(player)
        assert {fault[: len(name)] for fault in (*proof.faults(), *proof.plain_english())} == {name}


def test_the_pseudo_language_is_nearly_half_as_long_again_and_keeps_its_slots():
    text = "Each game shows here from your first move in it."
    assert len(stretched(text)) / len(text) == pytest.approx(1.45, abs=0.03)
    assert Message("Won ({share})", share="5%").say(pseudo_language()) == "Wönñéçñ (5%)"
