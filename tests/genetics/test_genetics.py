import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.assays.arena import empty_meadow
from alife.core.records import columns
from alife.genetics.breeding import Egg, breed, crossover
from alife.genetics.genes import Lobe, Tract
from alife.genetics.genome import Genome
from alife.genetics.variation.mutation import mutate, vary
from alife.world.commands.husbandry import Introduce
from alife.world.commands.teaching import Touch

seeds = st.integers(0, 2**32).map(np.random.default_rng)


def by_id(genome):
    return {gene.id: gene for gene in genome.genes}


@given(seeds)
def test_every_gene_of_a_child_is_from_the_parent_that_it_is_credited_to(forager, rng):
    mother, father = (mutate(forager.genome, rng, 60)[0] for _ in range(2))
    child, paternal = crossover(mother, father, rng)
    assert all(gene == by_id(father if gene.id in paternal else mother)[gene.id] for gene in child.genes)
    assert by_id(mother).keys() & by_id(father).keys() <= by_id(child).keys()
    assert len(by_id(child)) == len(child.genes)


def test_crossover_swaps_runs_of_genes(forager):
    _, paternal = crossover(forager.genome, forager.genome, np.random.default_rng(1))
    sides = np.array([gene.id in paternal for gene in forager.genome.genes])
    assert 4 < np.sum(sides[1:] != sides[:-1]) < len(sides) / 4


@given(seeds)
def test_a_mutant_is_valid_and_lists_exactly_what_changed(forager, rng):
    mutant, mutations = mutate(forager.genome, rng, 40)
    assert Genome.model_validate(mutant.to_data()).digest() == mutant.digest()
    before, after = by_id(forager.genome), by_id(mutant)
    assert {name for name in before | after if before.get(name) != after.get(name)} == {m.gene for m in mutations}


def test_mutation_changes_rewires_duplicates_and_cuts_unless_a_gene_forbids_it(forager):
    rng = np.random.default_rng(0)
    assert {m.how for m in mutate(forager.genome, rng, 200)[1]} == {
        "changed",
        "rewired",
        "revised",
        "duplicated",
        "cut",
        "invented",
    }
    flags = {"mutate": False, "duplicate": False, "cut": False}
    locked = forager.genome.with_genes(gene.model_copy(update=flags) for gene in forager.genome.genes)
    assert mutate(locked, rng, 200) == (locked, [])


def test_a_duplicated_lobe_brings_its_tracts():
    genes = [Lobe(id="a", role="concept", size=9, cut=False), Tract(id="t", source="a", target="b", duplicate=False)]
    frozen = [gene.model_copy(update={"mutate": False, "cut": False}) for gene in genes]
    mutant, _ = mutate(Genome(genes=frozen), np.random.default_rng(0), 1e6)
    lobes = {gene.id for gene in mutant.genes if gene.type == "lobe"}
    assert len(lobes) == 2
    assert {gene.source for gene in mutant.genes if gene.type == "tract"} == lobes


def test_founders_vary(forager):
    rng = np.random.default_rng(0)
    assert len({vary(forager.genome, rng).digest() for _ in range(10)}) == 10
    assert vary(forager.genome, rng, 0) == forager.genome


@pytest.mark.parametrize("count", [12, pytest.param(1000, marks=pytest.mark.slow)])
def test_heavily_mutated_genomes_run_without_error_or_nan(forager, count):
    rng = np.random.default_rng(count)
    eggs = [forager] * count
    for _ in range(50):
        eggs = [breed(egg, eggs[rng.integers(count)], rng, mutation_rate=25) for egg in eggs]
    eggs.append(Egg(genome=Genome(genes=())))

    sim = empty_meadow(0)
    for egg in eggs:
        sim.do(Introduce(egg=egg, at=tuple(rng.random(2) * (192, 36)), age=rng.choice([0, 0.2, 0.5, 0.99])))
    for _ in range(6):
        sim.step(250)
        for creature in list(sim.census.living)[::3]:
            sim.do(Touch(creature=creature, strength=rng.uniform(-1, 1)))
        for table in (sim.state.creatures, sim.state.bodies, sim.state.brains):
            for name, column in columns(table):
                assert column.dtype.kind != "f" or np.isfinite(column).all(), name
    assert sim.state.brains["deeds"].sum() > count
