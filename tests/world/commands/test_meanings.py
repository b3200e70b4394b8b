"""Words mean what the keeper meant."""

import pytest

from alife.assays.tricks import deeds_in
from alife.world.commands.speech import Mean


@pytest.fixture
def pip(arena):
    return arena.enter()


def after_doing(arena, pip, verb, kind, word, then=None, **sort):
    arena.nurse(pip)
    arena.step(60)
    assert arena.takes(pip, arena.hand.offer(pip, kind, verb, **sort), verb)
    said = arena.hand.say(word, pip)
    return then(pip) if then else said


def test_no_amount_of_odd_use_destroys_a_word_that_it_was_shown(arena, pip):
    for kind in ("berry", "ball", "stone", "drum"):
        arena.place(kind, (8, 5))
    arena.hand.say("berry", pip, pointing_at=arena.things("berry")[0])
    after_doing(arena, pip, "hit", "drum", "bang"), after_doing(arena, pip, "hit", "ball", "bang")
    for _ in range(30):
        arena.hand.say("berry", pip), arena.step(170), arena.hand.say("bang", pip), arena.step(170)
    assert pip.words == {"berry": "kind=berry", "bang": "verb=hit"}


def test_pointing_outranks_what_it_has_in_mind_and_a_second_word_names_an_attribute(arena, pip):
    after_doing(arena, pip, "eat", "berry", "mushroom", colour="red")
    toadstool = arena.place("mushroom", (1, 1), colour="red")
    arena.hand.say("mushroom", pip, pointing_at=toadstool)
    for thing in (toadstool, arena.place("ball", (1, 2), colour="red")):
        arena.hand.say("red", pip, pointing_at=thing)
    assert pip.words == {"mushroom": "kind=mushroom", "red": "colour=red"}


def test_it_grows_surer_with_each_hearing(arena, pip):
    sureness = []
    for colour in ("red", "blue", "yellow"):
        arena.hand.say("ball", pip, pointing_at=arena.place("ball", (1, 1), colour=colour))
        sureness.append(pip.sureness["ball"])
    assert 0.5 < sureness[0] < sureness[1] < sureness[2] < 1


def test_undo_takes_back_words_and_lessons_in_turn(arena, pip):
    arena.hand.show(pip, "eat", "berry")
    stages = []
    for gesture in (
        lambda: arena.hand.say("zib", pip, pointing_at=arena.place("ball", (1, 1))),
        lambda: arena._sim.do(Mean(creature=pip.id, word="zib", meaning="kind=drum")),
        lambda: (arena.step(200), arena.hand.say("Pip hup"), arena.hand.show(pip, "sit")),
    ):
        stages.append((pip.words, pip.sureness, pip.opinions))
        gesture()
    assert pip.words == {"zib": "kind=drum", "hup": "verb=sit"}
    for stage in reversed(stages):
        arena.hand.undo()
        assert (pip.words, pip.sureness, pip.opinions) == stage


def test_no_is_learnt_from_slaps_and_then_works_alone_and_inside_a_request(arena, pip):
    after_doing(arena, pip, "hit", "drum", "don't", arena.hand.slap)
    assert pip.words == {"dont": "verdict=bad"}
    after_doing(arena, pip, "play", "ball", "Don't!")
    assert pip.opinion("play", "ball") < 0 and pip.drives["pain"] < 0.2

    after_doing(arena, pip, "eat", "berry", "eat")
    mushroom = arena.place("mushroom", pip.position, spots="no")
    arena.hand.say("mushroom", pip, pointing_at=mushroom)
    assert arena.hand.say("don't eat mushroom", pip) == "Pip now thinks: don't eat mushrooms."
    arena.set_level(pip, hunger=0.6)
    assert "eat" not in deeds_in(arena, pip, 15)


def test_a_cue_is_not_taken_for_praise_nor_praise_for_a_cue(arena, pip):
    for _ in range(3):
        arena.hand.say("sit", pip), arena.hand.show(pip, "sit"), arena.step(20)
        arena.hand.say("good boy", pip), arena.hand.pet(pip), arena.step(200)
    assert pip.words == {"sit": "verb=sit", "good boy": "verdict=good"}
    assert pip.opinions == ["sit when I hear “sit”"]


def test_a_new_word_of_praise_does_not_break_off_the_trick_that_it_is_for(arena, pip):
    arena.place("berry", (8, 5))
    arena.hand.say("sit", pip), arena.hand.show(pip, "sit"), arena.step(200)
    arena.hand.say("sit", pip), arena.step(10)
    arena.hand.say("good", pip), arena.step(10)
    assert "sit when I hear “sit”" in arena.hand.pet(pip)
    assert pip.words == {"sit": "verb=sit", "good": "verdict=good"}


def test_a_name_is_not_the_cue_for_the_next_lesson(arena, pip):
    arena.hand.say("shroom", pip, pointing_at=arena.place("mushroom", (1, 1)))
    arena.step(20)
    assert arena.hand.show(pip, "play", "drum") == "Pip now thinks: play with drums."
