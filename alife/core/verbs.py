"""What a creature can do. A new verb is one more line in `VERB_TABLE`."""

from typing import NamedTuple

import numpy as np

# How a verb moves the creature.
TOWARD, AWAY, ROAM, STAY = range(4)


class Verb(NamedTuple):
    name: str
    doing: str  # "is ... a berry"
    motion: int = TOWARD
    seconds: float = 2.0  # the act itself, after the walk
    exertion: float = 0.2  # 0..1, while acting
    intensity: float = 0.0  # of its stimulus on a thing whose effects add nothing; on a creature it is 1
    allure: float = 1.0  # how far doubt about the outcome tempts a creature to try it
    any_thing: bool = False  # every kind of thing accepts it
    social: bool = False  # creatures accept it, and feel it as the stimulus `receive_<name>`
    swallows: bool = False  # takes a portion of the thing


VERB_TABLE = (
    Verb("eat", "eating", seconds=2.5, intensity=1.0, swallows=True),
    Verb("drink", "drinking", seconds=2.5, intensity=1.0, swallows=True),
    Verb("play", "playing with", seconds=4.0, exertion=0.8, intensity=0.15, social=True),
    Verb("hit", "hitting", seconds=1.2, exertion=1.0, intensity=0.6, allure=0.6, social=True),
    Verb("examine", "examining", seconds=2.5, intensity=0.5, any_thing=True, social=True),
    Verb("approach", "approaching", seconds=1.0, exertion=0.0, allure=0.4, any_thing=True, social=True),
    Verb("flee", "fleeing from", AWAY, seconds=0.3, exertion=1.0, allure=0.3, any_thing=True, social=True),
    Verb("cuddle", "cuddling", seconds=3.5, exertion=0.0, intensity=0.3, social=True),
    Verb("court", "courting", seconds=4.0, exertion=0.5, allure=0.3, social=True),
    Verb("rest", "resting", STAY, seconds=5.0, exertion=0.0, intensity=1.0),
    Verb("wander", "wandering", ROAM, seconds=0.3, exertion=0.0, intensity=1.0),
)

VERBS = tuple(verb.name for verb in VERB_TABLE)
VERB_COUNT = len(VERBS)
SEE = VERB_COUNT  # in place of a verb: a concept about what follows seeing a thing
NO_VERB = -1
EAT, PLAY, HIT, FLEE, COURT, REST = (VERBS.index(name) for name in ("eat", "play", "hit", "flee", "court", "rest"))

# The table by column, as kernels read it.
MOTION = np.array([verb.motion for verb in VERB_TABLE])
SECONDS = np.array([verb.seconds for verb in VERB_TABLE])
EXERTION = np.array([verb.exertion for verb in VERB_TABLE])
INTENSITY = np.array([verb.intensity for verb in VERB_TABLE])
ALLURE = np.array([verb.allure for verb in VERB_TABLE])
SWALLOWS = np.array([verb.swallows for verb in VERB_TABLE])


def verb_bits(*names: str) -> int:
    """A set of verbs as a bit mask."""
    return sum(1 << VERBS.index(name) for name in set(names))


ON_CREATURES = verb_bits(*(verb.name for verb in VERB_TABLE if verb.social))
ON_SELF = verb_bits(*(verb.name for verb in VERB_TABLE if verb.motion in (ROAM, STAY)))
THING_VERBS = tuple(verb.name for verb in VERB_TABLE if verb.motion in (TOWARD, AWAY))
