"""The reason that is given for a deed is the one that it was chosen for."""

import numpy as np
import pytest

from alife.body.growth import chemical_names
from alife.brain.state import TERMS
from alife.core.verbs import REST, VERBS
from alife.probes.mind.explanation import explain
from alife.world.commands.steering import Steer


def choosing(sim, life, verb, terms, **levels):
    """The sentence for a creature that has just chosen a verb by these terms, with this in its blood."""
    _, body, brain = sim.rows(life)
    for chemical, level in levels.items():
        body.level[chemical_names(life.egg.genome, sim.chemicals).index(chemical)] = level
    brain.intent.verb = brain.options[0].verb = VERBS.index(verb)
    brain.options[0].terms[:] = [terms.get(name, 0) for name in TERMS]
    return explain(sim, life)["sentence"]


@pytest.mark.parametrize(
    ("verb", "worry", "loneliness", "feeling"),
    [
        ("feed", 0.6, 0.0, "worry"),
        ("feed", 0.2, 0.5, "worry"),
        ("cuddle", 0.5, 0.2, "loneliness"),
        ("feed", 0.0, 0.5, "loneliness"),
    ],
)
def test_worry_and_loneliness_share_a_drive_but_not_a_name(meadow, pupil, verb, worry, loneliness, feeling):
    sentence = choosing(meadow, pupil, verb, {"loneliness": 0.3}, worry=worry, loneliness=loneliness)
    assert sentence.endswith(f"to ease its {feeling}.")


def test_a_drive_is_not_named_after_its_own_chemical_or_after_germs(meadow, pupil):
    assert choosing(meadow, pupil, "rest", {"tiredness": 0.3}, fatigue=0.8).endswith("to ease its tiredness.")
    assert choosing(meadow, pupil, "rest", {"nausea": 0.3}, germs=0.8).endswith("to ease its nausea.")


def test_curiosity_that_only_offsets_a_harm_is_not_the_reason(meadow, pupil):
    assert choosing(meadow, pupil, "eat", {"curiosity": 0.1, "nausea": -0.2}).endswith("for want of anything better.")


def test_a_steered_creature_is_not_given_the_reason_for_what_it_would_rather_do(meadow, pupil):
    meadow.do(Steer(*np.array([[pupil.slot], [-1], [0]])))
    meadow.step(5)
    assert meadow.rows(pupil)[2].intent.verb == REST
    assert explain(meadow, pupil)["sentence"].endswith("is resting, because it is being steered.")
