from collections import Counter

import pytest

import alife


def with_copies(copies):
    forager = alife.Genome.load("forager")
    return (
        forager
        if copies is None
        else forager.adding({"type": "morph", "id": "mint", "morph": "mint", "copies": copies})
    )


@pytest.mark.parametrize(
    ("mother", "father", "shares"),
    [(1, 1, [0.25, 0.5, 0.25]), (2, 0, [0, 1, 0]), (2, 2, [0, 0, 1]), (None, 2, [0, 1, 0]), (1, None, [0.5, 0.5, 0])],
)
def test_a_rare_coat_is_inherited_in_mendels_ratios(mother, father, shares):
    mother, father = with_copies(mother), with_copies(father)
    young = Counter(mother.cross(father, seed=seed).genes.get("mint", {}).get("copies", 0) for seed in range(200))
    assert [young[copies] / 200 for copies in range(3)] == pytest.approx(shares, abs=0.09)


def test_a_few_of_the_meadows_founders_carry_one_unseen():
    copies = Counter(n for one in alife.World.create("meadow", 1).creatures for n in one.coats.values())
    assert 8 < copies[1] < 40 and copies[2] < 2


def test_longevity_moves_old_age_and_costs_energy():
    world = alife.World.create("meadow", 1, lifespan=2, **{"colony.1.count": 0, "colony.1.eggs": 0})
    brief, long = (world.hatch(alife.Genome.load("forager").replace({"size.longevity": n})) for n in (0.6, 1.25))
    world.step(800)
    assert (brief.stage, long.stage) == ("elder", "adult") and brief._body.upkeep < long._body.upkeep - 0.15
