"""A contest: the genomes of several entries hatch side by side, in the same worlds, and live out their lives."""

from collections import abc
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.limits import MINUTE
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.files.binary.packets import SAVE, kind_of
from alife.files.binary.saves import read_save
from alife.files.text.toml import locate
from alife.files.world_setup import Plan
from alife.genetics.breeding import Egg
from alife.lab.analysis.intervals import mean_of
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony


class Entry(NamedTuple):
    name: str
    eggs: list[Egg]  # a genome's own, or those of a save's living members


class Heat(NamedTuple):
    """One entry's means in one world."""

    lifespan: float  # minutes
    offspring: float  # eggs, as mother or father


def read_entry(source: str) -> Entry:
    """A save stands for its living members of its first colony's kind."""
    path = locate(source, "genome")
    if kind_of(path) is not SAVE:
        return Entry(source, [load_egg(source)])
    census = read_save(path).census
    eggs = [life.egg for _, life in sorted(census.living.items())]
    kind = next((egg.genome.kind for egg in (*(life.egg for life in census.stock.values()), *eggs)), None)
    if not (eggs := [egg for egg in eggs if egg.genome.kind == kind]):
        raise AlifeError(f"{path}: nobody of its first colony's kind is alive in this save")
    return Entry(source, eggs)


def check_contest(plan: Plan, entries: Sequence[Entry]) -> None:
    kinds = {entry.eggs[0].genome.kind for entry in entries}
    if len(entries) < 2:
        raise AlifeError("a contest needs at least two entries")
    if len(kinds) > 1:
        raise AlifeError(f"the entries should be of one kind, and these are of {' and '.join(sorted(kinds))}")
    if not places(plan, entries):
        raise AlifeError(
            f"{plan.spec.name} has no colony of the kind {kinds.pop()!r} for the entries to take the place of"
        )


def places(plan: Plan, entries: Sequence[Entry]) -> list[int]:
    """The colonies that the contestants take the place of."""
    kind = entries[0].eggs[0].genome.kind
    colonies = enumerate(zip(plan.spec.colony, plan.breeds, strict=True))
    return [place for place, (colony, stock) in colonies if stock[0].genome.kind == kind and colony.count + colony.eggs]


def run_heat(plan: Plan, entries: Sequence[Entry], seed: int) -> list[Heat]:
    steps = playing(plan, entries, seed)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def playing(plan: Plan, entries: Sequence[Entry], seed: int) -> abc.Generator[None, None, list[Heat]]:
    """A heat, a little at a time.

    Each entry has as many females and males. Their young are left in the world to compete, but are not scored.
    """
    rng, colonies, breeds = generator(seed, "contest"), list(plan.spec.colony), list(plan.breeds)
    for place in places(plan, entries):
        colonies[place], breeds[place] = _field(colonies[place], entries, rng)
    sim = Simulation.create(plan.spec.model_copy(update={"colony": tuple(colonies)}), seed, breeds)
    kind = entries[0].eggs[0].genome.kind
    lives = [life for life in sim.census.living.values() if life.egg.genome.kind == kind]
    while any(life.died is None for life in lives):
        sim.step(MINUTE // 6)
        yield
    sim.step(round(0.1 / sim.sky.ageing))  # for the last fathers' eggs to be laid
    teams = ([life for life in lives if life.egg.genome.breed == str(number)] for number in range(len(entries)))
    return [Heat(*np.mean([((life.died or 0) / MINUTE, life.children) for life in team], axis=0)) for team in teams]


def _field(colony: Colony, entries: Sequence[Entry], rng: Generator) -> tuple[Colony, list[Egg]]:
    """A colony of newborn pairs, with exactly their entry's genes. The name of the breed says which entry."""
    pairs = max((colony.count + colony.eggs) // (2 * len(entries)), 1)
    eggs = []
    for number, entry in enumerate(entries):
        for drawn in np.resize(rng.permutation(len(entry.eggs)), pairs):
            eggs.append(Egg(genome=entry.eggs[drawn].genome.model_copy(update={"breed": str(number)})))
    changes = {"count": 2 * len(eggs), "eggs": 0, "ages": (0, 0), "variety": 0, "varied": {}}
    return colony.model_copy(update=changes), [eggs[place] for place in rng.permutation(len(eggs))]


def standings(entries: Sequence[Entry], heats: Sequence[Sequence[Heat]]) -> list[dict[str, Any]]:
    """Means over the worlds, with 95% intervals. A ratio is to the first entry's figure in the same worlds."""
    lifespans, offspring = np.transpose(heats)  # each [entry, world]
    winners, first = offspring == offspring.max(axis=0), offspring[0]
    results = []
    for entry, lives, young, won in zip(entries, lifespans, offspring, winners, strict=True):
        results.append(
            {"name": entry.name}
            | _estimate("lifespan", lives)
            | _estimate("offspring", young)
            | ratio_of("ratio", young, first)
            | ratio_of("lifespan_ratio", lives, lifespans[0])
            | {"wins": int((won & (winners.sum(axis=0) == 1)).sum())}
            | {"seeds": {"lifespan": lives.tolist(), "offspring": young.tolist()}}
        )
    return results


def ratio_of(name: str, values: np.ndarray, usual: np.ndarray) -> dict[str, Any]:
    """Of two means over the same worlds, with its interval by the delta method."""
    ratio = values.sum() / usual.sum() if usual.any() else None
    return _estimate(name, None if ratio is None else ratio + (values - ratio * usual) / usual.mean())


def _estimate(name: str, values: np.ndarray | None) -> dict[str, Any]:
    """Student's interval, which is honestly wide for a few worlds, as a bootstrap's is not."""
    if values is None:
        return {name: None, f"{name}_interval": None}
    mean, low, high = mean_of(values)
    return {name: mean, f"{name}_interval": [max(low, 0), high]}
