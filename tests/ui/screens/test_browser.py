import gc
import weakref
from functools import reduce

import pytest

from game import catalog
from game.finding import shelves, traits
from game.finding.traits import Length, Odds, Traits
from game.tutorial.script import taught_deal
from game.ui.table.sketch import Sketcher
from tests.ui.tables import numbered


def browse(play, **options):
    player = play(numbered("spider-1"), speed="off", **options)
    player.press("games")
    return player


def listed(player):
    """The headings that can be seen in the gallery, and then the names."""
    view = player.app.screens.top.scroll.view
    return [
        text for text, box in player.writing() if box.overlap(view) and not text.endswith((" game", " games"))
    ]


def chosen(player):
    return player.app.screens.top.chosen


def come_to_rest(player):
    assert not all(player.wait(0.05) for _ in range(200)), "The browser never stopped asking for frames."


@pytest.fixture
def sketched(monkeypatch):
    """The id of each game whose picture is drawn."""
    ids, sketch = [], Sketcher.sketch
    monkeypatch.setattr(
        Sketcher, "sketch", lambda self, engine: ids.append(engine.game.id) or sketch(self, engine)
    )
    return ids


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)], ids=str)
def test_it_opens_on_the_best_known_with_the_recent_games_in_view(play, size):
    play(numbered("opus"))
    seen = listed(browse(play, size=size))
    assert seen[:2] == ["Best known", "Recent"]
    assert seen[seen.index("Spider One Suit") :][:3] == ["Spider One Suit", "Penguin", "Klondike Draw One"]
    assert "Opus" in seen


def test_typing_finds_a_game_and_enter_plays_it(play):
    player = browse(play)
    player.type("free cel")
    assert listed(player)[:2] == ["Found", "FreeCell"]
    player.key("Enter")
    assert (player.screen, player.window.caption) == ("PlayScreen", "FreeCell - Rookery")
    player.assert_tidy()


def test_a_search_that_finds_nothing_says_so_and_esc_clears_it_before_it_closes(play):
    player = browse(play)
    player.type("zzz")
    player.key("Down", "End", "Enter", "F1")
    assert "No game matches." in player.reads()
    player.key("Esc")
    assert "Penguin" in listed(player)
    player.key("Esc")
    assert player.screen == "PlayScreen"


def test_filters_narrow_the_gallery_and_can_be_lifted(play):
    player = browse(play)
    gallery = player.app.screens.top.gallery
    player.press("family", "family:FreeCell", "packs", "packs:2")
    assert set(gallery.games) == {
        game for game in catalog.entries() if (game.family, game.packs) == ("FreeCell", 2)
    }
    player.press("family", "family:any")
    assert set(gallery.games) == {game for game in catalog.entries() if game.packs == 2}


def test_the_keyboard_alone_filters_sorts_and_plays(play):
    player = browse(play, size=(800, 600))
    player.key(*["Tab"] * 4, "Enter", "Down", "Enter")
    player.key("Right", "Right", "Enter", *["Down"] * 4, "Enter")
    assert listed(player)[0] == "Nearly always winnable"
    player.key("Home", "Right")
    second = player.app.screens.top.gallery.games[1]
    assert (traits.traits(second.id).length, traits.traits(second.id).odds) == (
        Length.QUICK,
        Odds.NEARLY_ALWAYS,
    )
    player.key("Enter")
    assert (player.screen, player.engine.game.id) == ("PlayScreen", second.id)


def test_every_filter_at_its_longest_fits_a_small_window(play):
    player = browse(play, size=(780, 560))
    player.press("family", "family:Forty Thieves", "packs", "packs:2", "chance", "chance:balanced")
    player.press("length", "length:long", "odds", "odds:nearly_always", "order", "order:packs")
    assert player.app.screens.top.form.controls["order"].box.right < 780


def test_a_favourite_gets_a_shelf_and_is_remembered(play):
    player = browse(play)
    player.type("opus")
    player.press("favourite")
    assert {"Favourites", "Opus"} <= set(listed(browse(play)))


def test_the_arrows_go_through_the_grid_and_keep_the_chosen_game_in_sight(play):
    player = browse(play)
    gallery = player.app.screens.top.gallery
    player.key("Right", "Down")
    assert gallery.tile == 1 + gallery.grid.across
    player.key("End", "Right", "Down")
    come_to_rest(player)
    assert listed(player)[-1] == chosen(player).name == gallery.games[-1].name
    player.key("Home", "Up", "Left")
    assert chosen(player).id == "spider-1"


def test_surprise_me_shows_a_game_not_yet_played_that_passes_the_filters(play, monkeypatch):
    monkeypatch.setattr(shelves.random, "choice", lambda games: games[0])
    player = browse(play)
    player.press("family", "family:Spider")
    player.key("End")
    player.press("surprise")
    come_to_rest(player)
    assert (chosen(player).id, "Spider Two Suits" in listed(player)) == ("spider-2", True)


