"""Builds a brain from the genes that are switched on, leaving what it has learnt in place."""

from collections.abc import Mapping
from itertools import accumulate, product
from typing import Any

from alife.brain.state import BY_HATCHING, Brain, Wiring
from alife.core.limits import MAX_CONCEPTS, TICKS_PER_SECOND
from alife.core.lobes import LOBE_KINDS, Gains, LobeKind, Lobes, Stretch, tract_acts
from alife.core.names import DRIVES
from alife.core.records import fill
from alife.core.verbs import NO_VERB, SEE, VERBS
from alife.core.vocabulary import ALWAYS, NEVER, Vocabulary
from alife.genetics.genes import Drive, Instinct, Lobe, Teachability, Temperament, Tract
from alife.genetics.genome import Expression
from alife.genetics.room import fair_shares, housed

End = str | tuple[str]  # of a tract: all the lobes of a role, or one lobe's id


class Anatomy:
    """The lobes that work now, and the tracts between them."""

    def __init__(self, genes: Expression, lesions: tuple[str, ...] = ()) -> None:
        # A concept lobe has its place in the pool from hatching, even if it switches on later.
        pooled = housed([gene for gene in genes.lifetime if type(gene) is Lobe])
        sizes = fair_shares([gene.size for gene in pooled], MAX_CONCEPTS)
        stretches = (range(stop - size, stop) for size, stop in zip(sizes, accumulate(sizes), strict=True))
        self.pool: list[tuple[Lobe, range]] = list(zip(pooled, stretches, strict=True))
        self.lobes = {
            lobe.id: lobe
            for lobe in genes.of(Lobe)
            if lobe.id not in lesions and (not LOBE_KINDS[lobe.role].pooled or any(lobe is kept for kept in pooled))
        }
        self.neurons = sum(sizes) + sum(lobe.size for lobe in self.lobes.values() if not LOBE_KINDS[lobe.role].pooled)
        self._gains: dict[tuple[End, ...], float] = {}
        for tract in genes.of(Tract):
            if {tract.source, tract.target} <= self.lobes.keys():
                sides = ((self.lobes[end].role, self._end(self.lobes[end])) for end in (tract.source, tract.target))
                for ends in product(*sides):
                    self._gains[ends] = max(self._gains.get(ends, 0.0), tract.gain)

    def of(self, kind: LobeKind, traits: Mapping[str, Any]) -> Lobes:
        lobes = [lobe for lobe in self.lobes.values() if lobe.role == kind.role]
        leak, threshold = (lobes[0].leak, lobes[0].threshold) if lobes else (0, 0)
        stretches = [
            Stretch(lobe, neurons, *self._tracts(kind, self._end(lobe)))
            for lobe, neurons in self.pool
            if lobe.role == kind.role
        ]
        size = sum(lobe.size for lobe in lobes)
        return Lobes(size, leak, threshold, *self._tracts(kind, kind.role), stretches, traits)

    def acts(self, tract: Tract) -> bool:
        """Not if no kind reads it, a stronger one runs beside it, or it feeds concepts that feed nothing."""
        source, target = self.lobes.get(tract.source), self.lobes.get(tract.target)
        if not (source and target and tract_acts(source.role, target.role)):
            return False
        kind = LOBE_KINDS[target.role]
        if kind.pooled and not any(self._tracts(kind, self._end(target))[1].values()):
            return False
        return 0 < tract.gain == self._gains[self._end(source), self._end(target)]

    @staticmethod
    def _end(lobe: Lobe) -> End:
        return (lobe.id,) if LOBE_KINDS[lobe.role].pooled else lobe.role

    def _tracts(self, kind: LobeKind, end: End) -> tuple[Gains, Gains]:
        inward = {role: self._gains.get((role, end), 0.0) for role in kind.fed_by}
        return inward, {role: self._gains.get((end, role), 0.0) for role in kind.feeds}


def clear_brain(brain: Brain, key: int, learns: bool) -> None:
    """Make a zeroed row into a brain that knows nothing."""
    brain.dice.key, brain.learns = key, learns
    brain.intent.verb, brain.prompt = NO_VERB, BY_HATCHING


def build_brain(brain: Brain, genes: Expression, anatomy: Anatomy, vocabulary: Vocabulary) -> None:
    """Express the genes. Instincts are listed here, and take hold when they are next rehearsed."""
    teachability, temperament = genes.traits(Teachability), genes.traits(Temperament)
    _wire_motives(brain.wiring, genes, temperament)
    brain.wiring.trust, brain.wiring.chatter = teachability.trust, teachability.chatter
    brain.wiring.imitation = teachability.imitation
    traits = vars(teachability) | vars(temperament)
    for kind in LOBE_KINDS.values():
        kind.wire(brain, anatomy.of(kind, traits))

    opinions = brain.opinions
    opinions.memory = int(teachability.memory)
    opinions.fading = teachability.fading * 60 * TICKS_PER_SECOND
    noticed = [vocabulary.subject(name) for name in teachability.notices if vocabulary.has_room_for(name)]
    opinions.noticed[: len(noticed)], opinions.noticed_count = noticed, len(noticed)

    instincts = []
    for gene in housed(genes.of(Instinct)):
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


def _wire_motives(wiring: Wiring, genes: Expression, temperament: Temperament) -> None:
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
