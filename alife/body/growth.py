"""Builds a body from the genes that are switched on, keeping them within physics."""

from collections.abc import Sequence
from typing import Any

from alife.body.physics import EGG_ENERGY
from alife.body.state import ALWAYS, FAT, FIXED_CHEMICALS, GLUCOSE, MEAT, STARCH, TOXIN, WATER, Body
from alife.core.limits import MAX_CHEMICALS, STEP, STEP_TICKS, TICK
from alife.core.maths import halved, power
from alife.core.names import CHARMS, LOCI, STIMULI
from alife.core.records import fill
from alife.genetics.genes import (
    BODY_PARTS,
    Appearance,
    Emitter,
    Gauge,
    HalfLife,
    PartSort,
    Physique,
    Preference,
    Reaction,
    Receptor,
    Stimulus,
)
from alife.genetics.genome import Expression, Genome
from alife.genetics.room import housed

CONSERVED = ({MEAT, STARCH, GLUCOSE, FAT}, {WATER})  # a reaction gives no more of each than it takes
FIRST_SIGNAL = len(FIXED_CHEMICALS)  # from here on, genes may make a chemical from nothing


def chemical_names(genome: Genome, world_chemicals: Sequence[str], fixed: Sequence[str] = FIXED_CHEMICALS) -> list[str]:
    """What each place in a creature's blood holds. Genes that name a chemical past the limit stay dormant."""
    return list(dict.fromkeys((*fixed, *world_chemicals, *genome.chemicals())))[:MAX_CHEMICALS]


def build_body(body: Body, genes: Expression, chemicals: list[str], neurons: int, stretch: float) -> None:
    """Express the genes, leaving the blood as it is. `stretch` is how much longer than stock a life lasts here."""
    place = {name: index for index, name in enumerate(chemicals)}
    physique = genes.traits(Physique)
    body.stature, body.speed, body.sight = physique.size, physique.speed, physique.sight
    amounts = dict.fromkeys(PartSort, 0.0)
    for part, sort in BODY_PARTS.items():
        setattr(body, part, getattr(physique, part))
        amounts[sort] += getattr(body, part)
    frame = 0.18 + 0.45 * physique.size**2 + 0.15 * (body.speed / 1.3) ** 2 + 0.1 * amounts[PartSort.STRUCTURE]
    body.upkeep = frame + 0.1 * body.sight / 11 + 0.04 * amounts[PartSort.SENSE_ORGAN] + 0.1 * neurons / 800
    looks, preference = genes.traits(Appearance), genes.traits(Preference)
    body.charms[:], body.tastes[:] = ([getattr(gene, charm) for charm in CHARMS] for gene in (looks, preference))
    body.choosiness = preference.choosiness

    body.chemical_count = len(chemicals)
    body.retention[:] = 1
    slowed = {}
    for gene in genes.of(HalfLife):
        if place.get(gene.chemical, ALWAYS) > TOXIN:
            slowed[gene.chemical] = stretch if gene.lifelong else 1.0
            body.retention[place[gene.chemical]] = halved(STEP / gene.seconds / slowed[gene.chemical])

    reactions = housed(genes.of(Reaction), place)
    body.reaction_count = fill(body.reactions, [_reaction(gene, place) for gene in reactions])
    emitters = [
        _gauge(
            gene,
            place,
            place[gene.emits],
            TICK
            / slowed.get(gene.emits, 1.0)
            * sum(power(body.retention[place[gene.emits]], n / STEP_TICKS) for n in range(STEP_TICKS)),
        )
        for gene in housed(genes.of(Emitter), place)
    ]
    body.emitter_count = fill(body.emitters, emitters)
    receptors = [_gauge(gene, place, LOCI.index(gene.locus), 1) for gene in housed(genes.of(Receptor), place)]
    body.receptor_count = fill(body.receptors, receptors)
    responses = [
        {"stimulus": STIMULI.index(gene.on), "chemical": place[chemical], "amount": amount}
        for gene in housed(genes.of(Stimulus), place)
        for chemical, amount in gene.releases.items()
        if place.get(chemical, ALWAYS) >= FIRST_SIGNAL
    ]
    body.response_count = fill(body.responses, responses)


def fill_blood(body: Body, genes: Expression, chemicals: list[str], ticks_lived: float = 0) -> None:
    """Give a newly built body its first blood: the yolk, and what is left of each chemical that it starts with."""
    body.level[ALWAYS], body.level[WATER] = 1, 0.8
    body.level[FAT], body.level[GLUCOSE] = 0.85 * EGG_ENERGY, 0.15 * EGG_ENERGY
    for gene in genes.of(HalfLife):
        if gene.chemical in chemicals[FIRST_SIGNAL:]:
            chemical = chemicals.index(gene.chemical)
            body.level[chemical] = gene.start * power(float(body.retention[chemical]), ticks_lived / STEP_TICKS)


def _reaction(gene: Reaction, place: dict[str, int]) -> dict[str, Any]:
    takes = {place[name]: amount for name, amount in gene.takes.items()}
    gives = {place[name]: amount for name, amount in gene.gives.items() if place[name] > TOXIN}
    for family in CONSERVED:
        taken, given = (sum(side.get(chemical, 0) for chemical in family) for side in (takes, gives))
        if given > taken:
            gives |= {chemical: gives[chemical] * taken / given for chemical in family & gives.keys()}
    reactants = (list(takes.items()) * 2)[:2]
    used = [amount if chemical > TOXIN else 0 for chemical, amount in takes.items()]  # the rest only catalyse
    products = [*gives.items(), (ALWAYS, 0), (ALWAYS, 0)][:2]
    return {
        "takes": [chemical for chemical, _ in reactants],
        "needs": [amount for _, amount in reactants],
        "uses": [*used, 0][:2],
        "gives": [chemical for chemical, _ in products],
        "yields": [amount for _, amount in products],
        "rate": 1 - halved(STEP / gene.seconds),
    }


def _gauge(gene: Gauge, place: dict[str, int], feeds: int, scale: float) -> dict[str, Any]:
    return {
        "reads": place[gene.reads],
        "feeds": feeds,
        "threshold": gene.threshold,
        "side": -1 if gene.below else 1,
        "gain": gene.gain * scale,
    }
