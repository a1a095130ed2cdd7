"""Every screen, as a reader finds it."""

from game.ui.widgets.transcript import Kind
from tests.ui.languages.walk import clear_the_way, walk
from tests.ui.tables import numbered

_GROUPS = (Kind.CHOICES, Kind.LIST)
_HAVE_A_STATE = (Kind.SWITCH, Kind.CHOICE, Kind.ROW, Kind.TOGGLE, Kind.MENU_CHOICE)


def assert_readable(reader, stop):
    nodes, top = reader.nodes, reader.player.app.screens.top
    assert [(node.key, node.kind) for node in nodes if not node.name and node.kind not in _GROUPS] == [], stop
    assert all((node.on is not None) == (node.kind in _HAVE_A_STATE) for node in nodes), stop
    clickable = {node.control for node in nodes if node.click}
    assert set(top.form.controls) - clickable <= {"notice", "anywhere"}, stop
    for node in nodes:
        if node.kind in _GROUPS:
            assert sum(child.on for child in node.children) <= 1, node
    assert not reader.focus.children


def test_every_control_of_every_screen_has_a_name_a_role_and_its_state(listen, monkeypatch):
    """The walk is that of the languages' tests, which hold that it misses no screen."""
    clear_the_way(monkeypatch)
    reader = listen(size=(800, 600))
    for stop in walk(reader.player, ["penguin"]):
        reader.player.wait(0.5)
        assert_readable(reader, stop)


def test_a_reader_clicks_and_focuses_and_hears_the_state_change(listen):
    reader = listen(numbered("spider-1"))
    assert reader.find("Undo").disabled
    reader.click(reader.find("More"))
    reader.click(reader.find("Options"))
    assert reader.names(Kind.DIALOG) == ["Options"]
    assert "Undo" not in reader.names(Kind.BUTTON)
    reader.click(reader.find("Play"))
    assert [child.name for child in reader.find("Animation").children if child.on] == ["Off"]
    reader.go_to(reader.find("Show the clock"))
    assert (reader.focus.name, reader.focus.kind, reader.focus.on) == ("Show the clock", Kind.SWITCH, True)
    reader.player.key("Space")
    assert (reader.focus.on, reader.player.session.settings.options.show_clock) == (False, False)


def test_the_focus_follows_the_chosen_row_and_a_search(listen):
    reader = listen(numbered("spider-1"))
    assert reader.keys("Ctrl+G")[0].startswith("Spider One Suit: Sort ten")
    assert reader.keys("End")[0].startswith(reader.player.app.screens.top.chosen.name)
    reader.player.type("golf")
    assert (reader.focus.name[:5], reader.focus.kind) == ("Golf:", Kind.ROW)
    assert [node.value for node in reader.nodes if node.kind is Kind.FIELD] == ["golf"]
    reader.player.type("zzzz")
    assert reader.focus.name == "No game matches."


def test_a_page_is_read_line_by_line_in_whole_paragraphs_to_its_end(listen):
    reader = listen(numbered("spider-1"), size=(800, 600))
    reader.player.key("F1")
    rules = reader.player.app.screens.top
    last = str(rules._text._sections[-1].paragraphs[-1])
    assert reader.keys("Ctrl+Up") == [last]
    assert rules.scroll.offset > 0
    assert reader.keys("Ctrl+Down", "Enter")[0] == "Close"
    assert reader.player.screen == "PlayScreen"


def test_a_fault_in_what_was_typed_is_announced(listen):
    reader = listen(numbered("spider-1"))
    reader.player.key("Ctrl+D")
    reader.player.type("x")
    (said,) = reader.keys("Enter")
    assert said == str(reader.player.app.screens.top._fault)
