import sys
from collections import Counter

import msgpack
import numpy as np
import pytest
import zstandard
from damage import Original, trials, try_out
from mating import mate

import alife
from alife import AlifeError
from alife.brain.state import LEAF
from alife.core.verbs import VERBS
from alife.files.binary.creatures import decode_creature, encode_creature
from alife.files.binary.eggs import encode_egg, load_egg
from alife.files.binary.packets import CREATURE, SAVE, SIGNATURE, pack
from alife.files.binary.saves import decode_save, encode_save
from alife.files.text.toml import shipped
from alife.files.world_setup import create_world
from alife.genetics.breeding import breed
from alife.world.commands.events import Outbreak
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.columns import RULES
from alife.world.persistence.snapshot import digest, named_columns, take_snapshot
from alife.world.persistence.travel import depart

GLADE = """
kinds_from = "wilds"
land = { width = 24, depth = 14, ponds = [{ x = 5, y = 6, rx = 2, ry = 2 }] }
climate = { year = 10, rain = 0.3 }
scents = { berry = { promises = "food" }, prowler = {} }
place = [
  { kind = "water", shore = true, count = 2 }, { kind = "berry", count = 6 }, { kind = "critter", count = 3 },
  { kind = "den" }, { kind = "stone", count = 2 },
]
colony = [{ count = 2, eggs = 1, ages = [0.3, 0.4] }, { genome = "prowler", tribe = "pack", count = 2, pack = true }]
keeper = { rules = [{ verb = "eat", strength = 0.3 }] }

[scenario]
start = "only"
states.only.goals = [{ text = "Eat", when = { did = "eat", at_least = 2 } }]
states.only.rules = [{ every = 2, do = [{ tell = "Hello" }, { shift = "mushroom", attribute = "spots" }] }]
"""


@pytest.fixture(scope="module")
def glade(tmp_path_factory):
    """A small world with some of everything, in which the first creature is taught and expecting."""
    (path := tmp_path_factory.mktemp("damage") / "glade.toml").write_text(GLADE)
    world = alife.World.create(path, seed=3)
    pip = world.creatures[0]
    world.step(60)
    mate(world._sim, 1, 2)
    world.hand.show(pip, "hit", "critter")
    world.hand.show(pip, "eat", "berry")
    world.hand.say("zib", to=pip, pointing_at=world.things("berry")[0])
    world.step(35)
    return world._sim


@pytest.fixture(scope="module")
def originals(glade):
    pip = glade.life(1)
    save = Original(encode_save(take_snapshot(glade)))
    return [Original(encode_egg(glade.census.unborn[1].egg)), Original(encode_creature(depart(glade, pip))), save]


def test_every_column_has_a_rule(glade):
    """A new field needs an entry in alife/world/persistence/columns.py, which says what a file may put in it."""
    assert {name for name, _ in named_columns(take_snapshot(glade).tables)} == set(RULES)


def test_a_damaged_file_is_refused_in_a_line_or_lives(originals, glade):
    results = Counter(result[:2] for result in trials(originals, take_snapshot(glade), range(80), ticks=20))
    assert results["save", True] and results["save", False]


