"""What a creature can do. A new verb is one more line in `VERB_TABLE`."""

from typing import Any, NamedTuple

import numpy as np

# How a verb moves the creature.
TOWARD, AWAY, ROAM, STAY, TO_HAND = range(5)


class Verb(NamedTuple):
    name: str
    participle: str
    past: str
    motion: int = TOWARD
    preposition: str = ""  # before its object, as in "play with a ball"
    seconds: float = 2.0  # the act itself, after the walk
    exertion: float = 0.2  # 0..1, while acting
    intensity: float = 0.0  # of its stimulus on a thing whose effects add nothing; on a creature it is 1
    allure: float = 1.0  # how far doubt about the outcome tempts a creature to try it
    any_thing: bool = False  # every kind of thing accepts it
    social: bool = False  # creatures of its own kind accept it, and feel it as the stimulus `receive_<name>`
    kindness: float = 0.0  # what that adds to their liking for the doer
    runs: bool = False
    dozes: bool = False  # a sleepy creature falls asleep at it
    swallows: bool = False  # takes a portion of the thing
    trick: bool = False  # it comes to mind only on a whim, on request or once taught, and feels like a little game
    shaped_from: tuple[str, ...] = ()  # praise for one of these, as a rough try at it, leads on to it

    def doing(self, thing: str) -> str:
        return self.phrase(self.participle, thing)

    def did(self, thing: str) -> str:
        return self.phrase(self.past, thing)

    def phrase(self, form: str, thing: str) -> str:
        return " ".join(filter(None, (form.replace("_", " "), self.preposition, thing * (thing != "itself"))))


def _trick(name: str, participle: str, past: str, seconds: float, motion: int = STAY, **more: Any) -> Verb:
    return Verb(name, participle, past, motion, seconds=seconds, intensity=1.0, allure=0.3, trick=True, **more)


VERB_TABLE = (
    Verb("eat", "eating", "ate", seconds=2.5, intensity=1.0, swallows=True),
    Verb("drink", "drinking", "drank", seconds=2.5, intensity=1.0, swallows=True),
    Verb(
        "play",
        "playing",
        "played",
        preposition="with",
        seconds=4.0,
        exertion=0.8,
        intensity=0.15,
        social=True,
        kindness=0.2,
    ),
    Verb("hit", "hitting", "hit", seconds=1.2, exertion=1.0, intensity=0.6, allure=0.6, social=True, kindness=-0.35),
    Verb("examine", "examining", "examined", seconds=2.5, intensity=0.5, any_thing=True, social=True),
    Verb("approach", "approaching", "approached", seconds=1.0, exertion=0.0, allure=0.4, any_thing=True, social=True),
    Verb(
        "flee",
        "fleeing",
        "fled",
        AWAY,
        preposition="from",
        seconds=0.3,
        exertion=1.0,
        allure=0.3,
        any_thing=True,
        social=True,
        runs=True,
    ),
    Verb("cuddle", "cuddling", "cuddled", seconds=3.5, exertion=0.0, intensity=0.3, social=True, kindness=0.2),
    Verb("court", "courting", "courted", seconds=4.0, exertion=0.5, allure=0.3, social=True, kindness=0.1),
    Verb("rest", "resting", "rested", STAY, seconds=5.0, exertion=0.0, intensity=1.0, dozes=True),
    Verb("wander", "wandering", "wandered", ROAM, seconds=0.3, exertion=0.0, intensity=1.0),
    Verb(
        "shelter",
        "sheltering",
        "sheltered",
        preposition="at",
        seconds=10.0,
        exertion=0.0,
        intensity=1.0,
        allure=0.9,
        dozes=True,
    ),
    Verb(
        "carry",
        "picking up",
        "picked up",
        seconds=1.2,
        intensity=1.0,
        allure=0.3,
        shaped_from=("approach", "examine", "play"),
    ),
    Verb("drop", "putting down", "put down", seconds=0.8, intensity=1.0, allure=0.6),
    Verb("feed", "feeding", "fed", seconds=2.5, allure=0.2, kindness=0.3),
    Verb("hunt", "hunting", "hunted", seconds=0.4, exertion=1.0, runs=True),
    Verb("track", "following", "followed", seconds=0.5, exertion=0.0, allure=0.4),
    Verb("push", "pushing", "pushed", seconds=1.5, exertion=0.4, intensity=0.5, allure=0.9),
    Verb("ask", "asking about", "asked about", seconds=8.0, exertion=0.0, allure=0.0),
    _trick("sit", "sitting", "sat", 3.5, exertion=0.0, shaped_from=("rest",)),
    _trick("come", "coming", "came", 1.5, TO_HAND, runs=True, shaped_from=("approach", "examine")),
    _trick("stay", "staying", "stayed", 10.0, exertion=0.0),
    _trick("spin", "spinning", "spun", 2.0, exertion=0.6),
    _trick("jump", "jumping", "jumped", 1.5, exertion=0.8),
    _trick("wave", "waving", "waved", 2.5),
    _trick("play_dead", "playing dead", "played dead", 4.5, exertion=0.0),
    _trick("fetch", "fetching", "fetched", 0.8, TOWARD, runs=True, shaped_from=("carry",)),
)

