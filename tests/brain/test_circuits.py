"""Circuits that genes can add: secretions, reflexes, calls, chemicals as inputs, and lobes and tracts of any sort."""

from itertools import product

import pytest
from paths import FIXTURES

from alife import Genome, World
from alife.assays.tricks import deeds_in
from alife.brain.state import CURIOSITY
from alife.core.lobes import LOBE_KINDS

FORAGER = Genome.load("forager")
FADES = {"type": "half_life", "id": "amber-fades", "chemical": "amber", "seconds": 1000}


def in_mind(world, creature):
    context = creature._brain.percept.context
    return [world._sim.vocabulary.names[number] for number in context.inputs[: context.count]]


def eat(world, creature, colour):
    world.hand.offer(creature, "berry", "eat", colour=colour)
    assert "eat" in deeds_in(world, creature, 20, until="eat")


def test_a_deed_on_the_right_thing_secretes_a_chemical(arena):
    gene = {"type": "secrete", "id": "glow", "verb": "eat", "when": ["colour=red"], "releases": {"amber": 0.5}}
    pip = arena.hatch(FORAGER.adding(gene, FADES))
    eat(arena, pip, "blue")
    assert pip.chemicals["amber"] == 0
    eat(arena, pip, "red")
    assert pip.chemicals["amber"] == pytest.approx(0.5, abs=0.01)


def test_a_chemical_is_an_input_that_an_instinct_can_listen_to(arena):
    urge = {"type": "instinct", "id": "urge", "verb": "rest", "when": ["kind=self", "blood=amber"]}
    pip = arena.hatch(FORAGER.adding(FADES, urge | {"drive": "hunger", "change": -1, "conviction": 1}))
    arena.step(30)
    assert pip.verb != "rest"
    pip.inject("amber", 0.5)
    arena.step(6)
    assert pip.verb == "rest" and "blood=amber" in in_mind(arena, pip)


def test_with_no_verb_it_secretes_each_second_which_makes_a_timer(arena):
    pip = arena.hatch(FORAGER.adding({"type": "secrete", "id": "clock", "releases": {"amber": 0.02}}))
    arena.step(100)
    assert pip.chemicals["amber"] == pytest.approx(0.2, abs=0.021)


def test_a_call_is_an_input_to_those_with_ears_and_shows_them_the_caller(arena):
    caller = arena.hatch(FORAGER.adding({"type": "reflex", "id": "yum", "on": "eat", "does": "hoot"}), at=(8, 5))
    hearer, deaf = (arena.hatch(FORAGER.replace({"ears": ears}), at=(4, 5)) for ears in (0.8, 0))
    with arena.record() as log:
        eat(arena, caller, "red")
        arena.step(2)
    assert log.events.query("event == 'called'")["result"].tolist() == ["hoot"]
    assert "call=hoot" in in_mind(arena, hearer) and "call=hoot" not in in_mind(arena, deaf)
    sights = hearer._brain.percept.candidates["sight"][: hearer._brain.percept.count]
    assert arena._sim.vocabulary.number("calling=hoot") in sights["attributes"]
    assert hearer.chemicals["fear"] == 0


@pytest.mark.parametrize(
    ("cut", "calls", "drops"), [("tail", True, True), ("cry-alarm", False, True), ("let-go", True, False)]
)
def test_the_alarm_and_dropping_a_load_in_fright_are_genes(arena, cut, calls, drops):
    fear = {"type": "instinct", "id": "phobia", "when": ["kind=prowler"], "drive": "pain", "change": 1}
    pip = arena.hatch(FORAGER.without(cut).adding(fear), at=(8, 5))
    arena.hand.offer(pip, arena.place("stone", at=(9, 5)), "carry")
    assert "carry" in deeds_in(arena, pip, 20, until="carry")
    arena.hatch("prowler", at=(pip.position[0] + 2, 5))
    while pip.verb != "flee" and arena.tick < 600:
        arena.step()
    arena.step(2)
    assert (bool(arena._sim.state.creatures[pip._life.slot].called_at), pip.load is None) == (calls, drops)


def test_a_duplicated_lobe_gets_concepts_of_its_own_and_can_specialise(arena):
    def lobes(**knacks):
        copies = [FORAGER.genes["things"] | {"id": "things~2"} | knacks]
        copies += [FORAGER.genes["seeing-things"] | {"id": "in", "target": "things~2"}]
        copies += [FORAGER.genes["things-expected"] | {"id": "out", "source": "things~2"}]
        pip = arena.hatch(FORAGER.adding(*copies))
        eat(arena, pip, "red")
        arena.step(5)
        neurons = pip._brain.concepts.neurons[: pip._brain.concepts.wired]
        copied = neurons["place"] >= pip._brain.wiring.lobes[2].start
        return copied, (neurons["source"] != 1) & (neurons["dendrites"][:, 1] > 0) & (neurons["dendrites"][:, 2] == 0)

    assert 0.3 < lobes()[0].mean() < 0.7
    copied, details = lobes(details=2)
    assert details.any() and copied[details].all()


def wiring_of(world, genome):
    brain = world.hatch(genome)._brain
    return b"".join(
        part.tobytes() for part in (brain.wiring, brain.lexicon["echo"], brain.memory["span"], brain.opinions["leaves"])
    )


def test_every_tract_that_can_be_written_changes_the_brain():
    world, lobes = (
        World.create(FIXTURES / "yard.toml"),
        [id_ for id_, one in FORAGER.genes.items() if one["type"] == "lobe"],
    )
    usual = wiring_of(world, FORAGER)
    for source, target in product(lobes, lobes):
        tract = {"type": "tract", "id": "new", "source": source, "target": target, "gain": 2}
        if (source, target) != ("seeing", "conscience"):  # which only opens the way, as it is open already
            assert wiring_of(world, FORAGER.adding(tract)) != usual, (source, target)


@pytest.mark.parametrize("role", LOBE_KINDS)
def test_a_tract_from_any_lobe_amplifies_or_damps_a_term_and_the_score_is_still_their_sum(subject, role):
    def curiosity(*tracts):
        world = World.create(FIXTURES / "yard.toml")
        pip = world.hatch(
            FORAGER.adding({"type": "lobe", "id": "new", "role": role, "size": 2, "threshold": 0.4}, *tracts)
        )
        world.step()
        best = pip._brain.options[0]
        assert best.score == pytest.approx(best.terms.sum(), abs=1e-5)
        return world._sim.state.workspaces[0].boosts[CURIOSITY]

    tract = {"type": "tract", "id": "mood", "source": "new", "target": "seeing", "gain": 2}
    assert curiosity(tract) >= 1.5
    assert 0 < curiosity(tract | {"inhibits": True}) <= 1 / 1.5