@pytest.mark.slow
def test_ten_thousand_damaged_files_are_each_answered_quickly(originals, glade):
    results = list(trials(originals, take_snapshot(glade), range(10_000), ticks=20))
    print(Counter(result[:2] for result in results), "the slowest:", max(result[2] for result in results))
    assert max(result[2] for result in results) < 2
    if sys.platform == "linux":
        import resource

        print("peak MB:", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_a_column_filled_with_the_extremes_that_its_rule_allows_is_safe(originals, name):
    save, rule = originals[2], RULES[name]
    array = save.body["arrays"][name]
    limits = np.iinfo(array.dtype if array.dtype.kind == "i" else np.int64)
    sizes = {title: len(names) for title, names in save.body["names"].items()}
    high = sizes[rule.values] - 1 if rule.values else 2 ** sizes[rule.bits] - 1 if rule.bits else rule.high
    things = len(save.body["arrays"]["things.kind"])
    bounds = {"now": 95, "width": 24, "depth": 14, "last x": 23.998, "last y": 13.998, "last thing": things - 1}
    bounds |= {"last handle": -1 - save.body["census"]["next_id"], "last project": 5}
    for bound in (rule.low, high):
        extreme = np.full_like(array, min(max(bounds.get(bound, bound), limits.min), limits.max))
        try_out(save, pack(SAVE, save.body | {"arrays": save.body["arrays"] | {name: extreme}}), None, ticks=320)


@pytest.mark.parametrize("index", [1, 2], ids=["creature", "save"])
def test_a_tree_that_leads_back_to_itself_is_refused(originals, index):
    body, kind = originals[index].body, originals[index].kind
    arrays = {name: array.copy() for name, array in body["arrays"].items()}
    test, yes = arrays["brains.opinions.nodes.test"], arrays["brains.opinions.nodes.yes"]
    root = VERBS.index("hit")
    assert test[root] != LEAF
    test[yes[root]], yes[yes[root]] = test[root], yes[root]
    with pytest.raises(AlifeError, match="opinion tree"):
        (decode_creature if kind is CREATURE else decode_save)(pack(kind, body | {"arrays": arrays}))


def zeros(count):
    return msgpack.ExtType(2, msgpack.packb(["|i1", [count], zstandard.compress(bytes(count))]))


@pytest.mark.parametrize(
    "bomb",
    [
        lambda: bytes(2**25),
        lambda: b"\xdc\x00\x20" + (b"\xdc\xff\xff" + b"\x80" * 0xFFFF) * 0x20,
        lambda: msgpack.packb([zeros(2**23)] * 100),
    ],
    ids=["bytes", "maps", "arrays"],
)
def test_a_small_file_cannot_unfold_to_fill_memory(bomb):
    with pytest.raises(AlifeError, match="would unfold to more than"):
        decode_save(SIGNATURE + msgpack.packb({"kind": "save", "format": 2, "body": zstandard.compress(bomb())}))


def test_a_real_file_that_packs_very_tightly_is_padded_so_that_it_opens():
    for bulk in (np.zeros(70_000_000, np.int8), "a" * 2**23, [[]] * 270_000):
        assert len(Original(pack(SAVE, {"bulk": bulk})).body["bulk"]) == len(bulk)


def test_a_census_larger_than_its_columns_is_refused_before_it_is_built(originals):
    body = originals[2].body
    _, life = body["census"]["living"][0]
    crowd = [[number, life | {"id": number, "slot": number - 100}] for number in range(100, 400)]
    census = body["census"] | {"living": crowd, "unborn": [], "next_id": 1000}
    arrays = {name: array for name, array in body["arrays"].items() if name.startswith(("things", "sky"))}
    pool = {key: body["pool"][key] for key in ("format", "genes")}
    with pytest.raises(AlifeError, match="creatures are missing"):
        decode_save(pack(SAVE, body | {"census": census, "arrays": arrays, "pool": pool}))


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped("world"))
def test_no_state_that_a_world_reaches_is_refused(name):
    """With mutants of every degree, which make the strangest bodies and brains."""
    sim, rng, stock = create_world(name, 1, mutation=20), np.random.default_rng(1), load_egg("forager")
    egg = stock
    for _ in range(12):
        for sex in ("female", "male"):
            egg = breed(egg if rng.random() < 0.8 else stock, egg, rng, rng.choice([5, 30, 100]))
            sim.do(Introduce(egg=egg, age=rng.random(), sex=sex))
        sim.do(Outbreak())
        sim.step(int(rng.integers(1, 1500)))
        loaded = decode_save(encode_save(take_snapshot(sim)))
        for life in list(sim.census.living.values())[-2:]:
            decode_creature(encode_creature(depart(sim, life)))
    sim.step(100)
    loaded.step(100)
    assert digest(loaded) == digest(sim)
