"""What a run's gene pool did: each trait beside the control, and the variants that swept."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from alife.core.records import Ints
from alife.core.rng import generator
from alife.genetics.traits import NEURONS, Matrix
from alife.lab.analysis.gene_dropping import GeneDropping
from alife.lab.analysis.pedigree import pedigree_of
from alife.lab.analysis.significance import path_test, thresholds, verdict
from alife.lab.progress import Progress
from alife.lab.runs.history import History

MOST_TICKS = 200  # of a longer run's readings, an even few are used
REPLAYS, BAND = 200, (2.5, 50, 97.5)  # for the control's band, and its percentiles
SWEPT = 0.5  # the share that a variant must reach


class Trend(NamedTuple):
    """One trait's mean over the living, on all islands together, and the control's band."""

    kind: str
    trait: str
    ticks: list[int]
    mean: Matrix
    low: Matrix
    middle: Matrix
    high: Matrix
    p: float
    threshold: float
    side: int  # 1 if its path lies above the control's, or -1
    tied: bool  # to the other genes in which the founding breeds differ

    def summary(self) -> dict[str, Any]:
        figures = {"start": self.mean[0], "end": self.mean[-1], "low": self.low[-1], "high": self.high[-1]}
        numbers = {key: _cell(value) for key, value in figures.items()}
        test: dict[str, Any] = {"p": self.p, "threshold": self.threshold, "side": self.side, "tied": self.tied}
        words = "lost" if numbers["end"] is None else verdict(**test)
        return {"kind": self.kind, "trait": self.trait, **numbers, **test, "verdict": words}

    def rows(self) -> Iterator[dict[str, Any]]:
        for tick, *figures in zip(self.ticks, self.mean, self.low, self.middle, self.high, strict=True):
            cells = zip(("mean", "control_low", "control_median", "control_high"), map(_cell, figures), strict=True)
            yield {"tick": tick, "kind": self.kind, "trait": self.trait} | dict(cells)


class Sweep(NamedTuple):
    kind: str
    gene: str
    change: str
    shares: dict[int, float]  # by tick; a rare variant is not recorded
    origin: tuple[int, int] | None = None  # the tick and the id of the first mutant; None if a founder had it
    detail: str = ""  # of a new gene: its values when it was invented

    @property
    def reached(self) -> int:
        return next(tick for tick, share in self.shares.items() if share >= SWEPT)


def head_counts(history: History) -> dict[str, dict[int, Counter[str]]]:
    """By kind, tick of a reading, and island."""
    counts: dict[str, dict[int, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for row in history.rows("species"):
        counts[row["kind"]][int(row["tick"])][row["island"]] += int(row["count"])
    return counts


def trends(history: History, progress: Progress) -> list[Trend]:
    """Of every trait of every kind that was ever counted. An organ stands for its loci."""
    counts, foreseen = head_counts(history), varied(history)
    tested = [(kind, name) for kind, panel in history.panels.items() if kind in counts for name in panel.tested]
    levels, found = dict(zip(tested, thresholds([name in foreseen for _, name in tested]), strict=True)), list[Trend]()
    for kind in dict(tested):
        panel, read, pedigree = history.panels[kind], sorted(counts[kind]), pedigree_of(history, kind)
        ticks = [read[place] for place in np.unique(np.linspace(0, len(read) - 1, MOST_TICKS).round().astype(int))]
        means, living = _means(history, kind, ticks), list(map(pedigree.living, ticks))
        differing, tied = _differences(history, kind)
        breeds = panel.read([egg.genome for egg in history.breeds(kind)])
        control = GeneDropping(pedigree, panel, breeds, history.design.world.settings.mutation)
        for name in panel.tested:
            column = panel.names.index(name)
            progress(len(found) / len(tested), "the control")
            rng, level = generator(history.design.seed, f"control {kind}", column), levels[kind, name]
            replays = control.means(column, living, REPLAYS, rng)
            test = path_test(means[:, column], replays, partial(_replayed, control, column, living, rng), level)
            found.append(Trend(kind, name, ticks, means[:, column], *_band(replays), *test, tied and name in differing))
    return found


def _replayed(control: GeneDropping, column: int, living: list[Ints], rng: Generator, at: Ints, count: int) -> Matrix:
    return control.means(column, [living[reading] for reading in at], count, rng)


def _band(replays: Matrix) -> tuple[Matrix, Matrix, Matrix]:
    lost = np.asarray(np.isnan(replays).all(axis=1))  # in every replay
    low, middle, high = np.where(lost, np.nan, np.nanpercentile(np.where(lost[:, None], 0, replays), BAND, axis=1))
    return low, middle, high


def _means(history: History, kind: str, ticks: list[int]) -> Matrix:
    """[tick, trait]"""
    names = history.panels[kind].names
    row_of, column_of = ({key: place for place, key in enumerate(keys)} for keys in (ticks, names))
    sums, counts = np.zeros((2, len(ticks), len(names)))
    for row in history.rows("traits"):
        if row["kind"] == kind and (tick := int(row["tick"])) in row_of:
            cell = row_of[tick], column_of[row["trait"]]
            sums[cell] += float(row["mean"]) * int(row["count"])
            counts[cell] += int(row["count"])
    return sums / np.where(counts, counts, np.nan)


def _differences(history: History, kind: str) -> tuple[list[str], bool]:
    """The traits in which the founding breeds differ, and whether they differ in more than one way."""
    panel, breeds = history.panels[kind], [egg.genome for egg in history.breeds(kind)]
    ways = {(gene, change.partition(" to ")[0]) for gene, change in panel.survey(breeds)[1]}
    values = np.nan_to_num(panel.with_sums(panel.read(breeds)), nan=-np.inf)
    differing = [name for name, column in zip(panel.names, values.T, strict=True) if len(set(column)) > 1]
    return differing, len({panel.organ_of.get(gene, (gene, field)) for gene, field in ways}) > 1


def varied(history: History) -> list[str]:
    """The traits that a run was built to test: those that its world asks for or varies, and its breeds' difference."""
    colonies = history.design.world.colony
    names = [f"{gene}.{label}" for colony in colonies for gene, labels in colony.varied.items() for label in labels]
    names += history.design.world.organs_asked_for()
    differences = (_differences(history, kind) for kind in history.panels)
    return names + [name for differing, tied in differences if not tied for name in differing]


