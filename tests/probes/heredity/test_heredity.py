"""Genes in words, editing, families, and the data behind the plots."""

import csv

import numpy as np
import pytest

from alife.core.errors import AlifeError
from alife.core.limits import TICK
from alife.files.binary.eggs import load_egg
from alife.genetics.breeding import Egg, breed
from alife.genetics.genes import Reaction
from alife.genetics.variation.mutation import vary
from alife.probes.heredity.colony import Chronicle, children, siblings, trait_of
from alife.probes.heredity.editing import Draft, edited, range_of
from alife.probes.heredity.genes import gene_rows, gene_words, value_words, values_of
from alife.probes.history import SAMPLE_TICKS, SAMPLES, Vitals
from alife.probes.series import Series, write_csv
from alife.probes.specimen import Specimen
from alife.world.life.development import hatch
from alife.world.life.reproduction import conceive, egg_of
from alife.world.state.diary import note
from alife.world.state.records import DIARY_LENGTH, TAUGHT

DIGEST = Reaction(id="digest", takes={"starch": 1}, gives={"glucose": 0.5}, seconds=8, sex="male")


def test_a_gene_reads_as_a_sentence():
    assert gene_words(DIGEST) == "Turns starch to 0.5 glucose, half of it every 8 s (males)"


@pytest.mark.parametrize("seed", range(3))
def test_each_gene_is_credited_to_the_parent_that_has_it_unless_it_mutated(seed):
    rng, stock = np.random.default_rng(seed), load_egg("forager").genome
    parents = {role: Egg(genome=vary(stock, rng, 3), name=role) for role in ("mother", "father")}
    rows = gene_rows(breed(*parents.values(), rng, mutation_rate=20))
    assert {row.parent for row in rows if not row.mutation.startswith("invented")} == set(parents)
    assert any(row.mutation for row in rows)
    for row in filter(lambda row: row.parent, rows):
        assert (row.gene in parents[row.parent].genome.genes) != bool(row.mutation)


def test_a_comparison_shows_changed_missing_and_extra_genes():
    stock = load_egg("forager")
    first, second, *rest = stock.genome.genes
    extra = DIGEST.model_copy(update={"id": "extra"})
    other = stock.genome.with_genes([edited(second, next(iter(values_of(second))), "0.0123"), *rest, extra])
    differences = {row.gene.id: row.difference for row in gene_rows(stock, other) if row.difference}
    assert differences.pop(second.id).endswith(" 0.0123")
    assert differences == {first.id: "lacks this gene", "extra": "has this gene"}


def test_every_value_of_the_stock_breed_can_be_typed_back_and_is_refused_past_its_range():
    for gene in load_egg("forager").genome.genes:
        for name, value in values_of(gene).items():
            assert edited(gene, name, value_words(value)) == gene
            if span := range_of(gene, name):
                for text in (span[0] - 1, span[1] + 1, "nan", "", "lots"):
                    with pytest.raises(AlifeError, match=f"should be a number from {span[0]:g} to {span[1]:g}$"):
                        edited(gene, name, str(text))
            else:
                assert not isinstance(value, float)


def test_an_unknown_name_is_refused_with_the_choices():
    instinct = next(gene for gene in load_egg("forager").genome.genes if gene.type == "instinct")
    with pytest.raises(AlifeError, match="unknown verb 'eet': did you mean 'eat'"):
        edited(instinct, "verb", "eet")


def test_a_draft_becomes_an_egg_and_leaves_its_creature_alone(pupil):
    before, draft = pupil.egg.genome.digest(), Draft(pupil)
    reaction = next(gene for gene in pupil.egg.genome.genes if isinstance(gene, Reaction))
    first = pupil.egg.genome.genes[0]
    draft.put(reaction.id, edited(reaction, "seconds", "12,5"))
    draft.put(first.id, None)
    egg = draft.egg()
    assert {gene.id: gene for gene in egg.genome.genes}[reaction.id].seconds == 12.5
    assert [(mutation.gene, mutation.how) for mutation in egg.mutations] == [(reaction.id, "edited"), (first.id, "cut")]
    assert len(egg.genome.genes) == len(pupil.egg.genome.genes) - 1
    assert pupil.egg.genome.digest() == before


def test_children_and_half_siblings_are_found(meadow):
    mother, other_mother, father = list(meadow.census.living.values())[-3:]
    young = []
    for parent in (mother, other_mother):
        conceive(meadow.population, parent, father, egg_of(meadow.population, parent, father))
        young.append(meadow.census.unborn.pop(parent.id))
        hatch(meadow.population, young[-1])
    assert children(meadow.census, father) == young
    assert siblings(meadow.census, young[0]) == young[1:]


def test_the_colonys_history_is_rebuilt_from_the_census_alone(meadow):
    then, population = meadow.tick, len(meadow.census.living)
    meadow.step(20)
    meadow.state.bodies["harm"][meadow.state.order[:5], 1] = 2
    meadow.step(300)
    chronicle, living = Chronicle(meadow.census, meadow.tick), meadow.census.living.values()
    series = chronicle.population()
    assert np.interp(then * TICK, series.seconds, series.columns["all"]) == pytest.approx(population, abs=1)
    assert series.columns["all"][-1] == len(living)
    assert chronicle.trait("size").columns["size"][-1] == pytest.approx(np.mean([trait_of(x, "size") for x in living]))
    assert trait_of(next(iter(living)), "size") == pytest.approx(meadow.rows(next(iter(living)))[1].stature)


def test_vitals_keep_only_the_latest_samples_in_order(meadow):
    life, vitals, thirst = list(meadow.census.living.values())[-1], Vitals(), []
    for _ in range(SAMPLES + 20):
        meadow.sky.tick += SAMPLE_TICKS
        thirst.append(len(thirst) / 1024)
        meadow.rows(life)[1].loci[1] = thirst[-1]
        vitals.record(meadow, None)
    drives, _ = vitals.of(Specimen(meadow, life))
    assert drives.columns["thirst"].tolist() == thirst[-SAMPLES:]


def test_events_outlast_the_diary(meadow, pupil):
    vitals, strengths = Vitals(), [step / 256 for step in range(1, 2 * DIARY_LENGTH)]
    for strength in strengths:
        meadow.sky.tick += SAMPLE_TICKS
        note(meadow.state, pupil.slot, TAUGHT, 0, 0, 0, strength)
        vitals.record(meadow, None)
    assert vitals.events(Specimen(meadow, pupil))["value"][-len(strengths) :].tolist() == strengths


def test_csv_keeps_names_as_text_and_a_bad_path_is_one_line(tmp_path):
    series = Series(np.array([0.5]), {"=1+1": np.array([0.25]), "猫, big": np.array([1.0])})
    write_csv(tmp_path / "plot.csv", series)
    rows = list(csv.reader((tmp_path / "plot.csv").open(encoding="utf-8")))
    assert rows == [["seconds", "'=1+1", "猫, big"], ["0.5", "0.25", "1"]]
    with pytest.raises(AlifeError, match="no such file or directory"):
        write_csv(tmp_path / "missing" / "plot.csv", series)
