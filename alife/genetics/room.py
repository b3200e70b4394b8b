"""How genes share the fixed room of a body and a brain, so that a copy of one gene never displaces another gene."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from alife.core import limits
from alife.core.jit.kernels import kernel
from alife.core.lobes import LOBE_KINDS
from alife.core.names import SENSES, SUBSTANCES
from alife.genetics.genes import Emitter, Gene, Instinct, Lobe, Reaction, Receptor, Reflex, Secrete, Stimulus, family_of
from alife.genetics.sites import names_in

G = TypeVar("G", bound=Gene)

FIXED = frozenset(SENSES + SUBSTANCES)  # which no emitter or stimulus can change
ROOM: dict[type[Gene] | tuple[type[Gene], ...], tuple[int, str]] = {
    Lobe: (limits.MAX_CONCEPT_LOBES, "concept lobes"),
    Instinct: (limits.MAX_INSTINCTS, "instincts"),
    Reaction: (limits.MAX_REACTIONS, "reactions"),
    Emitter: (limits.MAX_EMITTERS, "emitters"),
    Receptor: (limits.MAX_RECEPTORS, "receptors"),
    Stimulus: (limits.MAX_RESPONSES, "releases"),
    (Secrete, Reflex): (limits.MAX_REFLEXES, "reflexes and secretions"),
}


def places_needed(gene: Gene, chemicals: Collection[str]) -> int:
    """In the table for its type. A gene that cannot act on a blood of these chemicals needs none."""
    if isinstance(gene, Lobe):
        return LOBE_KINDS[gene.role].pooled
    if isinstance(gene, Stimulus | Secrete):
        return sum(name in chemicals and name not in FIXED for name in gene.releases)
    if isinstance(gene, Emitter) and gene.emits in FIXED:
        return 0
    return all(name in chemicals for name in names_in(gene, "chemicals"))


def housed(genes: Sequence[G], chemicals: Collection[str] = ()) -> list[G]:
    """Those genes of one type that get a place, in their order."""
    needs, families = [int(places_needed(gene, chemicals)) for gene in genes], [family_of(gene) for gene in genes]
    rooms = (room for sorts, (room, _) in ROOM.items() if genes and isinstance(genes[0], sorts))
    house(needs, families, [0] * len(genes), len(genes), next(rooms, 0))
    return [gene for gene, need in zip(genes, needs, strict=True) if need]


@kernel
def house(needs: Any, families: Any, copies: Any, count: int, room: int) -> None:
    """Zero the needs of the genes that get no place. Every gene comes before any gene's second copy."""
    total = most = 0
    for place in range(count):
        total += needs[place]
    if total <= room:
        return
    for place in range(count):
        copies[place] = 0
        for earlier in range(place):
            copies[place] += needs[earlier] > 0 and families[earlier] == families[place]
        most = max(most, copies[place])
    for copy in range(most + 1):
        for place in range(count):
            if copies[place] == copy:
                needs[place] *= needs[place] <= room
                room -= needs[place]


def unhoused(genes: Sequence[Gene], chemicals: Collection[str]) -> dict[str, str]:
    """By id, why a gene is wholly or partly without room."""
    found: dict[str, str] = {}
    for gene_type, (room, what) in ROOM.items():
        wanting = [gene for gene in genes if isinstance(gene, gene_type) and places_needed(gene, chemicals)]
        kept = {gene.id for gene in housed(wanting, chemicals)}
        found |= {gene.id: f"there is room for only {room} {what}" for gene in wanting if gene.id not in kept}
    for gene in genes:
        for name in (name for name in names_in(gene, "chemicals") if name not in chemicals):
            found[gene.id] = f"{name!r} is past the {limits.MAX_CHEMICALS} chemicals that there is room for"
    return found


@kernel
def share_fairly(wants: Any, count: int, total: int) -> None:
    """Max-min fairness, in place: each gets what it wants, or else as much as any other gets."""
    low, high = 0, total
    while low < high:  # find the most that can be allowed to each
        level, given = (low + high + 1) // 2, 0
        for place in range(count):
            given += min(wants[place], level)
        low, high = (level, high) if given <= total else (low, level - 1)
    for place in range(count):
        total -= min(wants[place], low)
    for place in range(count - 1, -1, -1):
        extra = total > 0 and wants[place] > low
        wants[place], total = min(wants[place], low) + extra, total - extra
