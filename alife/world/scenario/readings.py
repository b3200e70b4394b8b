"""The number behind each condition. One that counts events adds those since the last look to its last reading."""

from collections.abc import Iterator
from itertools import product, takewhile

import numpy as np

from alife.brain.room import NODES, WORDS
from alife.brain.state import CUED, LEAF, OVER
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import DRIVES, SEASONS, WEATHERS
from alife.core.records import Floats
from alife.core.verbs import VERBS
from alife.core.vocabulary import NEVER, NIGHT
from alife.world.commands.credit import facts_of
from alife.world.ecosystem import Ecosystem
from alife.world.environment.mechanisms import ROOM
from alife.world.scenario.queries import Act, find_creatures, find_things, input_number, recent_acts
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
            return last + sum(1 for _ in _lately(world, "hatched", condition.kind))
        case when.Died(died=cause):
            return last + sum(cause in ("any", life.cause) for life in _lately(world, "died", condition.kind))
        case when.Did(did=verb):
            acts = recent_acts(world, find_creatures(world, condition.who), [verb], "ended")
            return last + sum(
                act.fits(world, verb, condition.thing, condition.gives)
                and _is_timely(world, act, condition)
                and _lies_at(world, act, condition.beside)
                for act in acts
            )
        case when.Creatures():
            slots = find_creatures(world, condition.creatures, condition.area)
            if condition.feeling:
                slots = slots[state.bodies["loci"][slots, DRIVES.index(condition.feeling)] >= STRONG]
            return (state.brains["bond"][slots] >= condition.bond).sum()
        case when.Things():
            return (state.things["portions"][find_things(world, condition.things, condition.area)] > 0).sum()
        case when.Approve():
            return (
                (_opinions(world, condition.who, condition.approve, condition.thing, condition.time) > CONVICTION)
                .all(axis=1)
                .sum()
            )
        case when.Disapprove():
            opinions = _opinions(world, condition.who, condition.disapprove, condition.thing, condition.time)
            return (opinions < -CONVICTION).all(axis=1).sum()
        case when.WordFor():
            slots, meaning = find_creatures(world, condition.who), input_number(world, condition.word_for)
            knowers = np.repeat(slots, WORDS.counts(state.brains)[slots])
            meanings = world.storage.annexes.gather(state.brains, slots, WORDS)["meaning"]
            return len(np.unique(knowers[(meanings == meaning) & (meanings != NEVER)]))
    raise NotImplementedError(condition)


def _is_timely(world: Ecosystem, act: Act, condition: when.Did) -> bool:
    brain = world.state.brains[act.slot]
    episode, request = brain.episodes[act.place], brain.request
    helped = request.offered_verb == episode.verb and request.offered_at >= brain.cue.heard
    facts = facts_of(world.vocabulary, episode.sight, episode.context)
    wanted = {"after": condition.follows, "time": condition.time}
    cued = episode.bidding == CUED and not helped
    fits = condition.cued in (None, cued) and condition.planned in (None, episode.planned and not episode.bidding)
    return fits and all(f"{key}={value}" in facts for key, value in wanted.items() if value)


def _lies_at(world: Ecosystem, act: Act, kind: str | None) -> bool:
    if kind is None or act.thing["kind"] not in world.spec.kinds:
        return kind is None
    target = world.state.things[world.state.brains[act.slot].episodes[act.place].sight.target]
    x, y = float(target.x), float(target.y)
    return len(find_things(world, {"kind": kind}, (x - ROOM, y - ROOM, x + ROOM, y + ROOM))) > 0


def _lately(world: Ecosystem, what: str, kind: str | None) -> Iterator[Life]:
    """Those of a kind that have had a sort of news since the last look."""
    kind = kind or world.census.ordinary_kind
    for news in takewhile(lambda news: news.tick >= world.tick - LOOK_TICKS, reversed(world.census.news)):
        life = world.census.find(news.creature)
        if news.what == what and news.tick < world.tick and life and life.egg.genome.kind == kind:
            yield life


def _opinions(world: Ecosystem, who: dict[str, str], verb: str, thing: dict[str, str], time: str | None) -> Floats:
    """[creature, sort of thing that fits]: every creature's tree is walked at once, a level at a time."""
    options, brains, inputs = when.varieties(world.spec, thing), world.state.brains, world.vocabulary.inputs
    sorts = np.array(
        [world.vocabulary.lookup(dict(zip(options, sort, strict=True))) for sort in product(*options.values())]
    )
    slots = find_creatures(world, who)
    nodes, counts = world.storage.annexes.gather(brains, slots, NODES), NODES.counts(brains)[slots]
    first = (np.cumsum(counts) - counts)[counts > 0, None]  # where each creature's nodes begin
    node = first + np.full(len(sorts), VERBS.index(verb))
    while (asking := (test := nodes["test"][node]) != LEAF).any():
        alike = inputs["subject"][test][..., None] == inputs["subject"][sorts]
        over = alike & inputs["numeric"][sorts] & (inputs["amount"][sorts] > nodes["cut"][node][..., None])
        yes = np.where((nodes["asks"][node] == OVER)[..., None], over, test[..., None] == sorts).any(axis=2)
        yes |= (test == NIGHT) & (time == "night")
        node = np.where(asking, first + nodes["yes"][node] + ~yes, node)
    return nodes["value"][node]
