"""Telling strokes from slaps, on made-up paths."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from alife.ui.input.gestures import Gesture, Sample

MIDDLE = (0.0, 0.0)
quick = settings(max_examples=60, derandomize=True, deadline=None)
radii, rates = st.floats(24, 120), st.sampled_from([15, 30, 60, 125])


def outcome(path, seconds, radius=50, rate=60, on_body=True):
    """The first stroke (above 0) or slap (below 0) that a path amounts to, as it is drawn and then let go."""
    gesture = Gesture(Sample(*path(0), 0), radius, on_body)
    for step in range(1, math.ceil(seconds * rate) + 1):
        gesture.add(Sample(*path(step / rate), step / rate), MIDDLE)
        if strength := -gesture.slap(MIDDLE) or gesture.stroke(released=False):
            return strength
    return gesture.stroke(released=True) if gesture.near(MIDDLE) else 0


def rub(reach, a_second):
    return lambda t: (reach * math.sin(2 * math.pi * a_second * t), 0)


def sweep(speed, angle=0.0, start=(0, 0)):
    return lambda t: (start[0] + speed * t * math.cos(angle), start[1] + speed * t * math.sin(angle))


@quick
@given(radii, rates, st.floats(0.5, 1.2), st.floats(1, 6))
def test_rubbing_on_the_body_is_a_stroke_however_brisk(radius, rate, reach, a_second):
    assert outcome(rub(reach * radius, a_second), 1.5, radius, rate) > 0


@quick
@given(radii, rates, st.floats(800, 5000), st.floats(0, 7))
def test_a_fast_sweep_in_any_direction_is_a_slap(radius, rate, speed, angle):
    assert outcome(sweep(speed, angle), 0.4, radius, rate) < 0


@quick
@given(radii, rates, st.floats(10, 650), st.floats(0, 7))
def test_a_slow_drag_is_never_a_slap(radius, rate, speed, angle):
    assert outcome(sweep(speed, angle), 2, radius, rate) >= 0


def test_speed_sets_strength():
    assert 0 < outcome(rub(20, 1), 2) < outcome(rub(30, 3), 2) <= 1
    assert 0 > outcome(sweep(900), 0.3) > outcome(sweep(2000), 0.3) >= -1


def test_a_shaky_click_and_a_sweep_that_misses_are_nothing():
    assert outcome(rub(2, 2), 0.5) == 0
    assert outcome(sweep(2000, start=(-60, 60)), 0.3, on_body=False) == 0
    assert outcome(sweep(2000, start=(-80, 0)), 0.3, on_body=False) < 0


def test_snatching_the_hand_away_from_a_rub_is_no_slap():
    assert outcome(lambda t: rub(30, 3)(t) if t < 0.5 else (3000 * (t - 0.5), 0), 0.65) >= 0
