"""Three creatures with something wrong, to practise the inspector on. Each lives in a pen cut from the meadow."""

from collections.abc import Callable
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.core.limits import MINUTE, TICKS_PER_SECOND
from alife.core.rng import generator
from alife.core.verbs import EAT
from alife.files.world_setup import plan_world
from alife.genetics.breeding import Egg, breed
from alife.genetics.genes import Reaction
from alife.genetics.variation.mutation import Mutation
from alife.world.commands.credit import Deed
from alife.world.commands.husbandry import AllowBreeding, Inject, Introduce
from alife.world.commands.teaching import Touch
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Placement
from alife.world.spec.land import Land
from alife.world.state.census import Life
from alife.world.state.records import DID

GROWN = 0.3  # lifespans
STALLED = 90_000.0  # seconds, for a reaction


class Case(NamedTuple):
    """A world with the fault just planted. Let a couple of minutes pass for it to show."""

    sim: Simulation
    patient: Life


def forbidden_food(seed: int = 0) -> Case:
    """It was slapped for eating berries, and there is nothing else."""
    sim, stock = _pen("berry", seed)
    patient = _settle(sim, stock, "Pip")
    for colour in sim.spec.kinds["berry"].attributes["colour"] * 2:
        deed = Deed(verb="eat", thing={"kind": "berry", "colour": colour})
        sim.do(Touch(creature=patient.id, strength=-1, deed=deed))
        sim.step(3 * TICKS_PER_SECOND)
    return Case(sim, patient)


def broken_digestion(seed: int = 0) -> Case:
    """A mutation has all but stopped the reaction that digests starch."""
    sim, stock = _pen("berry", seed)
    mother, father = _settle(sim, stock, "Mabel"), _settle(sim, stock, "Otto", "male")
    sim.do(AllowBreeding(creature=father.id, allowed=False))
    egg = breed(mother.named_egg(), father.named_egg(), generator(seed, "fault"))
    sound = next(gene for gene in egg.genome.genes if isinstance(gene, Reaction) and "starch" in gene.takes)
    genes = [gene.model_copy(update={"seconds": STALLED}) if gene is sound else gene for gene in egg.genome.genes]
    mutation = Mutation(gene=sound.id, how="changed", detail=f"seconds: {sound.seconds} to {STALLED}")
    egg = egg.model_copy(update={"genome": egg.genome.with_genes(genes), "mutations": (*egg.mutations, mutation)})
    patient = _settle(sim, egg, "Wisp")
    patient.mother, patient.father, mother.children, father.children = mother.id, father.id, 1, 1
    return Case(sim, patient)


def false_belief(seed: int = 0) -> Case:
    """It was poisoned just after its first carrot, though not by the carrot."""
    sim, stock = _pen("carrot", seed)
    patient = _settle(sim, stock, "Bramble")
    while not meals(sim, patient):
        if sim.tick > 10 * MINUTE:
            raise AlifeError(f"{patient.name} never tried a carrot")
        sim.step()
    sim.do(Inject(creature=patient.id, chemical="toxin", amount=0.6))
    return Case(sim, patient)


def meals(sim: Simulation, life: Life, since: int = 0) -> int:
    """How often its diary says that it has eaten since a tick."""
    events = sim.state.diaries[life.slot].events
    return int(((events["what"] == DID) & (events["verb"] == EAT) & (events["tick"] > since)).sum())


def _pen(food: str, seed: int) -> tuple[Simulation, Egg]:
    """A small, empty field with water and one kind of food; and the meadow's breed."""
    meadow, breeds = plan_world("meadow", day=10_000)
    place = Placement(kind=food, count=14), Placement(kind="water", count=3)
    spec = meadow.model_copy(update={"name": "Pen", "land": Land(width=20, depth=12), "place": place, "colony": ()})
    return Simulation.create(spec, seed, []), breeds[0][0]


def _settle(sim: Simulation, egg: Egg, name: str, sex: str = "female") -> Life:
    return sim.life(sim.do(Introduce(egg=egg.model_copy(update={"name": name}), age=GROWN, sex=sex)))


FAULTS: dict[str, Callable[[], Case]] = {
    "forbidden-food": forbidden_food,
    "broken-digestion": broken_digestion,
    "false-belief": false_belief,
}
