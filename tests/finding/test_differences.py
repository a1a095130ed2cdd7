import pytest

from game.finding.differences import differences


@pytest.mark.parametrize(
    ("game", "other", "text"),
    [
        ("penguin", "opus", "It has five cells."),
        ("klondike-1", "klondike-3", "Stock: Click the stock to turn three cards onto the waste."),
        (
            "freecell",
            "bakers-game",
            "Columns: Build down in suit, so that the Eight of spades goes on the Nine of spades.",
        ),
        ("golf", "golf", "It plays by the same rules."),
    ],
)
def test_only_what_differs_is_told(game, other, text):
    assert str(differences(game, other)) == text


@pytest.mark.parametrize(
    ("game", "other", "text"),
    [
        ("pyramid", "giza", "It has no waste or stock."),
        ("penguin", "tuxedo", "\u201cCards come here only from the columns.\u201d does not apply."),
        ("citadel", "beleaguered-castle", "does not apply."),
        ("three-shuffles-and-a-draw", "la-belle-lucie", "does not apply."),
        ("klondike-1", "westcliff", "It keeps no score."),
    ],
)
def test_what_is_missing_is_told_too(game, other, text):
    assert text in str(differences(game, other))
