"""Sets what evolved in each run of a batch beside its control, the same births and deaths with no selection.

    uv run python tools/adaptation.py organ coat DIR   # the organ's mean at the end
    uv run python tools/adaptation.py gene eat DIR     # the new gene about a verb that the colony would miss most

For the second, each gene that mutation invented for that verb, and that half of the living have, is cut from them, and
they meet their whole selves in contests. The figure given is the costliest one's, tried again in fresh worlds.
Such genes can cover for each other, so they are also cut all together.
"""

import json
import sys
from collections import ChainMap, Counter
from itertools import compress
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from alife.core.organs import ORGANS
from alife.files.binary.saves import read_save
from alife.files.world_setup import Plan
from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene, family_of
from alife.genetics.genome import Genome
from alife.genetics.strand import Strand
from alife.lab.analysis.control import control_descendants
from alife.lab.experiments.contest import Entry, run_heat
from alife.lab.runs.batches import members
from alife.lab.runs.history import History
from alife.probes.heredity.genes import gene_words

KIND = "creature"
SCREENING, TRIAL = range(2), range(2, 8)  # seeds


def living(run: Path) -> list[Egg]:
    return [life.egg for life in read_save(run / "world.save").census.living.values() if life.egg.genome.kind == KIND]


def organ(name: str, run: Path, history: History) -> dict[str, Any]:
    panel, groups = history.panels[KIND], {"evolved": living(run), "control": control_descendants(history, KIND)}
    means = {
        title: panel.read([egg.genome for egg in eggs]).organs.mean(axis=0) for title, eggs in groups.items() if eggs
    }
    everything = dict(zip(ORGANS, means["evolved"].round(2).tolist(), strict=True)) if "evolved" in means else {}
    return {title: round(float(mean[ORGANS.index(name)]), 3) for title, mean in means.items()} | {"organs": everything}


def gene(verb: str, run: Path, history: History) -> dict[str, Any]:
    eggs, plan = living(run), Plan(history.design.world, history.design.breeds)
    common, control = _common(eggs, verb), _common(control_descendants(history, KIND), verb)
    found = {"genes": round(fmean(len(egg.genome.genes) for egg in eggs)), "control": [*map(gene_words, control)]}

    def kept(cut: list[Gene], seeds: range) -> float:
        entries = [Entry("whole", eggs), Entry("cut", [Egg(genome=_without(egg.genome, cut)) for egg in eggs])]
        whole, lacking = zip(*(run_heat(plan, entries, seed) for seed in seeds), strict=True)
        return fmean(heat.offspring for heat in lacking) / fmean(heat.offspring for heat in whole)

    if not common:
        return found
    best = min(common, key=lambda new: kept([new], SCREENING)) if common[1:] else common[0]
    found |= {"offspring_if_all_cut": round(kept(common, TRIAL), 2)} if common[1:] else {}
    return {"gene": gene_words(best), "offspring_if_cut": round(kept([best], TRIAL), 2), "among": len(common)} | found


def _common(eggs: list[Egg], verb: str) -> list[Gene]:
    """One of each new gene, taken together with its duplicates."""
    own = [
        {family_of(one): one for one in egg.genome.genes.samples() if getattr(one, "verb", None) == verb}
        for egg in eggs
    ]
    counts, samples = Counter(family for genes in own for family in genes), ChainMap(*own)
    return [samples[family] for family in sorted(counts) if family[:4] == "new-" and 2 * counts[family] >= len(eggs)]


def _without(genome: Genome, cut: list[Gene]) -> Genome:
    strand = genome.genes
    kept = [family_of(form.sample) not in map(family_of, cut) for form in strand.forms]
    numbers = strand.numbers[np.repeat(kept, np.diff(strand.starts()))]
    return genome.with_genes(Strand.of([*compress(strand.forms, kept)], numbers))


if __name__ == "__main__":
    what, *names, folder = sys.argv[1:]
    for run in members(Path(folder)) or [Path(folder)]:
        history = History(run, print)
        about = {"run": run.name, "changes": history.design.changes, "generation": round(history.summary["generation"])}
        print(json.dumps(about | {"organ": organ, "gene": gene}[what](*names, run, history)), flush=True)
