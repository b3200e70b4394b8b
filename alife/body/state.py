"""One creature's body, as a row of the population's array."""

from alife.core.limits import MAX_CHEMICALS, MAX_EMITTERS, MAX_REACTIONS, MAX_RECEPTORS, MAX_RESPONSES
from alife.core.names import CAUSES, CHARMS, DRIVE_COUNT, LOCI, SENSES, STIMULI, SUBSTANCES
from alife.core.organs import ORGAN_COUNT
from alife.core.records import Floats, Ints, Record, Table, flag, nested, precise, real, small, whole

# The first places in every creature's blood. Its world's chemicals follow, then those of its own genome.
FIXED_CHEMICALS = SENSES + SUBSTANCES
ALWAYS, DARKNESS, CHILL, WARMTH, EXERTION, ASLEEP, COMPANY, THREAT, PREGNANT, INJURED, LADEN, BEGGING, PACK = range(
    len(SENSES)
)
GERMS, TOXIN, WATER, MEAT, STARCH, GLUCOSE, FAT = range(len(SENSES), len(FIXED_CHEMICALS))

MATURITY, FERTILITY, LABOUR, SLEEP, WEAKNESS, IMMUNITY, BOLDNESS = range(DRIVE_COUNT, len(LOCI))

RECEIVED = STIMULI.index("receive_eat")  # plus a verb
NOURISHED, HURT, THWARTED, DOZED, LAID, STROKED, SLAPPED = range(STIMULI.index("nourished"), STIMULI.index("gorged"))
GORGED, SMELT_FOOD, SMELT_MEAT, ALARMED, WON, LOST = range(STIMULI.index("gorged"), len(STIMULI))


class Reaction(Record):
    takes: Ints = small(2)
    needs: Floats = real(2)  # of each, for one unit of reaction
    uses: Floats = real(2)  # the same, or 0 for a catalyst
    gives: Ints = small(2)
    yields: Floats = real(2)
    rate: float = real()  # share of what can react that does so in a step
    flow: float = real()  # units that reacted in the last step


class Gauge(Record):
    """An emitter or a receptor."""

    reads: int = small()
    feeds: int = small()  # a chemical, or a locus
    threshold: float = real()
    side: float = real()  # 1 to read above the threshold, -1 below
    gain: float = real()


class Response(Record):
    stimulus: int = small()
    chemical: int = small()
    amount: float = real()


class Morsel(Record):
    """Something swallowed that has yet to reach the blood."""

    wait: int = whole()  # ticks; 0 marks an empty place
    chemical: int = small()
    amount: float = real()


class Body(Record, aligned=True):
    age: float = precise()  # in lifespans
    sex: int = small()
    stage: int = small()
    asleep: bool = flag()
    pregnancy: float = real()  # lifespans since conception; 0 if not pregnant
    frailty: float = real()  # how fast old age wears it down, about 1
    longevity: float = real()  # the age at which old age begins, about 1
    stature: float = real()
    speed: float = real()
    sight: float = real()
    bite: float = real()
    upkeep: float = real()  # the cost of running this body and its brain, about 1
    organs: Floats = real(ORGAN_COUNT)
    harm: Floats = real(len(CAUSES))  # it dies when these sum to 1

    loci: Floats = real(len(LOCI))  # the drives, then the functions, each 0..1
    push: Floats = real(DRIVE_COUNT)  # on each drive by its own act this tick, before any clipping
    aftermath: Floats = real(DRIVE_COUNT)  # the same in its last step, by reactions and by what it swallowed earlier

    chemical_count: int = small()
    reaction_count: int = small()
    emitter_count: int = small()
    receptor_count: int = small()
    response_count: int = small()
    morsel_count: int = small()
    level: Floats = real(MAX_CHEMICALS)  # 0..1
    retention: Floats = real(MAX_CHEMICALS)  # share left after one step
    late: Floats = real(MAX_CHEMICALS)  # the changes that make this step's aftermath
    reactions: Table = nested(Reaction, MAX_REACTIONS)
    emitters: Table = nested(Gauge, MAX_EMITTERS)
    receptors: Table = nested(Gauge, MAX_RECEPTORS)
    responses: Table = nested(Response, MAX_RESPONSES)
    gut: Table = nested(Morsel, 12)

    from_meat: float = real()  # the energy that it has had in its life
    from_plants: float = real()

    choosiness: float = real()
    charms: Floats = real(len(CHARMS))  # its own looks
    tastes: Floats = real(len(CHARMS))  # and those that it wants in a mate
    assortment: float = real()
    admiration: float = real()
