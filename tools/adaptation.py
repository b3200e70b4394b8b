"""Sets what evolved in each run of a batch beside its control, the same births and deaths with no selection.

    uv run python tools/adaptation.py organ coat DIR   # the organ's mean at the end
    uv run python tools/adaptation.py gene DIR         # the new gene that the colony would miss most

For the second, each instinct, reflex or secretion that mutation invented and that half of the living have is cut from
them, and they meet themselves in a contest. The figure given is the costliest one's, tried again in fresh worlds.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Any

from alife.core.organs import ORGANS
from alife.files.binary.saves import read_save
from alife.files.world_setup import Plan
from alife.genetics.breeding import Egg
from alife.genetics.genes import Instinct, Reflex, Secrete, family_of
from alife.lab.analysis.control import control_descendants
from alife.lab.experiments.contest import Entry, run_heat
from alife.lab.runs.batches import members
from alife.lab.runs.history import History
from alife.probes.heredity.genes import gene_words

KIND = "creature"
SCREENING, TRIAL = range(1), range(1, 6)  # seeds


def living(run: Path) -> list[Egg]:
    return [life.egg for life in read_save(run / "world.save").census.living.values() if life.egg.genome.kind == KIND]


def organ(name: str, run: Path, history: History) -> dict[str, Any]:
    panel, groups = history.panels[KIND], {"evolved": living(run), "control": control_descendants(history, KIND)}
    means = {
        title: panel.read([egg.genome for egg in eggs]).organs.mean(axis=0) for title, eggs in groups.items() if eggs
    }
    everything = dict(zip(ORGANS, means["evolved"].round(2).tolist(), strict=True)) if "evolved" in means else {}
    return {title: round(float(mean[ORGANS.index(name)]), 3) for title, mean in means.items()} | {"organs": everything}


def gene(run: Path, history: History) -> dict[str, Any]:
    eggs, plan = living(run), Plan(history.design.world, history.design.breeds)
    shares, control = _new_genes(eggs), _new_genes(control_descendants(history, KIND))

    def kept(family: str, seeds: range) -> float:
        cut = [egg.genome.with_genes(one for one in egg.genome.genes if family_of(one) != family) for egg in eggs]
        entries = [Entry("whole", eggs), Entry("cut", [Egg(genome=genome) for genome in cut])]
        whole, lacking = zip(*(run_heat(plan, entries, seed) for seed in seeds), strict=True)
        return fmean(heat.offspring for heat in lacking) / fmean(heat.offspring for heat in whole)

    if not (common := [family for family, share in shares.items() if share >= 0.5]):
        return {"gene": None}
    best = min(common, key=lambda family: kept(family, SCREENING))
    sample = next(one for egg in eggs for one in egg.genome.genes if family_of(one) == best)
    figures = {"share": shares[best], "share_in_control": control.get(best, 0), "offspring_if_cut": kept(best, TRIAL)}
    genes = round(fmean(len(egg.genome.genes) for egg in eggs))
    return {"gene": gene_words(sample), "genes": genes} | {name: round(value, 2) for name, value in figures.items()}


def _new_genes(eggs: list[Egg]) -> dict[str, float]:
    circuits = (
        [one for one in egg.genome.genes.samples() if isinstance(one, Instinct | Reflex | Secrete)] for egg in eggs
    )
    counts = Counter(family for genes in circuits for family in {family_of(one) for one in genes})
    return {family: count / len(eggs) for family, count in sorted(counts.items()) if family.startswith("new-")}


if __name__ == "__main__":
    what, *names, folder = sys.argv[1:]
    for run in members(Path(folder)) or [Path(folder)]:
        history = History(run, print)
        about = {"run": run.name, "changes": history.design.changes, "generation": round(history.summary["generation"])}
        print(json.dumps(about | {"organ": organ, "gene": gene}[what](*names, run, history)), flush=True)
