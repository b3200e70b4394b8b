"""Scripted players, for the tests and for the evidence in docs/evidence/lives.md."""

import numpy as np

import alife
from alife.pets.character import strengths
from alife.pets.family import measurements
from alife.pets.habits import Notes, scan
from alife.world.commands.credit import credit
from alife.world.state.album import Likeness

SECOND = 10
FORBIDDEN = ("critter", "stone")
PRAISE = {"kind": 0.6, "strict": 0.05}  # the share of good deeds that are stroked


def halves_of_life(seed):
    """Twelve founders are followed from hatching to old age, and offered a ball every two minutes. Returns their
    characters, and the strength of each habit in each half of each life."""
    world = alife.World.create("meadow", seed, **{"colony.1.ages": [0, 0], "colony.1.eggs": 0})
    world.keep_stories()
    sim, founders = world._sim, world.creatures[2:14]
    halves = []
    for _ in range(2):
        notes = {one.id: Notes() for one in founders}
        for second in range(20 * 60):
            living = [one for one in founders if one.alive]
            for one in living:
                if (second + 5 * one.id) % 120 == 0:
                    world.hand.offer(one, "ball", "play")
            world.step(SECOND)
            scan(sim, [one._life for one in living if one.alive], notes)
        halves.append({id_: list(strengths(own.habits).values()) for id_, own in notes.items()})
    whole = [one for one in founders if one.alive]
    return [one.character for one in founders], np.array([[half[one.id] for half in halves] for one in whole])


def _court(world, she, he, tries=40):
    """Feed both and pair them until she is expecting. Returns the hatchling."""
    sim = world._sim
    for _ in range(tries):
        for one in (she, he):
            if one.drives["hunger"] > 0.1 or one.chemicals["fat"] < 0.75:
                world.hand.offer(one, "carrot", "eat", size="big")
        world.step(6 * SECOND)
        if not she.expecting and "asleep" not in (she.doing, he.doing):
            world.hand.pair(he, she)
            world.step(14 * SECOND)
        if not (she.alive and he.alive):
            return None
        if she.expecting:
            break
    unborn = sim.census.unborn.get(she.id)
    while unborn and unborn.born is None and (she.alive or unborn.laid):
        if she.alive and she.chemicals["fat"] < 0.45:
            world.hand.offer(she, "carrot", "eat", size="big")
        world.step(10 * SECOND)
    return world.creature(unborn.id) if unborn and unborn.born is not None and unborn.father == he.id else None


def fix_a_coat(seed, litter=5):
    """From a meadow's founders, mate the two who have most copies of one rare coat, generation after generation.
    Returns the generation in which a whole litter showed it, or None after six."""
    world = alife.World.create("meadow", seed, lifespan=180, **{"colony.1.ages": [0.25, 0.4]})

    def best(stock, coat):
        grown = [one for one in stock if one.alive and one.stage == "adult" and not one.expecting]
        pairs = [
            max((one for one in grown if one.sex == sex), key=lambda one: one.coats.get(coat, 0), default=None)
            for sex in ("female", "male")
        ]
        return pairs if all(pairs) else None

    stock = world.creatures
    coat = max(("silver", "mint", "calico", "starry"), key=lambda c: sum(one.coats.get(c, 0) for one in best(stock, c)))
    for one in stock:
        _allow(world, one, False)
    for generation in range(1, 7):
        if not (couple := best(stock[::-1], coat)):
            return None
        young = []
        for _ in range(litter):
            if all(one.alive for one in couple):
                for one in couple:
                    _allow(world, one, True)
                young += filter(None, [_court(world, *couple)])
            for one in world.creatures:
                _allow(world, one, False)
        if len(young) >= 3 and all(one.coats.get(coat) == 2 for one in (*young, *couple)):
            return generation
        while any(one.alive and one.stage not in ("adult", "elder") for one in young):
            world.step(60 * SECOND)
        stock = [*stock, *young]
    return None


def _allow(world, creature, allowed):
    from alife.world.commands.husbandry import AllowBreeding

    world._sim.do(AllowBreeding(creature=creature.id, allowed=allowed))


def resemblances(seed):
    """For each child of the meadow's founders: its distance in looks and temper from its parents' mean, and from the
    mean of two strangers; and whom the journal says that it takes after."""
    world = alife.World.create("meadow", seed)
    world.keep_stories()
    founders, rng = world.creatures, np.random.default_rng(seed)
    world.step(12_000)
    points = {}
    for one in (*founders, *world.creatures):
        points[one.id] = np.array([*measurements(one._life, Likeness.of(one._life)).values()])
    rows = []
    for child in (one for one in world.creatures if one.generation == 1):
        parents = [child.mother.id, child.father.id]
        strangers = rng.choice([one.id for one in founders if one.id not in parents], 2, replace=False)
        gaps = [np.linalg.norm(points[child.id] - (points[a] + points[b]) / 2) for a, b in (parents, strangers)]
        rows.append((*gaps, world._sim.album.of(child._life).takes_after))
    return rows


def keep(world, manner, minutes=12):
    """Look after the four who are nearest the nest. A `kind` keeper strokes good deeds; a `strict` one seldom does, and
    slaps every bite at a critter, a stone or a spotted mushroom; a `cruel` one slaps whenever it likes."""
    rng = np.random.default_rng(1)
    pets = sorted(world.creatures, key=lambda one: abs(one.position[0] - 96))[:4]
    judged = set()
    for second in range(60 * minutes):
        for pet in (one for one in pets if one.alive):
            deed = credit(world._sim, pet._life)  # as the window shows it, beside the hand
            fresh = deed and (pet.id, deed.began) not in judged
            wrong = (
                fresh and deed.verb == "eat" and (deed.thing["kind"] in FORBIDDEN or deed.thing.get("spots") == "yes")
            )
            if manner == "strict" and (second + 15 * pet.id) % 90 == 0:
                world.hand.offer(pet, "critter")
            if (manner == "cruel" and rng.random() < 0.08) or (manner == "strict" and wrong):
                world.hand.slap(pet, 0.8)
            elif fresh and deed.verb in ("eat", "play") and not wrong and rng.random() < PRAISE.get(manner, 0):
                world.hand.pet(pet, 0.8)
            judged.add(deed and (pet.id, deed.began))
        world.step(SECOND)
    return pets
