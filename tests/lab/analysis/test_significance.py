"""A trait is called selected for what it did, and not for its neighbours or by the luck of many tries."""

from pathlib import Path
from shutil import copytree

import numpy as np
import pytest
from paths import FIXTURES
from runs import PEN

from alife.genetics.breeding import breed
from alife.genetics.genome import Genome
from alife.genetics.traits import Panel
from alife.genetics.variation.mutation import scatter
from alife.lab.analysis.gene_dropping import GeneDropping
from alife.lab.analysis.pedigree import Pedigree
from alife.lab.analysis.significance import adaptation, path_test, pooled, thresholds, verdict

SIZE, GENERATIONS = 100, 8
GENES = [{"type": "body", "id": f"gene{number}", "speed": 1.0} for number in range(10)]
NO_INVENTION = {"type": "mutability", "id": "rates", "inventions": 0, "rewirings": 0, "cut": False}


def p_values(forager, seed):
    """Of ten genes side by side, when parents are picked for the first alone."""
    rng, genome = np.random.default_rng(seed), Genome(genes=[*GENES, NO_INVENTION])
    panel, varied = Panel([genome]), {gene["id"]: {"speed": 3} for gene in GENES}
    eggs = [forager.model_copy(update={"genome": scatter(genome, rng, varied)}) for _ in range(SIZE)]
    parents = [(0, 0)] * SIZE
    for start in range(0, SIZE * GENERATIONS, SIZE):
        best = start + np.argsort([-egg.genome.genes[0].speed for egg in eggs[start:]])[: SIZE * 2 // 3]
        parents += [tuple(rng.choice(best, 2, replace=False)) for _ in range(SIZE)]
        eggs += [breed(eggs[mother], eggs[father], rng, 3) for mother, father in parents[-SIZE:]]
    level, reading = np.arange(len(eggs)) // SIZE, panel.read([egg.genome for egg in eggs])
    letters = np.array([list(panel.inheritance(egg.genome, egg.paternal).encode()) for egg in eggs])
    roots, counted = panel.read([egg.genome for egg in eggs[:SIZE]]), np.column_stack([level, level + 1])
    pedigree = Pedigree(np.arange(len(parents)), np.array(parents), level, letters, counted, roots, np.zeros(SIZE, int))
    control, living = GeneDropping(pedigree, panel, panel.read([genome]), 3), np.arange(len(eggs)).reshape(-1, SIZE)

    def p_value(column):
        def more(at, count):
            return control.means(column, living[at], count, rng)

        return path_test(np.nanmean(reading.values[living, column], axis=1), more(slice(None), 100), more, 0.005).p

    return [p_value(column) for column in range(len(GENES))]


def test_a_selected_gene_is_found_and_those_that_ride_beside_it_stray_only_by_chance(forager):
    p = np.array([p_values(forager, seed) for seed in range(10)])
    assert (p[:, 0] < 0.005).all()
    assert (p[:, 1:] < 0.05).sum() <= 9  # of 90
    assert 0.4 < p[:, 1:].mean() < 0.65


def test_all_the_traits_together_have_one_chance_in_twenty():
    assert thresholds([True, False, False]) == [0.025, 0.0125, 0.0125]
    assert sum(thresholds([False] * 265)) == pytest.approx(0.05)


def trait(p, end=2.0, tied=False):
    test = {"p": p, "threshold": 0.001, "side": 1, "tied": tied}
    return {"kind": "creature", "trait": "legs.speed", "start": 1.0, "end": end, **test, "verdict": verdict(**test)}


def test_replicates_tell_what_one_run_cannot():
    assert adaptation([trait(0.04)])["adapted"] == "unclear"
    assert adaptation(pooled([[trait(0.04)]] * 4))["verdict"] == "Yes. Selection moved legs.speed up, from 1 to 2."
    assert pooled([[trait(0.04)], [trait(0.04) | {"side": -1}]])[0]["verdict"] == "within"


def test_a_trait_that_selection_only_held_in_place_is_no_adaptation():
    assert adaptation([trait(0.0001, end=0.99)])["adapted"] == "unclear"


def test_a_breed_that_wins_does_not_make_each_of_its_genes_selected(as_json):
    Path("lame.toml").write_text('base = "naive"\ngenes = [{ id = "legs", speed = 0.3 }]')
    as_json("run", PEN, "--genome", "forager", "--genome", "lame.toml", "--out", "out", "--ticks", 0)
    result = as_json("report", "out")
    tied = {one["trait"] for one in result["traits"] if one["tied"]}
    assert tied == {"legs", "legs.speed", "obedience.obedience", "things.learning_rate", "occasions.learning_rate"}
    assert (result["adapted"], trait(0.0001, tied=True)["verdict"]) == ("unclear", "unclear")
    assert adaptation(result["traits"])["adapted"] == "no"  # had anything bred
    assert "one breed" in adaptation([trait(0.0001, tied=True)])["verdict"]


def test_a_released_run_which_kept_no_inheritance_still_gets_a_verdict(as_json):
    copytree(FIXTURES / "format-1-run", "old")
    assert as_json("report", "old")["adapted"] == "unclear"


@pytest.mark.parametrize(
    ("options", "why"),
    [(("--ticks", 10), "Nothing has bred"), (("--set", "colony.1.count=1", "--set", "lifespan=1"), "died out")],
)
def test_a_run_with_no_descendants_cannot_tell_and_says_why(as_json, options, why):
    as_json("run", PEN, *options, "--out", "run")
    result = as_json("report", "run")
    assert result["adapted"] == "unclear" and why in result["verdict"]
