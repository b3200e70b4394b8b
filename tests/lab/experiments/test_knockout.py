from paths import FIXTURES

import alife

TRIAL = ("--world", FIXTURES / "pen.toml", "--seeds", 3, "--workers", 1)


def test_a_vital_gene_costs_more_to_lose_than_one_that_does_nothing_here(as_json):
    idle, vital = "obedience", "fertile"
    genes = as_json("knockout", "forager", "--gene", idle, "--gene", vital, *TRIAL)["genes"]
    assert [gene["id"] for gene in genes] == [vital, idle]
    assert genes[0]["ratio"] == 0 and genes[1]["ratio_interval"][0] < 1 < genes[1]["ratio_interval"][1]


def test_putting_back_an_ancestors_genes_finds_the_change_that_helped(as_json):
    champion = alife.Genome.load("forager")
    champion.replace({"fertile.gain": 0.2, "obedience.obedience": 0.5}).save("ancestor.toml")
    genes = as_json("knockout", "forager", "--ancestor", "ancestor.toml", *TRIAL)["genes"]
    assert [gene["id"] for gene in genes] == ["fertile", "obedience"]
    assert genes[0]["ratio"] < 0.6 and "0.2 ->" in genes[0]["gene"]


def test_mistakes_are_named(alife_command):
    assert "did you mean 'obedience'" in alife_command("knockout", "forager", "--gene", "obediance")[2]
    assert "same genes" in alife_command("knockout", "forager", "--ancestor", "forager")[2]
    assert "one kind" in alife_command("knockout", "forager", "--ancestor", "prowler")[2]
