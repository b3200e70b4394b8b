"""Tricks, cues, routines and shaping."""

import math

import pytest

import alife
from alife.assays.tricks import deeds_in
from alife.core.names import STARVATION
from alife.core.verbs import TRICKS


@pytest.fixture
def pip(arena):
    return arena.enter()


def teach(arena, pip, word, *tricks):
    arena.nurse(pip)
    arena.hand.say(word, pip)
    for trick in tricks:
        arena.hand.show(pip, trick)
        assert trick in deeds_in(arena, pip, 20, trick)
        arena.hand.pet(pip)
    arena.step(200)


def tricks_on(arena, pip, word, seconds=16):
    arena.nurse(pip)
    arena.hand.say(word, pip)
    return [verb for verb in deeds_in(arena, pip, seconds) if verb in TRICKS]


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_is_learnt_in_one_round_and_done_once_on_its_word_alone(arena, pip, trick):
    teach(arena, pip, "hup", trick)
    assert pip.words == {"hup": f"verb={trick}"}
    assert pip.opinion(trick, word="hup") > 0.5 > 0.1 > pip.opinion(trick, word="zib")
    assert tricks_on(arena, pip, "hup").count(trick) == 1
    assert trick not in tricks_on(arena, pip, "zib")


@pytest.mark.parametrize("order", ["say show pet", "show say pet", "show pet say"])
def test_the_three_gestures_work_in_any_order_with_no_time_between(arena, pip, order):
    gestures = {"say": ("sit", pip), "show": (pip, "sit"), "pet": (pip,)}
    for gesture in order.split():
        getattr(arena.hand, gesture)(*gestures[gesture])
    assert (pip.words, pip.opinions) == ({"sit": "verb=sit"}, ["sit when I hear “sit”"])


def test_it_comes_to_the_hand_at_its_name_and_brings_a_thrown_ball_back_there(arena, pip):
    arena.hand.hover((2, 2))
    arena.hand.say("Pip!")
    assert "come" in deeds_in(arena, pip, 15, "come") and math.dist(pip.position, (2, 2)) < 1.5
    teach(arena, pip, "get it", "fetch")
    ball = arena.hand.throw(pip, to=(12, 8))
    arena.step(40)
    assert math.dist(ball.position, (2, 2)) > 5
    assert "fetch" in tricks_on(arena, pip, "Get it!", 1) + deeds_in(arena, pip, 25, "fetch")
    assert math.dist(ball.position, (2, 2)) < 1.6


def test_a_routine_runs_from_its_word_and_not_from_that_of_its_first_trick(arena, pip):
    teach(arena, pip, "spin", "spin")
    teach(arena, pip, "dance", "spin", "jump", "wave")
    assert tricks_on(arena, pip, "dance")[:3] == ["spin", "jump", "wave"]
    assert tricks_on(arena, pip, "spin") == ["spin"]
    assert pip.opinion("jump", word="dance", after="spin") > 0.5 > pip.opinion("jump", word="dance")


def test_showing_a_trick_twice_over_makes_no_loop(arena, pip):
    teach(arena, pip, "hop", "jump", "jump")
    assert tricks_on(arena, pip, "hop").count("jump") == 1


def test_a_trick_that_it_does_by_itself_can_be_caught_and_named(arena, pip):
    for _ in range(240):
        arena.nurse(pip)
        arena.hand.hover(pip.position)
        arena.step(5)
        if pip.verb in TRICKS and pip.verb != "fetch":
            break
    trick = pip.verb
    deeds_in(arena, pip, 15, trick)
    arena.hand.say("hup", pip), arena.hand.pet(pip), arena.step(200)
    assert pip.words["hup"] == f"verb={trick}" and trick in tricks_on(arena, pip, "hup")


def test_praise_for_each_rough_try_shapes_fetching(arena, pip):
    arena.hand.hover(pip.position)
    arena.hand.say("fetch", pip)
    ball = arena.hand.throw(pip)
    arena.hand.offer(pip, ball, "approach")
    for step in ("approach", "carry", "fetch"):
        assert step in deeds_in(arena, pip, 15, step)
        arena.hand.pet(pip)
    assert pip.opinion("fetch", word="fetch") > 0.5 and pip.words["fetch"] == "verb=fetch"


def test_a_stroke_while_it_rests_is_for_resting_and_leads_on_to_sitting(arena, pip):
    while pip.doing != "resting":
        arena.set_level(pip, fatigue=0.9, boredom=0)
        arena.step(5)
    arena.step(15)
    arena.hand.say("sit", pip)
    assert "rest" in arena.hand.pet(pip)
    arena.set_level(pip, fatigue=0)
    assert "sit" in deeds_in(arena, pip, 10, "sit")


def test_a_pet_with_every_trick_and_no_cue_still_feeds_itself():
    """Over a few seeds, since one bad mushroom can halve a creature's fat."""

    def fats(seed):
        world = alife.World.create("meadow", seed=seed, day=1000)
        pip, twin = world.hatch(), world.copy()
        for trick in TRICKS * 3:
            world.hand.show(pip, trick), world.step(110), world.hand.pet(pip), world.step(110)
        twin.step(world.tick)
        world.step(9000), twin.step(9000)
        assert pip._body.harm[STARVATION] == 0
        return pip.chemicals["fat"], twin.creature(pip.id).chemicals["fat"]

    taught, untaught = zip(*map(fats, range(1, 5)), strict=True)
    assert sum(taught) > 0.6 * sum(untaught)


def test_a_pet_takes_its_tricks_to_another_world(arena, pip, tmp_path):
    teach(arena, pip, "dance", "spin", "jump")
    pip.save(tmp_path / "pip.pet")
    world = alife.World.create("wilds", seed=1)
    guest = world.adopt(tmp_path / "pip.pet")
    world.hand.say("dance", guest)
    assert guest.opinions == pip.opinions and {"spin", "jump"} <= set(deeds_in(world, guest, 10))


def test_a_mistake_is_refused_with_the_nearest_name(arena, pip):
    for call, words in (
        (lambda: arena.hand.show(pip, "spinn"), "did you mean 'spin'"),
        (lambda: arena.hand.show(pip, "eat"), "say what to eat"),
        (lambda: arena.hand.throw(pip, "hut"), "nothing can fetch"),
        (lambda: pip.opinion("sit", wrod="sit"), "did you mean 'word'"),
        (lambda: pip.opinion("sit", time="nigth"), "did you mean 'night'"),
    ):
        with pytest.raises(alife.AlifeError, match=words):
            call()
