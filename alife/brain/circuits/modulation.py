"""Gain modulation: a tract with no path of its own lets one lobe's activity scale what another adds to a choice."""

from collections.abc import Callable
from functools import reduce
from typing import cast

import numpy as np

from alife.brain.state import TERM_COUNT, TERMS, Brain, Option
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.lobes import LOBE_KINDS, has_path
from alife.core.records import Table
from alife.genetics.expression import NOWHERE

Arousal = Callable[[Brain, int], float]

RESTING = 0.25  # the activity of a lobe in which nothing fires
KINDS = list(LOBE_KINDS.values())
PATHS = np.array([[has_path(source, target) for target in LOBE_KINDS] for source in LOBE_KINDS])
BEHIND = np.array([[term in kind.terms for term in TERMS] for kind in KINDS])  # [role, term]


@kernel
def wire_modulations(brain: Brain, genes: Table) -> None:
    wiring = brain.wiring
    wiring.modulation_count = 0
    for gene in genes:
        if gene.acts.tract and min(gene.tract.source, gene.tract.target) != NOWHERE:
            tract, source, target = gene.tract, genes[gene.tract.source], genes[gene.tract.target]
            modulates = tract.inhibits or not PATHS[source.lobe.role, target.lobe.role]
            if (
                modulates
                and source.acts.lobe
                and target.acts.lobe
                and wiring.modulation_count < len(wiring.modulations)
            ):
                row = wiring.modulations[wiring.modulation_count]
                row.source, row.target, row.gain = (
                    source.lobe.role,
                    target.lobe.role,
                    tract.gain * (1 - 2 * tract.inhibits),
                )
                wiring.modulation_count += 1


@kernel
def set_boosts(brain: Brain, work: Workspace) -> None:
    """What each term is multiplied by in this choice."""
    for term in range(TERM_COUNT):
        work.boosts[term] = 1
    for index in range(brain.wiring.modulation_count):
        row = brain.wiring.modulations[index]
        signal = row.gain * (RESTING + (1 - RESTING) * min(max(_arousal(brain, row.source), 0.0), 1.0))
        for term in range(TERM_COUNT):
            if BEHIND[row.target, term]:
                work.boosts[term] = min(work.boosts[term] * (1 + signal if signal > 0 else 1 / (1 - signal)), 100.0)


@kernel
def boost(work: Workspace, option: Option) -> None:
    for term in range(TERM_COUNT):
        option.terms[term] *= work.boosts[term]


def _or_else(others: Arousal, role: int) -> Arousal:
    """Compiled code cannot loop over functions, so each kind's `arousal` is chained to those before it."""
    arousal = KINDS[role].arousal

    @kernel
    def arousal_up_to(brain: Brain, wanted: int) -> float:
        return arousal(brain) + 0.0 if wanted == role else others(brain, wanted)

    return arousal_up_to


@kernel
def _none(brain: Brain, wanted: int) -> float:
    return 0.0


_arousal: Arousal = reduce(_or_else, range(len(KINDS)), cast(Arousal, _none))
