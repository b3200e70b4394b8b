"""Trains PPO to keep a creature well, and compares it with chance and with the creature's own brain.

    uv run --with sb3-contrib tools/train_policy.py [STEPS] [SEED]...

The learner is Stable-Baselines3's MaskablePPO, with its default network. All three are then tried in worlds that it has
not seen. docs/guide/rl.md has the results.
"""

import json
import sys
import time

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.utils import set_random_seed
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from alife.lab.analysis.intervals import mean_of
from alife.rl import batched_env

WORLD, ALONE = "meadow", {"colony.1.count": 0, "colony.1.eggs": 0}
CREATURES, WORLDS, EPISODE = 16, 4, 2400  # an episode is 20 minutes
HELD = 4  # steps for which a choice stands, since a walk and a meal take several seconds
TRIALS = range(1000, 1005)


class Adapter(VecEnv):
    """Stable-Baselines3 has a vector interface of its own."""

    def __init__(self, worlds, seed):
        self.env, self.first_seed = batched_env(WORLD, CREATURES, worlds, max_steps=EPISODE, **ALONE), seed
        super().__init__(
            self.env.num_envs, self.env.single_observation_space["observation"], self.env.single_action_space
        )

    def reset(self):
        self.seen, self.infos = self.env.reset(seed=self.first_seed)
        return self.seen["observation"]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        rewards, ended, actions = np.zeros(self.num_envs, np.float32), np.zeros(self.num_envs, bool), self.actions
        for _ in range(HELD):
            self.seen, reward, died, late, self.infos = self.env.step(actions)
            rewards, ended, actions = rewards + reward / HELD, ended | died | late, np.zeros_like(actions)
        return self.seen["observation"], rewards, ended, [{} for _ in ended]

    def env_method(self, name, *arguments, **keywords):
        return self.seen["action_mask"].astype(bool)

    def get_attr(self, name, indices=None):
        return [None] * self.num_envs

    def env_is_wrapped(self, wrapper, indices=None):
        return [False] * self.num_envs

    def set_attr(self, name, value, indices=None):
        raise NotImplementedError

    def close(self):
        self.env.close()


def trial(policy, seed, held):
    """Mean welfare over an episode, which is 0 after death, and the share that live through it."""
    env = batched_env(WORLD, CREATURES, max_steps=EPISODE, **ALONE)
    seen, infos = env.reset(seed=seed)
    earned, alive = 0.0, np.ones(CREATURES, bool)
    for step in range(EPISODE):
        seen, rewards, died, _, infos = env.step(np.zeros(CREATURES, int) if step % held else policy(seen, infos))
        alive &= ~died
        earned += (rewards * alive).mean()
    return earned / EPISODE, alive.mean()


def show(name, policy, held=HELD, **more):
    welfare, alive = np.transpose([trial(policy, seed, held) for seed in TRIALS])
    figures = {"welfare": np.round(mean_of(welfare), 3).tolist(), "alive": round(alive.mean(), 2)}
    print(json.dumps({"policy": name} | figures | more), flush=True)


def main(steps=300_000, *seeds):
    torch.set_num_threads(1)
    rng = np.random.default_rng(0)
    show("chance", lambda seen, _: (rng.random(seen["action_mask"].shape) * seen["action_mask"]).argmax(axis=1))
    show("its own brain", lambda _, infos: infos["own_choice"], held=1)
    for seed in seeds or range(3):
        set_random_seed(seed)
        began, env = time.process_time(), VecNormalize(Adapter(WORLDS, seed), norm_obs=False)
        learner = MaskablePPO("MlpPolicy", env, n_steps=128, batch_size=512, n_epochs=4, learning_rate=1e-3)
        learner.learn(steps)

        def choose(seen, _, learner=learner):
            return learner.predict(seen["observation"], action_masks=seen["action_mask"].astype(bool))[0]

        show("PPO", choose, seed=seed, choices=steps, seconds=round(time.process_time() - began))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
