"""Says from a world file alone whether its colonies would starve. It counts calories, and knows nothing of skill."""

from alife.body.organs import UNSET, absorption, grasp
from alife.body.physics import BURN
from alife.body.state import FIXED_CHEMICALS, Body
from alife.brain.opinions.phrases import plural
from alife.files.world_setup import Plan
from alife.world.simulation import Simulation
from alife.world.spec.habitat import Kind
from alife.world.state.records import REMOVED

FOODS = ("starch", "meat", "glucose", "fat")
BREEDING = 1.6  # what a breeding colony uses, as times its resting need
SHORT = 0.6  # of the founders: with food for fewer, most will starve


def sample_world(plan: Plan) -> Simulation:
    """With all its things, and one adult of each colony."""
    alone = {"count": 1, "eggs": 0, "variety": 0, "varied": {}, "ages": (0.4, 0.4)}
    colonies = tuple(colony.model_copy(update=alone) for colony in plan.spec.colony)
    spec = plan.spec.model_copy(update={"colony": colonies, "scenario": None})
    return Simulation.create(spec.with_settings(capacity=len(colonies) + 1), 0, plan.breeds)


def shortages(plan: Plan, sample: Simulation) -> list[str]:
    spec, things = plan.spec, sample.state.things["kind"]
    heads = [colony.count + colony.eggs for colony in spec.colony]
    if not any(heads):
        return ["Nobody lives here: add some founders."]
    counts = {name: int((things[things != REMOVED] == number).sum()) for number, name in enumerate(spec.kinds)}
    present = {name: kind for name, kind in spec.kinds.items() if spec.places(name)}
    found = []
    if not any(_gives(kind, "water") > 0 for kind in present.values()):
        found.append("Nothing gives water, so all will die of thirst. A pond needs water placed on its shore.")
    founders = [life for _, life in sorted(sample.census.living.items())]
    for life, stock in zip(founders, plan.breeds, strict=True):
        body, genome = sample.state.bodies[life.slot], stock[0].genome
        number = sum(
            count for count, other in zip(heads, plan.breeds, strict=True) if other[0].genome.kind == genome.kind
        )
        if number and not (body.bite > 0 and number < sum(heads)):
            found += _hunger(f"the {plural(genome.breed)}", body, number, present, counts)
    return list(dict.fromkeys(found))


def _gives(kind: Kind, chemical: str) -> float:
    """At its best."""
    return max((effect.chance * effect.gives.get(chemical, 0) for effect in kind.effects), default=0)


def _hunger(who: str, body: Body, number: int, kinds: dict[str, Kind], counts: dict[str, int]) -> list[str]:
    foods = {name: kind for name, kind in kinds.items() if any(_gives(kind, one) > 0 for one in FOODS)}
    if not foods:
        return ["There is nothing to eat: place a thing that gives starch or meat."]
    meals, reasons = {}, []
    for name, kind in foods.items():
        reached = grasp(body, kind.height, UNSET if kind.hardness is None else kind.hardness)
        digested = sum(_gives(kind, one) * absorption(body, FIXED_CHEMICALS.index(one)) for one in FOODS)
        meals[name] = float(reached * digested)
        if not digested:
            reasons.append(f"cannot digest {name}")
        elif reached < 0.7:
            obstacle = "high" if grasp(body, kind.height, UNSET) < 0.7 else "hard"
            reasons.append(f"get {reached:.0%} of {name}, which is too {obstacle}")
    why = f" They {' and '.join(reasons[:2])}." * bool(reasons)
    renewed = (name for name, kind in foods.items() if not kind.portions or not counts[name] or kind.spreads)
    if any(meals[name] for name in renewed if not foods[name].remains_of):  # there is no telling how much
        return []
    supply = sum(counts[name] * meals[name] / kind.regrow for name, kind in foods.items() if kind.regrow)
    if not supply:
        return [f"No food that {who} can eat grows back, so they will starve.{why}"]
    fed = supply / (BURN * float(body.upkeep) * BREEDING)
    return [f"The food will keep about {fed:.0f} of {who}, and there are {number}.{why}"] * (fed < SHORT * number)
