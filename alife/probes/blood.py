"""The reactions in a creature's blood, and what is harming it."""

from typing import NamedTuple

from alife.body.physics import GERM_GROWTH, GERMS_KILLED
from alife.body.state import GERMS, IMMUNITY
from alife.core.limits import STEP
from alife.core.names import CAUSES
from alife.genetics.genes import Reaction
from alife.genetics.room import housed
from alife.probes.heredity.genes import equation
from alife.probes.specimen import Specimen


class Flow(NamedTuple):
    gene: Reaction
    equation: str
    per_minute: float
    waiting: float  # how much there is to react


def reactions(specimen: Specimen) -> list[Flow]:
    """With the amounts that physics allows, which may be less than a gene asks for."""
    body, names, flows = specimen.body, specimen.chemicals, []
    for gene, row in zip(housed(specimen.genes.of(Reaction), names), body.reactions, strict=False):
        gives = {
            names[chemical]: float(amount) for chemical, amount in zip(row.gives, row.yields, strict=True) if amount
        }
        words = equation(gene.model_copy(update={"gives": gives}))
        flows.append(Flow(gene, words, float(row.flow) * 60 / STEP, float((body.level[row.takes] / row.needs).min())))
    return flows


def harms(specimen: Specimen) -> dict[str, float]:
    """It dies when these sum to 1."""
    return {cause: harm for cause, harm in zip(CAUSES, specimen.body.harm.tolist(), strict=True) if harm > 0.005}


def germs_gaining(specimen: Specimen) -> bool:
    """Whether they multiply faster than its immunity kills them."""
    return bool(GERM_GROWTH * (1 - specimen.body.level[GERMS]) > GERMS_KILLED * specimen.body.loci[IMMUNITY])
