"""Common-garden experiments: what a run's genomes do when they are hatched afresh, and so what is inborn in them."""

import math
from collections.abc import Mapping

import numpy as np
import pyarrow

from alife.core.errors import unknown
from alife.core.rng import generator, new_key
from alife.files.text.overrides import changed, changes_in
from alife.genetics.breeding import Egg
from alife.genetics.genes import family_of
from alife.lab.runs.design import Design
from alife.lab.runs.history import History
from alife.lab.studies.query import Query, Trial
from alife.probes.events.columns import on_island
from alife.probes.events.recording import Recording
from alife.world.simulation import Simulation


def check_trial(trial: Trial, design: Design) -> None:
    changed(design.world, changes_in(trial.set))
    kinds, genes = list(design.panels()), [gene.id for egg in design.stock() for gene in egg.genome.genes]
    for kind in set(trial.founders).difference(kinds):
        raise unknown("kind of creature", kind, kinds)
    for gene in set(trial.without).difference(genes):
        raise unknown("gene", gene, genes, listed=False)


def tried(query: Query, trial: Trial, history: History) -> float:
    """The query's answer over a trial's worlds together; NaN if a kind has died out."""
    ticks = {kind: history.design.start if kind in trial.founders else history.tick for kind in history.panels}
    return _answer(query, trial, history, ticks)


def across_time(query: Query, trial: Trial, history: History, ticks: list[int]) -> list[list[float]]:
    """The first kind as it was at each tick, a row each, against all others as they were at each: a CIAO plot (current
    individual against ancestral opponents; Cliff and Miller 1995)."""
    first, *others = history.panels
    return [
        [_answer(query, trial, history, {first: row} | dict.fromkeys(others, column)) for column in ticks]
        for row in ticks
    ]


def _answer(query: Query, trial: Trial, history: History, ticks: Mapping[str, int]) -> float:
    """Every trial of one run has the same worlds."""
    design, tables = history.design, []
    pools = {kind: history.eggs_at(tick, kind) for kind, tick in ticks.items()}
    spec = changed(design.world, changes_in(trial.set))
    kinds = [stock[0].genome.kind for stock in design.breeds]
    if not all(pools[kind] for kind in kinds):
        return math.nan
    colonies = tuple(colony.model_copy(update={"variety": 0, "varied": {}}) for colony in spec.colony)
    for number in range(trial.repeats):
        rng = generator(design.seed, "trial", number)
        seed, breeds = new_key(rng), []
        for colony, kind in zip(colonies, kinds, strict=False):
            drawn = np.resize(rng.permutation(len(pools[kind])), (colony.count + colony.eggs) // 2 + 1)
            breeds.append([_without(pools[kind][place], trial.without) for place in drawn])
        sim = Simulation.create(spec.model_copy(update={"colony": colonies[: len(kinds)]}), seed, breeds)
        batches: list[pyarrow.Table] = []
        recording = Recording(sim, query.events, batches.append)
        sim.step(trial.ticks)
        recording.stop()
        tables += [on_island(batch, number, lambda ids: ids) for batch in batches]
    return query.answer(pyarrow.concat_tables(tables).to_pandas(), 0, trial.ticks)


def _without(egg: Egg, genes: tuple[str, ...]) -> Egg:
    """With their duplicates."""
    if not genes:
        return egg
    return Egg(genome=egg.genome.with_genes(one for one in egg.genome.genes if not {one.id, family_of(one)} & {*genes}))