def featured(history: History) -> list[str]:
    """The traits that a report always shows."""
    return [*dict.fromkeys(varied(history)), NEURONS]


def sweeps(history: History) -> list[Sweep]:
    """The variants that were rare at the start and that most of the living have at the last reading.

    New genes come first, and then the earliest.
    """
    counts = head_counts(history)
    shares: dict[tuple[str, str, str], dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for row in history.rows("variants"):
        heads = counts[row["kind"]][tick := int(row["tick"])]
        weight = heads[row["island"]] / heads.total()
        shares[row["kind"], row["gene"], row["change"]][tick] += float(row["share"]) * weight
    spans = {kind: (min(ticks), max(ticks)) for kind, ticks in counts.items()}
    found = [
        Sweep(kind, gene, change, dict(by_tick))
        for (kind, gene, change), by_tick in shares.items()
        if spans[kind][0] not in by_tick and by_tick.get(spans[kind][1], 0) >= SWEPT
    ]
    wanted = {(sweep.gene, sweep.change): min(sweep.shares) for sweep in found}
    origins: dict[tuple[str, str], tuple[int, int]] = {}
    details = defaultdict[str, str](str)
    for row in history.rows("mutations"):
        label, new = row["detail"].partition(":")[0], row["detail"].rpartition(" to ")[2]
        key = row["gene"], row["how"] if row["how"] in ("cut", "duplicated", "invented") else f"{label} to {new}"
        if int(row["tick"]) < wanted.get(key, 0):
            origins.setdefault(key, (int(row["tick"]), int(row["id"])))
            details[row["gene"]] += row["detail"] * (row["how"] == "invented")
    traced = (one._replace(origin=origins.get((one.gene, one.change)), detail=details[one.gene]) for one in found)
    return sorted(traced, key=lambda sweep: (sweep.change != "invented", sweep.reached, sweep.gene))


def _cell(number: float) -> float | None:
    return None if np.isnan(number) else float(f"{number:.6g}")
