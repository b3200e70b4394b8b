"""The number behind each condition. One that counts events adds those since the last look to its last reading."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product, takewhile
from typing import TYPE_CHECKING

import numpy as np

from alife.brain.state import LEAF
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import DRIVES, SEASONS, WEATHERS
from alife.core.records import Floats
from alife.core.verbs import VERBS
from alife.core.vocabulary import NEVER
from alife.world.census import Life
from alife.world.scenario import conditions as when
from alife.world.scenario.finding import find_creatures, find_things, input_number, recent_acts
from alife.world.scenario.terms import LOOK_TICKS
from alife.world.society import CONVICTION

if TYPE_CHECKING:
    from alife.world.simulation import Simulation

STRONG = 0.5  # the level at which a drive counts as a feeling


def read(sim: Simulation, condition: when.Condition, last: float) -> float:
    story, state = sim.story, sim.state
    match condition:
        case when.After():
            return (sim.tick - story.entered) / TICKS_PER_SECOND
        case when.Generations():
            return sim.census.generation() - story.generation
        case when.Lessons():
            return int(sim.sky.gestures) - story.gestures
        case when.GoalsMet():
            assert sim.spec.scenario
            return len(story.met) / len(sim.spec.scenario.states[story.state].goals)
        case when.InSeason():
            return sim.sky.season == SEASONS.index(condition.season)
        case when.InWeather():
            return sim.sky.weather == WEATHERS.index(condition.weather)
        case when.Births():
            return last + sum(1 for _ in _lately(sim, "hatched"))
        case when.Died(died=cause):
            return last + sum(cause in ("any", life.cause) for life in _lately(sim, "died"))
        case when.Did(did=verb):
            acts = recent_acts(sim, find_creatures(sim, condition.who), [verb], "ended")
            return last + sum(act.fits(sim, verb, condition.thing, condition.gives) for act in acts)
        case when.Creatures():
            slots = find_creatures(sim, condition.creatures, condition.area)
            if condition.feeling:
                slots = slots[state.bodies["loci"][slots, DRIVES.index(condition.feeling)] >= STRONG]
            return (state.brains["bond"][slots] >= condition.bond).sum()
        case when.Things():
            return (state.things["portions"][find_things(sim, condition.things, condition.area)] > 0).sum()
        case when.Approve():
            return (_opinions(sim, condition.who, condition.approve, condition.thing) > CONVICTION).all(axis=1).sum()
        case when.Disapprove():
            opinions = _opinions(sim, condition.who, condition.disapprove, condition.thing)
            return (opinions < -CONVICTION).all(axis=1).sum()
        case when.WordFor():
            slots, lexicons = find_creatures(sim, condition.who), state.brains["lexicon"]
            meanings = lexicons["words"]["meaning"][slots]
            known = (np.arange(meanings.shape[1]) < lexicons["count"][slots, None]) & (meanings != NEVER)
            return (known & (meanings == input_number(sim, condition.word_for))).any(axis=1).sum()
    raise NotImplementedError(condition)


def _lately(sim: Simulation, what: str) -> Iterator[Life]:
    """The creatures, and not the prowlers, that have had a sort of news since the last look."""
    for news in takewhile(lambda news: news.tick >= sim.tick - LOOK_TICKS, reversed(sim.census.news)):
        life = sim.census.find(news.creature)
        if news.what == what and news.tick < sim.tick and life and life.egg.genome.kind == "creature":
            yield life


def _opinions(sim: Simulation, who: dict[str, str], verb: str, thing: dict[str, str]) -> Floats:
    """[creature, sort of thing that fits]: every creature's tree is walked at once, a level at a time."""
    options, opinions = when.varieties(sim.spec, thing), sim.state.brains["opinions"]
    sorts = np.array(
        [sim.vocabulary.lookup(dict(zip(options, sort, strict=True))) for sort in product(*options.values())]
    )
    slots, nodes = find_creatures(sim, who), opinions["nodes"]
    slots = slots[opinions["node_count"][slots] > 0, None]
    node = np.full((len(slots), len(sorts)), VERBS.index(verb))
    while (asking := (test := nodes["test"][slots, node]) != LEAF).any():
        node = np.where(asking, nodes["yes"][slots, node] + (test[..., None] != sorts).all(axis=2), node)
    return nodes["value"][slots, node]
