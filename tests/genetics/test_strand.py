"""A genome's arrays say what its gene objects do, and kernels read the same from them as people."""

import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alife.body.growth import chemical_names
from alife.core.errors import AlifeError
from alife.files.binary.gene_pool import GenePool, read_genomes
from alife.genetics.breeding import Egg, crossover
from alife.genetics.genes import Emitter, Instinct, Physique, Reaction, Receptor, Temperament
from alife.genetics.genome import Expression, Genome
from alife.genetics.room import housed
from alife.genetics.variation.mutation import mutate, vary
from alife.lab.experiments.pupil import Pupil

seeds = st.integers(0, 2**32)


def mongrel(forager, seed):
    rng = np.random.default_rng(seed)
    return crossover(*(mutate(vary(forager.genome, rng), rng, 300)[0] for _ in range(2)), rng)[0]


@given(seeds)
@settings(max_examples=10)
def test_arrays_come_back_whole_from_text_from_a_pickle_and_from_a_pool(forager, seed):
    genome, pool = mongrel(forager, seed), GenePool()
    stored = [pool.add(forager.genome), pool.add(genome)]
    [_, pooled], _ = read_genomes(pool.data(), stored)
    for again in (Genome(**genome.to_data()), pickle.loads(pickle.dumps(genome)), pooled):
        assert again == genome
        assert (again.digest(), again.genes.fingerprint()) == (genome.digest(), genome.genes.fingerprint())


@given(seeds)
@settings(max_examples=10)
def test_the_kernels_express_the_genes_that_the_inspector_says_are_on(forager, seed):
    genome = mongrel(forager, seed)
    pupil = Pupil(Egg(genome=genome), 0)
    _, body, brain = pupil.sim.rows(pupil.life)
    genes, blood = Expression(genome, pupil.life.sex, 0), chemical_names(genome, [])
    assert body.stature == pytest.approx(genes.traits(Physique).size)
    assert brain.wiring.curiosity == pytest.approx(genes.traits(Temperament).curiosity)
    for gene_type, table in (
        (Emitter, body.emitters[: body.emitter_count]),
        (Receptor, body.receptors[: body.receptor_count]),
    ):
        assert [blood[place] for place in table["reads"]] == [gene.reads for gene in housed(genes.of(gene_type), blood)]
    assert body.reaction_count == len(housed(genes.of(Reaction), blood))
    changes = [gene.change for gene in housed(genes.of(Instinct))]
    assert brain.instincts["change"][: brain.instinct_count] == pytest.approx(changes)


@pytest.mark.parametrize("number", [np.nan, -1, 1e9, 1.5])
def test_a_pool_with_a_number_that_its_gene_may_not_have_is_refused(number):
    pool = GenePool()
    stored = [pool.add(Genome(genes=[{"type": "lobe", "id": "one", "role": "concept", "size": 5}]))]
    with pytest.raises(AlifeError, match="out of range"):
        read_genomes(pool.data() | {"numbers": np.array([number])}, stored)
