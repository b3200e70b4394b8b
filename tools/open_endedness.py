"""The four measures of open-ended evolution of Dolson, Vostinar, Wiser and Ofria (2019), beside the control's.

uv run python tools/open_endedness.py RUN PICTURE

The run must have kept its checkpoints. docs/evidence/natural-history.md gives the command, and defines each measure.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import typer
from matplotlib.figure import Figure
from scipy.stats import entropy

from alife.genetics.breeding import Egg
from alife.genetics.genes import family_of
from alife.genetics.traits import Panel, Variant
from alife.lab.analysis.control import control_colonies
from alife.lab.analysis.species import Species, classify
from alife.lab.runs.history import History
from alife.lab.runs.islands import COMMON
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec

KNOCKOUTS = 3  # the moments at which genes are cut
SETTLERS, TRIAL, REPEATS = 24, 3000, 8  # creatures, ticks, and the trials of whole genomes
TITLES = {
    "change": "Change: lasting variants that were not there before",
    "novelty": "Novelty: those never seen until now",
    "complexity": "Complexity: genes that matter",
    "ecology": "Ecology: diversity of species, in bits",
    "genes": "Genes in a genome",
    "eggs": "Eggs laid in a trial",
}


def turnover(panel: Panel, colonies: Sequence[list[Egg]]) -> dict[str, list[float]]:
    """A variant counts if it is common at one checkpoint and still at the next, which is their persistence filter."""
    common, ecology, known = [], [], list[Species]()
    for eggs in colonies:
        reading, counts = panel.survey([egg.genome for egg in eggs], COMMON)
        common.append({variant for variant, count in counts.items() if count >= COMMON * len(eggs)})
        species = classify(panel.in_steps(panel.with_sums(reading)), panel.names[:-1], known, lambda: "")
        ecology.append(float(entropy(np.bincount(species), base=2)))
    lasting = [now & later for now, later in pairwise(common)]
    seen, change, novelty = set[Variant](), list[float](), list[float]()
    for before, now in zip([set(), *lasting], lasting, strict=False):
        change.append(len(now - before))
        novelty.append(len(now - seen))
        seen |= now
    genes = [float(np.mean([len(egg.genome.genes) for egg in eggs])) for eggs in colonies]
    return {"change": change, "novelty": novelty, "ecology": ecology, "genes": genes}


def eggs_laid(world: WorldSpec, eggs: Sequence[Egg], seed: int, cut: str = "") -> int:
    """By a sample of a colony, hatched afresh, without one gene and its duplicates."""
    sample = [eggs[place] for place in np.linspace(0, len(eggs) - 1, SETTLERS // 4).astype(int)]
    stock = [Egg(genome=egg.genome.with_genes(g for g in egg.genome.genes if family_of(g) != cut)) for egg in sample]
    colony = world.colony[0].model_copy(update={"count": SETTLERS, "ages": (0.0, 0.4)})
    sim = Simulation.create(
        world.model_copy(update={"colony": (colony,)}).with_settings(mutation=0, capacity=SETTLERS), seed, [stock]
    )
    sim.step(TRIAL)
    return sim.census.births + sim.census.turned_away + len(sim.census.eggs)


def knockouts(world: WorldSpec, eggs: list[Egg]) -> tuple[float, float]:
    """The genes that most have and whose loss costs half of the eggs, twice running; and the eggs with none lost."""
    whole = float(np.mean([eggs_laid(world, eggs, seed) for seed in range(REPEATS)]))
    families = [family for egg in eggs for family in {family_of(gene) for gene in egg.genome.genes}]
    names, counts = np.unique(families, return_counts=True)
    shared = names[counts > len(eggs) / 2].tolist() if whole >= SETTLERS / 4 else []
    return sum(all(eggs_laid(world, eggs, seed, cut) < whole / 2 for seed in (0, 1)) for cut in shared), whole


def measured(
    history: History, panel: Panel, colonies: Iterable[list[Egg]], first: tuple[float, float]
) -> dict[str, dict[int, float]]:
    """By the number of the checkpoint. `first` is the founders' knockouts."""
    colonies = list(colonies)
    found = {name: dict(enumerate(values)) for name, values in turnover(panel, colonies).items()}
    moments = np.linspace(0, len(colonies) - 1, KNOCKOUTS).round().astype(int).tolist()
    cuts = {moment: knockouts(history.design.world, colonies[moment]) if moment else first for moment in moments}
    return found | {name: {at: both[n] for at, both in cuts.items()} for n, name in enumerate(("complexity", "eggs"))}


def main(run: Path, picture: Path) -> None:
    history = History(run, print)
    kind, panel = next(iter(history.panels.items()))
    ticks = sorted(int(folder.name) for folder in (run / "checkpoints").iterdir() if folder.name.isdigit())
    ticks = [tick for tick in ticks if tick % ticks[1] == 0]  # the last comes early
    stats = history.frame("stats")
    generations = np.interp(ticks, stats["tick"], stats["generation"]).round().astype(int).tolist()
    first = knockouts(history.design.world, history.eggs_at(0, kind))
    results = {
        "the run": measured(history, panel, (history.eggs_at(tick, kind) for tick in ticks), first),
        "with no selection": measured(history, panel, control_colonies(history, kind, ticks), first),
    }
    print(json.dumps({"generations": generations} | results))
    figure = Figure((11, 5.4), layout="constrained")
    for axes, (name, title) in zip(figure.subplots(2, 3).flat, TITLES.items(), strict=True):
        for (label, found), colour in zip(results.items(), ("#3f8f4f", "#a39584"), strict=True):
            axes.plot([generations[at] for at in found[name]], list(found[name].values()), ".-", c=colour, label=label)
        axes.set_title(title, loc="left", fontsize=10)
        axes.set(xlabel="generation", ylim=(0, None))
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].legend(frameon=False)
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    typer.run(main)
