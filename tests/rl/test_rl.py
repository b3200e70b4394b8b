import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

import alife
from alife.rl import parallel_env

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
