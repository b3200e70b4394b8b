"""Mutation that writes new genes, and what comes of it."""

from collections import Counter

import numpy as np
import pytest
from paths import FIXTURES

import alife
from alife.core.limits import USUAL_GENES
from alife.files.text.genome_writer import write_genome
from alife.files.text.toml import read_genome
from alife.genetics.breeding import Egg, breed
from alife.genetics.genes import GENE_TYPES
from alife.genetics.sites import columns_of, names_in
from alife.genetics.variation.invention import Scribe
from alife.genetics.variation.mutation import mutate
from alife.genetics.variation.repertoire import MINTED, Names
from alife.probes.heredity.genes import gene_rows
from alife.probes.mind.lobes import lobe_maps, tract_maps
from alife.probes.specimen import Specimen
from alife.ui.art.creatures.coat import Coat
from alife.ui.scene.appearance import at_rest


@pytest.fixture(scope="module")
def names():
    world = alife.World.create("nightshade", 1)
    world.hand.say("zib", to=world.creatures[0], pointing_at=world.things("berry")[0])
    return world._sim.population.repertoire


def test_it_can_write_every_key_of_every_type_of_gene_with_the_names_of_its_world(forager, names):
    scribe = Scribe(Names(forager.genome, names), np.random.default_rng(0))
    genes = [gene for _ in range(5000) for gene in scribe.new_genes()]
    genes += [revised[0] for gene in genes if (revised := scribe.revised(gene))]
    written = {(type(gene), key) for gene in genes for key in gene.model_fields_set}
    assert {(sort, key) for sort in GENE_TYPES for key in (*columns_of(sort), "stage", "sex")} - written == set()
    inputs = {name for gene in genes for name in names_in(gene, "inputs")}
    assert {"colour=purple", "call=hoot", "blood=joy"} <= inputs
    assert not {"word=zib", "kind=carrot"} & inputs
    assert {name for gene in genes for name in names_in(gene, "chemicals")} >= set(MINTED)
    signs = Counter(gene.change > 0 for gene in genes if gene.type == "instinct")
    assert 0.45 < signs[True] / signs.total() < 0.55


def test_the_rates_of_mutation_are_genes(forager):
    def count(**rates):
        genome = alife.Genome(forager).replace({f"fidelity.{name}": rate for name, rate in rates.items()})
        return Counter(one["how"] for seed in range(20) for one in genome.mutated(seed).mutations)

    assert not count(changes=0, growths=0, rewirings=0, duplications=0, cuts=0, inventions=0)
    assert count(inventions=1)["invented"] >= 20 > 5 * count()["invented"]
    assert count(changes=0.2)["changed"] > 4 * count()["changed"]


def test_with_no_selection_a_genome_stops_growing(forager, names):
    genome, rng = forager.genome, np.random.default_rng(1)
    genome = genome.with_genes(
        g.model_copy(update={"mutate": False, "cut": False}) if g.id == "fidelity" else g for g in genome.genes
    )
    for _ in range(250):
        genome, _ = mutate(genome, rng, 20, names)
    assert USUAL_GENES < len(genome.genes) < 1.5 * USUAL_GENES


@pytest.mark.parametrize("count", [24, pytest.param(1000, marks=pytest.mark.slow)])
def test_heavily_mutated_genomes_run_draw_explain_themselves_and_are_stored(forager, names, count, tmp_path):
    rng = np.random.default_rng(count)
    for batch in range(0, count, 25):
        world, eggs = alife.World.create(FIXTURES / "yard.toml", batch), [forager] * min(count - batch, 25)
        for _ in range(6):
            eggs = [breed(egg, eggs[rng.integers(len(eggs))], rng, 100, names) for egg in eggs]
        mutants = [world.hatch(alife.Genome(egg)) for egg in eggs]
        for ticks in (20, 600):
            world.step(ticks)
            for mutant in (one for one in mutants if one.alive):
                specimen, drawn = Specimen(world._sim, mutant._life), at_rest(mutant._life, 0.5)
                assert mutant.explain()["sentence"] and len(tract_maps(specimen)) + len(lobe_maps(specimen)) > 0
                assert np.isfinite(Coat(drawn.appearance, drawn.female, drawn.x).parts().view(np.float32)).all()
                assert np.isfinite(mutant._brain.options["score"]).all()
        assert all(row.words for egg in eggs for row in gene_rows(egg))
        world.save(tmp_path / "mutants.save", force=True)
        assert alife.World.load(tmp_path / "mutants.save").digest() == world.digest()
        write_genome(tmp_path / "mutant.toml", Egg(genome=eggs[0].genome), force=True)
        assert read_genome(tmp_path / "mutant.toml").digest() == eggs[0].genome.digest()
