import pytest

from game.play.clock import Clock, clock_text


class Time:
    now = 1000.0

    def __call__(self):
        return self.now


def test_only_time_between_start_and_stop_counts():
    time = Time()
    clock = Clock(10, time)
    time.now += 1
    clock.tick()
    assert (clock.seconds, clock.running) == (10, False)
    clock.start()
    time.now += 0.5
    assert (clock.seconds, clock.running) == (10.5, True)
    clock.start()
    time.now += 0.25
    clock.stop()
    time.now += 2
    assert (clock.seconds, clock.running) == (10.75, False)


@pytest.mark.parametrize("leap", [30, 8 * 3600, -3600])
def test_sleep_and_leaps_in_time_cost_nothing(leap):
    time = Time()
    clock = Clock(0, time)
    clock.start()
    for gap in (1, leap, 1):
        time.now += gap
        clock.tick()
    assert clock.seconds == 2


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (59.9, "0:59"), (247, "4:07"), (3847, "1:04:07")])
def test_times_read_as_on_a_clock(seconds, text):
    assert clock_text(seconds) == text
