"""The types of gene. A new type is one class here."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from alife.core.limits import MAX_ACQUAINTANCES, MAX_CONCEPTS, MAX_FORESIGHT, MAX_LESSONS, MAX_NOTICED
from alife.core.lobes import LOBE_KINDS
from alife.core.names import DRIVES, LOCI, MORPHS, REFLEXES, SEXES, STAGES, STIMULI, TRIGGERS
from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.core.verbs import VERBS
from alife.genetics.values import Input, Model, Name, Span, Subject, Wire, one_of, tidy

Share = Annotated[float, Span(0, 1)]
Knack = Annotated[float, Span(0, 4)]  # 1 is usual
Position = Annotated[float, Span(0, 1, relative=False)]
Seconds = Annotated[float, Span(0.1, 100_000)]
Chemical = Annotated[Name, Wire(pool="chemicals")]
DriveName = Annotated[Name, one_of("drive", DRIVES), Wire(DRIVES)]
VerbName = Annotated[Name, one_of("verb", VERBS), Wire(VERBS)]
LobeId = Annotated[Name, Wire(pool="lobes")]
Listened = Annotated[Input, Wire(pool="inputs")]
Releases = dict[Chemical, Annotated[float, Span(-1, 1)]]
Amounts = Annotated[dict[Chemical, Annotated[float, Span(0.01, 10)]], Field(max_length=2)]


class Gene(Model):
    """What every gene has."""

    commonness: ClassVar[float] = 1  # among the genes that mutation invents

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
    kinds: Knack = 1  # these five scale the doubt of a new concept of each shape; see `brain/migration.py`
    details: Knack = 1
    conjunctions: Knack = 1
    generalities: Knack = 1
    occasions: Knack = 1


class Tract(Gene):
    """Lets one lobe feed another or, if there is no such path or it `inhibits`, modulate it."""

    type: Literal["tract"] = "tract"
    source: LobeId
    target: LobeId
    gain: Knack = 1
    inhibits: bool = False


class Instinct(Gene):
    """An inborn expectation: doing `verb` (or with none, seeing a thing) `when` these hold will change a drive."""

    commonness: ClassVar[float] = 12

    type: Literal["instinct"] = "instinct"
    verb: VerbName | None = None
    when: Annotated[tuple[Listened, ...], Field(min_length=1, max_length=3)]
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
    releases: Annotated[Releases, Field(min_length=1, max_length=4)]


class Secrete(Gene):
    """Releases chemicals on doing `verb` `when` these hold. With no verb, it does so each second that they hold."""

    commonness: ClassVar[float] = 3

    type: Literal["secrete"] = "secrete"
    verb: VerbName | None = None
    when: Annotated[tuple[Listened, ...], Field(max_length=3)] = ()
    releases: Annotated[Releases, Field(min_length=1, max_length=2)]


class Reflex(Gene):
    """Gives a call or drops its load: `on` doing a verb, seeing a thing or being in terror, and `when` these hold."""

    commonness: ClassVar[float] = 3

    type: Literal["reflex"] = "reflex"
    on: Annotated[Name, one_of("trigger", TRIGGERS), Wire(TRIGGERS)]
    when: Annotated[tuple[Listened, ...], Field(max_length=3)] = ()
    does: Annotated[Name, one_of("reflex", REFLEXES), Wire(REFLEXES)]
    chance: Position = 1


class OrganLocus(Gene):
    """One of the loci that an organ is the sum of."""

    type: Literal["organ"] = "organ"
    organ: Annotated[Name, one_of("organ", ORGANS)]
    adds: Annotated[float, Span(-1, 1, relative=False, step=0.03)]


class Morph(Gene):
    """The one diploid locus: an egg may get a copy from each parent. It is recessive, and shows only with both."""

    commonness: ClassVar[float] = 0.2

    type: Literal["morph"] = "morph"
    morph: Annotated[Name, one_of("morph", MORPHS)]
    copies: Annotated[int, Span(0, 2, relative=False, step=0.1)]


class Traits(Gene):
    """A gene that sets any of a few traits. Where several genes set the same one, it is their mean."""


class Physique(Traits):
    """Its size, how long it lasts, and where five of its organs start from."""

    type: Literal["body"] = "body"
    size: Annotated[float, Span(0.6, 1.5)] = 1
    speed: Annotated[float, Span(0.3, 3)] = 1.3  # units a second
    sight: Annotated[float, Span(2, 20)] = 11  # units
    nose: Share = 0
    insulation: Share = 0
    bite: Share = 0  # with any, it can hunt
    longevity: Annotated[float, Span(0.6, 1.25)] = 1  # the lifespans until its old age; a longer life costs energy


class Temperament(Traits):
    type: Literal["temperament"] = "temperament"
    curiosity: Annotated[float, Span(0, 6)] = 0
    persistence: Share = 0
    laziness: Annotated[float, Span(0, 0.1)] = 0  # score lost for each unit to walk
    whim: Share = 0
    loyalty: Share = 0  # the pull of the part that its pack gives it
    foresight: Annotated[float, Span(0, MAX_FORESIGHT, relative=False)] = 0  # steps, to the nearest whole one
    playfulness: Share = 0.6  # how often a trick comes to mind unasked
    wonder: Knack = 0.7  # the score for each standard deviation of doubt, at a curiosity of 1
    daring: Knack = 0.6  # and the standard deviations by which it hopes that a harm is overrated
    optimism: Share = 0.1  # and the hunger that it hopes an untried food will ease
    wariness: Annotated[float, Span(0.1, 100)] = 6  # the painful meals that halve its curiosity about food
    recklessness: Annotated[float, Span(0, 20)] = 2  # how much more it hopes of a food, for each unit of desperation
    terror: Knack = 0.5  # a greater dread sets off reflexes, and running from it does not put it to the test
    relief: Annotated[float, Span(0, 50)] = 5  # the intensity of fleeing, for each unit of dread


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


class Tactics(Traits):
    """Ways to hunt and to get away. Each costs energy."""

    type: Literal["tactics"] = "tactics"
    cunning: Position = 0  # the chance that it thinks a move in a chase through, as far as its foresight goes
    sharing: Position = 0  # the chance that it tells its pack of prey that it sees
    ambush: Position = 0  # how long it will lie in wait for its pack to surround a quarry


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
    """The looks and the organs that it wants in a mate."""

    type: Literal["preference"] = "preference"
    choosiness: Annotated[float, Span(0, 8)] = 0
    fur: Position = 0.5
    markings: Position = 0.5
    ear_length: Position = 0.5
    tail_length: Position = 0.5
    assortment: Annotated[float, Span(0, 20)] = 0  # it mostly refuses one whose organ differs by over 1 / this
    admiration: Annotated[float, Span(0, 8)] = 0  # how much it minds the want of an ornament


class Mutability(Traits):
    """The chance of each kind of mutation in its egg, where the world's `mutation` is 1."""

    type: Literal["mutability"] = "mutability"
    changes: Share = 0.02  # these five are for each gene
    growths: Share = 0.04  # in place of the first, for an organ's locus
    rewirings: Share = 0.0005
    duplications: Share = 0.0004
    cuts: Share = 0.0003
    inventions: Share = 0.05  # for the whole egg


STARTING_GENES: dict[str, type[Traits]] = {
    organ.start: Physique if organ.start in Physique.model_fields else Appearance
    for organ in ORGAN_TABLE
    if organ.start
}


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
