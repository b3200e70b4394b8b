import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.assays import ASSAYS
from alife.assays.arena import Arena
from alife.assays.protocol import is_lobe, judge, run_trials
from alife.body.growth import chemical_names
from alife.brain.state import OPINION
from alife.core.limits import MINUTE
from alife.core.names import DRIVES
from alife.core.verbs import VERBS
from alife.lab.experiments.pupil import Pupil
from alife.probes.mind.choices import imagine
from alife.probes.specimen import Specimen
from alife.world.spec.habitat import Placement

things = st.fixed_dictionaries(
    {"kind": st.sampled_from(["pod", "nut"])}, optional={name: st.sampled_from(["1", "2", "3"]) for name in "abc"}
)
AT_A_DESK = ["acquisition", "extinction", "reversal", "generalisation", "blocking", "negative-patterning"]
QUICK = [*AT_A_DESK, "drive-choice"]


def verdict(name, subject, seeds):
    return judge(ASSAYS[name], list(run_trials(ASSAYS[name], subject, range(seeds))))["passed"]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in ASSAYS]
)
def test_an_assay_passes_and_fails_with_its_mechanism_off(subject, name):
    seeds = 3 if name in QUICK and name not in AT_A_DESK else 40 if name == "storytelling" else 10
    assert verdict(name, subject, seeds)
    assert not verdict(name, ASSAYS[name].knockout.apply(subject), seeds)


def test_the_stock_brain_has_640_concept_neurons(forager):
    assert Pupil(forager, 0).brain.concepts.count == 640


def test_a_hungry_creature_in_no_pain_refuses_a_poison_that_it_knows_and_eats_its_safe_twin(subject):
    def eats(spots, offered):
        arena.nurse(pip)
        arena.set_level(pip, hunger=0.9)
        looks = {"spots": spots, "colour": "red", "size": "big"}
        thing = (
            arena.hand.offer(pip, "mushroom", **looks) if offered else arena.place("mushroom", pip.position, **looks)
        )
        eaten = arena.takes(pip, thing)
        arena.remove(thing)
        arena.watch(pip, 2, nursed=True)
        return eaten

    safe = 0
    for seed in range(10):
        pip = (arena := Arena(subject, seed)).enter()
        assert eats("no", offered=True)
        assert eats("yes", offered=True)
        assert pip.drives["pain"] + pip.drives["nausea"] < 0.05
        assert not eats("yes", offered=False)
        safe += eats("no", offered=False)
    assert safe > 5


def test_one_that_cannot_learn_does_not_hope_for_a_meal_of_every_stone(subject):
    def hope(learns, hunger):
        pip = (arena := Arena(subject._replace(learns=learns), 0)).enter()
        _, choices = imagine(Specimen(arena.sim, arena.sim.life(pip.id)), {"kind": "stone"}, {"hunger": hunger})
        return next(choice for choice in choices if VERBS[choice.verb] == "eat").terms["curiosity"]

    assert hope(True, 0.6) > hope(True, 0) + 0.02
    assert hope(False, 0.6) == pytest.approx(hope(False, 0), abs=0.005)


def test_eating_when_full_does_not_unlearn_food(arena):
    pip = arena.enter()
    for _ in range(8):
        arena.set_level(pip, hunger=0, fat=1)
        assert arena.takes(pip, arena.hand.offer(pip, "carrot", size="small"))
    pupil = Pupil.copy_of(arena.sim, arena.sim.life(pip.id))
    assert pupil.expects({"kind": "carrot", "size": "small"}, "hunger") == pytest.approx(-0.2, abs=0.03)


def test_experience_overrules_an_instinct_and_dreams_do_not_bring_it_back(forager):
    pupil, berry = Pupil(forager, 0), {"kind": "berry", "colour": "red"}
    assert pupil.would_eat(berry)
    for _ in range(3):
        pupil.eat(berry, {"pain": 0.3})
    for _ in range(10):
        pupil.sim.rows(pupil.life)[1].asleep = True
        pupil.sim.step(300)
    assert pupil.expects(berry, "pain") > 0.25


