"""Works the machines that deeds have set going, and lets those who saw it learn what they do.

No machine can set another going: only a creature or the hand can. What they make is limited, and soon withers.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from alife.brain.foresight.links import APPEARS, OPENS, SETS, take_facts, witness
from alife.brain.state import BY_SURPRISE, EXPERIENCE, MAX_RESULTS, PICTURED, WATCHING, Sight
from alife.core.jit.kernels import entry
from alife.core.limits import MAX_THINGS, TICKS_PER_SECOND
from alife.core.maths import cos, hypot, sin
from alife.core.rng import generator
from alife.core.vocabulary import NONE
from alife.world.environment.mechanisms import is_open, set_attributes
from alife.world.environment.things import add_thing, remove_things, shapes_land, thing_attributes
from alife.world.environment.update import take_portion
from alife.world.spec.habitat import Effect
from alife.world.state.population import Population
from alife.world.state.records import MACHINE_REACH, NOBODY
from alife.world.state.storage import Storage
from alife.world.state.tables import State, loosen

MADE_TICKS = 180 * TICKS_PER_SECOND  # that a made thing lasts, unless its kind says how long it lives
MOST_MADE, MADE_EACH = 200, 2  # at once in a world, and more for each creature
DROP = 1.1  # how far from a machine its product lands


class Result(NamedTuple):
    change: int
    thing: int
    attribute: int = NONE  # that it has gained


def work_machines(population: Population) -> None:
    storage = population.storage
    triggers = storage.state.triggers[: storage.state.trigger_count[0]].copy()
    for trigger in triggers:
        slot, index = int(trigger.slot), int(trigger.thing)
        if storage.state.things[index].kind < 0 or storage.state.things[index].portions == 0:
            continue
        effects = list(storage.spec.kinds.values())[storage.state.things[index].kind].effects
        creature, intent = storage.state.creatures[slot], storage.state.brains[slot].intent
        load = (
            NONE if creature.load == NOBODY else storage.state.kinds[storage.state.things[creature.load].kind].holding
        )
        results = set_going(population, index, (one for n, one in enumerate(effects) if trigger.effects >> n & 1))
        for learner in (slot, *trigger.watchers[: trigger.watcher_count].tolist()):
            source = EXPERIENCE if learner == slot else WATCHING
            learn_results(population, learner, int(intent.verb), intent.sight, int(load), results, source)


def set_going(population: Population, index: int, effects: Iterable[Effect]) -> list[Result]:
    storage, used = population.storage, False
    results: list[Result] = []
    own = thing_attributes(storage, index)["kind"]
    for effect in effects:
        if effect.makes and storage.sky.made < MOST_MADE + MADE_EACH * len(population.census.living):
            results += _make(storage, index, effect.makes, DROP)
        if effect.becomes and not used:
            results, used = results + list(_make(storage, index, effect.becomes, 0)), True
        for name, values in effect.sets.items():
            results += _set(storage, np.array([index]) if name == own else within_reach(storage, index, name), values)
    thing = storage.state.things[index]
    if used and shapes_land(storage, index):
        remove_things(storage, np.array([index]))
    elif used:
        kind, had = storage.state.kinds[thing.kind], int(thing.portions)
        take_portion(thing, kind, storage.tick)
        thing.portions = min(thing.portions, had - 1)
        loosen(storage.state, index)
    return results


def _make(storage: Storage, index: int, product: dict[str, str], distance: float) -> Iterator[Result]:
    if len(storage.state.things) >= MAX_THINGS and not storage.vacant:
        return
    source, rng = storage.state.things[index], generator(storage.seed + storage.tick, "make", index)
    angle, distance = rng.uniform(0.5, 2.6), distance and distance + storage.state.kinds[source.kind].blocks
    x, y = float(source.x) + distance * cos(angle), float(source.y) + distance * sin(angle)
    details = {subject: value for subject, value in product.items() if subject != "kind"}
    made = add_thing(storage, product["kind"], details, x, y, rng)
    thing = storage.state.things[made]
    thing.withers, thing.made = thing.withers or storage.tick + MADE_TICKS, True
    storage.sky.made += 1
    yield Result(APPEARS, made)


def within_reach(storage: Storage, index: int, kind: str) -> np.ndarray:
    things = storage.state.things
    those = np.flatnonzero(things["kind"] == list(storage.spec.kinds).index(kind))
    return those[hypot(things["x"][those] - things[index].x, things["y"][those] - things[index].y) <= MACHINE_REACH]


def _set(storage: Storage, indices: np.ndarray, values: dict[str, str]) -> Iterator[Result]:
    contents = dict(zip(indices.tolist(), storage.state.things["content"][indices].tolist(), strict=True))
    for index in set_attributes(storage, indices, values):
        thing = storage.state.things[index]
        for attribute in storage.vocabulary.encode(values)[1:]:
            opened = attribute == storage.state.kinds[thing.kind].opens
            yield Result(OPENS if opened else SETS, index, attribute)
        if contents[index] and is_open(storage, index) and storage.state.things[contents[index]].portions:
            yield Result(APPEARS, contents[index])


def learn_results(
    population: Population, slot: int, verb: int, sight: Sight, load: int, results: list[Result], source: int
) -> None:
    """Let a creature see that a deed, done with a load, had some results. It misses those that are far out of sight."""
    state = population.state
    creature, brain, work = state.creatures[slot], state.brains[slot], state.workspaces[0]
    if not brain.learns or not brain.wiring.foresight:
        return
    seen = {}
    for change, index, attribute in results:
        thing = state.things[index]
        if hypot(thing.x - creature.x, thing.y - creature.y) <= 2 * state.bodies[slot].sight:
            inputs = thing.attributes[: min(thing.count, PICTURED, brain.wiring.attributes)].tolist()
            seen[change, *(inputs if change == APPEARS else (int(thing.attributes[0]), attribute))] = int(thing.kind)
    for result, ((change, *inputs), kind) in zip(work.results, seen.items(), strict=False):
        result.change, result.count, result.accepts = change, len(inputs), state.kinds[kind].accepts
        result.tool = state.kinds[kind].holding
        result.attributes[:] = (inputs + [NONE] * PICTURED)[:PICTURED]
    work.episode.verb, work.episode.sight, work.episode.context.load = verb, sight, load
    brain.foresight.wanted |= bool(seen)
    population.storage.annexes.fit(brain)
    see_results(state, slot, min(len(seen), MAX_RESULTS), source)
    population.storage.annexes.fit(brain)
    brain.prompt = brain.prompt or BY_SURPRISE


@entry
def see_results(state: State, slot: int, count: int, source: int) -> None:
    """Of the deed and the results in the first workspace."""
    brain, work = state.brains[slot], state.workspaces[0]
    take_facts(brain, work, work.episode.context.load, state.sky[0].tick)
    witness(brain, work, work.episode.verb, work.episode.sight, count, source, state.sky[0].tick)
