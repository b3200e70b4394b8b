"""Builds a brain from the genes that are switched on, leaving what it has learnt in place."""

from itertools import product
from typing import Any, NamedTuple

from alife.brain.state import Brain, Wiring
from alife.core.limits import (
    MAX_ATTRIBUTES,
    MAX_CONCEPT_LOBES,
    MAX_CONCEPTS,
    MAX_IN_SIGHT,
    MAX_LESSONS,
    MAX_WORDS,
    TICK,
    TICKS_PER_SECOND,
)
from alife.core.names import DRIVE_COUNT, DRIVES, INPUT_ROLES
from alife.core.records import fill
from alife.core.verbs import NO_VERB, SEE, VERBS
from alife.core.vocabulary import ALWAYS, NEVER, Vocabulary
from alife.genetics.genes import Drive, Instinct, Lobe, Teachability, Temperament, Tract
from alife.genetics.genome import Expression


class Role(NamedTuple):
    """All the lobes of one role, taken together."""

    size: int = 0
    leak: float = 0
    threshold: float = 0


class Anatomy:
    """The lobes that work now, and the tracts between them."""

    def __init__(self, genes: Expression, lesions: tuple[str, ...] = ()) -> None:
        self.lobes = {lobe.id: lobe for lobe in genes.of(Lobe) if lobe.id not in lesions}
        self.tracts = [tract for tract in genes.of(Tract) if {tract.source, tract.target} <= self.lobes.keys()]
        # A concept lobe has its place in the pool from hatching, even if it switches on later.
        self.pool: list[tuple[Lobe, range]] = []
        start = 0
        for gene in genes.lifetime:
            if type(gene) is Lobe and gene.role == "concept" and len(self.pool) < MAX_CONCEPT_LOBES:
                self.pool.append((gene, range(start, min(start + gene.size, MAX_CONCEPTS))))
                start = self.pool[-1][1].stop
        self.concepts = start
        self._gains: dict[tuple[Any, ...], float] = {}  # by its two ends, each a role or a lobe's id in a tuple
        for tract in self.tracts:
            for ends in product(*((self.lobes[end].role, (end,)) for end in (tract.source, tract.target))):
                self._gains[ends] = max(self._gains.get(ends, 0.0), tract.gain)
        self.neurons = start + sum(lobe.size for lobe in self.lobes.values() if lobe.role != "concept")

    def role(self, role: str) -> Role:
        lobes = [lobe for lobe in self.lobes.values() if lobe.role == role]
        return Role(sum(lobe.size for lobe in lobes), lobes[0].leak, lobes[0].threshold) if lobes else Role()

    def gain(self, source: str | Lobe, target: str | Lobe) -> float:
        """The strongest tract from a lobe, or from any lobe of a role, to another."""
        ends = tuple(end if isinstance(end, str) else (end.id,) for end in (source, target))
        return self._gains.get(ends, 0.0)


def clear_brain(brain: Brain, key: int, learns: bool) -> None:
    """Make a zeroed row into a brain that knows nothing."""
    brain.dice.key, brain.learns = key, learns
    brain.intent.verb = NO_VERB
    brain.concepts.dendrites[0] = NEVER


def build_brain(brain: Brain, genes: Expression, anatomy: Anatomy, vocabulary: Vocabulary) -> None:
    """Express the genes. Instincts are listed here, and take hold when they are next rehearsed."""
    teachability = genes.traits(Teachability)
    _wire_lobes(brain, anatomy)
    _wire_motives(brain.wiring, genes)
    brain.wiring.obedience = teachability.obedience * anatomy.gain("opinion", "decision")
    brain.wiring.trust, brain.wiring.chatter = teachability.trust, teachability.chatter
    brain.wiring.imitation, brain.wiring.heed = teachability.imitation, anatomy.gain("word", "decision")
    hearing = anatomy.role("word")
    brain.lexicon.room = min(hearing.size, MAX_WORDS)
    brain.lexicon.echo = round(TICKS_PER_SECOND / max(hearing.leak, 0.01))

    opinions = brain.opinions
    opinions.memory = int(teachability.memory)
    opinions.leaves = min(anatomy.role("opinion").size, MAX_LESSONS) if anatomy.gain("attribute", "opinion") else 0
    opinions.fading = teachability.fading * 60 * TICKS_PER_SECOND
    noticed = [vocabulary.subject(name) for name in teachability.notices if vocabulary.has_room_for(name)]
    opinions.noticed[: len(noticed)], opinions.noticed_count = noticed, len(noticed)

    instincts = []
    for gene in genes.of(Instinct):
        inputs = [
            NEVER if vocabulary.full and name not in vocabulary else vocabulary.number(name) for name in gene.when
        ]
        instincts.append(
            {
                "verb": SEE if gene.verb is None else VERBS.index(gene.verb),
                "drive": DRIVES.index(gene.drive),
                "inputs": [*dict.fromkeys(inputs), ALWAYS, ALWAYS][:3],
                "change": gene.change,
                "conviction": gene.conviction,
            }
        )
    brain.instinct_count = fill(brain.instincts, instincts)


def _wire_lobes(brain: Brain, anatomy: Anatomy) -> None:
    wiring = brain.wiring
    drive, attention, decision = anatomy.role("drive"), anatomy.role("attention"), anatomy.role("decision")
    wiring.attributes = min(anatomy.role("attribute").size, MAX_ATTRIBUTES)
    wiring.things = min(attention.size, MAX_IN_SIGHT)
    wiring.feelings, wiring.feeling_threshold = min(drive.size, DRIVE_COUNT), drive.threshold
    wiring.situations = min(anatomy.role("situation").size, DRIVE_COUNT)
    wiring.expectation_gain = anatomy.gain("expectation", "decision")
    wiring.startle = decision.threshold
    wiring.attention_gain = anatomy.gain("attention", "decision")
    wiring.attention_retention = (1 - attention.leak) ** TICK
    wiring.decision_retention = (1 - decision.leak) ** TICK if decision.size else 0

    brain.concepts.count = anatomy.concepts
    for index, (_, places) in enumerate(anatomy.pool):
        brain.concepts.lobe[places.start : places.stop] = index
    lobes = [
        {
            "start": places.start,
            "stop": places.stop,
            "gain": anatomy.gain(lobe, "expectation"),
            "reach": [anatomy.gain(role, lobe) for role in INPUT_ROLES],
            **lobe.model_dump(include={"leak", "threshold", "learning_rate", "migration", "dendrites"}),
        }
        for lobe, places in anatomy.pool
    ]
    wiring.lobe_count = fill(wiring.lobes, lobes)


def _wire_motives(wiring: Wiring, genes: Expression) -> None:
    temperament = genes.traits(Temperament)
    wiring.curiosity, wiring.persistence = temperament.curiosity, temperament.persistence
    wiring.laziness, wiring.whim, wiring.loyalty = temperament.laziness, temperament.whim, temperament.loyalty

    weights, hindsight, blames = wiring.weights, wiring.hindsight, wiring.blames
    weights[:] = hindsight[:] = blames[:] = 0
    for gene in genes.of(Drive):
        drive = DRIVES.index(gene.drive)
        weights[drive] += gene.weight
        hindsight[drive] = max(hindsight[drive], round(gene.hindsight * TICKS_PER_SECOND))
        for verb in gene.blames:
            blames[VERBS.index(verb)] |= 1 << drive
