from pathlib import Path

import numpy as np
import pytest

import alife
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.genetics.variation.mutation import mutate


def genome(tmp_path, text):
    (path := Path(tmp_path, "mine.toml")).write_text(f'base = "mayfly"\n{text}')
    return str(path)


def test_only_the_genes_that_are_named_mutable_change(tmp_path):
    text = 'mutable = ["gut-*", "foresight"]\ngenes = [{ id = "fidelity", inventions = 0.0 }]'
    stock, rng = load_egg(genome(tmp_path, text)).genome, generator(0, "mutable")
    changed = {one.gene.split("~")[0] for _ in range(30) for one in mutate(stock, rng, 20)[1]}
    assert changed == {"gut-1", "gut-2", "gut-3", "gut-4", "foresight"}
    with pytest.raises(alife.AlifeError, match=r"did you mean 'gut-\*'"):
        load_egg(genome(tmp_path, 'mutable = ["guts-*"]'))


def test_a_reflex_fires_as_often_as_its_chance(tmp_path):
    def calls(chance):
        text = f'genes = [{{ type = "reflex", id = "yum", on = "eat", does = "hoot", chance = {chance} }}]'
        world = alife.World.create("carrion", genome=genome(tmp_path, text))
        log = world.record("called")
        world.step(600)
        return len(log.events)

    never, seldom, always = map(calls, (0.0, 0.2, 1.0))
    assert never == 0 < seldom < always / 2


@pytest.mark.parametrize("dispersal", [0, 1])
def test_dispersed_eggs_hatch_away_from_their_mothers_and_a_clutch_stays_together(dispersal):
    sim = alife.World.create("two-foods", dispersal=dispersal)._sim
    gaps, nests = [], {}

    def hear(news, life):
        if news.what == "laid":
            mother = sim.rows(sim.census.living[life.mother])[0]
            gaps.append(np.hypot(life.x - mother.x, life.y - mother.y))
            nests.setdefault(life.mother, set()).add((life.x, life.y))

    sim.census.listeners.append(hear)
    sim.step(2400)
    assert len(gaps) > len(nests) > 10
    assert (np.median(gaps) > 10, max(map(len, nests.values())) == 1) == (bool(dispersal),) * 2


def test_a_scenario_shows_each_tribe_its_own_way():
    world = alife.World.create("two-ways")
    log = world.record("act")
    world.step(1200)
    acts = log.events.query("kind == 'larder' and verb in ('push', 'hit')")
    assert acts.groupby(acts["x"] > 48)["verb"].agg(lambda verbs: verbs.mode()[0]).tolist() == ["push", "hit"]


@pytest.mark.parametrize(("gut", "eats"), [(0.0, False), (0.8, True)])
def test_a_grazer_leaves_meat_for_those_who_can_digest_it(tmp_path, gut, eats):
    breed = genome(tmp_path, f'genes = [{{ id = "gut-1", adds = {gut} }}]')
    world = alife.World.create("carrion", genome=breed, **{"place.2.count": 0, "kinds.carcass.lives": 0})
    world.do({"place": "carcass", "count": 100})
    world.step(600)
    assert ((world.table("things")["kind"] == "carcass").sum() < 100) == eats
