"""Learning from each other, and words."""

from statistics import fmean

import numpy as np

from alife.api import World
from alife.assays.arena import SECOND, Arena, count, settled_meadow
from alife.assays.protocol import Assay, Figures, Subject, with_value, without_lobe
from alife.core.limits import MINUTE
from alife.probes.diary import Observer
from alife.world.spec.habitat import Placement

HABIT = ("approach", "stone")  # it does nothing at all for the body
PUPILS = 8
NO_IMITATION = with_value("no imitation", "teachability", imitation=0)


def watching(subject: Subject, seed: int) -> Figures:
    """A youngster spends five minutes with an adult. The adult dies, and the youngster is watched for five more."""
    verb, kind = HABIT

    def copies(taught: bool) -> int:
        arena = Arena(subject, seed, Placement(kind=kind, count=4), Placement(kind="ball"))
        model = arena.enter("Model")
        if taught:
            arena.hand.show(model, verb, kind)
        child = arena.enter("Child", age=0)
        for _ in range(5):
            arena.nurse(model)
            arena.watch(child, 1, nursed=True)
        while model.alive:
            arena.set_level(model, toxin=1)
            arena.step(SECOND)
        return count(arena.watch(child, 5, nursed=True), verb, kind=kind)

    return {"effect": copies(True), "control": copies(False)}


def words(subject: Subject, seed: int) -> Figures:
    """It is told the names of two toys and two verbs, and then asked for each pairing."""
    toys, verbs = {"ball": "tama", "drum": "太鼓"}, {"hit": "zoë", "examine": "mira"}

    def obeys(told: bool) -> float:
        arena = Arena(subject, seed, *(Placement(kind=toy) for toy in (*toys, "stone")))
        pip, rng = arena.enter(), np.random.default_rng(seed)
        for toy, verb in [(toy, verb) for toy in toys for verb in verbs] * 2:
            arena.nurse(pip)
            arena.step(5 * SECOND)
            thing = arena.hand.offer(pip, arena.things(toy)[0], verb)
            if told:
                arena.hand.say(toys[toy], pip, pointing_at=thing)
            if arena.takes(pip, thing, verb, seconds=15) and told:
                arena.hand.say(verbs[verb], pip)
        obeyed = []
        for _ in range(20):
            toy, verb = str(rng.choice(list(toys))), str(rng.choice(list(verbs)))
            arena.nurse(pip)
            arena.step(5 * SECOND)
            arena.hand.say(f"Pip, {verbs[verb]} {toys[toy]}!")
            obeyed.append(arena.takes(pip, arena.things(toy)[0], verb, seconds=18))
        return fmean(obeyed)

    return {"effect": obeys(True), "control": obeys(False)}


def tradition(subject: Subject, seed: int) -> Figures:
    """A few founders are taught a habit and a word. The colony is watched once all whom the hand taught are dead."""
    verb, kind = HABIT

    def legacy(watching: bool) -> Figures:
        sim = settled_meadow(subject, seed, watching=watching)
        world = World(sim)
        for pupil in world.creatures[:PUPILS]:
            world.hand.show(pupil, verb, kind)
            world.hand.say("zib", pupil, pointing_at=world.hand.offer(pupil, "berry"))
        taught = [creature for creature in world.creatures if creature.opinions or creature.words]
        while any(creature.alive for creature in taught):
            world.step(MINUTE)
        world.step(10 * MINUTE)
        observers, deeds = [Observer(sim, creature.id) for creature in world.creatures], 0
        for _ in range(5):
            world.step(MINUTE)
            deeds += sum(count(list(observer.news()), verb, kind=kind) for observer in observers)
        heirs = max(len(world.creatures), 1)
        return {
            "habit": sum(creature.opinion(verb, {"kind": kind}) > 0.2 for creature in world.creatures) / heirs,
            "word": sum(creature.words.get("zib") == "kind=berry" for creature in world.creatures) / heirs,
            "deeds_each_in_5_minutes": deeds / max(len(observers), 1),
        }

    on, off = legacy(True), legacy(False)
    both = {"effect": min(on["habit"], on["word"]), "control": max(off["habit"], off["word"])}
    return both | on | {f"unwatched_{name}": value for name, value in off.items()}


WATCHING = Assay(
    "watching",
    "times that a youngster, now alone, does the pointless deed that its elder was taught",
    "its elder was not taught",
    watching,
    NO_IMITATION,
    margin=1,
)
WORDS = Assay(
    "words",
    "share of two-word requests carried out",
    "it was never told the words",
    words,
    without_lobe("word"),
    margin=0.3,
)
TRADITION = Assay(
    "tradition",
    "share of the colony with the habit or the word, whichever is lower, after all who were taught have died",
    "watching off",
    tradition,
    NO_IMITATION,
    margin=0.1,
    slow=True,
)
