"""The number behind each condition. One that counts events adds those since the last look to its last reading."""

from collections.abc import Iterator
from itertools import product, takewhile

import numpy as np

from alife.brain.state import LEAF
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import DRIVES, SEASONS, WEATHERS
from alife.core.records import Floats
from alife.core.verbs import VERBS
from alife.core.vocabulary import NEVER
from alife.world.ecosystem import Ecosystem
from alife.world.scenario.queries import find_creatures, find_things, input_number, recent_acts
from alife.world.social.imitation import CONVICTION
from alife.world.spec import conditions as when
from alife.world.spec.terms import LOOK_TICKS
from alife.world.state.census import Life

STRONG = 0.5  # the level at which a drive counts as a feeling


def read(world: Ecosystem, condition: when.Condition, last: float) -> float:
    story, state = world.story, world.state
    match condition:
        case when.After():
            return (world.tick - story.entered) / TICKS_PER_SECOND
        case when.Generations():
            return world.census.generation() - story.generation
        case when.Lessons():
            return int(world.sky.gestures) - story.gestures
        case when.GoalsMet():
            assert world.spec.scenario
            return len(story.met) / len(world.spec.scenario.states[story.state].goals)
        case when.InSeason():
            return world.sky.season == SEASONS.index(condition.season)
        case when.InWeather():
            return world.sky.weather == WEATHERS.index(condition.weather)
        case when.Births():
            return last + sum(1 for _ in _lately(world, "hatched"))
        case when.Died(died=cause):
            return last + sum(cause in ("any", life.cause) for life in _lately(world, "died"))
        case when.Did(did=verb):
            acts = recent_acts(world, find_creatures(world, condition.who), [verb], "ended")
            return last + sum(act.fits(world, verb, condition.thing, condition.gives) for act in acts)
        case when.Creatures():
            slots = find_creatures(world, condition.creatures, condition.area)
            if condition.feeling:
                slots = slots[state.bodies["loci"][slots, DRIVES.index(condition.feeling)] >= STRONG]
            return (state.brains["bond"][slots] >= condition.bond).sum()
        case when.Things():
            return (state.things["portions"][find_things(world, condition.things, condition.area)] > 0).sum()
        case when.Approve():
            return (_opinions(world, condition.who, condition.approve, condition.thing) > CONVICTION).all(axis=1).sum()
        case when.Disapprove():
            opinions = _opinions(world, condition.who, condition.disapprove, condition.thing)
            return (opinions < -CONVICTION).all(axis=1).sum()
        case when.WordFor():
            slots, lexicons = find_creatures(world, condition.who), state.brains["lexicon"]
            meanings = lexicons["words"]["meaning"][slots]
            known = (np.arange(meanings.shape[1]) < lexicons["count"][slots, None]) & (meanings != NEVER)
            return (known & (meanings == input_number(world, condition.word_for))).any(axis=1).sum()
    raise NotImplementedError(condition)


def _lately(world: Ecosystem, what: str) -> Iterator[Life]:
    """The creatures, and not the prowlers, that have had a sort of news since the last look."""
    for news in takewhile(lambda news: news.tick >= world.tick - LOOK_TICKS, reversed(world.census.news)):
        life = world.census.find(news.creature)
        if news.what == what and news.tick < world.tick and life and life.egg.genome.kind == "creature":
            yield life


def _opinions(world: Ecosystem, who: dict[str, str], verb: str, thing: dict[str, str]) -> Floats:
    """[creature, sort of thing that fits]: every creature's tree is walked at once, a level at a time."""
    options, opinions = when.varieties(world.spec, thing), world.state.brains["opinions"]
    sorts = np.array(
        [world.vocabulary.lookup(dict(zip(options, sort, strict=True))) for sort in product(*options.values())]
    )
    slots, nodes = find_creatures(world, who), opinions["nodes"]
    slots = slots[opinions["node_count"][slots] > 0, None]
    node = np.full((len(slots), len(sorts)), VERBS.index(verb))
    while (asking := (test := nodes["test"][slots, node]) != LEAF).any():
        node = np.where(asking, nodes["yes"][slots, node] + (test[..., None] != sorts).all(axis=2), node)
    return nodes["value"][slots, node]
