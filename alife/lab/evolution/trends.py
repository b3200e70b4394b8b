"""What a run's gene pool did: each trait beside the control, and the variants that swept."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from alife.genetics.traits import NEURONS, Matrix
from alife.lab.evolution.control import null_band
from alife.lab.progress import Progress
from alife.lab.runs.history import History

MOST_TICKS = 200  # of a longer run's readings, an even few are used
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

    @property
    def verdict(self) -> str:
        """At the last reading. The slack is for the rounding in the records."""
        end, low, high = self.mean[-1], self.low[-1], self.high[-1]
        slack = 1e-4 * abs(self.middle[-1])
        return (
            "lost" if np.isnan(end) else "above" if end > high + slack else "below" if end < low - slack else "within"
        )

    @property
    def departure(self) -> float:
        """How far it ends from the control's median, where the edge of the band on that side is 1."""
        gap = self.mean[-1] - self.middle[-1]
        reach = abs((self.high if gap > 0 else self.low)[-1] - self.middle[-1])
        return float(np.nan_to_num(abs(gap) / max(reach, 0.01 * abs(self.middle[-1]), 1e-9)))

    def summary(self) -> dict[str, Any]:
        figures = {"start": self.mean[0], "end": self.mean[-1], "low": self.low[-1], "high": self.high[-1]}
        numbers = {key: _cell(value) for key, value in figures.items()}
        return {"kind": self.kind, "trait": self.trait, **numbers, "verdict": self.verdict}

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

    @property
    def reached(self) -> int:
        return next(tick for tick, share in self.shares.items() if share >= SWEPT)


def head_counts(history: History) -> dict[str, dict[int, Counter[str]]]:
    """By kind, tick of a reading, and island."""
    counts: dict[str, dict[int, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    for row in history.rows("species"):
        counts[row["kind"]][int(row["tick"])][row["island"]] += int(row["count"])
    return counts


def trends(history: History, kind: str, progress: Progress) -> list[Trend]:
    names, read = history.panels[kind].names, sorted(head_counts(history)[kind])
    if not read:
        return []
    ticks = [read[place] for place in np.unique(np.linspace(0, len(read) - 1, MOST_TICKS).round().astype(int))]
    row_of, column_of = ({key: place for place, key in enumerate(keys)} for keys in (ticks, names))
    sums, counts = np.zeros((2, len(ticks), len(names)))
    for row in history.rows("traits"):
        if row["kind"] == kind and (tick := int(row["tick"])) in row_of:
            cell = row_of[tick], column_of[row["trait"]]
            sums[cell] += float(row["mean"]) * int(row["count"])
            counts[cell] += int(row["count"])
    means, band = sums / np.where(counts, counts, np.nan), null_band(history, kind, ticks, progress)
    return [Trend(kind, name, ticks, means[:, column], *band[:, :, column]) for column, name in enumerate(names)]


def featured(history: History) -> list[str]:
    """The traits that a report always shows: those that the founders vary in, and the size of the brain."""
    colonies = history.design.world.colony
    varied = [f"{gene}.{label}" for colony in colonies for gene, labels in colony.varied.items() for label in labels]
    return [*dict.fromkeys(varied), NEURONS]


def sweeps(history: History) -> list[Sweep]:
    """The variants that were rare at the start and that most of the living have at the last reading, earliest first."""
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
    for row in history.rows("mutations"):
        label, new = row["detail"].partition(":")[0], row["detail"].rpartition(" to ")[2]
        key = row["gene"], row["how"] if row["how"] in ("cut", "duplicated") else f"{label} to {new}"
        if int(row["tick"]) < wanted.get(key, 0):
            origins.setdefault(key, (int(row["tick"]), int(row["id"])))
    traced = (sweep._replace(origin=origins.get((sweep.gene, sweep.change))) for sweep in found)
    return sorted(traced, key=lambda sweep: (sweep.reached, sweep.gene))


def _cell(number: float) -> float | None:
    return None if np.isnan(number) else float(f"{number:.6g}")
