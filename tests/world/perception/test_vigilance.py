"""A creature thinks only when it has cause to, and always within half a second of one."""

import pytest

from alife.brain.state import PROMPTS
from alife.core.limits import GLANCE_TICKS, MINUTE, TICK
from alife.files.world_setup import create_world
from alife.probes.wording import PROMPT_WORDS
from alife.world.commands.husbandry import Hover, Place
from alife.world.commands.speech import Say
from alife.world.commands.teaching import Touch
from alife.world.persistence.snapshot import digest
from alife.world.state.tables import loosen_all


def beside(sim, life):
    return float(sim.rows(life)[0].x), float(sim.rows(life)[0].y)


CAUSES = {
    "new thing": lambda sim, life: Place(kind="berry", at=beside(sim, life)),
    "vigilance": lambda sim, life: Hover(at=beside(sim, life)),
    "word": lambda sim, life: Say(text="zib", creature=life.id),
    "hand": lambda sim, life: Touch(creature=life.id, strength=0.5),
}


@pytest.mark.parametrize("cause", CAUSES)
def test_everyone_awake_thinks_within_half_a_second_of_a_cause(cause):
    sim, reasons = create_world("meadow", 2), []
    for life in list(sim.census.living.values()):
        sim.do(Hover())
        sim.step(7)
        _, body, brain = sim.rows(life)
        if not body.asleep:
            thing, then = sim.do(CAUSES[cause](sim, life)), sim.tick
            while brain.thought < then:
                sim.step()
            assert (sim.tick - then) * TICK <= 0.5
            reasons.append(PROMPTS[brain.prompted])
            if cause == "new thing":
                assert thing in brain.percept.candidates["sight"]["target"][: brain.percept.count]
    assert reasons.count(cause) > len(reasons) / 2 > 10


def test_it_thinks_far_less_often_than_it_glances_and_not_at_all_in_its_sleep():
    sim = create_world("meadow", 2)
    sim.step(MINUTE)
    brains, bodies = sim.state.brains, sim.state.bodies
    assert 0 < brains["choices"][sim.state.order].mean() < MINUTE / GLANCE_TICKS / 3
    while bodies["asleep"].sum() < 10:
        sim.step(100)
        brains, bodies = sim.state.brains, sim.state.bodies
    sleepers, choices = bodies["asleep"].copy(), brains["choices"].copy()
    for _ in range(50):
        sim.step()
        sleepers &= bodies["asleep"]
    assert sleepers.any() and (brains["choices"] == choices)[sleepers].all()


def test_the_inspector_has_words_for_every_prompt():
    assert set(PROMPT_WORDS) == set(PROMPTS)


@pytest.mark.parametrize("world", ["meadow", "wilds"])
def test_which_grid_holds_a_thing_changes_nothing(world):
    plain, loose = create_world(world, 3), create_world(world, 3)
    plain.step(3000)
    for _ in range(3000):
        loosen_all(loose.state)
        loose.step()
    assert digest(plain) == digest(loose)
