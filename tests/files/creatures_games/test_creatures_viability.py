import pytest
from creatures_files import Kit

from alife.assays.breeds import adulthood
from alife.assays.protocol import Subject
from alife.files.creatures_games import import_creature

pytestmark = pytest.mark.slow
SEEDS = range(5)


@pytest.fixture(scope="module")
def stock_share(subject):
    return sum(adulthood(subject, seed) for seed in SEEDS) / len(SEEDS)


def test_descendants_of_real_files_reach_adulthood_about_as_often_as_the_stock_breed(samples, stock_share):
    for path in samples:
        share = sum(adulthood(Subject(import_creature(path).egg), seed) for seed in SEEDS) / len(SEEDS)
        print(f"{path.name}: {share:.3f}, against {stock_share:.3f}")
        assert share >= stock_share - 0.05


@pytest.mark.parametrize("version", [1, 2, 3])
def test_so_do_descendants_of_genomes_with_wild_values(imported, stock_share, version):
    kit = Kit(version)
    shares = [adulthood(Subject(imported(kit.file(*kit.breed(seed))).egg), seed) for seed in range(4)]
    print(f"version {version}: {shares}, against {stock_share:.3f}")
    assert sum(shares) / len(shares) >= stock_share - 0.05 and min(shares) >= stock_share - 0.2
