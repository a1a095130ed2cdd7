"""The review, by ear."""

from types import SimpleNamespace

from accesskit import Action, ActionDataKind

from game.ui.widgets.transcript import Kind
from tests.hints.games import beak_sent_home_too_soon


def test_the_findings_are_announced_and_the_timeline_is_a_slider(listen):
    reader = listen(beak_sent_home_too_soon(), winnable_deals=False)
    reader.player.key("F7")
    reader.player.wait_for(lambda: "Move 3 lost the game: a mistake. Your move" in reader.focus.name)
    slider = reader.find("Timeline")
    assert (slider.kind, slider.scale[:2]) == (Kind.SLIDER, (2, 5))
    assert slider.value.startswith("Move 2 of 5: the Seven of spades")
    assert slider.value.endswith("Can be won")
    assert reader.keys("Right")[0].endswith("Lost.")
    target, stops = reader._updates._ids[slider.key], []
    for action, data in (
        (Action.DECREMENT, None),
        (Action.INCREMENT, None),
        (Action.SET_VALUE, (ActionDataKind.NUMERIC_VALUE, 99.0)),
    ):
        reader._connection.requests.append(SimpleNamespace(action=action, target=target, data=data))
        stops.append(reader.find("Timeline").scale.at)
    assert stops == [2, 3, 5]
