import json
import tomllib

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from alife.files.binary.eggs import load_egg, write_egg
from alife.files.text.genome_writer import genome_text, write_genome
from alife.files.text.toml import read_genome
from alife.genetics.breeding import Egg, breed
from alife.genetics.genome import Genome
from alife.probes.heredity.comparison import compare, comparison_text

HOSTILE = ['"', "'''", "\\", "a\nb", "x # y", "../x", "=1+1", "\x1b[2J", "a\x7fb", "a\u2028b", "a.b", "{}", "太鼓", "ǰ"]
LETTERS = st.sampled_from([*map(chr, range(256)), "\u202e", "\ufeff", "🐣"])
names = st.sampled_from(HOSTILE) | st.lists(LETTERS, min_size=1, max_size=8).map("".join)


def round_trip(egg, folder):
    write_genome(folder / "genome.toml", egg, force=True)
    return read_genome(folder / "genome.toml")


@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_a_mutant_comes_back_from_its_text_exactly(forager, tmp_path_factory, seed):
    egg = breed(forager, forager, np.random.default_rng(seed), mutation_rate=100)
    back = round_trip(egg, tmp_path_factory.getbasetemp())
    assert back == egg.genome and back.to_data() == egg.genome.to_data()


@given(name=names, chemical=names, note=st.lists(LETTERS).map("".join), amount=st.floats(-1, 1))
def test_any_name_and_number_come_back_and_stay_text(tmp_path_factory, name, chemical, note, amount):
    genes = [
        {"type": "stimulus", "id": name, "on": "eat", "releases": {chemical: amount}, "cut": False},
        {"type": "reaction", "id": "a reaction", "takes": {chemical: 1}, "gives": {}, "seconds": 1},
        {"type": "instinct", "id": "an instinct", "when": [f"k={name}"], "drive": "pain", "change": amount},
    ]
    try:
        egg = Egg(genome=Genome(breed=name, genes=genes), name=name, mother=chemical, note=f"{note}\nbase = 'x'")
    except ValidationError:
        assume(False)
    assert round_trip(egg, tmp_path_factory.getbasetemp()).to_data() == egg.genome.to_data()
    assert tomllib.loads(genome_text(egg)).keys() == {"format", *Genome.model_fields}


def test_an_export_is_whole_in_itself_with_one_gene_a_line(alife_command, tmp_path):
    write_egg(tmp_path / "pip.egg", load_egg("romper").model_copy(update={"name": "Pip"}))
    status, out, _ = alife_command("genome", "export", "pip.egg", "-o", "pip.toml", "--json")
    text, genome = (tmp_path / "pip.toml").read_text(), load_egg("romper").genome
    assert (status, json.loads(out)["genome_digest"]) == (0, genome.digest())
    assert text.startswith("# Name: Pip\n") and "base" not in tomllib.loads(text)
    assert sum(line.startswith("  { type = ") for line in text.splitlines()) == len(genome.genes)


def test_an_export_keeps_a_copy_of_a_different_genome_unless_forced(alife_command, tmp_path):
    for arguments in (["forager"], ["forager"], ["wisp"], ["romper", "--force"]):
        assert alife_command("genome", "export", "-o", "mine.toml", *arguments)[0] == 0
    breeds = {path.name: load_egg(path).genome.breed for path in tmp_path.iterdir()}
    assert breeds == {"mine.toml": "romper", "mine (replaced).toml": "forager"}


def test_a_diff_names_each_value_and_gene_that_differs(alife_command, tmp_path):
    (tmp_path / "b.toml").write_text(
        """base = "forager"
        without = ["roam"]
        genes = [{ id = "size", size = 1.25, sex = "male" }, { type = "body", id = "stilts", speed = 2 }]"""
    )
    result = json.loads(alife_command("genome", "diff", "forager", "b.toml", "--json")[1])
    values = {"sex": {"a": None, "b": "male"}, "size": {"a": 1.0, "b": 1.25}}
    assert result["changed"] == [{"id": "size", "type": "body", "values": values}]
    assert [[one["id"] for one in result[side]] for side in ("only_in_a", "only_in_b")] == [["roam"], ["stilts"]]
    assert not result["identical"] and result["same"] == len(load_egg("forager").genome.genes) - 2
    status, text, _ = alife_command("genome", "diff", "forager", "b.toml")
    assert status == 0 and "size 1 -> 1.25 (+25%)" in text and "Only in b.toml (1)" in text


def test_genomes_are_identical_only_with_the_same_genes_in_the_same_order(forager):
    genome = forager.genome
    assert "are the same" in comparison_text(compare(genome, genome), "a", "b")
    backwards = compare(genome, genome.with_genes(reversed(genome.genes)))
    assert backwards["reordered"] and not backwards["identical"] and not backwards["changed"]