def test_a_full_lobe_gives_up_useless_concepts_and_keeps_a_vital_one(subject):
    pupil = Pupil(subject.edited(is_lobe("concept"), size=12).egg, 0)
    pupil.eat({"kind": "nettle"}, {"pain": 0.6})
    for number in range(60):
        pupil.eat({"kind": f"pebble {number}"}, {})
    assert pupil.brain.concepts.wired == 24
    assert pupil.expects({"kind": "nettle"}, "pain") > 0.4


def test_sleep_keeps_what_waking_would_lose(subject):
    def remembered(sleeps):
        breed = subject.edited(is_lobe("concept"), leak=0.5)
        pupil = Pupil(breed.egg, 0)
        pupil.eat({"kind": "nettle"}, {"pain": 0.6})
        body = pupil.sim.rows(pupil.life)[1]
        melatonin = chemical_names(breed.egg.genome, []).index("melatonin")
        for _ in range(3 * MINUTE):
            body.asleep = sleeps
            pupil.sim.step()
            body.level[melatonin] = 0.5 * sleeps
        return pupil.expects({"kind": "nettle"}, "pain")

    assert remembered(True) > 3 * remembered(False) > 0


@pytest.mark.slow
def test_cutting_any_tract_changes_what_it_does(subject):
    def history(breed):
        arena = Arena(breed, 0, *(Placement(kind=kind, count=3) for kind in ("mushroom", "ball", "stone", "critter")))
        pupils, ball = [arena.enter(f"Pupil {number}") for number in range(8)], arena.things("ball")[0]
        choices = []
        for kind in ("mushroom", "stone", "carrot", "critter") * 3:
            for pupil in pupils:
                arena.hand.say("ball", pupil, pointing_at=ball)
                arena.set_level(pupil, boredom=0.9)
                arena.hand.offer(pupil, kind)
            for _ in range(8):
                arena.step(10)
                choices += [pupil.explain() for pupil in pupils]
            arena.hand.pet(pupils[0])
        arena.hand.say("Pupil 1 ball")
        arena.step(10)
        return [*choices, pupils[1].explain()]

    whole = history(subject)
    for tract in [gene.id for gene in subject.egg.genome.genes if gene.type == "tract"]:
        assert history(subject.edited(lambda gene, tract=tract: gene.id == tract)) != whole, tract


@given(st.lists(st.tuples(things, st.sampled_from([-1, 1])), min_size=1, max_size=30))
def test_a_new_lesson_holds_at_once_for_the_case_at_hand(forager, lessons):
    pupil = Pupil(forager, 0)
    for thing, strength in lessons:
        pupil.judge(thing | {name: thing.get(name, "0") for name in "abc"}, strength)
        pupil.appetite(thing | {name: thing.get(name, "0") for name in "abc"}, {})
        assert pupil.brain.options[0].terms[OPINION] * strength > 0


def test_a_lesson_reaches_other_kinds_only_when_several_agree(forager):
    pupil = Pupil(forager, 0)

    def opinion(thing):
        pupil.appetite(thing, {})
        return pupil.brain.options[0].terms[OPINION]

    for kind in ("pod", "nut", "leaf"):
        assert opinion({"kind": "root", "colour": "red"}) == 0
        pupil.judge({"kind": kind, "colour": "red"}, -1)
        pupil.judge({"kind": kind, "colour": "blue"}, 1)
    assert opinion({"kind": "root", "colour": "red"}) < 0 < opinion({"kind": "root", "colour": "blue"})


def test_memory_holds_only_so_many_lessons(forager):
    pupil = Pupil(forager, 0)
    for number in range(300):
        pupil.judge({"number": str(number)}, 1)
    assert pupil.brain.opinions.lesson_count == 256


def test_the_verbs_and_the_drives_each_fit_in_a_set_of_32_bits():
    assert max(len(VERBS), len(DRIVES)) <= 30
