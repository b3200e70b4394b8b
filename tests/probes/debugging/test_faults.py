"""The three cases of docs/tutorials/debug.md, each found and put right by the steps that the page gives."""

from alife.brain.state import EXPERIENCE, HAND
from alife.core.limits import MINUTE
from alife.core.names import DRIVES
from alife.core.verbs import EAT
from alife.probes.blood import reactions
from alife.probes.debugging.faults import broken_digestion, false_belief, forbidden_food, meals
from alife.probes.heredity.editing import Draft
from alife.probes.heredity.genes import gene_rows
from alife.probes.mind.choices import why_not
from alife.probes.mind.kinds import beliefs
from alife.probes.mind.lobes import lobe_maps
from alife.probes.mind.neurons import concept_name, memories
from alife.probes.mind.tracing import trace
from alife.probes.mind.trees import lessons_of
from alife.probes.specimen import Specimen
from alife.world.commands.debugging import ClampConcept, Lesion
from alife.world.commands.husbandry import Hatch, Introduce

NAUSEA = DRIVES.index("nausea")


def meals_in(sim, life, minutes):
    eaten = 0
    for _ in range(3 * minutes):  # the diary soon fills
        start = sim.tick
        sim.step(MINUTE // 3)
        eaten += meals(sim, life, start - 1)
    return eaten


def test_a_creature_that_will_not_eat_because_of_a_lesson():
    sim, pip = forbidden_food()
    assert meals_in(sim, pip, 2) == 0

    specimen = Specimen(sim, pip)
    verdict, (berry, *_) = why_not(specimen, EAT)
    assert verdict.endswith("because it has been taught not to.")
    assert berry.terms["hunger"] > 0
    lessons = lessons_of(specimen, trace(specimen, berry, "opinion").path[-1], 10)
    assert {(lesson.source, lesson.text.split()[0]) for lesson in lessons} == {(HAND, "slapped")}

    conscience = next(lobe.gene.id for lobe in lobe_maps(specimen) if lobe.gene.role == "opinion")
    sim.do(Lesion(creature=pip.id, gene=conscience))
    assert meals_in(sim, pip, 1) > 0


def test_a_broken_digestion_gene():
    sim, wisp = broken_digestion()
    assert meals_in(sim, wisp, 4) > 1

    stuck = min((flow for flow in reactions(Specimen(sim, wisp)) if flow.waiting > 0.1), key=lambda f: f.per_minute)
    assert "starch" in stuck.gene.takes
    mother = sim.life(wisp.mother)
    row = next(row for row in gene_rows(wisp.egg, mother.egg.genome) if row.gene is stuck.gene)
    assert row.mutation.startswith("changed seconds") and row.difference.startswith("seconds")

    draft = Draft(wisp)
    draft.put(row.gene.id, Draft(mother).gene(row.gene.id))
    egg = sim.do(Introduce(egg=draft.egg()))
    sim.do(Hatch(creature=egg))
    assert meals_in(sim, sim.life(egg), 4) > 0
    waiting = {flow.gene.id: flow.waiting for flow in reactions(Specimen(sim, sim.life(egg)))}
    assert waiting[stuck.gene.id] < stuck.waiting / 2


def test_a_false_belief_after_one_poisoning():
    sim, bramble = false_belief()
    poisoned = sim.tick
    sim.step(MINUTE)
    assert meals_in(sim, bramble, 1) == 0

    specimen = Specimen(sim, bramble)
    verdict, (carrot, *_) = why_not(specimen, EAT)
    assert verdict.endswith("because it expects nausea from it.")
    culprits = [share.neuron for share in trace(specimen, carrot, "nausea").shares]
    assert "eat + carrot" in concept_name(specimen, culprits[0])
    latest = memories(specimen, culprits[0])[0]
    assert latest.source == EXPERIENCE and "felt nausea +" in latest.text and poisoned < latest.tick

    def nausea_expected():
        return next(row for row in beliefs(Specimen(sim, bramble), EAT) if row.kind == "carrot").change[NAUSEA]

    feared = nausea_expected()
    for neuron in culprits:
        sim.do(ClampConcept(creature=bramble.id, neuron=neuron, firing=False))
    assert meals_in(sim, bramble, 6) > 2
    assert nausea_expected() < 0.85 * feared
    assert any("felt nausea +" in memory.text for memory in memories(Specimen(sim, bramble), culprits[0]))