def test_a_similar_game_says_how_it_differs_and_leads_to_itself_past_a_search(play):
    player = browse(play, size=(800, 600))
    player.type("klondike turn 1")
    player.press("similar")
    assert "turn three cards onto the waste" in player.reads()
    player.key("Down", "Up", "Enter")
    assert (player.screen, chosen(player).id, player.app.screens.top.query.text) == (
        "Browser",
        "klondike-3",
        "",
    )


def test_the_chosen_game_plays_in_a_preview_that_touches_nothing(play):
    player = play(numbered("spider-1"))
    player.press("games")
    player.browse_to("penguin")
    player.wait(0.5)
    preview = player.app.screens.top.card.preview.table
    dealt = preview.position
    player.wait(6)
    player.window.frame(0)
    assert preview.engine.game.id == "penguin"
    assert preview.position != dealt
    assert catalog.find("penguin").summary in player.reads()
    assert "Nearly always winnable, about 5 minutes" in player.reads()
    assert player.session.store.recent_games() == ["spider-1"]


def test_a_preview_leaves_out_no_move_of_the_tutorials_opening(play):
    player = play(numbered("spider-1"))
    player.press("games")
    player.wait(20, 0.1)
    number, moves = taught_deal(player.engine)
    opening = reduce(player.engine.play, moves[:14], player.engine.deal(number))
    assert player.app.screens.top.card.preview.table.position == opening


def test_the_deal_in_play_and_the_players_record_are_shown(play):
    player = play(numbered("spider-1"))
    player.key("Space", "Ctrl+G")
    assert "You are on your first deal A deal is in play: 1 move" in player.reads()
    player.session.deals.numbered(2)
    player.key("Space", "Ctrl+G")
    assert "You have won 0 of 1 A deal is in play: 1 move" in player.reads()


def test_the_rules_open_from_the_browser_and_scroll_to_their_tips(play):
    player = browse(play, size=(800, 600))
    player.browse_to("penguin")
    player.press("rules")
    assert "Goal" in player.reads()
    player.key(*["PageDown"] * 6)
    player.wait(1, step=0.05)
    assert "Goal" not in player.reads()
    assert player.reads().endswith(catalog.find("penguin").tips[-1][-30:])
    player.key("Esc")
    assert player.screen == "Browser"


def test_with_500_games_only_those_in_view_are_drawn_a_few_a_frame_and_few_are_kept(
    play, monkeypatch, sketched
):
    player = play(numbered("spider-1"), speed="off")
    golf, find = catalog.entry("golf"), catalog.find
    copies = [golf._replace(id=f"copy-{n}", name=f"Copy {n}", family="Copies", fame=0) for n in range(500)]
    games = (*catalog.entries(), *copies)[:500] + tuple(copies[-60:])
    known = traits._stored() | {game.id: Traits(minutes=2) for game in copies}
    monkeypatch.setattr(traits, "_stored", lambda: known)
    monkeypatch.setattr(catalog, "entries", lambda: games)
    monkeypatch.setattr(catalog, "find", lambda name: find("golf" if name.startswith("copy") else name))
    monkeypatch.setattr(catalog, "games", None)
    monkeypatch.setattr(catalog, "engine", None)  # no game is dealt in passing
    monkeypatch.setattr("game.ui.screens.game_card._LINGER", 1000)
    player.key("Ctrl+G", then=0)
    assert sketched == []
    player.wait(0)
    assert len(sketched) == 2
    come_to_rest(player)
    browser = player.app.screens.top
    in_view = [name for name in browser.form.controls if name.startswith("tile:")]
    assert len(sketched) <= len(in_view) <= 20
    for key in ["End", *["PageUp"] * 6, "End"]:
        player.key(key)
        come_to_rest(player)
    album = browser.thumbnails._album
    assert len(album.drawn) == album.room < len(sketched) < 150
    assert "Odds unknown, about 2 minutes" in player.reads()


def test_a_picture_is_drawn_once_and_its_memory_goes_with_the_browser(play, sketched):
    player = browse(play)
    for key in ("PageDown", "PageUp"):
        player.key(key)
        come_to_rest(player)
    assert len(sketched) == len(set(sketched)) > 9
    atlas = weakref.ref(player.app.screens.top.thumbnails._album._atlas)
    player.key("Esc")
    gc.collect()
    assert atlas() is None


def test_a_preview_that_is_left_while_it_is_dealt_is_freed_at_once(play):
    player = play(numbered("spider-1"))
    player.key("Ctrl+G", then=0.2)
    table = player.app.screens.top.card.preview.table
    assert not table.settled
    cards = weakref.ref(table.cards)
    player.key("Right", then=0)
    player.wait(0.2)
    assert cards() is None


def test_a_click_in_the_same_frame_as_a_letter_finds_the_list_as_it_now_is(play):
    player = browse(play)
    view = player.app.screens.top.scroll.view
    for letter in "opus":
        player.window.on_text(letter)
    player.click((view.centre[0], view.bottom - 40))
    assert player.app.screens.top.chosen.id == "opus"


def test_a_double_click_on_a_game_plays_it(play):
    player = browse(play)
    row = player.app.screens.top.form.controls["tile:1"].box
    for _ in range(2):
        player.click(row.centre, then=0.1)
    assert (player.screen, player.engine.game.id) == ("PlayScreen", "penguin")
