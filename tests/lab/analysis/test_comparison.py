"""Conditions side by side, and the descent of alleles."""

import math
from pathlib import Path

import numpy as np
import pytest
from paths import FIXTURES
from scipy import stats

import alife
from alife.genetics.editing import value_at
from alife.lab.analysis.comparison import comparisons, conditions_of, difference
from alife.lab.analysis.descent import Descent
from alife.lab.analysis.measures import Measured
from alife.lab.runs.history import History

PEN = FIXTURES / "pen.toml"


def compared(first, second):
    """Each is [run, measure]."""
    runs = [
        ({"side": side}, {f"m{n}": Measured(value, {}) for n, value in enumerate(row)})
        for side, rows in enumerate((first, second))
        for row in rows
    ]
    return comparisons(conditions := conditions_of(runs), ["m0"]), conditions


def test_it_is_welchs_test_and_the_interval_agrees_with_the_verdict():
    rng = np.random.default_rng(1)
    first, second = rng.normal(0, 1, (6, 30)), rng.normal(np.arange(30) / 4, 2, (9, 30))
    rows, _ = compared(first, second)
    expected = stats.ttest_ind(second, first, equal_var=False).pvalue
    assert {row["measure"]: row["p"] for row in rows} == pytest.approx({f"m{n}": p for n, p in enumerate(expected)})
    assert all(row["differs"] == (row["interval"][0] * row["interval"][1] > 0) for row in rows)
    assert {row["differs"] for row in rows} == {True, False}


@pytest.mark.parametrize("replicates", [2, 5])
def test_among_many_skewed_measures_chance_is_seldom_called_a_difference(replicates):
    rng = np.random.default_rng(replicates)
    batches = (compared(*rng.lognormal(size=(2, replicates, 40)))[0] for _ in range(150))
    assert sum(any(row["differs"] for row in rows) for rows in batches) <= 10


def test_one_run_no_spread_and_missing_figures_are_not_taken_for_evidence():
    rows, conditions = compared([[1.0]], [[9.0]])
    assert (rows[0]["interval"], difference(conditions, rows)["differ"]) == (None, "unclear")
    assert not compared([[1.0]] * 2, [[0.0]] * 2)[0][0]["differs"]
    assert compared([[1.0]] * 8, [[0.0]] * 8)[0][0]["differs"]
    assert compared([[1.0], [2.0]], [[math.nan]] * 2)[0] == []


@pytest.mark.slow
def test_a_batchs_report_finds_a_real_difference(as_json):
    as_json("run", PEN, "--sweep", "lifespan=3,6", "--replicates", 3, "--ticks", 3000, "--out", "b", "--workers", 1)
    batch = alife.Run.open("b")
    lifespan = batch.compare().set_index("measure").loc["lifespan"]
    dead = batch.table("pedigree").query("destruction_time >= 1200")
    ages = ((dead["destruction_time"] - dead["origin_time"]) / 600).groupby([dead["lifespan"], dead["run"]]).mean()
    assert lifespan["effect"] == pytest.approx(ages[6].mean() - ages[3].mean())
    result = as_json("report", "b", "--workers", 1)
    assert result["differ"] == "yes" and "lifespan is higher with lifespan=6" in result["difference"]
    assert result["adapted"] in ("yes", "no", "unclear")
    assert "lifespan=6,legs.speed,1800,3," in Path("b/conditions.csv").read_text()


def test_the_line_of_descent_ends_in_the_champions_genes_and_a_muller_plot_is_full(tmp_path):
    alife.Run.create(PEN, tmp_path, generations=4, set={"mutation": 6, "place.2.count": 120, "lifespan": 12})
    history = History(tmp_path, print)
    (number, champion), descent = history.champion, Descent(history, "creature")
    latest = {}
    for one in descent.mutations_of(number):
        for label, _, change in (part.partition(": ") for part in one["change"].split("; ")):
            latest[one["gene"], label] = change.rpartition(" to ")[2]
    genes, traits = {gene.id for gene in champion.egg.genome.genes}, history.panels["creature"].names
    numbers = {
        f"{gene}.{label}": to for (gene, label), to in latest.items() if gene in genes and f"{gene}.{label}" in traits
    }
    assert len(numbers) > 20
    assert all(value_at(champion.egg.genome, name) == float(to) for name, to in numbers.items())
    bands = descent.muller(traits.index("legs.speed"), [0, history.tick // 2, history.tick], 10)
    shares = np.array([band.shares for band in bands])
    assert shares.sum(axis=0) == pytest.approx(1) and shares.min() > -1e-9
    assert len({band.label for band in bands}) > 2


@pytest.mark.slow
def test_a_sweep_of_a_setting_that_does_nothing_is_seldom_called_different(tmp_path):
    """Nobody in the pen is ever ill."""
    sweep, wrong = {"contagion": [0.2, 0.8]}, 0
    for seed in range(20):
        batch = alife.Run.create(PEN, tmp_path / str(seed), seed=seed, sweep=sweep, replicates=5, ticks=6000)
        wrong += batch.compare()["differs"].any()
    print(f"{wrong} of 20")
    assert wrong <= 2
