"""The types of gene. A new type is one class here."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from alife.core.limits import MAX_ACQUAINTANCES, MAX_CONCEPTS, MAX_FORESIGHT, MAX_LESSONS, MAX_NOTICED
from alife.core.lobes import LOBE_KINDS
from alife.core.names import DRIVES, LOCI, SEXES, STAGES, STIMULI
from alife.core.verbs import VERBS
from alife.genetics.values import Input, Model, Name, Span, Subject, Wire, one_of, tidy


class PartSort(Enum):
    """Of a part of the body. It sets what the part costs to keep."""

    STRUCTURE = auto()
    SENSE_ORGAN = auto()


Share = Annotated[float, Span(0, 1)]
Structure = Annotated[Share, PartSort.STRUCTURE]
SenseOrgan = Annotated[Share, PartSort.SENSE_ORGAN]
Position = Annotated[float, Span(0, 1, relative=False)]
Seconds = Annotated[float, Span(0.1, 100_000)]
Chemical = Annotated[Name, Wire(pool="chemicals")]
DriveName = Annotated[Name, one_of("drive", DRIVES), Wire(DRIVES)]
VerbName = Annotated[Name, one_of("verb", VERBS), Wire(VERBS)]
LobeId = Annotated[Name, Wire(pool="lobes")]
Amounts = Annotated[dict[Chemical, Annotated[float, Span(0.01, 10)]], Field(max_length=2)]


class Gene(Model):
    """What every gene has."""

    type: str
    id: Name  # genes with the same id are alleles: crossover aligns them
    stage: Annotated[Name, one_of("life stage", STAGES)] = "baby"  # switches on at
    sex: Annotated[Name, one_of("sex", SEXES)] | None = None
    mutate: bool = True
    duplicate: bool = True
    cut: bool = True


def family_of(gene: Gene) -> str:
    """What the ids of a gene and all its duplicates start with."""
    return gene.id.partition("~")[0][:28]


class Lobe(Gene):
    """A group of neurons. What each number means depends on the role: see `core/lobes.py`."""

    type: Literal["lobe"] = "lobe"
    role: Annotated[Name, one_of("lobe role", LOBE_KINDS)]
    size: Annotated[int, Span(1, MAX_CONCEPTS)]
    leak: Share = 0
    threshold: Share = 0
    learning_rate: Share = 0
    migration: Share = 0
    dendrites: Annotated[int, Span(1, 3)] = 3


class Tract(Gene):
    """Lets one lobe feed another."""

    type: Literal["tract"] = "tract"
    source: LobeId
    target: LobeId
    gain: Annotated[float, Span(0, 4)] = 1


class Instinct(Gene):
    """An inborn expectation: doing `verb` (or with none, seeing a thing) `when` these hold will change a drive."""

    type: Literal["instinct"] = "instinct"
    verb: VerbName | None = None
    when: Annotated[tuple[Annotated[Input, Wire(pool="inputs")], ...], Field(min_length=1, max_length=3)]
    drive: DriveName
    change: Annotated[float, Span(-1, 1)]
    conviction: Share = 0.5


class Drive(Gene):
    """How much a drive matters, and for how long after which verbs a late rise in it is blamed on them."""

    type: Literal["drive"] = "drive"
    drive: DriveName
    weight: Annotated[float, Span(0, 8)]
    hindsight: Annotated[float, Span(0, 120)] = 0
    blames: Annotated[tuple[VerbName, ...], Field(max_length=len(VERBS))] = ()


class HalfLife(Gene):
    """How fast a chemical fades, and its level at hatching."""

    type: Literal["half_life"] = "half_life"
    chemical: Chemical
    seconds: Seconds
    start: Share = 0
    lifelong: bool = False  # it times a life, so it slows with the world's lifespan


class Reaction(Gene):
    """Turns up to two chemicals into up to two others. Half of what can react does so in `seconds`."""

    type: Literal["reaction"] = "reaction"
    takes: Annotated[Amounts, Field(min_length=1)]
    gives: Amounts = Field(default_factory=dict)
    seconds: Seconds


class Gauge(Gene):
    """Reads how far a chemical or sense is above a threshold, or below it."""

    reads: Chemical
    threshold: Share = 0
    below: bool = False
    gain: Annotated[float, Span(-20, 20)] = 1


class Emitter(Gauge):
    """Adds gain x its reading to a chemical, each second."""

    type: Literal["emitter"] = "emitter"
    emits: Chemical


class Receptor(Gauge):
    """Adds gain x its reading to a drive or a function of the body."""

    type: Literal["receptor"] = "receptor"
    locus: Annotated[Name, one_of("locus", LOCI), Wire(LOCI)]


class Stimulus(Gene):
    """What happens in the blood when something happens to the creature."""

    type: Literal["stimulus"] = "stimulus"
    on: Annotated[Name, one_of("stimulus", STIMULI), Wire(STIMULI)]
    releases: Annotated[dict[Chemical, Annotated[float, Span(-1, 1)]], Field(min_length=1, max_length=4)]


class Traits(Gene):
    """A gene that sets any of a few traits. Where several genes set the same one, it is their mean."""


class Physique(Traits):
    type: Literal["body"] = "body"
    size: Annotated[float, Span(0.6, 1.5)] = 1
    speed: Annotated[float, Span(0.3, 3)] = 1.3  # units a second
    sight: Annotated[float, Span(2, 20)] = 11  # units
    nose: SenseOrgan = 0
    insulation: Structure = 0
    bite: Structure = 0  # with any, it can hunt


# The parts of a body, with the sort of each. Kernels read one as `body.nose`, and a drawing as `genes.nose`.
BODY_PARTS = {
    name: sort for name, field in Physique.model_fields.items() for sort in field.metadata if isinstance(sort, PartSort)
}


class Temperament(Traits):
    type: Literal["temperament"] = "temperament"
    curiosity: Annotated[float, Span(0, 6)] = 0
    persistence: Share = 0
    laziness: Annotated[float, Span(0, 0.1)] = 0  # score lost for each unit to walk
    whim: Share = 0
    loyalty: Share = 0  # the pull of the part that its pack gives it
    foresight: Annotated[float, Span(0, MAX_FORESIGHT, relative=False)] = 0  # steps, to the nearest whole one
    playfulness: Share = 0.6  # how often a trick comes to mind unasked


class Teachability(Traits):
    type: Literal["teachability"] = "teachability"
    obedience: Annotated[float, Span(0, 2)] = 0
    memory: Annotated[int, Span(1, MAX_LESSONS)] = 1  # lessons kept
    fading: Annotated[float, Span(1, 10_000)] = 60  # minutes until a lesson weighs half
    trust: Share = 0  # how fast it bonds with the keeper
    imitation: Share = 0  # how much it learns from watching others
    chatter: Share = 0  # how readily it speaks
    asking: Share = 0.5  # how often it asks the keeper about what it doubts
    acquaintances: Annotated[int, Span(0, MAX_ACQUAINTANCES)] = 0  # individuals remembered
    notices: Annotated[tuple[Annotated[Subject, Wire(pool="subjects")], ...], Field(max_length=MAX_NOTICED)] = ()


class Appearance(Traits):
    type: Literal["appearance"] = "appearance"
    fur: Position = 0.1  # a place in the palette, where neighbours are alike
    shade: Position = 0.5
    markings: Position = 0  # which pattern
    marking_strength: Position = 0
    ear_length: Position = 0.5
    ear_width: Position = 0.5
    ear_droop: Position = 0
    tail_length: Position = 0.5
    tail_fluff: Position = 0.5
    eye_size: Position = 0.5
    eye_colour: Position = 0.5
    build: Position = 0.5
    tuft: Position = 0.5
    grey: Position = 0  # takes the colour from the coat, which `shade` then runs from silver to charcoal
    snout: Position = 0
    fangs: Position = 0
    mane: Position = 0
    crouch: Position = 0  # from upright to on all fours, and then a narrowing glare


class Preference(Traits):
    """The looks that it wants in a mate."""

    type: Literal["preference"] = "preference"
    choosiness: Annotated[float, Span(0, 8)] = 0
    fur: Position = 0.5
    markings: Position = 0.5
    ear_length: Position = 0.5
    tail_length: Position = 0.5


def _with_tidy_type(gene: Any) -> Any:
    return gene | {"type": tidy(gene["type"])} if isinstance(gene, dict) and "type" in gene else gene


def _types_under(family: type[Gene]) -> Iterator[type[Gene]]:
    for sort in family.__subclasses__():
        yield from _types_under(sort) if sort.__subclasses__() else [sort]


GENE_TYPES = tuple(_types_under(Gene))
if TYPE_CHECKING:
    AnyGene = Gene
else:
    AnyGene = Annotated[reduce(or_, GENE_TYPES), Field(discriminator="type"), BeforeValidator(_with_tidy_type)]
