import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.table.fans import Lie, Spacing, fan_steps, magnified

SPACING = Spacing(roomy=30, readable=20, hidden=9)
COLUMN = (Lie.HIDDEN, Lie.OPEN, Lie.INSIDE_RUN)
seeded = settings(derandomize=True, deadline=None, database=None)
lies = st.lists(st.sampled_from(Lie), min_size=1, max_size=40).map(tuple)
rooms = st.integers(0, 1500)


def test_a_fan_gives_up_spare_room_then_face_down_cards_then_the_inside_of_runs():
    assert fan_steps(COLUMN, SPACING, 500) == (9, 30, 30)
    assert fan_steps(COLUMN, SPACING, 49) == pytest.approx((9, 20, 20))
    assert fan_steps(COLUMN, SPACING, 44) == pytest.approx((4, 20, 20))
    assert fan_steps(COLUMN, SPACING, 35) == pytest.approx((3, 20, 12))


@seeded
@given(lies, rooms)
def test_a_fan_uses_the_room_that_it_needs_and_no_more(lies, room):
    steps = fan_steps(lies, SPACING, room)
    assert sum(steps) == pytest.approx(min(room, sum(fan_steps(lies, SPACING, 1e9))))
    assert min(steps) >= 0


@seeded
@given(lies, rooms, st.data())
def test_the_lens_keeps_a_fans_length_and_its_card_under_the_pointer(lies, room, data):
    lens = data.draw(st.integers(0, len(lies) - 1))
    steps = fan_steps(lies, SPACING, room)
    spread = magnified(steps, lies, lens, SPACING.readable)
    assert sum(spread) == pytest.approx(sum(steps))
    assert min(spread) >= -1e-9
    assert sum(spread[:lens]) <= sum(steps[:lens]) + 1e-9
    assert sum(spread[: lens + 1]) >= sum(steps[: lens + 1]) - 1e-9
    if lies[lens] is not Lie.HIDDEN:
        assert spread[lens] >= min(SPACING.readable, sum(steps)) - 1e-9
