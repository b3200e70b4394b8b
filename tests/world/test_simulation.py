import math

import numpy as np
import pytest

import alife
from alife.assays.arena import SECOND, Arena
from alife.assays.arena import meadow_spec as meadow
from alife.core.limits import MINUTE
from alife.files.world_setup import create_world
from alife.lab.experiments.benchmark import tiled
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony, Placement


def meddle(world):
    pip = world.creatures[3]
    world.hand.say("zib", pip, pointing_at=world.hand.offer(pip, "berry"))
    world.step(60)
    world.hand.pet(pip)
    world.hand.show(pip, "hit", "drum")
    world.hatch(name="Late")


def test_the_meadow_starts_with_mixed_ages_and_six_eggs():
    world = alife.World.create("meadow", seed=1)
    assert {"child", "youth", "adult"} <= {creature.stage for creature in world.creatures}
    assert len(world._sim.census.eggs) == 6


def test_a_seed_fixes_the_history_and_another_seed_changes_it():
    worlds = [alife.World.create("meadow", seed=seed) for seed in (1, 1, 2)]
    for world in worlds:
        world.step(MINUTE)
    assert worlds[0].digest() == worlds[1].digest() != worlds[2].digest()


def test_saving_loading_and_going_on_changes_nothing(tmp_path):
    unbroken, broken = (alife.World.create("meadow", seed=3, lifespan=4) for _ in range(2))
    for _ in range(4):
        broken.save(tmp_path / "home.save")
        broken = alife.World.load(tmp_path / "home.save")
        for world in (unbroken, broken):
            meddle(world)
            world.step(MINUTE)
        assert broken.digest() == unbroken.digest()
    assert unbroken._sim.census.deaths
    assert max(creature.generation for creature in unbroken.creatures) > 0


def test_a_snapshot_and_the_log_replay_a_stretch():
    world = alife.World.create("meadow", seed=4)
    replay = Simulation.restore(take_snapshot(world._sim))
    meddle(world)
    world.step(200)
    for tick, command in world._sim.log:
        replay.schedule(tick, command)
    replay.step(world.tick)
    assert digest(replay) == world.digest()


def test_threads_change_nothing(forager):
    spec = tiled(meadow(), 2).model_copy(update={"colony": (Colony(count=310),)})
    sims = [Simulation.create(spec, 0, [[forager]]) for _ in range(2)]
    sims[1].storage.use_threads(3)
    for sim in sims:
        sim.step(400)
    assert digest(sims[0]) == digest(sims[1])


def test_looking_changes_nothing():
    world = alife.World.create("meadow", seed=5)
    world.step(100)
    before = world.digest()
    for one in world.creatures:
        one.explain(), one.opinions, one.words, one.opinion("eat", {"kind": "unheard of"})
    assert world.digest() == before


def test_the_explanation_is_the_decision():
    world = alife.World.create("meadow", seed=6)
    for _ in range(30):
        world.step(7)
        for creature in world.creatures:
            options = creature.explain()["options"]
            assert [option["score"] for option in options] == sorted((o["score"] for o in options), reverse=True)
            assert all(sum(o["terms"].values()) == pytest.approx(o["score"], abs=1e-5) for o in options)
            assert creature._brain.intent.verb in (-1, creature._brain.options[0].verb)


def test_it_walks_round_a_fence_to_food(subject):
    arena = Arena(subject, 0, Placement(kind="fence", line=((5, 0), (10.5, 0.5), (10.5, 8), (5, 8))))
    pip = arena.enter()
    berry = arena.hand.offer(pip, arena.place("berry", (13, 5)))
    arena.set_level(pip, hunger=1, fat=0.1)
    trail = []
    while not arena.takes(pip, berry, seconds=1):
        trail.append(pip.position)
        assert len(trail) < 60
    assert max(y for _, y in trail) > 8.5
    assert not any(arena.sim.state.blocked[int(y), int(x)] for x, y in trail)


def test_it_gives_up_on_what_it_cannot_reach(subject):
    arena = Arena(subject, 0, Placement(kind="fence", line=((11.5, 0), (11.5, 10))))
    pip = arena.enter()
    berry = arena.hand.offer(pip, arena.place("berry", (15, 5)))
    arena.set_level(pip, hunger=1)
    assert not arena.takes(pip, berry, seconds=10)
    assert "berry" not in pip.doing


def test_nobody_in_the_meadow_walks_on_water_or_through_a_fence():
    sim = create_world("meadow", 7)
    for _ in range(100):
        sim.step(20)
        creatures = sim.state.creatures[sim.state.order]
        assert not sim.state.blocked[creatures["y"].astype(int), creatures["x"].astype(int)].any()


def test_one_carrot_feeds_only_the_lower_id_of_two_mouths(arena):
    first, second = arena.enter("First"), arena.enter("Second")
    for creature in (first, second):
        arena.hand.move(creature, (8, 5))
    carrot = arena.place("carrot", (8.5, 5))
    for creature in (first, second):
        arena.hand.offer(creature, carrot)
    arena.step(5 * SECOND)
    assert first.chemicals["starch"] > 0 == second.chemicals["starch"]


def test_a_plant_regrows_and_a_gift_does_not(arena):
    pip = arena.enter()
    carrot = arena.place("carrot", pip.position)
    assert arena.takes(pip, arena.hand.offer(pip, carrot))
    gift = arena.hand.offer(pip, "carrot")
    assert arena.takes(pip, gift)
    seen = []
    for _ in range(math.ceil(meadow().kinds["carrot"].regrow) + 1):
        arena.step(SECOND)
        seen.append((carrot.present, gift.present))
    assert seen[0] == (False, False)
    assert (True, False) in seen


def test_eggs_that_find_the_world_full_are_counted():
    sim = create_world("meadow", 1, capacity=36)
    sim.step(6 * MINUTE)
    assert len(sim.census.living) <= 36
    assert sim.census.turned_away >= 4


def test_a_dead_creature_keeps_its_story_and_refuses_the_rest(arena, tmp_path):
    pip = arena.enter()
    while pip.alive:
        arena.set_level(pip, toxin=1)
        arena.step(SECOND)
    assert (pip.name, pip.cause_of_death, np.isfinite(pip.age)) == ("Pip", "poison", True)
    pip.export(tmp_path / "pip.egg")
    for attempt in (lambda: pip.drives, pip.explain, lambda: arena.hand.pet(pip)):
        with pytest.raises(alife.AlifeError, match="Pip has died"):
            attempt()
