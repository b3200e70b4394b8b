"""Replay, breakpoints, clamps and lesions."""

from collections import deque

import numpy as np
import pytest

from alife.core.errors import AlifeError
from alife.core.limits import STEP_TICKS, TICKS_PER_SECOND
from alife.core.names import DRIVES, POISON
from alife.core.verbs import EAT, VERBS
from alife.probes.debugging import breakpoints as on
from alife.probes.debugging.breakpoints import Breakpoints
from alife.probes.debugging.replay import SPACING, Replay, fork
from alife.probes.mind.choices import imagine, reconsider
from alife.probes.mind.lobes import lobe_maps
from alife.probes.mind.neurons import search
from alife.probes.specimen import Specimen
from alife.world.commands.credit import Deed
from alife.world.commands.debugging import ClampConcept, ClampDrive, Lesion
from alife.world.commands.husbandry import Hover, Inject, Introduce, Place
from alife.world.commands.speech import Say
from alife.world.commands.teaching import Touch
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.simulation import Simulation

MINUTE = 60 * TICKS_PER_SECOND
BERRY = {"kind": "berry"}


def lobe_of(sim, life, role):
    return next(lobe.gene.id for lobe in lobe_maps(Specimen(sim, life)) if lobe.gene.role == role)


def eating(sim, life, thing):
    return next(choice for choice in imagine(Specimen(sim, life), thing, {"hunger": 0.8})[1] if choice.verb == EAT)


def test_replay_gives_back_each_moment_of_the_last_minute_exactly_whatever_was_done_in_it(meadow, pupil):
    meadow.do(Inject(creature=pupil.id, chemical="water", amount=0.05))  # the first copy already holds this one
    replay, start, was = Replay(meadow), meadow.tick, {}
    meddling = {
        0: Touch(creature=pupil.id, strength=-1),
        30: Place(kind="fence", at=(90, 15)),
        SPACING: Lesion(creature=pupil.id, gene=lobe_of(meadow, pupil, "concept")),
        500: ClampDrive(creature=pupil.id, drive="fear", level=1),
        600: Introduce(egg=pupil.egg, age=0.3),
        700: Say(text="zoë", at=(90, 15)),
    }
    for elapsed in range(2 * SPACING + 50):
        if elapsed in (1, 40, SPACING + 1, 800):
            was[meadow.tick] = digest(meadow)
        if elapsed in meddling:
            meadow.do(meddling[elapsed])
        meadow.step()
        replay.record()
    now = digest(meadow)
    assert replay.earliest == start
    for tick in (start + 800, start + 1, start + 40, start + SPACING + 1):
        assert digest(replay.seek(tick)) == was[tick]
    assert digest(meadow) == now


def test_the_past_always_reaches_back_a_minute_and_never_three(meadow):
    replay = Replay(meadow)
    for elapsed in range(1, 4 * MINUTE):
        meadow.step()
        replay.record()
        assert min(elapsed, MINUTE) <= meadow.tick - replay.earliest < 3 * MINUTE


def test_a_past_that_the_log_no_longer_covers_is_not_offered(meadow):
    meadow.log = deque(maxlen=5)
    replay = Replay(meadow)
    for x in range(8):
        meadow.do(Hover(at=(x, 5)))
        meadow.step()
    assert replay.earliest == meadow.tick
    assert replay.seek(0) is meadow


def run_to_hit(sim, breakpoints, limit=20 * MINUTE):
    for _ in range(limit):
        sim.step()
        if hits := breakpoints.check():
            return hits[0].creature
    return None


def test_a_verb_breakpoint_stops_in_the_tick_of_the_choice_and_not_again_for_it(meadow):
    breakpoints, began = Breakpoints(meadow), set()
    breakpoints.add(on.on_verb("drink"))
    for _ in range(3):
        life = meadow.life(run_to_hit(meadow, breakpoints))
        intent = meadow.rows(life)[2].intent
        assert (VERBS[intent.verb], intent.began) == ("drink", meadow.tick - 1)
        began.add(int(intent.began))
    assert len(began) == 3


