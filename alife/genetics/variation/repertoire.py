"""The names that mutation may draw: those of a world, and those that a genome already uses. Never what was learnt."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from alife.core.names import CALLS, DRIVES, MOODS, SENSES, SEXES, STAGES, SUBSTANCES
from alife.core.verbs import ON_CREATURES, ON_OTHER_KINDS, ON_SELF, VERBS
from alife.core.vocabulary import CONDITIONS, HEARD, SITUATIONS
from alife.genetics.genes import Lobe
from alife.genetics.genome import Genome

# The chemicals that mutation can mint. They are few, so that a long run does not fill its world's vocabulary.
MINTED = tuple(f"{stem}{ending}" for stem in ("amb", "cor", "dul", "fen", "lum", "mir") for ending in ("in", "ol"))
OCCASIONS = (*(f"feels={drive}" for drive in DRIVES), *SITUATIONS)


class Sort(NamedTuple):
    """A kind of thing or creature, as a gene could name it."""

    kind: str
    attributes: Mapping[str, Sequence[str]]
    verbs: Sequence[str]


class Repertoire(NamedTuple):
    """What a world holds."""

    things: tuple[Sort, ...] = ()
    creatures: tuple[str, ...] = ()
    chemicals: tuple[str, ...] = ()


def _verbs(bits: int) -> list[str]:
    return [verb for place, verb in enumerate(VERBS) if bits >> place & 1]


_FELLOW = {"sex": SEXES, "age": STAGES, "kin": ("no", "yes", "child"), "mood": MOODS, "calling": CALLS}
_STRANGER = {"seems": [name.partition("=")[2] for name in CONDITIONS]}


class Names:
    """Those that one genome can draw in one world."""

    def __init__(self, genome: Genome, world: Repertoire) -> None:
        self._genome, self._world = genome, world

    @cached_property
    def sorts(self) -> list[Sort]:
        genome, world = self._genome, self._world
        return [
            *(world.things or self._things_named(genome.kind)),
            Sort("self", {}, _verbs(ON_SELF)),
            Sort(genome.kind, _FELLOW, [*_verbs(ON_CREATURES), "hunt"]),
            *(
                Sort(kind, _STRANGER, [*_verbs(ON_OTHER_KINDS), "hunt"])
                for kind in world.creatures
                if kind != genome.kind
            ),
        ]

    def pool(self, name: str) -> list[str]:
        """One of those that a `Wire` can name."""
        if name == "lobes":
            return [gene.id for gene in self._genome.genes.samples() if type(gene) is Lobe]
        names = self._used(name)
        if name == "chemicals":
            names += [*SENSES, *SUBSTANCES, *self._world.chemicals]
        elif name == "subjects":
            names += [subject for sort in self.sorts for subject in sort.attributes]
        else:
            names += [*OCCASIONS, *HEARD, *self.bloods(), *(f"kind={sort.kind}" for sort in self.sorts)]
            names += [f"{key}={one}" for sort in self.sorts for key, all_ in sort.attributes.items() for one in all_]
        return list(dict.fromkeys(names))

    def bloods(self) -> list[str]:
        return [f"blood={name}" for name in self.pool("chemicals") if name not in SENSES]

    def _used(self, pool: str) -> list[str]:
        return [name for form in self._genome.genes.forms for name in form.names[pool]]

    def _things_named(self, own: str) -> list[Sort]:
        """With no world to draw on, its own genes tell what there may be."""
        kinds = (name.removeprefix("kind=") for name in self._used("inputs") if name.startswith("kind="))
        return [Sort(kind, {}, VERBS) for kind in dict.fromkeys(kinds) if kind not in ("self", own)]
