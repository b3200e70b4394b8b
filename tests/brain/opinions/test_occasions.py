"""Rules about occasions and numbers, and how far praise spreads."""

import numpy as np
import pytest

from alife.assays.arena import Arena
from alife.world.commands.credit import Deed
from alife.world.commands.teaching import Touch
from alife.world.spec.habitat import Kind

BERRY = {"kind": "berry", "colour": "red"}
NOISE = ("feels=boredom", "feels=hunger", "company=some", "near=tree", "holding=ball", "after=play", "weather=rain")


def judge(arena, pip, good, *occasion, thing=BERRY):
    arena.sim.do(
        Touch(creature=pip.id, strength=1 if good else -1, deed=Deed(verb="eat", thing=thing, occasion=occasion))
    )


def noise(rng):
    return [fact for fact in NOISE if rng.random() < 0.3]


def test_two_facts_of_the_occasion_make_one_rule_in_plain_words(arena):
    pip = arena.enter()
    for time, place in [(time, place) for time in ("day", "night") for place in ("hut", "tree", "stone")] * 3:
        judge(arena, pip, (time, place) != ("night", "hut"), f"time={time}", f"near={place}")
    assert pip.opinions == ["eat berries, but not by the hut at night"]
    assert pip.opinion("eat", BERRY, time="night", near="hut") < 0 < pip.opinion("eat", BERRY, time="night")


@pytest.mark.parametrize("fact", ["time=night", "feels=thirst", "holding=carrot", "after=drink", "near=hut"])
def test_any_fact_is_found_among_others_that_are_beside_the_point(subject, fact):
    right = 0
    for seed in range(10):
        arena, rng = Arena(subject, seed), np.random.default_rng(seed)
        pip, (key, value) = arena.enter(), fact.split("=")
        for lesson in range(12):
            judge(arena, pip, lesson % 2, *noise(rng), *[fact] * (lesson % 2 == 0))
        right += pip.opinion("eat", BERRY, **{key: value}) < 0 < pip.opinion("eat", BERRY)
    assert right >= 9


def test_occasions_that_are_beside_the_point_do_not_slow_a_rule_about_things(subject):
    def lessons_needed(seed, noisy):
        arena, rng = Arena(subject, seed), np.random.default_rng(seed)
        pip = arena.enter()
        sorts = [{"kind": "pod", "a": a, "b": b, "c": c} for a in "xy" for b in "xy" for c in "xy"]
        for lesson in range(1, 40):
            sort, facts = sorts[rng.integers(8)], [*noise(rng), f"time={rng.choice(['day', 'night'])}"]
            judge(arena, pip, sort["a"] == sort["b"] == "x", *facts * noisy, thing=sort)
            if all((pip.opinion("eat", one) > 0) == (one["a"] == one["b"] == "x") for one in sorts):
                if not any(word in str(pip.opinions) for word in (" I ", "night", " by the", "after", " in ")):
                    return lesson
        return 40

    assert np.mean([lessons_needed(seed, True) - lessons_needed(seed, False) for seed in range(20)]) <= 1


def test_a_change_of_mind_is_not_put_down_to_a_mood(arena):
    pip = arena.enter()
    for good, *facts in [(True, "time=day")] * 5 + [(False, "time=day", "feels=boredom")] * 4:
        judge(arena, pip, good, *facts)
    assert pip.opinions == ["don't eat berries"]


def test_a_rule_about_a_number_reaches_numbers_that_it_never_met(subject):
    arena = Arena(subject, 0, kinds={"pod": Kind(attributes={"size": list(range(1, 10))}, verbs=("eat",))})
    pip = arena.enter()
    for size in (7, 2, 5, 4):
        pod = arena.hand.offer(pip, "pod", size=size)
        judge(arena, pip, size > 4, thing=pod.attributes)
    assert pip.opinions == ["eat pods only if they are bigger than 4"]
    sizes = (-3, 1, 3.5, 4, 5, 6.25, 9, 1000)
    assert [pip.opinion("eat", {"kind": "pod", "size": size}) > 0 for size in sizes] == [size > 4 for size in sizes]
    assert pip.opinion("eat", arena.place("pod", (1, 1), size=8.5)) > 0


def test_praise_for_three_kinds_does_not_spread_to_stones_but_slaps_do(arena):
    for good in (True, False):
        pip = arena.enter()
        for kind in ("berry", "carrot", "mushroom"):
            judge(arena, pip, good, thing={"kind": kind})
        assert np.sign(pip.opinion("eat", "stone")) == (0 if good else -1)
