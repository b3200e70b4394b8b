"""What an assay is, and how its seeds become a verdict."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene, Lobe
from alife.lab.workers import share_out

Figures = dict[str, float]  # one seed's: `effect`, `control`, and any others
Columns = dict[str, np.ndarray]  # the same over all seeds


class Subject(NamedTuple):
    """Who is tested."""

    egg: Egg
    learns: bool = True

    def edited(self, applies: Callable[[Any], bool], **changes: Any) -> "Subject":
        """With some genes changed or, if there are no changes, cut out."""
        genes: list[Gene] = [
            gene.model_copy(update=changes) if applies(gene) else gene
            for gene in self.egg.genome.genes
            if changes or not applies(gene)
        ]
        return self._replace(egg=self.egg.model_copy(update={"genome": self.egg.genome.with_genes(genes)}))


class Knockout(NamedTuple):
    """A way to switch off the mechanism under test."""

    name: str
    apply: Callable[[Subject], Subject]


def is_lobe(role: str) -> Callable[[Gene], bool]:
    return lambda gene: isinstance(gene, Lobe) and gene.role == role


def without_lobe(role: str) -> Knockout:
    return Knockout(f"the {role} lobe cut", lambda subject: subject.edited(is_lobe(role)))


def with_value(name: str, gene_type: str, **changes: Any) -> Knockout:
    return Knockout(name, lambda subject: subject.edited(lambda gene: gene.type == gene_type, **changes))


NO_LEARNING = Knockout("no learning", lambda subject: subject._replace(learns=False))


class Assay(NamedTuple):
    """It passes if the effect beats the control by more than `margin`, with 95% confidence, and `holds` is true."""

    name: str
    measure: str
    control: str
    trial: Callable[[Subject, int], Figures]
    knockout: Knockout
    margin: float = 0.02
    holds: Callable[[Columns], Any] = lambda figures: True
    slow: bool = False  # minutes, not seconds: run only by name


def run_trials(
    assay: Assay, subject: Subject, seeds: Sequence[int], workers: Executor | None = None
) -> Iterator[Figures]:
    return share_out(workers, assay.trial, [subject] * len(seeds), seeds)


def judge(assay: Assay, trials: Sequence[Figures]) -> dict[str, Any]:
    """Medians over the seeds, with bootstrap intervals, and the verdict."""
    columns = {name: np.array([trial[name] for trial in trials], float) for name in trials[0]}
    difference = interval(columns["effect"] - columns["control"], np.mean)
    return {
        "name": assay.name,
        "measure": assay.measure,
        "compared_with": assay.control,
        "effect": float(np.median(columns["effect"])),
        "control": float(np.median(columns["control"])),
        "interval": interval(columns["effect"], np.median),
        "difference_interval": difference,
        "passed": bool(difference[0] > assay.margin and assay.holds(columns)),
        "seeds": {name: column.tolist() for name, column in columns.items()},
    }


def interval(values: np.ndarray, statistic: Callable[..., Any]) -> list[float]:
    """The 95% bootstrap interval."""
    result = stats.bootstrap((values,), statistic, method="percentile", rng=np.random.default_rng(0))
    return [float(bound) for bound in result.confidence_interval]
