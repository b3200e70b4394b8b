"""The kinds of thing in a creature's world, and what it expects of each."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from alife.core.names import MOODS, SEXES, STAGES
from alife.core.records import Floats
from alife.core.verbs import FEED, HUNT, ON_CREATURES, ON_OTHER_KINDS, ON_SELF, SEE, VERBS
from alife.core.vocabulary import ACQUAINTANCE, ALWAYS, CONDITIONS, NEVER
from alife.probes.mind.neurons import gains
from alife.probes.specimen import Specimen
from alife.probes.wording import input_words
from alife.world.state.kinds import kinds_of

NEITHER = "neither"  # the value of an attribute that does not show
TELLING = 0.04  # a detail gets a row of its own if it shifts an expected change by this much


class Kind(NamedTuple):
    attributes: Mapping[str, tuple[str, ...]]
    verbs: tuple[str, ...]


class Belief(NamedTuple):
    """What it expects of a verb on one kind of thing, or on those of the kind that have one detail."""

    kind: str
    detail: str
    change: Floats  # [drive]
    known: bool  # it has a concept for this kind


def kinds_in(specimen: Specimen) -> dict[str, Kind]:
    def verbs(bits: int) -> tuple[str, ...]:
        return tuple(verb for number, verb in enumerate(VERBS) if bits >> number & 1)

    kinds = {
        name: Kind({key: tuple(dict.fromkeys(values)) for key, values in kind.attributes.items()}, accepted)
        for name, kind in kinds_of(specimen.spec).items()
        for accepted in [tuple(sorted(kind.accepted(), key=VERBS.index))]
    }
    tribes = tuple(dict.fromkeys([specimen.life.tribe, *(colony.tribe for colony in specimen.spec.colony)]))
    fellow = {"sex": SEXES, "age": STAGES, "tribe": tribes, "kin": ("no", "yes", "child"), "mood": MOODS}
    fellow |= {subject: (NEITHER, *values) for subject, values in _by_subject(ACQUAINTANCE).items()}
    stranger = Kind(_by_subject(CONDITIONS), verbs(ON_OTHER_KINDS | bool(specimen.body.bite > 0) << HUNT))
    own = {specimen.life.egg.genome.kind: Kind(fellow, verbs(ON_CREATURES | 1 << FEED))}
    return kinds | dict.fromkeys(sorted(specimen.kinds), stranger) | own | {"self": Kind({}, verbs(ON_SELF))}


def _by_subject(inputs: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    pairs = [name.split("=") for name in inputs]
    return {subject: tuple(value for other, value in pairs if other == subject) for subject, _ in pairs}


def beliefs(specimen: Specimen, verb: int) -> list[Belief]:
    """What it expects a verb to do to each drive, for each kind that accepts it, averaged over the kind's varieties."""
    concepts, vocabulary = specimen.concepts, specimen.vocabulary
    neurons = np.flatnonzero(concepts["verb"] == verb)
    dendrites, weights = concepts["dendrites"][neurons].T, concepts["fast"][neurons] * gains(specimen)[neurons, None]
    found = []
    for name, kind in kinds_in(specimen).items():
        if verb != SEE and VERBS[verb] not in kind.verbs:
            continue
        # Row 0 is the chance that a thing of this kind shows each input. Each later row supposes one detail.
        details = [(subject, value) for subject, values in kind.attributes.items() for value in values]
        own, *inputs = [vocabulary.lookup({"kind": name})[0], *(vocabulary.lookup({s: v})[1] for s, v in details)]
        subjects = np.array([subject for subject, _ in details])
        even = np.array([1 / len(kind.attributes[subject]) for subject, _ in details])
        chance = np.zeros((len(details) + 1, len(vocabulary.names)))
        chance[0, inputs] = even
        chance[1:, inputs] = np.where(subjects[:, None] == subjects, np.eye(len(details)), even)
        chance[:, [ALWAYS, own]], chance[:, NEVER] = 1, 0
        changes = chance[:, dendrites].prod(axis=1) @ weights
        known = bool((dendrites[0] == own).any())
        found.append(Belief(name, "", changes[0], known))
        for row in np.flatnonzero(np.abs(changes - changes[0]).max(axis=1) > TELLING).tolist():
            if inputs[row - 1] != NEVER:
                found.append(Belief(name, input_words("=".join(details[row - 1])), changes[row], known))
    return found