def test_drive_lesson_and_death_breakpoints_watch_only_their_own_creature(meadow, pupil):
    other = next(life for life in meadow.census.living.values() if life is not pupil)
    slap = Deed(verb="eat", thing=BERRY)

    def poison(life):
        meadow.rows(life)[1].harm[POISON] = 2

    causes = [
        (on.on_drive("thirst", 0.95), lambda life: meadow.do(Inject(creature=life.id, chemical="water", amount=-1))),
        (on.on_lesson(), lambda life: meadow.do(Touch(creature=life.id, strength=-1, deed=slap))),
        (on.on_death(), poison),
    ]
    for breakpoint, cause in causes:
        breakpoints = Breakpoints(meadow)
        breakpoints.add(breakpoint, pupil.id)
        cause(other)
        assert run_to_hit(meadow, breakpoints, 2 * STEP_TICKS) is None
        cause(pupil)
        assert run_to_hit(meadow, breakpoints, 2 * STEP_TICKS) == pupil.id
        assert run_to_hit(meadow, breakpoints, 2 * STEP_TICKS) is None
    assert breakpoints.armed == []


def test_a_silenced_concept_leaves_the_choice_and_a_firing_one_joins_every_option_of_its_verb(meadow, pupil):
    free, stone = eating(meadow, pupil, BERRY).terms["hunger"], {"kind": "stone"}
    neurons = search(Specimen(meadow, pupil), "eat berry").tolist()
    for neuron in neurons:
        meadow.do(ClampConcept(creature=pupil.id, neuron=neuron, firing=False))
    assert eating(meadow, pupil, BERRY).terms.get("hunger", 0) < free / 3
    meadow.do(ClampConcept(creature=pupil.id, neuron=neurons[0], firing=True))
    assert eating(meadow, pupil, stone).terms["hunger"] > free / 2
    for neuron in neurons:
        meadow.do(ClampConcept(creature=pupil.id, neuron=neuron, firing=None))
    assert eating(meadow, pupil, BERRY).terms["hunger"] == free


def test_a_lesion_takes_away_a_term_and_healing_brings_back_what_was_learnt(meadow, pupil):
    ours, conscience = {"kind": "critter", "tribe": "ours"}, lobe_of(meadow, pupil, "opinion")
    meadow.do(Lesion(creature=pupil.id, gene=conscience))
    assert "opinion" not in eating(meadow, pupil, ours).terms
    meadow.do(Lesion(creature=pupil.id, gene=conscience, cut=False))
    assert eating(meadow, pupil, ours).terms["opinion"] < 0


def test_clamps_and_lesions_survive_saving_and_growing_up(meadow):
    baby = meadow.life(meadow.do(Introduce(egg=next(iter(meadow.census.living.values())).egg, age=0)))
    meadow.do(Lesion(creature=baby.id, gene=lobe_of(meadow, baby, "expectation")))
    meadow.do(ClampDrive(creature=baby.id, drive="anger", level=0.75))
    meadow.do(ClampConcept(creature=baby.id, neuron=0, firing=False))
    loaded, kept = Simulation.restore(take_snapshot(meadow)), fork(meadow)
    for sim in (loaded, kept):
        sim.rows(sim.life(baby.id))[1].age = 1
        sim.step(10)
    specimen = Specimen(loaded, loaded.life(baby.id))
    assert specimen.body.stage > 0
    assert specimen.brain.percept.drives[DRIVES.index("anger")] == 0.75
    assert specimen.concepts["clamp"][0] == -1
    assert not any(choice.terms.keys() & set(DRIVES) for choice in reconsider(specimen))
    assert np.array_equal(specimen.brain.options, Specimen(kept, kept.life(baby.id)).brain.options)


def test_a_lobe_or_neuron_that_is_not_there_is_refused_in_a_line(meadow, pupil):
    before = digest(meadow)
    with pytest.raises(AlifeError, match="unknown gene 'spleen'"):
        meadow.do(Lesion(creature=pupil.id, gene="spleen"))
    with pytest.raises(AlifeError, match="concept neurons, numbered from 0"):
        meadow.do(ClampConcept(creature=pupil.id, neuron=-1, firing=True))
    assert digest(meadow) == before