VERBS = tuple(verb.name for verb in VERB_TABLE)
VERB_COUNT = len(VERBS)
SEE = VERB_COUNT  # in place of a verb: a concept about what follows seeing a thing
NO_VERB = -1
EAT, PLAY, HIT, FLEE, COURT, REST = (VERBS.index(name) for name in ("eat", "play", "hit", "flee", "court", "rest"))
CARRY, DROP, FEED, HUNT, TRACK = map(VERBS.index, ("carry", "drop", "feed", "hunt", "track"))
APPROACH, ASK, COME, FETCH, PUSH = map(VERBS.index, ("approach", "ask", "come", "fetch", "push"))

# The table by column, as kernels read it.
MOTION = np.array([verb.motion for verb in VERB_TABLE])
SECONDS = np.array([verb.seconds for verb in VERB_TABLE])
EXERTION = np.array([verb.exertion for verb in VERB_TABLE])
INTENSITY = np.array([verb.intensity for verb in VERB_TABLE])
ALLURE = np.array([verb.allure for verb in VERB_TABLE])
KINDNESS = np.array([verb.kindness for verb in VERB_TABLE])
RUNS = np.array([verb.runs for verb in VERB_TABLE])
DOZES = np.array([verb.dozes for verb in VERB_TABLE])
SWALLOWS = np.array([verb.swallows for verb in VERB_TABLE])
IS_TRICK = np.array([verb.trick for verb in VERB_TABLE])
TRICK_VERBS = np.flatnonzero(IS_TRICK)


def verb_bits(*names: str) -> int:
    """A set of verbs as a bit mask."""
    return sum(1 << VERBS.index(name) for name in set(names))


ON_CREATURES = verb_bits(*(verb.name for verb in VERB_TABLE if verb.social))
ON_OTHER_KINDS = verb_bits("hit", *(verb.name for verb in VERB_TABLE if verb.any_thing))
ON_SELF = verb_bits(*(verb.name for verb in VERB_TABLE if verb.motion not in (TOWARD, AWAY)))
TRICKS = tuple(verb.name for verb in VERB_TABLE if verb.trick)
TRICK_BITS = verb_bits(*TRICKS)
THING_VERBS = tuple(verb.name for verb in VERB_TABLE if verb.motion in (TOWARD, AWAY) and verb.name != "ask")
DEED_VERBS = tuple(dict.fromkeys((*THING_VERBS, *TRICKS, "rest")))  # those that the keeper can judge


def with_object(verb: str, thing: str) -> str:
    """Such as "play with a ball"."""
    return VERB_TABLE[VERBS.index(verb)].phrase(verb, thing)
