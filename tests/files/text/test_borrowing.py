import pytest

import alife
from alife import AlifeError
from alife.files.text.toml import locate, read_genome, read_world


def genome_file(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text)
    return read_genome(tmp_path / "mine.toml")


def test_a_genome_changes_adds_and_cuts_genes_of_its_base(tmp_path, forager):
    genome = genome_file(
        tmp_path,
        """base = "Forager"
        without = ["roam"]
        genes = [{ id = "Steadiness", whim = 0.5 }, { type = "body", id = "more", size = 1.2 }]""",
    )
    genes, stock = ({gene.id: gene for gene in one.genes} for one in (genome, forager.genome))
    assert (genes["steadiness"].whim, genes["steadiness"].persistence) == (0.5, stock["steadiness"].persistence)
    assert {name for name in genes | stock if genes.get(name) != stock.get(name)} == {"roam", "steadiness", "more"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('base = "forager"\ngenes = [{ id = "stediness", whim = 0.5 }]', "did you mean 'steadiness'"),
        ('base = "forager"\nwithout = ["rome"]', "unknown gene 'rome'"),
        ('base = "forager"\ngenes = [{ id = "legs" }, { id = "legs" }]', "2 genes have the id 'legs'"),
        ('base = "mine.toml"', "not in a circle"),
        ("base = 3", "base should be the name of a genome"),
    ],
)
def test_a_mistake_in_the_differences_is_named(tmp_path, text, message):
    with pytest.raises(AlifeError, match=message):
        genome_file(tmp_path, text)


def test_a_world_borrows_kinds_and_may_replace_them(tmp_path):
    (tmp_path / "w.toml").write_text(
        'kinds_from = "meadow"\nland = {width = 9, depth = 9}\n[kinds.Berry]\nportions = 9\nverbs = []'
    )
    kinds, meadow = read_world(tmp_path / "w.toml").kinds, read_world(locate("meadow", "world")).kinds
    assert (kinds["berry"].portions, kinds["carrot"], kinds.keys()) == (9, meadow["carrot"], meadow.keys())


def test_a_colony_with_a_list_of_genomes_founds_a_pair_of_each_and_all_of_one_kind(tmp_path):
    path = tmp_path / "mixed.toml"
    text = 'base = "meadow"\n[[colony]]\ncount = 4\ngenome = ["romper", "{}"]\n'
    path.write_text(text.format("dozer"))
    assert [one._life.egg.genome.breed for one in alife.World.create(path).creatures] == ["romper"] * 2 + ["dozer"] * 2
    path.write_text(text.format("prowler"))
    with pytest.raises(AlifeError, match="different kinds"):
        alife.World.create(path)
