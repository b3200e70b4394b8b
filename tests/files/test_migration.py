import shutil
import tomllib
from pathlib import Path

import msgpack
import numpy as np
import pytest
from paths import FIXTURES

import alife
from alife import AlifeError
from alife.core.names import DRIVES
from alife.files import versions
from alife.files.binary.eggs import decode_egg, egg_data, encode_egg, load_egg, read_egg
from alife.files.binary.packets import EGG, SAVE, SIGNATURE, pack, unpack
from alife.files.binary.saves import decode_save
from alife.files.stock import STOCK_IDS
from alife.files.summaries import summarise
from alife.files.text import toml
from alife.files.text.toml import read_genome
from alife.genetics.genes import HalfLife
from alife.world.persistence.snapshot import in_use

ENDINGS = {"genome": "-genome.toml", "world": "-world.toml", "egg": ".egg", "creature": ".pet", "save": ".save"}
ENDINGS |= {"run": "-run"}


def every_version(kind):
    numbers = range(versions.FIRST_RELEASED[kind], versions.newest(kind) + 1)
    return [FIXTURES / f"format-{version}{ENDINGS[kind]}" for version in numbers]


def ids(genome):
    return [gene.id for gene in genome.genes]


def body_of(path, kind):
    with unpack(path.read_bytes(), kind) as body:
        return body


@pytest.mark.parametrize("path", every_version("creature"), ids=lambda path: path.name)
def test_a_creature_of_each_version_arrives_with_its_mind(path, arena):
    world = alife.World(arena.sim)
    pip = world.adopt(path)
    world.step(20)
    assert "hit drums" in pip.opinions
    assert pip.words == {"zib": "kind=berry"}


@pytest.mark.parametrize("path", every_version("save"), ids=lambda path: path.name)
def test_a_save_of_each_version_opens_with_its_minds_and_goes_on(path):
    world = alife.World.load(path)
    pip = next(creature for creature in world.creatures if creature.name == "Pip")
    assert "hit drums" in pip.opinions
    assert pip.words == {"zib": "kind=berry"}
    assert 0.3 < pip.chemicals["water"] < 1
    world.step(100)
    assert pip.alive


@pytest.mark.parametrize("path", every_version("run"), ids=lambda path: path.name)
def test_a_run_of_each_version_goes_on_with_its_records_and_its_eggs_at_sea(path, as_json):
    shutil.copytree(path, "run")
    before = Path("run/stats.csv").read_bytes()
    assert as_json("resume", "run", "--workers", 1)["eggs"] > 0
    assert as_json("resume", "run", "--ticks", 3100, "--workers", 1)["tick"] == 3100
    assert Path("run/stats.csv").read_bytes().startswith(before)
    assert as_json("export", "run")["files"]


def test_the_other_files_of_each_version_open(forager):
    for path in every_version("egg"):
        assert read_egg(path).name == "Pip"
    for path in every_version("world"):
        assert alife.World.create(path).things("berry")
    for path in every_version("genome"):
        assert len(read_genome(path).genes) > 100


def test_each_older_genome_format_has_a_true_record_of_its_stock_breed():
    older = [tomllib.loads(path.read_text()) for path in every_version("genome")[:-1]]
    assert {version: names.split() for version, names in STOCK_IDS.items()} == {
        genome["format"]: [gene["id"] for gene in genome["genes"]] for genome in older
    }


def test_a_copy_of_a_breed_that_was_released_as_format_1_opens():
    assert read_genome(FIXTURES / "released-prowler.toml").kind == "prowler"


def test_a_format_from_before_the_first_release_is_refused_in_a_line(tmp_path):
    (tmp_path / "old.toml").write_text("format = 1\ngenes = []")
    with pytest.raises(AlifeError, match="no genome format 1"):
        summarise(tmp_path / "old.toml")


def test_an_old_egg_gets_the_genes_that_it_predates_but_not_those_that_were_cut(forager, monkeypatch):
    later = HalfLife(id="a-later-system", chemical="novelty", seconds=5)
    stock = forager.genome.with_genes([*forager.genome.genes, later])
    monkeypatch.setattr(toml, "stock_genome", lambda: stock)
    version, genes = versions.newest("genome"), tomllib.loads(every_version("genome")[-1].read_text())["genes"]
    monkeypatch.setitem(versions.STEPS, "genome", (*versions.STEPS["genome"], lambda genome: genome))
    monkeypatch.setitem(STOCK_IDS, version, " ".join(gene["id"] for gene in genes))
    genome = {"format": version, "genes": [gene for gene in genes if gene["id"] != "legs"]}
    egg = decode_egg(pack(EGG, egg_data(forager) | {"genome": genome}))
    assert set(ids(stock)) - set(ids(egg.genome)) == {"legs"}

    cut_since = egg.model_copy(update={"genome": egg.genome.with_genes(g for g in egg.genome.genes if g != later)})
    assert decode_egg(encode_egg(cut_since)) == cut_since

    assert "a-later-system" in ids(read_genome(every_version("genome")[0]))
    sim = alife.World.load(every_version("save")[0])._sim
    assert all("a-later-system" in ids(life.egg.genome) for life in sim.census.everyone())


@pytest.mark.parametrize(
    ("kind", "step", "key", "value"),
    [
        ("world", lambda world: world | {"name": "Renamed"}, "name", "Renamed"),
        ("egg", lambda egg: egg | {"note": "Noted"}, "note", "Noted"),
        ("creature", lambda creature: creature | {"egg": creature["egg"] | {"note": "Noted"}}, "note", "Noted"),
        ("save", lambda save: save | {"seed": 77}, "seed", 77),
    ],
)
def test_a_later_version_takes_todays_files_through_its_step(monkeypatch, kind, step, key, value):
    path = every_version(kind)[-1]
    monkeypatch.setitem(versions.STEPS, kind, (*versions.STEPS[kind], step))
    assert summarise(path)[key] == value


def test_a_save_with_fewer_drives_in_another_order_and_other_columns_is_read_by_name():
    path = every_version("save")[-1]
    body, expected = body_of(path, SAVE), decode_save(path.read_bytes())
    arrays, drives = body["arrays"], body["names"]["drives"]
    drives[0], drives[1] = drives[1], drives[0]
    for name in ("brains.concepts.neurons.fast", "brains.concepts.neurons.slow"):
        arrays[name] = arrays[name][..., [1, 0, *range(2, len(drives))]]
    del arrays["creatures.mate"]
    arrays["creatures.no_longer_kept"] = arrays["creatures.x"]
    sim = decode_save(pack(SAVE, body))

    fast = in_use(sim, "brains.concepts.neurons")["fast"]
    assert fast[..., DRIVES.index("thirst")].any()
    assert np.array_equal(fast, in_use(expected, "brains.concepts.neurons")["fast"])
    assert (sim.state.creatures["mate"][sim.state.order] == -1).all()
    sim.step(20)


def test_a_newer_format_asks_for_an_upgrade(tmp_path, forager):
    for kind in ("egg", "creature", "save"):
        (tmp_path / kind).write_bytes(SIGNATURE + msgpack.packb({"kind": kind, "format": 99, "laid out": ["anew"]}))
    (tmp_path / "genome.toml").write_text("format = 99\ngenes = []")
    (tmp_path / "world.toml").write_text("format = 99")
    (tmp_path / "inner.egg").write_bytes(pack(EGG, egg_data(forager) | {"genome": {"format": 99}}))
    for path in tmp_path.iterdir():
        with pytest.raises(AlifeError, match="please upgrade"):
            summarise(path)
    with pytest.raises(AlifeError, match="please upgrade"):
        load_egg(tmp_path / "creature")
