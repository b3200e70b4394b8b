from itertools import combinations

import pytest

from alife.assays.breeds import TRAITS, adulthood
from alife.assays.protocol import Subject, judge, run_trials
from alife.core.names import ADULT, FEMALE
from alife.files.binary.eggs import load_egg
from alife.genetics.genes import Appearance
from alife.genetics.genome import Expression

BREEDS = {"romper": "playful", "snuggler": "sociable", "dozer": "lazy", "wisp": "timid", "heeler": "obedient"}


def passes(trait, subject, seeds):
    return judge(TRAITS[trait], list(run_trials(TRAITS[trait], subject, seeds)))["passed"]


def test_the_breeds_are_foragers_at_heart_and_each_has_its_own_coat(forager):
    genomes = [load_egg(name).genome for name in ("forager", *BREEDS)]
    assert [genome.breed for genome in genomes] == ["forager", *BREEDS]
    assert all(genome.kind == forager.genome.kind and not genome.warnings() for genome in genomes)
    looks = [Expression(genome, FEMALE, ADULT).traits(Appearance) for genome in genomes]
    assert all(abs(one.fur - other.fur) > 0.1 for one, other in combinations(looks, 2))


def test_a_heeler_leaves_more_forbidden_berries_than_a_forager():
    assert passes("obedient", Subject(load_egg("heeler")), range(8))


@pytest.mark.slow
@pytest.mark.parametrize(("breed", "trait"), BREEDS.items())
def test_a_breed_shows_its_trait_and_the_forager_does_not(breed, trait):
    subject = Subject(load_egg(breed))
    assert passes(trait, subject, range(100, 110))
    assert not passes(trait, TRAITS[trait].knockout.apply(subject), range(3))


@pytest.mark.slow
@pytest.mark.parametrize("breed", BREEDS)
def test_a_breed_s_hatchlings_grow_up_in_the_meadow(breed):
    assert adulthood(Subject(load_egg(breed)), seed=0) >= 0.9
