"""Runs the wilds as shipped, with no rescue, until the prey reach their 15th generation or either kind dies out.

uv run python tools/coexistence.py [SEED]...
"""

import json
import sys
from collections import Counter

import numpy as np

from alife.core.limits import MINUTE
from alife.files.world_setup import create_world
from alife.world.state.census import Life, News

GENERATIONS = 15


def history(seed: int) -> dict[str, float]:
    sim = create_world("wilds", seed)
    counts, generation, causes = [], 0.0, Counter[str]()

    def hear(news: News, life: Life) -> None:
        if news.what == "died" and life.egg.genome.kind == "creature":
            causes[life.cause] += 1

    sim.census.listeners.append(hear)
    while generation < GENERATIONS:
        sim.step(MINUTE)
        counts.append([len(sim.census.members(sim.census.living, kind)) for kind in ("creature", "prowler")])
        if not all(counts[-1]):
            break
        generation = sim.census.generation()
    means, fewest = np.mean(counts, 0).round(1).tolist(), np.min(counts, 0).tolist()
    return {
        "seed": seed,
        "lasted": all(fewest),
        "generations": round(generation, 1),
        "minutes": sim.tick // MINUTE,
        "prey": means[0],
        "fewest_prey": fewest[0],
        "prowlers": means[1],
        "fewest_prowlers": fewest[1],
        "deaths_by_predation": round(causes["predation"] / max(causes.total(), 1), 2),
    }


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:] or range(10)):
        print(json.dumps(history(seed)), flush=True)
