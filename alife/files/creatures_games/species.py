"""What each species is known for: its build, temper and diet. The games leave these to sprites, scripts and brain
rules, which cannot be carried over, so they come from the genus gene."""

from typing import Any, NamedTuple

from pydantic import TypeAdapter

from alife.files.creatures_games.draft import Draft, approximated
from alife.genetics.genes import AnyGene, OrganLocus, Physique, Teachability

Data = dict[str, Any]


class Species(NamedTuple):
    size: float  # these two are times the stock's
    obedience: float
    organs: dict[str, float]  # added to the stock's
    genes: tuple[Data, ...]


def _relish(name: str, verb: str, kind: str, drive: str, relief: float) -> tuple[Data, ...]:
    """A deed that it enjoys, and is born knowing that it will."""
    about = {"verb": verb, "when": [f"kind={kind}"]}
    return (
        {"type": "secrete", "id": f"old-joy-of-{name}", "releases": {drive: -relief, "joy": 0.3}} | about,
        {"type": "instinct", "id": f"old-{name}", "drive": drive, "change": -relief} | about,
    )


def _mood(name: str, reads: str, emits: str, gain: float) -> Data:
    return {"type": "emitter", "id": f"old-{name}", "reads": reads, "emits": emits, "gain": gain}


def _features(**looks: float) -> Data:
    return {"type": "appearance", "id": "old-features"} | looks


KNOWN_FOR = {
    "norn": Species(0.98, 1, {}, ()),
    "grendel": Species(
        1.08, 0.55, {"jaw": 0.4, "armour": 0.3, "gut": 0.07},
        (
            _features(snout=0.6, fangs=0.8, crouch=0.3),
            _mood("grudge", "company", "anger", 0.018),
            _mood("solitude", "always", "loneliness", -0.003),
            {"type": "instinct", "id": "old-brawling", "verb": "hit", "when": ["kind=creature"], "drive": "anger"}
            | {"change": -0.3},
            {"type": "instinct", "id": "old-scavenging", "verb": "eat", "when": ["kind=carcass"], "drive": "hunger"}
            | {"change": -0.2},
            *_relish("critters", "eat", "critter", "boredom", 0.35),
        ),
    ),
    "ettin": Species(
        0.88, 0.8, {"fur": 0.2, "legs": 0.06},
        (
            _features(mane=0.6, grey=0.4),
            *_relish("hoarding", "carry", "stone", "boredom", 0.45),
            *_relish("stowing", "drop", "stone", "boredom", 0.2),
            *_relish("roots", "eat", "carrot", "boredom", 0.2),
        ),
    ),
    "geat": Species(1.03, 1, {"ears": 0.2}, _relish("prying", "examine", "creature", "boredom", 0.2)),
}  # fmt: skip


def inherit_species(draft: Draft) -> None:
    if not draft.genus:
        return
    species, fate = KNOWN_FOR[draft.species], approximated("the build, temper and diet of its species")
    for body in draft.genes(Physique):
        if "size" in body.model_fields_set:
            draft.vote(body, "size", body.size * species.size, fate, draft.genus)
    for gene in draft.genes(Teachability):
        if "obedience" in gene.model_fields_set and species.obedience != 1:
            draft.vote(gene, "obedience", gene.obedience * species.obedience, fate, draft.genus)
    for locus in draft.genes(OrganLocus):
        if size := species.organs.get(locus.organ):
            loci = sum(other.organ == locus.organ for other in draft.genes(OrganLocus))
            draft.vote(locus, "adds", locus.adds + size / loci, fate, draft.genus)
    for data in species.genes:
        draft.add(TypeAdapter(AnyGene).validate_python(data))
