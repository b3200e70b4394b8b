from pathlib import Path

import dendropy
import numpy as np
import pytest
from phylotrack import taxa_roots_and_living
from runs import ISLANDS, PEN, rows

from alife.core.organs import ORGANS
from alife.core.rng import generator
from alife.genetics.breeding import breed
from alife.genetics.traits import Panel
from alife.genetics.variation.drift import Drift
from alife.lab.analysis.lineage import newick
from alife.lab.analysis.species import classify
from alife.lab.runs.history import Fate
from alife.lab.runs.tables import csv_bytes

AWKWARD = "=<b>x</b>'),(:;\"[1]"


def test_the_report_and_the_exports_of_a_run_with_islands(as_json):
    Path("pen.toml").write_text(PEN.read_text().replace('"Pen"', '"<script>Pen"'))
    as_json("run", "pen.toml", "--out", "out", "--ticks", 2400, *ISLANDS, "--workers", 1)
    result = as_json("report", "out", "--trait", "Things.learning_rate")
    page = Path(result["report"]).read_text(encoding="utf-8")
    assert "&lt;script&gt;Pen" in page
    assert not any(fetch in page for fetch in ("<script", "<link", 'src="http'))
    assert result["featured"] == ["things.learning_rate", "legs.speed", "neurons"]
    assert page.index("Did anything adapt?") < page.index("<h2>")
    assert result["adapted"] == "unclear"
    starts = [row for row in rows("out/control.csv") if row["tick"] == "0" and row["trait"] not in ORGANS]
    assert all(float(row["mean"]) == pytest.approx(float(row["control_low"]), rel=1e-3, abs=1e-5) for row in starts)
    assert as_json("show", "out/control.save")["population"] == result["population"]

    as_json("export", "out")
    everyone = len(rows("out/pedigree.csv"))
    assert taxa_roots_and_living("out/maternal.csv") == (everyone, 3 * 24, result["population"])
    tree = dendropy.Tree.get(path="out/maternal.nwk", schema="newick")
    assert len(tree.nodes()) == everyone + 1


def test_a_name_stays_text_in_newick_and_csv():
    fates = [Fate(1, (), 0, 9, "creature", "Pip", ""), Fate(2, (1, 7), 5, None, "creature", AWKWARD, "")]
    (leaf,) = dendropy.Tree.get(data=newick(fates), schema="newick").leaf_nodes()
    assert (leaf.taxon.label, leaf.edge_length, leaf.parent_node.label) == (f"{AWKWARD} 2", 5, "Pip 1")
    assert csv_bytes([{"name": "=1+1", "time": -5}]).split() == [b"name,time", b"'=1+1,-5"]


def test_the_controls_arithmetic_spreads_traits_as_real_breeding_does(forager):
    panel, rng = Panel([forager.genome]), generator(0, "test")
    real, stock = (
        panel.read([breed(forager, forager, rng, 20).genome for _ in range(600)]),
        panel.read([forager.genome]),
    )
    values, copies = np.repeat(stock.values, 3000, axis=0), np.ones((3000, len(panel.traits)))
    for column in range(len(panel.traits)):
        Drift(panel, column, 20).mutate(values[:, column], copies[:, column], rng)
    wide = (np.pad(each, ((0, 0), (0, len(ORGANS)))) for each in (real.values, values))
    one, other = (panel.in_steps(each)[:, : len(panel.traits)] for each in wide)
    assert np.abs(one.mean(axis=0) - other.mean(axis=0)).mean() < 0.03
    assert np.abs(one).mean() == pytest.approx(np.abs(other).mean(), rel=0.1)
    assert np.abs(real.copies - 1)[:, panel.locus_of].mean() == pytest.approx(np.abs(copies - 1).mean(), rel=0.2)


def test_the_control_leaps_as_far_as_a_revision_does(forager):
    panel, rng = Panel([forager.genome]), generator(0, "test")
    values, copies = np.full(10**6, 6.0), np.ones(10**6)
    Drift(panel, panel.names.index("pain-fades.seconds"), 3).mutate(values, copies, rng)
    assert 20 < (values > 1000).sum() < 100  # half of 3 x 0.0005 x 0.4 / 6


def test_two_groups_that_refuse_each_other_for_one_organ_are_two_species():
    rng, traits, known, names = np.random.default_rng(0), [*map(str, range(40)), "jaw"], [], iter("ABC")

    def census(gap):
        points = rng.normal(0, 0.2, (100, 41)) + gap * np.outer(np.arange(100) < 40, np.arange(41) == 40)
        return len(set(classify(points, traits, known, lambda: next(names)).tolist()))

    assert [census(gap) for gap in (0, 1, 2, 1.25, 0.3)] == [1, 1, 2, 2, 1]


def test_a_species_keeps_its_name_as_it_drifts_splits_and_merges():
    rng, traits, known, names = np.random.default_rng(0), list(map(str, range(40))), [], iter("ABCDE")

    def census(*groups):
        points = np.vstack([rng.normal(0, 0.4, (size, 40)) + shift * (np.arange(40) < 15) for size, shift in groups])
        places = classify(points, traits, known, lambda: next(names))
        return {(one.name, one.parent): int((places == place).sum()) for place, one in enumerate(known)}

    assert census((100, 0)) == census((100, 2)) == {("A", ""): 100}
    assert census((30, -2), (70, 2)) == {("A", ""): 70, ("B", "A"): 30}
    assert census((80, -2), (20, 2)) == {("A", ""): 20, ("B", "A"): 80}
    assert census((100, 0)) == {("A", ""): 100}


def test_a_breeder_moves_a_trait_either_way_and_random_parents_do_not(as_json):
    options = ("forager", "--select", "legs.speed", "--population", 16, "--generations", 12, "--mutation", 20)
    fast, slow = as_json("breed", *options, "-o", "a.egg"), as_json("breed", *options, "--lowest", "-o", "b.egg")
    assert slow["generations"][-1]["mean"] < min(slow["control"], fast["control"])
    assert fast["generations"][-1]["mean"] > max(slow["control"], fast["control"])
    assert as_json("show", "a.egg")["generation"] == 12


@pytest.mark.slow
def test_a_breeder_can_select_on_an_assay(as_json):
    options = ("--select", "acquisition", "--population", 8, "--generations", 3, "--workers", 2, "-o", "a.egg")
    first, *_, last = as_json("breed", "naive", "forager", *options)["generations"]
    assert last["mean"] > first["mean"]


def test_a_sound_breed_wins_a_contest_with_one_that_feels_no_hunger_and_a_save_can_enter(as_json):
    Path("numb.toml").write_text('base = "forager"\nwithout = ["feel-hunger"]')
    as_json("run", PEN, "--out", "out", "--ticks", 0)
    options = ("--world", PEN, "--set", "lifespan=5", "--seeds", 3, "--workers", 1)
    numb, sound = as_json("contest", "numb.toml", "out/world.save", *options)["entries"]
    assert (numb["name"], sound["wins"]) == ("numb.toml", 3)
    assert numb["offspring"] < sound["offspring"] < sound["offspring_interval"][1]
