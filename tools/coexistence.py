"""Runs the wilds as shipped, with no rescue, until the prey reach their 15th generation or either kind dies out.

uv run python tools/coexistence.py [SEED]...
"""

import json
import sys
from statistics import fmean

import numpy as np

from alife.core.limits import MINUTE
from alife.files.plans import create_world

GENERATIONS = 15


def history(seed: int) -> dict[str, float]:
    sim = create_world("wilds", seed)
    counts, generation = [], 0.0
    while generation < GENERATIONS:
        sim.step(MINUTE)
        prey = [life for life in sim.census.living.values() if life.egg.genome.kind == "creature"]
        counts.append((len(prey), len(sim.census.living) - len(prey)))
        if not all(counts[-1]):
            break
        generation = fmean(life.egg.generation for life in prey)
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
        "deaths_by_predation": round(sim.census.deaths["predation"] / max(sim.census.deaths.total(), 1), 2),
    }


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:] or range(10)):
        print(json.dumps(history(seed)), flush=True)
