import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import YARD

import alife

FORAGER = alife.Genome.load("forager")
THIRSTY = {
    "id": "thirsty",
    "type": "instinct",
    "verb": "drink",
    "when": ["kind=water"],
    "drive": "thirst",
    "change": -0.3,
}


def test_each_trait_reads_by_its_name_and_writing_it_back_changes_nothing():
    traits = FORAGER.traits
    assert all(FORAGER[name] == value for name, value in traits.items())
    assert FORAGER.replace({name: FORAGER[name] for name in traits if name != "neurons"}) == FORAGER


@given(st.floats(0.5, 2))
def test_a_change_makes_a_new_genome_that_differs_in_that_value_alone(speed):
    swift = FORAGER.replace({"Legs.Speed": speed})
    assert swift["legs.speed"] == speed
    assert {name for name, _ in swift.traits.items() - FORAGER.traits.items()} <= {"legs.speed", "legs"}
    assert alife.Genome.load("forager") == FORAGER


def test_genes_are_cut_and_added_and_a_copy_of_them_is_only_a_copy():
    assert FORAGER.genes.keys() - FORAGER.without("obedience", "legs").genes.keys() == {"obedience", "legs"}
    assert FORAGER.adding(THIRSTY).genes["thirsty"] == THIRSTY
    assert [one["id"] for one in FORAGER.diff(FORAGER.adding(THIRSTY))["only_in_b"]] == ["thirsty"]
    FORAGER.genes["legs"]["speed"] = 3
    assert FORAGER["legs.speed"] != 3


def test_a_cross_takes_each_gene_from_a_parent_and_a_mutant_lists_its_changes():
    mutant = FORAGER.mutated(seed=1, rate=20)
    assert mutant == FORAGER.mutated(seed=1, rate=20) != FORAGER.mutated(seed=2, rate=20)
    assert {one["id"] for one in FORAGER.diff(mutant)["changed"]} <= {one["gene"] for one in mutant.mutations}
    child, hers, his = FORAGER.cross(mutant, seed=3), FORAGER.genes, mutant.genes
    assert all(gene in (hers.get(name), his.get(name)) for name, gene in child.genes.items())
    assert child not in (FORAGER, mutant)


@pytest.mark.parametrize("name", ["swift.toml", "swift.egg"])
def test_it_is_saved_and_hatched_whole(name, tmp_path):
    swift = FORAGER.replace({"legs.speed": 1.4}, breed="swift")
    swift.save(tmp_path / name)
    assert alife.Genome.load(tmp_path / name) == swift
    assert alife.World.create(YARD).hatch(swift).genome == swift
    founders = alife.World.create("meadow", genome=[swift, "naive"]).table()
    assert set(founders["breed"]) == {"swift", "naive"}


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: FORAGER["leg.speed"], "did you mean 'legs.speed'"),
        (lambda: FORAGER.replace({"legs.sped": 1}), "did you mean 'legs.speed'"),
        (lambda: FORAGER.replace({"legs.speed": 99}), "speed: input should be less than or equal to 3"),
        (lambda: FORAGER.replace({"legs.speed": float("nan")}), "speed"),
        (lambda: FORAGER.replace({"legs.type": "lobe"}), "cannot change"),
        (lambda: FORAGER.replace({"sicken.gives.nausia": 1}), "did you mean 'nausea'"),
        (lambda: FORAGER.without("obediance"), "did you mean 'obedience'"),
        (lambda: FORAGER.adding(THIRSTY | {"id": "legs"}), "2 genes have the id 'legs'"),
        (lambda: FORAGER.adding(THIRSTY | {"verb": "drnk"}), "did you mean 'drink'"),
        (lambda: FORAGER.cross("prowler"), "one kind"),
        (lambda: FORAGER.mutated(rate=-1), "rate"),
    ],
)
def test_a_mistake_is_refused_with_the_nearest_name(mistake, words):
    with pytest.raises(alife.AlifeError, match=words):
        mistake()
