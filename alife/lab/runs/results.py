"""How a run ended, over all its islands."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from alife.files.summaries import summarise_world
from alife.genetics.breeding import Egg
from alife.world.simulation import Simulation
from alife.world.state.census import LEFT, Life

TOTALS = ("population", "eggs", "births", "reached_adulthood", "died_young", "turned_away")


def summarise_run(sims: Sequence[Simulation], eggs_at_sea: int) -> dict[str, Any]:
    parts = [summarise_world(sim) for sim in sims]
    summary = parts[0] if len(parts) == 1 else _combined(parts, eggs_at_sea)
    members = [len(sim.census.members(sim.census.living)) for sim in sims]
    summary["generation"] = mean_generation([part["generation"] for part in parts], members)
    if summary["extinct"]:
        causes = Counter(life.cause for life in _latest(sims) if life.cause != LEFT)
        summary["last_deaths"] = dict(causes.most_common())
    return summary


def mean_generation(generations: Sequence[float], members: Sequence[int]) -> float:
    """Over the islands, from each one's own and its head count. With nobody left, it is the farthest that any got."""
    return fmean(generations, members) if any(members) and len(members) > 1 else max(generations)


def run_digest(islands: Sequence[str]) -> str:
    return islands[0] if len(islands) == 1 else hashlib.sha256("".join(islands).encode()).hexdigest()[:32]


def _combined(parts: list[dict[str, Any]], eggs_at_sea: int) -> dict[str, Any]:
    totals = {key: sum(part[key] for part in parts) for key in TOTALS}
    totals["eggs"] += eggs_at_sea
    deaths, kinds = (sum((Counter(part[key]) for part in parts), Counter()) for key in ("deaths", "kinds"))
    return {
        "tick": parts[0]["tick"],
        **totals,
        "deaths": dict(deaths.most_common()),
        "kinds": dict(kinds),
        "extinct": not (totals["population"] or totals["eggs"]),
        "digest": run_digest([part["digest"] for part in parts]),
        "islands": parts,
    }


def best_egg(sims: Sequence[Simulation]) -> Egg | None:
    best = champion(sims)
    return best.named_egg() if best else None


def champion(sims: Sequence[Simulation]) -> Life | None:
    """Whoever had the most children in the last lifespan, of the first colony's kind if any are left.

    Over the whole run it would often be a founder, which had the empty land to fill.
    """
    first = sims[0].census.kind

    def merit(life: Life) -> tuple[bool, int, int, int]:
        return life.egg.genome.kind == first, life.children, life.egg.generation, life.id

    return max(_latest(sims), key=merit, default=None)


def _latest(sims: Sequence[Simulation]) -> list[Life]:
    """The living, and those who died within a lifespan of the last."""
    lives = [life for sim in sims for life in (sim.census.living | sim.census.dead).values()]
    ends = [sims[0].tick if life.died is None else life.died for life in lives]
    since = max(ends, default=0) - 1 / sims[0].sky.ageing
    return [life for life, end in zip(lives, ends, strict=True) if end >= since]
