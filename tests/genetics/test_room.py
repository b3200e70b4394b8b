"""A copy of one gene never takes the room of another."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.core.limits import MAX_CONCEPTS
from alife.genetics.genes import Emitter
from alife.genetics.room import share_fairly
from alife.genetics.variation.mutation import _copies
from alife.lab.experiments.pupil import Pupil


def duplicated(egg, gene_id, times):
    """As mutation does it: each copy follows the original."""
    genes, rng = list(egg.genome.genes), np.random.default_rng(0)
    place = [gene.id for gene in genes].index(gene_id)
    genes[place + 1 : place + 1] = [copy for _ in range(times) for copy in _copies(genes[place], egg.genome, rng)]
    return egg.model_copy(update={"genome": egg.genome.with_genes(genes)})


@pytest.mark.parametrize(("times", "sizes"), [(1, [320, 320, 128]), (9, [96] * 8)])
def test_duplicating_the_things_lobe_leaves_occasions_its_share(forager, times, sizes):
    wiring = Pupil(duplicated(forager, "things", times), 0).brain.wiring
    lobes = wiring.lobes[: wiring.lobe_count]
    assert (lobes["stop"] - lobes["start"]).tolist() == sizes
    assert lobes["reach"][-1].all() and lobes["gain"].all()


@pytest.mark.parametrize("kind", ["instinct", "reaction", "emitter", "receptor", "stimulus"])
def test_a_hundred_copies_of_a_gene_displace_no_other_gene(forager, kind):
    def expressed(egg):
        pupil, table = Pupil(egg, 0), kind.replace("stimulus", "response")
        owner = pupil.brain if kind == "instinct" else pupil.sim.rows(pupil.life)[1]
        return {row.tobytes() for row in owner[f"{table}s"][: owner[f"{table}_count"]]}

    first = next(gene.id for gene in forager.genome.genes if gene.type == kind and gene.stage == "baby")
    crowded = duplicated(forager, first, 100)
    assert expressed(crowded) == expressed(forager)
    warnings = crowded.genome.warnings()
    assert warnings and all(line.startswith(f"gene '{first}~") for line in warnings)


def test_a_gene_whose_chemical_has_no_room_is_named(forager):
    extras = [Emitter(id=f"e{n}", reads=f"c{n}", emits=f"c{n}") for n in range(24)]
    [warning] = forager.genome.with_genes([*forager.genome.genes, *extras]).warnings()
    assert warning == "gene 'e23' cannot act in full: 'c23' is past the 64 chemicals that there is room for"


@given(st.lists(st.integers(1, MAX_CONCEPTS), max_size=8))
def test_a_lobe_gets_all_that_it_asks_for_or_as_much_as_any_other(wants):
    share_fairly(shares := list(wants), len(wants), MAX_CONCEPTS)
    assert sum(shares) == min(sum(wants), MAX_CONCEPTS)
    assert all(share == want or want > share >= max(shares) - 1 for share, want in zip(shares, wants, strict=True))
