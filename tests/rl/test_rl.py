import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

import alife
from alife.rl import batched_env, parallel_env

YARD = """
kinds_from = "meadow"
[land]
width = 16
depth = 12
[[colony]]
count = 2
ages = [0.3, 0.4]
[[place]]
kind = "berry"
count = 6
"""


@pytest.fixture
def yard(tmp_path):
    (tmp_path / "yard.toml").write_text(YARD)
    return tmp_path / "yard.toml"


def things_of(env, seen):
    return seen["observation"][len(env.features) :].reshape(-1, len(env.thing_features))


def test_it_passes_pettingzoos_own_api_test_through_deaths_and_the_time_limit(yard):
    parallel_api_test(parallel_env("wilds", creatures=3, max_steps=40), num_cycles=50)
    parallel_api_test(parallel_env(yard, creatures=[1, 2], lifespan=1), num_cycles=400)


def test_it_passes_pettingzoos_own_seed_test():
    parallel_seed_test(lambda: parallel_env("meadow", creatures=3), num_cycles=50)


def test_a_seed_fixes_the_episodes_that_follow_it(yard):
    def digests():
        env, found = parallel_env(yard), []
        for seed in (4, None, None):
            env.reset(seed=seed)
            found.append(env.world.digest())
        return found

    assert digests() == digests()
    assert len(set(digests())) == 3


def test_a_creature_told_to_eat_berries_is_fed_and_one_left_alone_stays_put_and_hungers(yard):
    env = parallel_env(yard, creatures=2)
    seen, _ = env.reset(seed=1)
    eater, idler = env.agents
    start, earned = env.creature(idler).position, dict.fromkeys(env.agents, 0.0)
    for _ in range(400):
        assert env.observation_space(eater).contains(seen[eater])
        berries = np.flatnonzero(things_of(env, seen[eater])[:, env.thing_features.index("kind=berry")])
        actions = {eater: 1 + berries[0] * len(env.verbs) + env.verbs.index("eat")} if len(berries) else {}
        seen, rewards, *_ = env.step(actions)
        earned = {agent: earned[agent] + rewards[agent] for agent in earned}
    assert env.creature(idler).position == pytest.approx(start, abs=1)
    assert env.creature(eater).drives["hunger"] < env.creature(idler).drives["hunger"] - 0.1
    assert earned[eater] > earned[idler] > 0


def test_its_own_choice_is_always_allowed_and_a_save_sets_it_free(yard, tmp_path):
    env = parallel_env(yard, creatures=1)
    seen, infos = env.reset(seed=2)
    for _ in range(50):
        action = infos["creature_0"]["own_choice"]
        assert seen["creature_0"]["action_mask"][action]
        seen, *_, infos = env.step({"creature_0": action})
    env.world.save(tmp_path / "home.save")
    assert not alife.World.load(tmp_path / "home.save")._sim.state.brains["duty"]["binding"].any()


def test_mistakes_are_named(yard):
    env = parallel_env(yard)
    with pytest.raises(alife.AlifeError, match="reset"):
        env.step({})
    env.reset()
    with pytest.raises(alife.AlifeError, match="whole number"):
        env.step({"creature_0": -1})
    with pytest.raises(alife.AlifeError, match="unknown agent"):
        env.step({"pip": 0})
    with pytest.raises(alife.AlifeError, match="creatures"):
        parallel_env(yard, creatures=0)
    with pytest.raises(alife.AlifeError, match="99"):
        parallel_env(yard, creatures=[99]).reset()


def test_it_renders_its_first_agent_and_that_changes_nothing(yard):
    env = parallel_env(yard, render_mode="rgb_array")
    env.reset(seed=1)
    digest, frame = env.world.digest(), env.render()
    assert (frame.shape, frame.dtype, env.world.digest()) == ((400, 640, 3), np.uint8, digest)
    assert frame.std() > 10


def test_the_batched_form_sees_and_earns_just_what_the_parallel_one_does(yard):
    one, many = parallel_env(yard, creatures=3), batched_env(yard, creatures=3, worlds=2)
    (seen, _), (rows, _), rng = one.reset(seed=5), many.reset(seed=5), np.random.default_rng(0)
    for _ in range(100):
        assert many.observation_space.contains(rows)
        assert all((seen[agent][part] == rows[part][n]).all() for n, agent in enumerate(one.agents) for part in rows)
        actions = (rng.random(rows["action_mask"].shape) * rows["action_mask"]).argmax(axis=1)
        seen, rewards, *_ = one.step(dict(zip(one.agents, actions, strict=False)))
        rows, earned, *_ = many.step(actions)
        assert list(rewards.values()) == earned[:3].tolist()
    assert one.world.digest() == many.worlds[0].digest() != many.worlds[1].digest()


def test_in_the_batched_form_a_death_and_the_time_limit_each_begin_a_new_episode(yard):
    env, idle = batched_env(yard, creatures=2, max_steps=300), np.zeros(2, int)
    env.reset(seed=1)
    first, died = env.creature(0), np.zeros(2, bool)
    while not died.any():
        first.inject("toxin", 1)
        seen, rewards, died, late, _ = env.step(idle)
    assert (died.tolist(), rewards[0], seen["observation"][0].any()) == ([True, False], 0, False)
    seen, rewards, died, late, _ = env.step(idle)
    assert env.creature(0) != first and seen["observation"][0, 0] > 0.9 and rewards[0] == 0 < rewards[1]
    while not late.any():
        *_, late, _ = env.step(idle)
    assert late.all() and not env.step(idle)[3].any() and env.worlds[0].tick == 5
    with pytest.raises(alife.AlifeError, match="2 whole numbers"):
        env.step([0.5, 1])
