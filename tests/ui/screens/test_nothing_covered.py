"""In every game, at 800x600, no notice and no label of the rules' picture lies on a card."""

import pytest

from game.play.commands import Undo
from game.session.notices import Notice, Offer
from game.text.message import Message
from game.ui.widgets import theme
from tests import games
from tests.ui.tables import numbered

FAMILIES = list(dict.fromkeys(game.family for game in games.SAMPLE))
WAYS_OUT = tuple(
    Offer(label, Message(label), "undo", Undo())
    for label in ("Undo", "Last winnable", "Restart", "Review", "New deal")
)
NOTICES = [
    ("Your turn.", ()),
    ("Only the Queen of diamonds or the Queen of hearts can go on the King of spades just now.", ()),
    ("No useful moves are left.", WAYS_OUT),
    (
        "The game cannot be won from here, but this looks best. Frees the Queen of diamonds to go home, "
        "and fills the last space, which allows a deal.",
        WAYS_OUT[1:],
    ),
]


def each_game(player, family):
    for game in (game for game in games.SAMPLE if game.family == family):
        player.session.start(deal=numbered(game.id))
        player.settle()
        yield game.id


def inside(box, room):
    return box.overlap(room.inset(-0.5)) == pytest.approx(box.width * box.height)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_notice_is_shown_whole_and_covers_no_card(play, family):
    player = play(numbered("spider-1"), size=(800, 600), speed="off")
    for game_id in each_game(player, family):
        for text, buttons in NOTICES:
            player.session.notices.show(Notice(Message(text), "info", offers=buttons))
            writing, controls = player.writing(), player.table_screen.form.controls
            assert text in " ".join(line for line, _ in writing)
            boxes = [box for _, box in writing] + [control.box for control in controls.values()]
            for box in boxes:
                assert inside(box, player.app.screens.page), (game_id, text)
                assert not any(map(box.overlap, player.table.extents(1))), (game_id, text)


def test_a_long_notice_stays_beside_penguins_foundations_and_leaves_the_bar_alone(play):
    player = play(numbered("penguin"), size=(800, 560), speed="off")
    text = "New to Penguin? Dig out the Beak and build up the suits, with a Flipper of seven cells to help."
    offers = (Offer("tutorial", Message("Tutorial"), "tutorial"), Offer("rules", Message("Rules"), "rules"))
    player.session.notices.show(Notice(Message(text), "info", offers=offers))
    player.press("more")
    assert player.screen == "MainMenu"


def test_a_click_on_a_notice_gives_back_the_buttons_that_it_hides(play):
    player = play(numbered("pyramid"), size=(800, 600), speed="off")
    player.key("Space")
    player.session.notices.show(Notice(Message(NOTICES[-1][0]), "info"))
    player.press("more")
    assert (player.screen, "cannot be won" in player.reads()) == ("PlayScreen", False)
    player.press("more")
    assert player.screen == "MainMenu"


@pytest.mark.parametrize("family", FAMILIES)
def test_the_rules_name_each_zone_beside_its_cards(play, family):
    player = play(numbered("spider-1"), size=(800, 600), speed="off")
    for game_id in each_game(player, family):
        player.key("F1")
        rules = player.app.screens.top
        piles = rules._preview.table.extents(1)
        tags = [box for _, box in player.writing() if box.right < rules.scroll.view.x and box.height == 20]
        assert len(tags) == len(rules._zones)
        for tag in tags:
            assert inside(tag, rules.panel.inset(0, theme.BAR_HEIGHT)), game_id
            assert [box for box in (*piles, *tags) if tag.overlap(box)] == [tag], game_id
