"""Prowlers, winter and packs."""

from functools import cache
from statistics import fmean

import numpy as np

from alife.assays.arena import GROWN, SECOND
from alife.assays.protocol import NO_LEARNING, Assay, Figures, Knockout, Subject
from alife.body.state import FAT, WATER
from alife.core.limits import MINUTE
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.files.text.toml import locate, read_world
from alife.genetics.variation.mutation import vary
from alife.world.commands.events import ColdSnap, Raid
from alife.world.commands.husbandry import AllowBreeding, Introduce, Move
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Climate, Colony, Placement
from alife.world.spec.land import Land, Pond
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life

TWINS = 24  # pairs
SIDE, STRAIT, DEPTH = 56, 30, 30  # of three islands, which are out of each other's sight and hearing
SCHOOLED, SHIELDED, TRIAL = range(3)
MEETING, HUNT, WINTER = 8, 12, 8  # minutes
PACK, HUNGRY = 6, 0.3  # prowlers, and the fat that they are held at


@cache
def wilds_spec() -> WorldSpec:
    return read_world(locate("wilds", "world"))


def wariness(subject: Subject, seed: int) -> Figures:
    """One of each pair of twins meets prowlers, and is healed. Then all are hunted on an island new to them."""
    sim, cohorts = _twins_apart(subject, seed, dens=())
    for _ in range(MEETING // 2):
        sim.do(Raid(count=4, minutes=2, at=_middle(SCHOOLED)))
        _nurse(sim, 2)
    _reunite(sim, cohorts)
    start = sim.tick
    raiders = [sim.life(one) for one in sim.do(Raid(count=4, minutes=HUNT, at=_middle(TRIAL)))]
    _keep_hungry(sim, raiders, HUNT)
    lives = [[((life.died or sim.tick) - start) / MINUTE for life in cohort] for cohort in cohorts]
    left = [fmean(life.died is None for life in cohort) for cohort in cohorts]
    return {"effect": fmean(lives[0]), "control": fmean(lives[1]), "alive": left[0], "naive_alive": left[1]}


def sheltering(subject: Subject, seed: int) -> Figures:
    """Twins winter apart, only one of each among dens. Then all winter on an island, with dens, that is new to them."""
    sim, cohorts = _twins_apart(subject, seed, dens=(SCHOOLED, TRIAL))
    sim.do(ColdSnap(degrees=12, minutes=3 * WINTER))
    _nurse(sim, 2 * WINTER)
    _reunite(sim, cohorts)
    shares = []
    for _ in range(WINTER * 30):
        sim.step(2 * SECOND)
        inside = sim.state.creatures["sheltered"]
        shares.append([fmean([inside[life.slot] for life in cohort if life.died is None] or [0]) for cohort in cohorts])
    effect, control = np.mean(shares, 0)
    return {"effect": effect, "control": control}


def packs(subject: Subject, seed: int) -> Figures:
    """The same prowlers, held equally hungry, among the same prey in the wilds."""

    def catch(projects: bool) -> float:
        wilds = wilds_spec()
        prey, pack = wilds.colony[0], wilds.colony[1].model_copy(update={"count": PACK, "ages": (0.3, 0.5)})
        kinds = {name: kind.model_copy(update={"remains_of": ()}) for name, kind in wilds.kinds.items()}
        spec = wilds.model_copy(update={"colony": (prey, pack), "kinds": kinds}).with_settings(projects=projects)
        sim = Simulation.create(spec, seed, [[load_egg(prey.genome)], [hunters_of(subject).egg]])
        _keep_hungry(sim, _of_kind(sim, "prowler"), 2 * WINTER)
        return sim.census.deaths["predation"] / PACK

    return {"effect": catch(True), "control": catch(False)}


def hunters_of(subject: Subject) -> Subject:
    """The subject if it is a prowler, and otherwise the stock one."""
    return subject if subject.egg.genome.kind == "prowler" else Subject(load_egg("prowler"))


def _of_kind(sim: Simulation, kind: str) -> list[Life]:
    return [life for life in sim.census.living.values() if life.egg.genome.kind == kind]


def _area(island: int) -> tuple[float, float, float, float]:
    left = island * (SIDE + STRAIT)
    return left + 1, 1, left + SIDE - 1, DEPTH - 1


def _middle(island: int) -> tuple[float, float]:
    return island * (SIDE + STRAIT) + SIDE / 2, DEPTH / 2


def _twins_apart(subject: Subject, seed: int, dens: tuple[int, ...]) -> tuple[Simulation, list[list[Life]]]:
    """Pairs of identical twins, one of each on the first island and one on the second. None breeds or imitates."""
    wilds, rng = wilds_spec(), generator(seed, "twins")
    straits = tuple(Pond(x=_area(n)[2] + 1 + STRAIT / 2, y=DEPTH / 2, rx=STRAIT / 2, ry=200) for n in range(2))
    stock = {"berry": 50, "water": 8, "ball": 4}
    place = [Placement(kind=kind, count=count, area=_area(n)) for n in range(3) for kind, count in stock.items()]
    spec = WorldSpec(
        land=Land(width=3 * SIDE + 2 * STRAIT, depth=DEPTH, ponds=straits),
        settings=wilds.settings,
        climate=Climate(),
        kinds={name: wilds.kinds[name].model_copy(update={"spreads": None, "lives": 0}) for name in (*stock, "den")},
        place=(*place, *(Placement(kind="den", count=6, area=_area(n)) for n in dens)),
        colony=(Colony(genome="prowler", tribe="raiders"),),
    ).with_settings(learning=True, watching=False, outbreaks=0, lifespan=200)
    sim = Simulation.create(spec, seed, [[load_egg("prowler")]])
    cohorts: list[list[Life]] = [[], []]
    for _ in range(TWINS):
        egg = subject.egg.model_copy(update={"genome": vary(subject.egg.genome, rng)})
        x, y = rng.uniform(1, SIDE - 1), rng.uniform(1, DEPTH - 1)
        for island, cohort in enumerate(cohorts):
            at = x + island * (SIDE + STRAIT), y
            cohort.append(sim.life(sim.do(Introduce(egg=egg, at=at, age=GROWN, sex="male", learns=subject.learns))))
            sim.do(AllowBreeding(creature=cohort[-1].id, allowed=False))
    return sim, cohorts


def _nurse(sim: Simulation, minutes: int) -> None:
    """Let time pass, healing the twins as it does."""
    for _ in range(minutes * 60 + 1):
        sim.step(SECOND)
        sim.state.bodies["harm"][sim.state.order] = 0


def _reunite(sim: Simulation, cohorts: list[list[Life]]) -> None:
    """Set each pair down side by side on the third island, equally fed. A pair that has lost one is left out."""
    rng, (left, far, right, near) = generator(sim.seed, "reunion"), _area(TRIAL)
    pairs = [pair for pair in zip(*cohorts, strict=True) if all(life.died is None for life in pair)]
    cohorts[:] = map(list, zip(*pairs, strict=True))
    for pair in pairs:
        at = rng.uniform(left, right), rng.uniform(far, near)
        for life in pair:
            sim.do(Move(creature=life.id, to=at))
            sim.state.bodies["level"][life.slot, [FAT, WATER]] = 0.5, 0.8


def _keep_hungry(sim: Simulation, prowlers: list[Life], minutes: int) -> None:
    for _ in range(minutes * 6):
        sim.state.bodies["level"][[life.slot for life in prowlers if life.died is None], FAT] = HUNGRY
        sim.step(10 * SECOND)


NO_LOYALTY = Knockout("no loyalty", lambda subject: hunters_of(subject).edited(lambda gene: gene.id == "loyalty"))
WARINESS = Assay(
    "wariness",
    f"minutes lived, out of {HUNT} among hungry prowlers, by creatures that have met some before",
    "their twins, who have not",
    wariness,
    NO_LEARNING,
    margin=0.2,
    slow=True,
)
SHELTERING = Assay(
    "sheltering",
    "share of a winter spent in dens, by creatures that have wintered among dens before",
    "their twins, who wintered without",
    sheltering,
    NO_LEARNING,
    slow=True,
)
PACKS = Assay(
    "packs",
    f"catches by each prowler in {2 * WINTER} minutes, with projects",
    "the same prowlers with no projects",
    packs,
    NO_LOYALTY,
    slow=True,
)
