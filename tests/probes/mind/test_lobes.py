"""Each kind of lobe is wired as it says, and the map shows only what the kernels computed."""

import numpy as np
import pytest

from alife.core.lobes import LOBE_KINDS, SHAPES, has_path
from alife.core.names import DRIVES
from alife.core.verbs import NO_VERB
from alife.genetics.breeding import Egg
from alife.genetics.genome import Genome
from alife.lab.experiments.pupil import Pupil
from alife.probes.blood import reactions
from alife.probes.heredity.genes import gene_rows
from alife.probes.history import Pin
from alife.probes.mind.choices import weighed
from alife.probes.mind.lobes import Neuron, layer_of, lobe_maps, neuron_name, tract_maps
from alife.probes.mind.neurons import search
from alife.probes.mind.tracing import term_words, trace
from alife.probes.specimen import Specimen
from alife.world.commands.debugging import Lesion
from alife.world.commands.husbandry import Inject, Introduce

KEYS = {"size": 2, "leak": 0.5, "threshold": 0.5, "learning_rate": 0.5, "migration": 0.5, "dendrites": 2}
KEYS |= dict.fromkeys(SHAPES, 2)


def wiring_of(role="", without=None, **values):
    """A brain with one lobe of each kind, and a tract from each to each."""
    genes = [{"type": "teachability", "id": "keen", "obedience": 1}]
    for source in LOBE_KINDS:
        genes.append({"type": "lobe", "id": source, "role": source, "size": 1} | (values if source == role else {}))
        targets = [target for target in LOBE_KINDS if (source, target) != without and has_path(source, target)]
        genes += [{"type": "tract", "id": f"{source}-{to}", "source": source, "target": to} for to in targets]
    whimsy = {"type": "temperament", "id": "whimsy", "whim": 0.1}
    brain = Pupil(Egg(genome=Genome(genes=[*genes, whimsy])), 0).brain
    return brain.wiring.tobytes(), brain.lexicon.room, brain.lexicon.echo, brain.opinions.leaves, brain.memory.tobytes()


def check_kind(role, specimen):
    whole = wiring_of()
    assert {key for key, value in KEYS.items() if wiring_of(role, **{key: value}) != whole} == {*LOBE_KINDS[role].keys}
    for other in LOBE_KINDS:
        for ends in ((role, other), (other, role)):
            assert (wiring_of(without=ends) != whole) or not has_path(*ends), ends
    numbers, activity = layer_of(specimen, role)
    assert len(set(numbers)) == len(activity) and np.isfinite(activity).all()
    assert all(neuron_name(specimen, Neuron(role, number)) for number in numbers)
    assert LOBE_KINDS[role].__doc__ and LOBE_KINDS[role].column in range(4)


def with_genes(sim, forager, *genes):
    data = forager.genome.to_data()
    egg = forager.model_copy(update={"genome": Genome(**data | {"genes": [*data["genes"], *genes]})})
    life = sim.life(sim.do(Introduce(egg=egg, age=0.3)))
    sim.step(5)
    return life


def tract(source, target, gain=1.0):
    return {"type": "tract", "id": f"{source}>{target}", "source": source, "target": target, "gain": gain}


def busy(sim):
    while sim.state.bodies["asleep"][sim.state.order].mean() > 0.5:
        sim.step(100)
    specimens = (Specimen(sim, life) for life in sim.census.living.values())
    found = [specimen for specimen in specimens if specimen.brain.intent.verb != NO_VERB and not specimen.body.asleep]
    assert len(found) > 5
    return found


@pytest.mark.parametrize("role", LOBE_KINDS)
def test_a_kind_of_lobe_uses_the_keys_and_tracts_that_it_lists_and_names_its_neurons(meadow, pupil, role):
    check_kind(role, Specimen(meadow, pupil))


def test_all_thirteen_situation_neurons_are_shown(meadow, pupil):
    specimen = Specimen(meadow, pupil)
    [layer] = [lobe.layer for lobe in lobe_maps(specimen) if lobe.gene.role == "situation"]
    names = [neuron_name(specimen, Neuron("situation", number)) for number in layer.numbers]
    assert len(names) == 13 and {"night", "winter", "rain", "sheltered"} <= set(names)


def test_attention_and_decision_show_the_activity_that_the_kernel_keeps(meadow):
    for specimen in busy(meadow):
        brain, shown = specimen.brain, {lobe.gene.role: lobe.layer for lobe in lobe_maps(specimen)}
        for role, number, level in (
            ("attention", brain.intent.sight.target, brain.attention),
            ("decision", brain.intent.verb, brain.resolve),
        ):
            assert {n: a for n, a in zip(*shown[role], strict=True) if a} == {number: level}


def test_an_attribute_fires_or_does_not_and_an_expectation_has_its_own_sign(meadow):
    for specimen in busy(meadow):
        shown, choice = {lobe.gene.role: lobe.layer for lobe in lobe_maps(specimen)}, weighed(specimen)[0]
        assert set(shown["attribute"].activity) <= {0, 1}
        traced = [sum(share.amount for share in trace(specimen, choice, drive).shares) for drive in DRIVES]
        assert shown["expectation"].activity == pytest.approx(traced, abs=1e-5)


def test_only_the_tracts_that_act_are_drawn(meadow, forager):
    stray = {"type": "lobe", "id": "stray", "role": "concept", "size": 8}
    working = [tract("decision", "seeing"), tract("hearing", "decision", 0.1)]
    idle = [tract("feelings", "things", 0)]
    idle += [tract("seeing", "stray"), tract("seeing", "nowhere")]
    life = with_genes(meadow, forager, stray, *working, *idle)
    meadow.do(Lesion(creature=life.id, gene="attention"))
    states = {gene.id: state for gene, state in tract_maps(Specimen(meadow, life)) if state != "working"}
    assert states == {"attending": "broken"} | {gene["id"]: "idle" for gene in idle}


def test_a_gene_that_physics_overrules_is_not_shown_as_working(meadow, forager):
    manna = {"type": "emitter", "id": "manna", "reads": "always", "emits": "glucose"}
    mint = {"type": "reaction", "id": "mint", "takes": {"starch": 1}, "gives": {"fat": 5}, "seconds": 9}
    life = with_genes(meadow, forager, manna, mint, tract("decision", "seeing"))
    assert reactions(Specimen(meadow, life))[-1].equation == "starch to fat"
    assert [row.gene.id for row in gene_rows(life.egg) if "; but " in row.words] == ["manna"]
    assert gene_rows(life.egg)[-1].words.endswith("which amplifies curiosity in a choice")


def test_a_pinned_concept_that_migrates_starts_a_new_plot(meadow, pupil):
    neuron = Neuron("concept", int(search(Specimen(meadow, pupil), "drink water")[0]))
    pin = Pin(Specimen(meadow, pupil), neuron)
    meadow.step(10)
    neurons = meadow.rows(pupil)[2].concepts.neurons
    neurons["verb"][neurons["place"] == neuron.number] = 0
    pin.record(Specimen(meadow, pupil))
    assert pin.name.startswith("eat") and len(pin.series().seconds) == 1


def test_a_term_is_named_for_the_feeling_that_it_relieves(meadow, pupil):
    for chemical, amount in (("worry", 0.8), ("loneliness", -1)):
        meadow.do(Inject(creature=pupil.id, chemical=chemical, amount=amount))
    specimen = Specimen(meadow, pupil)
    choice = weighed(specimen)[0]._replace(terms={"loneliness": 0.2})
    assert term_words(specimen, choice, "loneliness") == "worry"
    assert "(from worry 0." in trace(specimen, choice, "loneliness").text
