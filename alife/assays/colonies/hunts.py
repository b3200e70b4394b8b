"""Tactics. Each is tried in staged hunts, against the same creatures on the same ground without it."""

from statistics import fmean

from alife.assays.arena import GROWN, SECOND
from alife.assays.colonies.wilderness import HUNGRY, NO_LOYALTY, hunters_of, wilds_spec
from alife.assays.protocol import Assay, Columns, Figures, Subject, with_value
from alife.body.state import FAT
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.genetics.genes import Instinct
from alife.world.commands.husbandry import Inject, Introduce
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Colony, Placement, Settings
from alife.world.spec.land import Land, Pond
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life

HUNTS = 24  # for each seed
CHASE, STALK = 60, 120  # seconds
SIDE = 90
MIDDLE = SIDE / 2
THINGS = {"den": 24, "berry": 200, "water": 30}
# As one that has been bitten before does.
DREAD = Instinct(id="dread-of-prowlers", when=("kind=prowler",), drive="pain", change=0.6, conviction=0.9)


def dodging(subject: Subject, seed: int) -> Figures:
    """Two prowlers come upon one creature, among dens as scattered as those of the wilds."""

    def escapes(cunning: float) -> float:
        prey, hunters = _with(_wary(subject), cunning=cunning), _with(hunters_of(subject))
        return 1 - fmean(_hunt(prey, hunters, (7, 7), CHASE, seed * HUNTS + hunt) for hunt in range(HUNTS))

    return {"effect": escapes(1), "control": escapes(0)}


def ambushing(subject: Subject, seed: int) -> Figures:
    """Four prowlers sight one creature, on the same ground, before it has seen them."""

    def kills(ambush: float) -> float:
        prey, hunters = _with(_wary(subject)), _with(hunters_of(subject), ambush=ambush)
        return fmean(_hunt(prey, hunters, (12,) * 4, STALK, seed * HUNTS + hunt) for hunt in range(HUNTS))

    return {"effect": kills(1), "control": kills(0)}


def sharing(subject: Subject, seed: int) -> Figures:
    """One of four prowlers sights a creature, while the rest are far behind it and out of sight."""

    def kills(sharing: float) -> float:
        prey, hunters = _with(_wary(subject)), _with(hunters_of(subject), sharing=sharing)
        return fmean(_hunt(prey, hunters, (12, 40, 40, 40), STALK, seed * HUNTS + hunt) for hunt in range(HUNTS))

    return {"effect": kills(1), "control": kills(0)}


def _hunt(prey: Subject, hunters: Subject, gaps: tuple[float, ...], seconds: int, seed: int) -> bool:
    """Whether it ends in a kill. The hunters start so far to the west of the prey."""
    sim, rng = _ground(hunters, seed), generator(seed, "hunt")
    quarry = _enter(sim, prey, (MIDDLE, MIDDLE))
    lives = [_enter(sim, hunters, (MIDDLE - gap, MIDDLE + rng.uniform(-2, 2))) for gap in gaps]
    for hunter in lives:
        sim.do(Inject(creature=hunter.id, chemical="hunger", amount=0.4))
    while quarry.died is None and sim.tick < seconds * SECOND:
        sim.state.bodies["level"][[life.slot for life in lives], FAT] = HUNGRY
        sim.step(5 * SECOND)
    return quarry.cause == "predation"


def _ground(hunters: Subject, seed: int) -> Simulation:
    kinds = {name: kind.model_copy(update={"spreads": None, "lives": 0}) for name, kind in wilds_spec().kinds.items()}
    spec = WorldSpec(
        land=Land(width=SIDE, depth=SIDE, ponds=(Pond(x=20, y=60, rx=5, ry=4), Pond(x=66, y=34, rx=5, ry=4))),
        settings=Settings(lifespan=400, day=10_000, noon_temperature=20, night_temperature=20),
        kinds={name: kinds[name] for name in THINGS},
        place=tuple(Placement(kind=kind, count=count) for kind, count in THINGS.items()),
        colony=(Colony(genome="prowler", tribe="pack", pack=True),),
    )
    return Simulation.create(spec, seed, [[hunters.egg]])


def _enter(sim: Simulation, who: Subject, at: tuple[float, float]) -> Life:
    return sim.life(sim.do(Introduce(egg=who.egg, at=at, age=GROWN, sex="male", learns=who.learns)))


def _wary(subject: Subject) -> Subject:
    """The subject if it is no prowler, and otherwise the stock breed."""
    prey = Subject(load_egg("forager")) if subject.egg.genome.kind == "prowler" else subject
    genome = prey.egg.genome.with_genes([*prey.egg.genome.genes, DREAD])
    return prey._replace(egg=prey.egg.model_copy(update={"genome": genome}))


def _with(subject: Subject, **tactics: float) -> Subject:
    """With these tactics, and no others."""
    return subject.edited(lambda gene: gene.type == "tactics", **{"cunning": 0, "sharing": 0, "ambush": 0} | tactics)


def _by_a_quarter(figures: Columns) -> bool:
    return bool(figures["effect"].mean() >= 1.25 * figures["control"].mean())


DODGING = Assay(
    "dodging",
    "share of chases escaped, by a creature that thinks its moves through",
    "the same creature with no cunning",
    dodging,
    with_value("no foresight", "temperament", foresight=0.0),
    holds=_by_a_quarter,
    slow=True,
)
AMBUSHING = Assay(
    "ambushing",
    "kills in each hunt, by a pack that surrounds its quarry first",
    "the same pack with no ambush",
    ambushing,
    NO_LOYALTY,
    holds=_by_a_quarter,
    slow=True,
)
SHARING = Assay(
    "sharing",
    "kills in each hunt, by a pack that shares its sightings",
    "the same pack with no sharing",
    sharing,
    NO_LOYALTY,
    holds=_by_a_quarter,
    slow=True,
)
