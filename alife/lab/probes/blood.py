"""The reactions in a creature's blood, and what is harming it."""

from typing import NamedTuple

from alife.body.physics import GERM_GROWTH, GERMS_KILLED
from alife.body.state import GERMS, IMMUNITY
from alife.core.limits import TICK
from alife.core.names import CAUSES
from alife.genetics.genes import Reaction
from alife.lab.probes.genes import equation
from alife.lab.probes.specimen import Specimen


class Flow(NamedTuple):
    gene: Reaction
    equation: str
    per_minute: float
    waiting: float  # how much there is to react


def reactions(specimen: Specimen) -> list[Flow]:
    body, known = specimen.body, set(specimen.chemicals)
    genes = [gene for gene in specimen.genes.of(Reaction) if known >= {*gene.takes, *gene.gives}]
    return [
        Flow(gene, equation(gene), float(row.flow) * 60 / TICK, float((body.level[row.takes] / row.needs).min()))
        for gene, row in zip(genes, body.reactions[: body.reaction_count], strict=False)
    ]


def harms(specimen: Specimen) -> dict[str, float]:
    """It dies when these sum to 1."""
    return {cause: harm for cause, harm in zip(CAUSES, specimen.body.harm.tolist(), strict=True) if harm > 0.005}


def germs_gaining(specimen: Specimen) -> bool:
    """Whether they multiply faster than its immunity kills them."""
    return bool(GERM_GROWTH * (1 - specimen.body.level[GERMS]) > GERMS_KILLED * specimen.body.loci[IMMUNITY])
